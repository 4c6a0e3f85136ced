//! Engines that handle things, and watch others do so.

use super::messages::refused;
use super::{ALL, Table};
use peoplekit::formats::protocol::{self, Form, Report};
use peoplekit::link::{Bill, ClientId, Progress, Replica, Terms};
use serde_json::{Value, json};

const KITCHEN: &str = include_str!("../../../sample-models/kitchen.xml");

/// An engine that plays the visitor, who has had a look around.
struct Visit(Table, ClientId);

impl Visit {
    fn new(model: &str, scene: &str, who: &str) -> Self {
        let mut table = Table::new(model, Bill::Scene(scene.into()), Terms::default());
        let engine = table.engine(&[who]);
        table.run(0.1);
        let mut visit = Self(table, engine);
        visit.done(json!({"verb": "look"}));
        visit
    }

    fn with_a_cook() -> Self {
        Self::new(KITCHEN, "kitchen-visit", "visitor")
    }

    fn with_an_idler() -> Self {
        Self::new(&KITCHEN.replace("<duty task=\"dinner\"/>", ""), "kitchen-visit", "visitor")
    }

    fn known(&self, item: &str) -> Option<Value> {
        let things = self.0.last(self.1, "things");
        things["things"].as_array().unwrap().iter().find(|it| it["item"] == item).cloned()
    }

    #[track_caller]
    fn number(&self, item: &str) -> Value {
        self.known(item).unwrap()["number"].clone()
    }

    /// Returns the reference.
    fn begin(&mut self, mut work: Value) -> String {
        let (reference, to) =
            (self.0.lines[&self.1].len().to_string(), work.as_object_mut().unwrap().remove("to"));
        let by = self.0.last(self.1, "welcome")["claims"][0].clone();
        self.0
            .act(self.1, json!({"by": by, "to": to, "ref": reference, "semantic": {"work": work}}));
        reference
    }

    /// The one `ended` or `refused` with that reference.
    fn end_of(&mut self, reference: &str) -> Value {
        for _ in 0..600 {
            let mut ends =
                [self.0.heard(self.1, "ended"), self.0.heard(self.1, "refused")].concat();
            ends.retain(|it| it["ref"] == reference);
            match &ends[..] {
                [] => self.0.run(0.5),
                [end] => return end.clone(),
                _ => panic!("{ends:?}"),
            }
        }
        panic!("it never ends")
    }

    fn attempt(&mut self, work: Value) -> Value {
        let reference = self.begin(work);
        self.end_of(&reference)
    }

    #[track_caller]
    fn done(&mut self, work: Value) -> Value {
        let end = self.attempt(work);
        assert_eq!(end["outcome"], "done", "{end}");
        end
    }

    #[track_caller]
    fn take(&mut self, item: &str) {
        self.done(json!({"verb": "take", "thing": self.number(item)}));
    }

    fn acts(&self, by: &str) -> Vec<Value> {
        self.0.heard(self.1, "act").into_iter().filter(|it| it["by"] == by).collect()
    }
}

#[test]
fn an_engine_peels_a_potato_and_sees_it_boil_while_a_copy_keeps_step() {
    let mut visit = Visit::with_an_idler();
    let watcher = visit.0.join(json!({"role": "instructor", "reads": ALL}));
    let processes = visit.0.last(visit.1, "welcome")["processes"].clone();
    assert_eq!(
        processes[4],
        json!({"id": "peel-potato", "at": "board", "seconds": 14.0, "needs": ["knife", "potato"], "makes": ["peeled-potato"]})
    );
    let process = |visit: &mut Visit, id: &str, at: &str| {
        visit.done(json!({"verb": "process", "process": id, "thing": visit.number(at)}))
    };
    let store = |visit: &mut Visit, item: &str, outer: &str| {
        visit.done(json!({"verb": "store", "thing": visit.number(item), "in": visit.number(outer)}))
    };
    visit.take("pot");
    assert_eq!(visit.known("pot").unwrap()["with"], "visitor");
    process(&mut visit, "fill-pot", "sink");
    store(&mut visit, "pot", "stove");
    process(&mut visit, "light-stove", "stove");
    visit.take("potato");
    visit.take("knife");
    process(&mut visit, "peel-potato", "board");
    visit.done(json!({"verb": "drop", "thing": visit.number("knife")}));
    assert!(visit.known("knife").unwrap()["at"]["x"].is_number());
    store(&mut visit, "peeled-potato", "pot");
    let potato = visit.number("peeled-potato");
    visit.0.run(80.0);
    let boiled = visit.known("boiled-potato").unwrap();
    assert_eq!((&boiled["number"], &boiled["in"]), (&potato, &visit.number("pot")));

    let mut copy = Replica::default();
    let mut reports = visit.0.lines[&watcher].iter().map(|it| Ok(protocol::read(it).unwrap()));
    while !matches!(copy.advance(|| reports.next()).unwrap(), Progress::Idle) {}
    assert_eq!(copy.venue().unwrap().world().things(), visit.0.world().things());
}

