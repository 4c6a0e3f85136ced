//! Random models, with few enough Persons that their entries meet often.

use peoplekit::model::*;
use peoplekit::space::{Area, Goal, Point, Shift, Span};
use proptest::collection::{btree_map, btree_set, vec};
use proptest::option::{of, weighted};
use proptest::prelude::{Strategy, *};
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use std::sync::Arc;
use strum::VariantArray;

pub const PERSONS: [&str; 6] = ["default", "a", "b & <c>", "راعي", "\"d\"", "e e"];
pub const ACTIONS: [&str; 3] = ["greet", "1'x", "打"];

pub fn person_id() -> impl Strategy<Value = PersonId> {
    select(&PERSONS[..]).prop_map(PersonId::from)
}

pub fn action_id() -> impl Strategy<Value = ActionId> {
    select(&ACTIONS[..]).prop_map(ActionId::from)
}

pub fn text() -> impl Strategy<Value = Option<String>> {
    let awkward = select(vec![
        "",
        " ",
        "]]>",
        "]]",
        "\n",
        "\\",
        "=1+1",
        "&amp;",
        "\r\n",
        "\t",
        "<!--",
        "'\"",
        "\u{85}\u{2028}",
        "نص",
        "🙂",
    ]);
    of(vec(prop_oneof![awkward.prop_map(String::from), "\\PC{0,3}"], 0..4)
        .prop_map(|parts| parts.concat()))
}

pub fn unit() -> impl Strategy<Value = f64> {
    -1.0..=1.0
}

pub fn goal() -> impl Strategy<Value = Goal> {
    let span = || (unit(), unit()).prop_map(|(one, other)| Span::between(one, other));
    let area = prop_oneof![
        (span(), span()).prop_map(|(affinity, dominance)| Area::Box { affinity, dominance }),
        vec((unit(), unit()).prop_map(|(x, y)| Point::new(x, y)), 3..6).prop_map(Area::Polygon),
    ];
    vec(area, 0..3).prop_map(|areas| Goal { areas })
}

/// This share of the way through a range.
fn within(range: std::ops::RangeInclusive<f64>, share: f64, is_whole: bool) -> f64 {
    let value = range.start() + (range.end() - range.start()) * share;
    if is_whole { value.round() } else { value }
}

fn condition() -> impl Strategy<Value = Condition> {
    let sort = select(Fact::sorts().collect::<Vec<_>>());
    let clause = (sort, person_id(), action_id(), select(Bound::VARIANTS), 0.0..1.0).prop_map(
        |(sort, person, action, bound, share)| Clause {
            fact: sort.about(|()| person, |()| action),
            bound,
            value: within(sort.range(), share, false),
        },
    );
    let stated =
        (any::<bool>(), vec(clause, 0..3)).prop_map(|(any, clauses)| Condition { any, clauses });
    weighted(0.3, stated).prop_map(Option::unwrap_or_default).boxed()
}

pub fn strategies() -> impl Strategy<Value = Vec<peoplekit::model::Strategy>> {
    let parts = (text(), condition(), goal(), 0.0..3.0, btree_set(action_id(), 0..2));
    let one = parts.prop_map(|(name, when, goal, weight, without)| peoplekit::model::Strategy {
        name,
        when,
        goal,
        weight,
        without,
    });
    vec(one, 0..3).boxed()
}

pub fn tactic() -> impl Strategy<Value = TacticEntry> {
    let scale = (select(Gauge::all().collect::<Vec<_>>()), [Scale::FACTORS, Scale::FACTORS])
        .prop_map(|(by, factors)| Scale { by, factors });
    let then = weighted(0.2, vec(action_id(), 1..3)).prop_map(Option::unwrap_or_default);
    let set = (unit(), unit(), any::<bool>(), condition(), weighted(0.2, scale), then).prop_map(
        |(x, y, performs, when, scale, then)| Tactic {
            response: Shift::new(x, y),
            performs,
            when,
            scale,
            then,
        },
    );
    weighted(0.7, set).prop_map(|set| set.map_or(TacticEntry::Removed, TacticEntry::Set))
}

