//! Town life, as data: who lives in a town, what they do all day, how they talk and how they settle disputes.
//! Any scene that has [`Townsfolk`] lives by it. The `world` layer carries it out.

mod dial;
mod errors;
mod flaws;
mod layout;
mod people;
mod routine;
mod talk;
mod townsfolk;

pub use dial::Dial;
pub use layout::scramble;
pub use people::{Casting, Class, Family, Folk, Job, Kin, Profile, Relative};
pub use routine::{Council, Errand, Hours, Venue, VenueForm};
pub use talk::{Saying, Tone, Topic, Voice};
pub use townsfolk::{Incitement, Townsfolk};

use super::{ActionId, ClassId, Gender, IdeaId, JobId, PersonId, PlaceId, TaskId, shown_name};
use crate::locale::Message;
use crate::model::scenery::kinds;
use indexmap::IndexMap;
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

/// The most rows that a table may have, and the most factions in a scene with townsfolk.
pub const MAX_ROWS: usize = 200;
pub const MAX_FACTIONS: usize = 32;
/// What a task calls the home of whoever does it.
pub const HOME: &str = "home";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Town {
    pub dials: BTreeMap<Dial, f64>,
    /// What people do when they talk. Without one they never do.
    pub talk: Option<ActionId>,
    /// What takes them home. Without one they stay where their last errand left them.
    pub homing: Option<TaskId>,
    pub families: Vec<Family>,
    pub classes: IndexMap<ClassId, Class>,
    pub jobs: IndexMap<JobId, Job>,
    pub castings: Vec<Casting>,
    /// Masculine, feminine and family names, each with commas between them.
    pub names: [String; 3],
    pub venues: IndexMap<PlaceId, Venue>,
    pub errands: Vec<Errand>,
    /// Each with its name.
    pub ideas: IndexMap<IdeaId, Option<String>>,
    pub sayings: Vec<Saying>,
    pub council: Council,
    /// The paths of recordings that stand in for what is synthesised.
    pub sounds: BTreeMap<Voice, String>,
}

// As for `Person`: there is no NaN, and `Arc` can then compare by address.
impl Eq for Town {}

kinds! {
    /// `Whole` has one row, which is all that is in no other table.
    Table "table" { Whole, Families, Classes, Jobs, Castings, Venues, Errands, Ideas, Sayings, Council }
}

/// A row of one of a town's tables.
pub type Row = (Table, usize);

impl Town {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Within its range, even where a damaged file says otherwise.
    pub fn dial(&self, dial: Dial) -> f64 {
        let (low, high) = dial.range().into_inner();
        self.dials.get(&dial).map_or_else(|| dial.usual(), |value| value.clamp(low, high))
    }

    /// Given names, or with no gender family names.
    pub fn names_for(&self, gender: Option<Gender>) -> Vec<&str> {
        let lists = match gender {
            Some(Gender::Masculine) => &self.names[..1],
            Some(Gender::Feminine) => &self.names[1..2],
            Some(Gender::Neutral) => &self.names[..2],
            None => &self.names[2..],
        };
        let all = lists.iter().flat_map(|list| list.split([',', '،', '\n']));
        all.map(str::trim).filter(|name| !name.is_empty()).collect()
    }

    pub fn persons(&self) -> impl Iterator<Item = &PersonId> {
        self.castings.iter().map(|it| &it.person)
    }

    pub fn tasks(&self) -> impl Iterator<Item = &TaskId> {
        self.errands.iter().map(|it| &it.task).chain(&self.homing).chain(&self.council.task)
    }

    pub fn job_name(&self, id: &JobId) -> String {
        shown_name(self.jobs.get(id).and_then(|it| it.name.as_deref()), id.as_str()).into()
    }

    pub fn class_name(&self, id: &ClassId) -> String {
        shown_name(self.classes.get(id).and_then(|it| it.name.as_deref()), id.as_str()).into()
    }

    pub fn venue_name(&self, id: &PlaceId) -> String {
        shown_name(self.venues.get(id).and_then(|it| it.name.as_deref()), id.as_str()).into()
    }

    /// Of a venue, or of home, as a task names them.
    pub fn stop_name(&self, id: &PlaceId) -> String {
        if id.as_str() == HOME {
            crate::locale::msg!("place-home").plain()
        } else {
            self.venue_name(id)
        }
    }

    pub fn idea_name(&self, id: &IdeaId) -> String {
        shown_name(self.ideas.get(id).and_then(Option::as_deref), id.as_str()).into()
    }
}
