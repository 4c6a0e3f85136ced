//! The Rust API.

use super::lively::{self, SCENE};
use super::{exported, society};
use crate::support::{CAMP, parse, seeded};
use peoplekit::runtime::{
    Bodies, Error, EventKind, Feeling, IntentKind, Role, Sense, Simulation, Society, Who,
};
use proptest::prelude::*;
use std::sync::LazyLock;

static THE_CAMP: LazyLock<Society> = LazyLock::new(|| society(&parse(CAMP)));

fn camp(bodies: Bodies) -> Simulation {
    Simulation::new(&THE_CAMP, Some("argument-force"), 1, bodies).unwrap()
}

fn log(run: &mut Simulation, seconds: f64) -> String {
    run.advance(seconds).unwrap();
    run.events().map(|event| event.to_json() + "\n").collect()
}

/// Stands everyone within arm's length of everyone.
fn huddled(mut run: Simulation) -> Simulation {
    let all: Vec<_> =
        run.everyone().map(|other| Sense { other, metres: 0.7, sees: true, hears: true }).collect();
    run.everyone().for_each(|who| run.sense(who, &all).unwrap());
    run
}

#[test]
fn with_built_in_bodies_every_event_is_the_previews_at_any_frame_rate() {
    for model in crate::support::small_samples() {
        let (folder, society) = (exported(&model), society(&model));
        for scene in model.scenes.keys() {
            folder
                .run(&format!("simulate m.xml --scene {scene} --seed 3 --seconds 20 --log log"))
                .success();
            let mut run =
                Simulation::new(&society, Some(scene.as_str()), 3, Bodies::BuiltIn).unwrap();
            let found: String = [0.016, 0.004, 0.33, 0.15]
                .repeat(40)
                .into_iter()
                .map(|frame| log(&mut run, frame))
                .collect();
            assert!(found == folder.read("log") && run.time() == 20.0, "{scene}");
        }
    }
}

#[test]
fn a_run_that_is_saved_and_restored_every_second_is_the_same_run() {
    let shipped = crate::support::small_samples();
    for model in shipped.chain(lively::models(12)) {
        let (society, scene) =
            (society(&model), model.scenes.keys().last().map_or(SCENE, |id| id.as_str()));
        for bodies in [Bodies::Engine, Bodies::BuiltIn, Bodies::Still] {
            let straight = Simulation::new(&society, Some(scene), 5, bodies).unwrap();
            let mut straight = if bodies == Bodies::Engine { huddled(straight) } else { straight };
            let mut broken = straight.clone();
            for second in 0..20 {
                broken = Simulation::restore(&society, &broken.save()).unwrap();
                assert!(
                    log(&mut broken, 1.03) == log(&mut straight, 1.03),
                    "{scene} {bodies:?} {second}"
                );
            }
            assert!(
                straight.everyone().all(|who| broken.body(who).ok() == straight.body(who).ok())
            );
        }
    }
}

