//! A mission as its trainee sees it: the briefing, the play and the review. No editor is in sight.

mod briefing;
mod conversation;
mod host;
mod map;
mod playing;
mod review;
mod room;
mod scene;
#[cfg(feature = "app")]
mod sharing;
mod sidebar;
mod things;

pub use conversation::{reply, transcript};
pub use host::{Cue, Host, Request};
#[cfg(feature = "app")]
pub use {scene::draw, sidebar::objectives};

use crate::formats::mission::{Attempt, Class, Lesson};
use crate::locale::{Language, Message, tr};
use crate::mind::Who;
use crate::mission::{Play, Script};
use crate::model::{MissionId, Model};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Face, layout};
use egui::{Frame, Margin, Panel, Ui};
use egui_phosphor::regular as icons;
use jiff::Timestamp;
use playing::Playing;
use review::Reviewing;
use room::Room;
use std::sync::Arc;

pub struct Player {
    script: Arc<Script>,
    /// None while a designer is trying it.
    lesson: Option<Lesson>,
    learner: String,
    started: Timestamp,
    /// The attempts that are on file.
    class: Class,
    comfort: Comfort,
    is_shared: bool,
    /// Whether it is another player's review, which an instructor has opened.
    is_anothers: bool,
    phase: Phase,
    /// The play as it begins, for the briefing, with the script that it was made from.
    opening: Option<(Arc<Script>, Box<Play>)>,
}

/// How the trainee likes to play.
#[derive(Clone, Copy, Default)]
struct Comfort {
    view: View,
    is_voiced: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum View {
    #[default]
    Behind,
    Eyes,
    /// No scene, and no waiting for anyone to walk or speak.
    Words,
}

enum Phase {
    Briefing(Option<Message>),
    Playing(Box<Playing>),
    Review(Box<Reviewing>),
}

impl Player {
    /// In the language on screen, if the mission has that.
    pub fn new(model: &Arc<Model>, id: &MissionId) -> Result<Self, Message> {
        let script = Script::new(model, id, Some(&Language::screen_code()))
            .or_else(|_| Script::new(model, id, None))?;
        Ok(Self::of(script))
    }

    fn of(script: Arc<Script>) -> Self {
        let comfort =
            Comfort { is_voiced: !script.mission.sounds.is_empty(), ..Comfort::default() };
        let (learner, class) = Default::default();
        Self {
            script,
            lesson: None,
            learner,
            started: Timestamp::now(),
            class,
            comfort,
            is_shared: false,
            is_anothers: false,
            phase: Phase::Briefing(None),
            opening: None,
        }
    }

    pub fn for_lesson(model: &Arc<Model>, lesson: Lesson) -> Result<Self, Message> {
        let player = match lesson.language.as_deref() {
            Some(code) => Self::of(Script::new(model, &lesson.mission, Some(code))?),
            None => Self::new(model, &lesson.mission)?,
        };
        Ok(Self { learner: lesson.learner.clone(), lesson: Some(lesson), ..player })
    }

