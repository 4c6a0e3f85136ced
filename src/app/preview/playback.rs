use crate::figure::{Appearance, Gesture, Pose};
use crate::mind::{ActionIndex, Cause, Decision, Deed, Event, Happening, Hindrance, Tick, Who};
use crate::model::{Feeling, Ground, Model};
use crate::space::Shift;
use crate::world::{Body, Senses, Stage, World};
use glam::FloatExt;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How much is remembered for the feed.
const MOST_ITEMS: usize = 40;
/// A crowd too large to simulate in this much of a frame plays slowly instead.
const FRAME_BUDGET: Duration = Duration::from_millis(20);
/// How far the head turns before the body must, in radians.
const WIDEST_GLANCE: f32 = 1.0;

/// A run that is being watched. All that it shows comes from the world's events.
pub struct Playback {
    pub world: World,
    /// By kind.
    looks: Vec<Appearance>,
    seconds: f64,
    /// As they were a tick ago, so that movement can be shown between ticks.
    earlier: Vec<Body>,
    performing: HashMap<Who, Performance>,
    /// The latest first.
    pub items: VecDeque<Item>,
}

/// An action that is being acted out.
#[derive(Clone, Copy)]
pub struct Performance {
    pub deed: Deed,
    /// Whether the target will like the actor less for it.
    pub is_hostile: bool,
    span: [Tick; 2],
    gesture: &'static Gesture,
}

/// An entry of the feed.
pub enum Item {
    Act(Act),
    Left { at: Tick, who: Who, other: Who },
}

/// A deed, and what came of it.
pub struct Act {
    pub at: Tick,
    pub deed: Deed,
    pub decision: Arc<Decision>,
    pub fate: Fate,
    /// How the actor moved on the target's map.
    pub response: Shift,
    /// How the target's feelings changed.
    pub stirred: Vec<(Feeling, f64)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    UnderWay,
    Done,
    Dropped(Hindrance),
}

impl Playback {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let culture = stage.culture();
        let looks =
            culture.persons().map(|person| Appearance::of(culture.model(), person)).collect();
        let world = World::new(stage, seed, Senses::Bodily);
        let (earlier, performing, items) =
            (world.bodies().to_vec(), HashMap::new(), VecDeque::new());
        Self { world, looks, seconds: 0.0, earlier, performing, items }
    }

    pub fn model(&self) -> &Arc<Model> {
        self.world.stage().culture().model()
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    pub fn advance(&mut self, seconds: f64) {
        let (started, mut events) = (Instant::now(), Vec::new());
        self.seconds += seconds;
        while self.world.now().seconds() < self.seconds {
            if started.elapsed() > FRAME_BUDGET {
                self.seconds = self.world.now().seconds();
                break;
            }
            self.earlier.copy_from_slice(self.world.bodies());
            self.world.step(&mut events);
            events.drain(..).for_each(|event| self.record(event));
        }
    }

    pub fn looks(&self, who: Who) -> &Appearance {
        &self.looks[self.world.stage().members()[who.index()].kind.index()]
    }

    pub fn name(&self, who: Who) -> String {
        self.world.stage().name(who)
    }

    pub fn action_name(&self, action: ActionIndex) -> String {
        self.model().action_name(self.world.stage().culture().action_id(action)).into_owned()
    }

    pub fn performing(&self, who: Who) -> Option<&Performance> {
        self.performing.get(&who)
    }

    /// As it is at this very moment, between two ticks.
    pub fn body(&self, who: Who) -> Body {
        let to_come = (self.world.now().seconds() - self.seconds) / Tick(1).seconds();
        let (now, then) = (self.world.bodies()[who.index()], self.earlier[who.index()]);
        let mix = |read: fn(Body) -> f64| read(now).lerp(read(then), to_come.clamp(0.0, 1.0));
        Body {
            at: Ground::new(mix(|body| body.at.x), mix(|body| body.at.y)),
            facing: mix(|body| body.facing),
            speed: mix(|body| body.speed),
            walked: mix(|body| body.walked),
            ..now
        }
    }

    /// Face and posture show how they see whoever they attend to, under any gesture that they make.
    pub fn pose(&self, who: Who) -> Pose {
        let body = self.body(who);
        let mut rest = body.attending.map_or_else(Pose::default, |other| {
            let (view, aside) =
                (self.world.position(who, other), body.angle_to(self.body(other).at));
            Pose {
                glance: (aside as f32).clamp(-WIDEST_GLANCE, WIDEST_GLANCE),
                ..Pose::regarding(view.affinity as f32, view.dominance as f32)
            }
        });
        // Breathing, each in their own time.
        rest.lean += 0.012 * (self.seconds * 1.6 + f64::from(who.0) * 2.4).sin() as f32;
        let rest = rest.walking(body.walked as f32, body.speed as f32);
        self.performing(who).map_or(rest, |&Performance { span, gesture, .. }| {
            let [start, end] = span.map(Tick::seconds);
            let progress = ((self.seconds - start) / (end - start)).clamp(0.0, 1.0);
            Pose { stride: rest.stride, ..gesture.at(progress as f32, rest) }
        })
    }

    fn record(&mut self, Event { at, what }: Event) {
        match what {
            Happening::Began { deed, ends, decision } => {
                let (choice, action) =
                    (decision.choice, self.world.stage().culture().action(deed.action));
                let gesture = Gesture::of(action, (choice.expected - choice.position).mirrored());
                let is_hostile = self.world.minds().is_hostile(deed);
                self.performing.insert(
                    deed.actor,
                    Performance { deed, is_hostile, span: [at, ends], gesture },
                );
                let (fate, response, stirred) = (Fate::UnderWay, Shift::NONE, Vec::new());
                self.items.push_front(Item::Act(Act {
                    at,
                    deed,
                    decision,
                    fate,
                    response,
                    stirred,
                }));
            }
            Happening::Act { deed, .. } => self.conclude(deed, Fate::Done),
            Happening::Dropped { deed, reason } => self.conclude(deed, Fate::Dropped(reason)),
            Happening::Left { who, other } => self.items.push_front(Item::Left { at, who, other }),
            Happening::Moved { who, other, from, to, cause: Cause::Response { action, .. } } => {
                let deed = Deed { actor: other, action, target: who };
                self.latest(deed).into_iter().for_each(|act| act.response = to - from);
            }
            Happening::Felt {
                who,
                feeling,
                other: Some(actor),
                from,
                to,
                cause: Cause::Response { action, .. },
            } => {
                let deed = Deed { actor, action, target: who };
                self.latest(deed)
                    .into_iter()
                    .for_each(|act| act.stirred.push((feeling, to - from)));
            }
            Happening::Chose { .. } | Happening::Moved { .. } | Happening::Felt { .. } => {}
        }
        self.items.truncate(MOST_ITEMS);
    }

    fn conclude(&mut self, deed: Deed, fate: Fate) {
        if self.performing.remove(&deed.actor).is_some() {
            self.latest(deed).into_iter().for_each(|act| act.fate = fate);
        }
    }

    fn latest(&mut self, deed: Deed) -> Option<&mut Act> {
        self.items.iter_mut().find_map(|item| match item {
            Item::Act(act) if act.deed == deed => Some(act),
            _ => None,
        })
    }
}
