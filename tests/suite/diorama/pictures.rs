//! With `PEOPLEKIT_SCREENSHOTS` set to a folder, the contact sheets are saved there.

use super::{camp, looks};
use crate::support::{CAMP, Folder};
use glam::{Affine3A, Vec2, Vec3};
use image::{AnimationDecoder, RgbaImage};
use peoplekit::app::Darkroom;
use peoplekit::diorama::{Camera, Director, Frame, Lens, Rehearsal};
use peoplekit::figure::solid::Detail;
use peoplekit::figure::{Expression, Gesture, Likeness, Mime, Pose};
use peoplekit::model::{Action, Countenance, Posture, StockAction, Terrain};
use strum::VariantArray;

fn portrait(likeness: &Likeness, pose: &Pose, camera: Camera) -> Frame {
    let mut frame = Frame::new(Lens::new(camera, Vec2::new(200.0, 240.0)), Terrain::Sand);
    frame.figure(likeness, pose, Affine3A::IDENTITY, Detail::Fine);
    frame
}

fn whole(likeness: &Likeness, pose: &Pose) -> Frame {
    portrait(likeness, pose, Camera::new(Vec3::new(0.0, 0.98, 0.15), 0.6, 0.12, 2.4))
}

/// Every cell must differ from every other in more than one pixel in a hundred.
fn sheet(darkroom: &mut Darkroom, name: &str, columns: u32, frames: impl Iterator<Item = Frame>) {
    let cells: Vec<RgbaImage> = frames.map(|frame| darkroom.develop(&frame).unwrap()).collect();
    let (width, height) = cells[0].dimensions();
    if let Some(folder) = std::env::var_os("PEOPLEKIT_SCREENSHOTS") {
        let mut sheet =
            RgbaImage::new(columns * width, (cells.len() as u32).div_ceil(columns) * height);
        for (index, cell) in (0..).zip(&cells) {
            image::imageops::replace(
                &mut sheet,
                cell,
                (index % columns * width).into(),
                (index / columns * height).into(),
            );
        }
        sheet.save(std::path::Path::new(&folder).join(format!("sheet-{name}.png"))).unwrap();
    }
    let samples: Vec<Vec<u8>> =
        cells.iter().map(|cell| cell.iter().step_by(4 * 13).copied().collect()).collect();
    for (index, other) in
        (0..cells.len()).flat_map(|index| (0..index).map(move |other| (index, other)))
    {
        let differing = samples[index]
            .iter()
            .zip(&samples[other])
            .filter(|(one, other)| one.abs_diff(**other) > 12);
        assert!(differing.count() * 100 > samples[index].len(), "{name}: {other} and {index}");
    }
}

#[test]
fn every_gesture_attitude_posture_and_face_is_drawn_differently() {
    let (mut darkroom, looks) = (Darkroom::open().unwrap(), looks());
    let wanted = if std::env::var_os("PEOPLEKIT_SCREENSHOTS").is_some() { looks.len() } else { 1 };
    for (index, likeness) in looks.iter().enumerate().take(wanted) {
        let gestures =
            Gesture::all().iter().map(|gesture| whole(likeness, &Mime::from(gesture).key_pose()));
        sheet(&mut darkroom, &format!("gestures-{index}"), 10, gestures);
    }
    let pairs = Gesture::all().iter().map(|gesture| {
        let usual = StockAction::all()
            .iter()
            .find(|one| one.action.gesture.as_ref() == Some(&gesture.name))
            .unwrap();
        let action = Action {
            gesture: Some(gesture.name.clone()),
            range: usual.action.range,
            ..Action::default()
        };
        let rehearsal =
            Rehearsal::new(&action, usual.response, [looks[0].looks, looks[4].looks], 1.3);
        rehearsal.frame(rehearsal.key_second(), 0.0, Vec2::new(340.0, 260.0))
    });
    sheet(&mut darkroom, "pairs", 7, pairs);
    let each = |poses: Vec<Pose>| {
        looks
            .into_iter()
            .flat_map(move |one| poses.clone().into_iter().map(move |pose| whole(&one, &pose)))
    };
    sheet(
        &mut darkroom,
        "attitudes",
        10,
        each([-1.0, -0.5, 0.0, 0.5, 1.0].map(Pose::attitude).into()),
    );
    let regards = [-0.8, 0.8].map(|dominance| Pose::regarding(0.0, dominance, |_| 0.0));
    let postures = Posture::VARIANTS[2..].iter().map(|&posture| Pose::of_posture(posture));
    let paces = [0.0, 0.3].map(|walked| Pose::default().walking(walked, Vec2::Y, 1.0));
    sheet(
        &mut darkroom,
        "postures",
        10,
        each(regards.into_iter().chain(postures).chain(paces).collect()),
    );
    let face = |one: Likeness, &face: &Countenance| {
        let camera = Camera::new(Vec3::Y * (one.height() - 0.17), -0.15, 0.05, 0.62);
        portrait(&one, &Pose { face: Expression::named(face), ..Pose::default() }, camera)
    };
    let faces = looks
        .into_iter()
        .take(wanted)
        .flat_map(|one| Countenance::VARIANTS.iter().map(move |it| face(one, it)));
    sheet(&mut darkroom, "faces", 12, faces);
}

