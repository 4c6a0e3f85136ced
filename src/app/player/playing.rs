//! A play in progress: its time, and the steps that the trainee asks for.

use super::scene::Scene;
use super::{Comfort, View, conversation, face, sidebar};
use crate::app::Desk;
use crate::app::desk::Request;
use crate::app::mission::Errand;
use crate::app::text::Style;
use crate::app::theme::{CONTROL, palette};
use crate::app::widgets::{Button, Row, layout, segments};
use crate::locale::{clock, tr};
use crate::mission::{News, Play};
use crate::model::CustomId;
use crate::model::mission::{Nearness, Step, TextKey};
use eframe::egui::{Frame, Margin, Panel, Ui};
use egui_phosphor::regular as icons;

/// Of the panel under the scene, as a share of the window's height.
const CONVERSATION: f32 = 0.36;

pub(super) struct Playing {
    pub play: Play,
    scene: Scene,
    nearness: Nearness,
    /// A step that is held back while the trainee is asked whether they mean it, with the adviser's reason.
    doubt: Option<(Step, Option<CustomId>)>,
    /// The adviser warns of each only once.
    warned: Vec<CustomId>,
    /// How much of the journal has been said aloud.
    voiced: usize,
}

/// What the trainee asks for.
pub(super) enum Wish {
    Take(Step),
    Halt,
    /// To get on without waiting for the line or the walk.
    Skip,
}

impl Playing {
    pub fn new(play: Play) -> Self {
        let (scene, nearness, doubt, warned) = Default::default();
        Self { voiced: play.journal().len(), play, scene, nearness, doubt, warned }
    }

    /// From the end of the line.
    pub fn bar(&mut self, ui: &mut Ui, desk: &Desk, comfort: &mut Comfort) {
        if self.play.outcome().is_none()
            && Button::quiet(self.play.label(&Step::GiveUp)).pressed(ui)
        {
            self.doubt = Some((Step::GiveUp, None));
        }
        let (label, icon) = if comfort.is_voiced {
            (tr!("player-mute"), icons::SPEAKER_HIGH)
        } else {
            (tr!("player-voice"), icons::SPEAKER_SLASH)
        };
        if Button::quiet(label).icon_only(icon).pressed(ui) {
            comfort.is_voiced ^= true;
            desk.ask(Request::Mission(Errand::Hush));
        }
        views(ui, comfort);
        ui.add(Style::Strong.text(clock(self.play.seconds())));
    }

    /// Returns true when the trainee goes on to the review.
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, comfort: Comfort) -> bool {
        let (mut wish, mut is_done) = (None, false);
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none())
            && self.doubt.is_none()
            && !desk.is_covered;
        layout::details_panel(ui, |ui| {
            wish = sidebar::show(ui, &self.play, (self.nearness, self.scene.heading(comfort.view)))
                .map(Wish::Take)
        });
        let mut talk = |ui: &mut Ui| {
            let own = conversation::show(
                ui,
                &self.play,
                &mut self.nearness,
                (comfort.view, is_free),
                &mut is_done,
            );
            wish = wish.take().or(own);
        };
        if comfort.view == View::Words {
            layout::centre(ui, talk);
        } else {
            let frame =
                Frame::new().fill(palette(ui.ctx()).paper).inner_margin(Margin::symmetric(18, 10));
            let height = (ui.ctx().content_rect().height() * CONVERSATION).min(340.0);
            Panel::bottom("conversation")
                .frame(frame)
                .exact_size(height)
                .resizable(false)
                .show(ui, |ui| ui.with_layout(layout::column(), &mut talk));
            let own =
                self.scene.show(ui, desk, &mut self.play, (comfort.view, self.nearness, is_free));
            wish = wish.or(own);
        }
        match wish.filter(|_| is_free) {
            Some(Wish::Take(step)) => self.attempt(desk, step),
            Some(Wish::Halt) => self.play.halt(),
            Some(Wish::Skip) => {
                self.hush(desk);
                self.scene.skip(&mut self.play);
            }
            None => {}
        }
        self.ask_about_doubt(ui, desk);
        if comfort.view == View::Words {
            self.scene.forget();
            self.play.finish();
        }
        self.speak(desk, comfort.is_voiced);
        is_done
    }

    fn attempt(&mut self, desk: &Desk, step: Step) {
        match self.play.warnings(&step).into_iter().find(|id| !self.warned.contains(id)) {
            Some(custom) if self.play.allows(&step) => {
                self.play.halt();
                self.warned.push(custom.clone());
                self.doubt = Some((step, Some(custom)));
            }
            _ => self.take(desk, step),
        }
    }

    fn take(&mut self, desk: &Desk, step: Step) {
        // A click that comes while someone is speaking is simply too early.
        if self.play.take(step).is_ok() {
            self.hush(desk);
        }
    }

    fn hush(&mut self, desk: &Desk) {
        desk.ask(Request::Mission(Errand::Hush));
    }

    fn ask_about_doubt(&mut self, ui: &Ui, desk: &Desk) {
        let Some((step, custom)) = self.doubt.clone() else { return };
        let (script, mut answer) = (self.play.script().clone(), None);
        let title = custom
            .as_ref()
            .map_or_else(|| self.play.label(&step), |id| script.words(&TextKey::custom(id)));
        let is_dismissed = layout::dialog(ui, title, 480.0, |ui| {
            match custom.as_ref().zip(script.adviser) {
                Some((id, who)) => {
                    ui.add(
                        Row::new(tr!("player-warns", who = script.name(who)))
                            .face(face(&script, who)),
                    );
                    ui.add(Style::Body.text(script.words(&TextKey::explanation(id))))
                }
                None => ui.add(Style::Body.text(tr!("player-give-up-help"))),
            };
            layout::line(ui, CONTROL, |ui| {
                let buttons = [
                    (false, Button::primary(tr!("player-think-again"))),
                    (true, Button::plain(tr!("player-anyway"))),
                ];
                buttons.into_iter().for_each(|(goes_on, button)| {
                    answer = answer.or(button.pressed(ui).then_some(goes_on))
                });
            });
        });
        self.doubt.take_if(|_| is_dismissed || answer.is_some());
        if answer == Some(true) {
            while self.play.is_speaking() {
                self.scene.skip(&mut self.play);
            }
            self.take(desk, step);
        }
    }

    /// The player's own lines are voiced only where they have been recorded.
    fn speak(&mut self, desk: &Desk, is_voiced: bool) {
        let (script, journal) = (self.play.script(), self.play.journal());
        for entry in journal[std::mem::replace(&mut self.voiced, journal.len())..]
            .iter()
            .filter(|_| is_voiced)
        {
            let key = match &entry.news {
                News::Said { line, candour, .. } => candour.key(line),
                News::Advised(Some(key)) => key.clone(),
                _ => continue,
            };
            let (path, language) = (
                script.sound(&key).map(String::from),
                script.template(&key).map(|(_, code)| code.to_owned()),
            );
            let told = script
                .tell(&entry.news)
                .filter(|(who, _)| path.is_some() || *who != Some(script.player));
            if let Some(((_, words), language)) = told.zip(language) {
                desk.ask(Request::Mission(Errand::Speak { path, words, language }));
            }
        }
    }
}

pub(super) fn views(ui: &mut Ui, comfort: &mut Comfort) {
    segments(
        ui,
        &mut comfort.view,
        [
            (View::Behind, tr!("view-behind")),
            (View::Eyes, tr!("view-eyes")),
            (View::Words, tr!("view-words")),
        ],
    );
}
