//! Pictures and clips of a run, made with no window.

use super::viewport::Darkroom;
use crate::diorama::{Director, Lens, Overlays, Playback};
use crate::formats::{FileError, file};
use crate::locale::Message;
use crate::mind::Who;
use crate::progress::Progress;
use crate::world::Stage;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, ImageFormat, RgbaImage};
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

/// How long each frame of a clip lasts. A GIF counts in hundredths of a second.
const FRAME_MILLISECONDS: u32 = 80;
/// From 1 to 30, how roughly each frame's palette is chosen.
const HASTE: i32 = 15;

/// What to shoot.
#[derive(Clone)]
pub struct Take {
    pub stage: Arc<Stage>,
    pub seed: u64,
    pub at: f64,
    /// The seconds of a clip, which is a GIF. Without them it is a PNG.
    pub lasting: Option<f64>,
    pub director: Director,
    pub overlays: Overlays,
    pub selected: Option<Who>,
    pub pixels: [u32; 2],
}

impl Take {
    pub fn save(&self, path: &Path, progress: &Progress) -> Result<(), FileError> {
        let bytes = self.shoot(progress).map_err(|cause| FileError::new(path, cause))?;
        file::replace(path, |out| out.write_all(&bytes))
    }

    fn shoot(&self, progress: &Progress) -> Result<Vec<u8>, Message> {
        let (mut darkroom, mut director) = (Darkroom::open()?, self.director);
        let mut playback = Playback::new(self.stage.clone(), self.seed);
        let mut picture = |seconds: f64| -> Result<RgbaImage, Message> {
            playback.seek(seconds);
            playback.catch_up(&mut || progress.carry_on().is_ok());
            progress.carry_on()?;
            let size = glam::UVec2::from(self.pixels).as_vec2();
            let mut frame = playback.frame(Lens::new(director.aim(&playback, size), size));
            playback.overlay(&mut frame, self.overlays, self.selected);
            darkroom.develop(&frame)
        };
        let mut bytes = Cursor::new(Vec::new());
        let Some(lasting) = self.lasting else {
            picture(self.at)?.write_to(&mut bytes, ImageFormat::Png).map_err(unencodable)?;
            return Ok(bytes.into_inner());
        };
        let (mut clip, step) =
            (GifEncoder::new_with_speed(&mut bytes, HASTE), f64::from(FRAME_MILLISECONDS) / 1e3);
        clip.set_repeat(Repeat::Infinite).map_err(unencodable)?;
        let (frames, delay) = (
            (lasting / step).round().max(1.0) as usize,
            Delay::from_numer_denom_ms(FRAME_MILLISECONDS, 1),
        );
        progress.expect(frames);
        for frame in 0..frames {
            let image = picture(self.at + step * frame as f64)?;
            clip.encode_frame(image::Frame::from_parts(image, 0, 0, delay)).map_err(unencodable)?;
            progress.advance(1);
        }
        drop(clip);
        Ok(bytes.into_inner())
    }
}

fn unencodable(error: image::ImageError) -> Message {
    crate::locale::msg!("io-other", cause = error.to_string())
}
