//! Days, gossip, threat, councils and sound.

use super::measures::{self, STRANGER, Size, folk, live, loudness, model, stage};
use peoplekit::diorama::{Mixer, Soundscape};
use peoplekit::mind::{Civic, Deed, ErrandState, Event, Happening, Subject, Tick, Who};
use peoplekit::model::town::{Dial, Folk, Tone, Voice};
use peoplekit::model::{Gender, Ground, Model, Scene};
use peoplekit::world::town::{Matter, Source};
use peoplekit::world::{Senses, World};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const SMALL: Size = Size(50, 96.0);

fn world(model: Model, scene: &str, seed: u64, change: impl FnOnce(&mut Scene)) -> World {
    World::new(stage(model, scene, SMALL, change), seed, Senses::Bodily)
}

fn events(world: &mut World, seconds: f64) -> Vec<Event> {
    let mut all = Vec::new();
    world.run_until(world.now() + Tick::from_seconds(seconds), |it| all.push(it));
    all
}

#[test]
fn in_a_calm_day_nearly_everyone_finishes_their_errands_and_sleeps_at_home() {
    for seed in [1, 2] {
        let [share, errands] = measures::calm_day(SMALL, seed);
        assert!(share >= 0.95 && errands > 2.5, "seed {seed}: {share}, of {errands} each");
    }
}

#[test]
fn an_offence_reaches_most_of_the_town_and_faster_and_harder_from_an_elder() {
    let [elder, child] =
        ["elder", "child"].map(|witness| measures::offence(SMALL, 1, witness, true, 24.0));
    assert!(elder.reach > 0.5 && child.reach > 0.5, "{} and {}", elder.reach, child.reach);
    assert!(elder.hours < child.hours, "{:?} and {:?}", elder.hours, child.hours);
    assert!(
        elder.change < 1.5 * child.change && child.change < 0.0,
        "{} and {}",
        elder.change,
        child.change
    );
}

#[test]
fn with_gossip_off_only_the_witness_knows() {
    let it = measures::offence(SMALL, 1, "elder", false, 6.0);
    assert_eq!(it.reach, 1.0 / 50.0);
    assert!((it.change + 0.6 / 50.0).abs() < 0.002, "{}", it.change);
}

#[test]
fn an_opinion_is_traced_teller_by_teller_to_the_act_that_began_it() {
    let mut world = world(model(), "town", 1, |it| folk(it).incitements.clear());
    let (stage, town) = (world.stage().clone(), world.town().unwrap());
    let target = town
        .residents()
        .filter(|&it| !town.is_home(it))
        .max_by(|one, other| town.standing(*one).total_cmp(&town.standing(*other)))
        .unwrap();
    let action = stage.culture().action_index(&"scold".into()).unwrap();
    world.place(Who(0), world.bodies()[target.index()].at.offset(0.0, [0.0, 0.6]), 3.0);
    world.report(Deed { actor: Who(0), action, target }, &mut Vec::new());
    let told = live(&mut world, 12.0);

    let town = world.town().unwrap();
    let (number, rumour) = town.rumours().next().unwrap();
    assert_eq!(
        (rumour.about, rumour.matter, rumour.is_good),
        (STRANGER, Matter::Act(action), false)
    );
    let chains: Vec<Vec<_>> =
        rumour.hearings.keys().map(|&who| rumour.trace(who).collect()).collect();
    assert!(chains.iter().any(|it| it.len() >= 4));
    for chain in chains {
        assert_eq!(chain.last().unwrap().1.source, Source::Witnessed(Some(target)));
        assert!(town.grounds(chain[0].0, STRANGER).any(|it| it.0 == number));
        for &[(who, later), (teller, earlier)] in chain.array_windows() {
            assert!(earlier.at < later.at && earlier.force < later.force && later.force < 0.0);
            assert!(told.contains(&Civic::Heard {
                who,
                teller: Some(teller),
                rumour: number,
                about: STRANGER,
                force: later.force
            }));
        }
    }
}

