//! Playing a mission. Bodies are built in, and the player does only what is offered.

use super::live::Live;
use super::{Error, ObjectiveStatus, OfferKind, Outcome, Simulation, Society, Who};
use crate::formats::mission::result_json;
use crate::locale::msg;
use crate::mission::{Play, Review, Script, Status};
use crate::model::Ground;
use crate::model::mission::{Step, TextKey};

/// How a mission stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Whether it is over, and how.
    pub outcome: Outcome,
    /// From 0 to 100, were it to end now.
    pub score: u32,
    /// On the mission's clock, which stops while the player is choosing what to say.
    pub seconds: f64,
    /// Whether the player is still walking, or someone is speaking.
    pub is_busy: bool,
    /// The individual who is played.
    pub player: Who,
    /// Whom they are talking to.
    pub partner: Option<Who>,
    /// The briefing or, once it is over, the words for how it ended.
    pub text: String,
}

/// Something that the player can do now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// What sort of thing it is.
    pub kind: OfferKind,
    /// What to show.
    pub label: String,
    /// Whom they would walk up to.
    pub who: Option<Who>,
    /// What the adviser would say against it.
    pub warning: Option<String>,
}

/// Something that has happened in a mission.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// In seconds from the start.
    pub time: f64,
    /// Who said it, if it is speech.
    pub speaker: Option<Who>,
    /// There is none for what the player cannot know.
    pub text: Option<String>,
}

/// One that the player has been given.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Objective {
    /// What to show.
    pub text: String,
    /// How it stands.
    pub status: ObjectiveStatus,
    /// Whether the mission can be won without it.
    pub is_optional: bool,
}

impl Simulation {
    /// Starts a mission, in the language that it is written in unless the code of a translation is given.
    pub fn of_mission(
        society: &Society,
        mission: &str,
        seed: u64,
        language: Option<&str>,
    ) -> Result<Self, Error> {
        Ok(Self::playing(Play::new(Script::new(&society.0, &mission.into(), language)?, seed)))
    }

    /// How the mission stands. This and the calls below it fail in a run that is not of a mission.
    pub fn progress(&self) -> Result<Progress, Error> {
        let play = self.world.play()?;
        let (outcome, key) = match play.outcome() {
            None => (Outcome::Open, TextKey::briefing()),
            Some(true) => (
                if play.summary().passed { Outcome::Passed } else { Outcome::Won },
                TextKey::victory(),
            ),
            Some(false) => (Outcome::Lost, TextKey::defeat()),
        };
        Ok(Progress {
            outcome,
            score: play.score().points(),
            seconds: play.seconds(),
            is_busy: play.is_busy(),
            player: play.script().player,
            partner: play.partner(),
            text: play.script().words(&key),
        })
    }

    /// There are none while someone is speaking.
    pub fn offers(&self) -> Result<Vec<Offer>, Error> {
        let play = self.world.play()?;
        let offers = play.offers().into_iter().map(|offer| Offer {
            kind: match offer.step {
                Step::Talk(..) => OfferKind::Talk,
                Step::Go(_) | Step::Walk(_) | Step::Head(_) | Step::Wait(_) => OfferKind::Go,
                Step::Raise(_) => OfferKind::Topic,
                Step::Say(_) => OfferKind::Reply,
                Step::Do(_) => OfferKind::Gesture,
                Step::Guess(_) => OfferKind::Guess,
                Step::Leave | Step::BreakOff => OfferKind::Leave,
                Step::Order(_) => OfferKind::Order,
                Step::Ask => OfferKind::Ask,
                Step::GiveUp => OfferKind::GiveUp,
                Step::Handle(_) => OfferKind::Handle,
            },
            who: if let Step::Talk(id, _) = &offer.step {
                self.numbers.get(id).copied()
            } else {
                None
            },
            warning: play
                .warnings(&offer.step)
                .first()
                .map(|id| play.script().words(&TextKey::explanation(id))),
            label: offer.label,
        });
        Ok(offers.collect())
    }

    /// Takes up one of [`Self::offers`], as they now are. It is seen through as time passes.
    pub fn choose(&mut self, index: usize) -> Result<(), Error> {
        let play = self.world.play_mut()?;
        let offer = play
            .offers()
            .into_iter()
            .nth(index)
            .ok_or_else(|| msg!("runtime-no-offer", number = index.to_string()))?;
        Ok(play.take(offer.step)?)
    }

    /// Has the player find their way to a spot. It is refused while they owe someone a reply.
    pub fn walk_to(&mut self, [x, y]: [f64; 2]) -> Result<(), Error> {
        Ok(self.world.play_mut()?.take(Step::Walk(Ground::new(x, y)))?)
    }

    /// All that has happened, in order, from this place on. Notes are only ever added.
    pub fn notes(&self, from: usize) -> Result<impl ExactSizeIterator<Item = Note>, Error> {
        let play = self.world.play()?;
        Ok(play.journal().get(from..).unwrap_or_default().iter().map(|entry| {
            let (speaker, text) = play.script().tell(&entry.news).unzip();
            Note { time: entry.at.seconds(), speaker: speaker.flatten(), text }
        }))
    }

    /// In the order of the mission.
    pub fn objectives(&self) -> Result<Vec<Objective>, Error> {
        let play = self.world.play()?;
        let objectives = play.objectives().map(|(id, objective, status)| Objective {
            text: play.script().words(&TextKey::objective(id)),
            status: match status {
                Status::Hidden | Status::Open => ObjectiveStatus::Open,
                Status::Done => ObjectiveStatus::Done,
                Status::Failed => ObjectiveStatus::Failed,
            },
            is_optional: objective.is_optional,
        });
        Ok(objectives.collect())
    }

    /// The result and its turning points, as `play --review --json` prints them. It plays the mission
    /// many times over, so ask a clone on another thread.
    pub fn review(&self) -> Result<String, Error> {
        let review = Review::of(self.world.play()?);
        Ok(result_json(&review.play, Some(&review)).to_string())
    }

    pub(super) fn playing(play: Play) -> Self {
        Self::of(Live::Mission(Box::new(play)), None)
    }
}
