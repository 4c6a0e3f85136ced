//! What stands in a scene besides people. Each thing faces some way, as an individual does, in
//! degrees anticlockwise from +x. Its width lies across that, and its depth along it.

use super::{Ground, PlaceId};
use crate::locale::Message;
use std::ops::RangeInclusive;
use strum::{IntoStaticStr, VariantArray};

/// Something that has to be walked round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barrier {
    /// Between two ends. It blocks sight, and muffles sound.
    Wall([Ground; 2]),
    /// Round, and low enough to be seen and heard over.
    Obstacle { at: Ground, radius: f64 },
}

/// Four walls and a roof.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Building {
    pub kind: BuildingKind,
    pub at: Ground,
    pub facing: f64,
    /// Width and depth.
    pub size: [f64; 2],
    /// Whether a family of townsfolk lives in it.
    pub is_home: bool,
}

/// It makes a gap in any wall that it stands in, and faces those who come from outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub kind: DoorKind,
    pub at: Ground,
    pub facing: f64,
}

/// A plant, a fixture or a piece of furniture. People walk round it, and see and hear over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub kind: PropKind,
    pub at: Ground,
    pub facing: f64,
}

/// A round patch of ground with a name.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedPlace {
    pub id: PlaceId,
    pub name: Option<String>,
    pub at: Ground,
    pub radius: f64,
    /// The kind of place that it is to townsfolk.
    pub venue: Option<PlaceId>,
}

/// Room for one on a piece of furniture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub at: Ground,
    pub facing: f64,
    pub height: f64,
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident $prefix:literal { $first:ident, $($kind:ident),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { #[default] $first, $($kind),* }

        impl $name {
            pub fn description(self) -> Message {
                Message::new(format!("{}-{}", $prefix, <&str>::from(self)))
            }
        }
    )*};
}
pub(super) use kinds;

kinds! {
    /// What the ground is made of. It is only for the eye.
    Terrain "terrain" { Sand, Grass, Paving }
    /// A house has a pitched roof, and a block a flat one.
    BuildingKind "building" { House, Block, Tent }
    /// Anyone opens a shut door, and one to be knocked on after knocking. Nobody opens a locked one.
    DoorKind "door" { Shut, Knock, Open, Locked }
    /// Those for out of doors come first.
    PropKind "prop" {
        Crate, Tree, Palm, Bush, Rock, Well, WaterTank, Stall, Barrel, Sacks, Campfire, Bench,
        Parasol, Street, Table, Chair, Sofa, Bed, Rug, Cushion, Shelves, Cupboard, Stove, Plant,
        RoundTable, Stool, Counter, Desk, OfficeChair, FilingCabinet, Board, HospitalBed, Screen,
        DripStand, Trolley
    }
}

impl Barrier {
    pub const WALL_THICKNESS: f64 = 0.2;

    /// It covers all that is within a radius of the line between two ends.
    pub fn ends_and_radius(self) -> ([Ground; 2], f64) {
        match self {
            Self::Wall(ends) => (ends, Self::WALL_THICKNESS / 2.0),
            Self::Obstacle { at, radius } => ([at; 2], radius),
        }
    }
}

impl Building {
    pub const SIDES: RangeInclusive<f64> = 2.0..=100.0;
    pub const USUAL_SIZE: [f64; 2] = [6.0, 4.0];

    /// Anticlockwise from its front right.
    pub fn corners(&self) -> [Ground; 4] {
        let [width, depth] = self.size.map(|side| side / 2.0);
        [[-width, depth], [width, depth], [width, -depth], [-width, -depth]]
            .map(|offset| self.at.offset(self.facing, offset))
    }

    /// Whether a spot is within its walls, or no further than `margin` beyond them.
    pub fn holds(&self, spot: Ground, margin: f64) -> bool {
        let offset = self.at.offset_of(self.facing, spot);
        (0..2).all(|axis| offset[axis].abs() <= self.size[axis] / 2.0 + margin)
    }
}

impl Door {
    pub const WIDTH: f64 = 1.1;

