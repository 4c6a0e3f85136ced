//! Winning the town over.

use super::measures::MARKET_TOWN;
use crate::missions::{script, walked};
use peoplekit::mission::Play;

#[test]
fn the_town_is_won_by_the_aware_and_turned_against_the_naive_through_strangers() {
    let script = script(MARKET_TOWN);
    assert!(script.mission.flaws(script.model()).is_empty());
    let [aware, naive] = ["aware", "naive"].map(|name| walked(&script, name, 1));
    assert_eq!((aware.outcome(), naive.outcome()), (Some(true), Some(false)));
    let told = |play: &Play| {
        let rumours = play.world().town().unwrap().rumours();
        let second_hand = rumours
            .flat_map(|(_, it)| it.hearings.keys().filter(move |&&who| it.trace(who).count() > 1));
        second_hand.count()
    };
    let quarter = script.public().len() / 4;
    assert!(
        told(&aware) > quarter && told(&naive) > quarter,
        "{} and {}",
        told(&aware),
        told(&naive)
    );
}
