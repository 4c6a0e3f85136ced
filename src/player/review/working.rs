//! Getting a review made without holding up a frame.

use crate::mission::{Play, Review, Weighing};
use crate::ui::background::Background;
use egui::Context;
use std::sync::Arc;
use web_time::{Duration, Instant};

/// Of each frame, where there is no other thread.
const BUDGET: Duration = Duration::from_millis(60);

pub(super) enum Working {
    Elsewhere(Background<Review>),
    Here(Option<Box<Weighing>>),
    Done(Arc<Review>),
}

impl Working {
    pub fn new() -> Self {
        match cfg!(target_family = "wasm") {
            true => Self::Here(None),
            false => Self::Elsewhere(Background::default()),
        }
    }

    /// Takes the work on, once in each frame.
    pub fn advance(&mut self, context: &Context, play: &Play) {
        let done = match self {
            Self::Elsewhere(background) => {
                let own = play.clone();
                background.get(context, play.script().model(), move |_| Review::of(&own))
            }
            Self::Here(weighing) => {
                let (began, mut is_left) = (Instant::now(), true);
                let work = weighing.get_or_insert_with(|| Box::new(Weighing::of(play)));
                while is_left && began.elapsed() < BUDGET {
                    is_left = work.advance();
                }
                context.request_repaint();
                weighing.take_if(|_| !is_left).map(|it| Arc::new(it.finish()))
            }
            Self::Done(_) => None,
        };
        done.into_iter().for_each(|review| *self = Self::Done(review));
    }

    pub fn review(&self) -> Option<Arc<Review>> {
        match self {
            Self::Done(review) => Some(review.clone()),
            _ => None,
        }
    }
}
