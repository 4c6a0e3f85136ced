//! Walking, standing, sensing through walls, and the time that things take.

use super::{A, B, C, Run, distance};
use peoplekit::mind::{Event, Happening, Hindrance, Who};
use peoplekit::model::Ground;
use peoplekit::world::World;

/// Talkers greet everyone for ever. Listeners do nothing.
fn talking(action: &str, temperament: &str, scene: &str) -> Run {
    Run::bodily(&format!(
        r#"<action id="greet" {action}/>
        <person id="default"><temperament {temperament}/>
          <relationship><tactic action="greet" affinity="0.01"/></relationship></person>
        <person id="talker"><relationship><goal><box affinity="1 1"/></goal></relationship></person>
        <person id="reserved"><temperament speaking-distance="2"/></person>
        <scene id="s"><individual id="a" person="talker" at="0 0" facing="0"/>{scene}</scene>"#
    ))
}

fn listener(at: &str) -> String {
    format!(r#"<individual id="b" at="{at}" facing="0"/>"#)
}

fn faces(world: &World, who: Who, other: Who) -> bool {
    world.bodies()[who.index()].angle_to(world.bodies()[other.index()].at).abs() < 0.1
}

#[test]
fn people_walk_up_to_whom_they_address_and_both_turn_to_face() {
    for (range, wanted) in [("speaking", 0.8..1.0), ("touch", 0.5..0.8), ("afar", 8.0..8.1)] {
        let mut last = Ground::default();
        let run =
            talking(&format!(r#"range="{range}""#), r#"speaking-distance="0.9""#, &listener("8 1"));
        let run = run.watching(3.0, |world| {
            let at = world.bodies()[0].at;
            assert!(std::mem::replace(&mut last, at).distance(at) < 0.121, "no faster than a walk");
        });
        let world = run.until_acts(1).world;
        assert!(wanted.contains(&distance(&world, A, B)), "{range}: {}", distance(&world, A, B));
        assert!(faces(&world, A, B) && faces(&world, B, A) == (range != "afar"), "{range}");
    }
}

#[test]
fn whoever_wants_more_room_steps_back_and_the_pair_then_stays_put() {
    let scene = r#"<individual id="b" person="reserved" at="5 0"/>"#;
    let run = talking("", r#"speaking-distance="0.7""#, scene).until(20.0);
    let settled = run.world.bodies().to_vec();
    assert!((distance(&run.world, A, B) - 2.0).abs() < 0.05 && settled[1].at.x > 5.3);
    let run = run.until(60.0);
    assert!(run.acts().len() > 10 && run.world.bodies() == settled);
}

#[test]
fn those_who_talk_together_form_a_circle() {
    let talker = |(index, at)| {
        format!(r#"<individual id="t{index}" person="talker" at="{at}" facing="180"/>"#)
    };
    let scene: String =
        ["1.5 0", "3 0", "4 0.3", "3 2"].into_iter().enumerate().map(talker).collect();
    let world = talking("", "", &scene).until(90.0).world;
    let mean = |along: fn(Ground) -> f64| {
        world.bodies().iter().map(|body| along(body.at)).sum::<f64>() / 5.0
    };
    let middle = Ground::new(mean(|at| at.x), mean(|at| at.y));
    for body in world.bodies() {
        // That is the radius of a pentagon with sides of 1.3.
        assert!((body.at.distance(middle) - 1.106).abs() < 0.1, "{:?}", world.bodies());
        assert!(body.angle_to(middle).abs() < 1.0);
    }
}

#[test]
fn walkers_go_round_walls_obstacles_and_each_other() {
    let corner =
        r#"<wall from="2 -3" to="2 3"/><wall from="2 3" to="-2 3"/><wall from="2 -3" to="-1 -3"/>"#;
    let xml = format!(r#"{}{corner}<obstacle at="3 -2.5" radius="0.6"/>"#, listener("3.5 0"));
    let mut model = (**talking("", "", &xml).world.stage().culture().model()).clone();
    model.settings.stated.insert(peoplekit::model::Setting::ThroughWalls, 1.0);
    let mut last = Ground::default();
    let run = Run::of(&model, super::Senses::Bodily, 1).watching(20.0, |world| {
        let (at, before) =
            (world.bodies()[0].at, std::mem::replace(&mut last, world.bodies()[0].at));
        assert!((at.x - 2.0).abs() > 0.29 || at.y.abs() > 3.0, "{at:?} is in the wall");
        assert!((at.y + 3.0) * (before.y + 3.0) > 0.0 || !(-1.0..2.0).contains(&at.x));
        assert!(at.distance(Ground::new(3.0, -2.5)) > 0.79);
    });
    assert!(!run.acts().is_empty() && run.world.bodies()[0].at.x > 2.0);

    let crowd =
        r#"<crowd person="talker" count="40" area="-6 -6 6 6"/><obstacle at="2 2" radius="1"/>"#;
    let run = talking("", "", crowd).watching(40.0, |world| {
        for who in world.stage().everyone() {
            assert!((0..who.0).all(|other| distance(world, who, Who(other)) > 0.499));
            assert!(world.bodies()[who.index()].at.distance(Ground::new(2.0, 2.0)) > 1.199);
        }
    });
    assert!(run.acts().len() > 100, "{}", run.acts().len());
}

#[test]
fn one_who_cannot_get_near_gives_up() {
    let run = talking("", r#"walking-speed="0""#, &listener("4 0")).until(25.0);
    let gave_up = |event: &Event| {
        matches!(event.what, Happening::Dropped { reason: Hindrance::OutOfReach, .. })
    };
    assert!(run.acts().is_empty() && run.events.iter().any(gave_up));
}

#[test]
fn a_wall_blocks_sight_and_muffles_sound_but_an_obstacle_does_neither() {
    let wall = r#"<wall from="0.5 -9" to="0.5 9"/>"#;
    for (at, barrier, is_sensed) in [
        ("9 0", r#"<obstacle at="4 0" radius="1"/>"#, true),
        ("9 0", wall, false),
        ("2 0", wall, false),
        ("1.4 0", wall, true),
    ] {
        let run = talking("", "", &(listener(at) + barrier));
        assert_eq!(!run.options(A).is_empty(), is_sensed, "{at} {barrier}");
    }
}

#[test]
fn an_action_takes_its_time_and_the_reply_takes_a_moment() {
    let run = talking(
        r#"seconds="6""#,
        "",
        r#"<individual id="b" person="talker" at="1.3 0" facing="180"/>"#,
    )
    .until(60.0);
    let began: Vec<_> =
        run.events.iter().filter(|event| matches!(event.what, Happening::Began { .. })).collect();
    for (index, (ended, deed)) in run.acts().into_iter().enumerate() {
        assert!((ended - began[index].at.seconds() - 6.0).abs() < 1e-9);
        let Some(Event { at, what: Happening::Began { deed: reply, .. } }) = began.get(index + 1)
        else {
            break;
        };
        assert!(
            reply.actor == deed.target && (0.39..0.71).contains(&(at.seconds() - ended)),
            "{at:?} after {ended}"
        );
    }
    assert!(run.acts().len() > 5);
    let first_change =
        run.events.iter().find(|event| matches!(event.what, Happening::Moved { .. }));
    assert_eq!(first_change.unwrap().at.seconds(), run.acts()[0].0);
}

/// A makes a long speech to B, and C does something of this force to A.
fn heckled(force: f64) -> Run {
    Run::still(&format!(
        r#"<action id="speech" seconds="30"/><action id="heckle"/>
        <person id="default"><relationship><tactic action="speech" affinity="0.1"/><tactic action="heckle" dominance="{force}"/></relationship></person>
        <person id="speaker"><relationship to="hearer"><goal><box affinity="1 1"/></goal></relationship></person>
        <person id="hearer"/>
        <person id="heckler"><relationship to="speaker"><strategies><strategy><when><if fact="time" at-least="10"/></when>
          <goal><box dominance="-1 -1"/></goal></strategy></strategies></relationship></person>
        <scene id="s"><individual id="a" person="speaker"/><individual id="b" person="hearer"/><individual id="c" person="heckler"/></scene>"#
    ))
    .until(36.0)
}

#[test]
fn a_forceful_act_interrupts_and_what_was_interrupted_has_no_effect() {
    assert_eq!(heckled(0.1).done_by(A), ["speech"]);
    let run = heckled(0.4);
    let cut_short = |event: &Event| matches!(event.what, Happening::Dropped { deed, reason: Hindrance::Interrupted(by) } if (deed.actor, by.actor) == (A, C));
    assert!(run.events.iter().any(cut_short) && run.done_by(A).is_empty());
    assert_eq!(run.world.position(B, A).affinity, 0.0);
}

#[test]
fn people_leave_those_whom_they_fear_and_do_not_go_back_while_they_do() {
    let with_fear = |fear: u32| {
        Run::bodily(&format!(
            r#"<action id="greet"/>
            <person id="timid"><temperament fear="{fear}"/><relationship affinity="-0.5" dominance="0.9">
              <goal><box affinity="1 1"/></goal><tactic action="greet" affinity="0.01"/></relationship></person>
            <scene id="s"><individual id="a" person="timid" at="0 0"/><individual id="b" at="1.3 0"/><obstacle at="-3 0" radius="0.5"/></scene>"#
        ))
        .until(60.0)
    };
    let (afraid, bold) = (with_fear(9), with_fear(3));
    let departures =
        afraid.events.iter().filter(|event| event.what == Happening::Left { who: A, other: B });
    assert_eq!((departures.count(), afraid.acts().len()), (1, 0));
    assert!((7.0..8.0).contains(&distance(&afraid.world, A, B)) && faces(&afraid.world, A, B));
    assert!(distance(&bold.world, A, B) < 1.5 && !bold.acts().is_empty());
}
