//! Times one round of choices among 100 individuals who all sense each other, with 10 tactics each.
//! Run it with `cargo bench --no-default-features --bench choices`.

#![allow(clippy::unwrap_used)]

use peoplekit::formats::model_xml;
use peoplekit::mind::{Everyone, Random, Tick};
use peoplekit::world::{Senses, Stage, World};
use std::hint::black_box;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

const INDIVIDUALS: u32 = 100;
const TARGET: Duration = Duration::from_millis(3);
const ROUNDS: usize = 300;

const BOX: &str = r#"<box affinity="0.8 1" dominance="-0.9 -0.6"/>"#;
const POLYGON: &str = r#"<polygon points="0.8,-0.6 1,-0.5 1,-0.9 0.85,-0.95 0.7,-0.8"/>"#;
const STRATEGY: &str = r#"<strategies><strategy><when><if fact="lead" person="default" at-least="0.1"/></when>
    <goal><box dominance="0.9 1"/></goal></strategy></strategies>"#;
const REFINED: &str =
    r#"<when><if fact="anger" at-most="9.9"/></when><scale by="affinity" factors="0.5 1.5"/>"#;

fn main() -> ExitCode {
    println!("{:<52} {:>9} {:>9} {:>8}", "", "median", "95th", "choosers");
    let mut is_met = None;
    for (name, goal, strategies, refinement, looks_ahead) in [
        ("A box as the goal", BOX, "", "", 1),
        ("A pentagon as the goal", POLYGON, "", "", 1),
        ("A strategy; a condition and a scale on each tactic", BOX, STRATEGY, REFINED, 1),
        ("Looking two moves ahead", BOX, "", "", 2),
        ("Looking three moves ahead", BOX, "", "", 3),
    ] {
        let world = lived_in(goal, strategies, refinement, looks_ahead);
        let (minds, mut random, mut choosers) = (world.minds(), Random::new(1), 0);
        let round = |_| {
            let started = Instant::now();
            let decide = |who| black_box(minds.decide(who, &Everyone(INDIVIDUALS), &mut random));
            choosers = minds.everyone().filter_map(decide).count();
            started.elapsed()
        };
        let mut times: Vec<_> = (0..ROUNDS / looks_ahead.pow(3)).map(round).collect();
        times.sort();
        let [median, high] = [50, 95].map(|percent| times[times.len() * percent / 100]);
        println!("{name:<52} {median:>9.2?} {high:>9.2?} {choosers:>8}");
        // The target is for the first case. The rest show what each refinement adds.
        is_met.get_or_insert(median < TARGET);
    }
    if is_met == Some(true) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// After 20 s of a run, so that everyone has a memory of everyone to look up.
fn lived_in(goal: &str, strategies: &str, refinement: &str, looks_ahead: usize) -> World {
    let actions: String = (0..10).map(|index| format!(r#"<action id="a{index}"/>"#)).collect();
    let tactic = |index: u8| {
        let (down, across) = (f64::from(index) * std::f64::consts::TAU / 10.0).sin_cos();
        let [affinity, dominance] = [across, down].map(|part| 0.1 * part);
        format!(
            r#"<tactic action="a{index}" affinity="{affinity}" dominance="{dominance}">{refinement}</tactic>"#
        )
    };
    let tactics: String = (0..10).map(tactic).collect();
    let xml = format!(
        r#"<peoplekit>{actions}<person id="default"><temperament variation="0.3" looks-ahead="{looks_ahead}"/>
        <relationship><goal>{goal}</goal>{strategies}{tactics}</relationship></person>
        <scene id="s"><crowd count="{INDIVIDUALS}"/></scene></peoplekit>"#
    );
    let model = Arc::new(model_xml::from_str(&xml).unwrap().model);
    let stage = Arc::new(Stage::of_scene(model, &"s".into()).unwrap());
    let mut world = World::new(stage, 1, Senses::Still);
    world.run_until(Tick::from_seconds(20.0), drop);
    assert_eq!(world.minds().remembered(), (INDIVIDUALS * (INDIVIDUALS - 1)) as usize);
    world
}
