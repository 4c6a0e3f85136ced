//! Every view at once, and the pairs who misread each other most.

mod matrix;

use super::Bench;
use crate::app::memo::Memo;
use crate::locale::tr;
use crate::model::{Misreading, Model, PersonId, Standing};
use crate::ui::background::Background;
use crate::ui::text::Style;
use crate::ui::theme::{GAP, TOUCH, palette};
use crate::ui::widgets::{Face, layout, tile};
use egui::{Painter, Rect, Ui, vec2};

#[derive(Default)]
pub struct Everyone {
    order: Memo<(), Vec<PersonId>>,
    misreadings: Background<Vec<Misreading>>,
    matrix: matrix::Matrix,
}

impl Everyone {
    pub fn show(&mut self, ui: &mut Ui, bench: &Bench<'_>) {
        let model = bench.model;
        let misreadings =
            self.misreadings.get(ui.ctx(), model, Model::misreadings).unwrap_or_default();
        layout::footer(ui, "misreadings", |ui| worst(ui, bench, &misreadings));
        legend(ui, bench);
        let order =
            self.order.get(model, (), || model.family().into_iter().map(|(id, _)| id).collect());
        self.matrix.show(ui, bench, &order);
    }
}

fn legend(ui: &mut Ui, bench: &Bench<'_>) {
    let face = Face::new(Face::of(bench.model, &PersonId::root()).looks);
    layout::line(ui, 26.0, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let mut entry = |words: String, draw: &dyn Fn(&Painter, Rect)| {
            let (_, place) = ui.allocate_space(vec2(26.0, 26.0));
            draw(ui.painter(), place);
            ui.add(Style::Small.text(words).one_line());
            ui.add_space(GAP);
        };
        entry(tr!("source-here"), &|painter, place| {
            matrix::in_cell(face, Standing::SetHere).paint(painter, place.center(), 22.0)
        });
        entry(tr!("everyone-inherited"), &|painter, place| {
            matrix::in_cell(face, Standing::Inherited).paint(painter, place.center(), 20.0)
        });
        entry(tr!("everyone-missing"), &matrix::paint_missing);
        entry(tr!("everyone-misread"), &|painter, place| {
            matrix::paint_misread(painter, place, 1.0)
        });
    });
}

fn worst(ui: &mut Ui, bench: &Bench<'_>, misreadings: &[Misreading]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(Style::Caption.text(if misreadings.is_empty() {
        tr!("everyone-no-misreading")
    } else {
        tr!("everyone-worst")
    }));
    let count = (ui.available_width() / 200.0).max(1.0) as usize;
    let size = vec2(ui.available_width() / count as f32 - GAP, TOUCH + 6.0);
    layout::line(ui, size.y, |ui| {
        for Misreading { pair: pair @ [one, other], .. } in misreadings.iter().take(count) {
            let names = pair.each_ref().map(|id| bench.model.person_name(id));
            let label = tr!("everyone-pair", one = names[0].clone(), other = names[1].clone());
            let is_current = [&bench.focus.person, &bench.focus.other] == [one, other];
            let draw = |painter: &Painter, place: Rect, _: &_| {
                for (index, (id, name)) in pair.iter().zip(&names).enumerate() {
                    Face::of(bench.model, id).paint(
                        painter,
                        layout::from_start_of(place, 20.0 + 24.0 * index as f32, place.center().y)
                            .0,
                        30.0,
                    );
                    let (at, anchor) = layout::from_start_of(
                        place,
                        66.0,
                        place.center().y - 9.0 + 18.0 * index as f32,
                    );
                    Style::Small
                        .text(name)
                        .colour(palette(painter.ctx()).ink)
                        .one_line()
                        .set(painter.ctx(), place.width() - 70.0)
                        .paint(painter, at, anchor);
                }
            };
            if tile(ui, size, label, is_current, draw) {
                bench.select_pair(one, other);
            }
        }
    });
}
