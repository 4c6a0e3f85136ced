//! The evidence in figures: the types, the consensus, what goes with the types, and what is lacking.

use crate::analysis::Wording;
use crate::locale::{Message, msg};
use crate::ui::text::Style;
use crate::ui::theme::GAP;
use egui::{ScrollArea, Ui};

pub fn show(ui: &mut Ui, group: &Wording<'_>) {
    let finding = group.finding;
    let types = (0..finding.types.len()).filter_map(|kind| {
        let (informants, share) =
            (finding.types[kind].members.len(), (100.0 * finding.share(kind)).round());
        Some(msg!(
            "analyse-type",
            name = group.name(kind),
            informants = informants,
            share = share,
            stability = group.stability(kind)?
        ))
    });
    let attributes = finding.associations.iter().flat_map(|one| {
        let typical = (1..finding.types.len()).filter(|_| one.is_notable).filter_map(|kind| {
            let (value, count) = one.typical(kind)?;
            Some(msg!(
                "association-typical",
                name = group.name(kind),
                value = value,
                count = count,
                all = finding.types[kind].members.len()
            ))
        });
        [msg!("part-choice", part = &one.attribute, choice = group.association(one))]
            .into_iter()
            .chain(typical)
    });
    let parts: [(_, Vec<Message>); 4] = [
        (msg!("analyse-types"), types.collect()),
        (msg!("analyse-attributes"), attributes.collect()),
        (
            msg!("analyse-consensus"),
            [group.counts()].into_iter().chain(group.consensus()).collect(),
        ),
        (msg!("analyse-needs"), finding.needs().iter().map(|need| group.need(need)).collect()),
    ];
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (title, lines) in parts.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            ui.add(Style::Strong.text(title));
            lines.into_iter().for_each(|line| _ = ui.add(Style::Body.text(line)));
            ui.add_space(GAP);
        }
    });
}
