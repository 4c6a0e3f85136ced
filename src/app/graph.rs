//! What the node graphs share.

use crate::ui::theme::{ROUNDING, palette};
use egui::emath::TSTransform;
use egui::{Frame, Margin, Pos2, Rect, Response, Stroke, Ui, Vec2, accesskit};
use egui_snarl::ui::{BackgroundPattern, PinPlacement, SnarlStyle, WireStyle};

pub const PIN: f32 = 18.0;

pub fn style(ui: &Ui) -> SnarlStyle {
    let colours = palette(ui.ctx());
    let card = Frame::new().stroke(Stroke::new(1.0, colours.line)).corner_radius(ROUNDING);
    SnarlStyle {
        node_frame: Some(card.fill(colours.paper).inner_margin(Margin::symmetric(2, 1))),
        header_frame: Some(Frame::NONE),
        header_drag_space: Some(Vec2::ZERO),
        collapsible: Some(false),
        pin_size: Some(PIN),
        pin_placement: Some(PinPlacement::Edge),
        wire_width: Some(2.0),
        wire_frame_size: Some(16.0),
        wire_style: Some(WireStyle::AxisAligned { corner_radius: 8.0 }),
        upscale_wire_frame: Some(false),
        bg_frame: Some(card.fill(colours.panel)),
        bg_pattern: Some(BackgroundPattern::NoPattern),
        min_scale: Some(0.6),
        max_scale: Some(1.0),
        centering: Some(false),
        ..SnarlStyle::new()
    }
}

/// egui tells screen readers where a node is in the graph, which is not where it is on the screen.
pub fn tell_bounds(ui: &Ui, node: &Response, transform: TSTransform) {
    let Rect { min, max } = transform * node.rect;
    let bounds = accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into());
    ui.ctx().accesskit_node_builder(node.id, |node| node.set_bounds(bounds));
}

/// Where the pointer is in the graph, unless it is outside it or a dialog is up.
pub fn pointer(ui: &Ui, transform: TSTransform) -> Option<Pos2> {
    let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
    ui.ctx()
        .pointer_interact_pos()
        .map(|at| transform.inverse() * at)
        .filter(|at| is_free && ui.clip_rect().contains(*at))
}
