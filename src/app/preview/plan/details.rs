//! The settings of a scene, and of the piece that is selected.

use super::{Draft, stock};
use crate::diorama::Piece;
use crate::locale::{Message, msg, tr};
use crate::model::{
    Barrier, BuildingKind, DoorKind, MAX_INDIVIDUALS, PersonId, PropKind, Rest, Scene, Terrain,
};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{
    Button, Choice, Face, Picker, Slider, TextField, Toggle, layout, segments,
};
use egui::{Id, Ui};
use egui_phosphor::regular as icons;
use strum::VariantArray;

/// Returns whether the user asks for the settings of its backdrop.
pub fn of_scene(ui: &mut Ui, draft: &Draft<'_>) -> bool {
    let scene = &draft.layout.scene;
    name(ui, draft, (&scene.name, tr!("plan-name")), |scene, name| scene.name = name);
    layout::line_from_end(ui, CONTROL + 6.0, |ui| {
        let is_asked = Button::link(tr!("backdrop")).pressed(ui);
        layout::rest(ui, |ui| {
            switch(ui, draft, (scene.terrain, Terrain::description), |scene, terrain| {
                scene.terrain = terrain
            });
        });
        is_asked
    })
}

pub fn of_piece(ui: &mut Ui, draft: &mut Draft<'_>, piece: Piece) {
    layout::line_from_end(ui, CONTROL, |ui| {
        if Button::plain(tr!("plan-done")).pressed(ui) {
            draft.next = None;
        }
        layout::rest(ui, |ui| ui.add(Style::Heading.text(draft.name(piece)).one_line()));
    });
    let scene = &draft.layout.scene;
    let help = match piece {
        Piece::Individual(index) => individual(ui, draft, index),
        Piece::Crowd(index) => crowd(ui, draft, index),
        Piece::Barrier(index) => match scene.barriers[index] {
            Barrier::Wall(_) => msg!("plan-wall-help"),
            Barrier::Obstacle { .. } => msg!("plan-obstacle-help"),
        },
        Piece::Building(index) => {
            let building = scene.buildings[index];
            switch(ui, draft, (building.kind, BuildingKind::description), |scene, kind| {
                scene.buildings[index].kind = kind
            });
            let mut is_home = building.is_home;
            if scene.townsfolk.is_some()
                && ui.add(Toggle::new(tr!("plan-home"), &mut is_home)).changed()
            {
                draft.change(None, |layout| layout.scene.buildings[index].is_home = is_home);
            }
            msg!(
                "plan-building-help",
                width = building.size[0].to_string(),
                depth = building.size[1].to_string()
            )
        }
        Piece::Door(index) => {
            pick(ui, draft, (scene.doors[index].kind, DoorKind::description), |scene, kind| {
                scene.doors[index].kind = kind
            });
            msg!("plan-door-help")
        }
        Piece::Prop(index) => {
            let prop = scene.props[index];
            pick(ui, draft, (prop.kind, PropKind::description), |scene, kind| {
                scene.props[index].kind = kind
            });
            if prop.seats().next().is_some() {
                msg!("plan-seat-help")
            } else {
                msg!("plan-prop-help")
            }
        }
        Piece::Article(index) => stock::article(ui, draft, index),
        Piece::Place(index) => {
            name(ui, draft, (&scene.places[index].name, tr!("plan-place-name")), |scene, name| {
                scene.places[index].name = name
            });
            venue(ui, draft, index);
            msg!("plan-place-help")
        }
    };
    ui.add(Style::Small.text(help));
    if Button::link(tr!("plan-remove")).icon(icons::TRASH).pressed(ui) {
        draft.remove(piece);
    }
}

fn individual(ui: &mut Ui, draft: &Draft<'_>, index: usize) -> Message {
    let (scene, one) = (&draft.layout.scene, &draft.layout.scene.individuals[index]);
    ui.add(Style::Caption.text(tr!("plan-individual", id = &one.id)));
    person(ui, draft, &one.person, |scene, person| scene.individuals[index].person = person);
    switch(ui, draft, (one.rest, Rest::description), |scene, rest| {
        scene.individuals[index].rest = rest
    });
    ui.add(Style::Caption.text(tr!("plan-goes-to")));
    let places =
        || scene.places.iter().map(|place| Choice::new(Some(place.id.clone()), place.title()));
    let choices = || [Choice::new(None, tr!("plan-stays"))].into_iter().chain(places());
    let shown = choices().find(|choice| choice.value == one.goes_to).map(|choice| choice.name);
    if let Some(place) =
        Picker::new(tr!("plan-goes-to"), shown.unwrap_or_default()).show(ui, || choices().collect())
    {
        draft.change(None, |layout| layout.scene.individuals[index].goes_to = place);
    }
    stock::individual(ui, draft, index);
    msg!("plan-individual-help")
}

