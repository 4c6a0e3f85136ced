//! The tables from which townsfolk are drawn.

use super::Sheet;
use super::fields::{every, percent, row, sex, title};
use crate::app::form::entries;
use crate::locale::{msg, tr};
use crate::model::PersonId;
use crate::model::town::{Casting, Class, Dial, Family, Folk, Job, Kin, Relative, Table, Town};
use crate::ui::widgets::{Button, Toggle};
use egui::Ui;
use egui_phosphor::regular as icons;

const HEAD: Relative = Relative { kin: Kin::Head, gender: None, ages: [25, 60], count: [1; 2] };
const CHILDREN: Relative = Relative { kin: Kin::Child, gender: None, ages: [3, 15], count: [1, 3] };

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, town: &mut Town) {
    let old = &sheet.model.town;
    if title(ui, Table::Families.description(), msg!("families-help"), true) {
        town.families.push(Family { name: None, weight: 10.0, members: vec![HEAD] });
    }
    let total = old.families.iter().map(|it| it.weight).sum();
    let words = |it: &Family| {
        let size = tr!("town-household-size", size = format!("{:.1}", it.mean_size()));
        row(
            it.name.clone().unwrap_or_else(|| tr!("town-household")),
            [percent(it.weight, total), size],
        )
    };
    sheet.rows(ui, Table::Families, &mut town.families, words, |ui, it| family(ui, sheet, it));

    title(ui, Table::Classes.description(), msg!("classes-help"), false);
    let total = old.classes.values().map(|it| it.weight).sum();
    let words = |id: &_, it: &Class| row(old.class_name(id), [percent(it.weight, total)]);
    let new = sheet.keyed(
        ui,
        (Table::Classes, msg!("town-new-class")),
        &mut town.classes,
        words,
        |ui, it| {
            sheet.name(ui, &mut it.name);
            sheet.weight(ui, &mut it.weight);
            sheet.amount(ui, msg!("town-standing"), &mut it.standing, (-1.0..=1.0, 0.05, 1.0));
        },
    );
    town.classes.extend(new.map(|(id, name)| (id, Class { name, weight: 10.0, standing: 0.0 })));

    title(ui, Table::Jobs.description(), msg!("jobs-help"), false);
    let words = |id: &_, it: &Job| row(old.job_name(id), [sheet.folk_words(&it.who)]);
    let new =
        sheet.keyed(ui, (Table::Jobs, msg!("town-new-job")), &mut town.jobs, words, |ui, it| {
            sheet.name(ui, &mut it.name);
            sheet.weight(ui, &mut it.weight);
            sheet.folk(ui, &mut it.who);
        });
    let adults = Folk { ages: [16, 64], ..Folk::default() };
    town.jobs.extend(new.map(|(id, name)| (id, Job { name, weight: 10.0, who: adults })));

    castings(ui, sheet, town);
    title(ui, msg!("town-names"), msg!("town-names-help"), false);
    let labels =
        [msg!("town-masculine-names"), msg!("town-feminine-names"), msg!("town-family-names")];
    labels
        .into_iter()
        .zip(&mut town.names)
        .for_each(|(label, list)| sheet.text(ui, label, list, 2));
}

fn family(ui: &mut Ui, sheet: &Sheet<'_>, family: &mut Family) {
    sheet.name(ui, &mut family.name);
    sheet.weight(ui, &mut family.weight);
    let words = |it: &Relative| {
        let count =
            (it.count != [1; 2]).then(|| tr!("town-span", from = it.count[0], to = it.count[1]));
        let who = Folk { ages: it.ages, gender: it.gender, ..Folk::default() };
        row(it.kin.description(), count.into_iter().chain([sheet.folk_words(&who)]))
    };
    ui.scope(|ui| {
        entries(ui, &mut family.members, words, |ui, it| {
            sheet.among(ui, msg!("town-kin"), &mut it.kin, every(Kin::description));
            sheet.any_of(ui, msg!("town-sex"), &mut it.gender, every(sex));
            sheet.ages(ui, &mut it.ages);
            sheet.bounds(
                ui,
                [msg!("town-fewest"), msg!("town-most")],
                &mut it.count,
                Relative::MOST,
            );
        });
    });
    family.members.extend(
        Button::link(tr!("town-add-members")).icon(icons::PLUS).pressed(ui).then_some(CHILDREN),
    );
}

fn castings(ui: &mut Ui, sheet: &Sheet<'_>, town: &mut Town) {
    if title(ui, Table::Castings.description(), msg!("castings-help"), true) {
        town.castings.push(Casting {
            person: PersonId::root(),
            weight: 1.0,
            who: Folk::default(),
            is_atypical: false,
        });
    }
    let words = |it: &Casting| {
        let rest = [sheet.folk_words(&it.who)]
            .into_iter()
            .chain(it.is_atypical.then(|| tr!("town-atypical")));
        row(sheet.model.person_name(&it.person), rest)
    };
    sheet.rows(ui, Table::Castings, &mut town.castings, words, |ui, it| {
        sheet.among(ui, msg!("plan-person"), &mut it.person, sheet.persons());
        sheet.weight(ui, &mut it.weight);
        sheet.folk(ui, &mut it.who);
        ui.add(Toggle::new(tr!("town-atypical"), &mut it.is_atypical));
    });
    sheet.dials(ui, town, &[Dial::Atypical]);
}
