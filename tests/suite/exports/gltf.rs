use super::{awkward, bytes};
use crate::support::{CAMP, EXAMPLE, Folder, parse, wrapped};
use peoplekit::formats::{ExportFormat, samples};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::process::Command;

/// The JSON of a binary file in which Khronos's validator finds no fault.
#[track_caller]
pub fn validated(file: &[u8]) -> Value {
    let report = Folder::new().with("m.glb", file).node("validate_gltf.js", &["m.glb"]).success();
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["issues"]["numErrors"], 0, "{:.2000}", report["issues"].to_string());
    // A skin stays within its figure's node, so that an engine can move the two as one.
    let is_warning =
        |one: &&Value| one["severity"] == 1 && one["code"] != "NODE_SKINNED_MESH_NON_ROOT";
    assert_eq!(list(&report["issues"]["messages"]).iter().find(is_warning), None);
    serde_json::from_slice(chunks(file).0).unwrap()
}

/// The JSON, and what follows it.
pub fn chunks(file: &[u8]) -> (&[u8], &[u8]) {
    file[20..].split_at(u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], |all| all)
}

fn names(value: &Value) -> BTreeSet<&str> {
    list(value).iter().map(|one| one["name"].as_str().unwrap()).collect()
}

#[test]
fn every_sample_is_valid_and_loads_in_assimp() {
    for sample in samples::MODELS {
        let file = bytes(&sample.model().unwrap(), ExportFormat::Gltf);
        assert!(names(&validated(&file)["animations"]).contains("walk"));
        let folder = Folder::new().with("m.glb", file);
        folder.outcome(Command::new("assimp").args(["info", "m.glb"])).success();
        assert_eq!(folder.json("check m.glb"), json!([]));
    }
}

#[test]
fn awkward_names_an_empty_scene_and_a_large_crowd_are_valid_too() {
    let scenes = ["<scene id='s'/>", "<scene id='s'><crowd count='500'/></scene>"];
    let [named, empty, crowd] = [awkward(), parse(&wrapped(scenes[0])), parse(&wrapped(scenes[1]))]
        .map(|model| validated(&bytes(&model, ExportFormat::Gltf)));
    assert_eq!([&named, &empty, &crowd].map(|one| list(&one["skins"]).len()), [10, 0, 32]);
    let is_figure = |node: &&Value| node["extras"]["peoplekit_person"] == "default";
    assert_eq!(list(&crowd["nodes"]).iter().filter(is_figure).count(), 500);
}

#[test]
fn a_character_has_the_bones_that_engines_ask_of_a_humanoid() {
    let folder = Folder::new().with("m.xml", CAMP);
    folder.run("export m.xml --person cushite-woman --out m.glb").success();
    let document = validated(&std::fs::read(folder.path("m.glb")).unwrap());
    assert_eq!(list(&document["scenes"][0]["nodes"]).len(), 1);
    let limbs = ["UpperArm", "LowerArm", "Hand", "UpperLeg", "LowerLeg", "Foot"];
    let limbs = limbs.iter().flat_map(|limb| [format!("Left{limb}"), format!("Right{limb}")]);
    for bone in limbs.chain(["Hips", "Spine", "Chest", "Neck", "Head"].map(String::from)) {
        assert!(names(&document["nodes"]).contains(&*bone), "{bone}");
    }
    // One who faces +z, as glTF asks, has her left toward +x.
    let arm = list(&document["nodes"]).iter().find(|node| node["name"] == "LeftHand").unwrap();
    assert!(arm["translation"][0].as_f64().unwrap() > 0.15 && arm.get("rotation").is_none());
}

#[test]
fn figures_and_clips_go_by_the_developers_own_names() {
    let model = EXAMPLE
        .replace(r#"<person id="herder" "#, r#"<person id="herder" prefab="NPC/Nomad" "#)
        .replace(r#"<action id="greet" "#, r#"<action id="greet" clip="Wave 01" "#);
    let document = validated(&bytes(&parse(&model), ExportFormat::Gltf));
    let clip = list(&document["animations"]).iter().find(|one| one["name"] == "Wave 01").unwrap();
    assert_eq!(clip["extras"]["peoplekit_action"], "greet");
    let labels = || list(&document["nodes"]).iter().map(|node| &node["extras"]);
    let prefab = |person| {
        labels().find(|it| it["peoplekit_person"] == person).unwrap().get("peoplekit_prefab")
    };
    assert_eq!([prefab("herder-woman"), prefab("soldier")], [Some(&json!("NPC/Nomad")), None]);
}

#[test]
fn a_file_that_is_cut_off_or_holds_no_model_is_explained() {
    let file = bytes(&parse(&wrapped("<scene id='s'/>")), ExportFormat::Gltf);
    let key = file.windows(15).position(|word| word == b"peoplekit_model").unwrap();
    let mut plain = file.clone();
    plain[key] = b'x';
    let folder = Folder::new().with("cut.glb", &file[..file.len() / 2]).with("plain.glb", plain);
    folder.run("show cut.glb").fails_with(1, &["cut.glb", "shorter than it says"]);
    folder.run("show plain.glb").fails_with(1, &["plain.glb", "glTF"]);
}
