//! The report as one HTML page.

use super::{LEAST_COUNT, Privacy, figures};
use crate::analysis::{Figure, SAMPLE, Sharpening, Verdict, Wording};
use crate::figure::TYPE_COLOURS;
use crate::formats::html::{self, cells, note, table, text};
use crate::formats::xml::Element;
use crate::locale::{Message, msg, signed};
use crate::model::{Model, SAFE_INFORMANTS, meaning};

/// Longer tables start folded.
const LONGEST_OPEN: usize = 30;

pub(super) fn page(model: &Model, groups: &[Wording<'_>], privacy: Privacy) -> String {
    let title = model
        .name
        .as_ref()
        .map_or_else(|| msg!("report-title-unnamed"), |name| msg!("report-title", name = name));
    let colours = TYPE_COLOURS
        .iter()
        .enumerate()
        .map(|(kind, colour)| format!(".type{kind} {{ color: {colour}; }}\n"));
    let notice = match privacy {
        Privacy::Anonymous => msg!("report-anonymous", least = LEAST_COUNT),
        Privacy::Named => msg!("report-named"),
    };
    let overview = groups.iter().map(|group| {
        cells([
            group.name(0).into(),
            group.finding.group.respondents.len().to_string(),
            group.headline().to_string(),
        ])
    });
    let body = Element::new("body")
        .children([text("h1", &title), note(notice)])
        .child(table(
            [msg!("report-group"), msg!("report-informants"), msg!("report-verdict")],
            overview,
        ))
        .children(groups.iter().map(|group| section(group, privacy)))
        .child(text("h2", msg!("report-method")))
        .children(method(groups).into_iter().map(|paragraph| text("p", paragraph)));
    html::page(&title.plain(), &colours.collect::<String>(), body)
}

fn section(group: &Wording<'_>, privacy: Privacy) -> Element {
    let (finding, roll) = (group.finding, privacy.roll(group.finding));
    let said = group.explanation().into_iter().chain(group.confidence()).chain(group.consensus());
    let tree = finding.tree.as_ref().map(|tree| figures::tree(finding, tree, &roll));
    let map = finding
        .telling_question()
        .filter(|_| tree.is_some())
        .map(|question| figures::map(group, question));
    let needs = finding.needs();
    let needs = needs.iter().map(|need| text("li", group.need(need)));
    Element::new("section")
        .child(text("h2", group.headline()))
        .child(note(group.counts()))
        .children(said.map(|sentence| text("p", sentence)))
        .children(group.warnings().map(|warning| text("p", warning).with("class", "warning")))
        .child(Element::new("div").with("class", "figures").children(tree.into_iter().chain(map)))
        .children(types(group))
        .children(attributes(group, privacy))
        .children(part(msg!("analyse-needs"), needs.len(), Element::new("ul").children(needs)))
        .children(values(group))
        .children(informants(group, &roll))
}

fn types(group: &Wording<'_>) -> Vec<Element> {
    let finding = group.finding;
    if finding.types.len() < 2 {
        return Vec::new();
    }
    let rows = finding.types.iter().enumerate().map(|(kind, own)| {
        let (share, stability) =
            (format!("{:.0}%", 100.0 * finding.share(kind)), group.stability(kind));
        let texts = [
            group.name(kind).into(),
            own.members.len().to_string(),
            share,
            stability.map(|it| it.to_string()).unwrap_or_default(),
        ];
        [vec![Element::new("td").child(figures::swatch(kind))], cells(texts)].concat()
    });
    let headers = [
        blank(),
        msg!("report-type"),
        msg!("report-informants"),
        msg!("share"),
        msg!("report-stability"),
    ];
    let disputed = finding.disputed();
    let differences = disputed.iter().map(|&(question, axis)| {
        let strip = Element::new("td").child(figures::strip(finding, question, axis));
        let means = finding
            .types
            .iter()
            .map(|own| estimate(own.summaries[question].on(axis), group.scale(question)));
        [cells([group.question(question), meaning::axis(axis)]), vec![strip], cells(means)].concat()
    });
    let names = (0..finding.types.len()).map(|kind| msg!("verbatim", words = group.name(kind)));
    let differences =
        table([msg!("analyse-question"), blank(), blank()].into_iter().chain(names), differences);
    let types = part(msg!("analyse-types"), finding.types.len(), table(headers, rows));
    types.into_iter().chain(part(msg!("analyse-differ"), disputed.len(), differences)).collect()
}

fn attributes(group: &Wording<'_>, privacy: Privacy) -> Option<Element> {
    let (all, kinds) = (&group.finding.associations, 0..group.finding.types.len());
    let rows = all.iter().flat_map(|one| {
        let verdict = text("td", group.association(one)).with("colspan", kinds.len());
        let counts =
            privacy.counts(one).into_iter().filter(|_| one.is_notable).map(|(value, counts)| {
                let counts = counts
                    .into_iter()
                    .map(|count| count.map_or_else(|| "·".into(), |count| count.to_string()));
                cells([value.to_owned()].into_iter().chain(counts))
            });
        [vec![text("th", &one.attribute), verdict]].into_iter().chain(counts)
    });
    let rows: Vec<_> = rows.collect();
    // The types head the columns of counts, if there are any.
    let has_counts = rows.len() > all.len();
    let names = kinds.clone().map(|kind| msg!("verbatim", words = group.name(kind)));
    let headers = [blank()].into_iter().chain(names).filter(|_| has_counts);
    part(msg!("analyse-attributes"), all.len(), table(headers, rows))
}

fn values(group: &Wording<'_>) -> Option<Element> {
    let mut rows = Vec::new();
    for (kind, own) in group.finding.types.iter().enumerate() {
        for (question, summary) in own.summaries.iter().enumerate().filter(|it| it.1.informants > 0)
        {
            let (scale, thin) = (
                group.scale(question),
                if summary.informants < SAFE_INFORMANTS { " *" } else { "" },
            );
            let start = [
                group.name(kind).into(),
                group.question(question).to_string(),
                format!("{}{thin}", summary.informants),
            ];
            let figures = summary.axes.into_iter().flat_map(|figure| {
                [estimate(figure, scale), number(figure.and_then(|it| Some(it.spread? * scale)))]
            });
            rows.push(cells(start.into_iter().chain(figures)));
        }
    }
    let headers = [
        msg!("report-type"),
        msg!("analyse-question"),
        msg!("report-informants"),
        msg!("affinity"),
        msg!("report-spread"),
        msg!("dominance"),
        msg!("report-spread"),
    ];
    let (count, key) = (rows.len(), note(msg!("report-values-key", least = SAFE_INFORMANTS)));
    part(msg!("analyse-means"), count, Element::new("div").children([key, table(headers, rows)]))
}

fn informants(group: &Wording<'_>, roll: &[(usize, String)]) -> Option<Element> {
    let finding = group.finding;
    finding.tree.as_ref()?;
    let rows = roll.iter().map(|(who, called)| {
        let agreement = finding.consensus.agreement.get(*who).copied().flatten();
        cells([
            called.clone(),
            group.standing(*who).to_string(),
            number(agreement),
            number(finding.group.respondents[*who].inconsistency),
        ])
    });
    let headers = [blank(), msg!("report-type"), msg!("report-agreement"), msg!("report-repeats")];
    part(msg!("report-informants"), roll.len(), table(headers, rows))
}

/// What was done, and only that.
fn method(groups: &[Wording<'_>]) -> Vec<Message> {
    let findings = || groups.iter().map(|group| group.finding);
    let mut paragraphs = vec![msg!("method-answers", version = env!("CARGO_PKG_VERSION"))];
    if findings().any(|finding| finding.tree.is_some()) {
        paragraphs.extend([
            msg!("method-care"),
            msg!("method-tree"),
            msg!("method-split", sample = SAMPLE),
            msg!("method-consensus"),
        ]);
    }
    let divided = findings().find(|finding| finding.types.len() > 1);
    paragraphs
        .extend(divided.map(|finding| msg!("method-types", resamples = finding.choices.resamples)));
    for group in groups {
        let (finding, choices) = (group.finding, &group.finding.choices);
        let mut own = Vec::new();
        if let Verdict::Split(all) = &finding.verdict {
            own.extend(all.iter().map(|one| {
                let [difference, gap] = [one.difference, one.gap].map(|log| format!("{log:.1}"));
                msg!(
                    "method-evidence",
                    many = one.sides[0],
                    few = one.sides[1],
                    difference = difference,
                    gap = gap
                )
            }));
        }
        own.extend(choices.cut.map(|_| msg!("method-cut", count = finding.types.len())));
        own.extend(
            (!choices.counts.is_empty())
                .then(|| msg!("method-overruled", count = choices.counts.len())),
        );
        own.extend((choices.sharpening != Sharpening::None).then(|| msg!("method-sharpened")));
        paragraphs.extend(
            own.into_iter().map(|said| msg!("part-choice", part = group.name(0), choice = said)),
        );
    }
    paragraphs
}

/// A mean with its confidence interval, which is not broken across lines.
fn estimate(figure: Option<Figure>, scale: f64) -> String {
    let Some(figure) = figure else { return "–".into() };
    let interval = figure.interval().map(|ends| ends.map(|end| signed(end * scale)));
    signed(figure.mean * scale)
        + &interval.map(|[low, high]| format!(" [{low},\u{a0}{high}]")).unwrap_or_default()
}

fn number(value: Option<f64>) -> String {
    value.map_or_else(|| "–".into(), |value| format!("{value:.2}"))
}

/// Nothing, if it has no rows.
fn part(title: Message, rows: usize, content: Element) -> Option<Element> {
    let details = Element::new("details").with_some("open", (rows <= LONGEST_OPEN).then_some(""));
    (rows > 0).then(|| details.children([text("summary", title), content]))
}

fn blank() -> Message {
    msg!("verbatim", words = "")
}
