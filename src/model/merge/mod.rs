//! Taking things from another model. Whatever has the same id in both is the same thing.

mod difference;

pub use difference::Difference;

use super::work::Work;
use super::{
    Action, ActionId, Change, Condition, Edit, MissionId, Model, PersonChange, PersonId,
    Relationship, SceneId,
};
use indexmap::IndexSet;
use std::sync::Arc;

/// All that another model could add to this one, or change in it. Nothing is ever taken away: with
/// no common ancestor, what they deleted cannot be told from what I added.
#[derive(Clone, Debug)]
pub struct Merge {
    mine: Arc<Model>,
    theirs: Arc<Model>,
    pub newcomers: Vec<Newcomer>,
    /// In what both have. Conflicts come first.
    pub differences: Vec<Difference>,
}

/// Something that only the other model has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Newcomer {
    Person(PersonId),
    Action(ActionId),
    /// All of their work that I lack, since its parts lean on each other.
    Work,
    /// Their town life, if I have none.
    Town,
    Scene(SceneId),
    Mission(MissionId),
}

impl Merge {
    /// `theirs` must have no errors.
    pub fn new(mine: Arc<Model>, theirs: Arc<Model>) -> Self {
        let persons = theirs.family().into_iter().map(|(id, _)| Newcomer::Person(id));
        let actions = theirs.actions.keys().cloned().map(Newcomer::Action);
        let scenes = theirs.scenes.keys().cloned().map(Newcomer::Scene);
        let newcomers = persons
            .chain(actions)
            .chain([Newcomer::Work, Newcomer::Town])
            .chain(scenes)
            .chain(theirs.missions.keys().cloned().map(Newcomer::Mission))
            .filter(|one| !one.is_in(&mine, &theirs))
            .collect();
        let mut differences = difference::between(&mine, &theirs);
        differences.sort_by_key(|one| one.mine.is_none());
        Self { mine, theirs, newcomers, differences }
    }

    pub fn theirs(&self) -> &Model {
        &self.theirs
    }

    /// Those chosen, with all that they and the differences taken cannot do without: parents,
    /// those whom someone is treated like, the actions of tactics, whatever conditions name, and
    /// the Persons of scenes.
    pub fn with_needs<'a>(
        &self,
        chosen: impl IntoIterator<Item = &'a Newcomer>,
        taken: &[&'a Difference],
    ) -> IndexSet<Newcomer> {
        let needed = taken.iter().flat_map(|difference| &difference.needs);
        let mut all: IndexSet<Newcomer> = chosen
            .into_iter()
            .chain(needed)
            .filter(|one| !one.is_in(&self.mine, &self.theirs))
            .cloned()
            .collect();
        loop {
            let mut needs: Vec<Newcomer> = Vec::new();
            for newcomer in &all {
                match newcomer {
                    Newcomer::Person(id) => needs
                        .extend(self.theirs.line(id).into_iter().cloned().map(Newcomer::Person)),
                    Newcomer::Scene(id) => {
                        needs.extend(Newcomer::in_scene(&self.theirs.scenes[id]))
                    }
                    Newcomer::Mission(id) => {
                        needs.extend(Newcomer::in_mission(&self.theirs.missions[id]))
                    }
                    Newcomer::Work => {
                        needs.extend(Newcomer::in_work(&lacking(&self.mine, &self.theirs)))
                    }
                    Newcomer::Town => needs.extend(Newcomer::in_town(&self.theirs.town)),
                    Newcomer::Action(id) => {
                        needs.extend(Newcomer::in_condition(&self.theirs.actions[id].when));
                    }
                }
            }
            for (_, _, entry) in self.entries_of(&all) {
                needs.extend(Newcomer::in_entry(entry));
            }
            let before = all.len();
            all.extend(needs.into_iter().filter(|one| !one.is_in(&self.mine, &self.theirs)));
            if all.len() == before {
                return all;
            }
        }
    }

    /// The one edit that brings in those chosen, and takes their side in these differences.
    pub fn edit<'a>(
        &self,
        chosen: impl IntoIterator<Item = &'a Newcomer>,
        taken: &[&'a Difference],
    ) -> Edit {
        let all = self.with_needs(chosen, taken);
        // Scenes come after Persons among the newcomers, and parents before their children.
        let mut edits: Vec<Edit> = self
            .newcomers
            .iter()
            .filter(|one| all.contains(*one))
            .map(|one| self.adding(one))
            .collect();
        // Actions came without their conditions, which may name one another.
        edits.extend(all.iter().filter_map(|one| match one {
            Newcomer::Action(id) => {
                Some(Edit::PutAction(id.clone(), self.theirs.actions[id].clone()))
            }
            _ => None,
        }));
        let whole = |(person, other, entry): (_, _, &Relationship)| {
            Edit::relationship(person, other, Change::Whole(entry.clone().into()))
        };
        edits.extend(self.entries_of(&all).map(whole));
        // Those who change parents first let go, or a swap would be a circle half way through.
        for difference in taken {
            if let Edit::Several(steps) = &difference.edit
                && let [Edit::Person(id, PersonChange::Parent(_)), ..] = &steps[..]
            {
                edits.push(Edit::Person(id.clone(), PersonChange::Parent(PersonId::root())));
            }
        }
        edits.extend(taken.iter().map(|difference| difference.edit.clone()));
        Edit::Several(edits)
    }

