//! From many informants' answers to one model: who answers alike, whether a group is one people or
//! several, and the edit that writes the result.

mod apply;
mod association;
mod care;
mod consensus;
mod distance;
mod finding;
mod grid;
mod group;
mod lineage;
mod lookalike;
mod naming;
mod needs;
mod numbers;
mod split;
mod summary;
mod ties;
mod tree;
mod types;
mod verdict;
mod view;
mod wording;

pub use apply::{HandSet, Kept, Update};
pub use association::{About, Association};
pub use care::Aside;
pub use consensus::Consensus;
pub use finding::{Choices, Finding};
pub use grid::SAMPLE;
pub use group::Group;
pub use lineage::Lineage;
pub use needs::{Need, needs, traces};
pub use split::{Evidence, MOST_TYPES};
pub use summary::{Figure, Summary};
pub use tree::{Linkage, Merge, Tree};
pub use types::{Difference, Type};
pub use verdict::{TooFew, Verdict};
pub use view::Sharpening;
pub use wording::Wording;

use crate::locale::{Message, msg};
use crate::model::{ActionId, MAX_PERSONS, Model, PersonId};
use crate::progress::Progress;
use crate::study::{Answers, Measure};
use group::Row;
use indexmap::IndexSet;
use naming::Naming;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most informants that one Person may have. Their tree takes quadratic time and memory.
pub const MAX_INFORMANTS: usize = 20_000;
/// Larger groups than this are analysed one at a time, so that only one tree is ever in the making.
const MOST_SIDE_BY_SIDE: usize = 1000;

/// A question about the Persons and actions of a model.
pub type Question = crate::study::Item;

/// What a set of answers says.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// One for each Person whose view was asked, in order of id.
    pub findings: Vec<Finding>,
    /// Pairs of names that may be two spellings of one group. The second is new to the model, and
    /// if both are it is the less used.
    pub lookalikes: Vec<[String; 2]>,
    /// Every Person that the answers name, with the name to give it if it is new.
    persons: BTreeMap<PersonId, Option<String>>,
    actions: BTreeMap<ActionId, Option<String>>,
}

impl Analysis {
    /// Analyses answers about the Persons of `model`, and about any others that they name.
    /// The order of the rows makes no difference.
    pub fn of(
        answers: &Answers,
        model: &Model,
        choices: &Choices,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let (mut analysis, groups) = Self::gather(answers, model)?;
        progress.expect(groups.iter().map(Finding::work).sum());
        let is_large = groups.iter().any(|group| group.respondents.len() > MOST_SIDE_BY_SIDE);
        let find = |group| Finding::of(Arc::new(group), choices.clone(), progress);
        analysis.findings = match is_large {
            true => groups.into_iter().map(find).collect::<Result<_, _>>()?,
            false => groups.into_par_iter().map(find).collect::<Result<_, _>>()?,
        };
        Ok(analysis)
    }

    /// Judges again each group in which `counts` says, by Person and name, whether an informant counts.
    pub fn overrule(
        &mut self,
        counts: impl Fn(&PersonId, &str) -> Option<bool>,
        progress: &Progress,
    ) -> Result<(), Message> {
        for finding in &mut self.findings {
            let (group, mut choices) = (&finding.group, finding.choices.clone());
            let respondents = group.respondents.iter().enumerate();
            choices.counts.extend(
                respondents.filter_map(|(who, one)| Some((who, counts(&group.person, &one.name)?))),
            );
            if choices != finding.choices {
                *finding = finding.revised(choices, progress)?;
            }
        }
        Ok(())
    }

    /// Whether an informant counts, if the researcher has said.
    pub fn ruling(&self, person: &PersonId, name: &str) -> Option<bool> {
        let finding = &self.findings
            [self.findings.binary_search_by(|one| one.group.person.cmp(person)).ok()?];
        let who =
            finding.group.respondents.binary_search_by(|one| one.name.as_str().cmp(name)).ok()?;
        finding.choices.counts.get(&who).copied()
    }

    /// What a Person is called, even before the answers have been written into the model.
    pub fn person_name(&self, model: &Model, id: &PersonId) -> String {
        let spelt =
            self.persons.get(id).cloned().flatten().filter(|_| !model.persons.contains_key(id));
        spelt.unwrap_or_else(|| model.person_name(id).into_owned())
    }

