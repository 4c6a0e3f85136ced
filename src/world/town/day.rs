//! One person's day: getting up, a list of errands, going home between them, and bed.

use super::charter::Trip;
use super::{Life, Resident};
use crate::mind::{Civic, ErrandState, Handling, Labour, Role, Tick, Who};
use crate::model::town::Dial;
use crate::world::places::Whither;
use crate::world::work::Round;
use serde::{Deserialize, Serialize};

/// Each gets up and goes to bed within so many hours of the usual time.
const SPREAD: f64 = 0.75;
/// So many times are tried for an errand. It is given this much of its usual length, and so many seconds for the walk.
const TRIES: usize = 6;
const ALLOWANCE: f64 = 1.3;
const WALK: f64 = 90.0;
/// An errand is planned only for a place that will be open for so many hours more.
const MARGIN: f64 = 1.0;
/// One who is out goes straight on to an errand that is due within so many hours.
const SOON: f64 = 0.3;
/// The chance of going to one of the next few places of a kind, and not the nearest.
const ROAMING: (f64, usize) = (0.1, 3);
/// How long it takes to get into bed, and how often one who is led from outside is looked in on.
const UNDRESSING: Tick = Tick(80);
const LOOKING_IN: Tick = Tick(20);

/// What one of the townsfolk is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doing {
    #[default]
    Nothing,
    /// By its place in their day.
    Errand(usize),
    Homing,
    Council,
    Retiring,
    Sleeping,
}

/// An errand on someone's list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planned {
    /// Its place in the table.
    pub errand: usize,
    /// When it is to begin, in the hours of the [`super::Clock`].
    pub hour: f64,
    pub state: ErrandState,
}

