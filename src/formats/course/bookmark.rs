//! A play that was left midway, in the little room that SCORM 1.2 gives for it.

use crate::figure::fingerprint;
use crate::formats::mission::Attempt;
use crate::locale::{Message, msg};
use crate::mind::Tick;
use crate::mission::{Play, Script};
use crate::model::Ground;
use crate::model::mission::{Chore, Mood, Move, Nearness, Order, Step};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::io::Read;
use std::sync::Arc;

/// What `cmi.suspend_data` holds.
pub const MOST_CHARACTERS: usize = 4096;
/// The version of the format, which every bookmark starts with.
const VERSION: &str = "1.";
/// Of a learner's name, in characters.
const LONGEST_NAME: usize = 60;

/// The order of the fields and variants here, and in the enums that they hold, is the format.
#[derive(Serialize, Deserialize)]
struct Bookmark {
    learner: String,
    language: String,
    /// In microseconds since 1970.
    started: i64,
    seed: u64,
    /// Each with the ticks after which it was cut short.
    moves: Vec<(Mark, Option<u32>)>,
}

/// A [`Step`] in whole numbers: decimetres, degrees and ticks.
#[derive(Serialize, Deserialize)]
enum Mark {
    Go(Print),
    Walk(i32, i32),
    Head(i16),
    Talk(Print, Nearness),
    Raise(Print),
    Say(Print),
    Do(Print),
    Leave,
    BreakOff,
    Guess(Mood),
    Order(Order),
    Ask,
    Wait(u32),
    GiveUp,
    Take(Print, Option<Print>),
    Drop(Print),
    Store(Print, Print),
    Give(Print, Print),
    Request(Print, Print, Option<Print>),
    Process(Print),
    Look(Print),
}

/// Stands for an id of any length, and still does when others have been added to the mission.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Print([u8; 4]);

/// One that is too long has its walking abridged. If that is not enough, its latest moves are left out.
pub fn to_bookmark(play: &Play, learner: &str, started: Timestamp) -> String {
    let text = |moves: &[Move]| {
        let bookmark = Bookmark {
            learner: learner.chars().take(LONGEST_NAME).collect(),
            language: play.script().language.clone(),
            started: started.as_microsecond(),
            seed: play.seed(),
            moves: moves.iter().map(|it| (Mark::of(&it.step), it.cut.map(ticks))).collect(),
        };
        bookmark.to_text()
    };
    let whole = text(&play.moves());
    if whole.len() <= MOST_CHARACTERS {
        return whole;
    }
    let moves = play.abridged().unwrap_or_else(|| play.moves());
    // Halving keeps to lengths that it has seen fit, since deflated text does not always grow with its source.
    let (mut fits, mut exceeds) = (0, moves.len() + 1);
    while fits + 1 < exceeds {
        match fits.midpoint(exceeds) {
            middle if text(&moves[..middle]).len() <= MOST_CHARACTERS => fits = middle,
            middle => exceeds = middle,
        }
    }
    text(&moves[..fits])
}

pub fn from_bookmark(text: &str, script: &Arc<Script>) -> Result<Attempt, Message> {
    let unreadable = || msg!("bookmark-unreadable");
    let bookmark = Bookmark::from_text(text).ok_or_else(unreadable)?;
    let started = Timestamp::from_microsecond(bookmark.started).map_err(|_| unreadable())?;
    let moves = bookmark.moves.iter().enumerate().map(|(place, (mark, cut))| {
        let step = mark.step(script).ok_or_else(|| msg!("attempt-misfit", number = place + 1))?;
        Ok(Move { step, cut: cut.map(seconds) })
    });
    let mut attempt =
        Attempt::of(&Play::new(script.clone(), bookmark.seed), &bookmark.learner, started);
    attempt.moves = moves.collect::<Result<_, Message>>()?;
    if script.mission.languages().any(|code| code == bookmark.language) {
        attempt.language = bookmark.language;
    }
    Ok(attempt)
}

impl Bookmark {
    /// Neither writing to memory nor deflating can fail.
    fn to_text(&self) -> String {
        let (plain, mut packed) = (postcard::to_allocvec(self).unwrap_or_default(), Vec::new());
        let _ = ZlibEncoder::new(&plain[..], Compression::best()).read_to_end(&mut packed);
        format!("{VERSION}{}", BASE64.encode(packed))
    }

    fn from_text(text: &str) -> Option<Self> {
        let text = text.trim().strip_prefix(VERSION).filter(|it| it.len() <= MOST_CHARACTERS)?;
        let (packed, mut plain) = (BASE64.decode(text).ok()?, Vec::new());
        ZlibDecoder::new(&packed[..]).read_to_end(&mut plain).ok()?;
        postcard::from_bytes(&plain).ok()
    }
}

