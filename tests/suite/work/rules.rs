//! One rule at a time, in a timber yard.

use super::{A, B, Run, stage, yard};
use crate::missions::changed;
use crate::support::parse;
use peoplekit::mind::{Handling, Obstacle};
use peoplekit::world::work::{Outcome, Status};

const STOCK: &str = r#"<thing item="saw" at="2 1" owner="a"/><thing item="log" at="2 -1"/>"#;
const BEHIND: &str = r#"<individual id="b" at="-3 0"/>"#;

fn holder(person: &str) -> String {
    format!(r#"<individual id="b" person="{person}" at="2 -2"><thing item="saw"/></individual>"#)
}

fn failure(run: &mut Run) -> String {
    run.await_line("task-failed").unwrap()["reason"].as_str().unwrap().into()
}

#[test]
fn a_task_is_done_in_order_and_each_step_is_told_of() {
    let mut run = Run::in_yard("job", STOCK);
    let story =
        ["a take saw", "a take log", "a process cut", "a store plank", "a take dry", "a store dry"];
    assert_eq!(run.until("task-done job").story(), story);
    assert_eq!(
        ["cut", "load", "wait", "job"].map(|it| run.count(&format!("task-done {it}"))),
        [1; 4]
    );
}

#[test]
fn what_is_already_done_is_skipped() {
    let mut run = Run::in_yard("job", &format!(r#"{STOCK}<thing item="plank" at="2 0"/>"#));
    assert_eq!(
        run.until("task-done job").story(),
        ["a take plank", "a store plank", "a take dry", "a store dry"]
    );
}

#[test]
fn what_is_undone_is_gone_back_to_and_held_against_whoever_was_seen() {
    let mut run = Run::in_yard("job", &format!(r#"{STOCK}<individual id="b" at="4.2 2"/>"#));
    let plank = run.until("work store plank").for_seconds(2.0).thing("plank");
    run.have(B, Handling::Drop(plank)).until("task-done job");
    assert_eq!(
        [run.count("work store plank"), run.count("work cut"), run.count("act spoil")],
        [2, 1, 1]
    );
    assert_eq!(run.liking(A, B), -0.4);
}

#[test]
fn help_that_is_seen_is_liked() {
    let mut run = Run::in_yard(
        "job",
        &format!(r#"{STOCK}<individual id="b" at="3.6 1.6"><thing item="plank"/></individual>"#),
    );
    let [plank, kiln] = ["plank", "kiln"].map(|it| run.thing(it));
    run.for_seconds(0.1).have(B, Handling::Store(plank, kiln)).until("task-done job");
    assert_eq!((run.count("work cut"), run.liking(A, B)), (0, 0.2));
}

#[test]
fn they_go_where_it_was_last_seen_and_then_search() {
    let place = r#"<wall from="-1 -5" to="-1 1"/><thing item="saw" at="-3 -1" owner="a"/><thing item="box" at="-3 -3"/>"#;
    let mut run = Run::in_yard("fetch", &format!(r#"{place}<individual id="b" at="-3.6 -1"/>"#));
    let [saw, chest] = ["saw", "box"].map(|it| run.thing(it));
    run.world.lead(A, Some(peoplekit::world::Lead::Stay(None)));
    run.have(B, Handling::Take(saw)).have(B, Handling::Store(saw, chest)).world.lead(A, None);
    assert_eq!(run.for_seconds(0.6).world.handling(A).unwrap().verb(), "take");
    assert_eq!(
        run.until("task-done fetch").story()[2..],
        ["a look-around", "a retrace", "a look box", "a take saw"]
    );
    assert_eq!(run.liking(A, B), 0.0);
}

#[test]
fn what_cannot_be_found_is_asked_after() {
    let mut run = Run::in_yard(
        "fetch",
        r#"<individual id="b" person="friend" at="-3 0"><thing item="box"><thing item="saw"/></thing></individual>"#,
    );
    assert_eq!(run.until("task-done fetch").story(), ["a look-around", "a ask saw given"]);
}

#[test]
fn a_friend_hands_it_over_and_a_foe_does_not() {
    let mut run = Run::in_yard("fetch", &holder("friend"));
    assert_eq!(run.until("task-done fetch").story(), ["a ask saw given"]);
    assert_eq!(run.liking(A, B), 0.1);

    let mut run = Run::in_yard("fetch", &holder("foe"));
    assert_eq!(failure(&mut run), "Foe has not handed over “Saw”.");
    assert!(run.liking(A, B) < 0.0);
}

#[test]
fn a_foe_trades_it_for_something_better() {
    let text = changed(
        &yard("fetch", &holder("foe")),
        "</individual>",
        r#"<thing item="coin"/></individual>"#,
    );
    let mut run = Run::of(&stage(&parse(&text), "s"), 1);
    assert_eq!(run.until("task-done fetch").story(), ["a ask saw refused", "a trade saw given"]);
    assert_eq!(run.world.things().bearer(run.thing("coin")), Some(B));
}

#[test]
fn a_process_that_is_interrupted_uses_and_makes_nothing() {
    let mut run = Run::in_yard("job", &format!(r#"{STOCK}<individual id="b" at="2 1.5"/>"#));
    let saw = run.until("work-begin cut").for_seconds(3.0).thing("saw");
    run.have(B, Handling::Take(saw)).for_seconds(1.0);
    assert_eq!(
        [run.count("work-dropped cut"), run.count("work cut"), run.count("act b take")],
        [1, 0, 1]
    );
    assert_eq!(run.world.things().bearer(run.thing("log")), Some(A));
}

#[test]
fn containers_and_hands_have_limits() {
    let mut run = Run::in_yard(
        "wait",
        r#"<individual id="b" at="1 1"><thing item="log" count="3"/><thing item="box"/></individual><thing item="saw" at="1 2"/>"#,
    );
    let [log, chest, rack, kiln, saw, bench] =
        ["log", "box", "rack", "kiln", "saw", "bench"].map(|it| run.thing(it));
    let refusal =
        |run: &Run, handling| <&str>::from(run.world.check_handling(B, handling).unwrap_err());
    assert_eq!(refusal(&run, Handling::Take(saw)), "hands-full");
    assert_eq!(refusal(&run, Handling::Take(bench)), "fixed");
    assert_eq!(refusal(&run, Handling::Store(log, rack)), "unfit");
    assert_eq!(refusal(&run, Handling::Store(chest, chest)), "unfit");
    assert_eq!(refusal(&run, Handling::Store(saw, chest)), "not-held");
    assert_eq!(
        refusal(run.have(B, Handling::Store(log, kiln)), Handling::Store(chest, kiln)),
        "full"
    );
}

#[test]
fn room_is_made_by_taking_out_what_is_of_no_use() {
    let text =
        changed(&yard("job", STOCK), r#"at="3 2"/>"#, r#"at="3 2"><thing item="dust"/></thing>"#);
    let mut run = Run::of(&stage(&parse(&text), "s"), 1);
    assert!(run.until("task-done job").story().contains(&"a drop dust".into()));
}

#[test]
fn an_impossible_task_ends_with_its_reason() {
    let shut_in = r#"<building at="9 0" size="3 3"/><thing item="saw" at="9 0" owner="a"/>"#;
    assert_eq!(failure(&mut Run::in_yard("fetch", BEHIND)), "“Saw” is nowhere to be found.");
    assert_eq!(failure(&mut Run::in_yard("fetch", shut_in)), "There is no way to get there.");
    for (old, new, reason) in [
        (r#"<in item="kiln"/>"#, r#"<in item="rack"/>"#, "“Dry” was waited for in vain."),
        (r#"<accepts item="dry"/>"#, r#"<accepts item="log"/>"#, "“Dry” does not go in “Rack”."),
        (r#"<make process="cut"/>"#, r#"<go place="mill"/>"#, "This scene has no such place."),
        (
            r#"<needs task="wait"/></task>"#,
            r#"<needs task="x"/><needs task="y"/></task><task id="x"><get item="log"/></task><task id="y"><put item="log" in="kiln"/></task>"#,
            "It is getting nowhere, or keeps being undone.",
        ),
    ] {
        let mut run = Run::of(&stage(&parse(&changed(&yard("job", STOCK), old, new)), "s"), 1);
        assert_eq!(failure(&mut run), reason);
    }
}

#[test]
fn the_tree_shows_why_they_are_stuck_and_the_task_is_taken_up_when_the_thing_turns_up() {
    let mut run =
        Run::in_yard("job", &format!(r#"{}<thing item="log" at="2 -1"/>"#, holder("foe")));
    let agenda = run.until("stuck").world.agendas(A).remove(0);
    let statuses: Vec<_> = agenda.rows.iter().map(|it| (it.depth, it.status)).collect();
    assert_eq!(
        statuses,
        [
            (0, Status::Blocked),
            (1, Status::Blocked),
            (2, Status::Blocked),
            (3, Status::Stuck(Obstacle::Withheld(0, B)))
        ]
    );
    let saw = run.until("task-failed").thing("saw");
    run.have(B, Handling::Give(saw, A)).until("task-done job");
    assert_eq!(run.world.agendas(A)[0].outcome, Some(Outcome::Done));
}

#[test]
fn a_task_that_repeats_is_done_again_once_it_is_undone() {
    let text = changed(
        &yard("fetch", &format!("{STOCK}{BEHIND}")),
        r#"id="fetch""#,
        r#"id="fetch" repeats="5""#,
    );
    let mut run = Run::of(&stage(&parse(&text), "s"), 1);
    let saw = run.for_seconds(30.0).thing("saw");
    assert_eq!(run.count("task-done"), 1);
    run.have(A, Handling::Drop(saw)).until("task-done fetch");
}

#[test]
fn a_social_goal_breaks_in_only_if_it_gains_more_than_the_task_is_urgent() {
    let greetings = |urgency: &str| {
        let text = changed(
            &yard("job", &format!(r#"{STOCK}<individual id="b" person="foe" at="1 2"/>"#)),
            r#"id="job""#,
            &format!(r#"id="job" urgency="{urgency}""#),
        );
        let text = changed(
            &text,
            r#"<person id="friend">"#,
            r#"<action id="greet"/><person id="chatty"><relationship><goal><box affinity="0.9 1"/></goal><tactic action="greet" affinity="0.15"/></relationship></person><person id="friend">"#,
        );
        let mut run = Run::of(
            &stage(&parse(&changed(&text, r#"id="a" "#, r#"id="a" person="chatty" "#)), "s"),
            1,
        );
        run.until("task-done job").count("act greet")
    };
    assert!(greetings("0.1") > 0 && greetings("0.2") == 0);
}
