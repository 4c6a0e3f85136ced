use super::{NAMESPACE, extension, geometry, link, material, rows, skin, xml_name};
use crate::diorama::maquette::{Figure, Maquette, Node};
use crate::figure::{Bone, Joint};
use crate::formats::xml::{Element, spaced};
use crate::model::{IdMaker, Model};
use glam::Affine3A;

/// Among more nodes than this, those with no skeleton point to another for their looks and have no
/// extension. That is a fifth of the size, but not every importer follows it.
const MOST_SPELT_OUT: usize = 5_000;

/// Gives the ids of bones, which some importers take for their names.
pub(super) struct Names {
    is_alone: bool,
}

impl Names {
    pub fn of(maquette: &Maquette) -> Self {
        Self { is_alone: maquette.rigged().nth(1).is_none() }
    }

    pub fn bone(&self, node: usize, bone: Bone) -> String {
        if self.is_alone { bone.name() } else { format!("node-{node}-{}", bone.name()) }
    }
}

/// The looks that the nodes of a large scene point to.
pub(super) fn shared(maquette: &Maquette) -> Vec<Element> {
    let is_shared = |&body: &usize| {
        maquette.nodes.len() > MOST_SPELT_OUT
            && maquette.shells[maquette.bodies[body].0].weights.is_empty()
    };
    let node = |body| {
        Element::new("node").with("id", format!("body-{body}")).child(instance(maquette, body))
    };
    (0..maquette.bodies.len()).filter(is_shared).map(node).collect()
}

pub(super) fn visual_scene(model: &Model, maquette: &Maquette, names: &Names) -> Element {
    let (is_large, mut taken) = (maquette.nodes.len() > MOST_SPELT_OUT, IdMaker::default());
    let node = |(index, node): (usize, &Node)| {
        let name: String = taken.make(&xml_name(&node.name));
        let element =
            (Element::new("node").with("id", format!("node-{index}")).with("name", &name))
                .child(matrix(node.place));
        let label = || node.figure.as_ref().map(|figure| label(model, figure));
        match (node.body, node.figure.as_ref().and_then(|figure| figure.skeleton.as_ref())) {
            (Some(body), Some((_, joints))) => {
                let skeleton =
                    Element::new("skeleton").text(format!("#{}", names.bone(index, Bone::Hips)));
                let skinned = link("instance_controller", &skin::id(index)).child(skeleton);
                let skin = (Element::new("node").with("id", format!("node-{index}-skin")))
                    .with("name", format!("{name}-skin"))
                    .child(skinned.child(paints(maquette, body)));
                element
                    .child(joint(Bone::Hips, joints, &|it| names.bone(index, it)))
                    .child(skin)
                    .children(label())
            }
            (Some(body), None) if is_large => {
                element.child(link("instance_node", &format!("body-{body}")))
            }
            (body, _) => element.children(body.map(|it| instance(maquette, it))).children(label()),
        }
    };
    Element::new("visual_scene")
        .with("id", "scene")
        .children(maquette.nodes.iter().enumerate().map(node))
}

fn matrix(transform: Affine3A) -> Element {
    Element::new("matrix").with("sid", "transform").text(spaced(rows(transform)))
}

fn joint(bone: Bone, joints: &[Joint], id: &dyn Fn(Bone) -> String) -> Element {
    (Element::new("node").with("id", id(bone)).with("sid", id(bone)).with("name", bone.name()))
        .with("type", "JOINT")
        .child(matrix(joints[bone.index()].transform()))
        .children(bone.children().map(|child| joint(child, joints, id)))
}

fn label(model: &Model, figure: &Figure) -> Element {
    let label = (Element::new("figure").with("xmlns", NAMESPACE))
        .with("individual", &figure.individual)
        .with("person", &figure.person)
        .with_some("prefab", model.prefab(&figure.person).map(|(_, prefab)| prefab));
    extension(label)
}

fn instance(maquette: &Maquette, body: usize) -> Element {
    link("instance_geometry", &geometry::id(maquette.bodies[body].0)).child(paints(maquette, body))
}

fn paints(maquette: &Maquette, body: usize) -> Element {
    let bindings = maquette.bodies[body].1.iter().enumerate().map(|(group, &colour)| {
        Element::new("instance_material")
            .with("symbol", geometry::symbol(group))
            .with("target", format!("#{}", material::id(colour)))
    });
    Element::new("bind_material").child(Element::new("technique_common").children(bindings))
}
