use super::{IndividualId, PersonId};

/// Who stands where when a simulation starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub name: Option<String>,
    pub individuals: Vec<Individual>,
    pub crowds: Vec<Crowd>,
    pub barriers: Vec<Barrier>,
}

// As for `Person`: there is no NaN, and `Arc` can then compare by address.
impl Eq for Scene {}

/// One instance of a Person.
#[derive(Clone, Debug, PartialEq)]
pub struct Individual {
    pub id: IndividualId,
    pub person: PersonId,
    /// Those with no place stand in a circle.
    pub at: Option<Ground>,
    /// Degrees anticlockwise from +x.
    pub facing: Option<f64>,
}

/// Many instances of a Person, scattered over a rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Crowd {
    pub person: PersonId,
    pub count: u32,
    /// Two opposite corners. Without them the crowd takes the room it needs around the origin.
    pub area: Option<[Ground; 2]>,
}

/// Something that has to be walked round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barrier {
    /// Between two ends. It blocks sight, and muffles sound.
    Wall([Ground; 2]),
    /// Round, and low enough to be seen and heard over.
    Obstacle { at: Ground, radius: f64 },
}

/// A spot on the ground, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ground {
    pub x: f64,
    pub y: f64,
}

impl Scene {
    /// One individual for each Person named, named after it and standing in a circle.
    pub fn of_cast(cast: &[PersonId]) -> Self {
        let mut ids = super::IdMaker::default();
        let individuals = cast.iter().map(|person| Individual {
            id: ids.make(person.as_str()),
            person: person.clone(),
            at: None,
            facing: None,
        });
        Self { individuals: individuals.collect(), ..Self::default() }
    }

    /// How many individuals there are, crowds included.
    pub fn population(&self) -> usize {
        let crowds = self.crowds.iter().map(|crowd| crowd.count as usize);
        crowds.fold(self.individuals.len(), usize::saturating_add)
    }

    /// The Person of each individual and of each crowd.
    pub fn persons(&self) -> impl Iterator<Item = &PersonId> {
        let named = self.individuals.iter().map(|individual| &individual.person);
        named.chain(self.crowds.iter().map(|crowd| &crowd.person))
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

impl Ground {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f64 {
        let (x, y) = (other.x - self.x, other.y - self.y);
        (x * x + y * y).sqrt()
    }
}
