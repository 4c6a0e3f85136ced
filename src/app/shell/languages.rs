//! Choosing the language, and adding one.

use super::App;
use super::chooser::Wanted;
use crate::formats::languages;
use crate::locale::{Language, msg, tr};
use crate::ui::widgets::{Button, Row, layout};
use egui::Ui;
use egui_phosphor::regular as icons;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Languages {
    all: Vec<Arc<Language>>,
    pub current: Arc<Language>,
}

impl Default for Languages {
    fn default() -> Self {
        Self { all: Language::built_in().to_vec(), current: Language::built_in()[0].clone() }
    }
}

impl Languages {
    /// One that a user adds takes the place of a built-in one with the same code.
    fn add(&mut self, language: Language) -> Arc<Language> {
        let language = Arc::new(language);
        self.all.retain(|known| known.code() != language.code());
        self.all.push(language.clone());
        language
    }

    /// The language with this code, or else with its first part: `fr` for `fr-CA`.
    fn nearest(&self, code: &str) -> Option<Arc<Language>> {
        let with = |code: &str| {
            self.all.iter().find(|language| language.code().eq_ignore_ascii_case(code)).cloned()
        };
        with(code).or_else(|| with(code.split(['-', '_']).next()?))
    }
}

impl App {
    pub(super) fn load_languages(&mut self) {
        for found in self.language_folder().iter().flat_map(|folder| languages::in_folder(folder)) {
            match found {
                Ok(language) => drop(self.languages.add(language)),
                Err(error) => self.complain(msg!("cannot-open-title"), &error),
            }
        }
        let mut wanted = [&self.preferences.language, &self.options.language].into_iter().flatten();
        if let Some(language) = wanted.find_map(|code| self.languages.nearest(code)) {
            self.languages.current = language;
        }
        self.languages.current.use_on_screen();
    }

    pub(super) fn language_button(&mut self, ui: &mut Ui, is_named: bool) {
        let button =
            Button::quiet(if is_named { self.languages.current.name() } else { tr!("language") })
                .label(tr!("language"));
        let opener = ui.add(if is_named {
            button.icon(icons::TRANSLATE)
        } else {
            button.icon_only(icons::TRANSLATE)
        });
        layout::menu(&opener, 380.0, |ui| {
            for language in self.languages.all.clone() {
                let row = Row::new(language.name())
                    .detail(language.credit())
                    .selected(Arc::ptr_eq(&language, &self.languages.current));
                if ui.add(row).clicked() {
                    self.speak(language);
                    ui.close();
                }
            }
            if self.language_folder().is_some()
                && ui.add(Row::new(tr!("language-add")).icon(icons::PLUS)).clicked()
            {
                self.choose(
                    Wanted::to_read(msg!("language-add"), &[languages::EXTENSION]),
                    |app, path| app.add_language(&path),
                );
                ui.close();
            }
        });
    }

    pub(super) fn add_language(&mut self, path: &Path) {
        match self.language_folder().map(|folder| languages::install(path, &folder)) {
            Some(Ok(language)) => {
                let language = self.languages.add(language);
                self.speak(language);
            }
            Some(Err(error)) => self.complain(msg!("cannot-open-title"), &error),
            None => {}
        }
    }

    /// It takes effect with the next frame.
    fn speak(&mut self, language: Arc<Language>) {
        (self.preferences.language, self.languages.current) = (Some(language.code()), language);
        self.context.request_repaint();
    }

    pub(super) fn language_folder(&self) -> Option<PathBuf> {
        Some(self.options.own_folder.as_ref()?.join("locales"))
    }
}
