//! The lexicon, and the meanings of actions.

use super::mission::{filled, read_reaction, with_reaction, words};
use super::node::Node;
use super::read::{by_id, required};
use super::write::set;
use crate::formats::xml::Element;
use crate::locale::msg;
use crate::model::{Lexicon, Meaning, Quality, Stance};

pub(super) fn read(node: &mut Node<'_>) -> Lexicon {
    let qualities = by_id(node, "quality", |node, _| Quality {
        reaction: read_reaction(node),
        is_inferred: node.flag("inferred").unwrap_or(false),
    });
    let mut stances = Vec::new();
    node.each("stance", |node| {
        let from = node.require("from").number("from").unwrap_or(0.0);
        stances.push(Stance { from, gesture: words(node.require("gesture"), "gesture") });
    });
    Lexicon { qualities, stances }
}

pub(super) fn element(lexicon: &Lexicon) -> Option<Element> {
    let qualities = lexicon.qualities.iter().map(|(id, it)| {
        with_reaction(Element::new("quality").with("id", id), &it.reaction)
            .with_some("inferred", set(it.is_inferred))
    });
    let stances = lexicon
        .stances
        .iter()
        .map(|it| Element::new("stance").with("from", it.from).with("gesture", &it.gesture));
    (!lexicon.is_empty()).then(|| Element::new("lexicon").children(qualities).children(stances))
}

pub(super) fn read_meaning(node: &mut Node<'_>) -> Meaning {
    let [own_words, act, predicate, intent] =
        ["words", "act", "predicate", "intent"].map(|name| words(node, name));
    let is_of_target = node.flag("of-target").unwrap_or(false);
    let mut meaning =
        Meaning { words: own_words, act, predicate, intent, is_of_target, ..Meaning::default() };
    node.each("argument", |node| {
        meaning.arguments.push((words(node, "role"), words(node, "value")))
    });
    node.each("effect", |node| {
        let (quality, amount): (String, _) =
            (required(node, "quality"), node.require("amount").number("amount"));
        if meaning.effects.insert(quality.clone(), amount.unwrap_or(0.0)).is_some() {
            node.fault(msg!("duplicate-id", id = quality));
        }
    });
    meaning
}

pub(super) fn meaning(meaning: &Meaning) -> Option<Element> {
    let Meaning { words, act, predicate, arguments, intent, effects, is_of_target } = meaning;
    let texts = [("words", words), ("act", act), ("predicate", predicate), ("intent", intent)];
    let element = texts
        .into_iter()
        .fold(Element::new("meaning"), |all, (name, text)| all.with_some(name, filled(text)));
    let arguments = arguments.iter().map(|(role, value)| {
        Element::new("argument").with_some("role", filled(role)).with_some("value", filled(value))
    });
    let effects = effects.iter().map(|(quality, amount)| {
        Element::new("effect").with("quality", quality).with("amount", amount)
    });
    (!meaning.is_empty()).then(|| {
        element.with_some("of-target", set(*is_of_target)).children(arguments).children(effects)
    })
}
