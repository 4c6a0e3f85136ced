use super::Style;
use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, TextStyle};
use std::collections::BTreeMap;

const REGULAR: &str = "regular";
const BOLD: &str = "bold";
const WIDE_RANGING: &str = "wide-ranging";

/// The fonts that are there on any machine. DejaVu has Arabic, Hebrew and more that Noto Sans lacks.
pub const BUNDLED: [fn() -> &'static [u8]; 4] =
    [|| notosans::REGULAR_TTF, || notosans::BOLD_TTF, dejavu::sans::regular, dejavu::sans::bold];

impl Style {
    pub(super) fn size(self) -> f32 {
        match self {
            Self::Display => 34.0,
            Self::Title => 21.0,
            Self::Heading => 17.0,
            Self::Strong | Self::Body => 15.0,
            Self::Caption | Self::Small => 14.0,
        }
    }

    pub(super) fn is_bold(self) -> bool {
        !matches!(self, Self::Body | Self::Small)
    }

    pub fn font(self) -> FontId {
        let family =
            if self.is_bold() { FontFamily::Name(BOLD.into()) } else { FontFamily::Proportional };
        FontId::new(self.size(), family)
    }
}

/// The fonts take effect at the next frame.
pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    egui_phosphor::add_to_fonts(&mut fonts, egui_phosphor::Variant::Regular);
    fonts
        .font_data
        .insert(WIDE_RANGING.into(), FontData::from_static(dejavu::sans::regular()).into());
    let mut fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    fallbacks.push(WIDE_RANGING.into());
    for (name, bytes, family) in [
        (REGULAR, notosans::REGULAR_TTF, Style::Body.font().family),
        (BOLD, notosans::BOLD_TTF, Style::Strong.font().family),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
}

/// The type of egui's own widgets.
pub fn egui_styles() -> BTreeMap<TextStyle, FontId> {
    BTreeMap::from([
        (TextStyle::Heading, FontId::proportional(Style::Heading.size())),
        (TextStyle::Body, Style::Body.font()),
        (TextStyle::Button, Style::Body.font()),
        (TextStyle::Small, Style::Small.font()),
        (TextStyle::Monospace, FontId::monospace(Style::Small.size())),
    ])
}
