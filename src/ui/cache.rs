//! Things that are costly to make, kept for as long as they are shown.

use egui::{ColorImage, Context, Id, IdMap, TextureHandle, TextureId, TextureOptions};
use std::any::Any;
use std::sync::Arc;

/// For how many frames something is kept after it was last asked for, if it is small enough that
/// thousands can be, and if it is not.
const KEPT_FOR: [u64; 2] = [600, 10];
/// How many things a frame should make, if it can do without more.
const ENOUGH: usize = 8;
const SMALL_PIXELS: f32 = 64.0 * 64.0;

#[derive(Clone, Default)]
struct Cache {
    /// Each with the frame after which it is dropped.
    things: IdMap<(Arc<dyn Any + Send + Sync>, u64)>,
    made_this_frame: usize,
}

/// Unlike egui's own caches, this lets `make` use the context.
pub fn get<T: Send + Sync + 'static>(
    context: &Context,
    key: Id,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    keep(context, key, KEPT_FOR[1], make)
}

/// `kind` says what it shows, to tests and to egui's inspector. `pixels` is about how many it has.
pub fn texture(
    context: &Context,
    kind: &str,
    key: Id,
    pixels: f32,
    draw: impl FnOnce() -> Option<ColorImage>,
) -> Option<TextureId> {
    let fits = |image: &ColorImage| {
        image.width().max(image.height()) <= context.input(|input| input.max_texture_side)
    };
    let load = || Some(context.load_texture(kind, draw().filter(fits)?, TextureOptions::LINEAR));
    Option::as_ref(&keep(context, key, KEPT_FOR[usize::from(pixels > SMALL_PIXELS)], load))
        .map(TextureHandle::id)
}

/// `wanted` or, once this frame has made enough, any of `others` that is already at hand. The
/// rest is left for the frames that follow.
pub fn at_hand<T: Copy + PartialEq>(
    context: &Context,
    wanted: T,
    others: &[T],
    key: impl Fn(T) -> Id,
) -> T {
    let found = with(context, |cache| {
        let mut choices = [wanted]
            .into_iter()
            .chain(others.iter().copied())
            .filter(|_| cache.made_this_frame >= ENOUGH);
        choices.find(|&choice| cache.things.contains_key(&key(choice)))
    });
    if found.is_some_and(|found| found != wanted) {
        context.request_repaint();
    }
    found.unwrap_or(wanted)
}

pub fn holds(context: &Context, key: Id) -> bool {
    with(context, |cache| cache.things.contains_key(&key))
}

/// Call once a frame.
pub fn forget_unused(context: &Context) {
    let now = context.cumulative_pass_nr();
    with(context, |cache| {
        cache.things.retain(|_, (_, until)| *until >= now);
        cache.made_this_frame = 0;
    });
}

fn keep<T: Send + Sync + 'static>(
    context: &Context,
    key: Id,
    frames: u64,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    let until = context.cumulative_pass_nr() + frames;
    let known = with(context, |cache| {
        let entry = cache.things.get_mut(&key)?;
        entry.1 = until;
        entry.0.clone().downcast().ok()
    });
    known.unwrap_or_else(|| {
        let made = Arc::new(make());
        with(context, |cache| {
            cache.things.insert(key, (made.clone(), until));
            cache.made_this_frame += 1;
        });
        made
    })
}

fn with<T>(context: &Context, work: impl FnOnce(&mut Cache) -> T) -> T {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}
