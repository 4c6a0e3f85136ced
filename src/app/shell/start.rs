//! The screen that is shown while no model is open.

use super::files::Destination;
use super::{App, Command};
use crate::figure::{Appearance, Pose};
use crate::formats::samples;
use crate::locale::tr;
use crate::model::Model;
use crate::ui::pictures;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, ROUNDING, palette};
use crate::ui::widgets::{Button, Row, focus_ring, layout};
use egui::{
    CursorIcon, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2,
};

const WIDTH: f32 = 1200.0;
const COLUMNS: usize = 5;
const CARD_HEIGHT: f32 = 200.0;
const PICTURE_HEIGHT: f32 = 90.0;

pub struct Start {
    samples: Vec<Model>,
}

impl Start {
    pub fn new() -> Self {
        Self { samples: samples::MODELS.iter().filter_map(|sample| sample.model().ok()).collect() }
    }
}

impl App {
    pub(super) fn show_start(&mut self, ui: &mut Ui) {
        layout::centre(ui, |ui| {
            let headroom = ((ui.available_height() - 660.0) / 3.0).max(GAP);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                layout::narrow(ui, WIDTH, |ui| {
                    ui.add_space(headroom);
                    layout::line_from_end(ui, 48.0, |ui| {
                        self.language_button(ui, true);
                        layout::rest(ui, |ui| ui.add(Style::Display.text(tr!("product"))));
                    });
                    ui.add(Style::Body.text(tr!("start-pitch")));
                    ui.add_space(GAP);
                    layout::line(ui, CONTROL, |ui| self.start_commands(ui));
                    ui.add_space(GAP);
                    self.start_recent(ui);
                    self.start_samples(ui);
                });
            });
        });
    }

    fn start_commands(&mut self, ui: &mut Ui) {
        for command in [Command::New, Command::Open, Command::ImportAnswers, Command::Join] {
            let entry = command.entry();
            let button = if command == Command::New {
                Button::primary(entry.label)
            } else {
                Button::plain(entry.label)
            };
            if command.attend(ui.add(button.icon(entry.icon))) {
                self.obey(command);
            }
        }
    }

    fn start_samples(&mut self, ui: &mut Ui) {
        layout::section(ui, tr!("start-samples"), |_| ());
        let width = column_width(ui);
        let rows = self.start.samples.chunks(COLUMNS).filter_map(|row| {
            layout::line(ui, CARD_HEIGHT, |ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                row.iter().filter(|model| sample_card(ui, model, width)).last().cloned()
            })
        });
        let chosen = rows.last();
        ui.add(Style::Small.text(tr!("start-samples-note")));
        if let Some(model) = chosen {
            self.go(Destination::Sample(Box::new(model)));
            ui.ctx().request_repaint();
        }
    }

    fn start_recent(&mut self, ui: &mut Ui) {
        let recent = self.preferences.recent.clone();
        if recent.is_empty() {
            return;
        }
        layout::section(ui, tr!("start-recent"), |_| ());
        let size = vec2(column_width(ui), Row::DETAILED_HEIGHT);
        layout::line(ui, size.y, |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for path in recent.iter().take(COLUMNS) {
                let row = Row::new(path.file_name().unwrap_or_default().to_string_lossy())
                    .icon(egui_phosphor::regular::FILE)
                    .detail(path.parent().map(|folder| folder.display()));
                let cell = ui.allocate_ui_with_layout(size, layout::column(), |ui| ui.add(row));
                if cell.inner.clicked() {
                    self.go(Destination::File(path.clone()));
                }
            }
        });
    }
}

fn column_width(ui: &Ui) -> f32 {
    (ui.available_width() - (COLUMNS - 1) as f32 * GAP) / COLUMNS as f32
}

fn sample_card(ui: &mut Ui, model: &Model, width: f32) -> bool {
    let (colours, name) = (palette(ui.ctx()), model.name.clone().unwrap_or_default());
    let (place, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    let edge = if response.hovered() { colours.accent } else { colours.line };
    let painter = ui.painter().with_clip_rect(place);
    painter.rect(place, ROUNDING, colours.panel, Stroke::new(1.0, edge), StrokeKind::Inside);
    let picture = place.with_max_y(place.top() + PICTURE_HEIGHT).shrink(6.0);
    painter.rect_filled(picture, ROUNDING - 3.0, colours.backdrop);

    let places = ((width / 50.0) as usize).max(1);
    let cast: Vec<_> = model
        .persons
        .keys()
        .skip(1)
        .step_by((model.persons.len() / places).max(1))
        .take(places)
        .collect();
    for (index, person) in cast.iter().enumerate() {
        let x =
            picture.left() + picture.width() * (index as f32 + 0.75) / (cast.len() as f32 + 0.5);
        let pose = Pose::attitude([0.5, 0.1, -0.5, 0.2][index % 4]);
        pictures::figure(
            &painter,
            pos2(x, picture.bottom() - 6.0),
            37.0,
            &Appearance::of(model, person),
            &pose,
        );
    }
    let words = place.with_min_y(picture.bottom() + GAP).shrink2(vec2(16.0, 0.0));
    let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(words).layout(layout::column()));
    inner.spacing_mut().item_spacing.y = 2.0;
    let (at, anchor) = layout::from_start_of(words, 0.0, words.top() + 12.0);
    Style::Heading.text(&name).paint(&painter, at, anchor);
    inner.add_space(26.0);
    let first_sentence = model.note.iter().flat_map(|note| note.split_inclusive(". ")).next();
    inner.add(Style::Small.text(first_sentence.unwrap_or_default()));
    focus_ring(ui, &response, ROUNDING);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
