//! The `town` element, and what a scene says of its townsfolk. Each part's reader stands beside its writer.

use super::node::Node;
use super::read::{Lines, by_id, required};
use super::write::{set, unless, unusual, word};
use crate::formats::xml::{Element, spaced};
use crate::locale::msg;
use crate::model::town::{
    Casting, Class, Council, Dial, Errand, Family, Folk, Hours, Incitement, Job, Relative, Saying,
    Table, Topic, Town, Townsfolk, Venue, Voice,
};
use crate::model::{PersonId, Place};
use indexmap::IndexMap;
use std::hash::Hash;
use strum::VariantArray;

const NAMES: [&str; 3] = ["masculine-names", "feminine-names", "family-names"];

pub(super) fn read(node: &mut Node<'_>, lines: &mut Lines) -> Town {
    lines.insert(Place::Town((Table::Whole, 0)), node.line());
    let mut town = Town {
        dials: Dial::VARIANTS
            .iter()
            .filter_map(|&it| Some((it, node.number(it.into())?)))
            .collect(),
        talk: node.id("talk"),
        homing: node.id("homing"),
        families: rows(node, lines, ("family", Table::Families), read_family),
        classes: keyed(node, lines, ("class", Table::Classes), |node| Class {
            name: node.text("name"),
            weight: weight(node),
            standing: node.number("standing").unwrap_or(0.0),
        }),
        jobs: keyed(node, lines, ("job", Table::Jobs), |node| Job {
            name: node.text("name"),
            weight: weight(node),
            who: read_folk(node),
        }),
        castings: rows(node, lines, ("casting", Table::Castings), |node| Casting {
            person: required(node, "person"),
            weight: weight(node),
            who: read_folk(node),
            is_atypical: node.flag("atypical").unwrap_or(false),
        }),
        names: NAMES.map(|name| node.one(name, |node| node.content()).unwrap_or_default()),
        venues: keyed(node, lines, ("venue", Table::Venues), |node| Venue {
            name: node.text("name"),
            form: node.choice("form").unwrap_or_default(),
            hours: read_hours(node),
        }),
        errands: rows(node, lines, ("errand", Table::Errands), read_errand),
        ideas: keyed(node, lines, ("idea", Table::Ideas), |node| node.text("name")),
        sayings: rows(node, lines, ("saying", Table::Sayings), |node| Saying {
            tone: node.choice("tone").unwrap_or_default(),
            text: node.text("text").unwrap_or_default(),
        }),
        council: node.one("council", |node| read_council(node, lines)).unwrap_or_default(),
        ..Town::default()
    };
    node.each("sound", |node| {
        let voice: Voice = node.require("voice").choice("voice").unwrap_or_default();
        if town
            .sounds
            .insert(voice, node.require("file").text("file").unwrap_or_default())
            .is_some()
        {
            node.fault(msg!("duplicate-id", id = <&str>::from(voice)));
        }
    });
    town
}

pub(super) fn element(town: &Town) -> Option<Element> {
    let named = |name, id: &str, title: &Option<String>| {
        Element::new(name).with("id", id).with_some("name", title.as_ref())
    };
    let whole = Element::new("town")
        .with_some("talk", town.talk.as_ref())
        .with_some("homing", town.homing.as_ref());
    let element =
        (town.dials.iter().fold(whole, |all, (dial, value)| all.with(dial.into(), value)))
            .children(town.families.iter().map(family))
            .children(town.classes.iter().map(|(id, it)| {
                weighed(named("class", id.as_str(), &it.name), it.weight)
                    .with_some("standing", unless(it.standing, 0.0))
            }))
            .children(town.jobs.iter().map(|(id, it)| {
                folk(weighed(named("job", id.as_str(), &it.name), it.weight), &it.who)
            }))
            .children(town.castings.iter().map(|it| {
                let own = Element::new("casting").with("person", &it.person);
                folk(weighed(own, it.weight), &it.who).with_some("atypical", set(it.is_atypical))
            }))
            .children(
                NAMES
                    .into_iter()
                    .zip(&town.names)
                    .filter(|it| !it.1.is_empty())
                    .map(|(name, list)| Element::new(name).text(list)),
            )
            .children(town.venues.iter().map(|(id, it)| {
                hours(
                    named("venue", id.as_str(), &it.name).with_some("form", unusual(it.form)),
                    it.hours,
                )
            }))
            .children(town.errands.iter().map(errand))
            .children(town.ideas.iter().map(|(id, name)| named("idea", id.as_str(), name)))
            .children(town.sayings.iter().map(|it| {
                Element::new("saying").with_some("tone", unusual(it.tone)).with("text", &it.text)
            }))
            .children(council(&town.council))
            .children(town.sounds.iter().map(|(voice, path)| {
                Element::new("sound").with("voice", <&str>::from(voice)).with("file", path)
            }));
    (!town.is_empty()).then_some(element)
}

