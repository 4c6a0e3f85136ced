use super::Bench;
use crate::app::memo::Memo;
use crate::app::sentences;
use crate::locale::tr;
use crate::model::{PersonId, Placing, Standing};
use crate::ui::text::Style;
use crate::ui::theme::{TOUCH, palette};
use crate::ui::widgets::{Face, Ring, arrow_keys, focus_ring, layout};
use egui::{
    Align2, Id, Layout, Painter, Pos2, Rect, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

const CELL: f32 = TOUCH;
/// The room for the names of the rows, and for the faces above the columns.
const HEADERS: Vec2 = vec2(164.0, CELL + 4.0);

/// A row for each Person who sees, and a column for each who is seen. In each cell is the face of
/// the one seen, as in the cartoon: larger with more power, and smiling if liked.
#[derive(Default)]
pub struct Matrix {
    /// The column and row that were last scrolled to.
    shown: Option<[usize; 2]>,
    /// The cells that have been seen, each with its gap if it is misread.
    cells: Memo<(), Cells>,
}

type Cells = Mutex<HashMap<[usize; 2], (Placing, Option<f64>)>>;

/// The part of the matrix that can be seen.
struct Window<'a> {
    order: &'a [PersonId],
    /// The top left of the first cell, which may be scrolled out of sight.
    origin: Pos2,
    place: Rect,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Matrix {
    pub fn show(&mut self, ui: &mut Ui, bench: &Bench<'_>, order: &[PersonId]) {
        let selected = [&bench.focus.other, &bench.focus.person]
            .map(|id| order.iter().position(|one| one == id).unwrap_or(0));
        ui.with_layout(Layout::default(), |ui| {
            // The headers stay put, so they must not fade as if they scrolled.
            ui.spacing_mut().scroll.fade.strength = 0.0;
            ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, viewport| {
                let corner = ui.max_rect().min;
                ui.set_min_size(HEADERS + Vec2::splat(CELL * order.len() as f32));
                let span = |from: f32, to: f32| {
                    (from / CELL) as usize..((to / CELL).ceil() as usize).min(order.len())
                };
                let window = Window {
                    order,
                    origin: corner + HEADERS,
                    place: viewport.translate(corner.to_vec2()),
                    columns: span(viewport.left(), viewport.right() - HEADERS.x),
                    rows: span(viewport.top(), viewport.bottom() - HEADERS.y),
                };
                if self.shown.replace(selected) != Some(selected) {
                    let cell = window.cell(selected);
                    ui.scroll_to_rect(Rect::from_min_max(cell.min - HEADERS, cell.max), None);
                }
                window.keys(ui, bench, selected);
                window.headers(ui, bench, selected);
                window.cells(ui, bench, selected, &self.cells.get(bench.model, (), Cells::default));
            });
        });
    }
}

