use super::{Bench, outlook, provenance, refinements};
use crate::app::cartoon::mime;
use crate::app::model::bench::setting;
use crate::app::model::dialogs::{ActionForm, Dialog};
use crate::app::sentences;
use crate::figure::{Appearance, Mime};
use crate::locale::{listed, tr};
use crate::model::{ActionId, Change, Field, Inherited, Tactic, meaning};
use crate::space::Shift;
use crate::study::FULL_RESPONSE;
use crate::ui::pictures;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, ROUNDING, palette};
use crate::ui::widgets::{Button, Slider, Toggle, focus_ring, layout};
use egui::{Align, Align2, Id, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icons;

const CARD_HEIGHT: f32 = 68.0;

pub fn show(ui: &mut Ui, bench: &Bench<'_>) {
    outlook(ui, bench);
    let looks = Appearance::of(bench.model, &bench.focus.person);
    // The selected tactic changes its place in the list when it becomes only a reaction.
    let selected = bench.tactic().map(|(id, tactic)| (id.clone(), tactic.performs));
    let scrolled_to = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(Id::new("tactic")), selected.clone())
    });
    let mut tactics: Vec<_> = bench.view.tactics().collect();
    tactics.sort_by_key(|(_, tactic)| !tactic.value.performs);
    for (id, tactic) in tactics {
        let is_selected = Some(id) == bench.focus.action.as_ref();
        let whole = ui.push_id(id.as_str(), |ui| {
            card(ui, bench, &looks, (id, tactic.value), is_selected);
            if is_selected {
                editor(ui, bench, id, tactic);
            }
        });
        if is_selected && scrolled_to != selected {
            whole.response.scroll_to_me(Some(Align::Min));
        }
    }
    for (&id, entry) in
        bench.view.entries.iter().filter(|(_, entry)| entry.value.tactic().is_none())
    {
        removed(ui, bench, id, bench.owns(Some(entry.source)));
    }
}

fn card(
    ui: &mut Ui,
    bench: &Bench<'_>,
    looks: &Appearance,
    (id, tactic): (&ActionId, &Tactic),
    is_selected: bool,
) {
    let (place, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CARD_HEIGHT), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::Button, true, is_selected, bench.model.action_name(id))
    });
    focus_ring(ui, &response.clone().with_new_rect(place.shrink(3.0)), ROUNDING);
    if response.clicked() {
        bench.select_tactic((!is_selected).then_some(id));
    }
    if !ui.is_rect_visible(place) {
        return;
    }
    let (colours, painter) = (palette(ui.ctx()), ui.painter());
    let edge = if is_selected || response.has_focus() {
        Stroke::new(2.0, colours.accent)
    } else {
        Stroke::new(1.0, colours.line)
    };
    painter.rect(
        place,
        ROUNDING,
        if response.hovered() { colours.hovered(colours.paper) } else { colours.paper },
        edge,
        StrokeKind::Inside,
    );
    let [picture, words] = layout::split(place.shrink(4.0), 52.0, GAP);
    painter.rect_filled(picture, 6.0, colours.backdrop);
    let gesture =
        Mime::of(&bench.model.actions.get(id).cloned().unwrap_or_default(), tactic.response);
    let pose =
        mime::when_watched(ui.ctx(), response.id, gesture, is_selected || response.hovered());
    pictures::figure(painter, picture.center_bottom() - vec2(0.0, 3.0), 29.0, looks, &pose);

    let refinements = listed(meaning::refinements(bench.model, tactic)).to_string();
    if !refinements.is_empty() {
        let marks = [
            (!tactic.when.is_empty(), icons::FUNNEL),
            (!tactic.then.is_empty(), icons::LINK),
            (tactic.scale.is_some(), icons::CHART_LINE_UP),
        ];
        let marks: String =
            marks.into_iter().filter_map(|(has, icon)| has.then_some(icon)).collect();
        Style::Small.text(marks).colour(colours.stage_ink).paint(
            painter,
            picture.left_top(),
            Align2::LEFT_TOP,
        );
        layout::tooltip(response, refinements);
    }
    let meaning = match tactic.performs {
        true => tr!("tactic-hope", shift = sentences::movement(tactic.response.mirrored())),
        false => tr!("tactic-only-reacts"),
    };
    let meaning = Style::Small.text(meaning).set(ui.ctx(), words.width());
    let (mut room, title_height) = (words.width(), words.center().y - meaning.size().y / 2.0);
    if bench.outlook.choice.as_ref() == Some(id) {
        let (at, anchor) = layout::from_end_of(words, 4.0, title_height);
        room -= Style::Caption
            .text(tr!("tactic-chosen"))
            .colour(colours.accent)
            .paint(painter, at, anchor)
            .width()
            + GAP;
    }
    let title = Style::Strong.text(bench.model.action_name(id)).one_line().set(ui.ctx(), room);
    for (block, height) in [(title, title_height), (meaning, words.center().y + 10.0)] {
        let (at, anchor) = layout::from_start_of(words, 0.0, height);
        block.paint(painter, at, anchor);
    }
}

