//! The frames that workspaces are laid out in. They speak of the start and the end of a line, not
//! of left and right.

use crate::locale::{Language, tr};
use crate::ui::text::{Style, Text};
use crate::ui::theme::{CONTROL, DETAILS_WIDTH, GAP, LIST_WIDTH, ROUNDING, TOUCH, palette};
use egui::{
    Align, Align2, CentralPanel, Color32, Frame, Id, Layout, Margin, Modal, Panel, Popup,
    PopupCloseBehavior, Pos2, Rect, RectAlign, Response, ScrollArea, Stroke, Ui, Vec2, pos2, vec2,
};

/// Whether lines run from right to left.
pub fn is_mirrored() -> bool {
    Language::screen_is_right_to_left()
}

/// An arrow that points along the line.
pub fn arrow() -> &'static str {
    if is_mirrored() {
        egui_phosphor::regular::ARROW_LEFT
    } else {
        egui_phosphor::regular::ARROW_RIGHT
    }
}

/// A column whose items stand at the start of the line.
pub fn column() -> Layout {
    Layout::top_down(if is_mirrored() { Align::Max } else { Align::Min })
}

/// The point `inset` from the start of `place` at height `y`, and the anchor for what starts there.
pub fn from_start_of(place: Rect, inset: f32, y: f32) -> (Pos2, Align2) {
    edge(place, inset, y, is_mirrored())
}

/// As [`from_start_of`], from the other side.
pub fn from_end_of(place: Rect, inset: f32, y: f32) -> (Pos2, Align2) {
    edge(place, inset, y, !is_mirrored())
}

fn edge(place: Rect, inset: f32, y: f32, right: bool) -> (Pos2, Align2) {
    match right {
        true => (pos2(place.right() - inset, y), Align2::RIGHT_CENTER),
        false => (pos2(place.left() + inset, y), Align2::LEFT_CENTER),
    }
}

fn along(right_to_left: bool) -> Layout {
    if right_to_left {
        Layout::right_to_left(Align::Center)
    } else {
        Layout::left_to_right(Align::Center)
    }
}

/// A line of this height, filled from its start.
pub fn line<T>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), along(is_mirrored()), add).inner
}

/// A line of this height, filled from its end. [`rest`] then takes what room is left.
pub fn line_from_end<T>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), along(!is_mirrored()), add).inner
}

pub fn rest<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    ui.with_layout(along(is_mirrored()), add).inner
}

/// Lines that wrap.
pub fn flow<T>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> T) -> T {
    let layout = along(is_mirrored()).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), CONTROL), layout, add).inner
}

/// A line that starts with a label of this width.
pub fn labelled<T>(
    ui: &mut Ui,
    label: impl ToString,
    [width, height]: [f32; 2],
    add: impl FnOnce(&mut Ui) -> T,
) -> T {
    line(ui, height, |ui| {
        let (_, place) = ui.allocate_space(vec2(width, height));
        let (at, anchor) = from_start_of(place, 0.0, place.center().y);
        Style::Strong.text(label).set(ui.ctx(), width).paint(ui.painter(), at, anchor);
        add(ui)
    })
}

/// Words with an icon before them, as an entry of a list.
pub fn item(ui: &mut Ui, (icon, colour): (&str, Color32), words: Text) -> Response {
    let [mark, room] = split(ui.available_rect_before_wrap(), 18.0, GAP);
    Style::Body.text(icon).colour(colour).paint(
        ui.painter(),
        mark.center_top(),
        Align2::CENTER_TOP,
    );
    within(ui, room, |ui| ui.add(words))
}

/// A place cut in two, with this width at its start.
pub fn split(place: Rect, width: f32, gap: f32) -> [Rect; 2] {
    match is_mirrored() {
        true => {
            [place.with_min_x(place.right() - width), place.with_max_x(place.right() - width - gap)]
        }
        false => {
            [place.with_max_x(place.left() + width), place.with_min_x(place.left() + width + gap)]
        }
    }
}

/// A column that scrolls, within this height.
pub fn scrolling<T>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height.min(2000.0))
        .auto_shrink([false, true])
        .show(ui, add)
        .inner
}

/// The buttons at the foot of a dialog. Returns `Some(true)` to go ahead, and `Some(false)` to cancel.
pub fn confirm(
    ui: &mut Ui,
    label: impl ToString,
    is_ready: bool,
    more: impl FnOnce(&mut Ui),
) -> Option<bool> {
    ui.add_space(4.0);
    line(ui, CONTROL, |ui| {
        let goes_ahead = ui.add_enabled(is_ready, super::Button::primary(label)).clicked();
        let cancels = super::Button::plain(tr!("cancel")).pressed(ui);
        more(ui);
        (goes_ahead || cancels).then_some(goes_ahead)
    })
}

/// A menu under a button.
pub fn menu(opener: &Response, width: f32, add: impl FnOnce(&mut Ui)) {
    popup(opener).show(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        add(ui);
    });
}

pub(super) fn popup(opener: &Response) -> Popup<'static> {
    let align = if is_mirrored() { RectAlign::BOTTOM_END } else { RectAlign::BOTTOM_START };
    let popup = Popup::from_toggle_button_response(opener).layout(column()).gap(4.0).align(align);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside)
}

/// A caption above a list, with room for buttons at its end.
pub fn section<T>(ui: &mut Ui, caption: impl ToString, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    line_from_end(ui, CONTROL, |ui| {
        let outcome = buttons(ui);
        rest(ui, |ui| ui.add(Style::Caption.text(caption).one_line()));
        outcome
    })
}

