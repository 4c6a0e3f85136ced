//! Past a limit there is a refusal that names it, in under 2 GB. `tests/bench/limits.py` times the largest such files.

use crate::support::{Folder, wrapped};
use std::io::{Cursor, Write};
use std::process::Command;

#[track_caller]
fn is_refused(file: &str, content: impl AsRef<[u8]>, command: &str, limit: &str) {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("ulimit -d 2097152; exec \"$0\" {command} {file}"),
        env!("CARGO_BIN_EXE_peoplekit"),
    ]);
    Folder::new().with(file, content).outcome(&mut shell).fails_with(1, &[file, limit]);
}

#[test]
fn a_model_past_a_limit_is_refused() {
    let scene = |inside: String| wrapped(&format!("<scene id='s'>{inside}</scene>"));
    let persons =
        |count| wrapped(&(0..count).map(|it| format!("<person id='p{it}'/>")).collect::<String>());
    for (text, limit) in [
        (persons(10_001), "10000 Persons"),
        (persons(300_000), "line 2: A model can hold at most 10000 Persons"),
        (scene("<crowd person='default' count='4000000000'/>".repeat(3)), "1000000 individuals"),
        (scene("<obstacle at='0 0' radius='1'/>".repeat(200_000)), "100000 walls"),
        (wrapped(&"<note>".repeat(1_000_000)), "256"),
        (
            format!(
                "<!DOCTYPE a [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]>{}",
                wrapped("<note>&b;</note>")
            ),
            "entities",
        ),
    ] {
        is_refused("m.xml", text, "show", limit);
    }
}

#[test]
fn too_many_informants_are_refused() {
    let rows: String = (0..20_001).map(|it| format!("i{it},farmer,0,0\n")).collect();
    is_refused(
        "t.csv",
        format!("informant,person,affinity,dominance\n{rows}"),
        "aggregate",
        "20000 informants",
    );
}

#[test]
fn an_archive_that_unpacks_to_too_much_is_refused() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("0", zip::write::SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    zip.write_all(&vec![0; 4 << 20]).unwrap();
    (1..1000).for_each(|it| zip.deep_copy_file("0", &it.to_string()).unwrap());
    let bytes = zip.finish().unwrap().into_inner();
    ["t.xlsx", "s.pkpack"]
        .into_iter()
        .for_each(|file| is_refused(file, &bytes, "aggregate", "256 MB"));
}

#[test]
fn a_table_that_is_past_a_limit_is_told_so_once() {
    let rows: String = (0..20_010).map(|row| format!("{row},a,0,0\n")).collect();
    let folder =
        Folder::new().with("t.csv", format!("informant,person,affinity,dominance\n{rows}"));
    let outcome = folder.run("aggregate t.csv");
    assert_eq!(
        (outcome.code, outcome.stderr.matches("t.csv").count()),
        (1, 1),
        "{}",
        outcome.stderr
    );
}
