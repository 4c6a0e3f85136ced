use super::{Bench, first_field, look};
use crate::app::desk::Request;
use crate::figure::{Appearance, Pose};
use crate::locale::{Message, msg, tr};
use crate::model::{Edit, Hair, Look, Model, PersonChange, PersonId};
use crate::ui::text::Style;
use crate::ui::theme::{CONTROL, GAP, ROUNDING, palette};
use crate::ui::widgets::{Button, Face, TextField, layout, stepper};
use crate::ui::{photos, pictures};
use egui::{Id, Ui, vec2};
use egui_phosphor::regular as icons;

const IDENTITY_WIDTH: f32 = 270.0;

/// A Person's name, look, photograph and note.
pub struct PersonForm {
    purpose: Purpose,
    parent: PersonId,
    name: String,
    note: String,
    look: Look,
    pub photo: Option<String>,
    /// Of its parent's crowds.
    share: Option<f64>,
}

enum Purpose {
    Add,
    Duplicate(PersonId),
    Edit(PersonId),
}

impl PersonForm {
    pub fn adding(model: &Model, parent: PersonId) -> Self {
        // Stepping through each list at its own pace keeps neighbours from looking alike.
        let (turn, is_own_kind) = (model.persons.len(), parent.is_root());
        let look = Look {
            clothes_colour: Some(Appearance::DYES[turn * 5 % 12]),
            hair: is_own_kind.then_some(
                [Hair::Short, Hair::Bob, Hair::Parted, Hair::Bun, Hair::Curly][turn % 5],
            ),
            ..Look::default()
        };
        Self {
            purpose: Purpose::Add,
            parent,
            name: String::new(),
            note: String::new(),
            look,
            photo: None,
            share: None,
        }
    }

    pub fn editing(model: &Model, id: &PersonId) -> Self {
        let person = model.persons.get(id).cloned().unwrap_or_default();
        Self {
            purpose: Purpose::Edit(id.clone()),
            parent: model.parent(id).unwrap_or(id).clone(),
            name: model.person_name(id).into_owned(),
            note: person.note.clone().unwrap_or_default(),
            look: person.look,
            photo: person.photo.clone(),
            share: person.share,
        }
    }

    pub fn duplicating(model: &Model, id: &PersonId) -> Self {
        let name = msg!("person-copy-name", person = model.person_name(id)).plain();
        Self {
            purpose: Purpose::Duplicate(id.clone()),
            name,
            share: None,
            ..Self::editing(model, id)
        }
    }

    pub fn show(&mut self, ui: &Ui, bench: &Bench<'_>) -> bool {
        let ((title, effect), mut answer) = (self.describe(bench.model), None);
        let dismissed = layout::dialog(ui, title, 960.0, |ui| {
            match self.is_name_taken(bench.model) {
                true => ui.add(
                    Style::Body.text(tr!("person-name-taken")).colour(palette(ui.ctx()).hostile),
                ),
                false => ui.add(Style::Body.text(effect)),
            };
            let is_entered =
                layout::scrolling(ui, ui.ctx().content_rect().height() - 200.0, |ui| {
                    let [start, end] =
                        layout::split(ui.available_rect_before_wrap(), IDENTITY_WIDTH, 3.0 * GAP);
                    let is_entered = layout::within(ui, start, |ui| self.identity(ui, bench));
                    let (inherited, likeness) =
                        (self.inherited(bench.model), self.likeness(bench.model));
                    layout::within(ui, end, |ui| {
                        look::edit(ui, &mut self.look, |look| {
                            Appearance::completing(look.over(inherited), &likeness)
                        })
                    });
                    is_entered
                });
            let (is_named, is_new) =
                (!self.name.trim().is_empty(), !matches!(self.purpose, Purpose::Edit(_)));
            answer = layout::confirm(
                ui,
                if is_new { tr!("person-create") } else { tr!("ok") },
                is_named,
                |ui| {
                    if self.look != Look::default()
                        && Button::link(tr!("person-inherit-look")).pressed(ui)
                    {
                        self.look = Look::default();
                    }
                },
            );
            answer = answer.or((is_entered && is_named).then_some(true));
        });
        if answer == Some(true) {
            self.confirm(bench);
        }
        !dismissed && answer.is_none()
    }

    /// The title, and what confirming will lead to.
    fn describe(&self, model: &Model) -> (Message, Message) {
        let parent = model.person_name(&self.parent);
        match &self.purpose {
            Purpose::Add if self.parent.is_root() => {
                (msg!("person-add-title"), msg!("person-add-effect", parent = parent))
            }
            Purpose::Add => (
                msg!("person-specialise-title", parent = parent.clone()),
                msg!("person-specialise-effect", parent = parent),
            ),
            Purpose::Duplicate(id) => (
                msg!("person-duplicate-title"),
                msg!("person-duplicate-effect", person = model.person_name(id)),
            ),
            Purpose::Edit(_) => (msg!("person-edit-title"), msg!("person-edit-effect")),
        }
    }

