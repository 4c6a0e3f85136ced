//! One interview, as the researcher looks it over.

use super::dialogs::Dialog;
use super::{DetailsForm, Errand, Open, Page, ask, attend};
use crate::app::Desk;
use crate::app::chart::{Chart, Zoom};
use crate::app::drawing::Drawing;
use crate::app::sentences;
use crate::locale::{Message, msg, tr};
use crate::model::{Edit, Model};
use crate::space::Point;
use crate::study::{Interview, Reply, Token};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Face, layout};
use egui::{Id, Rect, ScrollArea, Sense, Ui, Vec2, WidgetInfo, WidgetType};
use egui_phosphor::regular as icons;

const FACE: f32 = 34.0;

pub struct Record {
    pub id: Token,
    pub form: DetailsForm,
    zoom: Zoom,
}

impl Record {
    pub fn new(interview: &Interview) -> Self {
        Self {
            id: interview.id,
            form: DetailsForm::new(interview.details.clone()),
            zoom: Zoom::default(),
        }
    }
}

pub fn state(interview: &Interview) -> Message {
    let count = interview.ratings().values().filter(|rating| !rating.is_blank()).count();
    if interview.is_finished() {
        msg!("interview-finished", count = count)
    } else {
        msg!("interview-unfinished", count = count)
    }
}

impl Open {
    pub(super) fn record(&mut self, ui: &mut Ui, desk: &Desk) {
        let Page::Interview(record) = &mut self.page else { return };
        let (cast, Some(interview)) = (&self.folder.study().cast, self.folder.interview(record.id))
        else {
            return;
        };
        let resumes = layout::line_from_end(ui, CONTROL, |ui| {
            let label = if interview.is_finished() {
                Button::plain(tr!("interview-reopen"))
            } else {
                Button::primary(tr!("interview-resume"))
            };
            let resumes = label.icon(icons::PLAY).pressed(ui);
            layout::rest(ui, |ui| ui.add(Style::Title.text(interview.pseudonym()).one_line()));
            resumes
        });
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            summary(cast, interview)
                .into_iter()
                .for_each(|line| _ = ui.add(Style::Small.text(line)));
        });
        positions(ui, cast, interview, &mut record.zoom);
        if resumes {
            let id = record.id;
            attend(desk, self.sit(id));
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn record_details(&mut self, ui: &mut Ui, desk: &Desk, dialog: &mut Option<Dialog>) {
        let Page::Interview(record) = &mut self.page else { return };
        let (study, Some(interview)) = (self.folder.study(), self.folder.interview(record.id))
        else {
            return;
        };
        let mut entries = Vec::new();
        layout::details_panel(ui, |ui| {
            layout::footer(ui, "withdraw", |ui| {
                if Button::plain(tr!("interview-withdraw")).icon(icons::TRASH).wide().pressed(ui) {
                    *dialog = Some(Dialog::Withdraw(record.id));
                }
            });
            ScrollArea::vertical().show(ui, |ui| {
                entries.extend(record.form.show_for(ui, study, interview));
                if !interview.remarks.is_empty() {
                    let seconds =
                        interview.remarks.iter().map(|remark| remark.seconds).sum::<f64>().ceil();
                    layout::section(ui, tr!("interview-remarks", seconds = seconds), |ui| {
                        if Button::quiet(tr!("interview-save-remarks"))
                            .icon_only(icons::DOWNLOAD_SIMPLE)
                            .pressed(ui)
                        {
                            ask(desk, Errand::SaveRemarks(record.id));
                        }
                        let (label, icon) = if self.sound.is_playing() {
                            (msg!("voices-stop"), icons::STOP)
                        } else {
                            (msg!("preview-play"), icons::PLAY)
                        };
                        if Button::quiet(label).icon_only(icon).pressed(ui) {
                            let remarks = interview.remarks.iter().filter(|_| icon == icons::PLAY);
                            self.sound
                                .play(remarks.map(|remark| {
                                    self.folder.fetch(Some(record.id), remark.sound)
                                }));
                        }
                    });
                }
                piles(ui, desk, &study.cast, interview);
            });
        });
        for entry in entries.into_iter().chain(record.form.due(ui)) {
            attend(desk, self.folder.record(record.id, entry));
            ui.ctx().request_repaint();
        }
    }
}

