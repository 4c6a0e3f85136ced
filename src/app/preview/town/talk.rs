//! Gossip, and what is overheard of it.

use super::Sheet;
use super::fields::{every, row, title};
use crate::app::form::or_none;
use crate::locale::msg;
use crate::model::town::{Dial, Saying, Table, Tone, Town};
use crate::ui::widgets::Choice;
use egui::Ui;

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, town: &mut Town) {
    use Dial::{
        Blame, Fading, Friendship, Gossip, Kinship, NewsHours, Newsworthy, Outsiders, TalkMinutes,
    };
    title(ui, msg!("town-gossip"), msg!("town-gossip-help"), false);
    let actions = sheet.model.actions.keys().map(|id| Choice::action(sheet.model, id));
    sheet.among(ui, msg!("town-talk-action"), &mut town.talk, or_none(actions.collect()));
    sheet.dials(
        ui,
        town,
        &[
            TalkMinutes,
            Kinship,
            Friendship,
            Gossip,
            Newsworthy,
            Fading,
            Outsiders,
            NewsHours,
            Blame,
        ],
    );

    title(ui, Table::Ideas.description(), msg!("ideas-help"), false);
    let words = |id: &_, _: &_| row(sheet.model.town.idea_name(id), []);
    let new = sheet.keyed(
        ui,
        (Table::Ideas, msg!("town-new-idea")),
        &mut town.ideas,
        words,
        |ui, name| sheet.name(ui, name),
    );
    town.ideas.extend(new);

    if title(ui, Table::Sayings.description(), msg!("sayings-help"), true) {
        town.sayings.push(Saying::default());
    }
    let words = |it: &Saying| row(it.tone.description(), [it.text.clone()]);
    sheet.rows(ui, Table::Sayings, &mut town.sayings, words, |ui, it| {
        sheet.among(ui, msg!("town-tone"), &mut it.tone, every(Tone::description));
        sheet.text(ui, msg!("town-saying"), &mut it.text, 2);
    });
}
