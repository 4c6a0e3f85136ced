//! A play that was left midway, in 4,096 characters.

use crate::missions::{CLINIC, LANE, VILLAGE, after, changed, script, take, told};
use crate::support::seeded;
use jiff::Timestamp;
use peoplekit::formats::course::{MOST_CHARACTERS, from_bookmark, to_bookmark};
use peoplekit::mission::Play;
use peoplekit::model::Ground;
use peoplekit::model::mission::{Nearness, Step};
use proptest::prelude::*;

fn bookmark(play: &Play) -> String {
    let text = to_bookmark(play, "Ana", Timestamp::UNIX_EPOCH);
    assert!(text.len() <= MOST_CHARACTERS && text.is_ascii());
    text
}

fn resumed(play: &Play) -> Play {
    from_bookmark(&bookmark(play), play.script()).unwrap().resume(play.script().model()).unwrap()
}

#[track_caller]
fn assert_same(one: &Play, other: &Play) {
    let state =
        |it: &Play| (it.moves(), it.world().now(), it.whereabouts(), told(it), it.summary());
    assert_eq!(state(one), state(other));
}

#[test]
fn every_sample_walkthrough_fits_with_room_to_spare() {
    for script in [CLINIC, VILLAGE].map(script) {
        for walkthrough in script.mission.walkthroughs.values() {
            let mut play = Play::new(script.clone(), walkthrough.seed);
            for one in &walkthrough.moves {
                if play.outcome().is_none() {
                    take(&mut play, [one.step.clone()]);
                }
            }
            assert!(bookmark(&play).len() < MOST_CHARACTERS / 8);
            assert_same(&resumed(&play), &play);
        }
    }
}

#[test]
fn wandering_that_is_too_long_to_keep_is_abridged_and_the_place_is_the_same() {
    let mut play = Play::new(script(&changed(LANE, r#"seconds="200""#, r#"seconds="3000""#)), 1);
    let kindness = || {
        [
            Step::Talk("ada".into(), Nearness::Usual),
            Step::Raise("chat".into()),
            Step::Say("kind".into()),
            Step::Leave,
        ]
    };
    take(&mut play, kindness().into_iter().chain([Step::walk_to(Ground::new(40.0, 0.0))]));
    for turn in 0..4000u32 {
        play.take(Step::Head(f64::from(turn.pow(2).wrapping_mul(2_654_435_761) % 359) - 179.0))
            .unwrap();
        (0..=turn % 3).for_each(|_| play.tick(&mut Vec::new()));
        play.halt();
    }
    take(&mut play, kindness());
    let resumed = resumed(&play);
    assert!(resumed.moves().len() < 20);
    assert!(resumed.whereabouts().distance(play.whereabouts()) <= 1.0);
    assert_eq!((told(&resumed), resumed.summary().score), (told(&play), play.summary().score));
}

#[test]
fn a_bookmark_outlasts_additions_to_the_mission_and_names_a_move_that_is_gone() {
    let text = bookmark(&after(LANE, &["grim"]));
    let grown = script(&changed(
        LANE,
        r#"<line id="kind""#,
        r#"<line id="new" text="New."/><line id="kind""#,
    ));
    assert_eq!(from_bookmark(&text, &grown).unwrap().moves, after(LANE, &["grim"]).moves());
    let refusal = from_bookmark(&text, &script(&LANE.replace("grim", "dire"))).unwrap_err();
    assert!(refusal.plain().contains("move 3"), "{refusal}");
}

/// Learning systems hold these for years.
#[test]
fn a_bookmark_of_the_first_version_opens() {
    let attempt =
        from_bookmark(include_str!("../../fixtures/bookmark-1.txt"), &script(LANE)).unwrap();
    assert_eq!(
        (attempt.learner.as_str(), attempt.moves),
        ("Ana", after(LANE, &["rude", "kind"]).moves())
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_play_comes_back_as_it_was(choices in prop::collection::vec((any::<prop::sample::Index>(), -20.0..20.0, 0..30usize), 1..25)) {
        let mut play = Play::new(script(LANE), 7);
        for (choice, figure, ticks) in choices {
            let mut steps: Vec<_> = play.offers().into_iter().map(|it| it.step).collect();
            steps.extend([Step::walk_to(Ground::new(figure, 3.0)), Step::Head(f64::round(figure * 9.0))]);
            if play.take(choice.get(&steps).clone()).is_ok() {
                for _ in 0..ticks {
                    if play.outcome().is_none() {
                        play.tick(&mut Vec::new());
                    }
                }
                play.halt();
                play.finish();
            }
        }
        assert_same(&resumed(&play), &play);
    }

    #[test]
    fn a_bookmark_that_was_cut_short_or_altered_is_refused(place in any::<prop::sample::Index>(), is_cut: bool) {
        let mut text = bookmark(&after(LANE, &["rude", "kind"]));
        let place = place.index(text.len() - 2);
        let other = if text[place..].starts_with('A') { "z" } else { "A" };
        text.replace_range(place..if is_cut { text.len() } else { place + 1 }, other);
        prop_assert!(from_bookmark(&text, &script(LANE)).unwrap_err().plain().contains("cannot be read"));
    }
}
