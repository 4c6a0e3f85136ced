//! The consent script, and what is noted of each informant.

use super::{Open, amend};
use crate::app::Desk;
use crate::locale::tr;
use crate::study::{Amendment, Cue, Script};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, TextField, layout};
use egui::{Id, ScrollArea, Ui};
use egui_phosphor::regular as icons;

/// What is being typed.
#[derive(Default)]
pub struct Draft {
    /// `None` while it is the study's own.
    script: Option<String>,
    attribute: String,
}

impl Open {
    pub(super) fn consent(&mut self, ui: &mut Ui, desk: &Desk) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            layout::narrow(ui, 780.0, |ui| {
                self.script(ui, desk);
                self.choose_language(ui, desk);
                self.voice_row(ui, desk, Cue::Consent(self.folder.study().script.text.clone()));
                ui.add_space(GAP);
                self.attributes(ui, desk);
            });
        });
    }

    fn script(&mut self, ui: &mut Ui, desk: &Desk) {
        let script = self.folder.study().script.clone();
        ui.add(Style::Title.text(tr!("consent-version", version = script.version)));
        ui.add(Style::Small.text(tr!("consent-help")));
        let mut text = self.script.script.take().unwrap_or_else(|| script.text.clone());
        ui.add(
            TextField::new(Id::new("consent-script"), &mut text, tr!("consent-script")).lines(8),
        );
        if text == script.text {
            return;
        }
        let version = script.version.saturating_add(1);
        match layout::confirm(
            ui,
            tr!("consent-save", version = version),
            !text.trim().is_empty(),
            |_| (),
        ) {
            Some(false) => {}
            saves => {
                // It is kept until the study has it, in case that fails.
                self.script.script = Some(text.clone());
                saves.into_iter().for_each(|_| {
                    amend(
                        ui,
                        desk,
                        &mut self.folder,
                        Amendment::Script(Script { version, text: text.clone() }),
                    )
                });
            }
        }
    }

    fn attributes(&mut self, ui: &mut Ui, desk: &Desk) {
        let mut attributes = self.folder.study().attributes.clone();
        ui.add(Style::Heading.text(tr!("attributes-title")));
        ui.add(Style::Small.text(tr!("attributes-help")));
        layout::flow(ui, |ui| {
            let removes = |name: &String| {
                Button::plain(name).icon(icons::X).label(tr!("attributes-remove", name = name))
            };
            attributes.retain(|name| !removes(name).pressed(ui));
        });
        layout::line_from_end(ui, CONTROL, |ui| {
            let name = self.script.attribute.trim().to_owned();
            let is_new = !name.is_empty() && !attributes.contains(&name);
            let is_pressed = ui.add_enabled(is_new, Button::plain(tr!("attributes-add"))).clicked();
            let field = ui.add(TextField::new(
                Id::new("attribute"),
                &mut self.script.attribute,
                tr!("attributes-new"),
            ));
            if is_new && (is_pressed || TextField::is_entered(&field)) {
                attributes.push(name);
                self.script.attribute.clear();
            }
        });
        if attributes != self.folder.study().attributes {
            amend(ui, desk, &mut self.folder, Amendment::Attributes(attributes));
        }
    }
}
