//! The meshes of anybody's document, where its scene puts them. One with a skin is taken as it was bound.
//!
//! The `gltf` crate would refuse many files that can be drawn, and panics on them if told not to check.

mod accessor;
mod document;

use super::{container, malformed};
use crate::formats::Fault;
use crate::formats::artwork::{Builder, Companions, Material, Vertex, fetch, gamma};
use crate::formats::error::excerpt;
use crate::locale::{Message, msg};
use accessor::Buffers;
use document::{Document, Node, Primitive};
use glam::{Affine3A, Quat, Vec2, Vec3, Vec3A};

/// Extensions without which a mesh's numbers mean nothing.
const COMPRESSIONS: [&str; 3] =
    ["KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression"];
/// The modes of a primitive that has faces.
const TRIANGLES: u32 = 4;
const STRIP: u32 = 5;
const FAN: u32 = 6;

struct Reader<'a, 'b> {
    document: &'a Document,
    buffers: Buffers<'a>,
    companions: Companions<'b>,
    builder: &'b mut Builder,
}

pub fn read<'b>(
    bytes: &[u8],
    companions: Companions<'b>,
    builder: &'b mut Builder,
) -> Result<(), Fault> {
    let (json, rest) =
        if container::is_binary(bytes) { container::split(bytes)? } else { (bytes, &[][..]) };
    let document: Document = container::parse(json)?;
    if let Some(name) =
        document.extensions_required.iter().find(|it| COMPRESSIONS.contains(&it.as_str()))
    {
        return Err(msg!("gltf-compressed", extension = name).into());
    }
    let buffer = |buffer: &document::Buffer| match &buffer.uri {
        Some(uri) => {
            fetch(uri, companions).ok_or_else(|| msg!("gltf-no-buffer", file = excerpt(uri)))
        }
        None => Ok(container::data(rest).unwrap_or_default().into()),
    };
    let mut seen_own = false;
    // Only one buffer can be the file's own.
    let buffers = document
        .buffers
        .iter()
        .take_while(|it| it.uri.is_some() || !std::mem::replace(&mut seen_own, true));
    let buffers =
        Buffers { document: &document, data: buffers.map(buffer).collect::<Result<_, _>>()? };
    let mut reader = Reader { document: &document, buffers, companions, builder };
    let roots = document.scenes.get(document.scene).map_or(&[][..], |scene| &scene.nodes);
    Ok(roots.iter().try_for_each(|&root| reader.node(root, Affine3A::IDENTITY, 0))?)
}

fn item<'a, T>(list: &'a [T], name: &str, index: usize) -> Result<&'a T, Message> {
    list.get(index).ok_or_else(|| malformed(format!("{name}[{index}]")))
}

impl Reader<'_, '_> {
    fn node(&mut self, index: usize, parent: Affine3A, depth: usize) -> Result<(), Message> {
        self.builder.visit(depth)?;
        let node = item(&self.document.nodes, "nodes", index)?;
        let place = parent * transform(node);
        if let Some(mesh) = node.mesh {
            for primitive in &item(&self.document.meshes, "meshes", mesh)?.primitives {
                self.builder.visit(depth).and_then(|()| self.primitive(primitive, place))?;
            }
        }
        node.children.iter().try_for_each(|&child| self.node(child, place, depth + 1))
    }

    fn primitive(&mut self, primitive: &Primitive, place: Affine3A) -> Result<(), Message> {
        let (mode, attributes) = (primitive.mode.unwrap_or(TRIANGLES), &primitive.attributes);
        let (Some(&positions), TRIANGLES..=FAN) = (attributes.get("POSITION"), mode) else {
            return Ok(());
        };
        let (material, spots) =
            primitive.material.and_then(|index| self.material(index)).unwrap_or_default();
        let optional =
            |name: &str| attributes.get(name).and_then(|&index| self.buffers.accessor(index).ok());
        let [normals, spots, colours] =
            ["NORMAL", &format!("TEXCOORD_{spots}"), "COLOR_0"].map(optional);
        let points = self.buffers.accessor(positions)?;
        let indices = primitive.indices.map(|index| self.buffers.accessor(index)).transpose()?;
        let vertex = |corner: usize| {
            let index = indices.as_ref().map_or(Some(corner), |all| all.index(corner))?;
            Some(Vertex {
                position: points.get(index)?.into(),
                normal: normals.as_ref().and_then(|all| all.get(index)).map(Vec3::from),
                spot: spots.as_ref().and_then(|all| all.get(index)).map_or(Vec2::ZERO, Vec2::from),
                colour: colours
                    .as_ref()
                    .and_then(|all| all.get(index))
                    .map(|it| it.map(gamma).into()),
            })
        };
        let corners = |index: usize| match mode {
            STRIP => [index, index + 1, index + 2],
            FAN => [0, index + 1, index + 2],
            _ => [0, 1, 2].map(|corner| 3 * index + corner),
        };
        let count = indices.as_ref().unwrap_or(&points).count;
        for corners in (0..).map(corners).take_while(|all| all[2] < count) {
            let [Some(a), Some(b), Some(c)] = corners.map(vertex) else {
                return Err(malformed(format!("accessors[{positions}]")));
            };
            self.builder.triangle([a, b, c], (place, material))?;
        }
        Ok(())
    }

    /// With the number of the set of spots that its texture goes by.
    fn material(&mut self, index: usize) -> Option<(Material, usize)> {
        let (document, material) = (self.document, self.document.materials.get(index)?);
        let base = &material.pbr_metallic_roughness;
        let named = base.base_color_texture.as_ref();
        let source = named.and_then(|it| document.textures.get(it.index)?.source);
        let texture = source.and_then(|source| {
            self.builder.texture(&source.to_string(), || match document.images.get(source)? {
                document::Image { uri: Some(uri), .. } => fetch(uri, self.companions),
                image => Some(self.buffers.view(image.buffer_view?)?.0.into()),
            })
        });
        let [red, green, blue, _] = base.base_color_factor.unwrap_or([1.0; 4]).map(gamma);
        let has_holes = material.alpha_mode.as_deref().is_some_and(|mode| mode != "OPAQUE");
        Some((
            Material { colour: Vec3::new(red, green, blue), texture, has_holes },
            named.map_or(0, |it| it.tex_coord),
        ))
    }
}

fn transform(node: &Node) -> Affine3A {
    if let Some(matrix) = &node.matrix {
        let [x, y, z, origin] = [0, 4, 8, 12].map(|column| Vec3A::from_slice(&matrix[column..]));
        return Affine3A::from_cols(x, y, z, origin);
    }
    let rotation = node.rotation.and_then(|it| glam::Vec4::from(it).try_normalize());
    Affine3A::from_scale_rotation_translation(
        node.scale.map_or(Vec3::ONE, Vec3::from),
        rotation.map_or(Quat::IDENTITY, Quat::from_vec4),
        node.translation.into(),
    )
}
