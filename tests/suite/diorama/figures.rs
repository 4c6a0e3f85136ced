use super::{camp, looks, playback};
use crate::support::{parse, wrapped};
use glam::{Affine3A, Vec2, Vec3};
use peoplekit::figure::solid::{self, Detail};
use peoplekit::figure::{Appearance, Expression, Form, Gesture, Mime, Paint, Pose, Skeleton};
use peoplekit::mind::Who;
use peoplekit::model::{Action, Countenance, Feeling, Posture};
use peoplekit::space::Shift;
use strum::VariantArray;

fn soles(form: Form, pose: &Pose) -> Vec<f32> {
    let mut parts = Vec::new();
    solid::build(form, pose, Detail::Coarse, Affine3A::IDENTITY, &mut parts);
    assert!(parts.iter().all(|part| part.transform.is_finite()));
    parts
        .iter()
        .filter(|part| part.paint == Paint::Shoes)
        .map(|part| part.transform.translation.y)
        .collect()
}

#[track_caller]
fn assert_grounded(form: Form, pose: &Pose, what: &str) {
    let (lowest, skeleton) =
        (soles(form, pose).into_iter().fold(f32::MAX, f32::min), Skeleton::new(form, pose));
    assert!(lowest.abs() < 0.005, "{what} {form:?}: {lowest}");
    assert!(
        skeleton.bulk().iter().all(|(centre, radius)| centre.y > 0.8 * radius),
        "{what} {form:?}"
    );
    assert!(skeleton.palms().iter().all(|palm| palm.y > -0.03), "{what} {form:?}");
}

#[test]
fn a_foot_is_on_the_ground_throughout_every_gesture_and_posture_and_every_pace() {
    for form in looks().map(|one| one.looks.form) {
        for (gesture, step) in Gesture::all()
            .iter()
            .flat_map(|one| (0..=20_u8).map(move |step| (one, f32::from(step) / 20.0)))
        {
            assert_grounded(form, &Mime::from(gesture).at(step, Pose::default()), &gesture.name);
        }
        for &posture in Posture::VARIANTS {
            let mime = Mime::of(&Action { posture, ..Action::default() }, Shift::NONE);
            (0..=10_u8).for_each(|step| {
                assert_grounded(
                    form,
                    &mime.at(f32::from(step) / 10.0, Pose::default()),
                    posture.into(),
                )
            });
        }
        for (stride, step) in [Vec2::Y, Vec2::X, -Vec2::Y]
            .into_iter()
            .flat_map(|one| (0..24_u8).map(move |step| (one, step)))
        {
            assert_grounded(
                form,
                &Pose::default().walking(f32::from(step) * 0.05, stride, 1.0),
                "walking",
            );
        }
    }
}

#[test]
fn no_two_gestures_have_the_same_shape() {
    let joints = |gesture: &'static Gesture| {
        let skeleton = Skeleton::new(looks()[0].looks.form, &Mime::from(gesture).key_pose());
        let ends =
            [skeleton.palms(), skeleton.arms.map(|arm| arm[1]), skeleton.legs.map(|leg| leg[2])];
        let face = skeleton.head.transform_point3(Vec3::Z);
        ends.as_flattened()
            .iter()
            .chain([&face])
            .map(|&at| skeleton.root.transform_point3(at))
            .collect::<Vec<_>>()
    };
    let all: Vec<_> = Gesture::all().iter().map(|one| (&one.name, joints(one))).collect();
    assert!(all.len() >= 40);
    for (index, (name, own)) in all.iter().enumerate() {
        for (other, theirs) in &all[..index] {
            let apart =
                own.iter().zip(theirs).map(|(one, other)| one.distance(*other)).fold(0.0, f32::max);
            assert!(apart > 0.08, "{name} and {other}: {apart}");
        }
    }
}

#[test]
fn a_hand_finds_the_face_on_any_body() {
    for form in looks().map(|one| one.looks.form) {
        for name in ["hush", "weep", "listen"] {
            let skeleton =
                Skeleton::new(form, &Mime::from(Gesture::named(name).unwrap()).key_pose());
            let radii = skeleton.head.inverse().transform_point3(skeleton.palms()[0]).length();
            assert!((0.95..1.6).contains(&radii), "{name} {form:?}: {radii}");
        }
    }
}

