//! Objectives, and cultural rules.

use super::{Mark, circumstances, filled, required, set, words};
use crate::formats::model_xml::node::Node;
use crate::formats::xml::{Element, spaced};
use crate::locale::msg;
use crate::model::mission::{Aim, Case, Conduct, Custom, Objective, Part, Party, Reaction};
use crate::model::{CustomId, Feeling, ObjectiveId};
use crate::space::{Axis, Span};
use strum::VariantArray;

const AIMS: [&str; 6] = ["reach", "learn", "sway", "achieve", "avoid", "within"];
const CONDUCT: [&str; 5] = ["action", "line", "enter", "stand", "break-off"];

pub(super) fn read_objective(node: &mut Node<'_>, id: &ObjectiveId, mark: Mark<'_>) -> Objective {
    mark(Part::Objective(id.clone()), node);
    let mut aims = Vec::new();
    node.each_of(&AIMS, |name, node| {
        aims.push(match name {
            "reach" => Aim::Reach(required(node, "place")),
            "learn" => Aim::Learn(required(node, "fact")),
            "sway" => {
                let spans = Axis::BOTH.map(|axis| node.numbers(axis.into()).unwrap_or([-1.0, 1.0]));
                Aim::Sway(
                    circumstances::party(node, "who").unwrap_or_default(),
                    spans.map(|[one, other]| Span::between(one, other)),
                )
            }
            "achieve" => Aim::Achieve(circumstances::read(node)),
            "avoid" => Aim::Avoid(circumstances::read(node)),
            _ => Aim::Within(node.require("seconds").number("seconds").unwrap_or(1.0)),
        });
    });
    if aims.len() != 1 {
        node.fault(msg!("needs-one-of", element = "objective", choices = AIMS.join(", ")));
    }
    Objective {
        text: words(node, "text"),
        hint: words(node, "hint"),
        aim: aims.pop().unwrap_or(Aim::Within(1.0)),
        is_optional: node.flag("optional").unwrap_or(false),
        after: node.id("after"),
    }
}

pub(super) fn objective(id: &ObjectiveId, objective: &Objective) -> Element {
    let aim = match &objective.aim {
        Aim::Reach(place) => Element::new("reach").with("place", place),
        Aim::Learn(fact) => Element::new("learn").with("fact", fact),
        Aim::Sway(who, spans) => (Axis::BOTH.into_iter().zip(spans))
            .fold(Element::new("sway").with("who", who), |all, (axis, span)| {
                all.with(axis.into(), spaced([span.low, span.high]))
            }),
        Aim::Achieve(when) => Element::new("achieve").children(circumstances::element(when)),
        Aim::Avoid(when) => Element::new("avoid").children(circumstances::element(when)),
        Aim::Within(seconds) => Element::new("within").with("seconds", seconds),
    };
    (Element::new("objective").with("id", id).with_some("text", filled(&objective.text)))
        .with_some("after", objective.after.as_ref())
        .with_some("optional", set(objective.is_optional))
        .with_some("hint", filled(&objective.hint))
        .child(aim)
}

pub(super) fn read_custom(node: &mut Node<'_>, id: &CustomId, mark: Mark<'_>) -> Custom {
    mark(Part::Custom(id.clone()), node);
    let mut cases = Vec::new();
    node.each_of(&["kept-by", "broken-by"], |name, node| {
        if CONDUCT.iter().filter(|name| node.has(name)).count() != 1 {
            node.fault(msg!("needs-one-of", element = name, choices = CONDUCT.join(", ")));
        }
        let stated = [
            node.id("action").map(Conduct::Action),
            node.id("line").map(Conduct::Line),
            node.id("enter").map(Conduct::Enter),
            node.choice("stand").map(Conduct::Stand),
            node.named("break-off", [("true", Conduct::BreakOff)].into_iter()),
        ];
        let when = circumstances::read(node);
        cases.extend(stated.into_iter().flatten().next().map(|conduct| Case {
            keeps: name == "kept-by",
            conduct,
            when,
        }));
    });
    let [kept, broken] =
        ["kept", "broken"].map(|name| node.one(name, read_reaction).unwrap_or_default());
    Custom {
        name: words(node, "name"),
        explanation: node.one("explanation", |node| node.content()).unwrap_or_default(),
        among: circumstances::party(node, "among").unwrap_or_default(),
        is_grave: node.flag("grave").unwrap_or(false),
        cases,
        kept,
        broken,
    }
}

pub(super) fn custom(id: &CustomId, custom: &Custom) -> Element {
    let cases = custom.cases.iter().map(|case| {
        let element = Element::new(if case.keeps { "kept-by" } else { "broken-by" });
        let element = match &case.conduct {
            Conduct::Action(id) => element.with("action", id),
            Conduct::Line(id) => element.with("line", id),
            Conduct::Enter(id) => element.with("enter", id),
            Conduct::Stand(nearness) => element.with("stand", <&str>::from(nearness)),
            Conduct::BreakOff => element.with("break-off", true),
        };
        element.children(circumstances::element(&case.when))
    });
    let reactions = [("kept", &custom.kept), ("broken", &custom.broken)]
        .map(|(name, reaction)| with_reaction(Element::new(name), reaction));
    (Element::new("rule").with("id", id).with_some("name", filled(&custom.name)))
        .with_some("among", Some(&custom.among).filter(|&among| *among != Party::default()))
        .with_some("grave", set(custom.is_grave))
        .children(filled(&custom.explanation).map(|text| Element::new("explanation").text(text)))
        .children(cases)
        .children(reactions.into_iter().filter(|one| !one.attributes.is_empty()))
}

pub fn read_reaction(node: &mut Node<'_>) -> Reaction {
    let shift = circumstances::read_shift(node);
    let feelings = Feeling::VARIANTS.iter().filter_map(|&it| Some((it, node.number(it.into())?)));
    Reaction { shift, feelings: feelings.collect() }
}

pub fn with_reaction(element: Element, reaction: &Reaction) -> Element {
    let element = circumstances::with_shift(element, reaction.shift);
    reaction.feelings.iter().fold(element, |all, (feeling, by)| all.with(feeling.into(), by))
}