impl Window<'_> {
    fn cell(&self, [column, row]: [usize; 2]) -> Rect {
        Rect::from_min_size(self.origin + vec2(column as f32, row as f32) * CELL, Vec2::splat(CELL))
    }

    fn body(&self) -> Rect {
        Rect::from_min_max(self.place.min + HEADERS, self.place.max)
    }

    /// The matrix is one stop for the keyboard, within which the arrows move the selection.
    fn keys(&self, ui: &Ui, bench: &Bench<'_>, [column, row]: [usize; 2]) {
        let response = ui.interact(
            self.place.shrink(3.0),
            Id::new("matrix"),
            Sense::focusable_noninteractive(),
        );
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("everyone-matrix")));
        focus_ring(ui, &response, 0.0);
        let keys = arrow_keys(ui, &response);
        let moved = |index: usize, by: f32| {
            &self.order[index.saturating_add_signed(by as isize).min(self.order.len() - 1)]
        };
        if keys != Vec2::ZERO {
            bench.select_pair(moved(row, keys.y), moved(column, keys.x));
        }
    }

    fn headers(&self, ui: &Ui, bench: &Bench<'_>, selected: [usize; 2]) {
        let (model, body, colours) = (bench.model, self.body(), palette(ui.ctx()));
        let corner = Style::Small.text(tr!("everyone-corner")).set(ui.ctx(), HEADERS.x - 6.0);
        corner.paint(
            ui.painter(),
            self.place.min + vec2(0.0, HEADERS.y / 2.0),
            Align2::LEFT_CENTER,
        );
        let (top, side) = (self.place.with_min_x(body.left()), self.place.with_min_y(body.top()));
        let (above, beside) = (ui.painter().with_clip_rect(top), ui.painter().with_clip_rect(side));
        for column in self.columns.clone() {
            let (id, lane) = (
                &self.order[column],
                Rect::from_x_y_ranges(self.cell([column, 0]).x_range(), self.place.y_range()),
            );
            if column == selected[0] {
                above.rect_filled(lane, 6.0, colours.selected.gamma_multiply(0.6));
            }
            Face::of(model, id).paint(
                &above,
                pos2(lane.center().x, lane.top() + CELL / 2.0),
                CELL - 8.0,
            );
            layout::tooltip(
                ui.interact(
                    lane.with_max_y(body.top()).intersect(top),
                    Id::new(("column", column)),
                    Sense::hover(),
                ),
                model.person_name(id),
            );
        }
        for row in self.rows.clone() {
            let (id, lane) = (
                &self.order[row],
                Rect::from_x_y_ranges(self.place.x_range(), self.cell([0, row]).y_range()),
            );
            if row == selected[1] {
                beside.rect_filled(lane, 6.0, colours.selected.gamma_multiply(0.6));
            }
            beside.hline(lane.x_range(), lane.top(), Stroke::new(1.0, colours.line));
            Face::of(model, id).paint(
                &beside,
                pos2(body.left() - CELL / 2.0, lane.center().y),
                CELL - 12.0,
            );
            let name = Style::Small
                .text(model.person_name(id))
                .colour(colours.ink)
                .one_line()
                .set(ui.ctx(), HEADERS.x - CELL - 2.0);
            name.paint(&beside, pos2(body.left() - CELL, lane.center().y), Align2::RIGHT_CENTER);
        }
        above.vline(body.left() + 0.5, body.y_range(), Stroke::new(1.0, colours.strong_line));
    }

    fn cells(&self, ui: &Ui, bench: &Bench<'_>, selected: [usize; 2], known: &Cells) {
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        let (model, painter) = (bench.model, ui.painter().with_clip_rect(self.body()));
        for column in self.columns.clone() {
            let (other, face) = (&self.order[column], Face::of(model, &self.order[column]));
            for row in self.rows.clone() {
                let (person, place) = (&self.order[row], self.cell([column, row]));
                let (placing, gap) = *known.entry([column, row]).or_insert_with(|| {
                    let placing = model.placing(person, other);
                    (placing, placing.gap(model.placing(other, person)))
                });
                if let Some(gap) = gap {
                    paint_misread(&painter, place.shrink(1.0), gap as f32);
                }
                match placing.standing {
                    Standing::Missing => paint_missing(&painter, place),
                    standing => {
                        let diameter =
                            29.0 + 2.0 * (placing.position.dominance as f32 * 5.0).round();
                        in_cell(face, standing).mood(placing.position.affinity).paint(
                            &painter,
                            place.center(),
                            diameter,
                        );
                    }
                }
                if [column, row] == selected {
                    painter.rect_stroke(
                        place,
                        6.0,
                        Stroke::new(2.5, palette(ui.ctx()).accent),
                        StrokeKind::Inside,
                    );
                }
                let response = ui.interact(
                    place.intersect(self.body()),
                    Id::new(("cell", column, row)),
                    Sense::CLICK,
                );
                let label = || {
                    tr!(
                        "view-of",
                        person = model.person_name(person),
                        other = model.person_name(other)
                    )
                };
                response.widget_info(|| {
                    WidgetInfo::selected(
                        WidgetType::Button,
                        true,
                        [column, row] == selected,
                        label(),
                    )
                });
                if response.clicked() {
                    bench.select_pair(person, other);
                } else if response.hovered() {
                    layout::tooltip(
                        response,
                        format!("{}\n{}", label(), sentences::view(placing.position)),
                    );
                }
            }
        }
    }
}

/// Among so many, dashes would dazzle, so an inherited face is faint and has no ring.
pub fn in_cell(face: Face, standing: Standing) -> Face {
    if standing == Standing::SetHere { face.ring(Ring::Solid) } else { face.faded(true) }
}

pub fn paint_missing(painter: &Painter, place: Rect) {
    painter.hline(
        place.center().x - 4.0..=place.center().x + 4.0,
        place.center().y,
        Stroke::new(1.5, palette(painter.ctx()).strong_line),
    );
}

/// Amber that deepens with the gap, and a folded corner for those who cannot see the colour.
pub fn paint_misread(painter: &Painter, place: Rect, gap: f32) {
    let (colours, fold) = (palette(painter.ctx()), 5.0 + 5.0 * gap.min(1.5));
    painter.rect_filled(place, 0.0, colours.goal.gamma_multiply((gap * 0.4).min(0.6)));
    let corner = place.right_top();
    painter.add(Shape::convex_polygon(
        vec![corner - vec2(fold, 0.0), corner, corner + vec2(0.0, fold)],
        colours.goal_ink,
        Stroke::NONE,
    ));
}