    /// Straight to the review of a walkthrough.
    #[must_use]
    pub fn reviewing(self, play: impl FnOnce(Arc<Script>) -> Play) -> Self {
        Self { phase: Phase::Review(Box::new(Reviewing::new(play(self.script.clone())))), ..self }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    #[cfg(feature = "web")]
    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    /// Goes back to the briefing, with anything that has to be said there.
    pub fn brief(&mut self, trouble: Option<Message>) {
        self.phase = Phase::Briefing(trouble);
    }

    /// What is to be heard of a town, unless the sound is off.
    #[cfg(feature = "app")]
    pub fn soundscape(&self) -> Option<crate::diorama::Soundscape> {
        let Phase::Playing(playing) = &self.phase else { return None };
        playing.soundscape().filter(|_| self.comfort.is_voiced)
    }

    pub fn learner(&self) -> &str {
        self.learner.trim()
    }

    pub fn started(&self) -> Timestamp {
        self.started
    }

    /// A designer's trials are kept only under a name.
    pub fn to_keep(&self) -> Option<&Play> {
        let play = match &self.phase {
            Phase::Briefing(_) => None,
            Phase::Playing(playing) => Some(&playing.play),
            Phase::Review(reviewing) => Some(&reviewing.play),
        };
        play.filter(|_| self.keeps())
    }

    pub fn remember(&mut self, class: Class) {
        self.class = class;
    }

    pub fn record(&mut self, attempt: Attempt) {
        self.class.attempts.retain(|earlier| earlier.started != attempt.started);
        self.class.attempts.push(attempt);
    }

    pub fn show(&mut self, ui: &mut Ui, host: &Host) {
        if !host.has_gpu {
            self.comfort.view = View::Words;
        }
        let frame =
            Frame::new().fill(palette(ui.ctx()).panel).inner_margin(Margin::symmetric(14, 6));
        Panel::top("player").frame(frame).exact_size(CONTROL + 19.0).show(ui, |ui| {
            layout::line_from_end(ui, CONTROL + 6.0, |ui| self.bar(ui, host));
        });
        match &mut self.phase {
            Phase::Briefing(_) => briefing::show(ui, host, self),
            Phase::Playing(playing) => {
                let was_open = playing.play.outcome().is_none();
                let goes_on = playing.show(ui, host, &mut self.comfort);
                if was_open && playing.play.outcome().is_some() {
                    host.ask(Request::Keep);
                }
                if goes_on {
                    self.phase = Phase::Review(Box::new(Reviewing::new(playing.play.clone())));
                }
            }
            Phase::Review(reviewing) => {
                let learners = self.class.learners(&self.script.id);
                let own = learners
                    .iter()
                    .find(|it| it.name.to_lowercase() == self.learner.trim().to_lowercase());
                reviewing.show(ui, host, own);
            }
        }
    }

    fn keeps(&self) -> bool {
        self.lesson.is_some() || !self.learner().is_empty()
    }

    fn bar(&mut self, ui: &mut Ui, host: &Host) {
        let (keeps, is_playing) = (self.keeps(), matches!(self.phase, Phase::Playing(_)));
        let leave = match (is_playing && keeps, &self.lesson) {
            _ if self.is_anothers => tr!("together-back"),
            _ if self.is_shared => tr!("together-leave"),
            (true, _) => tr!("player-save-and-leave"),
            (false, Some(_)) => tr!("command-quit"),
            (false, None) => tr!("player-to-editor"),
        };
        let room = Room::of(ui);
        if (is_playing || host.can_close)
            && room.fit(Button::plain(leave), icons::SIGN_OUT).pressed(ui)
        {
            host.ask(Request::Close);
        }
        match &mut self.phase {
            Phase::Briefing(_) => {}
            Phase::Playing(playing) => playing.bar(ui, host, &mut self.comfort),
            Phase::Review(reviewing) => {
                reviewing.bar(
                    ui,
                    host,
                    (self.learner.trim(), self.started),
                    self.lesson.is_none() && !self.is_shared,
                );
                if !self.is_shared
                    && room
                        .fit(Button::primary(tr!("player-again")), icons::ARROW_COUNTER_CLOCKWISE)
                        .pressed(ui)
                {
                    self.brief(None);
                }
            }
        }
        layout::rest(ui, |ui| ui.add(Style::Heading.text(self.script.title()).one_line()));
    }

    fn begin(&mut self) {
        self.started = Timestamp::now();
        // A designer's trials share a seed, so that only their changes make a difference.
        let seed = self.lesson.as_ref().map_or(1, |it| {
            it.seed.unwrap_or(self.started.subsec_microsecond().unsigned_abs().into())
        });
        self.phase = Phase::Playing(Box::new(Playing::new(Play::new(self.script.clone(), seed))));
    }

    fn resume(&mut self, attempt: &Attempt) {
        self.phase = match attempt.resume(self.script.model()) {
            Ok(play) => {
                (self.script, self.started) = (play.script().clone(), attempt.started);
                Phase::Playing(Box::new(Playing::new(play)))
            }
            Err(reason) => Phase::Briefing(Some(reason)),
        };
    }
}

pub fn face(script: &Script, who: Who) -> Face {
    Face::of(script.model(), script.stage.person(who))
}

/// Whether a key has just gone down. One that is held would answer the next question too, unseen.
fn is_struck(ui: &Ui, wanted: egui::Key) -> bool {
    let is_stroke = |event: &egui::Event| matches!(*event, egui::Event::Key { key, pressed: true, repeat: false, .. } if key == wanted);
    ui.input(|input| input.events.iter().any(is_stroke) && !input.modifiers.command)
}
