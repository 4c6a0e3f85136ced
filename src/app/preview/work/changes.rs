use super::{Sheet, help};
use crate::app::form::{entries, first};
use crate::locale::{clock, dotted, msg, tr};
use crate::model::ChangeId;
use crate::model::mission::unused_id;
use crate::model::work::{Change, Entry, Relation, Surrounding, Work};
use crate::ui::widgets::{Button, Choice, Picker, layout};
use egui::Ui;
use egui_phosphor::regular as icons;
use strum::VariantArray;

const USUAL_SECONDS: f64 = 30.0;

pub fn list(ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work, selected: &mut Option<Entry>) {
    help(ui, msg!("changes-help"));
    let old = &sheet.model.work;
    let opener =
        ui.add_enabled(!old.items.is_empty(), Button::plain(tr!("change-new")).icon(icons::PLUS));
    let rows = old.changes.iter().map(|(id, it)| {
        let outcome = it.name.as_ref().map(|_| old.outcome(it));
        let parts = outcome
            .into_iter()
            .chain(it.when.iter().map(|it| old.surrounding(it)))
            .map(|it| it.to_string());
        (Entry::Change(id.clone()), old.change_name(id), dotted(parts.chain([clock(it.seconds)])))
    });
    sheet.rows(ui, rows.collect(), selected);
    if let Some(item) = Picker::list_under(&opener, || sheet.items()) {
        let id: ChangeId = unused_id(item.as_str(), "change", work.changes.keys());
        work.changes.insert(
            id.clone(),
            Change { name: None, item, becomes: None, seconds: USUAL_SECONDS, when: Vec::new() },
        );
        *selected = Some(Entry::Change(id));
    }
}

pub fn details(ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work, id: &ChangeId) {
    let Some(change) = work.changes.get_mut(id) else { return };
    let is_deleted = sheet.details(ui, &Entry::Change(id.clone()), |ui| {
        sheet.name(ui, &mut change.name);
        sheet.choose(ui, msg!("work-item"), &mut change.item, sheet.items());
        let ends = [Choice::new(None, tr!("change-nothing"))]
            .into_iter()
            .chain(sheet.items().into_iter().map(|it| it.map(Some)));
        sheet.choose(ui, msg!("change-into"), &mut change.becomes, ends.collect());
        sheet.number(ui, msg!("work-seconds"), &mut change.seconds, (Change::SECONDS, 1.0));
        let relations =
            || Relation::VARIANTS.iter().map(|&it| Choice::new(it, it.description())).collect();
        let opener = layout::section(ui, tr!("change-when"), |ui| {
            ui.add(
                Button::link(tr!("work-add")).label(tr!("change-add-condition")).icon(icons::PLUS),
            )
        });
        if change.when.is_empty() {
            help(ui, msg!("when-always"));
        }
        ui.scope(|ui| {
            entries(
                ui,
                &mut change.when,
                |it| sheet.model.work.surrounding(it),
                |ui, one| {
                    sheet.pick(ui, msg!("ingredient-where"), &mut one.relation, relations());
                    sheet.pick(ui, msg!("field-about"), &mut one.item, sheet.items());
                },
            );
        });
        let item = first(sheet.containers(None)).unwrap_or_else(|| change.item.clone());
        change.when.extend(
            Picker::list_under(&opener, relations).map(|relation| Surrounding { relation, item }),
        );
    });
    if is_deleted {
        work.changes.shift_remove(id);
    }
}
