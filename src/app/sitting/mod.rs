//! An interview while it is held. It takes the whole window.

mod hand;
mod map;
mod panel;
mod remarks;
mod wordless;

use super::sound::Sound;
use crate::formats::FileError;
use crate::formats::study::Folder;
use crate::locale::{Message, msg};
use crate::model::{Model, PersonId};
use crate::space::Axis;
use crate::study::{Cue, Entry, Given, Interview, Means, Reply, Step, Steps, Token, Way};
use crate::ui::theme::palette;
use egui::{CentralPanel, Event, Key, Ui};
use hand::{Frame, Hand};
use panel::Panel;
use remarks::Remarks;

pub struct Sitting {
    pub id: Token,
    /// `None` when she has finished.
    at: Option<Step>,
    hand: Hand,
    /// When this step was last shown from its start. `None` until its first frame.
    shown_since: Option<f64>,
    /// Seconds since the last reply, and the time up to which they are counted.
    clock: (f64, Option<f64>),
    is_paused: bool,
    /// The researcher's side. While it is open, answers are on her behalf.
    panel: Option<Panel>,
    /// What he must know before going on.
    alert: Option<Message>,
    remarks: Option<Remarks>,
}

/// Why the researcher has left.
pub enum Exit {
    Left,
    Withdrawal,
}

/// What a screen is given for one frame.
struct Screen<'a> {
    cast: &'a Model,
    interview: &'a Interview,
    person: &'a PersonId,
    step: Option<&'a Step>,
    steps: Steps,
    frame: Frame,
    /// Seconds since the step was last shown from its start.
    age: f64,
    has_voice: bool,
    is_recording: bool,
    is_paused: bool,
}

/// What can be done on a screen, apart from changing the answer in hand.
enum Move {
    Confirm,
    Skip(Reply),
    Back,
    Replay,
    GoTo(Step),
    Say(PersonId),
    CallResearcher,
}

/// What a sitting works with.
pub struct Kit<'a> {
    pub folder: &'a mut Folder,
    pub sound: &'a mut Sound,
}

impl Sitting {
    /// At the first step that she has not done.
    pub fn new(interview: &Interview) -> Self {
        let mut sitting = Self {
            id: interview.id,
            at: None,
            hand: Hand::default(),
            shown_since: None,
            clock: (0.0, None),
            is_paused: false,
            panel: None,
            alert: None,
            remarks: None,
        };
        sitting.go_to(interview, interview.next_step());
        sitting
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit<'_>) -> Option<Exit> {
        let now = ui.input(|input| input.time);
        let since = self.clock.1.replace(now).unwrap_or(now);
        self.clock.0 += if self.is_paused { 0.0 } else { now - since };
        self.take_keys(ui, kit);
        self.keep_remarks(ui.ctx(), kit);
        if self.shown_since.is_none() {
            self.shown_since = Some(now);
            self.say(kit, self.cues());
        }
        let exit = self.show_panel(ui, kit);
        let (study, Some(interview)) = (kit.folder.study(), kit.folder.interview(self.id)) else {
            return Some(Exit::Left);
        };
        let (step, root) = (self.at.clone(), PersonId::root());
        let screen = Screen {
            cast: &study.cast,
            interview,
            person: interview.person().unwrap_or(&root),
            step: step.as_ref(),
            steps: steps(interview),
            frame: Frame::of(interview, step.as_ref()),
            age: now - self.shown_since.unwrap_or(now),
            has_voice: self
                .cues()
                .into_iter()
                .any(|cue| study.voice(&interview.details.language, cue).is_some()),
            is_recording: self.remarks.is_some(),
            is_paused: self.is_paused,
        };
        let frame = egui::Frame::new().fill(palette(ui.ctx()).paper);
        let shown = CentralPanel::default().frame(frame).show(ui, |ui| match map::suits(&screen) {
            true => map::show(ui, &screen, &mut self.hand),
            false => wordless::show(ui, &screen, &mut self.hand),
        });
        if let Some(made) = shown.inner {
            self.obey(ui.ctx(), kit, made);
        }
        exit
    }

    /// Stores what has been typed or recorded and is not yet on the disk.
    pub fn finish(&mut self, kit: &mut Kit<'_>) -> Result<(), FileError> {
        kit.sound.stop();
        let notes = self.panel.as_mut().and_then(|panel| panel.form.unsaved());
        let noted = notes.map_or(Ok(()), |entry| kit.folder.record(self.id, entry));
        self.remarks.take().map_or(Ok(()), |remarks| remarks.store(kit.folder, self.id)).and(noted)
    }

