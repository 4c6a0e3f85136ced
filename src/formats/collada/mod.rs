//! Collada 1.4.1: a figure for each individual, and the whole model in an extension.
//!
//! Ids in the document are numbered, never made from users' text, which need not be a valid XML
//! name. Each figure's own extension says which individual and Person it is.

mod geometry;
mod material;

use super::model_xml;
use super::xml::{Element, spaced};
use crate::figure::{Appearance, Form, Paint, Wardrobe, standing_at};
use crate::locale::Message;
use crate::mind::Who;
use crate::model::{Colour, Ground, Individual, Model, PersonId, Scene, SceneId};
use crate::world::{Body, Stage};
use indexmap::{IndexMap, IndexSet};
use std::collections::HashSet;
use std::sync::Arc;

const COLLADA_NAMESPACE: &str = "http://www.collada.org/2005/11/COLLADASchema";
const NAMESPACE: &str = "urn:peoplekit:model:1";
const PROFILE: &str = "PeopleKit";
/// The schema demands dates. A fixed one makes equal models give equal files.
const DATE: &str = "2000-01-01T00:00:00Z";
/// Crowds stand where they do in a run with this seed, the default one.
const SEED: u64 = 1;
/// In a larger scene, individuals point to a node for their looks, which is a fifth of the size
/// but which not every importer follows.
const MOST_SPELT_OUT: usize = 5_000;
/// Between figures in a line-up, in metres.
const SPACING: f64 = 1.5;

/// The document for a scene: the one named, else the first, else a line-up of every Person.
pub fn to_string(model: &Model, scene: Option<&SceneId>) -> Result<String, Message> {
    let shared = Arc::new(model.clone());
    let stage = match scene.or_else(|| model.scenes.keys().next()) {
        Some(id) => Stage::of_scene(shared, id)?,
        None => Stage::new(shared, Arc::new(line_up(model)))?,
    };
    let mut library = Library::default();
    let (wardrobe, mut instances) = (Wardrobe::of(&stage), IndexMap::new());
    for who in stage.everyone() {
        let instance = || library.instance(&wardrobe.get(&stage, who).looks);
        instances.entry(Wardrobe::index(&stage, who)).or_insert_with(instance);
    }
    let is_large = stage.members().len() > MOST_SPELT_OUT;
    let person_nodes = instances.iter().filter(|_| is_large).map(|(index, instance)| {
        Element::new("node").with("id", format!("person-{index}")).child(instance.clone())
    });
    let nodes = figures(
        (&stage, &wardrobe),
        |kind| match is_large {
            true => Element::new("instance_node").with("url", format!("#person-{kind}")),
            false => instances[&kind].clone(),
        },
        !is_large,
    );

    let visual_scene = Element::new("visual_scene").with("id", "scene").children(nodes);
    let libraries = [
        Element::new("library_effects")
            .children(library.colours.iter().map(|&one| material::effect(one))),
        Element::new("library_materials")
            .children(library.colours.iter().map(|&one| material::material(one))),
        Element::new("library_geometries")
            .children(library.forms.into_values().map(|(mesh, _)| mesh)),
        Element::new("library_nodes").children(person_nodes),
        Element::new("library_visual_scenes")
            .children((!stage.members().is_empty()).then_some(visual_scene)),
    ];
    let shown = (!stage.members().is_empty())
        .then(|| Element::new("instance_visual_scene").with("url", "#scene"));
    let root = Element::new("COLLADA")
        .with("xmlns", COLLADA_NAMESPACE)
        .with("version", "1.4.1")
        .child(asset(model))
        .children(libraries.into_iter().filter(|library| !library.children.is_empty()))
        .child(Element::new("scene").children(shown))
        .child(extension(model_xml::element(model, Some(NAMESPACE))));
    Ok(root.to_document())
}

/// Whether this is the element that holds our part of a document.
pub(super) fn is_extension(element: &Element) -> bool {
    element.name == "technique" && element.attribute("profile") == Some(PROFILE)
}

