//! An after-action review as a page, as tables, or as JSON.

use super::{STYLE, require_extension};
use crate::formats::html::{cells, note, table, text};
use crate::formats::spreadsheet::{self, Cell, Sheet};
use crate::formats::xml::Element;
use crate::formats::{FileError, file};
use crate::locale::{Message, clock, msg};
use crate::mission::{Choice, Play, Review};
use crate::model::mission::TextKey;
use serde_json::{Value, json};
use std::path::Path;

/// A `.csv` holds the choices alone.
pub fn write_review(review: &Review, learner: &str, path: &Path) -> Result<(), FileError> {
    require_extension(path, &["html", "csv", "xlsx"])?;
    match file::has_extension(path, "html") {
        true => file::replace(path, |out| out.write_all(html(review, learner).as_bytes())),
        false => spreadsheet::write(&sheets(review), path),
    }
}

pub(super) fn html(review: &Review, learner: &str) -> String {
    crate::formats::html::page(&review.play.script().title(), STYLE, page(review, learner))
}

pub(super) fn csv(review: &Review) -> std::io::Result<Vec<u8>> {
    sheets(review).first().map_or(Ok(Vec::new()), spreadsheet::csv)
}

/// A play's summary, with the turning points of its review if that is given.
pub fn result_json(play: &Play, review: Option<&Review>) -> Value {
    let mut document = json!(play.summary());
    document["seed"] = play.seed().into();
    if let Some(review) = review {
        let turns = review.turning_points.iter().map(|&index| &review.choices[index]).map(|it| {
            json!({
                "t": it.at.seconds(), "step": it.step, "chosen": it.chosen, "other": it.other,
                "difference": it.difference, "other_wins": it.other_wins, "broken": it.broken,
                "reason": it.reason,
            })
        });
        document["turning_points"] = turns.collect();
    }
    document
}

fn page(review: &Review, learner: &str) -> Element {
    let (script, summary) = (review.play.script(), &review.summary);
    let parts = summary
        .parts
        .parts()
        .map(|(name, share, _)| cells([name.to_string(), format!("{:.0}%", 100.0 * share)]));
    let objectives = summary
        .objectives
        .iter()
        .map(|it| cells([it.text.clone(), it.status.description().to_string()]));
    let turns = review.turning_points.iter().map(|&index| {
        let choice = &review.choices[index];
        Element::new("div").with("class", "card").children([
            text("h3", format!("{}  {}", clock(choice.at.seconds()), choice.chosen))
                .with("class", class(choice)),
            text("p", review.comparison(choice)),
            text("p", &choice.reason).with("class", "note"),
        ])
    });
    let choices = review.choices.iter().map(|it| {
        let best = if it.was_best() {
            msg!("choice-best").to_string()
        } else {
            format!("{}\n{}", it.other, review.consequence(it))
        };
        vec![
            text("td", clock(it.at.seconds())),
            text("td", &it.chosen).with("class", class(it)),
            Element::new("td").child(text("p", best)),
            text("td", &it.reason),
        ]
    });
    let rules = summary.rules.iter().filter(|it| it.kept + it.broken > 0).map(|it| {
        let [kept, broken, heard] = [it.kept as usize, it.broken as usize, review.hearers(&it.id)]
            .map(|count| count.to_string());
        cells([it.name.clone(), kept, broken, heard, script.words(&TextKey::explanation(&it.id))])
    });
    let moods = review.guesses().map(|(who, guess, truth)| {
        cells([script.name(who), guess.description().to_string(), truth.description().to_string()])
    });
    let lies = review.lies().map(|(who, words)| cells([script.name(who), words]));
    let opinions = review.opinions.iter().map(|it| {
        cells([it.name.clone(), format!("{:+.0}", it.before), format!("{:+.0}", it.after)])
    });
    let story = review.play.journal().iter().filter_map(|entry| {
        let (who, words) = script.tell(&entry.news)?;
        Some(cells([
            clock(entry.at.seconds()),
            who.map(|who| script.name(who)).unwrap_or_default(),
            words,
        ]))
    });
    let blank = || msg!("verbatim", words = "");
    Element::new("body")
        .child(text("h1", script.title()))
        .children(
            (!learner.is_empty())
                .then(|| note(msg!("part-choice", part = msg!("learner"), choice = learner))),
        )
        .children([
            text("p", summary.verdict()).with("class", "verdict"),
            text(
                "p",
                [summary.marks()]
                    .into_iter()
                    .chain(summary.crowd())
                    .map(|it| it.to_string())
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
            text("p", review.epilogue()),
        ])
        .child(table([msg!("review-score"), blank()], parts))
        .children((!review.turning_points.is_empty()).then(|| text("h2", msg!("review-turns"))))
        .children(turns)
        .children(section(msg!("page-objectives"), [blank(), blank()], objectives))
        .children(section(
            msg!("review-choices"),
            [blank(), msg!("choice-yours"), msg!("choice-better"), msg!("choice-why")],
            choices,
        ))
        .children(section(
            msg!("page-rules"),
            [
                msg!("rule"),
                msg!("rule-kept"),
                msg!("rule-broken"),
                msg!("rule-heard"),
                msg!("choice-why"),
            ],
            rules,
        ))
        .children(section(
            msg!("score-moods"),
            [blank(), msg!("mood-guessed"), msg!("mood-true")],
            moods,
        ))
        .children(section(msg!("review-lies"), [blank(), blank()], lies))
        .children(section(
            msg!("score-opinion"),
            [blank(), msg!("opinion-before"), msg!("opinion-after")],
            opinions,
        ))
        .children(section(msg!("review-story"), [blank(), blank(), blank()], story))
}

fn class(choice: &Choice) -> &'static str {
    if choice.was_best() { "kept" } else { "broken" }
}

