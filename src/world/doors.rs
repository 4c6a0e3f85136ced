//! Knocking on doors, and opening and shutting them.

use super::bodies::Bodies;
use crate::mind::{Event, Happening, Tick, Who};
use crate::model::{Door, DoorKind};
use glam::DVec2;

/// How far a door swings in a tick, of the whole way.
const SWING: f64 = 0.125;
/// A walker sees to a door when it is this many metres ahead, and it stays open while anyone is
/// within the second.
const REACH: f64 = 0.6;
const DOORWAY: f64 = 0.9;
/// From a knock to going in.
const COURTESY: Tick = Tick(35);
/// A door is left open for at least this long.
const AJAR: Tick = Tick(25);

/// The door that is at the same place in the scene's list.
#[derive(Clone, Copy)]
pub(super) struct Leaf {
    door: Door,
    /// From 0, shut, to 1.
    pub swing: f64,
    pub open_until: Tick,
}

impl Leaf {
    pub fn new(door: Door) -> Self {
        Self { door, swing: f64::from(door.kind == DoorKind::Open), open_until: Tick(0) }
    }

    pub fn is_shut(&self) -> bool {
        self.swing < 0.7
    }
}

impl Bodies {
    /// Whether a walker must wait for a door that is just ahead, on which they knock or which they open.
    pub(super) fn waits_at_door(
        &mut self,
        who: Who,
        ahead: DVec2,
        events: &mut Vec<Event>,
    ) -> bool {
        let (at, now) = (self.spot(who), self.now);
        let line = [at, at + ahead.clamp_length_max(REACH)];
        let Some(index) = self.site.doors_across(line).filter(|&it| self.doors[it].is_shut()).min()
        else {
            return false;
        };
        let (leaf, motion) = (&mut self.doors[index], &mut self.motions[who.index()]);
        if leaf.open_until > now {
            return true;
        }
        let is_outside = leaf.door.at.offset_of(leaf.door.facing, at.into())[1] > 0.0;
        let has_knocked = motion.knocked.take() == Some(index);
        if leaf.door.kind == DoorKind::Knock && is_outside && !has_knocked {
            (motion.knocked, motion.held_until) = (Some(index), now + COURTESY);
            events.push(Event { at: now, what: Happening::Knocked { who, door: index } });
            self.announce(who, index);
        } else {
            leaf.open_until = now + AJAR;
            if !self.swinging.contains(&index) {
                self.swinging.push(index);
            }
            events.push(Event { at: now, what: Happening::Opened { who, door: index } });
        }
        true
    }

    pub(super) fn swing_doors(&mut self) {
        let mut swinging = std::mem::take(&mut self.swinging);
        swinging.retain(|&index| {
            let Leaf { door, swing, open_until } = self.doors[index];
            let is_in_use = || {
                let is_near = |who| self.spot(who).distance(door.at.into()) < DOORWAY;
                swing > 0.0 && self.grid.near(door.at.into(), DOORWAY).any(is_near)
            };
            let opens = door.kind == DoorKind::Open || open_until > self.now || is_in_use();
            self.doors[index].swing = (swing + if opens { SWING } else { -SWING }).clamp(0.0, 1.0);
            self.doors[index].swing != f64::from(door.kind == DoorKind::Open)
        });
        self.swinging = swinging;
    }

    /// A knock carries from both faces of its door, and those who hear it turn to look.
    fn announce(&mut self, knocker: Who, door: usize) {
        let door = self.doors[door].door;
        let faces = [-0.2, 0.2].map(|ahead| DVec2::from(door.at.offset(door.facing, [0.0, ahead])));
        for who in self.neighbours(knocker) {
            if faces.iter().any(|&face| self.is_in_earshot([face, self.spot(who)])) {
                self.alert(who, knocker);
            }
        }
    }
}
