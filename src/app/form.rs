//! The fields that forms are made of. Each changes the value that it is given.

use crate::locale::{Message, msg, tr};
use crate::model::Feeling;
use crate::model::mission::Reaction;
use crate::space::Shift;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, palette};
use crate::ui::widgets::{Button, Choice, Picker, Row, Slider, TextField, layout};
use egui::{Id, Ui};
use egui_phosphor::regular as icons;
use std::cell::Cell;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;
use strum::VariantArray;

/// For one frame of a form about some parts of a model.
pub struct Fields<Part> {
    pub problems: Vec<(Part, Message)>,
    /// The widget that is being typed in or dragged.
    gesture: Cell<Option<Id>>,
}

impl<Part: Clone + PartialEq + Hash + Debug> Fields<Part> {
    pub fn new(problems: Vec<(Part, Message)>) -> Self {
        Self { problems, gesture: Cell::default() }
    }

    pub fn gesture(&self) -> Option<Id> {
        self.gesture.get()
    }

    pub fn is_part_of(&self, gesture: Id) {
        self.gesture.set(Some(gesture));
    }

    pub fn text(&self, ui: &mut Ui, label: Message, text: &mut String, lines: usize) {
        ui.add(Style::Caption.text(&label));
        self.field(ui, label, text, lines);
    }

    /// As [`Self::text`], with its label only inside it.
    pub fn field(&self, ui: &mut Ui, label: Message, text: &mut String, lines: usize) {
        let id = ui.id().with(label.key());
        if ui.add(TextField::new(id, text, label).lines(lines)).changed() {
            self.is_part_of(id);
        }
    }

    pub fn name(&self, ui: &mut Ui, name: &mut Option<String>) {
        let mut text = name.clone().unwrap_or_default();
        self.text(ui, msg!("name"), &mut text, 1);
        if text != name.as_deref().unwrap_or_default() {
            *name = Some(text).filter(|text| !text.is_empty());
        }
    }

    pub fn number(
        &self,
        ui: &mut Ui,
        label: Message,
        value: &mut f64,
        (range, step): (RangeInclusive<f64>, f64),
    ) {
        let slider = Slider::new(&label, *value, range).step(step).stretching_from(1200.0);
        if let Some((id, new)) =
            layout::labelled(ui, &label, [96.0, CONTROL - 8.0], |ui| slider.show(ui))
        {
            *value = new;
            self.is_part_of(id);
        }
    }

    pub fn shift(&self, ui: &mut Ui, shift: &mut Shift) {
        self.number(ui, msg!("affinity"), &mut shift.affinity, (-1.0..=1.0, 0.01));
        self.number(ui, msg!("dominance"), &mut shift.dominance, (-1.0..=1.0, 0.01));
    }

    pub fn reaction(&self, ui: &mut Ui, reaction: &mut Reaction) {
        ui.spacing_mut().item_spacing.y = 0.0;
        self.shift(ui, &mut reaction.shift);
        reaction.feelings.iter_mut().for_each(|(feeling, by)| {
            self.number(ui, feeling.description(), by, (-10.0..=10.0, 0.1))
        });
        let others = Feeling::VARIANTS
            .iter()
            .filter(|it| !reaction.feelings.contains_key(it))
            .map(|&it| Choice::new((it, 1.0), it.description()));
        let opener = ui.add(Button::link(tr!("effect-stir")).icon(icons::PLUS));
        let added = Picker::list_under(&opener, || others.collect());
        reaction.feelings.extend(added);
    }

    /// A picker that shows the choice whose value is the present one.
    pub fn pick<T: PartialEq>(
        &self,
        ui: &mut Ui,
        label: Message,
        value: &mut T,
        choices: Vec<Choice<T>>,
    ) {
        let shown = choices
            .iter()
            .find(|choice| choice.value == *value)
            .map_or_else(String::new, |choice| choice.name.clone());
        Picker::new(label, shown)
            .show(ui, || choices)
            .into_iter()
            .for_each(|chosen| *value = chosen);
    }

    /// As [`Self::pick`], under a caption.
    pub fn choose<T: PartialEq>(
        &self,
        ui: &mut Ui,
        label: Message,
        value: &mut T,
        choices: Vec<Choice<T>>,
    ) {
        ui.add(Style::Caption.text(&label));
        self.pick(ui, label, value, choices);
    }

    /// What is wrong with a part, if anything is.
    pub fn flaws(&self, ui: &mut Ui, part: &Part) {
        for (_, message) in self.problems.iter().filter(|(own, _)| own == part) {
            layout::card(ui, palette(ui.ctx()).notice, |ui| ui.add(Style::Small.text(message)));
        }
    }

    pub fn is_flawed(&self, part: &Part) -> bool {
        self.problems.iter().any(|(own, _)| own == part)
    }

    /// A page that lists parts, each with its title and a line about it. Returns whether a new one is asked for.
    pub fn list(
        &self,
        ui: &mut Ui,
        [title, help, add]: [Message; 3],
        rows: Vec<(Part, String, String)>,
        selected: &mut Option<Part>,
    ) -> bool {
        let is_asked = heading(ui, title, help, Some(add));
        if !rows.iter().any(|(part, ..)| Some(part) == selected.as_ref()) {
            *selected = rows.first().map(|(part, ..)| part.clone());
            ui.ctx().request_discard("the details are of what is selected");
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (part, title, detail) in rows {
                let row =
                    Row::new(title).detail(Some(detail)).selected(Some(&part) == selected.as_ref());
                if ui
                    .add(if self.is_flawed(&part) { row.icon(icons::WARNING) } else { row })
                    .clicked()
                {
                    *selected = Some(part);
                }
            }
        });
        is_asked
    }

    /// The details of a part. Returns whether it is to be deleted.
    pub fn details(&self, ui: &mut Ui, part: &Part, add: impl FnOnce(&mut Ui)) -> bool {
        let mut is_deleted = false;
        layout::details_panel(ui, |ui| {
            ui.push_id(part, |ui| {
                layout::scrolling(ui, ui.available_height(), |ui| {
                    ui.spacing_mut().item_spacing.y = GAP * 0.75;
                    self.flaws(ui, part);
                    add(ui);
                    is_deleted = Button::link(tr!("part-delete")).icon(icons::TRASH).pressed(ui);
                });
            });
        });
        is_deleted
    }
}

