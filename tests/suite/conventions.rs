//! What the architecture promises of the source itself.

use crate::support::root;
use regex::Regex;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// From the top. A module may use only those in later rows.
const LAYERS: [&[&str]; 13] = [
    &["cli", "capi"],
    &["app", "web"],
    &["player"],
    &["ui"],
    &["link", "runtime"],
    &["formats"],
    &["diorama"],
    &["analysis", "experiment", "figure", "mission"],
    &["world", "study"],
    &["mind"],
    &["model"],
    &["progress"],
    &["space", "locale"],
];

pub fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path.extension() {
        None => sources(&path),
        Some(extension) if extension == "rs" => {
            vec![(path.clone(), std::fs::read_to_string(path).unwrap())]
        }
        Some(_) => Vec::new(),
    });
    found.collect()
}

pub fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[test]
fn a_module_uses_only_the_layers_below_it() {
    for (row, module) in
        LAYERS.iter().enumerate().flat_map(|(row, all)| all.iter().map(move |one| (row, *one)))
    {
        for (path, text) in sources(&Path::new("src").join(module)) {
            for used in matches(r"crate::(\w+|\{)", &text) {
                assert!(
                    used == module || LAYERS[row + 1..].concat().contains(&used.as_str()),
                    "{path:?} uses {used}"
                );
            }
            let forbidden: &[&str] = match module {
                "cli" | "app" => &[],
                "web" | "player" | "ui" => &["eframe::", "std::fs", "std::time::Instant"],
                "formats" => &["egui::"],
                "link" => &["egui::", "std::fs"],
                _ => &["egui::", "std::fs", "std::time"],
            };
            assert!(forbidden.iter().all(|word| !text.contains(word)), "{path:?}");
        }
    }
}

#[test]
fn a_run_never_uses_the_platforms_mathematics() {
    for (path, text) in ["src/space", "src/mind", "src/world", "src/mission"]
        .iter()
        .flat_map(|folder| sources(folder.as_ref()))
    {
        let used =
            matches(r"\.(sin|cos|tan|atan2|sin_cos|exp|ln|powf|powi|hypot|mul_add)\(", &text);
        assert!(used.is_empty(), "{path:?} uses {used:?}");
    }
}

#[test]
fn the_app_has_no_words_or_colours_of_its_own() {
    for (path, text) in
        ["src/app", "src/web", "src/player", "src/ui"].iter().flat_map(|it| sources(it.as_ref()))
    {
        let text = text.split("#[cfg(test)]").next().unwrap().to_owned();
        let words = matches(
            r#"(?:\.text|Button::\w+|Row::new|\.label)\(\s*"([^"]*\p{Alphabetic}[^"]*)""#,
            &text,
        );
        assert!(words.is_empty(), "{path:?} says {words:?}");
        let colours = matches(r"Color32::(from_\w+|BLACK|RED|GREEN|BLUE|GRAY|YELLOW)", &text);
        assert!(
            colours.is_empty() || path.ends_with("theme.rs") || path.ends_with("raster.rs"),
            "{path:?} has {colours:?}"
        );
    }
}