#[test]
fn word_of_an_idea_passes_too_and_is_overheard_in_the_towns_sayings() {
    let mut world = world(model(), "town", 1, |it| {
        folk(it).incitements.remove(0);
        (folk(it).incitements[0].witness, folk(it).incitements[0].after) = ("elder".into(), 0.0);
    });
    let mean = |world: &World| world.town().unwrap().mean_opinions(Subject::Idea(0))[3].unwrap();
    let (before, mut said) = (mean(&world), BTreeSet::new());
    for _ in 0..200 {
        events(&mut world, 4.0);
        let town = world.town().unwrap();
        said.extend(
            town.residents()
                .filter_map(|who| town.saying(who, "en"))
                .filter(|it| it.0 == Tone::Well)
                .map(|it| it.1),
        );
    }
    assert!(mean(&world) > before + 0.05, "from {before} to {}", mean(&world));
    assert!(
        said.contains("They say that the canal would water both ends of the valley."),
        "{said:?}"
    );
    assert!(said.iter().all(|it| !it.contains('{')));
}

#[test]
fn people_talk_more_with_kin_and_never_with_those_whom_they_dislike() {
    let mut world = world(model(), "town", 1, |scene| {
        (folk(scene).hour, folk(scene).incitements) = (14.0, Vec::new());
        scene.factions[0].opinions[0] = -1.0;
        scene.factions[0].resources = None;
    });
    let (stage, mut talks) = (world.stage().clone(), BTreeMap::<_, usize>::new());
    for event in events(&mut world, 600.0) {
        if let Happening::Act { deed: Deed { actor, action, target }, .. } = event.what
            && stage.is_talk(action)
        {
            let [own, theirs] = [actor, target].map(|it| stage.resident(it).map(|it| it.home));
            *talks
                .entry((own == theirs, stage.faction(actor), stage.faction(target)))
                .or_default() += 1;
        }
    }
    let kin: usize = talks.iter().filter(|it| it.0.0).map(|it| it.1).sum();
    assert!(kin * 4 > talks.values().sum(), "kin are fewer than a tenth of the town: {talks:?}");
    assert!(
        talks.contains_key(&(false, Some(1), Some(0)))
            && !talks.contains_key(&(false, Some(0), Some(1))),
        "{talks:?}"
    );
}

#[test]
fn unequal_resources_empty_the_streets_and_bring_a_council_that_lowers_the_threat() {
    let [calm, dry] = ["town", "dry-year"].map(|scene| measures::dispute(SMALL, 1, scene));
    assert!(dry.abroad < 0.6 * calm.abroad, "{} against {}", dry.abroad, calm.abroad);
    let [before, after] = dry.threats.unwrap();
    assert!(calm.threats.is_none() && after < before / 2.0, "from {before} to {after}");
}

#[test]
fn under_threat_lesser_errands_are_dropped_and_people_talk_less_and_walk_faster() {
    let [calm, dry] = ["town", "dry-year"].map(|scene| {
        let mut world = world(model(), scene, 1, |_| ());
        let (mut all, mut fastest) = (Vec::new(), 0.0_f64);
        for _ in 0..80 {
            all.extend(events(&mut world, 5.0));
            fastest = world.bodies().iter().map(|it| it.speed).fold(fastest, f64::max);
        }
        let talks = all.iter().filter(|it| matches!(it.what, Happening::Act { deed, .. } if world.stage().is_talk(deed.action))).count();
        let priorities = |wanted| {
            let own = all.iter().filter_map(|it| match it.what {
                Happening::Civic(Civic::Errand { errand, state, .. }) if state == wanted => Some(errand),
                _ => None,
            });
            Vec::from_iter(own.map(|it| world.stage().culture().model().town.errands[it].priority))
        };
        (talks, fastest, priorities(ErrandState::Dropped), priorities(ErrandState::Begun))
    });
    assert!(dry.0 * 3 < calm.0 * 2 && dry.1 > 1.2 * calm.1, "{dry:?} against {calm:?}");
    assert!(
        calm.2.is_empty()
            && !dry.2.is_empty()
            && dry.2.iter().all(|&it| it < 0.9)
            && dry.3.iter().any(|&it| it >= 0.9)
    );
}

