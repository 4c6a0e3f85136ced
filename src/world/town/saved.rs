//! Whether a town that was saved can go on.

use super::{Council, Doing, Dweller, Matter, Rumour, Source, Townlife};
use crate::mind::{Subject, Tick, Who};
use crate::world::Stage;

/// No number that a run makes is larger than this.
const LARGEST: f64 = 1e9;

/// Whether each number stands for something.
struct Check<'a>(&'a Stage);

impl Townlife {
    /// There is none if it cannot have been on this stage.
    pub(in crate::world) fn restored(
        mut self: Box<Self>,
        stage: &Stage,
        now: Tick,
    ) -> Option<Box<Self>> {
        let (fresh, check) = (Self::new(stage)?, Check(stage));
        let lengths = |it: &Self| {
            let lists = [
                it.dwellers.len(),
                it.wakes.count(),
                it.incited.len(),
                it.resources.len(),
                it.is_open.len(),
                it.postings.len(),
            ];
            (lists, Vec::from_iter(it.drifts.iter().map(Vec::len)))
        };
        let is_sound = lengths(&self) == lengths(&fresh)
            && self.random.is_sound()
            && (0.0..=1.0).contains(&self.threat)
            && self.rumours.first < 1 << 30
            && self.resources.iter().flatten().all(|it| (0.0..=LARGEST).contains(it))
            && self.drifts.iter().flatten().all(|it| it.abs() <= LARGEST)
            && self.dwellers.iter().all(|it| check.dweller(it))
            && self.rumours.all.iter().all(|it| check.rumour(it))
            && self.council.iter().all(|it| check.council(it));
        self.rumours.hearings = self.rumours.all.iter().map(|it| it.hearings.len()).sum();
        self.wakes = self.wakes.resumed(now + Tick(1));
        is_sound.then_some(self)
    }
}

impl Check<'_> {
    fn who(&self, who: Who) -> bool {
        who.index() < self.0.members().len()
    }

    fn place(&self, place: usize) -> bool {
        place < self.0.places.all.len()
    }

    fn subject(&self, subject: Subject) -> bool {
        match subject {
            Subject::Individual(who) => self.who(who),
            Subject::Faction(index) => index < self.0.scene().factions.len(),
            Subject::Idea(index) => index < self.0.culture().model().town.ideas.len(),
        }
    }

    fn dweller(&self, it: &Dweller) -> bool {
        let errands = self.0.culture().model().town.errands.len();
        it.day.iter().all(|it| it.errand < errands && it.hour.abs() <= LARGEST)
            && !matches!(it.doing, Doing::Errand(index) if index >= it.day.len())
            && it.bedtime.abs() <= LARGEST
            && it.stop.is_none_or(|place| self.place(place))
            && it
                .opinions
                .iter()
                .all(|&(subject, affinity)| self.subject(subject) && affinity.abs() <= 1.0)
    }

    fn rumour(&self, it: &Rumour) -> bool {
        self.subject(it.about)
            && !matches!(it.matter, Matter::Act(action) if !self.0.culture().has_action(action))
            && it.hearings.iter().all(|(&who, hearing)| {
                let (Source::Witnessed(Some(other)) | Source::Told(other)) = hearing.source else {
                    return self.who(who) && hearing.force.abs() <= LARGEST;
                };
                self.who(who) && self.who(other) && hearing.force.abs() <= LARGEST
            })
    }

    fn council(&self, it: &Council) -> bool {
        it.members()
            .chain(it.speakers.iter().flatten().copied())
            .all(|who| self.0.resident(who).is_some())
            && it.parties.iter().all(|&party| self.subject(Subject::Faction(party)))
            && self.place(it.place)
            && [it.influence, it.accord].iter().all(|share| (0.0..=1.0).contains(share))
            && [it.award, it.claim].iter().all(|amount| (0.0..=LARGEST).contains(amount))
    }
}
