//! What is asked about each Other, and how.

use super::amend;
use crate::app::Desk;
use crate::formats::study::Folder;
use crate::locale::{msg, tr};
use crate::model::Model;
use crate::study::{Amendment, Method, Steps};
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Choice, Picker, Toggle, layout, segments, stepper};
use egui::{ScrollArea, Ui};

pub fn show(ui: &mut Ui, desk: &Desk, folder: &mut Folder) {
    let (study, mut method) = (folder.study(), folder.study().method.clone());
    ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Style::Heading.text(tr!("method-what")));
        ui.add(Toggle::new(tr!("method-positions"), &mut method.positions));
        ui.add(Toggle::new(tr!("method-goals"), &mut method.goals));
        responses(ui, &study.cast, &mut method);
        ui.add_space(10.0);
        ui.add(Style::Heading.text(tr!("method-how")));
        ui.add_space(4.0);
        let steps = [
            (Steps::Three, msg!("method-three")),
            (Steps::Five, msg!("method-five")),
            (Steps::Smooth, msg!("method-smooth")),
        ];
        segments(ui, &mut method.steps, steps);
        ui.add_space(4.0);
        stepper(
            ui,
            msg!("method-minutes", minutes = method.minutes),
            &mut method.minutes,
            Method::MINUTES,
            5,
        );
        stepper(
            ui,
            msg!("method-repeats", count = method.repeats),
            &mut method.repeats,
            Method::REPEATS,
            1,
        );
        ui.add(Toggle::new(tr!("method-practice"), &mut method.practice));
        ui.add(Toggle::new(tr!("method-sorting"), &mut method.sorting));
        ui.add(Style::Small.text(tr!("method-applies")));
    });
    if method != study.method {
        amend(ui, desk, folder, Amendment::Method(method));
    }
}

fn responses(ui: &mut Ui, cast: &Model, method: &mut Method) {
    method.responses.retain(|action| {
        let mut is_asked = true;
        ui.add(Toggle::new(
            tr!("method-response", action = cast.action_name(action)),
            &mut is_asked,
        ));
        is_asked
    });
    let opener = layout::line(ui, 0.0, |ui| ui.add(Button::link(tr!("method-add-response"))));
    let choices = || {
        let rest = cast.actions.keys().filter(|action| !method.responses.contains(*action));
        rest.map(|action| Choice::new(action.clone(), cast.action_name(action))).collect()
    };
    let chosen = Picker::list_under(&opener, choices);
    method.responses.extend(chosen);
}
