//! The fields that the town's pages share.

use super::Sheet;
pub use crate::app::form::title;
use crate::app::form::{entries, new_name, or_none};
use crate::locale::{Message, dotted, listed, msg, time_of_day, tr};
use crate::model::mission::unused_id;
use crate::model::town::{Dial, Family, Folk, Hours, Table, Town};
use crate::model::{Gender, PersonId, TaskId};
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Choice, Slider, layout};
use egui::Ui;
use indexmap::IndexMap;
use std::borrow::Borrow;
use std::hash::Hash;
use std::ops::RangeInclusive;

/// Every one of a kind, by its description.
pub fn every<T: strum::VariantArray + Copy>(words: fn(T) -> Message) -> Vec<Choice<T>> {
    T::VARIANTS.iter().map(|&it| Choice::new(it, words(it))).collect()
}

pub fn sex(gender: Gender) -> Message {
    match gender {
        Gender::Masculine => msg!("town-male"),
        Gender::Feminine => msg!("town-female"),
        Gender::Neutral => msg!("town-neither"),
    }
}

/// A row's name, and then what else is to be said of it.
pub fn row(name: impl ToString, rest: impl IntoIterator<Item = String>) -> Message {
    msg!("verbatim", words = dotted([name.to_string()].into_iter().chain(rest)))
}

pub fn percent(part: f64, whole: f64) -> String {
    tr!("town-percent", number = (100.0 * part / whole.max(1e-9)).round())
}

pub fn span(Hours([from, to]): Hours) -> String {
    if to - from >= 24.0 {
        tr!("town-all-day")
    } else {
        tr!("town-span", from = time_of_day(from), to = time_of_day(to))
    }
}

