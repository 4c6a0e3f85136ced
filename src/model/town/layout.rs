//! Laying out streets, homes and venues for a population. The same tables and number always give the same town.
//!
//! A town is made of quarters, each a patch of square blocks with a street all round them. Its venues take the
//! blocks in its middle, and each of the rest has four lots.

use super::{Dial, Town, VenueForm};
use crate::locale::{Message, msg};
use crate::model::{
    Building, BuildingKind, Door, DoorKind, Ground, IdMaker, MAX_THINGS, NamedPlace, PlaceId, Prop,
    PropKind, Scene,
};
use std::collections::BTreeSet;

/// From the middle of one street to that of the next, and from the middle of a block to that of a lot.
const PITCH: f64 = 28.0;
const LOT: f64 = 6.0;
const SOUTH: f64 = -90.0;

/// A block, by how many it is east and north of the origin.
type Cell = [i32; 2];

struct Builder {
    scene: Scene,
    ids: IdMaker,
    /// Each stretch by the block that it is south of or, if it says so, west of.
    streets: BTreeSet<(Cell, bool)>,
}

impl Town {
    /// A scene with all that is to be laid out for it put in, so that it is like one that was drawn.
    pub fn laid_out(&self, scene: &Scene) -> Result<Scene, Message> {
        let ids = IdMaker::avoiding(scene.places.iter().map(|it| it.id.as_str()));
        let mut builder = Builder { scene: scene.clone(), ids, streets: BTreeSet::new() };
        let Some(folk) = builder.scene.townsfolk.as_mut().filter(|it| it.lays_out) else {
            return Ok(builder.scene);
        };
        folk.lays_out = false;
        let count = f64::from(folk.count);
        let homes = (count / self.mean_household().max(1.0)).round().max(1.0) as usize;
        let quarters = ((count / self.dial(Dial::Quarter)).round() as usize).clamp(1, homes);
        let blocks = spiral(self.venues.len() + homes.div_ceil(quarters).div_ceil(4));
        let width = 2 * blocks.as_flattened().iter().map(|it| it.abs()).max().unwrap_or(0) + 1;
        for (quarter, [east, north]) in spiral(quarters).into_iter().enumerate() {
            let mut cells = blocks.iter().map(|[x, y]| [x + east * width, y + north * width]);
            for ((id, venue), cell) in self.venues.iter().zip(&mut cells) {
                builder.venue(cell, (id, self.venue_name(id)), venue.form);
            }
            let mut left = homes / quarters + usize::from(quarter < homes % quarters);
            cells.for_each(|cell| builder.block(cell, &mut left));
            builder.check_size()?;
        }
        builder.pave();
        builder.check_size().map(|()| builder.scene)
    }
}

impl Builder {
    fn check_size(&self) -> Result<(), Message> {
        let is_within = self.scene.things() + self.streets.len() <= MAX_THINGS;
        if is_within { Ok(()) } else { Err(msg!("too-many-things", limit = MAX_THINGS)) }
    }

    /// Returns its middle.
    fn claim(&mut self, cell @ [x, y]: Cell) -> Ground {
        self.streets.extend([(cell, false), (cell, true), ([x, y + 1], false), ([x + 1, y], true)]);
        Ground::new(f64::from(x) * PITCH, f64::from(y) * PITCH)
    }

    fn block(&mut self, cell: Cell, homes_left: &mut usize) {
        let middle = self.claim(cell);
        for [east, north] in [[-LOT, -LOT], [LOT, -LOT], [-LOT, LOT], [LOT, LOT]] {
            let lot = beside(middle, [east, north]);
            if *homes_left == 0 {
                self.prop(PropKind::Tree, lot, SOUTH);
                continue;
            }
            *homes_left -= 1;
            let size = [pick(lot, 1, &[6.5, 7.0, 8.0]), pick(lot, 2, &[5.0, 6.0, 6.5])];
            let kind =
                pick(lot, 3, &[BuildingKind::Block, BuildingKind::House, BuildingKind::House]);
            let facing = SOUTH * -north.signum();
            self.building(Building { kind, at: lot, facing, size, is_home: true }, DoorKind::Shut);
        }
        if let Some(kind) = pick(middle, 4, &[Some(PropKind::Tree), Some(PropKind::Palm), None]) {
            self.prop(kind, middle, SOUTH);
        }
    }

