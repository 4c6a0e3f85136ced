use super::{Mark, required};
use crate::formats::model_xml::node::Node;
use crate::formats::model_xml::write::unusual;
use crate::formats::xml::{Element, spaced};
use crate::locale::msg;
use crate::model::mission::{Move, Part, Step, Walkthrough};
use crate::model::{Ground, WalkthroughId};

const STEPS: [&str; 14] = [
    "go",
    "walk",
    "head",
    "talk",
    "raise",
    "say",
    "do",
    "leave",
    "break-off",
    "guess",
    "order",
    "ask",
    "wait",
    "give-up",
];

pub(super) fn read(node: &mut Node<'_>, id: &WalkthroughId, mark: Mark<'_>) -> Walkthrough {
    mark(Part::Walkthrough(id.clone()), node);
    let mut moves = Vec::new();
    node.each_of(&STEPS, |name, node| {
        let cut = node.number("cut");
        moves.extend(step(name, node).map(|step| Move { step, cut }));
    });
    Walkthrough {
        seed: node
            .parsed("seed", || msg!("expected-count"), |text| text.trim().parse().ok())
            .unwrap_or(1),
        wins: node.require("wins").flag("wins").unwrap_or(false),
        score: node.count("score"),
        moves,
    }
}

fn step(name: &str, node: &mut Node<'_>) -> Option<Step> {
    Some(match name {
        "go" => Step::Go(required(node, "place")),
        "walk" => node.require("to").numbers("to").map(|[x, y]| Step::Walk(Ground::new(x, y)))?,
        "head" => Step::Head(node.require("bearing").number("bearing")?),
        "talk" => Step::Talk(required(node, "to"), node.choice("stand").unwrap_or_default()),
        "raise" => Step::Raise(required(node, "topic")),
        "say" => Step::Say(required(node, "line")),
        "do" => Step::Do(required(node, "action")),
        "leave" => Step::Leave,
        "break-off" => Step::BreakOff,
        "guess" => Step::Guess(node.require("mood").choice("mood")?),
        "order" => Step::Order(node.require("to").choice("to")?),
        "ask" => Step::Ask,
        "wait" => Step::Wait(node.require("seconds").number("seconds")?),
        _ => Step::GiveUp,
    })
}

pub(super) fn element(id: &WalkthroughId, walkthrough: &Walkthrough) -> Element {
    let moves = walkthrough.moves.iter().map(|Move { step, cut }| {
        let element = match step {
            Step::Go(place) => Element::new("go").with("place", place),
            Step::Walk(to) => Element::new("walk").with("to", spaced([to.x, to.y])),
            Step::Head(bearing) => Element::new("head").with("bearing", bearing),
            Step::Talk(who, nearness) => {
                Element::new("talk").with("to", who).with_some("stand", unusual(*nearness))
            }
            Step::Raise(topic) => Element::new("raise").with("topic", topic),
            Step::Say(line) => Element::new("say").with("line", line),
            Step::Do(action) => Element::new("do").with("action", action),
            Step::Leave => Element::new("leave"),
            Step::BreakOff => Element::new("break-off"),
            Step::Guess(mood) => Element::new("guess").with("mood", <&str>::from(mood)),
            Step::Order(order) => Element::new("order").with("to", <&str>::from(order)),
            Step::Ask => Element::new("ask"),
            Step::Wait(seconds) => Element::new("wait").with("seconds", seconds),
            Step::GiveUp => Element::new("give-up"),
        };
        element.with_some("cut", *cut)
    });
    (Element::new("walkthrough").with("id", id).with("seed", walkthrough.seed))
        .with("wins", walkthrough.wins)
        .with_some("score", walkthrough.score)
        .children(moves)
}
