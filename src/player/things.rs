//! What the player carries, and can do with the things that they have seen.

use crate::locale::{listed, tr};
use crate::mission::{Offer, Play};
use crate::model::mission::{Chore, Step};
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Row, layout, segments};
use crate::world::work::Names;
use egui::{Id, Ui};
use egui_phosphor::regular as icons;

/// A switch between people and things. Returns whether it is at things.
pub(super) fn is_chosen(ui: &mut Ui, play: &Play) -> bool {
    let memory = Id::new("shows-things");
    let mut is_chosen = ui
        .data(|data| data.get_temp(memory))
        .unwrap_or_else(|| play.approachable().next().is_none());
    layout::line(ui, CONTROL + 6.0, |ui| {
        segments(ui, &mut is_chosen, [(false, tr!("player-people")), (true, tr!("player-things"))])
    });
    ui.data_mut(|data| data.insert_temp(memory, is_chosen));
    is_chosen
}

pub(super) fn show(ui: &mut Ui, play: &Play, offers: &[Offer]) -> Option<Step> {
    let (script, mut chosen) = (play.script(), None);
    let held: Vec<_> =
        play.world().things().held_by(script.player).map(|(_, it)| script.item(it.item)).collect();
    ui.add(Style::Small.text(if held.is_empty() {
        tr!("work-empty-handed")
    } else {
        tr!("work-carries", things = listed(held))
    }));
    layout::scrolling(ui, ui.available_height(), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for offer in offers {
            let Step::Handle(chore) = &offer.step else { continue };
            if ui.add(Row::new(&offer.label).icon(icon(chore)).wrapping()).clicked() {
                chosen = Some(offer.step.clone());
            }
        }
        if !play.is_shared()
            && ui.add(Row::new(tr!("player-wait")).icon(icons::HOURGLASS)).clicked()
        {
            chosen = Some(Step::Wait(30.0));
        }
    });
    chosen
}

fn icon(chore: &Chore) -> &'static str {
    match chore {
        Chore::Take(..) => icons::HAND_GRABBING,
        Chore::Drop(_) => icons::ARROW_LINE_DOWN,
        Chore::Store(..) => icons::TRAY_ARROW_DOWN,
        Chore::Give(..) => icons::GIFT,
        Chore::Request(_, _, None) => icons::CHAT_CIRCLE,
        Chore::Request(..) => icons::ARROWS_LEFT_RIGHT,
        Chore::Process(_) => icons::WRENCH,
        Chore::Look(_) => icons::MAGNIFYING_GLASS,
    }
}
