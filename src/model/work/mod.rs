//! Everyday work, as data: items, what can be done to them, what happens to them by itself, and tasks.
//! The `world` layer carries it out.

mod dealing;
mod errors;
mod flaws;
mod item;
mod needs;
mod phrasing;
mod process;
mod stock;
mod task;

pub use dealing::Dealing;
pub use item::{Item, ItemForm};
pub use process::{Change, Fate, Ingredient, Process, Relation, Surrounding};
pub use stock::{Article, Packed};
pub use task::{Goal, Task};

use super::{ActionId, ChangeId, ItemId, PersonId, ProcessId, TaskId};
use indexmap::IndexMap;
use std::collections::BTreeMap;

/// The most items that a model may hold, and likewise of processes, changes and tasks.
pub const MAX_ENTRIES: usize = 1_000;
/// The most things that a scene may start with.
pub const MAX_STOCK: usize = 100_000;
/// How deep tasks may nest, and things in things.
pub const DEEPEST: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub items: IndexMap<ItemId, Item>,
    pub processes: IndexMap<ProcessId, Process>,
    pub changes: IndexMap<ChangeId, Change>,
    pub tasks: IndexMap<TaskId, Task>,
    /// The action that each is taken as. One with none goes unremarked.
    pub dealings: BTreeMap<Dealing, ActionId>,
}

// As for `Person`: there is no NaN, and `Arc` can then compare by address.
impl Eq for Work {}

/// A part of a model's work.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Whole,
    Item(ItemId),
    Process(ProcessId),
    Change(ChangeId),
    Task(TaskId),
}

impl Work {
    pub fn is_empty(&self) -> bool {
        self.entries().next().is_none() && self.dealings.is_empty()
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (self.items.keys().cloned().map(Entry::Item))
            .chain(self.processes.keys().cloned().map(Entry::Process))
            .chain(self.changes.keys().cloned().map(Entry::Change))
            .chain(self.tasks.keys().cloned().map(Entry::Task))
    }

    /// That entry alone, or nothing if there is none. [`Entry::Whole`] stands for the dealings.
    pub fn only(&self, entry: &Entry) -> Self {
        fn one<K: Clone + Eq + std::hash::Hash, V: Clone>(
            all: &IndexMap<K, V>,
            id: &K,
        ) -> IndexMap<K, V> {
            all.get(id).map(|it| (id.clone(), it.clone())).into_iter().collect()
        }
        let none = Self::default();
        match entry {
            Entry::Whole => Self { dealings: self.dealings.clone(), ..none },
            Entry::Item(id) => Self { items: one(&self.items, id), ..none },
            Entry::Process(id) => Self { processes: one(&self.processes, id), ..none },
            Entry::Change(id) => Self { changes: one(&self.changes, id), ..none },
            Entry::Task(id) => Self { tasks: one(&self.tasks, id), ..none },
        }
    }

    /// Adds all that another has, in place of anything with the same id.
    pub fn overlay(&mut self, other: Self) {
        self.items.extend(other.items);
        self.processes.extend(other.processes);
        self.changes.extend(other.changes);
        self.tasks.extend(other.tasks);
        self.dealings.extend(other.dealings);
    }

    /// The Persons that tasks give things to.
    pub fn persons(&self) -> impl Iterator<Item = &PersonId> {
        self.tasks.values().filter_map(|task| match &task.goal {
            Goal::Give(_, person) => Some(person),
            _ => None,
        })
    }
}
