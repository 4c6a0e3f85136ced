use super::Bench;
use crate::app::sentences;
use crate::locale::tr;
use crate::model::{Edit, Feeling, Model, PersonChange, PersonId, Trait};
use crate::ui::text::Style;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, Slider, layout};
use egui::Ui;
use std::collections::BTreeMap;
use strum::VariantArray;

const WIDTH: f32 = 900.0;

/// A Person's resting feelings and manner.
pub struct TemperamentForm {
    person: PersonId,
    own: BTreeMap<Trait, f64>,
}

impl TemperamentForm {
    pub fn of(model: &Model, person: &PersonId) -> Self {
        let own = model.persons.get(person).map(|person| person.temperament.clone());
        Self { person: person.clone(), own: own.unwrap_or_default() }
    }

    pub fn show(&mut self, ui: &Ui, bench: &Bench<'_>) -> bool {
        let (model, mut answer) = (bench.model, None);
        let title = tr!("temperament-title", person = model.person_name(&self.person));
        let dismissed = layout::dialog(ui, title, WIDTH, |ui| {
            layout::scrolling(ui, ui.ctx().content_rect().height() - 170.0, |ui| {
                let room = ui.available_rect_before_wrap();
                let [start, end] = layout::split(room, room.width() * 0.42, 4.0 * GAP);
                let feelings: Vec<_> =
                    Feeling::VARIANTS.iter().copied().map(Trait::Baseline).collect();
                for (place, help, traits) in [
                    (start, tr!("temperament-feelings"), &feelings[..]),
                    (end, tr!("temperament-manner"), &Trait::MANNERS),
                ] {
                    layout::within(ui, place, |ui| {
                        ui.add(Style::Caption.text(help));
                        ui.spacing_mut().item_spacing.y = 0.0;
                        traits.iter().for_each(|&which| self.row(ui, model, which));
                    });
                }
            });
            answer = layout::confirm(ui, tr!("ok"), true, |_| ());
        });
        if answer == Some(true) {
            let change = |which| PersonChange::Trait(which, self.own.get(&which).copied());
            let edits = Trait::all().map(|which| Edit::Person(self.person.clone(), change(which)));
            bench.desk.edit(Edit::Several(edits.collect()));
        }
        !dismissed && answer.is_none()
    }

    fn row(&mut self, ui: &mut Ui, model: &Model, which: Trait) {
        let (label, own) = (which.description(), self.own.get(&which).copied());
        let inherited =
            model.parent(&self.person).and_then(|parent| model.stated_trait(parent, which));
        let value = own.or(inherited.map(|(_, value)| value)).unwrap_or(which.default_value());
        layout::line_from_end(ui, 36.0, |ui| {
            let resetter =
                Button::link(tr!("reset")).label(tr!("reset-field", field = label.clone()));
            match (own, inherited) {
                (Some(_), _) if resetter.pressed(ui) => _ = self.own.remove(&which),
                (None, Some((from, _))) => {
                    ui.add(
                        Style::Small.text(tr!("source-person", person = model.person_name(from))),
                    );
                }
                _ => {}
            }
            layout::rest(ui, |ui| ui.add(Style::Strong.text(&label).one_line()));
        });
        let step = match which {
            Trait::Variation => 0.01,
            _ if which.is_whole() => 1.0,
            _ => 0.1,
        };
        let slider = Slider::new(label, value, which.range()).step(step).inherited(own.is_none());
        self.own.extend(slider.show(ui).map(|(_, value)| (which, value)));
        if let Some(words) = sentences::manner(which, value) {
            ui.add(Style::Small.text(words));
        }
    }
}
