use super::{MOST_LISTED, Outcome};
use crate::locale::{Message, msg, signed};
use crate::model::{ActionId, Feeling, IndividualId, TaskId, meaning};
use crate::space::Axis;
use crate::world::Stage;

/// A number that each run gives. It names things by id, so that it can be asked of two scenes.
#[derive(Clone, Debug, PartialEq)]
pub enum Measure {
    /// 1 if `judge` ends by seeing `who` as the most dominant of all, and else 0.
    Leads {
        judge: IndividualId,
        who: IndividualId,
    },
    /// 1 if anyone does it, and else 0.
    Happens(ActionId),
    Count(ActionId),
    Acts,
    HostileActs,
    Departures,
    /// 1 if anyone finishes it as a task of their own, and else 0.
    Finishes(TaskId),
    /// The seconds until then, in the runs in which it is finished.
    Takes(TaskId),
    /// Everyone's mean at the end.
    Mood(Feeling),
    /// At the end.
    View {
        who: IndividualId,
        other: IndividualId,
        axis: Axis,
    },
}

impl Measure {
    /// Those that are not about any one individual.
    pub fn general(stage: &Stage) -> Vec<Self> {
        let actions = || stage.culture().model().actions.keys().cloned();
        let duties: indexmap::IndexSet<_> = stage.scene().duties().collect();
        (duties.into_iter().flat_map(|id| [Self::Finishes(id.clone()), Self::Takes(id.clone())]))
            .chain([Self::HostileActs, Self::Acts, Self::Departures])
            .chain(actions().map(Self::Happens))
            .chain(actions().map(Self::Count))
            .chain(Feeling::MOODS.map(Self::Mood))
            .collect()
    }

    /// All that can be asked of a scene.
    pub fn all(stage: &Stage) -> Vec<Self> {
        let listed = if stage.members().len() <= MOST_LISTED { stage.members() } else { &[] };
        let pairs = || {
            let all = listed.iter().flat_map(|one| listed.iter().map(|other| [&one.id, &other.id]));
            all.filter(|[one, other]| one != other).map(|pair| pair.map(Clone::clone))
        };
        let leads = pairs().map(|[judge, who]| Self::Leads { judge, who });
        let views = pairs().flat_map(|[who, other]| {
            Axis::BOTH.map(|axis| Self::View { who: who.clone(), other: other.clone(), axis })
        });
        // With only two there is no contest.
        leads.filter(|_| listed.len() > 2).chain(Self::general(stage)).chain(views).collect()
    }

    /// Whether it is 0 or 1, so that its mean is a share of the runs.
    pub fn is_share(&self) -> bool {
        matches!(self, Self::Leads { .. } | Self::Happens(_) | Self::Finishes(_))
    }

    /// One of its values, or a mean of them, as people read it.
    pub fn amount(&self, value: f64) -> String {
        match self {
            Self::Leads { .. } | Self::Happens(_) | Self::Finishes(_) => {
                format!("{:.0}%", 100.0 * value)
            }
            Self::View { .. } => signed(value),
            _ if value.fract() == 0.0 => value.to_string(),
            _ => format!("{value:.1}"),
        }
    }

    pub fn description(&self, stage: &Stage) -> Message {
        let name = |id: &IndividualId| stage.name_of(id);
        let action = |id| stage.culture().model().action_name(id);
        let task = |id| stage.work().task_name(id, stage.culture().model());
        match self {
            Self::Leads { judge, who } => {
                msg!("measure-leads", judge = name(judge), who = name(who))
            }
            Self::Happens(id) => msg!("measure-happens", action = action(id)),
            Self::Count(id) => msg!("measure-count", action = action(id)),
            Self::Acts => msg!("measure-acts"),
            Self::HostileActs => msg!("measure-hostile"),
            Self::Departures => msg!("measure-departures"),
            Self::Finishes(id) => msg!("measure-finishes", task = task(id)),
            Self::Takes(id) => msg!("measure-takes", task = task(id)),
            Self::Mood(feeling) => msg!("measure-mood", feeling = feeling.description()),
            Self::View { who, other, axis } => {
                msg!(
                    "measure-view",
                    who = name(who),
                    other = name(other),
                    axis = meaning::axis(*axis)
                )
            }
        }
    }

    pub(super) fn read(&self, stage: &Stage, outcomes: &[Outcome]) -> Option<Vec<f64>> {
        let each = |read: &dyn Fn(&Outcome) -> Option<f64>| outcomes.iter().map(read).collect();
        let find = |id: &IndividualId| stage.find(id.as_str());
        match self {
            Self::Leads { judge, who } => {
                let (judge, who) = (find(judge)?, find(who)?);
                each(&|run| run.leads(judge, who).map(f64::from))
            }
            Self::Happens(id) | Self::Count(id) => {
                let action = stage.culture().action_index(id)?;
                let most = if self.is_share() { 1 } else { u64::MAX };
                each(&|run| Some(run.by_action.get(&action).map_or(0, |&n| n.min(most)) as f64))
            }
            Self::Finishes(id) => {
                let task = stage.work().tasks.get_index_of(id)?;
                each(&|run| Some(run.finished(task).is_some().into()))
            }
            Self::Takes(id) => {
                let task = stage.work().tasks.get_index_of(id)?;
                let times: Vec<_> =
                    outcomes.iter().filter_map(|run| Some(run.finished(task)?.seconds())).collect();
                (!times.is_empty()).then_some(times)
            }
            Self::Acts => each(&|run| Some(run.act_count() as f64)),
            Self::HostileActs => each(&|run| Some(run.hostile_acts as f64)),
            Self::Departures => each(&|run| Some(run.departures as f64)),
            Self::Mood(feeling) => each(&|run| run.moods.get(*feeling as usize).copied()),
            Self::View { who, other, axis } => {
                let (who, other) = (find(who)?, find(other)?);
                each(&|run| Some(run.view(who, other)?.on(*axis)))
            }
        }
    }
}
