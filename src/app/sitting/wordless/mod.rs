//! The informant's screens. Nothing here draws a letter or a digit, and nothing is mirrored. They
//! have the same colours in every theme, so that all informants see the same.

mod board;
mod demonstration;
mod icons;
mod line_up;
mod rating;
mod sorting;
mod willingness;

pub use line_up::has_page;

use super::hand::Hand;
use super::{Move, Screen};
use crate::app::cartoon::Performance;
use crate::figure::{Appearance, Gesture, Mime, Pose};
use crate::locale::msg;
use crate::model::Action;
use crate::model::ActionId;
use crate::study::{Round, Step};
use crate::ui::pictures;
use crate::ui::theme::LIGHT;
use board::Board;
use egui::Ui;

pub fn show(ui: &mut Ui, screen: &Screen<'_>, hand: &mut Hand) -> Option<Move> {
    let board = Board::new(ui, screen);
    let made = match screen.step {
        _ if screen.is_paused => {
            board.paint_land();
            icons::pause(
                board.painter(),
                board.area.center(),
                70.0 * board.unit,
                LIGHT.strong_line,
            );
            None
        }
        Some(Step::Demonstration) => demonstration::show(&board),
        Some(Step::Practice(pair)) => rating::practise(&board, *pair, hand),
        Some(Step::Sorting) => sorting::show(&board, hand),
        Some(Step::Question { round: Round::Willingness, item, also }) => {
            willingness::show(&board, item, also, hand)
        }
        Some(Step::Question { item, also, .. }) => rating::ask(&board, item, also, hand),
        Some(Step::LineUp) => line_up::show(&board, hand.page),
        None => thanks(&board),
    };
    board.paint_progress();
    board.corner().or(made)
}

/// Her own figure waves goodbye.
fn thanks(board: &Board<'_>) -> Option<Move> {
    board.paint_land();
    let (stage, wave) = (board.stage(board.me()), named_gesture("wave"));
    let resting = Pose::attitude(0.5);
    let pose = performance(board, wave, 0.0)
        .map_or(resting, |(wave, progress)| wave.at(progress, resting));
    let feet = egui::pos2(board.area.center().x, stage.place.bottom());
    pictures::figure(
        board.painter(),
        feet,
        stage.my_height() * 1.4 / stage.me.form.height(),
        &stage.me,
        &pose,
    );
    board.step_button(board.foot_slot(0), msg!("sitting-back"), icons::back).then_some(Move::Back)
}

/// A gesture that starts so many seconds into the step, while it lasts.
fn performance(board: &Board<'_>, gesture: Option<Mime>, start: f64) -> Performance {
    // She is first given a moment to see who is there.
    let progress = (board.screen.age - start - 0.5) / Action::USUAL_SECONDS;
    let gesture = gesture.filter(|_| progress < 1.0)?;
    board.ui.ctx().request_repaint();
    Some((gesture, progress.max(0.0) as f32))
}

fn named_gesture(name: &str) -> Option<Mime> {
    Gesture::named(name).map(Mime::from)
}

fn gesture_of(board: &Board<'_>, action: &ActionId) -> Option<Mime> {
    let cast = board.screen.cast;
    Some(Mime::of(cast.actions.get(action)?, cast.usual_response(action)))
}

/// Someone of no group: her own colouring, in undyed clothes. Teaching the scales on a real group
/// would tell her what to say of it.
fn stranger(board: &Board<'_>) -> Appearance {
    use crate::model::{Age, Clothes, Hair, Look};
    let look = Look {
        age: Some(Age::Adult),
        skin: Some(board.me().skin),
        hair: Some(Hair::Short),
        hair_colour: Some(Appearance::HAIRS[0]),
        clothes: Some(Clothes::Tunic),
        clothes_colour: Some(Appearance::DYES[13]),
        ..Look::default()
    };
    Appearance::completing(look, &crate::model::PersonId::root())
}