/// The list at the start of a workspace.
pub fn list_panel(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    side_panel(ui, "list", is_mirrored(), LIST_WIDTH, Margin::symmetric(12, 10), add);
}

/// The details at the end of a workspace.
pub fn details_panel(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    side_panel(ui, "details", !is_mirrored(), DETAILS_WIDTH, Margin::symmetric(18, 14), add);
}

fn side_panel(
    ui: &mut Ui,
    id: &'static str,
    right: bool,
    width: f32,
    margin: Margin,
    add: impl FnOnce(&mut Ui),
) {
    let frame = Frame::new().fill(palette(ui.ctx()).panel).inner_margin(margin);
    let panel = if right { Panel::right(id) } else { Panel::left(id) };
    let panel = panel.exact_size(width).resizable(false).show_separator_line(false).frame(frame);
    panel.show(ui, |ui| ui.with_layout(column(), add));
}

/// What stays at the foot of a panel while the rest scrolls. Add it first.
pub fn footer(ui: &mut Ui, id: &'static str, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { top: GAP as i8, ..Margin::ZERO });
    let panel = Panel::bottom(id).resizable(false).show_separator_line(false).frame(frame);
    panel.show(ui, |ui| ui.with_layout(column(), add));
}

/// A line of advice across the top, filled from its end, which covers nothing and stops nothing.
pub fn strip(ui: &mut Ui, id: &'static str, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui.ctx()).notice).inner_margin(Margin::symmetric(20, 4));
    Panel::top(id)
        .frame(frame)
        .exact_size(TOUCH + 9.0)
        .show(ui, |ui| line_from_end(ui, TOUCH, add));
}

/// The thing itself, in the middle. Add it last.
pub fn centre(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(palette(ui.ctx()).paper).inner_margin(Margin::symmetric(22, 12));
    CentralPanel::default().frame(frame).show(ui, |ui| ui.with_layout(column(), add));
}

pub fn card<T>(ui: &mut Ui, fill: Color32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(fill).stroke(Stroke::new(1.0, palette(ui.ctx()).line));
    let shown =
        frame.corner_radius(ROUNDING).inner_margin(Margin::symmetric(16, 12)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.with_layout(column(), add).inner
        });
    shown.inner
}

/// A column of at most this width, in the middle of the room.
pub fn narrow<T>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> T) -> T {
    let room = ui.available_rect_before_wrap();
    let place = room.shrink2(vec2((room.width() - width).max(0.0) / 2.0, 0.0));
    within(ui, place, add)
}

pub fn within<T>(ui: &mut Ui, place: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    ui.scope_builder(egui::UiBuilder::new().max_rect(place).layout(column()), add).inner
}

/// A window that must be answered. Returns whether the user dismissed it.
pub fn dialog(ui: &Ui, title: impl ToString, width: f32, add: impl FnOnce(&mut Ui)) -> bool {
    let title = title.to_string();
    let frame = Frame::window(ui.style()).inner_margin(22);
    let shown = Modal::new(Id::new(("dialog", &title))).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
        ui.with_layout(column(), |ui| {
            ui.add(Style::Title.text(title));
            add(ui);
        });
    });
    // A stray click beside a dialog must not throw away what was done in it.
    shown.is_top_modal
        && !shown.any_popup_open
        && ui.input(|input| input.key_pressed(egui::Key::Escape))
}

pub fn tooltip(response: Response, text: impl ToString) -> Response {
    if !response.contains_pointer() {
        return response;
    }
    response.on_hover_ui(|ui| {
        ui.set_max_width(320.0);
        ui.add(Style::Body.text(text));
    })
}

pub fn tooltip_at_pointer(response: Response, text: impl ToString) -> Response {
    response.on_hover_ui_at_pointer(|ui| {
        ui.set_max_width(320.0);
        ui.add(Style::Body.text(text));
    })
}

/// The least movement that brings `place` inside `room`.
pub fn push_inside(place: Rect, room: Rect) -> Vec2 {
    (room.min - place.min).max(Vec2::ZERO) + (room.max - place.max).min(Vec2::ZERO)
}

/// The nearest spot that is this far inside the room, or as far as the room allows.
pub fn keep_within(room: Rect, margin: f32, spot: egui::Pos2) -> egui::Pos2 {
    let reach = (room.size() / 2.0 - Vec2::splat(margin)).max(Vec2::ZERO);
    Rect::from_center_size(room.center(), 2.0 * reach).clamp(spot)
}

/// How much of something is done, from 0 to 1.
pub fn progress(ui: &mut Ui, done: f32) -> Response {
    let colours = palette(ui.ctx());
    let bar = egui::ProgressBar::new(done).desired_height(8.0).fill(colours.accent);
    let usual = std::mem::replace(&mut ui.visuals_mut().extreme_bg_color, colours.line);
    let response = ui.add(bar);
    ui.visuals_mut().extreme_bg_color = usual;
    response
}

#[cfg(test)]
#[test]
fn a_margin_that_is_too_wide_for_the_room_leaves_its_middle() {
    let room = Rect::from_min_size(egui::Pos2::ZERO, Vec2::new(100.0, 40.0));
    assert_eq!(keep_within(room, 30.0, egui::Pos2::ZERO), egui::pos2(30.0, 20.0));
}
