//! Writing an analysis into a model.

use super::view::{View, rounded};
use super::{Analysis, Finding, Lineage, Question};
use crate::model::{
    Action, Change, Edit, Field, Found, Model, PersonChange, PersonId, Tactic, TacticEntry,
};
use crate::space::{Axis, Shift};
use crate::study::{FULL_RESPONSE, Measure};

/// What to do where the answers give a value that someone has set by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandSet {
    Keep,
    Overwrite,
}

/// The change that an analysis makes to a model.
#[derive(Clone, Debug)]
pub struct Update {
    /// All of it, as one step of undo.
    pub edit: Edit,
    pub new_persons: usize,
    pub values: usize,
    /// The values set by hand that were left as they were.
    pub kept: Vec<Kept>,
    /// The names of types that the answers no longer bear out.
    pub lapsed: Vec<String>,
}

/// A value set by hand, which the answers would replace.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub person: PersonId,
    pub other: PersonId,
    pub field: Field,
    /// Replaces it.
    pub edit: Edit,
}

struct Writer<'a> {
    model: &'a Model,
    hand_set: HandSet,
    edits: Vec<Edit>,
    update: Update,
}

impl Analysis {
    /// The edit that adds the Persons and actions that `model` lacks, and sets their values.
    pub fn update(&self, model: &Model, hand_set: HandSet) -> Update {
        self.update_for(model, hand_set, |_, _| true)
    }

    /// As [`Self::update`], with the values and types of only some findings.
    pub fn update_for(
        &self,
        model: &Model,
        hand_set: HandSet,
        is_wanted: impl Fn(&Finding, &Lineage) -> bool,
    ) -> Update {
        let update = Update {
            edit: Edit::Several(Vec::new()),
            new_persons: 0,
            values: 0,
            kept: Vec::new(),
            lapsed: Vec::new(),
        };
        let mut writer = Writer { model, hand_set, edits: Vec::new(), update };
        // Those who were asked come first: they are the ones that the researcher came to see.
        let mut persons: Vec<_> =
            self.persons.iter().filter(|(id, _)| !model.persons.contains_key(*id)).collect();
        persons.sort_by_key(|(id, _)| {
            self.findings.binary_search_by(|one| one.group.person.cmp(id)).is_err()
        });
        persons.into_iter().for_each(|(id, name)| writer.add(id, name.clone(), PersonId::root()));
        for (id, name) in self.actions.iter().filter(|(id, _)| !model.actions.contains_key(*id)) {
            writer.edits.push(Edit::PutAction(
                id.clone(),
                Action { name: name.clone(), ..Action::default() },
            ));
        }
        let lineages = self.lineages(model);
        let wanted =
            || self.findings.iter().zip(&lineages).filter(|(one, lineage)| is_wanted(one, lineage));
        wanted().for_each(|(finding, lineage)| writer.write(finding, lineage));
        for id in wanted().flat_map(|(_, lineage)| &lineage.lapsed) {
            writer.retire(id, self.persons.contains_key(id));
        }
        Update { edit: Edit::Several(writer.edits), ..writer.update }
    }
}

