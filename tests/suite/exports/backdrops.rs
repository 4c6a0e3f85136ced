//! Reading an artist's scenery.

use super::artists::REAL;
use super::bytes;
use crate::real_data::data;
use crate::support::{Folder, parse, seeded, wrapped};
use base64::Engine;
use glam::{Vec3, vec3};
use peoplekit::diorama::Artwork;
use peoplekit::formats::ExportFormat;
use peoplekit::formats::media::Media;
use proptest::prelude::*;
use serde_json::{Value, json};
use std::sync::Arc;

/// A red oblong, from the origin to (200, 300, 0) in its units. It breaks the schema in several ways.
pub fn oblong(asset: &str, placing: &str) -> String {
    format!(
        "<COLLADA><asset>{asset}</asset>
        <library_effects><effect id='1 red'><profile_COMMON><technique><lambert>
          <diffuse><color>1 0 0 1</color></diffuse></lambert></technique></profile_COMMON></effect></library_effects>
        <library_materials><material id='1 red'><instance_effect url='#1 red'/></material></library_materials>
        <library_geometries><geometry id='g'><mesh>
          <source id='s'><float_array count='99'>0 0 0 200 0 0 200 300 0 0 300 0</float_array></source>
          <vertices id='v'><input semantic='POSITION' source='#s'/></vertices>
          <polylist material='1 red'><input semantic='VERTEX' source='#v'/><vcount>4</vcount>
          <p>0 1 2 3</p></polylist></mesh></geometry></library_geometries>
        <library_visual_scenes><visual_scene>
          <node id='n'>{placing}<instance_geometry url='#g'/></node></visual_scene></library_visual_scenes></COLLADA>"
    )
}

/// A triangle of 1 by 2 m, whose data is at this URI.
fn triangle(uri: &str) -> Value {
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"children": [1], "translation": [0, 0, 5]}, {"mesh": 0, "scale": [3, 3, 3]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": uri}],
    })
}

fn corners() -> Vec<u8> {
    [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 2.0, 0.0].into_iter().flat_map(f32::to_le_bytes).collect()
}

fn inline_triangle() -> Value {
    triangle(&format!(
        "data:application/octet-stream;base64,{}",
        base64::prelude::BASE64_STANDARD.encode(corners())
    ))
}

fn read_in(folder: &Folder, file: &str) -> Result<Arc<Artwork>, String> {
    let (media, name) =
        Media::of_backdrop(&folder.path(file)).map_err(|error| error.to_string())?;
    Ok(media.artworks[&name].clone())
}

fn read(document: impl AsRef<[u8]>) -> Result<Arc<Artwork>, String> {
    read_in(&Folder::new().with("set.dae", document), "set.dae")
}

#[track_caller]
fn assert_bounds(artwork: &Artwork, wanted: [Vec3; 2]) {
    let is_near = |index: usize| artwork.bounds[index].abs_diff_eq(wanted[index], 0.002);
    assert!(is_near(0) && is_near(1), "{:?} is not {wanted:?}", artwork.bounds);
}

#[test]
fn units_and_the_up_axis_are_honoured_in_a_file_that_is_not_valid() {
    for (asset, low, high) in [
        ("", Vec3::ZERO, vec3(200.0, 300.0, 0.0)),
        ("<unit meter='0.01'/><up_axis>Y_UP</up_axis>", Vec3::ZERO, vec3(2.0, 3.0, 0.0)),
        (
            "<unit meter='0,01'/><up_axis> Z_UP </up_axis>",
            vec3(0.0, 0.0, -3.0),
            vec3(2.0, 0.0, 0.0),
        ),
        (
            "<unit meter='0.0254'/><up_axis>X_UP</up_axis>",
            vec3(-7.62, 0.0, 0.0),
            vec3(0.0, 5.08, 0.0),
        ),
    ] {
        let artwork = read(oblong(asset, "")).unwrap();
        assert_bounds(&artwork, [low, high]);
        assert_eq!(
            (artwork.triangles(), artwork.surfaces[0].corners[0].colour),
            (2, [255, 0, 0, 255])
        );
    }
}

#[test]
fn the_transforms_of_nodes_apply_from_the_inside_out() {
    let placing = "<translate>1 0 0</translate><rotate>0 0 1 90</rotate><scale>0.01 0.01 1</scale>";
    assert_bounds(&read(oblong("", placing)).unwrap(), [vec3(-2.0, 0.0, 0.0), vec3(1.0, 2.0, 0.0)]);
    let artwork = read(inline_triangle().to_string()).unwrap();
    assert_bounds(&artwork, [vec3(0.0, 0.0, 5.0), vec3(3.0, 6.0, 5.0)]);
}

