//! One person of a town: who they are, their day, and how they came by their opinions.

use super::feed::face;
use super::town::rumour_name;
use crate::diorama::{Playback, Tint};
use crate::locale::{Message, dotted, listed, msg, signed, time_of_day, tr};
use crate::mind::{ErrandState, Subject, Who};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Row, layout};
use crate::world::Stage;
use crate::world::town::{Doing, Planned, Rumour, Source, Town};
use egui::Ui;
use egui_phosphor::regular as icons;

const MOST_RUMOURS: usize = 6;
const MOST_KIN: u32 = 12;

/// Returns whether the steps of their errand are asked for.
pub fn show(
    ui: &mut Ui,
    playback: &Playback,
    town: Town<'_>,
    tint: &mut Option<Tint>,
    selected: &mut Option<Who>,
) -> bool {
    let (Some(who), stage) = (*selected, playback.stage()) else { return false };
    layout::line_from_end(ui, CONTROL + GAP, |ui| {
        selected.take_if(|_| Button::quiet(tr!("resident-back")).icon_only(icons::X).pressed(ui));
        layout::rest(ui, |ui| {
            face(playback, who).show(ui, CONTROL + GAP);
            ui.add(Style::Heading.text(stage.name(who)).one_line());
        });
    });
    ui.add(Style::Small.text(description(stage, town, who)));
    hearsay(ui, playback, town, (who, tint), selected);
    let Some(resident) = stage.resident(who) else { return false };
    ui.add_space(GAP);
    let steps = Button::link(tr!("resident-steps"));
    let is_busy = matches!(town.doing(who), Doing::Errand(_) | Doing::Homing | Doing::Council);
    let is_asked =
        layout::section(ui, activity(town.doing(who)), |ui| is_busy && steps.pressed(ui));
    town.day(who).iter().for_each(|it| errand(ui, stage, it));
    ui.add_space(GAP);
    ui.add(Style::Caption.text(tr!("town-household")));
    for other in (0..resident.household.min(MOST_KIN))
        .map(|rank| Who(who.0 - resident.rank + rank))
        .filter(|&it| it != who)
    {
        let kin = stage.resident(other).map(|it| {
            tr!("resident-kin", kin = it.profile.kin.description(), age = it.profile.age)
        });
        if ui.add(Row::new(stage.name(other)).face(face(playback, other)).detail(kin)).clicked() {
            *selected = Some(other);
        }
    }
    is_asked
}

fn description(stage: &Stage, town: Town<'_>, who: Who) -> Message {
    let (model, resident) = (stage.culture().model(), stage.resident(who));
    let profile = resident.map(|it| &it.profile);
    let job = profile.and_then(|it| it.job.as_ref()).map(|id| model.town.job_name(id));
    let parts = [
        job.or_else(|| Some(model.person_name(stage.person(who)).into())),
        profile.map(|it| tr!("resident-age", age = it.age)),
        profile.and_then(|it| it.class.as_ref()).map(|id| model.town.class_name(id)),
        stage.faction(who).map(|it| stage.subject_name(Subject::Faction(it))),
        resident.filter(|it| it.is_atypical).map(|_| tr!("town-atypical")),
        Some(tr!("resident-standing", standing = signed(town.standing(who)))),
    ];
    listed(parts.into_iter().flatten())
}

fn activity(doing: Doing) -> Message {
    match doing {
        Doing::Nothing | Doing::Errand(_) => msg!("resident-day"),
        Doing::Homing => msg!("resident-homing"),
        Doing::Council => msg!("resident-council"),
        Doing::Retiring | Doing::Sleeping => msg!("resident-abed"),
    }
}

fn errand(ui: &mut Ui, stage: &Stage, &Planned { errand, hour, state }: &Planned) {
    let colours = palette(ui.ctx());
    let (mark, style, remark) = match state {
        ErrandState::Planned => ((icons::CIRCLE, colours.muted), Style::Body, None),
        ErrandState::Begun => ((icons::PLAY_CIRCLE, colours.warm), Style::Strong, None),
        ErrandState::Done => ((icons::CHECK_CIRCLE, colours.accent), Style::Small, None),
        ErrandState::Failed => {
            ((icons::WARNING, colours.hostile), Style::Small, Some(tr!("errand-failed")))
        }
        ErrandState::Dropped => {
            ((icons::X_CIRCLE, colours.hostile), Style::Small, Some(tr!("errand-dropped")))
        }
        ErrandState::Missed => {
            ((icons::X_CIRCLE, colours.muted), Style::Small, Some(tr!("errand-missed")))
        }
    };
    let parts = [time_of_day(hour), stage.errand_name(errand)].into_iter().chain(remark);
    layout::item(ui, mark, style.text(dotted(parts)));
}

/// What they have heard, of the subject that is shown or else of anything. The rumour that is shown is traced back.
fn hearsay(
    ui: &mut Ui,
    playback: &Playback,
    town: Town<'_>,
    (who, tint): (Who, &mut Option<Tint>),
    selected: &mut Option<Who>,
) {
    let stage = playback.stage();
    ui.add_space(GAP);
    let heard: Vec<_> = match *tint {
        Some(Tint::Opinion(subject)) => {
            let opinion = signed(town.opinion(who, subject));
            ui.add(Style::Strong.text(tr!(
                "part-choice",
                part = msg!("town-opinion-of", subject = stage.subject_name(subject)),
                choice = opinion
            )));
            town.grounds(who, subject).rev().collect()
        }
        shown => {
            let all =
                town.rumours().rev().filter(|(_, it)| it.hearings.contains_key(&who)).enumerate();
            all.filter(|&(rank, (number, _))| {
                rank < MOST_RUMOURS || shown == Some(Tint::Rumour(number))
            })
            .map(|(_, it)| it)
            .collect()
        }
    };
    ui.add(Style::Caption.text(if heard.is_empty() {
        tr!("resident-heard-nothing")
    } else {
        tr!("resident-heard")
    }));
    for (number, rumour) in heard {
        let (own, force) =
            (Some(Tint::Rumour(number)), rumour.hearings.get(&who).map(|it| signed(it.force)));
        if ui
            .add(
                Row::new(rumour_name(stage, town, rumour))
                    .wrapping()
                    .trailing(force)
                    .selected(*tint == own),
            )
            .clicked()
        {
            *tint = own;
        }
        if *tint == own {
            *selected = trace(ui, playback, rumour, who).or(*selected);
        }
    }
}

/// Returns the teller who was clicked.
fn trace(ui: &mut Ui, playback: &Playback, rumour: &Rumour, who: Who) -> Option<Who> {
    let stage = playback.stage();
    let clicked = rumour.trace(who).filter(|&(own, hearing)| {
        let time = playback.time(hearing.at.seconds());
        let how = match hearing.source {
            Source::Told(teller) => tr!("trace-told", time = time, teller = stage.name(teller)),
            Source::Witnessed(Some(target)) if target == own => tr!("trace-suffered", time = time),
            Source::Witnessed(Some(target)) => {
                tr!("trace-saw", time = time, target = stage.name(target))
            }
            Source::Witnessed(None) => tr!("trace-there", time = time),
        };
        let row = Row::new(stage.name(own)).face(face(playback, own)).detail(Some(how)).indent(GAP);
        ui.add(row.trailing(Some(signed(hearing.force)))).clicked()
    });
    clicked.last().map(|(own, _)| own)
}
