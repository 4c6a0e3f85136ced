//! What binds a figure's mesh to its bones. Each figure has its own, since importers look for a bone
//! by its name in the whole document.

use super::nodes::Names;
use super::{geometry, input, rows, source};
use crate::diorama::maquette::Maquette;
use crate::figure::Bone;
use crate::formats::xml::{Element, spaced};
use glam::Affine3A;
use indexmap::IndexSet;

pub(super) fn id(node: usize) -> String {
    format!("skin-{node}")
}

pub(super) fn controllers(maquette: &Maquette, names: &Names) -> Vec<Element> {
    let controller = |(node, motion, _): (usize, usize, _)| {
        let (id, shell) = (id(node), maquette.bodies[maquette.nodes[node].body?].0);
        let [joints, binds, shares] =
            ["joints", "binds", "weights"].map(|part| format!("{id}-{part}"));
        let weights = &maquette.shells[shell].weights;
        let bound = |vertex: usize| weights[vertex].into_iter().filter(|&(_, share)| share > 0.0);
        let mut distinct = IndexSet::new();
        let pairs = (0..weights.len()).flat_map(bound);
        let pairs = spaced(
            pairs.flat_map(|(bone, share)| [bone.into(), distinct.insert_full(share.to_bits()).0]),
        );
        let inverses =
            maquette.motions[motion].rig.origins().map(|at| Affine3A::from_translation(-at));
        let counts = (0..weights.len()).map(|vertex| bound(vertex).count());
        let skin = Element::new("skin")
            .with("source", format!("#{}", geometry::id(shell)))
            .child(Element::new("bind_shape_matrix").text(spaced(rows(Affine3A::IDENTITY))))
            .child(source(
                &joints,
                (&["JOINT"], "name", 1),
                Bone::all().iter().map(|&it| names.bone(node, it)),
            ))
            .child(source(&binds, (&["TRANSFORM"], "float4x4", 16), inverses.flat_map(rows)))
            .child(source(
                &shares,
                (&["WEIGHT"], "float", 1),
                distinct.into_iter().map(f32::from_bits),
            ))
            .child(
                Element::new("joints")
                    .child(input("JOINT", &joints))
                    .child(input("INV_BIND_MATRIX", &binds)),
            )
            .child(
                Element::new("vertex_weights")
                    .with("count", weights.len())
                    .child(input("JOINT", &joints).with("offset", 0))
                    .child(input("WEIGHT", &shares).with("offset", 1))
                    .child(Element::new("vcount").text(spaced(counts)))
                    .child(Element::new("v").text(pairs)),
            );
        Some(Element::new("controller").with("id", id).child(skin))
    };
    maquette.rigged().filter_map(controller).collect()
}
