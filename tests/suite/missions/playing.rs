use super::{LANE, VILLAGE, after, changed, script, take, told, walked};
use crate::support::seeded;
use peoplekit::mind::Who;
use peoplekit::mission::{News, Play, Replay, Review};
use peoplekit::model::mission::{Mood, Nearness, Order, Party, Step};
use proptest::prelude::*;

fn who(play: &Play, id: &str) -> Who {
    play.script().members(&Party::Individual(id.into()), &None)[0]
}

#[test]
fn what_is_told_depends_on_feeling() {
    for (lines, mood, words, learnt) in [
        (&[][..], Mood::Wary, "No.", None),
        (&["kind"], Mood::Trusting, "Under the mat.", Some("key")),
        (&["kind", "grim"], Mood::Afraid, "I lost it.", Some("lost")),
        (&["kind", "rude"], Mood::Angry, "No.", None),
    ] {
        let mut play = after(LANE, lines);
        assert_eq!(play.mood(who(&play, "ada")), mood);
        take(&mut play, [Step::Raise("ask".into())]);
        assert!(told(&play).iter().any(|it| it == words), "{:?}", told(&play));
        assert_eq!(play.known().next().map(|id| id.as_str()), learnt);
        assert_eq!(play.outcome(), (mood == Mood::Trusting).then_some(true));
        assert_eq!(Review::of(&play).lies().count(), usize::from(mood == Mood::Afraid));
    }
}

#[test]
fn an_offence_reaches_kin_before_the_player_does_and_weighs_less_with_them() {
    let visit = |text: &str| {
        let mut play = after(text, &["rude"]);
        take(&mut play, [Step::Leave, Step::Talk("bo".into(), Nearness::Usual)]);
        ["ada", "bo", "cy"].map(|id| play.opinion(&[who(&play, id)]).affinity)
    };
    let [ada, bo, cy] = visit(LANE);
    assert!(ada < bo && bo < -0.1 && cy == 0.0, "{ada} {bo} {cy}");
    assert_eq!(visit(&changed(LANE, "adviser=", "word-of-mouth='0' adviser="))[1], 0.0);
}

#[test]
fn difficulty_weighs_an_offence_and_silences_the_adviser() {
    let [gentle, normal, hard] = ["gentle", "normal", "hard"].map(|level| {
        let text = changed(LANE, "adviser=", &format!("difficulty='{level}' adviser="));
        let mut play = after(&text, &[]);
        take(&mut play, [Step::Raise("chat".into())]);
        let warnings = ["kind", "rude"].map(|line| play.warnings(&Step::Say(line.into())).len());
        assert_eq!(warnings, [0, usize::from(level != "hard")]);
        take(&mut play, [Step::Say("rude".into())]);
        play.opinion(&[who(&play, "ada")]).affinity
    });
    assert!(hard < normal && normal < gentle && gentle < 0.0);
}

#[test]
fn companions_follow_until_they_are_ordered_not_to() {
    for (order, follows) in [(None, true), (Some(Step::Order(Order::Hold)), false)] {
        let (mut play, go) = (Play::new(script(LANE), 1), Step::Go("shrine".into()));
        take(&mut play, order);
        assert_eq!(play.warnings(&go).len(), usize::from(follows));
        take(&mut play, [go, Step::Wait(5.0), Step::Ask]);
        let guard = play.world().bodies()[who(&play, "guard").index()].at;
        assert_eq!(guard.distance(play.whereabouts()) < 5.0, follows);
        assert_eq!(play.summary().rules[1].broken, u32::from(follows));
        assert_eq!(told(&play).last().unwrap(), "Be kind first.");
    }
}

#[test]
fn time_runs_out_but_not_while_words_are_chosen() {
    let mut play = after(LANE, &[]);
    let before = play.seconds();
    (0..3000).for_each(|_| play.tick(&mut Vec::new()));
    assert_eq!((play.seconds(), play.outcome()), (before, None));
    take(&mut play, [Step::Leave, Step::Wait(300.0)]);
    assert_eq!(play.outcome(), Some(false));
    assert!((play.seconds() - 200.0).abs() < 1.0);
    assert!(play.take(Step::Ask).is_err());
}

