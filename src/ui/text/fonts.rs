use super::Style;
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, TextStyle};
use std::collections::BTreeMap;
use std::sync::OnceLock;

const BOLD: &str = "bold";
const ICONS: &str = "icons";

static FONTS: OnceLock<Vec<&'static [u8]>> = OnceLock::new();

/// Has the web player use the fonts that came with its mission, in the order of the app's own. Only the
/// first call counts, and only before any text is set.
#[cfg(feature = "web")]
pub fn carry(fonts: Vec<Vec<u8>>) {
    FONTS.get_or_init(|| fonts.into_iter().map(|bytes| &*bytes.leak()).collect());
}

pub(super) fn all() -> &'static [&'static [u8]] {
    FONTS.get_or_init(|| {
        cfg_select! {
            target_family = "wasm" => Vec::new(),
            _ => crate::formats::fonts::bundled().into(),
        }
    })
}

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
    fonts.font_data.insert(
        ICONS.into(),
        FontData::from_static(egui_phosphor::Variant::Regular.font_bytes()).into(),
    );
    let names: Vec<String> = (0..all().len()).map(|place| place.to_string()).collect();
    let data = all().iter().map(|bytes| FontData::from_static(bytes).into());
    fonts.font_data.extend(names.iter().cloned().zip(data));
    // egui's own fonts, which only the window has, include the emoji.
    let mut icons = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    icons.insert(0, ICONS.into());
    for (own, style) in names.iter().zip([Style::Body, Style::Strong]) {
        let family = [own].into_iter().chain(&icons).chain(names.iter().skip(2));
        fonts.families.insert(style.font().family, family.cloned().collect());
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
