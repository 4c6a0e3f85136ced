//! She sees herself perform an action, and says whether she ever would.

use super::board::Board;
use super::icons::{self, Icon};
use super::{gesture_of, performance, rating};
use crate::app::sitting::Move;
use crate::app::sitting::hand::Hand;
use crate::figure::{Appearance, Mime};
use crate::locale::msg;
use crate::model::PersonId;
use crate::study::{Item, Means, Measure};
use crate::ui::theme::LIGHT;
use egui::{Rect, Stroke, StrokeKind, vec2};

pub fn show(board: &Board<'_>, item: &Item, also: &[PersonId], hand: &mut Hand) -> Option<Move> {
    let mut stage = board.stage(Appearance::of(board.screen.cast, &item.other));
    stage.place.max.x -= 110.0 * board.unit;
    let gesture = if let Measure::Response(action) = &item.measure {
        gesture_of(board, action)
    } else {
        None
    };
    board.paint_land();
    board.paint_mat(stage.my_feet(), stage.my_height());
    stage.paint_me(board.painter(), performance(board, gesture, 0.0));
    stage.paint_other(board.painter(), board.screen.frame.today.unwrap_or_default(), None);
    rating::paint_who(board, &item.other, also);

    let choices: [(_, _, _, Icon, _); 2] = [
        (true, msg!("sitting-would"), -530.0, icons::tick, LIGHT.warm),
        (false, msg!("sitting-would-not"), -240.0, icons::cross, LIGHT.hostile),
    ];
    for (would, label, y, icon, colour) in choices {
        let (painter, unit, is_chosen) = (board.painter(), board.unit, hand.willing == Some(would));
        let card = Rect::from_center_size(
            board.tick_slot() + vec2(-70.0, y) * unit,
            vec2(240.0, 260.0) * unit,
        );
        let edge = if is_chosen {
            Stroke::new(6.0 * unit, LIGHT.accent)
        } else {
            Stroke::new(1.5, LIGHT.line)
        };
        painter.rect(card, 22.0 * unit, LIGHT.paper, edge, StrokeKind::Middle);
        rating::paint_deed(
            board,
            &stage,
            card.shrink(12.0 * unit),
            gesture.map(Mime::key_pose).unwrap_or_default(),
            true,
        );
        if !would {
            let inside = card.shrink(26.0 * unit);
            painter.line_segment(
                [inside.left_bottom(), inside.right_top()],
                Stroke::new(12.0 * unit, colour.gamma_multiply(0.85)),
            );
        }
        painter.circle_filled(card.left_top(), 30.0 * unit, colour);
        icon(painter, card.left_top(), 30.0 * unit, LIGHT.on_accent);
        if board.touch(card, label, is_chosen).0 {
            (hand.willing, hand.means) = (Some(would), Some(Means::Tap));
        }
    }
    let confirms = board.tick(hand.willing.is_some()) && hand.willing.is_some();
    board.navigation(true, true).or(confirms.then_some(Move::Confirm))
}