    /// Likewise an action.
    pub fn action_name(&self, model: &Model, id: &ActionId) -> String {
        let spelt =
            self.actions.get(id).cloned().flatten().filter(|_| !model.actions.contains_key(id));
        spelt.unwrap_or_else(|| model.action_name(id).into_owned())
    }

    /// Matches the answers' spellings to the model, and sorts them by whose view they give.
    fn gather(answers: &Answers, model: &Model) -> Result<(Self, Vec<Group>), Message> {
        let mut persons =
            Naming::new(answers, model.persons.keys().map(|id| (id, model.person_name(id))));
        let mut actions =
            Naming::new(answers, model.actions.keys().map(|id| (id, model.action_name(id))));
        let (mut spelt, mut rows) = (IndexSet::new(), BTreeMap::<_, Vec<_>>::new());
        for answer in answers.all() {
            let (question, _) = spelt.insert_full(answer.question);
            let row = Row {
                informant: answer.informant,
                question,
                rating: answer.rating,
                performs: answer.performs,
            };
            rows.entry(answer.person).or_default().push(row);
        }
        let resolved = spelt.into_iter().map(|question| {
            let measure = match question.measure {
                Measure::Position => Measure::Position,
                Measure::Goal => Measure::Goal,
                Measure::Response(action) => Measure::Response(actions.id(action)),
            };
            Question { other: persons.id(question.other), measure }
        });
        let resolved: Vec<_> = resolved.collect();
        let mut asked = resolved.clone();
        asked.sort();
        asked.dedup();
        let places: Vec<_> =
            resolved.iter().map(|one| asked.partition_point(|other| other < one)).collect();
        let (mut by_person, mut uses) = (BTreeMap::<_, Vec<_>>::new(), vec![0; asked.len()]);
        for (name, mut rows) in rows {
            for row in &mut rows {
                row.question = places[row.question];
                uses[row.question] += 1;
            }
            by_person.entry(persons.id(name)).or_default().append(&mut rows);
        }
        let (persons, actions) = (persons.into_names(), actions.into_names());
        let new_persons = persons.keys().filter(|id| !model.persons.contains_key(*id)).count();
        if model.persons.len() + new_persons > MAX_PERSONS {
            return Err(msg!("too-many-persons", limit = MAX_PERSONS));
        }
        let mut analysis = Self { findings: Vec::new(), lookalikes: Vec::new(), persons, actions };
        let as_other = asked.iter().map(|question| &question.other).zip(uses);
        analysis.find_lookalikes(
            model,
            as_other.chain(by_person.iter().map(|(id, rows)| (id, rows.len()))),
        );
        let groups =
            by_person.into_iter().map(|(person, rows)| Group::new(person, rows, &asked, answers));
        Ok((analysis, groups.collect::<Result<_, _>>()?))
    }

    /// Takes over earlier pairs, whose names are no longer new, but for those with a name that has been respelt.
    pub fn keep_lookalikes(&mut self, earlier: &[[String; 2]]) {
        let is_unused =
            |name: &&String| !self.persons.contains_key(crate::model::id_from_name(name).as_str());
        let gone: Vec<_> = earlier.iter().map(|[_, name]| name).filter(is_unused).collect();
        for pair in earlier {
            if !pair.iter().any(|name| gone.contains(&name)) && !self.lookalikes.contains(pair) {
                self.lookalikes.push(pair.clone());
            }
        }
    }

    fn find_lookalikes<'a>(
        &mut self,
        model: &Model,
        uses: impl Iterator<Item = (&'a PersonId, usize)>,
    ) {
        let mut new: BTreeMap<_, usize> = BTreeMap::new();
        for (id, count) in uses.filter(|(id, _)| !model.persons.contains_key(*id)) {
            *new.entry(id).or_default() += count;
        }
        let mut new: Vec<_> = new.into_iter().collect();
        new.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let ids = model.persons.keys().chain(new.into_iter().map(|(id, _)| id));
        let names: Vec<_> = ids.map(|id| self.person_name(model, id)).collect();
        let pairs = lookalike::lookalikes(&names, |index| index >= model.persons.len());
        self.lookalikes =
            pairs.into_iter().map(|pair| pair.map(|index| names[index].clone())).collect();
    }
}
