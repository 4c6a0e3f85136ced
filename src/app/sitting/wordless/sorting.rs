//! She puts together those whom she treats alike, by dragging one onto another or by touching one
//! and then the other. Each leaves a ghost behind, and touching that brings them back.

use super::board::Board;
use crate::app::sitting::Move;
use crate::app::sitting::hand::Hand;
use crate::figure::{Appearance, Pose};
use crate::locale::msg;
use crate::model::PersonId;
use crate::study::Means;
use crate::ui::pictures;
use crate::ui::theme::LIGHT;
use crate::ui::widgets::Face;
use egui::{Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

/// The width of a card for its height.
const ASPECT: f32 = 0.85;

pub fn show(board: &Board<'_>, hand: &mut Hand) -> Option<Move> {
    let others =
        board.screen.interview.opening.as_ref().map_or(&[][..], |opening| opening.plan.to_sort());
    let cards: Vec<_> = others.iter().zip(grid(board.middle(), others.len())).collect();
    let mut made = None;
    board.paint_plain();
    for &(other, card) in &cards {
        let (name, pile) = (board.screen.cast.person_name(other), pile_of(hand, other));
        let is_gone = pile[0] != *other;
        let label = if is_gone {
            msg!("sitting-take-back", other = name)
        } else {
            msg!("verbatim", words = name)
        };
        let is_picked = hand.picked.as_ref() == Some(other);
        if is_gone {
            let mut faint = board.painter().clone();
            faint.multiply_opacity(0.16);
            paint_figures(board, &faint, card, std::slice::from_ref(other));
        } else {
            paint_card(board, card, &pile, is_picked);
        }
        if board.touch(card, label, is_picked).0 {
            hand.means = Some(Means::Tap);
            match hand.picked.take() {
                _ if is_gone => take_back(hand, other),
                Some(picked) => join(hand, &picked, other),
                None => (hand.picked, made) = (Some(other.clone()), Some(Move::Say(other.clone()))),
            }
            board.ui.ctx().request_repaint();
        }
    }
    carry(board, &cards, hand);
    board.navigation(false, false).or(board.tick(true).then_some(Move::Confirm)).or(made)
}

/// Whoever she has picked follows her finger, and joins the one that it lets go of them on.
fn carry(board: &Board<'_>, cards: &[(&PersonId, Rect)], hand: &mut Hand) {
    let Some(&(picked, home)) = cards.iter().find(|(other, _)| hand.picked.as_ref() == Some(other))
    else {
        return;
    };
    let (origin, at, is_let_go) = board.ui.input(|input| {
        (input.pointer.press_origin(), input.pointer.interact_pos(), input.pointer.any_released())
    });
    let Some(at) = at.filter(|at| !home.contains(*at)) else { return };
    if origin.is_some_and(|origin| home.contains(origin)) {
        paint_card(
            board,
            Rect::from_center_size(at, home.size() * 0.8),
            &pile_of(hand, picked),
            true,
        );
    } else if let Some((other, _)) = cards.iter().find(|(_, card)| is_let_go && card.contains(at)) {
        (hand.picked, hand.means) = (None, Some(Means::Drag));
        join(hand, picked, other);
        board.ui.ctx().request_repaint();
    }
}

/// The pile that someone is in, which may be of them alone.
fn pile_of(hand: &Hand, other: &PersonId) -> Vec<PersonId> {
    hand.piles
        .iter()
        .find(|pile| pile.contains(other))
        .cloned()
        .unwrap_or_else(|| vec![other.clone()])
}

fn join(hand: &mut Hand, moved: &PersonId, host: &PersonId) {
    let (moved, mut pile) = (pile_of(hand, moved), pile_of(hand, host));
    if moved != pile {
        pile.extend(moved);
        hand.piles.retain(|old| !pile.contains(&old[0]));
        hand.piles.push(pile);
    }
}

fn take_back(hand: &mut Hand, other: &PersonId) {
    hand.piles.iter_mut().for_each(|pile| pile.retain(|one| one != other));
    hand.piles.retain(|pile| pile.len() > 1);
}

fn paint_card(board: &Board<'_>, card: Rect, pile: &[PersonId], is_picked: bool) {
    let fill = if pile.len() > 1 { LIGHT.selected } else { LIGHT.paper };
    let edge = if is_picked {
        Stroke::new(6.0 * board.unit, LIGHT.accent)
    } else {
        Stroke::new(1.5, LIGHT.line)
    };
    board.painter().rect(card, 16.0 * board.unit, fill, edge, StrokeKind::Middle);
    paint_figures(board, board.painter(), card, pile);
}

/// Side by side, in as many rows as it takes.
fn paint_figures(board: &Board<'_>, painter: &Painter, card: Rect, pile: &[PersonId]) {
    let rows = (pile.len() as f32 / 3.0).sqrt().ceil();
    let across = (pile.len() as f32 / rows).ceil();
    let height =
        card.height() * 0.84 / rows * if pile.len() > 2 && rows == 1.0 { 0.85 } else { 1.0 };
    for (index, person) in pile.iter().enumerate() {
        let (row, column) = ((index as f32 / across).floor(), index as f32 % across);
        let feet = card
            .lerp_inside([0.08 + 0.84 * (column + 0.5) / across, 0.04 + 0.89 * (row + 1.0) / rows]);
        let (face, looks) =
            (Face::of(board.screen.cast, person), Appearance::of(board.screen.cast, person));
        pictures::figure(painter, feet, height / looks.form.height(), &looks, &Pose::default());
        if face.photo.is_some() {
            face.paint(painter, feet - vec2(0.0, height * 0.76), height * 0.52);
        }
    }
}

/// The largest cards that fit, in rows.
fn grid(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let height = move |columns: usize| {
        (room.width() / columns as f32 / ASPECT).min(room.height() / count.div_ceil(columns) as f32)
    };
    let columns =
        (1..=count).rev().max_by(|&one, &other| height(one).total_cmp(&height(other))).unwrap_or(1);
    let cell = vec2(ASPECT, 1.0) * height(columns).min(room.height() / 2.0);
    let corner = room.center() - cell * vec2(columns as f32, count.div_ceil(columns) as f32) / 2.0;
    (0..count).map(move |index| {
        let offset = vec2((index % columns) as f32, (index / columns) as f32) * cell;
        Rect::from_min_size(corner + offset, cell).shrink2(Vec2::splat(cell.y * 0.035))
    })
}
