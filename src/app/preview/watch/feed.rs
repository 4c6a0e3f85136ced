//! What has happened so far, each act with what its actor hoped for and what came of it.

use crate::app::sentences;
use crate::diorama::{Act, Fate, Item, Playback};
use crate::locale::{listed, msg, tr};
use crate::mind::{Civic, Hindrance, Labour, Subject, Tick, Who};
use crate::ui::text::Style;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, Face, layout};
use crate::world::work::Names;
use egui::{ScrollArea, Ui};

const MOST_LISTED: usize = 30;
/// A feeling that changes by less than this goes unmentioned.
const SLIGHT: f64 = 0.5;

/// Returns the act that is asked about.
pub fn show(ui: &mut Ui, playback: &Playback) -> Option<Act> {
    let (items, stage, mut asked) = (&playback.moment().items, playback.stage(), None);
    if items.is_empty() {
        let is_early = playback.seconds() < 10.0;
        ui.add(Style::Small.text(if is_early {
            tr!("preview-no-events")
        } else {
            tr!("preview-idle")
        }));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for item in items.iter().take(MOST_LISTED) {
            layout::card(ui, palette(ui.ctx()).paper, |ui| {
                ui.spacing_mut().item_spacing = [6.0, 3.0].into();
                match *item {
                    Item::Worked { at, who, ref labour } => work(ui, playback, (at, who), labour),
                    Item::Civic { at, civic } => town(ui, playback, at, civic),
                    Item::Changed { at, change } => {
                        let name = stage
                            .work()
                            .changes
                            .get_index(change)
                            .map(|(id, _)| stage.work().change_name(id));
                        title(ui, playback, at, &[], name.unwrap_or_default());
                    }
                    // It came of work, and was not chosen.
                    Item::Act(ref act) if act.span[0] == act.span[1] => entry(ui, playback, act),
                    Item::Act(ref act) => {
                        entry(ui, playback, act);
                        let why = tr!(
                            "feed-why-of",
                            actor = stage.name(act.deed.actor),
                            action = stage.action_name(act.deed.action),
                            time = playback.time(act.span[0].seconds())
                        );
                        asked = asked.or(Button::link(tr!("feed-why"))
                            .label(why)
                            .pressed(ui)
                            .then_some(act));
                    }
                    Item::Left { at, who, other } => {
                        title(ui, playback, at, &[(who, -0.6), (other, 0.0)], tr!("feed-leaves"));
                        ui.add(Style::Small.text(tr!(
                            "feed-afraid",
                            who = stage.name(who),
                            other = stage.name(other)
                        )));
                    }
                    Item::Knocked { at, who } => {
                        title(ui, playback, at, &[(who, 0.1)], tr!("feed-knocks"))
                    }
                    Item::Arrived { at, who, place } => {
                        let place = stage.scene().places[place].title();
                        title(ui, playback, at, &[(who, 0.1)], tr!("feed-arrives", place = place));
                    }
                }
            });
        }
    });
    asked.cloned()
}

pub fn face(playback: &Playback, who: Who) -> Face {
    Face::new(playback.moment().likeness(who).looks)
}

/// Who did what to whom, and when.
pub fn heading(ui: &mut Ui, playback: &Playback, act: &Act) {
    let (deed, regard) = (act.deed, act.decision.choice.position);
    let moods = [(deed.actor, regard.affinity), (deed.target, act.response.affinity * 3.0)];
    title(ui, playback, act.span[0], &moods, playback.stage().action_name(deed.action));
}

/// Each face has its mood.
fn title(ui: &mut Ui, playback: &Playback, at: Tick, faces: &[(Who, f64)], words: String) {
    layout::line_from_end(ui, 32.0, |ui| {
        ui.add(Style::Small.text(playback.time(at.seconds())));
        layout::rest(ui, |ui| {
            for (index, &(who, mood)) in faces.iter().enumerate() {
                if index > 0 {
                    ui.add(Style::Body.text(layout::arrow()));
                }
                face(playback, who).mood(mood).show(ui, 32.0);
            }
            ui.add(Style::Strong.text(words).one_line());
        });
    });
}