fn extension(content: Element) -> Element {
    Element::new("extra").child(Element::new("technique").with("profile", PROFILE).child(content))
}

fn asset(model: &Model) -> Element {
    let tool =
        Element::new("authoring_tool").text(concat!("People Kit ", env!("CARGO_PKG_VERSION")));
    Element::new("asset")
        .child(Element::new("contributor").child(tool))
        .children(["created", "modified"].map(|name| Element::new(name).text(DATE)))
        .children(model.name.as_ref().map(|name| Element::new("title").text(name)))
        .child(Element::new("unit").with("name", "meter").with("meter", 1))
        .child(Element::new("up_axis").text("Y_UP"))
}

/// One of every Person, in rows, facing the front.
fn line_up(model: &Model) -> Scene {
    let columns = (model.persons.len() * 2).isqrt().max(1);
    let individuals = model.persons.keys().enumerate().map(|(index, person): (_, &PersonId)| {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let at = Ground::new((column - (columns - 1) as f64 / 2.0) * SPACING, row * SPACING);
        Individual {
            at: Some(at),
            facing: Some(-90.0),
            ..Individual::new(person.as_str().into(), person.clone())
        }
    });
    Scene { individuals: individuals.collect(), ..Scene::default() }
}

fn figures(
    (stage, wardrobe): (&Stage, &Wardrobe),
    body_of: impl Fn(usize) -> Element,
    labelled: bool,
) -> Vec<Element> {
    let mut names = HashSet::new();
    let node = |(who, body): (Who, Body)| {
        let stature =
            glam::Affine3A::from_scale(glam::Vec3::splat(wardrobe.get(stage, who).stature));
        let matrix =
            glam::Mat4::from(standing_at(body.at, body.facing as f32) * stature).transpose();
        let label = Element::new("figure")
            .with("xmlns", NAMESPACE)
            .with("individual", stage.id(who))
            .with("person", stage.person(who));
        let name = Some(xml_name(stage.id(who).as_str())).filter(|name| names.insert(name.clone()));
        Element::new("node")
            .with("id", format!("individual-{}", who.0))
            .with_some("name", name)
            .child(Element::new("matrix").text(spaced(matrix.to_cols_array().map(rounded))))
            .child(body_of(Wardrobe::index(stage, who)))
            .children(labelled.then(|| extension(label)))
    };
    stage.everyone().zip(stage.bodies(SEED)).map(node).collect()
}

/// Validators disagree on which letters outside ASCII a name may hold, so none is used.
fn xml_name(id: &str) -> String {
    let plain =
        |letter: char| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '_' };
    let lead = if id.starts_with(|first: char| first.is_ascii_alphabetic()) { "" } else { "_" };
    lead.chars().chain(id.chars().map(plain)).collect()
}

/// To a tenth of a millimetre, and never −0.
fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1e4).round() / 1e4 + 0.0
}

/// The meshes and materials that the figures so far have needed.
#[derive(Default)]
struct Library {
    forms: IndexMap<Form, (Element, Vec<Paint>)>,
    colours: IndexSet<Colour>,
}

impl Library {
    fn instance(&mut self, appearance: &Appearance) -> Element {
        let entry = self.forms.entry(appearance.form);
        let id = format!("figure-{}", entry.index());
        let (_, paints) = entry.or_insert_with(|| geometry::geometry(&id, appearance.form));
        let bindings = paints.iter().map(|&paint| {
            let colour = appearance.colour(paint);
            self.colours.insert(colour);
            Element::new("instance_material")
                .with("symbol", <&str>::from(paint))
                .with("target", format!("#{}", material::id(colour)))
        });
        let common = Element::new("technique_common").children(bindings);
        Element::new("instance_geometry")
            .with("url", format!("#{id}"))
            .child(Element::new("bind_material").child(common))
    }
}