    /// Keys are taken in the order in which they came, since one frame may bring several answers.
    fn take_keys(&mut self, ui: &Ui, kit: &mut Kit<'_>) {
        let is_taken =
            ui.memory(|memory| memory.focused().is_some() || memory.top_modal_layer().is_some());
        let is_in_menu = egui::Popup::is_any_open(ui.ctx());
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
            let Some(interview) = kit.folder.interview(self.id) else { return };
            let scale = (Frame::of(interview, self.at.as_ref()), steps(interview));
            match key {
                _ if is_in_menu || modifiers.command || modifiers.alt => {}
                Key::Escape if !repeat => self.toggle_panel(kit),
                _ if is_taken || self.is_paused => {}
                Key::ArrowLeft => self.hand.stride(Axis::Affinity, -1.0, scale),
                Key::ArrowRight => self.hand.stride(Axis::Affinity, 1.0, scale),
                Key::ArrowDown => self.hand.stride(Axis::Dominance, -1.0, scale),
                Key::ArrowUp => self.hand.stride(Axis::Dominance, 1.0, scale),
                // A key that is held down must not run through the questions.
                _ if repeat => {}
                Key::Enter => {
                    self.hand.means.get_or_insert(Means::Keys);
                    self.obey(ui.ctx(), kit, Move::Confirm);
                }
                Key::Questionmark | Key::PageDown => self.skip_by_key(ui, kit, Reply::DontKnow),
                Key::Delete => self.skip_by_key(ui, kit, Reply::Declined),
                Key::Backspace => self.obey(ui.ctx(), kit, Move::Back),
                Key::Space => self.obey(ui.ctx(), kit, Move::Replay),
                _ => {}
            }
        }
    }

    fn skip_by_key(&mut self, ui: &Ui, kit: &mut Kit<'_>, reply: Reply) {
        if matches!(self.at, Some(Step::Question { .. } | Step::Practice(_))) {
            self.hand.means = Some(Means::Keys);
            self.obey(ui.ctx(), kit, Move::Skip(reply));
        }
    }

    fn obey(&mut self, context: &egui::Context, kit: &mut Kit<'_>, made: Move) {
        context.request_repaint();
        let Some(interview) = kit.folder.interview(self.id) else { return };
        match (made, self.at.clone()) {
            (Move::Confirm, Some(Step::LineUp))
                if wordless::has_page(interview, self.hand.page + 1) =>
            {
                self.hand.page += 1;
            }
            (Move::Back, Some(Step::LineUp)) if self.hand.page > 0 => self.hand.page -= 1,
            (Move::Confirm, Some(step)) => self.reply(kit, self.hand.reply(&step), step),
            (Move::Skip(reply), Some(step)) => self.reply(kit, reply, step),
            (Move::Back, at) => {
                if let Some(before) = interview.step_before(at.as_ref()) {
                    self.go_to(interview, Some(before));
                }
            }
            (Move::GoTo(step), _) => self.go_to(interview, Some(step)),
            (Move::Replay, _) => self.shown_since = None,
            (Move::Say(person), _) => self.say(kit, vec![Cue::Person(person)]),
            (Move::CallResearcher, _) => self.toggle_panel(kit),
            (Move::Confirm | Move::Skip(_), None) => {}
        }
        if self.shown_since.is_none() {
            context.memory_mut(egui::Memory::stop_text_input);
        }
    }

    /// The screen moves on only once the reply is on the disk.
    fn reply(&mut self, kit: &mut Kit<'_>, reply: Reply, step: Step) {
        let Some(person) = kit.folder.interview(self.id).and_then(Interview::person).cloned()
        else {
            return;
        };
        let way =
            Way { means: self.hand.means.unwrap_or(Means::Tap), on_behalf: self.panel.is_some() };
        let seconds = (self.clock.0.max(0.0) * 10.0).round() / 10.0;
        if !self
            .record(kit, Entry::Given(Given { person, step: step.clone(), reply, way, seconds }))
        {
            return;
        }
        self.clock.0 = 0.0;
        let Some(interview) = kit.folder.interview(self.id) else { return };
        self.go_to(interview, interview.step_after(&step));
        let ends_practice = matches!(step, Step::Practice(pair) if pair.next().is_none());
        if ends_practice && interview.misunderstood().is_some_and(|missed| !missed.is_empty()) {
            self.raise(interview, interview.practice_outcome());
        }
    }

    /// Returns whether it was stored. If not, the researcher is called.
    fn record(&mut self, kit: &mut Kit<'_>, entry: Entry) -> bool {
        let outcome = kit.folder.record(self.id, entry);
        self.attend(kit, outcome)
    }

    fn attend(&mut self, kit: &Kit<'_>, outcome: Result<(), FileError>) -> bool {
        if let (Err(error), Some(interview)) = (&outcome, kit.folder.interview(self.id)) {
            self.raise(interview, msg!("sitting-not-stored", cause = error.to_string()));
        }
        outcome.is_ok()
    }

    fn raise(&mut self, interview: &Interview, alert: Message) {
        self.panel.get_or_insert_with(|| Panel::new(interview)).show_question();
        self.alert = Some(alert);
    }

    fn go_to(&mut self, interview: &Interview, step: Option<Step>) {
        let page = if matches!(step, Some(Step::LineUp)) || matches!(self.at, Some(Step::LineUp)) {
            self.hand.page
        } else {
            0
        };
        self.hand = step
            .as_ref()
            .map(|step| Hand { page, ..Hand::at(interview, step) })
            .unwrap_or_default();
        (self.at, self.shown_since, self.alert) = (step, None, None);
    }

    fn toggle_panel(&mut self, kit: &mut Kit<'_>) {
        match self.panel.take() {
            Some(mut panel) => {
                self.alert = None;
                if panel.form.unsaved().is_some_and(|notes| !self.record(kit, notes)) {
                    self.panel = Some(panel);
                }
            }
            None => self.panel = kit.folder.interview(self.id).map(Panel::new),
        }
    }

    fn cues(&self) -> Vec<Cue> {
        self.at.as_ref().map_or_else(|| vec![Cue::Thanks], Step::cues)
    }

    fn say(&self, kit: &mut Kit<'_>, cues: Vec<Cue>) {
        let Some(interview) = kit.folder.interview(self.id) else { return };
        let voice = |cue| kit.folder.study().voice(&interview.details.language, cue);
        kit.sound
            .play(cues.into_iter().filter_map(voice).map(|sound| kit.folder.fetch(None, sound)));
    }
}

/// On the map she answers as finely as she likes.
fn steps(interview: &Interview) -> Steps {
    let planned = interview.opening.as_ref().filter(|_| !interview.uses_map);
    planned.map_or(Steps::Smooth, |opening| opening.plan.method.steps)
}