    fn venue(&mut self, cell: Cell, (venue, name): (&PlaceId, String), form: VenueForm) {
        use PropKind::{Barrel, Bench, Bush, Crate, Palm, Sacks, Stall, Table, Tree, Well};
        let at = self.claim(cell);
        // Each ring is of so many of a prop, so far out, the first at so many degrees. All face the middle.
        let (radius, rings): (f64, &[(PropKind, u8, f64, f64)]) = match form {
            VenueForm::Square => (8.0, &[(Bench, 4, 9.5, 0.0), (Tree, 4, 13.5, 45.0)]),
            VenueForm::Market => (10.0, &[(Stall, 10, 8.0, 18.0), (Sacks, 4, 14.0, 45.0)]),
            VenueForm::Well => (5.0, &[(Well, 1, 0.0, 0.0), (Palm, 5, 9.0, 10.0)]),
            VenueForm::Hall => (5.5, &[(Palm, 4, 14.0, 45.0)]),
            VenueForm::Yard => {
                (7.0, &[(Table, 4, 8.5, 45.0), (Crate, 3, 10.5, 0.0), (Barrel, 3, 10.5, 60.0)])
            }
            VenueForm::Field => (10.0, &[(Bush, 6, 5.0, 0.0), (Bush, 12, 11.0, 15.0)]),
        };
        for &(kind, count, out, first) in rings {
            for index in 0..count {
                let bearing = first + 360.0 * f64::from(index) / f64::from(count);
                self.prop(kind, at.offset(bearing, [0.0, out]), (bearing + 180.0) % 360.0);
            }
        }
        if form == VenueForm::Hall {
            let (kind, size) = (BuildingKind::Block, [16.0, 13.0]);
            self.building(
                Building { kind, at, facing: SOUTH, size, is_home: false },
                DoorKind::Open,
            );
        }
        let (id, venue) = (self.ids.make(venue.as_str()), Some(venue.clone()));
        self.scene.places.push(NamedPlace { id, name: Some(name), at, radius, venue });
    }

    fn building(&mut self, building: Building, door: DoorKind) {
        let at = tidy(building.at.offset(building.facing, [0.0, building.size[1] / 2.0]));
        self.scene.doors.push(Door { kind: door, at, facing: building.facing });
        self.scene.buildings.push(building);
    }

    fn prop(&mut self, kind: PropKind, at: Ground, facing: f64) {
        self.scene.props.push(Prop { kind, at: tidy(at), facing });
    }

    fn pave(&mut self) {
        for ([x, y], is_west) in std::mem::take(&mut self.streets) {
            let middle = Ground::new(f64::from(x) * PITCH, f64::from(y) * PITCH);
            let (aside, facing) =
                if is_west { ([-PITCH / 2.0, 0.0], SOUTH) } else { ([0.0, -PITCH / 2.0], 0.0) };
            self.prop(PropKind::Street, beside(middle, aside), facing);
        }
    }
}

/// So many, the nearest to the origin first.
fn spiral(count: usize) -> Vec<Cell> {
    let reach = (count as f64).sqrt() as i32;
    let mut all: Vec<Cell> =
        (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| [x, y])).collect();
    all.sort_by_key(|&[x, y]| (x * x + y * y, -y, x));
    all.truncate(count);
    all
}

fn beside(spot: Ground, [east, north]: [f64; 2]) -> Ground {
    Ground::new(spot.x + east, spot.y + north)
}

/// To the centimetre, so that it reads well in a file.
fn tidy(spot: Ground) -> Ground {
    let [x, y] = [spot.x, spot.y].map(|it| (it * 100.0).round() / 100.0 + 0.0);
    Ground::new(x, y)
}

/// One of several, by where it is and what is being chosen.
fn pick<T: Copy, const COUNT: usize>(at: Ground, choice: u64, all: &[T; COUNT]) -> T {
    all[(scramble([at.x.to_bits(), at.y.to_bits(), choice]) % COUNT as u64) as usize]
}

/// A number that follows from these alone, and has no likeness to them. It uses SplitMix64's constants.
pub fn scramble<const COUNT: usize>(words: [u64; COUNT]) -> u64 {
    words.into_iter().fold(0, |all, word| {
        let mixed = (all ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    })
}
