//! Putting a run into the 3D view.

use super::playback::{Performance, Playback};
use crate::app::text::Style;
use crate::app::theme::{self, Palette, palette};
use crate::app::viewport::{Camera, Diorama};
use crate::app::widgets::focus_ring;
use crate::figure::solid::{self, Shape};
use crate::figure::standing_at;
use crate::locale::tr;
use crate::mind::Who;
use crate::model::{Barrier, Ground};
use eframe::egui::{Align2, Color32, Painter, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use glam::{Affine3A, Quat, Vec3, vec3};

/// How many of those nearest the camera are drawn in full, and how many at all.
const MOST_DETAILED: usize = 80;
const MOST_DRAWN: usize = 50_000;
/// Names are shown in a scene of up to this many.
const MOST_NAMED: usize = 12;

/// In metres.
const WALL_HEIGHT: f32 = 2.0;
const OBSTACLE_HEIGHT: f32 = 0.9;

/// How a scene is being looked at.
#[derive(Default)]
pub struct Outlook {
    camera: Option<Camera>,
    /// Until the user steers it, the camera keeps everyone in view.
    is_steered: bool,
    /// The middle and the radius of the ground, which grows when someone nears its edge.
    ground: Option<(Vec3, f32)>,
    /// Of the run, when it was last drawn.
    seconds: f64,
}

impl Outlook {
    pub fn show(&mut self, ui: &mut Ui, playback: &Playback) {
        let (place, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("preview-view")));
        let spots = || playback.world.stage().everyone().map(|who| spot(playback, who));
        let (centre, radius) = extent(spots);
        if response.double_clicked() || playback.seconds() == 0.0 && !self.is_steered {
            *self = Self::default();
        }
        let camera = self.camera.get_or_insert_with(|| {
            Camera::framing(centre, radius, &spots().take(MOST_NAMED).collect::<Vec<_>>())
        });
        let before = *camera;
        camera.steer(ui, &response);
        self.is_steered |= *camera != before;
        if !self.is_steered && playback.seconds() != self.seconds {
            camera.drift(centre, radius, (playback.seconds() - self.seconds).abs() as f32);
        }
        self.seconds = playback.seconds();

        let barriers =
            playback.world.stage().scene().barriers.iter().map(|one| one.ends_and_radius());
        let ends = || barriers.clone().flat_map(|(ends, _)| ends.map(on_ground));
        let (middle, reach) = self.ground.get_or_insert_with(|| extent(|| spots().chain(ends())));
        *reach = reach.max(spots().map(|spot| spot.distance(*middle)).fold(0.0, f32::max));
        let mut diorama = Diorama::new(*camera, palette(ui.ctx()).paper);
        add_ground(&mut diorama, playback, palette(ui.ctx()), (*middle, *reach));
        draw(ui, playback, diorama, (camera, place), centre);
        focus_ring(ui, &response, 0.0);
    }
}

fn add_ground(
    diorama: &mut Diorama,
    playback: &Playback,
    colours: &Palette,
    (middle, reach): (Vec3, f32),
) {
    let mut add = |shape, size, turn, at, colour| {
        diorama.add(shape, Affine3A::from_scale_rotation_translation(size, turn, at), colour);
    };
    let (slab, below) = (vec3(reach + 0.9, 0.16, reach + 0.9), middle - Vec3::Y * 0.16);
    add(Shape::Slab, slab, Quat::IDENTITY, below, colours.ground);
    for barrier in &playback.world.stage().scene().barriers {
        let (ends, radius) = barrier.ends_and_radius();
        let ([from, to], radius) = (ends.map(on_ground), radius as f32);
        match barrier {
            Barrier::Wall(_) => {
                let size = vec3(from.distance(to) / 2.0 + radius, WALL_HEIGHT, radius);
                let turn = Quat::from_rotation_y((from.z - to.z).atan2(to.x - from.x));
                add(Shape::Block, size, turn, from.midpoint(to), colours.backdrop);
            }
            Barrier::Obstacle { .. } => {
                let size = vec3(radius, OBSTACLE_HEIGHT, radius);
                add(Shape::Drum, size, Quat::IDENTITY, from, colours.strong_line);
            }
        }
    }
}