pub(super) fn read_townsfolk(node: &mut Node<'_>) -> Townsfolk {
    let (usual, mut incitements) = (Townsfolk::default(), Vec::new());
    node.each("rumour", |node| {
        incitements.push(Incitement {
            about: topic(node, "about"),
            witness: node.id("witness").unwrap_or_else(PersonId::root),
            affinity: node.require("affinity").number("affinity").unwrap_or(0.0),
            after: node.number("after").unwrap_or(0.0),
            deed: node.text("deed"),
        });
    });
    Townsfolk {
        count: node.count("count").unwrap_or(usual.count),
        hour: node.number("hour").unwrap_or(usual.hour),
        day_minutes: node.number("day-minutes").unwrap_or(usual.day_minutes),
        lays_out: node.flag("lays-out").unwrap_or(false),
        incitements,
    }
}

pub(super) fn townsfolk(folk: &Townsfolk) -> Element {
    (Element::new("townsfolk").with("count", folk.count).with("hour", folk.hour))
        .with_some("day-minutes", unless(folk.day_minutes, Townsfolk::default().day_minutes))
        .with_some("lays-out", set(folk.lays_out))
        .children(folk.incitements.iter().map(|it| {
            (Element::new("rumour").with("about", &it.about).with("witness", &it.witness))
                .with("affinity", it.affinity)
                .with_some("after", unless(it.after, 0.0))
                .with_some("deed", it.deed.as_ref())
        }))
}

/// Those of a faction.
pub(super) fn read_opinions(node: &mut Node<'_>) -> IndexMap<Topic, f64> {
    let mut all = IndexMap::new();
    node.each("opinion", |node| {
        let (of, affinity) = (topic(node, "of"), node.require("affinity").number("affinity"));
        if all.insert(of.clone(), affinity.unwrap_or(0.0)).is_some() {
            node.fault(msg!("duplicate-id", id = of.to_string()));
        }
    });
    all
}

pub(super) fn opinions(all: &IndexMap<Topic, f64>) -> impl Iterator<Item = Element> {
    all.iter()
        .map(|(of, affinity)| Element::new("opinion").with("of", of).with("affinity", affinity))
}

fn topic(node: &mut Node<'_>, name: &str) -> Topic {
    let read = node.require(name).parsed(name, || msg!("expected-topic"), |text| text.parse().ok());
    read.unwrap_or_else(|| Topic::Idea("".into()))
}

