//! Everyday work, watched through the lines of its log.

mod files;
mod kitchen;
mod meddling;
mod playing;
mod rules;

use crate::support::{parse, wrapped};
use peoplekit::formats::event_log;
use peoplekit::mind::{Event, Handling, Thing, Tick, Who};
use peoplekit::model::Model;
use peoplekit::world::{Senses, Stage, World};
use serde_json::Value;
use std::sync::Arc;

pub const KITCHEN: &str = include_str!("../../../sample-models/kitchen.xml");
const A: Who = Who(0);
const B: Who = Who(1);

/// A saw turns a log into a plank at the bench. A plank in the kiln dries, and a task wants a dry one in the rack.
const YARD: &str = r#"
    <action id="take" sensed="seen"/><action id="spoil" sensed="seen"/><action id="help" sensed="seen"/>
    <action id="give"/><action id="refuse"/>
    <person id="default"><relationship>
      <tactic action="take" affinity="-0.3" performs="false"/><tactic action="spoil" affinity="-0.4" performs="false"/>
      <tactic action="help" affinity="0.2" performs="false"/><tactic action="give" affinity="0.1" performs="false"/>
      <tactic action="refuse" affinity="-0.1" performs="false"/>
    </relationship></person>
    <person id="friend"><relationship affinity="0.5"/></person>
    <person id="foe"><relationship affinity="-0.3"/></person>
    <work take="take" spoil="spoil" help="help" give="give" refuse="refuse">
      <item id="saw" worth="4"/><item id="coin" worth="9"/><item id="log"/><item id="plank"/><item id="dry"/><item id="dust"/>
      <item id="bench" fixed="true"/><item id="kiln" fixed="true" capacity="1"/>
      <item id="rack" fixed="true" capacity="2"><accepts item="dry"/></item><item id="box" capacity="2" closed="true"/>
      <process id="cut" at="bench" seconds="10"><needs item="saw"/><uses item="log"/><makes item="plank"/></process>
      <change id="drying" item="plank" becomes="dry" seconds="20"><in item="kiln"/></change>
      <task id="job"><put item="dry" in="rack"/><needs task="wait"/></task>
      <task id="wait"><await item="dry"/><needs task="load"/></task>
      <task id="load"><put item="plank" in="kiln"/><needs task="cut"/></task>
      <task id="cut"><make process="cut"/></task>
      <task id="fetch"><get item="saw"/></task>
    </work>"#;
const FITTINGS: &str =
    r#"<thing item="bench" at="3 0"/><thing item="kiln" at="3 2"/><thing item="rack" at="3 4"/>"#;

/// A run, with its log so far.
#[derive(Clone)]
struct Run {
    world: World,
    log: Vec<Value>,
}

impl Run {
    fn of(stage: &Arc<Stage>, seed: u64) -> Self {
        Self { world: World::new(stage.clone(), seed, Senses::Bodily), log: Vec::new() }
    }

    /// `a` stands at the origin facing the bench, with this task.
    fn in_yard(task: &str, rest: &str) -> Self {
        Self::of(&stage(&parse(&yard(task, rest)), "s"), 1)
    }

    fn step(&mut self) {
        let mut events = Vec::new();
        self.world.step(&mut events);
        self.note(&events);
    }

    fn note(&mut self, events: &[Event]) {
        self.log.extend(events.iter().map(|it| event_log::entry(it, self.world.stage())));
    }

    fn for_seconds(&mut self, seconds: f64) -> &mut Self {
        (0..Tick::from_seconds(seconds).0).for_each(|_| self.step());
        self
    }

    /// Gives the first new line that has all these words among its values, if it comes within twenty minutes.
    fn await_line(&mut self, words: &str) -> Option<Value> {
        while self.world.now().seconds() < 1200.0 {
            let known = self.log.len();
            self.step();
            if let Some(line) = self.log[known..].iter().find(|it| has(it, words)) {
                return Some(line.clone());
            }
        }
        None
    }

    #[track_caller]
    fn until(&mut self, words: &str) -> &mut Self {
        assert!(self.await_line(words).is_some(), "no {words} after {:#?}", self.story());
        self
    }

    /// Has someone do it, and waits until they have.
    #[track_caller]
    fn have(&mut self, who: Who, handling: Handling) -> &mut Self {
        assert_eq!(self.world.check_handling(who, handling), Ok(()));
        let mut events = Vec::new();
        self.world.handle(who, Some(handling), &mut events);
        self.note(&events);
        while self.world.is_handling(who) {
            self.step();
        }
        self
    }

    #[track_caller]
    fn thing(&self, item: &str) -> Thing {
        let kind = self.world.stage().work().items.get_index_of(item).unwrap();
        self.world.things().iter().find(|(_, it)| it.item == kind).unwrap().0
    }

    fn count(&self, words: &str) -> usize {
        self.log.iter().filter(|it| has(it, words)).count()
    }

    /// All that has been handled, as "who verb what".
    fn story(&self) -> Vec<String> {
        let told = |line: &Value| {
            let words = ["who", "verb", "item", "process", "answer"].map(|key| line[key].as_str());
            Vec::from_iter(words.into_iter().flatten()).join(" ")
        };
        self.log.iter().filter(|it| it["event"] == "work").map(told).collect()
    }

    fn liking(&self, who: Who, other: Who) -> f64 {
        self.world.position(who, other).affinity
    }
}

fn has(line: &Value, words: &str) -> bool {
    words.split(' ').all(|word| line.as_object().unwrap().values().any(|it| it == word))
}

fn yard(task: &str, rest: &str) -> String {
    wrapped(&format!(
        r#"{YARD}<scene id="s"><individual id="a" at="0 0" facing="0"><duty task="{task}"/></individual>{FITTINGS}{rest}</scene>"#
    ))
}

fn stage(model: &Model, scene: &str) -> Arc<Stage> {
    Arc::new(Stage::of_scene(Arc::new(model.clone()), &scene.into()).unwrap())
}
