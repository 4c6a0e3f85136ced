//! Bodies, and how they carry out what minds ask of them.

use super::Stage;
use super::doors::Leaf;
use super::geometry::bearing;
use super::grid::Grid;
use super::haunts::Haunt;
use super::motions::Motions;
use super::senses::Acuity;
use super::site::Site;
use super::walking::{Errand, Motion};
use crate::mind::fetching::fetch;
use crate::mind::{ActionIndex, Culture, Deed, Kind, Surroundings, Tick, Who};
use crate::model::{Ground, Range, Rest, Sensed, Setting, Trait};
use glam::DVec2;
use serde::{Deserialize, Serialize};
use std::f64::consts::{PI, TAU};
use std::sync::Arc;

/// From the middle of one body to the middle of another that it touches, in metres.
pub(super) const ARMS_LENGTH: f64 = 0.65;
/// Likewise, of one who comes close.
const CLOSE: f64 = 0.8;
/// How much further off than they would stand someone is content to speak from a seat.
const ACROSS_A_ROOM: f64 = 1.7;
/// How much further off than they meant to be someone is content to stand.
pub(super) const SLACK: f64 = 0.1;
/// How much further off a circle can be spoken to, and a touch still lands.
pub(super) const STRETCH: f64 = 0.5;
/// How squarely an actor must face the target, in radians.
const SQUARELY: f64 = 0.35;

/// An individual's place on the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Ground,
    /// Radians anticlockwise from +x.
    pub facing: f64,
    /// Whom they address, or last heard or watched. They turn to face that way.
    pub attending: Option<Who>,
    /// In the last tick, in metres a second.
    pub speed: f64,
    /// In all, in metres.
    pub walked: f64,
    pub rest: Rest,
}

#[derive(Clone)]
pub(super) struct Bodies {
    culture: Arc<Culture>,
    pub(super) site: Arc<Site>,
    pub(super) bodies: Vec<Body>,
    pub(super) motions: Motions,
    pub(super) doors: Vec<Leaf>,
    /// All that may not be at rest.
    pub(super) swinging: Vec<usize>,
    pub(super) grid: Grid<Who>,
    pub(super) acuity: Acuity,
    pub(super) now: Tick,
    reaction: Tick,
    safe_distance: f64,
    /// What townsfolk do when they talk. It turns no heads.
    talk: Option<ActionIndex>,
}

impl Range {
    /// How near an actor with this speaking distance comes, if they must come at all.
    pub fn metres(self, speaking_distance: f64) -> f64 {
        match self {
            Self::Speaking => speaking_distance,
            Self::Close => CLOSE,
            Self::Touch | Self::Afar => ARMS_LENGTH,
        }
    }
}

/// How near someone of a kind comes to do an action, unless it is done from afar.
pub(super) fn reach(culture: &Culture, kind: Kind, action: ActionIndex) -> Option<f64> {
    let own = || culture.model().temperament(culture.person(kind), Trait::SpeakingDistance);
    Some(culture.action(action).range).filter(|&it| it != Range::Afar).map(|it| it.metres(own()))
}

impl Body {
    /// The angle through which this body would turn to face `spot`, from −π to π.
    pub fn angle_to(&self, spot: Ground) -> f64 {
        self.angle_from(bearing(DVec2::from(spot) - DVec2::from(self.at)))
    }

    pub(super) fn angle_from(&self, bearing: f64) -> f64 {
        (bearing - self.facing + PI).rem_euclid(TAU) - PI
    }
}

