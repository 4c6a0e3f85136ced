//! The meshes of anybody's document, where its scene puts them. One with a skin is taken as it was bound.

mod look;
mod mesh;

use crate::formats::Fault;
use crate::formats::artwork::{Builder, Companions};
use crate::formats::error::excerpt;
use crate::formats::xml::{self, Element};
use crate::locale::msg;
use glam::{Affine3A, Mat4, Vec3};
use rustc_hash::FxHashMap;
use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

struct Reader<'a, 'b> {
    /// Exporters give one id to things of different sorts, so each goes by its element's name too.
    ids: FxHashMap<(&'a str, &'a str), &'a Element>,
    /// The sources that have been read, by their addresses.
    sources: FxHashMap<*const Element, Rc<mesh::Source>>,
    companions: Companions<'b>,
    builder: &'b mut Builder,
}

pub fn read<'b>(
    bytes: &[u8],
    companions: Companions<'b>,
    builder: &'b mut Builder,
) -> Result<(), Fault> {
    let root =
        xml::find(&xml::decode(bytes)?, |_, parent| parent.is_none())?.element.unwrap_or_default();
    if root.name != "COLLADA" {
        return Err(Fault::at(root.line, msg!("not-collada", root = excerpt(&root.name))));
    }
    let mut reader =
        Reader { ids: FxHashMap::default(), sources: FxHashMap::default(), companions, builder };
    reader.index(&root);
    let named = root
        .find(&["scene", "instance_visual_scene"])
        .and_then(|it| reader.linked(it, "url", "visual_scene"));
    match named.or(root.find(&["library_visual_scenes", "visual_scene"])) {
        Some(scene) => reader.node(scene, upright(&root), 0),
        None => Ok(()),
    }
}

/// What brings the document into metres, with y up.
fn upright(root: &Element) -> Affine3A {
    // Some exporters write this one number in the manner of their country.
    let unit = root
        .find(&["asset", "unit"])
        .and_then(|it| it.attribute("meter")?.replace(',', ".").trim().parse().ok());
    let turn = match root.find(&["asset", "up_axis"]).map(|it| it.text.trim()) {
        Some("Z_UP") => Affine3A::from_rotation_x(-FRAC_PI_2),
        Some("X_UP") => Affine3A::from_rotation_z(FRAC_PI_2),
        _ => Affine3A::IDENTITY,
    };
    turn * Affine3A::from_scale(Vec3::splat(unit.filter(|&it: &f32| it > 0.0).unwrap_or(1.0)))
}

impl<'a> Reader<'a, '_> {
    fn index(&mut self, element: &'a Element) {
        if let Some(id) = element.attribute("id") {
            self.ids.entry((&element.name, id)).or_insert(element);
        }
        element.children.iter().for_each(|child| self.index(child));
    }

    /// The element of this name that an attribute points to, if it is in this document.
    fn linked(&self, element: &'a Element, attribute: &str, name: &'a str) -> Option<&'a Element> {
        self.ids.get(&(name, element.attribute(attribute)?.trim_start_matches('#'))).copied()
    }

    fn node(&mut self, node: &'a Element, mut place: Affine3A, depth: usize) -> Result<(), Fault> {
        let within = |message| Fault::at(node.line, message);
        for child in &node.children {
            self.builder.visit(depth).and(self.builder.spend(child.text.len())).map_err(within)?;
            place *= transform(child);
        }
        for child in &node.children {
            match child.name.as_str() {
                "node" => self.node(child, place, depth + 1)?,
                "instance_node" => {
                    self.linked(child, "url", "node")
                        .map_or(Ok(()), |it| self.node(it, place, depth + 1))?;
                }
                "instance_geometry" => {
                    self.linked(child, "url", "geometry")
                        .map_or(Ok(()), |it| self.geometry(it, child, place))?;
                }
                "instance_controller" => self.controlled(child, place)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// A controller is a skin, a morph, or a skin of a morph.
    fn controlled(&mut self, instance: &'a Element, mut place: Affine3A) -> Result<(), Fault> {
        let mut controller = self.linked(instance, "url", "controller");
        for _ in 0..2 {
            let Some(control) =
                controller.and_then(|it| it.find(&["skin"]).or(it.find(&["morph"])))
            else {
                break;
            };
            if let Some(shape) = control.find(&["bind_shape_matrix"]) {
                self.builder.spend(shape.text.len())?;
                place *= transform(shape);
            }
            if let Some(geometry) = self.linked(control, "source", "geometry") {
                return self.geometry(geometry, instance, place);
            }
            controller = self.linked(control, "source", "controller");
        }
        Ok(())
    }
}

/// An element that is no transform, or not a whole one, moves nothing.
fn transform(element: &Element) -> Affine3A {
    match (element.name.as_str(), &numbers(&element.text)[..]) {
        ("matrix" | "bind_shape_matrix", all) if all.len() == 16 => {
            let [x, y, z, origin] = Mat4::from_cols_slice(all)
                .transpose()
                .to_cols_array_2d()
                .map(|it| glam::Vec3A::from_slice(&it));
            Affine3A::from_cols(x, y, z, origin)
        }
        ("translate", &[x, y, z]) => Affine3A::from_translation(Vec3::new(x, y, z)),
        ("scale", &[x, y, z]) => Affine3A::from_scale(Vec3::new(x, y, z)),
        ("rotate", &[x, y, z, degrees]) => (Vec3::new(x, y, z).try_normalize())
            .map_or(Affine3A::IDENTITY, |axis| {
                Affine3A::from_axis_angle(axis, degrees.to_radians())
            }),
        _ => Affine3A::IDENTITY,
    }
}

/// What is no number, such as the `-1.#IND` of old Windows programs, is NaN, and loses only its own triangles.
fn numbers(text: &str) -> Vec<f32> {
    let number =
        |word: &str| word.parse().or_else(|_| word.replace(',', ".").parse()).unwrap_or(f32::NAN);
    text.split_ascii_whitespace().map(number).collect()
}
