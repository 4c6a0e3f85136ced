//! Rumours: how they begin, how they pass from teller to hearer, and the record by which each can be traced back.

use super::Life;
use crate::mind::{ActionIndex, Cause, Civic, Deed, Subject, Tick, Who};
use crate::model::Sensed;
use crate::model::town::Dial;
use crate::space::Shift;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

/// Each keeps so many rumours in mind.
const MOST_IN_MIND: usize = 8;
/// What has moved someone by less than this is not worth their telling.
const FAINT: f64 = 0.015;
/// The chance that a rumour is brought up is `gossip` times the first, and the second times its force besides.
const EAGERNESS: (f64, f64) = (0.2, 1.5);
/// The oldest rumours are struck from the record when it holds more than so many, or more hearings than so many for
/// each individual and so many besides.
const MOST_RUMOURS: usize = 10_000;
const MOST_HEARINGS: (usize, usize) = (10, 20_000);

/// News of one thing, with all who have heard it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rumour {
    pub about: Subject,
    pub matter: Matter,
    pub is_good: bool,
    pub began: Tick,
    /// Nobody hears it twice.
    pub hearings: BTreeMap<Who, Hearing>,
}

/// What began a rumour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Matter {
    Act(ActionIndex),
    /// One of a mission's was kept or broken. This and the next go by their places in their lists.
    Custom(usize),
    Incitement(usize),
    /// A council ended in agreement.
    Settlement,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hearing {
    pub at: Tick,
    pub source: Source,
    /// How far it moved their affinity.
    pub force: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// With whom it was done to.
    Witnessed(Option<Who>),
    Told(Who),
}

/// They are numbered from the start of the run.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Rumours {
    pub first: u32,
    pub all: VecDeque<Rumour>,
    #[serde(skip)]
    pub hearings: usize,
}

impl Rumour {
    /// Someone's hearing of it, then their teller's, and so on to a witness.
    pub fn trace(&self, who: Who) -> impl Iterator<Item = (Who, Hearing)> {
        let of = |who| Some((who, *self.hearings.get(&who)?));
        let earlier = move |(_, it): &(Who, Hearing)| {
            if let Source::Told(teller) = it.source { of(teller) } else { None }
        };
        std::iter::successors(of(who), earlier).take(self.hearings.len())
    }
}

impl Rumours {
    pub fn get(&self, number: u32) -> Option<&Rumour> {
        self.all.get(number.checked_sub(self.first)? as usize)
    }

    /// The latest last.
    pub fn numbered(&self) -> impl DoubleEndedIterator<Item = (u32, &Rumour)> {
        self.all.iter().enumerate().map(|(index, it)| (self.first + index as u32, it))
    }

    fn record(&mut self, number: u32, who: Who, hearing: Hearing, population: usize) {
        let rumour = number.checked_sub(self.first).and_then(|it| self.all.get_mut(it as usize));
        self.hearings +=
            usize::from(rumour.is_some_and(|it| it.hearings.insert(who, hearing).is_none()));
        while self.all.len() > MOST_RUMOURS
            || self.hearings > MOST_HEARINGS.0 * population + MOST_HEARINGS.1
        {
            self.hearings -= self.all.pop_front().map_or(0, |it| it.hearings.len());
            self.first += 1;
        }
    }
}

