use super::{Bench, Chart};
use crate::locale::tr;
use crate::space::{Area, Goal, Point};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, layout};
use egui::{CursorIcon, Id, Key, Pos2, Response, Sense, Shape, Stroke, Ui};

/// A click within this many points of a corner is on that corner.
const SNAP: f32 = 11.0;

/// An area of a goal that is being drawn. The model knows nothing of it until it is finished.
#[derive(Clone, PartialEq)]
pub enum Tool {
    /// With its first corner, once that is down.
    Box(Option<Point>),
    Polygon(Vec<Point>),
}

enum Step {
    Continue(Tool),
    Finish(Area),
    Cancel,
}

impl Tool {
    pub(super) fn show(&self, ui: &Ui, bench: &Bench<'_>, chart: &Chart) {
        let response = ui
            .interact(chart.square().expand(SNAP), Id::new("tool"), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::Crosshair);
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        self.paint(ui, chart, pointer.map(|at| chart.point(at)));
        Self::take(pointer.and_then(|at| self.follow(ui, chart, &response, at)), bench);
    }

    /// What to do, and the buttons that finish or cancel it.
    pub(in crate::app::model) fn controls(&self, ui: &mut Ui, bench: &Bench<'_>) {
        let is_polygon = matches!(self, Self::Polygon(_));
        ui.add(Style::Body.text(if is_polygon {
            tr!("goal-shape-help")
        } else {
            tr!("goal-box-help")
        }));
        if !bench.goal().areas.is_empty() {
            ui.add(Style::Small.text(if adds_to_goal(bench) {
                tr!("goal-adds")
            } else {
                tr!("goal-replaces")
            }));
        }
        let pressed = |key| ui.input(|input| input.key_pressed(key));
        let (mut finishes, mut cancels) = (pressed(Key::Enter), pressed(Key::Escape));
        layout::line(ui, CONTROL, |ui| {
            finishes |= is_polygon
                && ui
                    .add_enabled(self.finished().is_some(), Button::primary(tr!("goal-finish")))
                    .clicked();
            cancels |= Button::plain(tr!("cancel")).pressed(ui);
        });
        Self::take(
            if cancels { Some(Step::Cancel) } else { self.finished().filter(|_| finishes) },
            bench,
        );
    }

    fn take(step: Option<Step>, bench: &Bench<'_>) {
        let next = match step {
            None => return,
            Some(Step::Continue(tool)) => Some(tool),
            Some(Step::Cancel) => None,
            Some(Step::Finish(area)) => {
                let mut goal =
                    if adds_to_goal(bench) { bench.goal().clone() } else { Goal::default() };
                goal.areas.push(area);
                bench.change(bench.aiming_at(goal));
                None
            }
        };
        bench.refocus(|focus| focus.tool = next);
    }

    /// A box is dragged out, or made by two clicks. A polygon is closed by a click on an end of it.
    fn follow(&self, ui: &Ui, chart: &Chart, response: &Response, at: Pos2) -> Option<Step> {
        let (point, is_released) = (chart.point(at), response.clicked() || response.drag_stopped());
        let is_on = |corner: &Point| chart.screen(*corner).distance(at) <= SNAP;
        match self {
            Self::Box(None) if response.interact_pointer_pos().is_some() => {
                Some(Step::Continue(Self::Box(Some(
                    chart.point(ui.input(|input| input.pointer.press_origin()).unwrap_or(at)),
                ))))
            }
            Self::Box(Some(first)) if is_released && !is_on(first) => {
                Some(Step::Finish(Area::spanning(*first, point)))
            }
            Self::Polygon(corners)
                if is_released && corners.first().into_iter().chain(corners.last()).any(is_on) =>
            {
                self.finished()
            }
            Self::Polygon(corners) if is_released => {
                Some(Step::Continue(Self::Polygon([&corners[..], &[point]].concat())))
            }
            _ => None,
        }
    }

    fn finished(&self) -> Option<Step> {
        match self {
            Self::Polygon(corners) if corners.len() >= 3 => {
                Some(Step::Finish(Area::Polygon(corners.clone())))
            }
            _ => None,
        }
    }

    fn paint(&self, ui: &Ui, chart: &Chart, pointer: Option<Point>) {
        let corners = match self {
            Self::Box(first) => first
                .map(|first| Area::spanning(first, pointer.unwrap_or(first)).corners())
                .unwrap_or_default(),
            Self::Polygon(corners) => corners.iter().copied().chain(pointer).collect(),
        };
        let (colours, painter) =
            (palette(ui.ctx()), ui.painter().with_clip_rect(chart.square().expand(SNAP)));
        let (corners, stroke): (Vec<_>, _) = (
            corners.into_iter().map(|corner| chart.screen(corner)).collect(),
            Stroke::new(2.5, colours.goal_ink),
        );
        painter.add(Shape::closed_line(corners.clone(), stroke));
        painter.extend(corners.into_iter().flat_map(|at| {
            [Shape::circle_filled(at, 5.5, colours.paper), Shape::circle_stroke(at, 5.5, stroke)]
        }));
    }
}

/// The first area that is drawn here takes the place of an inherited goal.
fn adds_to_goal(bench: &Bench<'_>) -> bool {
    let source = match bench.strategy() {
        Some(_) => bench.view.strategies.map(|set| set.source),
        None => bench.view.goal.map(|set| set.source),
    };
    bench.owns(source)
}
