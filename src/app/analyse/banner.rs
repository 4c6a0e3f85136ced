//! The verdict in plain words, and what can be done about it.

use super::kept::Review;
use super::{Analyse, Errand, Standing, ask, revise};
use crate::analysis::{Analysis, Choices, Verdict, Wording};
use crate::app::Desk;
use crate::app::desk::Request;
use crate::locale::{msg, tr};
use crate::model::Place;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Button, layout};
use egui::Ui;

/// More types than this are explained under the tree and not here.
const MOST_SENTENCES: usize = 2;

impl Analyse {
    pub(super) fn banner(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        group: &Wording<'_>,
        standing: &Standing,
    ) {
        let colours = palette(ui.ctx());
        layout::card(
            ui,
            if group.finding.types.len() > 1 { colours.notice } else { colours.panel },
            |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                layout::line_from_end(ui, CONTROL, |ui| {
                    buttons(ui, desk, group, standing.is_news);
                    layout::rest(ui, |ui| ui.add(Style::Title.text(group.headline()).one_line()));
                });
                for sentence in group.explanation().into_iter().take(MOST_SENTENCES) {
                    ui.add(Style::Body.text(sentence));
                }
                group
                    .confidence()
                    .into_iter()
                    .for_each(|words| _ = ui.add(Style::Small.text(words)));
                group
                    .warnings()
                    .for_each(|words| _ = ui.add(Style::Body.text(words).colour(colours.hostile)));
                if !standing.kept.is_empty() && !standing.is_news {
                    layout::line_from_end(ui, 0.0, |ui| {
                        if Button::link(tr!("kept-review")).pressed(ui) {
                            self.review = Some(Review::new(&desk.model, &standing.kept));
                        }
                        layout::rest(ui, |ui| {
                            ui.add(
                                Style::Small
                                    .text(tr!("kept-count", count = standing.kept.len()))
                                    .one_line(),
                            )
                        });
                    });
                }
            },
        );
    }

    /// The first pair of names that may be one, and has not been passed over.
    pub(super) fn lookalike(&mut self, ui: &mut Ui, desk: &Desk, analysis: &Analysis) {
        let Some(pair @ [one, other]) = analysis.lookalikes.get(self.passed_over) else { return };
        layout::card(ui, palette(ui.ctx()).notice, |ui| {
            layout::line_from_end(ui, CONTROL, |ui| {
                self.passed_over += usize::from(Button::plain(tr!("lookalike-differ")).pressed(ui));
                if Button::plain(tr!("lookalike-same")).pressed(ui) {
                    ask(desk, Errand::Respell(pair.clone()));
                }
                layout::rest(ui, |ui| {
                    ui.add(Style::Body.text(tr!("lookalike", one = one, other = other)).one_line())
                });
            });
        });
    }
}

/// From the end of the line.
fn buttons(ui: &mut Ui, desk: &Desk, group: &Wording<'_>, is_news: bool) {
    let (finding, person) = (group.finding, &group.finding.group.person);
    if finding.choices.cut.is_some() && Button::plain(tr!("verdict-restore")).pressed(ui) {
        revise(desk, finding, |choices| choices.cut = None);
    }
    let is_divided = matches!(finding.verdict, Verdict::Split(_)) && finding.choices.cut.is_none();
    if is_divided && Button::plain(tr!("verdict-keep")).pressed(ui) {
        ask(
            desk,
            Errand::Revise {
                choices: Choices { cut: Some(1), ..finding.choices.clone() },
                writes: true,
            },
        );
    }
    let new: Vec<_> = group.lineage.heirs.iter().filter(|heir| heir.is_new).collect();
    let label = match new[..] {
        [] => msg!("verdict-update"),
        [heir] if heir.name.chars().count() <= 32 => msg!("verdict-add", name = &heir.name),
        _ => msg!("verdict-add-several", count = new.len()),
    };
    if is_news {
        Button::primary(label).pressed(ui).then(|| ask(desk, Errand::Write));
    } else if Button::primary(tr!("analyse-see-map")).pressed(ui) {
        desk.ask(Request::Visit(Place::Person(person.clone())));
    }
}
