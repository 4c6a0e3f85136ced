use super::{camp, frame, playback};
use crate::support::{CAMP, Folder, parse, root};
use peoplekit::diorama::{Fate, Playback, Sample};
use peoplekit::mind::Who;
use serde_json::{Value, json};

/// All that can be seen or asked.
fn state(playback: &Playback) -> impl PartialEq + use<> {
    let (moment, frame) = (playback.moment(), frame(playback));
    let minds: Vec<_> = moment
        .stage()
        .everyone()
        .map(|who| (Sample::of(&moment.world, who), moment.world.options(who)))
        .collect();
    let trace: Vec<_> = playback
        .trace()
        .unwrap()
        .until(moment.world.now())
        .map(|(at, sample)| (at, sample.clone()))
        .collect();
    (
        moment.world.bodies().to_vec(),
        minds,
        moment.items.clone(),
        trace,
        frame.solids.clone(),
        frame.veils.clone(),
    )
}

#[test]
fn scrubbing_either_way_gives_exactly_the_state_of_playing() {
    let ward =
        parse(&std::fs::read_to_string(root().join("sample-models/night-shift.xml")).unwrap());
    for (model, scene) in [(parse(CAMP), "argument-force"), (ward, "visit")] {
        let (mut played, mut scrubbed) = (playback(&model, scene, 7), playback(&model, scene, 7));
        played.attend_to(Some(Who(2)));
        played.work(|| true);
        let mut seen = Vec::new();
        for frame in 1..=4200 {
            played.advance(if frame % 3 == 0 { 0.066 } else { 0.017 });
            played.work(|| true);
            if frame % 167 == 0 {
                seen.push((played.seconds(), state(&played)));
            }
        }
        scrubbed.go_to(100.0);
        scrubbed.attend_to(Some(Who(2)));
        // Back and forth, with time for only a few ticks in each frame.
        for (seconds, wanted) in (0..seen.len()).map(|step| &seen[(step * 11 + 24) % seen.len()]) {
            scrubbed.seek(*seconds);
            let mut ticks = 0..;
            while !scrubbed.work(|| ticks.next().unwrap() % 7 > 0) {}
            assert!(
                scrubbed.seconds() == *seconds && state(&scrubbed) == *wanted,
                "{scene} at {seconds}"
            );
        }
    }
}

#[test]
fn the_previews_events_are_those_of_simulate() {
    let folder = Folder::new().with("m.xml", CAMP);
    folder.json("simulate m.xml --scene argument-force --seconds 120 --log log");
    let log: Vec<Value> =
        folder.read("log").lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    let mut playback = camp("argument-force");
    let (mut moment, mut events, mut lines) = (playback.moment().clone(), Vec::new(), Vec::new());
    for _ in 0..1200 {
        moment.step(&mut events);
        lines.extend(
            events.iter().map(|event| peoplekit::formats::event_log::entry(event, moment.stage())),
        );
    }
    assert!(lines == log && log.len() > 500);

    [90.0, 30.0, 120.0].into_iter().for_each(|seconds| playback.go_to(seconds));
    let stage = playback.stage();
    let mut shown: Vec<_> = playback.moment().acts().filter(|act| act.fate == Fate::Done).collect();
    shown.sort_by_key(|act| (act.span[1], act.deed.actor));
    let shown = shown.iter().map(|act| {
        json!([
            act.span[1].seconds(),
            stage.id(act.deed.actor),
            stage.culture().action_id(act.deed.action),
            stage.id(act.deed.target)
        ])
    });
    let logged = log
        .iter()
        .filter(|line| line["event"] == "act")
        .map(|line| json!([line["t"], line["actor"], line["action"], line["target"]]));
    assert_eq!(shown.collect::<Vec<_>>(), logged.collect::<Vec<_>>());
    let begun = log.iter().filter(|line| line["event"] == "begin").count();
    assert_eq!(playback.marks().as_flattened().iter().sum::<u32>() as usize, begun);
}

#[test]
fn a_long_run_can_still_be_scrubbed_to_its_start() {
    let mut playback = camp("meeting");
    playback.attend_to(Some(Who(0)));
    playback.go_to(3.3);
    let early = state(&playback);
    playback.go_to(1500.0);
    assert_eq!(playback.length(), 1500.0);
    playback.go_to(3.3);
    assert!(state(&playback) == early);
}
