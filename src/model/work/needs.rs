//! Working out a task's steps from how its items are made.

use super::{Goal, MAX_ENTRIES, Relation, Task, Work};
use crate::model::mission::unused_id;
use crate::model::{ItemId, TaskId};

/// Steps are worked out to no more than this depth at a time.
const DEPTH: usize = 12;

impl Work {
    /// Gives a task the steps that make what it needs, and them theirs. A step that another task has already is shared.
    /// `is_stocked` says whether there is such an item from the start.
    pub fn work_out(&mut self, id: &TaskId, is_stocked: &dyn Fn(&ItemId) -> bool) {
        self.work_out_to(DEPTH, id, is_stocked);
    }

    /// One with no name, which goes by what it does.
    pub fn add_task(&mut self, goal: Goal) -> TaskId {
        let about = goal.items().map(ItemId::as_str).chain(goal.process().map(|it| it.as_str()));
        let words: Vec<_> = [goal.verb()].into_iter().chain(about).collect();
        let id: TaskId = unused_id(&words.join(" "), "task", self.tasks.keys());
        self.tasks.insert(id.clone(), Task::new(goal));
        id
    }

    fn work_out_to(&mut self, depth: usize, id: &TaskId, is_stocked: &dyn Fn(&ItemId) -> bool) {
        let Some(task) = self.tasks.get(id).filter(|_| depth > 0) else { return };
        for goal in self.conditions(&task.goal, is_stocked) {
            let known = self.tasks.iter().find(|(_, it)| it.goal == goal).map(|(id, _)| id.clone());
            let step = match known {
                Some(step) if self.under([&step]).contains(id) => continue,
                Some(step) => step,
                None if self.tasks.len() >= MAX_ENTRIES => return,
                None => self.add_task(goal),
            };
            if self.tasks[id].needs.insert(step.clone()) && self.tasks[&step].needs.is_empty() {
                self.work_out_to(depth - 1, &step, is_stocked);
            }
        }
    }

    /// Fetching is built in, so what is there from the start needs no step.
    fn conditions(&self, goal: &Goal, is_stocked: &dyn Fn(&ItemId) -> bool) -> Vec<Goal> {
        let source = |item: &ItemId| self.source(item).filter(|_| !is_stocked(item));
        let placed = |item: &ItemId, container: &ItemId| match self.items.get(item) {
            Some(it) if it.can_be_carried() && self.made_in(item, container).is_none() => {
                Some(Goal::Put(item.clone(), container.clone()))
            }
            _ => self.made_in(item, container).or_else(|| source(item)),
        };
        match goal {
            Goal::Await(item) => {
                let Some(change) =
                    self.changes.values().find(|it| it.becomes.as_ref() == Some(item))
                else {
                    return self.source(item).into_iter().collect();
                };
                let related = |relation| {
                    change.when.iter().filter(move |it| it.relation == relation).map(|it| &it.item)
                };
                let nest: Vec<_> =
                    [&change.item].into_iter().chain(related(Relation::In)).collect();
                let beside = related(Relation::Beside)
                    .filter_map(|it| nest.get(1).map_or_else(|| source(it), |own| placed(it, own)));
                let within = nest.windows(2).filter_map(|pair| placed(pair[0], pair[1]));
                beside
                    .chain(within)
                    .chain(source(&change.item).filter(|_| nest.len() == 1))
                    .collect()
            }
            Goal::Make(id) | Goal::Do(id) => {
                let Some(process) = self.processes.get(id) else { return Vec::new() };
                let inputs = process.inputs().filter_map(|it| {
                    it.within.as_ref().map_or_else(|| source(&it.item), |own| placed(&it.item, own))
                });
                process.at.iter().filter_map(source).chain(inputs).collect()
            }
            goal => goal.items().filter_map(source).collect(),
        }
    }

    fn made_in(&self, item: &ItemId, container: &ItemId) -> Option<Goal> {
        let mut all = self.processes.iter();
        all.find(|(_, it)| it.products().any(|own| own == (item, Some(container))))
            .map(|(id, _)| Goal::Make(id.clone()))
    }

    /// A process that makes it, or else waiting for a change that does.
    fn source(&self, item: &ItemId) -> Option<Goal> {
        let process =
            self.processes.iter().find(|(_, it)| it.products().any(|(own, _)| own == item));
        let comes = self.changes.values().any(|it| it.becomes.as_ref() == Some(item));
        process.map(|(id, _)| Goal::Make(id.clone())).or(comes.then(|| Goal::Await(item.clone())))
    }
}
