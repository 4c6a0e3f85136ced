use super::rounded;
use crate::figure::solid::{self, Mesh};
use crate::figure::{Form, Paint, Pose};
use crate::formats::xml::{Element, spaced};
use glam::{Affine3A, Vec3};

/// The mesh of a figure at rest, with the paints that it needs bound to materials.
pub(super) fn geometry(id: &str, form: Form) -> (Element, Vec<Paint>) {
    let painted = solid::baked(form, &Pose::regarding(0.2, 0.0, |_| 0.0));
    let input = |semantic, source: &str| {
        Element::new("input").with("semantic", semantic).with("source", format!("#{id}-{source}"))
    };
    let (mut whole, mut groups) = (Mesh::default(), Vec::new());
    for (&paint, mesh) in &painted {
        let first = whole.triangles.len();
        whole.append(mesh, Affine3A::IDENTITY);
        groups.push(
            Element::new("triangles")
                .with("material", <&str>::from(paint))
                .with("count", mesh.triangles.len())
                .child(input("VERTEX", "vertices").with("offset", 0))
                .child(input("NORMAL", "normals").with("offset", 0))
                .child(Element::new("p").text(spaced(whole.triangles[first..].as_flattened()))),
        );
    }
    let vertices = Element::new("vertices").with("id", format!("{id}-vertices"));
    let mesh = Element::new("mesh")
        .child(source(&format!("{id}-positions"), &whole.positions))
        .child(source(&format!("{id}-normals"), &whole.normals))
        .child(vertices.child(input("POSITION", "positions")))
        .children(groups);
    (
        Element::new("geometry").with("id", id).with("name", id).child(mesh),
        painted.into_keys().collect(),
    )
}

fn source(id: &str, vectors: &[Vec3]) -> Element {
    let array = Element::new("float_array")
        .with("id", format!("{id}-array"))
        .with("count", vectors.len() * 3)
        .text(spaced(vectors.iter().flat_map(|vector| vector.to_array()).map(rounded)));
    let accessor = Element::new("accessor")
        .with("source", format!("#{id}-array"))
        .with("count", vectors.len())
        .with("stride", 3)
        .children(
            ["X", "Y", "Z"]
                .map(|axis| Element::new("param").with("name", axis).with("type", "float")),
        );
    Element::new("source")
        .with("id", id)
        .child(array)
        .child(Element::new("technique_common").child(accessor))
}
