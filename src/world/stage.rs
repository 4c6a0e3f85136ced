use super::geometry::direction;
use super::grid::Grid;
use super::site::Site;
use super::work::Catalogue;
use super::{Body, Wall, circles, floor};
use crate::locale::Message;
use crate::mind::{ActionIndex, Choice, Culture, Kind, Random, Who};
use crate::model::{
    Crowd, Ground, IdMaker, IndividualId, Model, PersonId, PlaceId, Prop, Rest, Scene, SceneId,
    Strategy, check_scene,
};
use glam::DVec2;
use rustc_hash::FxHashMap;
use std::f64::consts::{PI, TAU};
use std::sync::Arc;

/// The distance between neighbours in a circle, in metres.
const CIRCLE_SPACING: f64 = 1.7;
/// How close members of a crowd may stand, where there is room.
const ELBOW_ROOM: f64 = 0.8;
/// How near the middle of a seat one must be to sit on it.
const ON_A_SEAT: f64 = 0.45;
const PLACING_TRIES: usize = 20;

/// A scene made ready to run: who is in it and what they inherit. Runs of any seed share it.
#[derive(Clone)]
pub struct Stage {
    culture: Arc<Culture>,
    scene: Arc<Scene>,
    members: Vec<Member>,
    /// Of each kind.
    counts: Vec<usize>,
    pub(super) site: Arc<Site>,
    pub(super) catalogue: Arc<Catalogue>,
    walls: Vec<Wall>,
    places: FxHashMap<PlaceId, usize>,
    /// The height of the seat of each who starts on one.
    seats: FxHashMap<Who, f64>,
}

/// An individual on a stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: IndividualId,
    pub kind: Kind,
    /// Its place among those of its kind, from 1.
    pub number: usize,
}

impl Stage {
    pub fn of_scene(model: Arc<Model>, id: &SceneId) -> Result<Self, Message> {
        let scene = model.require_scene(id)?.clone();
        Self::new(model, scene)
    }

    /// These Persons, standing in a circle.
    pub fn of_cast(model: Arc<Model>, cast: &[PersonId]) -> Result<Self, Message> {
        Self::new(model, Arc::new(Scene::of_cast(cast)))
    }

    pub fn new(model: Arc<Model>, scene: Arc<Scene>) -> Result<Self, Message> {
        Self::expecting(model, scene, &[])
    }

    /// One on which individuals of these Persons can also be admitted.
    pub fn expecting(
        model: Arc<Model>,
        scene: Arc<Scene>,
        visitors: &[PersonId],
    ) -> Result<Self, Message> {
        check_scene(&scene)?;
        scene.persons().try_for_each(|person| model.require_person(person))?;
        let mixes =
            scene.crowds.iter().flat_map(|crowd| model.crowd_of(&crowd.person, crowd.count));
        let mixes: Vec<_> = mixes.map(|(person, count)| (person.clone(), count)).collect();
        let persons = scene.persons().chain(mixes.iter().map(|mix| &mix.0)).chain(visitors);
        let furniture = scene
            .articles
            .iter()
            .filter_map(|it| Some((it.at, model.work.items.get(&it.item)?.form.radius()?)));
        let furniture: Vec<_> = furniture.collect();
        let culture = Culture::new(model, persons.cloned());
        let mut ids = IdMaker::avoiding(scene.individuals.iter().map(|one| one.id.as_str()));
        let named = scene.individuals.iter().map(|one| (one.id.clone(), &one.person));
        let crowds = mixes.iter().flat_map(|(person, count)| (0..*count).map(move |_| person));
        let mut counts = vec![0; culture.persons().count()];
        let members = named
            .chain(crowds.map(|person| (ids.make(person.as_str()), person)))
            .filter_map(|(id, person)| {
                let kind = culture.kind(person)?;
                counts[kind.index()] += 1;
                Some(Member { id, kind, number: counts[kind.index()] })
            })
            .collect();
        let walls = floor::walls(&scene);
        Ok(Self {
            catalogue: Arc::new(Catalogue::new(&culture, &scene)?),
            culture: Arc::new(culture),
            site: Arc::new(Site::new(&scene, &walls, &furniture)),
            walls,
            places: scene
                .places
                .iter()
                .zip(0..)
                .map(|(one, index)| (one.id.clone(), index))
                .collect(),
            seats: seats(&scene),
            scene,
            members,
            counts,
        })
    }

    /// Adds an individual who has no body, and no place in the scene.
    pub fn admit(&mut self, id: IndividualId, kind: Kind) {
        self.counts[kind.index()] += 1;
        self.members.push(Member { id, kind, number: self.counts[kind.index()] });
    }

    pub fn culture(&self) -> &Arc<Culture> {
        &self.culture
    }

    pub fn scene(&self) -> &Arc<Scene> {
        &self.scene
    }

    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// The height of the seat that an individual starts on, unless that is the ground.
    pub fn seat(&self, who: Who) -> Option<f64> {
        self.seats.get(&who).copied()
    }

