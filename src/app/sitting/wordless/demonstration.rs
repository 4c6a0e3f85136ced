//! A hand shows how to answer: someone does a thing, and the hand presses the picture that fits.

use super::board::Board;
use super::{named_gesture, performance, rating, stranger};
use crate::app::sitting::Move;
use crate::space::Axis;
use crate::study::Rating;
use crate::ui::theme::LIGHT;
use egui::{Pos2, Stroke};

/// Each is a gesture, and the answer to it.
const BEATS: [(&str, Axis, f64); 4] = [
    ("point", Axis::Dominance, 1.0),
    ("bow", Axis::Dominance, -1.0),
    ("shake-fist", Axis::Affinity, -1.0),
    ("present", Axis::Affinity, 1.0),
];
/// In seconds: the length of a beat, and when in it the hand sets off and lands.
const BEAT: f64 = 5.0;
const SETS_OFF: f64 = 2.5;
const LANDS: f64 = 3.4;

pub fn show(board: &Board<'_>) -> Option<Move> {
    let (stage, age) = (board.stage(stranger(board)), board.screen.age);
    let (beat, within) = ((age / BEAT) as usize, age % BEAT);
    let mut answer = Rating::default();
    for &(_, axis, value) in BEATS.iter().take(beat + usize::from(within >= LANDS)) {
        answer = Rating::default();
        answer.set(axis, value);
    }
    // Each scale is taught with the other at rest.
    if beat == 2 && within < LANDS {
        answer = Rating::default();
    }
    board.paint_land();
    rating::buttons(board, &stage, answer);
    let gesture = BEATS.get(beat).and_then(|(name, ..)| named_gesture(name));
    rating::paint_pair(
        board,
        &stage,
        answer,
        performance(board, gesture, beat as f64 * BEAT),
        false,
    );
    let made =
        board.navigation(false, true).or(board.tick(beat >= BEATS.len()).then_some(Move::Confirm));

    // It ends on the tick, which is for her to press.
    let target = |beat: usize| -> Pos2 {
        BEATS
            .get(beat)
            .map_or(board.tick_slot(), |&(_, axis, value)| rating::slot(board, axis, value))
    };
    let from = beat.checked_sub(1).map_or(board.middle().center_bottom(), target);
    let journey =
        if beat < BEATS.len() { within - SETS_OFF } else { age - BEATS.len() as f64 * BEAT };
    let share = (journey / (LANDS - SETS_OFF)).clamp(0.0, 1.0) as f32;
    let tip = from.lerp(target(beat), share * share * (3.0 - 2.0 * share));
    let ripple = ((within - LANDS) / 0.6) as f32;
    if beat < BEATS.len() && (0.0..1.0).contains(&ripple) {
        let stroke = Stroke::new(5.0, LIGHT.accent.gamma_multiply(1.0 - ripple));
        board.painter().circle_stroke(tip, (40.0 + 40.0 * ripple) * board.unit, stroke);
    }
    rating::paint_hand(board, tip);
    if beat < BEATS.len() || share < 1.0 {
        board.ui.ctx().request_repaint();
    }
    made
}
