use super::form::{Form, page};
use crate::locale::{dotted, msg, tr};
use crate::model::mission::{Circumstance, Incident, Mission, Part, TextKey, When, unused_id};
use crate::model::{Bound, Clause, IncidentId};
use crate::ui::text::Style;
use egui::Ui;

pub fn show(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, selected: &mut Option<Part>) {
    if let Some(part @ Part::Incident(id)) = &*selected
        && let Some(incident) = mission.incidents.get_mut(id)
        && form.details(ui, part, |ui| {
            ui.add(Style::Caption.text(tr!("event-when")));
            form.when(ui, &mut incident.when);
            form.text(ui, msg!("event-text"), &mut incident.text, 3);
            form.effects(ui, &mut incident.effects, false);
        })
    {
        mission.incidents.shift_remove(id);
        mission.forget([TextKey::incident(id)]);
    }
    page(ui, |ui| {
        let rows = mission.incidents.iter().map(|(id, it)| {
            let outcome = Some(form.words.text(&it.text))
                .filter(|text| !text.is_empty())
                .into_iter()
                .chain(it.effects.iter().map(|it| form.words.effect(it).to_string()));
            (
                Part::Incident(id.clone()),
                form.words.when(&it.when).unwrap_or_else(|| msg!("when-always")).to_string(),
                dotted(outcome),
            )
        });
        if form.list(
            ui,
            [msg!("page-events"), msg!("events-help"), msg!("event-add")],
            rows.collect(),
            selected,
        ) {
            let (id, clause): (IncidentId, _) = (
                unused_id("", "event", mission.incidents.keys()),
                Clause { fact: Circumstance::Time, bound: Bound::AtLeast, value: 60.0 },
            );
            mission.incidents.insert(
                id.clone(),
                Incident {
                    when: When { any: false, clauses: vec![clause] },
                    ..Incident::default()
                },
            );
            *selected = Some(Part::Incident(id));
        }
    });
}
