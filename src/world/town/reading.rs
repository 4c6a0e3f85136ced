//! What can be asked of a town.

use super::{Census, Charter, Clock, Council, Doing, Planned, Rumour, Townlife};
use crate::mind::{Subject, Who};
use crate::model::Ground;
use crate::world::{Stage, World};

/// A town as it is now.
#[derive(Clone, Copy)]
pub struct Town<'a> {
    pub(super) world: &'a World,
    pub(super) life: &'a Townlife,
    pub(super) charter: &'a Charter,
    pub(super) census: &'a Census,
}

impl World {
    /// If the scene has townsfolk, and they have bodies of ours.
    pub fn town(&self) -> Option<Town<'_>> {
        let (charter, census) = (self.stage.charter.as_ref()?, self.stage.census.as_ref()?);
        Some(Town { world: self, life: self.town.as_ref()?, charter, census })
    }
}

impl Stage {
    /// If the scene has townsfolk.
    pub fn clock(&self) -> Option<Clock> {
        self.charter.as_ref().map(|it| it.clock)
    }

    /// Whether this is what its townsfolk do when they talk.
    pub fn is_talk(&self, action: crate::mind::ActionIndex) -> bool {
        self.charter.as_ref().is_some_and(|it| it.talk == Some(action))
    }

    pub fn subject_name(&self, subject: Subject) -> String {
        let (scene, town) = (self.scene(), &self.culture().model().town);
        match subject {
            Subject::Individual(who) => Some(self.name(who)),
            Subject::Faction(index) => {
                scene.factions.get_index(index).map(|(id, _)| scene.faction_name(id))
            }
            Subject::Idea(index) => town.ideas.get_index(index).map(|(id, _)| town.idea_name(id)),
        }
        .unwrap_or_default()
    }

    /// That of the task of the errand at this place in the table.
    pub fn errand_name(&self, errand: usize) -> String {
        let model = self.culture().model();
        model
            .town
            .errands
            .get(errand)
            .map(|it| model.work.task_name(&it.task, model))
            .unwrap_or_default()
    }
}

impl<'a> Town<'a> {
    /// As the [`Clock`] counts them.
    pub fn hour(self) -> f64 {
        self.charter.clock.hour(self.world.now())
    }

    /// From 0 to 1.
    pub fn threat(self) -> f64 {
        self.life.threat
    }

    /// Of each faction.
    pub fn resources(self) -> &'a [Option<f64>] {
        &self.life.resources
    }

    /// How many each faction has.
    pub fn members(self) -> &'a [usize] {
        &self.census.members
    }

    pub fn council(self) -> Option<&'a Council> {
        self.life.council.as_ref()
    }

    pub fn residents(self) -> impl Iterator<Item = Who> {
        self.census.residents().map(|(who, _)| who)
    }

    /// The mean dominance that others first see in them.
    pub fn standing(self, who: Who) -> f64 {
        self.census.standing(who)
    }

    pub fn doing(self, who: Who) -> Doing {
        self.life.dwellers[who.index()].doing
    }

    pub fn day(self, who: Who) -> &'a [Planned] {
        &self.life.dwellers[who.index()].day
    }

    pub fn is_home(self, who: Who) -> bool {
        let home = self.census.resident(who).map(|it| &self.world.stage.places.homes[it.home]);
        home.is_some_and(|it| it.holds(self.world.bodies.body(who).at, 0.0))
    }

    /// The share of the townsfolk who are not at home.
    pub fn abroad(self) -> f64 {
        let (out, all) = self
            .residents()
            .fold((0.0, 0.0), |(out, all), who| (out + f64::from(!self.is_home(who)), all + 1.0));
        out / f64::max(all, 1.0)
    }

    /// Whether the venue that a spot is in is open, if it is in one.
    pub fn is_open_at(self, spot: Ground) -> Option<bool> {
        let places = &self.world.stage.places;
        Some(self.life.is_open[places.venue(places.around(spot.into())?)?])
    }

    /// Whether they are at a stall of theirs.
    pub fn keeps_stall(self, who: Who) -> bool {
        self.life.dwellers[who.index()].is_at_leisure
            && self.world.round(who).is_some_and(|it| it.keeps_stall)
    }

    /// Those that are on record, each with its number, the latest last.
    pub fn rumours(self) -> impl DoubleEndedIterator<Item = (u32, &'a Rumour)> {
        self.life.rumours.numbered()
    }

    pub fn rumour(self, number: u32) -> Option<&'a Rumour> {
        self.life.rumours.get(number)
    }

    /// Those that have moved someone's opinion of a subject.
    pub fn grounds(
        self,
        who: Who,
        subject: Subject,
    ) -> impl DoubleEndedIterator<Item = (u32, &'a Rumour)> {
        self.rumours().filter(move |(_, it)| {
            (it.about == subject || self.blamed(who, it.about) == Some(subject))
                && it.hearings.contains_key(&who)
        })
    }
}
