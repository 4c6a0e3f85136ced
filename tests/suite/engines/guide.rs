//! The integration guide, followed from top to bottom. Its Rust is a doctest.

use super::{LIBRARY, LUAS};
use crate::support::{Folder, root};
use std::path::Path;
use std::process::Command;

const BUILD: &str = "cargo rustc --lib --no-default-features --crate-type cdylib --release\n";

#[test]
fn every_snippet_runs_and_prints_what_the_guide_says() {
    let folder = Folder::new();
    let shell = |script: &str| {
        let programs = Path::new(env!("CARGO_BIN_EXE_peoplekit")).parent().unwrap();
        let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.env("PATH", path).env("ROOT", root()).env("LIBRARY", &*LIBRARY);
        folder.outcome(shell.args(["-ec", script])).success()
    };
    shell(r#"cp -R "$ROOT/exports" "$ROOT/sample-models" ."#);

    let guide = std::fs::read_to_string(root().join("docs/integration.md")).unwrap();
    let (mut printed, mut compared) = (String::new(), 0);
    for (language, text) in
        guide.split("```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap())
    {
        let write = |name| std::fs::write(folder.path(name), text).unwrap();
        match language {
            // The slow test of the manual runs this. Here an unoptimised build stands in.
            "sh" if text == BUILD => {
                shell(r#"mkdir target; ln -s "$LIBRARY" target/release"#);
            }
            "sh" => printed = shell(text),
            "lua" => {
                write("game.lua");
                let [first, rest @ ..] = LUAS.map(|lua| shell(&format!("{lua} game.lua")));
                assert_eq!(rest, [&*first; 2]);
                printed = first;
            }
            "c" => write("game.c"),
            "csharp" => write("game.cs"),
            "text" => {
                assert_eq!(printed, text);
                compared += 1;
            }
            _ => assert_eq!(language, "rust"),
        }
    }
    assert_eq!(compared, 4);
}
