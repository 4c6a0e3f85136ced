//! The main job on published ratings, which are not ours to ship. `docs/testing.md` says where
//! they come from and where to put them.

use crate::support::{Folder, parse, root};
use std::io::Write;
use std::path::PathBuf;

const COLUMNS: &str =
    "--scale=-4.3:4.3 --column person=culture --column affinity=E --column dominance=P";
const STUDIES: [(&str, &str); 3] =
    [("egypt2015", "egypt"), ("morocco2015", "morocco"), ("usfullsurveyor2015", "us")];

fn data(file: &str) -> Option<Vec<u8>> {
    let folder = std::env::var_os("PEOPLEKIT_TEST_DATA")
        .map_or_else(|| root().join("../shared/data"), PathBuf::from);
    let content = std::fs::read(folder.join(file)).ok();
    if content.is_none() {
        // Written directly, because the test harness hides what `eprintln!` says.
        let reason = format!("left out: a test needs {file}; see docs/testing.md\n");
        std::io::stderr().write_all(reason.as_bytes()).unwrap();
    }
    content
}

/// Person, term, evaluation and potency.
fn published(file: &str) -> Vec<(&'static str, String, [f64; 2])> {
    let content = data(file).unwrap();
    let rows = csv::Reader::from_reader(&content[..])
        .into_deserialize::<std::collections::HashMap<String, String>>();
    let of_our_studies = rows.map(Result::unwrap).filter_map(|row| {
        let (_, person) = STUDIES.iter().find(|(study, _)| *study == row["dataset"])?;
        Some((*person, row["term"].clone(), ["E", "P"].map(|axis| row[axis].parse().unwrap())))
    });
    of_our_studies.collect()
}

#[test]
fn four_thousand_raters_become_a_model_that_runs_and_exports() {
    let Some(identities) = data("act-individual-identities/ratings.csv") else { return };
    let behaviours = data("act-individual-behaviours/ratings.csv").unwrap();
    let folder =
        Folder::new().with("identities.csv", identities).with("behaviours.csv", behaviours);
    let report =
        folder.json(&format!("aggregate identities.csv {COLUMNS} --column other=term --out m.xml"));
    let groups = report["persons"].as_array().unwrap();
    assert_eq!(groups.iter().map(|group| group["informants"].as_u64().unwrap()).sum::<u64>(), 4529);
    assert!(groups.iter().all(|group| group["verdict"] == "too-few"));
    folder.json(&format!(
        "aggregate behaviours.csv {COLUMNS} --column action=term --model m.xml --out m.xml"
    ));

    let (model, mut differences) = (parse(&folder.read("m.xml")), Vec::new());
    for (person, term, [e, p]) in published("act-culture-means/identities.csv") {
        if let Some(entry) = model.entry(&person.into(), &term.as_str().into()) {
            differences
                .extend([entry.affinity.unwrap() * 4.3 - e, entry.dominance.unwrap() * 4.3 - p]);
        }
    }
    for (person, term, [e, p]) in published("act-culture-means/behaviours.csv") {
        let view = model.view(&person.into(), &"default".into());
        if let Some((_, tactic)) =
            view.tactics().find(|(id, set)| id.as_str() == term && !set.source.person.is_root())
        {
            differences.extend([
                tactic.value.response.affinity * 8.6 - e,
                tactic.value.response.dominance * 8.6 - p,
            ]);
        }
    }
    assert_eq!(differences.len(), 3 * (60 + 50) * 2);
    let worst = differences.into_iter().map(f64::abs).fold(0.0, f64::max);
    println!("largest difference from a published mean: {worst:.4}");
    assert!(worst < 0.03);

    let cast = "simulate m.xml --cast egypt,police_officer,guest";
    let start = folder.json(&format!("{cast} --seconds 0"))["runs"][0]["views"].clone();
    for run in folder.json(&format!("{cast} --seconds 60 --runs 200"))["runs"].as_array().unwrap() {
        for who in ["egypt", "police_officer", "guest"] {
            assert!(
                run["acts"].as_array().unwrap().iter().any(|act| act["actor"] == who),
                "{who} in {run}"
            );
        }
        assert!((0..6).all(|view| run["views"][view] != start[view]), "{run}");
    }

    folder.run("export m.xml --out m.dae").success();
    assert_eq!(crate::collada::inspect(&folder, "m.dae").len(), model.persons.len());
    assert_eq!(folder.run("show m.dae").success(), folder.run("show m.xml").success());
}

#[test]
fn dense_ratings_get_a_tree_and_no_verdict() {
    let Some(table) = data("act-dense-egypt-morocco/ratings.csv") else { return };
    let report = Folder::new()
        .with("t.csv", table)
        .json(&format!("aggregate t.csv {COLUMNS} --column other=term"));
    for (group, informants) in [(&report["persons"][0], 88), (&report["persons"][1], 62)] {
        assert!(group["verdict"].is_null());
        assert_eq!(group["leaves"].as_array().unwrap().len(), informants);
        assert_eq!(group["tree"][informants - 2][3], informants);
    }
}
