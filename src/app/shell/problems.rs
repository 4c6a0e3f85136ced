//! The count of problems in the status bar, and the list that it opens.

use crate::app::Desk;
use crate::app::desk::Request;
use crate::locale::listed;
use crate::locale::{Message, msg, tr};
use crate::mission::check_walkthroughs;
use crate::model::mission::Phrasing;
use crate::model::{Edit, Model, Place, Problem, Severity};
use crate::ui::background::Background;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Row, layout};
use egui::{ScrollArea, Ui};
use egui_phosphor::regular as icons;
use std::sync::Arc;

#[derive(Default)]
pub struct Problems(Background<Vec<Problem>>);

impl Problems {
    /// They may be of an earlier model. Finding them replays every walkthrough.
    pub fn latest(&mut self, ui: &Ui, desk: &Desk) -> Arc<Vec<Problem>> {
        let shared = desk.model.clone();
        self.0
            .get(ui.ctx(), &desk.model, move |model| {
                [model.problems(), check_walkthroughs(&shared)].concat()
            })
            .unwrap_or_default()
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        let problems = self.latest(ui, desk);
        let count = tr!("status-problems", count = problems.len());
        if problems.is_empty() {
            ui.add_space(GAP);
            ui.add(Style::Small.text(count));
            return ui.add_space(GAP);
        }
        let opener = ui.add(Button::link(count).icon(icons::WARNING));
        layout::menu(&opener, 760.0, |ui| {
            let height = Row::DETAILED_HEIGHT * (problems.len() as f32).min(6.5);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
                ui,
                Row::DETAILED_HEIGHT,
                problems.len(),
                |ui, rows| {
                    problems[rows].iter().for_each(|problem| entry(ui, desk, problem));
                },
            );
        });
    }
}

fn entry(ui: &mut Ui, desk: &Desk, problem: &Problem) {
    layout::line_from_end(ui, Row::DETAILED_HEIGHT.max(CONTROL), |ui| {
        if let Some(remedy) =
            problem.remedy.as_ref().filter(|remedy| Button::plain(name_of(remedy)).pressed(ui))
        {
            desk.edit(remedy.clone());
        }
        let icon =
            if problem.severity == Severity::Error { icons::WARNING_OCTAGON } else { icons::INFO };
        if ui
            .add(
                Row::new(&problem.message)
                    .icon(icon)
                    .detail(Some(describe(&desk.model, &problem.place))),
            )
            .clicked()
        {
            desk.ask(Request::Visit(problem.place.clone()));
            ui.close();
        }
    });
}

fn name_of(remedy: &Edit) -> Message {
    match remedy {
        Edit::AddPerson { id, .. } => msg!("remedy-create", id = id),
        Edit::PutAction(id, _) => msg!("remedy-create", id = id),
        _ => msg!("remedy-detach"),
    }
}

fn describe(model: &Model, place: &Place) -> Message {
    let view = |person, other| {
        msg!("view-of", person = model.person_name(person), other = model.person_name(other))
    };
    match place {
        Place::Model => msg!("merge-model"),
        Place::Settings => msg!("preview-rules"),
        Place::Lexicon => msg!("preview-meanings"),
        Place::Town((table, _)) => table.description(),
        Place::Work(entry) => model.work.title(entry),
        Place::Person(id) => msg!("merge-person", person = model.person_name(id)),
        Place::Relationship { person, other } => view(person, other),
        Place::Action(id) => msg!("merge-action", action = model.action_name(id)),
        Place::Strategy { person, other, .. } => {
            msg!("part-choice", part = view(person, other), choice = msg!("strategies"))
        }
        Place::Area { person, other, .. } => {
            msg!("part-choice", part = view(person, other), choice = msg!("goal"))
        }
        Place::Tactic { person, other, action } => {
            msg!("part-choice", part = view(person, other), choice = model.action_name(action))
        }
        Place::Mission(id, part) => {
            let within =
                model.missions.get(id).map(|mission| Phrasing::new(model, mission).part(part));
            listed(
                [msg!("merge-mission", mission = model.mission_name(id))].into_iter().chain(within),
            )
        }
        Place::Scene(scene) | Place::Member { scene, .. } => {
            msg!("merge-scene", scene = model.scene_name(scene))
        }
    }
}
