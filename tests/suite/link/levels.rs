//! What engines are told, and what comes of what they say.

use super::{ALL, Table};
use crate::support::assert_near;
use peoplekit::mind::Happening;
use serde_json::json;

#[test]
fn an_engine_gets_only_its_levels_of_what_its_individuals_sense() {
    let mut table = Table::yard();
    let [ann, bo, cy, dee, eve] = ["ann", "bo", "cy", "dee", "eve"].map(|it| table.engine(&[it]));
    let literal = json!({"words": "Look!", "gesture": "point"});
    table.act(ann, json!({"by": "ann", "literal": literal, "perceptual": {"sound": "a.wav", "picture": "a.png"}, "interpreted": {"intent": "warn"}}));
    table.run(4.0);
    let [whole, heard, seen] = [bo, cy, dee].map(|it| table.last(it, "act"));
    assert_eq!(
        whole["literal"],
        json!({"words": "Look!", "gesture": "point", "at": {"x": 0.0, "y": 0.0}})
    );
    assert_eq!((&whole["semantic"]["act"], &whole["noticed_by"]), (&json!("say"), &json!(["bo"])));
    assert_eq!(
        (&heard["literal"], &heard["perceptual"]),
        (&json!({"words": "Look!"}), &json!({"sound": "a.wav"}))
    );
    assert_eq!(heard["interpreted"]["intent"], "warn");
    assert_eq!(
        (&seen["literal"]["gesture"], &seen["perceptual"]),
        (&json!("point"), &json!({"picture": "a.png"}))
    );
    assert!(
        seen["literal"]["words"].is_null()
            && seen["interpreted"].is_null()
            && seen["semantic"].is_null()
    );
    assert!(table.heard(eve, "act").is_empty() && table.heard(eve, "ended").is_empty());
    assert_eq!(
        table.last(eve, "sight")["bodies"],
        json!([{"id": "eve", "x": 40.0, "y": 0.0}, {"id": "flo", "x": 42.0, "y": 0.0}])
    );

    let flo = table.join(json!({"reads": ["semantic"], "claims": ["flo"]}));
    table.act(eve, json!({"by": "eve", "to": "flo", "semantic": {"action": "feed"}}));
    table.run(4.0);
    let act = table.last(flo, "act");
    assert_eq!(ALL.map(|level| !act[level].is_null()), [false, false, true, false]);
    assert!(table.heard(flo, "sight").is_empty());
}

#[test]
fn an_act_is_noticed_after_a_human_delay_and_so_is_its_end() {
    let mut table = Table::yard();
    let [ann, bo] = ["ann", "bo"].map(|it| table.engine(&[it]));
    table.act(
        ann,
        json!({"by": "ann", "to": "bo", "ref": "mine", "semantic": {"action": "approve"}}),
    );
    let counts = |table: &Table, kind| [ann, bo].map(|it| table.heard(it, kind).len());
    table.run(0.4);
    assert_eq!(counts(&table, "act"), [1, 0]);
    table.run(0.1);
    assert_eq!((counts(&table, "act"), counts(&table, "ended")), ([1, 1], [0, 0]));
    table.run(1.5);
    assert_eq!(counts(&table, "ended"), [1, 0]);
    table.run(0.5);
    let ended = json!({"type": "ended", "t": 1.9, "number": 1, "by": "ann", "outcome": "done"});
    assert_eq!(table.last(bo, "ended"), ended);
    assert_eq!([&table.last(ann, "act")["ref"], &table.last(ann, "ended")["ref"]], ["mine"; 2]);
    assert_near(table.affinity("bo", "ann"), 0.15);
}

#[test]
fn listeners_take_one_act_differently() {
    let mut table = Table::yard();
    let (ann, both) = (table.engine(&["ann"]), table.engine(&["bo", "cy"]));
    table.act(ann, json!({"by": "ann", "to": "bo", "literal": {"gesture": "thumbs-up"}}));
    table.run(1.0);
    assert_eq!(
        table.last(both, "act")["interpreted"]["effects"],
        json!([{"quality": "respect", "amount": 0.5, "on": "bo"}, {"quality": "respect", "amount": -1.0, "on": "cy"}])
    );
}

#[test]
fn any_one_level_of_an_action_gives_the_others() {
    for (level, given) in [
        ("literal", json!({"words": "Eat."})),
        ("literal", json!({"gesture": "serve"})),
        ("semantic", json!({"action": "feed"})),
        ("semantic", json!({"act": "give"})),
        ("interpreted", json!({"intent": "nourish"})),
        ("interpreted", json!({"effects": [{"quality": "food", "amount": 0.5}]})),
    ] {
        let mut table = Table::yard();
        let ann = table.engine(&["ann"]);
        table.act(ann, json!({"by": "ann", "to": "bo", level: given}));
        table.run(2.0);
        let act = table.last(ann, "act");
        assert_eq!(
            [&act["literal"]["words"], &act["literal"]["gesture"]],
            ["Eat.", "serve"],
            "{given}"
        );
        let proposition =
            json!({"predicate": "give", "arguments": [{"role": "theme", "value": "bread"}]});
        assert_eq!(
            act["semantic"],
            json!({"act": "give", "action": "feed", "proposition": proposition})
        );
        assert_eq!(
            act["interpreted"],
            json!({"intent": "nourish", "effects": [{"quality": "food", "amount": 0.5}]})
        );
        // By his tactic alone, and not by the effect as well.
        assert_near(table.affinity("bo", "ann"), 0.3);
    }
}