fn relationship() -> impl Strategy<Value = Relationship> {
    let field = prop_oneof![
        Just(Field::Affinity),
        Just(Field::Goal),
        action_id().prop_map(Field::Response)
    ];
    let measured = (any::<u32>(), vec(unit(), 0..3))
        .prop_map(|(informants, value)| Measured { informants, value });
    let numbers = (weighted(0.4, unit()), weighted(0.4, unit()), weighted(0.2, 0.0..5.0));
    let links = (weighted(0.3, person_id()), proptest::bool::weighted(0.2));
    (
        links,
        numbers,
        (weighted(0.3, goal()), weighted(0.15, strategies())),
        btree_map(action_id(), tactic(), 0..3),
        btree_map(field, measured, 0..2),
    )
        .prop_map(
            |(
                (like, reset),
                (affinity, dominance, weight),
                (goal, strategies),
                tactics,
                measured,
            )| {
                Relationship {
                    like,
                    reset,
                    affinity,
                    dominance,
                    weight,
                    goal,
                    strategies,
                    tactics,
                    measured,
                }
            },
        )
}

fn choice<T: VariantArray + Clone + std::fmt::Debug>() -> impl Strategy<Value = Option<T>> {
    of(select(T::VARIANTS))
}

pub fn look() -> impl Strategy<Value = Look> {
    let colours = proptest::array::uniform5(of(any::<[u8; 3]>().prop_map(Colour)));
    (choice(), choice(), choice(), choice(), choice(), choice(), colours).prop_map(
        |(
            age,
            build,
            hair,
            beard,
            headwear,
            clothes,
            [skin, hair_colour, headwear_colour, clothes_colour, trousers_colour],
        )| Look {
            age,
            build,
            skin,
            hair,
            hair_colour,
            beard,
            headwear,
            headwear_colour,
            clothes,
            clothes_colour,
            trousers_colour,
        },
    )
}

fn scene() -> impl Strategy<Value = Scene> {
    let ground = || (-9.0..9.0, -9.0..9.0).prop_map(|(x, y)| Ground::new(x, y));
    let crowd = (person_id(), 0..4_u32, of([ground(), ground()]))
        .prop_map(|(person, count, area)| Crowd { person, count, area });
    let barrier = prop_oneof![
        [ground(), ground()].prop_map(Barrier::Wall),
        (ground(), 0.1..2.0).prop_map(|(at, radius)| Barrier::Obstacle { at, radius }),
    ];
    let stance = || (ground(), -360.0..360.0);
    let building = (select(BuildingKind::VARIANTS), stance(), [2.0..9.0, 2.0..9.0]).prop_map(
        |(kind, (at, facing), size)| Building { kind, at, facing, size, is_home: size[0] > 6.0 },
    );
    let door = (select(DoorKind::VARIANTS), stance()).prop_map(|(kind, (at, facing))| Door {
        kind,
        at,
        facing,
    });
    let prop = (select(PropKind::VARIANTS), stance()).prop_map(|(kind, (at, facing))| Prop {
        kind,
        at,
        facing,
    });
    let place = (text(), ground(), 0.1..3.0).prop_map(|(name, at, radius)| NamedPlace {
        venue: None,
        id: "<here>".into(),
        name,
        at,
        radius,
    });
    let person = (person_id(), of(ground()), of(-360.0..360.0), select(Rest::VARIANTS));
    let things = (
        vec(barrier, 0..4),
        vec(building, 0..2),
        vec(door, 0..3),
        vec(prop, 0..3),
        vec(place, 0..2),
    );
    (text(), select(Terrain::VARIANTS), vec(person, 1..4), vec(crowd, 0..2), things).prop_map(
        |(name, terrain, people, crowds, (barriers, buildings, doors, props, places))| {
            let individual = |(index, (person, at, facing, rest)): (usize, _)| Individual {
                id: format!("{index} é").as_str().into(),
                name: name.clone().filter(|_| index == 1),
                gender: Gender::VARIANTS[index % 3],
                person,
                at,
                facing,
                rest,
                goes_to: places.get(index).map(|place| place.id.clone()),
                tasks: Default::default(),
                carries: Vec::new(),
            };
            let individuals: Vec<_> = people.into_iter().enumerate().map(individual).collect();
            let faction = Faction {
                share: 2.0,
                resources: Some(7.5),
                opinions: Default::default(),
                name: name.clone(),
                persons: [individuals[0].person.clone()].into(),
                individuals: individuals.iter().skip(1).map(|one| one.id.clone()).collect(),
            };
            let backdrop = buildings.first().map(|like: &Building| Backdrop {
                file: "sets/é & 1.glb".into(),
                at: like.at,
                lift: -like.size[0],
                turn: like.facing,
                scale: like.size[1],
                cut: doors.first().map(|_| 2.5),
            });
            Scene {
                townsfolk: None,
                name,
                terrain,
                backdrop,
                factions: doors.first().map(|_| ("a & b".into(), faction)).into_iter().collect(),
                individuals,
                crowds,
                barriers,
                buildings,
                doors,
                props,
                places,
                articles: Vec::new(),
            }
        },
    )
}

