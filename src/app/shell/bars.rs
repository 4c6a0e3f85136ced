//! The bars at the top and the bottom of an open model.

use super::Command;
use super::session::{Session, Workspace};
use crate::app::Desk;
use crate::app::text::Style;
use crate::app::theme::{CONTROL, palette};
use crate::app::widgets::{Button, Row, TextField, layout};
use crate::locale::{Message, tr};
use crate::model::{Edit, Severity};
use eframe::egui::{Frame, Id, Margin, Panel, Popup, PopupCloseBehavior, Rect, Ui, vec2};
use egui_phosphor::regular::LIST;
use strum::VariantArray;

pub fn top(ui: &mut Ui, session: &Session, desk: &Desk, enabled: &[Command]) {
    let frame = Frame::new().fill(palette(ui.ctx()).panel).inner_margin(Margin::symmetric(12, 9));
    Panel::top("top").frame(frame).exact_size(CONTROL + 19.0).show(ui, |ui| {
        let bar = ui.max_rect();
        let tabs_id = Id::new("tabs");
        let tabs_width = ui.data(|data| data.get_temp(tabs_id)).unwrap_or(440.0_f32);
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

fn title(ui: &mut Ui, session: &Session, desk: &Desk, enabled: &[Command]) {
    let opener = ui.add(Button::quiet(tr!("menu")).icon_only(LIST));
    let popup = Popup::from_toggle_button_response(&opener).layout(layout::column());
    popup
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| menu(ui, desk, enabled));
    let state = Style::Small.text(session.state());
    let room = ui.available_width() - state.set(ui.ctx(), f32::INFINITY).size().x - 20.0;
    ui.scope(|ui| {
        ui.set_max_width(room.max(40.0));
        ui.add(Style::Heading.text(session.name()).one_line());
    });
    ui.add(state.one_line());
}

fn menu(ui: &mut Ui, desk: &Desk, enabled: &[Command]) {
    ui.set_width(330.0);
    let mut name = desk.model.name.clone().unwrap_or_default();
    let field = ui.add(TextField::new(Id::new("model-name"), &mut name, tr!("model-name")));
    if field.changed() {
        desk.gesture(field.id, Edit::Name(Some(name).filter(|name| !name.is_empty())));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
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

pub fn status(ui: &mut Ui, session: &mut Session, news: Option<&Message>) {
    let colours = palette(ui.ctx());
    let model = session.document.model();
    let problems = session.problems.get(model, (), || model.problems());
    let frame = Frame::new().fill(colours.panel).inner_margin(Margin::symmetric(20, 5));
    Panel::bottom("status").frame(frame).exact_size(32.0).show(ui, |ui| {
        layout::line(ui, 21.0, |ui| {
            let count = Style::Small.text(tr!("status-problems", count = problems.len()));
            let is_broken = problems.iter().any(|problem| problem.severity == Severity::Error);
            let count = ui.add(if is_broken { count.colour(colours.hostile) } else { count });
            if !problems.is_empty() {
                let first: Vec<_> =
                    problems.iter().take(8).map(|one| one.message.to_string()).collect();
                layout::tooltip(count, first.join("\n"));
            }
            ui.add(Style::Small.text("·"));
            ui.add(Style::Small.text(tr!("status-people", count = model.persons.len() - 1)));
            if let Some(news) = news {
                ui.add_space(16.0);
                ui.add(Style::Small.text(news).colour(colours.accent).one_line());
            }
        });
    });
}
