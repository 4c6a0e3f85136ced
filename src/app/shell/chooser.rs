//! Asking for a file, by the desktop's dialog where there is one and else by a built-in one.

use super::prompt::hold_input;
use super::{App, Then};
use crate::formats::file;
use crate::formats::study::{PACK_EXTENSION, STUDY_EXTENSION};
use crate::locale::{Message, msg, tr};
use crate::ui::widgets::layout;
use egui::{Align2, Ui, Vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};
use egui_phosphor::regular as icons;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// With no desktop portal the system's dialog answers as if cancelled, but sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

/// What file is wanted.
pub struct Wanted {
    pub title: Message,
    pub extensions: Vec<&'static str>,
    /// The name to suggest, for a file that is to be written.
    pub name: Option<String>,
}

pub struct Chooser {
    wanted: Wanted,
    dialog: Dialog,
    then: Then<PathBuf>,
}

enum Dialog {
    /// Answers with the choice, and how long it took.
    System(Receiver<(Option<PathBuf>, Duration)>),
    BuiltIn(Box<FileDialog>),
}

impl App {
    pub(super) fn choose(
        &mut self,
        wanted: Wanted,
        then: impl FnOnce(&mut Self, PathBuf) + 'static,
    ) {
        let dialog = if self.options.system_dialogs {
            self.system_dialog(&wanted)
        } else {
            self.built_in_dialog(&wanted)
        };
        self.chooser = Some(Chooser { wanted, dialog, then: Box::new(then) });
    }

    pub(super) fn show_chooser(&mut self, ui: &Ui) {
        let Some(mut chooser) = self.chooser.take() else { return };
        let choice = match &mut chooser.dialog {
            Dialog::System(answer) => match answer.try_recv() {
                Err(TryRecvError::Empty) => {
                    hold_input(ui);
                    return self.chooser = Some(chooser);
                }
                Ok((choice, taken)) if choice.is_some() || taken > QUICKEST_CANCEL => choice,
                _ => {
                    self.options.system_dialogs = false;
                    ui.ctx().request_repaint();
                    return self.chooser =
                        Some(Chooser { dialog: self.built_in_dialog(&chooser.wanted), ..chooser });
                }
            },
            Dialog::BuiltIn(dialog) => match dialog.update(ui.ctx()).state() {
                DialogState::Open => return self.chooser = Some(chooser),
                _ => dialog.take_picked(),
            },
        };
        ui.ctx().request_repaint();
        if let Some(path) = choice {
            self.options.folder = path.parent().map(PathBuf::from).unwrap_or_default();
            (chooser.then)(self, path);
        }
    }

    fn system_dialog(&self, wanted: &Wanted) -> Dialog {
        let mut dialog = rfd::AsyncFileDialog::new()
            .set_title(wanted.title.to_string())
            .set_directory(&self.options.folder);
        if !wanted.extensions.is_empty() {
            dialog = dialog.add_filter(wanted.filter_name(), &wanted.extensions);
        }
        let ((sender, answer), context, opened) =
            (mpsc::channel(), self.context.clone(), Instant::now());
        let reply = move |file: Option<rfd::FileHandle>| {
            // Nobody is listening if the app has quit.
            let _ = sender.send((file.map(PathBuf::from), opened.elapsed()));
            context.request_repaint();
        };
        // Some desktops must be asked from the main thread, but any thread may wait.
        if let Some(name) = &wanted.name {
            let asked = dialog.set_file_name(name).save_file();
            std::thread::spawn(move || reply(pollster::block_on(asked)));
        } else {
            let asked = dialog.pick_file();
            std::thread::spawn(move || reply(pollster::block_on(asked)));
        }
        Dialog::System(answer)
    }

    fn built_in_dialog(&self, wanted: &Wanted) -> Dialog {
        // egui sets words from left to right, whatever their script.
        let title = wanted.title.plain();
        let title = if layout::is_mirrored() {
            title.rsplit(' ').collect::<Vec<_>>().join(" ")
        } else {
            title
        };
        let mut dialog = FileDialog::new()
            .title(&title)
            .labels(labels())
            .initial_directory(self.options.folder.clone())
            .default_file_icon(icons::FILE)
            .default_folder_icon(icons::FOLDER)
            .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
            .default_size([760.0, 440.0]);
        let config = dialog.config_mut();
        (config.show_menu_button, config.show_pinned_folders, config.load_via_thread) =
            (false, false, false);
        // Its search field is black in every theme.
        config.show_search = false;
        match &wanted.name {
            Some(name) => {
                dialog = dialog.default_file_name(name);
                dialog.save_file();
            }
            None => {
                let filter = wanted.filter_name();
                dialog = dialog
                    .add_file_filter_extensions(&filter, wanted.extensions.clone())
                    .default_file_filter(&filter);
                dialog.pick_file();
            }
        }
        Dialog::BuiltIn(Box::new(dialog))
    }
}

impl Wanted {
    pub fn to_read(title: Message, extensions: &[&'static str]) -> Self {
        Self { title, extensions: extensions.into(), name: None }
    }

    pub fn model() -> Self {
        Self::to_read(msg!("choose-model"), &["xml", "dae", "glb"])
    }

    /// What the Open command takes.
    pub fn model_or_study() -> Self {
        Self::to_read(msg!("choose-model"), &["xml", "dae", "glb", STUDY_EXTENSION, PACK_EXTENSION])
    }

    /// The name of a folder that is to be made.
    pub fn study_folder(name: Option<&str>) -> Self {
        Self {
            title: msg!("choose-study-folder"),
            extensions: Vec::new(),
            name: Some(
                name.map(file::plain_name)
                    .filter(|it| !it.is_empty())
                    .unwrap_or_else(|| "study".into()),
            ),
        }
    }

    fn filter_name(&self) -> String {
        self.extensions
            .iter()
            .map(|extension| format!(".{extension}"))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// Those of the parts of the built-in dialog that are shown.
fn labels() -> FileDialogLabels {
    FileDialogLabels {
        cancel: tr!("cancel"),
        cancel_button: tr!("cancel"),
        open_button: tr!("chooser-open"),
        save_button: tr!("chooser-save"),
        overwrite: tr!("chooser-replace"),
        overwrite_file_modal_text: tr!("chooser-exists"),
        heading_places: tr!("chooser-places"),
        heading_devices: tr!("chooser-devices"),
        heading_removable_devices: tr!("chooser-removable"),
        home_dir: tr!("chooser-home"),
        desktop_dir: tr!("chooser-desktop"),
        documents_dir: tr!("chooser-documents"),
        downloads_dir: tr!("chooser-downloads"),
        audio_dir: tr!("chooser-audio"),
        pictures_dir: tr!("chooser-pictures"),
        videos_dir: tr!("chooser-videos"),
        selected_file: tr!("chooser-file"),
        file_name: tr!("chooser-file"),
        file_filter_all_files: tr!("chooser-all-files"),
        err_empty_folder_name: tr!("chooser-needs-name"),
        err_empty_file_name: tr!("chooser-needs-name"),
        err_directory_exists: tr!("chooser-name-taken"),
        err_file_exists: tr!("chooser-name-taken"),
        ..FileDialogLabels::default()
    }
}
