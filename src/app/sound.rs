//! Playing and recording sound. A device is open only while it is in use, on a thread of its own,
//! so that a slow or missing one holds nothing up.

use crate::formats::speech::{RATE, Speech};
use crate::formats::{FileError, file};
use crate::locale::{Message, msg};
use egui::Context;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{Context as System, ContextBuilder};
use maudio::data_source::sources::decoder::{DecoderBuilder, DecoderOps};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// How the names of the sound files that can be imported end.
pub const EXTENSIONS: [&str; 3] = ["wav", "mp3", "flac"];
/// The longest that a prompt may be, in minutes.
pub const LONGEST_PROMPT: usize = 15;
const SAMPLE_RATE: SampleRate = SampleRate::Sr22050;
/// How long a device may take to play what it has been given.
const LATENCY: f64 = 0.4;

/// What sound goes to and comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SoundDevice {
    #[default]
    Absent,
    /// The machine's own, if it has one.
    System,
    /// One that keeps time, plays to nobody and hears nothing.
    Silent,
}

pub struct Sound {
    device: SoundDevice,
    context: Context,
    playing: Option<Running>,
    failure: Arc<Mutex<Option<Message>>>,
}

/// It records until it is dropped.
pub struct Recording {
    heard: Arc<Mutex<Vec<i16>>>,
    running: Running,
}

/// A device that is open until this is dropped, or it has had its time.
struct Running {
    _stop: Sender<()>,
    is_over: Arc<Mutex<bool>>,
}

impl Sound {
    pub fn new(context: &Context, device: SoundDevice) -> Self {
        Self { device, context: context.clone(), playing: None, failure: Arc::default() }
    }

    /// Why the last attempt to play or record came to nothing.
    pub fn failure(&self) -> Option<Message> {
        locked(&self.failure).clone()
    }

    /// Plays these WAV files one after another, in place of whatever is playing. One that cannot be
    /// read is left out.
    pub fn play(&mut self, files: impl IntoIterator<Item = Result<Vec<u8>, FileError>>) {
        let (mut all, mut failure) = (Speech::default(), None);
        for file in files {
            match file.ok().and_then(|bytes| Speech::from_wav(&bytes)) {
                Some(speech) => all.0.extend(speech.0),
                None => failure = Some(msg!("sound-damaged")),
            }
        }
        *locked(&self.failure) = failure;
        let (seconds, is_empty, mut samples) =
            (all.seconds() + LATENCY, all.0.is_empty(), all.0.into_iter());
        let fill = move |out: &mut [i16]| out.fill_with(|| samples.next().unwrap_or(0));
        self.playing = (!is_empty).then(|| self.output(Duration::from_secs_f64(seconds), fill));
    }

    /// Plays whatever `fill` gives, until it is stopped.
    pub fn stream(&mut self, fill: impl FnMut(&mut [i16]) + Send + 'static) {
        self.playing = Some(self.output(Duration::MAX, fill));
    }

    fn output(
        &self,
        longest: Duration,
        mut fill: impl FnMut(&mut [i16]) + Send + 'static,
    ) -> Running {
        let open = move |system: &System| {
            DeviceBuilder::playback()
                .i16()
                .context(system)
                .playback_channels(1)
                .sample_rate(SAMPLE_RATE)
                .with_callback(move |_, out| fill(out))
        };
        self.run(longest, msg!("sound-no-speaker"), open)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.as_ref().is_some_and(|running| !*locked(&running.is_over))
    }

    pub fn stop(&mut self) {
        self.playing = None;
    }

    pub fn record(&mut self) -> Recording {
        (self.playing, *locked(&self.failure)) = (None, None);
        let heard: Arc<Mutex<Vec<i16>>> = Arc::default();
        let shared = heard.clone();
        let open = move |system: &System| {
            DeviceBuilder::capture()
                .i16()
                .context(system)
                .capture_channels(1)
                .sample_rate(SAMPLE_RATE)
                .with_callback(move |_, input| locked(&shared).extend_from_slice(input))
        };
        Recording { heard, running: self.run(Duration::MAX, msg!("sound-no-microphone"), open) }
    }

    fn run(
        &self,
        longest: Duration,
        complaint: Message,
        open: impl FnOnce(&System) -> MaResult<Device<i16>> + Send + 'static,
    ) -> Running {
        let ((stop, stopped), is_over) = (mpsc::channel(), Arc::new(Mutex::new(false)));
        let (kind, context, failure, ended) =
            (self.device, self.context.clone(), self.failure.clone(), is_over.clone());
        std::thread::spawn(move || {
            let system = kind.system();
            let device = system.as_ref().and_then(|system| open(system).ok());
            match device.and_then(|mut device| device.device_start().ok().map(|()| device)) {
                Some(_device) => _ = stopped.recv_timeout(longest),
                None => *locked(&failure) = Some(complaint),
            }
            *locked(&ended) = true;
            context.request_repaint();
        });
        Running { _stop: stop, is_over }
    }
}

impl Recording {
    /// What has been heard since this was last called.
    pub fn take(&self) -> Speech {
        Speech(std::mem::take(&mut locked(&self.heard)))
    }

    /// Of what there is to take.
    pub fn seconds(&self) -> f64 {
        locked(&self.heard).len() as f64 / f64::from(RATE)
    }

    pub fn has_failed(&self) -> bool {
        *locked(&self.running.is_over)
    }
}

impl SoundDevice {
    /// The backends are named so that a missing device is never passed off as a silent one.
    fn system(self) -> Option<System> {
        use Backend::{Alsa, CoreAudio, DSound, Null, Oss, PulseAudio, Sndio, Wasapi};
        // With no sound card, ALSA fills standard error with complaints.
        let alsa = Path::new("/dev/snd").exists().then_some(Alsa);
        let backends: Vec<_> = match self {
            Self::Absent => return None,
            Self::System => [Wasapi, DSound, CoreAudio, Sndio, Oss, PulseAudio]
                .into_iter()
                .chain(alsa)
                .collect(),
            Self::Silent => vec![Null],
        };
        ContextBuilder::new().preferred_backends(backends).build().ok()
    }
}

/// The sound in a file. Its tags, which may name people and places, are left behind.
pub fn import(path: &Path) -> Result<Speech, FileError> {
    let (bytes, unreadable) =
        (file::read(path)?, || FileError::new(path, msg!("sound-unreadable")));
    let decoder =
        DecoderBuilder::new_i16().channels(1).sample_rate(SAMPLE_RATE).from_memory(&bytes);
    let (mut decoder, mut speech, mut piece) =
        (decoder.map_err(|_| unreadable())?, Speech::default(), [0; 4096]);
    while let Ok(count @ 1..) = decoder.read_pcm_frames_into(&mut piece) {
        speech.0.extend(piece.iter().take(count));
        if speech.seconds() > (LONGEST_PROMPT * 60) as f64 {
            return Err(FileError::new(path, msg!("sound-too-long", minutes = LONGEST_PROMPT)));
        }
    }
    if speech.0.is_empty() { Err(unreadable()) } else { Ok(speech) }
}

/// What these locks guard is whole at every moment, so a panic elsewhere cannot spoil it.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
