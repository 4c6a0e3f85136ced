//! The only two ways in which things come, go and alter.

use crate::locale::Message;
use crate::model::ItemId;
use crate::model::scenery::kinds;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// Something that someone does to things. Nothing is used or made until it ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Process {
    pub name: Option<String>,
    /// What it is done at, if it cannot be done anywhere.
    pub at: Option<ItemId>,
    /// What that then becomes.
    pub becomes: Option<ItemId>,
    /// With 0 it is instant, and cannot be interrupted.
    pub seconds: f64,
    pub gesture: Option<String>,
    pub ingredients: Vec<Ingredient>,
}

/// One thing that a process needs or makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Ingredient {
    pub item: ItemId,
    pub fate: Fate,
    /// What it is in: the thing that the process is done at, or else one in hand. Without this it is in hand itself.
    pub within: Option<ItemId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    Kept,
    Used,
    Made,
    Turned(ItemId),
}

/// Something that happens to a thing by itself, once its surroundings have been right for long enough in all.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub name: Option<String>,
    /// Just this, and nothing that counts as it.
    pub item: ItemId,
    /// Without one it is gone.
    pub becomes: Option<ItemId>,
    pub seconds: f64,
    pub when: Vec<Surrounding>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Surrounding {
    pub relation: Relation,
    pub item: ItemId,
}

kinds! {
    /// To be in something is to be in or on it at any depth. To be beside something is to share a container.
    Relation "relation" { In, NotIn, Beside, NotBeside }
}

impl Process {
    pub const SECONDS: RangeInclusive<f64> = 0.0..=86_400.0;
    pub const MOST_INGREDIENTS: usize = 50;

    /// What must be there beforehand, apart from what it is done at.
    pub fn inputs(&self) -> impl Iterator<Item = &Ingredient> {
        self.ingredients.iter().filter(|it| it.fate != Fate::Made)
    }

    /// What there is afterwards that was not before, each with what it is in.
    pub fn products(&self) -> impl Iterator<Item = (&ItemId, Option<&ItemId>)> {
        let own = self.ingredients.iter().filter_map(|it| match &it.fate {
            Fate::Made => Some((&it.item, it.within.as_ref())),
            Fate::Turned(into) => Some((into, it.within.as_ref())),
            Fate::Kept | Fate::Used => None,
        });
        own.chain(self.at.as_ref().and(self.becomes.as_ref()).map(|it| (it, None)))
    }

    /// Every item that must be there beforehand, containers too.
    pub fn needed(&self) -> impl Iterator<Item = &ItemId> {
        let containers = self.ingredients.iter().filter_map(|it| it.within.as_ref());
        self.at.iter().chain(self.inputs().map(|it| &it.item)).chain(containers)
    }
}

impl Change {
    pub const SECONDS: RangeInclusive<f64> = 1.0..=86_400.0;

    /// Every item that must be there beforehand.
    pub fn needed(&self) -> impl Iterator<Item = &ItemId> {
        let present =
            self.when.iter().filter(|it| matches!(it.relation, Relation::In | Relation::Beside));
        [&self.item].into_iter().chain(present.map(|it| &it.item))
    }
}
