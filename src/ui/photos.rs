//! Photographs, which stand in for drawn faces.

use crate::formats::media::Media;
use crate::formats::{FileError, file};
use crate::locale::msg;
use egui::{Context, Id};
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use std::collections::HashMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

pub const EXTENSIONS: [&str; 3] = ["jpg", "jpeg", "png"];
/// The side of a stored photograph, in pixels.
const STORED_SIDE: u32 = 256;

#[derive(Clone, Default)]
struct Album(HashMap<Id, Arc<[u8]>>);

/// A small square JPEG of the middle of a picture. What the camera recorded of time and place is
/// left behind.
pub fn prepare(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = file::read(path)?;
    let small = square(&bytes, STORED_SIDE).and_then(|picture| {
        // A JPEG has no clear pixels, and what lies under them is black, or was meant to be erased.
        let mut paper =
            image::RgbaImage::from_pixel(picture.width(), picture.height(), [u8::MAX; 4].into());
        image::imageops::overlay(&mut paper, &picture.into_rgba8(), 0, 0);
        encode(&DynamicImage::from(paper).into_rgb8().into(), ImageFormat::Jpeg)
    });
    small.map_err(|error| FileError::new(path, msg!("photo-unreadable", cause = error.to_string())))
}

/// Makes these the photographs that faces can show.
pub fn publish(context: &Context, media: &Media) {
    let album = Album(media.iter().map(|(name, bytes)| (key(name), bytes.clone())).collect());
    context.data_mut(|data| data.insert_temp(Id::NULL, album));
}

pub fn key(name: &str) -> Id {
    Id::new(("photo", name))
}

/// The file of a photograph, if it was there to be read.
pub fn find(context: &Context, key: Id) -> Option<Arc<[u8]>> {
    context.data_mut(|data| data.get_temp_mut_or_default::<Album>(Id::NULL).0.get(&key).cloned())
}

/// The middle of a picture, the right way up.
pub fn square(bytes: &[u8], side: u32) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    let least = picture.width().min(picture.height());
    let middle = picture.crop_imm(
        (picture.width() - least) / 2,
        (picture.height() - least) / 2,
        least,
        least,
    );
    Ok(middle.resize_exact(side, side, FilterType::Triangle))
}

pub fn png(bytes: &[u8]) -> Option<Vec<u8>> {
    square(bytes, STORED_SIDE / 2).and_then(|picture| encode(&picture, ImageFormat::Png)).ok()
}

fn encode(picture: &DynamicImage, format: ImageFormat) -> ImageResult<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).map(|()| bytes.into_inner())
}

#[cfg(test)]
#[test]
fn what_is_clear_in_a_picture_becomes_white() -> Result<(), Box<dyn std::error::Error>> {
    let file = tempfile::NamedTempFile::new()?;
    image::RgbaImage::new(8, 8).save_with_format(&file, ImageFormat::Png)?;
    let stored = image::load_from_memory(&prepare(file.path())?)?.into_rgb8();
    assert!(stored.iter().all(|&channel| channel > 250));
    Ok(())
}
