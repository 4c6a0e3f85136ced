//! One scene's townsfolk: how many they are, their factions, and the rumours that begin among them.

use super::Sheet;
use super::fields::{percent, row, title};
use crate::app::form::{entries, help, new_name};
use crate::locale::{msg, signed, tr};
use crate::model::mission::unused_id;
use crate::model::town::{Hours, Incitement, Topic, Townsfolk};
use crate::model::{Faction, FactionId, MAX_INDIVIDUALS, PersonId, Scene};
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, Choice, Toggle, layout};
use egui::Ui;

const USUAL_RESOURCES: f64 = 100.0;
const USUAL_SHARE: f64 = 10.0;

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, scene: &mut Scene) {
    let mut has_any = scene.townsfolk.is_some();
    if ui.add(Toggle::new(tr!("town-has-townsfolk"), &mut has_any)).changed() {
        scene.townsfolk = has_any.then(|| Townsfolk::for_scene(scene));
    }
    if let Some(flaw) = sheet.model.town.housing_flaw(scene) {
        layout::card(ui, palette(ui.ctx()).notice, |ui| ui.add(Style::Small.text(flaw)));
    }
    let topics: Vec<_> = Topic::all(sheet.model, scene)
        .into_iter()
        .map(|it| (it.name(sheet.model, scene), it))
        .collect();
    let Some(folk) = &mut scene.townsfolk else { return };
    let (mut count, most) = (
        f64::from(folk.count),
        if folk.lays_out { Townsfolk::MOST_LAID_OUT } else { MAX_INDIVIDUALS as u32 },
    );
    sheet.amount(ui, msg!("town-count"), &mut count, (1.0..=most.into(), 1.0, 500.0));
    folk.count = count as u32;
    sheet.amount(ui, msg!("town-hour"), &mut folk.hour, (Hours::RANGE, 0.25, 24.0));
    sheet.amount(
        ui,
        msg!("town-day-minutes"),
        &mut folk.day_minutes,
        (Townsfolk::DAY_MINUTES, 6.0, 1440.0),
    );
    ui.add(Toggle::new(tr!("town-lays-out"), &mut folk.lays_out));
    help(ui, if folk.lays_out { msg!("town-laid-out-help") } else { msg!("town-drawn-help") });
    if folk.lays_out && Button::plain(tr!("town-keep-layout")).pressed(ui) {
        match sheet.model.town.laid_out(scene) {
            Ok(whole) => *scene = whole,
            Err(reason) => sheet.desk.attempt(Err(reason)),
        }
    }
    scene
        .townsfolk
        .iter_mut()
        .for_each(|folk| _ = ui.push_id("rumours", |ui| rumours(ui, sheet, folk, &topics)));
    ui.push_id("factions", |ui| factions(ui, sheet, scene, &topics));
}

fn factions(ui: &mut Ui, sheet: &Sheet<'_>, scene: &mut Scene, topics: &[(String, Topic)]) {
    title(ui, msg!("town-factions"), msg!("town-factions-help"), false);
    let (mut rows, total) =
        (Vec::from_iter(scene.factions.clone()), scene.factions.values().map(|it| it.share).sum());
    let words = |(id, it): &(FactionId, Faction)| {
        let resources = it.resources.map(|amount| {
            tr!("part-choice", part = msg!("town-resources"), choice = amount.round())
        });
        row(scene.faction_name(id), [percent(it.share, total)].into_iter().chain(resources))
    };
    ui.scope(|ui| {
        entries(ui, &mut rows, words, |ui, (id, it)| faction(ui, sheet, (id, it), topics))
    });
    let old = std::mem::replace(&mut scene.factions, rows.into_iter().collect());
    for id in old.into_keys() {
        if !scene.factions.contains_key(&id) {
            scene.forget(&Topic::Faction(id));
        }
    }
    if let Some(name) = new_name(ui, msg!("town-new-faction")) {
        let (id, resources) =
            (unused_id(&name, "faction", scene.factions.keys()), Some(USUAL_RESOURCES));
        scene.factions.insert(
            id,
            Faction { name: Some(name), share: USUAL_SHARE, resources, ..Faction::default() },
        );
    }
}

fn faction(
    ui: &mut Ui,
    sheet: &Sheet<'_>,
    (id, faction): (&FactionId, &mut Faction),
    topics: &[(String, Topic)],
) {
    sheet.name(ui, &mut faction.name);
    sheet.weight(ui, &mut faction.share);
    let mut is_party = faction.resources.is_some();
    if ui.add(Toggle::new(tr!("town-has-resources"), &mut is_party)).changed() {
        faction.resources = is_party.then_some(USUAL_RESOURCES);
    }
    faction.resources.iter_mut().for_each(|it| {
        sheet.amount(ui, msg!("town-resources"), it, (Faction::RESOURCES, 1.0, 200.0))
    });
    let is_other = |topic: &Topic| {
        !matches!(topic, Topic::Individual(_)) && *topic != Topic::Faction(id.clone())
    };
    for (name, topic) in topics.iter().filter(|(_, it)| is_other(it)) {
        let old = faction.opinions.get(topic).copied().unwrap_or(0.0);
        let mut new = old;
        sheet.amount(
            ui,
            msg!("town-opinion-of", subject = name),
            &mut new,
            (-1.0..=1.0, 0.05, 1.0),
        );
        faction.opinions.extend((new != old).then(|| (topic.clone(), new)));
    }
}

fn rumours(ui: &mut Ui, sheet: &Sheet<'_>, folk: &mut Townsfolk, topics: &[(String, Topic)]) {
    if title(ui, msg!("town-rumours"), msg!("town-rumours-help"), !topics.is_empty()) {
        let new = |(_, about): &(_, Topic)| Incitement {
            about: about.clone(),
            witness: PersonId::root(),
            affinity: -0.5,
            after: 0.0,
            deed: None,
        };
        folk.incitements.extend(topics.first().map(new));
    }
    let words = |it: &Incitement| {
        let name = topics.iter().find(|(_, own)| *own == it.about).map_or("", |(name, _)| name);
        row(name, it.deed.clone().into_iter().chain([signed(it.affinity)]))
    };
    entries(ui, &mut folk.incitements, words, |ui, it| {
        sheet.among(
            ui,
            msg!("field-about"),
            &mut it.about,
            topics.iter().map(|(name, own)| Choice::new(own.clone(), name)).collect(),
        );
        sheet.among(ui, msg!("town-witness"), &mut it.witness, sheet.persons());
        sheet.amount(ui, msg!("town-force"), &mut it.affinity, (-1.0..=1.0, 0.05, 1.0));
        sheet.amount(ui, msg!("town-after"), &mut it.after, (Incitement::HOURS, 0.25, 12.0));
        let mut deed = it.deed.clone().unwrap_or_default();
        sheet.text(ui, msg!("town-deed"), &mut deed, 1);
        it.deed = Some(deed).filter(|it| !it.is_empty());
    });
}
