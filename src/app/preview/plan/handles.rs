//! A handle on each piece, for the keyboard and screen readers, and those that turn and size the
//! one that is selected.

use super::Draft;
use crate::diorama::{Footprint, Piece};
use crate::figure::on_ground;
use crate::locale::tr;
use crate::model::{Barrier, Ground};
use crate::ui::theme::palette;
use crate::ui::viewport::View;
use crate::ui::widgets::{arrow_keys, carried, focus_ring, handle, layout};
use egui::accesskit::Action;
use egui::{Id, Key, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType};

/// The pointer reaches any piece, and the keyboard the first so many.
const MOST_REACHED: usize = 300;
/// What an arrow key moves by, in metres, and turns by, in degrees.
const NUDGE: f64 = 0.2;
const NOTCH: f64 = 15.0;

pub fn show(ui: &Ui, draft: &mut Draft<'_>, view: &View) {
    let mut handles = Handles { ui, draft, view };
    for piece in Piece::all(&handles.draft.layout.scene).take(MOST_REACHED) {
        handles.anchor(piece);
    }
    let selected = handles.draft.selected;
    if let Some((piece, footprint)) =
        selected.and_then(|piece| Some((piece, piece.footprint(&handles.draft.layout.scene)?)))
    {
        handles.turner(piece, &footprint);
        handles.corners(piece, &footprint);
    }
}

struct Handles<'a, 'b> {
    ui: &'a Ui,
    draft: &'a mut Draft<'b>,
    view: &'a View,
}

impl Handles<'_, '_> {
    /// The pointer goes through it to the scene, where the piece itself is.
    fn anchor(&mut self, piece: Piece) {
        let Some(footprint) = piece.footprint(&self.draft.layout.scene) else { return };
        let middle = on_ground(footprint.at).with_y(footprint.height.min(1.6) / 2.0);
        let Some(at) = self.view.project(middle).filter(|&at| self.view.place.contains(at)) else {
            return;
        };
        let response = self.ui.interact(
            Rect::from_center_size(at, Vec2::splat(22.0)),
            Id::new(piece),
            Sense::focusable_noninteractive(),
        );
        let is_selected = self.draft.selected == Some(piece);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Button, true, is_selected, self.draft.name(piece))
        });
        focus_ring(self.ui, &response, 11.0);
        let is_pressed =
            self.ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click))
                || response.has_focus()
                    && self.ui.input(|input| {
                        input.key_pressed(Key::Enter) || input.key_pressed(Key::Space)
                    });
        let nudged = self.nudged(&response, footprint.at);
        if is_pressed || nudged.is_some() {
            self.draft.next = Some(piece);
        }
        if let Some(to) = nudged {
            self.draft.change(Some(response.id), |layout| layout.put(piece, to, footprint.facing));
        }
    }

    fn turner(&self, piece: Piece, footprint: &Footprint) {
        if matches!(piece, Piece::Crowd(_) | Piece::Place(_) | Piece::Barrier(_)) {
            return;
        }
        let beyond = f64::from(self.view.lens.camera.distance) * 0.045;
        let ends = [0.0, beyond].map(|more| {
            self.on_screen(
                footprint.at.offset(footprint.facing, [0.0, footprint.size[1] / 2.0 + more]),
            )
        });
        let [Some(front), Some(at)] = ends else { return };
        let accent = palette(self.ui.ctx()).accent;
        self.ui.painter().line_segment([front, at], Stroke::new(2.0, accent));
        let response = handle(
            self.ui,
            Id::new("turner"),
            at,
            || tr!("plan-turn", thing = self.draft.name(piece)),
            Some(accent),
        );
        let toward = |to: Ground| (to.y - footprint.at.y).atan2(to.x - footprint.at.x).to_degrees();
        let keys = Some(f64::from(arrow_keys(self.ui, &response).x)).filter(|&keys| keys != 0.0);
        let facing = self
            .dragged(&response, at)
            .map(toward)
            .or(keys.map(|keys| footprint.facing - keys * NOTCH));
        if let Some(facing) = facing.map(|degrees| (degrees / NOTCH).round() * NOTCH) {
            self.draft.change(Some(response.id), |layout| layout.put(piece, footprint.at, facing));
        }
    }

    fn corners(&self, piece: Piece, footprint: &Footprint) {
        let corners = match (piece, &self.draft.layout.scene) {
            (Piece::Barrier(index), scene) if let Barrier::Wall(ends) = scene.barriers[index] => {
                ends.into()
            }
            (Piece::Barrier(_) | Piece::Place(_), _) => {
                vec![footprint.at.offset(0.0, [0.0, footprint.size[0] / 2.0])]
            }
            (Piece::Building(_) | Piece::Crowd(_), _) => footprint.corners(0.0).into(),
            _ => Vec::new(),
        };
        for (index, corner) in corners.into_iter().enumerate() {
            let Some(at) = self.on_screen(corner) else { continue };
            let label = || tr!("plan-corner", number = index + 1, thing = self.draft.name(piece));
            let response = handle(
                self.ui,
                Id::new(("corner", index)),
                at,
                label,
                Some(palette(self.ui.ctx()).accent),
            );
            if let Some(to) = self.dragged(&response, at).or(self.nudged(&response, corner)) {
                self.draft.change(Some(response.id), |layout| layout.stretch(piece, index, to));
            }
        }
    }

    fn on_screen(&self, spot: Ground) -> Option<Pos2> {
        self.view.project(on_ground(spot)).filter(|&at| self.view.place.contains(at))
    }

    fn dragged(&self, response: &Response, at: Pos2) -> Option<Ground> {
        self.view.ground(layout::keep_within(self.view.place, 4.0, carried(self.ui, response, at)?))
    }

    /// Up is the way of the compass that is nearest to straight ahead.
    fn nudged(&self, response: &Response, from: Ground) -> Option<Ground> {
        let keys = Some(arrow_keys(self.ui, response)).filter(|&keys| keys != Vec2::ZERO)?;
        let ahead =
            (f64::from(self.view.lens.camera.yaw).to_degrees() / 90.0).round() * 90.0 + 90.0;
        Some(from.offset(ahead, [-keys.x, -keys.y].map(|presses| f64::from(presses) * NUDGE)))
    }
}
