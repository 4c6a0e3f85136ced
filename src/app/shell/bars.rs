//! The bars at the top and the bottom of an open model.

use super::session::{Session, Workspace};
use super::{App, Command};
use crate::app::Desk;
use crate::locale::{Message, tr};
use crate::model::Edit;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Row, TextField, layout};
use egui::{Frame, Id, Margin, Panel, Rect, Ui, vec2};
use egui_phosphor::regular::LIST;
use strum::VariantArray;

impl App {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, desk: &Desk, enabled: &[Command]) {
        let frame =
            Frame::new().fill(palette(ui.ctx()).panel).inner_margin(Margin::symmetric(12, 9));
        Panel::top("top").frame(frame).exact_size(CONTROL + 19.0).show(ui, |ui| {
            let (bar, Some(session)) = (ui.max_rect(), &self.session) else { return };
            let tabs_id = Id::new("tabs");
            let tabs_width = ui.data(|data| data.get_temp(tabs_id)).unwrap_or(560.0_f32);
            let tabs = Rect::from_center_size(bar.center(), vec2(tabs_width, CONTROL));
            let (left, right) = (bar.with_max_x(tabs.left()), bar.with_min_x(tabs.right()));
            let (start, end) = if layout::is_mirrored() { (right, left) } else { (left, right) };

            layout::within(ui, start, |ui| {
                layout::line(ui, CONTROL, |ui| title(ui, session, desk, enabled))
            });
            let used = layout::within(ui, tabs, |ui| {
                layout::line(ui, CONTROL, |ui| workspaces(ui, session, desk))
            });
            if (used - tabs_width).abs() > 1.0 {
                ui.data_mut(|data| data.insert_temp(tabs_id, used));
                ui.ctx().request_discard("the tabs are centred by their width");
            }
            layout::within(ui, end, |ui| {
                layout::line_from_end(ui, CONTROL, |ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    self.language_button(ui, false);
                    for command in [Command::Save, Command::Redo, Command::Undo] {
                        let button = ui.add_enabled(
                            enabled.contains(&command),
                            Button::quiet(command.entry().label),
                        );
                        if command.attend(button) {
                            desk.command(command);
                        }
                    }
                });
            });
        });
    }
}

fn title(ui: &mut Ui, session: &Session, desk: &Desk, enabled: &[Command]) {
    let opener = ui.add(Button::quiet(tr!("menu")).icon_only(LIST));
    layout::menu(&opener, 400.0, |ui| {
        layout::scrolling(ui, ui.ctx().content_rect().height() - 70.0, |ui| {
            menu(ui, desk, enabled)
        });
    });
    let state = Style::Small.text(session.state());
    let room = ui.available_width() - state.set(ui.ctx(), f32::INFINITY).size().x - 20.0;
    ui.scope(|ui| {
        ui.set_max_width(room.max(40.0));
        ui.add(Style::Heading.text(session.name()).one_line());
    });
    ui.add(state.one_line());
}

fn menu(ui: &mut Ui, desk: &Desk, enabled: &[Command]) {
    let mut field = |id: &str, text: &Option<String>, label, lines, edit: fn(_) -> Edit| {
        let mut text = text.clone().unwrap_or_default();
        let response = ui.add(TextField::new(Id::new(id), &mut text, label).lines(lines));
        if response.changed() {
            desk.gesture(response.id, edit(Some(text).filter(|text| !text.is_empty())));
        }
        ui.add_space(4.0);
    };
    field("model-name", &desk.model.name, tr!("model-name"), 1, Edit::Name);
    field("model-note", &desk.model.note, tr!("note"), 3, Edit::Note);
    for command in Command::MENU {
        let entry = command.entry();
        let row = Row::new(entry.label).icon(entry.icon).trailing(Some(command.keys(ui.ctx())));
        if ui.add_enabled(enabled.contains(&command), row).clicked() {
            desk.command(command);
            ui.close();
        }
    }
}

/// Returns the width that the tabs took.
fn workspaces(ui: &mut Ui, session: &Session, desk: &Desk) -> f32 {
    let mut used = Rect::NOTHING;
    for &workspace in Workspace::VARIANTS {
        let command = Command::Show(workspace);
        let tab = ui.add(Button::tab(command.entry().label, session.workspace == workspace));
        used |= tab.rect;
        if command.attend(tab) {
            desk.command(command);
        }
    }
    used.width()
}

pub fn status(ui: &mut Ui, session: &mut Session, desk: &Desk, news: Option<&Message>) {
    let colours = palette(ui.ctx());
    let frame = Frame::new().fill(colours.panel).inner_margin(Margin::symmetric(12, 0));
    Panel::bottom("status").frame(frame).exact_size(CONTROL + 1.0).show(ui, |ui| {
        layout::line(ui, CONTROL, |ui| {
            session.problems.show(ui, desk);
            ui.add(Style::Small.text(tr!("status-people", count = desk.model.persons.len() - 1)));
            ui.add_space(16.0);
            match (session.autosave.failure(), news) {
                (Some(failure), _) => drop(
                    ui.add(
                        Style::Small
                            .text(tr!("autosave-failed", cause = failure.to_string()))
                            .colour(colours.hostile)
                            .one_line(),
                    ),
                ),
                (None, Some(news)) => {
                    drop(ui.add(Style::Small.text(news).colour(colours.accent).one_line()))
                }
                (None, None) if session.is_confidential && session.has_changes() => {
                    ui.add(Style::Small.text(tr!("autosave-off")).one_line());
                }
                (None, None) => {}
            }
        });
    });
}
