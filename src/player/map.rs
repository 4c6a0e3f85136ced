//! The scene from above, with north up in every language. A click on it goes there.

use super::scene;
use crate::locale::tr;
use crate::mind::Who;
use crate::mission::{Play, Status};
use crate::model::Ground;
use crate::model::mission::{Aim, Nearness, Step, TextKey};
use crate::ui::text::Style;
use crate::ui::theme::{ROUNDING, palette};
use crate::ui::widgets::layout;
use egui::{
    Align2, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use egui_phosphor::regular as icons;

const HEIGHT: f32 = 176.0;
/// In metres.
const MARGIN: f32 = 2.0;
const MOST_WALLS: usize = 2_000;

/// `heading` is the way that the camera looks, in degrees.
pub(super) fn show(
    ui: &mut Ui,
    play: &Play,
    nearness: Nearness,
    heading: Option<f64>,
) -> Option<Step> {
    let (script, bodies, colours) = (play.script(), play.world().bodies(), palette(ui.ctx()));
    // The lists beside it reach all the same people and places by keyboard.
    let (place, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, tr!("player-map")));
    let (walls, places) = (
        &script.stage.walls()[..script.stage.walls().len().min(MOST_WALLS)],
        &script.stage.scene().places,
    );
    let flat = |at: Ground| pos2(at.x as f32, -at.y as f32);
    let spots = walls
        .iter()
        .flat_map(|wall| wall.ends)
        .chain(places.iter().map(|it| it.at))
        .chain(bodies.iter().map(|it| it.at));
    let bounds = Rect::from_points(&spots.map(flat).collect::<Vec<_>>()).expand(MARGIN);
    let scale = (place.size() / bounds.size()).min_elem();
    let screen = |at: Ground| place.center() + (flat(at) - bounds.center()) * scale;

    let painter = ui.painter().with_clip_rect(place);
    painter.rect_filled(place, ROUNDING, colours.backdrop);
    let sought = |id| {
        play.objectives().any(|(_, it, status)| {
            status == Status::Open && matches!(&it.aim, Aim::Reach(own) if own == id)
        })
    };
    for own in places {
        painter.circle_filled(
            screen(own.at),
            own.radius as f32 * scale,
            if sought(&own.id) { colours.goal } else { colours.ground },
        );
    }
    walls.iter().for_each(|wall| {
        _ = painter.line_segment(wall.ends.map(screen), Stroke::new(1.5, colours.stage_ink))
    });
    let spot = |who: Who| screen(bodies[who.index()].at);
    let people: Vec<Who> = play.approachable().collect();
    for &who in &people {
        let mood = scene::known_mood(play, who).map(|mood| scene::mood_colour(ui, Some(mood)));
        painter.circle(
            spot(who),
            3.5,
            mood.filter(|_| play.has_met(who)).unwrap_or(colours.backdrop),
            Stroke::new(1.2, colours.stage_ink),
        );
    }
    for own in places.iter().filter(|it| sought(&it.id)) {
        Style::Body.text(icons::FLAG).colour(colours.stage_ink).paint(
            &painter,
            screen(own.at),
            Align2::CENTER_BOTTOM,
        );
    }
    script
        .adviser
        .iter()
        .chain(&script.companions)
        .for_each(|&who| _ = painter.circle_filled(spot(who), 2.0, colours.accent));
    let ahead =
        Vec2::angled(-heading.map_or(bodies[script.player.index()].facing, f64::to_radians) as f32);
    let corners =
        [ahead * 8.0, ahead.rot90() * 5.0 - ahead * 4.0, -ahead.rot90() * 5.0 - ahead * 4.0]
            .map(|it| spot(script.player) + it);
    painter.add(Shape::convex_polygon(
        corners.into(),
        colours.accent,
        Stroke::new(1.0, colours.backdrop),
    ));

    let at: Pos2 = response.hover_pos()?;
    let own = bounds.center() + (at - place.center()) / scale;
    let ground = Ground::new(own.x.into(), (-own.y).into());
    let person = people
        .into_iter()
        .filter(|&who| spot(who).distance(at) < 7.0)
        .map(|who| (script.name(who), Step::Talk(script.stage.id(who).clone(), nearness)));
    let within = places
        .iter()
        .filter(|it| it.at.distance(ground) <= it.radius)
        .map(|it| (script.words(&TextKey::place(&it.id)), Step::Go(it.id.clone())));
    let (is_clicked, named) = (response.clicked(), person.chain(within).next());
    named.iter().for_each(|(name, _)| _ = layout::tooltip_at_pointer(response.clone(), name));
    is_clicked.then(|| named.map_or_else(|| Step::walk_to(ground), |(_, step)| step))
}
