//! What the player is told of the window or the page that it is in, and what it asks of that.

use crate::diorama::Artworks;
use crate::formats::mission::Report;
use crate::model::MissionId;
use crate::model::mission::{Step, Walkthrough};
use std::cell::RefCell;

/// It lasts for one frame.
pub struct Host {
    pub artworks: Artworks,
    /// Whether something else has the trainee's attention, so that time must stand still.
    pub is_covered: bool,
    /// Without one there is only the conversation.
    pub has_gpu: bool,
    /// Whether the learner's name comes from elsewhere, and cannot be changed.
    pub names_learner: bool,
    /// Whether there is anything to go back to from the briefing.
    pub can_close: bool,
    requests: RefCell<Vec<Request>>,
}

pub enum Request {
    /// Saves the attempt in hand.
    Keep,
    /// As that, and leaves the player.
    Close,
    /// In a play that is shared: takes a step or, with none, halts.
    Step(Option<Step>),
    Speak(Cue),
    Hush,
    Save(Report),
    /// With what the designer calls it.
    KeepWalkthrough(MissionId, String, Walkthrough),
}

/// The recording at this path if there is one, or else the words.
#[derive(serde::Serialize)]
pub struct Cue {
    pub path: Option<String>,
    pub words: String,
    pub language: String,
}

impl Host {
    pub fn new(artworks: Artworks, is_covered: bool) -> Self {
        let requests = RefCell::default();
        Self {
            artworks,
            is_covered,
            has_gpu: true,
            names_learner: false,
            can_close: true,
            requests,
        }
    }

    pub fn into_requests(self) -> Vec<Request> {
        self.requests.into_inner()
    }

    pub fn ask(&self, request: Request) {
        self.requests.borrow_mut().push(request);
    }
}
