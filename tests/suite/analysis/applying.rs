//! Writing types into a model.

use super::*;
use crate::support::{border_town, parse};
use peoplekit::analysis::HandSet;
use peoplekit::formats::samples;
use peoplekit::model::{Change, Edit, Field, Found, PersonChange, PersonId};
use peoplekit::space::Axis;

fn applied(model: &Model, study: &Study) -> Model {
    model.edited(analyse(&study.table(0.0), model).update(model, HandSet::Keep).edit).unwrap()
}

fn affinity(model: &Model, person: &str, other: &str) -> f64 {
    model.view(&person.into(), &other.into()).position().affinity
}

fn kinds(model: &Model) -> Vec<String> {
    model.kinds_of(&"farmer".into()).map(|(id, _)| id.to_string()).collect()
}

#[test]
fn a_minority_becomes_a_child_that_stores_only_what_differs() {
    let model = applied(&Model::default(), &divided(1));
    let child = &model.persons["farmer-2"];
    assert_eq!((child.name.as_deref(), child.share), (Some("Angry Farmer"), Some(0.2667)));
    assert_eq!(
        child.relationships.keys().map(PersonId::as_str).collect::<Vec<_>>(),
        ["g00", "g01", "g02"]
    );
    assert!(child.relationships.values().all(|entry| entry.dominance.is_none() && entry.informants(&Field::Affinity) == Some(4)));
    assert!(affinity(&model, "farmer", "g00") > 0.3 && affinity(&model, "farmer-2", "g00") < -0.3);
    assert!(!model.cast(&Model::default()).persons.contains_key("farmer-2"));
    assert_eq!(affinity(&model, "farmer-2", "g05"), affinity(&model, "farmer", "g05"));
    assert_eq!(
        model.entry(&"farmer".into(), &"g00".into()).unwrap().informants(&Field::Affinity),
        Some(11)
    );
}

#[test]
fn more_answers_update_the_same_persons_whichever_type_has_grown() {
    let three = |ends: [usize; 3]| {
        Study::new(ends[2], 1).with(ends[0]..ends[1], 0..3).with(ends[1]..ends[2], 3..6).noisy(0.12)
    };
    let first = applied(&Model::default(), &three([10, 16, 20]));
    assert_eq!(applied(&first, &three([10, 16, 20])), first);
    assert_ne!(first.persons["farmer-2"].name, first.persons["farmer-3"].name);

    let renamed = first
        .edited(Edit::Person("farmer-2".into(), PersonChange::Name(Some("Rebel".into()))))
        .unwrap();
    let second = applied(&renamed, &three([14, 20, 30]));
    assert_eq!(
        (kinds(&second), second.persons["farmer-2"].name.as_deref()),
        (kinds(&first), Some("Rebel"))
    );
    assert!(
        affinity(&second, "farmer-2", "g00") < 0.0 && affinity(&second, "farmer-3", "g00") > 0.0
    );
    assert_eq!(second.persons["farmer-3"].found, Some(Found { informants: 10, of: 30 }));
}

#[test]
fn what_was_set_by_hand_is_kept_until_it_is_given_up() {
    let edits = vec![
        Edit::relationship(
            &"farmer-2".into(),
            &"g00".into(),
            Change::Axis(Axis::Affinity, Some(-1.0)),
        ),
        Edit::Person("farmer-2".into(), PersonChange::Share(Some(0.5))),
    ];
    let model = applied(&Model::default(), &divided(1)).edited(Edit::Several(edits)).unwrap();
    let analysis = analyse(&divided(1).table(0.0), &model);
    let [kept, replaced] =
        [HandSet::Keep, HandSet::Overwrite].map(|hand_set| analysis.update(&model, hand_set));
    assert_eq!((kept.kept.len(), model.edited(kept.edit).unwrap()), (1, model.clone()));
    assert_eq!(model.edited(replaced.edit).unwrap(), applied(&Model::default(), &divided(1)));
}

#[test]
fn a_type_that_has_lapsed_goes_unless_it_was_built_on_or_not_asked_about() {
    let (model, united) = (applied(&Model::default(), &divided(1)), Study::new(15, 1).noisy(0.15));
    assert!(kinds(&applied(&model, &united)).is_empty());
    let noted = model
        .edited(Edit::Person("farmer-2".into(), PersonChange::Note(Some("Mine".into()))))
        .unwrap();
    let left = &applied(&noted, &united).persons["farmer-2"];
    assert_eq!(
        (left.note.as_deref(), left.share, left.relationships.len()),
        (Some("Mine"), None, 0)
    );
    let elsewhere =
        analyse(&united.table(0.0).replace(",g", ",h"), &model).update(&model, HandSet::Keep);
    assert_eq!(
        model.edited(elsewhere.edit).unwrap().persons["farmer-2"],
        model.persons["farmer-2"]
    );
}

