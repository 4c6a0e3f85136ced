//! "Why did she do that?", and what she does instead once the tactic has been changed.

use super::feed;
use crate::app::Desk;
use crate::app::desk::Request;
use crate::app::sentences;
use crate::diorama::{Act, Playback};
use crate::locale::{Message, msg, tr};
use crate::mind::Choice;
use crate::model::{Place, meaning};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, layout};
use crate::world::Stage;
use egui::{ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;
use std::sync::Arc;

/// How many of the options that were passed over are listed.
const MOST_OPTIONS: usize = 5;

pub struct Question {
    /// As it was when the question was asked.
    stage: Arc<Stage>,
    act: Act,
    /// Whether the user has gone to the workbench, and not yet come back.
    pub is_away: bool,
}

impl Question {
    pub fn new(stage: &Arc<Stage>, act: Act) -> Self {
        Self { stage: stage.clone(), act, is_away: false }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk, playback: &Playback) -> bool {
        self.is_away = false;
        let closes = layout::line_from_end(ui, CONTROL, |ui| {
            let closes = Button::quiet(tr!("why-close")).icon_only(icons::X).pressed(ui);
            layout::rest(ui, |ui| ui.add(Style::Heading.text(tr!("feed-why"))));
            closes
        });
        let is_changed = !Arc::ptr_eq(&self.stage, playback.stage());
        let act = if is_changed { self.counterpart(playback) } else { Some(&self.act) }.cloned();
        layout::footer(ui, "why", |ui| {
            if Button::primary(tr!("why-edit")).icon(icons::PENCIL_SIMPLE).wide().pressed(ui) {
                let (stage, choice, actor) = match &act {
                    Some(act) => (playback.stage(), act.decision.choice, act.deed.actor),
                    None => (&self.stage, self.act.decision.choice, self.act.deed.actor),
                };
                let [person, other] = [actor, choice.target].map(|who| stage.person(who).clone());
                desk.ask(Request::Visit(Place::Tactic {
                    person,
                    other,
                    action: stage.culture().action_id(choice.action).clone(),
                }));
                self.is_away = true;
            }
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if is_changed {
                layout::card(ui, palette(ui.ctx()).notice, |ui| {
                    ui.add(
                        Style::Body.text(msg!("why-before", deed = deed(&self.stage, &self.act))),
                    );
                    let now = act
                        .as_ref()
                        .map(|act| msg!("why-after", deed = deed(playback.stage(), act)));
                    ui.add(Style::Strong.text(now.unwrap_or_else(|| msg!("why-after-nothing"))));
                });
            }
            if let Some(act) = &act {
                layout::card(ui, palette(ui.ctx()).paper, |ui| {
                    ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
                    feed::heading(ui, playback, act);
                    for (index, words) in reasons(playback.stage(), act).into_iter().enumerate() {
                        if index == 1 {
                            ui.add(Style::Caption.text(tr!("why-own-words")));
                        }
                        ui.add(Style::Body.text(words));
                    }
                    options(ui, playback.stage(), act);
                });
            }
        });
        !closes
    }

    /// The same individual's act that is nearest in time, in the changed run, as far as it has got.
    fn counterpart<'a>(&self, playback: &'a Playback) -> Option<&'a Act> {
        let actor = playback.stage().find(self.stage.id(self.act.deed.actor).as_str())?;
        let own = playback.moment().acts().filter(|act| act.deed.actor == actor);
        own.min_by_key(|act| act.span[0].0.abs_diff(self.act.span[0].0))
    }
}

fn deed(stage: &Stage, Act { deed, span, .. }: &Act) -> Message {
    let (action, time) = (stage.action_name(deed.action), stage.time(span[0].seconds()));
    msg!("why-deed", action = action, target = stage.name(deed.target), time = time)
}

/// The answer, and then what else there is to tell.
fn reasons(stage: &Stage, Act { deed, decision, .. }: &Act) -> Vec<Message> {
    let (model, choice, name) =
        (stage.culture().model(), &decision.choice, |action| stage.action_name(action));
    let strategy = stage.strategy(deed.actor, choice);
    let usual = || model.view(stage.person(deed.actor), stage.person(deed.target)).goal();
    let wish = sentences::wished(strategy.map_or_else(usual, |(_, strategy)| &strategy.goal));
    let answer = if choice.reply.or(choice.next).is_some() {
        msg!("why-first-step")
    } else {
        msg!("why-sentence")
    };
    let mut all = vec![
        (answer.with("actor", stage.name(deed.actor)).with("target", stage.name(deed.target)))
            .with("action", name(choice.action))
            .with("shift", sentences::movement(choice.expected - choice.position))
            .with("wish", wish.unwrap_or_else(|| msg!("goal-anywhere"))),
    ];
    all.extend(strategy.map(|(index, strategy)| {
        let when = meaning::only_when(model, &strategy.when).unwrap_or_else(|| msg!("always"));
        msg!("feed-strategy", strategy = meaning::strategy_name(strategy, index), when = when)
    }));
    all.extend(
        (deed.action != choice.action).then(|| msg!("feed-chain", action = name(choice.action))),
    );
    all.extend(choice.reply.map(|reply| msg!("feed-reply", action = name(reply))));
    all.extend(choice.next.map(|next| msg!("feed-next", action = name(next))));
    all
}

fn options(ui: &mut Ui, stage: &Stage, Act { decision, .. }: &Act) {
    let Some(rival) = decision.passed_over.first() else {
        ui.add(Style::Small.text(tr!("why-only")));
        return;
    };
    let (colours, best) = (palette(ui.ctx()), rival.gain.max(decision.choice.gain));
    let option = |ui: &mut Ui, style: Style, choice: &Choice| {
        layout::line_from_end(ui, 20.0, |ui| {
            ui.add(style.text(format!("{:.2}", choice.gain)));
            let words = tr!(
                "view-of",
                person = stage.action_name(choice.action),
                other = stage.name(choice.target)
            );
            layout::rest(ui, |ui| ui.add(style.text(words).one_line()));
        });
        let (_, track) = ui.allocate_space(vec2(ui.available_width(), 4.0));
        let [bar, _] = layout::split(track, track.width() * (choice.gain / best) as f32, 0.0);
        ui.painter().rect_filled(
            bar,
            2.0,
            if style == Style::Caption { colours.accent } else { colours.strong_line },
        );
    };
    ui.separator();
    option(ui, Style::Caption, &decision.choice);
    ui.add(Style::Caption.text(tr!("why-passed-over", count = decision.options - 1)));
    decision
        .passed_over
        .iter()
        .take(MOST_OPTIONS)
        .for_each(|other| option(ui, Style::Small, other));
    if rival.gain >= decision.choice.gain {
        ui.add(Style::Small.text(tr!("why-tie")));
    }
}
