//! An analysis as tables. Their headers are in English, because scripts rely on them.

use super::Privacy;
use crate::analysis::Wording;
use crate::formats::spreadsheet::{Cell, Sheet};
use crate::space::Axis;
use crate::study::Measure;

pub(super) const NAMES: [&str; 4] = ["values", "types", "informants", "attributes"];

type Rows = Vec<Vec<Cell>>;
/// A table's headers after `person`, and what makes one group's rows of it.
type Layout = (&'static str, fn(&Wording<'_>, Privacy) -> Rows);

pub(super) fn all(groups: &[Wording<'_>], privacy: Privacy) -> Vec<Sheet> {
    let tables: [Layout; 4] = [
        ("type other measure action axis n mean sd low high differs", values),
        ("type verdict n share stability chance eigenvalue_ratio inconsistency", types),
        ("informant type set_aside answers agreement inconsistency", informants),
        ("attribute chance notable value type n", attributes),
    ];
    let sheet = |(name, (headers, rows)): (_, Layout)| {
        let header = ["person"].into_iter().chain(headers.split(' ')).map(Cell::from).collect();
        let own = |group| {
            rows(group, privacy)
                .into_iter()
                .map(move |row| [vec![Cell::from(Wording::name(group, 0))], row].concat())
        };
        Sheet { name, rows: [header].into_iter().chain(groups.iter().flat_map(own)).collect() }
    };
    NAMES.into_iter().zip(tables).map(sheet).collect()
}

fn values(group: &Wording<'_>, _: Privacy) -> Rows {
    let mut rows = Vec::new();
    for (index, own) in group.finding.types.iter().enumerate() {
        for (at, (question, summary)) in
            group.finding.group.questions.iter().zip(&own.summaries).enumerate()
        {
            let (measure, action) = match &question.measure {
                Measure::Position => ("position", None),
                Measure::Goal => ("goal", None),
                Measure::Response(action) => {
                    ("response", Some(group.analysis.action_name(group.model, action)))
                }
            };
            for (axis, figure) in
                Axis::BOTH.into_iter().filter_map(|axis| Some((axis, summary.on(axis)?)))
            {
                let (other, interval) =
                    (group.analysis.person_name(group.model, &question.other), figure.interval());
                let texts = [
                    Some(group.name(index)),
                    Some(&other),
                    Some(measure),
                    action.as_deref(),
                    Some(axis.into()),
                ];
                let numbers = [
                    Some(figure.mean),
                    figure.spread,
                    interval.map(|it| it[0]),
                    interval.map(|it| it[1]),
                ];
                let differs = own.differences.iter().any(|it| (it.question, it.axis) == (at, axis));
                let numbers =
                    numbers.map(|number| Cell::from(number.map(|number| number * group.scale(at))));
                let row =
                    texts.map(Cell::from).into_iter().chain([f64::from(figure.informants).into()]);
                rows.push(row.chain(numbers).chain([differs.then_some("yes").into()]).collect());
            }
        }
    }
    rows
}

fn types(group: &Wording<'_>, _: Privacy) -> Rows {
    let finding = group.finding;
    let row = |(index, own): (usize, &crate::analysis::Type)| {
        vec![
            group.name(index).into(),
            finding.verdict.name().into(),
            (own.members.len() as f64).into(),
            finding.share(index).into(),
            own.stability.into(),
            finding.verdict.chance().into(),
            finding.consensus.eigenvalue_ratio.into(),
            finding.consensus.inconsistency.into(),
        ]
    };
    finding.types.iter().enumerate().map(row).collect()
}

fn informants(group: &Wording<'_>, privacy: Privacy) -> Rows {
    let finding = group.finding;
    let row = |(who, called): (usize, String)| {
        let respondent = &finding.group.respondents[who];
        vec![
            Cell::Text(called),
            finding.type_of(who).map(|index| group.name(index)).into(),
            finding.aside.get(&who).map(|&aside| <&str>::from(aside)).into(),
            (respondent.ratings.len() as f64).into(),
            finding.consensus.agreement.get(who).copied().flatten().into(),
            respondent.inconsistency.into(),
        ]
    };
    privacy.roll(finding).into_iter().map(row).collect()
}

fn attributes(group: &Wording<'_>, privacy: Privacy) -> Rows {
    let mut rows = Vec::new();
    for one in &group.finding.associations {
        let start = vec![
            Cell::from(one.attribute.as_str()),
            one.chance.into(),
            one.is_notable.then_some("yes").into(),
        ];
        let counts = privacy.counts(one);
        rows.extend(counts.is_empty().then(|| [start.clone(), vec![Cell::Empty; 3]].concat()));
        for (value, counts) in counts {
            let end = |(index, count): (usize, Option<u32>)| {
                vec![value.into(), group.name(index).into(), count.map(f64::from).into()]
            };
            rows.extend(
                counts.into_iter().enumerate().map(|cell| [start.clone(), end(cell)].concat()),
            );
        }
    }
    rows
}
