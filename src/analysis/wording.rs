//! A finding in plain words, the same in the app, the report and the terminal.

use super::{About, Analysis, Association, Difference, Finding, Lineage, Need, TooFew, Verdict};
use crate::locale::{Message, msg};
use crate::model::{Model, meaning};
use crate::space::Axis;
use crate::study::{FULL_RESPONSE, LEAST_INFORMANTS, LEAST_SHARED_QUESTIONS, Measure};

/// The rarest chance that is stated as a figure. The curve behind it was not checked any further.
const RAREST: f64 = 1000.0;

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub analysis: &'a Analysis,
    pub model: &'a Model,
    pub finding: &'a Finding,
    pub lineage: &'a Lineage,
}

impl Analysis {
    /// One for each finding. `lineages` are those of [`Self::lineages`].
    pub fn wordings<'a>(
        &'a self,
        model: &'a Model,
        lineages: &'a [Lineage],
    ) -> impl Iterator<Item = Wording<'a>> {
        let wording = move |(finding, lineage)| Wording { analysis: self, model, finding, lineage };
        self.findings.iter().zip(lineages).map(wording)
    }
}

impl Wording<'_> {
    /// The name of a type's Person. The first is the group's own.
    pub fn name(&self, index: usize) -> &str {
        &self.lineage.heirs[index].name
    }

    pub fn headline(&self) -> Message {
        let headline =
            match (&self.finding.verdict, self.finding.choices.cut, self.finding.types.len()) {
                (_, Some(_), count @ 2..) => msg!("verdict-cut", count = count),
                (Verdict::Split(_), _, 1) => msg!("verdict-kept"),
                (Verdict::Split(_), ..) => msg!("verdict-split"),
                (Verdict::One, ..) => msg!("verdict-one"),
                (Verdict::TooFew(_), ..) => msg!("verdict-too-few"),
            };
        headline.with("person", self.name(0))
    }

    /// What the verdict means: a sentence for each type beyond the first, or else just one.
    pub fn explanation(&self) -> Vec<Message> {
        let (finding, types) = (self.finding, &self.finding.types);
        let contrast = |index: usize| match types[index].differences.first() {
            Some(difference) => self.contrast(index, difference),
            None => msg!("verdict-no-difference", count = types[index].members.len()),
        };
        vec![match finding.verdict {
            _ if types.len() > 1 => return (1..types.len()).map(contrast).collect(),
            Verdict::TooFew(TooFew::Informants) => {
                msg!("too-few-informants", least = LEAST_INFORMANTS)
            }
            Verdict::TooFew(TooFew::SharedQuestions) => {
                msg!("too-few-shared", least = LEAST_SHARED_QUESTIONS)
            }
            Verdict::Split(_) => msg!("verdict-kept-body"),
            Verdict::One => msg!("verdict-one-body", informants = finding.counted()),
        }]
    }

    /// How sure the verdict is.
    pub fn confidence(&self) -> Option<Message> {
        let is_cut = self.finding.choices.cut.is_some() && self.finding.types.len() > 1;
        match &self.finding.verdict {
            Verdict::TooFew(_) => return None,
            Verdict::One if is_cut => return Some(msg!("verdict-found", count = 1_u32)),
            Verdict::One => return (self.finding.counted() < 15).then(|| msg!("verdict-small")),
            Verdict::Split(all) if is_cut => {
                return Some(msg!("verdict-found", count = all.len() + 1));
            }
            Verdict::Split(_) => {}
        }
        let studies = 1.0 / self.finding.verdict.chance()?;
        // It is an estimate, so one figure is kept, and rounded toward doubt.
        let unit = if studies < 100.0 { 10.0 } else { 100.0 };
        Some(match studies < RAREST {
            true => msg!("verdict-chance", studies = (studies / unit).floor().max(1.0) * unit),
            false => msg!("verdict-chance-tiny", studies = RAREST),
        })
    }

    /// Reasons to suspect that the findings come from how the study was done.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        let warning = |one: &Association| match one.about {
            About::Interviewer => msg!("warning-interviewer", attribute = &one.attribute),
            _ => msg!("warning-way", attribute = &one.attribute),
        };
        let (finding, counting) = (self.finding, self.finding.counting().into_iter());
        let count =
            counting.filter(|&who| finding.group.respondents[who].may_misread_scales()).count();
        let practice = (count > 0).then(|| msg!("warning-practice", count = count));
        finding.associations.iter().filter(|one| one.is_warning()).map(warning).chain(practice)
    }

    pub fn counts(&self) -> Message {
        let (group, aside) = (&self.finding.group, self.finding.aside.len());
        let unanswered = (group.unanswered() * 100.0).round();
        msg!(
            "analyse-counts",
            informants = group.respondents.len(),
            questions = group.questions.len(),
            unanswered = unanswered,
            aside = aside
        )
    }

    /// A respondent's type, or why she has none.
    pub fn standing(&self, who: usize) -> Message {
        match (self.finding.type_of(who), self.finding.aside.get(&who)) {
            (Some(index), _) => msg!("verbatim", words = self.name(index)),
            (None, Some(aside)) => aside.reason(),
            (None, None) => msg!("answer-none"),
        }
    }

    pub fn association(&self, association: &Association) -> Message {
        let chance = if association.chance < 0.001 {
            "< 0.001".into()
        } else {
            format!("= {:.3}", association.chance)
        };
        let words = if association.is_notable {
            msg!("association-notable")
        } else {
            msg!("association-none")
        };
        words.with("chance", format!("p {chance}"))
    }

    pub fn question(&self, index: usize) -> Message {
        let question = &self.finding.group.questions[index];
        let other = self.analysis.person_name(self.model, &question.other);
        question.measure.wording(&other, |action| self.analysis.action_name(self.model, action))
    }

    /// What an answer on one axis means.
    pub fn meaning(&self, question: usize, axis: Axis, value: f64) -> Message {
        match (&self.finding.group.questions[question].measure, axis) {
            (Measure::Response(_), _) => meaning::step(axis, value),
            (_, Axis::Affinity) => meaning::feeling(value),
            (_, Axis::Dominance) => meaning::power(value),
        }
    }

    /// What takes an answer to a question to the units of the model.
    pub fn scale(&self, question: usize) -> f64 {
        match self.finding.group.questions[question].measure {
            Measure::Response(_) => FULL_RESPONSE,
            _ => 1.0,
        }
    }

    pub fn stability(&self, index: usize) -> Option<Message> {
        let stability = self.finding.types[index].stability?;
        // Hennig's bands.
        let words = match stability {
            0.75.. => msg!("stability-high"),
            0.6.. => msg!("stability-fair"),
            _ => msg!("stability-low"),
        };
        Some(words.with("value", format!("{stability:.2}")))
    }

    pub fn consensus(&self) -> Vec<Message> {
        let consensus = &self.finding.consensus;
        let ratio = consensus.eigenvalue_ratio.map(|ratio| {
            let words =
                if ratio >= 3.0 { msg!("consensus-strong") } else { msg!("consensus-weak") };
            words.with("ratio", format!("{ratio:.1}"))
        });
        let repeats = consensus
            .inconsistency
            .map(|gap| msg!("interview-consistency", gap = format!("{gap:.2}")));
        ratio.into_iter().chain(repeats).collect()
    }

    pub fn need(&self, need: &Need) -> Message {
        msg!(
            "need",
            name = self.name(need.of_type),
            question = self.question(need.question),
            informants = need.informants,
            more = need.more
        )
    }

    fn contrast(&self, index: usize, difference: &Difference) -> Message {
        let [most, some] =
            difference.means.map(|mean| self.meaning(difference.question, difference.axis, mean));
        msg!(
            "verdict-contrast",
            question = self.question(difference.question),
            many = self.finding.types[0].members.len(),
            most = most,
            few = self.finding.types[index].members.len(),
            some = some,
        )
    }
}