    fn adding(&self, newcomer: &Newcomer) -> Edit {
        match newcomer {
            Newcomer::Action(id) => Edit::PutAction(id.clone(), Action::default()),
            Newcomer::Work => Edit::AddWork(lacking(&self.mine, &self.theirs).into()),
            Newcomer::Town => Edit::PutTown(self.theirs.town.clone()),
            Newcomer::Scene(id) => Edit::PutScene(id.clone(), (*self.theirs.scenes[id]).clone()),
            Newcomer::Mission(id) => Edit::PutMission(id.clone(), self.theirs.missions[id].clone()),
            Newcomer::Person(id) => {
                let person = &self.theirs.persons[id];
                let add = Edit::AddPerson {
                    id: id.clone(),
                    name: person.name.clone(),
                    parent: person.parent.clone().unwrap_or_else(PersonId::root),
                };
                let rest = [
                    PersonChange::Note(person.note.clone()),
                    PersonChange::Look(person.look),
                    PersonChange::Photo(person.photo.clone()),
                    PersonChange::Prefab(person.prefab.clone()),
                    PersonChange::Share(person.share),
                    PersonChange::Found(person.found),
                ];
                Edit::Several(
                    [add]
                        .into_iter()
                        .chain(
                            rest.into_iter()
                                .chain(person.stated_traits())
                                .map(|change| Edit::Person(id.clone(), change)),
                        )
                        .collect(),
                )
            }
        }
    }

    /// Their entries by or about these newcomers, where both ends will be in the model.
    fn entries_of<'a>(
        &'a self,
        all: &'a IndexSet<Newcomer>,
    ) -> impl Iterator<Item = (&'a PersonId, &'a PersonId, &'a Relationship)> {
        let is_new = |id: &PersonId| all.contains(&Newcomer::Person(id.clone()));
        let will_be = move |id: &PersonId| self.mine.persons.contains_key(id) || is_new(id);
        let entries = self.theirs.persons.iter().flat_map(|(id, one)| {
            one.relationships.iter().map(move |(other, entry)| (id, other, entry))
        });
        entries.filter(move |(person, other, _)| {
            (is_new(person) || is_new(other)) && will_be(person) && will_be(other)
        })
    }
}

impl Newcomer {
    fn in_entry(entry: &Relationship) -> impl Iterator<Item = Self> {
        let persons = entry.persons().cloned().map(Self::Person);
        persons.chain(entry.actions().cloned().map(Self::Action))
    }

    fn in_condition(condition: &Condition) -> impl Iterator<Item = Self> {
        let persons = condition.persons().cloned().map(Self::Person);
        persons.chain(condition.actions().cloned().map(Self::Action))
    }

    fn in_scene(scene: &super::Scene) -> impl Iterator<Item = Self> {
        let persons = scene.persons().chain(scene.affiliated()).cloned().map(Self::Person);
        let is_of_town = scene.townsfolk.is_some()
            || scene.topics().next().is_some()
            || scene.places.iter().any(|it| it.venue.is_some());
        persons
            .chain(scene.has_work().then_some(Self::Work))
            .chain(is_of_town.then_some(Self::Town))
    }

    fn in_town(town: &super::town::Town) -> Vec<Self> {
        (town.persons().cloned().map(Self::Person))
            .chain(town.talk.clone().map(Self::Action))
            .chain(town.tasks().next().map(|_| Self::Work))
            .collect()
    }

    fn in_work(work: &Work) -> Vec<Self> {
        let actions = work.dealings.values().cloned().map(Self::Action);
        actions.chain(work.persons().cloned().map(Self::Person)).chain([Self::Work]).collect()
    }

    fn in_mission(mission: &super::mission::Mission) -> impl Iterator<Item = Self> + use<> {
        let ((actions, persons), scene) =
            (mission.borrowings(), Self::Scene(mission.scene.clone()));
        actions
            .into_iter()
            .map(Self::Action)
            .chain(persons.into_iter().map(Self::Person))
            .chain([scene])
            .chain(mission.names_work().then_some(Self::Work))
    }

    fn is_in(&self, model: &Model, theirs: &Model) -> bool {
        match self {
            Self::Work => lacking(model, theirs).is_empty(),
            Self::Town => theirs.town.is_empty() || !model.town.is_empty(),
            Self::Person(id) => model.persons.contains_key(id),
            Self::Action(id) => model.actions.contains_key(id),
            Self::Scene(id) => model.scenes.contains_key(id),
            Self::Mission(id) => model.missions.contains_key(id),
        }
    }
}

/// Their entries and dealings for which I have none.
fn lacking(mine: &Model, theirs: &Model) -> Work {
    let (mine, mut all) = (&mine.work, Work::clone(&theirs.work));
    all.items.retain(|id, _| !mine.items.contains_key(id));
    all.processes.retain(|id, _| !mine.processes.contains_key(id));
    all.changes.retain(|id, _| !mine.changes.contains_key(id));
    all.tasks.retain(|id, _| !mine.tasks.contains_key(id));
    all.dealings.retain(|dealing, _| !mine.dealings.contains_key(dealing));
    all
}
