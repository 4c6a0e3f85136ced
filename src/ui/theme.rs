//! Every colour and shared measure of the interface.

use crate::model::Colour;
use egui::{Color32, Context, CornerRadius, Margin, Shadow, Stroke, Theme, vec2};

/// The least size of anything that a finger may land on.
pub const TOUCH: f32 = 44.0;
/// The height of buttons and fields.
pub const CONTROL: f32 = 36.0;
pub const ROUNDING: f32 = 9.0;
pub const GAP: f32 = 8.0;
/// The width of the list at the start of a workspace, and of the details at its end.
pub const LIST_WIDTH: f32 = 260.0;
pub const DETAILS_WIDTH: f32 = 350.0;

/// The colours of one theme, named by what they are for.
pub struct Palette {
    pub panel: Color32,
    pub paper: Color32,
    pub line: Color32,
    pub strong_line: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub selected: Color32,
    pub warm: Color32,
    pub hostile: Color32,
    pub goal: Color32,
    pub goal_ink: Color32,
    pub notice: Color32,
    /// Behind a face, and behind the cartoon. It stays light, so that dark hair shows.
    pub backdrop: Color32,
    pub ground: Color32,
    /// For what is drawn on `backdrop` and `ground`.
    pub stage_ink: Color32,
    pub shadow: Color32,
}

const fn rgb(code: u32) -> Color32 {
    solid(Colour::hex(code))
}

pub const fn solid(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn translucent([red, green, blue, alpha]: [u8; 4]) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub const LIGHT: Palette = Palette {
    panel: rgb(0xf4f0e6),
    paper: rgb(0xfffdf9),
    line: rgb(0xe2dbcb),
    strong_line: rgb(0xb3aa97),
    ink: rgb(0x26221e),
    muted: rgb(0x6b6456),
    accent: rgb(0x1f6f78),
    on_accent: rgb(0xffffff),
    selected: rgb(0xdce9e8),
    warm: rgb(0x226f92),
    hostile: rgb(0xb4452e),
    goal: rgb(0xdf9c26),
    goal_ink: rgb(0x7d5608),
    notice: rgb(0xfdf0e2),
    backdrop: rgb(0xf6eedb),
    ground: rgb(0xe6d7b4),
    stage_ink: rgb(0x4d4638),
    shadow: Color32::from_black_alpha(34),
};

pub const DARK: Palette = Palette {
    panel: rgb(0x26241f),
    paper: rgb(0x1b1a17),
    line: rgb(0x3d3931),
    strong_line: rgb(0x746d5e),
    ink: rgb(0xf0ebe0),
    muted: rgb(0xb0a897),
    accent: rgb(0x62bcc4),
    on_accent: rgb(0x0f2426),
    selected: rgb(0x27403f),
    warm: rgb(0x6db8dc),
    hostile: rgb(0xee8c74),
    goal: rgb(0xe3a93f),
    goal_ink: rgb(0xf0c674),
    notice: rgb(0x3a2e20),
    backdrop: rgb(0xbdb49f),
    ground: rgb(0xa39574),
    stage_ink: rgb(0x26221e),
    shadow: Color32::from_black_alpha(60),
};

pub fn palette(context: &Context) -> &'static Palette {
    match context.theme() {
        Theme::Light => &LIGHT,
        Theme::Dark => &DARK,
    }
}

impl Palette {
    /// Blue for warmth and rust for hostility.
    pub fn of_affinity(&self, affinity: f64) -> Color32 {
        if affinity < 0.0 { self.hostile } else { self.warm }
    }

    /// Of a type of informant, or of someone who is of none.
    pub fn of_type(&self, kind: Option<usize>) -> Color32 {
        let own = |kind: usize| {
            solid(crate::figure::TYPE_COLOURS[kind % crate::figure::TYPE_COLOURS.len()])
        };
        let lift = if self.paper == DARK.paper { 0.3 } else { 0.0 };
        kind.map_or(self.muted, |kind| own(kind).lerp_to_gamma(self.ink, lift))
    }

    /// A fill as it looks under the pointer.
    pub fn hovered(&self, fill: Color32) -> Color32 {
        fill.blend(self.ink.gamma_multiply(0.07))
    }
}

/// Dresses egui's own widgets in both themes.
pub fn install(context: &Context) {
    context.options_mut(|options| options.fallback_theme = Theme::Light);
    for (theme, colours) in [(Theme::Light, &LIGHT), (Theme::Dark, &DARK)] {
        context.style_mut_of(theme, |style| {
            dress(&mut style.visuals, colours);
            style.text_styles = super::text::egui_styles();
            style.interaction.selectable_labels = false;
            let spacing = &mut style.spacing;
            (spacing.item_spacing, spacing.button_padding) = (vec2(GAP, GAP), vec2(10.0, 5.0));
            (spacing.menu_margin, spacing.window_margin) = (Margin::same(6), Margin::same(14));
            spacing.interact_size.y = 24.0;
            spacing.scroll.dormant_handle_opacity = 0.35;
            spacing.scroll.floating_width = 4.0;
            spacing.scroll.floating_allocated_width = 12.0;
        });
    }
}

fn dress(visuals: &mut egui::Visuals, colours: &Palette) {
    let (line, rounding) = (Stroke::new(1.0, colours.line), CornerRadius::from(ROUNDING));
    (visuals.panel_fill, visuals.window_fill) = (colours.panel, colours.paper);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (colours.paper, colours.panel);
    (visuals.window_stroke, visuals.weak_text_color) = (line, Some(colours.muted));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (rounding, rounding);
    (visuals.error_fg_color, visuals.warn_fg_color) = (colours.hostile, colours.goal_ink);
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: colours.shadow };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.window_highlight_topmost = false;
    visuals.selection.bg_fill = colours.selected;
    visuals.selection.stroke = Stroke::new(1.5, colours.accent);
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking caret would repaint an idle window.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill) in [
        (&mut widgets.noninteractive, colours.panel),
        (&mut widgets.inactive, colours.panel),
        (&mut widgets.hovered, colours.hovered(colours.panel)),
        (&mut widgets.active, colours.selected),
        (&mut widgets.open, colours.selected),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, line);
        (state.fg_stroke.color, state.corner_radius, state.expansion) =
            (colours.ink, rounding, 0.0);
    }
}
