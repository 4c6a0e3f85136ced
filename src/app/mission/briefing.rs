use super::form::{Form, heading, page};
use crate::app::desk::Request;
use crate::locale::{msg, tr};
use crate::model::mission::{Dial, Difficulty, Mission, Part, unused_id};
use crate::model::{Edit, Place};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Slider, Toggle, layout, segments};
use egui::Ui;
use egui_phosphor::regular as icons;
use std::sync::Arc;
use strum::VariantArray;

pub fn show(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) {
    layout::details_panel(ui, |ui| {
        layout::scrolling(ui, ui.available_height(), |ui| terms(ui, form, mission))
    });
    page(ui, |ui| {
        heading(ui, msg!("page-briefing"), msg!("template-help"), None);
        form.flaws(ui, &Part::Whole);
        form.name(ui, &mut mission.name);
        form.text(ui, msg!("field-briefing"), &mut mission.briefing, 7);
        form.text(ui, msg!("field-victory"), &mut mission.victory, 2);
        form.text(ui, msg!("field-defeat"), &mut mission.defeat, 2);
        layout::flow(ui, |ui| {
            let (desk, model) = (form.desk, &form.desk.model);
            if Button::link(tr!("mission-scene", scene = model.scene_name(&mission.scene)))
                .icon(icons::FILM_SLATE)
                .pressed(ui)
            {
                desk.ask(Request::Visit(Place::Scene(mission.scene.clone())));
            }
            if Button::link(tr!("mission-copy")).icon(icons::COPY).pressed(ui) {
                let name = msg!("mission-copy-name", name = model.mission_name(form.id)).plain();
                desk.edit(Edit::PutMission(
                    unused_id(&name, "mission", model.missions.keys()),
                    Arc::new(Mission { name: Some(name), ..mission.clone() }),
                ));
            }
            if Button::link(tr!("mission-delete")).icon(icons::TRASH).pressed(ui) {
                desk.edit(Edit::RemoveMission(form.id.clone()));
            }
        });
    });
}

fn terms(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    ui.add(Style::Heading.text(tr!("difficulty")));
    let levels =
        [Difficulty::Gentle, Difficulty::Normal, Difficulty::Hard].map(|it| (it, it.description()));
    layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut mission.difficulty, levels));
    ui.add(Style::Small.text(match mission.difficulty {
        Difficulty::Gentle => tr!("gentle-help"),
        Difficulty::Normal => tr!("normal-help"),
        Difficulty::Hard => tr!("hard-help"),
    }));
    ui.add(Toggle::new(tr!("mission-hides-moods"), &mut mission.hides_moods));
    // A town has gossip of its own.
    let is_town =
        form.desk.model.scenes.get(&mission.scene).is_some_and(|it| it.townsfolk.is_some());
    for &dial in Dial::VARIANTS.iter().filter(|&&it| !is_town || it != Dial::WordOfMouth) {
        ui.add(Style::Small.text(dial.description()));
        let step = match dial {
            Dial::PassMark => 1.0,
            Dial::WordOfMouth => 0.01,
            _ => 0.1,
        };
        if let Some((id, value)) =
            Slider::new(dial.description(), mission.dial(dial), dial.range()).step(step).show(ui)
        {
            mission.dials.insert(dial, value);
            mission.dials.retain(|dial, value| *value != dial.default_value());
            form.is_part_of(id);
        }
    }
}
