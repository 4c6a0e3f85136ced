//! Bodies that an engine moves. All that is known of them is whom it says that each senses.

use super::Stage;
use super::bodies::{ARMS_LENGTH, STRETCH};
use crate::mind::{Culture, Deed, Kind, Surroundings, Who};
use crate::model::{Range, Sensed, Setting};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How much further off than its range an action may begin, in metres. Engines stop less exactly
/// than our bodies do.
const LEEWAY: f64 = 0.25;

/// One individual, as another senses them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sense {
    pub other: Who,
    /// From the middle of one body to the middle of the other.
    pub metres: f64,
    pub sees: bool,
    pub hears: bool,
}

#[derive(Clone)]
pub(super) struct Told {
    culture: Arc<Culture>,
    pub all: Vec<Awareness>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Awareness {
    #[serde(skip)]
    pub kind: Kind,
    /// In the order of the individuals.
    pub senses: Vec<Sense>,
    pub leaving: Option<Who>,
}

impl Told {
    /// With nobody sensing anybody.
    pub fn new(stage: &Stage) -> Self {
        let mut told = Self { culture: stage.culture().clone(), all: Vec::new() };
        stage.members().iter().for_each(|member| told.add(member.kind));
        told
    }

    pub fn add(&mut self, kind: Kind) {
        self.all.push(Awareness { kind, ..Awareness::default() });
    }

    pub fn sense(&mut self, who: Who, others: &[Sense]) {
        let own = &mut self.all[who.index()];
        own.senses.clear();
        own.senses.extend(others.iter().filter(|one| one.other != who && (one.sees || one.hears)));
        own.senses.sort_by_key(|one| one.other);
        own.senses.dedup_by_key(|one| one.other);
        let safe = self.culture.model().settings.get(Setting::SafeDistance);
        let leaving = own.leaving.filter(|&other| self.metres(who, other) < safe);
        self.all[who.index()].leaving = leaving;
    }

    fn find(&self, who: Who, other: Who) -> Option<&Sense> {
        let senses = &self.all[who.index()].senses;
        senses.get(senses.binary_search_by_key(&other, |one| one.other).ok()?)
    }

    fn metres(&self, who: Who, other: Who) -> f64 {
        self.find(who, other).map_or(f64::INFINITY, |sense| sense.metres)
    }
}

impl Surroundings for Told {
    fn sensed_by(&self, who: Who) -> Vec<Who> {
        self.all[who.index()].senses.iter().map(|one| one.other).collect()
    }

    fn distance(&self, who: Who, other: Who) -> Option<f64> {
        Some(self.metres(who, other))
    }

    fn approach(&mut self, Deed { actor, action, target }: Deed) -> bool {
        let own = &mut self.all[actor.index()];
        own.leaving = None;
        let reach = super::bodies::reach(&self.culture, own.kind, action);
        self.find(actor, target)
            .is_some_and(|sense| reach.is_none_or(|reach| sense.metres <= reach + LEEWAY))
    }

    fn begin(&mut self, deed: Deed) -> bool {
        self.find(deed.target, deed.actor).is_some()
    }

    fn finish(&mut self, Deed { actor, action, target }: Deed) -> Option<Vec<Who>> {
        let action = self.culture.action(action);
        let is_touch = action.range == Range::Touch;
        if is_touch && self.metres(actor, target) > ARMS_LENGTH + STRETCH {
            return None;
        }
        let carries = |sense: &Sense| {
            sense.sees && action.sensed != Sensed::Heard
                || sense.hears && action.sensed != Sensed::Seen
        };
        // A touch is felt, whichever way the target is looking.
        let notices =
            |&who: &Who| is_touch && who == target || self.find(who, actor).is_some_and(carries);
        Some((0..self.all.len() as u32).map(Who).filter(notices).collect())
    }

    fn stop(&mut self, _: Who) {}

    fn leave(&mut self, who: Who, other: Who) -> bool {
        self.all[who.index()].leaving.replace(other) != Some(other)
    }
}
