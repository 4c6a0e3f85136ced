//! Each informant, with whether she counts.

use super::dendrogram::describe;
use super::{View, revise};
use crate::analysis::Wording;
use crate::app::Desk;
use crate::locale::{msg, tr};
use crate::ui::theme::GAP;
use crate::ui::widgets::paint_marker;
use crate::ui::widgets::{Button, Row, layout};
use egui::{ScrollArea, Ui, vec2};

impl View {
    pub(super) fn informants(&mut self, ui: &mut Ui, desk: &Desk, group: &Wording<'_>) {
        let (finding, mut all) = (group.finding, group.finding.group.answering());
        // Those who were set aside come first, then the doubtful, and then the smaller types.
        all.sort_by_cached_key(|&who| {
            let is_sound = !finding.group.respondents[who].may_misread_scales();
            finding.type_of(who).map(|kind| (is_sound, std::cmp::Reverse(kind)))
        });
        if self.picked.len() > 1 {
            let count = self.picked.len();
            let counts = self.picked.iter().all(|&who| finding.type_of(who).is_none());
            let label = if counts {
                tr!("informants-include-picked", count = count)
            } else {
                tr!("informants-exclude-picked", count = count)
            };
            if Button::link(label).pressed(ui) {
                revise(desk, finding, |choices| {
                    choices.counts.extend(self.picked.iter().map(|&who| (who, counts)))
                });
            }
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = ScrollArea::vertical().auto_shrink(false);
        let first = all.iter().position(|who| self.picked.binary_search(who).is_ok());
        if let Some(first) = first.filter(|_| self.listed != self.picked) {
            list = list.vertical_scroll_offset(first as f32 * Row::DETAILED_HEIGHT);
        }
        list.show_rows(ui, Row::DETAILED_HEIGHT, all.len(), |ui, rows| {
            all[rows].iter().for_each(|&who| self.informant(ui, desk, group, who))
        });
        self.listed.clone_from(&self.picked);
    }

    fn informant(&mut self, ui: &mut Ui, desk: &Desk, group: &Wording<'_>, who: usize) {
        let (finding, kind) = (group.finding, group.finding.type_of(who));
        let name = &finding.group.respondents[who].name;
        let detail = match finding
            .consensus
            .agreement
            .get(who)
            .copied()
            .flatten()
            .filter(|_| kind.is_some())
        {
            Some(agreement) => msg!(
                "informants-detail",
                standing = group.standing(who),
                agreement = format!("{agreement:.2}")
            ),
            None => group.standing(who),
        };
        let detail = match finding.group.respondents[who].may_misread_scales() {
            true => msg!("informants-missed-practice", detail = detail),
            false => detail,
        };
        layout::line_from_end(ui, Row::DETAILED_HEIGHT, |ui| {
            ui.add_space(GAP);
            let label = if kind.is_some() {
                msg!("informants-exclude")
            } else {
                msg!("informants-include")
            };
            if Button::plain(&label)
                .label(msg!("part-choice", part = label, choice = name))
                .pressed(ui)
            {
                revise(desk, finding, |choices| _ = choices.counts.insert(who, kind.is_none()));
            }
            layout::rest(ui, |ui| {
                let (is_picked, (_, mark)) =
                    (self.picked.binary_search(&who).is_ok(), ui.allocate_space(vec2(22.0, 22.0)));
                paint_marker(ui.painter(), mark.center(), 5.5, kind, is_picked);
                let row = ui.add(Row::new(name).detail(Some(detail)).selected(is_picked));
                if layout::tooltip(row, describe(group, &[who])).clicked() {
                    Self::pick(&mut self.picked, ui, vec![who]);
                }
            });
        });
    }
}
