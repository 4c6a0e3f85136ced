//! Trying a dialogue from a line, with the branches that are closed and why.

use crate::app::mission::form::{Form, or_none};
use crate::locale::{Message, msg, tr};
use crate::mission::{Closed, Play, Rehearsal, Script};
use crate::model::mission::{Mood, Step};
use crate::model::{LineId, TopicId};
use crate::player::{face, reply, transcript};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Toggle, layout};
use egui::{Ui, vec2};
use egui_phosphor::regular as icons;
use std::sync::Arc;
use strum::VariantArray;

const HEIGHT: f32 = 440.0;

pub struct Trial {
    rehearsal: Rehearsal,
    play: Play,
    /// Those passed since the designer last chose.
    closed: Vec<Closed>,
}

impl Trial {
    pub fn new(form: &Form<'_>, topic: &TopicId, line: Option<LineId>) -> Result<Self, Message> {
        let script = Script::new(&form.desk.model, form.id, None)?;
        let with = script
            .members(&form.words.mission.topics[topic].with, &None)
            .iter()
            .chain(script.public())
            .find(|who| script.public().contains(who));
        let with = *with.ok_or_else(|| msg!("flaw-topic"))?;
        Ok(Self::start(
            Rehearsal { topic: topic.clone(), line, with, mood: None, known: Default::default() },
            script,
        ))
    }

    /// Returns false once it is closed.
    pub fn show(&mut self, ui: &Ui, form: &Form<'_>) -> bool {
        let (mut rehearsal, script, mut restarts, mut is_done) =
            (self.rehearsal.clone(), self.play.script().clone(), false, false);
        is_done |= layout::dialog(ui, tr!("dialogue-try"), 900.0, |ui| {
            let [setting, talk] = layout::split(
                ui.allocate_space(vec2(ui.available_width(), HEIGHT)).1,
                300.0,
                3.0 * GAP,
            );
            layout::within(ui, setting, |ui| {
                let people = script.public().iter().map(|&who| Choice {
                    face: Some(face(&script, who)),
                    ..Choice::new(who, script.name(who))
                });
                form.choose(ui, msg!("topic-with"), &mut rehearsal.with, people.collect());
                let mut moods = or_none(
                    Mood::VARIANTS.iter().map(|&it| Choice::new(it, it.description())).collect(),
                );
                moods[0].name = tr!("trial-own-mood");
                form.choose(ui, msg!("trial-mood"), &mut rehearsal.mood, moods);
                ui.add(Style::Caption.text(tr!("player-known")));
                layout::scrolling(ui, ui.available_height(), |ui| {
                    for fact in form.facts() {
                        let mut is_known = rehearsal.known.shift_remove(&fact.value);
                        ui.add(Toggle::new(fact.name, &mut is_known));
                        rehearsal.known.extend(is_known.then_some(fact.value));
                    }
                });
            });
            layout::within(ui, talk, |ui| ui.push_id("talk", |ui| self.talk(ui, form)));
            ui.advance_cursor_after_rect(setting);
            layout::line(ui, CONTROL, |ui| {
                is_done = Button::primary(tr!("plan-done")).pressed(ui);
                restarts = Button::plain(tr!("trial-again"))
                    .icon(icons::ARROW_COUNTER_CLOCKWISE)
                    .pressed(ui);
            });
        });
        if restarts || rehearsal != self.rehearsal {
            *self = Self::start(rehearsal, script);
        }
        !is_done
    }

    fn start(rehearsal: Rehearsal, script: Arc<Script>) -> Self {
        let mut trial = Self { play: rehearsal.start(script), rehearsal, closed: Vec::new() };
        trial.run_on();
        trial
    }

    /// To the next choice, or to the end of the thread.
    fn run_on(&mut self) {
        self.closed.clear();
        let mut is_first = true;
        loop {
            let passed = self.play.closed();
            self.closed.retain(|old| passed.iter().all(|new| new.line != old.line));
            self.closed.extend(passed);
            if !std::mem::take(&mut is_first) && !self.play.is_busy() {
                return;
            }
            self.play.tick(&mut Vec::new());
        }
    }

    fn talk(&mut self, ui: &mut Ui, form: &Form<'_>) {
        transcript(ui, &self.play, HEIGHT * 0.45);
        layout::scrolling(ui, ui.available_height(), |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            let offers =
                self.play.offers().into_iter().filter(|offer| matches!(offer.step, Step::Say(_)));
            let chosen =
                offers.zip(1..).filter(|(offer, number)| reply(ui, *number, &offer.label)).last();
            if !self.play.is_in_thread() {
                ui.add(Style::Caption.text(tr!("trial-over")));
            }
            let topic = form
                .words
                .mission
                .topics
                .get(&self.rehearsal.topic)
                .filter(|_| self.rehearsal.line.is_none());
            let shut = topic.and_then(|it| {
                Some((form.words.topic(&self.rehearsal.topic), self.play.why_not(&it.when)?))
            });
            for (words, reason) in shut
                .into_iter()
                .chain(self.closed.iter().map(|it| (form.words.line(&it.line), it.reason.clone())))
            {
                layout::item(
                    ui,
                    (icons::LOCK, palette(ui.ctx()).muted),
                    Style::Small.text(format!("{words}\n{reason}")),
                );
            }
            if chosen.is_some_and(|(offer, _)| self.play.take(offer.step).is_ok()) {
                self.run_on();
            }
        });
    }
}
