//! The latest acts, and one of them at each of its levels.

use crate::app::form::help;
use crate::figure::Gesture;
use crate::formats::protocol::Act;
use crate::locale::{Message, clock, listed, msg, signed, tr};
use crate::model::Ground;
use crate::model::levels::{Account, Argument, Effect, Level, Proposition};
use crate::ui::text::{Style, shortened};
use crate::ui::theme::{GAP, palette};
use crate::ui::widgets::{Row, Toggle, layout};
use crate::world::Stage;
use crate::world::work::Names;
use egui::Ui;
use std::collections::VecDeque;
use strum::VariantArray;

const MOST_SHOWN: usize = 60;
/// Of the panel's height.
const LEVELS: f32 = 0.55;

#[derive(Default)]
pub struct Acts {
    /// Without one, the latest is shown.
    selected: Option<Act>,
    shows_stances: bool,
}

impl Acts {
    pub fn show(&mut self, ui: &mut Ui, stage: &Stage, acts: &VecDeque<Act>) {
        let is_stance = |it: &Account| {
            it.interpreted.grievance.is_some() && it.to.is_none() && it.literal.words.is_none()
        };
        let shown: Vec<&Act> = acts
            .iter()
            .filter(|it| self.shows_stances || !is_stance(&it.account))
            .take(MOST_SHOWN)
            .collect();
        let room = ui.available_rect_before_wrap();
        let divide = (room.top() + room.height() * LEVELS).round();
        layout::within(ui, room.with_max_y(divide - GAP), |ui| {
            ui.push_id("levels", |ui| {
                layout::scrolling(ui, ui.available_height(), |ui| {
                    match self.selected.as_ref().or(shown.first().copied()) {
                        Some(act) => levels(ui, stage, act),
                        None => help(ui, msg!("together-no-acts")),
                    }
                })
            });
        });
        layout::within(ui, room.with_min_y(divide), |ui| {
            ui.separator();
            ui.add(Toggle::new(tr!("together-stances"), &mut self.shows_stances));
            layout::scrolling(ui, ui.available_height(), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for act in shown {
                    let is_selected =
                        self.selected.as_ref().is_some_and(|it| it.number == act.number);
                    let gist =
                        act.account.literal.words.as_ref().or(act.account.semantic.act.as_ref());
                    let row = Row::new(parties(stage, &act.account))
                        .detail(gist.map(|it| shortened(it, 80)))
                        .trailing(Some(clock(act.t)));
                    if ui
                        .push_id(act.number, |ui| ui.add(row.selected(is_selected)))
                        .inner
                        .clicked()
                    {
                        self.selected = (!is_selected).then(|| act.clone());
                    }
                }
            });
        });
    }
}

fn parties(stage: &Stage, account: &Account) -> String {
    let by = stage.name_of(&account.by);
    account
        .to
        .as_ref()
        .map_or(by.clone(), |to| tr!("view-of", person = &by, other = stage.name_of(to)))
}

fn levels(ui: &mut Ui, stage: &Stage, Act { account, .. }: &Act) {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    ui.add(Style::Heading.text(parties(stage, account)));
    for &level in Level::VARIANTS.iter().filter(|&&it| account.has(it)) {
        layout::card(ui, palette(ui.ctx()).paper, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Style::Caption.text(level.description()).colour(palette(ui.ctx()).accent));
            lines(stage, account, level)
                .into_iter()
                .for_each(|it| _ = ui.add(Style::Small.text(it).colour(palette(ui.ctx()).ink)));
        });
    }
}

fn lines(stage: &Stage, account: &Account, level: Level) -> Vec<Message> {
    let Account { perceptual, literal, semantic, interpreted, .. } = account;
    let work = semantic.work.as_ref();
    let spot = |at: Ground| format!("{:.1}, {:.1}", at.x, at.y);
    let gesture = |name: &String| {
        Gesture::named(name).map_or_else(|| name.clone(), |it| it.description().to_string())
    };
    let fields = match level {
        Level::Perceptual => vec![
            (msg!("act-sound"), perceptual.sound.clone()),
            (msg!("act-picture"), perceptual.picture.clone()),
        ],
        Level::Literal => vec![
            (msg!("field-text"), literal.words.clone()),
            (msg!("act-gesture"), literal.gesture.as_ref().map(gesture)),
            (msg!("act-at"), literal.at.map(spot)),
            (msg!("act-toward"), literal.toward.map(spot)),
        ],
        Level::Semantic => vec![
            (msg!("act-kind"), semantic.act.clone()),
            (
                msg!("line-action"),
                semantic.action.as_ref().map(|id| stage.culture().model().action_name(id).into()),
            ),
            (
                msg!("act-process"),
                work.and_then(|it| stage.process_index(it.process.as_ref()?.as_str()).ok())
                    .map(|it| stage.process(it)),
            ),
            (
                msg!("act-thing"),
                work.and_then(|it| stage.item_index(it.item.as_ref()?.as_str()).ok())
                    .map(|it| stage.item(it)),
            ),
            (msg!("act-proposition"), semantic.proposition.as_ref().map(proposition)),
            (
                msg!("field-place"),
                semantic.place.as_ref().and_then(|id| stage.scene().place(id)).map(|it| it.title()),
            ),
        ],
        Level::Interpreted => vec![
            (msg!("act-intent"), interpreted.intent.clone()),
            (msg!("grievance"), interpreted.grievance.map(signed)),
        ],
    };
    let stated = fields
        .into_iter()
        .filter_map(|(part, value)| Some(msg!("part-choice", part = part, choice = value?)));
    let effects =
        interpreted.effects.chunk_by(|one, other| (&one.on, &one.from) == (&other.on, &other.from));
    stated
        .chain(effects.filter(|_| level == Level::Interpreted).map(|it| reading(stage, it)))
        .collect()
}

/// Of effects that are all on the same listeners, and from the same source.
fn reading(stage: &Stage, effects: &[Effect]) -> Message {
    let amounts = listed(effects.iter().map(|it| format!("{} {}", it.quality, signed(it.amount))));
    let (on, from) = effects.first().map_or((None, None), |it| (it.on.as_ref(), it.from.as_ref()));
    let amounts = from
        .map_or(amounts.clone(), |id| msg!("act-from", effects = amounts, who = stage.name_of(id)));
    let who = on.map_or_else(|| tr!("party-everyone"), |id| stage.name_of(id));
    msg!("act-taken", who = who, effects = amounts)
}

fn proposition(Proposition { predicate, arguments }: &Proposition) -> String {
    let argument = |it: &Argument| {
        let values = it.value.iter().cloned().chain(it.proposition.as_ref().map(proposition));
        format!("{} = {}", it.role, values.collect::<Vec<_>>().join(" "))
    };
    format!("{predicate}({})", arguments.iter().map(argument).collect::<Vec<_>>().join(", "))
}