#[test]
fn a_council_is_of_those_whom_the_tables_allow_and_its_exchange_is_made() {
    let mut model = model();
    let (town, women) = (
        Arc::make_mut(&mut model.town),
        Folk { ages: [18, 120], gender: Some(Gender::Feminine), ..Folk::default() },
    );
    town.dials.insert(Dial::BrewingHours, 0.5);
    (town.council.speak, town.council.arbitrate) = (vec![women.clone()], vec![women.clone()]);
    town.council.attend = vec![Folk { ages: [18, 120], ..Folk::default() }];
    let mut world = world(model.clone(), "dry-year", 1, |_| ());
    live(&mut world, 8.6);
    let (stage, council) =
        (world.stage().clone(), world.town().unwrap().council().unwrap().clone());
    let profile = |who| &stage.resident(who).unwrap().profile;
    assert!(council.parties == [0, 1] && council.members().all(|it| profile(it).age >= 18));
    assert!(council.members().any(|it| !women.includes(profile(it))));

    let all = live(&mut world, 12.0);
    let speeches = all.iter().filter_map(|it| {
        if let Civic::Argued { who, influence, offer, demand } = *it {
            Some((who, influence, demand - offer))
        } else {
            None
        }
    });
    let speeches: Vec<_> = speeches.collect();
    assert!(speeches.len() >= 6 && speeches.iter().all(|it| women.includes(profile(it.0))));
    assert!(speeches.array_windows().all(|[one, next]| one.1 <= next.1 && one.2 >= next.2));
    let amount = all
        .iter()
        .find_map(|it| if let Civic::Settled { amount, .. } = *it { Some(amount) } else { None })
        .unwrap();
    assert!((amount - 0.8 * (160.0 - 45.0) / 2.0).abs() < 1.5, "{amount}");
    assert_eq!(world.town().unwrap().resources()[..2], [Some(160.0 - amount), Some(45.0 + amount)]);

    Arc::make_mut(&mut model.town).council.arbitrate.clear();
    let all = live(&mut self::world(model, "dry-year", 1, |_| ()), 9.0);
    assert!(
        !all.iter().any(|it| matches!(it, Civic::Summoned { .. })),
        "there is none without an arbiter"
    );
}

#[test]
fn stalls_are_kept_while_the_market_is_open_and_everyone_sleeps_at_night() {
    let market = Ground::default();
    let mut world = world(model(), "town", 2, |it| folk(it).hour = 9.0);
    events(&mut world, 20.0);
    let town = world.town().unwrap();
    assert!(
        town.is_open_at(market) == Some(true) && town.residents().any(|it| town.keeps_stall(it))
    );

    let mut world = self::world(model(), "town", 2, |it| folk(it).hour = 17.8);
    assert!(live(&mut world, 18.4).contains(&Civic::Venue { venue: 0, is_open: false }));
    assert!(
        world.around(market, 6.0).all(
            |it| world.stage().resident(it).is_none() || world.bodies()[it.index()].speed > 0.0
        )
    );

    let mut world = self::world(model(), "town", 2, |it| {
        (folk(it).hour, folk(it).incitements) = (2.0, Vec::new())
    });
    assert_eq!(events(&mut world, 300.0), []);
    assert_eq!(
        live(&mut world, 7.0).iter().filter(|it| matches!(it, Civic::Rose { .. })).count(),
        50
    );
}

#[test]
fn the_mix_is_louder_in_a_full_market_than_in_an_empty_one() {
    let [full, empty] =
        [10.0, 19.5].map(|hour| measures::market_loudness(Size(199, 96.0), 1, hour));
    assert!(full > 2.0 * empty && empty > 0.003 && full < 0.3, "{full} against {empty}");
}

#[test]
fn sound_follows_the_hour_and_the_mood_and_a_recording_stands_in_for_a_strand() {
    let afar = Ground::new(500.0, 0.0);
    let heard =
        |scene, daylight| Soundscape::at(&world(model(), scene, 1, |_| ()), afar, 0.0, daylight);
    let [day, night, tense] = [heard("town", 1.0), heard("town", 0.0), heard("dry-year", 1.0)];
    assert!(
        day.level(Voice::Day) > 0.0
            && day.level(Voice::Night) == 0.0
            && day.level(Voice::Crowd) == 0.0
    );
    assert!(night.level(Voice::Night) > 0.0 && night.level(Voice::Day) == 0.0);
    assert!(tense.level(Voice::Unrest) > 20.0 * day.level(Voice::Unrest));

    let mut silenced = Mixer::new(22_050, |voice| (voice == Voice::Night).then(|| [0; 10].into()));
    assert!(
        loudness(&mut silenced, &night)
            < loudness(&mut Mixer::new(22_050, |_| None), &night) / 10.0
    );
}
