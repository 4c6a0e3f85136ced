use super::grid::Grid;
use crate::mind::{ActionIndex, Culture, Surroundings, Who};
use crate::model::{Ground, Sensed, Setting};
use std::f64::consts::{PI, TAU};
use std::sync::Arc;

/// Half the width of a body, for blocking a line of sight.
const RADIUS: f64 = 0.2;
/// In radians.
const TURN_PER_TICK: f64 = 0.4;

/// An individual's place on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub at: Ground,
    /// Radians anticlockwise from +x.
    pub facing: f64,
    /// Whom they last addressed, or were addressed by. They turn to face that way.
    pub attending: Option<Who>,
}

#[derive(Clone)]
pub(super) struct Bodies {
    culture: Arc<Culture>,
    bodies: Vec<Body>,
    grid: Grid<Who>,
    half_view: f64,
    sight_range: f64,
    hearing_range: f64,
}

impl Body {
    /// The angle through which this body would turn to face `spot`, from −π to π.
    pub fn angle_to(&self, spot: Ground) -> f64 {
        let bearing = libm::atan2(spot.y - self.at.y, spot.x - self.at.x);
        (bearing - self.facing + PI).rem_euclid(TAU) - PI
    }
}

impl Bodies {
    pub fn new(culture: Arc<Culture>, bodies: Vec<Body>) -> Self {
        let settings = &culture.model().settings;
        let sight_range = settings.get(Setting::SightRange);
        let hearing_range = settings.get(Setting::HearingRange);
        let half_view = settings.get(Setting::ViewAngle) * PI / 360.0;
        let mut grid = Grid::new(sight_range.max(hearing_range));
        for (index, body) in bodies.iter().enumerate() {
            grid.insert(body.at, Who(index as u32));
        }
        Self { culture, bodies, grid, half_view, sight_range, hearing_range }
    }

    pub fn all(&self) -> &[Body] {
        &self.bodies
    }

    /// Turns everyone a little further toward whom they attend to.
    pub fn turn(&mut self) {
        for index in 0..self.bodies.len() {
            let Some(other) = self.bodies[index].attending else { continue };
            let angle = self.bodies[index].angle_to(self.body(other).at);
            self.bodies[index].facing += angle.clamp(-TURN_PER_TICK, TURN_PER_TICK);
        }
    }

    fn body(&self, who: Who) -> &Body {
        &self.bodies[who.index()]
    }

    /// Everyone else within range of either sense.
    fn neighbours(&self, who: Who) -> Vec<Who> {
        let (at, range) = (self.body(who).at, self.sight_range.max(self.hearing_range));
        let in_range = |&other: &Who| other != who && at.distance(self.body(other).at) <= range;
        let mut neighbours: Vec<Who> = self.grid.near(at).filter(in_range).collect();
        neighbours.sort_unstable();
        neighbours
    }

    /// Whether `observer` notices `subject`. Only those in `around` can stand in the way.
    fn notices(&self, observer: Who, subject: Who, sensed: Sensed, around: &[Who]) -> bool {
        let (eye, spot) = (self.body(observer), self.body(subject).at);
        let distance = eye.at.distance(spot);
        let heard = sensed != Sensed::Seen && distance <= self.hearing_range;
        let in_the_way = |&other: &Who| {
            other != observer && other != subject && blocks(self.body(other).at, eye.at, spot)
        };
        heard
            || sensed != Sensed::Heard
                && distance <= self.sight_range
                && eye.angle_to(spot).abs() <= self.half_view
                && !around.iter().any(in_the_way)
    }
}

impl Surroundings for Bodies {
    fn sensed_by(&self, who: Who) -> Vec<Who> {
        let around = self.neighbours(who);
        let sensed = |&other: &Who| self.notices(who, other, Sensed::Both, &around);
        around.iter().copied().filter(sensed).collect()
    }

    fn perform(&mut self, actor: Who, action: ActionIndex, target: Who) -> Vec<Who> {
        let (around, sensed) = (self.neighbours(actor), self.culture.action(action).sensed);
        let noticed = |&other: &Who| self.notices(other, actor, sensed, &around);
        let witnesses: Vec<Who> = around.iter().copied().filter(noticed).collect();
        self.bodies[actor.index()].attending = Some(target);
        if witnesses.contains(&target) {
            self.bodies[target.index()].attending = Some(actor);
        }
        witnesses
    }
}

/// Whether a body at `spot` stands on the line between two others.
fn blocks(spot: Ground, from: Ground, to: Ground) -> bool {
    let (line, offset) = ((to.x - from.x, to.y - from.y), (spot.x - from.x, spot.y - from.y));
    let length_squared = line.0 * line.0 + line.1 * line.1;
    let along = offset.0 * line.0 + offset.1 * line.1;
    let across = offset.0 * line.1 - offset.1 * line.0;
    along > 0.0 && along < length_squared && across * across < RADIUS * RADIUS * length_squared
}
