//! Rules 8 and 9: feelings, and individuals with a history of their own.

use super::{A, B, C, Run, Senses};
use crate::support::{assert_near, parse, wrapped};
use peoplekit::mind::{Cause, Happening, Who};
use peoplekit::model::Feeling::{self, Anger, Disgust, Fear, Happiness, Sadness, Surprise, Trust};
use strum::VariantArray;

/// A does one thing to B, once. B wants everyone at an affinity of 0.5 or more. C is of A's kind.
fn once(settings: &str, response: f64, temperament: &str, view: &str) -> String {
    format!(
        r#"<settings {settings}/><action id="act"/>
        <person id="default"><temperament anger="2" fear="2"/></person>
        <person id="doer"/>
        <person id="first" extends="doer"><relationship to="feeler"><goal><box dominance="-1 -1"/></goal>
          <tactic action="act" dominance="0.1"><when><if fact="since-done-by-me" action="act" at-least="600"/><if fact="time" at-most="10"/></when></tactic>
        </relationship></person>
        <person id="feeler"><temperament {temperament}/><relationship {view}><goal><box affinity="0.5 1"/></goal>
          <tactic action="act" affinity="{response}" performs="false"/></relationship></person>
        <scene id="s"><individual id="a" person="first"/><individual id="b" person="feeler"/><individual id="c" person="doer"/></scene>"#
    )
}

