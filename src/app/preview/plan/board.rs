//! The scene in 3D, where its pieces are picked up and put down.

use super::{Draft, handles};
use crate::diorama::{Addition, Arrangement, Camera, Piece, Playback};
use crate::figure::on_ground;
use crate::locale::tr;
use crate::model::{Ground, Scene};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::viewport::{self, View};
use crate::ui::widgets::{Button, focus_ring, layout, segments};
use egui::{
    Align2, CursorIcon, Key, PointerButton, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2,
};
use egui_phosphor::regular as icons;

/// The camera's pitch from the side, and from above.
const PITCHES: [f32; 2] = [0.8, 1.55];
const MOST_MARKED: usize = 200;

#[derive(Default)]
pub struct Board {
    camera: Option<Camera>,
    shows_roofs: bool,
    carried: Option<Carried>,
    /// How many buildings there were when the camera last made sure of seeing them.
    buildings: usize,
}

/// A piece that is being dragged. Each step of the drag starts from the scene as it was, so that a
/// building does not sweep up what it passes over.
struct Carried {
    piece: Piece,
    from: Arrangement,
    /// From the ground under the pointer to the piece.
    grip: [f64; 2],
}

impl Board {
    /// Where the camera looks.
    pub fn focus(&self) -> Ground {
        self.camera.map(|camera| camera.focus()).unwrap_or_default()
    }

    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft<'_>, playback: &Playback) {
        let (place, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("plan-view")));
        let camera =
            *self.camera.get_or_insert_with(|| taking_in(&draft.layout.scene, PITCHES[0], place));
        self.carry(ui, &response, draft, &View::new(camera, place));
        let camera =
            if self.carried.is_some() { camera } else { viewport::steer(ui, &response, camera) };
        let view = View::new(camera, place);
        self.camera = Some(camera);
        self.keep_in_sight(&draft.layout.scene, &view);

        let (scene, lift) = (&draft.layout.scene, f32::from(!self.shows_roofs));
        let mut frame = playback.frame_with(view.lens, &mut |_, _| lift);
        frame.add_backdrop(scene, &draft.desk.artworks);
        let hovered = response.hover_pos().filter(|_| !response.dragged());
        let pointed = hovered.and_then(|at| Piece::pick(scene, &view.lens, view.within(at)));
        let unseen = Piece::all(scene)
            .filter(|piece| matches!(piece, Piece::Crowd(_) | Piece::Place(_)))
            .take(MOST_MARKED);
        for (piece, opacity) in unseen
            .chain(pointed)
            .map(|piece| (piece, 0.45))
            .chain(draft.selected.map(|piece| (piece, 1.0)))
        {
            piece.footprint(scene).iter().for_each(|footprint| frame.outline(footprint, opacity));
        }
        if let (Some(addition), Some(at)) = (
            response.dnd_hover_payload::<Addition>(),
            ui.ctx().pointer_latest_pos().and_then(|at| view.ground(at)),
        ) {
            let mut tried = draft.layout.clone();
            tried
                .add(&addition, at)
                .and_then(|piece| piece.footprint(&tried.scene))
                .iter()
                .for_each(|it| frame.outline(it, 1.0));
            if response.dnd_release_payload::<Addition>().is_some() {
                draft.add(&addition, at);
            }
        }
        viewport::paint(ui, place, frame);
        if pointed.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        words(ui, draft, &view);
        handles::show(ui, draft, &view);
        focus_ring(ui, &response, 0.0);
        layout::within(ui, place.shrink(GAP), |ui| self.buttons(ui, &draft.layout.scene, place));
        let is_typing =
            ui.ctx().text_edit_focused() || ui.memory(|memory| memory.top_modal_layer().is_some());
        draft.next.take_if(|_| !is_typing && ui.input(|input| input.key_pressed(Key::Escape)));
        if let Some(piece) = draft
            .selected
            .filter(|_| !is_typing && ui.input(|input| input.key_pressed(Key::Delete)))
        {
            draft.remove(piece);
        }
    }

    /// A click selects. A drag moves what it starts on, unless that covers the ground and is not
    /// yet selected: there it turns the camera.
    fn carry(&mut self, ui: &Ui, response: &Response, draft: &mut Draft<'_>, view: &View) {
        let scene = &draft.layout.scene;
        let under = |at| Piece::pick(scene, &view.lens, view.within(at));
        if response.clicked() {
            draft.next = response.interact_pointer_pos().and_then(under);
        }
        if response.drag_started_by(PointerButton::Primary)
            && !ui.input(|input| input.modifiers.shift)
        {
            self.carried = ui.input(|input| input.pointer.press_origin()).and_then(|origin| {
                let (piece, ground) = (under(origin)?, view.ground(origin)?);
                let footprint = piece
                    .footprint(scene)
                    .filter(|it| it.height > 0.1 || draft.selected == Some(piece))?;
                Some(Carried {
                    piece,
                    from: draft.layout.clone(),
                    grip: [footprint.at.x - ground.x, footprint.at.y - ground.y],
                })
            });
        }
        self.carried.take_if(|_| !response.dragged());
        let (Some(Carried { piece, from, grip }), Some(pointer)) =
            (&self.carried, response.interact_pointer_pos())
        else {
            return;
        };
        if let Some((ground, footprint)) = view.ground(pointer).zip(piece.footprint(&from.scene)) {
            let mut moved = from.clone();
            moved.put(
                *piece,
                Ground::new(ground.x + grip[0], ground.y + grip[1]),
                footprint.facing,
            );
            if moved.scene != *scene {
                draft.put(moved, Some(response.id));
            }
            draft.next = Some(*piece);
        }
    }

    /// A building that is added may have had to go out of sight to find room.
    fn keep_in_sight(&mut self, scene: &Scene, view: &View) {
        let is_new =
            std::mem::replace(&mut self.buildings, scene.buildings.len()) < scene.buildings.len();
        let is_seen = |corner: &Ground| {
            view.project(on_ground(*corner)).is_some_and(|at| view.place.contains(at))
        };
        if is_new && scene.buildings.last().is_some_and(|last| !last.corners().iter().all(is_seen))
        {
            self.camera = Some(taking_in(scene, view.lens.camera.pitch.max(0.3), view.place));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &Scene, place: Rect) {
        let Some(camera) = &mut self.camera else { return };
        let before = (*camera, self.shows_roofs);
        layout::line_from_end(ui, CONTROL + 4.0, |ui| {
            if Button::plain(tr!("plan-see-all")).icon_only(icons::CORNERS_OUT).pressed(ui) {
                *camera = taking_in(scene, camera.pitch.max(0.3), place);
            }
            let roofs = if self.shows_roofs { tr!("plan-roofs-off") } else { tr!("plan-roofs-on") };
            self.shows_roofs ^= !scene.buildings.is_empty()
                && Button::plain(roofs).icon_only(icons::HOUSE_LINE).pressed(ui);
            let mut is_above = camera.pitch > 1.4;
            if layout::rest(ui, |ui| {
                segments(
                    ui,
                    &mut is_above,
                    [(false, tr!("plan-from-side")), (true, tr!("plan-from-above"))],
                )
            }) {
                *camera = taking_in(scene, PITCHES[usize::from(is_above)], place);
            }
        });
        if before != (*camera, self.shows_roofs) {
            ui.ctx().request_repaint();
        }
    }
}