#[test]
fn a_lapsed_type_stays_if_a_task_or_a_faction_names_it() {
    let found = applied(&Model::default(), &divided(1));
    let xml = peoplekit::formats::model_xml::to_string(&found);
    for user in [
        r#"<work><item id="log"/><task id="t"><give item="log" person="farmer-2"/></task></work>"#,
        r#"<scene id="s"><faction id="f"><member person="farmer-2"/></faction></scene>"#,
    ] {
        let model = parse(&xml.replace("</peoplekit>", &format!("{user}</peoplekit>")));
        let after = applied(&model, &Study::new(15, 1).noisy(0.15));
        assert_eq!(after.persons["farmer-2"].share, None, "{user}");
    }
}

#[test]
fn the_angry_minority_of_the_border_town_is_found_and_joins_its_crowds() {
    let folder = Folder::new().with("m.xml", border_town()).with("t.csv", samples::ANSWERS[1].text);
    let found = folder.json("aggregate t.csv --model m.xml --out m.xml");
    let verdicts: Vec<_> =
        found["persons"].as_array().unwrap().iter().map(|one| &one["verdict"]).collect();
    assert_eq!(verdicts, ["split", "one", "one", "too-few"]);
    assert_eq!(
        found["persons"][0]["types"][1]["members"],
        serde_json::json!(["F13", "F3", "F7", "F8"])
    );
    let model = std::sync::Arc::new(parse(&folder.read("m.xml")));
    let entry = model.entry(&"farmer-2".into(), &"herder".into()).unwrap();
    assert!(entry.goal.is_some() && entry.tactics.keys().map(|id| id.as_str()).eq(["offer-tea"]));
    let stage = peoplekit::world::Stage::of_scene(model, &"market".into()).unwrap();
    let count = |id: &str| stage.everyone().filter(|&who| stage.person(who).as_str() == id).count();
    assert_eq!([count("farmer"), count("farmer-2")], [4, 2]);
}

#[test]
fn a_crowd_keeps_its_size_whatever_the_shares() {
    let model = parse(&crate::support::wrapped(
        r#"<person id="a"/><person id="b" extends="a" share="0.9"/><person id="c" extends="a" share="0.6"/>
        <person id="d" extends="b" share="0.5"/><person id="e" extends="a"/>"#,
    ));
    let id = PersonId::from("a");
    let mut crowd: Vec<_> =
        model.crowd_of(&id, 100).into_iter().map(|(id, count)| (id.as_str(), count)).collect();
    crowd.sort();
    assert_eq!(crowd, [("b", 30), ("c", 40), ("d", 30)]);
    assert!((0..30).all(|count| model.crowd_of(&id, count).iter().map(|part| part.1).sum::<u32>() == count));
    let folder =
        Folder::new().with("m.xml", crate::support::wrapped(r#"<person id="a" share="27"/>"#));
    folder.run("check m.xml").fails_with(1, &["share is 27, but must be from 0 to 1"]);
}

#[test]
fn the_split_can_be_refused_and_the_views_sharpened() {
    let folder = divided(1).folder();
    let written = |options: &str| {
        folder.run(&format!("aggregate t.csv --out m.xml {options}")).success();
        parse(&folder.read("m.xml"))
    };
    let (plain, never, doubled) = (written(""), written("--split never"), written("--sharpen 2"));
    let mean = folder.json("aggregate t.csv")["persons"][0]["relationships"][0]["affinity"]
        .as_f64()
        .unwrap();
    assert!(kinds(&never).is_empty() && (affinity(&never, "farmer", "g00") - mean).abs() < 1e-6);
    for (person, other) in [("farmer", "g20"), ("farmer", "g01"), ("farmer-2", "g01")] {
        assert!(
            (affinity(&doubled, person, other)
                - (2.0 * affinity(&plain, person, other)).clamp(-1.0, 1.0))
            .abs()
                < 1e-5
        );
    }
    folder.run("aggregate t.csv --sharpen 9").fails_with(2, &["from 1 to 3"]);

    let mut study = Study::new(9, 1);
    study.views[..6].iter_mut().flatten().flatten().for_each(|value| *value *= 0.8);
    let folder = study.folder();
    folder.run("aggregate t.csv --sharpen outspoken --out m.xml").success();
    let model = parse(&folder.read("m.xml"));
    let informants =
        model.entry(&"farmer".into(), &"g00".into()).unwrap().informants(&Field::Affinity);
    assert_eq!((affinity(&model, "farmer", "g00"), informants), (0.45, Some(3)));
}