/// B's feelings just after the act must differ from before by just these amounts.
#[track_caller]
fn check(response: f64, temperament: &str, view: &str, expected: &[(Feeling, f64)]) {
    let run = Run::still(&once(r#"feeling-fade="0" trust-fade="0""#, response, temperament, view));
    let feelings = |run: &Run| {
        Feeling::VARIANTS.iter().map(|&one| run.world.feeling(B, one, A)).collect::<Vec<_>>()
    };
    let (before, after) = (feelings(&run), feelings(&run.until_acts(1)));
    for (index, feeling) in Feeling::VARIANTS.iter().enumerate() {
        let wanted =
            expected.iter().find(|(one, _)| one == feeling).map_or(0.0, |(_, change)| *change);
        assert!(
            (after[index] - before[index] - wanted).abs() < 1e-9,
            "{feeling:?}: {before:?} to {after:?}"
        );
    }
}

#[test]
fn being_pushed_from_a_goal_angers_or_frightens_if_the_other_is_dominant() {
    check(-0.2, "", "", &[(Anger, 2.0), (Happiness, -2.0), (Disgust, 2.0), (Trust, -2.0)]);
    check(
        -0.2,
        "",
        r#"dominance="0.8""#,
        &[(Fear, 2.0), (Happiness, -2.0), (Disgust, 2.0), (Trust, -2.0)],
    );
    check(
        -0.2,
        r#"excitability="0.5""#,
        "",
        &[(Anger, 1.0), (Happiness, -1.0), (Disgust, 1.0), (Trust, -1.0)],
    );
    check(
        -0.2,
        "",
        r#"affinity="-1""#,
        &[(Anger, 2.0), (Happiness, -2.0), (Disgust, 2.0), (Trust, -2.0)],
    );
}

#[test]
fn a_friends_slight_saddens_and_surprises_without_angering_while_they_stay_in_the_goal() {
    check(-0.2, "", r#"affinity="0.8""#, &[(Sadness, 2.0), (Surprise, 3.2), (Trust, -2.0)]);
}

#[test]
fn kindness_soothes_and_wins_trust_up_to_its_cap() {
    let soothed = [(Anger, -1.0), (Fear, -1.0), (Happiness, 1.0)];
    check(0.1, "", "", &[&soothed[..], &[(Trust, 0.5)]].concat());
    check(0.1, r#"trust-cap="5.2""#, "", &[&soothed[..], &[(Trust, 0.2)]].concat());
    check(0.1, "", r#"affinity="1""#, &[(Anger, -1.0), (Fear, -1.0), (Trust, 0.5)]);
}

#[test]
fn feelings_return_to_inherited_baselines_and_trust_is_held_toward_one_other() {
    let run = Run::still(&once(r#"trust-fade="0.1""#, -0.3, r#"fear="1""#, "")).until_acts(1);
    assert_eq!([A, C].map(|other| run.world.feeling(B, Trust, other)), [2.0, 5.0]);
    let run = run.until(30.0);
    assert!((2.5..4.5).contains(&run.world.feeling(B, Anger, A)));
    let run = run.until(400.0);
    assert_eq!(
        [Anger, Fear, Happiness, Trust].map(|one| run.world.feeling(B, one, A)),
        [2.0, 1.0, 5.0, 5.0]
    );
}

#[test]
fn a_setting_makes_people_hold_one_individuals_act_against_their_whole_kind() {
    for (setting, of_twin) in [("true", 0.0), ("false", -0.3)] {
        let xml = once(&format!(r#"tell-apart="{setting}""#), -0.3, "", "")
            .replace("</scene>", r#"<individual id="d" person="first" at="50 50"/></scene>"#);
        let run = Run::bodily(&xml).until_acts(1);
        assert_eq!(
            [A, Who(3), C].map(|other| run.world.position(B, other).affinity),
            [-0.3, of_twin, 0.0]
        );
    }
}

#[test]
fn an_old_faint_change_is_forgotten_and_takes_no_memory_but_a_strong_one_lasts() {
    let ended = |response| Run::still(&once("", response, "", "")).until(2400.0);
    assert_near(
        Run::still(&once("", -0.05, "", "")).until(290.0).world.position(B, A).affinity,
        -0.05,
    );
    let faint = ended(-0.05);
    assert!(
        faint
            .events
            .iter()
            .any(|it| matches!(it.what, Happening::Moved { cause: Cause::Forgotten, .. }))
    );
    assert_eq!((faint.world.position(B, A).affinity, faint.world.minds().remembered()), (0.0, 0));
    let strong = ended(-0.3);
    assert_eq!(
        (strong.world.position(B, A).affinity, strong.world.minds().remembered()),
        (-0.3, 1)
    );
}

#[test]
fn memory_follows_contact_and_not_the_size_of_the_crowd() {
    let remembered = |count: u32| {
        let side = f64::from(count).sqrt() * 12.0;
        let run = Run::bodily(&format!(
            r#"<action id="greet"/><person id="default"><relationship><goal><box affinity="1 1"/></goal>
            <tactic action="greet" affinity="0.1"/></relationship></person>
            <scene id="s"><crowd count="{count}" area="0 0 {side} {side}"/></scene>"#
        ));
        assert_eq!(run.world.minds().remembered(), 0);
        run.until(20.0).world.minds().remembered() as f64 / f64::from(count)
    };
    let (few, many) = (remembered(100), remembered(1000));
    assert!(few > 0.3 && many < 1.5 * few, "{few} and {many} each");
}

#[test]
fn individuals_start_alike_unless_their_person_varies_by_the_seed() {
    let starts = |variation: f64, seed| {
        let model = parse(&wrapped(&format!(
            r#"<person id="default"><temperament anger="5" variation="{variation}"/><relationship affinity="0.3"/></person>
            <scene id="s"><crowd count="50"/></scene>"#
        )));
        let world = Run::of(&model, Senses::Still, seed).world;
        (1..50)
            .map(Who)
            .map(|who| {
                [world.position(who, A).affinity - 0.3, (world.feeling(who, Anger, A) - 5.0) / 10.0]
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(starts(0.0, 1), [[0.0; 2]; 49]);
    let varied = starts(0.2, 1);
    assert!(varied == starts(0.2, 1) && varied != starts(0.2, 2));
    for column in 0..2 {
        let values = || varied.iter().map(|row| row[column]);
        assert!(
            values().all(|it| it.abs() <= 0.2)
                && values().any(|it| it > 0.15)
                && values().any(|it| it < -0.15)
        );
    }
}
