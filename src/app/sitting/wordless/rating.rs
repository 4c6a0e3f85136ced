//! The screen on which she makes the Other larger or smaller, and friendlier or more hostile.

use super::board::{Board, RADIUS};
use super::{gesture_of, icons, named_gesture, performance, stranger};
use crate::app::cartoon::{self, Performance, Stage, TALLEST};
use crate::app::sentences;
use crate::app::sitting::Move;
use crate::app::sitting::hand::Hand;
use crate::figure::{Appearance, Form, Mime, Pose};
use crate::locale::tr;
use crate::model::{Age, Beard, PersonId};
use crate::space::{Axis, Point};
use crate::study::{Item, Means, Measure, Practice, Rating};
use crate::ui::pictures;
use crate::ui::theme::{self, LIGHT};
use crate::ui::widgets::Face;
use egui::{Id, Pos2, Rect, Sense, Stroke, Vec2, WidgetInfo, WidgetType, pos2, vec2};

/// How long a hand points along a row that she has left untouched, in seconds.
const NUDGE: f64 = 1.6;
/// A drag that goes less far than this along an axis has not touched it.
const SLIP: f64 = 0.2;

pub fn ask(board: &Board<'_>, item: &Item, also: &[PersonId], hand: &mut Hand) -> Option<Move> {
    let stage = board.stage(Appearance::of(board.screen.cast, &item.other));
    let gesture = if let Measure::Response(action) = &item.measure {
        gesture_of(board, action)
    } else {
        None
    };
    board.paint_land();
    if item.measure == Measure::Goal {
        paint_wish(board, &stage);
    }
    let made = rate(board, &stage, gesture, hand);
    paint_who(board, &item.other, also);
    made
}

pub fn practise(board: &Board<'_>, pair: Practice, hand: &mut Hand) -> Option<Move> {
    let aged = |looks: Appearance, age| Appearance {
        form: Form { age, beard: Beard::None, ..looks.form },
        ..looks
    };
    let mut stage = board.stage(stranger(board));
    let mut gesture = None;
    match pair {
        Practice::Child => stage.them = aged(stage.them, Age::Child),
        Practice::GrownUp => (stage.me, stage.them) = (aged(stage.me, Age::Child), stage.me),
        Practice::Giver => gesture = named_gesture("present"),
        Practice::Bully => gesture = named_gesture("shake-fist"),
    }
    board.paint_land();
    rate(board, &stage, gesture, hand)
}

fn rate(board: &Board<'_>, stage: &Stage, gesture: Option<Mime>, hand: &mut Hand) -> Option<Move> {
    if let Some((axis, value)) = buttons(board, stage, hand.rating) {
        hand.set(axis, value, Means::Tap);
    }
    follow(board, stage, hand);
    let acting = performance(board, gesture, 0.0);
    paint_pair(board, stage, hand.rating, acting, hand.grip.is_some());
    gesture.into_iter().for_each(|gesture| paint_reminder(board, stage, gesture));

    let untouched = Axis::BOTH.into_iter().find(|&axis| hand.rating.on(axis).is_none());
    let now = board.ui.input(|input| input.time);
    let mut made = board.navigation(true, gesture.is_some());
    if board.tick(untouched.is_none()) {
        // She is shown once what she has left out. If she presses again, she means to leave it.
        let means_it =
            !hand.rating.is_blank() && hand.nudged.is_some_and(|when| now - when > NUDGE / 2.0);
        match untouched.is_none() || means_it {
            true => made = Some(Move::Confirm),
            false => hand.nudged = Some(now),
        }
    }
    if let Some((axis, since)) =
        untouched.zip(hand.nudged.map(|when| now - when).filter(|&since| since < NUDGE))
    {
        let [from, to] = [-1.0, 1.0].map(|value| slot(board, axis, value));
        paint_hand(board, from.lerp(to, (since / NUDGE) as f32));
        board.ui.ctx().request_repaint();
    }
    made
}

pub fn paint_hand(board: &Board<'_>, tip: Pos2) {
    icons::pointing(board.painter(), tip, 56.0 * board.unit, theme::solid(board.me().skin));
}

