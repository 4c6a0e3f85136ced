//! What all the informant's screens share: the land, the round buttons, and the row of dots.

use super::icons::{self, Icon};
use crate::app::cartoon::Stage;
use crate::app::sitting::{Move, Screen};
use crate::figure::Appearance;
use crate::locale::{Message, msg};
use crate::study::Reply;
use crate::ui::theme::{LIGHT, TOUCH};
use crate::ui::widgets::focus_ring;
use egui::{
    Event, Id, Mesh, Painter, PointerButton, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2,
    WidgetInfo, WidgetType, pos2, vec2,
};

/// The radius of a button, and the height of the row of them, in units.
pub const RADIUS: f32 = 45.0;
const FOOT: f32 = 160.0;
const HEAD: f32 = 80.0;
const DOTS: usize = 12;
/// A button that leaves a step is deaf for this long after it begins, or a bouncing finger would
/// answer two questions.
const SETTLING: f64 = 0.4;
/// How long the researcher holds the corner, in seconds.
const HOLD: f64 = 1.5;

pub struct Board<'a> {
    pub ui: &'a Ui,
    pub screen: &'a Screen<'a>,
    pub area: Rect,
    /// A point of a screen that is 868 high. Every size is a multiple of it.
    pub unit: f32,
}

impl<'a> Board<'a> {
    pub fn new(ui: &'a Ui, screen: &'a Screen<'a>) -> Self {
        let area = ui.max_rect();
        Self { ui, screen, area, unit: (area.height() / 868.0).min(area.width() / 1120.0) }
    }

    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn me(&self) -> Appearance {
        let figure = self.screen.interview.details.figure.as_ref();
        Appearance::of(self.screen.cast, figure.unwrap_or(self.screen.person))
    }

    /// Between the dots and the buttons.
    pub fn middle(&self) -> Rect {
        Rect::from_min_max(
            self.area.min + vec2(24.0, HEAD + 36.0) * self.unit,
            self.area.max - vec2(24.0, FOOT - 12.0) * self.unit,
        )
    }

    pub fn stage(&self, them: Appearance) -> Stage {
        let room = Rect::from_min_max(
            self.area.min + vec2(110.0, HEAD) * self.unit,
            self.area.max - vec2(170.0, FOOT + 16.0) * self.unit,
        );
        Stage {
            place: room.shrink2(vec2((room.width() - room.height() * 2.0).max(0.0) / 2.0, 0.0)),
            me: self.me(),
            them,
        }
    }

    pub fn paint_land(&self) {
        let (area, horizon) = (self.area, self.area.bottom() - (FOOT + 48.0) * self.unit);
        self.painter().rect_filled(area, 0.0, LIGHT.backdrop);
        let (mut hills, colour) =
            (Mesh::default(), LIGHT.backdrop.lerp_to_gamma(LIGHT.ground, 0.5));
        let crest: Vec<_> = (0..=48_u8)
            .map(|index| {
                let share = f32::from(index) / 48.0;
                pos2(
                    area.left() + area.width() * share,
                    horizon - (56.0 + 17.0 * (share * 6.6).sin()) * self.unit,
                )
            })
            .collect();
        for (index, &top) in (0..).step_by(2).zip(&crest) {
            hills.colored_vertex(top, colour);
            hills.colored_vertex(pos2(top.x, horizon), colour);
            if index > 0 {
                hills.add_triangle(index - 2, index - 1, index);
                hills.add_triangle(index - 1, index, index + 1);
            }
        }
        self.painter().add(hills);
        self.painter().line(crest, Stroke::new(1.5, colour));
        self.painter().rect_filled(area.with_min_y(horizon), 0.0, LIGHT.ground);
    }

    /// For screens that are full of figures.
    pub fn paint_plain(&self) {
        self.painter().rect_filled(self.area, 0.0, LIGHT.backdrop);
        self.painter().rect_filled(
            self.area.with_min_y(self.middle().bottom() + 4.0),
            0.0,
            LIGHT.ground,
        );
    }

    /// The mat that says which figure is she.
    pub fn paint_mat(&self, feet: Pos2, height: f32) {
        self.painter().add(Shape::ellipse_filled(
            feet,
            vec2(0.36, 0.07) * height,
            LIGHT.accent.gamma_multiply(0.3),
        ));
    }

    pub fn paint_progress(&self) {
        let [done, all] = self.screen.interview.progress();
        let reached = if self.screen.step.is_some() {
            (done * DOTS / all.max(1)).min(DOTS - 1)
        } else {
            DOTS
        };
        let dot = |index: usize| {
            self.area.center_top()
                + vec2((index as f32 - (DOTS - 1) as f32 / 2.0) * 33.0, 46.0) * self.unit
        };
        for index in 0..DOTS {
            let colour = if index <= reached { LIGHT.accent } else { LIGHT.ground };
            self.painter().circle_filled(
                dot(index),
                if index == reached { 13.0 } else { 9.0 } * self.unit,
                colour,
            );
        }
        if self.screen.is_recording {
            icons::microphone(self.painter(), dot(DOTS + 1), 30.0 * self.unit, LIGHT.hostile);
        }
    }

    /// The middle of a button in the bottom row, counted from the left.
    pub fn foot_slot(&self, index: u8) -> Pos2 {
        self.area.left_bottom()
            + vec2([80.0, 200.0, 302.0][usize::from(index)], -FOOT / 2.0 + 4.0) * self.unit
    }

    /// Where the tick is. The faces run to its left, and the sizes above it.
    pub fn tick_slot(&self) -> Pos2 {
        self.area.right_bottom() + vec2(-86.0, -FOOT / 2.0 + 4.0) * self.unit
    }

