//! Exports of Network Canvas, in which an informant ("ego") lays out others on a square.
//!
//! An interview comes as CSV files, one of the others and one of the informant, or as GraphML.
//! Either becomes a table with a row for each Other, and the informant's facts on every row.

use super::{Rows, Table, files_in};
use crate::formats::xml::{self, Element};
use crate::formats::{Fault, FileError};
use crate::locale::msg;
use csv::StringRecord;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The column that says whose interview a row is of.
pub(super) const EGO: &str = "networkCanvasEgoUUID";
/// What stands in the names of its files, between the interview and the kind of node or edge.
const OTHERS: &str = "_attributeList_";
const EDGES: &str = "_edgeList_";
const EGO_FILE: &str = "_ego.csv";

/// Whether this is a file of an export that holds no answers of its own, or only a second copy.
pub(super) fn is_side_file(path: &Path, folder: &[PathBuf]) -> bool {
    let stem = name(path).strip_suffix(".graphml").or(name(path).strip_suffix(EGO_FILE));
    let stem = stem.or(name(path).split_once(EDGES).map(|(stem, _)| stem));
    stem.is_some_and(|stem| folder.iter().any(|other| interview(other) == Some(stem)))
}

/// The files of the other interviews of the same export.
pub fn companions(table: &Table) -> Vec<PathBuf> {
    let kind = |path: &Path| match name(path).split_once(OTHERS) {
        Some((_, kind)) => Some(kind.to_owned()),
        None => name(path).ends_with(".graphml").then(String::new),
    };
    let own = kind(&table.path).filter(|_| table.is_canvas());
    let mut files = own.as_ref().and(table.path.parent()).map(files_in).unwrap_or_default();
    files.retain(|path| kind(path) == own && path.file_name() != table.path.file_name());
    files
}

/// Adds what the informant's own file says of her, if that lies beside it.
pub(super) fn with_ego(table: Table) -> Result<Table, FileError> {
    let file =
        interview(&table.path).map(|stem| table.path.with_file_name(format!("{stem}{EGO_FILE}")));
    let (Some(file), Some(key)) = (file.filter(|file| file.is_file()), table.position(EGO)) else {
        return Ok(table);
    };
    let egos = Table::open(&file, None)?;
    let Some(own_key) = egos.position(EGO) else { return Ok(table) };
    let added: Vec<_> = (0..egos.headers.len()).filter(|&at| at != own_key).collect();
    let by_id: HashMap<_, _> =
        egos.rows().filter_map(|(_, row)| Some((row.get(own_key)?.to_owned(), row))).collect();
    let header = added.iter().map(|&at| ego_header(&egos.headers[at], &table.headers));
    let header = table.headers.iter().cloned().chain(header).collect();
    let rows = table.rows().map(|(line, mut row)| {
        let ego = row.get(key).and_then(|id| by_id.get(id));
        row.extend(added.iter().map(|&at| ego.and_then(|ego| ego.get(at)).unwrap_or_default()));
        (line, row)
    });
    Table::of_rows(
        &table.path,
        None,
        [(table.header_line, header)].into_iter().chain(rows).collect(),
    )
}

pub(super) fn graphml(bytes: &[u8]) -> Result<Rows, Fault> {
    let root = xml::find(&xml::decode(bytes)?, |element, _| element.name == "graphml")?.element;
    let root = root.ok_or_else(|| Fault::at(1, msg!("table-not-graphml")))?;
    let keys = |scope: &'static str| {
        let keys = root.each("key").filter(move |key| key.attribute("for") == Some(scope));
        keys.filter_map(|key| Some((key.attribute("id")?, key.attribute("attr.name")?)))
    };
    let own: Vec<_> = keys("node").chain([("label", "label")]).collect();
    let mut header: Vec<_> =
        [EGO].into_iter().chain(own.iter().map(|key| key.1)).map(String::from).collect();
    keys("graph").for_each(|key| header.push(ego_header(key.1, &header)));
    let mut rows = vec![(root.line, StringRecord::from(header))];
    let mut room = crate::formats::file::MAX_BYTES;
    for graph in root.each("graph") {
        let facts: Vec<_> = keys("graph").map(|key| data(graph, key.0)).collect();
        for node in graph.each("node") {
            let cells = [data(graph, "networkCanvasUUID")]
                .into_iter()
                .chain(own.iter().map(|key| data(node, key.0)));
            let row: StringRecord = cells.chain(facts.iter().copied()).collect();
            let left = room.checked_sub(row.as_slice().len() + 8 * row.len());
            room = left.ok_or_else(|| {
                Fault::at(
                    node.line,
                    msg!("io-too-large", limit = crate::formats::file::MAX_MEGABYTES),
                )
            })?;
            rows.push((node.line, row));
        }
    }
    Ok(rows)
}

/// The informant and the Others may each have a "name".
fn ego_header(header: &str, taken: &[String]) -> String {
    if taken.iter().any(|one| one.eq_ignore_ascii_case(header)) {
        format!("ego {header}")
    } else {
        header.to_owned()
    }
}

fn data<'a>(element: &'a Element, key: &str) -> &'a str {
    element
        .each("data")
        .find(|data| data.attribute("key") == Some(key))
        .map_or("", |data| &data.text)
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// What the name of a file of Others starts with.
fn interview(path: &Path) -> Option<&str> {
    name(path).split_once(OTHERS).map(|(stem, _)| stem)
}
