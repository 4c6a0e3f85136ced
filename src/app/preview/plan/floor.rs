//! The ground from above, with a handle on all that can be moved. It is never mirrored.

use super::Piece;
use crate::app::desk::Revision;
use crate::app::text::Style;
use crate::app::theme::{ROUNDING, palette};
use crate::app::widgets::{Face, Ring, arrow_keys, carried, focus_ring, handle};
use crate::locale::tr;
use crate::model::{Barrier, Ground, Model, Scene, Setting};
use crate::world::starting_bodies;
use eframe::egui::emath::RectTransform;
use eframe::egui::{
    Align, Align2, Color32, Id, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

const FACE: f32 = 38.0;
/// Left clear round everything, in metres.
const MARGIN: f32 = 2.0;
/// Only this many individuals, and as many barriers, are shown.
const MOST_PIECES: usize = 500;

/// The ground in view, in metres with y downward. It stays put during a drag.
#[derive(Default)]
pub struct Floor(Option<Rect>);

/// The floor in one frame.
struct Board<'a> {
    ui: &'a Ui,
    scene: &'a Scene,
    to_screen: RectTransform,
    selected: &'a mut Option<Piece>,
    revision: Option<Revision<Scene>>,
}

impl Floor {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        model: &Model,
        scene: &Scene,
        selected: &mut Option<Piece>,
    ) -> Option<Revision<Scene>> {
        let (place, ground) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
        selected.take_if(|_| ground.clicked());
        self.0.take_if(|_| ui.ctx().dragged_id().is_none());
        let wanted = *self.0.get_or_insert_with(|| bounds(scene).expand(MARGIN));
        let scale = (place.size() / wanted.size()).min_elem();
        let shown = Rect::from_center_size(wanted.center(), place.size() / scale);
        ui.set_clip_rect(place);
        let mut board = Board {
            ui,
            scene,
            to_screen: RectTransform::from_to(shown, place),
            selected,
            revision: None,
        };
        board.grid();
        board.crowds(model);
        (0..scene.barriers.len().min(MOST_PIECES)).for_each(|index| board.barrier(index));
        for (index, body) in starting_bodies(scene).take(MOST_PIECES).enumerate() {
            board.individual(model, index, body.at, body.facing as f32);
        }
        board.revision
    }
}

/// With everyone's place stated, so that moving one does not close up the circle of the rest.
pub fn pinned(scene: &Scene) -> Scene {
    let mut pinned = scene.clone();
    for (one, body) in pinned.individuals.iter_mut().zip(starting_bodies(scene)) {
        if one.at.is_none() {
            (one.at, one.facing) =
                (Some(ground(flat(body.at))), Some(body.facing.to_degrees().round()));
        }
    }
    pinned
}

/// Just below all that is there.
pub fn free_spot(scene: &Scene) -> Ground {
    ground(bounds(scene).center_bottom() + Vec2::Y * 1.2)
}

fn bounds(scene: &Scene) -> Rect {
    let mut bounds = Rect::NOTHING;
    let corners = scene.crowds.iter().filter_map(|crowd| crowd.area).flatten();
    starting_bodies(scene)
        .map(|body| body.at)
        .chain(corners)
        .for_each(|at| bounds.extend_with(flat(at)));
    for (ends, radius) in scene.barriers.iter().map(|barrier| barrier.ends_and_radius()) {
        bounds |= Rect::from_points(&ends.map(flat)).expand(radius as f32);
    }
    if bounds.is_finite() { bounds } else { Rect::ZERO }
}

fn flat(at: Ground) -> Pos2 {
    pos2(at.x as f32, -at.y as f32)
}

/// To the nearest tenth of a metre.
fn ground(at: Pos2) -> Ground {
    let [x, y] = [at.x, -at.y].map(|along| f64::from((along * 10.0).round()) / 10.0 + 0.0);
    Ground::new(x, y)
}

