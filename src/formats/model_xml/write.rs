use super::{ROOT, VERSION, conditions, lexicon, mission, scenes, town, work};
use crate::formats::xml::{Element, spaced};
use crate::model::{
    Action, ActionId, Field, Look, Measured, Model, Person, PersonId, Relationship, Settings,
    Strategy, TacticEntry,
};
use crate::space::{Area, Goal};

/// A model as an element, which declares `namespace` if it is to sit inside another format.
pub fn element(model: &Model, namespace: Option<&str>) -> Element {
    Element::new(ROOT)
        .with_some("xmlns", namespace)
        .with("version", VERSION)
        .with_some("name", model.name.as_ref())
        .children(note(model.note.as_ref()))
        .children(settings(&model.settings))
        .children(model.actions.iter().map(|(id, one)| action(id, one)))
        .children(lexicon::element(&model.lexicon))
        .children(model.persons.iter().map(|(id, one)| person(id, one)))
        .children(work::element(&model.work))
        .children(town::element(&model.town))
        .children(model.scenes.iter().map(|(id, one)| scenes::element(id, one)))
        .children(model.missions.iter().map(|(id, one)| mission::element(id, one)))
}

fn note(text: Option<&String>) -> Option<Element> {
    text.map(|text| Element::new("note").text(text))
}

pub(super) fn word(choice: Option<impl Into<&'static str>>) -> Option<&'static str> {
    choice.map(Into::into)
}

/// The word for a choice that is not the one that goes without saying.
pub(super) fn unusual<T: Default + PartialEq + Into<&'static str>>(
    choice: T,
) -> Option<&'static str> {
    word(Some(choice).filter(|choice| *choice != T::default()))
}

/// A value that is not the one that goes without saying.
pub(super) fn unless<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

/// A flag that is written only when it is on.
pub(super) fn set(flag: bool) -> Option<bool> {
    flag.then_some(true)
}

fn unless_bare(element: Element) -> Option<Element> {
    Some(element).filter(|element| !element.attributes.is_empty())
}

fn settings(settings: &Settings) -> Option<Element> {
    let stated = settings.stated.iter();
    unless_bare(stated.fold(
        Element::new("settings"),
        |all, (&name, &value)| match name.is_switch() {
            true => all.with(name.into(), value > 0.0),
            false => all.with(name.into(), value),
        },
    ))
}

fn action(id: &ActionId, action: &Action) -> Element {
    Element::new("action")
        .with("id", id)
        .with_some("name", action.name.as_ref())
        .with_some("sensed", unusual(action.sensed))
        .with_some("gesture", action.gesture.as_ref())
        .with_some("posture", unusual(action.posture))
        .with_some("expression", word(action.expression))
        .with_some("range", unusual(action.range))
        .with_some("seconds", action.seconds)
        .with_some("clip", action.clip.as_ref())
        .children(conditions::element(&action.when))
        .children(lexicon::meaning(&action.meaning))
}

fn person(id: &PersonId, person: &Person) -> Element {
    Element::new("person")
        .with("id", id)
        .with_some("name", person.name.as_ref())
        .with_some("extends", person.parent.as_ref())
        .with_some("photo", person.photo.as_ref())
        .with_some("prefab", person.prefab.as_ref())
        .with_some("share", person.share)
        .children(note(person.note.as_ref()))
        .children(person.found.map(|found| {
            Element::new("found").with("informants", found.informants).with("of", found.of)
        }))
        .children(look(person.look))
        .children(unless_bare(
            (person.temperament.iter()).fold(Element::new("temperament"), |all, (which, value)| {
                all.with(which.name(), value)
            }),
        ))
        .children(person.relationships.iter().map(|(other, entry)| relationship(other, entry)))
}

fn look(look: Look) -> Option<Element> {
    let element = Element::new("look")
        .with_some("age", word(look.age))
        .with_some("build", word(look.build))
        .with_some("skin", look.skin)
        .with_some("hair", word(look.hair))
        .with_some("hair-colour", look.hair_colour)
        .with_some("beard", word(look.beard))
        .with_some("headwear", word(look.headwear))
        .with_some("headwear-colour", look.headwear_colour)
        .with_some("clothes", word(look.clothes))
        .with_some("clothes-colour", look.clothes_colour)
        .with_some("trousers-colour", look.trousers_colour);
    unless_bare(element)
}

fn relationship(other: &PersonId, entry: &Relationship) -> Element {
    Element::new("relationship")
        .with("to", other)
        .with_some("like", entry.like.as_ref())
        .with_some("reset", entry.reset.then_some(true))
        .with_some("affinity", entry.affinity)
        .with_some("dominance", entry.dominance)
        .with_some("weight", entry.weight)
        .children(entry.goal.as_ref().map(goal))
        .children(
            entry
                .strategies
                .as_ref()
                .map(|all| Element::new("strategies").children(all.iter().map(strategy))),
        )
        .children(entry.tactics.iter().map(|(action, one)| tactic(action, one)))
        .children(entry.measured.iter().map(|(field, one)| measured(field, one)))
}

fn goal(goal: &Goal) -> Element {
    Element::new("goal").children(goal.areas.iter().map(|area| {
        match area {
            Area::Box { affinity, dominance } => Element::new("box")
                .with("affinity", spaced([affinity.low, affinity.high]))
                .with("dominance", spaced([dominance.low, dominance.high])),
            Area::Polygon(points) => {
                let pairs =
                    points.iter().map(|point| format!("{},{}", point.affinity, point.dominance));
                Element::new("polygon").with("points", spaced(pairs))
            }
        }
    }))
}

fn strategy(strategy: &Strategy) -> Element {
    Element::new("strategy")
        .with_some("name", strategy.name.as_ref())
        .with_some("weight", Some(strategy.weight).filter(|&weight| weight != 1.0))
        .children(conditions::element(&strategy.when))
        .child(goal(&strategy.goal))
        .children(strategy.without.iter().map(|one| Element::new("without").with("action", one)))
}

fn tactic(action: &ActionId, entry: &TacticEntry) -> Element {
    let element = Element::new("tactic").with("action", action);
    match entry {
        TacticEntry::Removed => element.with("removed", true),
        TacticEntry::Set(tactic) => element
            .with("affinity", tactic.response.affinity)
            .with("dominance", tactic.response.dominance)
            .with_some("performs", (!tactic.performs).then_some(false))
            .children(conditions::element(&tactic.when))
            .children(tactic.scale.map(conditions::scale_element))
            .children(tactic.then.iter().map(|next| Element::new("then").with("action", next))),
    }
}

fn measured(field: &Field, measured: &Measured) -> Element {
    let (name, action) = match field {
        Field::Affinity => ("affinity", None),
        Field::Dominance => ("dominance", None),
        Field::Goal => ("goal", None),
        Field::Response(action) => ("response", Some(action)),
    };
    Element::new("measured")
        .with("field", name)
        .with_some("action", action)
        .with("informants", measured.informants)
        .with("value", spaced(&measured.value))
}