pub fn paint_pair(
    board: &Board<'_>,
    stage: &Stage,
    answer: Rating,
    acting: Performance,
    is_held: bool,
) {
    let (painter, frame) = (board.painter(), board.screen.frame);
    let wanted = frame.shown(answer.or(frame.resting));
    board.paint_mat(stage.my_feet(), stage.my_height());
    stage.paint_me(painter, None);
    if let Some(today) = frame.today.filter(|&today| !frame.is_change() || today != wanted) {
        // It stands aside, or it would be hidden whenever only the size has grown.
        let aside = stage.place.translate(vec2(0.0, -14.0 * board.unit));
        let gap = stage.body(wanted).center().x - stage.body(today).center().x;
        let room = (stage.body(wanted).width() + stage.body(today).width()) * 0.42;
        let push = if gap > 0.0 && gap < room {
            gap - room
        } else if gap <= 0.0 && -gap < room {
            gap + room
        } else {
            0.0
        };
        let push = board.ui.ctx().animate_value_with_time(
            Id::new(("ghost", board.screen.step)),
            push,
            0.35,
        );
        Stage { place: aside.translate(vec2(push, 0.0)), ..*stage }.paint_ghost(painter, today);
    }
    let at = cartoon::eased(painter, Id::new(board.screen.step), wanted, is_held);
    stage.paint_other(painter, at, acting);
}

/// The middle of the button for a value.
pub fn slot(board: &Board<'_>, axis: Axis, value: f64) -> Pos2 {
    let spread = (board.screen.steps.marked().len() - 1) as f32 * 54.0;
    let offset = match axis {
        Axis::Affinity => vec2(-352.0 + value as f32 * spread, 0.0),
        Axis::Dominance => vec2(0.0, -400.0 - value as f32 * spread),
    };
    board.tick_slot() + offset * board.unit
}

/// Each shows what the Other would become. Returns the one that was pressed.
pub fn buttons(board: &Board<'_>, stage: &Stage, answer: Rating) -> Option<(Axis, f64)> {
    let (screen, mut pressed) = (board.screen, None);
    for axis in Axis::BOTH {
        let mut is_marked = false;
        for &value in screen.steps.marked() {
            let (centre, is_chosen) = (slot(board, axis, value), answer.on(axis) == Some(value));
            let shown = screen.frame.shown(Point::new(value, value));
            let radius = (RADIUS + if is_chosen || axis == Axis::Dominance { 4.0 } else { -2.0 })
                * board.unit;
            if board.disc(
                centre,
                radius,
                sentences::button(axis, value, screen.frame.is_change()),
                is_chosen,
            ) {
                pressed = Some((axis, value));
            }
            match axis {
                Axis::Affinity => pictures::portrait(
                    board.painter(),
                    centre,
                    2.0 * radius - 4.0 * board.unit,
                    &stage.them,
                    shown.affinity,
                ),
                Axis::Dominance => {
                    let place = Rect::from_center_size(
                        centre - vec2(0.0, radius * 0.03),
                        vec2(1.35, 1.55) * radius,
                    );
                    stage.paint_sizes(board.painter(), place, shown.dominance);
                }
            }
            is_marked |= is_chosen;
        }
        // A smooth answer between two buttons gets a dot beside the row.
        if let Some(value) = answer.on(axis).filter(|_| !is_marked) {
            let aside = if axis == Axis::Affinity { vec2(0.0, -58.0) } else { vec2(-64.0, 0.0) };
            board.painter().circle_filled(
                slot(board, axis, value) + aside * board.unit,
                10.0 * board.unit,
                LIGHT.accent,
            );
        }
    }
    pressed
}

/// A drag or a pinch may start anywhere on the stage.
fn follow(board: &Board<'_>, stage: &Stage, hand: &mut Hand) {
    let (screen, place) = (board.screen, stage.place.with_min_y(board.middle().top()));
    let response = board.ui.interact(place, Id::new("stage"), Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("sitting-stage")));
    let (zoom, is_touching) = board.ui.input(|input| {
        (input.zoom_delta(), input.any_touches() || input.smooth_scroll_delta != Vec2::ZERO)
    });
    if zoom == 1.0 && !response.dragged() {
        hand.grip.take_if(|_| !is_touching);
        return;
    }
    let (before, grown) = hand.grip.get_or_insert((hand.rating, 0.0));
    *grown += f64::from(zoom.log(TALLEST));
    let (before, grown, start) = (*before, *grown, before.or(screen.frame.resting));
    if grown != 0.0 {
        // The first finger of a pinch has been dragging, which she did not mean.
        hand.rating = before;
        return hand.set(
            Axis::Dominance,
            screen.steps.nearest(start.dominance + grown),
            Means::Pinch,
        );
    }
    let shift = stage.shift(response.total_drag_delta().unwrap_or_default());
    for (axis, moved) in Axis::BOTH.into_iter().zip([shift.affinity, shift.dominance]) {
        if moved.abs() >= SLIP || hand.rating.on(axis) != before.on(axis) {
            hand.set(axis, screen.steps.nearest(start.on(axis) + moved), Means::Drag);
        }
    }
}

