//! A relationship with no coordinates: size is dominance, and attitude and nearness are affinity.

use super::Pair;
use super::others::{self, Other};
use crate::app::text::{Style, sentences};
use crate::app::theme::{GAP, ROUNDING, palette};
use crate::app::widgets::{Face, Ring, arrow_keys, focus_ring};
use crate::app::{Desk, pictures};
use crate::figure::{Appearance, Pose};
use crate::locale::{Message, tr};
use crate::model::{Change, PersonId};
use crate::space::{Axis, Point, Shift};
use eframe::egui::{
    Align2, CornerRadius, CursorIcon, Id, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind,
    Ui, Vec2, WidgetInfo, WidgetType, pos2, remap, vec2,
};

/// The five answers that the buttons give on each axis.
const STEPS: [f64; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];
const BUTTON: f32 = 64.0;
/// How many times my size the Other is when they wholly control me.
const TALLEST: f32 = 1.6;
/// How long the Other takes to follow a button, in seconds.
const EASING: f32 = 0.25;

pub fn show(ui: &mut Ui, desk: &Desk, pair: &Pair, others: &[Other], selected: &mut PersonId) {
    others::strip(ui, others.iter(), &pair.other, |other, response| {
        if response.clicked() {
            selected.clone_from(&other.id);
        }
    });
    let room = ui.available_rect_before_wrap();
    let place = Rect::from_min_max(room.min, room.max - Vec2::splat(BUTTON + GAP));
    let cartoon = Cartoon {
        place,
        me: Appearance::of(&desk.model, &pair.person),
        them: Appearance::of(&desk.model, &pair.other),
        position: pair.view(&desk.model).position(),
    };
    let names = [&pair.person, &pair.other].map(|id| desk.model.person_name(id).into_owned());
    if let Some((id, position)) = cartoon.stage(ui, names) {
        desk.gesture(id, pair.edit(Change::Position(position)));
    }
    if let Some((axis, value)) = cartoon.buttons(ui) {
        desk.edit(pair.edit(Change::Axis(axis, Some(value))));
    }
}

struct Cartoon {
    place: Rect,
    me: Appearance,
    them: Appearance,
    position: Point,
}

