//! Who plays which part, what people are called, their factions, and the player's gestures.

use super::form::{Form, heading, page};
use crate::locale::{Message, listed, msg, tr};
use crate::model::mission::{Mission, TextKey, unused_id};
use crate::model::{Faction, FactionId, Gender, IndividualId, Scene};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Choice, Face, Picker, Row, Toggle, layout, segments};
use egui::Ui;
use egui_phosphor::regular as icons;
use indexmap::IndexSet;
use std::hash::Hash;
use strum::VariantArray;

#[derive(Default)]
pub struct People {
    selected: Option<Result<IndividualId, FactionId>>,
}

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Role {
    Inhabitant,
    Player,
    Adviser,
    Companion,
}

impl People {
    /// Returns the scene, if that has changed.
    pub fn show(&mut self, ui: &mut Ui, form: &Form<'_>, mission: &mut Mission) -> Option<Scene> {
        let old = form.words.scene()?;
        let (mut scene, selected) =
            (old.clone(), self.selected.clone().unwrap_or_else(|| Ok(mission.player.clone())));
        layout::details_panel(ui, |ui| {
            ui.push_id(&selected, |ui| {
                layout::scrolling(ui, ui.available_height(), |ui| match &selected {
                    Ok(id) => individual(ui, form, id, mission, &mut scene),
                    Err(id) => faction(ui, form, id, &mut scene),
                });
            });
        });
        page(ui, |ui| {
            if heading(ui, msg!("page-people"), msg!("people-help"), Some(msg!("faction-add"))) {
                let id: FactionId = unused_id("", "faction", scene.factions.keys());
                scene.factions.insert(id.clone(), Faction::default());
                self.selected = Some(Err(id));
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            let factions = old.factions.iter().map(|(id, it)| {
                let members = it
                    .individuals
                    .iter()
                    .map(|id| form.words.individual(id))
                    .chain(it.persons.iter().map(|id| form.words.model.person_name(id).into()));
                (
                    Err(id.clone()),
                    Row::new(old.faction_name(id))
                        .icon(icons::USERS_THREE)
                        .detail(Some(listed(members))),
                )
            });
            let people = old.individuals.iter().map(|one| {
                let part = Some(Role::of(mission, &one.id))
                    .filter(|&it| it != Role::Inhabitant)
                    .map(Role::description);
                let row = Row::new(form.words.individual(&one.id))
                    .face(Face::of(form.words.model, &one.person));
                (
                    Ok(one.id.clone()),
                    row.trailing(part.or(Some(msg!(
                        "verbatim",
                        words = form.words.model.person_name(&one.person)
                    )))),
                )
            });
            for (id, row) in factions.chain(people) {
                if ui.add(row.selected(id == selected)).clicked() {
                    self.selected = Some(id);
                }
            }
        });
        let gone = old.factions.keys().filter(|id| !scene.factions.contains_key(*id));
        mission.forget(gone.map(TextKey::faction));
        (scene != *old).then_some(scene)
    }
}

fn individual(
    ui: &mut Ui,
    form: &Form<'_>,
    id: &IndividualId,
    mission: &mut Mission,
    scene: &mut Scene,
) {
    let (model, Some(one)) =
        (form.words.model, scene.individuals.iter_mut().find(|one| one.id == *id))
    else {
        return;
    };
    form.name(ui, &mut one.name);
    ui.add(Style::Small.text(tr!("people-slot", slot = format!("{{{id}}}"))));
    layout::line(ui, CONTROL + 6.0, |ui| {
        segments(ui, &mut one.gender, Gender::VARIANTS.iter().map(|&it| (it, it.description())))
    });
    form.choose(
        ui,
        msg!("people-kind"),
        &mut one.person,
        model.persons.keys().map(|id| Choice::person(model, id)).collect(),
    );
    let (old, mut role) = (Role::of(mission, id), Role::of(mission, id));
    // There is always a player, so that part passes only by being given to another.
    let roles = Role::VARIANTS.iter().filter(|&&it| old != Role::Player || it == old);
    form.choose(
        ui,
        msg!("people-part"),
        &mut role,
        roles.map(|&it| Choice::new(it, it.description())).collect(),
    );
    if role != old {
        mission.adviser.take_if(|own| own == id);
        mission.companions.shift_remove(id);
        match role {
            Role::Inhabitant => {}
            Role::Player => mission.player = id.clone(),
            Role::Adviser => mission.adviser = Some(id.clone()),
            Role::Companion => _ = mission.companions.insert(id.clone()),
        }
    }
    if old == Role::Player {
        ui.add(Style::Caption.text(tr!("people-gestures")));
        members(
            ui,
            &mut mission.gestures,
            msg!("people-add-gesture"),
            model.actions.keys().map(|id| Choice::action(model, id)).collect(),
        );
    }
}

fn faction(ui: &mut Ui, form: &Form<'_>, id: &FactionId, scene: &mut Scene) {
    let (model, Some(faction)) = (form.words.model, scene.factions.get_mut(id)) else { return };
    form.name(ui, &mut faction.name);
    ui.add(Style::Small.text(tr!("people-slot", slot = format!("{{{id}}}"))));
    members(ui, &mut faction.individuals, msg!("faction-add-individual"), form.individuals());
    members(
        ui,
        &mut faction.persons,
        msg!("faction-add-person"),
        model.persons.keys().map(|id| Choice::person(model, id)).collect(),
    );
    if Button::link(tr!("part-delete")).icon(icons::TRASH).pressed(ui) {
        scene.factions.shift_remove(id);
        scene.forget(&crate::model::town::Topic::Faction(id.clone()));
    }
}

/// A tick for each that is in a set, and a button to add another.
fn members<T: Clone + Eq + Hash>(
    ui: &mut Ui,
    set: &mut IndexSet<T>,
    add: Message,
    all: Vec<Choice<T>>,
) {
    let (chosen, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|choice| set.contains(&choice.value));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 4.0;
        for choice in
            chosen.iter().filter(|choice| ui.add(Toggle::new(&choice.name, &mut true)).changed())
        {
            set.shift_remove(&choice.value);
        }
        set.extend(Picker::list_under(&ui.add(Button::link(add).icon(icons::PLUS)), || others));
    });
}

impl Role {
    fn of(mission: &Mission, id: &IndividualId) -> Self {
        match () {
            () if mission.player == *id => Self::Player,
            () if mission.adviser.as_ref() == Some(id) => Self::Adviser,
            () if mission.companions.contains(id) => Self::Companion,
            () => Self::Inhabitant,
        }
    }

    fn description(self) -> Message {
        match self {
            Self::Inhabitant => msg!("part-inhabitant"),
            Self::Player => msg!("speaker-player"),
            Self::Adviser => msg!("part-adviser"),
            Self::Companion => msg!("part-companion"),
        }
    }
}
