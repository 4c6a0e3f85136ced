use crate::diorama::Texture;

/// A JPEG or a PNG, made square and no larger than the preview needs.
#[cfg(feature = "screen")]
pub(super) fn decode(bytes: &[u8]) -> Option<Texture> {
    const LONGEST_SIDE: u32 = 1024;

    let mut picture = image::load_from_memory(bytes).ok()?;
    let side = picture.width().max(picture.height()).next_power_of_two().min(LONGEST_SIDE);
    let mut pixels = Vec::new();
    for halvings in 0..=side.ilog2() {
        picture = picture.thumbnail_exact(side >> halvings, side >> halvings);
        pixels.extend(picture.to_rgba8().into_raw());
    }
    Some(Texture { side, pixels })
}

/// Nothing is drawn without a screen.
#[cfg(not(feature = "screen"))]
pub(super) fn decode(_: &[u8]) -> Option<Texture> {
    None
}
