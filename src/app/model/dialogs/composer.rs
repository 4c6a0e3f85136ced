//! Composing how an action looks, from a gesture, a posture and a face, with a figure that shows it.

use super::Bench;
use super::library::{caption, mime_tile};
use crate::diorama::Rehearsal;
use crate::figure::{Appearance, Gesture, Mime};
use crate::locale::{msg, tr};
use crate::model::{Action, Countenance, Posture, Trait};
use crate::space::Shift;
use crate::ui::pictures;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::viewport;
use crate::ui::widgets::{Button, layout, segments, tile};
use egui::{ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular::PLAY;
use strum::VariantArray;

const TILE: Vec2 = vec2(108.0, 124.0);
const COLUMNS: usize = 5;
pub const WIDTH: f32 = COLUMNS as f32 * TILE.x + 2.0 * GAP;

#[derive(Default)]
pub struct Composer {
    part: Part,
    /// The action as it was last shown, and when its performance began.
    performed: Option<(Action, f64)>,
    /// How far round the pair has been turned, in radians.
    turned: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Part {
    #[default]
    Gesture,
    Posture,
    Face,
}

impl Composer {
    /// It is performed once after each change, and then held at its most telling moment.
    pub fn rehearse(
        &mut self,
        ui: &mut Ui,
        bench: &Bench<'_>,
        (action, response): (&Action, Shift),
        height: f32,
    ) {
        let (place, view) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::DRAG);
        view.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("action-figure")));
        self.turned -= view.drag_delta().x * 0.01;
        let (model, focus, now) = (bench.model, &bench.focus, ui.input(|input| input.time));
        let pair = [&focus.person, &focus.other].map(|person| Appearance::of(model, person));
        let rehearsal = Rehearsal::new(
            action,
            response,
            pair,
            model.temperament(&focus.person, Trait::SpeakingDistance),
        );
        self.performed.take_if(|(known, _)| known != action);
        let elapsed = (now - self.performed.get_or_insert_with(|| (action.clone(), now)).1) as f32;
        let seconds = if elapsed < rehearsal.length() {
            elapsed
        } else {
            (elapsed - rehearsal.length()).min(rehearsal.key_second())
        };
        if elapsed < rehearsal.length() + rehearsal.key_second() {
            ui.ctx().request_repaint();
        }
        viewport::paint(
            ui,
            place,
            rehearsal.frame(seconds, self.turned, glam::vec2(place.width(), height)),
        );
        let corner = UiBuilder::new().max_rect(place.shrink(GAP)).layout(layout::column());
        if Button::plain(tr!("action-again")).icon_only(PLAY).pressed(&mut ui.new_child(corner)) {
            self.performed = None;
        }
    }

    pub fn choose(
        &mut self,
        ui: &mut Ui,
        looks: &Appearance,
        action: &mut Action,
        response: Shift,
    ) {
        let parts = [
            (Part::Gesture, tr!("action-gesture")),
            (Part::Posture, tr!("action-posture")),
            (Part::Face, tr!("action-face")),
        ];
        layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut self.part, parts));
        let (options, mut chosen) = (self.options(action), None);
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ScrollArea::vertical().id_salt(self.part).auto_shrink(false).show(ui, |ui| {
            for row in options.chunks(COLUMNS) {
                layout::line(ui, TILE.y, |ui| {
                    for (name, option) in row {
                        let (mime, is_current) = (Mime::of(option, response), option == action);
                        let is_pressed = match self.part {
                            Part::Face => face_tile(ui, (looks, mime), name, is_current),
                            _ => mime_tile(ui, TILE, (looks, mime), name, is_current),
                        };
                        chosen = chosen.or(is_pressed.then_some(option));
                    }
                });
            }
        });
        chosen.into_iter().for_each(|chosen| *action = chosen.clone());
    }

    /// The action as each choice would make it.
    fn options(&self, action: &Action) -> Vec<(String, Action)> {
        let gesture = |one: &Gesture| {
            (one.description(), Action { gesture: Some(one.name.clone()), ..action.clone() })
        };
        let posture =
            |&posture: &Posture| (posture.description(), Action { posture, ..action.clone() });
        let face = |expression: Option<Countenance>| {
            (
                expression.map_or(msg!("action-own-face"), Countenance::description),
                Action { expression, ..action.clone() },
            )
        };
        let all: Vec<_> = match self.part {
            Part::Gesture => Gesture::all().iter().map(gesture).collect(),
            Part::Posture => Posture::VARIANTS.iter().map(posture).collect(),
            Part::Face => [None]
                .into_iter()
                .chain(Countenance::VARIANTS.iter().copied().map(Some))
                .map(face)
                .collect(),
        };
        all.into_iter().map(|(name, action)| (name.to_string(), action)).collect()
    }
}

fn face_tile(
    ui: &mut Ui,
    (looks, mime): (&Appearance, Mime),
    name: &str,
    is_current: bool,
) -> bool {
    tile(ui, TILE, name, is_current, |painter, place, _| {
        pictures::face(
            painter,
            place.center() - vec2(0.0, 12.0),
            88.0,
            looks,
            mime.key_pose().face,
        );
        caption(painter, place, name);
    })
}