#[test]
fn a_state_of_the_first_version_goes_on() {
    let society =
        Society::from_bytes(include_bytes!("../../fixtures/interface-example.xml")).unwrap();
    let mut run =
        Simulation::restore(&society, include_bytes!("../../fixtures/state-1.json")).unwrap();
    assert_eq!(
        (run.time(), run.individual(run.find("visitor").unwrap()).unwrap().role),
        (12.0, Role::Player)
    );
    assert!(log(&mut run, 20.0).contains(r#""event":"act""#));
}

#[test]
fn a_saved_game_outlasts_tuning_but_not_a_change_of_cast() {
    let mut run = huddled(camp(Bodies::Engine));
    run.advance(30.0).unwrap();
    let restored = |text: String| Simulation::restore(&society(&parse(&text)), &run.save());
    let tuned = restored(CAMP.replacen("<action ", "<action id='new'/><action ", 1)).unwrap();
    for who in run.everyone() {
        assert_eq!(
            (tuned.intent(who), tuned.view(who, Who(0))),
            (run.intent(who), run.view(who, Who(0)))
        );
    }
    let recast = restored(CAMP.replace(r#"individual id="marine""#, r#"individual id="guard""#));
    assert!(recast.err().unwrap().to_string().contains("does not fit"));
}

#[test]
fn a_player_does_only_what_they_are_told_and_others_react() {
    let mut run = huddled(camp(Bodies::Engine));
    let [marine, elder] = ["marine", "cushite-man"].map(|id| run.find(id).unwrap());
    run.set_role(marine, Role::Player).unwrap();
    run.advance(20.0).unwrap();
    assert!(!run.events().any(|event| event.kind == EventKind::Choice && event.who == marine));

    let before = run.view(elder, marine).unwrap();
    run.perform(marine, "shove", elder).unwrap();
    run.advance(0.1).unwrap();
    let intent = run.intent(marine).unwrap();
    assert_eq!(
        (intent.kind, intent.other, intent.clip),
        (IntentKind::Perform, Some(elder), Some("shove"))
    );
    run.advance(2.0).unwrap();
    assert!(run.view(elder, marine).unwrap().affinity < before.affinity);
}

#[test]
fn a_built_in_body_stands_where_the_game_puts_it() {
    let mut run = camp(Bodies::BuiltIn);
    run.set_role(Who(3), Role::Player).unwrap();
    run.place(Who(3), [30.0, -40.0], -90.0).unwrap();
    run.advance(3.0).unwrap();
    let body = run.body(Who(3)).unwrap();
    assert_eq!((body.at, body.facing.round()), ([30.0, -40.0], 270.0));
}

#[test]
fn a_call_that_is_refused_says_why_and_changes_nothing() {
    type Call = fn(&mut Simulation) -> Result<(), Error>;
    const FAR: Sense = Sense { other: Who(1), metres: f64::NAN, sees: true, hears: true };
    let cases: [(Bodies, Call, &str); 12] = [
        (Bodies::Engine, |run| run.advance(-1.0), "seconds"),
        (Bodies::Engine, |run| run.advance(f64::NAN), "seconds"),
        (Bodies::Engine, |run| run.sense(Who(0), &[FAR]), "metres"),
        (Bodies::Engine, |run| run.sense(Who(4), &[]), "no individual “4”"),
        (Bodies::Engine, |run| run.add("marine", "marine").map(drop), "marine"),
        (Bodies::Engine, |run| run.add("x", "pirate").map(drop), "pirate"),
        (Bodies::Engine, |run| run.report(Who(0), "fly", Who(1)), "fly"),
        (Bodies::Engine, |run| run.perform(Who(0), "greet", Who(0)), "own target"),
        (Bodies::Still, |run| run.place(Who(0), [0.0; 2], 0.0), "built-in"),
        (Bodies::BuiltIn, |run| run.place(Who(0), [f64::INFINITY; 2], 0.0), "x"),
        (Bodies::BuiltIn, |run| run.add("x", "marine").map(drop), "none can be added"),
        (Bodies::BuiltIn, |run| run.sense(Who(0), &[]), "the engine's"),
    ];
    for (bodies, call, words) in cases {
        let mut run = camp(bodies);
        let (before, error) = (run.save(), call(&mut run).unwrap_err().to_string());
        assert!(error.contains(words) && run.save() == before, "{error}");
    }
}

static STATES: LazyLock<[String; 2]> = LazyLock::new(|| {
    [huddled(camp(Bodies::Engine)), camp(Bodies::BuiltIn)].map(|mut run| {
        run.advance(14.0).unwrap();
        String::from_utf8(run.save()).unwrap()
    })
});

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_state_with_a_wrong_number_is_refused_or_runs(
        which in 0..2_usize,
        place: prop::sample::Index,
        number in prop::sample::select(vec!["0", "-1", "3", "77", "1e308", "-1e308", "4294967295", "18446744073709551615", "null"]),
    ) {
        static NUMBER: LazyLock<regex::Regex> = LazyLock::new(|| regex::Regex::new(r"-?\d[\d.e-]*").unwrap());
        let state = &STATES[which];
        let old = *place.get(&NUMBER.find_iter(state).collect::<Vec<_>>());
        let damaged = [&state[..old.start()], number, &state[old.end()..]].concat();
        match Simulation::restore(&THE_CAMP, damaged.as_bytes()) {
            Err(error) => prop_assert!(["damaged", "version"].iter().any(|word| error.to_string().contains(word))),
            Ok(mut run) => {
                log(&mut run, 6.0);
                for who in run.everyone() {
                    prop_assert!(run.intent(who).is_ok() && run.options(who).is_ok());
                    prop_assert!((0.0..=10.0).contains(&run.feeling(who, Feeling::Anger, who).unwrap()));
                }
            }
        }
    }
}

#[test]
fn a_mission_that_a_newer_version_saved_is_refused_as_such() {
    let refusal = Simulation::restore(&THE_CAMP, br#"{"peoplekit_attempt":2}"#).err().unwrap();
    assert!(refusal.to_string().contains("newer"), "{refusal}");
}
