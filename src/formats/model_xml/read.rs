use super::VERSION;
use super::node::{Node, list};
use super::{conditions, lexicon, mission, scenes, town, work};
use crate::formats::Fault;
use crate::formats::error::Faults;
use crate::formats::xml::Element;
use crate::locale::msg;
use crate::model::{
    Action, ActionId, Field, Found, Look, MAX_PERSONS, Measured, Model, Person, PersonId, Place,
    Relationship, Setting, Settings, Strategy, Tactic, TacticEntry, Trait,
};
use crate::space::{Area, Goal, Point, Shift, Span};
use indexmap::IndexMap;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use strum::VariantArray;

/// The line on which each part of a model starts.
pub(super) type Lines = HashMap<Place, usize>;

pub(super) fn model(root: Element) -> Result<(Model, Lines), Vec<Fault>> {
    let version = root.attribute("version").and_then(|text| text.trim().parse::<u32>().ok());
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(vec![Fault::at(root.line, msg!("newer-version", version = version))]);
    }
    if let Some(extra) = root.children.iter().filter(|one| one.name == "person").nth(MAX_PERSONS) {
        return Err(vec![Fault::at(extra.line, msg!("too-many-persons", limit = MAX_PERSONS))]);
    }
    let (mut faults, mut lines) = (Faults::default(), Lines::from([(Place::Model, root.line)]));
    let model = Node::read(root, &mut faults, |node| contents(node, &mut lines));
    faults.or((model, lines))
}

fn contents(node: &mut Node<'_>, lines: &mut Lines) -> Model {
    node.count("version");
    let settings = node.one("settings", |node| {
        lines.insert(Place::Settings, node.line());
        let stated = |&setting: &Setting| match setting.is_switch() {
            true => Some((setting, f64::from(node.flag(setting.into())?))),
            false => Some((setting, node.number(setting.into())?)),
        };
        Settings { stated: Setting::VARIANTS.iter().filter_map(stated).collect() }
    });
    let actions = by_id(node, "action", |node, id: &ActionId| {
        lines.insert(Place::Action(id.clone()), node.line());
        Action {
            name: node.text("name"),
            sensed: node.choice("sensed").unwrap_or_default(),
            gesture: node.text("gesture"),
            clip: node.text("clip"),
            posture: node.choice("posture").unwrap_or_default(),
            expression: node.choice("expression"),
            range: node.choice("range").unwrap_or_default(),
            seconds: node.number("seconds"),
            when: conditions::read(node),
            meaning: node.one("meaning", lexicon::read_meaning).unwrap_or_default(),
        }
    });
    let lexicon = node.one("lexicon", |node| {
        lines.insert(Place::Lexicon, node.line());
        lexicon::read(node)
    });
    let mut persons = by_id(node, "person", |node, id| Arc::new(person(node, id, lines)));
    if !persons.contains_key(&PersonId::root()) {
        persons.shift_insert(0, PersonId::root(), Arc::default());
    }
    let work = Arc::new(node.one("work", |node| work::read(node, lines)).unwrap_or_default());
    let town = Arc::new(node.one("town", |node| town::read(node, lines)).unwrap_or_default());
    let scenes = by_id(node, "scene", |node, id| Arc::new(scenes::read(node, id, lines)));
    let missions = by_id(node, "mission", |node, id| Arc::new(mission::read(node, id, lines)));
    let (name, note) = (node.text("name"), node.note());
    Model {
        name,
        note,
        settings: settings.unwrap_or_default(),
        actions,
        lexicon: lexicon.unwrap_or_default(),
        persons,
        work,
        town,
        scenes,
        missions,
    }
}