    /// Returns whether Enter was pressed in the name.
    fn identity(&mut self, ui: &mut Ui, bench: &Bench<'_>) -> bool {
        let is_entered = first_field(ui, &mut self.name, tr!("name"));
        let (looks, (_, place)) =
            (self.appearance(bench.model), ui.allocate_space(vec2(IDENTITY_WIDTH, 280.0)));
        ui.painter().rect_filled(place, ROUNDING, palette(ui.ctx()).backdrop);
        pictures::figure(
            ui.painter(),
            place.center_bottom() - vec2(20.0, 18.0),
            132.0,
            &looks,
            &Pose::attitude(0.2),
        );
        let face = Face { photo: self.photo.as_deref().map(photos::key), ..Face::new(looks) };
        face.paint(ui.painter(), place.right_top() + vec2(-46.0, 46.0), 72.0);
        layout::line(ui, CONTROL, |ui| {
            if Button::plain(tr!("person-photo")).icon(icons::IMAGE).pressed(ui) {
                bench.desk.ask(Request::ChoosePhoto);
            }
            if self.photo.is_some()
                && Button::quiet(tr!("person-no-photo")).icon_only(icons::TRASH).pressed(ui)
            {
                self.photo = None;
            }
        });
        if !self.parent.is_root() {
            let mut percent = (self.share.unwrap_or(0.0) * 100.0).round() as u32;
            if stepper(ui, msg!("person-share", percent = percent), &mut percent, 0..=100, 5) {
                self.share = (percent > 0).then(|| f64::from(percent) / 100.0);
            }
        }
        ui.add(TextField::new(Id::new("note"), &mut self.note, tr!("note")).lines(4));
        is_entered
    }

    /// That is allowed, since ids differ, but it is seldom meant.
    fn is_name_taken(&self, model: &Model) -> bool {
        let name = self.name.trim().to_lowercase();
        let mut rest = model
            .persons
            .keys()
            .filter(|id| !matches!(&self.purpose, Purpose::Edit(own) if own == *id));
        rest.any(|id| model.person_name(id).to_lowercase() == name)
    }

    fn inherited(&self, model: &Model) -> Look {
        if matches!(&self.purpose, Purpose::Edit(id) if id.is_root()) {
            Look::default()
        } else {
            model.look(&self.parent)
        }
    }

    /// Whose id fills in the parts of the look that nobody has set.
    fn likeness(&self, model: &Model) -> PersonId {
        match &self.purpose {
            Purpose::Edit(id) | Purpose::Duplicate(id) => id.clone(),
            Purpose::Add if self.parent.is_root() => {
                model.persons.len().to_string().as_str().into()
            }
            Purpose::Add => self.parent.clone(),
        }
    }

    fn appearance(&self, model: &Model) -> Appearance {
        Appearance::completing(self.look.over(self.inherited(model)), &self.likeness(model))
    }

    fn confirm(&self, bench: &Bench<'_>) {
        let (model, name) = (bench.model, self.name.trim());
        let fresh = model.unused_person_id(name);
        // A new id would fill the look in differently, so what the user saw is written down.
        let seen = self.appearance(model).pinning(self.look, self.inherited(model));
        let (id, first, look) = match &self.purpose {
            Purpose::Add => (
                &fresh,
                Some(Edit::AddPerson {
                    id: fresh.clone(),
                    name: None,
                    parent: self.parent.clone(),
                }),
                seen,
            ),
            Purpose::Duplicate(original) => {
                (&fresh, Some(model.duplicating(original, &fresh)), seen)
            }
            Purpose::Edit(id) => (id, None, self.look),
        };
        let renaming = (first.is_some() || name != model.person_name(id))
            .then(|| PersonChange::Name(Some(name.into())));
        let note = PersonChange::Note(Some(self.note.clone()).filter(|note| !note.is_empty()));
        let changes = renaming.into_iter().chain([
            note,
            PersonChange::Look(look),
            PersonChange::Photo(self.photo.clone()),
            PersonChange::Share(self.share),
        ]);
        bench.desk.edit(Edit::Several(
            first
                .into_iter()
                .chain(changes.map(|change| Edit::Person(id.clone(), change)))
                .collect(),
        ));
        match (&self.purpose, &bench.focus.person) {
            (Purpose::Edit(_), _) => {}
            // A newcomer looks first at whoever was selected, or else at their own kind.
            (_, selected) => bench.select_pair(id, if selected.is_root() { id } else { selected }),
        }
    }
}