impl Writer<'_> {
    fn add(&mut self, id: &PersonId, name: Option<String>, parent: PersonId) {
        self.edits.push(Edit::AddPerson { id: id.clone(), name, parent });
        self.update.new_persons += 1;
    }

    fn write(&mut self, finding: &Finding, lineage: &Lineage) {
        let (group, main) = (&finding.group, View::of(finding, finding.types[0].members.clone()));
        let is_unanswered = |index: usize| main.informants(index) == 0;
        // What only a minority was asked is taken to hold for all.
        let all = (0..group.questions.len())
            .any(is_unanswered)
            .then(|| View::of(finding, finding.counting()));
        for (index, question) in group.questions.iter().enumerate() {
            let view = all.as_ref().filter(|_| is_unanswered(index)).unwrap_or(&main);
            for field in question.fields() {
                self.set(&group.person, (index, question), field, view);
            }
        }
        for (index, heir) in lineage.heirs.iter().enumerate().skip(1) {
            if heir.is_new {
                self.add(&heir.id, Some(heir.name.clone()), group.person.clone());
            }
            self.write_type(finding, index, &heir.id);
        }
    }

    fn write_type(&mut self, finding: &Finding, index: usize, id: &PersonId) {
        let (own, questions) = (&finding.types[index], &finding.group.questions);
        let found = Found { informants: own.members.len() as u32, of: finding.counted() as u32 };
        let is_by_hand =
            self.model.persons.get(id).is_some_and(|it| it.share != it.found.map(Found::share));
        if !is_by_hand || self.hand_set == HandSet::Overwrite {
            self.edits.push(Edit::Person(id.clone(), PersonChange::Share(Some(found.share()))));
        }
        self.edits.push(Edit::Person(id.clone(), PersonChange::Found(Some(found))));
        let asked = |value: &crate::model::Reported<'_>| {
            value.person == id
                && questions.binary_search(&Question::setting(value.other, value.field)).is_ok()
        };
        let mut differing: Vec<_> = own
            .differences
            .iter()
            .map(|it| (it.question, questions[it.question].field(it.axis)))
            .collect();
        differing.sort();
        differing.dedup();
        let still_differs = |value: &crate::model::Reported<'_>| {
            differing
                .iter()
                .any(|(at, field)| field == value.field && questions[*at].other == *value.other)
        };
        self.edits.push(
            self.model
                .forgetting(self.model.reported().filter(|it| asked(it) && !still_differs(it))),
        );
        let view = View::of(finding, own.members.clone());
        for (at, field) in differing {
            self.set(id, (at, &questions[at]), field, &view);
        }
    }

    fn set(
        &mut self,
        person: &PersonId,
        (index, question): (usize, &Question),
        field: Field,
        view: &View<'_>,
    ) {
        let other = &question.other;
        let (change, informants) = match &field {
            _ if view.informants(index) == 0 => return,
            Field::Affinity | Field::Dominance => {
                let axis = if field == Field::Affinity { Axis::Affinity } else { Axis::Dominance };
                let Some((value, informants)) = view.value(index, axis) else { return };
                (Change::Axis(axis, Some(rounded(value))), informants)
            }
            Field::Goal => (Change::Goal(Some(view.goal(index))), view.informants(index)),
            Field::Response(action) => {
                let shift =
                    |axis| rounded(view.value(index, axis).map_or(0.0, |it| it.0) * FULL_RESPONSE);
                // Where nobody was asked whether they would do it themselves, that stays as it is.
                let before = self.model.view(person, other).tactic(action).cloned();
                let before = before.unwrap_or_else(|| Tactic::new(Shift::NONE));
                let tactic = Tactic {
                    response: Shift::new(shift(Axis::Affinity), shift(Axis::Dominance)),
                    performs: view.performs(index).unwrap_or(before.performs),
                    ..before
                };
                (
                    Change::Tactic(action.clone(), Some(TacticEntry::Set(tactic))),
                    view.informants(index),
                )
            }
        };
        let changes = [change, Change::Measured(field.clone(), informants)];
        let edits = changes.map(|change| Edit::relationship(person, other, change));
        let is_by_hand =
            self.model.entry(person, other).is_some_and(|it| it.is_set_by_hand(&field));
        if is_by_hand && self.hand_set == HandSet::Keep {
            let edit = Edit::Several(edits.into());
            self.update.kept.push(Kept {
                person: person.clone(),
                other: other.clone(),
                field,
                edit,
            });
        } else {
            self.edits.extend(edits);
            self.update.values += 1;
        }
    }

    /// A type that has lapsed is deleted, unless that would lose anyone's work. Then it only loses
    /// its informants' values and its share of crowds.
    fn retire(&mut self, id: &PersonId, is_asked_about: bool) {
        let model = self.model;
        self.update.lapsed.push(model.person_name(id).into_owned());
        if is_asked_about
            || model.reported().any(|value| value.other == id)
            || !model.is_only_reported(id)
        {
            self.edits.push(model.forgetting(model.reported().filter(|value| value.person == id)));
            let changes = [PersonChange::Share(None), PersonChange::Found(None)];
            self.edits.extend(changes.map(|change| Edit::Person(id.clone(), change)));
        } else {
            self.edits.push(Edit::RemovePerson(id.clone()));
        }
    }
}

impl Question {
    /// The question whose answers set a field.
    pub(super) fn setting(other: &PersonId, field: &Field) -> Self {
        let measure = match field {
            Field::Affinity | Field::Dominance => Measure::Position,
            Field::Goal => Measure::Goal,
            Field::Response(action) => Measure::Response(action.clone()),
        };
        Self { other: other.clone(), measure }
    }

    /// The field that its answers on one axis go into.
    fn field(&self, axis: Axis) -> Field {
        match &self.measure {
            Measure::Position => axis.into(),
            Measure::Goal => Field::Goal,
            Measure::Response(action) => Field::Response(action.clone()),
        }
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = Axis::BOTH.map(|axis| self.field(axis)).to_vec();
        fields.dedup();
        fields
    }
}
