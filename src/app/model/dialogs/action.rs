use super::composer::{self, Composer};
use super::library::adopt;
use super::{Bench, first_field};
use crate::app::condition;
use crate::figure::Appearance;
use crate::locale::tr;
use crate::model::{Action, ActionId, Edit, Model, Range, Sensed};
use crate::space::Shift;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP};
use crate::ui::widgets::{Button, Slider, layout, segments};
use egui::{ScrollArea, Ui, vec2};
use strum::VariantArray;

const MANNER_WIDTH: f32 = 440.0;

/// An action's name and looks, how it is sensed, and how and when it can be done.
pub struct ActionForm {
    /// `None` for one that is being made.
    id: Option<ActionId>,
    name: String,
    action: Action,
    composer: Composer,
}

impl ActionForm {
    /// What a tactic starts from when nothing is known of its action: long enough to be pulled.
    pub const FIRST_RESPONSE: Shift = Shift::new(0.1, 0.0);

    pub fn making(name: &str) -> Self {
        Self {
            id: None,
            name: name.into(),
            action: Action::default(),
            composer: Composer::default(),
        }
    }

    pub fn editing(model: &Model, id: &ActionId) -> Self {
        let action = model.actions.get(id).cloned().unwrap_or_default();
        Self { id: Some(id.clone()), action, ..Self::making(&model.action_name(id)) }
    }

    pub fn show(&mut self, ui: &Ui, bench: &Bench<'_>) -> bool {
        let (title, mut answer, mut deletes) = (
            if self.id.is_some() { tr!("action-edit-title") } else { tr!("action-make-title") },
            None,
            false,
        );
        let dismissed =
            layout::dialog(ui, title, composer::WIDTH + MANNER_WIDTH + 2.0 * GAP, |ui| {
                let is_entered = first_field(ui, &mut self.name, tr!("name"));
                self.parts(ui, bench);
                let is_named = !self.name.trim().is_empty();
                answer = layout::confirm(ui, tr!("ok"), is_named, |ui| {
                    deletes = self.id.is_some() && Button::link(tr!("action-delete")).pressed(ui);
                });
                answer = answer.or((is_entered && is_named).then_some(true));
            });
        let is_renamed =
            self.id.as_ref().is_none_or(|id| bench.model.action_name(id) != self.name.trim());
        let name = is_renamed.then(|| self.name.trim().into()).or(self.action.name.clone());
        let action = Action { name, ..self.action.clone() };
        match (self.id.clone(), answer) {
            (Some(id), _) if deletes => bench.desk.edit(Edit::RemoveAction(id)),
            (Some(id), Some(true)) => bench.desk.edit(Edit::PutAction(id, action)),
            (None, Some(true)) => adopt(
                bench,
                &bench.model.unused_action_id(&self.name),
                &action,
                Self::FIRST_RESPONSE,
            ),
            _ => {}
        }
        !dismissed && !deletes && answer.is_none()
    }

    fn parts(&mut self, ui: &mut Ui, bench: &Bench<'_>) {
        let height = (ui.ctx().content_rect().height() - 230.0).min(680.0);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let [start, end] = layout::split(room, MANNER_WIDTH, 2.0 * GAP);
        let tactic = self.id.as_ref().and_then(|id| bench.view.tactic(id));
        let response = tactic.map_or(Self::FIRST_RESPONSE, |tactic| tactic.response);
        layout::within(ui, start, |ui| {
            self.composer.rehearse(ui, bench, (&self.action, response), height * 0.47);
            let manner = ScrollArea::vertical().id_salt("manner").auto_shrink(false);
            manner.show(ui, |ui| self.manner(ui, bench.model));
        });
        let looks = Appearance::of(bench.model, &bench.focus.person);
        layout::within(ui, end, |ui| self.composer.choose(ui, &looks, &mut self.action, response));
    }

    fn manner(&mut self, ui: &mut Ui, model: &Model) {
        let action = &mut self.action;
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        ui.add(Style::Strong.text(tr!("action-range")));
        let ranges = Range::VARIANTS.iter().map(|&range| (range, range.description()));
        layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut action.range, ranges));
        ui.add(Style::Strong.text(tr!("action-sensed")));
        let senses = Sensed::VARIANTS.iter().map(|&sensed| (sensed, sensed.description()));
        layout::line(ui, CONTROL + 6.0, |ui| segments(ui, &mut action.sensed, senses));
        ui.add(Style::Strong.text(tr!("action-seconds")));
        let slider = Slider::new(tr!("action-seconds"), action.duration(), Action::SECONDS);
        let slider = slider.stretching_from(8.0).step(0.1).inherited(action.seconds.is_none());
        action.seconds = slider.show(ui).map(|(_, seconds)| seconds).or(action.seconds);
        condition::heading(ui, tr!("action-when"), &action.when, tr!("tactic-any-time"));
        if let Some(revision) = condition::edit(ui, model, &action.when) {
            action.when = revision.value;
        }
    }
}
