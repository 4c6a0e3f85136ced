use super::data::{BYTES, Data, Use, rounded};
use super::{MODEL_KEY, container};
use crate::diorama::maquette::{Clip, Figure, Maquette, Shell};
use crate::figure::{Bone, Joint};
use crate::formats::GENERATOR;
use crate::formats::artwork::linear;
use crate::formats::model_xml;
use crate::model::{Colour, Model};
use glam::{Affine3A, Mat4};
use serde::Serialize;
use serde_json::{Value, json};

/// Its nodes are typed, because there may be a million.
#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    rest: Value,
    nodes: Vec<Node<'a>>,
}

#[derive(Default, Serialize)]
struct Node<'a> {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    translation: Option<[f32; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rotation: Option<[f32; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scale: Option<[f32; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mesh: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skin: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    children: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    extras: Option<Label<'a>>,
}

/// It is flat, as Blender's custom properties are.
#[derive(Serialize)]
struct Label<'a> {
    peoplekit_individual: &'a str,
    peoplekit_person: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    peoplekit_prefab: Option<&'a str>,
}

/// The document that shows a maquette of this model.
pub fn to_bytes(model: &Model, maquette: &Maquette) -> Vec<u8> {
    let (mut data, colours) = (Data::default(), maquette.colours());
    let primitives: Vec<_> = maquette.shells.iter().map(|one| primitives(one, &mut data)).collect();
    let meshes = maquette.bodies.iter().enumerate().map(|(index, (shell, own))| {
        let mut primitives = primitives[*shell].clone();
        for (primitive, colour) in primitives.iter_mut().zip(own) {
            primitive["material"] = colours.get_index_of(colour).into();
        }
        json!({"name": format!("{}-{index}", maquette.shells[*shell].name), "primitives": primitives})
    });
    let mut nodes: Vec<_> = (maquette.nodes.iter())
        .map(|node| Node {
            mesh: node.body,
            extras: node.figure.as_ref().map(|figure| label(model, figure)),
            ..Node::placed(node.name.clone(), node.place)
        })
        .collect();
    let (mut skins, mut hips) = (Vec::new(), Vec::new());
    for (index, motion, joints) in maquette.rigged() {
        let first = add_skeleton(&mut nodes, index, joints, skins.len());
        let inverses = maquette.motions[motion]
            .rig
            .origins()
            .map(|at| Mat4::from_translation(-at).to_cols_array());
        let (inverses, joints) =
            (data.floats(Use::Other, inverses), Vec::from_iter(first..first + joints.len()));
        skins.push(
            json!({"name": nodes[index].name, "inverseBindMatrices": inverses, "joints": joints}),
        );
        hips.push((first, motion));
    }
    let clips = maquette.clips.iter().enumerate().filter(|_| !hips.is_empty());
    let animations: Vec<_> =
        clips.map(|clip| animation(maquette, clip, &hips, &mut data)).collect();

    let scene = json!({
        "name": model.name.as_deref().unwrap_or("Scene"),
        "nodes": Vec::from_iter(0..maquette.nodes.len()),
        "extras": {MODEL_KEY: model_xml::to_string(model)},
    });
    let mut rest = json!({"asset": {"version": "2.0", "generator": GENERATOR}, "scene": 0});
    let lists = [
        ("scenes", vec![scene]),
        ("materials", colours.iter().map(material).collect()),
        ("meshes", meshes.collect()),
        ("skins", skins),
        ("animations", animations),
        ("accessors", data.accessors),
        ("bufferViews", data.views),
        ("buffers", vec![json!({"byteLength": data.bytes.len()})]),
    ];
    lists
        .into_iter()
        .filter(|(_, list)| !list.is_empty())
        .for_each(|(key, list)| rest[key] = list.into());
    // Only a map whose keys are not text could fail, and there is none.
    let json = serde_json::to_vec(&Document { rest, nodes }).unwrap_or_default();
    container::join(json, &container::data_chunk(data.bytes))
}

impl Node<'_> {
    fn placed(name: String, place: Affine3A) -> Self {
        let (scale, rotation, translation) = place.to_scale_rotation_translation();
        Self {
            name,
            translation: Some(translation.to_array().map(rounded)).filter(|it| *it != [0.0; 3]),
            rotation: Some(rotation.normalize().to_array().map(rounded))
                .filter(|it| it[..3] != [0.0; 3]),
            scale: Some(scale.to_array().map(rounded)).filter(|it| *it != [1.0; 3]),
            ..Self::default()
        }
    }
}

