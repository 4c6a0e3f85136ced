//! Keeping a copy of unsaved work, and offering it back after a crash.

use super::App;
use super::prompt::Prompt;
use super::session::Session;
use crate::formats::FileError;
use crate::formats::recovery::{Draft, Shelf};
use crate::locale::{msg, tr};
use crate::model::Model;
use egui::Context;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// The pause after one copy before the next, which spares the disk during a drag.
const PAUSE: Duration = Duration::from_millis(500);

/// Dropping this, as a panic does, leaves the copy where it is.
#[derive(Default)]
pub struct Autosave {
    /// The unsaved model that was last sent to be kept.
    sent: Option<Arc<Model>>,
    writer: Option<(Sender<Order>, JoinHandle<()>)>,
    /// The shelf that recovered work came from, until the writer takes it over.
    inherited: Option<Shelf>,
    failure: Arc<Mutex<Option<FileError>>>,
}

enum Order {
    Keep(Draft),
    /// All is saved, or has been given up.
    Clear,
}

struct Writer {
    root: PathBuf,
    shelf: Option<Shelf>,
    failure: Arc<Mutex<Option<FileError>>>,
    context: Context,
}

impl Autosave {
    /// Why the last copy could not be written.
    pub fn failure(&self) -> Option<FileError> {
        self.failure.lock().ok()?.clone()
    }

    /// Removes the copy, and waits until that is done.
    pub fn finish(self) {
        self.inherited.into_iter().for_each(Shelf::discard);
        if let Some((orders, thread)) = self.writer {
            // If the writer is gone, so is the chance to tidy up.
            let _ = orders.send(Order::Clear);
            drop(orders);
            let _ = thread.join();
        }
    }
}

impl Writer {
    fn run(mut self, orders: &Receiver<Order>) {
        let mut next = orders.recv().ok();
        while let Some(order) = next.take() {
            let failure = self.obey(order).err();
            if self
                .failure
                .lock()
                .is_ok_and(|mut known| std::mem::replace(&mut *known, failure.clone()) != failure)
            {
                self.context.request_repaint();
            }
            // Only the last order of the pause matters. A closed channel ends the pause early.
            let until = Instant::now() + PAUSE;
            while let Ok(order) =
                orders.recv_timeout(until.saturating_duration_since(Instant::now()))
            {
                next = Some(order);
            }
            next = next.or_else(|| orders.recv().ok());
        }
    }

    fn obey(&mut self, order: Order) -> Result<(), FileError> {
        match (order, self.shelf.take()) {
            (Order::Keep(draft), shelf) => {
                self.shelf.insert(shelf.map_or_else(|| Shelf::new_in(&self.root), Ok)?).put(&draft)
            }
            (Order::Clear, shelf) => {
                shelf.into_iter().for_each(Shelf::discard);
                Ok(())
            }
        }
    }
}

impl App {
    /// Call at the end of each frame. It never waits for the disk.
    pub(super) fn autosave(&mut self) {
        let (Some(root), Some(session)) = (self.recovery_folder(), &mut self.session) else {
            return;
        };
        let unsaved = session.has_changes().then(|| session.document.model().clone());
        let autosave = &mut session.autosave;
        if session.is_confidential && unsaved.is_some() {
            return;
        }
        if unsaved.as_ref().map(Arc::as_ptr) == autosave.sent.as_ref().map(Arc::as_ptr) {
            return;
        }
        autosave.sent.clone_from(&unsaved);
        let (orders, _) = autosave.writer.get_or_insert_with(|| {
            let writer = Writer {
                root,
                shelf: autosave.inherited.take(),
                failure: autosave.failure.clone(),
                context: self.context.clone(),
            };
            let (orders, received) = mpsc::channel();
            (orders, std::thread::spawn(move || writer.run(&received)))
        });
        let draft = unsaved.map(|model| Draft {
            model,
            media: session.media.clone(),
            file: session.file.clone(),
        });
        // The writer lives for as long as this sender does.
        let _ = orders.send(draft.map_or(Order::Clear, Order::Keep));
    }

    /// Asks about work that a crash left behind.
    pub(super) fn offer_recovery(&mut self) {
        let shelves =
            self.recovery_folder().map(|root| Shelf::abandoned_in(&root)).unwrap_or_default();
        self.offer_next(shelves);
    }

    fn offer_next(&mut self, mut shelves: Vec<Shelf>) {
        let Some(shelf) = shelves.pop() else { return };
        let draft = match shelf.read() {
            Ok(draft) => draft,
            Err(error) => {
                let prompt = Prompt::new(msg!("recovery-damaged"), error)
                    .answer(msg!("ok"), move |app| app.offer_next(shelves));
                return self.prompt =
                    Some(prompt.answer(msg!("recovery-discard"), |_| shelf.discard()));
            }
        };
        let mut session = Session::new((*draft.model).clone());
        (session.clean, session.file, session.media) = (draft.model, draft.file, draft.media);
        let body =
            tr!("recovery-body", name = session.name(), count = session.clean.persons.len() - 1);
        // Only one of the answers runs, but each must be able to take the shelves.
        let shared = std::rc::Rc::new(std::cell::Cell::new(Some((shelf, shelves))));
        let [for_recover, for_discard] = [shared.clone(), shared.clone()];
        let prompt = Prompt::new(msg!("recovery-title"), body)
            .answer(msg!("recovery-recover"), move |app| {
                session.autosave.inherited = for_recover.take().map(|(shelf, _)| shelf);
                app.job = None;
                app.replace_session(Some(session));
            })
            .answer(msg!("recovery-discard"), move |app| {
                if let Some((shelf, rest)) = for_discard.take() {
                    shelf.discard();
                    app.offer_next(rest);
                }
            })
            .answer(msg!("recovery-later"), move |app| {
                app.offer_next(shared.take().map(|(_, rest)| rest).unwrap_or_default())
            });
        self.prompt = Some(prompt);
    }

    fn recovery_folder(&self) -> Option<PathBuf> {
        Some(self.options.own_folder.as_ref()?.join("recovery"))
    }
}
