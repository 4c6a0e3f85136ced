use super::Bench;
use crate::locale::{Message, msg, tr};
use crate::model::{Consequences, Edit, Model, PersonChange, PersonId};
use crate::ui::background::Background;
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, palette};
use crate::ui::widgets::{Choice, Picker, layout};
use egui::{Key, Ui};

/// How many of those affected are named.
const NAMED: usize = 3;

/// Moving or deleting a Person, with what would follow shown first.
pub struct Reshaping {
    person: PersonId,
    change: Reshape,
    consequences: Background<Result<Consequences, Message>>,
}

enum Reshape {
    /// Under this parent, once one has been chosen.
    Move(Option<PersonId>),
    Delete,
}

impl Reshaping {
    pub fn moving(person: PersonId, parent: Option<PersonId>) -> Self {
        Self { person, change: Reshape::Move(parent), consequences: Background::default() }
    }

    pub fn deleting(person: PersonId) -> Self {
        Self { person, change: Reshape::Delete, consequences: Background::default() }
    }

    pub fn show(&mut self, ui: &Ui, bench: &Bench<'_>) -> bool {
        let (model, name, mut answer) = (bench.model, bench.model.person_name(&self.person), None);
        let (title, verb) = match self.change {
            Reshape::Move(_) => (tr!("move-title", person = name), tr!("move-button")),
            Reshape::Delete => (tr!("delete-title", person = name), tr!("delete-button")),
        };
        let dismissed = layout::dialog(ui, title, 560.0, |ui| {
            self.choose_parent(ui, model);
            let (person, edit) = (self.person.clone(), self.edit());
            let found = edit.and_then(|edit| {
                self.consequences
                    .get(ui.ctx(), model, move |model| model.consequences(&person, edit))
            });
            match found.as_deref() {
                Some(Ok(consequences)) => self
                    .lines(model, consequences)
                    .into_iter()
                    .for_each(|line| drop(ui.add(Style::Body.text(line)))),
                Some(Err(reason)) => {
                    drop(ui.add(Style::Body.text(reason).colour(palette(ui.ctx()).hostile)))
                }
                None if self.edit().is_some() => _ = ui.spinner(),
                None => {}
            }
            let is_ready = found.is_some_and(|found| found.is_ok());
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
                && ui.memory(|memory| memory.focused().is_none());
            answer = layout::confirm(ui, verb, is_ready, |_| ())
                .or((is_ready && is_entered).then_some(true));
        });
        if let (Some(true), Some(edit)) = (answer, self.edit()) {
            bench.desk.edit(edit);
        }
        !dismissed && answer.is_none()
    }

    fn edit(&self) -> Option<Edit> {
        match &self.change {
            Reshape::Move(parent) => {
                Some(Edit::Person(self.person.clone(), PersonChange::Parent(parent.clone()?)))
            }
            Reshape::Delete => Some(Edit::RemovePerson(self.person.clone())),
        }
    }

    fn choose_parent(&mut self, ui: &mut Ui, model: &Model) {
        let Reshape::Move(parent) = &mut self.change else { return };
        let shown = parent
            .as_ref()
            .or(model.parent(&self.person))
            .map(|id| model.person_name(id))
            .unwrap_or_default();
        let choices = || {
            model
                .persons
                .keys()
                .filter(|id| **id != self.person)
                .map(|id| Choice::person(model, id))
                .collect()
        };
        let picker = Picker::new(tr!("kind-of"), shown);
        if let Some(chosen) =
            layout::labelled(ui, tr!("kind-of"), [120.0, CONTROL], |ui| picker.show(ui, choices))
        {
            (*parent, self.consequences) = (Some(chosen), Background::default());
        }
    }

    fn lines(&self, model: &Model, found: &Consequences) -> Vec<Message> {
        let some_of = |names: Vec<String>, count: usize| {
            tr!(
                "list-of",
                names = names.join(&tr!("list-separator")),
                more = count.saturating_sub(NAMED)
            )
        };
        let heir = model.parent(&self.person).map(|id| model.person_name(id)).unwrap_or_default();
        let mut lines = Vec::new();
        if !found.descendants.is_empty() {
            let names = some_of(
                found
                    .descendants
                    .iter()
                    .take(NAMED)
                    .map(|id| model.person_name(id).into())
                    .collect(),
                found.descendants.len(),
            );
            lines.push(match self.change {
                Reshape::Move(_) => msg!("move-descendants", names = names),
                Reshape::Delete => msg!("delete-descendants", names = names, heir = heir.clone()),
            });
        }
        lines.extend(
            (found.entries_lost > 0).then(|| msg!("delete-entries", count = found.entries_lost)),
        );
        lines.extend(
            (found.individuals > 0)
                .then(|| msg!("delete-individuals", count = found.individuals, heir = heir)),
        );
        let view = |[person, other]: &[PersonId; 2]| {
            tr!("view-of", person = model.person_name(person), other = model.person_name(other))
        };
        let views =
            some_of(found.changed.iter().take(NAMED).map(view).collect(), found.changed.len());
        lines.extend(
            (!found.changed.is_empty())
                .then(|| msg!("reshape-views", count = found.changed.len(), views = views)),
        );
        lines.extend(match (found.is_partial, found.changed.is_empty()) {
            (true, _) => Some(msg!("reshape-partial")),
            (false, true) => Some(msg!("reshape-no-views")),
            (false, false) => None,
        });
        lines
    }
}
