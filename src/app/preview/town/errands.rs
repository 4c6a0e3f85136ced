//! A town's day: its errands, and the places that they go to.

use super::Sheet;
use super::fields::{every, percent, row, span, title};
use crate::app::desk::Request;
use crate::app::form::first;
use crate::locale::{msg, tr};
use crate::model::Place;
use crate::model::town::{Dial, Errand, HOME, Table, Town, Venue, VenueForm};
use crate::model::work::Entry;
use crate::ui::widgets::{Button, Choice, Toggle};
use egui::Ui;

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, town: &mut Town) {
    let (model, tasks) = (sheet.model, || Choice::tasks(sheet.model));
    if title(ui, Table::Errands.description(), msg!("errands-help"), !model.work.tasks.is_empty()) {
        town.errands.extend(first(tasks()).map(Errand::new));
    }
    let words = |it: &Errand| {
        row(
            model.work.task_name(&it.task, model),
            [sheet.folk_words(&it.who), span(it.hours), percent(it.chance, 1.0)],
        )
    };
    sheet.rows(ui, Table::Errands, &mut town.errands, words, |ui, it| {
        sheet.among(ui, msg!("town-task"), &mut it.task, tasks());
        sheet.hours(ui, [msg!("town-earliest"), msg!("town-latest")], &mut it.hours);
        sheet.share(ui, msg!("town-chance"), &mut it.chance);
        sheet.share(ui, msg!("town-priority"), &mut it.priority);
        sheet.folk(ui, &mut it.who);
        ui.add(Toggle::new(tr!("town-keeps-stall"), &mut it.keeps_stall));
        if Button::link(tr!("work-edit")).pressed(ui) {
            sheet.desk.ask(Request::Visit(Place::Work(Entry::Task(it.task.clone()))));
        }
    });

    title(ui, Table::Venues.description(), msg!("venues-help"), false);
    let words = |id: &_, it: &Venue| row(model.town.venue_name(id), [span(it.hours)]);
    let new = sheet.keyed(
        ui,
        (Table::Venues, msg!("town-new-venue")),
        &mut town.venues,
        words,
        |ui, it| {
            sheet.name(ui, &mut it.name);
            sheet.among(ui, msg!("town-form"), &mut it.form, every(VenueForm::description));
            sheet.hours(ui, [msg!("town-opens"), msg!("town-closes")], &mut it.hours);
        },
    );
    town.venues.extend(
        new.filter(|(id, _)| id.as_str() != HOME)
            .map(|(id, name)| (id, Venue { name, ..Venue::default() })),
    );

    title(ui, msg!("town-day"), msg!("town-day-help"), false);
    sheet.flaws(ui, &(Table::Whole, 0));
    sheet.task(ui, msg!("town-homing"), &mut town.homing);
    sheet.dials(ui, town, &[Dial::Rising, Dial::Bedtime, Dial::Haste, Dial::Quarter]);
}
