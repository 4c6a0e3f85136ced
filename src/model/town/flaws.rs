//! What lets a town run, but not as its author can have meant.

use super::{HOME, Row, Saying, Table, Town};
use crate::locale::{Message, listed, msg};
use crate::model::mission::template;
use crate::model::{Model, PlaceId, Scene, TaskId};

/// Homes may be this many times fuller or emptier than the families would have them.
const LEEWAY: f64 = 1.25;

impl Town {
    /// It must have no errors, and nor must the model's work.
    pub fn flaws(&self, model: &Model) -> Vec<(Row, Message)> {
        let errands = self.errands.iter().enumerate().filter_map(|(index, errand)| {
            let stop = stops(model, &errand.task).find_map(|id| self.venues.get_key_value(id));
            let closed = stop.filter(|(_, it)| {
                !it.hours.hold(errand.hours.0[0]) && !errand.hours.hold(it.hours.0[0])
            });
            let closed = closed.map(|(id, _)| msg!("flaw-closed", place = self.venue_name(id)));
            Some(((Table::Errands, index), closed.or_else(|| self.astray(model, &errand.task))?))
        });
        let own = [(Table::Whole, &self.homing), (Table::Council, &self.council.task)];
        let own = own
            .into_iter()
            .filter_map(|(table, task)| Some(((table, 0), self.astray(model, task.as_ref()?)?)));
        let sayings = self.sayings.iter().enumerate().filter_map(|(index, it)| {
            let slot = template::slots(&it.text).find(|it| !Saying::SLOTS.contains(&it.subject))?;
            let flaw = msg!("flaw-saying", slot = slot.subject, known = listed(Saying::SLOTS));
            Some(((Table::Sayings, index), flaw))
        });
        errands.chain(own).chain(sayings).collect()
    }

    /// What is wrong with the homes of a scene's townsfolk, if anything is.
    pub fn housing_flaw(&self, scene: &Scene) -> Option<Message> {
        if let Err(lack) = self.check_housing(scene) {
            return Some(lack);
        }
        let count = scene.townsfolk.as_ref().filter(|it| !it.lays_out)?.count;
        let homes = scene.buildings.iter().filter(|it| it.is_home).count();
        let room = (homes as f64 * self.mean_household()).round();
        (!(room / LEEWAY..=room * LEEWAY).contains(&count.into()))
            .then(|| msg!("flaw-housing", homes = homes, room = room, count = count))
    }

    /// The first place that a task goes to and a scene with townsfolk lacks.
    fn astray(&self, model: &Model, task: &TaskId) -> Option<Message> {
        model.scenes.iter().find_map(|(name, scene)| {
            let lays_out = scene.townsfolk.as_ref()?.lays_out;
            let is_there = |id: &PlaceId| match self.venues.contains_key(id) {
                true => lays_out || scene.places.iter().any(|it| it.venue.as_ref() == Some(id)),
                false => id.as_str() == HOME || scene.place(id).is_some(),
            };
            let lacking = stops(model, task).find(|id| !is_there(id))?;
            Some(msg!("flaw-no-place", place = lacking, scene = model.scene_name(name)))
        })
    }
}

fn stops<'a>(model: &'a Model, task: &'a TaskId) -> impl Iterator<Item = &'a PlaceId> {
    model.work.under([task]).into_iter().filter_map(|id| model.work.tasks[id].goal.place())
}
