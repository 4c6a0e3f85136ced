use super::{input, rounded, source};
use crate::diorama::maquette::Shell;
use crate::formats::xml::{Element, spaced};
use glam::Vec3;

pub(super) fn id(shell: usize) -> String {
    format!("mesh-{shell}")
}

/// What a group's material is bound to.
pub(super) fn symbol(group: usize) -> String {
    format!("paint-{group}")
}

pub(super) fn geometry(index: usize, shell: &Shell) -> Element {
    let id = id(index);
    let [positions, normals, vertices] =
        ["positions", "normals", "vertices"].map(|part| format!("{id}-{part}"));
    let vectors = |id: &str, all: &[Vec3]| {
        source(
            id,
            (&["X", "Y", "Z"], "float", 1),
            all.iter().flat_map(|one| one.to_array()).map(rounded),
        )
    };
    let groups = shell.groups.iter().enumerate().map(|(group, [_, triangles])| {
        Element::new("triangles")
            .with("material", symbol(group))
            .with("count", triangles.len())
            .child(input("VERTEX", &vertices).with("offset", 0))
            .child(input("NORMAL", &normals).with("offset", 0))
            .child(
                Element::new("p")
                    .text(spaced(shell.mesh.triangles[triangles.clone()].as_flattened())),
            )
    });
    let mesh = Element::new("mesh")
        .child(vectors(&positions, &shell.mesh.positions))
        .child(vectors(&normals, &shell.mesh.normals))
        .child(Element::new("vertices").with("id", &vertices).child(input("POSITION", &positions)))
        .children(groups);
    Element::new("geometry")
        .with("id", &id)
        .with("name", format!("{}-{index}", shell.name))
        .child(mesh)
}
