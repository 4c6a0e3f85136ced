//! The fields that know of a mission.

use super::Errand;
use crate::app::desk::Request;
use crate::app::form::Fields;
pub use crate::app::form::{entries, first, heading, or_none, page};
use crate::app::{Desk, condition};
use crate::locale::Message;
use crate::model::mission::{Mission, Part, Party, Phrasing, When};
use crate::model::{FactId, IndividualId, MissionId, PlaceId};
use crate::ui::widgets::{Choice, Face, Picker};
use egui::Ui;

pub struct Form<'a> {
    pub desk: &'a Desk,
    pub id: &'a MissionId,
    /// Of the mission as it was before this frame.
    pub words: Phrasing<'a>,
    fields: Fields<Part>,
}

impl std::ops::Deref for Form<'_> {
    type Target = Fields<Part>;

    fn deref(&self) -> &Fields<Part> {
        &self.fields
    }
}

impl<'a> Form<'a> {
    pub fn new(
        desk: &'a Desk,
        id: &'a MissionId,
        mission: &'a Mission,
        problems: Vec<(Part, Message)>,
    ) -> Self {
        Self { desk, id, words: Phrasing::new(&desk.model, mission), fields: Fields::new(problems) }
    }

    pub fn ask(&self, errand: Errand) {
        self.desk.ask(Request::Mission(errand));
    }

    pub fn when(&self, ui: &mut Ui, when: &mut When) {
        if let Some(revision) = ui.scope(|ui| condition::edit_in(ui, self, when)).inner {
            *when = revision.value;
            revision.gesture.into_iter().for_each(|it| self.is_part_of(it));
        }
    }

    pub fn individuals(&self) -> Vec<Choice<IndividualId>> {
        let all = self.words.scene().into_iter().flat_map(|scene| &scene.individuals);
        all.map(|one| Choice {
            face: Some(Face::of(self.words.model, &one.person)),
            ..Choice::new(one.id.clone(), self.words.individual(&one.id))
        })
        .collect()
    }

    pub fn places(&self) -> Vec<Choice<PlaceId>> {
        self.words
            .scene()
            .into_iter()
            .flat_map(|scene| &scene.places)
            .map(|it| Choice::new(it.id.clone(), it.title()))
            .collect()
    }

    pub fn facts(&self) -> Vec<Choice<FactId>> {
        self.words
            .mission
            .facts
            .keys()
            .map(|id| Choice::new(id.clone(), self.words.fact(id)))
            .collect()
    }

    /// `in_talk` is whether there is someone who is being spoken to.
    pub fn party(&self, ui: &mut Ui, label: Message, party: &mut Party, in_talk: bool) {
        let all = || {
            let factions = self
                .words
                .scene()
                .into_iter()
                .flat_map(|scene| scene.factions.keys())
                .cloned()
                .map(Party::Faction);
            let wide =
                in_talk.then_some(Party::Them).into_iter().chain([Party::Everyone]).chain(factions);
            let named = |party: Party| Choice::new(party.clone(), self.words.party(&party));
            let kinds =
                self.words.model.persons.keys().skip(1).cloned().map(Party::Person).map(named);
            wide.map(named)
                .chain(self.individuals().into_iter().map(|it| it.map(Party::Individual)))
                .chain(kinds)
                .collect()
        };
        Picker::new(label, self.words.party(party))
            .show(ui, all)
            .into_iter()
            .for_each(|chosen| *party = chosen);
    }
}