#[test]
fn an_engine_knows_only_what_its_individual_has_seen() {
    let mut visit = Visit::with_an_idler();
    assert_eq!(visit.known("egg"), None);
    let egg = visit.0.world().stage().item_index("egg").unwrap();
    let (egg, _) = visit.0.world().things().iter().find(|it| it.1.item == egg).unwrap();
    let refusal = visit.attempt(json!({"verb": "take", "thing": egg}));
    assert_eq!(refusal["text"], format!("“visitor” knows of no thing with the number {}.", egg.0));
    visit.done(json!({"verb": "look", "thing": visit.number("cupboard")}));
    assert_eq!(visit.number("egg"), egg.0);

    // The knife is moved behind the visitor's back.
    let (other, knife) = (visit.0.engine(&["cook"]), visit.number("knife"));
    visit.0.act(visit.1, json!({"by": "visitor", "literal": {"toward": {"x": 5, "y": -8}}}));
    visit.0.run(15.0);
    visit
        .0
        .act(other, json!({"by": "cook", "semantic": {"work": {"verb": "take", "thing": knife}}}));
    visit.0.run(8.0);
    visit.0.act(other, json!({"by": "cook", "literal": {"toward": {"x": -6, "y": 6}}}));
    visit.0.run(25.0);
    assert_eq!(visit.known("knife").unwrap()["at"], json!({"x": 1.5, "y": 2.2}));
    let end = visit.attempt(json!({"verb": "take", "thing": knife}));
    assert_eq!((&end["outcome"], &end["cause"]), (&json!("failed"), &json!("gone")), "{end}");
    assert_eq!(visit.known("knife"), None);
}

