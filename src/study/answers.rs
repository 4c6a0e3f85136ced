use crate::locale::{Message, msg};
use crate::space::{Axis, Point};
use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Everything that informants said, from any number of tables and interviews.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    names: IndexSet<String>,
    /// An attribute is `None` once two of the informant's rows have disagreed on it: such a column
    /// describes the answer and not the informant.
    informants: IndexMap<String, BTreeMap<String, Option<String>>>,
    answers: Vec<Answer>,
    /// Each short name of a source, with the whole names of those that have it.
    sources: BTreeMap<String, IndexSet<String>>,
}

/// A group or an action, spelt as the answers spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(u32);

/// Someone who answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Informant(u32);

/// One informant's answer to one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub informant: Informant,
    /// Whose view this is.
    pub person: Name,
    pub question: Question<Name, Name>,
    pub rating: Rating,
    /// For a response: whether she would ever perform the action herself.
    pub performs: Option<bool>,
}

/// What was asked, with Persons and actions given by name or by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Question<Person, Action> {
    pub other: Person,
    pub measure: Measure<Action>,
}

/// The three things that can be asked about an Other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure<Action> {
    /// Where they are.
    Position,
    /// Where I wish they were.
    Goal,
    /// How they move when they do this.
    Response(Action),
}

/// A value from −1 to 1 on each axis. `None` is unanswered, which is never the same as 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub affinity: Option<f64>,
    pub dominance: Option<f64>,
}

impl<Action> Measure<Action> {
    /// What asking this about someone is called. `name` gives the name of an action.
    pub fn wording(&self, other: &str, name: impl FnOnce(&Action) -> String) -> Message {
        match self {
            Self::Position => msg!("question-position", other = other),
            Self::Goal => msg!("question-goal", other = other),
            Self::Response(action) => {
                msg!("question-response", other = other, action = name(action))
            }
        }
    }
}

impl Rating {
    pub fn is_blank(self) -> bool {
        self == Self::default()
    }

    /// Affinity and then dominance.
    pub fn axes(self) -> [Option<f64>; 2] {
        [self.affinity, self.dominance]
    }

    pub fn on(self, axis: Axis) -> Option<f64> {
        self.axes()[axis as usize]
    }

    pub fn set(&mut self, axis: Axis, value: f64) {
        *[&mut self.affinity, &mut self.dominance][axis as usize] = Some(value);
    }

    /// This as a point, which is where `unanswered` is on an axis that has no value.
    pub fn or(self, unanswered: Point) -> Point {
        Point::new(
            self.affinity.unwrap_or(unanswered.affinity),
            self.dominance.unwrap_or(unanswered.dominance),
        )
    }

    /// On each axis, of those that have a value there.
    pub fn mean(ratings: &[Self]) -> Self {
        let [affinity, dominance] = Axis::BOTH.map(|axis| {
            let mut values: Vec<f64> = ratings.iter().filter_map(|one| one.on(axis)).collect();
            // A sum of floats depends on their order, which must not be that of the rows.
            values.sort_unstable_by(f64::total_cmp);
            (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
        });
        Self { affinity, dominance }
    }
}

impl From<Point> for Rating {
    fn from(point: Point) -> Self {
        Self { affinity: Some(point.affinity), dominance: Some(point.dominance) }
    }
}

impl Answers {
    pub fn name(&mut self, spelling: &str) -> Name {
        let known = self.names.get_index_of(spelling);
        Name(known.unwrap_or_else(|| self.names.insert_full(spelling.to_owned()).0) as u32)
    }

    pub fn informant(&mut self, name: &str) -> Informant {
        let known = self.informants.get_index_of(name);
        let add = || self.informants.insert_full(name.to_owned(), BTreeMap::new()).0;
        Informant(known.unwrap_or_else(add) as u32)
    }

    /// The short name of where some answers come from, with a number if another source had it first.
    pub fn source(&mut self, short: String, whole: String) -> String {
        match self.sources.entry(short.clone()).or_default().insert_full(whole) {
            (0, _) => short,
            (earlier, _) => format!("{short} ({})", earlier + 1),
        }
    }

    pub fn push(&mut self, answer: Answer) {
        self.answers.push(answer);
    }

    /// Records something about an informant, such as her village. `attribute` is in lower case, so
    /// that tables and interviews agree on it.
    pub fn describe(&mut self, informant: Informant, attribute: &str, value: &str) {
        let attributes = &mut self.informants[informant.0 as usize];
        match attributes.get_mut(attribute) {
            Some(known) => drop(known.take_if(|known| known != value)),
            None => drop(attributes.insert(attribute.to_owned(), Some(value.to_owned()))),
        }
    }

    /// Takes every use of one spelling of a group to mean another.
    pub fn respell(&mut self, from: &str, to: &str) {
        let (from, to) = (crate::model::id_from_name(from), self.name(to));
        let is_meant: Vec<_> =
            self.names.iter().map(|name| crate::model::id_from_name(name) == from).collect();
        let names =
            self.answers.iter_mut().flat_map(|one| [&mut one.person, &mut one.question.other]);
        names.filter(|name| is_meant[name.0 as usize]).for_each(|name| *name = to);
    }

    pub fn all(&self) -> &[Answer] {
        &self.answers
    }

    pub fn spelling(&self, name: Name) -> &str {
        &self.names[name.0 as usize]
    }

    pub fn informant_name(&self, informant: Informant) -> &str {
        self.informants.get_index(informant.0 as usize).map_or("", |(name, _)| name)
    }

    /// What is known of an informant, in order of the attribute's name.
    pub fn attributes(&self, informant: Informant) -> impl Iterator<Item = (&str, &str)> {
        let attributes = self.informants[informant.0 as usize].iter();
        attributes.filter_map(|(name, value)| Some((name.as_str(), value.as_deref()?)))
    }
}
