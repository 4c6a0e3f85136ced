//! Conditions, strategies, chains, scales and looking ahead.

use super::{A, B, C, Run};
use crate::support::{Folder, assert_near, parse, wrapped};
use peoplekit::mind::{Outlook, Reach};
use peoplekit::model::Edit;
use std::sync::Arc;

/// One who wants B liked, with these tactics toward everyone, and two who want nothing.
fn suitor(person: &str, tactics: &str) -> String {
    format!(
        r#"<settings belief-fade="0"/><action id="greet"/><action id="praise"/><action id="bow"/>
        <person id="default"><relationship>{tactics}</relationship></person>
        <person id="suitor">{person}
          <relationship to="host" dominance="0.4"><goal><box affinity="0.9 1"/></goal></relationship>
          <relationship to="guard" dominance="0.7"/>
        </person>
        <person id="host"/><person id="guard"/>
        <scene id="s"><individual id="a" person="suitor" at="0 0"/><individual id="b" person="host" at="2 0"/>
          <individual id="c" person="guard" at="0 2"/></scene>"#
    )
}

fn greeting_when(clauses: &str) -> String {
    suitor(
        r#"<temperament anger="4" trust="3"/>"#,
        &format!(r#"<tactic action="greet" affinity="0.1">{clauses}</tactic>"#),
    )
}

/// A petitioner gets nothing from an official until he is liked, and is liked only for giving way.
fn petition(looks_ahead: u32, liking_needed: f64) -> String {
    format!(
        r#"<action id="give-way"/><action id="ask"/>
        <person id="default"><relationship>
          <tactic action="give-way" affinity="0.4" dominance="-0.1"/>
          <tactic action="ask" dominance="0.5"><when><if fact="affinity" at-least="{liking_needed}"/></when></tactic>
        </relationship></person>
        <person id="petitioner"><temperament looks-ahead="{looks_ahead}"/>
          <relationship affinity="-0.2" dominance="0.6"><goal><box dominance="-1 0"/></goal></relationship>
        </person>
        <scene id="s"><individual id="a" person="petitioner"/><individual id="b"/></scene>"#
    )
}

#[test]
fn one_who_looks_two_moves_ahead_gives_ground_to_win_where_one_who_does_not_is_stuck() {
    for seed in 1..=200 {
        let run =
            |ahead| Run::of(&parse(&wrapped(&petition(ahead, 0.1))), super::Senses::Bodily, seed);
        assert_eq!(run(1).until(120.0).events, []);
        let yielded = run(2).until_acts(1);
        assert_eq!(yielded.done_by(A), ["give-way"]);
        assert_near(yielded.world.position(A, B).dominance, 0.7);
        let mut lowest = 1.0;
        let ended =
            yielded.watching(120.0, |world| lowest = world.position(A, B).dominance.min(lowest));
        assert!(ended.done_by(A).contains(&"ask"));
        assert!(lowest < 0.25, "he gains more than he gave, in his own eyes");
        assert!(ended.world.position(B, A).dominance > 0.5, "and in the official's");
    }
}

#[test]
fn a_plan_is_judged_after_its_last_move_and_three_moves_see_further_than_two() {
    let folder = Folder::new().with("m.xml", wrapped(&petition(2, 0.1)));
    let best = &folder.json("why m.xml --scene s --who a")[0];
    assert_eq!((&best["action"], &best["next"]), (&"give-way".into(), &"ask".into()));
    assert_near(best["gain"].as_f64().unwrap(), 0.6 - 0.2);
    assert!(Run::still(&petition(2, 0.5)).options(A).is_empty());
    assert_eq!(Run::still(&petition(3, 0.5)).options(A), ["give-way"]);
    let model = Arc::new(parse(&wrapped(&petition(2, 0.1))));
    let outlook = Outlook::of(&model, [&"petitioner".into(), &"default".into()], None);
    assert_eq!((outlook.choice, outlook.reach), (Some("give-way".into()), Reach::InMoves(3)));
}

#[test]
fn one_who_looks_ahead_expects_the_others_best_reply_and_does_not_put_things_off() {
    let run = Run::still(
        r#"<settings near-tie="0.5"/><action id="idle"/><action id="order"/>
        <person id="default"><temperament looks-ahead="2"/><relationship>
          <goal><box dominance="-1 -0.8"/></goal>
          <tactic action="idle" affinity="0.1"/><tactic action="order" dominance="0.2"/>
        </relationship></person>
        <person id="wooer"><relationship><goal><box affinity="0.15 1"/></goal></relationship></person>
        <scene id="s"><individual id="a"/><individual id="b" person="wooer"/></scene>"#,
    );
    // My order, theirs in return, and mine again. To idle first would leave us level.
    let options = run.world.options(A);
    assert_eq!((run.options(A), options[0].reply), (vec!["order"], Some(options[0].action)));
    assert_near(options[0].gain, 0.2);
    // The wooer gets there whatever he opens with, and so opens with what helps.
    assert_eq!(run.options(B), ["idle", "order"]);
    let run = run.until(120.0);
    assert!(!run.done_by(B).is_empty() && !run.done_by(B).contains(&"order"));
}

#[test]
fn each_fact_has_the_value_that_the_manual_gives_it() {
    for (fact, value) in [
        (r#"fact="anger""#, 4.0),
        (r#"fact="happiness""#, 5.0),
        (r#"fact="trust""#, 3.0),
        (r#"fact="affinity""#, 0.0),
        (r#"fact="dominance""#, 0.4),
        (r#"fact="present" person="default""#, 1.0),
        (r#"fact="present" person="host""#, 0.0),
        (r#"fact="strongest" person="guard""#, 0.7),
        (r#"fact="strongest" person="host""#, -1.0),
        (r#"fact="lead" person="default""#, 0.4 - 0.7),
        (r#"fact="lead" person="suitor""#, 0.4),
        (r#"fact="distance""#, 2.0),
        (r#"fact="time""#, 0.0),
    ] {
        let holds = |clause: String| {
            !Run::bodily(&greeting_when(&format!("<when>{clause}</when>"))).options(A).is_empty()
        };
        assert!(
            holds(format!(r#"<if {fact} at-least="{value}"/><if {fact} at-most="{value}"/>"#)),
            "{fact}"
        );
        assert!(!holds(format!(r#"<if {fact} at-least="{}"/>"#, value + 0.01)), "{fact}");
    }
}

#[test]
fn a_condition_needs_all_of_its_clauses_or_any_and_an_actions_own_binds_everyone() {
    let clauses = r#"<if fact="anger" at-least="9"/><if fact="trust" at-most="3"/>"#;
    assert!(Run::still(&greeting_when(&format!("<when>{clauses}</when>"))).options(A).is_empty());
    let either = greeting_when(&format!(r#"<when any="true">{clauses}</when>"#));
    assert_eq!(Run::still(&either).options(A), ["greet"]);
    let late = r#"<action id="greet"><when><if fact="time" at-least="20"/></when></action>"#;
    let first =
        Run::still(&either.replace(r#"<action id="greet"/>"#, late)).until_acts(1).acts()[0].0;
    assert!((21.8..27.0).contains(&first), "{first}");
}

#[test]
fn people_remember_when_an_action_passed_between_them() {
    let run = Run::still(&greeting_when(
        r#"<when><if fact="since-done-by-me" action="greet" at-least="20"/></when>"#,
    ));
    let times: Vec<_> = run.until(100.0).acts().into_iter().map(|(at, _)| at).collect();
    assert!(
        times.len() > 3 && times.array_windows().all(|[one, next]| next - one > 20.0),
        "{times:?}"
    );

    for (fact, answerer) in [("since-done-to-me", B), ("since-witnessed", C)] {
        let answering = format!(
            r#"<relationship to="suitor"><goal><box affinity="1 1"/></goal><tactic action="bow" affinity="0.2">
            <when><if fact="{fact}" action="greet" at-most="10"/></when></tactic></relationship></person>"#
        );
        let answer = |xml: String, id| {
            xml.replace(&format!(r#"id="{id}"/>"#), &format!(r#"id="{id}">{answering}"#))
        };
        let run =
            Run::still(&["host", "guard"].into_iter().fold(greeting_when(""), answer)).until(30.0);
        let bows: Vec<_> =
            run.acts().into_iter().filter(|&(_, deed)| run.action(deed) == "bow").collect();
        assert!(bows[0].0 > run.acts()[0].0 && bows.iter().all(|(_, deed)| deed.actor == answerer));
    }
}

#[test]
fn the_first_strategy_that_holds_gives_the_goal_the_weight_and_the_tactics() {
    let with_anger = |anger: f64, child: &str| {
        let strategy = |name, least, inside| {
            format!(
                r#"<strategy name="{name}" weight="3"><when><if fact="anger" at-least="{least}"/></when>
                <goal><box dominance="-1 -0.9"/></goal>{inside}</strategy>"#
            )
        };
        Folder::new().with("m.xml", wrapped(&format!(
            r#"<action id="greet"/><action id="order"/><action id="shove"/>
            <person id="default"><temperament anger="{anger}"/><relationship weight="2">
              <goal><box affinity="0.5 1"/></goal>
              <strategies>{}{}</strategies>
              <tactic action="greet" affinity="0.1"/><tactic action="order" dominance="0.1"/><tactic action="shove" dominance="0.3"/>
            </relationship></person>
            <person id="child"><relationship>{child}</relationship></person>
            <scene id="s"><individual id="a" person="child"/><individual id="b"/></scene>"#,
            strategy("Fight", 8, ""),
            strategy("Insist", 4, r#"<without action="shove"/>"#),
        )))
        .json("why m.xml --scene s --who a")[0].clone()
    };
    for (anger, child, action, strategy, gain) in [
        (0.0, "", "greet", None, 0.2),
        (5.0, "", "order", Some("Insist"), 0.6),
        (9.0, "", "shove", Some("Fight"), 1.8),
        (9.0, "<strategies/>", "greet", None, 0.2),
    ] {
        let best = with_anger(anger, child);
        assert_eq!((best["action"].as_str(), best["strategy"].as_str()), (Some(action), strategy));
        assert_near(best["gain"].as_f64().unwrap(), gain);
    }
}

#[test]
fn a_chain_is_judged_whole_and_done_straight_through_until_a_step_that_would_not_be_done() {
    let chain = |bow: &str| {
        Run::still(&suitor(
            "",
            &format!(
                r#"<tactic action="greet" affinity="-0.05"><then action="bow"/><then action="praise"/></tactic>
            <tactic action="bow" affinity="0.2" {bow}/><tactic action="praise" affinity="0.3"/>"#
            ),
        ))
    };
    assert_near(chain("").world.options(A)[0].gain, 0.45);
    let run = chain("").until_acts(3);
    assert_eq!(run.done_by(A), ["greet", "bow", "praise"]);
    assert!(run.acts().array_windows().all(|[one, next]| next.0 - one.0 < 2.0));
    assert_near(run.world.position(B, A).affinity, 0.45);
    assert_eq!(chain(r#"performs="false""#).options(A), ["praise"]);
}

#[test]
fn a_response_scales_with_a_feeling_or_with_a_position_which_the_actor_mirrors() {
    let scaled = |by: &str| {
        let tactic = format!(
            r#"<tactic action="greet" affinity="0.1"><scale by="{by}" factors="0 2"/></tactic>"#
        );
        let run = Run::still(&suitor(r#"<temperament happiness="10"/>"#, &tactic));
        [run.world.options(A)[0].gain, run.until_acts(1).world.position(B, A).affinity]
    };
    // He sees the host at 0.4, so takes it that the host sees him at −0.4. In truth it is 0.
    for (by, expected) in [("happiness", [0.2, 0.1]), ("dominance", [0.06, 0.1])] {
        scaled(by).into_iter().zip(expected).for_each(|(found, wanted)| assert_near(found, wanted));
    }
}

#[test]
fn a_faulty_condition_is_reported_with_its_line() {
    for (clause, words) in [
        (r#"<if fact="rage" at-least="1"/>"#, "anger, fear"),
        (r#"<if fact="anger"/>"#, "one of at-least and at-most"),
        (r#"<if fact="anger" at-least="1" at-most="2"/>"#, "one of at-least and at-most"),
        (r#"<if fact="anger" at-least="11"/>"#, "from 0 to 10"),
        (r#"<if fact="anger" person="host" at-least="1"/>"#, "person"),
        (r#"<if fact="lead" at-least="1"/>"#, "person"),
        (r#"<if fact="lead" person="king" at-least="1"/>"#, "no Person “king”"),
        (r#"<if fact="since-witnessed" action="wink" at-most="1"/>"#, "no action “wink”"),
    ] {
        let folder =
            Folder::new().with("m.xml", wrapped(&greeting_when(&format!("<when>{clause}</when>"))));
        folder.run("simulate m.xml --scene s").fails_with(1, &["m.xml, line 3", words]);
    }
}

#[test]
fn an_action_that_a_condition_names_cannot_be_deleted_and_a_person_passes_to_the_parent() {
    let clauses = r#"<when><if fact="since-witnessed" action="bow" at-most="1"/><if fact="lead" person="guard" at-least="0"/></when>"#;
    let model = parse(&wrapped(&greeting_when(clauses)));
    let refusal = model.edited(Edit::RemoveAction("bow".into())).unwrap_err().to_string();
    assert!(refusal.contains("Bow") && refusal.contains("Anyone → Anyone"), "{refusal}");
    let model = model.edited(Edit::RemovePerson("guard".into())).unwrap();
    let entry = model.entry(&"default".into(), &"default".into()).unwrap();
    assert!(entry.persons().eq([&"default".into()]));
}
