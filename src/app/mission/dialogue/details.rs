use crate::app::mission::customs::actions;
use crate::app::mission::form::{Form, or_none};
use crate::locale::{msg, tr};
use crate::model::mission::{
    Case, Conduct, Mission, Secret, Speaker, TextKey, Usage, When, unused_id,
};
use crate::model::{FactId, LineId, TopicId};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout, segments};
use egui::Ui;
use egui_phosphor::regular as icons;
use strum::VariantArray;

pub fn topic(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, id: &TopicId) {
    let Some(topic) = mission.topics.get_mut(id) else { return };
    form.text(ui, msg!("topic-name"), &mut topic.name, 1);
    ui.add(Style::Caption.text(tr!("topic-with")));
    form.party(ui, msg!("topic-with"), &mut topic.with, false);
    form.choose(
        ui,
        msg!("topic-usage"),
        &mut topic.usage,
        Usage::VARIANTS.iter().map(|&it| Choice::new(it, it.description())).collect(),
    );
    ui.add(Toggle::new(tr!("topic-opens"), &mut topic.opens));
    ui.add(Toggle::new(tr!("topic-repeats"), &mut topic.repeats));
    ui.add(Style::Caption.text(tr!("field-when")));
    form.when(ui, &mut topic.when);
    wires(ui, form, id, &mut topic.starts);
}

pub fn line(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, id: &LineId) {
    let Some(mut line) = mission.lines.get(id).cloned() else { return };
    layout::line(ui, CONTROL + 6.0, |ui| {
        segments(
            ui,
            &mut line.by,
            [Speaker::Player, Speaker::Them].map(|it| (it, it.description())),
        )
    });
    form.field(ui, msg!("line-text"), &mut line.text, 3);
    form.choose(ui, msg!("line-action"), &mut line.action, or_none(actions(form)));
    if line.by == Speaker::Player {
        customs(ui, form, mission, id);
    }
    let mut is_secret = line.secret.is_some();
    if (line.by == Speaker::Them || is_secret)
        && ui.add(Toggle::new(tr!("line-secret"), &mut is_secret)).changed()
    {
        line.secret = is_secret.then(|| Secret::stock(fact_saying(mission, &line.text)));
        mission.forget([TextKey::lie(id), TextKey::refusal(id)]);
    }
    if let Some(secret) = &mut line.secret {
        form.choose(ui, msg!("line-tells"), &mut secret.tells, form.facts());
        form.text(ui, msg!("line-refusal"), &mut secret.refusal, 2);
        form.text(ui, msg!("line-lie"), &mut secret.lie, 2);
        if !secret.lie.is_empty() {
            form.choose(ui, msg!("line-misleads"), &mut secret.misleads, or_none(form.facts()));
        }
    }
    ui.add(Style::Caption.text(tr!("field-when")));
    form.when(ui, &mut line.when);
    form.effects(ui, &mut line.effects, true);
    wires(ui, form, &line.topic, &mut line.next);
    mission.lines.insert(id.clone(), line);
}

/// The fact that has these words, which is added if there is none.
fn fact_saying(mission: &mut Mission, words: &str) -> FactId {
    let known = mission.facts.iter().find(|(_, text)| *text == words).map(|(id, _)| id.clone());
    let id = known.unwrap_or_else(|| unused_id(words, "fact", mission.facts.keys()));
    mission.facts.insert(id.clone(), words.into());
    id
}

/// The rule that saying this keeps or breaks, which can be set from here as well as from the rule.
fn customs(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, id: &LineId) {
    let said = Conduct::Line(id.clone());
    let judging = mission.customs.iter().find_map(|(id, it)| {
        Some((id.clone(), it.cases.iter().find(|case| case.conduct == said)?.keeps))
    });
    let all = mission.customs.keys().flat_map(|id| {
        [
            (true, msg!("news-kept", rule = form.words.custom(id))),
            (false, msg!("news-broken", rule = form.words.custom(id))),
        ]
        .map(|(keeps, name)| Choice::new((id.clone(), keeps), name))
    });
    let mut chosen = judging.clone();
    form.choose(ui, msg!("rule"), &mut chosen, or_none(all.collect()));
    if chosen != judging {
        judging
            .into_iter()
            .for_each(|(id, _)| mission.customs[&id].cases.retain(|case| case.conduct != said));
        chosen.into_iter().for_each(|(id, keeps)| {
            mission.customs[&id].cases.push(Case {
                keeps,
                conduct: said.clone(),
                when: When::default(),
            })
        });
    }
}

/// What comes next, in the order in which it is tried. All that the graph's wires do can be done here by keyboard.
fn wires(ui: &mut Ui, form: &Form<'_>, topic: &TopicId, next: &mut Vec<LineId>) {
    ui.add(Style::Caption.text(tr!("line-next")));
    for (index, id) in next.clone().iter().enumerate() {
        layout::line_from_end(ui, CONTROL - 4.0, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let button = |label, icon| {
                Button::quiet(tr!("part-choice", part = label, choice = form.words.line(id)))
                    .icon_only(icon)
            };
            if button(msg!("wire-cut"), icons::SCISSORS).pressed(ui) {
                next.remove(index);
            } else if index > 0 && button(msg!("wire-earlier"), icons::ARROW_UP).pressed(ui) {
                next.swap(index, index - 1);
            }
            layout::rest(ui, |ui| ui.add(Style::Small.text(form.words.line(id)).one_line()));
        });
    }
    let others = form
        .words
        .mission
        .lines_of(topic)
        .filter(|(id, _)| !next.contains(id))
        .map(|(id, _)| Choice::new(id.clone(), form.words.line(id)));
    let chosen =
        Picker::list_under(&ui.add(Button::link(tr!("wire-add")).icon(icons::FLOW_ARROW)), || {
            others.collect()
        });
    next.extend(chosen);
}
