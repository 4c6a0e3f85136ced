//! Everywhere that a task can send someone: a scene's places, and after those its homes.

use super::geometry::direction;
use super::site::Site;
use crate::model::town::{HOME, Town};
use crate::model::{Building, NamedPlace, PlaceId, Prop, PropKind, Scene};
use glam::DVec2;
use rstar::RTree;
use rstar::primitives::GeomWithData;
use rustc_hash::FxHashMap;

/// Turning by this many radians again and again spreads spots most evenly.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
/// A place has so many spots, of which so many in a row are tried for one that is free.
const SPOTS: (u32, u32) = (233, 12);
/// The room that a sleeper takes, and how far behind a stall its keeper stands, in metres.
const BED: [f64; 2] = [0.75, 2.0];
const BEHIND: f64 = 0.95;

type Tree = RTree<GeomWithData<[f64; 2], usize>>;

pub(super) struct Places {
    pub all: Vec<NamedPlace>,
    pub homes: Vec<Building>,
    by_id: FxHashMap<PlaceId, usize>,
    /// The venue of each place, and the places of each venue.
    venues: Vec<Option<usize>>,
    by_venue: Vec<Tree>,
    stalls: FxHashMap<usize, Vec<Prop>>,
}

/// What the place that a task names stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Whither {
    Place(usize),
    Venue(usize),
    Home,
    Nowhere,
}

impl Places {
    pub fn new(scene: &Scene, town: &Town) -> Self {
        let homes: Vec<_> = scene.buildings.iter().copied().filter(|it| it.is_home).collect();
        let as_places = homes.iter().zip(1..).map(|(home, number)| NamedPlace {
            id: format!("{HOME}-{number}").as_str().into(),
            name: None,
            at: home.at,
            radius: home.size[0].min(home.size[1]) / 2.0 - 0.5,
            venue: None,
        });
        let venues: Vec<_> =
            scene.places.iter().map(|it| town.venues.get_index_of(it.venue.as_ref()?)).collect();
        let tree_of = |venue| {
            let own =
                scene.places.iter().enumerate().filter(|(index, _)| venues[*index] == Some(venue));
            Tree::bulk_load(
                own.map(|(index, it)| GeomWithData::new([it.at.x, it.at.y], index)).collect(),
            )
        };
        let mut places = Self {
            all: scene.places.iter().cloned().chain(as_places).collect(),
            by_id: scene.places.iter().map(|it| it.id.clone()).zip(0..).collect(),
            by_venue: (0..town.venues.len()).map(tree_of).collect(),
            stalls: FxHashMap::default(),
            homes,
            venues,
        };
        for &stall in scene.props.iter().filter(|it| it.kind == PropKind::Stall) {
            if let Some(place) = places.around(stall.at.into()) {
                places.stalls.entry(place).or_default().push(stall);
            }
        }
        places
    }

    pub fn index(&self, id: &PlaceId) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    /// A venue comes before a place of the same id, where there is one of its kind.
    pub fn whither(&self, id: &PlaceId, town: &Town) -> Whither {
        match (town.venues.get_index_of(id), self.index(id)) {
            (Some(venue), _) if self.by_venue[venue].size() > 0 => Whither::Venue(venue),
            (_, Some(place)) => Whither::Place(place),
            _ if id.as_str() == HOME => Whither::Home,
            _ => Whither::Nowhere,
        }
    }

    /// The place of the home with this number.
    pub fn of_home(&self, home: usize) -> usize {
        self.venues.len() + home
    }

    pub fn venue(&self, place: usize) -> Option<usize> {
        self.venues.get(place).copied().flatten()
    }

    /// The places of a venue, the nearest first.
    pub fn nearest(&self, venue: usize, spot: DVec2) -> impl Iterator<Item = usize> {
        self.by_venue[venue].nearest_neighbor_iter(spot.into()).map(|it| it.data)
    }

    /// The place of some venue that a spot is in.
    pub fn around(&self, spot: DVec2) -> Option<usize> {
        let mut nearest =
            (0..self.by_venue.len()).filter_map(|venue| self.nearest(venue, spot).next());
        nearest.find(|&place| self.all[place].at.distance(spot.into()) <= self.all[place].radius)
    }

    /// Somewhere to stand in a place, by lot.
    pub fn spot(&self, place: usize, lot: u32, site: &Site) -> DVec2 {
        let (middle, radius) = (DVec2::from(self.all[place].at), self.all[place].radius);
        let mut tried = (0..SPOTS.1).map(|step| {
            let number = f64::from((lot % SPOTS.0 + step * 89) % SPOTS.0);
            middle
                + direction(number * GOLDEN_ANGLE)
                    * radius
                    * 0.85
                    * (number / f64::from(SPOTS.0)).sqrt()
        });
        tried.find(|&spot| site.is_free(spot) && !site.is_walled([middle, spot])).unwrap_or(middle)
    }

    /// Behind one of a place's stalls, each of which is taken before any is shared.
    pub fn post(&self, place: usize, turn: u32) -> Option<DVec2> {
        let stalls = self.stalls.get(&place)?;
        let (stall, lap) = (stalls[turn as usize % stalls.len()], turn as usize / stalls.len());
        Some(stall.at.offset(stall.facing, [[-0.4, 0.4][lap % 2], -BEHIND]).into())
    }

    /// Where one of so many sleeps in a home. They lie in rows, unless furniture is in the way.
    pub fn bed(&self, home: usize, [rank, count]: [u32; 2], site: &Site) -> DVec2 {
        let house = self.homes[home];
        let abreast = ((house.size[0] - 1.0) / BED[0]).clamp(1.0, count.max(1).into()) as u32;
        let aside = (f64::from(rank % abreast) - f64::from(abreast - 1) / 2.0) * BED[0];
        let ahead = 1.2 - house.size[1] / 2.0 + f64::from(rank / abreast) * BED[1];
        let spot = house.at.offset(house.facing, [aside, ahead]);
        let is_fit = house.holds(spot, -0.3) && site.is_free(spot.into());
        if is_fit { spot.into() } else { self.spot(self.of_home(home), rank * 37, site) }
    }
}