impl Board<'_> {
    fn screen(&self, at: Ground) -> Pos2 {
        self.to_screen * flat(at)
    }

    /// In points.
    fn length(&self, metres: f64) -> f32 {
        metres as f32 * self.to_screen.scale().x
    }

    fn grid(&self) {
        let (colours, painter) = (palette(self.ui.ctx()), self.ui.painter());
        let (shown, place) = (*self.to_screen.from(), *self.to_screen.to());
        painter.rect_filled(place, ROUNDING, colours.panel);
        let side = 10_f32.powf((24.0 / self.length(1.0)).log10().ceil().max(0.0));
        let stroke = Stroke::new(1.0, colours.line);
        for step in 0..(shown.size().max_elem() / side).min(200.0) as u32 + 1 {
            let squares = (shown.min.to_vec2() / side).ceil() + Vec2::splat(step as f32);
            let at = self.to_screen * (squares * side).to_pos2();
            painter.vline(at.x, place.y_range(), stroke);
            painter.hline(place.x_range(), at.y, stroke);
        }
        let key = Style::Small.text(tr!("plan-scale", metres = f64::from(side)));
        key.paint_on_paper(painter, place.left_bottom() + vec2(8.0, -8.0), Align2::LEFT_BOTTOM);
    }

    fn crowds(&self, model: &Model) {
        let (colours, painter) = (palette(self.ui.ctx()), self.ui.painter());
        for (crowd, corners) in self.scene.crowds.iter().filter_map(|it| Some((it, it.area?))) {
            let place = Rect::from_points(&corners.map(|corner| self.screen(corner)));
            painter.rect_filled(place, 4.0, colours.accent.gamma_multiply(0.08));
            let words =
                tr!("part-choice", part = model.person_name(&crowd.person), choice = crowd.count);
            Style::Small.text(words).paint_on_paper(painter, place.left_top(), Align2::LEFT_TOP);
        }
    }

    fn barrier(&mut self, index: usize) {
        let (piece, barrier, number) =
            (Piece::Barrier(index), self.scene.barriers[index], index + 1);
        let (colours, (ends, radius)) = (palette(self.ui.ctx()), barrier.ends_and_radius());
        let colour =
            if *self.selected == Some(piece) { colours.accent } else { colours.strong_line };
        let (line, width) = (ends.map(|end| self.screen(end)), self.length(radius).max(1.5));
        self.ui.painter().line_segment(line, Stroke::new(2.0 * width, colour));
        line.into_iter().for_each(|end| _ = self.ui.painter().circle_filled(end, width, colour));
        let put = |barrier| move |scene: &mut Scene| scene.barriers[index] = barrier;
        match barrier {
            Barrier::Wall(mut ends) => {
                for (end, at) in line.into_iter().enumerate() {
                    let label = tr!("plan-wall-end", end = end + 1, number = number);
                    if let Some((id, to)) = self.pull(piece, end, at, label, colour) {
                        ends[end] = self.ground(to);
                        self.revise(id, put(Barrier::Wall(ends)));
                    }
                }
            }
            Barrier::Obstacle { at, radius } => {
                let (centre, rim) = (line[0], line[0] + Vec2::X * width);
                if let Some((id, to)) =
                    self.pull(piece, 1, rim, tr!("plan-obstacle-size", number = number), colour)
                {
                    let radius = self.ground(to).distance(at).clamp(0.1, 100.0);
                    self.revise(
                        id,
                        put(Barrier::Obstacle { at, radius: (radius * 10.0).round() / 10.0 }),
                    );
                }
                if let Some((id, to)) =
                    self.pull(piece, 0, centre, tr!("plan-obstacle", number = number), colour)
                {
                    self.revise(id, put(Barrier::Obstacle { at: self.ground(to), radius }));
                }
            }
        }
    }

    fn individual(&mut self, model: &Model, index: usize, at: Ground, facing: f32) {
        let (piece, centre, one) =
            (Piece::Individual(index), self.screen(at), &self.scene.individuals[index]);
        let (colours, name) = (palette(self.ui.ctx()), model.person_name(&one.person).into_owned());
        let (is_selected, nose) =
            (*self.selected == Some(piece), centre + Vec2::angled(-facing) * FACE * 0.85);
        if is_selected {
            self.senses(model, centre, -facing);
        }
        let tip = if is_selected { nose } else { centre.lerp(nose, 0.82) };
        self.ui.painter().line_segment([centre, tip], Stroke::new(4.0, colours.accent));
        let ring = if is_selected { Ring::Selected } else { Ring::Solid };
        Face::of(model, &one.person).ring(ring).paint(self.ui.painter(), centre, FACE);
        if is_selected || self.length(1.0) > 30.0 {
            // Behind them, since those who stand close mostly face each other.
            let behind = -Vec2::angled(-facing);
            let side = |along: f32| match along {
                ..-0.5 => Align::Max,
                ..0.5 => Align::Center,
                _ => Align::Min,
            };
            let (at, anchor) =
                (centre + behind * (FACE / 2.0 + 4.0), Align2([side(behind.x), side(behind.y)]));
            Style::Small.text(&name).colour(colours.ink).paint_on_paper(
                self.ui.painter(),
                at,
                anchor,
            );
        }
        let (place, id) =
            (Rect::from_center_size(centre, Vec2::splat(FACE)), Id::new(("piece", index)));
        let response = self.ui.interact(place, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_selected, &name));
        focus_ring(self.ui, &response, FACE / 2.0);
        if let Some(to) = self.moved(piece, &response, centre) {
            let to = self.ground(to);
            self.revise(id, |scene| scene.individuals[index].at = Some(to));
        }
        if is_selected
            && let Some((id, to)) =
                self.pull(piece, 2, nose, tr!("plan-facing", person = name), colours.accent)
        {
            let degrees =
                f64::from((-(to - centre).angle().to_degrees() / 5.0).round()) * 5.0 + 0.0;
            self.revise(id, |scene| scene.individuals[index].facing = Some(degrees));
        }
    }

    /// The cone of sight and the ring of hearing, as they would be with nothing in the way.
    fn senses(&self, model: &Model, centre: Pos2, angle: f32) {
        let (colours, setting) = (palette(self.ui.ctx()), |which| model.settings.get(which));
        let (sight, width) = (
            self.length(setting(Setting::SightRange)),
            setting(Setting::ViewAngle).to_radians() as f32,
        );
        let mut cone = eframe::egui::Mesh::default();
        let rim = (0..=48)
            .map(|step| centre + Vec2::angled(angle + width * (step as f32 / 48.0 - 0.5)) * sight);
        [centre]
            .into_iter()
            .chain(rim)
            .for_each(|at| cone.colored_vertex(at, colours.goal.gamma_multiply(0.14)));
        (1..=48).for_each(|step| cone.add_triangle(0, step, step + 1));
        self.ui.painter().add(Shape::mesh(cone));
        let hearing = self.length(setting(Setting::HearingRange));
        self.ui.painter().circle_stroke(centre, hearing, Stroke::new(1.5, colours.warm));
    }

    /// Adds a handle, and returns its id and where it has been moved to.
    fn pull(
        &mut self,
        piece: Piece,
        part: usize,
        at: Pos2,
        label: String,
        colour: Color32,
    ) -> Option<(Id, Pos2)> {
        let (Piece::Individual(index) | Piece::Barrier(index)) = piece;
        let response =
            handle(self.ui, Id::new(("piece", index, part)), at, || label.clone(), Some(colour));
        Some((response.id, self.moved(piece, &response, at)?))
    }

    /// Selects a piece whose widget is touched, and returns where the widget has been moved to.
    fn moved(&mut self, piece: Piece, response: &Response, at: Pos2) -> Option<Pos2> {
        let keys = arrow_keys(self.ui, response);
        let keyed = (keys != Vec2::ZERO).then(|| at + keys * self.length(0.2));
        let moved = carried(self.ui, response, at).or(keyed);
        if response.clicked() || moved.is_some() {
            *self.selected = Some(piece);
        }
        moved
    }

    fn ground(&self, on_screen: Pos2) -> Ground {
        ground(self.to_screen.inverse() * on_screen)
    }

    fn revise(&mut self, widget: Id, change: impl FnOnce(&mut Scene)) {
        let mut value = pinned(self.scene);
        change(&mut value);
        self.revision = Some(Revision { value, gesture: Some(widget) });
    }
}
