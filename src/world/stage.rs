use super::geometry::direction;
use super::grid::Grid;
use super::places::Places;
use super::site::Site;
use super::town::{Census, Charter, Resident};
use super::work::Catalogue;
use super::{Body, Wall, circles, floor};
use crate::locale::{Message, clock, time_of_day};
use crate::mind::{ActionIndex, Choice, Culture, Kind, Random, Tick, Who};
use crate::model::{
    Crowd, Ground, IdMaker, IndividualId, Model, NamedPlace, PersonId, PlaceId, Prop, Rest, Scene,
    SceneId, Strategy, check_scene,
};
use crate::progress::Progress;
use glam::DVec2;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::f64::consts::{PI, TAU};
use std::sync::{Arc, OnceLock};

/// The distance between neighbours in a circle, in metres.
const CIRCLE_SPACING: f64 = 1.7;
/// How close members of a crowd may stand, where there is room.
const ELBOW_ROOM: f64 = 0.8;
/// How near the middle of a seat one must be to sit on it.
const ON_A_SEAT: f64 = 0.45;
const PLACING_TRIES: usize = 20;
/// A stage starts with the townsfolk of this seed.
const FIRST_SEED: u64 = 1;
/// The stem of their ids, which are the same for every seed.
const RESIDENT: &str = "resident";