#[test]
fn posture_shows_dominance_and_the_face_shows_the_strongest_feeling() {
    let crown = |dominance| {
        Skeleton::new(looks()[0].looks.form, &Pose::regarding(0.0, dominance, |_| 0.0))
            .head
            .translation
    };
    let [above, level, below] = [-0.8, 0.0, 0.8].map(crown);
    assert!(above.z < level.z - 0.05 && below.z > level.z + 0.1 && below.y < level.y - 0.04);
    for (feeling, face) in [
        (Feeling::Anger, Countenance::Angry),
        (Feeling::Fear, Countenance::Afraid),
        (Feeling::Sadness, Countenance::Sad),
    ] {
        let felt = |one| if one == feeling { 9.0 } else { 2.0 };
        let (shown, wanted) = (Pose::regarding(0.9, 0.0, felt).face, Expression::named(face));
        assert!(
            (shown.smile - wanted.smile).abs() + (shown.brow - wanted.brow).abs() < 0.2,
            "{feeling:?}"
        );
    }
}

#[test]
fn in_the_camp_nobody_stands_inside_anybody_or_leaves_the_ground() {
    for scene in
        ["meeting", "meeting-shifted-loyalty", "argument", "argument-calm", "argument-force"]
    {
        let mut playback = camp(scene);
        for step in 0..800 {
            playback.go_to(f64::from(step) * 0.15);
            let poses: Vec<_> =
                playback.stage().everyone().map(|who| (who, playback.pose(who))).collect();
            let bulks: Vec<_> =
                poses.iter().map(|(who, pose)| playback.skeleton(*who, pose).bulk()).collect();
            for (index, (who, pose)) in poses.iter().enumerate() {
                let skeleton = playback.skeleton(*who, pose);
                assert!(
                    skeleton.legs.iter().any(|leg| leg[2].y < 0.075),
                    "{scene} at {}",
                    playback.seconds()
                );
                for (one, other) in bulks[index]
                    .iter()
                    .flat_map(|one| bulks[..index].iter().flatten().map(move |other| (one, other)))
                {
                    assert!(
                        one.0.distance(other.0) > one.1 + other.1 - 0.01,
                        "{scene} at {}",
                        playback.seconds()
                    );
                }
            }
        }
    }
}

#[test]
fn the_men_smile_with_a_calm_marine_and_scowl_with_a_forceful_one() {
    let [calm, force] = ["argument-calm", "argument-force"].map(|scene| {
        let mut playback = camp(scene);
        let smiles = (40..120).flat_map(|second| {
            playback.go_to(second.into());
            [Who(0), Who(2)].map(|man| playback.pose(man).face.smile)
        });
        smiles.sum::<f32>() / 160.0
    });
    assert!(calm > 0.3 && force < -0.6, "{calm}, {force}");
}

#[test]
fn individuals_of_one_person_vary_but_the_first_is_the_cartoon_and_stated_parts_stay() {
    let model = parse(&wrapped(
        r#"<person id="p"><look hair="bun" headwear="hat"/></person><scene id="s"><crowd person="p" count="12"/></scene>"#,
    ));
    let playback = playback(&model, "s", 1);
    let all: Vec<_> = (0..12).map(|who| *playback.moment().likeness(Who(who))).collect();
    assert_eq!((all[0].looks, all[0].stature), (Appearance::of(&model, &"p".into()), 1.0));
    assert!((1..12).all(|index| !all[..index].contains(&all[index])));
    assert!(all.iter().any(|one| one.looks.form.build != all[0].looks.form.build));
    assert!(
        all.iter()
            .all(|one| Form { build: all[0].looks.form.build, ..one.looks.form }
                == all[0].looks.form)
    );
}

#[test]
fn forms_that_are_said_to_share_their_bones_do() {
    use peoplekit::model::{Beard, Clothes, Hair, Headwear};
    let plain = Form { beard: Beard::None, ..looks()[0].looks.form };
    let others = (Hair::VARIANTS.iter().map(|&hair| Form { hair, ..plain }))
        .chain(Beard::VARIANTS.iter().map(|&beard| Form { beard, ..plain }))
        .chain(Headwear::VARIANTS.iter().map(|&headwear| Form { headwear, ..plain }))
        .chain(Clothes::VARIANTS.iter().map(|&clothes| Form { clothes, ..plain }));
    let pose = Mime::from(Gesture::named("shake-fist").unwrap()).key_pose();
    let joints = |form| peoplekit::figure::Rig::new(form).joints(Some(&pose));
    others.for_each(|it| assert_eq!(it.has_bones_of(plain), joints(it) == joints(plain), "{it:?}"));
}