impl Bodies {
    pub fn new(stage: &Stage, seed: u64) -> Self {
        let (culture, bodies) = (stage.culture().clone(), stage.bodies(seed));
        let (model, settings) = (culture.model(), &culture.model().settings);
        let acuity = Acuity::of(settings);
        let mut grid = Grid::new((acuity.range() / 4.0).max(2.0));
        stage.everyone().zip(&bodies).for_each(|(who, body)| grid.insert(body.at.into(), who));
        let motion = |person| {
            let own = |which| model.temperament(person, which);
            Motion::new(own(Trait::SpeakingDistance), own(Trait::WalkingSpeed))
        };
        let by_kind: Vec<Motion> = culture.persons().map(motion).collect();
        let mut motions: Vec<_> =
            stage.members().iter().map(|one| by_kind[one.kind.index()].clone()).collect();
        for ((motion, one), body) in motions.iter_mut().zip(&stage.scene().individuals).zip(&bodies)
        {
            motion.haunt = Haunt::of(one, body, stage);
        }
        Self {
            motions: Motions::new(motions),
            doors: stage.scene().doors.iter().copied().map(Leaf::new).collect(),
            swinging: (0..stage.scene().doors.len()).collect(),
            reaction: Tick::from_seconds(settings.get(Setting::ReactionSeconds)),
            safe_distance: settings.get(Setting::SafeDistance),
            site: stage.site.clone(),
            talk: stage.charter.as_ref().and_then(|it| it.talk),
            now: Tick(0),
            culture,
            bodies,
            grid,
            acuity,
        }
    }

    pub fn place(&mut self, who: Who, at: Ground, facing: f64) {
        let body = &mut self.bodies[who.index()];
        self.grid.shift(who, [body.at.into(), at.into()]);
        (body.at, body.facing, body.rest) = (at, facing, Rest::Standing);
        self.motions[who.index()].haunt = None;
        self.withdraw(who);
        self.send(who, None);
    }

    pub(super) fn body(&self, who: Who) -> &Body {
        &self.bodies[who.index()]
    }

    pub(super) fn spot(&self, who: Who) -> DVec2 {
        self.body(who).at.into()
    }

    /// Whether two are within this many metres, with no wall between.
    fn are_within(&self, pair: [Who; 2], metres: f64) -> bool {
        let line = pair.map(|who| self.spot(who));
        line[0].distance(line[1]) <= metres && self.walls_across(line) == 0
    }

    fn is_in_range(&self, Deed { actor, action, target }: Deed) -> bool {
        let (pair, action) = ([actor, target], self.culture.action(action));
        let own = self.motions[actor.index()].speaking_distance;
        match (action.range, self.circle(target)) {
            (Range::Touch, _) => self.are_within(pair, ARMS_LENGTH + SLACK),
            (Range::Close, _) => self.are_within(pair, CLOSE + SLACK),
            // Whoever leads them has chosen where they stand.
            _ if self.motions[actor.index()].lead.is_some() => true,
            (Range::Speaking, _) if self.is_seated(actor) => {
                self.are_within(pair, own + ACROSS_A_ROOM)
            }
            (Range::Afar, _) => self.carries(pair, action.sensed),
            (Range::Speaking, Some(circle)) if circle.holds(actor) => {
                self.are_within(pair, circle.diameter + STRETCH)
            }
            (Range::Speaking, Some(_)) => self.are_within(pair, own + STRETCH),
            (Range::Speaking, None) => self.are_within(pair, own + SLACK),
        }
    }

    /// After a moment `who` will turn to `other`, unless they have something else to do.
    pub(super) fn alert(&mut self, who: Who, other: Who) {
        let alerted = &mut self.motions[who.index()].alerted;
        *alerted = Some((other, alerted.map_or(self.now + self.reaction, |(_, when)| when)));
    }
}

impl Surroundings for Bodies {
    fn sensed_by(&self, who: Who) -> Vec<Who> {
        let around = self.neighbours(who);
        let sensed = |&other: &Who| self.notices([who, other], Sensed::Both, &around);
        around.iter().copied().filter(sensed).collect()
    }

    fn may_sense_any(&self, who: Who, holds: &dyn Fn(Who) -> bool) -> bool {
        self.within(who, self.acuity.range()).any(holds)
    }