/// A model with no errors.
pub fn model() -> impl Strategy<Value = Model> {
    let traits =
        btree_map(select(Trait::all().collect::<Vec<_>>()), 0.0..1.0, 0..4).prop_map(|shares| {
            let value = |(which, share): (Trait, f64)| {
                (which, within(which.range(), share, which.is_whole()))
            };
            shares.into_iter().map(value).collect()
        });
    let person = (
        text(),
        text(),
        any::<usize>(),
        (look(), traits),
        btree_map(person_id(), relationship(), 0..5),
    );
    let action = (
        text(),
        select(Sensed::VARIANTS),
        text(),
        select(Range::VARIANTS),
        of(0.1..5.0),
        condition(),
        (select(Posture::VARIANTS), of(select(Countenance::VARIANTS))),
    )
        .prop_map(|(name, sensed, gesture, range, seconds, when, (posture, expression))| Action {
            clip: gesture.clone(),
            meaning: Meaning {
                words: name.clone().unwrap_or_default(),
                arguments: gesture.iter().map(|it| (it.clone(), it.clone())).collect(),
                effects: seconds
                    .map(|it: f64| ("respect".into(), it.fract()))
                    .into_iter()
                    .collect(),
                is_of_target: expression.is_some(),
                ..Meaning::default()
            },
            posture,
            expression,
            name,
            sensed,
            gesture,
            range,
            seconds,
            when,
        });
    let settings = btree_map(select(Setting::VARIANTS), 0.0..1.0, 0..3);
    (
        text(),
        text(),
        vec(person, PERSONS.len()),
        vec(action, ACTIONS.len()),
        vec(scene(), 0..3),
        settings,
    )
        .prop_map(|(name, note, persons, actions, scenes, settings)| {
            let persons = persons.into_iter().enumerate().map(
                |(index, (name, note, parent, (look, temperament), relationships))| {
                    let parent = Some(PersonId::from(PERSONS[parent % index.max(1)]))
                        .filter(|parent| !parent.is_root());
                    (
                        PERSONS[index].into(),
                        Arc::new(Person {
                            photo: look.age.map(|_| "photos/é & 1.jpg".into()),
                            prefab: note.clone(),
                            share: look.build.map(|_| 0.25),
                            found: look
                                .hair
                                .map(|_| peoplekit::model::Found { informants: 4, of: 15 }),
                            name,
                            parent,
                            note,
                            look,
                            temperament,
                            relationships,
                        }),
                    )
                },
            );
            let stated = |(setting, share): (Setting, f64)| {
                (setting, within(setting.range(), share, setting.is_whole()))
            };
            Model {
                name,
                note,
                settings: Settings { stated: settings.into_iter().map(stated).collect() },
                actions: ACTIONS.map(ActionId::from).into_iter().zip(actions).collect(),
                persons: persons.collect(),
                lexicon: Default::default(),
                missions: Default::default(),
                work: Default::default(),
                town: Default::default(),
                scenes: ["one", "two"]
                    .map(SceneId::from)
                    .into_iter()
                    .zip(scenes.into_iter().map(Arc::new))
                    .collect(),
            }
        })
}

/// So many values, the same on every run.
pub fn some<T>(strategy: impl Strategy<Value = T>, count: usize) -> impl Iterator<Item = T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}
