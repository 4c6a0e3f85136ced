//! Buildings, doors, furniture and seats.

use super::{A, B, Run, distance};
use peoplekit::formats::samples;
use peoplekit::mind::Happening;
use peoplekit::model::{DoorKind, Ground, Individual, Model, NamedPlace, PersonId, Rest, Scene};
use peoplekit::world::Senses;
use std::sync::Arc;

/// A wants to warm to whomever A senses, in this way. B wants nothing.
fn suitor(range: &str, scene: &str) -> Run {
    Run::bodily(&format!(
        r#"<action id="greet" range="{range}"/><person id="p"><relationship><goal><box affinity="0.9 1"/></goal>
        <tactic action="greet" affinity="0.1"><when><if fact="since-done-by-me" action="greet" at-least="600"/></when></tactic>
        </relationship></person><scene id="s">{scene}</scene>"#
    ))
}

/// A sets out for the middle of a house, in which B has her back to the door.
fn visit(door: &str) -> Run {
    Run::bodily(&format!(
        r#"<scene id="s"><individual id="a" at="5 6" goes-to="hall"/><individual id="b" at="2 1" facing="90"/>
        <building at="0 0" size="6 4"/><door kind="{door}" at="0 -2"/><place id="hall" at="0 0" radius="0.5"/></scene>"#
    ))
}

fn doings(run: &Run) -> Vec<(&'static str, f64)> {
    let name = |what: &Happening| match what {
        Happening::Knocked { .. } => Some("knock"),
        Happening::Opened { .. } => Some("open"),
        Happening::Arrived { .. } => Some("arrive"),
        _ => None,
    };
    run.events.iter().filter_map(|event| Some((name(&event.what)?, event.at.seconds()))).collect()
}

#[test]
fn a_visitor_finds_the_door_and_treats_it_as_its_kind_asks() {
    for (door, wanted) in [
        ("open", &["arrive"][..]),
        ("shut", &["open", "arrive"]),
        ("knock", &["knock", "open", "arrive"]),
        ("locked", &[]),
    ] {
        let run = visit(door).watching(40.0, |world| {
            let at = world.bodies()[0].at;
            let is_in_a_wall =
                at.x.abs() < 3.29 && at.y.abs() < 2.29 && (at.x.abs() > 2.71 || at.y.abs() > 1.71);
            assert!(!is_in_a_wall || at.x.abs() < 0.55 && at.y < 0.0, "{door}: {at:?}");
            assert!(!is_in_a_wall || world.doors().all(|swing| swing > 0.6), "{door}: {at:?}");
        });
        assert!(
            doings(&run).iter().map(|one| one.0).eq(wanted.iter().copied()),
            "{door}: {:?}",
            doings(&run)
        );
        assert_eq!(run.world.doors().next(), Some(f64::from(door == "open")), "{door}");
        assert_eq!(run.world.bodies()[1].attending, (door == "knock").then_some(A), "{door}");
    }
    let times = doings(&visit("knock").until(40.0));
    assert!(times[1].1 - times[0].1 >= 3.0);
}

#[test]
fn a_shut_door_hides_and_muffles_and_an_open_one_does_not() {
    let across = |door: &str| {
        suitor(
            "speaking",
            &format!(
                r#"<individual id="a" person="p" at="0 -2" facing="90"/><individual id="b" at="0 2"/>
            <wall from="-9 0" to="9 0"/><door kind="{door}" at="0 0"/>"#
            ),
        )
    };
    assert_eq!([across("shut").options(A).len(), across("open").options(A).len()], [0, 1]);
    let north = |door| {
        across(door)
            .world
            .horizon(A, std::f64::consts::FRAC_PI_2)
            .map(|metres| (metres * 100.0).round())
    };
    assert_eq!([north("shut"), north("open")], [[200.0, 200.0], [1200.0, 500.0]]);
}

#[test]
fn one_who_sits_talks_across_a_table_but_gets_up_to_touch_and_then_sits_again() {
    let table = r#"<individual id="a" person="p" at="0 0" facing="0" posture="sitting"/>
        <individual id="b" at="2 0" facing="180" posture="sitting"/><prop kind="table" at="1 0" facing="0"/>
        <prop kind="chair" at="0 0" facing="0"/><prop kind="chair" at="2 0" facing="180"/>"#;
    let talk = suitor("speaking", table).watching(30.0, |world| {
        assert!(world.bodies().iter().all(|body| body.rest == Rest::Sitting))
    });
    assert_eq!((talk.done_by(A), talk.world.bodies()[0].walked), (vec!["greet"], 0.0));

    let touch = suitor("touch", table).until_acts(1);
    let [a, b] = [A, B].map(|who| touch.world.bodies()[who.index()]);
    assert!(
        a.rest == Rest::Standing
            && b.rest == Rest::Sitting
            && distance(&touch.world, A, B) < 0.8
            && a.walked > 2.0
    );
    let back = touch.until(40.0).world.bodies()[0];
    assert!(
        back.rest == Rest::Sitting
            && back.at.distance(Ground::new(0.0, 0.0)) < 0.03
            && back.angle_to(b.at).abs() < 0.05
    );
}

#[test]
fn coming_close_is_between_touching_and_talking() {
    let gaps = ["touch", "close", "speaking"].map(|range| {
        let mut least = f64::MAX;
        suitor(range, r#"<individual id="a" person="p" at="0 0"/><individual id="b" at="4 0"/>"#)
            .watching(20.0, |world| least = least.min(distance(world, A, B)));
        least
    });
    assert!(gaps[0] + 0.1 < gaps[1] && gaps[1] + 0.3 < gaps[2], "{gaps:?}");
}

#[test]
fn every_seat_of_every_furnished_room_can_be_reached_from_outside() {
    assert_eq!(samples::rooms().len(), 4);
    for (id, room) in samples::rooms() {
        assert!(room.doors.iter().all(|door| door.kind != DoorKind::Locked));
        let seats = room.props.iter().flat_map(|prop| prop.seats());
        for seat in seats
            .filter(|seat| room.buildings[0].holds(seat.at.offset(seat.facing, [0.0, 0.4]), -0.2))
        {
            let visitor = Individual {
                at: Some(Ground::new(-7.0, -7.0)),
                goes_to: Some("seat".into()),
                ..Individual::new("a".into(), PersonId::root())
            };
            let place = NamedPlace {
                id: "seat".into(),
                name: None,
                at: seat.at,
                radius: 1.25,
                venue: None,
            };
            let scene =
                Scene { individuals: vec![visitor], places: vec![place], ..Scene::clone(&room) };
            let model =
                Model { scenes: [(id.clone(), Arc::new(scene))].into(), ..Model::default() };
            let run = Run::of(&model, Senses::Bodily, 1).until(45.0);
            assert!(
                doings(&run).iter().any(|one| one.0 == "arrive"),
                "{id} {seat:?}: {:?}",
                run.world.bodies()
            );
        }
    }
}
