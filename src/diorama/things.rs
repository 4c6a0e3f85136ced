//! Things, on tables, in each other and in hands. Their forms are data, as props are.

use super::masonry::Masonry;
use super::scenery::Lump;
use super::{Frame, Playback};
use crate::figure::{Pose, on_ground, standing_at};
use crate::mind::{Thing, Who};
use crate::model::work::{Item, ItemForm, Work};
use crate::world::work::{Ledger, Whereabouts};
use glam::{Affine3A, Quat, Vec3, vec3};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

/// With fewer units of the view to a metre than this, only furniture is drawn.
const LEGIBLE: f32 = 9.0;
/// Of what one thing holds, only so many are drawn.
const MOST_SHOWN: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mould {
    /// Of the lumps whose colour is "own", unless the item has its own.
    colour: String,
    /// The height at which what it holds lies, and how far from its middle.
    seat: f32,
    spread: f32,
    lumps: Vec<Lump>,
}

// A test draws every form, so none is malformed.
static MOULDS: LazyLock<FxHashMap<String, Mould>> =
    LazyLock::new(|| serde_json::from_str(include_str!("items.json")).unwrap_or_default());

fn mould(form: ItemForm) -> Option<&'static Mould> {
    MOULDS.get(<&str>::from(form))
}

fn lay_item(site: &mut impl Masonry, item: &Item, place: Affine3A) {
    let Some(mould) = mould(item.form) else { return };
    let parts =
        mould.lumps.iter().flat_map(|it| it.parts(item.colour.or(mould.colour.parse().ok())));
    parts.for_each(|(shape, part, colour)| site.lay(shape, place * part, colour));
}

/// With all that can be seen in it.
pub(super) fn lay(
    site: &mut impl Masonry,
    (things, work): (&Ledger, &Work),
    thing: Thing,
    place: Affine3A,
) {
    let Some(item) = things.get(thing).map(|it| &work.items[it.item]) else { return };
    lay_item(site, item, place);
    let Some(mould) = mould(item.form).filter(|_| !item.is_closed) else { return };
    let is_liquid = |kind: usize| work.items[kind].form == ItemForm::Liquid;
    let solids =
        things.inside(thing).filter(|(_, it)| !is_liquid(it.item)).take(MOST_SHOWN).count();
    // Furniture has a place for each thing, and in anything else one alone lies in the middle.
    let places = if item.form.radius().is_some() {
        (item.capacity as usize).clamp(solids.max(1), MOST_SHOWN)
    } else {
        solids
    };
    let mut turns = (0..).map(|index: u8| f32::from(index) * TAU / places.max(1) as f32);
    for (inner, entry) in things.inside(thing).take(MOST_SHOWN) {
        let aside = match is_liquid(entry.item) || places < 2 {
            true => Vec3::ZERO,
            false => {
                Quat::from_rotation_y(turns.next().unwrap_or(0.0)) * Vec3::NEG_X * mould.spread
            }
        };
        lay(
            site,
            (things, work),
            inner,
            place * Affine3A::from_translation(aside + Vec3::Y * mould.seat),
        );
    }
}

/// Each that nothing and nobody holds, with where it lies.
pub(super) fn lying(things: &Ledger) -> impl Iterator<Item = (Thing, usize, Affine3A)> {
    things.iter().filter_map(|(thing, entry)| {
        let Whereabouts::Lying { at, height, facing } = entry.place else { return None };
        let place = Affine3A::from_translation(Vec3::Y * height as f32)
            * standing_at(at, facing.to_radians() as f32);
        Some((thing, entry.item, place))
    })
}

impl Frame {
    /// One by itself, on the origin.
    pub fn item(&mut self, item: &Item) {
        lay_item(self, item, Affine3A::IDENTITY);
    }
}

impl Playback {
    pub(super) fn add_lying_things(&self, frame: &mut Frame) {
        let (things, work) = (self.moment().world.things(), self.stage().work());
        for (thing, item, place) in lying(things) {
            let scale = frame.lens.scale_at(place.translation.into(), 2.0);
            if scale.is_some_and(|it| it >= LEGIBLE || work.items[item].form.radius().is_some()) {
                lay(frame, (things, work), thing, place);
            }
        }
    }

    /// One in each hand, and any more at the belt.
    pub(super) fn add_things_held(&self, frame: &mut Frame, who: Who, pose: &Pose) {
        let (things, work) = (self.moment().world.things(), self.stage().work());
        let mut held = things.held_by(who).take(MOST_SHOWN).peekable();
        let Some(skeleton) = held.peek().map(|_| self.skeleton(who, pose)) else { return };
        let body = self.body(who);
        for ((thing, entry), index) in held.zip(0_u8..) {
            let at = match skeleton.hands.get(usize::from(index)) {
                Some(hand) => (skeleton.root * *hand).transform_point3(vec3(0.0, 0.6, 0.2)),
                None => {
                    let round = body.at.offset(
                        body.facing.to_degrees() + 20.0 + 50.0 * f64::from(index),
                        [0.0, 0.27],
                    );
                    on_ground(round).with_y((skeleton.root * skeleton.trunk).translation.y)
                }
            };
            // A tool points ahead, and a bucket hangs by its handle.
            let (turn, drop) = match work.items[entry.item].form {
                ItemForm::Knife | ItemForm::Spoon | ItemForm::Hammer => (-FRAC_PI_2, 0.0),
                ItemForm::Bucket => (0.0, 0.38),
                _ => (0.0, 0.0),
            };
            let turn = Quat::from_rotation_y(body.facing as f32 + FRAC_PI_2 + turn);
            lay(
                frame,
                (things, work),
                thing,
                Affine3A::from_rotation_translation(turn, at - Vec3::Y * drop),
            );
        }
    }
}

#[cfg(test)]
#[test]
fn every_form_is_drawn() {
    use strum::VariantArray;

    let moulds: FxHashMap<String, Mould> =
        serde_json::from_str(include_str!("items.json")).unwrap();
    assert_eq!(moulds.len(), ItemForm::VARIANTS.len());
    for &form in ItemForm::VARIANTS {
        let mould = mould(form).unwrap();
        let own = Some(mould.colour.parse().unwrap());
        assert!(
            !mould.lumps.is_empty() && mould.lumps.iter().all(|it| !it.parts(own).is_empty()),
            "{form:?}"
        );
    }
}