/// Nothing, if it has no rows.
fn section(
    title: Message,
    headers: impl IntoIterator<Item = Message>,
    rows: impl Iterator<Item = Vec<Element>>,
) -> Vec<Element> {
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() { Vec::new() } else { vec![text("h2", title), table(headers, rows)] }
}

/// Headers are in English, because scripts rely on them.
fn sheets(review: &Review) -> [Sheet; 3] {
    let sheet = |name, header: &str, rows: Vec<Vec<Cell>>| Sheet {
        name,
        rows: [header.split(' ').map(Cell::from).collect()].into_iter().chain(rows).collect(),
    };
    let choices = review.choices.iter().enumerate().map(|(index, it)| {
        let (with, rank) = (
            it.with.map(|who| review.play.script().name(who)),
            review.turning_points.iter().position(|&own| own == index),
        );
        let broken: Vec<_> = it.broken.iter().map(|id| id.as_str()).collect();
        vec![
            it.at.seconds().into(),
            with.as_deref().into(),
            it.chosen.as_str().into(),
            it.other.as_str().into(),
            it.difference.into(),
            f64::from(it.other_wins).into(),
            rank.map(|rank| rank as f64 + 1.0).into(),
            broken.join(" ").as_str().into(),
            it.reason.as_str().into(),
        ]
    });
    let rules = review.summary.rules.iter().map(|it| {
        vec![
            it.id.as_str().into(),
            it.name.as_str().into(),
            f64::from(it.kept).into(),
            f64::from(it.broken).into(),
        ]
    });
    let opinions = review
        .opinions
        .iter()
        .map(|it| vec![it.name.as_str().into(), it.before.into(), it.after.into()]);
    [
        sheet(
            "choices",
            "seconds with chosen other difference other_wins turning_point broken reason",
            choices.collect(),
        ),
        sheet("rules", "rule name kept broken", rules.collect()),
        sheet("opinions", "who before after", opinions.collect()),
    ]
}
