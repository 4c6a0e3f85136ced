//! Town life in files, edits, commands and saved runs.

use super::measures::{MARKET_TOWN, folk, model};
use crate::support::{Folder, parse, seeded, wrapped};
use peoplekit::formats::{model_xml, samples};
use peoplekit::model::town::{Town, Townsfolk};
use peoplekit::model::{Edit, Merge, Model, Newcomer, Scene};
use peoplekit::runtime::{Bodies, Simulation};
use proptest::prelude::*;
use serde_json::Value;
use std::sync::{Arc, LazyLock};

/// The dry year, with few people, a short day and no mission.
fn small() -> Model {
    let mut model = Model { missions: Default::default(), ..model() };
    let rumours = model.scenes["town"].townsfolk.clone().unwrap().incitements;
    model.scenes.retain(|id, _| id.as_str() == "dry-year");
    let own = folk(Arc::make_mut(&mut model.scenes[0]));
    (own.count, own.day_minutes, own.incitements) = (24, 30.0, rumours);
    model
}

fn run(seed: u64) -> (peoplekit::runtime::Society, Simulation) {
    let society = crate::engines::society(&small());
    let run = Simulation::new(&society, Some("dry-year"), seed, Bodies::BuiltIn).unwrap();
    (society, run)
}

fn log(run: &mut Simulation, seconds: f64) -> Vec<String> {
    run.advance(seconds).unwrap();
    run.events().map(|it| it.to_json()).collect()
}

