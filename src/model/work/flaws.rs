//! Steps that nothing can satisfy.

use super::{Entry, Goal, Item, Process, Task, Work};
use crate::locale::{Message, msg};
use crate::model::{ItemId, Model, ProcessId, Scene, SceneId, Setting, TaskId};
use std::collections::HashSet;

/// Every kind of item that there can come to be, and all that each counts as.
struct Supply<'a>(HashSet<&'a ItemId>);

impl Work {
    /// The first of each task. It must have no errors. A task is held against each scene in which someone has it.
    pub fn flaws(&self, model: &Model) -> Vec<(Entry, Message)> {
        let own = self.tasks.iter().filter_map(|(id, task)| Some((id, self.misfit(task, model)?)));
        let mut all: indexmap::IndexMap<&TaskId, Message> = own.collect();
        let mut unassigned: HashSet<_> = self.tasks.keys().collect();
        for (scene_id, scene) in model.scenes.iter().filter(|(_, it)| it.duties().next().is_some())
        {
            let tasks = self.under(scene.duties());
            // A player may do anything.
            let supply = match model.missions.values().any(|it| it.scene == *scene_id) {
                true => Supply::new(self, scene.stocked(), self.processes.keys()),
                false => Supply::new(
                    self,
                    scene.stocked(),
                    tasks.iter().filter_map(|id| self.tasks[*id].goal.process()),
                ),
            };
            for id in tasks {
                unassigned.remove(id);
                if let Some(lack) =
                    self.lack(&self.tasks[id].goal, (scene_id, scene), &supply, model)
                {
                    all.entry(id).or_insert(lack);
                }
            }
        }
        let anywhere = Supply::new(
            self,
            model.scenes.values().flat_map(|it| it.stocked()),
            self.processes.keys(),
        );
        for (id, task) in self.tasks.iter().filter(|(id, _)| unassigned.contains(id)) {
            if let Some(item) = anywhere.lacks(self, &task.goal) {
                all.entry(id).or_insert(msg!("flaw-no-item-anywhere", item = self.item_name(item)));
            }
        }
        let placed = |(id, flaw): (&TaskId, _)| {
            (
                Entry::Task(id.clone()),
                msg!("part-choice", part = self.task_name(id, model), choice = flaw),
            )
        };
        all.into_iter().map(placed).collect()
    }

    /// What is wrong with it in any scene.
    fn misfit(&self, task: &Task, model: &Model) -> Option<Message> {
        let any_kind = |wanted: &ItemId, holds: &dyn Fn(&Item) -> bool| {
            self.items.iter().any(|(id, it)| holds(it) && self.serves_as(id, wanted))
        };
        let in_hand: Vec<&ItemId> = match &task.goal {
            Goal::Get(item) => vec![item; task.count as usize],
            Goal::Put(item, _) | Goal::Bring(item, _) | Goal::Give(item, _) => vec![item],
            Goal::Make(id) | Goal::Do(id) => self.in_hand(&self.processes[id]),
            Goal::All if task.needs.is_empty() => return Some(msg!("flaw-no-steps")),
            _ => Vec::new(),
        };
        if let Some(item) = in_hand.iter().copied().find(|id| !any_kind(id, &Item::can_be_carried))
        {
            return Some(msg!("obstacle-fixed", item = self.item_name(item)));
        }
        let hands = model.settings.get(Setting::Carried);
        if in_hand.len() as f64 > hands {
            return Some(msg!("flaw-hands", count = hands));
        }
        let Goal::Put(item, container) = &task.goal else { return None };
        let is_roomy = any_kind(container, &|it| self.fits(item, it));
        let [item, container] = [item, container].map(|id| self.item_name(id));
        (!is_roomy).then(|| msg!("obstacle-unfit", item = item, container = container))
    }

    /// What must be carried for a process: its own ingredients, and then their containers.
    pub fn in_hand<'a>(&self, process: &'a Process) -> Vec<&'a ItemId> {
        let mut all: Vec<_> =
            process.inputs().filter(|it| it.within.is_none()).map(|it| &it.item).collect();
        for container in process.ingredients.iter().filter_map(|it| it.within.as_ref()) {
            if process.at.iter().chain(all.iter().copied()).all(|it| !self.serves_as(it, container))
            {
                all.push(container);
            }
        }
        all
    }

    fn lack(
        &self,
        goal: &Goal,
        (id, scene): (&SceneId, &Scene),
        supply: &Supply<'_>,
        model: &Model,
    ) -> Option<Message> {
        let name = model.scene_name(id);
        match (supply.lacks(self, goal), goal) {
            (Some(item), _) => {
                Some(msg!("flaw-no-item", item = self.item_name(item), scene = name))
            }
            (_, Goal::Give(_, person))
                if model.present_in(scene).all(|it| !model.line(it).contains(&person)) =>
            {
                Some(msg!("flaw-nobody", person = model.person_name(person), scene = name))
            }
            _ => goal
                .place()
                .filter(|it| scene.place(it).is_none())
                .map(|it| msg!("flaw-no-place", place = it, scene = name)),
        }
    }
}

impl<'a> Supply<'a> {
    fn new(
        work: &'a Work,
        stock: impl Iterator<Item = &'a ItemId>,
        done: impl Iterator<Item = &'a ProcessId>,
    ) -> Self {
        let processes = done.map(|id| &work.processes[id]);
        let mut ways: Vec<(Vec<&ItemId>, Vec<&ItemId>)> = (processes
            .map(|it| (it.needed().collect(), it.products().map(|(item, _)| item).collect())))
        .chain(work.changes.values().map(|it| (it.needed().collect(), it.becomes.iter().collect())))
        .collect();
        let (mut all, mut fresh) = (HashSet::new(), Vec::from_iter(stock));
        loop {
            all.extend(fresh.drain(..).flat_map(|id| work.line(id)));
            let open = ways.extract_if(.., |(needed, _)| needed.iter().all(|it| all.contains(it)));
            fresh.extend(open.flat_map(|(_, made)| made));
            if fresh.is_empty() {
                return Self(all);
            }
        }
    }

    fn lacks<'b>(&self, work: &'b Work, goal: &'b Goal) -> Option<&'b ItemId> {
        let needed = goal.process().into_iter().flat_map(|id| work.processes[id].needed());
        goal.items().chain(needed).find(|it| !self.0.contains(it))
    }
}
