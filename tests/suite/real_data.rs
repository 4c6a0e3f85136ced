//! The main job on published ratings, which are not ours to ship. `docs/testing.md` says where
//! they come from and where to put them.

use crate::support::{Folder, assert_near, parse, root};
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

const COLUMNS: &str =
    "--scale=-4.3:4.3 --column person=culture --column affinity=E --column dominance=P";
const STUDIES: [(&str, &str); 3] =
    [("egypt2015", "egypt"), ("morocco2015", "morocco"), ("usfullsurveyor2015", "us")];

fn shelf() -> PathBuf {
    std::env::var_os("PEOPLEKIT_TEST_DATA")
        .map_or_else(|| root().join("../shared/data"), PathBuf::from)
}

pub fn data(file: &str) -> Option<Vec<u8>> {
    let content = std::fs::read(shelf().join(file)).ok();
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
    assert_eq!(crate::exports::inspect(&folder, "m.dae").len(), model.persons.len());
    assert_eq!(folder.run("show m.dae").success(), folder.run("show m.xml").success());
}

#[test]
fn dense_ratings_get_a_tree_and_each_country_is_one_people() {
    let Some(table) = data("act-dense-egypt-morocco/ratings.csv") else { return };
    let report = Folder::new()
        .with("t.csv", table)
        .json(&format!("aggregate t.csv {COLUMNS} --column other=term"));
    for (group, informants) in [(&report["persons"][0], 88), (&report["persons"][1], 62)] {
        assert_eq!(group["verdict"], "one");
        assert_eq!(group["leaves"].as_array().unwrap().len(), informants);
        assert_eq!(group["tree"][informants - 2][3], informants);
    }
}

/// They are of other surveys, so any column of numbers stands in for a rating.
#[test]
fn real_exports_of_survey_tools_are_read() {
    for (file, header, scale, first, informants, affinity) in [
        ("export-kobo-odk/kobotoolbox_submissions.csv", "_index", [1, 3], "3af4d0cd", 3, 0.0),
        (
            "export-kobo-odk/odk_central_submissions.csv",
            "AttachmentsPresent",
            [0, 1],
            "uuid:1d58",
            2,
            0.0,
        ),
        ("export-qualtrics/sample.csv", "Q1", [1, 5], "R_2YPOQ", 1, -0.5),
        ("export-qualtrics/sample_legacy.csv", "Q1", [1, 5], "R_2YPOQ", 1, -0.5),
    ] {
        let Some(table) = data(file) else { return };
        let ratings = json!({header: {"other": "B", "measure": "position", "axis": "affinity"}});
        let mapping = json!({"peoplekit": "mapping", "version": 1, "mapping": {"ratings": ratings, "scale": scale}});
        let folder = Folder::new().with("t.csv", table).with("m.json", mapping.to_string());
        let found = &folder.json("aggregate t.csv --mapping m.json --as A")["persons"][0];
        assert_eq!(
            (&found["informants"], &found["relationships"][0]["affinity"]),
            (&json!(informants), &json!(affinity))
        );
        assert!(found["types"][0]["members"][0].as_str().unwrap().starts_with(first), "{file}");
    }
}

#[test]
fn a_real_network_canvas_export_is_the_same_in_csv_and_in_graphml() {
    if data("export-network-canvas/SOURCE.md").is_none() {
        return;
    }
    let (folder, export) = (Folder::new(), shelf().join("export-network-canvas"));
    let read = |files: Vec<PathBuf>| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_peoplekit"));
        let printed = folder
            .outcome(command.args(["aggregate", "--as", "A", "--json"]).args(files))
            .success();
        serde_json::from_str::<serde_json::Value>(&printed).unwrap()["persons"][0].take()
    };
    let files = std::fs::read_dir(&export).unwrap().map(|entry| entry.unwrap().path());
    let found =
        read(files.filter(|path| path.extension().is_some_and(|it| it == "graphml")).collect());
    assert_eq!((&found, &found["informants"]), (&read(vec![export]), &json!(3)));
    let views = found["relationships"].as_array().unwrap();
    let high = views.iter().find(|view| view["other"] == "tabitha-beahan-iii").unwrap();
    assert_near(high["affinity"].as_f64().unwrap(), 2.0 * 0.684077 - 1.0);
    assert_near(high["dominance"].as_f64().unwrap(), 1.0 - 2.0 * 0.014311);
}