/// Adds everyone, paints the whole, and writes over it. `centre` is the middle of the people.
fn draw(
    ui: &Ui,
    playback: &Playback,
    mut diorama: Diorama,
    (camera, place): (&Camera, Rect),
    centre: Vec3,
) {
    let colours = palette(ui.ctx());
    let mut nearest: Vec<Who> = playback.world.stage().everyone().collect();
    nearest.sort_by_cached_key(|&who| (spot(playback, who).distance(camera.eye()) * 100.0) as u64);
    for (rank, &who) in nearest.iter().take(MOST_DRAWN).enumerate() {
        add_figure(&mut diorama, playback, who, rank < MOST_DETAILED);
        if let Some(act) = playback.performing(who) {
            let colour = tint(colours, act);
            add_arrow(&mut diorama, [who, act.deed.target].map(|one| spot(playback, one)), colour);
        }
    }
    diorama.paint(ui, place);

    let painter = ui.painter().with_clip_rect(place);
    let mut bubbles = Vec::new();
    for &who in nearest.iter().take(MOST_DETAILED) {
        let is_in_front =
            (spot(playback, who) - centre).dot((camera.eye() - centre).normalize_or_zero()) > 0.3;
        label(
            &painter,
            playback,
            who,
            (camera, place),
            is_in_front && playback.world.bodies().len() <= MOST_NAMED,
            &mut bubbles,
        );
    }
    Style::Small.text(tr!("preview-hint")).one_line().set(ui.ctx(), place.width()).paint(
        &painter,
        place.center_top(),
        Align2::CENTER_TOP,
    );
}

fn spot(playback: &Playback, who: Who) -> Vec3 {
    on_ground(playback.body(who).at)
}

fn on_ground(at: Ground) -> Vec3 {
    standing_at(at, 0.0).translation.into()
}

fn tint(colours: &Palette, act: &Performance) -> Color32 {
    if act.is_hostile { colours.hostile } else { colours.warm }
}

/// The middle and the radius of a circle that holds these spots.
fn extent<Spots: Iterator<Item = Vec3>>(spots: impl Fn() -> Spots) -> (Vec3, f32) {
    let centre = (spots().reduce(Vec3::min).unwrap_or_default()
        + spots().reduce(Vec3::max).unwrap_or_default())
        / 2.0;
    (centre, spots().map(|spot| spot.distance(centre)).fold(0.0, f32::max))
}

fn add_figure(diorama: &mut Diorama, playback: &Playback, who: Who, in_full: bool) {
    let (looks, body) = (playback.looks(who), playback.body(who));
    let stance = standing_at(body.at, body.facing as f32);
    let parts = if in_full {
        solid::parts(looks.form, &playback.pose(who))
    } else {
        solid::far_parts(looks.form)
    };
    for part in parts {
        diorama.add(part.shape, stance * part.transform, theme::solid(looks.colour(part.paint)));
    }
}

/// On the ground, from an actor to their target.
fn add_arrow(diorama: &mut Diorama, [from, to]: [Vec3; 2], colour: Color32) {
    let Some(along) = (to - from).try_normalize().filter(|_| from.distance(to) > 0.9) else {
        return;
    };
    let (tail, tip) = (from + along * 0.35, to - along * 0.4);
    let barb = |angle| tip - Quat::from_rotation_y(angle) * along * 0.2;
    for start in [tail, barb(0.6), barb(-0.6)] {
        let turn = Quat::from_rotation_arc(Vec3::Y, (tip - start).normalize_or(Vec3::X));
        let size = vec3(0.022, start.distance(tip), 0.022);
        diorama.add(
            Shape::Rod,
            Affine3A::from_scale_rotation_translation(size, turn, start),
            colour,
        );
    }
}

/// Words go under those who stand in front, where above them they would cover the rest.
fn label(
    painter: &Painter,
    playback: &Playback,
    who: Who,
    (camera, place): (&Camera, Rect),
    is_below: bool,
    bubbles: &mut Vec<Rect>,
) {
    let colours = palette(painter.ctx());
    let (height, anchor, away) = match is_below {
        true => (-0.1, Align2::CENTER_TOP, Vec2::Y),
        false => (playback.looks(who).form.height() + 0.14, Align2::CENTER_BOTTOM, -Vec2::Y),
    };
    let Some(mut at) = camera.project(spot(playback, who) + Vec3::Y * height, place) else {
        return;
    };
    if playback.world.bodies().len() <= MOST_NAMED {
        let name = Style::Small.text(playback.name(who)).colour(colours.ink);
        let size = name.clone().one_line().set(painter.ctx(), f32::INFINITY).size();
        // A name steps aside from those of people who are nearer.
        while bubbles.iter().any(|nearer| nearer.intersects(anchor.anchor_size(at, size))) {
            at += away * 4.0;
        }
        let patch = name.paint_on_paper(painter, at, anchor);
        bubbles.push(patch);
        at += away * patch.height();
    }
    if let Some(act) = playback.performing(who) {
        let words = Style::Caption
            .text(playback.action_name(act.deed.action))
            .colour(colours.paper)
            .one_line()
            .set(painter.ctx(), 200.0);
        let bubble = anchor.anchor_size(at + away * 3.0, words.size() + vec2(18.0, 8.0));
        if bubbles.iter().any(|nearer| nearer.intersects(bubble)) {
            return;
        }
        bubbles.push(bubble);
        painter.rect_filled(bubble, 13.0, tint(colours, act));
        words.paint(painter, bubble.center(), Align2::CENTER_CENTER);
    }
}
