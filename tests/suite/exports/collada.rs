use crate::conventions::matches;
use crate::support::{CAMP, EXAMPLE, Folder, parse, wrapped};
use glam::Vec3;
use peoplekit::diorama::maquette::{Maquette, Subject};
use peoplekit::figure::Bone;
use peoplekit::figure::solid::baked;
use peoplekit::formats::samples;
use serde_json::Value;
use std::process::Command;
use std::sync::Arc;

/// Checks an export with both schemas, pycollada and assimp, and returns the figures in it.
pub fn inspect(folder: &Folder, file: &str) -> Vec<Value> {
    let figures: Vec<Value> =
        serde_json::from_str(&folder.python("inspect_collada.py", &[file]).success()).unwrap();
    for figure in &figures {
        assert!(figure["triangles"].as_u64().unwrap() > 1000 && figure["painted"] == true);
        assert!(figure["low"][1].as_f64().unwrap().abs() < 0.01, "it stands on the ground");
        assert!((1.0..2.0).contains(&figure["high"][1].as_f64().unwrap()));
    }
    if !figures.is_empty() {
        let report = folder.outcome(Command::new("assimp").args(["info", file])).success();
        let faces = report.lines().find_map(|line| line.strip_prefix("Faces:")).unwrap();
        assert!(faces.trim().parse::<u32>().unwrap() > 1000, "{report}");
    }
    figures
}

fn exported(model: &str) -> Vec<Value> {
    let folder = Folder::new().with("m.xml", model);
    folder.run("export m.xml --out m.dae").success();
    assert_eq!(folder.json("show m.dae"), folder.json("show m.xml"));
    inspect(&folder, "m.dae")
}

#[test]
fn each_individual_stands_where_the_scene_says() {
    let figures = exported(&EXAMPLE.replace(r#"at="2 0""#, r#"at="2 5""#));
    assert_eq!(figures.len(), 14);
    let middle = |axis: usize| {
        (figures[1]["low"][axis].as_f64().unwrap() + figures[1]["high"][axis].as_f64().unwrap())
            / 2.0
    };
    assert_eq!([middle(0), middle(2)].map(f64::round), [2.0, -5.0]);
}

#[test]
fn with_no_scene_each_person_is_shown_whatever_they_are_called() {
    let persons = r#"<person id="1 &lt;a&gt;" name="]]&gt;"/><person id="راعي"/><person id="scene"/><person id="农民"/>"#;
    assert_eq!(exported(&wrapped(persons)).len(), 5);
}

#[test]
fn an_empty_scene_and_a_large_crowd_are_valid_too() {
    assert_eq!(exported(&wrapped("<scene id='s'/>")).len(), 0);
    assert_eq!(exported(&wrapped("<scene id='s'><crowd count='5001'/></scene>")).len(), 5001);
}

#[test]
fn the_extension_is_found_under_any_prefix() {
    let model = EXAMPLE.split_once('\n').unwrap().1.replace('<', "<pk:").replace("<pk:/", "</pk:");
    let document = format!(
        "<COLLADA xmlns:pk='urn:peoplekit:model:1'><extra><technique profile='PeopleKit'>{model}</technique></extra></COLLADA>"
    );
    assert_eq!(parse(&document), parse(EXAMPLE));
}

#[test]
fn every_sample_is_valid_and_has_its_people_bound_to_their_persons() {
    for sample in samples::MODELS {
        let (model, figures) = (sample.model().unwrap(), exported(sample.text));
        let scene = Subject::Usual.scene(&model).unwrap();
        assert_eq!(figures.len(), scene.population(), "{}", sample.file_name);
        for (figure, one) in figures.iter().zip(&scene.individuals) {
            assert_eq!(
                [&figure["individual"], &figure["person"]],
                [one.id.as_str(), one.person.as_str()]
            );
            assert_eq!(figure["bones"], Bone::all().len());
        }
    }
}

#[test]
fn our_schema_is_really_applied_within_a_document() {
    let folder = Folder::new().with("m.xml", wrapped("<scene id='s'/>"));
    folder.run("export m.xml --out m.dae").success();
    let spoilt = folder.read("m.dae").replace("<scene id=", "<scene colour='red' id=");
    let outcome = folder.with("m.dae", spoilt).python("inspect_collada.py", &["m.dae"]);
    outcome.fails_with(1, &["colour"]);
}

#[test]
fn a_clip_played_by_another_reader_fills_the_room_that_the_previews_pose_does() {
    let folder = Folder::new().with("m.xml", CAMP);
    folder.run("export m.xml --person marine --out m.dae").success();
    let (model, document) = (Arc::new(parse(CAMP)), folder.read("m.dae"));
    let maquette = Maquette::of(&model, &Subject::Person("marine".into())).unwrap();
    let (form, place) = (*maquette.motions.keys().next().unwrap(), maquette.nodes[0].place);
    assert_eq!(maquette.clips.len(), 4 + model.actions.len());

    for name in ["walk", "kneel", "greet", "speak-for-all", "shove"] {
        let clip = maquette.clips.iter().find(|clip| clip.name == name).unwrap();
        let starts = matches(&format!(r#"name="{name}" start="([\d.]+)""#), &document);
        let (start, seconds) =
            (starts.first().unwrap().parse::<f32>().unwrap(), clip.seconds * 0.4);
        let posed = folder.python("inspect_collada.py", &["m.dae", &(start + seconds).to_string()]);
        let posed: Value = serde_json::from_str(&posed.success()).unwrap();
        let meshes = baked(form, &clip.pose(form, seconds));
        let points = || {
            meshes.values().flat_map(|mesh| &mesh.positions).map(|&at| place.transform_point3(at))
        };
        for (key, wanted) in
            [("low", points().reduce(Vec3::min)), ("high", points().reduce(Vec3::max))]
        {
            let found: Vec3 = serde_json::from_value(posed[0][key].clone()).unwrap();
            assert!(found.abs_diff_eq(wanted.unwrap(), 0.03), "{name}: {found} is not {wanted:?}");
        }
    }
}