fn work(ui: &mut Ui, playback: &Playback, (at, who): (Tick, Who), labour: &Labour) {
    let stage = playback.stage();
    let (mood, what, remark) = match *labour {
        Labour::Began { handling, .. } => (0.1, stage.handling(handling).to_string(), None),
        Labour::Done { handling, answer, .. } => (
            0.1,
            stage.handling(handling).to_string(),
            answer.zip(handling.other()).map(|(it, of)| stage.answer(it, of)),
        ),
        Labour::Failed { handling, obstacle } => {
            (-0.3, stage.handling(handling).to_string(), Some(stage.obstacle(obstacle)))
        }
        Labour::Stuck { step, obstacle } => {
            (-0.4, stage.task_name(step), Some(stage.obstacle(obstacle)))
        }
        Labour::TaskDone { task } => (0.7, stage.task_name(task), Some(msg!("work-finished"))),
        Labour::TaskFailed { task, obstacle, .. } => (
            -0.7,
            stage.task_name(task),
            Some(msg!("work-gave-up", reason = stage.obstacle(obstacle))),
        ),
    };
    title(ui, playback, at, &[(who, mood)], what);
    remark.into_iter().for_each(|words| _ = ui.add(Style::Small.text(words)));
}

fn town(ui: &mut Ui, playback: &Playback, at: Tick, civic: Civic) {
    let stage = playback.stage();
    let names = |parties: [usize; 2]| parties.map(|it| stage.subject_name(Subject::Faction(it)));
    let (what, remark) = match civic {
        Civic::Heard { who, about, .. } => (
            tr!("feed-witness"),
            tr!("feed-will-tell", who = stage.name(who), subject = stage.subject_name(about)),
        ),
        Civic::Summoned { parties, .. } => {
            let [rich, poor] = names(parties);
            (tr!("table-council"), tr!("council-gathering", rich = rich, poor = poor))
        }
        Civic::Settled { parties, amount } => {
            let [rich, poor] = names(parties);
            (
                tr!("table-council"),
                tr!("council-settled", rich = rich, poor = poor, amount = amount.round()),
            )
        }
        _ => (tr!("table-council"), tr!("council-adjourned")),
    };
    title(ui, playback, at, &Vec::from_iter(civic.people()[0].map(|who| (who, 0.0))), what);
    ui.add(Style::Small.text(remark));
}

fn entry(ui: &mut Ui, playback: &Playback, act: &Act) {
    let (stage, choice) = (playback.stage(), &act.decision.choice);
    let (actor, target) = (stage.name(act.deed.actor), stage.name(act.deed.target));
    heading(ui, playback, act);
    let hope = sentences::movement(choice.expected - choice.position);
    if act.span[0] != act.span[1] {
        ui.add(Style::Small.text(tr!("feed-hope", actor = &actor, target = &target, shift = hope)));
    }
    let outcome = match act.fate {
        Fate::UnderWay | Fate::Dropped(Hindrance::Overruled) => None,
        Fate::Done if act.response.length() == 0.0 => {
            Some(msg!("feed-no-response", target = &target))
        }
        Fate::Done => {
            let shift = sentences::movement(act.response);
            Some(msg!("feed-response", actor = &actor, target = &target, shift = shift))
        }
        Fate::Dropped(Hindrance::OutOfReach) => Some(msg!("feed-out-of-reach", target = &target)),
        Fate::Dropped(Hindrance::Interrupted(by)) => {
            let action = stage.action_name(by.action);
            Some(msg!("feed-interrupted", other = stage.name(by.actor), action = action))
        }
    };
    let stirred = act.stirred.iter().filter(|(_, change)| change.abs() >= SLIGHT);
    let stirred: Vec<_> = (stirred.map(|(feeling, change)| {
        tr!("feed-feeling", feeling = feeling.description(), change = format!("{change:+.1}"))
    }))
    .collect();
    for words in outcome.into_iter().chain((!stirred.is_empty()).then(|| listed(stirred))) {
        ui.add(Style::Small.text(words));
    }
}
