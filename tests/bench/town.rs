//! The sample town in full. `speed` times it, and `sweep` runs what the tests run on a small one, over many seeds.
#![allow(clippy::unwrap_used, reason = "it is run only on the sample")]

#[path = "../suite/town/measures.rs"]
mod measures;

use measures::Size;
use peoplekit::mind::Tick;
use peoplekit::progress::Progress;
use peoplekit::world::{Senses, Stage, World};
use rayon::prelude::*;
use std::sync::Arc;
use std::time::Instant;

const FULL: Size = Size(199, 1440.0);
const SEEDS: u64 = 20;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] =
        [("day", day), ("scale", scale), ("memory", memory), ("sweep", sweep)];
    parts
        .into_iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|it| it == name))
        .for_each(|(_, run)| run());
}

fn open(scene: &str) -> World {
    let stage = Stage::of_scene(Arc::new(measures::model()), &scene.into()).unwrap();
    stage.prepare(&Progress::default()).unwrap();
    World::new(Arc::new(stage), 1, Senses::Bodily)
}

/// The seconds that it takes to run so many more.
fn timed(world: &mut World, seconds: f64) -> f64 {
    let started = Instant::now();
    world.run_until(world.now() + Tick::from_seconds(seconds), |_| ());
    started.elapsed().as_secs_f64()
}

/// A line of Linux's account of this process, in megabytes.
fn megabytes(line: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let number = status
        .lines()
        .find_map(|it| it.strip_prefix(line)?.split_whitespace().next()?.parse::<f64>().ok());
    number.map_or(f64::NAN, |it| it / 1024.0)
}

fn day() {
    println!("A day of town: {:.1} s", timed(&mut open("town"), 86_400.0));
}

/// The two take turns, so that whatever else the machine does falls on both.
fn scale() {
    let started = Instant::now();
    let mut both = [open("district"), open("city")];
    println!("Loading district and city: {:.1} s", started.elapsed().as_secs_f64());
    let laps: Vec<_> = (0..10).map(|_| both.each_mut().map(|world| timed(world, 60.0))).collect();
    let [district, city] = [0, 1].map(|which| laps.iter().map(|lap| lap[which]).sum::<f64>());
    let slowest = laps.iter().map(|lap| lap[1]).fold(0.0, f64::max);
    println!(
        "Ten minutes from 08:00: district {district:.2} s, city {city:.1} s, which is {:.1} times as long",
        city / district
    );
    println!(
        "City: {:.1} times real time, and {:.1} in its slowest minute; {:.0} MB at most, with the district",
        600.0 / city,
        60.0 / slowest,
        megabytes("VmHWM:")
    );
}

fn memory() {
    let mut world = open("town");
    for day in 1..=14 {
        timed(&mut world, 86_400.0);
        let hearings: usize =
            world.town().unwrap().rumours().map(|(_, it)| it.hearings.len()).sum();
        println!(
            "Town, day {day}: {:.1} MB, {} memories, {hearings} hearings",
            megabytes("VmRSS:"),
            world.minds().remembered()
        );
    }
}

fn report<const COUNT: usize>(names: [&str; COUNT], measure: impl Fn(u64) -> [f64; COUNT] + Sync) {
    let runs: Vec<_> = (1..=SEEDS).into_par_iter().map(&measure).collect();
    for (index, name) in names.into_iter().enumerate() {
        let all = || runs.iter().map(|run| run[index]);
        let [least, most] = [f64::min, f64::max].map(|bound| all().reduce(bound).unwrap());
        println!("{name}: {:.3} ({least:.3} to {most:.3})", all().sum::<f64>() / runs.len() as f64);
    }
}

fn sweep() {
    report(["Finish all and sleep at home", "Errands each"], |seed| measures::calm_day(FULL, seed));
    for (witness, gossips) in [("elder", true), ("child", true), ("elder", false)] {
        println!("Witness: {witness}; gossip: {gossips}");
        report(["  Have heard", "  Hours until half had", "  Change of opinion"], |seed| {
            let it = measures::offence(FULL, seed, witness, gossips, 24.0);
            [it.reach, it.hours.unwrap_or(f64::INFINITY), it.change]
        });
    }
    for scene in ["town", "dry-year"] {
        println!("Scene: {scene}");
        report(
            ["  Out of the house", "  A council agreed", "  Threat before", "  Threat after"],
            |seed| {
                let it = measures::dispute(FULL, seed, scene);
                let [before, after] = it.threats.unwrap_or_default();
                [it.abroad, it.threats.is_some().into(), before, after]
            },
        );
    }
    report(["Loudness of the market at 10:00", "At 19:30"], |seed| {
        [10.0, 19.5].map(|hour| measures::market_loudness(FULL, seed, hour))
    });
}