impl Sheet<'_> {
    /// The rows of a table, under whatever is wrong with them.
    pub fn rows<T>(
        &self,
        ui: &mut Ui,
        table: Table,
        all: &mut Vec<T>,
        title: impl Fn(&T) -> Message,
        controls: impl FnMut(&mut Ui, &mut T),
    ) {
        (0..all.len()).for_each(|index| self.flaws(ui, &(table, index)));
        ui.push_id(table, |ui| entries(ui, all, title, controls));
    }

    /// As [`Self::rows`], of a table whose rows have ids. Returns the id and the name of a new one.
    pub fn keyed<Id, T>(
        &self,
        ui: &mut Ui,
        (table, new): (Table, Message),
        all: &mut IndexMap<Id, T>,
        title: impl Fn(&Id, &T) -> Message,
        mut controls: impl FnMut(&mut Ui, &mut T),
    ) -> Option<(Id, Option<String>)>
    where
        Id: Hash + Eq + Borrow<str> + for<'a> From<&'a str>,
    {
        let mut rows = Vec::from_iter(std::mem::take(all));
        self.rows(ui, table, &mut rows, |(id, it)| title(id, it), |ui, (_, it)| controls(ui, it));
        all.extend(rows);
        new_name(ui, new).map(|name| (unused_id(&name, table.into(), all.keys()), Some(name)))
    }

    /// A number with room for a long label.
    pub fn amount(
        &self,
        ui: &mut Ui,
        label: Message,
        value: &mut f64,
        (range, step, usual_most): (RangeInclusive<f64>, f64, f64),
    ) {
        let slider = Slider::new(&label, *value, range).step(step).stretching_from(usual_most);
        let width = (ui.available_width() * 0.5).min(300.0);
        if let Some((id, new)) =
            layout::labelled(ui, &label, [width, CONTROL - 6.0], |ui| slider.show(ui))
        {
            *value = new;
            self.is_part_of(id);
        }
    }

    pub fn share(&self, ui: &mut Ui, label: Message, value: &mut f64) {
        self.amount(ui, label, value, (0.0..=1.0, 0.01, 1.0));
    }

    pub fn weight(&self, ui: &mut Ui, weight: &mut f64) {
        self.amount(ui, msg!("town-weight"), weight, (Family::WEIGHTS, 0.5, 100.0));
    }

    pub fn dials(&self, ui: &mut Ui, town: &mut Town, dials: &[Dial]) {
        for &dial in dials {
            let mut value = town.dial(dial);
            self.amount(
                ui,
                dial.description(),
                &mut value,
                (dial.range(), dial.step(), (4.0 * dial.usual()).max(1.0)),
            );
            if value != town.dial(dial) {
                town.dials.insert(dial, value);
            }
        }
    }

    /// Two whole numbers, of which the one that is moved pushes the other along.
    pub fn bounds(&self, ui: &mut Ui, labels: [Message; 2], both: &mut [u32; 2], most: u32) {
        for (end, label) in labels.into_iter().enumerate() {
            let mut value = f64::from(both[end]);
            self.amount(ui, label, &mut value, (0.0..=most.into(), 1.0, most.into()));
            if value != f64::from(both[end]) {
                let value = value as u32;
                *both = if end == 0 {
                    [value, both[1].max(value)]
                } else {
                    [both[0].min(value), value]
                };
            }
        }
    }

    pub fn ages(&self, ui: &mut Ui, ages: &mut [u32; 2]) {
        self.bounds(ui, [msg!("town-youngest"), msg!("town-oldest")], ages, Folk::OLDEST);
    }

    pub fn hours(&self, ui: &mut Ui, labels: [Message; 2], hours: &mut Hours) {
        for (label, hour) in labels.into_iter().zip(&mut hours.0) {
            self.amount(ui, label, hour, (Hours::RANGE, 0.25, 24.0));
        }
    }

    /// A picker beside its label.
    pub fn among<T: PartialEq>(
        &self,
        ui: &mut Ui,
        label: Message,
        value: &mut T,
        choices: Vec<Choice<T>>,
    ) {
        let width = (ui.available_width() * 0.5).min(300.0);
        layout::labelled(ui, &label, [width, CONTROL], |ui| {
            self.pick(ui, label.clone(), value, choices)
        });
    }

    /// As [`Self::among`], where none of them means any.
    pub fn any_of<T: PartialEq>(
        &self,
        ui: &mut Ui,
        label: Message,
        value: &mut Option<T>,
        choices: Vec<Choice<T>>,
    ) {
        let mut choices = or_none(choices);
        choices[0].name = tr!("town-any");
        self.among(ui, label, value, choices);
    }

    pub fn task(&self, ui: &mut Ui, label: Message, task: &mut Option<TaskId>) {
        self.among(ui, label, task, or_none(Choice::tasks(self.model)));
    }

    pub fn persons(&self) -> Vec<Choice<PersonId>> {
        self.model.family().iter().map(|(id, _)| Choice::person(self.model, id)).collect()
    }

    pub fn folk(&self, ui: &mut Ui, folk: &mut Folk) {
        let town = &self.model.town;
        self.ages(ui, &mut folk.ages);
        self.any_of(ui, msg!("town-sex"), &mut folk.gender, every(sex));
        self.any_of(
            ui,
            msg!("town-kin"),
            &mut folk.kin,
            every(crate::model::town::Kin::description),
        );
        let classes = town.classes.keys().map(|id| Choice::new(id.clone(), town.class_name(id)));
        self.any_of(ui, msg!("town-class"), &mut folk.class, classes.collect());
        let jobs = town.jobs.keys().map(|id| Choice::new(id.clone(), town.job_name(id)));
        self.any_of(ui, msg!("town-job"), &mut folk.job, jobs.collect());
    }

    pub fn folk_words(&self, folk: &Folk) -> String {
        let (town, [from, to]) = (&self.model.town, folk.ages);
        let ages = match to {
            _ if folk.ages == Folk::default().ages => None,
            Folk::OLDEST => Some(tr!("town-aged-from", from = from)),
            _ => Some(tr!("town-aged", from = from, to = to)),
        };
        let parts = [
            folk.job.as_ref().map(|id| town.job_name(id)),
            folk.kin.map(|it| it.description().to_string()),
            folk.gender.map(|it| sex(it).to_string()),
            ages,
            folk.class.as_ref().map(|id| town.class_name(id)),
        ];
        if *folk == Folk::default() {
            tr!("party-everyone")
        } else {
            listed(parts.into_iter().flatten()).to_string()
        }
    }
}
