use super::{CLINIC, LANE, changed, script};
use crate::support::{Folder, parse, seeded, wrapped};
use peoplekit::formats::model_xml;
use peoplekit::mission::{Play, Rehearsal, Review, Script};
use peoplekit::model::mission::{Mood, Party};
use peoplekit::model::{Edit, Merge, Newcomer, Scene};
use proptest::prelude::*;
use proptest::sample::Index;
use std::sync::Arc;

#[test]
fn the_checks_find_what_a_designer_cannot_have_meant() {
    let flaws = |text: &str| -> Vec<String> {
        let model = parse(text);
        model.missions[0].flaws(&model).iter().map(|(_, flaw)| flaw.key().to_owned()).collect()
    };
    assert!(flaws(LANE).is_empty());
    let grim = r#"<stir who="them" feeling="fear" by="9"/>"#;
    let guarded = "<next line='late'/></line>
        <line id='late' text='Late.'><when><if fact='time' at-least='9'/></when>";
    for (old, new, flaw) in [
        (r#"<next line="grim"/>"#, "", "flaw-unreachable"),
        (r#"tells="key""#, "tells='lost'", "flaw-objective"),
        (grim, "<next line='grim'/>", "flaw-endless"),
        (grim, guarded, "flaw-dead-end"),
        ("They are coming.", "", "flaw-silent"),
        ("Ask {ada}", "Ask {eve}", "flaw-slot"),
    ] {
        assert_eq!(flaws(&changed(LANE, old, new)), [flaw]);
    }
}

#[test]
fn check_replays_walkthroughs() {
    Folder::new().with("m.xml", LANE).run("check m.xml").success();
    let spoilt = changed(LANE, r#"trust="3""#, "trust='0'");
    let outcome = Folder::new().with("m.xml", spoilt).run("check m.xml");
    outcome.fails_with(1, &["“good” should win, but now loses"]);
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_line() {
    for (old, new, words) in [
        (r#"<next line="grim"/>"#, "<next line='glum'/>", "glum"),
        (r#"player="me""#, "player='nobody'", "nobody"),
        (r#"enter="shrine""#, "enter='temple'", "temple"),
        (r#"with="individual:ada""#, "with='cousin:ada'", "cousin"),
        (r#"seconds="200""#, "seconds='NaN'", "NaN"),
    ] {
        let folder = Folder::new().with("m.xml", changed(LANE, old, new));
        folder
            .run("play m.xml --mission m --walkthrough good")
            .fails_with(1, &["m.xml, line ", words]);
    }
}

#[test]
fn no_edit_takes_away_what_a_mission_stands_on() {
    let model = parse(LANE);
    let mut scene = Scene::clone(&model.scenes[0]);
    scene.places.clear();
    assert!(model.edited(Edit::PutScene("lane".into(), scene)).is_err());
    assert!(model.edited(Edit::RemoveScene("lane".into())).is_err());
    let both = vec![Edit::RemoveMission("m".into()), Edit::RemoveScene("lane".into())];
    assert!(model.edited(Edit::Several(both)).unwrap().scenes.is_empty());
}

#[test]
fn a_mission_is_written_as_it_was_read() {
    let more = "<translation language='fr'><text of='briefing'> a\n&amp; b</text></translation>
        <event id='e'><when any='true'><if fact='knows' of='key' not='true'/></when>
        <send individual='bo' place='shrine'/><sway who='faction:kin' dominance='0.5'/></event>
        <walkthrough id='w' seed='18446744073709551615' wins='false' score='3'>
        <walk to='1.5 -2' cut='0.3'/><head bearing='90'/><order to='stay-outside'/><ask/>
        <wait seconds='2'/><give-up/></walkthrough></mission>";
    let model = parse(&changed(LANE, "</mission>", more));
    assert_eq!(model.missions[0].walkthroughs["w"].moves.len(), 6);
    assert_eq!(parse(&model_xml::to_string(&model)), model);
}

#[test]
fn a_trial_shows_why_a_branch_is_closed() {
    let condition = "coming.\"><when><if fact='knows' of='lost'/></when>";
    let script = script(&changed(LANE, "coming.\">", condition));
    let mut rehearsal = Rehearsal {
        topic: "chat".into(),
        line: None,
        with: script.members(&Party::Individual("ada".into()), &None)[0],
        mood: Some(Mood::Afraid),
        known: Default::default(),
    };
    let mut play = rehearsal.start(script.clone());
    play.finish();
    assert_eq!(play.mood(rehearsal.with), Mood::Afraid);
    let closed = play.closed();
    assert!(closed.len() == 1 && closed[0].reason.plain().contains("It is lost."), "{closed:?}");
    rehearsal.known.insert("lost".into());
    assert!(rehearsal.start(script).closed().is_empty());
}

#[test]
fn a_merged_mission_brings_its_scene_and_its_people() {
    let (mine, theirs) = (Arc::new(parse(&wrapped(""))), Arc::new(parse(CLINIC)));
    let merge = Merge::new(mine.clone(), theirs.clone());
    let merged = mine.edited(merge.edit([&Newcomer::Mission("admission".into())], &[])).unwrap();
    assert_eq!(merged.missions, theirs.missions);
    assert!(Script::new(&Arc::new(merged), &"admission".into(), None).is_ok());
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Lines are deleted and wired at random, so that there are loops, gaps and dead ends.
    #[test]
    fn a_half_made_mission_can_be_saved_played_to_an_end_and_reviewed(
        gone in prop::collection::vec(any::<Index>(), 0..12),
        wires in prop::collection::vec(any::<[Index; 2]>(), 0..25),
        picks in prop::collection::vec(any::<Index>(), 12),
    ) {
        let model = parse(CLINIC);
        let mut mission = (*model.missions[0]).clone();
        for pick in gone {
            let id = mission.lines.keys()[pick.index(mission.lines.len())].clone();
            mission.remove_line(&id);
        }
        for [from, to] in wires {
            let from = from.index(mission.lines.len());
            let near: Vec<_> = mission.lines_of(&mission.lines[from].topic).map(|it| it.0).collect();
            let to = (*to.get(&near)).clone();
            mission.lines[from].next.retain(|id| *id != to);
            mission.lines[from].next.insert(0, to);
        }
        mission.walkthroughs.clear();
        let id = &"admission".into();
        let model = Arc::new(model.edited(Edit::PutMission(Clone::clone(id), Arc::new(mission))).unwrap());
        prop_assert_eq!(&parse(&model_xml::to_string(&model)), &*model);
        model.missions[0].flaws(&model);

        let mut play = Play::new(Script::new(&model, id, None).unwrap(), 1);
        for pick in picks {
            let offers = play.offers();
            prop_assert!(!offers.is_empty() || play.outcome().is_some(), "the player is stuck");
            if !offers.is_empty() {
                play.take(pick.get(&offers).step.clone()).unwrap();
                play.finish();
            }
        }
        prop_assert!(Review::of(&play).play.outcome().is_some());
    }
}
