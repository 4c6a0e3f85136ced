use super::Newcomer;
use crate::locale::{Message, listed, msg, signed};
use crate::model::meaning::only_when;
use crate::model::mission::Mission;
use crate::model::town::Town;
use crate::model::work::{Entry, Work};
use crate::model::{
    Action, Change, Countenance, Edit, Field, Lexicon, Look, MissionId, Model, Person,
    PersonChange, PersonId, Posture, Relationship, Scene, SceneId, Strategy, TacticEntry, meaning,
};
use crate::space::{Axis, Goal};

/// One field on which the other model says something that this one does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// Which field of what.
    pub subject: Message,
    /// `None` if it is unset here, so that there is no conflict.
    pub mine: Option<Message>,
    pub theirs: Message,
    /// Takes their side.
    pub edit: Edit,
    pub(super) needs: Vec<Newcomer>,
}

struct Comparer<'a> {
    mine: &'a Model,
    theirs: &'a Model,
    found: Vec<Difference>,
}

pub(super) fn between(mine: &Model, theirs: &Model) -> Vec<Difference> {
    let mut all = Comparer { mine, theirs, found: Vec::new() };
    let about = |what| move || msg!("part-choice", part = msg!("merge-model"), choice = what);
    all.field(about(msg!("name")), [mine, theirs].map(|one| one.name.as_ref()), quoted, |name| {
        Edit::Name(Some(name.clone()))
    });
    all.field(about(msg!("note")), [mine, theirs].map(|one| one.note.as_ref()), quoted, |note| {
        Edit::Note(Some(note.clone()))
    });
    for (&setting, &value) in &theirs.settings.stated {
        let values = [mine.settings.stated.get(&setting).copied(), Some(value)];
        all.field(
            about(setting.description()),
            values,
            |value| verbatim(value.to_string()),
            |value| Edit::Setting(setting, Some(value)),
        );
    }
    for (id, action) in theirs.actions.iter().filter(|(id, _)| mine.actions.contains_key(*id)) {
        let describe = |action: &Action| {
            let gesture = action.gesture.as_deref().unwrap_or("–");
            let words = msg!(
                "merge-action-value",
                name = action.name.as_deref().unwrap_or(id.as_str()),
                gesture = gesture,
                sensed = action.sensed.description(),
                range = action.range.description(),
                seconds = action.duration()
            );
            let posture = Some(action.posture).filter(|&it| it != Posture::default());
            let manner = [
                posture.map(Posture::description),
                action.expression.map(Countenance::description),
                (mine.actions[id].meaning != theirs.actions[id].meaning).then(|| {
                    let is_mine = action.meaning == mine.actions[id].meaning;
                    let whose = if is_mine {
                        msg!("merge-my-version")
                    } else {
                        msg!("merge-their-version")
                    };
                    msg!("part-choice", part = msg!("preview-meanings"), choice = whose)
                }),
                action
                    .clip
                    .as_ref()
                    .map(|clip| msg!("part-choice", part = msg!("clip"), choice = clip)),
            ];
            listed(
                [words]
                    .into_iter()
                    .chain(manner.into_iter().flatten())
                    .chain(only_when(theirs, &action.when)),
            )
        };
        let subject = || msg!("merge-action", action = mine.action_name(id));
        let take = |action: &Action| Edit::PutAction(id.clone(), action.clone());
        if let Some(found) =
            all.field(subject, [mine.actions.get(id), Some(action)], describe, take)
        {
            found.needs.extend(Newcomer::in_condition(&action.when));
        }
    }
    for (id, person) in &theirs.persons {
        mine.persons.get(id).into_iter().for_each(|own| all.person(id, [own, person]));
    }
    [Entry::Whole].into_iter().chain(theirs.work.entries()).for_each(|entry| all.work(&entry));
    all.lexicon(&theirs.lexicon);
    all.town(&theirs.town);
    for (id, scene) in &theirs.scenes {
        mine.scenes.get(id).into_iter().for_each(|own| all.scene(id, [own, scene]));
    }
    for (id, mission) in &theirs.missions {
        mine.missions.get(id).into_iter().for_each(|own| all.mission(id, [own, mission]));
    }
    all.found
}

