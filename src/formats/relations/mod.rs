//! Every Person's view of every other, with inheritance applied: as tables, and as a graph. Headers
//! are in English, because scripts rely on them.

mod graphml;

pub use graphml::graphml;

use super::spreadsheet::{self, Cell, Sheet};
use crate::locale::{Message, msg};
use crate::model::{Field, Model, PersonId, View};
use crate::space::{Area, Axis};
use std::io;

/// The most rows of one table. A sheet of Excel's has little room for more.
const MOST_ROWS: usize = 1_000_000;

/// The columns of a relationship after `person` and `other`, each with whether it holds numbers.
const COLUMNS: [(&str, bool); 11] = [
    ("person_name", false),
    ("other_name", false),
    ("affinity", true),
    ("dominance", true),
    ("weight", true),
    ("tension", true),
    ("goal", false),
    ("strategies", true),
    ("tactics", true),
    ("stated", true),
    ("informants", true),
];

/// Fails if there are too many pairs to list.
pub fn check_size(model: &Model) -> Result<(), Message> {
    match model.persons.len().pow(2) <= MOST_ROWS {
        true => Ok(()),
        false => Err(msg!("too-many-rows", limit = MOST_ROWS)),
    }
}

/// A row for each relationship.
pub fn csv(model: &Model) -> io::Result<Vec<u8>> {
    spreadsheet::csv(&relationships(model))
}

/// The same, and sheets of tactics, of Persons and of each axis as a matrix.
pub fn workbook(model: &Model) -> io::Result<Vec<u8>> {
    let [affinity, dominance] = Axis::BOTH.map(|axis| matrix(model, axis));
    let tactics =
        tactics(model).ok_or_else(|| io::Error::other(msg!("too-many-rows", limit = MOST_ROWS)))?;
    spreadsheet::workbook(&[relationships(model), tactics, persons(model), affinity, dominance])
}

fn pairs(model: &Model) -> impl Iterator<Item = ([&PersonId; 2], View<'_>)> {
    let ids = || model.persons.keys();
    ids().flat_map(move |person| {
        ids().map(move |other| ([person, other], model.view(person, other)))
    })
}

/// In the order of [`COLUMNS`].
fn cells(model: &Model, [person, other]: [&PersonId; 2], view: &View<'_>) -> [Cell; 11] {
    let (position, goal) = (view.position(), view.goal());
    let is_own = |axis| view.on(axis).is_some_and(|set| set.source.is(person, other));
    let informants = |axis| view.on(axis)?.source.entry.informants(&Field::from(axis));
    let outline = |area: &Area| {
        let corners: Vec<_> =
            area.corners().iter().map(|it| format!("{} {}", it.affinity, it.dominance)).collect();
        format!("({})", corners.join(", "))
    };
    [
        (&*model.person_name(person)).into(),
        (&*model.person_name(other)).into(),
        position.affinity.into(),
        position.dominance.into(),
        view.weight().into(),
        (!goal.areas.is_empty()).then(|| goal.tension(position)).into(),
        goal.areas.iter().map(outline).reduce(|all, one| all + " " + &one).as_deref().into(),
        (view.strategies().len() as f64).into(),
        (view.tactics().count() as f64).into(),
        f64::from(Axis::BOTH.into_iter().any(is_own)).into(),
        Axis::BOTH.into_iter().filter_map(informants).min().map(f64::from).into(),
    ]
}

fn sheet<'a>(
    name: &'static str,
    headers: impl IntoIterator<Item = &'a str>,
    rows: impl Iterator<Item = Vec<Cell>>,
) -> Sheet {
    Sheet {
        name,
        rows: [headers.into_iter().map(Cell::from).collect()].into_iter().chain(rows).collect(),
    }
}

fn ids(pair: [&PersonId; 2]) -> impl Iterator<Item = Cell> {
    pair.into_iter().map(|id| id.as_str().into())
}

fn relationships(model: &Model) -> Sheet {
    let rows =
        pairs(model).map(|(pair, view)| ids(pair).chain(cells(model, pair, &view)).collect());
    sheet(
        "relationships",
        ["person", "other"].into_iter().chain(COLUMNS.map(|(name, _)| name)),
        rows,
    )
}

/// `None` if there are too many.
fn tactics(model: &Model) -> Option<Sheet> {
    let mut counts = pairs(model).scan(0, |count, (_, view)| {
        *count += view.tactics().count();
        Some(*count)
    });
    let rows = pairs(model).flat_map(|(pair, view)| {
        let rows = view.tactics().map(|(action, set)| {
            let tactic = set.value;
            let flags = [tactic.performs, !tactic.when.is_empty()].map(f64::from);
            let numbers =
                [tactic.response.affinity, tactic.response.dominance].into_iter().chain(flags);
            ids(pair).chain([action.as_str().into()]).chain(numbers.map(Cell::from)).collect()
        });
        rows.collect::<Vec<_>>()
    });
    let headers = "person other action affinity dominance performs conditional".split(' ');
    counts.all(|count| count <= MOST_ROWS).then(|| sheet("tactics", headers, rows))
}

fn persons(model: &Model) -> Sheet {
    let rows = model.persons.iter().map(|(id, person)| {
        let (name, parent) = (model.person_name(id), model.parent(id).map(PersonId::as_str));
        vec![id.as_str().into(), (&*name).into(), parent.into(), person.share.into()]
    });
    sheet("persons", ["person", "name", "parent", "share"], rows)
}

/// A row for each Person who sees, and a column for each who is seen.
fn matrix(model: &Model, axis: Axis) -> Sheet {
    let rows = model.persons.keys().map(|person| {
        let values =
            model.persons.keys().map(|other| model.view(person, other).position().on(axis).into());
        [person.as_str().into()].into_iter().chain(values).collect()
    });
    sheet(
        axis.into(),
        ["person"].into_iter().chain(model.persons.keys().map(PersonId::as_str)),
        rows,
    )
}