    /// Whether a place was pressed. It counts as the finger lands: someone who has never used a
    /// screen presses long, and slides.
    pub fn touch(&self, place: Rect, label: Message, is_chosen: bool) -> (bool, Response) {
        let place = Rect::from_center_size(place.center(), place.size().max(Vec2::splat(TOUCH)));
        let id = Id::new(("wordless", place.center().x as i32, place.center().y as i32));
        let response = self.ui.interact(place, id, Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &label));
        focus_ring(self.ui, &response, 16.0);
        let is_free = self.ui.memory(|memory| memory.top_modal_layer().is_none());
        let is_ours = |at: Pos2| {
            place.contains(at)
                && self.ui.ctx().layer_id_at(at).is_none_or(|layer| layer == self.ui.layer_id())
        };
        let presses = self.ui.input(|input| {
            let press = |event: &Event| match event {
                Event::PointerButton { pos, pressed: true, .. } => Some(*pos),
                _ => None,
            };
            input.events.iter().filter_map(press).collect::<Vec<_>>()
        });
        let by_key = response.clicked() && !response.clicked_by(PointerButton::Primary);
        (by_key || is_free && presses.into_iter().any(is_ours), response)
    }

    /// A white disc, with a ring if it is the one chosen.
    pub fn disc(&self, centre: Pos2, radius: f32, label: Message, is_chosen: bool) -> bool {
        let edge = if is_chosen {
            Stroke::new(6.0 * self.unit, LIGHT.accent)
        } else {
            Stroke::new(1.5, LIGHT.line)
        };
        self.painter().circle(centre, radius, LIGHT.paper, edge);
        self.touch(Rect::from_center_size(centre, Vec2::splat(2.0 * radius)), label, is_chosen).0
    }

    /// A button that leaves the step.
    pub fn step_button(&self, centre: Pos2, label: Message, icon: Icon) -> bool {
        self.marked_button(centre, label, icon, false)
    }

    fn marked_button(&self, centre: Pos2, label: Message, icon: Icon, is_chosen: bool) -> bool {
        let is_pressed = self.disc(centre, RADIUS * self.unit, label, is_chosen);
        icon(self.painter(), centre, RADIUS * self.unit, LIGHT.stage_ink);
        is_pressed && self.screen.age >= SETTLING
    }

    /// The tick, which is pale until there is something to confirm.
    pub fn tick(&self, is_ready: bool) -> bool {
        let (centre, radius) = (self.tick_slot(), 53.0 * self.unit);
        let fill =
            if is_ready { LIGHT.accent } else { LIGHT.ground.lerp_to_gamma(LIGHT.accent, 0.25) };
        self.painter().circle_filled(centre, radius, fill);
        icons::tick(self.painter(), centre, radius, LIGHT.on_accent);
        let place = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        self.touch(place, msg!("sitting-confirm"), is_ready).0 && self.screen.age >= SETTLING
    }

    /// Going back, hearing it again and, for a question, the two ways of not answering.
    pub fn navigation(&self, is_question: bool, is_animated: bool) -> Option<Move> {
        let (screen, mut made) = (self.screen, None);
        if screen.interview.step_before(screen.step).is_some()
            && self.step_button(self.foot_slot(0), msg!("sitting-back"), icons::back)
        {
            made = Some(Move::Back);
        }
        let before =
            screen.step.and_then(|step| screen.interview.given_at(step)).map(|given| &given.reply);
        let skips: [(_, _, _, Icon); 2] = [
            (1, Reply::DontKnow, msg!("sitting-dont-know"), icons::shrug),
            (2, Reply::Declined, msg!("sitting-decline"), icons::palm),
        ];
        for (slot, reply, label, icon) in skips.into_iter().filter(|_| is_question) {
            if self.marked_button(self.foot_slot(slot), label, icon, before == Some(&reply)) {
                made = Some(Move::Skip(reply));
            }
        }
        let icon: Icon = if screen.has_voice { icons::speaker } else { icons::again };
        let centre = self.area.min + Vec2::splat(66.0 * self.unit);
        if (screen.has_voice || is_animated) && self.step_button(centre, msg!("cartoon-play"), icon)
        {
            made = Some(Move::Replay);
        }
        made
    }

    /// Holding the top right corner calls the researcher. A tap does nothing.
    pub fn corner(&self) -> Option<Move> {
        let (centre, radius) =
            (self.area.right_top() + vec2(-44.0, 44.0) * self.unit, 22.0 * self.unit);
        let place = Rect::from_center_size(centre, Vec2::splat(88.0 * self.unit));
        let (_, response) = self.touch(place, msg!("sitting-researcher"), false);
        let start = self.ui.input(|input| {
            let pointer = &input.pointer;
            let is_held = pointer
                .press_origin()
                .zip(pointer.latest_pos())
                .is_some_and(|(from, at)| place.contains(from) && place.contains(at));
            pointer.press_start_time().filter(|_| is_held).map(|start| (start, input.time - start))
        });
        self.painter().circle_stroke(centre, radius * 0.45, Stroke::new(2.0, LIGHT.ground));
        // One hold counts once, however long it goes on.
        let answered = Id::new("corner-held");
        let held =
            start.filter(|&(start, _)| self.ui.data(|data| data.get_temp(answered)) != Some(start));
        if let Some((start, seconds)) = held {
            self.ui.ctx().request_repaint();
            icons::arc(
                self.painter(),
                centre,
                radius,
                [0.0, (seconds / HOLD).min(1.0) as f32],
                Stroke::new(4.0, LIGHT.accent),
            );
            if seconds >= HOLD {
                self.ui.data_mut(|data| data.insert_temp(answered, start));
                return Some(Move::CallResearcher);
            }
        }
        (response.clicked() && !response.clicked_by(PointerButton::Primary))
            .then_some(Move::CallResearcher)
    }
}