impl Comparer<'_> {
    /// Records a difference if they have a value, and I have not the same.
    fn field<T: PartialEq + Copy>(
        &mut self,
        subject: impl FnOnce() -> Message,
        [mine, theirs]: [Option<T>; 2],
        describe: impl Fn(T) -> Message,
        take: impl FnOnce(T) -> Edit,
    ) -> Option<&mut Difference> {
        let value = theirs.filter(|_| mine != theirs)?;
        let (mine, theirs) = (mine.map(&describe), describe(value));
        self.found.push(Difference {
            subject: subject(),
            mine,
            theirs,
            edit: take(value),
            needs: Vec::new(),
        });
        self.found.last_mut()
    }

    fn scene(&mut self, id: &SceneId, both: [&Scene; 2]) {
        let (name, describe) = (self.mine.scene_name(id), |scene: &Scene| {
            msg!(
                "merge-scene-value",
                name = scene.name.as_deref().unwrap_or(id.as_str()),
                count = scene.population()
            )
        });
        let take = |scene: &Scene| Edit::PutScene(id.clone(), scene.clone());
        if let Some(found) =
            self.field(|| msg!("merge-scene", scene = name), both.map(Some), describe, take)
        {
            found.needs.extend(Newcomer::in_scene(both[1]));
        }
    }

    fn work(&mut self, entry: &Entry) {
        let [mine, theirs] = [self.mine, self.theirs].map(|it| it.work.only(entry));
        let subject = self.mine.work.title(entry);
        let whose = |it: &Work| {
            if *it == mine { msg!("merge-my-version") } else { msg!("merge-their-version") }
        };
        let both =
            [&mine, &theirs].map(|it| Some(it).filter(|it| !it.is_empty() && !mine.is_empty()));
        if let Some(found) =
            self.field(|| subject, both, whose, |it| Edit::AddWork(it.clone().into()))
        {
            found.needs.extend(Newcomer::in_work(&theirs));
        }
    }

    fn lexicon(&mut self, theirs: &Lexicon) {
        let describe = |it: &Lexicon| {
            msg!(
                "merge-lexicon-value",
                qualities = listed(it.qualities.keys()),
                gestures = listed(it.stances.iter().map(|it| &it.gesture))
            )
        };
        let both = [&self.mine.lexicon, theirs].map(|it| Some(it).filter(|it| !it.is_empty()));
        self.field(|| msg!("preview-meanings"), both, describe, |it| Edit::PutLexicon(it.clone()));
    }

    /// Town life is taken whole, as a mission is.
    fn town(&mut self, theirs: &Town) {
        let mine = &*self.mine.town;
        let whose = |it: &Town| {
            if it == mine { msg!("merge-my-version") } else { msg!("merge-their-version") }
        };
        let both =
            [mine, theirs].map(|it| Some(it).filter(|it| !it.is_empty() && !mine.is_empty()));
        if let Some(found) =
            self.field(|| msg!("table-whole"), both, whose, |it| Edit::PutTown(it.clone().into()))
        {
            found.needs.extend(Newcomer::in_town(theirs));
        }
    }

    /// A mission is taken whole, since its parts lean on each other.
    fn mission(&mut self, id: &MissionId, both: [&Mission; 2]) {
        let subject = msg!("merge-mission", mission = self.mine.mission_name(id));
        let describe = |it: &Mission| {
            msg!(
                "mission-size",
                lines = it.lines.len(),
                rules = it.customs.len(),
                objectives = it.objectives.len()
            )
        };
        let take = |it: &Mission| Edit::PutMission(id.clone(), it.clone().into());
        if let Some(found) = self.field(|| subject, both.map(Some), describe, take) {
            found.needs.extend(Newcomer::in_mission(both[1]));
        }
    }

    fn person(&mut self, id: &PersonId, both: [&Person; 2]) {
        let (mine, theirs) = (self.mine, self.theirs);
        let about = |what| move || msg!("part-choice", part = mine.person_name(id), choice = what);
        let change = |change| Edit::Person(id.clone(), change);
        self.field(about(msg!("name")), both.map(|one| one.name.as_ref()), quoted, |name| {
            change(PersonChange::Name(Some(name.clone())))
        });
        self.field(about(msg!("note")), both.map(|one| one.note.as_ref()), quoted, |note| {
            change(PersonChange::Note(Some(note.clone())))
        });
        self.field(about(msg!("photo")), both.map(|one| one.photo.as_ref()), quoted, |path| {
            change(PersonChange::Photo(Some(path.clone())))
        });
        self.field(about(msg!("prefab")), both.map(|one| one.prefab.as_ref()), quoted, |name| {
            change(PersonChange::Prefab(Some(name.clone())))
        });
        let looks = both.map(|one| Some(one.look).filter(|look| *look != Look::default()));
        let whose = |look| {
            if look == both[0].look { msg!("merge-my-look") } else { msg!("merge-their-look") }
        };
        self.field(about(msg!("look")), looks, whose, |look| change(PersonChange::Look(look)));
        // A share is of a parent's people, and so comes with that parent.
        let share =
            || [PersonChange::Share(both[1].share), PersonChange::Found(both[1].found)].map(change);
        let take = |parent: &PersonId| {
            Edit::Several(
                [change(PersonChange::Parent(parent.clone()))].into_iter().chain(share()).collect(),
            )
        };
        if let Some(found) = self.field(
            about(msg!("kind-of")),
            [mine.parent(id), theirs.parent(id)],
            |id| name_in([mine, theirs], id),
            take,
        ) {
            found.needs.extend(theirs.parent(id).cloned().map(Newcomer::Person));
        }
        let shares = both.map(|one| one.share.map(|share| (share, one.found)));
        self.field(
            about(msg!("share")),
            shares,
            |(share, _)| verbatim(format!("{:.0}%", 100.0 * share)),
            |_| Edit::Several(share().into()),
        );
        for (&which, &value) in &both[1].temperament {
            self.field(
                about(which.description()),
                [both[0].temperament.get(&which).copied(), Some(value)],
                |value| verbatim(value.to_string()),
                |value| change(PersonChange::Trait(which, Some(value))),
            );
        }
        for (other, entry) in
            both[1].relationships.iter().filter(|(other, _)| mine.persons.contains_key(*other))
        {
            self.relationship(
                [id, other],
                [both[0].relationships.get(other).unwrap_or(&Relationship::default()), entry],
            );
        }
    }

    fn relationship(&mut self, [person, other]: [&PersonId; 2], both: [&Relationship; 2]) {
        let (mine, theirs) = (self.mine, self.theirs);
        let about = |what| {
            move || {
                let whose = msg!(
                    "view-of",
                    person = mine.person_name(person),
                    other = mine.person_name(other)
                );
                msg!("part-choice", part = whose, choice = what)
            }
        };
        let edit = |change| Edit::relationship(person, other, change);
        // A value that rests on their informants still does when it is taken.
        let measured = |change, field: Field| {
            let evidence = both[1]
                .informants(&field)
                .map(|informants| edit(Change::Measured(field, informants)));
            Edit::Several([edit(change)].into_iter().chain(evidence).collect())
        };
        let number = |value| verbatim(signed(value));
        self.field(
            about(msg!("affinity")),
            both.map(|one| one.affinity),
            |value| worded(signed(value), meaning::feeling(value)),
            |value| measured(Change::Axis(Axis::Affinity, Some(value)), Field::Affinity),
        );
        self.field(
            about(msg!("dominance")),
            both.map(|one| one.dominance),
            |value| worded(signed(value), meaning::power(value)),
            |value| measured(Change::Axis(Axis::Dominance, Some(value)), Field::Dominance),
        );
        self.field(about(msg!("weight")), both.map(|one| one.weight), number, |value| {
            edit(Change::Weight(Some(value)))
        });
        self.field(about(msg!("goal")), both.map(|one| one.goal.as_ref()), goal, |goal| {
            measured(Change::Goal(Some(goal.clone())), Field::Goal)
        });
        self.field(
            about(msg!("merge-reset")),
            both.map(|one| one.reset.then_some(())),
            |()| msg!("merge-yes"),
            |()| edit(Change::Reset(true)),
        );
        let take = |like: &PersonId| edit(Change::Like(Some(like.clone())));
        if let Some(found) = self.field(
            about(msg!("details-like")),
            both.map(|one| one.like.as_ref()),
            |id| name_in([mine, theirs], id),
            take,
        ) {
            found.needs.extend(both[1].like.clone().map(Newcomer::Person));
        }
        let take = |list: &Vec<Strategy>| edit(Change::Strategies(Some(list.clone())));
        if let Some(found) = self.field(
            about(msg!("strategies")),
            both.map(|one| one.strategies.as_ref()),
            |list| strategies(theirs, list),
            take,
        ) {
            let alone =
                Relationship { strategies: both[1].strategies.clone(), ..Default::default() };
            found.needs.extend(Newcomer::in_entry(&alone));
        }
        for (action, entry) in &both[1].tactics {
            let take = |entry: &TacticEntry| {
                measured(
                    Change::Tactic(action.clone(), Some(entry.clone())),
                    Field::Response(action.clone()),
                )
            };
            let subject = about(verbatim(theirs.action_name(action).into()));
            let entries = both.map(|one| one.tactics.get(action));
            if let Some(found) = self.field(subject, entries, |entry| tactic(theirs, entry), take) {
                let tactics = [(action.clone(), entry.clone())].into();
                let alone = Relationship { tactics, ..Default::default() };
                found.needs.extend(Newcomer::in_entry(&alone));
            }
        }
    }
}

