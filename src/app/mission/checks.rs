//! What is wrong with a mission, its walkthroughs, and its script.

use super::form::{Form, heading, page};
use super::{Errand, Paper};
use crate::app::desk::Request;
use crate::locale::{msg, tr};
use crate::mission::{Replay, Script};
use crate::model::Place;
use crate::model::mission::{Mission, Part};
use crate::player::Player;
use crate::ui::text::Style;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Row, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

pub fn show(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) {
    let (model, script) = (&form.desk.model, || Script::new(&form.desk.model, form.id, None));
    page(ui, |ui| {
        heading(ui, msg!("page-checks"), msg!("checks-help"), None);
        if form.problems.is_empty() {
            ui.add(Style::Strong.text(tr!("checks-clear")));
        }
        for (part, message) in &form.problems {
            if ui
                .add(Row::new(message).icon(icons::WARNING).detail(Some(form.words.part(part))))
                .clicked()
            {
                form.desk.ask(Request::Visit(Place::Mission(form.id.clone(), part.clone())));
            }
        }
        ui.add_space(GAP);
        heading(ui, msg!("walkthroughs"), msg!("walkthroughs-help"), None);
        mission.walkthroughs.retain(|id, walkthrough| {
            let is_flawed = form.is_flawed(&Part::Walkthrough(id.clone()));
            layout::line_from_end(ui, Row::DETAILED_HEIGHT, |ui| {
                let is_kept =
                    !Button::quiet(tr!("part-choice", part = tr!("part-delete"), choice = id))
                        .icon_only(icons::TRASH)
                        .pressed(ui);
                if is_flawed
                    && Button::plain(tr!("walkthrough-accept")).pressed(ui)
                    && let Ok(script) = script()
                {
                    let play = Replay::of(script, walkthrough, walkthrough.seed).play;
                    (walkthrough.wins, walkthrough.score, walkthrough.moves) =
                        (play.outcome() == Some(true), Some(play.score().points()), play.moves());
                }
                let expected = if walkthrough.wins {
                    tr!("walkthrough-should-win")
                } else {
                    tr!("walkthrough-should-lose")
                };
                let row = Row::new(id).detail(Some(expected)).icon(if is_flawed {
                    icons::WARNING
                } else {
                    icons::PLAY_CIRCLE
                });
                if ui.add(row.trailing(walkthrough.score)).clicked() {
                    let replayed = |script| Replay::of(script, walkthrough, walkthrough.seed).play;
                    form.ask(Errand::Play(
                        Player::new(model, form.id)
                            .map(|player| Box::new(player.reviewing(replayed))),
                    ));
                }
                is_kept
            })
        });
        ui.add_space(GAP);
        heading(ui, msg!("script"), msg!("script-help"), None);
        if Button::plain(tr!("script-save")).icon(icons::PRINTER).pressed(ui) {
            form.save(script().map(Paper::Script), "html");
        }
    });
}

impl Form<'_> {
    pub fn save(&self, paper: Result<Paper, crate::locale::Message>, extension: &'static str) {
        match paper {
            Ok(paper) => self.ask(Errand::Save(paper, extension)),
            Err(reason) => self.desk.attempt(Err(reason)),
        }
    }
}
