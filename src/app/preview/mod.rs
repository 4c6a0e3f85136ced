//! The Preview workspace: a scene played in 3D with the reason for each act, its plan, the work that is
//! done in it, and what many runs of it come to.

mod cast;
mod plan;
mod plot;
mod runs;
mod thumbnail;
mod watch;
mod work;

use super::Desk;
use super::memo::Memo;
use super::shell::{Command, Workspace};
use crate::locale::{Message, tr};
use crate::model::work::Entry;
use crate::model::{Model, PersonId, Problem, SceneId};
use crate::ui::text::Style;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{Button, layout, segments};
use crate::world::Stage;
use cast::Cast;
use egui::Ui;
use std::sync::Arc;

#[derive(Default)]
pub struct Preview {
    cast: Option<Cast>,
    stage: Memo<Cast, Result<Arc<Stage>, Message>>,
    way: Way,
    watch: watch::Watch,
    plan: plan::Plan,
    work: work::Workroom,
    runs: runs::Runs,
}

/// A way of looking at a scene.
#[derive(Clone, Copy, Default, PartialEq)]
enum Way {
    #[default]
    Watch,
    Plan,
    Work,
    Runs,
}

impl Preview {
    pub fn try_out(&mut self, persons: Vec<PersonId>) {
        (self.cast, self.way) = (Some(Cast::Persons(persons)), Way::Watch);
        self.watch.start(None);
    }

    pub fn select(&mut self, scene: SceneId) {
        self.cast = Some(Cast::Scene(scene));
    }

    pub fn show_rules(&mut self) {
        (self.way, self.watch.tab) = (Way::Watch, watch::Tab::Rules);
    }

    pub fn show_work(&mut self, model: &Model, entry: Entry) {
        self.way = Way::Work;
        self.work.visit(model, entry);
    }

    /// A strip above the workbench, while the user is there to change a tactic that they asked about.
    pub fn offer_return(&self, ui: &mut Ui, desk: &Desk) {
        let Some(time) = self.watch.awaits_return() else { return };
        layout::strip(ui, "return", |ui| {
            if Button::primary(tr!("why-return")).pressed(ui) {
                desk.command(Command::Show(Workspace::Preview));
            }
            layout::rest(ui, |ui| ui.add(Style::Body.text(tr!("why-away", time = time))));
        });
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, problems: &[Problem]) {
        let cast = Cast::valid(self.cast.take(), &desk.model);
        // A scene that is added in this frame is not in the model until the next.
        let mut next = cast.clone();
        let mut begins = false;
        layout::list_panel(ui, |ui| begins = next.choose(ui, desk));
        let stage =
            self.stage.get(&desk.model, cast.clone(), || cast.stage(&desk.model).map(Arc::new));
        let (way, mut wish) = (self.way, None);
        let mut heading = |ui: &mut Ui| heading(ui, &mut self.way, cast.name(&desk.model));
        match (way, &*stage) {
            (Way::Plan, stage) => self.plan.show(ui, desk, (&cast, stage), &mut heading),
            (Way::Work, _) => self.work.show(ui, desk, (&cast, problems), &mut heading),
            (Way::Watch, Ok(stage)) => self.watch.show(ui, desk, (&cast, stage), &mut heading),
            (Way::Runs, Ok(stage)) => wish = self.runs.show(ui, desk, (&cast, stage), &mut heading),
            (_, Err(reason)) => refusal(ui, &mut heading, reason),
        }
        if let Some((watched, seed)) = wish {
            (next, self.way) = (watched, Way::Watch);
            self.watch.start(Some(seed));
        }
        if begins {
            self.way = Way::Plan;
        }
        if next != cast || way != self.way {
            ui.ctx().request_repaint();
        }
        self.cast = Some(next);
    }
}

fn heading(ui: &mut Ui, way: &mut Way, title: String) {
    layout::line_from_end(ui, TOUCH + 4.0, |ui| {
        let ways = [
            (Way::Watch, tr!("preview-watch")),
            (Way::Plan, tr!("preview-plan")),
            (Way::Work, tr!("preview-work")),
            (Way::Runs, tr!("preview-runs")),
        ];
        segments(ui, way, ways);
        layout::rest(ui, |ui| ui.add(Style::Heading.text(title).one_line()));
    });
}

/// Says why a scene cannot be shown in this way.
fn refusal(ui: &mut Ui, heading: &mut dyn FnMut(&mut Ui), reason: &Message) {
    layout::centre(ui, |ui| {
        heading(ui);
        ui.add(Style::Body.text(reason));
    });
}
