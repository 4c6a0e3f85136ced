//! What is one player's own. A play is always seen from one seat, and turns to each of the others to see to it.

use super::rumours::Rumour;
use super::talk::Talk;
use super::walk::Walk;
use super::{Entry, News, Play, Script};
use crate::mind::Who;
use crate::model::Ground;
use crate::model::mission::Move;
use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Seat {
    /// Its place among [`Script::avatars`].
    pub number: usize,
    /// In which its avatar is the player.
    pub script: Arc<Script>,
    pub is_taken: bool,
    pub log: Vec<Move>,
    pub journal: Vec<Entry>,
    pub walk: Option<Walk>,
    pub talk: Option<Talk>,
    pub met: IndexSet<Who>,
    pub guessed: FxHashSet<Who>,
    /// How often each of the mission's customs has been kept, and broken.
    pub tallies: Vec<[u32; 2]>,
    /// Keeping a custom counts once with each.
    pub honoured: FxHashSet<(usize, Option<Who>)>,
    pub rumours: Vec<Rumour>,
    /// Whether the player is within each of the scene's places.
    pub within: Vec<bool>,
}

impl Seat {
    pub fn new(number: usize, script: Arc<Script>, start: Ground) -> Self {
        let (log, journal, walk, talk, met, guessed, honoured, rumours) = Default::default();
        let within = script
            .stage
            .scene()
            .places
            .iter()
            .map(|it| it.at.distance(start) <= it.radius)
            .collect();
        let tallies = vec![[0; 2]; script.mission.customs.len()];
        Self {
            number,
            script,
            is_taken: false,
            log,
            journal,
            walk,
            talk,
            met,
            guessed,
            tallies,
            honoured,
            rumours,
            within,
        }
    }

    pub fn is_speaking(&self) -> bool {
        self.talk.as_ref().is_some_and(Talk::is_busy)
    }

    pub fn is_in_thread(&self) -> bool {
        self.talk.as_ref().is_some_and(|talk| talk.thread.is_some())
    }
}

impl Play {
    /// Their order depends on the seat that the play is seen from, so nothing else may depend on it.
    pub(super) fn seats(&self) -> impl Iterator<Item = &Seat> {
        [&self.seat].into_iter().chain(&self.others)
    }

    /// Does some work at each seat that is wanted, in the order of their numbers.
    pub(super) fn at_seats(
        &mut self,
        is_wanted: impl Fn(&Seat) -> bool,
        mut work: impl FnMut(&mut Self),
    ) {
        let own = self.seat.number;
        for number in 0..=self.others.len() {
            self.turn_to(number);
            if is_wanted(&self.seat) {
                work(self);
            }
        }
        self.turn_to(own);
    }

    /// At each that is taken or, while none is, at the first.
    pub(super) fn at_players(&mut self, work: impl FnMut(&mut Self)) {
        let is_deserted = !self.seats().any(|it| it.is_taken);
        self.at_seats(|it| it.is_taken || is_deserted && it.number == 0, work);
    }

    pub(super) fn turn_to(&mut self, number: usize) {
        if let Some(other) = self.others.iter_mut().find(|it| it.number == number) {
            std::mem::swap(other, &mut self.seat);
            self.script = self.seat.script.clone();
        }
    }

    /// Whether someone is a player's avatar.
    pub fn is_played(&self, who: Who) -> bool {
        self.seats().any(|it| it.is_taken && it.script.player == who)
    }

    /// Whether another player is talking to someone.
    pub(super) fn is_occupied(&self, who: Who) -> bool {
        self.others.iter().flat_map(|it| &it.talk).any(|talk| talk.other == who)
    }

    pub(super) fn note(&mut self, news: News) {
        self.seat.journal.push(Entry { at: self.world.now(), news });
    }

    /// Notes it for every player.
    pub(super) fn announce(&mut self, news: &News) {
        self.at_seats(|_| true, |play| play.note(news.clone()));
    }

    /// It grows with whatever is noted for anyone.
    pub(super) fn noted(&self) -> usize {
        self.seats().map(|it| it.journal.len()).sum()
    }
}
