//! The `work` element, and things within things. Each part's reader stands beside its writer.

use super::node::Node;
use super::read::{Lines, by_id, required};
use super::write::{set, unless, unusual};
use crate::formats::xml::{Element, spaced};
use crate::locale::msg;
use crate::model::Place;
use crate::model::work::{
    Change, Dealing, Entry, Fate, Goal, Ingredient, Item, Packed, Process, Relation, Surrounding,
    Task, Work,
};
use indexmap::IndexSet;
use std::hash::Hash;
use strum::VariantArray;

const GOALS: [&str; 9] = ["get", "put", "bring", "make", "await", "do", "give", "go", "pause"];

pub(super) fn read(node: &mut Node<'_>, lines: &mut Lines) -> Work {
    lines.insert(Place::Work(Entry::Whole), node.line());
    Work {
        dealings: Dealing::VARIANTS
            .iter()
            .filter_map(|&it| Some((it, node.id(it.into())?)))
            .collect(),
        items: entries(node, lines, ("item", Entry::Item), read_item),
        processes: entries(node, lines, ("process", Entry::Process), read_process),
        changes: entries(node, lines, ("change", Entry::Change), read_change),
        tasks: entries(node, lines, ("task", Entry::Task), read_task),
    }
}

pub(super) fn element(work: &Work) -> Option<Element> {
    let named = |name, id: &dyn ToString, title: &Option<String>| {
        Element::new(name).with("id", id.to_string()).with_some("name", title.as_ref())
    };
    let element = (work
        .dealings
        .iter()
        .fold(Element::new("work"), |all, (dealing, id)| all.with(dealing.into(), id)))
    .children(work.items.iter().map(|(id, it)| item(named("item", id, &it.name), it)))
    .children(work.processes.iter().map(|(id, it)| process(named("process", id, &it.name), it)))
    .children(work.changes.iter().map(|(id, it)| change(named("change", id, &it.name), it)))
    .children(work.tasks.iter().map(|(id, it)| task(named("task", id, &it.name), it)));
    (!work.is_empty()).then_some(element)
}

