use super::{CLINIC, VILLAGE, script, walked};
use crate::support::parse;
use peoplekit::mission::{News, Review, check_walkthroughs};
use peoplekit::model::{Feeling, Trait};
use strum::VariantArray;

fn is_won_by_the_aware_and_lost_by_the_naive(text: &str) {
    let script = script(text);
    assert!(script.mission.lines.len() >= 40 && script.mission.customs.len() >= 8);
    assert!(script.mission.flaws(script.model()).is_empty());
    assert!(check_walkthroughs(script.model()).is_empty());

    let passes = (1..=20).filter(|&seed| walked(&script, "aware", seed).summary().passed).count();
    let naive = (1..=20).map(|seed| walked(&script, "naive", seed));
    let lost: Vec<_> = naive.filter(|play| play.outcome() == Some(false)).collect();
    assert!(passes >= 18 && lost.len() >= 18, "{passes} passed and {} lost", lost.len());

    for play in &lost {
        let review = Review::of(play);
        let first = &review.choices[review.turning_points[0]];
        let broken = first.broken.iter().map(|id| &script.mission.customs[id].explanation);
        assert!(first.difference > 0.0 && !first.was_best(), "{first:?}");
        assert!(broken.into_iter().any(|why| *why == first.reason), "{first:?}");
    }
}

#[test]
fn the_village_teaches_its_customs() {
    is_won_by_the_aware_and_lost_by_the_naive(VILLAGE);
}

#[test]
fn the_clinic_teaches_its_customs() {
    is_won_by_the_aware_and_lost_by_the_naive(CLINIC);
}

#[test]
fn the_six_kinds_of_villager_start_with_the_feelings_of_the_vector_paper() {
    let model = parse(VILLAGE);
    // Happiness, sadness, anger, fear, disgust, surprise and trust.
    for (person, wanted) in [
        ("civilian-man", [5, 5, 5, 5, 5, 5, 0]),
        ("civilian-woman", [5, 5, 3, 7, 5, 5, 0]),
        ("civilian-child", [7, 3, 3, 3, 0, 5, 5]),
        ("imam", [5, 5, 5, 3, 7, 5, 0]),
        ("local-authority", [5, 5, 5, 3, 5, 5, 5]),
        ("person-of-interest", [2, 5, 7, 7, 7, 5, 0]),
    ] {
        let level = |&feeling| model.temperament(&person.into(), Trait::Baseline(feeling));
        assert!(Feeling::VARIANTS.iter().map(level).eq(wanted.map(f64::from)), "{person}");
    }
}

#[test]
fn villagers_hold_the_dialogues_among_themselves() {
    let script = script(VILLAGE);
    let play = walked(&script, "aware", 1);
    assert!(play.journal().iter().any(|entry| matches!(
        entry.news,
        News::Said { speaker, listener, .. } if ![speaker, listener].contains(&script.player)
    )));
}