fn label<'a>(model: &'a Model, figure: &'a Figure) -> Label<'a> {
    Label {
        peoplekit_individual: figure.individual.as_str(),
        peoplekit_person: figure.person.as_str(),
        peoplekit_prefab: model.prefab(&figure.person).map(|(_, prefab)| prefab),
    }
}

/// Gives a figure its bones, and a child that takes over its mesh. Returns the first of the bones.
fn add_skeleton(nodes: &mut Vec<Node<'_>>, figure: usize, joints: &[Joint], skin: usize) -> usize {
    let first = nodes.len();
    nodes.extend(Bone::all().iter().zip(joints).map(|(bone, joint)| Node {
        children: bone.children().map(|child| first + child.index()).collect(),
        ..Node::placed(bone.name(), joint.transform())
    }));
    let (name, mesh) = (format!("{}-skin", nodes[figure].name), nodes[figure].mesh.take());
    nodes[figure].children = vec![first, nodes.len()];
    nodes.push(Node { name, mesh, skin: Some(skin), ..Node::default() });
    first
}

fn material(colour: &Colour) -> Value {
    let [red, green, blue] = colour.0.map(|channel| rounded(linear(f32::from(channel) / 255.0)));
    let surface = json!({"baseColorFactor": [red, green, blue, 1], "metallicFactor": 0, "roughnessFactor": 0.9});
    json!({"name": colour.to_string().replace('#', "colour-"), "pbrMetallicRoughness": surface})
}

/// One for each group, with no material yet.
fn primitives(shell: &Shell, data: &mut Data) -> Vec<Value> {
    let primitive = |[vertices, triangles]: [std::ops::Range<usize>; 2]| {
        let mut vectors = |all: &[glam::Vec3]| {
            data.floats(Use::Vertices, all[vertices.clone()].iter().map(|one| one.to_array()))
        };
        let mut attributes = json!({"POSITION": vectors(&shell.mesh.positions), "NORMAL": vectors(&shell.mesh.normals)});
        if let Some(weights) = shell.weights.get(vertices.clone()) {
            let bones = weights.iter().flat_map(|[one, other]| [one.0, other.0, 0, 0]).collect();
            let shares = weights.iter().map(|[one, other]| [one.1, other.1, 0.0, 0.0]);
            attributes["JOINTS_0"] =
                data.add(Use::Vertices, BYTES, [4, weights.len()], bones).into();
            attributes["WEIGHTS_0"] = data.floats(Use::Vertices, shares).into();
        }
        let corners = shell.mesh.triangles[triangles].as_flattened().iter();
        let indices: Vec<_> = corners.map(|corner| corner - vertices.start as u32).collect();
        json!({"attributes": attributes, "indices": data.indices(&indices)})
    };
    shell.groups.iter().cloned().map(primitive).collect()
}

/// `hips` has the first bone and the motion of each figure.
fn animation(
    maquette: &Maquette,
    (index, clip): (usize, &Clip),
    hips: &[(usize, usize)],
    data: &mut Data,
) -> Value {
    let (mut samplers, mut channels) = (indexmap::IndexSet::new(), Vec::new());
    for &(first, motion) in hips {
        let motion = &maquette.motions[motion];
        for (node, (track, moves)) in
            (first..).zip(motion.tracks[index].iter().zip(&motion.channels))
        {
            let keys = || track.iter().map(|(_, key)| key);
            for (path, _) in
                ["translation", "rotation", "scale"].into_iter().zip(moves).filter(|it| *it.1)
            {
                let output = match path {
                    "translation" => {
                        data.floats(Use::Other, keys().map(|key| key.translation.to_array()))
                    }
                    "rotation" => {
                        data.floats(Use::Other, keys().map(|key| key.rotation.to_array()))
                    }
                    _ => data.floats(Use::Other, keys().map(|key| key.scale.to_array())),
                };
                let input = data.floats(Use::Other, track.iter().map(|&(seconds, _)| [seconds]));
                let sampler = samplers.insert_full((input, output)).0;
                channels.push(json!({"sampler": sampler, "target": {"node": node, "path": path}}));
            }
        }
    }
    let samplers: Vec<_> =
        samplers.iter().map(|(input, output)| json!({"input": input, "output": output})).collect();
    let mut animation = json!({"name": clip.name, "channels": channels, "samplers": samplers});
    if let Some(action) = &clip.action {
        animation["extras"] = json!({"peoplekit_action": action});
    }
    animation
}