fn rows<T>(
    node: &mut Node<'_>,
    lines: &mut Lines,
    (name, table): (&str, Table),
    read: fn(&mut Node<'_>) -> T,
) -> Vec<T> {
    let mut all = Vec::new();
    node.each(name, |node| {
        lines.insert(Place::Town((table, all.len())), node.line());
        all.push(read(node));
    });
    all
}

fn keyed<Id, T>(
    node: &mut Node<'_>,
    lines: &mut Lines,
    (name, table): (&str, Table),
    read: fn(&mut Node<'_>) -> T,
) -> IndexMap<Id, T>
where
    Id: for<'a> From<&'a str> + ToString + Clone + Hash + Eq,
{
    let mut places = (0..).map(|index| Place::Town((table, index)));
    by_id(node, name, |node, _| {
        lines.extend(places.next().map(|place| (place, node.line())));
        read(node)
    })
}

fn read_family(node: &mut Node<'_>) -> Family {
    let mut members = Vec::new();
    node.each("member", |node| {
        members.push(Relative {
            kin: node.choice("kin").unwrap_or_default(),
            gender: node.choice("gender"),
            ages: span(node.require("ages"), "ages").unwrap_or_default(),
            count: span(node, "count").unwrap_or([1; 2]),
        });
    });
    Family { name: node.text("name"), weight: weight(node), members }
}

fn family(family: &Family) -> Element {
    let members = family.members.iter().map(|it| {
        (Element::new("member")
            .with("kin", <&str>::from(it.kin))
            .with_some("gender", word(it.gender)))
        .with("ages", spaced(it.ages))
        .with_some("count", unless(it.count, [1; 2]).map(spaced))
    });
    weighed(Element::new("family").with_some("name", family.name.as_ref()), family.weight)
        .children(members)
}

fn read_errand(node: &mut Node<'_>) -> Errand {
    let usual = Errand::new(required(node, "task"));
    Errand {
        who: read_folk(node),
        hours: read_hours(node),
        chance: node.number("chance").unwrap_or(usual.chance),
        priority: node.number("priority").unwrap_or(usual.priority),
        keeps_stall: node.flag("keeps-stall").unwrap_or(false),
        ..usual
    }
}

fn errand(errand: &Errand) -> Element {
    (hours(folk(Element::new("errand").with("task", &errand.task), &errand.who), errand.hours))
        .with("chance", errand.chance)
        .with("priority", errand.priority)
        .with_some("keeps-stall", set(errand.keeps_stall))
}

fn read_council(node: &mut Node<'_>, lines: &mut Lines) -> Council {
    lines.insert(Place::Town((Table::Council, 0)), node.line());
    let [attend, speak, arbitrate] = Council::default().lists().map(|(name, _)| {
        let mut all = Vec::new();
        node.each(name, |node| all.push(read_folk(node)));
        all
    });
    Council { task: node.id("task"), attend, speak, arbitrate }
}

fn council(council: &Council) -> Option<Element> {
    let entries = council
        .lists()
        .into_iter()
        .flat_map(|(name, all)| all.iter().map(move |it| folk(Element::new(name), it)));
    let element =
        Element::new("council").with_some("task", council.task.as_ref()).children(entries);
    (*council != Council::default()).then_some(element)
}

fn read_folk(node: &mut Node<'_>) -> Folk {
    Folk {
        ages: span(node, "ages").unwrap_or(Folk::default().ages),
        gender: node.choice("gender"),
        kin: node.choice("kin"),
        class: node.id("class"),
        job: node.id("job"),
    }
}

fn folk(element: Element, folk: &Folk) -> Element {
    (element.with_some("ages", unless(folk.ages, Folk::default().ages).map(spaced)))
        .with_some("gender", word(folk.gender))
        .with_some("kin", word(folk.kin))
        .with_some("class", folk.class.as_ref())
        .with_some("job", folk.job.as_ref())
}

fn read_hours(node: &mut Node<'_>) -> Hours {
    node.numbers("hours").map(Hours).unwrap_or_default()
}

fn hours(element: Element, hours: Hours) -> Element {
    element.with_some("hours", unless(hours, Hours::default()).map(|it| spaced(it.0)))
}

fn weight(node: &mut Node<'_>) -> f64 {
    node.number("weight").unwrap_or(1.0)
}

fn weighed(element: Element, weight: f64) -> Element {
    element.with_some("weight", unless(weight, 1.0))
}

fn span(node: &mut Node<'_>, name: &str) -> Option<[u32; 2]> {
    let read = |text: &str| {
        let all: Option<Vec<u32>> = text.split_whitespace().map(|it| it.parse().ok()).collect();
        all?.try_into().ok()
    };
    node.parsed(name, || msg!("expected-span"), read)
}
