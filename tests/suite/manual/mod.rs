//! The README and the docs: their commands, and their links. `engines::guide` follows the integration guide.

mod building;

use crate::conventions::matches;
use crate::support::{Folder, root};
use peoplekit::formats::protocol::{Report, Request, read};
use std::collections::BTreeSet;
use std::path::PathBuf;

/// The README is the first.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir(root().join("docs")).unwrap().map(|it| it.unwrap().path());
    let all = [root().join("README.md")]
        .into_iter()
        .chain(BTreeSet::from_iter(docs))
        .filter(|it| it.extension().is_some_and(|it| it == "md"));
    all.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |it| it.strip_prefix(language)?.strip_prefix('\n'))
}

#[cfg(feature = "app")]
#[test]
fn every_command_of_the_program_runs() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    // A window stays open until it is closed, so it has done well if it is still there after a while.
    let program = format!(
        "#!/bin/sh\ncase \"$*\" in *--walkthrough*) ;; play*) xvfb-run -a timeout 4 {0} \"$@\"; exec test $? = 124 ;; esac\nexec {0} \"$@\"\n",
        env!("CARGO_BIN_EXE_peoplekit")
    );
    for (path, page) in pages().into_iter().filter(|it| !it.0.ends_with("integration.md")) {
        let (folder, bin) = (Folder::new(), Folder::new().with("peoplekit", &program));
        std::fs::set_permissions(bin.path("peoplekit"), PermissionsExt::from_mode(0o755)).unwrap();
        ["exports", "sample-models"]
            .iter()
            .for_each(|it| symlink(root().join(it), folder.path(it)).unwrap());
        let lines = blocks(&page, "sh")
            .flat_map(str::lines)
            .map(str::trim)
            .filter(|line| !building::COMMAND.is_match(line));
        let script = lines.collect::<Vec<_>>().join("\n");
        let search = format!("{}:{}", bin.path("").display(), std::env::var("PATH").unwrap());
        let outcome = folder.outcome(
            Command::new("sh")
                .env("PATH", search)
                .env("XDG_DATA_HOME", folder.path("own"))
                .args(["-exc", &script]),
        );
        assert_eq!(outcome.code, 0, "{path:?}: {}", outcome.stderr);
    }
}

#[test]
fn every_link_script_and_benchmark_that_is_named_is_there() {
    let anchor = |title: &String| {
        title
            .to_lowercase()
            .replace(|it: char| !it.is_alphanumeric() && !" -".contains(it), "")
            .replace(' ', "-")
    };
    for (path, page) in pages() {
        for link in matches(r"\]\(([^):]+)\)", &page) {
            let (file, part) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let titles = || matches(r"(?m)^#+ (.*)", &std::fs::read_to_string(&target).unwrap());
            assert!(
                target.exists()
                    && (part.is_empty() || titles().iter().any(|it| anchor(it) == part)),
                "{path:?}: {link}"
            );
        }
        let benches =
            matches(r"--bench (\w+)", &page).into_iter().map(|it| format!("tests/bench/{it}.rs"));
        for script in
            matches(r"[`\s]((?:tests|packaging|web|exports|sample-models)/[\w./-]*\w)", &page)
                .into_iter()
                .chain(benches)
        {
            assert!(
                root().join(&script).exists() || script == "exports/love/model.lua",
                "{path:?}: {script}"
            );
        }
    }
}

#[test]
fn every_message_that_is_shown_can_be_read() {
    let page = std::fs::read_to_string(root().join("docs/protocol.md")).unwrap();
    let [json, xml] = ["json", "xml"]
        .map(|it| blocks(&page, it).flat_map(str::lines).map(str::as_bytes).collect::<Vec<_>>());
    assert_eq!(xml.len(), 3);
    for (json, xml) in json.iter().zip(&xml) {
        assert_eq!(read::<Request>(json).unwrap(), read(xml).unwrap());
    }
    assert!(json.iter().all(|it| read::<Request>(it).is_ok() || read::<Report>(it).is_ok()));
}

#[test]
fn the_manual_pages_and_the_completions_know_every_command() {
    let folder = Folder::new();
    folder.run("manual man").success();
    assert!(
        folder.read("man/peoplekit.1").contains("aggregate")
            && folder.read("man/peoplekit-serve.1").contains("lock")
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(folder.run(&format!("completions {shell}")).success().contains("lock-step"));
    }
}
