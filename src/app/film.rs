//! Pictures and clips of a run, made with no window.

use crate::diorama::{Artworks, Director, Lens, Overlays, Playback};
use crate::formats::{FileError, file};
use crate::mind::Who;
use crate::progress::Progress;
use crate::ui::viewport::Darkroom;
use crate::world::Stage;
use image::Delay;
use image::codecs::gif::{GifEncoder, Repeat};
use image::codecs::png::PngEncoder;
use std::io;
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
    pub artworks: Artworks,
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
        let mut darkroom = Darkroom::open().map_err(|cause| FileError::new(path, cause))?;
        let (mut playback, mut director) =
            (Playback::new(self.stage.clone(), self.seed), self.director);
        let size = glam::UVec2::from(self.pixels).as_vec2();
        let mut picture = |seconds: f64| {
            playback.seek(seconds);
            playback.catch_up(&mut || progress.carry_on().is_ok());
            let mut frame = playback.frame(Lens::new(director.aim(&playback, size), size));
            frame.add_backdrop(self.stage.scene(), &self.artworks);
            playback.overlay(&mut frame, self.overlays, self.selected);
            progress.carry_on().and_then(|()| darkroom.develop(&frame)).map_err(io::Error::other)
        };
        file::replace(path, |out| {
            let Some(lasting) = self.lasting else {
                return picture(self.at)?
                    .write_with_encoder(PngEncoder::new(out))
                    .map_err(io::Error::other);
            };
            let (mut clip, step) =
                (GifEncoder::new_with_speed(out, HASTE), f64::from(FRAME_MILLISECONDS) / 1e3);
            clip.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
            let (frames, delay) = (
                (lasting / step).round().max(1.0) as usize,
                Delay::from_numer_denom_ms(FRAME_MILLISECONDS, 1),
            );
            progress.expect(frames);
            for frame in 0..frames {
                let image = picture(self.at + step * frame as f64)?;
                clip.encode_frame(image::Frame::from_parts(image, 0, 0, delay))
                    .map_err(io::Error::other)?;
                progress.advance(1);
            }
            Ok(())
        })
    }
}
