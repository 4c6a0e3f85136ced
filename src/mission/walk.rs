//! The player's way to a place or to a person.

use super::{News, Play};
use crate::mind::{Tick, Who};
use crate::model::Ground;
use crate::model::mission::{Conduct, Nearness, Step};
use crate::world::Lead;

/// A walker who finds no way on for this many ticks tries for less, or gives up.
const PATIENCE: u32 = 3;
/// From further off than this nobody can be talked to, in metres.
const ACROSS_A_DESK: f64 = 3.4;
const SLACK: f64 = 0.15;

/// A step that takes time, and can be given up.
#[derive(Clone)]
pub(super) struct Walk {
    pub began: Tick,
    aim: Aim,
    /// It is over by then, however it has gone.
    until: Tick,
    stuck: u32,
}

#[derive(Clone, Copy)]
enum Aim {
    /// To within so many metres.
    Spot(Ground, f64),
    Person(Who, Nearness, f64),
    Onward(f64),
    /// The world sees a handling through.
    Chore,
    Nowhere,
}

impl Play {
    /// Where the player is walking to.
    pub fn destination(&self) -> Option<Ground> {
        self.seat.walk.as_ref()?.aim.spot(self)
    }

    /// Whether the player is on their way to handle something, or is doing so.
    pub fn is_at_a_chore(&self) -> bool {
        self.seat.walk.as_ref().is_some_and(|it| matches!(it.aim, Aim::Chore))
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.seat.walk.as_ref().is_some_and(|it| matches!(it.aim, Aim::Nowhere))
    }

    pub(super) fn set_off(&mut self, step: Step) {
        let handling =
            if let Step::Handle(chore) = &step { self.chores().get(chore).copied() } else { None };
        let (stage, now) = (&self.script.stage, self.world.now());
        let (aim, seconds) = match step {
            Step::Go(id) => {
                (stage.scene().place(&id).map(|it| Aim::Spot(it.at, it.radius * 0.6)), None)
            }
            Step::Walk(to) => (Some(Aim::Spot(to, 0.05)), None),
            Step::Head(degrees) => (Some(Aim::Onward(degrees.to_radians())), Some(60.0)),
            Step::Talk(id, nearness) => (
                stage.find(id.as_str()).map(|who| Aim::Person(who, nearness, nearness.metres())),
                None,
            ),
            Step::Wait(seconds) => (Some(Aim::Nowhere), Some(seconds)),
            Step::Handle(_) => (Some(Aim::Chore), Some(Step::LONGEST)),
            _ => (None, None),
        };
        let Some(aim) = aim else { return };
        let roundabout =
            || 40.0 + 2.0 * aim.spot(self).map_or(0.0, |spot| spot.distance(self.whereabouts()));
        let until = now + Tick::from_seconds(seconds.unwrap_or_else(roundabout).min(Step::LONGEST));
        if !matches!(aim, Aim::Nowhere) {
            self.leave();
            self.world.lead(self.script.player, Some(aim.lead()));
        }
        if handling.is_some() {
            self.world.handle(self.script.player, handling, &mut self.events);
        }
        self.seat.walk = (until > now).then_some(Walk { began: now, aim, until, stuck: 0 });
    }

    pub(super) fn walk_on(&mut self) {
        let (player, at) = (self.script.player, self.whereabouts());
        let Some(walk) = &mut self.seat.walk else { return };
        walk.stuck = if self.world.is_stuck(player) { walk.stuck + 1 } else { 0 };
        let (is_stuck, is_late) = (walk.stuck >= PATIENCE, walk.until <= self.world.now());
        match &mut walk.aim {
            &mut Aim::Spot(spot, gap) if spot.distance(at) <= gap + SLACK => {
                return self.stop_walking();
            }
            &mut Aim::Person(who, nearness, gap)
                if self.world.are_together([player, who]) && {
                    let excess = self.world.distance([player, who]) - gap;
                    excess <= SLACK && (excess >= -SLACK || is_stuck || gap > nearness.metres())
                } =>
            {
                self.stop_walking();
                return match self.is_occupied(who) {
                    true => self.note(News::Blocked),
                    false => self.meet(who, nearness),
                };
            }
            Aim::Onward(_) | Aim::Nowhere if is_late => return self.stop_walking(),
            Aim::Chore if is_late || !self.world.is_handling(player) => return self.stop_walking(),
            // What they are making for may be on furniture, or behind it.
            Aim::Spot(_, gap) | Aim::Person(_, _, gap)
                if is_stuck && *gap < ACROSS_A_DESK && !is_late =>
            {
                (*gap, walk.stuck) = (*gap + 0.5, 0);
                return self.world.lead(player, Some(walk.aim.lead()));
            }
            Aim::Spot(..) | Aim::Person(..) if is_stuck || is_late => {}
            _ => return,
        }
        self.stop_walking();
        self.note(News::Blocked);
    }

    pub(super) fn stop_walking(&mut self) {
        let was_waiting = self.is_waiting();
        if self.seat.walk.take().is_some() && !was_waiting {
            self.world.lead(self.script.player, Some(Lead::Stay(self.partner())));
            if self.world.is_handling(self.script.player) {
                self.world.handle(self.script.player, None, &mut self.events);
            }
            self.take_stock();
        }
    }

    /// Notices the places that the player has come into.
    pub(super) fn look_around(&mut self) {
        let (script, at) = (self.script.clone(), self.whereabouts());
        for (index, place) in script.stage.scene().places.iter().enumerate() {
            // A step back and forth at its edge is not a second visit.
            let margin = if self.seat.within[index] { 0.5 } else { 0.0 };
            let is_within = place.at.distance(at) <= place.radius + margin;
            if !std::mem::replace(&mut self.seat.within[index], is_within)
                && is_within
                && self.seat.is_taken
            {
                self.judge(&[Conduct::Enter(place.id.clone())], None);
            }
        }
    }

    pub fn whereabouts(&self) -> Ground {
        self.world.bodies()[self.script.player.index()].at
    }
}

impl Aim {
    fn lead(self) -> Lead {
        match self {
            Self::Spot(spot, gap) => Lead::To(spot, gap),
            Self::Person(who, _, gap) => Lead::Before(who, gap),
            Self::Onward(bearing) => Lead::Head(bearing),
            Self::Chore | Self::Nowhere => Lead::Stay(None),
        }
    }

    fn spot(self, play: &Play) -> Option<Ground> {
        match self {
            Self::Spot(spot, _) => Some(spot),
            Self::Person(who, ..) => Some(play.world.bodies()[who.index()].at),
            Self::Onward(_) | Self::Chore | Self::Nowhere => None,
        }
    }
}
