//! All that a mission says and does, on paper, for an expert to sign off.

use super::{require_extension, write_page};
use crate::formats::FileError;
use crate::formats::html::{cells, note, table, text};
use crate::formats::xml::Element;
use crate::locale::{Message, listed, msg};
use crate::mission::Script;
use crate::model::mission::Party;
use crate::model::mission::{Conduct, Effect, Line, Phrasing, Reaction, TextKey, Topic};
use crate::model::{LineId, TopicId};
use indexmap::IndexSet;
use std::path::Path;

pub fn write_script(script: &Script, path: &Path) -> Result<(), FileError> {
    require_extension(path, &["html"])?;
    let (mission, phrasing) = (&script.mission, Phrasing::new(script.model(), &script.mission));
    let conduct = |own: &Conduct| match own {
        Conduct::Line(id) => msg!("conduct-says", line = script.words(&TextKey::line(id))),
        _ => phrasing.conduct(own),
    };
    let words = |key| script.words(&key);
    let objectives = mission.objectives.iter().map(|(id, it)| {
        let terms = [
            it.is_optional.then(|| msg!("objective-optional")),
            it.after.as_ref().map(|first| {
                msg!(
                    "part-choice",
                    part = msg!("objective-after"),
                    choice = words(TextKey::objective(first))
                )
            }),
        ];
        cells([
            words(TextKey::objective(id)),
            listed([phrasing.aim(&it.aim)].into_iter().chain(terms.into_iter().flatten()))
                .to_string(),
            words(TextKey::hint(id)),
        ])
    });
    let customs = mission.customs.iter().map(|(id, custom)| {
        let cases = custom.cases.iter().map(|case| {
            let verdict = if case.keeps { msg!("rule-kept") } else { msg!("rule-broken") };
            text(
                "li",
                msg!(
                    "part-choice",
                    part = verdict,
                    choice = listed(
                        [conduct(&case.conduct)].into_iter().chain(phrasing.when(&case.when))
                    )
                ),
            )
        });
        let effects = |it: &Reaction| {
            let stirs = it
                .feelings
                .iter()
                .map(|(&feeling, &by)| Effect::Stir(custom.among.clone(), feeling, by));
            listed(
                [Effect::Sway(custom.among.clone(), it.shift)]
                    .into_iter()
                    .chain(stirs)
                    .map(|effect| phrasing.effect(&effect)),
            )
        };
        let reactions =
            [(msg!("rule-if-kept"), &custom.kept), (msg!("rule-if-broken"), &custom.broken)];
        (Element::new("div").with("class", "card"))
            .children([
                text("h3", words(TextKey::custom(id))),
                text("p", words(TextKey::explanation(id))),
                Element::new("ul").children(cases),
            ])
            .children(
                reactions
                    .map(|(name, it)| note(msg!("part-choice", part = name, choice = effects(it)))),
            )
    });
    let incidents = mission.incidents.iter().map(|(id, it)| {
        let when = phrasing.when(&it.when).unwrap_or_else(|| msg!("when-always"));
        cells([
            when.to_string(),
            words(TextKey::incident(id)),
            listed(it.effects.iter().map(|effect| phrasing.effect(effect))).to_string(),
        ])
    });
    let endings =
        [(msg!("field-victory"), TextKey::victory()), (msg!("field-defeat"), TextKey::defeat())];
    let body = Element::new("body")
        .children([text("h1", script.title()), text("p", words(TextKey::briefing()))])
        .children(
            endings.map(|(name, key)| note(msg!("part-choice", part = name, choice = words(key)))),
        )
        .children([
            text("h2", msg!("page-objectives")),
            table([msg!("field-text"), msg!("objective-aim"), msg!("objective-hint")], objectives),
        ])
        .child(text("h2", msg!("page-rules")))
        .children(customs)
        .children([
            text("h2", msg!("page-events")),
            table([msg!("field-when"), msg!("field-text"), msg!("field-effects")], incidents),
        ])
        .child(text("h2", msg!("page-dialogue")))
        .children(mission.topics.iter().flat_map(|(id, one)| topic(script, id, one)))
        .child(text("h2", msg!("script-sign-off")))
        .child(
            table(
                [msg!("name"), msg!("script-date"), msg!("script-signature")],
                [cells(["", "", ""]), cells(["", "", ""])],
            )
            .with("class", "signature"),
        );
    write_page(path, &script.title(), body)
}

fn topic(script: &Script, id: &TopicId, topic: &Topic) -> [Element; 3] {
    let (mission, phrasing) = (&script.mission, Phrasing::new(script.model(), &script.mission));
    let reached = mission.reachable(topic, |_| true).into_iter().map(|(id, _)| id);
    let order: IndexSet<&LineId> = reached.chain(mission.lines_of(id).map(|(id, _)| id)).collect();
    let numbers = |lines: &[LineId]| {
        listed(lines.iter().filter_map(|id| order.get_index_of(id)).map(|index| index + 1))
    };
    // Where only one person can be meant, their name and gender are filled in.
    let other = Some(&topic.with)
        .filter(|with| matches!(with, Party::Individual(_)))
        .and_then(|with| script.members(with, &None).first().copied());
    let spelt = |text: String| {
        crate::model::mission::template::spelt_out(&text, &phrasing.party(&topic.with).to_string())
    };
    let row = |(index, id): (usize, &&LineId)| {
        let line: &Line = &mission.lines[*id];
        let is_players = line.by == crate::model::mission::Speaker::Player;
        let pair =
            if is_players { [Some(script.player), other] } else { [other, Some(script.player)] };
        let words = |key| spelt(script.spoken(&key, pair));
        let labelled = |name: Message, text: String| {
            (!text.is_empty()).then(|| msg!("part-choice", part = name, choice = text))
        };
        let notes = (phrasing.when(&line.when).into_iter())
            .chain(
                line.action
                    .iter()
                    .filter_map(|id| labelled(msg!("line-action"), words(TextKey::action(id)))),
            )
            .chain(line.secret.iter().map(|it| phrasing.effect(&Effect::Learn(it.tells.clone()))))
            .chain(labelled(msg!("line-lie"), words(TextKey::lie(id))))
            .chain(labelled(msg!("line-refusal"), words(TextKey::refusal(id))))
            .chain(line.effects.iter().map(|effect| phrasing.effect(effect)));
        let speaker =
            pair[0].map_or_else(|| line.by.description().to_string(), |who| script.name(who));
        let said =
            Element::new("td").child(text("p", words(TextKey::line(id)))).children(notes.map(note));
        vec![text("td", index + 1), text("td", speaker), said, text("td", numbers(&line.next))]
    };
    let terms = [
        msg!("part-choice", part = msg!("topic-with"), choice = phrasing.party(&topic.with)),
        msg!("part-choice", part = msg!("topic-start"), choice = numbers(&topic.starts)),
    ];
    [
        text("h3", spelt(script.spoken(&TextKey::topic(id), [Some(script.player), other]))),
        note(listed(terms.into_iter().chain(phrasing.when(&topic.when)))),
        table(
            [msg!("verbatim", words = "#"), msg!("line-by"), msg!("field-text"), msg!("line-next")],
            order.iter().enumerate().map(row),
        ),
    ]
}
