//! One learner's attempt, as JSON. It is a saved game while it has no result.

use crate::formats::{Fault, FileError, event_log, file};
use crate::locale::{Message, msg};
use crate::mission::{Others, Play, Replay, Review, Script, Summary};
use crate::model::mission::Move;
use crate::model::{MissionId, Model};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The version of the format that is written, and the latest that is read.
const VERSION: u32 = 1;
/// A play that is longer than this, in seconds, is not replayed.
const LONGEST: f64 = 86_400.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    peoplekit_attempt: u32,
    pub mission: MissionId,
    pub title: String,
    pub learner: String,
    pub started: Timestamp,
    pub language: String,
    pub seed: u64,
    pub result: Option<Summary>,
    pub moves: Vec<Move>,
    /// If it was played with others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub others: Option<Others>,
}

/// How a mission is set for a trainee, and where what comes of it goes.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub mission: MissionId,
    /// Without one, each attempt has its own.
    pub seed: Option<u64>,
    pub language: Option<String>,
    pub learner: String,
    pub xapi: Option<PathBuf>,
    /// The folder of attempts, if not the app's own.
    pub results: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Header {
    peoplekit_attempt: u32,
}

impl Attempt {
    /// Whether these bytes say that they are one, of whatever version.
    pub fn is_in(bytes: &[u8]) -> bool {
        serde_json::from_slice::<Header>(bytes).is_ok()
    }

    pub fn of(play: &Play, learner: &str, started: Timestamp) -> Self {
        let script = play.script();
        Self {
            peoplekit_attempt: VERSION,
            mission: script.id.clone(),
            title: script.title(),
            learner: learner.trim().into(),
            started,
            language: script.language.clone(),
            seed: play.seed(),
            result: play.outcome().map(|_| play.summary()),
            moves: play.moves(),
            others: play.others(),
        }
    }

    /// The play as it was left. It is refused if the mission has changed so that a move cannot be made.
    pub fn resume(&self, model: &Arc<Model>) -> Result<Play, Message> {
        let mut replay = Replay::new(
            Play::among(
                Script::new(model, &self.mission, Some(&self.language))?,
                self.seed,
                self.others.as_ref(),
            ),
            &self.moves[..],
        );
        for place in 1..=self.moves.len() {
            replay.run_to(place);
            if !replay.strayed.is_empty() || replay.play.world().now().seconds() > LONGEST {
                return Err(msg!("attempt-misfit", number = place));
            }
        }
        Ok(replay.play)
    }

    /// All that happens when its moves are made, and the result with its turning points. It is the same on
    /// every platform.
    pub fn events_json(&self, model: &Arc<Model>) -> Result<Value, Message> {
        let script = Script::new(model, &self.mission, Some(&self.language))?;
        let (end, mut events) = (self.resume(model)?.world().now(), Vec::new());
        let mut replay =
            Replay::new(Play::among(script, self.seed, self.others.as_ref()), &self.moves[..]);
        // This one has the townsfolk of the attempt's seed.
        let script = replay.play.script().clone();
        while replay.play.world().now() <= end {
            replay.tick(&mut events);
        }
        let (play, logged) =
            (replay.play, events.iter().map(|it| event_log::entry(it, &script.stage)));
        let told = play
            .journal()
            .iter()
            .map(|it| json!([it.at.seconds(), script.tell(&it.news).map(|told| told.1)]));
        let places = play.world().bodies().iter().map(|it| it.at);
        Ok(json!({
            "events": Vec::from_iter(logged), "journal": Vec::from_iter(told), "places": Vec::from_iter(places),
            "result": super::result_json(&play, Some(&Review::of(&play))),
        }))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        // Only a map whose keys are not text could fail, and there is none.
        serde_json::to_vec(self).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let text = file::decode(bytes, encoding_rs::UTF_8)?;
        let damaged = |error: serde_json::Error| {
            Fault::at(error.line(), msg!("attempt-damaged", cause = error.to_string()))
        };
        match serde_json::from_str::<Header>(&text).map_err(damaged)?.peoplekit_attempt {
            ..=VERSION => serde_json::from_str(&text).map_err(damaged),
            version => Err(msg!("newer-version", version = version).into()),
        }
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::from_bytes(&file::read(path)?).map_err(|fault| FileError::new(path, fault))
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        file::replace(path, |out| out.write_all(&self.to_bytes()))
    }

    /// Under a name of its own, so that saving it again replaces only itself.
    pub fn save_in(&self, folder: &Path) -> Result<PathBuf, FileError> {
        file::make_folder(folder)?;
        let path = folder.join(self.file_name());
        self.save(&path).map(|()| path)
    }

    pub fn file_name(&self) -> String {
        let name = file::plain_name(&format!("{} {}", self.mission, self.learner));
        let stem: String = name.chars().take(40).collect();
        format!("{stem}-{}.json", self.started.strftime("%Y%m%d-%H%M%S-%6f"))
    }
}
