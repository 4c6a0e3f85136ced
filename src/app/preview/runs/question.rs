//! What is asked of the runs. It can be changed without running them again.

use crate::experiment::{MOST_LISTED, Measure};
use crate::locale::{Message, msg, tr};
use crate::model::{IndividualId, meaning};
use crate::space::Axis;
use crate::ui::text::Style;
use crate::ui::theme::CONTROL;
use crate::ui::widgets::{Choice, Face, Picker, layout, segments};
use crate::world::{Member, Stage};
use egui::Ui;

#[derive(Clone, PartialEq)]
pub enum Question {
    /// Whom this individual ends by seeing as the most dominant.
    Leader(IndividualId),
    Other(Measure),
}

impl Question {
    /// What was chosen, if it can be asked of this stage, or else something to begin with.
    pub fn valid(chosen: Option<Self>, stage: &Stage) -> Self {
        let is_here = |id: &IndividualId| listed(stage).iter().any(|one| one.id == *id);
        let fits = |question: &Self| match question {
            Self::Leader(judge) => is_here(judge),
            Self::Other(Measure::View { who, other, .. }) => is_here(who) && is_here(other),
            Self::Other(Measure::Happens(id) | Measure::Count(id)) => {
                stage.culture().action_index(id).is_some()
            }
            Self::Other(_) => true,
        };
        chosen
            .filter(fits)
            .or_else(|| Self::personal(stage).next())
            .unwrap_or(Self::Other(Measure::Acts))
    }

    /// One for each line of the answer.
    pub fn measures(&self, stage: &Stage) -> Vec<Measure> {
        match self {
            Self::Leader(judge) => {
                let others = listed(stage).iter().filter(|one| one.id != *judge);
                others
                    .map(|one| Measure::Leads { judge: judge.clone(), who: one.id.clone() })
                    .collect()
            }
            Self::Other(measure) => vec![measure.clone()],
        }
    }

    pub fn title(&self, stage: &Stage) -> Message {
        match self {
            Self::Leader(judge) => msg!("question-leader-for", judge = stage.name_of(judge)),
            Self::Other(measure) => measure.description(stage),
        }
    }

    pub fn choose(&mut self, ui: &mut Ui, stage: &Stage) {
        ui.add(Style::Strong.text(tr!("question")));
        let all = || {
            let all =
                Self::personal(stage).chain(Measure::general(stage).into_iter().map(Self::Other));
            all.map(|one| Choice::new(one.clone(), one.name(stage))).collect()
        };
        if let Some(chosen) = Picker::new(tr!("question"), self.name(stage)).show(ui, all) {
            *self = chosen;
        }
        match self {
            Self::Leader(judge) => individual(ui, stage, tr!("question-eyes"), judge),
            Self::Other(Measure::View { who, other, axis }) => {
                let before = [who.clone(), other.clone()];
                individual(ui, stage, tr!("question-eyes"), who);
                individual(ui, stage, tr!("runs-toward"), other);
                if who == other {
                    [*other, *who] = before;
                }
                let axes = Axis::BOTH.map(|axis| (axis, meaning::axis(axis)));
                layout::line(ui, CONTROL + 6.0, |ui| segments(ui, axis, axes));
            }
            Self::Other(_) => {}
        }
    }

    /// As the list of questions gives it, without any individual.
    fn name(&self, stage: &Stage) -> Message {
        match self {
            Self::Leader(_) => msg!("question-leader"),
            Self::Other(Measure::View { .. }) => msg!("question-view"),
            Self::Other(measure) => measure.description(stage),
        }
    }

    /// Those that are about individuals, where there are enough of them and not too many.
    fn personal(stage: &Stage) -> impl Iterator<Item = Self> {
        let all = listed(stage);
        let leader =
            all.last().filter(|_| all.len() > 2).map(|judge| Self::Leader(judge.id.clone()));
        let view = all.first_chunk().map(|[who, other]| {
            Self::Other(Measure::View {
                who: who.id.clone(),
                other: other.id.clone(),
                axis: Axis::Affinity,
            })
        });
        leader.into_iter().chain(view)
    }
}

pub fn face(stage: &Stage, id: &IndividualId) -> Option<Face> {
    Some(Face::of(stage.culture().model(), stage.person(stage.find(id.as_str())?)))
}

fn listed(stage: &Stage) -> &[Member] {
    Some(stage.members()).filter(|all| all.len() <= MOST_LISTED).unwrap_or_default()
}

fn individual(ui: &mut Ui, stage: &Stage, label: String, id: &mut IndividualId) {
    let choice = |one: &Member| Choice {
        face: face(stage, &one.id),
        ..Choice::new(one.id.clone(), stage.name_of(&one.id))
    };
    let picker = Picker::new(&label, stage.name_of(id));
    let chosen = layout::labelled(ui, &label, [76.0, CONTROL], |ui| {
        picker.show(ui, || listed(stage).iter().map(choice).collect())
    });
    chosen.into_iter().for_each(|chosen| *id = chosen);
}