fn summary(cast: &Model, interview: &Interview) -> Vec<Message> {
    let skipped =
        |reply: Reply| interview.standing().filter(|(_, given)| given.reply == reply).count();
    let held = interview.opening.as_ref().map(|opening| {
        let minutes = (interview.seconds_used() / 60.0).round();
        msg!(
            "interview-held",
            person = cast.person_name(&opening.person),
            date = &opening.date,
            minutes = minutes
        )
    });
    let counts = msg!(
        "interview-counts",
        state = state(interview),
        unknown = skipped(Reply::DontKnow),
        declined = skipped(Reply::Declined)
    );
    let repeats = interview
        .inconsistency()
        .map(|gap| msg!("interview-consistency", gap = format!("{gap:.2}")));
    held.into_iter().chain([counts, interview.practice_outcome()]).chain(repeats).collect()
}

/// Those whom she put on one spot stand in a ring round it.
fn positions(ui: &mut Ui, cast: &Model, interview: &Interview, zoom: &mut Zoom) {
    let chart = Chart::show(ui, ui.available_rect_before_wrap().shrink(GAP), zoom);
    chart.paint(ui, &chart.backdrop(ui.ctx(), palette(ui.ctx())).0);
    let placed = interview.positions().into_iter().filter(|(_, rating)| !rating.is_blank());
    let placed: Vec<_> =
        placed.map(|(other, rating)| (other, rating, rating.or(Point::default()))).collect();
    let mut drawing = Drawing::default();
    for &(other, rating, at) in placed.iter().filter(|one| chart.shows(one.2)) {
        let sharing: Vec<_> = placed.iter().filter(|one| one.2 == at).map(|one| one.0).collect();
        let (count, turn) =
            (sharing.len() as f32, sharing.iter().take_while(|one| **one != other).count() as f32);
        let reach = FACE * 0.42 * (count - 1.0).sqrt();
        let spot = layout::keep_within(chart.square(), reach + FACE / 2.0, chart.screen(at));
        let centre = spot + Vec2::angled(std::f32::consts::TAU * turn / count) * reach;
        drawing.face(Face::of(cast, other).mood(at.affinity), centre, FACE);
        let label = msg!(
            "interview-placed",
            other = cast.person_name(other),
            answer = sentences::answer(rating, false)
        );
        let response = ui.interact(
            Rect::from_center_size(centre, Vec2::splat(FACE)),
            Id::new(("placed", other)),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &label));
        layout::tooltip(response, label);
    }
    chart.paint(ui, &drawing);
}

fn piles(ui: &mut Ui, desk: &Desk, cast: &Model, interview: &Interview) {
    let (piles, Some(person)) = (interview.piles(), interview.person()) else { return };
    if piles.is_empty() {
        return;
    }
    layout::section(ui, tr!("interview-piles"), |_| ());
    for pile in &piles {
        layout::card(ui, palette(ui.ctx()).paper, |ui| {
            layout::flow(ui, |ui| {
                pile.iter().for_each(|other| Face::of(cast, other).show(ui, FACE))
            });
            let names: Vec<_> = pile.iter().map(|other| cast.person_name(other)).collect();
            ui.add(Style::Small.text(names.join(&tr!("list-separator"))));
        });
    }
    let edit = interview.private_tree(&desk.model);
    let is_news = edit != Edit::Several(Vec::new());
    if ui
        .add_enabled(
            is_news,
            Button::link(tr!("interview-adopt-tree", person = cast.person_name(person))),
        )
        .clicked()
    {
        desk.edit(edit);
    }
}
