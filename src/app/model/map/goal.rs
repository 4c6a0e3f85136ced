//! The goal of the selected relationship.

use super::arrangement::Labels;
use crate::app::chart::Chart;
use crate::app::text::Style;
use crate::app::theme::palette;
use crate::locale::tr;
use crate::space::Goal;
use eframe::egui::{Mesh, Pos2, Rect, Shape, Stroke, Ui, Vec2};

pub fn paint(ui: &Ui, chart: &Chart, goal: &Goal) {
    let (painter, amber) = (chart.painter(ui), palette(ui.ctx()).goal);
    for area in &goal.areas {
        let mut mesh = Mesh::default();
        for corners in area.trapezoids() {
            let first = mesh.vertices.len() as u32;
            corners.iter().for_each(|&corner| {
                mesh.colored_vertex(chart.screen(corner), amber.gamma_multiply(0.2))
            });
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
        painter.add(mesh);
        let outline = area.corners().into_iter().map(|corner| chart.screen(corner));
        painter.add(Shape::closed_line(outline.collect(), Stroke::new(2.0, amber)));
    }
}

pub fn label(ui: &Ui, chart: &Chart, goal: &Goal, labels: &mut Labels) {
    let Some(area) = goal.areas.first() else { return };
    let corners: Vec<Pos2> =
        area.corners().into_iter().map(|corner| chart.screen(corner)).collect();
    let bounds = Rect::from_points(&corners).intersect(chart.square());
    let words = Style::Caption.text(tr!("map-goal")).colour(palette(ui.ctx()).goal_ink).centred();
    let words = words.set(ui.ctx(), (bounds.width() - 16.0).max(90.0));
    let _fitted = [0.0, 0.25, -0.25].into_iter().any(|drop| {
        labels.beside(
            ui,
            &words,
            bounds.center() + Vec2::Y * (bounds.height() * drop - words.size().y / 2.0),
            0.0,
            Vec2::Y,
        )
    });
}
