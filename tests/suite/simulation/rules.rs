//! Rules 6, 7 and 10: choosing, witnessing, and the same run from the same seed.

use super::Run;
use crate::generate;
use crate::support::{EXAMPLE, Folder, assert_near, parse, seeded, wrapped};
use peoplekit::mind::{Cause, Event, Happening};
use peoplekit::model::Model;
use peoplekit::space::Shift;
use peoplekit::world::Senses;
use proptest::prelude::*;

fn events(model: &Model, senses: Senses, seed: u64, seconds: f64) -> Vec<Event> {
    Run::of(model, senses, seed).until(seconds).events
}

/// How individual `who`'s view of `other` moved each time, and why.
fn moves(events: &[Event], pair: (u32, u32)) -> Vec<(Shift, Cause)> {
    let movement = |event: &Event| match event.what {
        Happening::Moved { who, other, from, to, cause } if (who.0, other.0) == pair => {
            Some((to - from, cause))
        }
        _ => None,
    };
    events.iter().filter_map(movement).collect()
}

/// A bully (0) threatens a victim (1) again and again, before an onlooker (2).
fn bullying(sensed: &str, liking: f64, onlooker: &str) -> Model {
    parse(&wrapped(&format!(
        r#"<settings recovery="0" habituation="0.5" bystander-share="0.5" side-taking="1"/>
        <action id="threaten" sensed="{sensed}"/>
        <person id="default"><relationship><tactic action="threaten" affinity="-0.2" dominance="0.1"/></relationship></person>
        <person id="bully"><relationship to="victim" dominance="1"><goal><box dominance="-1 -0.9"/></goal></relationship></person>
        <person id="victim"/>
        <person id="onlooker"><relationship to="victim" affinity="{liking}"/></person>
        <scene id="s">
          <individual id="b" person="bully" at="0 0" facing="0"/>
          <individual id="v" person="victim" at="2 0" facing="180"/>
          <individual id="o" person="onlooker" {onlooker}/>
        </scene>"#
    )))
}

const WATCHING: &str = r#"at="0 3" facing="-90""#;

#[test]
fn why_gives_the_gains_of_rule_six() {
    let folder = Folder::new().with("m.xml", EXAMPLE);
    let options = folder.json("why m.xml --scene well --who b");
    assert_eq!((&options[0]["action"], &options[0]["target"]), (&"greet".into(), &"a".into()));
    for option in options.as_array().unwrap() {
        assert_eq!(option["action"], "greet");
        assert_near(option["gain"].as_f64().unwrap(), 0.15);
    }
    let of_soldier = folder.json("why m.xml --scene well --who a");
    assert!(
        of_soldier.as_array().unwrap().iter().all(|option| option["target"] != "b"),
        "she only reacts to him"
    );
}

#[test]
fn a_gain_is_the_mirrored_clamped_fall_in_tension_times_the_weight() {
    let folder = Folder::new().with("m.xml", wrapped(
        r#"<action id="small"/><action id="large"/><action id="wrong"/>
        <person id="default"><relationship affinity="0.2" dominance="0.4" weight="2">
          <goal><box affinity="0.5 1" dominance="-1 0"/><polygon points="-1,-1 -0.9,-1 -1,-0.9"/></goal>
          <tactic action="small" affinity="0.3" dominance="0.1"/>
          <tactic action="large" affinity="2" dominance="0.3"/>
          <tactic action="wrong" affinity="0" dominance="-0.3"/>
        </relationship></person>
        <scene id="s"><individual id="a"/><individual id="b"/></scene>"#,
    ));
    let options = folder.json("why m.xml --scene s --who a");
    assert_eq!(
        options.as_array().unwrap().iter().map(|one| &one["action"]).collect::<Vec<_>>(),
        ["large", "small"]
    );
    assert_near(options[0]["gain"].as_f64().unwrap(), 2.0 * (0.5 - 0.1));
    assert_near(options[1]["gain"].as_f64().unwrap(), 2.0 * (0.5 - 0.3));
}

