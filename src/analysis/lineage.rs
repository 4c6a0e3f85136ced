//! Which Person each type is: one that an earlier analysis added, or a new one.

use super::numbers::Tally;
use super::{Analysis, Difference, Finding, Question, Verdict};
use crate::locale::{Message, msg};
use crate::model::{Field, IdMaker, Model, Person, PersonId};
use crate::space::Axis;
use crate::study::{FULL_RESPONSE, Measure};

/// The Persons of one group's types.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineage {
    /// One for each type. The first is the group's own Person.
    pub heirs: Vec<Heir>,
    /// Persons that an earlier analysis added, and that these answers no longer bear out.
    pub lapsed: Vec<PersonId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heir {
    pub id: PersonId,
    /// For a new one it is a suggestion, in the language on screen.
    pub name: String,
    pub is_new: bool,
}

impl Lineage {
    /// Whether it has a type that the model lacks.
    pub fn has_news(&self) -> bool {
        self.heirs.iter().any(|heir| heir.is_new)
    }
}

impl Analysis {
    /// One for each finding.
    pub fn lineages(&self, model: &Model) -> Vec<Lineage> {
        let mut ids = IdMaker::avoiding(
            model.persons.keys().chain(self.persons.keys()).map(PersonId::as_str),
        );
        self.findings.iter().map(|finding| self.lineage(finding, model, &mut ids)).collect()
    }

    fn lineage(&self, finding: &Finding, model: &Model, ids: &mut IdMaker) -> Lineage {
        let person = &finding.group.person;
        let mut known = vec![None; finding.types.len()];
        let (mut lapsed, mut claims) = (Vec::new(), Vec::new());
        let earlier = model.kinds_of(person).filter(|(_, own)| own.found.is_some());
        let is_telling = finding.types.len() > 1 || !matches!(finding.verdict, Verdict::TooFew(_));
        for (id, own) in earlier.filter(|_| is_telling) {
            claims.extend(nearest(finding, own).map(|(distance, index)| (distance, index, id)));
        }
        claims.sort_by(|one, other| one.0.total_cmp(&other.0));
        for (_, index, id) in claims {
            // One that stores nothing is like any type.
            match index.or_else(|| (1..known.len()).find(|&index| known[index].is_none())) {
                Some(index) if index > 0 && known[index].is_none() => known[index] = Some(id),
                _ => lapsed.push(id.clone()),
            }
        }
        known[0] = Some(person);
        let mut heirs: Vec<Heir> = Vec::new();
        for (index, id) in known.into_iter().enumerate() {
            let is_taken = |name: &String| {
                heirs.iter().any(|heir| heir.name == *name)
                    || model
                        .kinds_of(person)
                        .any(|(id, own)| own.name.as_ref() == Some(name) && !lapsed.contains(id))
            };
            heirs.push(match id {
                Some(id) => {
                    Heir { id: id.clone(), name: self.person_name(model, id), is_new: false }
                }
                None => {
                    let name = self.suggestions(finding, index, model).find(|name| !is_taken(name));
                    Heir {
                        id: ids.make(person.as_str()),
                        name: name.unwrap_or_default(),
                        is_new: true,
                    }
                }
            });
        }
        Lineage { heirs, lapsed }
    }

    /// Names for a type, the best first and without end.
    fn suggestions(
        &self,
        finding: &Finding,
        index: usize,
        model: &Model,
    ) -> impl Iterator<Item = String> {
        let person = self.person_name(model, &finding.group.person);
        let described = finding.types[index].differences.first().map(|difference| {
            let question = &finding.group.questions[difference.question];
            let name = epithet(question, difference).with("person", &person);
            let other = self.person_name(model, &question.other);
            [name.plain(), msg!("type-toward", name = name, other = other).plain()]
        });
        let numbered = (index + 1..)
            .map(move |number| msg!("type-numbered", person = &person, number = number).plain());
        described.into_iter().flatten().chain(numbered)
    }
}

fn epithet(question: &Question, difference: &Difference) -> Message {
    match (&question.measure, difference.axis, difference.size() > 0.0) {
        (Measure::Position, Axis::Affinity, false) if difference.means[1] < -0.2 => {
            msg!("type-angry")
        }
        (Measure::Position | Measure::Goal, Axis::Affinity, false) => msg!("type-aloof"),
        (Measure::Position | Measure::Goal, Axis::Affinity, true) => msg!("type-friendly"),
        (Measure::Position, Axis::Dominance, false) => msg!("type-proud"),
        (Measure::Goal, Axis::Dominance, false) => msg!("type-ambitious"),
        (Measure::Position | Measure::Goal, Axis::Dominance, true) => msg!("type-deferential"),
        (Measure::Response(_), Axis::Affinity, false) => msg!("type-touchy"),
        (Measure::Response(_), Axis::Affinity, true) => msg!("type-forgiving"),
        (Measure::Response(_), Axis::Dominance, false) => msg!("type-unshaken"),
        (Measure::Response(_), Axis::Dominance, true) => msg!("type-timid"),
    }
}

/// The type whose answers are nearest to what a Person's informants said, and how near. `None` if
/// these answers are mostly to other questions, and so say nothing of that Person.
fn nearest(finding: &Finding, person: &Person) -> Option<(f64, Option<usize>)> {
    let said = said(person);
    if said.is_empty() {
        return Some((f64::INFINITY, None));
    }
    let distances = finding.types.iter().enumerate().filter_map(|(index, one)| {
        let gaps = Tally::of(said.iter().filter_map(|(question, axis, value)| {
            let question = finding.group.questions.binary_search(question).ok()?;
            Some((one.summaries[question].on(*axis)?.mean - value).powi(2))
        }));
        Some((gaps.mean().filter(|_| 2.0 * gaps.weight >= said.len() as f64)?, Some(index)))
    });
    distances.min_by(|one, other| one.0.total_cmp(&other.0))
}

/// What a Person's own entries record of informants' answers, on the scale of the answers.
fn said(person: &Person) -> Vec<(Question, Axis, f64)> {
    let mut said = Vec::new();
    for (other, entry) in &person.relationships {
        for (field, measured) in &entry.measured {
            let values = match (field, &measured.value[..]) {
                (Field::Affinity, &[value]) => [Some(value), None],
                (Field::Dominance, &[value]) => [None, Some(value)],
                (Field::Goal, &[left, right, low, high]) => {
                    [left + right, low + high].map(|sum| Some(sum / 2.0))
                }
                (Field::Response(_), &[x, y]) => [x, y].map(|shift| Some(shift / FULL_RESPONSE)),
                _ => continue,
            };
            let question = Question::setting(other, field);
            let values = Axis::BOTH.into_iter().zip(values);
            said.extend(values.filter_map(|(axis, value)| Some((question.clone(), axis, value?))));
        }
    }
    said
}