fn editor(
    ui: &mut Ui,
    bench: &Bench<'_>,
    id: &ActionId,
    Inherited { value: tactic, source }: Inherited<'_, &Tactic>,
) {
    ui.add(
        Style::Body.text(tr!("tactic-done-to-me", shift = sentences::movement(tactic.response))),
    );
    if tactic.performs {
        ui.add(Style::Body.text(tr!(
            "tactic-done-by-me",
            shift = sentences::movement(tactic.response.mirrored())
        )));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    provenance(
        ui,
        bench,
        (&tr!("arrow-done-to-me"), Some(&Field::Response(id.clone()))),
        Some(source),
        Change::Tactic(id.clone(), None),
    );
    let Shift { affinity, dominance } = tactic.response;
    let slider = |ui: &mut Ui, label: String, value: f64| {
        // The scale grows to hold the value, but must not move under the pointer.
        let (key, is_held) = (
            ui.id().with((&label, id)),
            ui.input(|it| it.pointer.any_down() || it.pointer.any_released()),
        );
        let held = ui.data(|data| data.get_temp(key)).filter(|_| is_held);
        let reach: f64 = held.unwrap_or(value.abs().clamp(FULL_RESPONSE, 2.0));
        ui.data_mut(|data| data.insert_temp(key, reach));
        let slider =
            Slider::new(&label, value, -reach..=reach).inherited(!bench.owns(Some(source)));
        layout::labelled(ui, &label, [92.0, 30.0], |ui| slider.show(ui))
    };
    let warmer = slider(ui, tr!("affinity"), affinity)
        .map(|(widget, value)| (widget, Shift::new(value, dominance)));
    let higher = slider(ui, tr!("dominance"), dominance)
        .map(|(widget, value)| (widget, Shift::new(affinity, value)));
    if let Some((widget, response)) = warmer.or(higher) {
        bench.drag(widget, setting(id, Tactic { response, ..tactic.clone() }));
    }
    let mut only_reacts = !tactic.performs;
    if ui.add(Toggle::new(tr!("tactic-react-only"), &mut only_reacts)).changed() {
        bench.change(setting(id, Tactic { performs: !only_reacts, ..tactic.clone() }));
    }
    layout::flow(ui, |ui| {
        if Button::link(tr!("tactic-remove")).icon(icons::TRASH).pressed(ui) {
            bench.desk.edit(bench.model.dropping_tactic(
                &bench.focus.person,
                &bench.focus.other,
                id,
            ));
        }
        if Button::link(tr!("tactic-edit-action")).icon(icons::PENCIL_SIMPLE).pressed(ui) {
            bench.open(Dialog::Action(ActionForm::editing(bench.model, id)));
        }
    });
    refinements::show(ui, bench, id, tactic);
}

fn removed(ui: &mut Ui, bench: &Bench<'_>, id: &ActionId, is_removed_here: bool) {
    let name = bench.model.action_name(id);
    layout::line_from_end(ui, CONTROL, |ui| {
        if is_removed_here
            && Button::link(tr!("tactic-restore"))
                .label(tr!("tactic-restore-named", action = name.clone()))
                .pressed(ui)
        {
            bench.change(Change::Tactic(id.clone(), None));
        }
        let words = tr!("part-choice", part = name, choice = tr!("tactic-removed"));
        layout::rest(ui, |ui| ui.add(Style::Small.text(words).one_line()));
    });
}
