//! The parts of work in words.

use super::{Change, Entry, Fate, Goal, Ingredient, Surrounding, Task, Work};
use crate::locale::{Message, msg};
use crate::model::{ChangeId, ItemId, Model, ProcessId, TaskId, shown_name};

impl Work {
    pub fn item_name(&self, id: &ItemId) -> String {
        shown_name(self.items.get(id).and_then(|it| it.name.as_deref()), id.as_str()).into()
    }

    pub fn process_name(&self, id: &ProcessId) -> String {
        shown_name(self.processes.get(id).and_then(|it| it.name.as_deref()), id.as_str()).into()
    }

    /// One with no name goes by what it does, as does a task.
    pub fn change_name(&self, id: &ChangeId) -> String {
        match self.changes.get(id) {
            Some(change) if change.name.is_none() => self.outcome(change).plain(),
            change => shown_name(change.and_then(|it| it.name.as_deref()), id.as_str()).into(),
        }
    }

    pub fn task_name(&self, id: &TaskId, model: &Model) -> String {
        match self.tasks.get(id) {
            Some(task) if task.name.is_none() && task.goal != Goal::All => {
                self.goal(task, model).plain()
            }
            task => shown_name(task.and_then(|it| it.name.as_deref()), id.as_str()).into(),
        }
    }

    /// What sort of entry it is, and its name.
    pub fn title(&self, entry: &Entry) -> Message {
        let (sort, name) = match entry {
            Entry::Whole => return msg!("work-dealings"),
            Entry::Item(id) => (msg!("work-item"), self.item_name(id)),
            Entry::Process(id) => (msg!("work-process"), self.process_name(id)),
            Entry::Change(id) => (msg!("work-change"), self.change_name(id)),
            Entry::Task(id) => (
                msg!("work-task"),
                shown_name(self.tasks.get(id).and_then(|it| it.name.as_deref()), id.as_str())
                    .into(),
            ),
        };
        msg!("part-choice", part = sort, choice = name)
    }

    pub fn goal(&self, task: &Task, model: &Model) -> Message {
        let several = |name: String| match task.count {
            count @ 2.. if task.goal.counts() => {
                msg!("item-count", item = name, count = count).plain()
            }
            _ => name,
        };
        let item = |id| several(self.item_name(id));
        let place = |id| {
            model
                .scenes
                .values()
                .find_map(|it| it.place(id))
                .map(|it| it.title())
                .unwrap_or_else(|| model.town.stop_name(id))
        };
        match &task.goal {
            Goal::All => msg!("verb-all"),
            Goal::Get(id) => msg!("task-get", item = item(id)),
            Goal::Put(id, container) => {
                msg!("handling-store", item = item(id), container = self.item_name(container))
            }
            Goal::Bring(id, to) => msg!("task-bring", item = item(id), place = place(to)),
            Goal::Make(id) | Goal::Do(id) => {
                msg!("verbatim", words = several(self.process_name(id)))
            }
            Goal::Await(id) => msg!("task-await", item = item(id)),
            Goal::Give(id, person) => {
                msg!("handling-give", item = item(id), who = model.person_name(person))
            }
            Goal::Go(to) => msg!("step-go", place = place(to)),
            Goal::Pause(seconds) => msg!("task-pause", seconds = *seconds),
        }
    }

    pub fn ingredient(&self, Ingredient { item, fate, within }: &Ingredient) -> Message {
        let item = self.item_name(item);
        let what = match fate {
            Fate::Kept => msg!("ingredient-needs", item = item),
            Fate::Used => msg!("ingredient-uses", item = item),
            Fate::Made => msg!("ingredient-makes", item = item),
            Fate::Turned(into) => msg!("change-becomes", item = item, into = self.item_name(into)),
        };
        within.as_ref().map_or(what.clone(), |it| {
            msg!("ingredient-in", what = what, container = self.item_name(it))
        })
    }

    pub fn outcome(&self, change: &Change) -> Message {
        let item = self.item_name(&change.item);
        match &change.becomes {
            Some(into) => msg!("change-becomes", item = item, into = self.item_name(into)),
            None => msg!("change-goes", item = item),
        }
    }

    pub fn surrounding(&self, Surrounding { relation, item }: &Surrounding) -> Message {
        msg!("part-choice", part = relation.description(), choice = self.item_name(item))
    }
}
