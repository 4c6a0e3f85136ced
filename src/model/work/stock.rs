//! The things that a scene starts with.

use crate::model::{Ground, IndividualId, ItemId, Scene, TaskId};

/// A thing that lies in a scene: on the furniture that is there, or else on the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Article {
    pub item: ItemId,
    pub at: Ground,
    pub facing: f64,
    /// They know where it is, and own what is in it too.
    pub owner: Option<IndividualId>,
    pub holds: Vec<Packed>,
}

/// Things that start in another, or in someone's hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Packed {
    pub item: ItemId,
    pub count: u32,
    /// Each of them does.
    pub holds: Vec<Packed>,
}

impl Packed {
    pub fn one(item: ItemId) -> Self {
        Self { item, count: 1, holds: Vec::new() }
    }

    /// How many things these come to.
    pub(super) fn total(all: &[Self]) -> usize {
        let each =
            |it: &Self| Self::total(&it.holds).saturating_add(1).saturating_mul(it.count as usize);
        all.iter().map(each).fold(0, usize::saturating_add)
    }

    pub(super) fn depth(all: &[Self]) -> usize {
        all.iter().map(|it| 1 + Self::depth(&it.holds)).max().unwrap_or(0)
    }
}

impl Scene {
    /// What each article holds, and each individual.
    pub(super) fn packs(&self) -> impl Iterator<Item = &[Packed]> {
        let carried = self.individuals.iter().map(|it| &it.carries[..]);
        self.articles.iter().map(|it| &it.holds[..]).chain(carried)
    }

    /// The kind of every thing, some more than once.
    pub fn stocked(&self) -> impl Iterator<Item = &ItemId> {
        let mut due: Vec<&Packed> = self.packs().flatten().collect();
        let packed = std::iter::from_fn(move || due.pop().inspect(|it| due.extend(&it.holds)));
        self.articles.iter().map(|it| &it.item).chain(packed.map(|it| &it.item))
    }

    /// Everyone's own tasks.
    pub fn duties(&self) -> impl Iterator<Item = &TaskId> {
        self.individuals.iter().flat_map(|it| &it.tasks)
    }

    pub fn has_work(&self) -> bool {
        self.stocked().next().is_some() || self.duties().next().is_some()
    }
}
