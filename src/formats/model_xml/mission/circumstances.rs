//! A mission's conditions and effects.

use super::required;
use crate::formats::model_xml::conditions;
use crate::formats::model_xml::node::Node;
use crate::formats::xml::Element;
use crate::locale::msg;
use crate::model::mission::{Circumstance, Effect, Party, When};
use crate::model::{Bound, Clause};
use crate::space::Shift;

pub(super) fn read(parent: &mut Node<'_>) -> When {
    conditions::read_with(parent, clause)
}

pub(super) fn element(when: &When) -> Option<Element> {
    let clauses = when.clauses.iter().map(|Clause { fact, bound, value }| {
        let element = Element::new("if").with("fact", fact.name());
        let element = match fact {
            Circumstance::Knows(id) => element.with("of", id),
            Circumstance::Done(id) => element.with("of", id),
            Circumstance::At(id) => element.with("of", id),
            Circumstance::Has(id) => element.with("of", id),
            Circumstance::Finished(id) => element.with("of", id),
            Circumstance::Kept(id) | Circumstance::Broken(id) => element.with("of", id),
            _ => element.with_some("who", fact.clone().party_mut()),
        };
        match (fact.is_switch(), bound, value) {
            (true, Bound::AtLeast, 1.0) => element,
            (true, Bound::AtMost, 0.0) => element.with("not", true),
            _ => element.with(bound.into(), value),
        }
    });
    conditions::element_of(when, clauses)
}

fn clause(node: &mut Node<'_>) -> Option<Clause<Circumstance>> {
    let Some(mut fact) =
        node.require("fact").named("fact", Circumstance::sorts().map(|sort| (sort.name(), sort)))
    else {
        // One fault says enough.
        for name in ["of", "who", "not", "at-least", "at-most"] {
            node.text(name);
        }
        return None;
    };
    match &mut fact {
        Circumstance::Knows(id) => *id = required(node, "of"),
        Circumstance::Done(id) => *id = required(node, "of"),
        Circumstance::At(id) => *id = required(node, "of"),
        Circumstance::Has(id) => *id = required(node, "of"),
        Circumstance::Finished(id) => *id = required(node, "of"),
        Circumstance::Kept(id) | Circumstance::Broken(id) => *id = required(node, "of"),
        _ => fact
            .party_mut()
            .into_iter()
            .for_each(|own| *own = party(node, "who").unwrap_or(own.clone())),
    }
    let (bound, value) = match fact.is_switch() && !node.has("at-least") && !node.has("at-most") {
        true if node.flag("not") == Some(true) => (Bound::AtMost, 0.0),
        true => (Bound::AtLeast, 1.0),
        false => conditions::read_bound(node)?,
    };
    Some(Clause { fact, bound, value })
}

pub(super) fn party(node: &mut Node<'_>, name: &str) -> Option<Party> {
    let expected = || {
        msg!("expected-one-of", choices = "them, everyone, individual:ID, person:ID, faction:ID")
    };
    node.parsed(name, expected, |text| text.parse().ok())
}

pub(super) fn read_shift(node: &mut Node<'_>) -> Shift {
    Shift::new(node.number("affinity").unwrap_or(0.0), node.number("dominance").unwrap_or(0.0))
}

pub(super) fn with_shift(element: Element, shift: Shift) -> Element {
    let stated = |value: f64| Some(value).filter(|&it| it != 0.0);
    element
        .with_some("affinity", stated(shift.affinity))
        .with_some("dominance", stated(shift.dominance))
}

pub(super) fn read_effects(parent: &mut Node<'_>) -> Vec<Effect> {
    let mut effects = Vec::new();
    parent.each_of(&["learn", "stir", "sway", "send", "win", "lose"], |name, node| {
        effects.extend(match name {
            "learn" => Some(Effect::Learn(required(node, "fact"))),
            "stir" => {
                let (who, by) =
                    (party(node, "who").unwrap_or(Party::Them), node.require("by").number("by"));
                node.require("feeling")
                    .choice("feeling")
                    .zip(by)
                    .map(|(feeling, by)| Effect::Stir(who, feeling, by))
            }
            "sway" => {
                Some(Effect::Sway(party(node, "who").unwrap_or(Party::Them), read_shift(node)))
            }
            "send" => Some(Effect::Send(required(node, "individual"), required(node, "place"))),
            "win" => Some(Effect::Win),
            _ => Some(Effect::Lose),
        });
    });
    effects
}

pub(super) fn effect(effect: &Effect) -> Element {
    match effect {
        Effect::Learn(fact) => Element::new("learn").with("fact", fact),
        Effect::Stir(who, feeling, by) => Element::new("stir")
            .with("who", who)
            .with("feeling", <&str>::from(feeling))
            .with("by", by),
        Effect::Sway(who, shift) => with_shift(Element::new("sway").with("who", who), *shift),
        Effect::Send(who, place) => {
            Element::new("send").with("individual", who).with("place", place)
        }
        Effect::Win => Element::new("win"),
        Effect::Lose => Element::new("lose"),
    }
}
