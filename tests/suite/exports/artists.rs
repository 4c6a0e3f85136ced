//! Putting a model into an artist's own file.

use super::gltf::{chunks, validated};
use super::{awkward, bytes, inspect};
use crate::real_data::data;
use crate::support::{EXAMPLE, Folder, parse, wrapped};
use peoplekit::formats::{self, ExportFormat, model_xml};
use peoplekit::model::Model;

pub const REAL: [&str; 4] = [
    "blender_skinned_character",
    "maya_cube_utf8bom",
    "max_teapot_instancenodes",
    "sketchup_macky",
];

const PLAIN: &str = "<?xml version='1.0' encoding='UTF-8'?>\n<!-- <peoplekit/> caf\u{e9} -->\n\
    <COLLADA xmlns='http://www.collada.org/2005/11/COLLADASchema'   version = '1.4.1'>\n\
    \t<asset/><extra><technique profile='MAYA'><peoplekit><![CDATA[</COLLADA>]]></peoplekit></technique></extra>\n\
    </COLLADA>\n<!-- </COLLADA> -->";

/// The document once the model is in it, from which the model has been read back.
#[track_caller]
fn with_model(document: &[u8], extension: &str, model: &Model) -> Vec<u8> {
    let file = format!("art.{extension}");
    let folder = Folder::new().with("m.xml", model_xml::to_string(model)).with(&file, document);
    folder.run(&format!("export m.xml --into {file} --out {file}")).success();
    assert_eq!(formats::load(&folder.path(&file)).unwrap().model, *model);
    std::fs::read(folder.path(&file)).unwrap()
}

/// Bytes are only put in, at one place. A second model takes the place of the first.
#[track_caller]
fn assert_kept(document: &[u8]) -> Vec<u8> {
    let first = with_model(document, "dae", &awkward());
    let same = document.iter().zip(&first).take_while(|(one, other)| one == other).count();
    assert!(first.len() > document.len() && first.ends_with(&document[same..]));
    let second = with_model(&first, "dae", &parse(EXAMPLE));
    assert!(second == with_model(document, "dae", &parse(EXAMPLE)));
    second
}

#[test]
fn no_other_byte_of_a_document_changes_however_it_is_written() {
    assert_kept(PLAIN.as_bytes());
    assert_kept(format!("\u{feff}{PLAIN}").as_bytes());
    assert_kept(
        PLAIN
            .replace("<COLLADA xmlns", "<c:COLLADA xmlns:c")
            .replace("\n</COLLADA", "</c:COLLADA")
            .as_bytes(),
    );
    assert_kept(&encoding_rs::WINDOWS_1252.encode(&PLAIN.replace("UTF-8", "ISO-8859-1")).0);
    let wide = format!("\u{feff}{}", PLAIN.replace("UTF-8", "UTF-16"));
    assert_kept(&wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_kept(&wide.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    let windows = String::from_utf8(assert_kept(PLAIN.replace('\n', "\r\n").as_bytes())).unwrap();
    assert_eq!(windows.matches('\n').count(), windows.matches("\r\n").count());
}

#[test]
fn the_files_of_real_exporters_stay_valid() {
    for document in REAL.iter().filter_map(|name| data(&format!("collada-samples/{name}.dae"))) {
        let folder = Folder::new().with("art.dae", assert_kept(&document));
        let validation = folder.python("inspect_collada.py", &["art.dae"]).stderr;
        assert!(validation.contains("art.dae validates"), "{validation}");
    }
}

#[test]
fn our_own_export_keeps_its_figures_when_its_model_is_replaced() {
    let old = bytes(&parse(&wrapped("<person id='a'/>")), ExportFormat::Collada);
    let folder = Folder::new().with("m.dae", with_model(&old, "dae", &parse(EXAMPLE)));
    assert_eq!(inspect(&folder, "m.dae").len(), 2);
}

#[test]
fn a_gltf_file_keeps_its_data_and_all_else_that_it_says() {
    let old = bytes(&parse(&wrapped("<person id='a'/>")), ExportFormat::Gltf);
    let new = with_model(&old, "glb", &awkward());
    assert!(chunks(&old).1 == chunks(&new).1);
    let [old, new] = [old, new].map(|file| {
        let mut document = validated(&file);
        document["scenes"][0]["extras"].take();
        document
    });
    assert!(old == new);
}

#[test]
fn a_file_of_the_wrong_sort_is_left_alone() {
    let cut = &PLAIN[..PLAIN.find("</extra>").unwrap()];
    let folder = Folder::new()
        .with("m.xml", EXAMPLE)
        .with("a.dae", "<svg/>")
        .with("b.dae", cut)
        .with("c.glb", PLAIN);
    folder.run("export m.xml --into a.dae --out a.dae").fails_with(1, &["a.dae", "<svg>"]);
    folder.run("export m.xml --into b.dae --out b.dae").fails_with(1, &["b.dae", "line"]);
    folder
        .run("export m.xml --into c.glb --out c.glb")
        .fails_with(1, &["c.glb", "not a binary glTF"]);
    assert_eq!(["a.dae", "b.dae", "c.glb"].map(|name| folder.read(name)), ["<svg/>", cut, PLAIN]);
}
