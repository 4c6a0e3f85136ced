//! The form for one step.

use super::{Sheet, help};
use crate::app::form::first;
use crate::locale::{Message, msg, tr};
use crate::model::work::{Goal, Task};
use crate::model::{PersonId, PlaceId, ProcessId, TaskId};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, Choice, Picker, layout, stepper};
use egui::Ui;
use egui_phosphor::regular as icons;

const USUAL_PAUSE: f64 = 10.0;

pub fn details(ui: &mut Ui, sheet: &Sheet<'_>, task: &mut Task, id: &TaskId) {
    sheet.name(ui, &mut task.name);
    ui.add(Style::Caption.text(tr!("task-verb")));
    let other =
        Picker::new(tr!("task-verb"), verb(&task.goal)).show(ui, || goals(sheet, &task.goal));
    if let Some(goal) = other.filter(|it| it.verb() != task.goal.verb()) {
        (task.count, task.goal) = (if goal.counts() { task.count } else { 1 }, goal);
    }
    let item = |ui: &mut Ui, item: &mut _| sheet.pick(ui, msg!("work-item"), item, sheet.items());
    match &mut task.goal {
        Goal::All => {}
        Goal::Get(own) | Goal::Await(own) => item(ui, own),
        Goal::Put(own, container) => {
            item(ui, own);
            let containers = sheet.containers(Some(container));
            sheet.choose(ui, msg!("relation-in"), container, containers);
        }
        Goal::Bring(own, place) => {
            item(ui, own);
            sheet.choose(ui, msg!("plan-place"), place, places(sheet));
        }
        Goal::Make(process) | Goal::Do(process) => {
            sheet.pick(ui, msg!("work-process"), process, processes(sheet))
        }
        Goal::Give(own, person) => {
            item(ui, own);
            sheet.choose(
                ui,
                msg!("field-who"),
                person,
                sheet.model.persons.keys().map(|id| Choice::person(sheet.model, id)).collect(),
            );
        }
        Goal::Go(place) => sheet.pick(ui, msg!("plan-place"), place, places(sheet)),
        Goal::Pause(seconds) => {
            sheet.number(ui, msg!("work-seconds"), seconds, (Task::SECONDS, 1.0))
        }
    }
    if task.goal.counts() {
        stepper(
            ui,
            msg!("task-count", count = task.count),
            &mut task.count,
            1..=Task::MOST_COUNTED,
            1,
        );
    }
    help(ui, meaning(&task.goal));
    needs(ui, sheet, task, id);
}

/// One of each sort that the model has the makings of. They are about what `like` is, where they can be.
pub fn goals(sheet: &Sheet<'_>, like: &Goal) -> Vec<Choice<Goal>> {
    let item = || like.items().next().cloned().or_else(|| first(sheet.items()));
    let process = || like.process().cloned().or_else(|| first(processes(sheet)));
    let place = || like.place().cloned().or_else(|| first(places(sheet)));
    let all = [
        item().map(Goal::Get),
        item()
            .zip(first(sheet.containers(None)))
            .map(|(item, container)| Goal::Put(item, container)),
        item().zip(place()).map(|(item, place)| Goal::Bring(item, place)),
        process().map(Goal::Make),
        item().map(Goal::Await),
        process().map(Goal::Do),
        item().map(|item| Goal::Give(item, PersonId::root())),
        place().map(Goal::Go),
        Some(Goal::Pause(USUAL_PAUSE)),
        Some(Goal::All),
    ];
    all.into_iter().flatten().map(|goal| Choice::new(goal.clone(), verb(&goal))).collect()
}

pub fn verb(goal: &Goal) -> Message {
    match goal {
        Goal::All => msg!("verb-all"),
        Goal::Get(_) => msg!("verb-get"),
        Goal::Put(..) => msg!("verb-put"),
        Goal::Bring(..) => msg!("verb-bring"),
        Goal::Make(_) => msg!("verb-make"),
        Goal::Await(_) => msg!("verb-await"),
        Goal::Do(_) => msg!("verb-do"),
        Goal::Give(..) => msg!("verb-give"),
        Goal::Go(_) => msg!("verb-go"),
        Goal::Pause(_) => msg!("verb-pause"),
    }
}

fn meaning(goal: &Goal) -> Message {
    match goal {
        Goal::All => msg!("meaning-all"),
        Goal::Get(_) | Goal::Put(..) | Goal::Bring(..) | Goal::Make(_) => msg!("meaning-state"),
        Goal::Await(_) => msg!("meaning-await"),
        Goal::Do(_) | Goal::Give(..) | Goal::Go(_) | Goal::Pause(_) => msg!("meaning-once"),
    }
}

/// What the wires say, for the keyboard, and for steps of other tasks.
fn needs(ui: &mut Ui, sheet: &Sheet<'_>, task: &mut Task, id: &TaskId) {
    let work = &sheet.model.work;
    let adder = Button::link(tr!("task-share")).icon(icons::LINK);
    let opener = layout::section(ui, tr!("task-needs"), |ui| ui.add(adder));
    for (index, own) in work.tasks[id].needs.iter().enumerate() {
        let name = work.task_name(own, sheet.model);
        layout::line_from_end(ui, CONTROL, |ui| {
            if Button::quiet(tr!("preview-remove", person = &name)).icon_only(icons::X).pressed(ui)
            {
                task.needs.shift_remove(own);
            }
            if index > 0
                && Button::quiet(tr!("task-earlier", step = &name))
                    .icon_only(icons::ARROW_UP)
                    .pressed(ui)
            {
                task.needs.swap_indices(index - 1, index);
            }
            layout::rest(ui, |ui| ui.add(Style::Body.text(name).one_line()));
        });
    }
    let is_free = |it: &Choice<TaskId>| {
        !work.tasks[id].needs.contains(&it.value) && !work.under([&it.value]).contains(id)
    };
    task.needs.extend(Picker::list_under(&opener, || {
        Choice::tasks(sheet.model).into_iter().filter(is_free).collect()
    }));
}

fn processes(sheet: &Sheet<'_>) -> Vec<Choice<ProcessId>> {
    let work = &sheet.model.work;
    work.processes.keys().map(|id| Choice::new(id.clone(), work.process_name(id))).collect()
}

/// Those of the chosen scene first, and a town's last.
fn places(sheet: &Sheet<'_>) -> Vec<Choice<PlaceId>> {
    let scenes = sheet.scene.into_iter().chain(&sheet.model.scenes);
    let mut all = indexmap::IndexMap::new();
    scenes.flat_map(|(_, it)| &it.places).for_each(|it| _ = all.entry(&it.id).or_insert(it));
    let (town, home) = (&sheet.model.town, PlaceId::from(crate::model::town::HOME));
    let stops = town.venues.keys().chain((!town.is_empty()).then_some(&home));
    let own = all
        .into_values()
        .filter(|it| stops.clone().all(|id| *id != it.id))
        .map(|it| Choice::new(it.id.clone(), it.title()));
    own.chain(stops.clone().map(|id| Choice::new(id.clone(), town.stop_name(id)))).collect()
}
