//! The editors of what actions mean, and of the lexicon.

use crate::app::Desk;
use crate::app::desk::Revision;
use crate::app::form::{Fields, entries, help, new_name, title};
use crate::figure::Gesture;
use crate::locale::{Message, listed, msg, signed, tr};
use crate::model::levels::{Effect, GRIEVANCE, Level};
use crate::model::{
    Action, ActionId, Edit, Lexicon, Meaning, Model, Place, Problem, Quality, Stance, id_from_name,
};
use crate::ui::text::Style;
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout};
use egui::Ui;
use egui_phosphor::regular as icons;

#[derive(Default)]
pub struct Meanings {
    selected: Option<ActionId>,
}

impl Meanings {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        problems: &[Problem],
        heading: &mut dyn FnMut(&mut Ui),
    ) {
        let (model, mut edits) = (&*desk.model, Vec::new());
        let form = Fields::new(
            problems
                .iter()
                .filter(|it| it.place == Place::Lexicon)
                .map(|it| ((), it.message.clone()))
                .collect(),
        );
        let chosen = self
            .selected
            .as_ref()
            .and_then(|id| model.actions.get_key_value(id))
            .or(model.actions.first());
        if let Some((id, action)) = chosen {
            let mut own = action.meaning.clone();
            layout::details_panel(ui, |ui| {
                ui.add(Style::Caption.text(tr!("meanings-action")));
                let all = || model.actions.keys().map(|id| Choice::action(model, id)).collect();
                self.selected = Picker::new(tr!("meanings-action"), model.action_name(id))
                    .show(ui, all)
                    .or(Some(id.clone()));
                ui.push_id(id, |ui| {
                    layout::scrolling(ui, ui.available_height(), |ui| {
                        meaning(ui, &form, model, &mut own)
                    })
                });
            });
            edits.extend(
                (own != action.meaning).then(|| {
                    Edit::PutAction(id.clone(), Action { meaning: own, ..action.clone() })
                }),
            );
        }
        let mut lexicon = model.lexicon.clone();
        layout::centre(ui, |ui| {
            heading(ui);
            layout::scrolling(ui, ui.available_height(), |ui| {
                help(ui, msg!("meanings-help"));
                form.flaws(ui, &());
                tables(ui, &form, &mut lexicon);
            });
        });
        edits.extend((lexicon != model.lexicon).then_some(Edit::PutLexicon(lexicon)));
        if !edits.is_empty() {
            desk.revise(Revision { value: Edit::Several(edits), gesture: form.gesture() });
        }
    }
}

fn tables(ui: &mut Ui, form: &Fields<()>, lexicon: &mut Lexicon) {
    if lexicon.is_empty() {
        return layout::card(ui, palette(ui.ctx()).panel, |ui| {
            help(ui, msg!("meanings-usual", qualities = listed(Lexicon::usual().qualities.keys())));
            if Button::primary(tr!("meanings-begin")).pressed(ui) {
                lexicon.clone_from(Lexicon::usual());
            }
        });
    }
    title(ui, msg!("meanings-qualities"), msg!("meanings-qualities-help"), false);
    let mut qualities = Vec::from_iter(std::mem::take(&mut lexicon.qualities));
    ui.push_id("qualities", |ui| {
        entries(ui, &mut qualities, quality, |ui, (_, it)| {
            ui.add(Toggle::new(tr!("meanings-inferred"), &mut it.is_inferred));
            form.reaction(ui, &mut it.reaction);
        });
    });
    lexicon.qualities.extend(qualities);
    if let Some(name) = new_name(ui, msg!("meanings-new-quality")) {
        lexicon.qualities.entry(id_from_name(&name)).or_default();
    }
    if title(ui, msg!("meanings-stances"), msg!("meanings-stances-help"), true) {
        lexicon.stances.extend(
            Gesture::all().first().map(|it| Stance { from: 0.0, gesture: it.name.clone() }),
        );
    }
    let name = |it: &Stance| {
        Gesture::named(&it.gesture)
            .map_or_else(|| msg!("verbatim", words = &it.gesture), Gesture::description)
    };
    ui.push_id("stances", |ui| {
        entries(
            ui,
            &mut lexicon.stances,
            |it| msg!("meanings-stance", from = format!("{:+.1}", it.from), gesture = name(it)),
            |ui, it| {
                form.number(ui, msg!("grievance"), &mut it.from, (GRIEVANCE, 0.1));
                let gestures =
                    Gesture::all().iter().map(|it| Choice::new(it.name.clone(), it.description()));
                form.pick(ui, msg!("act-gesture"), &mut it.gesture, gestures.collect());
            },
        );
    });
}

fn meaning(ui: &mut Ui, form: &Fields<()>, model: &Model, meaning: &mut Meaning) {
    ui.spacing_mut().item_spacing.y = GAP * 0.6;
    let level = |ui: &mut Ui, level: Level| {
        ui.add(Style::Strong.text(level.description()).colour(palette(ui.ctx()).accent))
    };
    level(ui, Level::Literal);
    form.text(ui, msg!("field-text"), &mut meaning.words, 2);
    level(ui, Level::Semantic);
    form.text(ui, msg!("act-kind"), &mut meaning.act, 1);
    form.text(ui, msg!("act-proposition"), &mut meaning.predicate, 1);
    let argument = |(role, value): &(String, String)| -> Message {
        msg!("part-choice", part = role, choice = value)
    };
    ui.push_id("arguments", |ui| {
        entries(ui, &mut meaning.arguments, argument, |ui, (role, value)| {
            form.text(ui, msg!("meanings-role"), role, 1);
            form.text(ui, msg!("meanings-value"), value, 1);
        });
    });
    if !meaning.predicate.is_empty()
        && Button::link(tr!("meanings-add-argument")).icon(icons::PLUS).pressed(ui)
    {
        meaning.arguments.push(Default::default());
    }
    level(ui, Level::Interpreted);
    form.text(ui, msg!("act-intent"), &mut meaning.intent, 1);
    let mut effects = Vec::from_iter(std::mem::take(&mut meaning.effects));
    let effect = |(quality, amount): &(String, f64)| {
        msg!("part-choice", part = quality, choice = signed(*amount))
    };
    ui.push_id("effects", |ui| {
        entries(ui, &mut effects, effect, |ui, (_, amount)| {
            form.number(ui, msg!("meanings-amount"), amount, (Effect::AMOUNTS, 0.05))
        });
    });
    meaning.effects.extend(effects);
    let others =
        model.lexicon.or_usual().qualities.keys().filter(|id| !meaning.effects.contains_key(*id));
    let opener = ui.add(Button::link(tr!("meanings-add-effect")).icon(icons::PLUS));
    let added = Picker::list_under(&opener, || {
        others.map(|id| Choice::new((id.clone(), 0.5), id)).collect()
    });
    meaning.effects.extend(added);
    ui.add(Toggle::new(tr!("meanings-of-target"), &mut meaning.is_of_target));
    help(ui, msg!("meanings-of-target-help"));
}

fn quality((id, Quality { reaction, .. }): &(String, Quality)) -> Message {
    let shifts = [
        (msg!("affinity"), reaction.shift.affinity),
        (msg!("dominance"), reaction.shift.dominance),
    ];
    let all =
        shifts.into_iter().chain(reaction.feelings.iter().map(|(it, &by)| (it.description(), by)));
    let changes = all.filter(|it| it.1 != 0.0).map(|(name, by)| format!("{name} {by:+}"));
    msg!("part-choice", part = id, choice = listed(changes))
}
