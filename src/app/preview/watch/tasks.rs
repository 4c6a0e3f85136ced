//! One worker's tasks as they see them now, and why they are stuck.

use super::feed::face;
use crate::app::Desk;
use crate::app::desk::Request;
use crate::diorama::Playback;
use crate::locale::{listed, tr};
use crate::mind::Who;
use crate::model::Place;
use crate::model::work::Entry;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Picker, layout};
use crate::world::Stage;
use crate::world::work::{Agenda, Names, Outcome, Row, Status};
use egui::Ui;
use egui_phosphor::regular as icons;

const INDENT: f32 = 14.0;
const MOST_INDENTED: usize = 8;
const MOST_LISTED: usize = 200;

pub fn show(ui: &mut Ui, desk: &Desk, playback: &Playback, selected: &mut Option<Who>) {
    let (world, stage) = (&playback.moment().world, playback.stage());
    let Some(who) =
        selected.filter(|&it| world.workers().any(|own| own == it)).or(world.workers().next())
    else {
        return;
    };
    layout::line(ui, CONTROL + GAP, |ui| {
        face(playback, who).show(ui, CONTROL + GAP);
        let all = || {
            world
                .workers()
                .take(MOST_LISTED)
                .map(|it| Choice {
                    face: Some(face(playback, it)),
                    ..Choice::new(it, stage.name(it))
                })
                .collect()
        };
        *selected = Picker::new(tr!("work-worker"), stage.name(who)).show(ui, all).or(*selected);
    });
    let held: Vec<_> = world.things().held_by(who).map(|(_, it)| stage.item(it.item)).collect();
    ui.add(
        Style::Small
            .text(if held.is_empty() {
                tr!("work-empty-handed")
            } else {
                tr!("work-carries", things = listed(held))
            })
            .one_line(),
    );
    let doing = world.handling(who).map(|it| stage.handling(it).to_string());
    layout::scrolling(ui, ui.available_height(), |ui| {
        for agenda in world.agendas(who) {
            ui.push_id(agenda.task, |ui| {
                layout::card(ui, palette(ui.ctx()).paper, |ui| {
                    task(ui, desk, stage, &agenda, doing.as_deref())
                })
            });
        }
    });
}

fn task(ui: &mut Ui, desk: &Desk, stage: &Stage, agenda: &Agenda, doing: Option<&str>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let is_trouble = |it: &&Row| matches!(it.status, Status::Stuck(_));
    let verdict = match agenda.outcome {
        Some(Outcome::Done) => Some((tr!("work-finished"), palette(ui.ctx()).accent)),
        Some(Outcome::Failed(_, why)) => {
            Some((tr!("work-gave-up", reason = stage.obstacle(why)), palette(ui.ctx()).hostile))
        }
        None => None,
    };
    agenda.rows.iter().take(MOST_LISTED).for_each(|row| step(ui, stage, row, doing));
    verdict
        .into_iter()
        .for_each(|(words, colour)| _ = ui.add(Style::Caption.text(words).colour(colour)));
    let edited = agenda.rows.iter().find(is_trouble).map_or(agenda.task, |it| it.step);
    if let Some((id, _)) =
        stage.work().tasks.get_index(edited).filter(|_| Button::link(tr!("work-edit")).pressed(ui))
    {
        desk.ask(Request::Visit(Place::Work(Entry::Task(id.clone()))));
    }
}

fn step(ui: &mut Ui, stage: &Stage, &Row { step, depth, status }: &Row, doing: Option<&str>) {
    let (colours, name) = (palette(ui.ctx()), stage.task_name(step));
    let (mark, style) = match status {
        Status::Done => ((icons::CHECK_CIRCLE, colours.accent), Style::Small),
        Status::Doing => ((icons::PLAY_CIRCLE, colours.warm), Style::Strong),
        Status::Searching(_) => ((icons::MAGNIFYING_GLASS, colours.goal_ink), Style::Strong),
        Status::Waiting => ((icons::HOURGLASS, colours.muted), Style::Body),
        Status::LeftTo(_) => ((icons::USERS, colours.muted), Style::Body),
        Status::Stuck(_) => ((icons::WARNING, colours.hostile), Style::Strong),
        Status::Blocked | Status::Later => ((icons::CIRCLE, colours.muted), Style::Body),
    };
    let remark = match status {
        Status::Doing => doing.filter(|it| *it != name).map(String::from),
        Status::Searching(_) | Status::LeftTo(_) | Status::Stuck(_) => {
            Some(stage.status(status).to_string())
        }
        _ => None,
    };
    let [_, room] = layout::split(
        ui.available_rect_before_wrap(),
        INDENT * depth.min(MOST_INDENTED) as f32,
        0.0,
    );
    ui.scope_builder(egui::UiBuilder::new().max_rect(room).layout(layout::column()), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let item =
            layout::item(ui, mark, if depth == 0 { Style::Strong } else { style }.text(name));
        ui.ctx().accesskit_node_builder(item.id, |node| {
            node.set_description(stage.status(status).to_string())
        });
        remark.into_iter().for_each(|words| {
            _ = layout::item(ui, ("", mark.1), Style::Small.text(words).colour(mark.1))
        });
    });
}
