use super::focus_ring;
use crate::ui::theme::palette;
use egui::{
    Color32, CursorIcon, Id, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType,
};

/// A small ring that can be dragged, or moved with the arrow keys.
pub fn handle(
    ui: &Ui,
    id: Id,
    at: Pos2,
    label: impl Fn() -> String,
    colour: Option<Color32>,
) -> Response {
    let response =
        ui.interact(Rect::from_center_size(at, Vec2::splat(22.0)), id, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
    let (colours, is_live) = (palette(ui.ctx()), response.hovered() || response.has_focus());
    if let Some(colour) = colour.or(is_live.then_some(colours.accent)) {
        ui.painter().circle(
            at,
            if is_live { 7.5 } else { 5.5 },
            colours.paper,
            Stroke::new(2.0, colour),
        );
    }
    focus_ring(ui, &response, 11.0);
    response.on_hover_cursor(CursorIcon::Grab)
}

/// Where a drag has taken the middle of a widget, which keeps the grip that it was picked up by.
pub fn carried(ui: &Ui, response: &Response, middle: Pos2) -> Option<Pos2> {
    let pointer = response.interact_pointer_pos()?;
    if ui.input(|input| input.pointer.any_pressed()) {
        let origin = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
        ui.data_mut(|data| data.insert_temp(response.id, middle - origin));
    }
    // egui calls it a drag once the button has been held for a while, even with no movement.
    let has_moved = response.total_drag_delta().is_some_and(|moved| moved != Vec2::ZERO);
    has_moved
        .then(|| pointer + ui.data(|data| data.get_temp::<Vec2>(response.id)).unwrap_or_default())
}
