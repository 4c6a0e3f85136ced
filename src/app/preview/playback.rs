use crate::figure::{Appearance, Gesture, Pose};
use crate::mind::{Cause, Choice, Event, Happening, Tick, Who};
use crate::model::Model;
use crate::space::Shift;
use crate::world::{Senses, Stage, World};
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How many acts are remembered for the feed.
const MOST_ACTS: usize = 200;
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
    /// Which way each faced a tick ago, so that turning can be shown between ticks.
    faced: Vec<f64>,
    performing: HashMap<Who, Act>,
    /// The latest first.
    pub acts: VecDeque<Act>,
}

/// An act, and what came of it.
#[derive(Clone, Copy)]
pub struct Act {
    pub at: Tick,
    pub actor: Who,
    pub choice: Choice,
    /// How the actor moved on the target's map, if at all.
    pub response: Option<Shift>,
    gesture: &'static Gesture,
}

impl Playback {
    pub fn new(stage: Stage, seed: u64) -> Self {
        let culture = stage.culture();
        let looks =
            culture.persons().map(|person| Appearance::of(culture.model(), person)).collect();
        let world = World::new(Arc::new(stage), seed, Senses::Bodily);
        let faced = world.bodies().iter().map(|body| body.facing).collect();
        Self {
            world,
            looks,
            seconds: 0.0,
            faced,
            performing: HashMap::new(),
            acts: VecDeque::new(),
        }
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
            self.faced = self.world.bodies().iter().map(|body| body.facing).collect();
            self.world.step(&mut events);
            events.drain(..).for_each(|event| self.record(&event));
        }
        self.performing.retain(|_, act| (act.at + Tick::ACTION).seconds() > self.seconds);
    }

    pub fn looks(&self, who: Who) -> &Appearance {
        &self.looks[self.world.stage().members()[who.index()].kind.index()]
    }

    /// The name of an individual's Person.
    pub fn name(&self, who: Who) -> String {
        self.model().person_name(self.world.stage().person(who)).into_owned()
    }

    pub fn action_name(&self, act: &Act) -> String {
        self.model()
            .action_name(self.world.stage().culture().action_id(act.choice.action))
            .into_owned()
    }

    pub fn performing(&self, who: Who) -> Option<&Act> {
        self.performing.get(&who)
    }

    pub fn facing(&self, who: Who) -> f32 {
        let to_come = (self.world.now().seconds() - self.seconds) / Tick(1).seconds();
        let now = self.world.bodies()[who.index()].facing;
        (now + (self.faced[who.index()] - now) * to_come.clamp(0.0, 1.0)) as f32
    }

    /// Face and posture show how they see whoever they attend to, under any gesture that they make.
    pub fn pose(&self, who: Who) -> Pose {
        let body = self.world.bodies()[who.index()];
        let mut rest = body.attending.map_or_else(Pose::default, |other| {
            let view = self.world.position(who, other);
            let aside = body.angle_to(self.world.bodies()[other.index()].at) as f32;
            Pose {
                glance: aside.clamp(-WIDEST_GLANCE, WIDEST_GLANCE),
                ..Pose::regarding(view.affinity as f32, view.dominance as f32)
            }
        });
        // Breathing, each in their own time.
        rest.lean += 0.012 * (self.seconds * 1.6 + f64::from(who.0) * 2.4).sin() as f32;
        self.performing(who).map_or(rest, |act| {
            act.gesture
                .at(((self.seconds - act.at.seconds()) / Tick::ACTION.seconds()) as f32, rest)
        })
    }

    fn record(&mut self, event: &Event) {
        match event.what {
            Happening::Act { actor, choice, .. } => {
                let action = self.world.stage().culture().action(choice.action);
                let gesture = Gesture::of(action, (choice.expected - choice.position).mirrored());
                let act = Act { at: event.at, actor, choice, response: None, gesture };
                self.performing.insert(actor, act);
                self.acts.push_front(act);
                self.acts.truncate(MOST_ACTS);
            }
            Happening::Moved { from, to, cause: Cause::Response { .. }, .. } => {
                self.acts.iter_mut().take(1).for_each(|act| act.response = Some(to - from));
            }
            Happening::Moved { .. } => {}
        }
    }
}
