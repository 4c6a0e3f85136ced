//! What a thing starts with in it and whose it is, and what an individual carries and has to do.

use super::Draft;
use crate::app::form::{Fields, entries, or_none};
use crate::locale::{Message, msg, tr};
use crate::model::work::{Item, Packed};
use crate::model::{Model, TaskId};
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Choice, Face, Picker, Row, layout, stepper};
use egui::Ui;
use egui_phosphor::regular as icons;

pub fn article(ui: &mut Ui, draft: &Draft<'_>, index: usize) -> Message {
    let (model, scene, fields) =
        (&draft.desk.model, &draft.layout.scene, Fields::<()>::new(Vec::new()));
    let mut article = scene.articles[index].clone();
    fields.pick(ui, msg!("work-item"), &mut article.item, Choice::items(model));
    let people = scene.individuals.iter().map(|it| Choice {
        face: Some(Face::of(model, &it.person)),
        ..Choice::new(
            it.id.clone(),
            it.name.clone().unwrap_or_else(|| model.person_name(&it.person).into()),
        )
    });
    fields.choose(ui, msg!("stock-owner"), &mut article.owner, or_none(people.collect()));
    if model.work.items.get(&article.item).is_some_and(|it| it.capacity > 0)
        || !article.holds.is_empty()
    {
        pack(ui, model, msg!("stock-holds"), &mut article.holds);
    }
    if article != scene.articles[index] {
        draft.change(None, |layout| layout.scene.articles[index] = article);
    }
    msg!("stock-help")
}

pub fn individual(ui: &mut Ui, draft: &Draft<'_>, index: usize) {
    let (model, old) = (&draft.desk.model, &draft.layout.scene.individuals[index]);
    let mut one = old.clone();
    if !model.work.tasks.is_empty() {
        let adder = Button::link(tr!("work-add")).label(tr!("stock-add-task")).icon(icons::PLUS);
        let opener = layout::section(ui, tr!("work-tasks"), |ui| ui.add(adder));
        let name = |id: &TaskId| model.work.task_name(id, model);
        one.tasks.retain(|id| {
            !ui.add(
                Row::new(name(id))
                    .label(tr!("preview-remove", person = name(id)))
                    .wrapping()
                    .trailing(Some(icons::X)),
            )
            .clicked()
        });
        one.tasks.extend(Picker::list_under(&opener, || {
            model.work.main_tasks().map(|id| Choice::new(id.clone(), name(id))).collect()
        }));
    }
    if !model.work.items.is_empty() {
        pack(ui, model, msg!("stock-carries"), &mut one.carries);
    }
    if one != *old {
        draft.change(None, |layout| layout.scene.individuals[index] = one);
    }
}

fn pack(ui: &mut Ui, model: &Model, caption: Message, all: &mut Vec<Packed>) {
    let adder = Button::link(tr!("work-add")).label(tr!("stock-add-thing")).icon(icons::PLUS);
    let opener = layout::section(ui, caption, |ui| ui.add(adder));
    let title =
        |it: &Packed| msg!("item-count", item = model.work.item_name(&it.item), count = it.count);
    ui.scope(|ui| {
        entries(ui, all, title, |ui, one| {
            stepper(ui, title(one), &mut one.count, 1..=Item::MOST_HELD, 1);
            if model.work.items.get(&one.item).is_some_and(|it| it.capacity > 0) {
                pack(ui, model, msg!("stock-holds"), &mut one.holds);
            }
        });
    });
    if all.is_empty() {
        ui.add(Style::Small.text(tr!("stock-nothing")));
    }
    all.extend(Picker::list_under(&opener, || Choice::items(model)).map(Packed::one));
}
