use super::{MAX_INFORMANTS, Question, Summary};
use crate::locale::{Message, msg};
use crate::model::PersonId;
use crate::space::Point;
use crate::study::{Answers, Informant, Rating};
use std::collections::HashMap;

const GOLDEN_ANGLE: f64 = 2.399_963;

/// The informants who spoke for one Person, and what they said.
#[derive(Clone, Debug)]
pub struct Group {
    pub person: PersonId,
    /// Every question that any of them answered, in order.
    pub questions: Vec<Question>,
    /// For each of `questions`, over all of them.
    pub summaries: Vec<Summary>,
    /// In order of name.
    pub respondents: Vec<Respondent>,
}

/// One informant's answers, with repeats averaged.
#[derive(Clone, Debug)]
pub struct Respondent {
    pub name: String,
    /// What is recorded of her, such as her village, in order of name.
    pub attributes: Vec<(String, String)>,
    /// By index into [`Group::questions`], in order. None is blank.
    pub ratings: Vec<(usize, Rating)>,
    /// For responses, likewise: whether she would ever perform the action.
    pub willing: Vec<(usize, bool)>,
    /// The mean gap between her answers to a question that she answered more than once.
    pub inconsistency: Option<f64>,
}

/// An answer, with its question as an index into a list that is in order.
pub(super) struct Row {
    pub informant: Informant,
    pub question: usize,
    pub rating: Rating,
    pub performs: Option<bool>,
}

impl Group {
    pub(super) fn new(
        person: PersonId,
        mut rows: Vec<Row>,
        asked: &[Question],
        answers: &Answers,
    ) -> Result<Self, Message> {
        let mut used: Vec<_> =
            rows.iter().filter(|row| !row.rating.is_blank()).map(|row| row.question).collect();
        used.sort_unstable();
        used.dedup();
        rows.sort_by_key(|row| (row.informant, row.question));
        let by_informant = rows.chunk_by(|one, other| one.informant == other.informant);
        let mut respondents: Vec<_> =
            by_informant.map(|rows| Respondent::new(rows, &used, answers)).collect();
        if respondents.len() > MAX_INFORMANTS {
            return Err(msg!("too-many-informants", person = &person, limit = MAX_INFORMANTS));
        }
        respondents.sort_by(|one, other| one.name.cmp(&other.name));
        let questions = used.into_iter().map(|question| asked[question].clone()).collect();
        let mut group = Self { person, questions, summaries: Vec::new(), respondents };
        group.summaries = Summary::all(&group, &group.answering());
        Ok(group)
    }

    /// The respondents who gave any answer.
    pub fn answering(&self) -> Vec<usize> {
        (0..self.respondents.len())
            .filter(|&who| !self.respondents[who].ratings.is_empty())
            .collect()
    }

    /// The share of this group's questions that went unanswered, over all its informants.
    pub fn unanswered(&self) -> f64 {
        let given: usize = self.respondents.iter().map(|one| one.ratings.len()).sum();
        let asked = self.respondents.len() * self.questions.len();
        (asked - given) as f64 / asked.max(1) as f64
    }

    /// Where to draw each respondent who answered a question on both axes. Equal answers wind
    /// outward from their place, like the seeds of a sunflower, so that all of them show.
    pub fn spots(&self, question: usize) -> impl Iterator<Item = (usize, Point)> {
        let (mut met, pitch) =
            (HashMap::<_, u32>::new(), (0.25 / (self.respondents.len() as f64).sqrt()).min(0.045));
        self.respondents.iter().enumerate().filter_map(move |(who, one)| {
            let [Some(x), Some(y)] = one.rating(question).axes() else { return None };
            let earlier = f64::from(
                *met.entry([x, y].map(f64::to_bits)).and_modify(|count| *count += 1).or_default(),
            );
            let ((up, across), reach) =
                ((earlier * GOLDEN_ANGLE).sin_cos(), pitch * earlier.sqrt());
            Some((who, Point::new(x + reach * across, y + reach * up)))
        })
    }

    /// For a response: how many of these would never perform its action, and how many would.
    pub fn willing(&self, members: &[usize], question: usize) -> [u32; 2] {
        let mut counts = [0; 2];
        for said in members.iter().map(|&who| &self.respondents[who].willing) {
            if let Ok(at) = said.binary_search_by_key(&question, |it| it.0) {
                counts[usize::from(said[at].1)] += 1;
            }
        }
        counts
    }
}

impl Respondent {
    pub fn may_misread_scales(&self) -> bool {
        Answers::may_misread_scales(&self.attributes)
    }

    /// The answer to one of the group's questions, blank if there is none.
    pub fn rating(&self, question: usize) -> Rating {
        let found = self.ratings.binary_search_by_key(&question, |&(question, _)| question);
        found.map_or_else(|_| Rating::default(), |index| self.ratings[index].1)
    }

    /// `rows` are hers, in order of question.
    fn new(rows: &[Row], used: &[usize], answers: &Answers) -> Self {
        let (mut ratings, mut willing, mut gaps) = (Vec::new(), Vec::new(), Vec::new());
        for rows in rows.chunk_by(|one, other| one.question == other.question) {
            let Ok(question) = used.binary_search(&rows[0].question) else { continue };
            let mut rating = rows[0].rating;
            if rows.len() > 1 {
                let all: Vec<_> = rows.iter().map(|row| row.rating).collect();
                rating = Rating::mean(&all);
                gaps.extend(
                    (0..2).filter_map(|axis| range(all.iter().filter_map(|one| one.axes()[axis]))),
                );
            }
            ratings.extend((!rating.is_blank()).then_some((question, rating)));
            willing.extend(
                rows.iter().filter_map(|row| row.performs).max().map(|would| (question, would)),
            );
        }
        let attributes = answers.attributes(rows[0].informant);
        Self {
            name: answers.informant_name(rows[0].informant).to_owned(),
            attributes: attributes.map(|(name, value)| (name.into(), value.into())).collect(),
            ratings,
            willing,
            inconsistency: super::numbers::Tally::of(gaps).mean(),
        }
    }
}

/// From the least to the most, if there are two or more.
fn range(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    values.clone().nth(1)?;
    Some(values.clone().reduce(f64::max)? - values.reduce(f64::min)?)
}
