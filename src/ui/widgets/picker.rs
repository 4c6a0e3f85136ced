use super::layout::{self, from_end_of, from_start_of};
use super::{Face, Row, TextField, focus_ring};
use crate::locale::tr;
use crate::model::{ActionId, ItemId, Model, PersonId, TaskId};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, ROUNDING, palette};
use egui::{Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular::CARET_DOWN;

/// A longer list than this gets a search field.
const SHORT_LIST: usize = 8;

/// A box that shows a value, and drops down a list to choose another from.
pub struct Picker {
    label: String,
    shown: String,
}

/// An entry of a [`Picker`].
pub struct Choice<T> {
    pub value: T,
    pub name: String,
    pub face: Option<Face>,
}

impl<T> Choice<T> {
    pub fn new(value: T, name: impl ToString) -> Self {
        Self { value, name: name.to_string(), face: None }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Choice<U> {
        Choice { value: change(self.value), name: self.name, face: self.face }
    }
}

impl Choice<PersonId> {
    pub fn person(model: &Model, id: &PersonId) -> Self {
        Self { face: Some(Face::of(model, id)), ..Self::new(id.clone(), model.person_name(id)) }
    }
}

impl Choice<ActionId> {
    pub fn action(model: &Model, id: &ActionId) -> Self {
        Self::new(id.clone(), model.action_name(id))
    }
}

impl Choice<ItemId> {
    pub fn items(model: &Model) -> Vec<Self> {
        model.work.items.keys().map(|id| Self::new(id.clone(), model.work.item_name(id))).collect()
    }
}

impl Choice<TaskId> {
    pub fn tasks(model: &Model) -> Vec<Self> {
        model
            .work
            .tasks
            .keys()
            .map(|id| Self::new(id.clone(), model.work.task_name(id, model)))
            .collect()
    }
}

impl Picker {
    pub fn new(label: impl ToString, shown: impl ToString) -> Self {
        Self { label: label.to_string(), shown: shown.to_string() }
    }

    /// Returns what was chosen in this frame. `choices` is called only while the list is open.
    pub fn show<T>(self, ui: &mut Ui, choices: impl FnOnce() -> Vec<Choice<T>>) -> Option<T> {
        let colours = palette(ui.ctx());
        let (place, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(self.shown.clone()),
            ..WidgetInfo::labeled(WidgetType::ComboBox, ui.is_enabled(), &self.label)
        });
        let fill = if response.hovered() { colours.hovered(colours.paper) } else { colours.paper };
        ui.painter().rect(
            place,
            ROUNDING,
            fill,
            Stroke::new(1.0, colours.line),
            StrokeKind::Inside,
        );
        let (at, anchor) = from_start_of(place, 12.0, place.center().y);
        Style::Body.text(&self.shown).one_line().set(ui.ctx(), place.width() - 44.0).paint(
            ui.painter(),
            at,
            anchor,
        );
        let (at, anchor) = from_end_of(place, 10.0, place.center().y);
        Style::Body.text(CARET_DOWN).paint(ui.painter(), at, anchor);
        focus_ring(ui, &response, ROUNDING);
        Self::list_under(&response, choices)
    }

    /// The list alone, opened by any button.
    pub fn list_under<T>(opener: &Response, choices: impl FnOnce() -> Vec<Choice<T>>) -> Option<T> {
        let shown = layout::popup(opener).show(|ui| {
            ui.set_width((opener.rect.width() - 14.0).max(290.0));
            // It must fit above or below, or it would be put somewhere at the side.
            let screen = ui.ctx().content_rect();
            let room =
                (opener.rect.top() - screen.top()).max(screen.bottom() - opener.rect.bottom());
            let mut choices = choices();
            let mut entered = None;
            if choices.len() > SHORT_LIST {
                let (search, is_entered) = search_field(ui, opener);
                choices.retain(|choice| choice.name.to_lowercase().contains(&search));
                entered = (is_entered && !search.is_empty() && !choices.is_empty()).then_some(0);
            }
            let chosen = list(ui, &choices, room - 2.0 * CONTROL).or(entered)?;
            ui.close();
            Some(choices.swap_remove(chosen).value)
        });
        shown?.inner
    }
}

/// Returns what to look for, and whether Enter was pressed to take the first that is found.
fn search_field(ui: &mut Ui, opener: &Response) -> (String, bool) {
    let id = opener.id.with("search");
    let kept = ui.data(|data| data.get_temp::<String>(id)).filter(|_| !opener.clicked());
    let mut search = kept.unwrap_or_default();
    let field = ui.add(TextField::new(id, &mut search, tr!("search")));
    if opener.clicked() {
        field.request_focus();
    }
    ui.data_mut(|data| data.insert_temp(id, search.clone()));
    let is_entered = TextField::is_entered(&field);
    (search.trim().to_lowercase(), is_entered)
}

fn list<T>(ui: &mut Ui, choices: &[Choice<T>], room: f32) -> Option<usize> {
    if choices.is_empty() {
        ui.add(Style::Small.text(tr!("nothing-found")));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = (Row::HEIGHT * (choices.len() as f32).min(8.5)).min(room);
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    let shown = area.show_rows(ui, Row::HEIGHT, choices.len(), |ui, rows| {
        let clicked = |&row: &usize| {
            ui.add(Row::new(&choices[row].name).wrapping().face(choices[row].face)).clicked()
        };
        rows.filter(clicked).reduce(usize::max)
    });
    shown.inner
}