impl Life<'_> {
    /// At the start of a run, those whose errands would be under way are at them.
    pub(super) fn open_day(&mut self, who: Who) {
        let (Some(resident), now) = (self.census.resident(who), self.hour()) else { return };
        let rising = self.about(Dial::Rising);
        self.plan(who, resident, rising);
        let bedtime = self.dweller(who).bedtime;
        if !(rising..bedtime).contains(&now) {
            self.dweller(who).day.clear();
            let morning = self.fall_asleep(who, rising + if now < rising { 0.0 } else { 24.0 });
            return self.wake(who, morning);
        }
        let errands = &self.charter.errands;
        self.dweller(who).day.retain(|it| it.hour + errands[it.errand].hours / 2.0 > now);
        self.rest_at(who, Some(self.stage.places.of_home(resident.home)));
        if self.dweller(who).day.first().is_some_and(|it| it.hour <= now)
            && self.begin_next(who, resident)
        {
            let round = self.world.round(who);
            if let Some((round, place)) = round.and_then(|it| Some((it, it.place?))) {
                let facing = self.town.random.between(0.0, std::f64::consts::TAU);
                self.world.place(who, self.stage.spot_in(place, who, round).into(), facing);
            }
        }
        // Nobody waits for their first talk to set out.
        let due = self
            .dweller(who)
            .day
            .iter()
            .find(|it| it.state == ErrandState::Planned)
            .map_or(bedtime, |it| it.hour);
        let first = self.first_talk().min(self.charter.clock.tick(due));
        self.wake(who, first);
    }

    /// Does whatever has fallen due for someone, and returns when something next may.
    pub(super) fn attend(&mut self, who: Who) -> Tick {
        if self.world.minds.role(who) != Role::Mind
            || self.world.bodies.motions[who.index()].lead.is_some()
        {
            return self.now() + LOOKING_IN;
        }
        let Some(resident) = self.census.resident(who) else { return self.mingle(who) };
        match self.town.dwellers[who.index()].doing {
            Doing::Sleeping => {
                self.world.minds.set_asleep(who, false);
                self.plan(who, resident, self.hour());
                let errands = self.dweller(who).day.len();
                self.tell(Civic::Rose { who, errands });
                self.rest_at(who, Some(self.stage.places.of_home(resident.home)));
                self.now()
            }
            Doing::Retiring if self.world.minds.undertaking(who).is_some() => {
                self.now() + LOOKING_IN
            }
            Doing::Retiring => self.retire(who),
            Doing::Nothing => self.go_on(who, resident),
            Doing::Errand(index) => {
                let (errand, stop) = (self.dweller(who).day[index].errand, self.dweller(who).stop);
                let is_shut = stop
                    .and_then(|it| self.stage.places.venue(it))
                    .is_some_and(|it| !self.town.is_open[it]);
                if is_shut
                    || self.is_deterred(resident, errand)
                    || self.hour() >= self.dweller(who).bedtime
                {
                    self.world.cut_short(who);
                    self.dweller(who).is_at_leisure = false;
                }
                self.mingle(who)
            }
            Doing::Homing | Doing::Council => Tick::NEVER,
        }
    }

    pub(super) fn note_labour(&mut self, who: Who, labour: &Labour) {
        let Some(round) = self.world.round(who) else { return };
        let state = match *labour {
            Labour::Done { handling: Handling::Visit(place), .. } => {
                return self.dweller(who).stop = Some(place);
            }
            Labour::Began { handling: Handling::Pause(_), .. } => {
                // Those who come together do not all speak at once.
                let first = self.first_talk();
                self.wake(who, first);
                return self.dweller(who).is_at_leisure = true;
            }
            Labour::Done { handling: Handling::Pause(_), .. } => {
                return self.dweller(who).is_at_leisure = false;
            }
            Labour::TaskDone { task } if task == round.task => ErrandState::Done,
            Labour::TaskFailed { task, .. } if task == round.task => ErrandState::Failed,
            _ => return,
        };
        self.stand_down(who, state);
    }

    /// Ends whatever someone was sent on. An errand is then in this state.
    pub(super) fn stand_down(&mut self, who: Who, state: ErrandState) {
        if let Doing::Errand(index) = self.dweller(who).doing {
            self.set_state(who, index, state);
        }
        self.world.send_on(who, None, self.events);
        let stop = self.dweller(who).stop;
        self.rest_at(who, stop);
        self.wake(who, self.now());
    }

    pub(super) fn send(
        &mut self,
        who: Who,
        doing: Doing,
        trip: Trip,
        place: Option<usize>,
        keeps_stall: bool,
    ) {
        let lot = match place.and_then(|it| self.town.postings.get_mut(it)).filter(|_| keeps_stall)
        {
            Some(posted) => std::mem::replace(posted, posted.wrapping_add(1)),
            None => self.town.random.below(1 << 20) as u32,
        };
        self.world.send_on(
            who,
            Some(Round { task: trip.task, place, lot, keeps_stall }),
            self.events,
        );
        self.world.bodies.motions[who.index()].haste = self.dial(Dial::Haste) * self.town.threat;
        let dweller = self.dweller(who);
        (dweller.doing, dweller.is_at_leisure, dweller.has_homed) =
            (doing, false, doing == Doing::Homing);
    }

    /// Tells of each venue that has opened or closed.
    pub(super) fn keep_hours(&mut self) {
        for (venue, own) in self.charter.tables.venues.values().enumerate() {
            let is_open = own.hours.hold(self.hour());
            if std::mem::replace(&mut self.town.is_open[venue], is_open) != is_open {
                self.tell(Civic::Venue { venue, is_open });
            }
        }
    }

    fn go_on(&mut self, who: Who, resident: &Resident) -> Tick {
        if self.rejoin_council(who) {
            return Tick::NEVER;
        }
        if self.begin_next(who, resident) {
            return self.next_talk();
        }
        let is_out = !self.read().is_home(who) && !self.dweller(who).has_homed;
        if let Some(trip) = self.charter.homing.filter(|_| is_out) {
            self.send(who, Doing::Homing, trip, None, false);
            return Tick::NEVER;
        }
        if self.hour() >= self.dweller(who).bedtime {
            let dweller = self.dweller(who);
            (dweller.doing, dweller.is_at_leisure) = (Doing::Retiring, false);
            self.stage.abed(who).into_iter().for_each(|(bed, _)| self.stroll(who, bed));
            return self.now() + UNDRESSING;
        }
        let dweller = self.dweller(who);
        let due = dweller
            .day
            .iter()
            .find(|it| it.state == ErrandState::Planned)
            .map_or(dweller.bedtime, |it| it.hour);
        self.mingle(who).min(self.charter.clock.tick(due))
    }

    /// Sets about the first errand that is due and can be done, and returns whether there was one.
    fn begin_next(&mut self, who: Who, resident: &Resident) -> bool {
        let (now, bedtime) = (self.hour(), self.dweller(who).bedtime);
        let due = now + if self.read().is_home(who) { 0.0 } else { SOON };
        let is_due = |it: &Planned| it.state == ErrandState::Planned && it.hour <= due;
        while let Some(index) = self.dweller(who).day.iter().position(is_due) {
            let Planned { errand, hour, .. } = self.dweller(who).day[index];
            let trip = self.charter.errands[errand];
            if self.is_deterred(resident, errand) {
                self.set_state(who, index, ErrandState::Dropped);
            } else if hour > now && !self.is_open(trip, now) {
                return false;
            } else if now >= bedtime || !self.is_open(trip, now) {
                self.set_state(who, index, ErrandState::Missed);
            } else {
                let keeps_stall = self.charter.tables.errands[errand].keeps_stall;
                let place = self.choose_place(who, resident, trip.stop, keeps_stall);
                self.send(who, Doing::Errand(index), trip, place, keeps_stall);
                self.set_state(who, index, ErrandState::Begun);
                return true;
            }
        }
        false
    }

    /// Draws a list for the day on which they get up at this hour.
    fn plan(&mut self, who: Who, resident: &Resident, rising: f64) {
        let (charter, midnight) = (self.charter, (rising / 24.0).floor() * 24.0);
        let (bedtime, mut day) = (midnight + self.about(Dial::Bedtime), Vec::<Planned>::new());
        let length = |errand: usize| {
            charter.errands[errand].hours * ALLOWANCE + charter.clock.hours_in(WALK)
        };
        for &errand in &charter.by_priority {
            let row = &charter.tables.errands[errand];
            let is_theirs = row.who.includes(&resident.profile)
                || resident.is_atypical && row.who.takes_age(resident.profile.age);
            if !is_theirs || self.town.random.fraction() >= row.chance {
                continue;
            }
            for _ in 0..TRIES {
                let hour = midnight
                    + (row.hours.0[0] + row.hours.length() * self.town.random.fraction()) % 24.0;
                let is_clear = |it: &Planned| {
                    it.hour + length(it.errand) <= hour || hour + length(errand) <= it.hour
                };
                let is_open = [0.0, MARGIN]
                    .iter()
                    .all(|later| self.is_open(charter.errands[errand], hour + later));
                if rising <= hour
                    && hour + length(errand).max(MARGIN) <= bedtime
                    && is_open
                    && day.iter().all(is_clear)
                {
                    day.push(Planned { errand, hour, state: ErrandState::Planned });
                    break;
                }
            }
        }
        day.sort_by(|one, other| one.hour.total_cmp(&other.hour));
        let dweller = self.dweller(who);
        (dweller.day, dweller.bedtime, dweller.has_homed) = (day, bedtime, false);
    }

    fn retire(&mut self, who: Who) -> Tick {
        let (is_home, bed) = (self.read().is_home(who), self.stage.abed(who));
        if let Some((bed, facing)) = bed.filter(|_| is_home) {
            self.world.place(who, bed.into(), facing);
        }
        let dweller = self.dweller(who);
        let done = dweller.day.iter().filter(|it| it.state == ErrandState::Done).count();
        let (errands, tomorrow) =
            (dweller.day.len(), (dweller.bedtime / 24.0).floor() * 24.0 + 24.0);
        self.tell(Civic::Slept { who, is_home, errands, done });
        let rising = tomorrow + self.about(Dial::Rising);
        self.fall_asleep(who, rising)
    }

    fn fall_asleep(&mut self, who: Who, rising: f64) -> Tick {
        self.world.minds.set_asleep(who, true);
        let dweller = self.dweller(who);
        (dweller.doing, dweller.is_at_leisure) = (Doing::Sleeping, false);
        self.charter.clock.tick(rising)
    }

    fn rest_at(&mut self, who: Who, stop: Option<usize>) {
        let dweller = self.dweller(who);
        (dweller.doing, dweller.stop, dweller.is_at_leisure) = (Doing::Nothing, stop, true);
    }

    fn set_state(&mut self, who: Who, index: usize, state: ErrandState) {
        let planned = &mut self.dweller(who).day[index];
        planned.state = state;
        let errand = planned.errand;
        self.tell(Civic::Errand { who, errand, state });
    }

    fn choose_place(
        &mut self,
        who: Who,
        resident: &Resident,
        stop: Whither,
        is_post: bool,
    ) -> Option<usize> {
        let (places, random) = (&self.stage.places, &mut self.town.random);
        let home = places.homes[resident.home].at.into();
        match stop {
            Whither::Venue(venue) if !is_post && random.fraction() < ROAMING.0 => {
                places.nearest(venue, home).take(2 + random.below(ROAMING.1)).last()
            }
            _ => self.stage.resolve(stop, who, home),
        }
    }

    fn is_deterred(&self, resident: &Resident, errand: usize) -> bool {
        self.charter.tables.errands[errand].priority < self.town.threat && !resident.is_atypical
    }

    pub(super) fn is_open(&self, trip: Trip, hour: f64) -> bool {
        let venue = match trip.stop {
            Whither::Venue(venue) => Some(venue),
            Whither::Place(place) => self.stage.places.venue(place),
            Whither::Home | Whither::Nowhere => None,
        };
        venue.is_none_or(|it| self.charter.tables.venues[it].hours.hold(hour))
    }

    fn about(&mut self, usual: Dial) -> f64 {
        (self.dial(usual) + self.town.random.between(-SPREAD, SPREAD)).max(0.0)
    }
}
