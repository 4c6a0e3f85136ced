//! Saying a mission's lines aloud: from a recording, or else in the system's voice.

use super::sound::{Recording, Sound, SoundDevice};
use crate::formats::speech::Speech;
use crate::locale::{Language, Message, msg};
use egui::Context;
use std::collections::VecDeque;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

pub struct Voice {
    context: Context,
    device: SoundDevice,
    sound: Sound,
    waiting: VecDeque<Utterance>,
    /// With the code of its language.
    speaking: Option<(Child, String)>,
    recording: Option<Recording>,
    has_complained: bool,
}

pub enum Utterance {
    Recorded(Arc<[u8]>),
    /// The words, and the code of their language.
    Spoken(String, String),
}

impl Voice {
    pub fn new(context: &Context, device: SoundDevice) -> Self {
        let (sound, waiting) = (Sound::new(context, device), VecDeque::new());
        Self {
            context: context.clone(),
            device,
            sound,
            waiting,
            speaking: None,
            recording: None,
            has_complained: false,
        }
    }

    /// After all that is waiting.
    pub fn say(&mut self, utterance: Utterance) {
        self.waiting.push_back(utterance);
    }

    pub fn hush(&mut self) {
        self.waiting.clear();
        self.sound.stop();
        if let Some((mut child, _)) = self.speaking.take() {
            // It may have ended by itself.
            let _ = (child.kill(), child.wait());
        }
    }

    /// Has it say once more that there is no voice, if there still is none.
    pub fn try_afresh(&mut self) {
        self.hush();
        self.has_complained = false;
    }

    pub fn start_recording(&mut self) {
        self.hush();
        self.recording = Some(self.sound.record());
    }

    pub fn stop_recording(&mut self) -> Result<Speech, Message> {
        let speech = self
            .recording
            .take()
            .map(|recording| recording.take())
            .filter(|speech| !speech.0.is_empty());
        speech.ok_or_else(|| self.sound.failure().unwrap_or_else(|| msg!("sound-no-microphone")))
    }

    /// Starts on the next once the last is over. It says just once that there is no voice.
    pub fn attend(&mut self) -> Option<Message> {
        let ended = self.speaking.take_if(|(child, _)| !matches!(child.try_wait(), Ok(None)));
        if !self.waiting.is_empty() || self.speaking.is_some() {
            self.context.request_repaint_after(Duration::from_millis(60));
        }
        if let Some((mut child, language)) = ended
            && child.wait().is_ok_and(|status| !status.success())
        {
            return self.complain(msg!("voice-failed", language = Language::name_of(&language)));
        }
        match self.waiting.pop_front_if(|_| self.speaking.is_none() && !self.sound.is_playing())? {
            Utterance::Recorded(wav) => self.sound.play([Ok(wav.to_vec())]),
            Utterance::Spoken(words, language) if self.device == SoundDevice::System => {
                self.speaking = speak(words, &language).map(|child| (child, language));
                if self.speaking.is_none() {
                    return self.complain(msg!("voice-missing"));
                }
                self.context.request_repaint();
            }
            Utterance::Spoken(..) => {}
        }
        None
    }

    fn complain(&mut self, trouble: Message) -> Option<Message> {
        (!std::mem::replace(&mut self.has_complained, true)).then_some(trouble)
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        self.hush();
    }
}

/// The words go to the program's input, where they cannot be taken for options or for code.
fn speak(words: String, language: &str) -> Option<Child> {
    const SAPI: &str = "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; \
        (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())";
    let (program, arguments): (_, &[&str]) = match std::env::consts::OS {
        "macos" => ("say", &[]),
        "windows" => ("powershell", &["-NoProfile", "-Command", SAPI]),
        _ => ("espeak-ng", &["--stdin", "-v", language]),
    };
    let mut child = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    let mut input = child.stdin.take()?;
    // A long text would fill the pipe, and hold up the frame.
    std::thread::spawn(move || input.write_all(words.as_bytes()));
    Some(child)
}
