//! The Preview workspace: a scene played in 3D with the reason for each act, its plan, the work that is
//! done in it, its town life, what its acts mean, and what many runs of it come to.

mod cast;
mod loader;
mod meanings;
mod plan;
mod plot;
mod runs;
mod thumbnail;
mod town;
mod watch;
mod work;

use super::Desk;
use super::shell::{Command, Workspace};
use crate::locale::{Message, tr};
use crate::model::town::Table;
use crate::model::work::Entry;
use crate::model::{Model, PersonId, Problem, SceneId};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, LIGHT, TOUCH};
use crate::ui::widgets::{Button, layout, segments};
use cast::Cast;
use egui::{Align2, Painter, Rect, Ui, vec2};
use loader::Loader;

#[derive(Default)]
pub struct Preview {
    cast: Option<Cast>,
    loader: Loader,
    way: Way,
    watch: watch::Watch,
    plan: plan::Plan,
    work: work::Workroom,
    town: town::TownHall,
    meanings: meanings::Meanings,
    runs: runs::Runs,
}

/// A way of looking at a scene.
#[derive(Clone, Copy, Default, PartialEq)]
enum Way {
    #[default]
    Watch,
    Plan,
    Work,
    Town,
    Meanings,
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

    pub fn show_meanings(&mut self) {
        self.way = Way::Meanings;
    }

    pub fn show_town(&mut self, table: Table) {
        self.way = Way::Town;
        self.town.visit(table);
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
        let (way, mut wish) = (self.way, None);
        let planned = self.plan.last_stage(&cast).filter(|_| way == Way::Plan);
        let is_dragging =
            planned.is_some() && ui.input(|input| input.pointer.is_decidedly_dragging());
        // The editors do not wait for a large scene, and it is not made again at each step of a drag.
        let is_needed = !(matches!(way, Way::Work | Way::Town | Way::Meanings) || is_dragging)
            || !Loader::is_large(&desk.model, &cast);
        let staged = if is_needed {
            self.loader.get(ui.ctx(), &desk.model, &cast, self.watch.seed())
        } else {
            Err(0.0)
        };
        let mut heading = |ui: &mut Ui| heading(ui, &mut self.way, cast.name(&desk.model));
        match (way, staged.as_deref()) {
            (Way::Work, _) => self.work.show(ui, desk, (&cast, problems), &mut heading),
            (Way::Meanings, _) => self.meanings.show(ui, desk, problems, &mut heading),
            (Way::Town, stage) => self.town.show(
                ui,
                desk,
                (&cast, problems),
                stage.ok().and_then(|it| it.as_deref().ok()),
                &mut heading,
            ),
            (_, Err(&done)) => match planned {
                Some(last) => self.plan.show(ui, desk, (&cast, &Ok(last)), &mut heading),
                None => loading(ui, &mut heading, done),
            },
            (Way::Plan, Ok(stage)) => self.plan.show(ui, desk, (&cast, stage), &mut heading),
            (Way::Watch, Ok(Ok(stage))) => {
                self.watch.show(ui, desk, (&cast, stage), self.loader.take_run(), &mut heading)
            }
            (Way::Runs, Ok(Ok(stage))) => {
                wish = self.runs.show(ui, desk, (&cast, stage), &mut heading)
            }
            (_, Ok(Err(reason))) => refusal(ui, &mut heading, reason),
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
            (Way::Town, tr!("preview-town")),
            (Way::Meanings, tr!("preview-meanings")),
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

fn loading(ui: &mut Ui, heading: &mut dyn FnMut(&mut Ui), done: f32) {
    layout::centre(ui, |ui| {
        heading(ui);
        ui.add_space(ui.available_height() / 3.0);
        layout::narrow(ui, 360.0, |ui| {
            ui.add(Style::Body.text(tr!("preview-loading")));
            layout::progress(ui, done);
        });
    });
}

/// A line of help at the foot of a view, on a patch that keeps it clear of the scenery.
fn paint_hint(painter: &Painter, view: Rect, hint: String) {
    let words = Style::Small.text(hint).colour(LIGHT.stage_ink);
    let words = words.set(painter.ctx(), view.width() - 4.0 * GAP);
    let (foot, anchor) = (view.center_bottom() - vec2(0.0, GAP), Align2::CENTER_BOTTOM);
    let patch = anchor.anchor_size(foot, words.size()).expand2(vec2(6.0, 2.0));
    painter.rect_filled(patch, 6.0, LIGHT.paper.gamma_multiply(0.9));
    words.paint(painter, foot, anchor);
}