fn verbatim(words: String) -> Message {
    msg!("verbatim", words = words)
}

fn worded(numbers: String, words: Message) -> Message {
    msg!("part-choice", part = numbers, choice = words)
}

fn quoted(words: &String) -> Message {
    msg!("quoted", words = words)
}

fn name_in([mine, theirs]: [&Model; 2], id: &PersonId) -> Message {
    verbatim(if mine.persons.contains_key(id) { mine } else { theirs }.person_name(id).into())
}

fn goal(goal: &Goal) -> Message {
    goal.areas.first().map(|area| area.centre()).map_or_else(
        || msg!("goal-none"),
        |centre| {
            msg!(
                "merge-goal-value",
                count = goal.areas.len(),
                affinity = signed(centre.affinity),
                dominance = signed(centre.dominance)
            )
        },
    )
}

fn strategies(model: &Model, list: &[Strategy]) -> Message {
    if list.is_empty() {
        return msg!("strategies-none");
    }
    listed(list.iter().enumerate().map(|(index, strategy)| {
        let name = meaning::strategy_name(strategy, index);
        let weight = msg!("part-choice", part = msg!("weight"), choice = strategy.weight);
        let without =
            strategy.without.iter().map(|id| msg!("merge-without", action = model.action_name(id)));
        let parts = [goal(&strategy.goal), weight]
            .into_iter()
            .chain(only_when(model, &strategy.when))
            .chain(without);
        msg!("part-choice", part = name, choice = listed(parts))
    }))
}

fn tactic(model: &Model, entry: &TacticEntry) -> Message {
    let TacticEntry::Set(tactic) = entry else { return msg!("tactic-removed") };
    let numbers =
        format!("{}, {}", signed(tactic.response.affinity), signed(tactic.response.dominance));
    let shift = worded(numbers, meaning::movement(tactic.response));
    let plain = if tactic.performs { shift } else { msg!("tactic-reaction", shift = shift) };
    listed([plain].into_iter().chain(meaning::refinements(model, tactic)))
}
