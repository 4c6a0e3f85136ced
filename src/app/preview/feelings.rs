//! What one individual feels now, and where they see those around them.

use super::playback::Playback;
use crate::app::text::{Style, sentences};
use crate::app::theme::{CONTROL, palette};
use crate::app::widgets::{Choice, Face, Picker, layout};
use crate::experiment::MOST_LISTED;
use crate::locale::tr;
use crate::mind::Who;
use crate::model::Feeling;
use eframe::egui::{Align2, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2};

pub fn show(ui: &mut Ui, playback: &Playback, subject: &mut Who) {
    let (world, stage) = (&playback.world, playback.world.stage());
    let listed = || stage.everyone().take(MOST_LISTED);
    let Some(who) = listed().find(|who| who == subject).or(listed().next()) else { return };
    let face = |who| Face::new(*playback.looks(who));
    layout::line(ui, CONTROL, |ui| {
        face(who).show(ui, CONTROL);
        let choice = |who| Choice { face: Some(face(who)), ..Choice::new(who, stage.name(who)) };
        let picker = Picker::new(tr!("feelings-whose"), stage.name(who));
        *subject = picker.show(ui, || listed().map(choice).collect()).unwrap_or(who);
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        Feeling::MOODS.into_iter().for_each(|mood| bar(ui, mood, world.feeling(who, mood, who)));
        for other in listed().filter(|&other| other != who) {
            let view = world.position(who, other);
            layout::card(ui, palette(ui.ctx()).paper, |ui| {
                layout::line(ui, 30.0, |ui| {
                    face(other).mood(view.affinity).show(ui, 30.0);
                    ui.add(Style::Strong.text(stage.name(other)).one_line());
                });
                ui.add(Style::Small.text(sentences::view(view)));
                bar(ui, Feeling::Trust, world.feeling(who, Feeling::Trust, other));
            });
        }
    });
}

fn bar(ui: &mut Ui, feeling: Feeling, value: f64) {
    let (colours, name, number) = (palette(ui.ctx()), feeling.description(), format!("{value:.1}"));
    layout::labelled(ui, &name, [96.0, 22.0], |ui| {
        let (place, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
        let words = || tr!("part-choice", part = name.clone(), choice = &number);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words()));
        let track = place.with_max_x(place.right() - 40.0);
        let filled =
            track.with_max_x(track.left() + track.width() * (value / Feeling::RANGE.end()) as f32);
        let colour = match feeling {
            Feeling::Happiness | Feeling::Trust => colours.warm,
            Feeling::Surprise => colours.goal,
            _ => colours.hostile,
        };
        ui.painter().rect_filled(track, 5.0, colours.line);
        ui.painter().rect_filled(filled, 5.0, colour);
        Style::Body.text(&number).paint(ui.painter(), place.right_center(), Align2::RIGHT_CENTER);
    });
}