    pub(super) fn place_index(&self, id: &PlaceId) -> Option<usize> {
        self.places.get(id).copied()
    }

    /// Named individuals and then crowds, in the order of the scene. This is the order of [`Who`].
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.members.len() as u32).map(Who)
    }

    pub fn id(&self, who: Who) -> &IndividualId {
        &self.members[who.index()].id
    }

    pub fn person(&self, who: Who) -> &PersonId {
        self.culture.person(self.members[who.index()].kind)
    }

    /// What to call an individual on screen: their own name or else their Person's, numbered if there are several.
    pub fn name(&self, who: Who) -> String {
        let own = self.scene.individuals.get(who.index()).and_then(|one| one.name.as_ref());
        if let Some(name) = own.filter(|name| !name.trim().is_empty()) {
            return name.clone();
        }
        let (member, name) =
            (&self.members[who.index()], self.culture.model().person_name(self.person(who)));
        match self.counts[member.kind.index()] {
            1 => name.into_owned(),
            _ => format!("{name} {}", member.number),
        }
    }

    pub fn action_name(&self, action: ActionIndex) -> String {
        self.culture.model().action_name(self.culture.action_id(action)).into_owned()
    }

    /// As [`Self::name`], or the id itself for someone who is not here.
    pub fn name_of(&self, id: &IndividualId) -> String {
        self.find(id.as_str()).map_or_else(|| id.to_string(), |who| self.name(who))
    }

    /// The strategy that a choice of `actor`'s serves, with its place in the relationship's list.
    pub fn strategy(&self, actor: Who, choice: &Choice) -> Option<(usize, &Strategy)> {
        let index = choice.strategy?;
        let view = self.culture.model().view(self.person(actor), self.person(choice.target));
        Some((index, view.strategies().get(index)?))
    }

    pub fn find(&self, id: &str) -> Option<Who> {
        self.everyone().find(|&who| self.id(who).as_str() == id)
    }

    /// Where everyone starts. The seed scatters the crowds.
    pub fn bodies(&self, seed: u64) -> Vec<Body> {
        let mut bodies: Vec<Body> = starting_bodies(&self.scene).collect();
        let mut taken = Grid::new(ELBOW_ROOM);
        bodies.iter().for_each(|body| taken.insert(body.at.into(), body.at.into()));
        // Minds draw from the seed itself, and must not depend on how many draws placing takes.
        let mut random = Random::new(!seed);
        for crowd in &self.scene.crowds {
            bodies.extend(
                (0..crowd.count).map(|_| scatter(crowd, &self.site, &mut taken, &mut random)),
            );
        }
        bodies
    }
}

/// Where the named individuals of a scene start, whatever the seed.
pub fn starting_bodies(scene: &Scene) -> impl Iterator<Item = Body> {
    let individuals = &scene.individuals;
    let mut circle = circle(individuals.iter().filter(|one| one.at.is_none()).count());
    individuals.iter().map(move |one| {
        let stated = one.at.map(|at| (at, 0.0));
        let (at, facing) = stated.or_else(|| circle.next()).unwrap_or_default();
        Body {
            at,
            facing: one.facing.map_or(facing, |degrees| degrees * PI / 180.0),
            rest: one.rest,
            ..Body::default()
        }
    })
}

fn seats(scene: &Scene) -> FxHashMap<Who, f64> {
    let mut all = Grid::new(1.0);
    let raised = scene.props.iter().copied().flat_map(Prop::seats).filter(|seat| seat.height > 0.0);
    raised.for_each(|seat| all.insert(seat.at.into(), seat));
    let under = |(body, who): (Body, u32)| {
        let mut near = all.near(body.at.into(), ON_A_SEAT);
        Some((Who(who), near.find(|seat| seat.at.distance(body.at) <= ON_A_SEAT)?.height))
    };
    starting_bodies(scene)
        .zip(0..)
        .filter(|one| one.0.rest == Rest::Sitting)
        .filter_map(under)
        .collect()
}

/// Spots around the origin, each with the direction that faces it.
fn circle(count: usize) -> impl Iterator<Item = (Ground, f64)> {
    let step = TAU / count.max(2) as f64;
    let radius = if count > 1 { circles::radius(count, CIRCLE_SPACING) } else { 0.0 };
    (0..count).map(move |index| {
        let facing = -step * index as f64;
        ((direction(facing) * -radius).into(), facing)
    })
}

fn scatter(crowd: &Crowd, site: &Site, taken: &mut Grid<DVec2>, random: &mut Random) -> Body {
    let [one, other] = crowd.ground();
    let mut at = DVec2::ZERO;
    for _ in 0..PLACING_TRIES {
        at = DVec2::new(random.between(one.x, other.x), random.between(one.y, other.y));
        if site.is_free(at)
            && taken.near(at, ELBOW_ROOM).all(|spot| spot.distance(at) >= ELBOW_ROOM)
        {
            // One who found no room is left out of the grid, so that its cells stay small.
            taken.insert(at, at);
            break;
        }
    }
    Body { at: at.into(), facing: random.between(-PI, PI), ..Body::default() }
}
