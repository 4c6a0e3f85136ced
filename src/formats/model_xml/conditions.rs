//! Conditions and scales, in and out.

use super::node::Node;
use crate::formats::xml::{Element, spaced};
use crate::locale::msg;
use crate::model::{Bound, Clause, Condition, Fact, Gauge, Scale};
use strum::VariantArray;

/// The condition that an element holds, or else one that is always true.
pub(super) fn read(parent: &mut Node<'_>) -> Condition {
    read_with(parent, clause)
}

pub(super) fn read_with<F>(
    parent: &mut Node<'_>,
    clause: fn(&mut Node<'_>) -> Option<Clause<F>>,
) -> Condition<F> {
    let condition = parent.one("when", |node| {
        let mut clauses = Vec::new();
        node.each("if", |node| clauses.extend(clause(node)));
        Condition { any: node.flag("any").unwrap_or(false), clauses }
    });
    condition.unwrap_or_default()
}

pub(super) fn element(condition: &Condition) -> Option<Element> {
    let clauses = condition.clauses.iter().map(|Clause { fact, bound, value }| {
        Element::new("if")
            .with("fact", fact.name())
            .with_some("person", fact.person())
            .with_some("action", fact.action())
            .with(bound.into(), value)
    });
    element_of(condition, clauses)
}

pub(super) fn element_of<F>(
    condition: &Condition<F>,
    clauses: impl Iterator<Item = Element>,
) -> Option<Element> {
    let element = Element::new("when").with_some("any", condition.any.then_some(true));
    (condition.any || !condition.is_empty()).then(|| element.children(clauses))
}

pub(super) fn read_scale(parent: &mut Node<'_>) -> Option<Scale> {
    let scale = parent.one("scale", |node| {
        let by = node.require("by").named("by", Gauge::all().map(|gauge| (gauge.name(), gauge)));
        let factors = node.require("factors").numbers("factors");
        Some(Scale { by: by?, factors: factors? })
    });
    scale.flatten()
}

pub(super) fn scale_element(scale: Scale) -> Element {
    Element::new("scale").with("by", scale.by.name()).with("factors", spaced(scale.factors))
}

fn clause(node: &mut Node<'_>) -> Option<Clause> {
    let sort = node.require("fact").named("fact", Fact::sorts().map(|sort| (sort.name(), sort)));
    let mut about = |name, is_needed: bool| match is_needed {
        true => node.require(name).id::<String>(name),
        // Where the fact is not understood, one fault says enough.
        false if sort.is_none() => node.text(name),
        false => None,
    };
    let person = about("person", sort.as_ref().is_some_and(|sort| sort.person().is_some()));
    let action = about("action", sort.as_ref().is_some_and(|sort| sort.action().is_some()));
    let (bound, value) = read_bound(node)?;
    let [person, action] = [person, action].map(Option::unwrap_or_default);
    let fact = sort?.about(|()| person.as_str().into(), |()| action.as_str().into());
    Some(Clause { fact, bound, value })
}

pub(super) fn read_bound(node: &mut Node<'_>) -> Option<(Bound, f64)> {
    let is_stated = |&bound: &Bound| node.has(bound.into());
    if Bound::VARIANTS.iter().copied().filter(is_stated).count() != 1 {
        node.fault(msg!("one-bound"));
    }
    let stated = |&bound: &Bound| Some((bound, node.number(bound.into())?));
    Bound::VARIANTS.iter().filter_map(stated).reduce(|first, _| first)
}