impl Mark {
    fn of(step: &Step) -> Self {
        let decimetres = |metres: f64| (metres * 10.0).round() as i32;
        match step {
            Step::Go(id) => Self::Go(Print::of(id)),
            Step::Walk(to) => Self::Walk(decimetres(to.x), decimetres(to.y)),
            Step::Head(degrees) => Self::Head(degrees.round() as i16),
            Step::Talk(id, nearness) => Self::Talk(Print::of(id), *nearness),
            Step::Raise(id) => Self::Raise(Print::of(id)),
            Step::Say(id) => Self::Say(Print::of(id)),
            Step::Do(id) => Self::Do(Print::of(id)),
            Step::Leave => Self::Leave,
            Step::BreakOff => Self::BreakOff,
            Step::Guess(mood) => Self::Guess(*mood),
            Step::Order(order) => Self::Order(*order),
            Step::Ask => Self::Ask,
            Step::Wait(seconds) => Self::Wait(ticks(*seconds)),
            Step::GiveUp => Self::GiveUp,
            Step::Handle(chore) => match chore {
                Chore::Take(item, from) => {
                    Self::Take(Print::of(item), from.as_ref().map(Print::of))
                }
                Chore::Drop(item) => Self::Drop(Print::of(item)),
                Chore::Store(item, container) => Self::Store(Print::of(item), Print::of(container)),
                Chore::Give(item, to) => Self::Give(Print::of(item), Print::of(to)),
                Chore::Request(item, from, offer) => {
                    Self::Request(Print::of(item), Print::of(from), offer.as_ref().map(Print::of))
                }
                Chore::Process(process) => Self::Process(Print::of(process)),
                Chore::Look(item) => Self::Look(Print::of(item)),
            },
        }
    }

    /// There is none if the mission no longer has what it names.
    fn step(&self, script: &Script) -> Option<Step> {
        let (mission, stage) = (&script.mission, &script.stage);
        let item = |print: Print| print.among(stage.work().items.keys());
        let who = |print: Print| print.among(stage.everyone().map(|who| stage.id(who)));
        Some(match *self {
            Self::Go(print) => Step::Go(print.among(stage.scene().places.iter().map(|it| &it.id))?),
            Self::Walk(x, y) => Step::Walk(Ground::new(f64::from(x) / 10.0, f64::from(y) / 10.0)),
            Self::Head(degrees) => Step::Head(degrees.into()),
            Self::Talk(print, nearness) => Step::Talk(who(print)?, nearness),
            Self::Raise(print) => Step::Raise(print.among(mission.topics.keys())?),
            Self::Say(print) => Step::Say(print.among(mission.lines.keys())?),
            Self::Do(print) => Step::Do(print.among(script.model().actions.keys())?),
            Self::Leave => Step::Leave,
            Self::BreakOff => Step::BreakOff,
            Self::Guess(mood) => Step::Guess(mood),
            Self::Order(order) => Step::Order(order),
            Self::Ask => Step::Ask,
            Self::Wait(ticks) => Step::Wait(seconds(ticks)),
            Self::GiveUp => Step::GiveUp,
            Self::Take(own, None) => Step::Handle(Chore::Take(item(own)?, None)),
            Self::Take(own, Some(from)) => Step::Handle(Chore::Take(item(own)?, Some(who(from)?))),
            Self::Drop(own) => Step::Handle(Chore::Drop(item(own)?)),
            Self::Store(own, container) => Step::Handle(Chore::Store(item(own)?, item(container)?)),
            Self::Give(own, to) => Step::Handle(Chore::Give(item(own)?, who(to)?)),
            Self::Request(own, from, None) => {
                Step::Handle(Chore::Request(item(own)?, who(from)?, None))
            }
            Self::Request(own, from, Some(offer)) => {
                Step::Handle(Chore::Request(item(own)?, who(from)?, Some(item(offer)?)))
            }
            Self::Process(print) => {
                Step::Handle(Chore::Process(print.among(stage.work().processes.keys())?))
            }
            Self::Look(own) => Step::Handle(Chore::Look(item(own)?)),
        })
    }
}

impl Print {
    fn of(id: &impl ToString) -> Self {
        let whole = fingerprint(id.to_string().as_bytes());
        Self(((whole ^ whole >> 32) as u32).to_le_bytes())
    }

    fn among<'a, Id: ToString + Clone + 'a>(
        self,
        mut ids: impl Iterator<Item = &'a Id>,
    ) -> Option<Id> {
        ids.find(|&id| Self::of(id) == self).cloned()
    }
}

fn ticks(seconds: f64) -> u32 {
    Tick::from_seconds(seconds).0 as u32
}

fn seconds(ticks: u32) -> f64 {
    Tick(ticks.into()).seconds()
}
