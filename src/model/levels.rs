//! One act, described at several levels, as in the SCALE-UP paper. The names of the fields are part of the protocol.

use super::values::check_ground;
use super::{ActionId, Ground, IndividualId, ItemId, PlaceId, ProcessId, check_number, check_text};
use crate::locale::{Message, msg};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// From content to violent.
pub const GRIEVANCE: RangeInclusive<f64> = -4.0..=4.0;
/// The most letters in any one text, and the most effects or arguments in all.
pub const LONGEST_TEXT: usize = 2_000;
pub const MOST_ENTRIES: usize = 32;

/// From the most concrete.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Perceptual,
    Literal,
    Semantic,
    Interpreted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub by: IndividualId,
    /// Without one it is for whoever is there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<IndividualId>,
    #[serde(default, skip_serializing_if = "is_blank")]
    pub perceptual: Perceptual,
    #[serde(default, skip_serializing_if = "is_blank")]
    pub literal: Literal,
    #[serde(default, skip_serializing_if = "is_blank")]
    pub semantic: Semantic,
    #[serde(default, skip_serializing_if = "is_blank")]
    pub interpreted: Interpreted,
}

/// References that are passed on as text, and never opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Perceptual {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

/// What a camera and a microphone could tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Literal {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gesture: Option<String>,
    /// Where the actor stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Ground>,
    /// Where they walk to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toward: Option<Ground>,
}

/// What it means on the face of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Semantic {
    /// Any word for the kind of act, such as `demand`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub act: Option<String>,
    /// The action of the model that it is, to which minds respond by their tactics.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<ActionId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposition: Option<Proposition>,
    /// Where they walk to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<PlaceId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<Handiwork>,
}

/// What is done with things, which go by their numbers. Whoever is given one, or asked, is the act's `to`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handiwork {
    pub verb: Verb,
    /// The one that is moved, looked in, worked at, or offered in a trade.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thing: Option<u32>,
    /// What is asked for, or else the kind of that thing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<ItemId>,
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    pub container: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub process: Option<ProcessId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Take,
    Drop,
    Store,
    Give,
    Ask,
    Process,
    Look,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proposition {
    pub predicate: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    pub role: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposition: Option<Proposition>,
}

/// Why it is done, and how it is taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Interpreted {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intent: Option<String>,
    /// The actor's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grievance: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
}

/// So much of a quality, such as respect, is given or taken away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub quality: String,
    pub amount: f64,
    /// The one listener who takes it so. Without one, all do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<IndividualId>,
    /// Who is said to give it, if not the actor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<IndividualId>,
}

impl Level {
    pub fn description(self) -> Message {
        match self {
            Self::Perceptual => msg!("level-perceptual"),
            Self::Literal => msg!("level-literal"),
            Self::Semantic => msg!("level-semantic"),
            Self::Interpreted => msg!("level-interpreted"),
        }
    }
}

impl Effect {
    pub const AMOUNTS: RangeInclusive<f64> = -1.0..=1.0;
}

impl Account {
    /// With nothing at any level.
    pub fn new(by: IndividualId, to: Option<IndividualId>) -> Self {
        let (perceptual, literal, semantic, interpreted) = Default::default();
        Self { by, to, perceptual, literal, semantic, interpreted }
    }

    pub fn has(&self, level: Level) -> bool {
        !match level {
            Level::Perceptual => is_blank(&self.perceptual),
            Level::Literal => is_blank(&self.literal),
            Level::Semantic => is_blank(&self.semantic),
            Level::Interpreted => is_blank(&self.interpreted),
        }
    }

    /// Blanks all the other levels.
    pub fn keep(&mut self, levels: &[Level]) {
        for level in Level::VARIANTS.iter().filter(|it| !levels.contains(it)) {
            match level {
                Level::Perceptual => self.perceptual = Perceptual::default(),
                Level::Literal => self.literal = Literal::default(),
                Level::Semantic => self.semantic = Semantic::default(),
                Level::Interpreted => self.interpreted = Interpreted::default(),
            }
        }
    }

    /// Fails unless its texts and numbers are within bounds. It does not look at what they name.
    pub fn check(&self) -> Result<(), Message> {
        let Self { perceptual, literal, semantic, interpreted, .. } = self;
        let stated = [
            &perceptual.sound,
            &perceptual.picture,
            &literal.words,
            &literal.gesture,
            &semantic.act,
            &interpreted.intent,
        ];
        let mut texts: Vec<&String> = stated.into_iter().flatten().collect();
        let (mut waiting, mut entries) =
            (Vec::from_iter(&semantic.proposition), interpreted.effects.len());
        while let Some(Proposition { predicate, arguments }) = waiting.pop() {
            entries += arguments.len();
            texts.push(predicate);
            texts.extend(arguments.iter().flat_map(|it| it.value.iter().chain([&it.role])));
            waiting.extend(arguments.iter().flat_map(|it| &it.proposition));
        }
        if entries > MOST_ENTRIES {
            return Err(msg!("act-too-many", limit = MOST_ENTRIES));
        }
        for text in texts.into_iter().chain(interpreted.effects.iter().map(|it| &it.quality)) {
            check_text(text)?;
            if text.chars().count() > LONGEST_TEXT {
                return Err(msg!("act-too-long", limit = LONGEST_TEXT));
            }
        }
        literal.toward.iter().try_for_each(|&spot| check_ground("toward", spot))?;
        interpreted
            .grievance
            .iter()
            .try_for_each(|&it| check_number("grievance", it, GRIEVANCE))?;
        interpreted
            .effects
            .iter()
            .try_for_each(|it| check_number("amount", it.amount, Effect::AMOUNTS))
    }
}

/// A sentence about a crowd's mean grievance.
pub fn crowd_in_words(grievance: f64) -> Message {
    let mood = match grievance {
        ..-2.0 => msg!("grievance-content"),
        ..0.0 => msg!("grievance-cautious"),
        ..0.5 => msg!("grievance-restless"),
        ..3.0 => msg!("grievance-hostile"),
        _ => msg!("grievance-violent"),
    };
    msg!("grievance-of-crowd", mood = mood, value = format!("{grievance:+.1}"))
}

fn is_blank<T: Default + PartialEq>(level: &T) -> bool {
    *level == T::default()
}