/// A scene made ready to run: who is in it and what they inherit. Runs of any seed share it, but
/// for [its townsfolk](Self::peopled).
#[derive(Clone)]
pub struct Stage {
    culture: Arc<Culture>,
    scene: Arc<Scene>,
    members: Vec<Member>,
    /// Made when it is first needed.
    by_id: OnceLock<Arc<FxHashMap<IndividualId, Who>>>,
    /// Of each kind.
    counts: Vec<usize>,
    pub(super) site: Arc<Site>,
    pub(super) catalogue: Arc<Catalogue>,
    walls: Arc<[Wall]>,
    pub(super) places: Arc<Places>,
    /// Both are there if the scene has townsfolk.
    pub(super) charter: Option<Arc<Charter>>,
    pub(super) census: Option<Arc<Census>>,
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
        let scene = built(&model, scene)?;
        let mixes =
            scene.crowds.iter().flat_map(|crowd| model.crowd_of(&crowd.person, crowd.count));
        let mixes: Vec<_> = mixes.map(|(person, count)| (person.clone(), count)).collect();
        let persons = scene
            .persons()
            .chain(mixes.iter().map(|mix| &mix.0))
            .chain(model.townspersons(&scene))
            .chain(visitors);
        let furniture = scene
            .articles
            .iter()
            .filter_map(|it| Some((it.at, model.work.items.get(&it.item)?.form.radius()?)));
        let furniture: Vec<_> = furniture.collect();
        let culture = Culture::new(model.clone(), persons.cloned());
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
            });
        let mut members: Vec<_> = members.collect();
        let townsfolk = scene.townsfolk.iter().flat_map(|it| 0..it.count);
        members.extend(townsfolk.map(|_| Member {
            id: ids.make(RESIDENT),
            kind: Kind::default(),
            number: 1,
        }));
        let (walls, places) = (floor::walls(&scene), Places::new(&scene, &model.town));
        let catalogue = Catalogue::new(&culture, &scene, &places)?;
        let stage = Self {
            charter: Charter::new(&culture, &scene, &catalogue).map(Arc::new),
            census: None,
            by_id: OnceLock::new(),
            catalogue: Arc::new(catalogue),
            culture: Arc::new(culture),
            site: Arc::new(Site::new(&scene, &walls, &furniture)),
            walls: walls.into(),
            places: Arc::new(places),
            seats: seats(&scene),
            scene,
            members,
            counts,
        };
        Ok(stage.with_townsfolk(FIRST_SEED))
    }

    /// Does now what the first walkers of a large town would otherwise wait for. It fails only if it is cancelled.
    pub fn prepare(&self, progress: &Progress) -> Result<(), Message> {
        self.site.roadmap(progress).map(drop)
    }

    /// This stage with the townsfolk that a seed draws. Ids stay as they are.
    pub fn peopled(self: &Arc<Self>, seed: u64) -> Arc<Self> {
        match self.census.as_ref().is_some_and(|it| it.seed != seed) {
            true => Arc::new(Self::clone(self).with_townsfolk(seed)),
            false => self.clone(),
        }
    }

    /// Whether they are one stage, whatever townsfolk each has.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.culture, &other.culture)
    }

    fn with_townsfolk(mut self, seed: u64) -> Self {
        let Some((census, kinds)) = Census::draw(&self, seed) else { return self };
        self.counts.fill(0);
        for (member, kind) in self.members.iter_mut().zip(kinds) {
            self.counts[kind.index()] += 1;
            (member.kind, member.number) = (kind, self.counts[kind.index()]);
        }
        Self { census: Some(Arc::new(census)), ..self }
    }

    /// Adds an individual who has no body, and no place in the scene.
    pub fn admit(&mut self, id: IndividualId, kind: Kind) {
        self.counts[kind.index()] += 1;
        self.members.push(Member { id, kind, number: self.counts[kind.index()] });
    }

    pub fn culture(&self) -> &Arc<Culture> {
        &self.culture
    }

    /// With whatever was to be laid out for its townsfolk.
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
        self.places.index(id)
    }

    /// One of the scene's places or, after those, of its homes.
    pub fn place(&self, index: usize) -> &NamedPlace {
        &self.places.all[index]
    }

    /// Unless they are one of the scene's own individuals, or of a crowd.
    pub fn resident(&self, who: Who) -> Option<&Resident> {
        self.census.as_ref()?.resident(who)
    }

    /// In a town, the place of their faction in the scene's list.
    pub fn faction(&self, who: Who) -> Option<usize> {
        self.census.as_ref()?.faction(who)
    }

    pub fn gender(&self, who: Who) -> crate::model::Gender {
        let named = self.scene.individuals.get(who.index()).map(|one| one.gender);
        named.or(self.resident(who).map(|it| it.profile.gender)).unwrap_or_default()
    }

    /// Named individuals, then crowds in the order of the scene, and then townsfolk. This is the order of [`Who`].
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.members.len() as u32).map(Who)
    }

    /// Those of the scene's crowds.
    pub fn crowd(&self) -> impl ExactSizeIterator<Item = Who> + use<> {
        let first = self.scene.individuals.len() as u32;
        (first..first + self.scene.crowds.iter().map(|it| it.count).sum::<u32>()).map(Who)
    }

    pub fn id(&self, who: Who) -> &IndividualId {
        &self.members[who.index()].id
    }

    pub fn person(&self, who: Who) -> &PersonId {
        self.culture.person(self.members[who.index()].kind)
    }

    /// What to call an individual on screen: their own name or else their Person's, numbered if there are several.
    pub fn name(&self, who: Who) -> String {
        self.name_by(who, |id| self.culture.model().person_name(id))
    }

    /// As [`Self::name`], but with Persons called [as a trainee sees them](Model::name_at_sight).
    pub fn name_at_sight(&self, who: Who) -> String {
        self.name_by(who, |id| self.culture.model().name_at_sight(id, &self.scene))
    }

    /// Those whose Persons are called the same are numbered together.
    fn name_by<'a>(&'a self, who: Who, called: impl Fn(&'a PersonId) -> Cow<'a, str>) -> String {
        let own = self.scene.individuals.get(who.index()).and_then(|one| one.name.as_ref());
        let own = own.or_else(|| self.resident(who)?.name.as_ref());
        if let Some(name) = own.filter(|name| !name.trim().is_empty()) {
            return name.clone();
        }
        let (member, name) = (&self.members[who.index()], called(self.person(who)));
        let (mut number, mut all) = (member.number, 0);
        for (kind, (id, &count)) in self.culture.persons().zip(&self.counts).enumerate() {
            if count > 0 && called(id) == name {
                all += count;
                number += if kind < member.kind.index() { count } else { 0 };
            }
        }
        if all == 1 { name.into_owned() } else { format!("{name} {number}") }
    }

    /// How long the run has gone on, or in a town the time of day.
    pub fn time(&self, seconds: f64) -> String {
        let of_day = |own: super::town::Clock| time_of_day(own.hour(Tick::from_seconds(seconds)));
        self.clock().map_or_else(|| clock(seconds), of_day)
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
        let index = || {
            Arc::new(
                self.everyone().map(|who| (self.id(who).clone(), who)).collect::<FxHashMap<_, _>>(),
            )
        };
        let index = self.by_id.get_or_init(index);
        // Any who have been admitted since are not in it.
        let mut later = (index.len()..self.members.len()).map(|it| Who(it as u32));
        index.get(id).copied().or_else(|| later.find(|&who| self.id(who).as_str() == id))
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
        bodies.extend(self.everyone().filter_map(|who| self.abed(who)).map(|(at, facing)| Body {
            at: at.into(),
            facing,
            ..Body::default()
        }));
        bodies
    }

    /// Where one of the townsfolk sleeps, and which way their feet then point.
    pub(super) fn abed(&self, who: Who) -> Option<(DVec2, f64)> {
        let &Resident { home, rank, household, .. } = self.resident(who)?;
        Some((
            self.places.bed(home, [rank, household], &self.site),
            self.places.homes[home].facing.to_radians(),
        ))
    }
}

/// A scene with its streets laid out, if its town can be run.
fn built(model: &Model, scene: Arc<Scene>) -> Result<Arc<Scene>, Message> {
    let Some(folk) = &scene.townsfolk else { return Ok(scene) };
    model.town.errors(model).into_iter().next().map_or(Ok(()), |(_, error)| Err(error))?;
    model.town.check_scene(&scene).and(model.town.check_housing(&scene))?;
    if !folk.lays_out {
        return Ok(scene);
    }
    model.town.laid_out(&scene).map(Arc::new)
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
