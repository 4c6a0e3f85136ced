//! Everyone as she has placed them, the friendliest nearest to her. Touching one corrects them.

use super::board::Board;
use super::icons;
use crate::app::cartoon::TALLEST;
use crate::app::sentences;
use crate::app::sitting::Move;
use crate::figure::{Appearance, Pose};
use crate::locale::msg;
use crate::space::Point;
use crate::study::{Interview, Item, Measure, Round, Step};
use crate::ui::pictures;
use crate::ui::theme::LIGHT;
use crate::ui::widgets::Face;
use egui::{Rect, Shape, Stroke, pos2, vec2};

const IN_ROW: usize = 12;
const ON_PAGE: usize = 2 * IN_ROW;

pub fn has_page(interview: &Interview, page: usize) -> bool {
    interview.positions().len() > page * ON_PAGE
}

pub fn show(board: &Board<'_>, page: usize) -> Option<Move> {
    let (screen, painter, mut made) = (board.screen, board.painter(), None);
    let mut placed: Vec<_> = screen.interview.positions().into_iter().collect();
    let warmth = |rating: crate::study::Rating| {
        if rating.is_blank() { -2.0 } else { rating.affinity.unwrap_or(0.0) }
    };
    placed.sort_by(|one, other| warmth(other.1).total_cmp(&warmth(one.1)));
    let placed = placed.chunks(ON_PAGE).nth(page).unwrap_or_default();
    let (room, rows) = (board.middle(), if placed.len() > IN_ROW * 2 / 3 { 2 } else { 1 });
    let in_row = placed.len().div_ceil(rows).max(1);
    let cell = vec2(
        (room.width() / (in_row as f32 + 1.6)).min(room.height() * 0.45),
        room.height() / rows as f32,
    );
    let my_height = (cell.y / (TALLEST * 1.12)).min(cell.x * 1.5);
    board.paint_plain();

    for (row, others) in placed.chunks(in_row).enumerate() {
        let floor = room.top() + cell.y * (row + 1) as f32 - 12.0 * board.unit;
        let feet = |column: usize| {
            pos2(room.center().x + (column as f32 - in_row as f32 / 2.0) * cell.x, floor)
        };
        let ends = [room.left(), room.right()];
        painter.line_segment(
            ends.map(|x| pos2(x, floor)),
            Stroke::new(16.0 * board.unit, LIGHT.ground),
        );
        let level = ends.map(|x| pos2(x, floor - my_height));
        painter.extend(Shape::dashed_line(
            &level,
            Stroke::new(1.5, LIGHT.stage_ink.gamma_multiply(0.45)),
            8.0,
            7.0,
        ));
        board.paint_mat(feet(0), my_height);
        pictures::figure(
            painter,
            feet(0),
            my_height / board.me().form.height(),
            &board.me(),
            &Pose::default(),
        );

        for (column, &(other, rating)) in (1..).zip(others) {
            let (at, face, mut painter) =
                (rating.or(Point::default()), Face::of(screen.cast, other), painter.clone());
            let (looks, height) =
                (Appearance::of(screen.cast, other), my_height * TALLEST.powf(at.dominance as f32));
            if rating.is_blank() {
                icons::shrug(
                    &painter,
                    feet(column) - vec2(0.0, height * 1.2),
                    my_height * 0.22,
                    LIGHT.strong_line,
                );
                painter.multiply_opacity(0.3);
            }
            pictures::figure(
                &painter,
                feet(column),
                height / looks.form.height(),
                &looks,
                &Pose::attitude(at.affinity as f32),
            );
            if face.photo.is_some() {
                face.paint(&painter, feet(column) - vec2(0.0, cell.x * 0.2), cell.x * 0.55);
            }
            let label = msg!(
                "sitting-correct",
                other = screen.cast.person_name(other),
                answer = sentences::answer(rating, false)
            );
            if board
                .touch(
                    Rect::from_center_size(
                        feet(column) - vec2(0.0, cell.y * 0.45),
                        cell * vec2(1.0, 0.95),
                    ),
                    label,
                    false,
                )
                .0
                && screen.age > 0.0
            {
                made = Some(Move::GoTo(Step::about(
                    Round::Correction,
                    Item { other: other.clone(), measure: Measure::Position },
                )));
            }
        }
    }
    board.navigation(false, false).or(board.tick(true).then_some(Move::Confirm)).or(made)
}