/// The title of a page, and what it is for. Returns whether its button was pressed.
pub fn heading(ui: &mut Ui, title: Message, help: Message, add: Option<Message>) -> bool {
    let is_pressed = layout::line_from_end(ui, CONTROL, |ui| {
        let is_pressed =
            add.is_some_and(|label| Button::plain(label).icon(icons::PLUS).pressed(ui));
        layout::rest(ui, |ui| ui.add(Style::Title.text(title).one_line()));
        is_pressed
    });
    ui.add(Style::Small.text(help));
    is_pressed
}

/// The middle of a page, which scrolls.
pub fn page(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    layout::centre(ui, |ui| layout::scrolling(ui, ui.available_height(), add));
}

/// With one more at the start, for none of them.
pub fn or_none<T>(choices: Vec<Choice<T>>) -> Vec<Choice<Option<T>>> {
    [Choice::new(None, tr!("choice-none"))]
        .into_iter()
        .chain(choices.into_iter().map(|choice| choice.map(Some)))
        .collect()
}

pub fn first<T>(choices: Vec<Choice<T>>) -> Option<T> {
    choices.into_iter().next().map(|choice| choice.value)
}

/// Entries that each open into their own controls. Those whose bin is pressed are taken out.
pub fn entries<T>(
    ui: &mut Ui,
    all: &mut Vec<T>,
    title: impl Fn(&T) -> Message,
    mut controls: impl FnMut(&mut Ui, &mut T),
) {
    let (memory, mut gone) = (ui.id().with("open-entry"), None);
    // One that has just been added opens by itself.
    let (mut open, count) = ui.data(|data| data.get_temp(memory)).unwrap_or((None, all.len()));
    open = if all.len() > count { Some(all.len() - 1) } else { open };
    ui.spacing_mut().item_spacing.y = 2.0;
    for (index, entry) in all.iter_mut().enumerate() {
        let is_open = open == Some(index);
        if ui
            .add(Row::new(title(entry)).wrapping().selected(is_open).icon(if is_open {
                icons::CARET_DOWN
            } else {
                icons::PENCIL_SIMPLE
            }))
            .clicked()
        {
            open = Some(index).filter(|_| !is_open);
        }
        if is_open {
            layout::card(ui, palette(ui.ctx()).paper, |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                ui.push_id(index, |ui| controls(ui, entry));
                gone = Button::link(tr!("entry-remove"))
                    .icon(icons::TRASH)
                    .pressed(ui)
                    .then_some(index);
            });
        }
    }
    gone.into_iter().for_each(|index| _ = all.remove(index));
    ui.data_mut(|data| data.insert_temp(memory, (open.filter(|_| gone.is_none()), all.len())));
}

/// A field for the name of something new. An id is made from its first name, and is what logs and games go by.
pub fn new_name(ui: &mut Ui, label: Message) -> Option<String> {
    let field = Id::new(label.key());
    let mut name: String = ui.data(|data| data.get_temp(field.with("text"))).unwrap_or_default();
    let is_entered = layout::line_from_end(ui, CONTROL, |ui| {
        let is_pressed = ui
            .add_enabled(!name.trim().is_empty(), Button::plain(tr!("work-add")).icon(icons::PLUS))
            .clicked();
        let response = layout::rest(ui, |ui| ui.add(TextField::new(field, &mut name, label)));
        is_pressed || TextField::is_entered(&response)
    });
    let new = (is_entered && !name.trim().is_empty())
        .then(|| std::mem::take(&mut name).trim().to_owned());
    ui.data_mut(|data| data.insert_temp(field.with("text"), name));
    new
}

pub fn help(ui: &mut Ui, words: Message) {
    ui.add(Style::Small.text(words));
}

/// The title of a list and what it is for. Returns whether a new entry is asked for.
pub fn title(ui: &mut Ui, title: Message, words: Message, can_add: bool) -> bool {
    ui.add_space(GAP);
    let is_asked = layout::line_from_end(ui, CONTROL, |ui| {
        let adder = Button::link(tr!("work-add"))
            .label(tr!("plan-add", thing = title.clone()))
            .icon(icons::PLUS);
        let is_asked = can_add && adder.pressed(ui);
        layout::rest(ui, |ui| ui.add(Style::Heading.text(title).one_line()));
        is_asked
    });
    help(ui, words);
    is_asked
}

/// A field that has the keyboard when its dialog opens. Returns whether Enter was pressed in it.
pub fn first_field(ui: &mut Ui, text: &mut String, label: impl ToString) -> bool {
    TextField::is_entered(
        &ui.add(TextField::new(ui.layer_id().id.with("first"), text, label).first()),
    )
}

/// What a workspace shows while it has nothing in it.
pub fn invitation(ui: &mut Ui, [title, body]: [Message; 2], buttons: impl FnOnce(&mut Ui)) {
    layout::narrow(ui, 600.0, |ui| {
        ui.add_space(ui.available_height() / 4.0);
        ui.add(Style::Title.text(title));
        ui.add(Style::Body.text(body));
        ui.add_space(GAP);
        layout::line(ui, CONTROL, buttons);
    });
}
