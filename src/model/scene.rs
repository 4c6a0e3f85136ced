use super::scenery::kinds;
use super::town::{Topic, Townsfolk};
use super::work::{Article, Packed};
use super::{
    Backdrop, Barrier, Building, Door, FactionId, IndividualId, NamedPlace, PersonId, PlaceId,
    Prop, TaskId, Terrain,
};
use crate::locale::Message;
use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Who stands where when a simulation starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub name: Option<String>,
    pub terrain: Terrain,
    pub backdrop: Option<Backdrop>,
    pub individuals: Vec<Individual>,
    pub crowds: Vec<Crowd>,
    pub townsfolk: Option<Townsfolk>,
    pub barriers: Vec<Barrier>,
    pub buildings: Vec<Building>,
    pub doors: Vec<Door>,
    pub props: Vec<Prop>,
    pub places: Vec<NamedPlace>,
    pub articles: Vec<Article>,
    pub factions: IndexMap<FactionId, Faction>,
}

// As for `Person`: there is no NaN, and `Arc` can then compare by address.
impl Eq for Scene {}

/// One instance of a Person.
#[derive(Clone, Debug, PartialEq)]
pub struct Individual {
    pub id: IndividualId,
    pub person: PersonId,
    /// Without one they are called after their Person.
    pub name: Option<String>,
    pub gender: Gender,
    /// Those with no place stand in a circle.
    pub at: Option<Ground>,
    /// Degrees anticlockwise from +x.
    pub facing: Option<f64>,
    /// One who does not stand gets up when they must, and comes back afterwards.
    pub rest: Rest,
    /// Where they walk to when they have nothing else to do.
    pub goes_to: Option<PlaceId>,
    /// The earlier are seen to first.
    pub tasks: IndexSet<TaskId>,
    pub carries: Vec<Packed>,
}

kinds! {
    /// One who sits does so on the seat that is under them, or else on the ground.
    #[derive(Serialize, Deserialize)]
    Rest "rest" { Standing, Sitting, Kneeling }
    /// How someone is spoken of. It is only for grammar.
    Gender "gender" { Neutral, Masculine, Feminine }
}

/// A named set of people, among whom news travels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Faction {
    pub name: Option<String>,
    /// Everyone of these Persons, or of a kind of them, is a member.
    pub persons: IndexSet<PersonId>,
    pub individuals: IndexSet<IndividualId>,
    /// Its weight, when the faction of a household of townsfolk is drawn.
    pub share: f64,
    /// One that has none stated is in no dispute.
    pub resources: Option<f64>,
    /// The affinity that its members start with, for other factions and for ideas.
    pub opinions: IndexMap<Topic, f64>,
}

/// Many instances of a Person, scattered over a rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Crowd {
    pub person: PersonId,
    pub count: u32,
    /// Two opposite corners. Without them the crowd takes the room it needs around the origin.
    pub area: Option<[Ground; 2]>,
}

/// A spot on the ground, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub x: f64,
    pub y: f64,
}

impl Ground {
    #[must_use]
    pub fn to_centimetres(self) -> Self {
        Self::new((self.x * 100.0).round() / 100.0, (self.y * 100.0).round() / 100.0)
    }
}

impl Scene {
    /// One individual for each Person named, named after it and standing in a circle.
    pub fn of_cast(cast: &[PersonId]) -> Self {
        let mut ids = super::IdMaker::default();
        let individuals =
            cast.iter().map(|person| Individual::new(ids.make(person.as_str()), person.clone()));
        Self { individuals: individuals.collect(), ..Self::default() }
    }

    /// How many individuals there are, crowds and townsfolk included.
    pub fn population(&self) -> usize {
        let crowds = self.crowds.iter().map(|crowd| crowd.count as usize);
        let townsfolk = self.townsfolk.iter().map(|it| it.count as usize);
        crowds.chain(townsfolk).fold(self.individuals.len(), usize::saturating_add)
    }

    /// How many things there are that are not people.
    pub fn things(&self) -> usize {
        self.barriers.len()
            + self.buildings.len()
            + self.doors.len()
            + self.props.len()
            + self.places.len()
    }

    pub fn individual(&self, id: &IndividualId) -> Option<&Individual> {
        self.individuals.iter().find(|one| one.id == *id)
    }

    pub fn place(&self, id: &PlaceId) -> Option<&NamedPlace> {
        self.places.iter().find(|one| one.id == *id)
    }

    pub fn faction_name(&self, id: &FactionId) -> String {
        super::shown_name(self.factions.get(id).and_then(|it| it.name.as_deref()), id.as_str())
            .into()
    }

    /// The Persons that its factions and its incitements name.
    pub fn affiliated(&self) -> impl Iterator<Item = &PersonId> {
        self.factions.values().flat_map(|faction| &faction.persons).chain(self.witnesses())
    }

    /// The Person of each individual and of each crowd.
    pub fn persons(&self) -> impl Iterator<Item = &PersonId> {
        let named = self.individuals.iter().map(|individual| &individual.person);
        named.chain(self.crowds.iter().map(|crowd| &crowd.person))
    }
}

impl Faction {
    pub const RESOURCES: std::ops::RangeInclusive<f64> = 0.0..=1000.0;
}

impl Crowd {
    /// Two opposite corners of where it stands.
    pub fn ground(&self) -> [Ground; 2] {
        let reach = f64::from(self.count).sqrt() + 1.0;
        self.area.unwrap_or([Ground::new(-reach, -reach), Ground::new(reach, reach)])
    }
}

impl Individual {
    /// Standing, with no place.
    pub fn new(id: IndividualId, person: PersonId) -> Self {
        Self {
            id,
            person,
            name: None,
            gender: Gender::Neutral,
            at: None,
            facing: None,
            rest: Rest::Standing,
            goes_to: None,
            tasks: IndexSet::new(),
            carries: Vec::new(),
        }
    }
}

impl Ground {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The spot that is so far to the left and ahead of this one, for something facing so.
    #[must_use]
    pub fn offset(self, facing: f64, [left, ahead]: [f64; 2]) -> Self {
        let (y, x) = libm::sincos(facing.to_radians());
        Self::new(self.x + x * ahead - y * left, self.y + y * ahead + x * left)
    }

    /// The reverse of [`Self::offset`].
    pub fn offset_of(self, facing: f64, spot: Self) -> [f64; 2] {
        let (y, x) = libm::sincos(facing.to_radians());
        let (east, north) = (spot.x - self.x, spot.y - self.y);
        [x * north - y * east, x * east + y * north]
    }

    pub fn distance(self, other: Self) -> f64 {
        let (x, y) = (other.x - self.x, other.y - self.y);
        (x * x + y * y).sqrt()
    }
}
