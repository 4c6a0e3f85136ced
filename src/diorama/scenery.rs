//! Props, which are data: a few stretched shapes each.

use super::Frame;
use super::masonry::Masonry;
use crate::figure::solid::{Detail, Shape};
use crate::figure::{on_ground, standing_at};
use crate::model::{Barrier, Colour, Ground, Prop, Scene};
use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::sync::LazyLock;

const OBSTACLE_HEIGHT: f32 = 0.9;

/// A prop stands on the origin and faces +z.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lump {
    shape: Shape,
    at: Vec3,
    size: Vec3,
    colour: String,
    /// About y, then x, then z.
    #[serde(default)]
    turn: [f32; 3],
    /// The axes, x and z, along which it has a twin on the other side.
    #[serde(default)]
    mirrored: String,
}

pub(super) type Parts = Vec<(Shape, Affine3A, Colour)>;

// A test draws every prop, so none is malformed.
static PROPS: LazyLock<FxHashMap<String, Parts>> = LazyLock::new(|| {
    let all: FxHashMap<String, Vec<Lump>> =
        serde_json::from_str(include_str!("props.json")).unwrap_or_default();
    all.into_iter()
        .map(|(name, lumps)| (name, lumps.iter().flat_map(|it| it.parts(None)).collect()))
        .collect()
});

impl Lump {
    /// `own` is the colour of a lump that names none.
    pub fn parts(&self, own: Option<Colour>) -> Parts {
        let signs = |axis| if self.mirrored.contains(axis) { &[1.0, -1.0][..] } else { &[1.0] };
        let twins = signs('x').iter().flat_map(|&x| signs('z').iter().map(move |&z| (x, z)));
        let ([yaw, pitch, roll], colour) = (self.turn, self.colour.parse().ok().or(own));
        let part = |(x, z): (f32, f32)| {
            let turn = Quat::from_euler(EulerRot::YXZ, yaw * x * z, pitch * z, roll * x);
            let place = Affine3A::from_scale_rotation_translation(
                self.size,
                turn,
                self.at * vec3(x, 1.0, z),
            );
            Some((self.shape, place, colour?))
        };
        twins.filter_map(part).collect()
    }
}

/// How tall a prop is, near enough to be pointed at.
pub(super) fn height(prop: &Prop) -> f32 {
    let top = |(_, place, _): &(_, Affine3A, _)| place.transform_point3(Vec3::Y).y;
    parts(prop).iter().map(top).fold(0.05, f32::max)
}

pub(super) fn obstacle(site: &mut impl Masonry, at: Ground, radius: f64) {
    let size = vec3(radius as f32, OBSTACLE_HEIGHT, radius as f32);
    site.lay(
        Shape::Trunk,
        standing_at(at, 0.0) * Affine3A::from_scale(size),
        Colour::hex(0xb3aa97),
    );
}

pub(super) fn parts(prop: &Prop) -> &'static [(Shape, Affine3A, Colour)] {
    PROPS.get(<&str>::from(prop.kind)).map_or(&[], Vec::as_slice)
}

impl Frame {
    /// Props and obstacles.
    pub(super) fn scenery(&mut self, scene: &Scene) {
        for prop in &scene.props {
            let Some(scale) =
                self.lens.scale_at(on_ground(prop.at), (prop.kind.size()[1] as f32).max(5.0))
            else {
                continue;
            };
            let detail = if scale > 25.0 { Detail::Fine } else { Detail::Coarse };
            let place = standing_at(prop.at, prop.facing.to_radians() as f32);
            for &(shape, part, colour) in parts(prop) {
                // What would be under a unit of the view across is left out.
                let [x, y, z] =
                    part.matrix3.to_cols_array_2d().map(|axis| Vec3::from(axis).length());
                if x.max(y).max(z) * scale > 0.5 {
                    self.add(shape, detail, place * part, colour);
                }
            }
        }
        for barrier in &scene.barriers {
            if let &Barrier::Obstacle { at, radius } = barrier {
                obstacle(self, at, radius);
            }
        }
    }
}

#[cfg(test)]
#[test]
fn every_prop_is_drawn_and_keeps_to_its_ground_where_people_walk() {
    use crate::model::PropKind;
    use strum::VariantArray;

    let lumps: FxHashMap<String, Vec<Lump>> =
        serde_json::from_str(include_str!("props.json")).unwrap();
    assert!(lumps.values().flatten().all(|lump| lump.colour.parse::<Colour>().is_ok()));
    assert_eq!(lumps.len(), PropKind::VARIANTS.len());
    for &kind in PropKind::VARIANTS {
        let (parts, [width, depth]) =
            (parts(&Prop { kind, at: Ground::default(), facing: 0.0 }), kind.size());
        assert!(!parts.is_empty(), "{kind:?}");
        for (shape, place, _) in parts {
            let points =
                shape.mesh(Detail::Fine).positions.into_iter().map(|at| place.transform_point3(at));
            for at in points.filter(|at| at.y < 1.75).map(|at| at.abs().as_dvec3()) {
                assert!(at.x <= width / 2.0 + 0.12 && at.z <= depth / 2.0 + 0.12, "{kind:?} {at}");
            }
        }
    }
}