#[test]
fn the_camps_scenes_look_different() {
    let mut darkroom = Darkroom::open().unwrap();
    let mut scenes =
        ["meeting", "meeting-shifted-loyalty", "argument", "argument-calm", "argument-force"]
            .map(camp);
    for seconds in [20.0, 45.0, 75.0, 110.0] {
        let frames = scenes.iter_mut().map(|playback| {
            let size = Vec2::new(600.0, 360.0);
            playback.go_to(seconds);
            playback.frame(Lens::new(Director::default().aim(playback, size), size))
        });
        sheet(&mut darkroom, &format!("camp-{seconds}"), 5, frames);
    }
}

#[test]
fn render_draws_a_picture_or_a_clip_with_no_display() {
    let folder = Folder::new().with("m.xml", CAMP);
    let draw = |options: &str| {
        folder.json(&format!(
            "render m.xml --scene argument-force --size 320x200 --out p.png {options}"
        ));
        image::open(folder.path("p.png")).unwrap().into_rgb8()
    };
    let plain = draw("--at 20");
    assert_eq!(plain.dimensions(), (320, 200));
    let is_blue = |pixel: &&image::Rgb<u8>| u32::from(pixel[2]) > 2 * u32::from(pixel[0]) + 10;
    assert!(plain.pixels().filter(is_blue).count() > 100, "the elder's tunic is in it");
    assert!(draw("--at 20") == plain);
    for options in [
        "--at 21",
        "--at 20 --seed 2",
        "--at 20 --eyes marine",
        "--at 20 --follow marine",
        "--at 20 --show sight",
    ] {
        assert!(draw(options) != plain, "{options}");
    }

    folder.json("render m.xml --scene meeting --at 5 --seconds 0.4 --size 96x64 --out c.gif");
    let clip = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(
        std::fs::read(folder.path("c.gif")).unwrap(),
    ));
    let frames = clip.unwrap().into_frames().collect_frames().unwrap();
    assert!(frames.len() == 5 && frames[0].buffer() != frames[4].buffer());
}

#[test]
fn a_picture_that_cannot_be_drawn_says_why_and_leaves_no_file() {
    let folder = Folder::new().with("m.xml", CAMP);
    let run = |options: &str| folder.run(&format!("render m.xml {options}"));
    run("--scene party --out p.png").fails_with(1, &["m.xml", "no scene “party”"]);
    run("--scene meeting --out p.jpg").fails_with(1, &["p.jpg", ".png"]);
    run("--scene meeting --out p.png --eyes king").fails_with(1, &["no individual “king”"]);
    run("--scene meeting --out p.png --size 9000x10").fails_with(2, &["4096"]);
    run("--scene meeting --out p.gif --seconds 999").fails_with(2, &["300 seconds"]);
    run("--scene meeting --out nowhere/p.png").fails_with(1, &["nowhere/p.png"]);
    assert_eq!(folder.names(), ["m.xml"]);
}
