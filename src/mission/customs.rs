//! Holding what the player does against the mission's customs.

use super::rumours::Rumour;
use super::talk::conduct_of;
use super::{News, Play};
use crate::mind::{Cause, Who};
use crate::model::mission::{Conduct, Custom, Step};
use crate::model::{Ground, Sensed};
use crate::world::town::Matter;

/// The share of a reaction that one takes who sees it done to someone else.
const ONLOOKERS: f64 = 0.5;

impl Play {
    /// The customs, by their places in the list, that a step would keep or else break if it were taken now.
    pub fn foresee(&self, step: &Step) -> Vec<(usize, bool)> {
        let (mission, scene, partner) =
            (&self.script.mission, self.script.stage.scene(), self.partner());
        let of_line =
            |id| mission.lines.get(id).map(|line| conduct_of(id, line)).unwrap_or_default();
        let entering = |spot: Ground| {
            let new = scene
                .places
                .iter()
                .zip(&self.seat.within)
                .filter(|(it, is_within)| !**is_within && it.at.distance(spot) <= it.radius);
            new.flat_map(|(place, _)| self.verdicts(&[Conduct::Enter(place.id.clone())], None))
                .collect::<Vec<_>>()
        };
        match step {
            Step::Go(place) => {
                scene.place(place).map(|place| entering(place.at)).unwrap_or_default()
            }
            Step::Walk(spot) => entering(*spot),
            Step::Head(degrees) => entering(self.whereabouts().offset(*degrees, [0.0, 1.0])),
            Step::Talk(id, nearness) => (self.script.stage.find(id.as_str()).into_iter())
                .flat_map(|who| {
                    [
                        entering(self.world.bodies()[who.index()].at),
                        self.verdicts(&[Conduct::Stand(*nearness)], Some(who)),
                    ]
                    .concat()
                })
                .collect(),
            Step::Raise(topic) => {
                let opening = mission
                    .topics
                    .get(topic)
                    .zip(partner)
                    .and_then(|(topic, who)| self.opening_line(topic, who));
                self.verdicts(&opening.map(of_line).unwrap_or_default(), partner)
            }
            Step::Say(line) => self.verdicts(&of_line(line), partner),
            Step::Do(action) => self.verdicts(&[Conduct::Action(action.clone())], partner),
            Step::BreakOff => self.verdicts(&[Conduct::BreakOff], partner),
            _ => Vec::new(),
        }
    }

    /// `conduct` is one deed under all its descriptions, and `other` is to whom it is done.
    pub(super) fn judge(&mut self, conduct: &[Conduct], other: Option<Who>) {
        let script = self.script.clone();
        for (index, is_kept) in self.verdicts(conduct, other) {
            let Some((id, custom)) = script.mission.customs.get_index(index) else { continue };
            if is_kept && !self.seat.honoured.insert((index, other)) {
                continue;
            }
            self.seat.tallies[index][usize::from(!is_kept)] += 1;
            self.note(News::Judged { custom: id.clone(), is_kept, other });
            let is_host = |who: Who| {
                conduct.iter().any(|one| {
                    let Conduct::Enter(place) = one else { return false };
                    script.stage.scene().place(place).is_some_and(|it| {
                        it.at.distance(self.world.bodies()[who.index()].at) <= it.radius
                    })
                })
            };
            let notices = |&who: &Who| {
                !self.world.minds().is_asleep(who)
                    && (Some(who) == other
                        || is_host(who)
                        || self.world.carries([who, script.player], Sensed::Both))
            };
            let witnesses: Vec<Who> = script.public().iter().copied().filter(notices).collect();
            for &who in &witnesses {
                let share = if other.is_none_or(|it| it == who) { 1.0 } else { ONLOOKERS };
                let force = self.react(who, custom, is_kept, share, Cause::Scripted);
                self.world.bear_witness(
                    [who, script.player],
                    Matter::Custom(index),
                    force,
                    &mut self.events,
                );
            }
            if self.world.town().is_none() {
                let rumour = Rumour::new(self, index, is_kept, &witnesses);
                self.seat.rumours.push(rumour);
            }
        }
    }

    /// Returns how far it is to move their affinity.
    pub(super) fn react(
        &mut self,
        who: Who,
        custom: &Custom,
        is_kept: bool,
        share: f64,
        cause: Cause,
    ) -> f64 {
        let script = &self.script;
        if !script.is_of(&custom.among, who) {
            return 0.0;
        }
        let (reaction, share) = if is_kept {
            (&custom.kept, share)
        } else {
            (&custom.broken, share * script.mission.difficulty.severity())
        };
        self.world.react([who, script.player], reaction, share, cause, &mut self.events);
        reaction.shift.affinity * share
    }

    fn verdicts(&self, conduct: &[Conduct], other: Option<Who>) -> Vec<(usize, bool)> {
        let customs = self.script.mission.customs.values().enumerate();
        let held = customs
            .filter(|(_, custom)| other.is_none_or(|who| self.script.is_of(&custom.among, who)));
        let verdict = |(index, custom): (usize, &Custom)| {
            let case = custom
                .cases
                .iter()
                .find(|case| conduct.contains(&case.conduct) && self.holds(&case.when, other))?;
            Some((index, case.keeps))
        };
        held.filter_map(verdict).collect()
    }
}
