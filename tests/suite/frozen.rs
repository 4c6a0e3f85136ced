//! Version 1 of each format and interface. Every later release must pass these tests with the fixtures as they are.

use crate::conventions::{matches, sources};
use crate::support::{Folder, root};
use peoplekit::formats::{self, model_xml, study};
use regex::Regex;
use std::collections::BTreeSet;

fn read(path: &str) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

/// A fixture, which is made from what there is now only if it has never been.
pub fn kept(name: &str, now: &str) -> String {
    let path = root().join("tests/fixtures").join(name);
    if !path.exists() && std::env::var_os("PEOPLEKIT_FREEZE").is_some() {
        std::fs::create_dir_all(path.parent().unwrap())
            .and_then(|()| std::fs::write(&path, now))
            .unwrap();
    }
    std::fs::read_to_string(path).unwrap()
}

#[track_caller]
fn still_has_all(name: &str, now: &BTreeSet<String>) {
    let then = kept(
        &format!("names-1/{name}.txt"),
        &now.iter().map(|it| format!("{it}\n")).collect::<String>(),
    );
    assert!(then.lines().count() > 20);
    assert_eq!(
        then.lines().filter(|it| !now.contains(*it)).collect::<Vec<_>>(),
        [""; 0],
        "are gone from {name}"
    );
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace("( ", "(").replace(", )", ")")
}

#[test]
fn a_model_opens_whole() {
    for entry in std::fs::read_dir(root().join("tests/fixtures/model-1")).unwrap() {
        let path = entry.unwrap().path();
        let loaded = formats::load(&path).unwrap().sound(&path).unwrap();
        assert!(
            model_xml::to_string(&loaded.model) == std::fs::read_to_string(&path).unwrap(),
            "{path:?}"
        );
    }
}

#[test]
fn an_interview_opens_whole() {
    let read =
        study::gather(&[root().join("tests/fixtures/study-1/one.pkinterview")], None).unwrap();
    let interview = &read.interviews[0];
    assert_eq!(
        (interview.given().len(), interview.details.notes.as_str(), read.damage.len()),
        (60, "Lives behind the mill", 0)
    );
}

#[test]
fn a_file_from_a_newer_version_is_refused_and_left_as_it_was() {
    let header = |kind: &str| {
        let line = format!(r#"{{"peoplekit":"{kind}","version":2,"novelty":true}}"#);
        format!("{line}\t{:08x}\nwho knows\n", crc32fast::hash(line.as_bytes()))
    };
    let mut pack = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    pack.start_file("study.pkstudy", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut pack, header("study").as_bytes()).unwrap();
    for (name, content, command) in [
        (
            "m.xml",
            "<peoplekit version='2'><novelty/></peoplekit>".into(),
            "aggregate t.csv --model m.xml --out m.xml",
        ),
        ("a.pkinterview", header("interview").into_bytes(), "aggregate a.pkinterview"),
        (
            "study.pkstudy",
            header("study").into_bytes(),
            "interview old.xml --as herder --informant A --dir . --consented",
        ),
        ("s.pkpack", pack.finish().unwrap().into_inner(), "aggregate s.pkpack"),
    ] {
        let folder = Folder::new()
            .with(name, &content)
            .with("old.xml", crate::support::EXAMPLE)
            .with("t.csv", "informant,person,affinity,dominance\na,b,0,0\n");
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_peoplekit"));
        if cfg!(feature = "app") || !command.starts_with("interview") {
            // It must not get so far as to look for that display.
            folder
                .outcome(program.env("DISPLAY", "none").args(command.split(' ')))
                .fails_with(1, &[name, "version 2"]);
        }
        assert!(std::fs::read(folder.path(name)).unwrap() == content && folder.names().len() == 3);
    }
}

#[test]
fn no_name_has_gone_from_a_schema() {
    let part = Regex::new(
        r#"<xs:(complexType|simpleType|element|attribute|enumeration) (?:name|value)="([^"]+)""#,
    )
    .unwrap();
    for name in ["peoplekit", "message"] {
        let (text, mut owner, mut all) =
            (read(&format!("exports/schema/{name}.xsd")), String::new(), BTreeSet::new());
        for found in part.captures_iter(&text) {
            match &found[1] {
                "complexType" | "simpleType" => owner = found[2].into(),
                sort => _ = all.insert(format!("{owner} {sort} {}", &found[2]).trim().to_owned()),
            }
        }
        still_has_all(&format!("{name}-schema"), &all);
    }
}

#[test]
fn no_function_has_gone_from_the_rust_api_or_the_c_api_or_changed() {
    let in_rust = sources("src/runtime".as_ref())
        .into_iter()
        .flat_map(|(_, text)| matches(r"\b(pub (?:fn|struct|enum) [^{;]*|pub \w+: [^\n]*)", &text));
    still_has_all("rust", &in_rust.map(|it| on_one_line(&it)).collect());
    let header = read("exports/c/peoplekit.h");
    still_has_all(
        "c",
        &matches(r"(?m)^(\w[^;\n/]*\bpk_\w+\([^;]*\));", &header)
            .iter()
            .map(|it| on_one_line(it))
            .collect(),
    );
    assert_eq!(
        matches(
            r"(?m)^(?:[^#\n].*)?\npub mod (\w+)",
            &read("src/lib.rs").replace("#[cfg(not(target_family = \"wasm\"))]\n", "")
        ),
        ["runtime".into()].into()
    );
}

#[test]
fn no_command_or_option_has_gone() {
    let folder = Folder::new();
    let commands = matches(r"(?m)^  ([a-z]+)  ", &folder.run("--help").success());
    let options = commands.iter().filter(|it| *it != "help").flat_map(|command| {
        let all = matches(
            r"(?m)^ {2,6}(?:-\w, )?(--[\w-]+)",
            &folder.run(&format!("{command} --help")).success(),
        );
        all.into_iter().map(move |option| format!("{command} {option}"))
    });
    still_has_all("commands", &options.collect());
}
