//! Work that is done off the window's thread.

use super::App;
use super::prompt::Prompt;
use crate::formats::FileError;
use crate::locale::{Message, msg, tr};
use crate::progress::Progress;
use crate::ui::widgets::{Button, layout};
use egui::Ui;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// Work that takes less than this is not worth a dialog.
const PATIENCE: Duration = Duration::from_millis(300);

type Finish = Box<dyn FnOnce(&mut App) + Send>;

pub struct Job {
    label: Message,
    may_cancel: bool,
    started: Instant,
    progress: Arc<Progress>,
    outcome: Receiver<Finish>,
}

impl App {
    /// Starts work that only reads, and which the user may therefore cancel.
    pub(super) fn start_reading<T: Send + 'static>(
        &mut self,
        label: Message,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (progress, (sender, outcome)) =
            (Arc::new(Progress::default()), mpsc::channel::<Finish>());
        let (watched, context) = (progress.clone(), self.context.clone());
        let language = self.languages.current.clone();
        std::thread::spawn(move || {
            language.use_on_screen();
            let result = work(&watched);
            // Nobody is listening if the job was cancelled.
            let _ = sender.send(Box::new(move |app| then(app, result)));
            context.request_repaint();
        });
        self.job =
            Some(Job { label, may_cancel: true, started: Instant::now(), progress, outcome });
    }

    /// Reads a file, and tells the user if that fails.
    pub(super) fn start_opening<T: Send + 'static>(
        &mut self,
        open: impl FnOnce() -> Result<T, FileError> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.start_reading(
            msg!("job-reading"),
            |_| open(),
            |app, outcome| match outcome {
                Ok(opened) => then(app, opened),
                Err(error) => app.complain(msg!("cannot-open-title"), &error),
            },
        );
    }

    pub(super) fn start_writing<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.start_writing_as(msg!("job-writing"), work, then);
    }

    /// Starts work that must be let finish.
    pub(super) fn start_writing_as<T: Send + 'static>(
        &mut self,
        label: Message,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.start_reading(label, |_| work(), then);
        self.job.iter_mut().for_each(|job| job.may_cancel = false);
    }

    pub(super) fn finish_job(&mut self) {
        let Some(job) = self.job.take() else { return };
        match job.outcome.try_recv() {
            Ok(finish) => finish(self),
            Err(TryRecvError::Empty) => self.job = Some(job),
            Err(TryRecvError::Disconnected) => {
                self.prompt = Some(Prompt::notice(job.label, msg!("job-failed")))
            }
        }
    }

    pub(super) fn show_job(&mut self, ui: &Ui) {
        let Some(job) = &self.job else { return };
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        if job.started.elapsed() < PATIENCE {
            return super::prompt::hold_input(ui);
        }
        let mut cancelled = false;
        layout::dialog(ui, &job.label, 360.0, |ui| {
            match job.progress.fraction() {
                0.0 => ui.spinner(),
                done => layout::progress(ui, done),
            };
            cancelled = job.may_cancel && Button::plain(tr!("cancel")).pressed(ui);
        });
        if cancelled {
            job.progress.cancel();
            (self.job, self.news) = (None, Some(msg!("cancelled")));
        }
    }
}
