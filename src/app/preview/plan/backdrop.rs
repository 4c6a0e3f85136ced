//! The settings of a scene's backdrop.

use super::Draft;
use crate::app::desk::Request;
use crate::diorama::Artwork;
use crate::locale::{Message, msg, tr};
use crate::model::Backdrop;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, Slider, Toggle, layout};
use egui::{Id, Ui};
use egui_phosphor::regular as icons;

/// Just above the head of one who stands, in metres.
const USUAL_CUT: f64 = 2.0;
const LABEL: f32 = 84.0;

type Field = fn(&mut Backdrop) -> &mut f64;

/// Returns false once the user is done.
pub fn show(ui: &mut Ui, draft: &Draft<'_>) -> bool {
    let is_done = layout::line_from_end(ui, CONTROL, |ui| {
        let is_done = Button::plain(tr!("plan-done")).pressed(ui);
        layout::rest(ui, |ui| ui.add(Style::Heading.text(tr!("backdrop")).one_line()));
        is_done
    });
    layout::scrolling(ui, ui.available_height(), |ui| {
        let backdrop = draft.layout.scene.backdrop.as_ref();
        if let Some(backdrop) = backdrop {
            settings(ui, draft, backdrop);
        }
        ui.add(Style::Small.text(tr!("backdrop-help")));
        layout::flow(ui, |ui| {
            if Button::plain(tr!("backdrop-choose")).icon(icons::FOLDER_OPEN).pressed(ui) {
                draft.desk.ask(Request::ChooseBackdrop(draft.id.clone()));
            }
            if backdrop.is_some()
                && Button::link(tr!("backdrop-remove")).icon(icons::TRASH).pressed(ui)
            {
                put(draft, None, None);
            }
        });
    });
    !is_done
}

fn settings(ui: &mut Ui, draft: &Draft<'_>, backdrop: &Backdrop) {
    ui.add(Style::Strong.text(backdrop.file.rsplit('/').next().unwrap_or_default()).one_line());
    let Some(artwork) = draft.desk.artworks.get(&backdrop.file) else {
        layout::card(ui, palette(ui.ctx()).notice, |ui| {
            ui.add(Style::Small.text(tr!("backdrop-unread")))
        });
        return;
    };
    facts(ui, artwork, backdrop.scale);
    let (centred, size) = (
        artwork.centred(backdrop),
        (artwork.bounds[1] - artwork.bounds[0]).as_dvec3() * backdrop.scale,
    );
    let around = |middle: f64, length: f64| {
        (middle - length.max(10.0)).floor()..=(middle + length.max(10.0)).ceil()
    };
    let mut slide = |label: Message, field: Field, make: &dyn Fn(&Message, f64) -> Slider| {
        let mut changed = backdrop.clone();
        let slider = make(&label, *field(&mut changed));
        if let Some((id, value)) =
            layout::labelled(ui, &label, [LABEL, CONTROL - 6.0], |ui| slider.show(ui))
        {
            *field(&mut changed) = value;
            put(draft, Some(id), Some(changed));
        }
    };
    let offsets: [(_, Field, _); 3] = [
        (msg!("backdrop-across"), |it| &mut it.at.x, around(centred.at.x, size.max_element())),
        (msg!("backdrop-along"), |it| &mut it.at.y, around(centred.at.y, size.max_element())),
        (msg!("backdrop-lift"), |it| &mut it.lift, around(centred.lift, size.y)),
    ];
    for (label, field, range) in offsets {
        slide(label, field, &|label, value| Slider::new(label, value, range.clone()).step(0.1));
    }
    slide(msg!("backdrop-turn"), |it| &mut it.turn, &|label, value| {
        Slider::new(label, value, -180.0..=180.0).step(1.0)
    });
    slide(msg!("backdrop-scale"), |it| &mut it.scale, &|label, value| {
        Slider::new(label, value, 0.01..=*Backdrop::SCALES.end()).step(0.01).stretching_from(2.0)
    });
    if Button::link(tr!("backdrop-centre")).icon(icons::CROSSHAIR).pressed(ui) {
        put(draft, None, Some(centred));
    }
    let mut is_cut = backdrop.cut.is_some();
    if ui.add(Toggle::new(tr!("backdrop-cut"), &mut is_cut)).changed() {
        put(draft, None, Some(Backdrop { cut: is_cut.then_some(USUAL_CUT), ..backdrop.clone() }));
    }
    let slider =
        backdrop.cut.map(|cut| Slider::new(tr!("backdrop-cut-height"), cut, 0.0..=10.0).step(0.1));
    if let Some((id, cut)) = slider.and_then(|slider| slider.show(ui)) {
        put(draft, Some(id), Some(Backdrop { cut: Some(cut), ..backdrop.clone() }));
    }
}

fn facts(ui: &mut Ui, artwork: &Artwork, scale: f64) {
    let size = (artwork.bounds[1] - artwork.bounds[0]).as_dvec3() * scale;
    let [width, height, depth] = size.to_array().map(|side| format!("{side:.1}"));
    ui.add(Style::Small.text(tr!("backdrop-size", width = width, depth = depth, height = height)));
    if artwork.missing_pictures > 0 {
        ui.add(Style::Small.text(tr!("backdrop-pictures", count = artwork.missing_pictures)));
    }
}

fn put(draft: &Draft<'_>, gesture: Option<Id>, backdrop: Option<Backdrop>) {
    draft.change(gesture, |layout| layout.scene.backdrop = backdrop);
}
