//! A town's sound. The device is open only while there is something to hear.

use super::sound::{Sound, SoundDevice, locked};
use crate::diorama::{Mixer, Soundscape};
use crate::formats::media::Media;
use crate::formats::speech::{RATE, Speech};
use crate::model::town::Town;
use egui::Context;
use std::sync::{Arc, Mutex};

pub struct Ambience {
    sound: Sound,
    /// What has been asked for in this frame.
    wanted: Option<Soundscape>,
    /// What the device is being given.
    playing: Option<Arc<Mutex<Soundscape>>>,
}

impl Ambience {
    pub fn new(context: &Context, device: SoundDevice) -> Self {
        Self { sound: Sound::new(context, device), wanted: None, playing: None }
    }

    /// It lasts only until a frame in which nothing is asked for.
    pub fn ask(&mut self, wanted: Soundscape) {
        self.wanted = Some(wanted);
    }

    /// At the end of each frame.
    pub fn attend(&mut self, open: Option<(&Town, &Media)>) {
        match (self.wanted.take().zip(open), &self.playing) {
            (Some((wanted, _)), Some(playing)) => *locked(playing) = wanted,
            (Some((wanted, (town, media))), None) => {
                let recording =
                    |voice| Some(Speech::from_wav(media.get(town.sounds.get(&voice)?)?)?.0.into());
                let (mut mixer, shared) =
                    (Mixer::new(RATE, recording), Arc::new(Mutex::new(wanted)));
                self.playing = Some(shared.clone());
                self.sound.stream(move |out| {
                    let wanted = *locked(&shared);
                    mixer.fill(&wanted, out);
                });
            }
            (None, _) => {
                self.playing = None;
                self.sound.stop();
            }
        }
    }
}
