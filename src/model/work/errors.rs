//! What stops work from being run: a name that stands for nothing, a value out of its range, or a circle.

use super::{
    Change, DEEPEST, Entry, Fate, Goal, Item, MAX_ENTRIES, MAX_STOCK, Packed, Process, Task, Work,
};
use crate::locale::{Message, msg};
use crate::model::values::{DEGREES, check_ground, check_id, check_texts};
use crate::model::{ItemId, Model, Scene, TaskId, check_number};
use std::collections::HashSet;

type Outcome = Result<(), Message>;

impl Work {
    pub fn errors(&self, model: &Model) -> Vec<(Entry, Message)> {
        let lengths =
            [self.items.len(), self.processes.len(), self.changes.len(), self.tasks.len()];
        if lengths.iter().any(|&length| length > MAX_ENTRIES) {
            return vec![(Entry::Whole, msg!("too-much-work", limit = MAX_ENTRIES))];
        }
        let too_deep = self.too_deep();
        let check = |entry: &Entry| match entry {
            Entry::Whole => self.dealings.values().try_for_each(|id| model.require_action(id)),
            Entry::Item(id) => check_id(id.as_str()).and(self.check_item(id, &self.items[id])),
            Entry::Process(id) => {
                check_id(id.as_str()).and(self.check_process(&self.processes[id]))
            }
            Entry::Change(id) => check_id(id.as_str()).and(self.check_change(&self.changes[id])),
            Entry::Task(id) if too_deep == Some(id) => {
                Err(msg!("task-circle", task = id, limit = DEEPEST))
            }
            Entry::Task(id) => check_id(id.as_str()).and(self.check_task(&self.tasks[id], model)),
        };
        let all = [Entry::Whole].into_iter().chain(self.entries());
        all.filter_map(|entry| check(&entry).err().map(|error| (entry, error))).collect()
    }

    /// Fails unless all the items and tasks that a scene names are here.
    pub fn check_scene(&self, scene: &Scene) -> Outcome {
        self.require_items(scene.stocked())?;
        scene.duties().try_for_each(|id| self.require_task(id))
    }

    pub fn require_task(&self, id: &TaskId) -> Outcome {
        if self.tasks.contains_key(id) { Ok(()) } else { Err(msg!("unknown-task", id = id)) }
    }

    fn require_items<'a>(&self, ids: impl IntoIterator<Item = &'a ItemId>) -> Outcome {
        let unknown = ids.into_iter().find(|id| !self.items.contains_key(*id));
        unknown.map_or(Ok(()), |id| Err(msg!("unknown-item", id = id)))
    }

    fn check_item(&self, id: &ItemId, item: &Item) -> Outcome {
        check_texts([&item.name])?;
        check_number("capacity", item.capacity.into(), 0.0..=Item::MOST_HELD.into())?;
        check_number("worth", item.worth, Item::WORTHS)?;
        if self.line(id).count() > DEEPEST {
            return Err(msg!("item-circle", item = id, limit = DEEPEST));
        }
        self.require_items(item.counts_as.iter().chain(&item.accepts))
    }

    fn check_process(&self, process: &Process) -> Outcome {
        check_texts([&process.name, &process.gesture])?;
        check_number("seconds", process.seconds, Process::SECONDS)?;
        check_length(process.ingredients.len())?;
        let named = process.ingredients.iter().flat_map(|it| {
            let into = if let Fate::Turned(into) = &it.fate { Some(into) } else { None };
            [Some(&it.item), it.within.as_ref(), into]
        });
        self.require_items(named.flatten().chain(&process.at).chain(&process.becomes))
    }

    fn check_change(&self, change: &Change) -> Outcome {
        check_texts([&change.name])?;
        check_number("seconds", change.seconds, Change::SECONDS)?;
        check_length(change.when.len())?;
        self.require_items(
            change.when.iter().map(|it| &it.item).chain([&change.item]).chain(&change.becomes),
        )
    }

    fn check_task(&self, task: &Task, model: &Model) -> Outcome {
        check_texts([&task.name])?;
        check_number("count", task.count.into(), 1.0..=Task::MOST_COUNTED.into())?;
        check_number("urgency", task.urgency, Task::URGENCIES)?;
        task.repeats.map_or(Ok(()), |it| check_number("repeats", it, Task::SECONDS))?;
        task.at.into_iter().flatten().try_for_each(|it| check_number("at", it, -1e7..=1e7))?;
        task.needs.iter().try_for_each(|id| self.require_task(id))?;
        self.require_items(task.goal.items())?;
        match &task.goal {
            Goal::Make(id) | Goal::Do(id) if !self.processes.contains_key(id) => {
                Err(msg!("unknown-process", id = id))
            }
            Goal::Bring(_, place) | Goal::Go(place) => check_id(place.as_str()),
            Goal::Give(_, person) => model.require_person(person),
            Goal::Pause(seconds) => check_number("seconds", *seconds, Task::SECONDS),
            _ => Ok(()),
        }
    }

    /// The first that is still left when as many layers as may be have been peeled from the bottom.
    fn too_deep(&self) -> Option<&TaskId> {
        let mut left: HashSet<&TaskId> = self.tasks.keys().collect();
        for _ in 0..DEEPEST {
            let rests_on_one =
                |id: &&TaskId| self.tasks[*id].needs.iter().any(|it| left.contains(it));
            left = left.iter().copied().filter(rests_on_one).collect();
        }
        self.tasks.keys().find(|id| left.contains(id))
    }
}

fn check_length(length: usize) -> Outcome {
    let limit = Process::MOST_INGREDIENTS;
    if length <= limit { Ok(()) } else { Err(msg!("too-many-ingredients", limit = limit)) }
}

impl Scene {
    /// All that can be checked of its things with no model.
    pub(in crate::model) fn check_stock(
        &self,
        is_here: impl Fn(&crate::model::IndividualId) -> bool,
    ) -> Outcome {
        let total =
            self.packs().map(Packed::total).fold(self.articles.len(), usize::saturating_add);
        if total > MAX_STOCK || self.packs().any(|it| Packed::depth(it) >= DEEPEST) {
            return Err(msg!("too-much-stock", limit = MAX_STOCK, depth = DEEPEST));
        }
        self.articles.iter().try_for_each(|article| {
            check_ground("at", article.at).and(check_number("facing", article.facing, DEGREES))?;
            let stranger = article.owner.as_ref().filter(|id| !is_here(id));
            stranger.map_or(Ok(()), |id| Err(msg!("no-such-individual", id = id)))
        })
    }
}

impl Model {
    /// Fails if the work has an error that it did not have before an edit, or a scene names what is gone from it.
    pub(in crate::model) fn check_work_since(&self, before: &Self) -> Outcome {
        let errors = if self.work == before.work { Vec::new() } else { self.work.errors(self) };
        let known = if errors.is_empty() { Vec::new() } else { before.work.errors(before) };
        if let Some((entry, cause)) = errors.into_iter().find(|error| !known.contains(error)) {
            return Err(msg!("spoils-work", part = self.work.title(&entry), cause = cause));
        }
        for (id, scene) in &self.scenes {
            let old = before.scenes.get(id);
            let is_touched = self.work != before.work || old != Some(scene);
            let error = is_touched.then(|| self.work.check_scene(scene).err()).flatten();
            if let Some(cause) =
                error.filter(|_| old.is_none_or(|it| before.work.check_scene(it).is_ok()))
            {
                return Err(msg!("spoils-work", part = self.scene_name(id), cause = cause));
            }
        }
        Ok(())
    }
}
