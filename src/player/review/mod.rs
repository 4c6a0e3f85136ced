//! The after-action review: the replay, beside what was found.

mod findings;
mod replay;
mod working;

use super::{Host, Request, Room};
use crate::formats::mission::{Learner, Report, ReportForm};
use crate::locale::{msg, tr};
use crate::mission::Play;
use crate::model::mission::Walkthrough;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Row, TextField, layout, segments};
use egui::{Id, Ui};
use egui_phosphor::regular as icons;
use findings::Tab;
use jiff::Timestamp;
use working::Working;

pub(super) struct Reviewing {
    pub play: Play,
    working: Working,
    replay: replay::Replay,
    tab: Tab,
    /// Whether the replay is up, where there is no room for it at the side.
    is_aside: bool,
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
            working: Working::new(),
            is_aside: false,
            tab: Tab::Summary,
            naming: None,
            is_kept,
        }
    }

    /// From the end of the line.
    pub fn bar(
        &mut self,
        ui: &mut Ui,
        host: &Host,
        (learner, started): (&str, Timestamp),
        is_designer: bool,
    ) {
        if is_designer
            && !self.is_kept
            && Button::plain(tr!("review-keep")).icon(icons::BOOKMARK_SIMPLE).pressed(ui)
        {
            self.naming = Some(String::new());
        }
        let room = Room::of(ui);
        if room < Room::Wide {
            let button = Button::tab(tr!("review-replay"), self.is_aside);
            self.is_aside ^= button.icon_only(icons::FILM_STRIP).pressed(ui);
        }
        self.working.advance(ui.ctx(), &self.play);
        let Some(review) = self.working.review() else { return };
        let opener = ui.add(room.fit(Button::plain(tr!("review-save")), icons::DOWNLOAD_SIMPLE));
        layout::menu(&opener, 300.0, |ui| {
            for (label, form) in [
                (msg!("paper-html"), ReportForm::Page),
                (msg!("paper-csv"), ReportForm::Choices),
                (msg!("paper-xapi"), ReportForm::Statements),
            ] {
                if ui
                    .add(Row::new(label).trailing(Some(format!(".{}", form.extension()))))
                    .clicked()
                {
                    let (review, learner) = (review.clone(), learner.into());
                    host.ask(Request::Save(Report { review, learner, started, form }));
                    ui.close();
                }
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host, learner: Option<&Learner<'_>>) {
        let review = self.working.review();
        layout::centre(ui, |ui| {
            let all = ui.available_rect_before_wrap();
            let [words, picture] = match Room::of(ui) {
                Room::Wide => layout::split(all, (all.width() * 0.53).round(), 3.0 * GAP).map(Some),
                _ => [!self.is_aside, self.is_aside].map(|is_up| is_up.then_some(all)),
            };
            if let Some(place) = words {
                layout::within(ui, place, |ui| self.show_findings(ui, learner));
            }
            if let Some(place) = picture {
                layout::within(ui, place, |ui| self.replay.show(ui, host, review.as_deref()));
            }
        });
        self.name_walkthrough(ui, host);
    }

    fn show_findings(&mut self, ui: &mut Ui, learner: Option<&Learner<'_>>) {
        findings::headline(ui, &self.play.summary(), learner);
        if Room::of(ui) == Room::Tight {
            layout::flow(ui, |ui| {
                for (tab, name) in Tab::all() {
                    if Button::tab(name, tab == self.tab).pressed(ui) {
                        self.tab = tab;
                    }
                }
            });
        } else {
            layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.tab, Tab::all()));
        }
        let Some(review) = self.working.review() else {
            return layout::line(ui, CONTROL, |ui| {
                ui.spinner();
                ui.add(Style::Body.text(tr!("review-working")));
            });
        };
        let shown = ui.push_id(self.tab, |ui| {
            layout::scrolling(ui, ui.available_height(), |ui| findings::show(ui, &review, self.tab))
        });
        if let Some(at) = shown.inner {
            self.replay.play_from(at);
            self.is_aside = true;
        }
    }

    fn name_walkthrough(&mut self, ui: &Ui, host: &Host) {
        let (Some(name), mut answer) = (&mut self.naming, None) else { return };
        let is_dismissed = layout::dialog(ui, tr!("review-keep"), 440.0, |ui| {
            ui.add(Style::Body.text(tr!("walkthroughs-help")));
            let field = ui.add(TextField::new(Id::new("walkthrough"), name, tr!("name")).first());
            answer = layout::confirm(ui, tr!("command-save"), true, |_| ())
                .or(TextField::is_entered(&field).then_some(true));
        });
        let (id, summary) = (&self.play.script().id, self.play.summary());
        if answer == Some(true) {
            let walkthrough = Walkthrough {
                seed: self.play.seed(),
                wins: summary.won,
                score: Some(summary.score),
                moves: self.play.moves(),
            };
            host.ask(Request::KeepWalkthrough(id.clone(), name.clone(), walkthrough));
            self.is_kept = true;
        }
        self.naming.take_if(|_| is_dismissed || answer.is_some());
    }
}