#[test]
fn hidden_moods_are_scored_and_read_only_once() {
    assert_eq!(after(LANE, &["kind"]).score().moods, None);
    for (guess, share) in [(Mood::Trusting, 1.0), (Mood::Angry, 0.0)] {
        let mut play = after(&changed(LANE, "adviser=", "hides-moods='true' adviser="), &["kind"]);
        take(&mut play, [Step::Guess(guess)]);
        assert!(!play.allows(&Step::Guess(Mood::Wary)));
        assert_eq!(play.score().moods, Some(share));
        let ada = who(&play, "ada");
        assert!(Review::of(&play).guesses().eq([(ada, guess, Mood::Trusting)]));
    }
}

#[test]
fn a_turning_point_is_measured_by_playing_the_other_choice() {
    let script = script(LANE);
    let [good, bad] = ["good", "bad"].map(|id| walked(&script, id, 1));
    let review = Review::of(&bad);
    let first = &review.choices[review.turning_points[0]];
    assert_eq!((first.other.as_str(), first.other_wins), ("Good day, madam.", true));
    assert_eq!(first.reason, "Nobody likes it.");
    assert!((first.difference - (good.score().exact() - bad.score().exact())).abs() < 0.5);
    assert!(Review::of(&good).choices.iter().all(|choice| choice.was_best()));
    assert!(matches!(bad.journal().last().unwrap().news, News::Ended { is_won: false }));
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Steps are cut short at any moment, as a player at the window does.
    #[test]
    fn a_seed_and_the_moves_bring_any_play_back(
        seed: u64,
        picks in prop::collection::vec((any::<prop::sample::Index>(), 0..120), 1..25),
    ) {
        let script = script(VILLAGE);
        let mut play = Play::new(script.clone(), seed);
        for (pick, ticks) in picks {
            let offers = play.offers();
            if !offers.is_empty() {
                play.take(pick.get(&offers).step.clone()).unwrap();
            }
            for _ in 0..ticks {
                if play.outcome().is_none() {
                    play.tick(&mut Vec::new());
                }
            }
            if play.is_speaking() {
                play.finish();
            }
        }
        let moves = play.moves();
        let mut replay = Replay::new(Play::new(script, seed), &moves[..]);
        replay.run_to(moves.len());
        prop_assert_eq!(replay.play.journal(), play.journal());
        prop_assert_eq!(replay.play.whereabouts(), play.whereabouts());
        prop_assert_eq!(replay.play.opinions(), play.opinions());
    }
}

#[test]
fn a_result_stands_still_while_the_world_goes_on() {
    let script = script(crate::link::FOOD_LINE);
    let mut play = Replay::of(script.clone(), &script.mission.walkthroughs["naive"], 1).play;
    let result = |play: &Play| {
        let moods = Vec::from_iter(script.public().iter().map(|&who| play.mood(who)));
        (play.summary(), play.opinions(), moods)
    };
    let (then, crowd) = (result(&play), play.world().crowd_grievance(Some(script.player)));
    (0..600).for_each(|_| play.tick(&mut Vec::new()));
    assert_ne!(play.world().crowd_grievance(Some(script.player)), crowd);
    assert_eq!(result(&play), then);
}

#[test]
fn nobody_in_a_crowd_is_called_by_the_type_that_analysis_found() {
    let persons = r#"<person id="hand" name="Deckhand"/>
        <person id="sore" name="Angry Deckhand" extends="hand" share="0.5"><found informants="5" of="10"/></person>
        <scene id="lane"><crowd person="hand" count="4" area="20 20 30 30"/>"#;
    let script = script(&changed(LANE, r#"<scene id="lane">"#, persons));
    let crowd = || script.stage.crowd();
    assert_eq!(crowd().filter(|&who| script.stage.name(who).starts_with("Angry")).count(), 2);
    let mut names: Vec<_> = crowd().map(|who| script.name(who)).collect();
    let excerpt = script.model().for_mission(&script.id).unwrap().into();
    let published = peoplekit::mission::Script::new(&excerpt, &script.id, None).unwrap();
    assert!(crowd().map(|who| published.name(who)).eq(names.clone()));
    names.sort();
    assert_eq!(names, ["Deckhand 1", "Deckhand 2", "Deckhand 3", "Deckhand 4"]);
}

#[test]
fn recordings_follow_a_mission_whose_language_is_corrected() {
    let voice =
        r#"<voice language="en"><sound of="line.answer">a.wav</sound></voice><walkthrough "#;
    let script = script(&changed(LANE, "<walkthrough ", voice));
    let mut mission = std::sync::Arc::unwrap_or_clone(script.mission.clone());
    mission.correct_language("sw");
    assert_eq!(Vec::from_iter(mission.sounds.keys()), ["sw"]);
    assert_eq!(mission.sounds["sw"], script.mission.sounds["en"]);
}