pub(super) fn by_id<Id, T>(
    node: &mut Node<'_>,
    name: &str,
    mut read: impl FnMut(&mut Node<'_>, &Id) -> T,
) -> IndexMap<Id, T>
where
    Id: for<'a> From<&'a str> + ToString + Clone + Hash + Eq,
{
    let mut all = IndexMap::new();
    node.each(name, |node| {
        let id: Option<Id> = node.require("id").id("id");
        let value = read(node, &id.clone().unwrap_or_else(|| "".into()));
        if let Some(id) = id.filter(|id| all.insert(id.clone(), value).is_some()) {
            node.fault(msg!("duplicate-id", id = id.to_string()));
        }
    });
    all
}

pub(super) fn required<Id: for<'a> From<&'a str>>(node: &mut Node<'_>, name: &str) -> Id {
    node.require(name).id(name).unwrap_or_else(|| "".into())
}

fn person(node: &mut Node<'_>, id: &PersonId, lines: &mut Lines) -> Person {
    lines.insert(Place::Person(id.clone()), node.line());
    let mut person = Person {
        name: node.text("name"),
        parent: node.id("extends").filter(|parent: &PersonId| !parent.is_root()),
        photo: node.text("photo"),
        prefab: node.text("prefab"),
        share: node.number("share"),
        found: node.one("found", |node| Found {
            informants: node.require("informants").count("informants").unwrap_or(0),
            of: node.require("of").count("of").unwrap_or(0),
        }),
        note: node.note(),
        look: node.one("look", look).unwrap_or_default(),
        temperament: (node.one("temperament", |node| {
            Trait::all().filter_map(|which| Some((which, node.number(which.name())?))).collect()
        }))
        .unwrap_or_default(),
        ..Person::default()
    };
    node.each("relationship", |node| {
        let other = node.id("to").unwrap_or_else(PersonId::root);
        let entry = relationship(node, id, &other, lines);
        if person.relationships.insert(other.clone(), entry).is_some() {
            node.fault(msg!("relationship-twice", person = id, other = &other));
        }
    });
    person
}

fn look(node: &mut Node<'_>) -> Look {
    Look {
        age: node.choice("age"),
        build: node.choice("build"),
        skin: node.colour("skin"),
        hair: node.choice("hair"),
        hair_colour: node.colour("hair-colour"),
        beard: node.choice("beard"),
        headwear: node.choice("headwear"),
        headwear_colour: node.colour("headwear-colour"),
        clothes: node.choice("clothes"),
        clothes_colour: node.colour("clothes-colour"),
        trousers_colour: node.colour("trousers-colour"),
    }
}

fn relationship(
    node: &mut Node<'_>,
    person: &PersonId,
    other: &PersonId,
    lines: &mut Lines,
) -> Relationship {
    lines.insert(Place::Relationship { person: person.clone(), other: other.clone() }, node.line());
    let goal = goal(node, |index, line| {
        lines.insert(Place::Area { person: person.clone(), other: other.clone(), index }, line);
    });
    let strategies = node.one("strategies", |node| {
        let mut all = Vec::new();
        node.each("strategy", |node| {
            let (person, other, index) = (person.clone(), other.clone(), all.len());
            lines.insert(Place::Strategy { person, other, index }, node.line());
            all.push(strategy(node));
        });
        all
    });
    let mut entry = Relationship {
        like: node.id("like"),
        reset: node.flag("reset").unwrap_or(false),
        affinity: node.number("affinity"),
        dominance: node.number("dominance"),
        weight: node.number("weight"),
        goal,
        strategies,
        ..Relationship::default()
    };
    node.each("tactic", |node| {
        let tactic = tactic(node);
        let Some(action): Option<ActionId> = node.require("action").id("action") else { return };
        if entry.tactics.insert(action.clone(), tactic).is_some() {
            node.fault(msg!("tactic-twice", action = &action));
        }
        lines.insert(
            Place::Tactic { person: person.clone(), other: other.clone(), action },
            node.line(),
        );
    });
    node.each("measured", |node| entry.measured.extend(measured(node)));
    entry
}

/// Tells `found` the index and the line of each area.
fn goal(node: &mut Node<'_>, mut found: impl FnMut(usize, usize)) -> Option<Goal> {
    node.one("goal", |node| {
        let mut goal = Goal::default();
        node.each_of(&["box", "polygon"], |name, node| {
            found(goal.areas.len(), node.line());
            goal.areas.push(if name == "box" { goal_box(node) } else { polygon(node) });
        });
        goal
    })
}

fn strategy(node: &mut Node<'_>) -> Strategy {
    Strategy {
        name: node.text("name"),
        when: conditions::read(node),
        goal: goal(node, |_, _| ()).unwrap_or_default(),
        weight: node.number("weight").unwrap_or(1.0),
        without: actions_in(node, "without").into_iter().collect(),
    }
}

/// The action of each child of this name.
fn actions_in(node: &mut Node<'_>, name: &str) -> Vec<ActionId> {
    let mut actions = Vec::new();
    node.each(name, |node| actions.extend(node.require("action").id("action")));
    actions
}

fn goal_box(node: &mut Node<'_>) -> Area {
    let mut span =
        |name| node.numbers(name).map_or(Span::WHOLE, |[one, other]| Span::between(one, other));
    Area::Box { affinity: span("affinity"), dominance: span("dominance") }
}

fn polygon(node: &mut Node<'_>) -> Area {
    let points = |text: &str| match list(text)?.as_chunks() {
        (pairs, []) => Some(pairs.iter().map(|&[x, y]| Point::new(x, y)).collect()),
        _ => None,
    };
    Area::Polygon(node.parsed("points", || msg!("expected-points"), points).unwrap_or_default())
}

fn tactic(node: &mut Node<'_>) -> TacticEntry {
    let [affinity, dominance] =
        ["affinity", "dominance"].map(|name| node.number(name).unwrap_or(0.0));
    let tactic = Tactic {
        response: Shift::new(affinity, dominance),
        performs: node.flag("performs").unwrap_or(true),
        when: conditions::read(node),
        scale: conditions::read_scale(node),
        then: actions_in(node, "then"),
    };
    match node.flag("removed") {
        Some(true) => TacticEntry::Removed,
        _ => TacticEntry::Set(tactic),
    }
}

fn measured(node: &mut Node<'_>) -> Option<(Field, Measured)> {
    let action = node.id("action");
    let field = |text: &str| match (text, action) {
        ("affinity", None) => Some(Field::Affinity),
        ("dominance", None) => Some(Field::Dominance),
        ("goal", None) => Some(Field::Goal),
        ("response", Some(action)) => Some(Field::Response(action)),
        _ => None,
    };
    let field = node.require("field").parsed("field", || msg!("expected-field"), field);
    let informants = node.require("informants").count("informants");
    let value = node.require("value").parsed("value", || msg!("expected-number"), list);
    Some((field?, Measured { informants: informants?, value: value? }))
}
