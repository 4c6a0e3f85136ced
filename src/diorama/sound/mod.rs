//! How a town sounds, in three spheres: what all of it hears, what is heard in one part, and what is close by.
//! Nothing here knows a device.

mod synthesis;

use crate::model::Ground;
use crate::model::town::Voice;
use crate::world::World;
use std::sync::Arc;
use strum::VariantArray;
use synthesis::Synthesiser;

/// How far the regional and the local sphere reach, in metres.
const REGION: f64 = 35.0;
const LOCALITY: f64 = 7.0;
/// So many people, or stalls, make the whole of the regional sound.
const THRONG: f64 = 60.0;
const STALLS: f64 = 8.0;
/// A level goes most of the way to a new value in so many seconds.
const GLIDE: f32 = 0.4;
/// Of the whole mix, so that it is a background.
const VOLUME: f32 = 0.5;
const VOICES: usize = Voice::VARIANTS.len();

/// What is to be heard at one spot and moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Soundscape {
    /// From 0 to 1, in the order of [`Voice`].
    levels: [f32; VOICES],
    /// From 0 to 1. It makes voices higher and quicker.
    tension: f32,
}

/// Makes the sound of one soundscape after another, with no break between them.
pub struct Mixer {
    strands: Vec<Strand>,
    glide: f32,
}

struct Strand {
    level: f32,
    source: Source,
}

enum Source {
    Synthesised(Synthesiser),
    /// It goes round and round. With how far it has got.
    Recorded(Arc<[i16]>, usize),
}

impl Soundscape {
    /// For one who listens at a spot, from so many metres above it. `daylight` is from 0 to 1.
    pub fn at(world: &World, spot: Ground, height: f64, daylight: f32) -> Self {
        let Some(town) = world.town() else { return Self::default() };
        let (mut crowd, mut stalls, mut steps, mut talk) = (0.0, 0.0, 0.0, 0.0);
        for who in world.around(spot, REGION).filter(|&it| !world.minds().is_asleep(it)) {
            let body = world.bodies()[who.index()];
            let nearness = |reach: f64, height: f64| {
                (1.0 - (body.at.distance(spot) + height) / reach).max(0.0)
            };
            let muffling = if town.is_home(who) { 0.1 } else { 1.0 };
            let (regional, local) = (
                nearness(REGION, height / 8.0) * muffling,
                nearness(LOCALITY, height / 4.0) * muffling,
            );
            crowd += regional;
            stalls += regional * f64::from(town.keeps_stall(who));
            steps += local * f64::from(body.speed > 0.3);
            talk +=
                local * f64::from(world.minds().undertaking(who).is_some_and(|it| it.has_begun));
        }
        let (threat, daylight) = (town.threat(), f64::from(daylight));
        // Sounds that have nothing to do with each other add as their squares.
        let level = |voice: Voice| match voice {
            Voice::Day => 0.3 * daylight * (1.0 - threat / 2.0),
            Voice::Night => 0.2 * (1.0 - daylight),
            Voice::Unrest => 0.5 * threat * threat,
            Voice::Crowd => (crowd / THRONG).sqrt() * (1.0 - threat / 2.0),
            Voice::Trade => 0.6 * (stalls / STALLS).sqrt(),
            Voice::Steps => 0.5 * f64::sqrt(steps),
            Voice::Talk => 0.5 * f64::sqrt(talk),
        };
        Self {
            levels: std::array::from_fn(|index| level(Voice::VARIANTS[index]).min(1.0) as f32),
            tension: threat as f32,
        }
    }

    pub fn level(&self, voice: Voice) -> f32 {
        self.levels[voice as usize]
    }
}

impl Mixer {
    /// For so many samples a second, which is also the rate of any recording.
    pub fn new(rate: u32, recording: impl Fn(Voice) -> Option<Arc<[i16]>>) -> Self {
        let source = |voice| match recording(voice).filter(|it| !it.is_empty()) {
            Some(samples) => Source::Recorded(samples, 0),
            None => Source::Synthesised(Synthesiser::new(voice, rate as f32)),
        };
        let strands =
            Voice::VARIANTS.iter().map(|&voice| Strand { level: 0.0, source: source(voice) });
        Self { strands: strands.collect(), glide: 3.0 / (GLIDE * rate as f32) }
    }

    pub fn fill(&mut self, wanted: &Soundscape, out: &mut [i16]) {
        for sample in out {
            let mut sum = 0.0;
            for (strand, level) in self.strands.iter_mut().zip(wanted.levels) {
                strand.level += (level - strand.level) * self.glide;
                if strand.level > 1e-4 {
                    sum += strand.level * strand.source.next(wanted.tension);
                }
            }
            *sample = ((sum * VOLUME).tanh() * f32::from(i16::MAX)) as i16;
        }
    }
}

impl Source {
    fn next(&mut self, tension: f32) -> f32 {
        match self {
            Self::Synthesised(synthesiser) => synthesiser.next(tension),
            Self::Recorded(samples, place) => {
                *place = (*place + 1) % samples.len();
                f32::from(samples[*place]) / f32::from(i16::MAX)
            }
        }
    }
}
