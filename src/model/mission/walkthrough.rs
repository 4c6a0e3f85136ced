//! All that a player can do. A seed and a list of moves are a whole play-through.

use crate::locale::Message;
use crate::model::scenery::kinds;
use crate::model::{
    ActionId, Feeling, Ground, IndividualId, ItemId, LineId, PlaceId, ProcessId, TopicId,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A play-through that is kept, with what must come of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    pub seed: u64,
    pub wins: bool,
    pub score: Option<u32>,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub step: Step,
    /// After how many seconds it was given up, if it was not seen through.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut: Option<f64>,
}

/// The names of its parts are in the format of saved attempts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Go(PlaceId),
    Walk(Ground),
    /// Straight on, in degrees anticlockwise from +x.
    Head(f64),
    /// Walks up to someone, and starts a conversation.
    Talk(IndividualId, Nearness),
    Raise(TopicId),
    Say(LineId),
    Do(ActionId),
    /// Ends a conversation between threads, and in the middle of one.
    Leave,
    BreakOff,
    /// Of the one who is being spoken to.
    Guess(Mood),
    Order(Order),
    /// Asks the adviser.
    Ask,
    /// In seconds.
    Wait(f64),
    GiveUp,
    /// Walks there, and does it.
    Handle(Chore),
}

/// A handling of the nearest things of these kinds that the player has seen.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chore {
    /// Out of someone's hands, or else one that nobody has.
    Take(ItemId, Option<IndividualId>),
    Drop(ItemId),
    Store(ItemId, ItemId),
    Give(ItemId, IndividualId),
    /// With something to trade for it, or not.
    Request(ItemId, IndividualId, Option<ItemId>),
    Process(ProcessId),
    Look(ItemId),
}

kinds! {
    /// How near the player stands to talk.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    Nearness "nearness" { Usual, Close, Far }
    /// A standing order to the companions.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    Order "order" { Follow, StayOutside, Hold }
    /// Someone's feelings toward the player, in a word.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    Mood "mood" { Wary, Trusting, Afraid, Angry }
}

impl Step {
    /// The longest that any step lasts, in seconds.
    pub const LONGEST: f64 = 3600.0;

    /// To a tenth of a metre, which keeps a saved attempt short.
    pub fn walk_to(spot: Ground) -> Self {
        Self::Walk(Ground::new((spot.x * 10.0).round() / 10.0, (spot.y * 10.0).round() / 10.0))
    }
}

impl From<Step> for Move {
    fn from(step: Step) -> Self {
        Self { step, cut: None }
    }
}

impl Mood {
    /// The level of a feeling that a face and a body show of it.
    pub fn shows(self, feeling: Feeling) -> f64 {
        match (self, feeling) {
            (Self::Angry, Feeling::Anger) | (Self::Afraid, Feeling::Fear) => 6.5,
            (Self::Trusting, Feeling::Happiness) => 7.5,
            (Self::Wary, Feeling::Disgust) => 1.2,
            (_, Feeling::Happiness) => 5.0,
            _ => 0.0,
        }
    }
}

impl Nearness {
    /// From the middle of one body to the middle of the other.
    pub fn metres(self) -> f64 {
        match self {
            Self::Close => 0.7,
            Self::Usual => 1.3,
            Self::Far => 2.3,
        }
    }

    /// What it is to stand so many metres off.
    pub fn of(metres: f64) -> Self {
        match metres {
            ..0.95 => Self::Close,
            ..1.8 => Self::Usual,
            _ => Self::Far,
        }
    }
}
