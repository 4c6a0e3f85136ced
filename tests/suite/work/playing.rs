//! Work in the hands of a trainee, and of a game.

use super::KITCHEN;
use crate::missions::{script, take, told, walked};
use jiff::Timestamp;
use peoplekit::formats::course::{from_bookmark, to_bookmark};
use peoplekit::mission::{Play, check_walkthroughs};
use peoplekit::runtime::{Bodies, EventKind, Handling, Role, Simulation, Society};

#[track_caller]
fn choose(play: &mut Play, labels: &[&str]) {
    for label in labels {
        let offers = play.offers();
        let offer = offers
            .iter()
            .find(|it| it.label == *label)
            .unwrap_or_else(|| panic!("no {label} in {offers:#?}"));
        take(play, [offer.step.clone()]);
    }
}

#[test]
fn the_sample_mission_is_won_by_helping_and_lost_by_meddling() {
    let script = script(KITCHEN);
    assert_eq!(check_walkthroughs(script.model()), []);
    assert!(
        told(&walked(&script, "aware", 1))
            .contains(&"Kept: Leave the cook's work as you find it".into())
    );
}

#[test]
fn a_trainee_takes_the_knife_is_asked_for_it_and_gives_it_back() {
    let mut play = Play::new(script(KITCHEN), 1);
    assert!(play.offers().iter().all(|it| it.label != "Take: Egg"));
    choose(&mut play, &["Take: Knife", "Look in: Cupboard", "Take: Egg", "Put in Cupboard: Egg"]);
    while !told(&play).contains(&"Marta asks you for: Knife".into()) {
        assert!(play.seconds() < 120.0, "{:?}", told(&play));
        play.tick(&mut Vec::new());
    }
    choose(&mut play, &["Give to Marta: Knife"]);
    let attempt =
        from_bookmark(&to_bookmark(&play, "", Timestamp::UNIX_EPOCH), play.script()).unwrap();
    assert_eq!(
        attempt.resume(play.script().model()).unwrap().world().things(),
        play.world().things()
    );
    take(&mut play, [peoplekit::model::mission::Step::Wait(240.0)]);
    assert!(told(&play).contains(&"Done: See dinner finished".into()), "{:?}", told(&play));
}

#[test]
fn a_game_sees_things_handles_them_and_hands_out_tasks() {
    let society = Society::open("sample-models/kitchen.xml").unwrap();
    let mut run = Simulation::new(&society, Some("kitchen-visit"), 1, Bodies::BuiltIn).unwrap();
    let (cook, visitor) = (run.find("cook").unwrap(), run.find("visitor").unwrap());
    let [knife, sink] =
        ["knife", "sink"].map(|item| run.things().find(|it| it.item == item).unwrap());
    assert_eq!((knife.at, knife.owner, knife.bearer), ([1.5, 2.2, 0.7], Some(cook), None));
    let [knife, sink] = [knife.number, sink.number];

    run.set_role(visitor, Role::Player).unwrap();
    for (handling, words) in [
        (Handling::Take(sink), "cannot be picked up"),
        (Handling::Take(999), "no longer there"),
        (Handling::Give(knife, visitor), "visitor"),
        (Handling::Process("fill-pot", Some(sink)), "“Pot” is not in hand"),
        (Handling::Process("juggle", None), "juggle"),
    ] {
        assert!(
            run.handle(visitor, handling).unwrap_err().to_string().contains(words),
            "{handling:?}"
        );
    }
    run.handle(visitor, Handling::Take(knife)).unwrap();
    run.advance(60.0).unwrap();
    assert_eq!(run.things().find(|it| it.number == knife).unwrap().bearer, Some(visitor));
    assert!(run.events().any(|it| it.kind == EventKind::Stuck && it.who == cook));

    let mut run = Simulation::restore(&society, &run.save()).unwrap();
    run.set_role(visitor, Role::Mind).unwrap();
    run.assign(visitor, "lend-a-hand").unwrap();
    run.advance(300.0).unwrap();
    assert!(run.tasks(cook).unwrap().starts_with(r#"[{"task":"dinner","outcome":"done""#));
    let mut still = Simulation::new(&society, Some("kitchen"), 1, Bodies::Still).unwrap();
    assert!(still.handle(cook, Handling::Take(knife)).is_err());
}
