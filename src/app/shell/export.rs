//! Writing what the Export workspace asks for.

use super::App;
use super::chooser::Wanted;
use crate::app::export::{Errand, Order};
use crate::formats::{Export, FileError, file};
use crate::locale::msg;
use std::path::PathBuf;

impl App {
    pub(super) fn run_export_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Write(order) => {
                let extension = order.export.format.extension();
                self.choose_output(msg!("choose-export"), extension, |app, path| {
                    app.export(order, path)
                });
            }
            Errand::Into(mut order) => {
                let wanted =
                    Wanted::to_read(msg!("export-into"), &[order.export.format.extension()]);
                self.choose(wanted, |app, path| {
                    order.export.into = Some(path.clone());
                    app.export(order, path);
                });
            }
            Errand::Repeat(order, path) => self.export(order, path),
        }
    }

    pub(super) fn export_again(&mut self) {
        if let Some((order, path)) = self.session.as_ref().and_then(|session| session.export.last())
        {
            self.export(order, path);
        }
    }

    fn export(&mut self, order: Order, path: PathBuf) {
        let Some(session) = &self.session else { return };
        let (whole, media) = (session.document.model().clone(), session.media.clone());
        let model = match order.model(&whole) {
            Ok(model) => model,
            Err(reason) => {
                return self.complain(msg!("cannot-save-title"), &FileError::new(&path, reason));
            }
        };
        if session.file.as_ref().is_some_and(|(own, _)| file::is_same(own, &path)) {
            return match model == whole {
                true => self.write(path, None),
                false => self.complain(
                    msg!("cannot-save-title"),
                    &FileError::new(&path, msg!("export-over-own")),
                ),
            };
        }
        let export = Export { languages: self.language_folder(), ..order.export.clone() };
        self.start_writing(
            move || export.write(&model, &media, &path).map(|()| (order, path)),
            move |app, outcome| {
                if let (Ok((order, path)), Some(session)) = (&outcome, &mut app.session) {
                    session.export.record(order.clone(), path.clone(), whole);
                }
                app.tell_of_writing(outcome.map(|(_, path)| path));
            },
        );
    }
}
