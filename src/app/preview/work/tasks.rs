//! Each task as a graph of its steps, beside the details of the one that is selected.

use super::{Sheet, graph, help, new_name, step};
use crate::app::flow::Flow;
use crate::locale::{msg, tr};
use crate::model::mission::unused_id;
use crate::model::work::{Entry, Goal, Task, Work};
use crate::model::{Edit, ItemId, Scene, TaskId};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

/// After how many seconds a task that has just been made to repeat does so.
const USUAL_REPEAT: f64 = 60.0;
const MOST_OFFERED: usize = 30;

#[derive(Default)]
pub struct Tasks {
    /// The one whose graph is shown, and the step of it that is selected.
    main: Option<TaskId>,
    step: Option<TaskId>,
    flow: Flow<TaskId, TaskId>,
}

impl Tasks {
    pub fn visit(&mut self, work: &Work, id: &TaskId) {
        self.main = Some(
            work.main_tasks().find(|main| work.under([*main]).contains(id)).unwrap_or(id).clone(),
        );
        self.step = Some(id.clone());
    }

    pub fn details(&mut self, ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work) {
        let Some((main, id)) = self.chosen(&sheet.model.work) else { return };
        let is_deleted = sheet.details(ui, &Entry::Task(id.clone()), |ui| {
            step::details(ui, sheet, &mut work.tasks[&id], &id);
            if id == main {
                duty(ui, sheet, &mut work.tasks[&id], &id);
            }
        });
        if is_deleted {
            work.remove_task(&id);
            for (scene_id, scene) in
                sheet.model.scenes.iter().filter(|(_, it)| it.duties().any(|own| *own == id))
            {
                let mut scene = Scene::clone(scene);
                scene.individuals.iter_mut().for_each(|it| _ = it.tasks.shift_remove(&id));
                sheet.more.borrow_mut().push(Edit::PutScene(scene_id.clone(), scene));
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work) {
        let (old, chosen) = (&sheet.model.work, self.chosen(&sheet.model.work));
        let line = ui.allocate_space(egui::vec2(ui.available_width(), CONTROL)).1;
        let [picker, field] =
            layout::split(line, if chosen.is_some() { line.width() / 2.0 } else { 0.0 }, 8.0);
        let name = layout::within(&mut ui.new_child(Default::default()), field, |ui| {
            new_name(ui, msg!("task-new"))
        });
        if let Some((main, mut step)) = chosen {
            let all = || {
                old.main_tasks()
                    .map(|id| Choice::new(id.clone(), old.task_name(id, sheet.model)))
                    .collect()
            };
            let other = layout::within(&mut ui.new_child(Default::default()), picker, |ui| {
                Picker::new(tr!("work-task"), old.task_name(&main, sheet.model)).show(ui, all)
            });
            let mut added = None;
            layout::footer(ui, "steps", |ui| {
                layout::flow(ui, |ui| added = buttons(ui, sheet, work, [&main, &step]));
                help(ui, msg!("tasks-graph-help"));
            });
            self.flow.show(ui, &mut graph::Steps { sheet, work, main: &main }, (&main, &mut step));
            if self.step.replace(added.unwrap_or(step)) != self.step || other.is_some() {
                ui.ctx().request_repaint();
            }
            self.main = other.or(Some(main));
        } else {
            ui.add(Style::Body.text(tr!("tasks-help")));
        }
        if let Some(name) = name {
            let id: TaskId = unused_id(&name, "task", work.tasks.keys());
            work.tasks.insert(id.clone(), Task { name: Some(name), ..Task::new(Goal::All) });
            (self.main, self.step) = (Some(id), None);
        }
    }

    /// As far as the model still has them.
    fn chosen(&self, work: &Work) -> Option<(TaskId, TaskId)> {
        let known = self.main.as_ref().filter(|id| work.tasks.contains_key(*id));
        let main = known.or(work.main_tasks().next()).or(work.tasks.keys().next())?;
        let step = self.step.as_ref().filter(|id| work.under([main]).contains(id)).unwrap_or(main);
        Some((main.clone(), step.clone()))
    }
}

/// Returns a step that has been added.
fn buttons(
    ui: &mut Ui,
    sheet: &Sheet<'_>,
    work: &mut Work,
    [main, step]: [&TaskId; 2],
) -> Option<TaskId> {
    let opener = ui.add(Button::plain(tr!("task-add-step")).icon(icons::PLUS));
    let added = Picker::list_under(&opener, || step::goals(sheet, &Goal::All))
        .map(|goal| work.add_task(goal));
    work.tasks.get_mut(step)?.needs.extend(added.clone());
    let stocked = |item: &ItemId| {
        sheet
            .model
            .scenes
            .values()
            .flat_map(|it| it.stocked())
            .any(|own| sheet.model.work.serves_as(own, item))
    };
    if Button::plain(tr!("task-work-out")).icon(icons::MAGIC_WAND).pressed(ui) {
        work.work_out(step, &stocked);
        if *work == *sheet.model.work {
            sheet.desk.attempt(Err(msg!("task-nothing-to-work-out")));
        }
    }
    let shown = sheet.model.work.under([main]);
    if shown.iter().any(|id| sheet.model.work.tasks[*id].at.is_some())
        && Button::quiet(tr!("dialogue-tidy")).icon_only(icons::TREE_STRUCTURE).pressed(ui)
    {
        work.tasks.iter_mut().filter(|(id, _)| shown.contains(id)).for_each(|(_, it)| it.at = None);
    }
    added
}

/// What matters only in someone's own task.
fn duty(ui: &mut Ui, sheet: &Sheet<'_>, task: &mut Task, id: &TaskId) {
    if let Some((scene_id, scene)) = sheet.scene {
        ui.add(Style::Caption.text(tr!("task-who", scene = sheet.model.scene_name(scene_id))));
        if scene.individuals.is_empty() {
            help(ui, msg!("task-nobody"));
        }
        for (index, one) in scene.individuals.iter().enumerate().take(MOST_OFFERED) {
            let (name, mut has_it) = (
                one.name.clone().unwrap_or_else(|| sheet.model.person_name(&one.person).into()),
                one.tasks.contains(id),
            );
            if ui.add(Toggle::new(name, &mut has_it)).changed() {
                let mut scene = Scene::clone(scene);
                let tasks = &mut scene.individuals[index].tasks;
                _ = if has_it { tasks.insert(id.clone()) } else { tasks.shift_remove(id) };
                sheet.more.borrow_mut().push(Edit::PutScene(scene_id.clone(), scene));
            }
        }
    }
    let range = 0.0..=task.urgency.max(1.0);
    sheet.number(ui, msg!("task-urgency"), &mut task.urgency, (range, 0.01));
    help(ui, msg!("task-urgency-help"));
    let mut repeats = task.repeats.is_some();
    if ui.add(Toggle::new(tr!("task-repeats"), &mut repeats)).changed() {
        task.repeats = repeats.then_some(USUAL_REPEAT);
    }
    task.repeats
        .iter_mut()
        .for_each(|it| sheet.number(ui, msg!("task-repeats-after"), it, (Task::SECONDS, 1.0)));
}
