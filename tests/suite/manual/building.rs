//! The manual's commands that build, install, measure or test the project itself.

use super::{blocks, pages};
use crate::support::{Folder, root};
use indexmap::IndexSet;
use regex::Regex;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Instant;

pub static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    let program =
        r"cargo |(tests/run|tests/fuzz/run|web/build|packaging/\w+)( |$)|\S*python3? tests/";
    Regex::new(&format!(r"^(mkdir \w+ && )?(\w+=\S+ )?({program})")).unwrap()
});

/// In the manual's order, from its blocks and from within its sentences.
fn commands() -> IndexSet<String> {
    let mut all = IndexSet::new();
    for (_, page) in pages() {
        let prose = page.split("```").step_by(2).flat_map(|it| it.split('`').skip(1).step_by(2));
        let lines = blocks(&page, "sh").flat_map(str::lines).chain(prose);
        let found = lines.filter_map(|it| it.split(" #").next()).map(str::trim);
        // One of them runs this very test.
        all.extend(
            found.filter(|it| COMMAND.is_match(it) && !it.contains("--ignored")).map(String::from),
        );
    }
    all
}

#[test]
fn the_readme_s_two_commands_come_first_and_each_benchmark_has_one() {
    let all = commands();
    assert_eq!([&all[0], &all[1]], ["cargo run --release", "tests/run"]);
    for entry in std::fs::read_dir(root().join("tests/bench")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let ways = [format!("--bench {name}"), format!("bench/{name}.py")];
        assert!(all.iter().any(|it| ways.iter().any(|way| it.contains(way))), "{name}");
    }
}

#[test]
#[ignore = "it takes two hours"]
fn each_works_in_a_fresh_clone() {
    let folder = Folder::new();
    let clone = folder.path("clone");
    folder.outcome(Command::new("git").arg("clone").arg(root()).arg(&clone)).success();
    let cache = std::env::var_os("PEOPLEKIT_BUILD_CACHE");
    if let Some(cache) = &cache {
        std::os::unix::fs::symlink(cache, clone.join("target")).unwrap();
    }
    let fails = |command: &String| {
        let script = match command.split(' ').nth(1) {
            // A window stays open until it is closed, so it has done well if it is still there after a while.
            Some("run") => format!(
                "export CARGO_TARGET_$(rustc --print host-tuple | tr a-z- A-Z_)_RUNNER='xvfb-run -a timeout 5'
                 {command}; test $? = 124"
            ),
            // With 1 it has run, and missed a target of speed, which is not for a test to judge.
            Some("bench") => format!("{command}; test $? -le 1"),
            _ => command.replace(" URL ", r#" "file://$PWD" "#),
        };
        println!("$ {command}");
        let (began, mut shell) = (Instant::now(), Command::new("sh"));
        shell.current_dir(&clone);
        shell
            .env("CARGO_INSTALL_ROOT", folder.path("installed"))
            .env("XDG_DATA_HOME", folder.path("own"));
        let status = shell.args(["-c", &script]).status().unwrap();
        println!("= {command}: {status}, after {} s", began.elapsed().as_secs());
        !status.success()
    };
    let failed = Vec::from_iter(commands().into_iter().filter(fails));
    if cache.is_some() {
        // Cargo would take the clone's builds, which hold the clone's paths, for those of the checkout.
        let clean = "for it in dev release; do cargo clean --package peoplekit --profile $it; done";
        folder.outcome(Command::new("sh").args(["-ec", &format!("cd clone; {clean}")])).success();
    }
    assert_eq!(failed, [""; 0]);
}
