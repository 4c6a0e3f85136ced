//! Missions, without the window.

mod design;
mod files;
mod playing;
mod samples;

use crate::support::parse;
use peoplekit::mission::{Play, Replay, Script};
use peoplekit::model::mission::{Nearness, Step};
use std::sync::Arc;

pub const CLINIC: &str = include_str!("../../../sample-models/clinic.xml");
pub const VILLAGE: &str = include_str!("../../../sample-models/village-search.xml");
/// Ada has a secret. Bo is her kin and lives far off, and Cy is a stranger to both.
pub const LANE: &str = include_str!("../../fixtures/lane.xml");

/// Of a model's first mission.
pub fn script(text: &str) -> Arc<Script> {
    let model = Arc::new(parse(text));
    Script::new(&model, model.missions.keys().next().unwrap(), None).unwrap()
}

pub fn walked(script: &Arc<Script>, walkthrough: &str, seed: u64) -> Play {
    Replay::of(script.clone(), &script.mission.walkthroughs[walkthrough], seed).concluded().play
}

pub fn take(play: &mut Play, steps: impl IntoIterator<Item = Step>) {
    for step in steps {
        play.take(step.clone()).unwrap_or_else(|why| panic!("{step:?}: {why}"));
        play.finish();
    }
}

/// The lane, once these lines have been said to Ada.
pub fn after(text: &str, lines: &[&str]) -> Play {
    let mut play = Play::new(script(text), 1);
    take(&mut play, [Step::Talk("ada".into(), Nearness::Usual)]);
    for &line in lines {
        take(&mut play, [Step::Raise("chat".into()), Step::Say(line.into())]);
    }
    play
}

/// All that the player has been told.
pub fn told(play: &Play) -> Vec<String> {
    play.journal().iter().filter_map(|entry| Some(play.script().tell(&entry.news)?.1)).collect()
}

#[track_caller]
pub fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}