impl Cartoon {
    /// Returns where the Other has been dragged to.
    fn stage(&self, ui: &Ui, names: [String; 2]) -> Option<(Id, Point)> {
        let (colours, painter, id) =
            (palette(ui.ctx()), ui.painter().with_clip_rect(self.place), Id::new("cartoon"));
        let floor = self.floor();
        painter.rect_filled(self.place, ROUNDING, colours.backdrop);
        let lower_corners = CornerRadius { nw: 0, ne: 0, ..ROUNDING.into() };
        painter.rect_filled(self.place.with_min_y(floor - 26.0), lower_corners, colours.ground);
        let level =
            [self.place.left(), self.place.right()].map(|x| pos2(x, floor - self.my_height()));
        painter.extend(Shape::dashed_line(
            &level,
            Stroke::new(1.5, colours.stage_ink.gamma_multiply(0.45)),
            8.0,
            7.0,
        ));

        let easing = if ui.ctx().is_being_dragged(id) { 0.0 } else { EASING };
        let [affinity, dominance] = Axis::BOTH.map(|axis| {
            ui.ctx().animate_value_with_time(
                id.with(axis as u8),
                self.position.on(axis) as f32,
                easing,
            )
        });
        let (mine, theirs) = (
            pos2(self.place.left() + self.place.width() * 0.17, floor),
            pos2(self.x_of(affinity), floor),
        );
        let height = self.my_height() * TALLEST.powf(dominance);
        pictures::figure(
            &painter,
            mine,
            self.my_height() / self.me.form.height(),
            &self.me,
            &Pose { glance: 0.5, ..Pose::default() },
        );
        pictures::figure(
            &painter,
            theirs,
            height / self.them.form.height(),
            &self.them,
            &Pose { glance: -0.5, ..Pose::attitude(affinity) },
        );
        for (name, feet) in names.iter().zip([mine, theirs]) {
            let words = Style::Strong
                .text(name)
                .colour(colours.stage_ink)
                .one_line()
                .set(ui.ctx(), self.place.width() * 0.3);
            words.paint(&painter, feet + vec2(0.0, 30.0), Align2::CENTER_CENTER);
        }

        let body =
            Rect::from_center_size(theirs - vec2(0.0, height / 2.0), vec2(height * 0.55, height));
        let response = ui.interact(body, id, Sense::drag()).on_hover_cursor(CursorIcon::Grab);
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Other, true, tr!("cartoon-other", other = &names[1]))
        });
        focus_ring(ui, &response, ROUNDING);
        self.follow(ui, &response).map(|position| (id, position))
    }

    /// Dragging toward me is warmer, and upward is more powerful.
    fn follow(&self, ui: &Ui, response: &Response) -> Option<Point> {
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(response.id, self.position));
        }
        if let Some(moved) = response.total_drag_delta().filter(|moved| *moved != Vec2::ZERO) {
            let start: Point = ui.data(|data| data.get_temp(response.id))?;
            let shift = Shift::new(
                (moved.x / (self.x_of(1.0) - self.x_of(0.0))).into(),
                (-moved.y / (self.my_height() * 0.5)).into(),
            );
            return Some(start.shifted(shift).rounded());
        }
        let keys = arrow_keys(ui, response);
        (keys != Vec2::ZERO).then(|| {
            self.position.shifted(Shift::new(keys.x.into(), keys.y.into()) * -0.1).rounded()
        })
    }

    /// Five faces below the stage and five sizes beside it. Returns the one that was pressed.
    fn buttons(&self, ui: &Ui) -> Option<(Axis, f64)> {
        let mut pressed = None;
        for step in STEPS {
            let pitch = ((self.place.width() - BUTTON) / 2.0).min(2.0 * (BUTTON + 2.0 * GAP));
            let centre = self.place.center_bottom() + vec2(step as f32 * pitch, GAP + BUTTON / 2.0);
            let (is_current, is_pressed) =
                self.button(ui, centre, (Axis::Affinity, step), sentences::feeling(step));
            Face::new(self.them)
                .mood(step)
                .ring(if is_current { Ring::Selected } else { Ring::Faint })
                .paint(ui.painter(), centre, BUTTON - 14.0);
            pressed = pressed.or(is_pressed.then_some((Axis::Affinity, step)));
        }
        for step in STEPS.into_iter().rev() {
            let pitch = ((self.place.height() - BUTTON) / 2.0).min(2.0 * (BUTTON + 2.0 * GAP));
            let centre = self.place.right_center() + vec2(GAP + BUTTON / 2.0, -step as f32 * pitch);
            let (is_current, is_pressed) =
                self.button(ui, centre, (Axis::Dominance, step), sentences::power(step));
            self.paint_size(ui, centre, step as f32, is_current);
            pressed = pressed.or(is_pressed.then_some((Axis::Dominance, step)));
        }
        pressed
    }

    /// Returns whether this is the step nearest the present value, and whether it was pressed.
    fn button(
        &self,
        ui: &Ui,
        centre: Pos2,
        (axis, step): (Axis, f64),
        label: Message,
    ) -> (bool, bool) {
        let is_current = (self.position.on(axis) * 2.0).round() == step * 2.0;
        let response = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(BUTTON)),
            Id::new(label.key()),
            Sense::click(),
        );
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, is_current, &label)
        });
        focus_ring(ui, &response, ROUNDING);
        (is_current, response.on_hover_cursor(CursorIcon::PointingHand).clicked())
    }

    fn paint_size(&self, ui: &Ui, centre: Pos2, dominance: f32, is_current: bool) {
        let (colours, place) =
            (palette(ui.ctx()), Rect::from_center_size(centre, Vec2::splat(BUTTON)));
        let edge = if is_current {
            Stroke::new(3.0, colours.accent)
        } else {
            Stroke::new(1.0, colours.line)
        };
        ui.painter().rect(place, ROUNDING, colours.backdrop, edge, StrokeKind::Inside);
        for (looks, x, size) in
            [(&self.me, -14.0, 1.0), (&self.them, 10.0, TALLEST.powf(dominance))]
        {
            let scale = 32.0 * size / looks.form.height();
            pictures::figure(
                ui.painter(),
                place.center_bottom() + vec2(x, -6.0),
                scale,
                looks,
                &Pose::default(),
            );
        }
    }

    fn floor(&self) -> f32 {
        self.place.bottom() - 52.0
    }

    fn my_height(&self) -> f32 {
        ((self.floor() - self.place.top()) / (TALLEST * 1.1)).min(self.place.width() * 0.42)
    }

    fn x_of(&self, affinity: f32) -> f32 {
        self.place.left() + self.place.width() * remap(affinity, -1.0..=1.0, 0.79..=0.53)
    }
}
