//! Things that are costly to make, kept for as long as they are shown.

use eframe::egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

/// How many frames something is kept after it was last asked for.
const KEPT_FOR: u64 = 10;

#[derive(Clone, Default)]
struct Cache(HashMap<Id, (Arc<dyn Any + Send + Sync>, u64)>);

/// Unlike egui's own caches, this lets `make` use the context.
pub fn get<T: Send + Sync + 'static>(
    context: &Context,
    key: Id,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    let now = context.cumulative_pass_nr();
    let known = with(context, |cache| {
        let (value, asked) = cache.0.get_mut(&key)?;
        *asked = now;
        value.clone().downcast().ok()
    });
    known.unwrap_or_else(|| {
        let made = Arc::new(make());
        with(context, |cache| cache.0.insert(key, (made.clone(), now)));
        made
    })
}

pub fn texture(
    context: &Context,
    key: Id,
    draw: impl FnOnce() -> Option<ColorImage>,
) -> Option<TextureId> {
    let fits = |image: &ColorImage| {
        image.width().max(image.height()) <= context.input(|input| input.max_texture_side)
    };
    let load =
        || Some(context.load_texture("picture", draw().filter(fits)?, TextureOptions::LINEAR));
    Option::as_ref(&get(context, key, load)).map(TextureHandle::id)
}

/// Call once a frame.
pub fn forget_unused(context: &Context) {
    let now = context.cumulative_pass_nr();
    with(context, |cache| cache.0.retain(|_, (_, asked)| *asked + KEPT_FOR >= now));
}

fn with<T>(context: &Context, work: impl FnOnce(&mut Cache) -> T) -> T {
    context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
}
