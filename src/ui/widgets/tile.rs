use super::{focus_ring, layout};
use crate::ui::theme::{ROUNDING, palette};
use egui::{
    CursorIcon, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType,
};

/// One of several choices that are shown as pictures. `draw` is called only if it can be seen.
pub fn tile(
    ui: &mut Ui,
    size: Vec2,
    label: impl ToString,
    is_current: bool,
    draw: impl FnOnce(&Painter, Rect, &Response),
) -> bool {
    let colours = palette(ui.ctx());
    let (place, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::RadioButton, true, is_current, label.to_string())
    });
    if ui.is_rect_visible(place) {
        if is_current {
            ui.painter().rect(
                place,
                ROUNDING,
                colours.selected,
                Stroke::new(2.0, colours.accent),
                StrokeKind::Inside,
            );
        } else if response.hovered() {
            ui.painter().rect_filled(place, ROUNDING, colours.hovered(colours.paper));
        }
        draw(ui.painter(), place, &response);
    }
    focus_ring(ui, &response, ROUNDING);
    layout::tooltip(response.on_hover_cursor(CursorIcon::PointingHand), label).clicked()
}
