//! What is measured of the sample town, by the tests on a small one and by the benchmark in full.

use peoplekit::diorama::{Mixer, Soundscape};
use peoplekit::formats::model_xml;
use peoplekit::mind::{Civic, Happening, Subject, Who};
use peoplekit::model::town::{Dial, Townsfolk};
use peoplekit::model::{Model, Scene};
use peoplekit::world::town::Matter;
use peoplekit::world::{Senses, Stage, World};
use std::sync::Arc;

pub const MARKET_TOWN: &str = include_str!("../../../sample-models/market-town.xml");
pub const STRANGER: Subject = Subject::Individual(Who(0));

/// How many townsfolk there are, and how many minutes their day lasts.
#[derive(Clone, Copy)]
pub struct Size(pub u32, pub f64);

pub struct Offence {
    /// The share who had heard after a day.
    pub reach: f64,
    /// Until half had, if they did.
    pub hours: Option<f64>,
    /// How far the mean opinion of the stranger moved.
    pub change: f64,
}

pub struct Dispute {
    /// The mean share who were out, before eleven, when a council can first be called.
    pub abroad: f64,
    /// Just before the first council ended, and just after.
    pub threats: Option<[f64; 2]>,
}

pub fn model() -> Model {
    model_xml::from_str(MARKET_TOWN).unwrap().model
}

pub fn folk(scene: &mut Scene) -> &mut Townsfolk {
    scene.townsfolk.as_mut().unwrap()
}

pub fn stage(
    model: Model,
    id: &str,
    Size(count, minutes): Size,
    change: impl FnOnce(&mut Scene),
) -> Arc<Stage> {
    let mut scene = Scene::clone(&model.scenes[id]);
    (folk(&mut scene).count, folk(&mut scene).day_minutes) = (count, minutes);
    change(&mut scene);
    Arc::new(Stage::new(Arc::new(model), Arc::new(scene)).unwrap())
}

/// Runs until an hour of the clock, and gives what happened in the town.
pub fn live(world: &mut World, hour: f64) -> Vec<Civic> {
    let (end, mut all) = (world.stage().clock().unwrap().tick(hour), Vec::new());
    world.run_until(end, |event| {
        all.extend(if let Happening::Civic(it) = event.what { Some(it) } else { None })
    });
    all
}

/// The share who finish every errand and sleep at home, and the mean number of errands.
pub fn calm_day(size: Size, seed: u64) -> [f64; 2] {
    let stage = stage(model(), "town", size, |it| {
        (folk(it).hour, folk(it).incitements) = (5.0, Vec::new())
    });
    let slept =
        live(&mut World::new(stage, seed, Senses::Bodily), 24.0).into_iter().filter_map(|it| {
            match it {
                Civic::Slept { is_home, errands, done, .. } => {
                    Some([f64::from(is_home && done == errands), errands as f64])
                }
                _ => None,
            }
        });
    slept
        .fold([0.0; 2], |sum, one| [sum[0] + one[0], sum[1] + one[1]])
        .map(|it| it / f64::from(size.0))
}

/// The stranger's, seen by one of this Person. It is followed for so many hours.
pub fn offence(size: Size, seed: u64, witness: &str, gossips: bool, hours: f64) -> Offence {
    let mut model = model();
    if !gossips {
        Arc::make_mut(&mut model.town).dials.insert(Dial::Gossip, 0.0);
    }
    let stage = stage(model, "town", size, |it| {
        folk(it).incitements.truncate(1);
        (folk(it).incitements[0].witness, folk(it).incitements[0].after) = (witness.into(), 0.0);
    });
    let mut world = World::new(stage, seed, Senses::Bodily);
    let opinion =
        |world: &World| world.town().unwrap().mean_opinions(STRANGER).pop().flatten().unwrap();
    let (before, start) = (opinion(&world), world.town().unwrap().hour());
    live(&mut world, start + hours);
    let town = world.town().unwrap();
    let (_, rumour) = town.rumours().find(|(_, it)| it.matter == Matter::Incitement(0)).unwrap();
    let mut times: Vec<_> = rumour
        .hearings
        .values()
        .map(|it| world.stage().clock().unwrap().hour(it.at) - start)
        .collect();
    times.sort_by(f64::total_cmp);
    Offence {
        reach: times.len() as f64 / f64::from(size.0),
        hours: times.get(size.0 as usize / 2).copied(),
        change: opinion(&world) - before,
    }
}

/// Of a scene from eight until three.
pub fn dispute(size: Size, seed: u64, scene: &str) -> Dispute {
    let mut world = World::new(
        stage(model(), scene, size, |it| folk(it).incitements.clear()),
        seed,
        Senses::Bodily,
    );
    let (mut abroad, mut threats) = (Vec::new(), None);
    for step in 1..=28 {
        let (before, hour) = (world.town().unwrap().threat(), 8.0 + f64::from(step) / 4.0);
        let is_settled =
            live(&mut world, hour).iter().any(|it| matches!(it, Civic::Settled { .. }));
        threats = threats.or(is_settled.then(|| [before, world.town().unwrap().threat()]));
        abroad.extend((hour < 11.0).then(|| world.town().unwrap().abroad()));
    }
    Dispute { abroad: abroad.iter().sum::<f64>() / abroad.len() as f64, threats }
}

/// The root mean square of two seconds of the mix in the middle of the market, at an hour.
pub fn market_loudness(size: Size, seed: u64, hour: f64) -> f64 {
    let mut world =
        World::new(stage(model(), "town", size, |it| folk(it).hour = hour), seed, Senses::Bodily);
    live(&mut world, hour + 0.1);
    let market = world.stage().scene().place(&"market".into()).unwrap().at;
    loudness(&mut Mixer::new(22_050, |_| None), &Soundscape::at(&world, market, 0.0, 1.0))
}

pub fn loudness(mixer: &mut Mixer, soundscape: &Soundscape) -> f64 {
    let mut samples = vec![0; 44_100];
    mixer.fill(soundscape, &mut samples);
    (samples.iter().map(|&it| (f64::from(it) / 32_768.0).powi(2)).sum::<f64>()
        / samples.len() as f64)
        .sqrt()
}
