use super::Work;
use crate::model::{ItemId, PersonId, PlaceId, ProcessId, TaskId};
use indexmap::IndexSet;
use std::ops::RangeInclusive;

/// A goal, and the goals that must hold before it is worked at. While it holds, those are not looked at.
#[derive(Clone, Debug)]
pub struct Task {
    pub name: Option<String>,
    pub goal: Goal,
    /// Of a goal that [counts](Goal::counts), how many there must be.
    pub count: u32,
    /// The earlier are seen to first.
    pub needs: IndexSet<TaskId>,
    /// This and the next matter only in someone's own task. They break off only for an act that gains more than this.
    pub urgency: f64,
    /// How many seconds after it ends they take it up again.
    pub repeats: Option<f64>,
    /// Where it has been put in the graph.
    pub at: Option<[f64; 2]>,
}

// The order of `needs` matters, and the `==` of an `IndexSet` ignores it.
impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        let Self { name, goal, count, needs, urgency, repeats, at } = self;
        (name, goal, count) == (&other.name, &other.goal, &other.count)
            && (urgency, repeats, at) == (&other.urgency, &other.repeats, &other.at)
            && needs.iter().eq(&other.needs)
    }
}

/// The first six are states, which hold or not as far as the worker knows. The rest are done once.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// All that the task needs holds.
    All,
    /// It is in their hands.
    Get(ItemId),
    /// The first is in the second.
    Put(ItemId, ItemId),
    /// It lies in the place.
    Bring(ItemId, PlaceId),
    /// What the process makes is there.
    Make(ProcessId),
    /// It is there, by a change or by someone else's work.
    Await(ItemId),
    Do(ProcessId),
    /// To the nearest of this Person.
    Give(ItemId, PersonId),
    Go(PlaceId),
    /// For between half of this many seconds and half as many again.
    Pause(f64),
}

impl Task {
    pub const USUAL_URGENCY: f64 = 0.2;
    pub const URGENCIES: RangeInclusive<f64> = 0.0..=10.0;
    pub const SECONDS: RangeInclusive<f64> = 1.0..=86_400.0;
    pub const MOST_COUNTED: u32 = 100;

    pub fn new(goal: Goal) -> Self {
        Self {
            name: None,
            goal,
            count: 1,
            needs: IndexSet::new(),
            urgency: Self::USUAL_URGENCY,
            repeats: None,
            at: None,
        }
    }
}

impl Goal {
    /// As files spell it.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Get(_) => "get",
            Self::Put(..) => "put",
            Self::Bring(..) => "bring",
            Self::Make(_) => "make",
            Self::Await(_) => "await",
            Self::Do(_) => "do",
            Self::Give(..) => "give",
            Self::Go(_) => "go",
            Self::Pause(_) => "pause",
        }
    }

    pub fn counts(&self) -> bool {
        matches!(
            self,
            Self::Get(_) | Self::Put(..) | Self::Bring(..) | Self::Make(_) | Self::Await(_)
        )
    }

    /// Whether one worker can see to it for another.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Put(..) | Self::Bring(..) | Self::Make(_))
    }

    /// What it is about, and then what that goes in.
    pub fn items(&self) -> impl Iterator<Item = &ItemId> {
        let both = match self {
            Self::Get(item) | Self::Bring(item, _) | Self::Await(item) | Self::Give(item, _) => {
                [Some(item), None]
            }
            Self::Put(item, container) => [Some(item), Some(container)],
            _ => [None; 2],
        };
        both.into_iter().flatten()
    }

    pub fn process(&self) -> Option<&ProcessId> {
        if let Self::Make(id) | Self::Do(id) = self { Some(id) } else { None }
    }

    pub fn place(&self) -> Option<&PlaceId> {
        if let Self::Bring(_, id) | Self::Go(id) = self { Some(id) } else { None }
    }
}

impl Work {
    /// These and all that they need, each once, in the order in which they are read.
    pub fn under<'a>(
        &'a self,
        roots: impl IntoIterator<Item = &'a TaskId>,
    ) -> IndexSet<&'a TaskId> {
        let (mut all, mut due) = (IndexSet::new(), Vec::from_iter(roots));
        due.reverse();
        while let Some(id) = due.pop() {
            if let Some(task) = self.tasks.get(id).filter(|_| all.insert(id)) {
                due.extend(task.needs.iter().rev());
            }
        }
        all
    }

    /// Those that no other needs.
    pub fn main_tasks(&self) -> impl Iterator<Item = &TaskId> {
        let needed: IndexSet<_> = self.tasks.values().flat_map(|it| &it.needs).collect();
        self.tasks.keys().filter(move |id| !needed.contains(id))
    }

    /// What needed it then needs what it did.
    pub fn remove_task(&mut self, id: &TaskId) {
        let Some(gone) = self.tasks.shift_remove(id) else { return };
        for task in self.tasks.values_mut().filter(|it| it.needs.contains(id)) {
            let heirs =
                |own: &TaskId| if own == id { gone.needs.clone() } else { [own.clone()].into() };
            task.needs = task.needs.iter().flat_map(heirs).collect();
        }
    }
}