#[test]
fn the_target_responds_by_their_own_tactic_and_less_each_time() {
    let responses =
        moves(&events(&bullying("both", 0.0, WATCHING), Senses::Bodily, 1, 30.0), (1, 0));
    for (index, strength) in [1.0, 0.5, 0.25].into_iter().enumerate() {
        assert_near(responses[index].0.affinity, -0.2 * strength);
        assert_near(responses[index].0.dominance, 0.1 * strength);
    }
}

#[test]
fn the_actor_believes_it_worked_until_that_fades() {
    let beliefs = moves(&events(&bullying("both", 0.0, WATCHING), Senses::Bodily, 1, 30.0), (0, 1));
    assert!(matches!((beliefs[0].1, beliefs[1].1), (Cause::Expected { .. }, Cause::Faded)));
    assert_near(beliefs[0].0.dominance, -0.1);
    assert_near(beliefs[1].0.dominance, 0.1 * 0.15);
}

#[test]
fn an_onlooker_takes_the_side_of_whom_they_like() {
    for (liking, change) in [(1.0, -0.1), (-1.0, 0.1)] {
        let events = events(&bullying("both", liking, WATCHING), Senses::Bodily, 1, 10.0);
        let (of_bully, of_victim) = (moves(&events, (2, 0))[0].0, moves(&events, (2, 1))[0].0);
        assert_near(of_bully.affinity, change);
        assert_near(of_bully.dominance, 0.05);
        assert_near(of_victim.dominance, -0.05);
    }
}

#[test]
fn sight_needs_the_cone_and_a_clear_line_and_hearing_needs_range() {
    let notices = |sensed, onlooker, senses| {
        !moves(&events(&bullying(sensed, 1.0, onlooker), senses, 1, 10.0), (2, 0)).is_empty()
    };
    let (back_turned, behind_victim, far) =
        (r#"at="0 3" facing="90""#, r#"at="4 0" facing="180""#, r#"at="0 9" facing="-90""#);
    for (onlooker, seen, heard) in [
        (WATCHING, true, true),
        (back_turned, false, true),
        (behind_victim, false, true),
        (far, true, false),
    ] {
        assert_eq!(
            ["seen", "heard"].map(|sensed| notices(sensed, onlooker, Senses::Bodily)),
            [seen, heard],
            "{onlooker}"
        );
        assert!(notices("seen", onlooker, Senses::Still));
    }
}

#[test]
fn nobody_acts_without_a_gain() {
    let content =
        EXAMPLE.replace("0.2 1", "-1 1").replace("0.1,0.3 0.7,0.2 0.3,-0.3", "-1,1 1,1 0,-1");
    assert_eq!(events(&parse(&content), Senses::Still, 1, 60.0), []);
}

#[test]
fn a_run_depends_on_its_seed_and_not_on_threads_or_other_runs() {
    let folder = Folder::new().with("m.xml", EXAMPLE);
    let with_threads = |threads| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_peoplekit"));
        command
            .env("RAYON_NUM_THREADS", threads)
            .args("simulate m.xml --scene well --seed 5 --runs 4 --json".split(' '));
        folder.outcome(&mut command).success()
    };
    assert_eq!(with_threads("1"), with_threads("4"));
    let runs = &serde_json::from_str::<serde_json::Value>(&with_threads("2")).unwrap()["runs"];
    assert_eq!(runs[2], folder.json("simulate m.xml --scene well --seed 7")["runs"][0]);
    assert_ne!(runs[0]["views"], runs[1]["views"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_run_repeats_and_keeps_every_view_on_the_map(model in generate::model(), seed: u64) {
        prop_assume!(!model.scenes.is_empty());
        let run = events(&model, Senses::Bodily, seed, 30.0);
        prop_assert_eq!(&run, &events(&model, Senses::Bodily, seed, 30.0));
        for event in run {
            match event.what {
                Happening::Moved { to, .. } => prop_assert_eq!(to, to.clamped()),
                Happening::Felt { to, .. } => prop_assert!((0.0..=10.0).contains(&to)),
                Happening::Act { deed, decision } => prop_assert!(decision.choice.gain > 0.0 && deed.target != deed.actor),
                _ => {}
            }
        }
    }
}
