//! Many runs of a scene: how they spread, beside another scene's, or as one value is swept.

mod design;
mod findings;
mod plots;
mod question;

use super::Cast;
use crate::app::Desk;
use crate::experiment::{Batch, Sweep};
use crate::locale::{Message, msg, tr};
use crate::progress::Progress;
use crate::ui::background;
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, layout};
use crate::world::Stage;
use design::{Design, Order};
use egui::{ScrollArea, Ui};
use egui_phosphor::regular as icons;
use question::Question;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

#[derive(Default)]
pub struct Runs {
    design: Design,
    question: Option<Question>,
    working: Option<Work>,
    /// With what was asked for, and of which stage.
    latest: Option<(Order, Arc<Stage>, Result<Results, Message>)>,
}

enum Results {
    /// Of one scene, or of two.
    Batches(Vec<(Cast, Batch)>),
    Sweep(Sweep),
}

/// Runs that are being made on other threads. To drop it is to cancel them.
struct Work {
    order: Order,
    stage: Arc<Stage>,
    progress: Arc<Progress>,
    outcome: Receiver<Result<Results, Message>>,
}

impl Drop for Work {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Runs {
    /// Returns the cast and the seed of a run that the user wants to watch.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        (cast, stage): (&Cast, &Arc<Stage>),
        heading: &mut dyn FnMut(&mut Ui),
    ) -> Option<(Cast, u64)> {
        self.collect(ui);
        let mut question = Question::valid(self.question.take(), stage);
        layout::details_panel(ui, |ui| {
            layout::footer(ui, "run", |ui| self.control(ui, cast, stage));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                question.choose(ui, stage);
                ui.separator();
                self.design.choose(ui, cast, stage);
            });
        });
        let mut wish = None;
        layout::centre(ui, |ui| {
            heading(ui);
            let latest = self.latest.as_ref().filter(|(order, ..)| order.cast == *cast);
            let Some((order, ran, results)) = latest else {
                ui.add(Style::Body.text(tr!("runs-empty")));
                return;
            };
            if !Arc::ptr_eq(ran.culture().model(), &desk.model)
                || Some(order) != self.design.order(cast, stage).as_ref()
            {
                layout::card(ui, palette(ui.ctx()).notice, |ui| {
                    ui.add(Style::Body.text(tr!("runs-stale")))
                });
            }
            match results {
                Ok(Results::Batches(batches)) => wish = findings::batches(ui, batches, &question),
                Ok(Results::Sweep(sweep)) => findings::sweep(ui, sweep, ran, &question),
                Err(reason) => _ = ui.add(Style::Body.text(reason)),
            }
        });
        self.question = Some(question);
        wish
    }

    fn control(&mut self, ui: &mut Ui, cast: &Cast, stage: &Arc<Stage>) {
        if let Some(work) = &self.working {
            layout::progress(ui, work.progress.fraction());
            self.working.take_if(|_| Button::plain(tr!("cancel")).wide().pressed(ui));
            return;
        }
        let order = self.design.order(cast, stage);
        let label = tr!("runs-start", count = order.as_ref().map_or(0, Order::runs));
        let button =
            ui.add_enabled(order.is_some(), Button::primary(label).icon(icons::PLAY).wide());
        if let Some(order) = order.filter(|_| button.clicked()) {
            let (progress, (sender, outcome)) = (Arc::new(Progress::default()), mpsc::channel());
            let (job, own, watched, context) =
                (order.clone(), stage.clone(), progress.clone(), ui.ctx().clone());
            std::thread::spawn(move || {
                // Nobody is listening if the work was cancelled.
                let _ = sender.send(job.carry_out(own, &watched));
                context.request_repaint();
            });
            self.working = Some(Work { order, stage: stage.clone(), progress, outcome });
            ui.ctx().request_repaint();
        }
    }

    fn collect(&mut self, ui: &Ui) {
        let Some(work) = &self.working else { return };
        let results = match work.outcome.try_recv() {
            Ok(results) => results,
            Err(TryRecvError::Disconnected) => Err(msg!("job-failed")),
            Err(TryRecvError::Empty) => {
                background::mark_awaited(ui.ctx());
                return ui.ctx().request_repaint_after(Duration::from_millis(100));
            }
        };
        self.latest = Some((work.order.clone(), work.stage.clone(), results));
        self.working = None;
    }
}