#[test]
fn each_fault_is_told_with_its_line() {
    for (old, new, words) in [
        (
            r#"<job id="farmer" name="Farmer" weight="45" ages="16 59""#,
            r#"<job id="farmer" weight="45" ages="59 16""#,
            "ages is 16",
        ),
        (r#"<errand task="supper""#, r#"<errand task="super""#, "super"),
        (
            r#"<errand task="farm" job="farmer""#,
            r#"<errand task="farm" job="framer""#,
            "no job “framer”",
        ),
        (
            r#"<casting person="boy" ages="0 12""#,
            r#"<casting person="boy" ages="0 twelve""#,
            "two whole numbers",
        ),
        (r#"<casting person="girl""#, r#"<casting person="gril""#, "gril"),
        (r#"<venue id="school""#, r#"<venue id="school" froms="1""#, "froms"),
        (r#"<town talk="talk""#, r#"<town gossip="7" talk="talk""#, "gossip is 7"),
        (r#"<rumour about="idea:canal""#, r#"<rumour about="canal""#, "idea:ID"),
        (r#"<council task"#, r#"<sound voice="day" file="../a.wav"/><council task"#, "../a.wav"),
    ] {
        let text = MARKET_TOWN.replacen(old, new, 1);
        let line = MARKET_TOWN
            [..MARKET_TOWN.find(if new.contains("sound") { "<town " } else { old }).unwrap()]
            .lines()
            .count();
        let faults = model_xml::from_str(&text)
            .map_or_else(|all| all, |it| it.problems.into_iter().map(|it| it.fault).collect());
        assert!(
            faults.iter().any(|it| it.line == Some(line) && it.message.plain().contains(words)),
            "{new} at {line}: {faults:?}"
        );
    }
}

#[test]
fn what_cannot_have_been_meant_is_warned_of() {
    for (old, new, words) in [
        (r#"job="pupil" hours="7.5 8.25""#, r#"job="pupil" hours="15 16""#, "“School” is closed"),
        ("How is your mother, {you}?", "How is {yuo}?", "nothing fills “yuo”"),
        (r#"<townsfolk count="115""#, r#"<townsfolk count="300""#, "not 300"),
        (r#"<go place="fields"/>"#, r#"<go place="feilds"/>"#, "feilds"),
    ] {
        let problems = parse_with_problems(&MARKET_TOWN.replacen(old, new, 1));
        assert!(problems.iter().any(|it| it.contains(words)), "{new}: {problems:?}");
    }
    let folder =
        Folder::new().with("m.xml", wrapped("<scene id='s'><townsfolk count='5'/></scene>"));
    folder.run("simulate m.xml --scene s").fails_with(1, &["m.xml", "no kind of family"]);
}

fn parse_with_problems(text: &str) -> Vec<String> {
    model_xml::from_str(text).unwrap().problems.iter().map(|it| it.fault.message.plain()).collect()
}

#[test]
fn no_edit_leaves_the_town_naming_what_is_gone() {
    let model = model();
    let without = |change: fn(&mut Town)| {
        let mut town = Town::clone(&model.town);
        change(&mut town);
        model.edited(Edit::PutTown(town.into()))
    };
    assert!(
        without(|it| _ = it.jobs.shift_remove("farmer")).is_err()
            && without(|it| it.ideas.clear()).is_err()
    );
    assert!(
        without(|it| _ = it.venues.shift_remove("well")).is_err()
            && without(|it| it.sayings.clear()).is_ok()
    );
    let mut work = (*model.work).clone();
    work.remove_task(&"supper".into());
    assert!(model.edited(Edit::PutWork(work.into())).is_err());
    let edits = vec![Edit::RemovePerson("teacher".into()), Edit::RemoveAction("talk".into())];
    assert_eq!(model.edited(Edit::Several(edits)).unwrap().problems(), []);
}

#[test]
fn a_town_is_brought_into_any_model_with_all_that_it_needs() {
    for theirs in [samples::town(), model()] {
        let mine = Arc::new(Model::starter());
        let edit = Merge::new(mine.clone(), Arc::new(theirs.clone())).edit(&[Newcomer::Town], &[]);
        let scene =
            Scene { townsfolk: Some(Townsfolk::for_scene(&Scene::default())), ..Scene::default() };
        let model =
            mine.edited(Edit::Several(vec![edit, Edit::PutScene("s".into(), scene)])).unwrap();
        assert_eq!((model.problems(), &model.town), (Vec::new(), &theirs.town));
        assert_eq!(parse(&model_xml::to_string(&model)), model);
    }
}

#[test]
fn simulate_tells_of_the_town_and_logs_what_a_game_is_told() {
    let folder = Folder::new().with("m.xml", model_xml::to_string(&small()));
    let all = folder.json("simulate m.xml --scene dry-year --seed 4 --seconds 600 --log log");
    let (town, lines) = (&all["runs"][0]["town"], folder.read("log"));
    assert!(
        town["hour"] == 16.0 && town["councils"] == 1 && town["threat"].as_f64().unwrap() < 0.4,
        "{town}"
    );
    assert!(lines.lines().eq(log(&mut run(4).1, 600.0)));
    for name in ["errand", "rumour", "council", "speech", "settlement", "threat", "venue"] {
        assert!(lines.contains(&format!(r#""event":"{name}""#)), "{name}");
    }
}

#[test]
fn a_town_that_is_saved_and_restored_is_the_same_town() {
    let (society, mut straight) = run(4);
    let mut broken = straight.clone();
    for lap in 0..25 {
        broken = Simulation::restore(&society, &broken.save()).unwrap();
        assert!(log(&mut broken, 47.3) == log(&mut straight, 47.3), "{lap}");
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(all) => all.iter_mut().flat_map(numbers).collect(),
        Value::Object(all) => all.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
}

/// In the middle of a council.
static SAVED: LazyLock<(peoplekit::runtime::Society, Value)> = LazyLock::new(|| {
    let (society, mut run) = run(4);
    while !log(&mut run, 5.0).iter().any(|it| it.contains("speech")) {
        assert!(run.time() < 600.0);
    }
    (society, serde_json::from_slice(&run.save()).unwrap())
});

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn damage_to_a_saved_town_is_refused_or_harmless(place: prop::sample::Index, number in prop::sample::select(&[0, 7, 200, 1 << 31, u64::MAX][..])) {
        let mut state = SAVED.1.clone();
        let mut all = numbers(&mut state["world"]["town"]);
        let index = place.index(all.len());
        *all[index] = number.into();
        if let Ok(mut run) = Simulation::restore(&SAVED.0, state.to_string().as_bytes()) {
            let before = run.time();
            log(&mut run, 20.0);
            prop_assert!(run.time() > before);
        }
    }
}
