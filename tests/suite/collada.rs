use crate::generate;
use crate::support::{EXAMPLE, Folder, parse, seeded, wrapped};
use peoplekit::formats::{collada, model_xml};
use proptest::prelude::*;
use serde_json::Value;
use std::process::Command;

/// Checks an export with xmllint, pycollada and assimp, and returns the figures in it.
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

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn an_export_reads_back_with_nothing_lost(model in generate::model()) {
        let loaded = model_xml::from_str(&collada::to_string(&model, None).unwrap()).unwrap();
        prop_assert!(loaded.is_export);
        prop_assert_eq!(loaded.model, model);
    }
}
