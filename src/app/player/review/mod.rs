//! The after-action review: the replay, beside what was found.

mod findings;
mod replay;

use crate::app::Desk;
use crate::app::background::Background;
use crate::app::desk::Request;
use crate::app::mission::{Errand, Paper};
use crate::app::text::Style;
use crate::app::theme::{CONTROL, GAP};
use crate::app::widgets::{Button, Row, TextField, layout, segments};
use crate::formats::mission::Learner;
use crate::locale::{msg, tr};
use crate::mission::{Play, Review};
use crate::model::Edit;
use crate::model::mission::{Mission, Walkthrough, unused_id};
use eframe::egui::{Id, Ui};
use egui_phosphor::regular as icons;
use findings::Tab;
use jiff::Timestamp;
use std::sync::Arc;

pub(super) struct Reviewing {
    pub play: Play,
    review: Background<Review>,
    replay: replay::Replay,
    tab: Tab,
    /// What a walkthrough is being called, and whether one has been made of this play.
    naming: Option<String>,
    is_kept: bool,
}

impl Reviewing {
    pub fn new(play: Play) -> Self {
        let is_kept =
            play.script().mission.walkthroughs.values().any(|it| it.moves == play.moves());
        Self {
            replay: replay::Replay::new(&play),
            play,
            review: Background::default(),
            tab: Tab::Summary,
            naming: None,
            is_kept,
        }
    }

    /// From the end of the line.
    pub fn bar(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (learner, started): (&str, Timestamp),
        is_designer: bool,
    ) {
        if is_designer
            && !self.is_kept
            && Button::plain(tr!("review-keep")).icon(icons::BOOKMARK_SIMPLE).pressed(ui)
        {
            self.naming = Some(String::new());
        }
        let Some(review) = self.review(ui) else { return };
        let opener = ui.add(Button::plain(tr!("review-save")).icon(icons::DOWNLOAD_SIMPLE));
        layout::menu(&opener, 300.0, |ui| {
            for (label, extension) in [
                (msg!("paper-html"), "html"),
                (msg!("paper-csv"), "csv"),
                (msg!("paper-xapi"), "json"),
            ] {
                if ui.add(Row::new(label).trailing(Some(format!(".{extension}")))).clicked() {
                    let paper = match extension {
                        "json" => Paper::Statements(review.clone(), learner.into(), started),
                        _ => Paper::Review(review.clone(), learner.into()),
                    };
                    desk.ask(Request::Mission(Errand::Save(paper, extension)));
                    ui.close();
                }
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, learner: Option<&Learner<'_>>) {
        let review = self.review(ui);
        layout::centre(ui, |ui| {
            let room = ui.available_rect_before_wrap();
            let [words, picture] = layout::split(room, (room.width() * 0.53).round(), 3.0 * GAP);
            let chosen = layout::within(ui, words, |ui| {
                findings::headline(ui, &self.play.summary(), learner);
                layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.tab, Tab::all()));
                let Some(review) = &review else {
                    layout::line(ui, CONTROL, |ui| {
                        (ui.spinner(), ui.add(Style::Body.text(tr!("review-working"))))
                    });
                    return None;
                };
                ui.push_id(self.tab, |ui| {
                    layout::scrolling(ui, ui.available_height(), |ui| {
                        findings::show(ui, review, self.tab)
                    })
                })
                .inner
            });
            chosen.into_iter().for_each(|at| self.replay.play_from(at));
            layout::within(ui, picture, |ui| self.replay.show(ui, desk, review.as_deref()));
        });
        self.name_walkthrough(ui, desk);
    }

    fn review(&mut self, ui: &Ui) -> Option<Arc<Review>> {
        let play = self.play.clone();
        self.review.get(ui.ctx(), &self.play.script().model().clone(), move |_| Review::of(&play))
    }

    fn name_walkthrough(&mut self, ui: &Ui, desk: &Desk) {
        let (Some(name), mut answer) = (&mut self.naming, None) else { return };
        let is_dismissed = layout::dialog(ui, tr!("review-keep"), 440.0, |ui| {
            ui.add(Style::Body.text(tr!("walkthroughs-help")));
            ui.add(TextField::new(Id::new("walkthrough"), name, tr!("name")));
            answer = layout::confirm(ui, tr!("command-save"), true, |_| ());
        });
        let (id, summary) = (&self.play.script().id, self.play.summary());
        if let Some(mission) = desk.model.missions.get(id).filter(|_| answer == Some(true)) {
            let mut mission = Mission::clone(mission);
            let walkthrough = Walkthrough {
                seed: self.play.seed(),
                wins: summary.won,
                score: Some(summary.score),
                moves: self.play.moves(),
            };
            mission
                .walkthroughs
                .insert(unused_id(name, "walkthrough", mission.walkthroughs.keys()), walkthrough);
            desk.edit(Edit::PutMission(id.clone(), Arc::new(mission)));
            self.is_kept = true;
        }
        self.naming.take_if(|_| is_dismissed || answer.is_some());
    }
}