#[test]
fn a_grievance_gives_a_posture_and_a_named_place_gives_coordinates() {
    let mut table = Table::yard();
    let ann = table.engine(&["ann"]);
    for (grievance, gesture) in [(-3.0, "nod"), (0.0, "cross-arms"), (4.0, "shake-fist")] {
        table.act(ann, json!({"by": "ann", "interpreted": {"grievance": grievance}}));
        table.run(2.0);
        assert_eq!(table.last(ann, "act")["literal"]["gesture"], gesture);
        assert_eq!(table.world().stance(table.who("ann")), Some(gesture));
        assert_near(table.world().grievance(table.who("ann"), table.who("bo")), grievance);
    }
    table.act(ann, json!({"by": "ann", "ref": "walk", "semantic": {"place": "gate"}}));
    table.run(6.0);
    assert_eq!(table.last(ann, "act")["literal"]["toward"], json!({"x": -6.0, "y": 0.0}));
    assert_eq!(
        [&table.last(ann, "ended")["ref"], &table.last(ann, "ended")["outcome"]],
        ["walk", "done"]
    );
    assert!(table.world().bodies()[0].at.x <= -5.5);

    table.act(ann, json!({"by": "ann", "literal": {"toward": {"x": -6.5, "y": 0.5}}}));
    table.run(0.1);
    assert_eq!(table.last(ann, "act")["semantic"], json!({"act": "go", "place": "gate"}));
}

#[test]
fn every_act_ends_once_however_it_goes() {
    let mut table = Table::yard();
    let ann = table.engine(&["ann"]);
    table.act(ann, json!({"by": "ann", "ref": "a", "literal": {"words": "One"}}));
    table.act(ann, json!({"by": "ann", "ref": "b", "to": "dee", "semantic": {"action": "feed"}}));
    table.run(1.0);
    table.act(ann, json!({"by": "ann", "ref": "c", "to": "eve", "semantic": {"action": "feed"}}));
    table.run(16.0);
    table.act(ann, json!({"by": "ann", "ref": "d", "literal": {"words": "Two"}}));
    table.run(0.5);
    table.say(ann, json!({"type": "release", "claims": ["ann"]}));
    table.run(3.0);
    let ends: Vec<_> = table
        .heard(ann, "ended")
        .iter()
        .map(|it| json!([it["ref"], it["outcome"], it["number"].is_u64()]))
        .collect();
    assert_eq!(
        json!(ends),
        json!([
            ["a", "interrupted", true],
            ["b", "interrupted", false],
            ["c", "out-of-reach", false],
            ["d", "interrupted", true]
        ])
    );
}

#[test]
fn what_is_said_of_another_moves_those_who_hear_it_so_far_as_they_like_the_teller() {
    let mut table = Table::yard();
    let ann = table.engine(&["ann"]);
    let slander = json!({"by": "ann", "literal": {"words": "Eve spat."}, "interpreted": {"effects": [{"quality": "respect", "amount": -1, "from": "eve"}]}});
    table.act(ann, slander.clone());
    table.run(2.0);
    [("bo", -0.15), ("cy", -0.15), ("dee", 0.0)]
        .into_iter()
        .for_each(|(who, wanted)| assert_near(table.affinity(who, "eve"), wanted));

    table.act(ann, json!({"by": "ann", "literal": {"words": "Friend."}, "interpreted": {"effects": [{"quality": "respect", "amount": 1, "on": "bo"}]}}));
    table.run(2.0);
    table.act(ann, slander);
    table.run(2.0);
    assert_near(table.affinity("bo", "eve"), -0.15 - 0.3 * 0.65);
    assert_near(table.affinity("cy", "eve"), -0.3);
}

#[test]
fn a_mind_rests_while_it_is_claimed_and_its_own_acts_are_told_of() {
    let mut table = Table::yard();
    let (eve, flo) = (table.engine(&["eve"]), table.engine(&["flo"]));
    let waves = |table: &Table| {
        table.events.iter().filter(|it| matches!(it.what, Happening::Act { .. })).count()
    };
    table.run(10.0);
    assert_eq!(waves(&table), 0);
    table.say(eve, json!({"type": "bye"}));
    table.run(10.0);
    assert!(waves(&table) > 0);
    assert_eq!(table.heard(flo, "act")[0]["semantic"], json!({"act": "wave", "action": "wave"}));
    assert_eq!(table.heard(flo, "ended")[0]["outcome"], "done");
}