fn taking_in(scene: &Scene, pitch: f32, place: Rect) -> Camera {
    let footprints: Vec<_> = Piece::all(scene).filter_map(|piece| piece.footprint(scene)).collect();
    let corners = footprints.iter().flat_map(|one| one.corners(1.0).map(on_ground));
    let mut camera = Camera::taking_in(
        corners.flat_map(|corner| [corner, corner.with_y(2.0)]),
        [0.0, pitch],
        glam::vec2(place.width(), place.height()),
    );
    // It turns about a spot of the ground, and has room for more around a small scene.
    let beyond = camera.target.y / pitch.sin();
    camera.target += (camera.target - camera.eye()).normalize() * beyond;
    camera.distance = (camera.distance + beyond).max(13.0);
    camera
}

/// The names of places, and what to do.
fn words(ui: &Ui, draft: &Draft<'_>, view: &View) {
    let painter = ui.painter().with_clip_rect(view.place);
    for place in draft.layout.scene.places.iter().take(MOST_MARKED) {
        if let Some(at) = view.project(on_ground(place.at)) {
            let name = Style::Caption.text(place.title()).colour(palette(ui.ctx()).ink);
            name.paint_on_paper(&painter, at + vec2(0.0, 10.0), Align2::CENTER_TOP);
        }
    }
    crate::app::preview::paint_hint(&painter, view.place, tr!("plan-help"));
}
