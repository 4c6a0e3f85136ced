//! Who is drawn, and what is laid out for them.

use super::measures::{Size, folk, model, stage};
use peoplekit::model::Gender;
use peoplekit::model::town::{Dial, Kin};
use peoplekit::world::town::Resident;
use peoplekit::world::{Stage, starting_bodies};
use std::collections::BTreeSet;
use std::sync::Arc;

fn residents(stage: &Stage) -> Vec<&Resident> {
    stage.everyone().filter_map(|who| stage.resident(who)).collect()
}

/// Within four standard errors.
fn assert_share(what: &str, all: impl Iterator<Item = bool>, wanted: f64) {
    let all: Vec<_> = all.collect();
    let (found, count) =
        (all.iter().filter(|it| **it).count() as f64 / all.len() as f64, all.len() as f64);
    assert!(
        count > 100.0 && (found - wanted).abs() <= 4.0 * (wanted * (1.0 - wanted) / count).sqrt(),
        "{what}: {found} of {count}, not {wanted}"
    );
}

#[test]
fn populations_match_their_tables_within_sampling_error() {
    let (first, town) = (stage(model(), "town", Size(199, 1440.0), |_| ()), model().town);
    let stages: Vec<_> = (1..=60).map(|seed| first.peopled(seed)).collect();
    let all: Vec<_> = stages.iter().flat_map(|it| residents(it)).collect();
    let heads = || all.iter().filter(|it| it.profile.kin == Kin::Head);
    assert_eq!((all.len(), heads().count()), (60 * 199, 60 * 45));

    // Each family is told by its head's age and sex, but for two that their sizes tell apart.
    for family in &town.families {
        let (head, sizes) = (
            family.members[0],
            [0, 1].map(|end| family.members.iter().map(|it| it.count[end]).sum::<u32>()),
        );
        let is_one = |it: &&Resident| {
            Some(it.profile.gender) == head.gender
                && (head.ages[0]..=head.ages[1]).contains(&it.profile.age)
                && (sizes[0]..=sizes[1]).contains(&it.household)
        };
        assert_share(family.name.as_ref().unwrap(), heads().map(is_one), family.weight / 100.0);
    }
    for (id, class) in &town.classes {
        assert_share(
            id.as_str(),
            heads().map(|it| it.profile.class.as_ref() == Some(id)),
            class.weight / 100.0,
        );
    }
    let men = || {
        all.iter().filter(|it| {
            it.profile.gender == Gender::Masculine && (16..60).contains(&it.profile.age)
        })
    };
    for (job, weight) in [("farmer", 45.0), ("trader", 25.0), ("artisan", 25.0)] {
        assert_share(job, men().map(|it| it.profile.job == Some(job.into())), weight / 95.0);
    }
    let young = || all.iter().filter(|it| it.profile.kin == Kin::Other && it.profile.age <= 12);
    assert_share("girls", young().map(|it| it.profile.gender == Gender::Feminine), 0.5);
    assert_share("under eight", young().map(|it| it.profile.age < 8), 0.5);
    assert_share("atypical", all.iter().map(|it| it.is_atypical), town.dial(Dial::Atypical));
    for (faction, share) in [0.4, 0.4, 0.2].into_iter().enumerate() {
        let households = stages.iter().flat_map(|it| {
            it.everyone()
                .filter(|&who| it.resident(who).is_some_and(|own| own.rank == 0))
                .map(|who| it.faction(who))
        });
        assert_share("faction", households.map(|it| it == Some(faction)), share);
    }
}

#[test]
fn each_seed_gives_other_people_under_the_same_ids_and_each_is_the_person_that_fits() {
    let first = stage(model(), "town", Size(60, 1440.0), |_| ());
    let (second, names) =
        (first.peopled(2), |it: &Stage| Vec::from_iter(it.everyone().map(|who| it.name(who))));
    assert!(
        names(&first) != names(&second) && names(&second) == names(&first.peopled(3).peopled(2))
    );
    assert!(first.everyone().all(|who| first.id(who) == second.id(who)));
    for (who, one) in second.everyone().filter_map(|who| Some((who, second.resident(who)?))) {
        let (person, profile) = (second.person(who).as_str(), &one.profile);
        assert_eq!(["boy", "girl"].contains(&person), profile.age <= 12, "{one:?}");
        assert!(person != "grumbler" || one.is_atypical);
        assert!(profile.job != Some("teacher".into()) || person == "teacher");
    }
}

#[test]
fn there_are_just_as_many_as_are_asked_for_however_few_or_many_the_homes() {
    for count in [0, 1, 3, 115, 400] {
        let stage = stage(model(), "visit", Size(count, 1440.0), |_| ());
        assert_eq!(residents(&stage).len(), count as usize);
        let named = starting_bodies(stage.scene()).count();
        let is_housed = |body: &peoplekit::world::Body| {
            stage.scene().buildings.iter().any(|it| it.is_home && it.holds(body.at, 0.0))
        };
        assert!(stage.bodies(1)[named..].iter().all(is_housed), "{count}");
    }
}

#[test]
fn streets_are_laid_out_for_any_number_with_no_building_on_another() {
    for (count, quarters) in [(1, 1), (199, 1), (1000, 5)] {
        let mut model = model();
        folk(Arc::make_mut(&mut model.scenes["town"])).count = count;
        let scene = model.town.laid_out(&model.scenes["town"]).unwrap();
        let homes = scene.buildings.iter().filter(|it| it.is_home).count();
        assert_eq!(
            homes,
            (f64::from(count) / model.town.mean_household()).round().max(1.0) as usize
        );
        assert_eq!(
            (scene.places.len(), scene.doors.len()),
            (quarters * model.town.venues.len(), scene.buildings.len())
        );
        assert_eq!(
            BTreeSet::from_iter(scene.places.iter().map(|it| &it.id)).len(),
            scene.places.len()
        );
        for (index, one) in scene.buildings.iter().enumerate() {
            assert!(
                scene.buildings[..index]
                    .iter()
                    .all(|other| one.corners().iter().all(|&it| !other.holds(it, 2.0)))
            );
        }
        assert_eq!(
            model.town.laid_out(&scene).unwrap(),
            scene,
            "what is kept is not laid out again"
        );
    }
}
