use super::{DEEPEST, Work};
use crate::locale::Message;
use crate::model::scenery::kinds;
use crate::model::{Colour, ItemId};
use indexmap::IndexSet;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// A kind of thing. A thing that is changed, as by cooking or by being lit, becomes another kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub name: Option<String>,
    pub form: ItemForm,
    /// Without one it has its form's.
    pub colour: Option<Colour>,
    /// It serves wherever that one is asked for, as boiling water does for water.
    pub counts_as: Option<ItemId>,
    /// It cannot be picked up, like a stove, or water. Furniture and liquids never can.
    pub is_fixed: bool,
    /// How many things it holds.
    pub capacity: u32,
    /// What it holds, or anything if this is empty.
    pub accepts: IndexSet<ItemId>,
    /// What it holds is seen only by one who looks in.
    pub is_closed: bool,
    /// How loath people are to part with it.
    pub worth: f64,
}

kinds! {
    /// What an item looks like. Those from `Stove` on are furniture.
    ItemForm "form" {
        Parcel, Ball, Long, Slices, Heap, Liquid, Bottle, Sack, Cloth, Book, Knife, Spoon, Hammer, Board,
        Plate, Meal, Pot, Pan, Bucket, Basket, Tap, Stove, LitStove, Sink, Cupboard, Chest
    }
}

impl Default for Item {
    fn default() -> Self {
        Self {
            name: None,
            form: ItemForm::default(),
            colour: None,
            counts_as: None,
            is_fixed: false,
            capacity: 0,
            accepts: IndexSet::new(),
            is_closed: false,
            worth: Self::USUAL_WORTH,
        }
    }
}

impl Item {
    pub const USUAL_WORTH: f64 = 1.0;
    pub const WORTHS: RangeInclusive<f64> = 0.0..=10.0;
    pub const MOST_HELD: u32 = 1_000;

    pub fn can_be_carried(&self) -> bool {
        !self.is_fixed && self.form.can_be_carried()
    }
}

impl ItemForm {
    /// Of the ground that a piece of furniture takes, which people walk round.
    pub fn radius(self) -> Option<f64> {
        (self as usize >= Self::Stove as usize).then_some(0.36)
    }

    pub fn can_be_carried(self) -> bool {
        self.radius().is_none() && !matches!(self, Self::Liquid | Self::Tap)
    }
}

impl Work {
    /// An item, what it counts as, and so on. It ends even in a circle.
    pub fn line<'a>(&'a self, id: &'a ItemId) -> impl Iterator<Item = &'a ItemId> {
        std::iter::successors(Some(id), |id| self.items.get(*id)?.counts_as.as_ref())
            .take(DEEPEST + 1)
    }

    pub fn serves_as(&self, id: &ItemId, wanted: &ItemId) -> bool {
        self.line(id).any(|it| it == wanted)
    }

    /// Whether it could be put in one that is empty.
    pub fn fits(&self, id: &ItemId, container: &Item) -> bool {
        container.capacity > 0
            && (container.accepts.is_empty()
                || self.line(id).any(|it| container.accepts.contains(it)))
    }
}