    fn may_sense(&self, [who, other]: [Who; 2]) -> bool {
        self.spot(who).distance(self.spot(other)) <= self.acuity.range()
    }

    fn distance(&self, who: Who, other: Who) -> Option<f64> {
        Some(self.spot(who).distance(self.spot(other)))
    }

    fn approach(&mut self, deed @ Deed { actor, action, target }: Deed) -> bool {
        self.bodies[actor.index()].attending = Some(target);
        let motion = &mut self.motions[actor.index()];
        (motion.is_busy, motion.faced) = (true, None);
        let is_near = self.is_in_range(deed);
        if !is_near {
            if !self.circle(actor).is_some_and(|circle| circle.holds(target)) {
                self.withdraw(actor);
            }
            let range = self.culture.action(action).range;
            let gap = range.metres(self.motions[actor.index()].speaking_distance);
            self.send(actor, Some(Errand::Approach { target, gap }));
        } else if !matches!(self.motions[actor.index()].errand, Some(Errand::Settle(_))) {
            self.send(actor, None);
        }
        // One who sits turns only the head and shoulders.
        let angle = self.body(actor).angle_to(self.body(target).at);
        is_near && (angle.abs() <= SQUARELY || self.is_seated(actor))
    }

    fn fetch(&self, deed: Deed) {
        self.fetch_for(0, deed.actor.index());
        self.fetch_for(0, deed.target.index());
    }

    fn fetch_whereabouts(&self, who: Who) {
        fetch(&self.body(who).at);
    }

    fn begin(&mut self, Deed { actor, action, target }: Deed) -> bool {
        let range = self.culture.action(action).range;
        let is_aware = self.carries([target, actor], Sensed::Heard)
            || self.notices([target, actor], Sensed::Seen, &self.neighbours(actor));
        if is_aware && range != Range::Afar && !self.motions[target.index()].is_leaving() {
            self.detain(target);
            let is_free =
                |who: Who| !self.is_seated(who) && self.motions[who.index()].lead.is_none();
            if is_free(actor) && is_free(target) {
                self.gather(actor, target);
            }
        }
        match range {
            Range::Touch | Range::Close => {
                self.send(actor, Some(Errand::Approach { target, gap: range.metres(0.0) }));
            }
            Range::Speaking | Range::Afar => self.settle(actor),
        }
        let circle = self.circle(actor).cloned();
        let listeners = circle.iter().flat_map(|circle| circle.members()).filter(|&it| it != actor);
        listeners.chain(is_aware.then_some(target)).for_each(|who| self.alert(who, actor));
        is_aware
    }

    fn finish(&mut self, Deed { actor, action, target }: Deed) -> Option<Vec<Who>> {
        let is_small_talk = self.talk == Some(action);
        let action = self.culture.action(action);
        let is_touch = action.range == Range::Touch;
        let around = self.neighbours_by(actor, if is_touch { Sensed::Both } else { action.sensed });
        if is_touch && !self.are_within([actor, target], ARMS_LENGTH + STRETCH) {
            return None;
        }
        // A touch is felt, whichever way the target is looking.
        let noticed = |&other: &Who| {
            is_touch && other == target || self.notices([other, actor], action.sensed, &around)
        };
        let witnesses: Vec<Who> = around.iter().copied().filter(noticed).collect();
        if !is_small_talk {
            witnesses.iter().for_each(|&who| self.alert(who, actor));
        }
        self.stop(actor);
        Some(witnesses)
    }

    fn stop(&mut self, who: Who) {
        self.motions[who.index()].is_busy = false;
        self.detain(who);
        self.settle(who);
    }

    fn leave(&mut self, who: Who, other: Who) -> bool {
        let errand = Some(Errand::Leave { other, gap: self.safe_distance + STRETCH });
        let is_new = self.motions[who.index()].errand != errand;
        self.withdraw(who);
        self.detain(who);
        self.send(who, errand);
        self.bodies[who.index()].attending = Some(other);
        is_new
    }
}