#[test]
fn the_files_of_real_exporters_are_the_size_that_pycollada_finds() {
    for document in REAL.iter().filter_map(|name| data(&format!("collada-samples/{name}.dae"))) {
        let folder = Folder::new().with("set.dae", &document);
        let wanted =
            serde_json::from_str(&folder.python("measure_collada.py", &["set.dae"]).success());
        assert_bounds(&read(document).unwrap(), wanted.unwrap());
    }
}

#[test]
fn our_own_scenery_reads_back_alike_from_both_formats() {
    let model = parse(&wrapped(
        "<scene id='s'><building kind='tent' at='4 2'/><prop kind='palm' at='-3 0'/></scene>",
    ));
    let [collada, gltf] = [ExportFormat::Collada, ExportFormat::Gltf]
        .map(|format| read(bytes(&model, format)).unwrap());
    assert_bounds(&collada, gltf.bounds);
    assert!(collada.triangles() > 100 && collada.triangles().abs_diff(gltf.triangles()) < 10);
    assert_eq!(collada.surfaces[0].corners[0].colour, gltf.surfaces[0].corners[0].colour);
}

#[test]
fn a_backdrop_and_its_data_follow_an_export_but_nothing_else_does() {
    let model = wrapped("<scene id='s'><backdrop file='set.gltf'/></scene>");
    let folder = Folder::new()
        .with("m.xml", model)
        .with("my data.bin", corners())
        .with("diary.txt", corners());
    let folder = folder.with("set.gltf", triangle("C:\\art\\my%20data.bin").to_string());
    std::fs::create_dir(folder.path("out")).unwrap();
    folder.run("export m.xml --out out/m.xml").success();
    assert_eq!(read_in(&folder, "out/set.gltf").unwrap().triangles(), 1);

    std::fs::remove_file(folder.path("out/my data.bin")).unwrap();
    for uri in ["../my data.bin", folder.path("my data.bin").to_str().unwrap()] {
        std::fs::write(folder.path("out/set.gltf"), triangle(uri).to_string()).unwrap();
        assert!(read_in(&folder, "out/set.gltf").unwrap_err().contains("in its own folder"));
    }
    let folder = folder.with("set.gltf", triangle("diary.txt").to_string());
    assert!(read_in(&folder, "set.gltf").unwrap_err().contains("diary.txt"));
}

#[test]
fn what_cannot_be_shown_is_explained() {
    let changed = |key: &str, value| {
        let mut document = inline_triangle();
        document[key] = value;
        document.to_string()
    };
    for (document, words) in [
        ("<svg/>".into(), "<svg>"),
        ("<COLLADA/>".into(), "no surfaces"),
        (oblong("", "").replace("2 3</p>", "2 4</p>"), "line 9: A face here"),
        (oblong("", "<instance_node url='#n'/>"), "hold themselves"),
        (changed("nodes", json!([{"children": [0, 0]}])), "hold themselves"),
        (
            changed("bufferViews", json!([{"buffer": 0, "byteOffset": 8, "byteLength": 36}])),
            "damaged",
        ),
        (changed("extensionsRequired", json!(["KHR_draco_mesh_compression"])), "compression off"),
    ] {
        let error = read(&document).unwrap_err();
        assert!(error.contains("set.dae") && error.contains(words), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_number_may_be_wrong(
        is_collada: bool,
        place: prop::sample::Index,
        number in prop::sample::select(vec!["-1", "7", "1e38", "1e999", "4294967296", "18446744073709551615", "null", ""]),
    ) {
        let text = match is_collada {
            true => oblong("<unit meter='1'/>", "<scale>1 1 1</scale>"),
            false => inline_triangle().to_string(),
        };
        let numbers: Vec<_> = regex::Regex::new(r"\b\d+\b").unwrap().find_iter(&text).collect();
        let old = place.get(&numbers);
        match read([&text[..old.start()], number, &text[old.end()..]].concat()) {
            Ok(artwork) => prop_assert!(artwork.bounds.iter().all(|corner| corner.is_finite())),
            Err(error) => prop_assert!(error.contains("set.dae")),
        }
    }
}
