//! What each column asks, in a table with a row for each informant.

use super::Import;
use crate::formats::table::{Asked, Column};
use crate::locale::tr;
use crate::model::{Model, meaning};
use crate::space::Axis;
use crate::study::Measure;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Choice, Picker, TextField, layout};
use egui::{Id, Ui, vec2};

const CAPTION: f32 = 22.0;

impl Import {
    pub(super) fn choose_ratings(&mut self, ui: &mut Ui, model: &Model) {
        Self::heading(ui, tr!("import-ratings", count = self.mapping.ratings.len()));
        let sheets = self.sheets.clone();
        for (index, header) in sheets[self.sheet].0.headers().iter().enumerate() {
            if header.is_empty()
                || self.mapping.columns.range(..=Column::Person).any(|(_, used)| used == header)
            {
                continue;
            }
            let (_, place) = ui.allocate_space(vec2(ui.available_width(), CAPTION + CONTROL + GAP));
            if ui.is_rect_visible(place.expand(2.0 * place.height())) {
                layout::within(ui, place, |ui| {
                    ui.push_id(index, |ui| self.rating(ui, model, (index, header)))
                });
                ui.advance_cursor_after_rect(place);
            }
        }
    }

    fn rating(&mut self, ui: &mut Ui, model: &Model, (index, header): (usize, &String)) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Style::Small.text(self.described(index)).one_line());
        let about = |part: String| tr!("part-choice", part = part, choice = header);
        let room = ui.available_rect_before_wrap();
        let [first, rest] = layout::split(room, room.width() * 0.3, GAP);
        let [second, third] = layout::split(rest, rest.width() / 2.0, GAP);

        let named = |axis: Option<Axis>| {
            axis.map_or_else(|| tr!("import-not-rating"), |axis| meaning::axis(axis).to_string())
        };
        let picker = Picker::new(
            about(tr!("import-holds")),
            named(self.mapping.ratings.get(header).map(|asked| asked.axis)),
        );
        let choices = || {
            [None]
                .into_iter()
                .chain(Axis::BOTH.map(Some))
                .map(|axis| Choice::new(axis, named(axis)))
                .collect()
        };
        if let Some(axis) = layout::within(ui, first, |ui| picker.show(ui, choices)) {
            let known = self.mapping.ratings.remove(header).unwrap_or_else(|| self.likely(index));
            self.mapping.ratings.extend(axis.map(|axis| (header.clone(), Asked { axis, ..known })));
            self.suggest_scale();
        }
        let Some(asked) = self.mapping.ratings.get_mut(header) else { return };
        let field =
            TextField::new(Id::new(("rated", index)), &mut asked.other, about(tr!("column-other")));
        layout::within(ui, second, |ui| ui.add(field));

        let named = |measure: &Measure<String>| match measure {
            Measure::Position => tr!("position"),
            Measure::Goal => tr!("goal"),
            Measure::Response(action) => {
                tr!("method-response", action = model.action_name(&action.as_str().into()))
            }
        };
        let responses = model.actions.keys().map(|id| Measure::Response(id.to_string()));
        let choices = || {
            [Measure::Position, Measure::Goal]
                .into_iter()
                .chain(responses)
                .map(|one| Choice::new(one.clone(), named(&one)))
                .collect()
        };
        let picker = Picker::new(about(tr!("column-measure")), named(&asked.measure));
        if let Some(measure) = layout::within(ui, third, |ui| picker.show(ui, choices)) {
            asked.measure = measure;
        }
    }

    /// A question's label often ends in whom it is about, as "How warm are they? - Herder" does.
    fn likely(&self, index: usize) -> Asked {
        let text = self.table().label(index).unwrap_or(&self.table().headers()[index]);
        let last =
            text.rsplit_once(" - ").or(text.rsplit_once('/')).map_or("", |(_, last)| last.trim());
        Asked::in_header(text).unwrap_or(Asked {
            other: last.into(),
            measure: Measure::Position,
            axis: Axis::Affinity,
        })
    }
}
