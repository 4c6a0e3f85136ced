//! What people think of factions and of ideas. What they think of each other is in their minds.

use super::{Life, Town};
use crate::mind::{Subject, Who};
use crate::model::town::Dial;

impl Town<'_> {
    /// Their affinity, from −1 to 1.
    pub fn opinion(self, who: Who, subject: Subject) -> f64 {
        match subject {
            Subject::Individual(other) => self.world.position(who, other).affinity,
            _ => stated(&self.life.dwellers[who.index()].opinions, subject)
                .unwrap_or_else(|| self.first_opinion(self.census.faction(who), subject)),
        }
    }

    /// The mean of each faction's members, and then of everyone. Nobody's opinion of themselves counts.
    pub fn mean_opinions(self, subject: Subject) -> Vec<Option<f64>> {
        let mut sums = vec![(0.0, 0.0); self.census.members.len() + 1];
        for who in self.world.stage().everyone().filter(|&it| Subject::Individual(it) != subject) {
            let opinion = self.opinion(who, subject);
            for group in self.census.faction(who).into_iter().chain([sums.len() - 1]) {
                sums[group] = (sums[group].0 + opinion, sums[group].1 + 1.0);
            }
        }
        sums.into_iter().map(|(sum, count)| (count > 0.0).then(|| sum / count)).collect()
    }

    /// The mean of two factions' opinions of each other.
    pub(super) fn goodwill(self, [one, other]: [usize; 2]) -> f64 {
        let of = |own: usize, other| {
            self.first_opinion(Some(own), Subject::Faction(other))
                + self.life.drifts[own][other] / self.census.members[own].max(1) as f64
        };
        ((of(one, other) + of(other, one)) / 2.0).clamp(-1.0, 1.0)
    }

    /// The faction that `who` holds to account for what an individual does: theirs, unless it is `who`'s too.
    pub(super) fn blamed(self, who: Who, about: Subject) -> Option<Subject> {
        let Subject::Individual(other) = about else { return None };
        let is_blamed = |&it: &usize| {
            Some(it) != self.census.faction(who) && self.charter.tables.dial(Dial::Blame) > 0.0
        };
        self.census.faction(other).filter(is_blamed).map(Subject::Faction)
    }

    fn first_opinion(self, faction: Option<usize>, subject: Subject) -> f64 {
        faction.and_then(|it| stated(&self.charter.opinions[it], subject)).unwrap_or(0.0)
    }
}

impl Life<'_> {
    pub(super) fn shift_conviction(&mut self, who: Who, subject: Subject, by: f64) {
        let old = self.read().opinion(who, subject);
        let (new, all) = ((old + by).clamp(-1.0, 1.0), &mut self.dweller(who).opinions);
        all.retain(|(own, _)| *own != subject);
        all.push((subject, new));
        if let (Some(own), Subject::Faction(other)) = (self.census.faction(who), subject) {
            self.town.drifts[own][other] += new - old;
        }
    }
}

fn stated(all: &[(Subject, f64)], subject: Subject) -> Option<f64> {
    all.iter().find(|(own, _)| *own == subject).map(|&(_, affinity)| affinity)
}
