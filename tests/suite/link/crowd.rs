//! The SCALE-UP paper's scene, with no outside engine.

use super::FOOD_LINE;
use crate::missions::{changed, script, walked};
use crate::support::{Folder, assert_near, parse, wrapped};
use peoplekit::mission::{Review, Script, check_walkthroughs};
use peoplekit::model::Scene;
use peoplekit::model::mission::Mission;
use peoplekit::world::{Senses, Stage, World};
use std::sync::Arc;

#[test]
fn the_papers_four_outcomes_come_out_with_every_seed() {
    let model = Arc::new(parse(FOOD_LINE));
    assert!(model.problems().is_empty() && check_walkthroughs(&model).is_empty());
    for (mission, walkthrough, wanted) in [
        ("moderate", "aware", -4.0..=-f64::MIN_POSITIVE),
        ("moderate", "naive", 0.5..=2.5),
        ("extreme", "aware", 0.5..=2.5),
        ("extreme", "naive", 3.0..=4.0),
    ] {
        let script = Script::new(&model, &mission.into(), None).unwrap();
        let ends: Vec<_> =
            (1..=20).map(|seed| walked(&script, walkthrough, seed).summary()).collect();
        let mut all: Vec<f64> = ends.iter().map(|it| it.grievance.unwrap()).collect();
        all.sort_by(f64::total_cmp);
        println!(
            "{mission}, {walkthrough}: {:.2} ({:.2} to {:.2})",
            all.iter().sum::<f64>() / 20.0,
            all[0],
            all[19]
        );
        assert!(all.iter().all(|it| wanted.contains(it)), "{mission}, {walkthrough}: {all:?}");
        assert!(ends.iter().all(|it| it.won == (walkthrough == "aware")));
    }
}

#[test]
fn the_two_missions_differ_only_in_the_crowds_persons() {
    let model = parse(FOOD_LINE);
    let [moderate, extreme] = ["moderate", "extreme"].map(|id| {
        let mission = &model.missions[id];
        let mut scene = Scene { name: None, ..Scene::clone(&model.scenes[&mission.scene]) };
        assert_eq!(
            scene.crowds.iter().map(|it| (it.person.as_str(), it.count)).collect::<Vec<_>>(),
            [(id, 20)]
        );
        scene.crowds[0].person = "villager".into();
        (Mission { name: None, scene: "".into(), ..Mission::clone(mission) }, scene)
    });
    assert!(moderate == extreme);
}

#[test]
fn grievance_is_four_times_the_tension_up_to_one_and_two_fifths_of_the_anger_less_four() {
    for (affinity, anger, wanted) in
        [(0.5, 0, -4.0), (0.0, 5, 0.0), (-0.5, 10, 4.0), (-1.0, 10, 4.0), (0.25, 2, -2.2)]
    {
        let model = parse(&wrapped(&format!(
            "<person id='default'><temperament anger='{anger}'/><relationship to='default' affinity='{affinity}'>
             <goal><box affinity='0.5 1' dominance='-1 1'/></goal></relationship></person>"
        )));
        let stage =
            Arc::new(Stage::of_cast(model.into(), &["default".into(), "default".into()]).unwrap());
        let [one, other] = ["default", "default-2"].map(|id| stage.find(id).unwrap());
        assert_near(World::new(stage, 1, Senses::Bodily).grievance(one, other), wanted);
    }
}

#[test]
fn with_no_engine_the_agitators_own_mind_denounces_the_pork_and_the_review_names_it() {
    let play = walked(&script(FOOD_LINE), "naive", 1);
    assert!(crate::missions::told(&play).iter().any(|it| it.contains("They are feeding us pork!")));
    let unread = walked(
        &script(&changed(
            FOOD_LINE,
            r#"fact="since-witnessed" action="give-rations""#,
            r#"fact="since-witnessed" action="agree""#,
        )),
        "naive",
        1,
    );
    assert!(play.summary().grievance.unwrap() > unread.summary().grievance.unwrap() + 0.5);
    let riot =
        walked(&Script::new(play.script().model(), &"extreme".into(), None).unwrap(), "naive", 1);
    for review in [play, riot].iter().map(Review::of) {
        assert!(review.choices.iter().any(|it| it.broken == ["pork".into()] && !it.was_best()));
    }
}

#[test]
fn play_reports_grievance_only_where_there_is_a_crowd() {
    let folder = Folder::new().with("food.xml", FOOD_LINE).with("lane.xml", crate::missions::LANE);
    assert!(
        folder.json("play food.xml --mission extreme --walkthrough naive")["grievance"]
            .as_f64()
            .unwrap()
            >= 3.0
    );
    assert_eq!(folder.json("play lane.xml --mission m --walkthrough good").get("grievance"), None);
}
