//! Runs as they are seen: figures, the timeline, laying out scenes, and pictures.

mod arranging;
mod figures;
mod library;
#[cfg(feature = "app")]
mod pictures;
mod timeline;

use crate::support::{CAMP, parse};
use peoplekit::diorama::{Director, Frame, Lens, Overlays, Playback};
use peoplekit::figure::{Appearance, Likeness};
use peoplekit::model::{Age, Beard, Build, Clothes, Colour, Hair, Headwear, Look, Model};
use peoplekit::world::Stage;
use std::sync::Arc;

fn playback(model: &Model, scene: &str, seed: u64) -> Playback {
    let stage = Stage::of_scene(Arc::new(model.clone()), &scene.into()).unwrap();
    Playback::new(Arc::new(stage), seed)
}

fn camp(scene: &str) -> Playback {
    playback(&parse(CAMP), scene, 1)
}

/// Everyone, with every overlay.
fn frame(playback: &Playback) -> Frame {
    let mut frame = playback.frame(Lens::new(
        Director::default().aim(playback, [640.0, 360.0].into()),
        [640.0, 360.0].into(),
    ));
    playback.overlay(
        &mut frame,
        Overlays { tint: None, labels: true, sight: true, hearing: true, liking: false },
        None,
    );
    frame
}

/// Between them they have every age, build and garment.
fn looks() -> [Likeness; 6] {
    use {Age::*, Build::*, Clothes::*};
    [
        (Adult, Medium, Shirt, Hair::Short, Beard::None, Headwear::None, 0xcf9d74, 0x3a93b0),
        (Adult, Slight, Robe, Hair::Long, Beard::None, Headwear::Headscarf, 0x7d5136, 0xb5476b),
        (Elder, Broad, Tunic, Hair::Short, Beard::Full, Headwear::Turban, 0x4a2c1d, 0x6c9448),
        (Child, Medium, Dress, Hair::Bun, Beard::None, Headwear::None, 0xe3b893, 0xdd8a2e),
        (Youth, Slight, Jacket, Hair::Curly, Beard::None, Headwear::None, 0x63402a, 0x7b5aa0),
        (
            Adult,
            Broad,
            Jacket,
            Hair::Parted,
            Beard::Moustache,
            Headwear::PeakedCap,
            0xf2d3b8,
            0x4668a8,
        ),
    ]
    .map(|(age, build, clothes, hair, beard, headwear, skin, dye)| {
        let look = Look {
            age: Some(age),
            build: Some(build),
            clothes: Some(clothes),
            hair: Some(hair),
            beard: Some(beard),
            headwear: Some(headwear),
            skin: Some(Colour::hex(skin)),
            clothes_colour: Some(Colour::hex(dye)),
            ..Look::default()
        };
        Likeness { looks: Appearance::completing(look, &"a".into()), stature: 1.0 }
    })
}
