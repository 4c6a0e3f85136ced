use super::{EventKind, Who};
use crate::formats::event_log;
use crate::mind::{self, Civic, Deed, Happening, Labour};
use crate::world::Stage;

/// Something that happened.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    /// In seconds from the start.
    pub time: f64,
    /// What sort of thing it was.
    pub kind: EventKind,
    /// Who did it, or whose view or feeling changed. For a change, or what is nobody's doing in a town, it is [`Who::NOBODY`].
    pub who: Who,
    /// The target, or whom it is about.
    pub other: Option<Who>,
    /// The id of the action that was chosen, begun, done or dropped.
    pub action: Option<&'a str>,
    /// The name of that action's animation.
    pub clip: Option<&'a str>,
    whole: &'a mind::Event,
    stage: &'a Stage,
}

impl<'a> Event<'a> {
    /// With all its figures and its cause, as a line of `simulate --log`.
    pub fn to_json(&self) -> String {
        event_log::entry(self.whole, self.stage).to_string()
    }

    pub(super) fn of(whole: &'a mind::Event, stage: &'a Stage) -> Self {
        let of_deed = |kind, deed: Deed| (kind, deed.actor, Some(deed.target), Some(deed.action));
        let (kind, who, other, action) = match whole.what {
            Happening::Chose { actor, ref decision } => (
                EventKind::Choice,
                actor,
                Some(decision.choice.target),
                Some(decision.choice.action),
            ),
            Happening::Began { deed, .. } => of_deed(EventKind::Begin, deed),
            Happening::Act { deed, .. } => of_deed(EventKind::Act, deed),
            Happening::Dropped { deed, .. } => of_deed(EventKind::Dropped, deed),
            Happening::Left { who, other } => (EventKind::Leave, who, Some(other), None),
            Happening::Moved { who, other, .. } => (EventKind::View, who, Some(other), None),
            Happening::Felt { who, other, .. } => (EventKind::Feeling, who, other, None),
            Happening::Knocked { who, .. } => (EventKind::Knock, who, None, None),
            Happening::Opened { who, .. } => (EventKind::Open, who, None, None),
            Happening::Arrived { who, .. } => (EventKind::Arrive, who, None, None),
            Happening::Expressed { who, .. }
            | Happening::Finished { who, .. }
            | Happening::Postured { who, .. } => (EventKind::Stance, who, None, None),
            Happening::Civic(civic) => {
                let kind = match civic {
                    Civic::Rose { .. } | Civic::Slept { .. } | Civic::Errand { .. } => {
                        EventKind::Routine
                    }
                    Civic::Heard { .. } => EventKind::Rumour,
                    _ => EventKind::Town,
                };
                let [who, other] = civic.people();
                (kind, who.unwrap_or(Who::NOBODY), other, None)
            }
            Happening::Changed { .. } => (EventKind::Change, Who::NOBODY, None, None),
            Happening::Worked { who, ref labour } => match **labour {
                Labour::Began { handling, .. } => {
                    (EventKind::WorkBegin, who, handling.other(), None)
                }
                Labour::Done { handling, .. } => (EventKind::Work, who, handling.other(), None),
                Labour::Failed { handling, .. } => {
                    (EventKind::WorkDropped, who, handling.other(), None)
                }
                Labour::Stuck { .. } => (EventKind::Stuck, who, None, None),
                Labour::TaskDone { .. } => (EventKind::TaskDone, who, None, None),
                Labour::TaskFailed { .. } => (EventKind::TaskFailed, who, None, None),
            },
        };
        let id = action.map(|action| stage.culture().action_id(action));
        let (action, clip) = id.map(|id| (id.as_str(), stage.culture().model().clip(id))).unzip();
        Self { time: whole.at.seconds(), kind, who, other, action, clip, whole, stage }
    }
}

impl std::fmt::Debug for Event<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.to_json())
    }
}