#[test]
fn a_cook_resents_an_engine_that_takes_her_knife_asks_for_it_and_goes_on_when_she_has_it() {
    let mut visit = Visit::with_a_cook();
    assert!((0..200).any(|_| {
        visit.0.run(0.5);
        visit.known("knife").is_some_and(|it| it["with"] == "cook")
    }));
    let before = visit.0.affinity("cook", "visitor");
    visit.take("knife");
    let asking = |visit: &Visit| {
        visit.acts("cook").into_iter().find(|it| it["semantic"]["work"]["verb"] == "ask")
    };
    assert!((0..40).any(|_| {
        visit.0.run(2.0);
        asking(&visit).is_some()
    }));
    visit.0.run(3.0);
    let asked = asking(&visit).unwrap();
    assert_eq!(
        (&asked["to"], &asked["semantic"]["work"]["item"]),
        (&json!("visitor"), &json!("knife"))
    );
    let ends = visit.0.heard(visit.1, "ended");
    assert_eq!(
        ends.iter().find(|it| it["number"] == asked["number"]).unwrap()["answer"],
        "pending"
    );
    assert!(visit.0.affinity("cook", "visitor") < before - 0.1);

    visit.done(json!({"verb": "give", "thing": visit.number("knife"), "to": "cook"}));
    assert!(visit.acts("visitor").iter().any(|it| it["semantic"]["action"] == "give"));
    visit.0.run(200.0);
    let dinner = visit.0.world().stage().work().tasks.get_index_of("dinner").unwrap();
    assert!(visit.0.world().is_finished(dinner));

    // Each act that it was told of has ended, once, and both schemas hold.
    let numbers = |kind| {
        let mut all = Vec::from_iter(
            visit.0.heard(visit.1, kind).iter().filter_map(|it| it["number"].as_u64()),
        );
        all.sort_unstable();
        all
    };
    assert_eq!(numbers("act"), numbers("ended"));
    let mut lines = visit.0.lines[&visit.1].clone();
    lines.retain(|it| !it.starts_with(br#"{"type":"tick""#));
    let as_xml = lines.iter().take(80).map(|line| {
        let report: Report = protocol::read(line).unwrap();
        let line = Form::Xml.write(&report);
        assert_eq!(protocol::read(&line), Ok(report));
        line
    });
    assert_eq!(refused(&as_xml.chain(lines.clone()).collect::<Vec<_>>()), [""; 0]);
}

#[test]
fn an_engine_asks_and_trades_by_the_rules_that_hold_for_anyone() {
    let holder = KITCHEN
        .replace("<duty task=\"dinner\"/>", "<duty task=\"pocket-knife\"/>")
        .replace(
            "<item id=\"knife\" form=\"knife\" worth=\"5\"/>",
            "<item id=\"knife\" worth=\"5.5\"/>",
        )
        .replace(
            "<thing item=\"chest\" at=\"-2.2 -4\"/>",
            "<thing item=\"dinner\" at=\"1.5 -1\" owner=\"visitor\"/>",
        );
    let mut visit = Visit::new(&holder, "kitchen-visit", "visitor");
    visit.0.run(15.0);
    let ask = |item: &str, offer: Value| json!({"verb": "ask", "item": item, "thing": offer, "to": "cook"});
    assert_eq!(visit.done(ask("egg", Value::Null))["answer"], "lacking");
    assert_eq!(visit.done(ask("knife", Value::Null))["answer"], "refused");
    visit.take("dinner");
    assert_eq!(visit.done(ask("knife", visit.number("dinner")))["answer"], "given");
    assert_eq!(
        ["knife", "dinner"].map(|it| visit.known(it).unwrap()["with"].clone()),
        ["visitor", "cook"]
    );
}

#[test]
fn work_that_cannot_be_done_says_why_and_changes_nothing() {
    let mut visit = Visit::with_an_idler();
    visit.take("potato");
    let (board, potato) = (visit.number("board"), visit.number("potato"));
    let (before, peel) = (
        visit.0.world().things().clone(),
        json!({"verb": "process", "process": "peel-potato", "thing": board}),
    );
    for (work, kind, text) in [
        (json!({"verb": "take"}), "refused", "“take” needs “thing”"),
        (json!({"verb": "store", "thing": potato}), "refused", "needs “in”"),
        (json!({"verb": "give", "thing": potato}), "refused", "needs “to”"),
        (
            json!({"verb": "give", "thing": potato, "to": "visitor"}),
            "refused",
            "the one who does it",
        ),
        (json!({"verb": "ask", "item": "fork", "to": "cook"}), "refused", "“fork”"),
        (json!({"verb": "process", "process": "bake"}), "refused", "“bake”"),
        (json!({"verb": "process", "process": "peel-potato"}), "refused", "needs “thing”"),
        (json!({"verb": "store", "thing": potato, "in": u32::MAX}), "refused", "4294967295"),
        (json!({"verb": "take", "thing": visit.number("stove")}), "ended", "Stove"),
        (json!({"verb": "store", "thing": potato, "in": potato}), "ended", "Potato"),
        (peel.clone(), "ended", "Knife"),
    ] {
        let end = visit.attempt(work);
        assert!(end["type"] == kind && end["text"].as_str().unwrap().contains(text), "{end}");
    }
    visit.0.act(
        visit.1,
        json!({"by": "visitor", "literal": {"words": "Mine"}, "semantic": {"work": peel}}),
    );
    assert!(visit.0.last(visit.1, "refused")["text"].as_str().unwrap().contains("nothing else"));
    assert_eq!(*visit.0.world().things(), before);

    visit.take("knife");
    for interruption in [
        json!({"type": "act", "by": "visitor", "literal": {"words": "Ouch"}}),
        json!({"type": "release", "claims": ["visitor"]}),
    ] {
        let reference = visit.begin(peel.clone());
        visit.0.run(8.0);
        visit.0.say(visit.1, interruption);
        assert_eq!(visit.end_of(&reference)["outcome"], "interrupted");
        visit.0.run(15.0);
        let peeled = visit.0.world().stage().item_index("peeled-potato").unwrap();
        assert!(visit.0.world().things().iter().all(|it| it.1.item != peeled));
    }
}

#[test]
fn a_cook_who_is_claimed_stops_work_and_takes_it_up_again_when_released() {
    let mut table = Table::new(KITCHEN, Bill::Scene("kitchen".into()), Terms::default());
    table.run(5.0);
    let engine = table.engine(&["cook"]);
    table.run(1.0);
    let things = table.world().things().clone();
    table.run(10.0);
    assert_eq!(*table.world().things(), things);
    table.say(engine, json!({"type": "bye"}));
    table.run(200.0);
    assert!(
        table
            .world()
            .is_finished(table.world().stage().work().tasks.get_index_of("dinner").unwrap())
    );
}
