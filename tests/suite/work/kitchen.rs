//! The samples. Each run stops once dinner is done.

use super::{A, B, KITCHEN, Run, stage};
use crate::support::{CAMP, Folder, parse};
use peoplekit::mind::{Handling, Happening, Labour, Tick};
use peoplekit::model::Ground;
use peoplekit::world::{Lead, Senses, World};
use rayon::prelude::*;
use std::sync::LazyLock;

const SEEDS: u64 = 100;

static ALONE: LazyLock<Vec<Dinner>> = LazyLock::new(|| dinners("kitchen"));

/// One that was finished within twenty minutes.
struct Dinner {
    seconds: f64,
    /// What was done with a process or put in a container, by anyone, in the order of the words.
    labours: Vec<String>,
    run: Run,
}

fn dinners(scene: &str) -> Vec<Dinner> {
    let stage = stage(&parse(KITCHEN), scene);
    let one = |seed| {
        let mut run = Run::of(&stage, seed);
        let seconds = run.await_line("task-done cook dinner")?["t"].as_f64().unwrap();
        let story = run.story().into_iter().map(|it| it.split_once(' ').unwrap().1.to_owned());
        let mut labours: Vec<_> =
            story.filter(|it| it.starts_with("process") || it.starts_with("store")).collect();
        labours.sort();
        Some(Dinner { seconds, labours, run })
    };
    let all: Vec<_> = (1..=SEEDS).into_par_iter().filter_map(one).collect();
    println!("{scene}: {} finished, in {:.0} s on average", all.len(), mean(&all));
    all
}

fn mean(all: &[Dinner]) -> f64 {
    all.iter().map(|it| it.seconds).sum::<f64>() / all.len() as f64
}

#[test]
fn alone_the_cook_always_finishes_and_does_nothing_twice() {
    assert_eq!(ALONE.len() as u64, SEEDS);
    assert!(ALONE.iter().all(|it| it.labours.windows(2).all(|pair| pair[0] != pair[1])));
}

#[test]
fn the_cook_outlasts_all_four_kinds_of_sabotage() {
    let all = dinners("kitchen-sabotage");
    let tricks = ["take knife", "store onion", "process empty-pot", "process turn-off-stove"];
    let suffered = all.iter().filter(|it| {
        tricks.iter().all(|trick| it.run.story().contains(&format!("prankster {trick}")))
    });
    assert!(suffered.count() >= 95, "{} finished", all.len());
    assert!(mean(&all) > mean(&ALONE));
}

#[test]
fn with_a_helper_it_is_sooner_and_nothing_is_done_twice() {
    let all = dinners("kitchen-help");
    assert_eq!(all.len() as u64, SEEDS);
    assert!(mean(&all) < 0.85 * mean(&ALONE), "{} and {}", mean(&all), mean(&ALONE));
    for dinner in &all {
        assert_eq!(dinner.labours, ALONE[0].labours, "{:#?}", dinner.run.story());
        assert!(dinner.run.count("work helper process") > 0);
    }
}

/// The prankster empties the pot, once in front of the cook and once behind her back.
#[test]
fn the_cook_dislikes_a_saboteur_whom_she_saw_and_not_one_whom_she_did_not() {
    let mut model = parse(KITCHEN);
    std::sync::Arc::make_mut(&mut model.scenes["kitchen-sabotage"]).individuals[1].tasks.clear();
    let (stage, spill) = (
        stage(&model, "kitchen-sabotage"),
        model.work.processes.get_index_of("empty-pot").unwrap(),
    );
    for (seed, is_seen) in (1..=5).flat_map(|seed| [(seed, true), (seed, false)]) {
        let mut run = Run::of(&stage, seed);
        run.until("work cook light-stove").world.place(B, Ground::new(-0.6, 1.8), 2.0);
        let facing = if is_seen { 90.0_f64 } else { -90.0 };
        run.world.place(A, Ground::new(-0.6, 0.6), facing.to_radians());
        run.world.lead(A, Some(Lead::Stay(None)));
        let (before, pot) = (run.for_seconds(0.1).liking(A, B), run.thing("pot"));
        run.world.place(A, Ground::new(-0.6, 0.6), facing.to_radians());
        run.have(B, Handling::Process(spill, Some(pot))).world.lead(A, None);
        run.until("task-done cook dinner");
        assert_eq!(run.count("work cook fill-pot"), 2);
        assert!(
            if is_seen {
                run.liking(A, B) < -0.15
            } else {
                run.liking(A, B) == before && before > 0.0
            },
            "{}",
            run.liking(A, B)
        );
    }
}

#[test]
fn water_is_drawn_in_the_camp_between_words_with_the_marine() {
    let stage = stage(&parse(CAMP), "water");
    for seed in 1..=5 {
        let mut run = Run::of(&stage, seed);
        run.until("task-done fetch-water");
        assert_eq!(run.count("work pour"), 3);
        assert!(run.count("act bantu-man marine") > 0);
    }
}

#[test]
fn work_waits_for_bodies() {
    let mut world = World::new(stage(&parse(KITCHEN), "kitchen"), 1, Senses::Still);
    world.run_until(Tick(100), |it| assert!(!matches!(it.what, Happening::Worked { .. })));
    let mut world = World::new(world.stage().clone(), 1, Senses::Bodily);
    let mut has_begun = false;
    world.run_until(Tick(100), |it| {
        has_begun |= matches!(it.what, Happening::Worked { labour, .. } if matches!(*labour, Labour::Began { .. }));
    });
    assert!(has_begun);
}

#[test]
fn the_command_logs_the_dinner_and_sums_up_many() {
    let folder = Folder::new().with("m.xml", KITCHEN);
    let summary =
        folder.json("simulate m.xml --scene kitchen --seconds 200 --runs 2 --log l.jsonl");
    assert_eq!(
        folder
            .read("l.jsonl")
            .matches(r#""event":"task-done","who":"cook","task":"dinner""#)
            .count(),
        2
    );
    assert_eq!(summary["runs"][0]["tasks"][0]["done"], true);
    assert_eq!(
        [&summary["summary"][0]["measure"], &summary["summary"][0]["mean"]],
        [&serde_json::json!("finishes"), &serde_json::json!(1.0)]
    );
}
