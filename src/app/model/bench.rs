use super::dialogs::Dialog;
use super::map::Tool;
use crate::app::Desk;
use crate::app::desk::Revision;
use crate::mind::Outlook;
use crate::model::{
    ActionId, Change, Edit, Model, PersonId, Source, Standing, Strategy, Tactic, TacticEntry, View,
};
use crate::space::Goal;
use egui::Id;
use std::cell::RefCell;
use std::sync::Arc;

/// Where the user is in the model.
#[derive(Clone, PartialEq)]
pub struct Focus {
    pub person: PersonId,
    pub other: PersonId,
    pub aspect: Aspect,
    /// That of the selected tactic.
    pub action: Option<ActionId>,
    /// The place in its list of the strategy whose goal is shown, or `None` for the usual goal.
    pub strategy: Option<usize>,
    pub tool: Option<Tool>,
    /// Whether the Other's own view is laid over the map.
    pub shows_mirror: bool,
}

/// The three parts of a relationship.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Position,
    Goal,
    Tactics,
}

/// What every part of the workbench is given for one frame.
pub struct Bench<'a> {
    pub desk: &'a Desk,
    pub model: &'a Arc<Model>,
    pub focus: Focus,
    /// Of the relationship in focus.
    pub view: View<'a>,
    pub outlook: Outlook,
    next: RefCell<(Focus, Option<Dialog>)>,
}

impl Focus {
    /// A Person, with the Other whom they have placed furthest from where they want them.
    pub fn on(model: &Model, person: PersonId) -> Self {
        let mut others = model.persons.keys().filter(|other| !other.is_root() && **other != person);
        let tension = |other: &PersonId| {
            let view = model.view(&person, other);
            view.goal().tension(view.position())
        };
        let placed = others
            .clone()
            .filter(|other| model.placing(&person, other).standing == Standing::SetHere);
        let placed = placed.min_by(|one, other| tension(other).total_cmp(&tension(one)));
        let other = placed.or_else(|| others.next()).unwrap_or(&person).clone();
        Self {
            person,
            other,
            aspect: Aspect::Position,
            action: None,
            strategy: None,
            tool: None,
            shows_mirror: false,
        }
    }

    /// Lets go of whatever an edit, or undoing one, has taken away.
    pub fn keep_within(&mut self, model: &Model) {
        for id in [&mut self.person, &mut self.other] {
            if !model.persons.contains_key(id) {
                *id = PersonId::root();
            }
        }
        let view = model.view(&self.person, &self.other);
        self.action
            .take_if(|action| self.aspect != Aspect::Tactics || view.tactic(action).is_none());
        self.strategy
            .take_if(|index| self.aspect == Aspect::Position || *index >= view.strategies().len());
        self.tool.take_if(|_| self.aspect != Aspect::Goal);
    }
}

impl<'a> Bench<'a> {
    pub fn new(desk: &'a Desk, focus: Focus) -> Self {
        let view = desk.model.view(&focus.person, &focus.other);
        Self {
            desk,
            model: &desk.model,
            outlook: Outlook::of(&desk.model, [&focus.person, &focus.other], focus.strategy),
            view,
            next: RefCell::new((focus.clone(), None)),
            focus,
        }
    }

    pub fn person_name(&self) -> String {
        self.model.person_name(&self.focus.person).into_owned()
    }

    pub fn other_name(&self) -> String {
        self.model.person_name(&self.focus.other).into_owned()
    }

    /// The selected tactic.
    pub fn tactic(&self) -> Option<(&'a ActionId, &'a Tactic)> {
        self.view
            .tactics()
            .find(|(id, _)| Some(*id) == self.focus.action.as_ref())
            .map(|(id, set)| (id, set.value))
    }

    /// The selected strategy, with its place in the list.
    pub fn strategy(&self) -> Option<(usize, &'a Strategy)> {
        let index = self.focus.strategy?;
        Some((index, self.view.strategies().get(index)?))
    }

    /// That of the selected strategy, or else the usual one.
    pub fn goal(&self) -> &'a Goal {
        self.strategy().map_or(self.view.goal(), |(_, strategy)| &strategy.goal)
    }

    /// The change that makes this the goal that is shown.
    pub fn aiming_at(&self, goal: Goal) -> Change {
        match self.strategy() {
            Some(_) => self.revising_strategy(|strategy| strategy.goal = goal),
            None => Change::Goal(Some(goal)),
        }
    }

    /// The change that revises the selected strategy. An inherited list is copied here whole.
    pub fn revising_strategy(&self, revise: impl FnOnce(&mut Strategy)) -> Change {
        let mut all = self.view.strategies().to_vec();
        if let Some(strategy) = self.focus.strategy.and_then(|index| all.get_mut(index)) {
            revise(strategy);
        }
        Change::Strategies(Some(all))
    }

    /// Whether a value comes from the very entry that is in focus.
    pub fn owns(&self, source: Option<Source<'_>>) -> bool {
        source.is_some_and(|source| source.is(&self.focus.person, &self.focus.other))
    }

    /// Changes the relationship in focus.
    pub fn change(&self, change: Change) {
        self.desk.edit(self.edit(change));
    }

    /// As [`Self::change`], as part of a drag.
    pub fn drag(&self, widget: Id, change: Change) {
        self.desk.gesture(widget, self.edit(change));
    }

    pub fn revise(&self, revision: Revision<Change>) {
        self.desk.revise(revision.map(|change| self.edit(change)));
    }

    pub fn edit(&self, change: Change) -> Edit {
        Edit::relationship(&self.focus.person, &self.focus.other, change)
    }

    pub fn refocus(&self, change: impl FnOnce(&mut Focus)) {
        change(&mut self.next.borrow_mut().0);
    }

    pub fn select_person(&self, person: &PersonId) {
        self.select_pair(person, &self.focus.other);
    }

    pub fn select_other(&self, other: &PersonId) {
        self.select_pair(&self.focus.person, other);
    }

    pub fn select_pair(&self, person: &PersonId, other: &PersonId) {
        self.refocus(|focus| {
            focus.strategy.take_if(|_| (&focus.person, &focus.other) != (person, other));
            (focus.person, focus.other, focus.tool) = (person.clone(), other.clone(), None);
        });
    }

    pub fn select_tactic(&self, action: Option<&ActionId>) {
        self.refocus(|focus| (focus.aspect, focus.action) = (Aspect::Tactics, action.cloned()));
    }

    pub fn open(&self, dialog: Dialog) {
        self.next.borrow_mut().1 = Some(dialog);
    }

    pub fn finish(self) -> (Focus, Option<Dialog>) {
        self.next.into_inner()
    }
}

pub fn setting(action: &ActionId, tactic: Tactic) -> Change {
    Change::Tactic(action.clone(), Some(TacticEntry::Set(tactic)))
}
