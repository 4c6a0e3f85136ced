//! Trying a dialogue from any line, with someone who is in any mood.

use super::talk::Thread;
use super::{Play, Script};
use crate::locale::{Message, listed, msg};
use crate::mind::{Cause, Who};
use crate::model::mission::{Circumstance, Dial, Mood, Phrasing, When};
use crate::model::{Clause, FactId, Feeling, LineId, TopicId};
use indexmap::IndexSet;
use std::sync::Arc;

/// Where a trial starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Rehearsal {
    pub topic: TopicId,
    /// Without one, at the topic's start.
    pub line: Option<LineId>,
    pub with: Who,
    /// Without one, they feel as they do when the mission begins.
    pub mood: Option<Mood>,
    pub known: IndexSet<FactId>,
}

/// A branch that was not open, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Closed {
    pub line: LineId,
    pub reason: Message,
}

impl Rehearsal {
    /// A play in which the player stands before them and nothing is yet said. It cannot be saved or reviewed.
    pub fn start(&self, script: Arc<Script>) -> Play {
        let (mut play, mission) = (Play::new(script.clone(), 1), &script.mission);
        let Some(body) = play
            .world
            .bodies()
            .get(self.with.index())
            .copied()
            .filter(|_| script.public().contains(&self.with))
        else {
            return play;
        };
        play.world.place(
            script.player,
            body.at.offset(body.facing.to_degrees(), [0.0, 1.0]),
            body.facing + std::f64::consts::PI,
        );
        play.seat.within.fill(true);
        play.look_around();
        let levels = self.mood.map(|mood| {
            let level = |dial, is_over| mission.dial(dial) + if is_over { 1.0 } else { -2.0 };
            [
                (Feeling::Anger, level(Dial::Angry, mood == Mood::Angry)),
                (Feeling::Fear, level(Dial::Afraid, mood == Mood::Afraid)),
                (
                    Feeling::Trust,
                    level(Dial::Trusting, matches!(mood, Mood::Trusting | Mood::Afraid)),
                ),
            ]
        });
        for (feeling, level) in levels.into_iter().flatten() {
            let by = level - play.world.feeling(self.with, feeling, script.player);
            play.world.stir(
                [self.with, script.player],
                feeling,
                by,
                Cause::Scripted,
                &mut play.events,
            );
        }
        play.known.clone_from(&self.known);
        play.join(self.with);
        let starts = || {
            mission.topics.get(&self.topic).map(|topic| topic.starts.clone()).unwrap_or_default()
        };
        let thread = Thread::at(
            self.topic.clone(),
            self.line.clone().map_or_else(starts, |line| vec![line]),
        );
        play.with_talk(|_, talk| talk.thread = Some(thread));
        play
    }
}

impl Play {
    /// Of the lines that are wired to come next, those whose conditions do not hold.
    pub fn closed(&self) -> Vec<Closed> {
        let next =
            self.seat.talk.iter().flat_map(|talk| &talk.thread).flat_map(|thread| &thread.next);
        let closed = |id: &LineId| {
            Some(Closed {
                line: id.clone(),
                reason: self.why_not(&self.script.mission.lines.get(id)?.when)?,
            })
        };
        next.filter_map(closed).collect()
    }

    /// None if it holds.
    pub fn why_not(&self, when: &When) -> Option<Message> {
        let (phrasing, them) =
            (Phrasing::new(self.script.model(), &self.script.mission), self.partner());
        let fails = |clause: &&Clause<Circumstance>| {
            !self.holds(&When { any: false, clauses: vec![(*clause).clone()] }, them)
        };
        let reasons =
            when.clauses.iter().filter(fails).map(|clause| match clause.fact.is_switch() {
                true => phrasing.clause(clause),
                false => msg!(
                    "closed-value",
                    clause = phrasing.clause(clause),
                    value = format!("{:.1}", self.read(&clause.fact, them))
                ),
            });
        (!self.holds(when, them)).then(|| msg!("closed-needs", clauses = listed(reasons)))
    }
}
