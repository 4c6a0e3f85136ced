//! As much of a model as a trainee's computer is given.

use super::mission::Mission;
use super::{MissionId, Model, Person, SceneId};
use crate::locale::Message;
use std::sync::Arc;

impl Model {
    /// As [`Self::for_scene`], with one mission but not the walkthroughs that give its answers.
    pub fn for_mission(&self, id: &MissionId) -> Result<Self, Message> {
        let mission = Mission {
            walkthroughs: Default::default(),
            ..Mission::clone(self.require_mission(id)?)
        };
        let mut model = self.for_scene(&mission.scene);
        let scene = self.require_scene(&mission.scene)?;
        for (id, _) in self.persons.iter().filter(|(_, it)| it.found.is_some()) {
            Arc::make_mut(&mut model.persons[id]).name = Some(self.name_at_sight(id, scene).into());
        }
        Ok(Self { missions: [(id.clone(), Arc::new(mission))].into(), ..model })
    }

    /// Without missions, other scenes, notes, or any record of informants.
    pub fn for_scene(&self, id: &SceneId) -> Self {
        let mut model = Self { note: None, missions: Default::default(), ..self.clone() };
        model.scenes.retain(|scene, _| scene == id);
        let persons = model.scenes.values().flat_map(|scene| self.present_in(scene));
        let cast: Vec<_> = persons.flat_map(|id| self.line(id)).cloned().collect();
        for (id, person) in &mut model.persons {
            let photo = person.photo.clone().filter(|_| cast.contains(id));
            let mut bare = Person { note: None, found: None, photo, ..Person::clone(person) };
            bare.relationships.values_mut().for_each(|it| it.measured.clear());
            *person = Arc::new(bare);
        }
        model
    }
}
