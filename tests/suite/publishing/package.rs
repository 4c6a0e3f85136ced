//! What is in the zip.

use super::published;
use crate::conventions::matches;
use crate::exports::oblong;
use crate::missions::{CLINIC, LANE, changed};
use crate::support::{EXAMPLE, Folder, root};
use flate2::read::GzDecoder;
use peoplekit::formats::course::{Bundle, Unpacked};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::process::Command;
use zip::ZipArchive;

fn names(folder: &Folder) -> BTreeSet<String> {
    let mut archive = ZipArchive::new(File::open(folder.path("m.zip")).unwrap()).unwrap();
    (0..archive.len())
        .map(|place| {
            archive.by_index(place).unwrap().enclosed_name().unwrap().display().to_string()
        })
        .collect()
}

fn unpacked(path: &std::path::Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(File::open(path).unwrap()).read_to_end(&mut bytes).unwrap();
    bytes
}

fn bundle(folder: &Folder) -> Vec<u8> {
    let name = names(folder).into_iter().find(|it| it.starts_with("mission-")).unwrap();
    unpacked(&folder.path("site").join(name))
}

fn contents(folder: &Folder) -> Unpacked {
    Bundle::unpack(&bundle(folder)).unwrap()
}

fn holds(bytes: &[u8], words: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(words)
}

#[test]
fn the_built_player_is_of_these_sources() {
    let check = Command::new("sha256sum")
        .args(["--check", "--quiet", "web/built/sources.sha256"])
        .current_dir(root())
        .output()
        .unwrap();
    assert!(check.status.success(), "Run web/build:\n{}", String::from_utf8_lossy(&check.stdout));
    let player = unpacked(&root().join("web/built/player.bin"));
    assert!(
        !["/home/", "/root/", "/Users/", "registry/src"].iter().any(|path| holds(&player, path))
    );
}

#[test]
fn the_clinic_is_small_and_always_the_same_and_its_manifest_lists_every_file() {
    let [folder, again] =
        [(); 2].map(|()| published(Folder::new().with("m.xml", CLINIC), "admission"));
    let package = std::fs::read(folder.path("m.zip")).unwrap();
    assert!(package.len() < 10_000_000 && package == std::fs::read(again.path("m.zip")).unwrap());

    folder.outcome(Command::new("xmllint").args(["--noout", "site/imsmanifest.xml"])).success();
    let (manifest, mut files) = (folder.read("site/imsmanifest.xml"), names(&folder));
    assert!(files.remove("imsmanifest.xml") && manifest.contains("<schemaversion>1.2<"));
    assert_eq!(matches(r#"<file href="([^"]+)""#, &manifest), files);
}

#[test]
fn nothing_that_is_not_the_trainees_business_is_in_it() {
    let private = r#"<note>Secret one</note>
        <person id="kind" name="Secret four"><note>Secret two</note><found informants="3" of="7"/></person>
        <scene id="other" name="Secret three"/><scene id="lane">"#;
    let folder =
        published(Folder::new().with("m.xml", changed(LANE, r#"<scene id="lane">"#, private)), "m");
    let bundle = bundle(&folder);
    assert!(holds(&bundle, "Under the mat."));
    assert!(!["Secret", "<walkthrough", "<found"].iter().any(|words| holds(&bundle, words)));
    assert!(Bundle::unpack(&bundle[..bundle.len() / 2]).err().unwrap().plain().contains("damaged"));
}

#[test]
fn it_carries_the_backdrop_and_the_recordings() {
    let text = changed(LANE, "<place ", r#"<backdrop file="set.dae"/><place "#);
    let text = changed(
        &text,
        "<walkthrough ",
        r#"<voice language="en"><sound of="line.answer">a b.wav</sound></voice><walkthrough "#,
    );
    let folder = Folder::new().with("m.xml", text).with("set.dae", oblong("", ""));
    folder.run("publish m.xml --mission m --out m.zip").fails_with(0, &["Warning: a b.wav"]);

    let folder = published(folder.with("a b.wav", "RIFF"), "m");
    let Unpacked { model, media, .. } = contents(&folder);
    assert!(media.artworks.contains_key("set.dae"));
    let path = model.missions[0].sounds["en"].values().next().unwrap();
    assert_eq!(folder.read(&format!("site/{path}")), "RIFF");
}

#[test]
fn it_carries_only_the_fonts_that_its_words_need() {
    let saying = |words: &str| Folder::new().with("m.xml", changed(LANE, "Under the mat.", words));
    let sizes =
        |words| Vec::from_iter(contents(&published(saying(words), "m")).fonts.iter().map(Vec::len));
    let (plain, hindi) = (sizes("Here."), sizes("चटाई के नीचे"));
    assert!(hindi.len() == plain.len() + 1 && hindi[plain.len()] < 100_000, "{plain:?} {hindi:?}");

    let outcome = saying("चटाई \u{10FFF0}").run("publish m.xml --mission m --out m.zip");
    outcome.fails_with(0, &["Devanagari", "licences", "U+10FFF0"]);
}

#[test]
fn an_added_translation_of_the_app_goes_with_a_mission_in_its_language() {
    let folder = Folder::new()
        .with("m.xml", changed(LANE, r#"language="en""#, r#"language="sw""#))
        .with("sw.ftl", "language-name = Kiswahili\nweb-loading = Inapakia…\n");
    folder.run("publish m.xml --mission m --out m.zip --languages .").success();
    ZipArchive::new(File::open(folder.path("m.zip")).unwrap())
        .unwrap()
        .extract(folder.path("site"))
        .unwrap();
    assert!(folder.read("site/index.html").contains("Inapakia…"));
    assert_eq!(contents(&folder).languages[0].code(), "sw");
}

#[test]
fn what_cannot_be_published_is_refused_with_the_reason_and_nothing_is_written() {
    let folder = Folder::new().with("m.xml", LANE).with("none.xml", EXAMPLE).with("sw.ftl", "= =");
    folder.run("publish m.xml --mission nope --out m.zip").fails_with(1, &["m.xml", "nope"]);
    folder.run("publish none.xml --mission m --out m.zip").fails_with(1, &["none.xml"]);
    folder.run("publish m.xml --mission m --out m.xml").fails_with(1, &[".zip"]);
    folder.run("publish m.xml --mission m --out m.zip --languages gone").fails_with(1, &["gone"]);
    folder.run("publish m.xml --mission m --out m.zip --languages .").fails_with(1, &["sw.ftl"]);
    assert_eq!(folder.names(), ["m.xml", "none.xml", "sw.ftl"]);
}
