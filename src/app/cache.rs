//! Things that are costly to make, kept for as long as they are shown.

use eframe::egui::{ColorImage, Context, Id, IdMap, TextureHandle, TextureId, TextureOptions};
use std::any::Any;
use std::sync::Arc;

/// For how many frames something is kept after it was last asked for, if it is small enough that
/// thousands can be, and if it is not.
const KEPT_FOR: [u64; 2] = [600, 10];
const SMALL_PIXELS: f32 = 64.0 * 64.0;

/// Each thing with the frame after which it is dropped.
#[derive(Clone, Default)]
struct Cache(IdMap<(Arc<dyn Any + Send + Sync>, u64)>);

/// Unlike egui's own caches, this lets `make` use the context.
pub fn get<T: Send + Sync + 'static>(
    context: &Context,
    key: Id,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    keep(context, key, KEPT_FOR[1], make)
}

/// `pixels` is about how many the picture has.
pub fn texture(
    context: &Context,
    key: Id,
    pixels: f32,
    draw: impl FnOnce() -> Option<ColorImage>,
) -> Option<TextureId> {
    let fits = |image: &ColorImage| {
        image.width().max(image.height()) <= context.input(|input| input.max_texture_side)
    };
    let load =
        || Some(context.load_texture("picture", draw().filter(fits)?, TextureOptions::LINEAR));
    Option::as_ref(&keep(context, key, KEPT_FOR[usize::from(pixels > SMALL_PIXELS)], load))
        .map(TextureHandle::id)
}

/// Call once a frame.
pub fn forget_unused(context: &Context) {
    let now = context.cumulative_pass_nr();
    with(context, |cache| cache.0.retain(|_, (_, until)| *until >= now));
}

fn keep<T: Send + Sync + 'static>(
    context: &Context,
    key: Id,
    frames: u64,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    let until = context.cumulative_pass_nr() + frames;
    let known = with(context, |cache| {
        let entry = cache.0.get_mut(&key)?;
        entry.1 = until;
        entry.0.clone().downcast().ok()
    });
    known.unwrap_or_else(|| {
        let made = Arc::new(make());
        with(context, |cache| cache.0.insert(key, (made.clone(), until)));
        made
    })
}

fn with<T>(context: &Context, work: impl FnOnce(&mut Cache) -> T) -> T {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}