    pub fn posts(&self) -> [Ground; 2] {
        [-0.5, 0.5].map(|side| self.at.offset(self.facing, [side * Self::WIDTH, 0.0]))
    }
}

impl PropKind {
    /// The width and the depth of the ground that it takes.
    pub fn size(self) -> [f64; 2] {
        match self {
            Self::Parasol | Self::DripStand => [0.3, 0.3],
            Self::Tree | Self::Palm | Self::Plant | Self::Stool => [0.44, 0.44],
            Self::Chair | Self::OfficeChair | Self::FilingCabinet => [0.5, 0.5],
            Self::Barrel | Self::Cushion | Self::Stove => [0.64, 0.64],
            Self::Crate | Self::RoundTable => [0.8, 0.8],
            Self::Bush | Self::Rock | Self::Campfire => [1.0, 1.0],
            Self::Well | Self::WaterTank => [1.4, 1.4],
            Self::Stall => [2.0, 1.0],
            Self::Sacks | Self::Trolley => [0.9, 0.55],
            Self::Bench => [1.6, 0.45],
            Self::Table | Self::Desk => [1.4, 0.75],
            Self::Sofa => [1.8, 0.75],
            Self::Bed | Self::HospitalBed => [1.0, 2.0],
            Self::Rug => [2.4, 1.7],
            Self::Street => [4.0, 32.0],
            Self::Shelves | Self::Cupboard => [1.1, 0.4],
            Self::Counter => [2.4, 0.65],
            Self::Board | Self::Screen => [1.6, 0.2],
        }
    }

    /// The height at which things lie on it, if any can.
    pub fn top(self) -> Option<f64> {
        Some(match self {
            Self::Bench | Self::Stool | Self::Chair => 0.38,
            Self::Table | Self::RoundTable | Self::Desk | Self::Crate => 0.7,
            Self::Trolley => 0.745,
            Self::Stall => 0.77,
            Self::Well | Self::WaterTank => 0.785,
            Self::Stove => 0.8,
            Self::Barrel => 0.85,
            Self::Shelves => 0.9,
            Self::Counter => 0.93,
            Self::Cupboard => 1.1,
            _ => return None,
        })
    }

    /// Whether people can walk over it.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Rug | Self::Cushion | Self::Street)
    }
}

impl Prop {
    /// The height of its top at a spot that is at least `margin` within its edge.
    pub fn top_at(self, spot: Ground, margin: f64) -> Option<f64> {
        let (offset, size) = (self.at.offset_of(self.facing, spot), self.kind.size());
        self.kind
            .top()
            .filter(|_| (0..2).all(|axis| offset[axis].abs() <= size[axis] / 2.0 - margin))
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        // Each is to the left and ahead of the middle, and turned by so many degrees.
        let (height, spots): (f64, &[[f64; 3]]) = match self.kind {
            PropKind::Chair | PropKind::OfficeChair | PropKind::Stool => (0.38, &[[0.0; 3]]),
            PropKind::Bench => (0.38, &[[-0.4, 0.0, 0.0], [0.4, 0.0, 0.0]]),
            PropKind::Sofa => (0.38, &[[-0.38, 0.12, 0.0], [0.38, 0.12, 0.0]]),
            PropKind::Bed => (0.42, &[[-0.3, 0.1, -90.0], [0.3, 0.1, 90.0]]),
            PropKind::HospitalBed => (0.52, &[[-0.3, 0.1, -90.0], [0.3, 0.1, 90.0]]),
            PropKind::Cushion => (0.0, &[[0.0; 3]]),
            _ => (0.0, &[]),
        };
        spots.iter().map(move |&[aside, ahead, turn]| Seat {
            at: self.at.offset(self.facing, [aside, ahead]),
            facing: self.facing + turn,
            height,
        })
    }
}

impl NamedPlace {
    pub const USUAL_RADIUS: f64 = 1.5;

    /// What to call it on screen.
    pub fn title(&self) -> String {
        super::shown_name(self.name.as_deref(), self.id.as_str()).into_owned()
    }
}
