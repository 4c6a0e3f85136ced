//! Collada 1.4.1: a scene with its figures and their clips, and the whole model in an extension.
//!
//! Ids in the document are numbered, never made from users' text, which need not be a valid XML
//! name. The extension of each figure and clip says what it stands for.

mod animation;
mod geometry;
mod into;
mod material;
mod nodes;
pub(super) mod read;
mod skin;

pub use into::into;

use super::model_xml;
use super::xml::{Element, spaced};
use crate::diorama::maquette::Maquette;
use crate::model::Model;
use glam::{Affine3A, Mat4};

const COLLADA_NAMESPACE: &str = "http://www.collada.org/2005/11/COLLADASchema";
const NAMESPACE: &str = "urn:peoplekit:model:1";
const PROFILE: &str = "PeopleKit";
/// The schema demands dates. A fixed one makes equal models give equal files.
const DATE: &str = "2000-01-01T00:00:00Z";

/// The document that shows a maquette of this model.
pub fn to_string(model: &Model, maquette: &Maquette) -> String {
    let (colours, names) = (maquette.colours(), nodes::Names::of(maquette));
    let shells = maquette.shells.iter().enumerate();
    let libraries = [
        ("library_effects", colours.iter().map(|&one| material::effect(one)).collect()),
        ("library_materials", colours.iter().map(|&one| material::material(one)).collect()),
        ("library_geometries", shells.map(|(index, one)| geometry::geometry(index, one)).collect()),
        ("library_controllers", skin::controllers(maquette, &names)),
        ("library_animations", animation::animations(maquette, &names)),
        ("library_animation_clips", animation::clips(maquette)),
        ("library_nodes", nodes::shared(maquette)),
        ("library_visual_scenes", vec![nodes::visual_scene(model, maquette, &names)]),
    ];
    let libraries = libraries.into_iter().filter(|(_, all): &(_, Vec<_>)| !all.is_empty());
    let root = Element::new("COLLADA")
        .with("xmlns", COLLADA_NAMESPACE)
        .with("version", "1.4.1")
        .child(asset(model))
        .children(libraries.map(|(name, all)| Element::new(name).children(all)))
        .child(Element::new("scene").child(link("instance_visual_scene", "scene")))
        .child(extension(model_xml::element(model, Some(NAMESPACE))));
    root.to_document()
}

/// Whether an element with this parent is a model, in its own file or in our part of a document.
pub(super) fn is_model(element: &Element, parent: Option<&Element>) -> bool {
    let is_ours =
        |one: &Element| one.name == "technique" && one.attribute("profile") == Some(PROFILE);
    element.name == model_xml::ROOT && parent.is_none_or(is_ours)
}

fn extension(content: Element) -> Element {
    Element::new("extra").child(Element::new("technique").with("profile", PROFILE).child(content))
}

fn asset(model: &Model) -> Element {
    let tool = Element::new("authoring_tool").text(super::GENERATOR);
    Element::new("asset")
        .child(Element::new("contributor").child(tool))
        .children(["created", "modified"].map(|name| Element::new(name).text(DATE)))
        .children(model.name.as_ref().map(|name| Element::new("title").text(name)))
        .child(Element::new("unit").with("name", "meter").with("meter", 1))
        .child(Element::new("up_axis").text("Y_UP"))
}

fn link(name: &str, id: &str) -> Element {
    Element::new(name).with("url", format!("#{id}"))
}

fn input(semantic: &str, id: &str) -> Element {
    Element::new("input").with("semantic", semantic).with("source", format!("#{id}"))
}

/// A list of values. Each of its entries has these parameters, of a type and so many values each.
fn source(
    id: &str,
    (parameters, kind, width): (&[&str], &str, usize),
    values: impl IntoIterator<Item = impl ToString>,
) -> Element {
    let (mut count, stride) = (0, parameters.len() * width);
    let text = spaced(values.into_iter().inspect(|_| count += 1));
    let array = Element::new(if kind == "name" { "Name_array" } else { "float_array" });
    let parameter = |name| Element::new("param").with("name", name).with("type", kind);
    let accessor = Element::new("accessor")
        .with("source", format!("#{id}-array"))
        .with("count", count / stride)
        .with("stride", stride)
        .children(parameters.iter().map(parameter));
    Element::new("source")
        .with("id", id)
        .child(array.with("id", format!("{id}-array")).with("count", count).text(text))
        .child(Element::new("technique_common").child(accessor))
}

/// A matrix, a row at a time.
fn rows(transform: Affine3A) -> [f64; 16] {
    Mat4::from(transform).transpose().to_cols_array().map(rounded)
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
