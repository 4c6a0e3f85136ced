use super::{focus_ring, layout};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, Palette, ROUNDING, palette};
use egui::{
    Align2, Color32, CursorIcon, Frame, Rect, Response, Sense, Stroke, StrokeKind, Ui, Widget,
    WidgetInfo, WidgetType, vec2,
};

const ICON_WIDTH: f32 = 18.0;

pub struct Button {
    label: String,
    spoken: Option<String>,
    kind: Kind,
    icon: Option<&'static str>,
    shows_label: bool,
    is_wide: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Primary,
    Plain,
    Link,
    Quiet,
    Tab { current: bool },
    Segment { current: bool },
}

impl Button {
    /// The one thing most worth doing on a screen.
    pub fn primary(label: impl ToString) -> Self {
        Self::new(label, Kind::Primary)
    }

    pub fn plain(label: impl ToString) -> Self {
        Self::new(label, Kind::Plain)
    }

    pub fn link(label: impl ToString) -> Self {
        Self::new(label, Kind::Link)
    }

    pub fn quiet(label: impl ToString) -> Self {
        Self::new(label, Kind::Quiet)
    }

    pub fn tab(label: impl ToString, current: bool) -> Self {
        Self::new(label, Kind::Tab { current })
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The label becomes the tooltip.
    pub fn icon_only(self, icon: &'static str) -> Self {
        Self { shows_label: false, ..self.icon(icon) }
    }

    /// What a screen reader says, where several buttons read the same.
    pub fn label(self, spoken: impl ToString) -> Self {
        Self { spoken: Some(spoken.to_string()), ..self }
    }

    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// Adds the button, and says whether it was pressed.
    pub fn pressed(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    fn new(label: impl ToString, kind: Kind) -> Self {
        Self {
            label: label.to_string(),
            spoken: None,
            kind,
            icon: None,
            shows_label: true,
            is_wide: false,
        }
    }
}

impl Kind {
    /// The fill, the outline and the ink.
    fn colours(self, colours: &Palette) -> [Color32; 3] {
        let clear = Color32::TRANSPARENT;
        match self {
            Self::Primary | Self::Tab { current: true } => {
                [colours.accent, clear, colours.on_accent]
            }
            Self::Plain | Self::Segment { current: true } => {
                [colours.paper, colours.line, colours.ink]
            }
            Self::Link => [clear, clear, colours.accent],
            Self::Tab { .. } => [clear, clear, colours.ink],
            Self::Quiet | Self::Segment { .. } => [clear, clear, colours.muted],
        }
    }

    /// The type, the padding at each side and the rounding.
    fn shape(self) -> (Style, f32, f32) {
        match self {
            Self::Primary | Self::Plain => (Style::Strong, 16.0, ROUNDING),
            Self::Tab { .. } => (Style::Strong, 22.0, CONTROL / 2.0),
            Self::Segment { .. } => (Style::Caption, 11.0, ROUNDING - 2.0),
            Self::Link => (Style::Caption, 8.0, ROUNDING),
            Self::Quiet => (Style::Body, 9.0, ROUNDING),
        }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let colours = palette(ui.ctx());
        let ([fill, outline, ink], (style, padding, rounding)) =
            (self.kind.colours(colours), self.kind.shape());
        let icon_width =
            self.icon.map_or(0.0, |_| ICON_WIDTH + if self.shows_label { GAP } else { 0.0 });
        let padding = if self.shows_label { padding } else { (CONTROL - ICON_WIDTH) / 2.0 };
        let words = style
            .text(if self.shows_label { self.label.as_str() } else { "" })
            .colour(ink)
            .one_line();
        let room =
            if self.is_wide { ui.available_width() } else { ui.max_rect().width().max(320.0) };
        let words = words.set(ui.ctx(), room - icon_width - 2.0 * padding);
        let content = vec2(words.size().x + icon_width, CONTROL);
        let width = if self.is_wide { room } else { content.x + 2.0 * padding };

        let (place, response) = ui.allocate_exact_size(vec2(width, CONTROL), Sense::click());
        response.widget_info(|| match self.kind {
            Kind::Tab { current } | Kind::Segment { current } => {
                WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), current, &self.label)
            }
            _ => WidgetInfo::labeled(
                WidgetType::Button,
                ui.is_enabled(),
                self.spoken.as_ref().unwrap_or(&self.label),
            ),
        });
        let fill = if response.hovered() { colours.hovered(fill) } else { fill };
        ui.painter().rect(place, rounding, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
        let content = Rect::from_center_size(place.center(), content);
        if let Some(icon) = self.icon {
            let (at, _) = layout::from_start_of(content, ICON_WIDTH / 2.0, place.center().y);
            Style::Heading.text(icon).colour(ink).paint(ui.painter(), at, Align2::CENTER_CENTER);
        }
        let (at, anchor) = layout::from_start_of(content, icon_width, place.center().y);
        words.paint(ui.painter(), at, anchor);
        focus_ring(ui, &response, rounding);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if self.shows_label { response } else { layout::tooltip(response, self.label) }
    }
}

/// A switch between a few named values. Returns whether it was changed.
pub fn segments<T: PartialEq>(
    ui: &mut Ui,
    current: &mut T,
    choices: impl IntoIterator<Item = (T, impl ToString)>,
) -> bool {
    let colours = palette(ui.ctx());
    let frame = Frame::new().fill(colours.panel).stroke(Stroke::new(1.0, colours.line));
    let mut choices: Vec<_> = choices.into_iter().collect();
    if ui.layout().prefer_right_to_left() != layout::is_mirrored() {
        choices.reverse();
    }
    let mut changed = false;
    frame.corner_radius(ROUNDING).inner_margin(2).show(ui, |ui| {
        // In a frame, `horizontal` would start from a height that is too small and then sit off centre.
        ui.spacing_mut().interact_size.y = CONTROL;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (value, label) in choices {
                if Button::new(label, Kind::Segment { current: value == *current }).pressed(ui) {
                    (*current, changed) = (value, true);
                }
            }
        })
    });
    changed
}
