//! What a client may not do, and what becomes of one that misbehaves.

use super::{FOOD_LINE, Table, YARD};
use crate::support::{parse, seeded};
use peoplekit::link::{Bill, Hub, JoinCode, Server, Terms};
use peoplekit::mind::Role;
use proptest::prelude::*;
use serde_json::{Value, json};

#[track_caller]
fn assert_says(message: &Value, words: &str) {
    assert!(message["text"].as_str().unwrap().contains(words), "{message}");
}

#[test]
fn a_request_that_cannot_be_granted_is_refused_and_changes_nothing() {
    let mut table = Table::yard();
    let (ann, _) = (
        table.join(json!({"writes": ["literal", "semantic"], "claims": ["ann"]})),
        table.engine(&["bo", "eve"]),
    );
    let words = json!({"words": "Hi"});
    for (request, complaint) in [
        (json!({"type": "act", "by": "bo", "literal": words}), "not claimed “bo”"),
        (json!({"type": "act", "by": "cy", "literal": words}), "not claimed “cy”"),
        (json!({"type": "release", "claims": ["ann", "bo"]}), "not claimed “bo”"),
        (json!({"type": "claim", "claims": ["cy", "bo"]}), "“bo” is not free"),
        (json!({"type": "claim", "claims": ["zed"]}), "no individual “zed”"),
        (json!({"type": "claim", "claims": vec!["cy"; 1000]}), "at most 1"),
        (json!({"type": "step", "step": "give-up"}), "in your role"),
        (json!({"type": "start"}), "in your role"),
        (json!({"type": "act", "by": "ann"}), "at least one level"),
        (
            json!({"type": "act", "by": "ann", "interpreted": {"intent": "x"}}),
            "the interpreted level",
        ),
        (json!({"type": "act", "by": "ann", "to": "ann", "literal": words}), "the one who does it"),
        (json!({"type": "act", "by": "ann", "to": "zed", "literal": words}), "no individual “zed”"),
        (json!({"type": "act", "by": "ann", "literal": {"gesture": "fly"}}), "no gesture “fly”"),
        (json!({"type": "act", "by": "ann", "literal": {"words": "x".repeat(2001)}}), "at most 2"),
        (json!({"type": "act", "by": "ann", "literal": {"words": "\u{0}"}}), "\\u{0}"),
        (json!({"type": "act", "by": "ann", "ref": "x".repeat(201), "literal": words}), "“ref”"),
        (
            json!({"type": "act", "by": "ann", "literal": {"toward": {"x": 1e300, "y": 0}}}),
            "toward is",
        ),
        (json!({"type": "act", "by": "ann", "semantic": {"place": "moon"}}), "no place “moon”"),
        (
            json!({"type": "act", "by": "ann", "to": "bo", "semantic": {"action": "fly"}}),
            "no action “fly”",
        ),
        (json!({"type": "act", "by": "ann", "semantic": {"action": "feed"}}), "needs “to”"),
    ] {
        table.say(ann, request);
        assert_says(&table.last(ann, "refused"), complaint);
    }
    table.run(3.0);
    assert!(table.events.is_empty() && table.heard(ann, "bye").is_empty());
    assert_eq!(["ann", "cy"].map(|it| table.world().is_claimed(table.who(it))), [true, false]);
}

