//! When a council is called, and who may take part.

use super::Sheet;
use super::fields::{row, title};
use crate::app::form::entries;
use crate::locale::msg;
use crate::model::town::{Council, Dial, Folk, Table, Town};
use egui::Ui;

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, town: &mut Town) {
    use Dial::{BrewingHours, CouncilThreat, Levelling, Persuasion, Reconciliation};
    title(ui, Table::Council.description(), msg!("council-help"), false);
    sheet.flaws(ui, &(Table::Council, 0));
    sheet.task(ui, msg!("council-task"), &mut town.council.task);
    sheet.dials(ui, town, &[CouncilThreat, BrewingHours, Persuasion, Levelling, Reconciliation]);
    let Council { attend, speak, arbitrate, .. } = &mut town.council;
    for (name, words, list) in [
        (msg!("council-attend"), msg!("council-attend-help"), attend),
        (msg!("council-speak"), msg!("council-speak-help"), speak),
        (msg!("council-arbitrate"), msg!("council-arbitrate-help"), arbitrate),
    ] {
        ui.push_id(name.key(), |ui| {
            list.extend(title(ui, name.clone(), words, true).then(Folk::default));
            entries(ui, list, |it| row(sheet.folk_words(it), []), |ui, it| sheet.folk(ui, it));
        });
    }
}
