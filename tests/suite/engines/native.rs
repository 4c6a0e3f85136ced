//! The C API, and the C# over it.

use super::lively::{self, SCENE};
use super::{LIBRARY, exported, logged_acts, script};
use crate::conventions::{matches, sources};
use crate::support::{CAMP, Folder, Outcome, parse, root};
use peoplekit::model::mission::Step;
use std::process::Command;

const HEADER: &str = "exports/c/peoplekit.h";

/// Runs a line of the shell, in which `$ROOT` is the project and `$LIBRARY` the C library's folder.
fn shell(folder: &Folder, line: &str) -> Outcome {
    let mut shell = Command::new("sh");
    shell.env("ROOT", root()).env("LIBRARY", &*LIBRARY).env("LD_LIBRARY_PATH", &*LIBRARY);
    folder.outcome(shell.args(["-ec", line]))
}

fn compile_c(folder: &Folder, compiler: &str, source: &str) {
    let flags = "-Wall -Wextra -Werror -pedantic -fsanitize=address,undefined";
    let rest = r#"-I "$ROOT/exports/c" -L "$LIBRARY" -lpeoplekit -lm -o program"#;
    shell(folder, &format!(r#"{compiler} {flags} "$ROOT/{source}" {rest}"#)).success();
}

fn compile_csharp(folder: &Folder, rest: &str) {
    shell(
        folder,
        &format!(r#"mcs -warnaserror -out:Program.exe "$ROOT"/exports/unity/Runtime/*.cs {rest}"#),
    )
    .success();
}

#[test]
fn the_header_is_what_the_source_generates_and_csharp_declares_all_of_it() {
    let mut files: Vec<_> =
        sources("src/capi".as_ref()).into_iter().map(|(path, _)| path).collect();
    files.retain(|path| !path.ends_with("mod.rs"));
    files.sort_by_key(|path| {
        (
            path.ends_with("work.rs"),
            path.ends_with("mission.rs"),
            path.ends_with("queries.rs"),
            path.clone(),
        )
    });
    let shared = ["src/runtime/kinds.rs", "src/mind/role.rs"].map(|path| root().join(path));
    let config = cbindgen::Config::from_file(root().join("exports/c/cbindgen.toml")).unwrap();
    let builder = shared
        .iter()
        .chain(&files)
        .fold(cbindgen::Builder::new().with_config(config), cbindgen::Builder::with_src);
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    if std::env::var_os("PEOPLEKIT_WRITE_HEADER").is_some() {
        std::fs::write(root().join(HEADER), &header).unwrap();
    }
    let read = |path| std::fs::read_to_string(root().join(path)).unwrap();
    assert!(read(HEADER).as_bytes() == header, "see docs/testing.md");
    let functions = |path| matches(r"\b(pk_\w+)\(", &read(path));
    assert_eq!(functions("exports/unity/Runtime/Native.cs"), functions(HEADER));
}

#[test]
fn the_c_example_plays_the_camp_and_leaks_nothing() {
    let folder = exported(&parse(CAMP));
    compile_c(&folder, "cc -std=c99", "exports/c/example.c");
    let acts = shell(&folder, "./program m.xml argument-force 1 60").success();
    let time = |line: &str| line.split(' ').next().unwrap().parse::<f64>().unwrap();
    assert!(acts.lines().any(|line| line.contains(" marine shove ")), "{acts}");
    assert!(
        acts.lines().map(time).is_sorted() && acts.lines().any(|line| time(line) > 35.0),
        "{acts}"
    );
    let refusal = shell(&folder, "ASAN_OPTIONS=detect_leaks=0 ./program m.xml moon 1 60");
    refusal.fails_with(1, &["moon"]);
}

#[test]
fn every_function_refuses_null_and_numbers_that_stand_for_nothing_in_cpp_too() {
    let folder = exported(&parse(CAMP));
    compile_c(&folder, "c++ -std=c++11", "tests/tools/misuse.cpp");
    shell(&folder, r#"./program m.xml "$ROOT/sample-models/clinic.xml""#).success();
    let called =
        |path| matches(r"\b(pk_\w+)\(", &std::fs::read_to_string(root().join(path)).unwrap());
    assert_eq!(called("tests/tools/misuse.cpp"), called(HEADER));
}

#[test]
fn the_csharp_example_prints_the_previews_acts() {
    let folder = exported(&parse(CAMP));
    compile_csharp(&folder, r#""$ROOT/exports/csharp/Example.cs""#);
    let wanted = logged_acts(&folder, "--scene argument-force --seed 4 --seconds 60");
    assert!(wanted.lines().count() > 10);
    assert_eq!(shell(&folder, "mono Program.exe m.xml argument-force 4 60").success(), wanted);
    shell(&folder, "mono Program.exe lost.xml meeting 1 1").fails_with(1, &["lost.xml"]);
}

#[test]
fn csharp_answers_a_games_calls_as_rust_does() {
    let built = Folder::new();
    compile_csharp(&built, r#""$ROOT/tests/tools/Drive.cs""#);
    for (index, model) in lively::models(8).enumerate() {
        let calls = script::calls(&model, 300, index);
        let folder = exported(&model).with("calls", &calls);
        let printed =
            shell(&folder, &format!("mono {:?} m.xml {SCENE} calls", built.path("Program.exe")));
        script::assert_same(&calls, &script::answers(&model, &calls), &printed.success(), "C#");
    }
}

#[test]
fn the_unity_package_has_our_version_and_its_sample_compiles() {
    let package = std::fs::read(root().join("exports/unity/package.json")).unwrap();
    let package: serde_json::Value = serde_json::from_slice(&package).unwrap();
    assert_eq!(package["version"], env!("CARGO_PKG_VERSION"));
    let sample = package["samples"][0]["path"].as_str().unwrap();
    let rest = format!(
        r#"-target:library "$ROOT/tests/tools/Unity.cs" "$ROOT/exports/unity/{sample}"/*.cs"#
    );
    compile_csharp(&Folder::new(), &rest);
}

#[test]
fn the_csharp_example_plays_a_mission_to_the_same_review_as_the_command() {
    let script = crate::missions::script(crate::missions::CLINIC);
    let mut play = peoplekit::mission::Play::new(script.clone(), 1);
    let labels = script.mission.walkthroughs["naive"].moves.iter().map(|one| {
        let leave = (matches!(one.step, Step::Talk(..)) && play.partner().is_some())
            .then(|| play.label(&Step::Leave) + "\n");
        let label = play.label(&one.step);
        if play.take(one.step.clone()).is_ok() {
            play.finish();
        }
        leave.unwrap_or_default() + &label + "\n"
    });
    let folder = Folder::new()
        .with("m.xml", crate::missions::CLINIC)
        .with("input", labels.collect::<String>());
    compile_csharp(&folder, r#""$ROOT/exports/csharp/Mission.cs""#);
    let printed = shell(&folder, "mono Program.exe m.xml admission 1 < input").success();
    assert!(
        printed.contains("\nDoran: We are leaving.")
            && printed.contains("\nDone: Examine Teya's foot")
    );
    let review: serde_json::Value = printed.lines().last().unwrap().parse().unwrap();
    assert_eq!(review, folder.json("play m.xml --mission admission --walkthrough naive --review"));
}