fn venue(ui: &mut Ui, draft: &Draft<'_>, index: usize) {
    let (town, own) = (&draft.desk.model.town, &draft.layout.scene.places[index].venue);
    if town.venues.is_empty() {
        return;
    }
    ui.add(Style::Caption.text(tr!("plan-venue")));
    let shown = own.as_ref().map_or_else(|| tr!("choice-none"), |id| town.venue_name(id));
    let choices = || {
        crate::app::form::or_none(
            town.venues.keys().map(|id| Choice::new(id.clone(), town.venue_name(id))).collect(),
        )
    };
    if let Some(venue) = Picker::new(tr!("plan-venue"), shown).show(ui, choices) {
        draft.change(None, |layout| layout.scene.places[index].venue = venue);
    }
}

fn crowd(ui: &mut Ui, draft: &Draft<'_>, index: usize) -> Message {
    let (scene, crowd) = (&draft.layout.scene, &draft.layout.scene.crowds[index]);
    person(ui, draft, &crowd.person, |scene, person| scene.crowds[index].person = person);
    ui.add(Style::Caption.text(tr!("plan-count")));
    let room = (MAX_INDIVIDUALS + crowd.count as usize).saturating_sub(scene.population()).max(1);
    let slider = Slider::new(tr!("plan-count"), crowd.count.into(), 1.0..=room as f64)
        .step(1.0)
        .stretching_from(50.0);
    if let Some((id, count)) = slider.show(ui) {
        draft.change(Some(id), |layout| layout.scene.crowds[index].count = count as u32);
    }
    msg!("plan-crowd-help")
}

fn person(
    ui: &mut Ui,
    draft: &Draft<'_>,
    person: &PersonId,
    set: impl FnOnce(&mut Scene, PersonId),
) {
    let model = &draft.desk.model;
    layout::line(ui, CONTROL + GAP, |ui| {
        Face::of(model, person).show(ui, CONTROL + GAP);
        let everyone = || model.family().iter().map(|(id, _)| Choice::person(model, id)).collect();
        if let Some(person) =
            Picker::new(tr!("plan-person"), model.person_name(person)).show(ui, everyone)
        {
            draft.change(None, |layout| set(&mut layout.scene, person));
        }
    });
}

fn name(
    ui: &mut Ui,
    draft: &Draft<'_>,
    (name, label): (&Option<String>, String),
    set: impl FnOnce(&mut Scene, Option<String>),
) {
    let (field, mut name) = (Id::new(&label), name.clone().unwrap_or_default());
    if ui.add(TextField::new(field, &mut name, label)).changed() {
        draft.change(Some(field), |layout| {
            set(&mut layout.scene, Some(name).filter(|name| !name.is_empty()))
        });
    }
}

/// A few choices, side by side.
fn switch<T: VariantArray + Copy + PartialEq>(
    ui: &mut Ui,
    draft: &Draft<'_>,
    (mut value, words): (T, fn(T) -> Message),
    set: impl FnOnce(&mut Scene, T),
) {
    if layout::line(ui, CONTROL + 6.0, |ui| {
        segments(ui, &mut value, T::VARIANTS.iter().map(|&one| (one, words(one))))
    }) {
        draft.change(None, |layout| set(&mut layout.scene, value));
    }
}

/// Many choices, in a list.
fn pick<T: VariantArray + Copy>(
    ui: &mut Ui,
    draft: &Draft<'_>,
    (value, words): (T, fn(T) -> Message),
    set: impl FnOnce(&mut Scene, T),
) {
    let choices = || T::VARIANTS.iter().map(|&one| Choice::new(one, words(one))).collect();
    if let Some(value) = Picker::new(tr!("plan-kind"), words(value)).show(ui, choices) {
        draft.change(None, |layout| set(&mut layout.scene, value));
    }
}
