//! From interviews to the answers that are analysed.

use super::{Answer, Answers, Interview, Measure, Question, Reply, Way};
use crate::locale::plain_digits;
use std::collections::{BTreeMap, HashMap};

impl Answers {
    /// The attribute that says who held an interview.
    pub const INTERVIEWER: &str = "interviewer";
    /// The attribute that says how most of an interview's answers were given.
    pub const WAY: &str = "way of answering";
    /// Its value where the interviewer entered them.
    const ON_BEHALF: &str = "through the interviewer";
    const PRACTICE: &str = "practice";
    const MISSED: &str = "missed";

    /// Whether an informant of whom this is recorded answered on scales that she got wrong in practice.
    pub fn may_misread_scales(attributes: &[(String, String)]) -> bool {
        let has = |name, value| attributes.iter().any(|it| it.0 == name && it.1 == value);
        has(Self::PRACTICE, Self::MISSED) && !has(Self::WAY, Self::ON_BEHALF)
    }

    /// Each interview is one informant. Where two have the same pseudonym, each gets its code too.
    pub fn add_interviews(&mut self, interviews: &[&Interview]) {
        let mut uses: HashMap<String, usize> = HashMap::new();
        interviews.iter().for_each(|one| *uses.entry(one.pseudonym()).or_default() += 1);
        for interview in interviews {
            let name = match interview.pseudonym() {
                shared if uses[&shared] > 1 => format!("{shared} {}", interview.id.code()),
                own => own,
            };
            self.add_interview(&name, interview);
        }
    }

    fn add_interview(&mut self, name: &str, interview: &Interview) {
        let mut ways: BTreeMap<Way, usize> = BTreeMap::new();
        for (item, given) in interview.standing() {
            let performs = if let Reply::Willing(would) = given.reply { Some(would) } else { None };
            let rating = given.reply.rating();
            if rating.is_blank() && performs.is_none() {
                continue;
            }
            let measure = match &item.measure {
                Measure::Position => Measure::Position,
                Measure::Goal => Measure::Goal,
                Measure::Response(action) => Measure::Response(self.name(action.as_str())),
            };
            let question = Question { other: self.name(item.other.as_str()), measure };
            let (informant, person) = (self.informant(name), self.name(given.person.as_str()));
            self.push(Answer { informant, person, question, rating, performs });
            *ways.entry(given.way).or_default() += usize::from(!rating.is_blank());
        }
        let Some((way, _)) = ways.into_iter().max_by_key(|&(_, count)| count) else { return };
        let (informant, details) = (self.informant(name), &interview.details);
        let way = if way.on_behalf { Self::ON_BEHALF } else { way.means.into() };
        let practice = interview
            .misunderstood()
            .map(|missed| if missed.is_empty() { "understood" } else { Self::MISSED });
        let noted = details.attributes.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let own = [
            (Self::INTERVIEWER, details.interviewer.as_str()),
            (Self::WAY, way),
            ("language of prompts", details.language.as_str()),
            (Self::PRACTICE, practice.unwrap_or_default()),
        ];
        for (attribute, value) in noted.chain(own).filter(|(_, value)| !value.trim().is_empty()) {
            self.describe(informant, &attribute.to_lowercase(), &plain_digits(value.trim()));
        }
    }
}
