use super::{Sheet, help, new_name};
use crate::app::form::{entries, first, or_none};
use crate::figure::Gesture;
use crate::locale::{Message, dotted, msg, tr};
use crate::model::mission::unused_id;
use crate::model::work::{Entry, Fate, Ingredient, Process, Work};
use crate::model::{ItemId, ProcessId};
use crate::ui::widgets::{Button, Choice, Picker, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

const USUAL_SECONDS: f64 = 5.0;

pub fn list(ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work, selected: &mut Option<Entry>) {
    help(ui, msg!("processes-help"));
    let (name, old) = (new_name(ui, msg!("process-new")), &sheet.model.work);
    let rows = old.processes.iter().map(|(id, it)| {
        let at = it.at.as_ref().map(|at| match &it.becomes {
            Some(into) => {
                msg!("change-becomes", item = old.item_name(at), into = old.item_name(into))
            }
            None => msg!("part-choice", part = msg!("process-at"), choice = old.item_name(at)),
        });
        let parts = at
            .into_iter()
            .chain(it.ingredients.iter().map(|it| old.ingredient(it)))
            .map(|it| it.to_string());
        (Entry::Process(id.clone()), old.process_name(id), dotted(parts))
    });
    sheet.rows(ui, rows.collect(), selected);
    if let Some(name) = name {
        let id: ProcessId = unused_id(&name, "process", work.processes.keys());
        work.processes.insert(
            id.clone(),
            Process { name: Some(name), seconds: USUAL_SECONDS, ..Process::default() },
        );
        *selected = Some(Entry::Process(id));
    }
}

pub fn details(ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work, id: &ProcessId) {
    let Some(process) = work.processes.get_mut(id) else { return };
    let is_deleted = sheet.details(ui, &Entry::Process(id.clone()), |ui| {
        sheet.name(ui, &mut process.name);
        sheet.choose(ui, msg!("process-at"), &mut process.at, or_none(sheet.items()));
        if process.at.is_some() {
            sheet.choose(ui, msg!("process-becomes"), &mut process.becomes, or_none(sheet.items()));
        } else {
            process.becomes = None;
        }
        ingredients(ui, sheet, &mut process.ingredients);
        sheet.number(ui, msg!("work-seconds"), &mut process.seconds, (Process::SECONDS, 1.0));
        help(
            ui,
            if process.seconds == 0.0 { msg!("process-instant") } else { msg!("process-lasting") },
        );
        let gestures =
            Gesture::all().iter().map(|it| Choice::new(it.name.clone(), it.description()));
        sheet.choose(ui, msg!("player-gesture"), &mut process.gesture, or_none(gestures.collect()));
    });
    if is_deleted {
        work.processes.shift_remove(id);
    }
}

fn ingredients(ui: &mut Ui, sheet: &Sheet<'_>, all: &mut Vec<Ingredient>) {
    let item = first(sheet.items());
    let adder = Button::link(tr!("work-add")).label(tr!("ingredient-add")).icon(icons::PLUS);
    let opener =
        layout::section(ui, tr!("process-ingredients"), |ui| ui.add_enabled(item.is_some(), adder));
    ui.scope(|ui| {
        entries(
            ui,
            all,
            |it| sheet.model.work.ingredient(it),
            |ui, one| {
                let into =
                    if let Fate::Turned(into) = &one.fate { into } else { &one.item }.clone();
                sheet.pick(ui, msg!("ingredient-fate"), &mut one.fate, fates(into));
                sheet.pick(ui, msg!("work-item"), &mut one.item, sheet.items());
                if let Fate::Turned(into) = &mut one.fate {
                    sheet.choose(ui, msg!("change-into"), into, sheet.items());
                }
                let containers =
                    sheet.containers(one.within.as_ref()).into_iter().map(|it| it.map(Some));
                let places = [Choice::new(None, tr!("ingredient-in-hand"))]
                    .into_iter()
                    .chain(containers)
                    .collect();
                sheet.choose(ui, msg!("ingredient-where"), &mut one.within, places);
            },
        );
    });
    if let Some(item) = item {
        all.extend(Picker::list_under(&opener, || fates(item.clone())).map(|fate| Ingredient {
            item,
            fate,
            within: None,
        }));
    }
}

fn fates(into: ItemId) -> Vec<Choice<Fate>> {
    let all: [(_, Message); 4] = [
        (Fate::Kept, msg!("fate-kept")),
        (Fate::Used, msg!("fate-used")),
        (Fate::Made, msg!("fate-made")),
        (Fate::Turned(into), msg!("fate-turned")),
    ];
    all.into_iter().map(|(fate, name)| Choice::new(fate, name)).collect()
}
