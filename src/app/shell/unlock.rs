//! Opening a study, and asking for its passphrase.

use super::App;
use super::chooser::Wanted;
use crate::app::fieldwork::passphrase_field;
use crate::formats::study::{Folder, PACK_EXTENSION, Passphrase, is_protected};
use crate::formats::{FileError, file};
use crate::locale::{msg, tr};
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::widgets::{TextField, layout};
use egui::Ui;
use std::path::PathBuf;
use zeroize::Zeroizing;

/// A study to open.
#[derive(Clone)]
struct Locked {
    path: PathBuf,
    /// Where to make its folder, if it is still in a pack.
    home: Option<PathBuf>,
}

/// The dialog that asks for a passphrase.
pub struct Unlock {
    study: Locked,
    typed: Zeroizing<String>,
    failure: Option<FileError>,
}

impl App {
    /// A pack is merged into the study that is open, or else unpacked.
    pub(super) fn open_study(&mut self, path: PathBuf) {
        if !file::has_extension(&path, PACK_EXTENSION) {
            return self.try_without_passphrase(Locked { path, home: None });
        }
        if self.study().is_some() {
            return self.merge_study(path);
        }
        let name = path.file_stem().map(|it| it.to_string_lossy());
        self.choose(Wanted::study_folder(name.as_deref()), |app, home| {
            app.try_without_passphrase(Locked { path, home: Some(home) })
        });
    }

    pub(super) fn show_unlock(&mut self, ui: &Ui) {
        let Some(mut unlock) = self.unlock.take() else { return };
        let mut answer = None;
        let dismissed = layout::dialog(ui, tr!("unlock-title"), 480.0, |ui| {
            ui.add(match &unlock.failure {
                Some(failure) => Style::Body.text(failure).colour(palette(ui.ctx()).hostile),
                None => Style::Body.text(unlock.study.path.display()),
            });
            let field = ui.add(passphrase_field(&mut unlock.typed, msg!("passphrase")));
            let enters = TextField::is_entered(&field);
            // A wrong passphrase may be refused so soon that the dialog never goes out of view.
            if !enters && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            answer = layout::confirm(ui, tr!("unlock-button"), !unlock.typed.is_empty(), |_| ())
                .or(enters.then_some(true));
        });
        match answer {
            Some(true) => self.try_opening(unlock.study, Some(Passphrase::new(&unlock.typed))),
            None if !dismissed => self.unlock = Some(unlock),
            _ => ui.ctx().request_repaint(),
        }
    }

    fn try_without_passphrase(&mut self, study: Locked) {
        let path = study.path.clone();
        self.start_reading(
            msg!("job-reading"),
            move |_| is_protected(&path),
            |app, is_protected| match is_protected {
                true => {
                    app.unlock = Some(Unlock { study, typed: Zeroizing::default(), failure: None })
                }
                false => app.try_opening(study, None),
            },
        );
    }

    fn try_opening(&mut self, study: Locked, passphrase: Option<Passphrase>) {
        let (again, was_asked) = (study.clone(), passphrase.is_some());
        let open = move || match &study.home {
            Some(home) => Folder::unpack(&study.path, home, passphrase.as_ref()),
            None => Folder::open(&study.path, passphrase.as_ref()),
        };
        self.start_writing_as(msg!("job-reading"), open, move |app, outcome| match outcome {
            Ok(folder) => app.take_up_study(folder),
            Err(failure) if was_asked => {
                app.unlock = Some(Unlock {
                    study: again,
                    typed: Zeroizing::default(),
                    failure: Some(failure),
                });
            }
            Err(failure) => app.complain(msg!("cannot-open-title"), &failure),
        });
    }
}