/// A cloud that rises from my head says that this is a wish.
fn paint_wish(board: &Board<'_>, stage: &Stage) {
    let (painter, unit) = (board.painter(), board.unit);
    let cloud = Rect::from_min_max(
        stage.place.lerp_inside([0.37, 0.08]),
        stage.place.lerp_inside([0.96, 0.97]),
    );
    let head = stage.my_feet() - vec2(0.0, stage.my_height());
    let mut puffs = Vec::new();
    for (share, radius) in [(0.25, 9.0), (0.48, 14.0), (0.74, 21.0)] {
        puffs.push((head.lerp(cloud.lerp_inside([-0.05, 0.14]), share), radius * unit));
    }
    let inner = cloud.shrink(26.0 * unit);
    for (from, to) in [
        (inner.left_top(), inner.right_top()),
        (inner.right_top(), inner.right_bottom()),
        (inner.right_bottom(), inner.left_bottom()),
        (inner.left_bottom(), inner.left_top()),
    ] {
        let count = (from.distance(to) / (84.0 * unit)).ceil();
        puffs.extend((0..count as u8).map(|index| {
            (from.lerp(to, f32::from(index) / count), f32::from(52 + index % 2 * 8) * unit)
        }));
    }
    for (colour, more) in [(LIGHT.goal, 3.0 * unit), (LIGHT.paper, 0.0)] {
        puffs
            .iter()
            .for_each(|&(centre, radius)| _ = painter.circle_filled(centre, radius + more, colour));
    }
    painter.rect_filled(inner, 0.0, LIGHT.paper);
}

/// A still picture of the action stays, so that she need not remember what was done.
fn paint_reminder(board: &Board<'_>, stage: &Stage, gesture: Mime) {
    let card = Rect::from_min_size(
        board.area.min + vec2(128.0, 20.0) * board.unit,
        vec2(170.0, 190.0) * board.unit,
    );
    let edge = Stroke::new(1.5, LIGHT.line);
    board.painter().rect(card, 18.0 * board.unit, LIGHT.paper, edge, egui::StrokeKind::Inside);
    paint_deed(board, stage, card, gesture.key_pose(), false);
}

/// The two of us in a small picture, with one in this pose toward the other.
pub fn paint_deed(board: &Board<'_>, stage: &Stage, place: Rect, pose: Pose, is_mine: bool) {
    let scale = |looks: &Appearance| place.height() * 0.76 / looks.form.height();
    let [mine, theirs] = if is_mine { [pose, Pose::default()] } else { [Pose::default(), pose] };
    pictures::flipped_figure(
        board.painter(),
        place.lerp_inside([0.25, 0.92]),
        scale(&stage.me),
        &stage.me,
        &mine,
    );
    pictures::figure(
        board.painter(),
        place.lerp_inside([0.74, 0.92]),
        scale(&stage.them),
        &stage.them,
        &theirs,
    );
}

/// The faces of a pile, or a photograph, say who is meant where the figure alone cannot.
pub fn paint_who(board: &Board<'_>, other: &PersonId, also: &[PersonId]) {
    let face = |person| Face::of(board.screen.cast, person).mood(0.0);
    if also.is_empty() && face(other).photo.is_none() {
        return;
    }
    let count = also.len() as f32 + 1.0;
    let pitch = (320.0 / count).min(92.0);
    for (index, person) in [other].into_iter().chain(also).enumerate() {
        let y = (board.area.top() + 172.0 * board.unit) + index as f32 * pitch * board.unit;
        face(person).paint(
            board.painter(),
            pos2(board.area.left() + 66.0 * board.unit, y),
            86.0 * board.unit,
        );
    }
}
