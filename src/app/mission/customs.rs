use super::form::{Form, entries, first, page};
use crate::locale::{Message, listed, msg, tr};
use crate::model::mission::{
    Case, Conduct, Custom, Mission, Nearness, Part, Speaker, TextKey, When, unused_id,
};
use crate::model::{ActionId, CustomId, LineId};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout, segments};
use egui::Ui;
use egui_phosphor::regular as icons;
use strum::VariantArray;

pub fn show(ui: &mut Ui, form: &Form<'_>, mission: &mut Mission, selected: &mut Option<Part>) {
    if let Some(part @ Part::Custom(id)) = &*selected
        && let Some(custom) = mission.customs.get_mut(id)
        && form.details(ui, part, |ui| details(ui, form, custom))
    {
        mission.customs.shift_remove(id);
        mission.forget([TextKey::custom(id), TextKey::explanation(id)]);
    }
    page(ui, |ui| {
        let rows = mission.customs.iter().map(|(id, it)| {
            (Part::Custom(id.clone()), form.words.custom(id), it.explanation.clone())
        });
        if form.list(
            ui,
            [msg!("page-rules"), msg!("rules-help"), msg!("rule-add")],
            rows.collect(),
            selected,
        ) {
            let id: CustomId = unused_id("", "rule", mission.customs.keys());
            mission.customs.insert(id.clone(), Custom::default());
            *selected = Some(Part::Custom(id));
        }
    });
}

fn details(ui: &mut Ui, form: &Form<'_>, custom: &mut Custom) {
    form.text(ui, msg!("name"), &mut custom.name, 1);
    form.text(ui, msg!("rule-explanation"), &mut custom.explanation, 3);
    ui.add(Style::Caption.text(tr!("rule-among")));
    form.party(ui, msg!("rule-among"), &mut custom.among, false);
    ui.add(Toggle::new(tr!("rule-grave"), &mut custom.is_grave));
    ui.add(Style::Caption.text(tr!("rule-cases")));
    ui.push_id("cases", |ui| {
        let title = |case: &Case| {
            msg!(
                "part-choice",
                part = verdict(case.keeps),
                choice = listed(
                    [form.words.conduct(&case.conduct)]
                        .into_iter()
                        .chain(form.words.when(&case.when))
                )
            )
        };
        entries(ui, &mut custom.cases, title, |ui, own| case(ui, form, own));
        let opener = ui.add(Button::link(tr!("rule-add-case")).icon(icons::PLUS));
        let conduct = Picker::list_under(&opener, || {
            let all = [
                (first(actions(form)).map(Conduct::Action), msg!("line-action")),
                (first(lines(form)).map(Conduct::Line), msg!("case-line")),
                (first(form.places()).map(Conduct::Enter), msg!("case-enter")),
                (Some(Conduct::Stand(Nearness::Close)), msg!("case-stand")),
                (Some(Conduct::BreakOff), msg!("conduct-break-off")),
            ];
            all.into_iter()
                .filter_map(|(conduct, name)| Some(Choice::new(conduct?, name)))
                .collect()
        });
        custom.cases.extend(conduct.map(|conduct| Case {
            keeps: false,
            conduct,
            when: When::default(),
        }));
    });
    for (name, own) in
        [(msg!("rule-if-kept"), &mut custom.kept), (msg!("rule-if-broken"), &mut custom.broken)]
    {
        ui.add(Style::Caption.text(&name));
        ui.push_id(name.key(), |ui| form.reaction(ui, own));
    }
}

fn case(ui: &mut Ui, form: &Form<'_>, case: &mut Case) {
    layout::line(ui, CONTROL + 6.0, |ui| {
        segments(ui, &mut case.keeps, [true, false].map(|it| (it, verdict(it))))
    });
    match &mut case.conduct {
        Conduct::Action(id) => form.pick(ui, msg!("line-action"), id, actions(form)),
        Conduct::Line(id) => form.pick(ui, msg!("case-line"), id, lines(form)),
        Conduct::Enter(id) => form.pick(ui, msg!("field-place"), id, form.places()),
        Conduct::Stand(own) => form.pick(
            ui,
            msg!("case-stand"),
            own,
            Nearness::VARIANTS.iter().map(|&it| Choice::new(it, it.description())).collect(),
        ),
        Conduct::BreakOff => {}
    }
    form.when(ui, &mut case.when);
}

fn verdict(keeps: bool) -> Message {
    if keeps { msg!("rule-kept") } else { msg!("rule-broken") }
}

pub fn actions(form: &Form<'_>) -> Vec<Choice<ActionId>> {
    form.words.model.actions.keys().map(|id| Choice::action(form.words.model, id)).collect()
}

fn lines(form: &Form<'_>) -> Vec<Choice<LineId>> {
    let own = form.words.mission.lines.iter().filter(|(_, line)| line.by == Speaker::Player);
    own.map(|(id, _)| Choice::new(id.clone(), form.words.line(id))).collect()
}
