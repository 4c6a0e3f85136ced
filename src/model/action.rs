use crate::locale::{Message, msg};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Something that one individual can do to another. What it means is up to each Person's tactics.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    pub name: Option<String>,
    pub sensed: Sensed,
    /// The gesture that shows it. Without one, figures choose by the response to it.
    pub gesture: Option<String>,
}

/// How an action reaches those around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sensed {
    /// Seeing it or hearing it is enough.
    #[default]
    Both,
    Seen,
    Heard,
}

impl Sensed {
    pub fn description(self) -> Message {
        match self {
            Self::Both => msg!("sensed-both"),
            Self::Seen => msg!("sensed-seen"),
            Self::Heard => msg!("sensed-heard"),
        }
    }
}
