//! A scene as 3D tools take one: meshes, nodes, skeletons and clips. Every 3D format is written from it.

mod clips;
mod setting;
mod shell;

pub use clips::{Clip, Motion, Track};
pub use shell::Shell;

use super::acting::at_rest;
use crate::figure::solid::baked;
use crate::figure::{Form, Joint, Likeness, Paint, Pose, Rig, Wardrobe, standing_at};
use crate::locale::Message;
use crate::mind::Who;
use crate::model::{
    Colour, Ground, Individual, IndividualId, Model, PersonId, Rest, Scene, SceneId,
};
use crate::world::Stage;
use glam::{Affine3A, Vec3};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Crowds stand where they do in a run with this seed, the default one.
const SEED: u64 = 1;
/// Between figures in a line-up, in metres.
const SPACING: f64 = 1.5;
/// Each figure with a skeleton carries every clip, so there is a limit to the figures and to the product.
const MOST_RIGGED: usize = 32;
const MOST_PERFORMANCES: usize = 640;

/// What a 3D export shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    /// The first scene or, if there is none, a line-up of every Person.
    #[default]
    Usual,
    Scene(SceneId),
    /// One character alone, at the origin and in a T-pose.
    Person(PersonId),
}

#[derive(Default)]
pub struct Maquette {
    pub shells: Vec<Shell>,
    /// A shell, with a colour for each of its groups.
    pub bodies: IndexSet<(usize, Vec<Colour>)>,
    pub nodes: Vec<Node>,
    pub clips: Vec<Clip>,
    /// For each skeleton, under the first form that has it.
    pub motions: IndexMap<Form, Motion>,
    /// The shell of each figure so far, and the paint of each of its groups.
    known: FxHashMap<(Form, Option<Fixed>), (usize, Vec<Paint>)>,
}

/// How a figure with no skeleton rests, and the bits of the height of its seat.
type Fixed = (Rest, Option<u64>);

pub struct Node {
    pub name: String,
    pub place: Affine3A,
    pub body: Option<usize>,
    pub figure: Option<Figure>,
}

pub struct Figure {
    pub individual: IndividualId,
    pub person: PersonId,
    /// Its place in [`Maquette::motions`], and its bones when no clip is playing.
    pub skeleton: Option<(usize, Vec<Joint>)>,
}

/// What an export will hold, which is quick to find.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Census {
    pub figures: usize,
    pub rigged: usize,
    pub clips: usize,
    pub things: usize,
}

impl Subject {
    pub fn scene(&self, model: &Model) -> Result<Arc<Scene>, Message> {
        match self {
            Self::Usual => Ok(model
                .scenes
                .values()
                .next()
                .cloned()
                .unwrap_or_else(|| line_up(model.persons.keys()))),
            Self::Scene(id) => model.require_scene(id).cloned(),
            Self::Person(id) => model.require_person(id).map(|()| line_up([id].into_iter())),
        }
    }

    pub fn census(&self, model: &Model) -> Result<Census, Message> {
        let (scene, clips) = (self.scene(model)?, clips::of(model).len());
        let figures = scene.population();
        Ok(Census {
            figures,
            rigged: figures.min(most_rigged(clips)),
            clips,
            things: scene.things(),
        })
    }
}

impl Maquette {
    pub fn of(model: &Arc<Model>, subject: &Subject) -> Result<Self, Message> {
        let (stage, is_alone) = (
            Stage::new(model.clone(), subject.scene(model)?)?,
            matches!(subject, Subject::Person(_)),
        );
        let (wardrobe, bodies) = (Wardrobe::of(&stage), stage.bodies(SEED));
        let mut maquette = Self { clips: clips::of(model), ..Self::default() };
        // The first of each Person comes before the second of any.
        let mut rigged: Vec<Who> = stage.everyone().collect();
        rigged.sort_by_key(|who| stage.members()[who.index()].number > 1);
        rigged.truncate(most_rigged(maquette.clips.len()));

        for (who, body) in stage.everyone().zip(&bodies) {
            let (likeness, seat) = (wardrobe.get(&stage, who), stage.seat(who));
            let low = at_rest(body.rest, likeness, || seat);
            let pose = low.map_or_else(clips::at_ease, |low| clips::at_ease().lowered(low));
            let skeleton = rigged
                .contains(&who)
                .then(|| maquette.skeleton(likeness.looks.form, Some(&pose).filter(|_| !is_alone)));
            let fixed = skeleton.is_none().then_some((body.rest, seat.map(f64::to_bits)));
            let (individual, person) = (stage.id(who).clone(), stage.person(who).clone());
            let node = Node {
                name: individual.to_string(),
                place: standing_at(body.at, body.facing as f32)
                    * Affine3A::from_scale(Vec3::splat(likeness.stature)),
                body: Some(maquette.figure(likeness, fixed, &pose)),
                figure: Some(Figure { individual, person, skeleton }),
            };
            maquette.nodes.push(node);
        }
        if !is_alone {
            maquette.add_setting(&stage);
        }
        Ok(maquette)
    }

    /// Every colour, once.
    pub fn colours(&self) -> IndexSet<Colour> {
        self.bodies.iter().flat_map(|(_, colours)| colours).copied().collect()
    }

    /// The figures that have skeletons: each one's place among the nodes, its motion and its bones.
    pub fn rigged(&self) -> impl Iterator<Item = (usize, usize, &[Joint])> {
        self.nodes.iter().enumerate().filter_map(|(index, node)| {
            let (motion, joints) = node.figure.as_ref()?.skeleton.as_ref()?;
            Some((index, *motion, &joints[..]))
        })
    }

    fn skeleton(&mut self, form: Form, pose: Option<&Pose>) -> (usize, Vec<Joint>) {
        let known = self.motions.keys().position(|it| it.has_bones_of(form));
        let index = known
            .unwrap_or_else(|| self.motions.insert_full(form, Motion::of(form, &self.clips)).0);
        (index, self.motions[index].rig.joints(pose))
    }

    /// Returns its body. One that is not `fixed` in its pose is bound to a skeleton.
    fn figure(&mut self, likeness: &Likeness, fixed: Option<Fixed>, pose: &Pose) -> usize {
        let form = likeness.looks.form;
        let (shell, paints) = self.known.entry((form, fixed)).or_insert_with(|| {
            let groups = match fixed {
                Some(_) => baked(form, pose)
                    .into_iter()
                    .map(|(paint, mesh)| (paint, (mesh, Vec::new())))
                    .collect(),
                None => Rig::new(form).skin(),
            };
            let paints = groups.keys().copied().collect();
            self.shells.push(Shell::of("figure", groups.into_values()));
            (self.shells.len() - 1, paints)
        });
        let colours = paints.iter().map(|&paint| likeness.looks.colour(paint)).collect();
        self.bodies.insert_full((*shell, colours)).0
    }
}

fn most_rigged(clips: usize) -> usize {
    (MOST_PERFORMANCES / clips.max(1)).clamp(1, MOST_RIGGED)
}

/// One of each, in rows, facing the front.
fn line_up<'a>(persons: impl ExactSizeIterator<Item = &'a PersonId>) -> Arc<Scene> {
    let columns = (persons.len() * 2).isqrt().max(1);
    let individuals = persons.enumerate().map(|(index, person)| {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let at = Ground::new((column - (columns - 1) as f64 / 2.0) * SPACING, row * SPACING);
        Individual {
            at: Some(at),
            facing: Some(-90.0),
            ..Individual::new(person.as_str().into(), person.clone())
        }
    });
    Arc::new(Scene { individuals: individuals.collect(), ..Scene::default() })
}
