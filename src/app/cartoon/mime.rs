//! Playing gestures in the cartoon.

use crate::figure::{Mime, Pose};
use crate::model::Action;
use egui::{Context, Id};

/// Starts a performance, which the figure with this id then gives once.
pub fn start(context: &Context, figure: Id) {
    let now = context.input(|input| input.time);
    context.data_mut(|data| data.insert_temp(figure.with("mime"), now));
    context.request_repaint();
}

/// How far through its performance a figure is, from 0 to 1, while it gives one.
pub fn progress(context: &Context, figure: Id) -> Option<f32> {
    let started: f64 = context.data(|data| data.get_temp(figure.with("mime")))?;
    let progress = (context.input(|input| input.time) - started) / Action::USUAL_SECONDS;
    (progress < 1.0).then(|| {
        context.request_repaint();
        progress as f32
    })
}

/// A gesture's still picture, which moves once each time `is_watched` turns true.
pub fn when_watched(context: &Context, figure: Id, gesture: Mime, is_watched: bool) -> Pose {
    let was_watched = context.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(figure.with("watched")), is_watched)
    });
    if is_watched && !was_watched {
        start(context, figure);
    }
    progress(context, figure).filter(|_| is_watched).map_or(gesture.key_pose(), |progress| {
        // It starts from rest, and ends in the still picture.
        gesture.at(progress, if progress < 0.5 { Pose::default() } else { gesture.key_pose() })
    })
}
