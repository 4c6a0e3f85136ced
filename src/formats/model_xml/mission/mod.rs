//! Missions, in and out. Each part's reader stands beside its writer.

mod circumstances;
mod dialogue;
mod rules;
mod walkthroughs;

pub(super) use rules::{read_reaction, with_reaction};

use super::node::Node;
use super::read::{Lines, by_id, required};
use super::write::{set, unusual};
use crate::formats::xml::Element;
use crate::locale::msg;
use crate::model::mission::{Dial, Incident, Mission, Part, TextKey};
use crate::model::{IncidentId, MissionId, Place};
use std::collections::BTreeMap;
use strum::VariantArray;

/// Records the line on which a part starts.
type Mark<'a> = &'a mut dyn FnMut(Part, &Node<'_>);
type ByLanguage = BTreeMap<String, BTreeMap<TextKey, String>>;

pub(super) fn read(node: &mut Node<'_>, id: &MissionId, lines: &mut Lines) -> Mission {
    let mark: Mark<'_> =
        &mut |part, node| _ = lines.insert(Place::Mission(id.clone(), part), node.line());
    mark(Part::Whole, node);
    let mut mission = Mission::new(required(node, "scene"), required(node, "player"));
    mission.name = node.text("name");
    mission.adviser = node.id("adviser");
    mission.language = node.text("language").unwrap_or(mission.language);
    mission.difficulty = node.choice("difficulty").unwrap_or_default();
    mission.hides_moods = node.flag("hides-moods").unwrap_or(false);
    mission.dials =
        Dial::VARIANTS.iter().filter_map(|&dial| Some((dial, node.number(dial.into())?))).collect();
    [mission.briefing, mission.victory, mission.defeat] = ["briefing", "victory", "defeat"]
        .map(|name| node.one(name, |node| node.content()).unwrap_or_default());
    node.each("companion", |node| _ = mission.companions.insert(required(node, "individual")));
    node.each("gesture", |node| _ = mission.gestures.insert(required(node, "action")));
    mission.facts = by_id(node, "fact", |node, _| words(node, "text"));
    mission.objectives = by_id(node, "objective", |node, id| rules::read_objective(node, id, mark));
    mission.customs = by_id(node, "rule", |node, id| rules::read_custom(node, id, mark));
    mission.incidents = by_id(node, "event", |node, id: &IncidentId| {
        mark(Part::Incident(id.clone()), node);
        Incident {
            text: words(node, "text"),
            when: circumstances::read(node),
            effects: circumstances::read_effects(node),
        }
    });
    mission.topics =
        by_id(node, "topic", |node, id| dialogue::read(node, id, &mut mission.lines, mark));
    mission.translations = read_by_language(node, "translation", "text");
    mission.sounds = read_by_language(node, "voice", "sound");
    mission.walkthroughs =
        by_id(node, "walkthrough", |node, id| walkthroughs::read(node, id, mark));
    mission
}

pub(super) fn element(id: &MissionId, mission: &Mission) -> Element {
    let element = (Element::new("mission").with("id", id).with_some("name", mission.name.as_ref()))
        .with("scene", &mission.scene)
        .with("player", &mission.player)
        .with_some("adviser", mission.adviser.as_ref())
        .with("language", &mission.language)
        .with_some("difficulty", unusual(mission.difficulty))
        .with_some("hides-moods", set(mission.hides_moods));
    let texts = [
        ("briefing", &mission.briefing),
        ("victory", &mission.victory),
        ("defeat", &mission.defeat),
    ];
    let incidents = mission.incidents.iter().map(|(id, one)| {
        (Element::new("event").with("id", id).with_some("text", filled(&one.text)))
            .children(circumstances::element(&one.when))
            .children(one.effects.iter().map(circumstances::effect))
    });
    (mission.dials.iter().fold(element, |all, (&dial, value)| all.with(dial.into(), value)))
        .children(
            texts
                .into_iter()
                .filter_map(|(name, text)| Some(Element::new(name).text(filled(text)?))),
        )
        .children(
            mission.companions.iter().map(|id| Element::new("companion").with("individual", id)),
        )
        .children(mission.gestures.iter().map(|id| Element::new("gesture").with("action", id)))
        .children(
            mission.facts.iter().map(|(id, text)| {
                Element::new("fact").with("id", id).with_some("text", filled(text))
            }),
        )
        .children(mission.objectives.iter().map(|(id, one)| rules::objective(id, one)))
        .children(mission.customs.iter().map(|(id, one)| rules::custom(id, one)))
        .children(incidents)
        .children(mission.topics.iter().map(|(id, one)| dialogue::element(id, one, mission)))
        .children(by_language(&mission.translations, "translation", "text"))
        .children(by_language(&mission.sounds, "voice", "sound"))
        .children(mission.walkthroughs.iter().map(|(id, one)| walkthroughs::element(id, one)))
}

fn read_by_language(node: &mut Node<'_>, outer: &str, inner: &str) -> ByLanguage {
    let mut all = ByLanguage::new();
    node.each(outer, |node| {
        let own = all.entry(required(node, "language")).or_default();
        node.each(inner, |node| {
            let key: TextKey = required(node, "of");
            if own.insert(key.clone(), node.content()).is_some() {
                node.fault(msg!("duplicate-id", id = key.to_string()));
            }
        });
    });
    all
}

fn by_language(
    all: &ByLanguage,
    outer: &'static str,
    inner: &'static str,
) -> impl Iterator<Item = Element> {
    all.iter().map(move |(language, own)| {
        let entries = own.iter().map(|(key, text)| Element::new(inner).with("of", key).text(text));
        Element::new(outer).with("language", language).children(entries)
    })
}

pub(super) fn words(node: &mut Node<'_>, name: &str) -> String {
    node.text(name).unwrap_or_default()
}

pub(super) fn filled(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}
