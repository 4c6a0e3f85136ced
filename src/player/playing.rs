//! A play in progress: its time, and the steps that the trainee asks for.

use super::scene::Scene;
use super::{Comfort, Cue, Host, Request, Room, View, conversation, face, sidebar};
use crate::locale::{clock, time_of_day, tr};
use crate::mission::{News, Play};
use crate::model::CustomId;
use crate::model::mission::{Nearness, Step, TextKey};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Row, layout, segments};
use egui::{Frame, Margin, Panel, Ui};
use egui_phosphor::regular as icons;

/// Of the panel under the scene, as a share of the window's height.
const CONVERSATION: f32 = 0.36;
const STACKED_CONVERSATION: f32 = 0.6;
/// The width of the sidebar as a page of its own.
const ASIDE: f32 = 480.0;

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
    /// What came into the journal last, for a screen reader.
    news: String,
    /// Whether the sidebar is up, where there is no room for it at the side.
    is_aside: bool,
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
        let (scene, nearness, doubt, warned, is_aside, news) = Default::default();
        Self { voiced: play.journal().len(), play, scene, nearness, doubt, warned, is_aside, news }
    }

    #[cfg(feature = "app")]
    pub fn follow(&mut self, play: &Play, events: &[crate::mind::Event]) {
        self.play.clone_from(play);
        self.scene.follow(play, events);
    }

    /// From the end of the line.
    pub fn bar(&mut self, ui: &mut Ui, host: &Host, comfort: &mut Comfort) {
        let room = Room::of(ui);
        if self.play.outcome().is_none()
            && self.play.may_give_up()
            && room.fit(Button::quiet(self.play.label(&Step::GiveUp)), icons::FLAG).pressed(ui)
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
            host.ask(Request::Hush);
        }
        if room < Room::Wide {
            let button = Button::tab(tr!("player-aside"), self.is_aside);
            self.is_aside ^= button.icon_only(icons::LIST_CHECKS).pressed(ui);
        }
        if room > Room::Tight {
            views(ui, host, comfort);
        }
        ui.add(Style::Strong.text(clock(self.play.seconds())));
        if let Some(town) = self.play.world().town().filter(|_| room == Room::Wide) {
            ui.add(Style::Small.text(tr!("player-hour", time = time_of_day(town.hour()))));
        }
    }

    /// Where the player stands, while the scene of a town is shown.
    #[cfg(feature = "app")]
    pub fn soundscape(&self) -> Option<crate::diorama::Soundscape> {
        let daylight = self.play.world().town().and(self.scene.daylight())?;
        Some(crate::diorama::Soundscape::at(
            self.play.world(),
            self.play.whereabouts(),
            0.0,
            daylight,
        ))
    }

    /// Returns true when the trainee goes on to the review.
    pub fn show(&mut self, ui: &mut Ui, host: &Host, comfort: &mut Comfort) -> bool {
        let (mut wish, mut is_done, room) = (None, false, Room::of(ui));
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none())
            && self.doubt.is_none()
            && !host.is_covered;
        self.is_aside &= room < Room::Wide;
        let mut aside = |ui: &mut Ui| {
            if room == Room::Tight && host.has_gpu {
                layout::line(ui, CONTROL + 6.0, |ui| views(ui, host, comfort));
            }
            let heading = self.scene.heading(comfort.view);
            wish = sidebar::show(ui, &self.play, (self.nearness, heading)).map(Wish::Take);
        };
        if self.is_aside {
            layout::centre(ui, |ui| layout::narrow(ui, ASIDE, aside));
            self.is_aside = wish.is_none();
        } else {
            if room == Room::Wide {
                layout::details_panel(ui, &mut aside);
            }
            wish = wish.or(self.show_action(ui, host, (comfort.view, is_free), &mut is_done));
        }
        match wish.filter(|_| is_free) {
            Some(Wish::Take(step)) => self.attempt(host, step),
            Some(Wish::Halt) => self.halt(host),
            Some(Wish::Skip) if self.play.is_shared() => {}
            Some(Wish::Skip) => {
                host.ask(Request::Hush);
                self.scene.skip(&mut self.play);
            }
            None => {}
        }
        self.ask_about_doubt(ui, host);
        if comfort.view == View::Words {
            self.scene.forget();
            if !self.play.is_shared() {
                self.play.finish();
            }
        }
        self.note_news(ui);
        self.speak(host, comfort.is_voiced);
        is_done
    }

    /// The conversation, under the scene if there is one.
    fn show_action(
        &mut self,
        ui: &mut Ui,
        host: &Host,
        (view, is_free): (View, bool),
        is_done: &mut bool,
    ) -> Option<Wish> {
        let mut wish = None;
        let talk = |ui: &mut Ui| {
            wish = conversation::show(
                ui,
                (&self.play, &self.news),
                &mut self.nearness,
                (view, is_free),
                is_done,
            );
        };
        if view == View::Words {
            layout::centre(ui, talk);
            return wish;
        }
        let frame =
            Frame::new().fill(palette(ui.ctx()).paper).inner_margin(Margin::symmetric(18, 10));
        let height = ui.ctx().content_rect().height();
        let height = match Room::of(ui) {
            Room::Tight => height * STACKED_CONVERSATION,
            _ => (height * CONVERSATION).clamp(230.0, 340.0),
        };
        Panel::bottom("conversation")
            .frame(frame)
            .exact_size(height)
            .resizable(false)
            .show(ui, |ui| ui.with_layout(layout::column(), talk));
        wish.or(self.scene.show(ui, host, &mut self.play, (view, self.nearness, is_free)))
    }

    fn attempt(&mut self, host: &Host, step: Step) {
        match self.play.warnings(&step).into_iter().find(|id| !self.warned.contains(id)) {
            Some(custom) if self.play.allows(&step) => {
                self.halt(host);
                self.warned.push(custom.clone());
                self.doubt = Some((step, Some(custom)));
            }
            _ => self.take(host, step),
        }
    }

    fn take(&mut self, host: &Host, step: Step) {
        // A click that comes while someone is speaking is simply too early.
        if self.play.is_shared() {
            host.ask(Request::Step(Some(step)));
        } else if self.play.take(step).is_ok() {
            host.ask(Request::Hush);
        }
    }

    fn halt(&mut self, host: &Host) {
        match self.play.is_shared() {
            true => host.ask(Request::Step(None)),
            false => self.play.halt(),
        }
    }

    fn ask_about_doubt(&mut self, ui: &Ui, host: &Host) {
        // Nobody can skip a line of a shared play, so the question waits for it.
        if self.play.is_shared() && self.play.is_speaking() {
            return;
        }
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
                            .face(face(&script, who))
                            .inert(),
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
            self.take(host, step);
        }
    }

    fn note_news(&mut self, ui: &Ui) {
        let script = self.play.script();
        let told = self.play.journal()[self.voiced..].iter().filter_map(|it| script.tell(&it.news));
        let lines: Vec<_> =
            told.map(|(who, words)| conversation::attributed(script, who, words)).collect();
        if !lines.is_empty() {
            self.news = lines.join("\n");
            ui.ctx().request_repaint();
        }
    }

    /// The player's own lines are voiced only where they have been recorded.
    fn speak(&mut self, host: &Host, is_voiced: bool) {
        let (script, journal) = (self.play.script(), self.play.journal());
        for entry in journal[std::mem::replace(&mut self.voiced, journal.len())..]
            .iter()
            .filter(|_| is_voiced)
        {
            let key = match &entry.news {
                News::Voiced { words, .. } => {
                    host.ask(Request::Speak(Cue {
                        path: None,
                        words: words.clone(),
                        language: script.language.clone(),
                    }));
                    continue;
                }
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
                host.ask(Request::Speak(Cue { path, words, language }));
            }
        }
    }
}

pub(super) fn views(ui: &mut Ui, host: &Host, comfort: &mut Comfort) {
    if !host.has_gpu {
        return;
    }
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
