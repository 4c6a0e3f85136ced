//! Putting a run into the 3D view.

use super::playback::Playback;
use crate::app::text::Style;
use crate::app::theme::{self, palette};
use crate::app::viewport::{Camera, Diorama};
use crate::app::widgets::focus_ring;
use crate::figure::solid::{self, Shape};
use crate::figure::standing_at;
use crate::locale::tr;
use crate::mind::Who;
use eframe::egui::{Align2, Color32, Painter, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use glam::{Affine3A, Quat, Vec3, vec3};

/// How many of those nearest the camera are drawn in full, and how many at all.
const MOST_DETAILED: usize = 80;
const MOST_DRAWN: usize = 50_000;
/// Names are shown in a scene of up to this many.
const MOST_NAMED: usize = 12;

pub fn show(ui: &mut Ui, playback: &Playback, camera: &mut Option<Camera>) {
    let (place, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("preview-view")));
    let (colours, (centre, radius)) = (palette(ui.ctx()), extent(playback));
    camera.take_if(|_| response.double_clicked());
    let camera = camera.get_or_insert_with(|| {
        let first = playback.world.stage().everyone().take(MOST_NAMED);
        Camera::framing(centre, radius, &first.map(|who| spot(playback, who)).collect::<Vec<_>>())
    });
    camera.steer(ui, &response);

    let mut diorama = Diorama::new(*camera, colours.paper);
    let slab = Affine3A::from_scale_rotation_translation(
        vec3(radius + 0.9, 0.16, radius + 0.9),
        Quat::IDENTITY,
        centre - Vec3::Y * 0.16,
    );
    diorama.add(Shape::Slab, slab, colours.ground);
    let mut nearest: Vec<Who> = playback.world.stage().everyone().collect();
    nearest.sort_by_cached_key(|&who| (spot(playback, who).distance(camera.eye()) * 100.0) as u64);
    for (rank, &who) in nearest.iter().take(MOST_DRAWN).enumerate() {
        add_figure(&mut diorama, playback, who, rank < MOST_DETAILED);
        if let Some(act) = playback.performing(who) {
            let colour = colours.of_affinity((act.choice.expected - act.choice.position).affinity);
            add_arrow(
                &mut diorama,
                [who, act.choice.target].map(|one| spot(playback, one)),
                colour,
            );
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
    focus_ring(ui, &response, 0.0);
}

fn spot(playback: &Playback, who: Who) -> Vec3 {
    standing_at(playback.world.bodies()[who.index()].at, 0.0).translation.into()
}

/// The circle that everyone stands in.
fn extent(playback: &Playback) -> (Vec3, f32) {
    let spots = || playback.world.stage().everyone().map(|who| spot(playback, who));
    let centre = (spots().reduce(Vec3::min).unwrap_or_default()
        + spots().reduce(Vec3::max).unwrap_or_default())
        / 2.0;
    (centre, spots().map(|spot| spot.distance(centre)).fold(0.0, f32::max))
}

fn add_figure(diorama: &mut Diorama, playback: &Playback, who: Who, in_full: bool) {
    let (looks, stance) = (
        playback.looks(who),
        standing_at(playback.world.bodies()[who.index()].at, playback.facing(who)),
    );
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
        at += away
            * Style::Small
                .text(playback.name(who))
                .colour(colours.ink)
                .paint_on_paper(painter, at, anchor)
                .height();
    }
    if let Some(act) = playback.performing(who) {
        let words = Style::Caption
            .text(playback.action_name(act))
            .colour(colours.paper)
            .one_line()
            .set(painter.ctx(), 200.0);
        let bubble = anchor.anchor_size(at + away * 3.0, words.size() + vec2(18.0, 8.0));
        if bubbles.iter().any(|nearer| nearer.intersects(bubble)) {
            return;
        }
        bubbles.push(bubble);
        painter.rect_filled(
            bubble,
            13.0,
            colours.of_affinity((act.choice.expected - act.choice.position).affinity),
        );
        words.paint(painter, bubble.center(), Align2::CENTER_CENTER);
    }
}