fn entries<Id, T>(
    node: &mut Node<'_>,
    lines: &mut Lines,
    (name, entry): (&str, fn(Id) -> Entry),
    read: fn(&mut Node<'_>) -> T,
) -> indexmap::IndexMap<Id, T>
where
    Id: for<'a> From<&'a str> + ToString + Clone + Hash + Eq,
{
    by_id(node, name, |node, id: &Id| {
        lines.insert(Place::Work(entry(id.clone())), node.line());
        read(node)
    })
}

/// One attribute of every child of this name.
pub(super) fn read_ids<Id: for<'a> From<&'a str> + Hash + Eq>(
    node: &mut Node<'_>,
    name: &str,
    attribute: &str,
) -> IndexSet<Id> {
    let mut all = IndexSet::new();
    node.each(name, |node| _ = all.insert(required(node, attribute)));
    all
}

pub(super) fn read_packed(node: &mut Node<'_>) -> Vec<Packed> {
    let mut all = Vec::new();
    node.each("thing", |node| {
        all.push(Packed {
            item: required(node, "item"),
            count: node.count("count").unwrap_or(1),
            holds: read_packed(node),
        });
    });
    all
}

pub(super) fn packed(one: &Packed) -> Element {
    (Element::new("thing").with("item", &one.item).with_some("count", unless(one.count, 1)))
        .children(one.holds.iter().map(packed))
}

fn read_item(node: &mut Node<'_>) -> Item {
    Item {
        name: node.text("name"),
        form: node.choice("form").unwrap_or_default(),
        colour: node.colour("colour"),
        counts_as: node.id("counts-as"),
        is_fixed: node.flag("fixed").unwrap_or(false),
        capacity: node.count("capacity").unwrap_or(0),
        is_closed: node.flag("closed").unwrap_or(false),
        worth: node.number("worth").unwrap_or(Item::USUAL_WORTH),
        accepts: read_ids(node, "accepts", "item"),
    }
}

fn item(element: Element, item: &Item) -> Element {
    (element.with_some("form", unusual(item.form)).with_some("colour", item.colour))
        .with_some("counts-as", item.counts_as.as_ref())
        .with_some("fixed", set(item.is_fixed))
        .with_some("capacity", unless(item.capacity, 0))
        .with_some("closed", set(item.is_closed))
        .with_some("worth", unless(item.worth, Item::USUAL_WORTH))
        .children(item.accepts.iter().map(|id| Element::new("accepts").with("item", id)))
}

fn read_process(node: &mut Node<'_>) -> Process {
    let mut ingredients = Vec::new();
    node.each_of(&["needs", "uses", "makes", "turns"], |name, node| {
        let fate = match name {
            "needs" => Fate::Kept,
            "uses" => Fate::Used,
            "makes" => Fate::Made,
            _ => Fate::Turned(required(node, "into")),
        };
        ingredients.push(Ingredient { item: required(node, "item"), fate, within: node.id("in") });
    });
    Process {
        name: node.text("name"),
        at: node.id("at"),
        becomes: node.id("becomes"),
        seconds: node.number("seconds").unwrap_or(0.0),
        gesture: node.text("gesture"),
        ingredients,
    }
}

fn process(element: Element, process: &Process) -> Element {
    let ingredients = process.ingredients.iter().map(|Ingredient { item, fate, within }| {
        let (name, into) = match fate {
            Fate::Kept => ("needs", None),
            Fate::Used => ("uses", None),
            Fate::Made => ("makes", None),
            Fate::Turned(into) => ("turns", Some(into)),
        };
        Element::new(name)
            .with("item", item)
            .with_some("into", into)
            .with_some("in", within.as_ref())
    });
    (element.with_some("at", process.at.as_ref()).with_some("becomes", process.becomes.as_ref()))
        .with_some("seconds", unless(process.seconds, 0.0))
        .with_some("gesture", process.gesture.as_ref())
        .children(ingredients)
}

fn read_change(node: &mut Node<'_>) -> Change {
    let (mut when, names) =
        (Vec::new(), Vec::from_iter(Relation::VARIANTS.iter().map(<&str>::from)));
    node.each_of(&names, |name, node| {
        let relation = Relation::VARIANTS
            .iter()
            .copied()
            .find(|it| <&str>::from(it) == name)
            .unwrap_or_default();
        when.push(Surrounding { relation, item: required(node, "item") });
    });
    Change {
        name: node.text("name"),
        item: required(node, "item"),
        becomes: node.id("becomes"),
        seconds: seconds(node),
        when,
    }
}

fn change(element: Element, change: &Change) -> Element {
    (element.with("item", &change.item).with_some("becomes", change.becomes.as_ref()))
        .with("seconds", change.seconds)
        .children(
            change.when.iter().map(|it| Element::new(it.relation.into()).with("item", &it.item)),
        )
}

fn read_task(node: &mut Node<'_>) -> Task {
    let mut task = Task {
        name: node.text("name"),
        urgency: node.number("urgency").unwrap_or(Task::USUAL_URGENCY),
        repeats: node.number("repeats"),
        at: node.numbers("at"),
        needs: read_ids(node, "needs", "task"),
        ..Task::new(Goal::All)
    };
    node.each_of(&GOALS, |name, node| {
        if std::mem::replace(&mut task.goal, read_goal(name, node)) != Goal::All {
            node.fault(msg!("task-two-goals"));
        }
        task.count = task.goal.counts().then(|| node.count("count")).flatten().unwrap_or(1);
    });
    task
}

fn read_goal(name: &str, node: &mut Node<'_>) -> Goal {
    match name {
        "get" => Goal::Get(required(node, "item")),
        "put" => Goal::Put(required(node, "item"), required(node, "in")),
        "bring" => Goal::Bring(required(node, "item"), required(node, "place")),
        "make" => Goal::Make(required(node, "process")),
        "await" => Goal::Await(required(node, "item")),
        "do" => Goal::Do(required(node, "process")),
        "give" => Goal::Give(required(node, "item"), required(node, "person")),
        "go" => Goal::Go(required(node, "place")),
        _ => Goal::Pause(seconds(node)),
    }
}

fn task(element: Element, task: &Task) -> Element {
    let (goal, mut items) = (&task.goal, task.goal.items());
    let own =
        (Element::new(goal.verb()).with_some("item", items.next()).with_some("in", items.next()))
            .with_some("process", goal.process())
            .with_some("place", goal.place())
            .with_some("count", unless(task.count, 1).filter(|_| goal.counts()));
    let own = match goal {
        Goal::All => None,
        Goal::Give(_, person) => Some(own.with("person", person)),
        Goal::Pause(seconds) => Some(own.with("seconds", seconds)),
        _ => Some(own),
    };
    (element.with_some("urgency", unless(task.urgency, Task::USUAL_URGENCY)))
        .with_some("repeats", task.repeats)
        .with_some("at", task.at.map(spaced))
        .children(own)
        .children(task.needs.iter().map(|id| Element::new("needs").with("task", id)))
}

fn seconds(node: &mut Node<'_>) -> f64 {
    node.require("seconds").number("seconds").unwrap_or(1.0)
}