impl Life<'_> {
    /// Their own opinion has moved already. One who does again what is still being talked of adds witnesses to
    /// that rumour, and starts no other.
    pub(super) fn witness(
        &mut self,
        who: Who,
        (about, matter): (Subject, Matter),
        target: Option<Who>,
        force: f64,
    ) {
        let (now, is_good) = (self.now(), force > 0.0);
        let lasts = if let Matter::Act(_) = matter { self.freshness() } else { Tick(0) };
        let rumours = &mut self.town.rumours;
        let same = (rumours.numbered().rev().take_while(|(_, it)| now.since(it.began) <= lasts))
            .find(|(_, it)| (it.about, it.matter, it.is_good) == (about, matter, is_good));
        let number = match same {
            _ if force == 0.0 || about == Subject::Individual(who) => return,
            Some((_, it)) if it.hearings.contains_key(&who) => return,
            Some((number, _)) => number,
            None => {
                rumours.all.push_back(Rumour {
                    about,
                    matter,
                    is_good,
                    began: now,
                    hearings: BTreeMap::new(),
                });
                rumours.first + rumours.all.len() as u32 - 1
            }
        };
        self.learn(who, (number, about), Source::Witnessed(target), force);
    }

    /// As [`Self::witness`], for one whose opinion has yet to move.
    pub(super) fn impress(&mut self, who: Who, (about, matter): (Subject, Matter), force: f64) {
        self.shift_opinion(who, about, force, Cause::Scripted);
        self.witness(who, (about, matter), None, force);
    }

    /// Brings about those of the scene's incitements that are due.
    pub(super) fn incite(&mut self) {
        let model = self.stage.culture().model();
        for (index, (about, one)) in self.charter.incitements.iter().enumerate() {
            if self.charter.clock.span(one.after) <= self.now()
                && !std::mem::replace(&mut self.town.incited[index], true)
            {
                let is_one =
                    |&who: &Who| model.line(self.stage.person(who)).contains(&&one.witness);
                let witness = self.census.residents().map(|(who, _)| who).find(is_one);
                witness.into_iter().for_each(|who| {
                    self.impress(who, (*about, Matter::Incitement(index)), one.affinity)
                });
            }
        }
    }

    /// The strongest that the listener has not heard, if it comes up.
    pub(super) fn choose_news(&mut self, teller: Who, listener: Who) -> Option<u32> {
        let (now, freshness) = (self.now(), self.freshness());
        let fit = self.town.dwellers[teller.index()].news.iter().filter_map(|&number| {
            let rumour =
                self.town.rumours.get(number).filter(|it| now.since(it.began) <= freshness)?;
            let is_news = rumour.about != Subject::Individual(listener)
                && !rumour.hearings.contains_key(&listener);
            Some((number, rumour.hearings.get(&teller).filter(|_| is_news)?.force.abs()))
        });
        let (number, force) =
            fit.filter(|it| it.1 >= FAINT).max_by(|one, other| one.1.total_cmp(&other.1))?;
        (self.town.random.fraction()
            < self.dial(Dial::Gossip) * (EAGERNESS.0 + EAGERNESS.1 * force))
            .then_some(number)
    }

    /// At the end of a talk. A witness is believed as far as their standing goes, and after that each telling loses
    /// a little, the more the lower its teller stands.
    pub(super) fn pass_on(&mut self, Deed { actor: teller, target: who, .. }: Deed) {
        let Some(number) = self.dweller(teller).telling.take() else { return };
        let is_heard =
            self.world.carries([teller, who], Sensed::Heard) && !self.world.minds.is_asleep(who);
        let rumour =
            self.town.rumours.get(number).filter(|it| is_heard && !it.hearings.contains_key(&who));
        let Some((about, own)) = rumour.and_then(|it| Some((it.about, *it.hearings.get(&teller)?)))
        else {
            return;
        };
        let credence = match (own.source, self.census.weight(teller)) {
            (Source::Witnessed(_), weight) => weight,
            (Source::Told(_), weight) => 1.0 - 2.0 * self.dial(Dial::Fading) * (1.0 - weight),
        };
        let is_outsider = self.census.faction(teller) != self.census.faction(who);
        let force =
            own.force * credence * if is_outsider { self.dial(Dial::Outsiders) } else { 1.0 };
        self.learn(who, (number, about), Source::Told(teller), force);
        self.shift_opinion(who, about, force, Cause::Hearsay { from: teller });
    }

    fn learn(&mut self, who: Who, (rumour, about): (u32, Subject), source: Source, force: f64) {
        let (at, population) = (self.now(), self.town.dwellers.len());
        self.town.rumours.record(rumour, who, Hearing { at, source, force }, population);
        let news = &mut self.dweller(who).news;
        news.drain(..(news.len() + 1).saturating_sub(MOST_IN_MIND));
        news.push(rumour);
        let teller = if let Source::Told(teller) = source { Some(teller) } else { None };
        self.tell(Civic::Heard { who, teller, rumour, about, force });
        if let Some(faction) = self.read().blamed(who, about) {
            self.shift_opinion(who, faction, force * self.dial(Dial::Blame), Cause::Scripted);
        }
    }

    fn shift_opinion(&mut self, who: Who, about: Subject, by: f64, cause: Cause) {
        match about {
            Subject::Individual(other) => {
                self.world.sway([who, other], Shift::new(by, 0.0), cause, self.events)
            }
            _ => self.shift_conviction(who, about, by),
        }
    }

    fn freshness(&self) -> Tick {
        self.charter.clock.span(self.dial(Dial::NewsHours))
    }
}
