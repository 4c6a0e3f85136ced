use crate::real_data::data;
use crate::support::root;
use peoplekit::figure::{Gesture, Mime};
use peoplekit::model::{ActionGroup, StockAction};
use std::collections::{HashMap, HashSet};
use strum::VariantArray;

fn rows(table: &[u8]) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(table).into_deserialize().map(Result::unwrap).collect()
}

fn ours() -> Vec<HashMap<String, String>> {
    rows(&std::fs::read(root().join("src/model/actions.csv")).unwrap())
}

#[test]
fn there_are_150_actions_and_each_looks_different_and_every_gesture_and_group_is_used() {
    let all = StockAction::all();
    assert!(all.len() >= 150 && all.len() == ours().len());
    assert_eq!(all.iter().map(|one| &one.id).collect::<HashSet<_>>().len(), all.len());
    let shown = |one: &StockAction| {
        (
            Mime::of(&one.action, one.response).gesture,
            one.action.posture,
            one.action.expression,
            one.action.range,
        )
    };
    assert!(
        (0..all.len())
            .all(|index| all[..index].iter().all(|other| shown(other) != shown(&all[index])))
    );
    let named: HashSet<_> = all.iter().flat_map(|one| &one.action.gesture).collect();
    assert_eq!(named, Gesture::all().iter().map(|one| &one.name).collect());
    assert!(
        ActionGroup::VARIANTS.iter().all(|&group| all
            .iter()
            .filter(|one| one.group == group)
            .count()
            >= 10)
    );
}

#[test]
fn each_response_follows_from_the_published_means_as_the_manual_says() {
    let Some(published) = data("act-culture-means/behaviours.csv") else { return };
    let (published, ours) = (rows(&published), ours());
    let rated: Vec<_> = ours.iter().filter(|row| !row["term"].is_empty()).collect();
    for row in &rated {
        let ratings = || {
            published.iter().filter(|one| {
                one["term"] == row["term"] && !one["E"].is_empty() && !one["P"].is_empty()
            })
        };
        let [good, potent] = ["E", "P"].map(|axis| {
            ratings().map(|one| one[axis].parse::<f64>().unwrap()).sum::<f64>()
                / ratings().count() as f64
        });
        let [affinity, dominance, claim] =
            ["affinity", "dominance", "claim"].map(|column| row[column].parse::<f64>().unwrap());
        assert!((affinity - good * if good > 0.0 { 0.07 } else { 0.14 }).abs() < 0.0051, "{row:?}");
        assert!(
            (dominance - claim - 0.03 * (potent - 0.78 - 0.24 * good)).abs() < 0.0051,
            "{row:?}"
        );
    }
    assert!(rated.len() >= 150);
}
