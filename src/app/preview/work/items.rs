use super::{Sheet, help, new_name};
use crate::app::form::or_none;
use crate::app::preview::thumbnail;
use crate::locale::{listed, msg, tr};
use crate::model::mission::unused_id;
use crate::model::work::{Entry, Item, ItemForm, Work};
use crate::model::{Colour, ItemId};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette, solid};
use crate::ui::widgets::{Button, Choice, Picker, Row, Toggle, focus_ring, layout, stepper};
use egui::{Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;
use strum::VariantArray;

pub const PICTURE: Vec2 = vec2(54.0, 38.0);
const COLOURS: [u32; 15] = [
    0xf4f1ea, 0xf0d68a, 0xd9a520, 0xe07b2f, 0xb4452e, 0xe3a096, 0x8a4526, 0xb98a57, 0x6c9f52,
    0x6fb4dc, 0x3f6f8f, 0x7d5a96, 0xb9c0c4, 0x6d7277, 0x2b2b2d,
];

pub fn list(ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work, selected: &mut Option<Entry>) {
    help(ui, msg!("items-help"));
    let (name, old) = (new_name(ui, msg!("item-new")), &sheet.model.work);
    let rows = old.items.iter().map(|(id, it)| {
        let notes = [
            it.counts_as.as_ref().map(|own| {
                msg!("part-choice", part = msg!("item-counts-as"), choice = old.item_name(own))
            }),
            (it.capacity > 0).then(|| msg!("item-capacity", count = it.capacity)),
            (!it.can_be_carried()).then(|| msg!("item-fixed")),
        ];
        (Entry::Item(id.clone()), old.item_name(id), listed(notes.into_iter().flatten()).plain())
    });
    sheet.rows(ui, rows.collect(), selected);
    if let Some(name) = name {
        let id: ItemId = unused_id(&name, "item", work.items.keys());
        let form = ItemForm::VARIANTS
            .iter()
            .copied()
            .find(|it| it.description().plain().to_lowercase() == name.to_lowercase());
        work.items.insert(
            id.clone(),
            Item { name: Some(name), form: form.unwrap_or_default(), ..Item::default() },
        );
        *selected = Some(Entry::Item(id));
    }
}

pub fn paint_beside(ui: &Ui, row: Rect, item: &Item) {
    let (at, anchor) = layout::from_start_of(row, GAP / 2.0, row.center().y);
    thumbnail::paint_item(ui.painter(), anchor.anchor_size(at, PICTURE), item);
}

pub fn details(ui: &mut Ui, sheet: &Sheet<'_>, work: &mut Work, id: &ItemId) {
    let Some(item) = work.items.get_mut(id) else { return };
    let is_deleted = sheet.details(ui, &Entry::Item(id.clone()), |ui| {
        sheet.name(ui, &mut item.name);
        sheet.choose(
            ui,
            msg!("item-form"),
            &mut item.form,
            ItemForm::VARIANTS.iter().map(|&it| Choice::new(it, it.description())).collect(),
        );
        colours(ui, &mut item.colour);
        let others =
            sheet.items().into_iter().filter(|it| !sheet.model.work.serves_as(&it.value, id));
        sheet.choose(ui, msg!("item-counts-as"), &mut item.counts_as, or_none(others.collect()));
        let mut is_fixed = !item.can_be_carried();
        if ui
            .add_enabled(item.form.can_be_carried(), Toggle::new(tr!("item-fixed"), &mut is_fixed))
            .changed()
        {
            item.is_fixed = is_fixed;
        }
        sheet.number(ui, msg!("item-worth"), &mut item.worth, (Item::WORTHS, 1.0));
        stepper(
            ui,
            msg!("item-capacity", count = item.capacity),
            &mut item.capacity,
            0..=Item::MOST_HELD,
            1,
        );
        if item.capacity > 0 {
            container(ui, sheet, item);
        }
    });
    if is_deleted {
        work.items.shift_remove(id);
    }
}

fn container(ui: &mut Ui, sheet: &Sheet<'_>, item: &mut Item) {
    ui.add(Toggle::new(tr!("item-closed"), &mut item.is_closed));
    let opener = layout::section(ui, tr!("item-accepts"), |ui| {
        ui.add(Button::link(tr!("work-add")).label(tr!("item-accept")).icon(icons::PLUS))
    });
    if item.accepts.is_empty() {
        ui.add(Style::Small.text(tr!("item-accepts-all")));
    }
    item.accepts.retain(|id| {
        let name = sheet.model.work.item_name(id);
        !ui.add(
            Row::new(&name).label(tr!("preview-remove", person = name)).trailing(Some(icons::X)),
        )
        .clicked()
    });
    item.accepts.extend(Picker::list_under(&opener, || sheet.items()));
}

/// The first is the form's own.
fn colours(ui: &mut Ui, chosen: &mut Option<Colour>) {
    let colours = palette(ui.ctx());
    layout::flow(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for colour in [None].into_iter().chain(COLOURS.map(|it| Some(Colour::hex(it)))) {
            let (place, response) = ui.allocate_exact_size(Vec2::splat(CONTROL), Sense::click());
            let label = colour.map_or_else(
                || tr!("item-own-colour"),
                |it| tr!("part-choice", part = tr!("item-colour"), choice = it.to_string()),
            );
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, true, *chosen == colour, &label)
            });
            let edge = if *chosen == colour {
                Stroke::new(3.0, colours.accent)
            } else {
                Stroke::new(1.0, colours.strong_line)
            };
            ui.painter().circle(
                place.center(),
                CONTROL / 2.0 - 4.0,
                colour.map_or(colours.panel, solid),
                edge,
            );
            focus_ring(ui, &response, CONTROL / 2.0);
            if layout::tooltip(response, label).clicked() {
                *chosen = colour;
            }
        }
    });
}