#[test]
fn a_line_that_cannot_be_read_ends_the_connection_with_its_reason() {
    let deep = format!(
        "<act by='ann'><semantic>{}{}</semantic></act>",
        "<proposition><argument>".repeat(60),
        "</argument></proposition>".repeat(60)
    );
    for (line, complaint) in [
        ("GET / HTTP/1.1", "column 1"),
        (r#"{"type": "ready""#, "EOF"),
        (r#"{"type": "dance"}"#, "dance"),
        (r#"{"type": "ready", "t": "soon"}"#, "soon"),
        (r#"{"type": "act", "by": "ann", "litteral": {}}"#, "litteral"),
        (r#"{"type": "act", "by": "ann", "literal": {"word": "x"}}"#, "word"),
        (r#"{"type": "hello", "protocol": 1, "name": "again"}"#, "no other may be"),
        ("<act by='ann'><literal/><literal/></act>", "literal"),
        ("<act by='ann'>Hi</act>", "Hi"),
        ("<!DOCTYPE a [<!ENTITY b 'c'>]><bye/>", "entities"),
        (&"[".repeat(100_000), "recursion"),
        (&deep, "64"),
    ] {
        let mut table = Table::yard();
        let ann = table.engine(&["ann"]);
        table.run(0.1);
        table.say(ann, line);
        table.run(0.1);
        assert_eq!(table.last(ann, "bye")["reason"], "malformed");
        assert_says(&table.last(ann, "bye"), complaint);
        assert_eq!(table.world().minds().role(table.who("ann")), Role::Mind);
    }
}

#[test]
fn a_hello_that_cannot_be_granted_says_why() {
    let mut table = Table::new(FOOD_LINE, Bill::Mission("moderate".into()), Terms::default());
    table.engine(&["leader"]);
    for _ in 0..3 {
        table.join(json!({"role": "player"}));
    }
    for (hello, reason, complaint) in [
        (json!({"protocol": 2, "novelty": true}), "version", "version 2"),
        (json!({"claims": ["leader"]}), "refused", "not free"),
        (json!({"claims": ["interpreter"]}), "refused", "players' team"),
        (json!({"role": "player"}), "refused", "Every avatar is taken"),
        (json!({"role": "player", "claims": ["agitator"]}), "refused", "not free"),
    ] {
        let id = table.join(hello);
        assert_eq!(table.last(id, "bye")["reason"], reason);
        assert_says(&table.last(id, "bye"), complaint);
        assert_eq!(table.lines[&id].len(), 1);
    }
    let last = (0..253).map(|_| table.engine(&[])).last().unwrap();
    assert_eq!(table.last(last, "bye")["reason"], "full");
}

#[test]
fn the_silent_the_slow_and_the_flooding_are_cut_off_and_can_come_back() {
    let mut table = Table::yard();
    let [silent, slow, flooding, healthy] =
        ["ann", "bo", "cy", "dee"].map(|it| table.engine(&[it]));
    let shy = table.hub.connect(table.now);
    table.mute.extend([silent, slow]);
    for step in 0..150 {
        table.run(0.1);
        table.say(slow, json!({"type": "ready", "t": f64::from(step) / 100.0}));
        (0..20).for_each(|_| table.say(flooding, ""));
        (0..9).for_each(|_| table.say(healthy, ""));
    }
    assert_eq!(
        [silent, slow, flooding, shy].map(|it| table.last(it, "bye")["reason"].clone()),
        ["silent", "slow", "flooding", "silent"]
    );
    assert_eq!(table.last(healthy, "tick")["t"], 15.0);
    assert_eq!(
        ["ann", "bo", "cy", "dee"].map(|it| table.world().is_claimed(table.who(it))),
        [false, false, false, true]
    );

    let again = table.engine(&["ann"]);
    table.act(again, json!({"by": "ann", "literal": {"words": "Back."}}));
    table.run(2.0);
    assert_eq!(table.last(again, "ended")["outcome"], "done");
}

#[test]
fn lock_step_waits_for_a_client_only_for_as_long_as_its_patience() {
    let mut table = Table::new(
        YARD,
        Bill::Scene("yard".into()),
        Terms { speed: None, clients: Some(2), ..Terms::default() },
    );
    let healthy = table.engine(&["ann"]);
    table.run(30.0);
    assert!(table.heard(healthy, "tick").is_empty());
    let stalled = table.engine(&["bo"]);
    table.mute.insert(stalled);
    table.run(9.0);
    assert_eq!(table.last(healthy, "tick")["t"], 0.1);
    table.run(3.0);
    assert_eq!(table.last(stalled, "bye")["reason"], "silent");
    assert!(
        table.last(healthy, "tick")["t"].as_f64().unwrap() > 1.0
            && table.heard(healthy, "bye").is_empty()
    );
}

#[test]
fn a_join_code_is_needed_where_there_is_one_and_there_is_one_off_loopback() {
    let code = JoinCode::draw().unwrap();
    let (text, terms) = (code.to_string(), Terms { code: Some(code), ..Terms::default() });
    let mut table = Table::new(YARD, Bill::Scene("yard".into()), terms);
    for wrong in [
        json!({}),
        json!({"code": ""}),
        json!({"code": text[1..]}),
        json!({"code": JoinCode::draw().unwrap().to_string()}),
    ] {
        let id = table.join(wrong);
        assert_eq!(
            (table.last(id, "bye")["reason"].as_str(), table.lines[&id].len()),
            (Some("code"), 1)
        );
    }
    let id = table.join(json!({"code": text.to_lowercase().replace('-', " ")}));
    assert_eq!(table.last(id, "welcome")["scene"], "yard");

    let has_code = |address: &str| {
        let hub = Hub::new(&parse(YARD), &Bill::Scene("yard".into()), Terms::default()).unwrap();
        Server::bind(hub, address.parse().unwrap()).unwrap().hub().terms().code.is_some()
    };
    assert_eq!(["127.0.0.1:0", "0.0.0.0:0"].map(has_code), [false, true]);
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn a_damaged_line_harms_only_its_sender(which in 0..super::messages::REQUESTS.len(), damage in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(b"\"'<>/{}[]:,&-.e09 az\xff".to_vec())), 1..3)) {
        let mut table = Table::yard();
        let [ann, bo] = ["ann", "bo"].map(|it| table.engine(&[it]));
        let mut line = super::messages::REQUESTS[which].as_bytes().to_vec();
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut line) = byte);
        table.hub.receive(ann, &line, table.now);
        table.run(2.0);
        prop_assert!(table.heard(bo, "bye").is_empty() && table.world().is_claimed(table.who("bo")));
    }
}
