//! The map: every Other as a face, with the goal and the tactics of the one that is selected.

mod arrangement;
mod faces;
mod goal;
mod plan;
mod tactics;
mod tool;

pub use tool::Tool;

use super::others::{Other, STRIP_HEIGHT};
use super::{Aspect, Bench};
use crate::app::chart::{Chart, Zoom};
use crate::app::desk::{PictureFormat, Request};
use crate::locale::tr;
use crate::model::Standing;
use crate::space::Shift;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, LIGHT, palette};
use crate::ui::widgets::{Button, Choice, Picker, arrow_keys, carried, handle, layout};
use arrangement::Spread;
use egui::{Context, Pos2, Rect, Response, Ui, Vec2, pos2, vec2};
use egui_phosphor::regular as icons;
use plan::Plan;

/// How far one press of an arrow key moves something on the map.
const NUDGE: f64 = 0.05;
/// The side of the square in a saved picture, in points.
const PICTURE_SIDE: f32 = 900.0;

#[derive(Default)]
pub struct Map {
    zoom: Zoom,
    has_strip: bool,
}

impl Map {
    pub fn show(&mut self, ui: &mut Ui, bench: &Bench<'_>, others: &[Other]) {
        // The strip comes and goes only between drags, or the map would change size under one.
        if !ui.input(|input| input.pointer.any_down()) {
            self.has_strip = others
                .iter()
                .any(|other| other.placing.standing == Standing::Missing && !other.id.is_root());
        }
        let room = ui.available_rect_before_wrap();
        let (above, below) = room
            .split_top_bottom_at_y(room.bottom() - if self.has_strip { STRIP_HEIGHT } else { 0.0 });
        let chart = Chart::show(ui, above, &mut self.zoom);
        let spread =
            if bench.focus.aspect == Aspect::Position { Spread::Selected } else { Spread::None };
        let plan = Plan::new(ui.ctx(), palette(ui.ctx()), &chart, bench, others, spread);
        chart.paint(ui, &plan.drawing);
        match &bench.focus.tool {
            Some(tool) => tool.show(ui, bench, &chart),
            None => attend(ui, bench, &chart, &plan),
        }
        let corner = chart.square().right_bottom() + vec2(4.0, 0.0);
        let margin = Rect::from_two_pos(corner, corner + vec2(CONTROL, -3.0 * CONTROL));
        layout::within(ui, margin, |ui| self.buttons(ui, bench, others));
        if self.has_strip {
            layout::within(ui, below, |ui| {
                layout::line(ui, STRIP_HEIGHT, |ui| faces::unplaced(ui, bench, &chart, others))
            });
        }
    }

    fn buttons(&mut self, ui: &mut Ui, bench: &Bench<'_>, others: &[Other]) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let opener = ui.add(Button::quiet(tr!("map-save")).icon_only(icons::DOWNLOAD_SIMPLE));
        let formats = || {
            vec![
                Choice::new(PictureFormat::Png, tr!("map-save-png")),
                Choice::new(PictureFormat::Svg, tr!("map-save-svg")),
            ]
        };
        if let Some(format) = Picker::list_under(&opener, formats) {
            bench.desk.ask(Request::SavePicture(format, picture(ui.ctx(), bench, others)));
        }
        if Button::quiet(tr!("map-zoom-in")).icon_only(icons::MAGNIFYING_GLASS_PLUS).pressed(ui) {
            self.zoom.scale(1.6, Some(bench.view.position()));
        }
        if ui
            .add_enabled(
                !self.zoom.is_whole(),
                Button::quiet(tr!("map-zoom-out")).icon_only(icons::MAGNIFYING_GLASS_MINUS),
            )
            .clicked()
        {
            self.zoom.scale(1.0 / 1.7, None);
        }
    }
}

/// Makes the parts of the map answer to the pointer. What comes later is picked first, and that is
/// whatever is being edited.
fn attend(ui: &Ui, bench: &Bench<'_>, chart: &Chart, plan: &Plan<'_>) {
    let faces = || plan.spots.iter().for_each(|spot| faces::on_map(ui, bench, chart, spot));
    let corners = || goal::handles(ui, bench, chart);
    let arrows = || tactics::handles(ui, bench, chart, &plan.arrows);
    let order: [&dyn Fn(); 3] = match bench.focus.aspect {
        Aspect::Position => [&arrows, &corners, &faces],
        Aspect::Goal => [&arrows, &faces, &corners],
        Aspect::Tactics => [&corners, &faces, &arrows],
    };
    order.iter().for_each(|add| add());
}

/// The whole map under its title, as SVG, in the light theme.
fn picture(context: &Context, bench: &Bench<'_>, others: &[Other]) -> String {
    let square = Rect::from_min_size(Pos2::ZERO, Vec2::splat(PICTURE_SIDE));
    let mut plan = Plan::new(context, &LIGHT, &Chart::detached(square), bench, others, Spread::All);
    let title = tr!("model-title", person = bench.person_name());
    let lines = [
        (Style::Title.text(&title), square.top() - 72.0),
        (Style::Body.text(bench.model.name.as_deref().unwrap_or_default()), square.top() - 46.0),
        (Style::Body.text(tr!("map-key-solid")), square.bottom() + 46.0),
        (Style::Body.text(tr!("map-key-dashed")), square.bottom() + 66.0),
    ];
    for (text, height) in lines {
        let centred = |size| Some(Rect::from_center_size(pos2(square.center().x, height), size));
        plan.drawing.words(context, text.colour(LIGHT.ink), centred);
    }
    plan.drawing.to_svg(context, square.expand(100.0), &title)
}

/// The step that the arrow keys ask of a widget that has the focus.
fn nudged(ui: &Ui, response: &Response) -> Option<Shift> {
    let keys = arrow_keys(ui, response);
    (keys != Vec2::ZERO).then(|| Shift::new(keys.x.into(), (-keys.y).into()) * NUDGE)
}
