//! Each strand of a town's sound, made from noise and tones. Speech is a buzz through two resonances that change
//! with each syllable, so it is in no language.

use crate::mind::Random;
use crate::model::town::Voice;
use std::f32::consts::{PI, TAU};

/// The two lowest resonances of five vowels, in hertz.
const VOWELS: [[f32; 2]; 5] =
    [[730.0, 1100.0], [500.0, 1800.0], [300.0, 2200.0], [520.0, 880.0], [330.0, 850.0]];
const MURMURERS: usize = 7;

pub(super) struct Synthesiser {
    voice: Voice,
    /// The length of a sample, in seconds.
    step: f32,
    random: Random,
    /// Noise, with its highs taken off.
    rumble: f32,
    /// It comes round every 100 seconds, in which every tone that reads it has whole cycles.
    seconds: f64,
    sounds: Vec<Sound>,
}

/// One of a run of short sounds, with the silence that follows it.
#[derive(Clone, Default)]
struct Sound {
    age: f32,
    length: f32,
    silence: f32,
    pitch: f32,
    phase: f32,
    resonances: [Resonance; 2],
}

#[derive(Clone, Copy, Default)]
struct Resonance {
    feedback: [f32; 2],
    past: [f32; 2],
}

impl Synthesiser {
    pub fn new(voice: Voice, rate: f32) -> Self {
        let count = match voice {
            Voice::Crowd => MURMURERS,
            Voice::Day | Voice::Night | Voice::Trade => 2,
            Voice::Unrest | Voice::Steps | Voice::Talk => 1,
        };
        Self {
            voice,
            step: 1.0 / rate,
            random: Random::new(voice as u64),
            rumble: 0.0,
            seconds: 0.0,
            sounds: vec![Sound::default(); count],
        }
    }

    /// About −1 to 1.
    pub fn next(&mut self, tension: f32) -> f32 {
        self.seconds = (self.seconds + f64::from(self.step)) % 100.0;
        let (noise, seconds) = (self.draw(-1.0, 1.0), self.seconds);
        self.rumble += (noise - self.rumble) * 1200.0 * self.step;
        let tone = |hertz: f64| (std::f64::consts::TAU * hertz * seconds).sin() as f32;
        let mut sum = match self.voice {
            Voice::Day => self.rumble * (0.9 + 0.4 * tone(0.13) * tone(0.05)),
            Voice::Night => self.rumble * 0.3,
            Voice::Unrest => 0.3 * (tone(55.0) + tone(58.0) + 0.5 * tone(116.0)) + self.rumble,
            Voice::Crowd => self.rumble * 0.6,
            Voice::Trade | Voice::Steps | Voice::Talk => 0.0,
        };
        for index in 0..self.sounds.len() {
            if self.sounds[index].age >= self.sounds[index].length + self.sounds[index].silence {
                self.renew(index, tension);
            }
            sum += self.sounds[index].next(self.voice, self.step, self.rumble);
        }
        sum
    }

    fn renew(&mut self, index: usize, tension: f32) {
        let is_phrase_over = self.draw(0.0, 1.0) < 0.18;
        let own = 105.0 + 19.0 * index as f32;
        // Spans of its length, of the silence after it, and of its pitch.
        let spans = match self.voice {
            Voice::Day if is_phrase_over => [[0.06, 0.14], [2.0, 7.0], [2400.0, 3800.0]],
            Voice::Day => [[0.05, 0.1], [0.04, 0.2], [2400.0, 3800.0]],
            Voice::Night => [[0.12, 0.2], [0.25, 0.5], [4100.0 + 2.0 * own; 2]],
            Voice::Unrest => [[0.0; 2], [9.0; 2], [0.0; 2]],
            Voice::Trade => [[0.08, 0.25], [0.2, 1.6], [350.0, 2200.0]],
            Voice::Steps => {
                [[0.08, 0.1], [0.42 - 0.12 * tension, 0.46 - 0.12 * tension], [70.0, 90.0]]
            }
            Voice::Crowd | Voice::Talk => {
                let pitch = own * (1.0 + 0.35 * tension);
                [
                    [0.11, 0.26 - 0.1 * tension],
                    if is_phrase_over { [0.3, 0.8] } else { [0.0, 0.04] },
                    [pitch * 0.9, pitch * 1.2],
                ]
            }
        };
        let [length, silence, pitch] = spans.map(|[low, high]| self.draw(low, high));
        let resonances =
            VOWELS[self.random.below(VOWELS.len())].map(|hertz| Resonance::at(hertz, self.step));
        self.sounds[index] = Sound { age: 0.0, length, silence, pitch, phase: 0.0, resonances };
    }

    fn draw(&mut self, low: f32, high: f32) -> f32 {
        self.random.between(low.into(), high.into()) as f32
    }
}

impl Sound {
    fn next(&mut self, voice: Voice, step: f32, rumble: f32) -> f32 {
        self.age += step;
        let gone = self.age / self.length;
        if gone >= 1.0 {
            return 0.0;
        }
        let bend = match voice {
            Voice::Day => 0.3,
            Voice::Crowd | Voice::Talk => -0.1,
            _ => 0.0,
        };
        self.phase = (self.phase + self.pitch * (1.0 + bend * gone) * step).fract();
        let (tone, swell, decay) =
            ((TAU * self.phase).sin(), (PI * gone).sin(), (1.0 - gone).powi(4));
        let mut speech =
            || self.resonances.iter_mut().map(|it| it.next(self.phase - 0.5)).sum::<f32>() * swell;
        match voice {
            Voice::Day => 0.1 * tone * swell,
            Voice::Night => 0.12 * tone * swell * (TAU * 32.0 * self.age).sin().max(0.0),
            Voice::Unrest => 0.0,
            Voice::Trade => (0.5 * tone + 1.5 * rumble) * decay,
            Voice::Steps => (0.5 * tone + 4.0 * rumble) * decay,
            Voice::Crowd => 1.6 * speech(),
            Voice::Talk => 2.5 * speech(),
        }
    }
}

impl Resonance {
    const WIDTH: f32 = 130.0;

    fn at(hertz: f32, step: f32) -> Self {
        let radius = (-PI * Self::WIDTH * step).exp();
        Self {
            feedback: [2.0 * radius * (TAU * hertz * step).cos(), -radius * radius],
            past: [0.0; 2],
        }
    }

    /// What is near its pitch comes out about as loud as it went in.
    fn next(&mut self, input: f32) -> f32 {
        let now = input + self.feedback[0] * self.past[0] + self.feedback[1] * self.past[1];
        let out = (now - self.past[1]) * (1.0 + self.feedback[1]);
        self.past = [now, self.past[0]];
        out
    }
}
