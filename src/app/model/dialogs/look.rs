//! The look editor: each choice is shown as the Person would look with it.

use crate::figure::{Appearance, Pose};
use crate::locale::{Message, msg};
use crate::model::{Colour, Headwear, Look};
use crate::ui::pictures;
use crate::ui::theme::{self, TOUCH, palette};
use crate::ui::widgets::{Face, layout, tile};
use egui::{Painter, Rect, Stroke, Ui, vec2};
use strum::VariantArray;

const LABEL_WIDTH: f32 = 104.0;

type Part<T> = fn(&mut Look) -> &mut Option<T>;

struct Editor<'a, Complete> {
    look: &'a mut Look,
    complete: Complete,
}

/// `complete` gives the appearance that a look would have, with what it inherits.
pub fn edit(ui: &mut Ui, look: &mut Look, complete: impl Fn(Look) -> Appearance) {
    ui.spacing_mut().item_spacing = vec2(1.0, 1.0);
    let (now, mut editor) = (complete(*look), Editor { look, complete });
    editor.choices(ui, (msg!("age"), "age"), (|look| &mut look.age, now.form.age), whole);
    editor.choices(ui, (msg!("build"), "build"), (|look| &mut look.build, now.form.build), whole);
    editor.colours(ui, msg!("skin"), (|look| &mut look.skin, now.skin), &Appearance::SKINS);
    editor.choices(ui, (msg!("hair"), "hair"), (|look| &mut look.hair, now.form.hair), bare_head);
    editor.colours(
        ui,
        msg!("hair-colour"),
        (|look| &mut look.hair_colour, now.hair),
        &Appearance::HAIRS,
    );
    editor.choices(ui, (msg!("beard"), "beard"), (|look| &mut look.beard, now.form.beard), head);
    editor.choices(
        ui,
        (msg!("headwear"), "headwear"),
        (|look| &mut look.headwear, now.form.headwear),
        head,
    );
    editor.colours(
        ui,
        msg!("headwear-colour"),
        (|look| &mut look.headwear_colour, now.headwear),
        &Appearance::DYES,
    );
    editor.choices(
        ui,
        (msg!("clothes"), "clothes"),
        (|look| &mut look.clothes, now.form.clothes),
        whole,
    );
    editor.colours(
        ui,
        msg!("clothes-colour"),
        (|look| &mut look.clothes_colour, now.clothes),
        &Appearance::DYES,
    );
    editor.colours(
        ui,
        msg!("trousers-colour"),
        (|look| &mut look.trousers_colour, now.trousers),
        &Appearance::DYES,
    );
}

impl<Complete: Fn(Look) -> Appearance> Editor<'_, Complete> {
    fn choices<T>(
        &mut self,
        ui: &mut Ui,
        (label, key): (Message, &str),
        (part, now): (Part<T>, T),
        draw: fn(&Painter, Rect, Appearance),
    ) where
        T: VariantArray + Copy + PartialEq + Into<&'static str>,
    {
        layout::labelled(ui, &label, [LABEL_WIDTH, TOUCH + 4.0], |ui| {
            for &choice in T::VARIANTS {
                let mut trial = *self.look;
                *part(&mut trial) = Some(choice);
                let name = msg!(
                    "part-choice",
                    part = label.clone(),
                    choice = Message::new(format!("look-{key}-{}", choice.into()))
                );
                if tile(
                    ui,
                    vec2(TOUCH + 6.0, TOUCH + 4.0),
                    name,
                    choice == now,
                    |painter, place, _| draw(painter, place, (self.complete)(trial)),
                ) {
                    *self.look = trial;
                }
            }
        });
    }

    fn colours(
        &mut self,
        ui: &mut Ui,
        label: Message,
        (part, now): (Part<Colour>, Colour),
        colours: &[Colour],
    ) {
        layout::labelled(ui, &label, [LABEL_WIDTH, 39.0], |ui| {
            let width =
                (ui.available_width() / colours.len() as f32 - 1.0).min(TOUCH + 6.0).floor();
            for (index, &colour) in colours.iter().enumerate() {
                let name = msg!("part-colour", part = label.clone(), number = index + 1);
                let swatch = |painter: &Painter, place: Rect, _: &_| {
                    painter.circle(
                        place.center(),
                        11.5,
                        theme::solid(colour),
                        Stroke::new(1.0, palette(painter.ctx()).strong_line),
                    );
                };
                if tile(ui, vec2(width, 36.0), name, colour == now, swatch) {
                    *part(self.look) = Some(colour);
                }
            }
        });
    }
}

fn whole(painter: &Painter, place: Rect, looks: Appearance) {
    painter.rect_filled(place.shrink(3.0), 6.0, palette(painter.ctx()).backdrop);
    pictures::figure(
        painter,
        place.center_bottom() - vec2(0.0, 5.0),
        21.5,
        &looks,
        &Pose::default(),
    );
}

fn head(painter: &Painter, place: Rect, looks: Appearance) {
    Face::new(looks).paint(painter, place.center(), TOUCH - 4.0);
}

fn bare_head(painter: &Painter, place: Rect, mut looks: Appearance) {
    looks.form.headwear = Headwear::None;
    head(painter, place, looks);
}
