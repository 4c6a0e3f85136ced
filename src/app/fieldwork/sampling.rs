//! Who is asked about whom, and how long that will take.

use super::amend;
use crate::app::Desk;
use crate::formats::study::Folder;
use crate::locale::{Message, msg, tr};
use crate::model::PersonId;
use crate::study::{Amendment, Estimate, Sample, Study};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Face, Picker, Ring, Row, layout, stepper, tile};
use egui::{Align2, Painter, Rect, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;
use std::collections::HashMap;

const TILE: [f32; 2] = [118.0, 74.0];

#[derive(Default)]
pub struct Sampling {
    group: Option<PersonId>,
    /// With the study that they are of.
    estimates: (Study, HashMap<PersonId, Estimate>),
}

impl Sampling {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, folder: &mut Folder) {
        let study = folder.study();
        if self.estimates.0 != *study {
            self.estimates = (study.clone(), HashMap::new());
        }
        self.group = self.group.take().filter(|group| study.groups.contains_key(group));
        self.group = self.group.take().or_else(|| study.groups.keys().next().cloned());
        let amendment = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let added = self.groups(ui, folder);
            let group = self
                .group
                .clone()
                .and_then(|group| Some((study.groups.get(&group)?.clone(), group)));
            added.or(group.and_then(|(sample, group)| self.sample(ui, study, group, sample)))
        });
        amendment.inner.into_iter().for_each(|amendment| amend(ui, desk, folder, amendment));
    }

    fn estimate(&mut self, study: &Study, group: &PersonId) -> &Estimate {
        self.estimates.1.entry(group.clone()).or_insert_with(|| study.estimate(group))
    }

    fn groups(&mut self, ui: &mut Ui, folder: &Folder) -> Option<Amendment> {
        let study = folder.study();
        let added = layout::line_from_end(ui, CONTROL, |ui| {
            let label = tr!("study-add-group");
            let opener = ui.add(
                if study.groups.is_empty() { Button::primary(label) } else { Button::plain(label) }
                    .icon(icons::PLUS),
            );
            layout::rest(ui, |ui| ui.add(Style::Title.text(tr!("study-who")).one_line()));
            Picker::list_under(&opener, || {
                let rest =
                    study.everyone().into_iter().filter(|(id, _)| !study.groups.contains_key(id));
                rest.map(|(id, _)| Choice::person(&study.cast, &id)).collect()
            })
        });
        if study.groups.is_empty() {
            ui.add(Style::Body.text(tr!("study-no-groups")));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (group, sample) in &study.groups {
                let held = folder.interviews().filter(|one| one.person() == Some(group)).count();
                let estimate = self.estimate(study, group);
                let detail = msg!(
                    "study-group",
                    held = held,
                    wanted = sample.informants,
                    minutes = estimate.minutes.round()
                );
                let row = Row::new(study.cast.person_name(group))
                    .face(Face::of(&study.cast, group))
                    .detail(Some(detail));
                let row = row.trailing(estimate.warning.as_ref().map(|_| msg!("study-too-few")));
                if ui.add(row.selected(self.group.as_ref() == Some(group))).clicked() {
                    self.group = Some(group.clone());
                }
            }
        });
        self.group = added.clone().or(self.group.take());
        added.map(|group| Amendment::Group(group, Some(Sample::default())))
    }

    fn sample(
        &mut self,
        ui: &mut Ui,
        study: &Study,
        group: PersonId,
        before: Sample,
    ) -> Option<Amendment> {
        let (mut sample, estimate, colours) =
            (before.clone(), self.estimate(study, &group), palette(ui.ctx()));
        let mut is_removed = false;
        layout::card(ui, colours.panel, |ui| {
            let words = msg!(
                "study-informants",
                informants = sample.informants,
                person = study.cast.person_name(&group)
            );
            layout::line_from_end(ui, CONTROL, |ui| {
                is_removed =
                    Button::quiet(tr!("study-remove-group")).icon_only(icons::TRASH).pressed(ui);
                stepper(ui, words, &mut sample.informants, 1..=1000, 1);
            });
            ui.add(Style::Strong.text(length(estimate)));
            if let Some(warning) = &estimate.warning {
                ui.add(Style::Body.text(warning).colour(colours.hostile));
            }
        });
        let everyone = study.everyone();
        layout::section(ui, tr!("study-about-whom", count = study.others(&group).len()), |ui| {
            if Button::link(tr!("bring-none")).pressed(ui) {
                sample.left_out = everyone.iter().map(|(id, _)| id.clone()).collect();
            }
            if Button::link(tr!("bring-all")).pressed(ui) {
                sample.left_out.clear();
            }
        });
        layout::flow(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP) / 2.0;
            for (other, _) in everyone {
                let is_asked = !sample.left_out.contains(&other);
                let draw =
                    |painter: &Painter, place: Rect, _: &_| {
                        let face = Face::of(&study.cast, &other)
                            .faded(!is_asked)
                            .ring(if is_asked { Ring::Faint } else { Ring::Dashed });
                        face.paint(painter, place.center_top() + vec2(0.0, 28.0), 44.0);
                        let name = Style::Small.text(study.cast.person_name(&other)).one_line();
                        name.set(painter.ctx(), TILE[0] - 6.0).paint(
                            painter,
                            place.center_bottom() - vec2(0.0, 13.0),
                            Align2::CENTER_CENTER,
                        );
                    };
                let label = msg!("study-ask-about", other = study.cast.person_name(&other));
                if tile(ui, TILE.into(), label, is_asked, draw) && !sample.left_out.remove(&other) {
                    sample.left_out.insert(other);
                }
            }
        });
        (is_removed || sample != before)
            .then(|| Amendment::Group(group, (!is_removed).then_some(sample)))
    }
}

fn length(estimate: &Estimate) -> Message {
    let said = match estimate.fitting < estimate.questions {
        true => msg!(
            "study-length-cut",
            fitting = estimate.fitting,
            all = estimate.minutes_for_all.round()
        ),
        false => msg!("study-length"),
    };
    said.with("minutes", estimate.minutes.round()).with("questions", estimate.questions)
}
