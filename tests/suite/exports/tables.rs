//! Relationships as tables and as a graph.

use super::{AWKWARD, awkward, bytes};
use crate::support::{CAMP, Folder, parse};
use peoplekit::formats::ExportFormat;
use peoplekit::model::Model;
use serde_json::{Value, json};
use std::collections::BTreeMap;

fn rows(model: &Model) -> Vec<BTreeMap<String, String>> {
    let table = bytes(model, ExportFormat::Csv);
    csv::Reader::from_reader(&table[..]).deserialize().map(Result::unwrap).collect()
}

fn read(model: &Model, format: ExportFormat, script: &str, arguments: &[&str]) -> Value {
    let folder = Folder::new().with(arguments[arguments.len() - 1], bytes(model, format));
    serde_json::from_str(&folder.python(script, arguments).success()).unwrap()
}

fn sheets(model: &Model) -> Value {
    read(model, ExportFormat::Workbook, "workbook.py", &["read", "m.xlsx"])
}

fn graph(model: &Model) -> Value {
    read(model, ExportFormat::GraphMl, "graph.py", &["m.graphml"])
}

#[test]
fn each_holds_every_view_with_inheritance_applied() {
    let model = parse(CAMP);
    let (rows, sheets, graph, count) =
        (rows(&model), sheets(&model), graph(&model), model.persons.len());
    assert_eq!([rows.len(), graph["edges"].as_array().unwrap().len()], [count * count; 2]);
    assert_eq!(graph["directed"], true);
    let mut tactics = 0;
    for (index, row) in rows.iter().enumerate() {
        let (person, other) = (row["person"].as_str().into(), row["other"].as_str().into());
        let view = model.view(&person, &other);
        let edge = &graph["edges"][index];
        assert_eq!([&edge["person"], &edge["other"]], [person.as_str(), other.as_str()]);
        for (axis, column, wanted) in
            [("affinity", 4, view.position().affinity), ("dominance", 5, view.position().dominance)]
        {
            let cells = [
                &sheets["relationships"][index + 1][column],
                &sheets[axis][index / count + 1][index % count + 1],
            ];
            let found = [
                row[axis].parse().ok(),
                edge[axis].as_f64(),
                cells[0][1].as_f64(),
                cells[1][1].as_f64(),
            ];
            assert_eq!(found, [Some(wanted); 4], "{row:?}");
        }
        tactics += view.tactics().count();
    }
    assert_eq!(sheets["tactics"].as_array().unwrap().len(), tactics + 1);
}

#[test]
fn a_name_stays_text() {
    let model = awkward();
    let (rows, sheets, graph) = (rows(&model), sheets(&model), graph(&model));
    for (index, name) in AWKWARD.into_iter().enumerate() {
        assert_eq!(graph["nodes"][index + 1]["label"], name);
        // openpyxl leaves Excel's way of writing a carriage return as it is.
        assert_eq!(sheets["persons"][index + 2][1], json!(["s", name.replace('\r', "_x000D_")]));
        let guard = if name.starts_with(['=', '@', '-']) { "'" } else { "" };
        assert_eq!(rows[index + 1]["other_name"], format!("{guard}{name}"));
    }
}
