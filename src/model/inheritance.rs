//! Both kinds of inheritance: a Person's from its parent, and a relationship's from another.

use super::{ActionId, Look, Model, PersonId, Relationship, Strategy, Tactic, TacticEntry};
use crate::space::{Axis, Goal, Point};
use indexmap::IndexSet;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// One of a Person's line, with their entries.
type Ancestor<'a> = (&'a PersonId, &'a BTreeMap<PersonId, Relationship>);

/// More generations than any society is likely to be given.
const SHORT_LINE: usize = 16;

/// How one Person sees one Other, with inheritance applied. `None` means that nobody set it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View<'a> {
    pub affinity: Option<Inherited<'a, f64>>,
    pub dominance: Option<Inherited<'a, f64>>,
    pub weight: Option<Inherited<'a, f64>>,
    pub goal: Option<Inherited<'a, &'a Goal>>,
    pub strategies: Option<Inherited<'a, &'a [Strategy]>>,
    /// Whom the Other is treated like, if anyone but their real parent.
    pub like: Option<Inherited<'a, &'a PersonId>>,
    /// Removed tactics are here too, so that the removal can be traced and undone.
    pub entries: BTreeMap<&'a ActionId, Inherited<'a, &'a TacticEntry>>,
}

/// A value and the entry that gave it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inherited<'a, T> {
    pub value: T,
    pub source: Source<'a>,
}

/// One Person's own entry for one Other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source<'a> {
    pub person: &'a PersonId,
    pub other: &'a PersonId,
    pub entry: &'a Relationship,
}

impl Model {
    /// How `person` sees `other`.
    ///
    /// The targets are walked from `other` to the root, by `like` where there is one and else by
    /// parent. At each, `person`'s line is searched upward. The first entry to set a field gives it.
    pub fn view(&self, person: &PersonId, other: &PersonId) -> View<'_> {
        let (line, mut view) = (self.opinionated_line(person), View::default());
        view.like = like_along(&line, other);
        self.walk(&line, other, |source| {
            view.fill_from(source);
            ControlFlow::Continue(())
        });
        view
    }

    /// Those of a Person's line who have any entries.
    pub(super) fn opinionated_line(&self, person: &PersonId) -> Vec<Ancestor<'_>> {
        let line = self
            .line(person)
            .into_iter()
            .filter_map(|id| Some((id, &self.persons.get(id)?.relationships)));
        line.filter(|(_, entries)| !entries.is_empty()).collect()
    }

    /// Shows `visit` each entry that bears on a view of `other`, the most binding first.
    pub(super) fn walk<'a>(
        &'a self,
        line: &[Ancestor<'a>],
        other: &PersonId,
        mut visit: impl FnMut(Source<'a>) -> ControlFlow<()>,
    ) {
        let mut met = IndexSet::new();
        let mut target = other;
        loop {
            if entries_for(line, target).try_for_each(&mut visit).is_break() || target.is_root() {
                return;
            }
            met.insert(target);
            let next =
                like_along(line, target).map(|like| like.value).or_else(|| self.parent(target));
            target = next.filter(|next| !met.contains(next)).unwrap_or(PersonId::root_ref());
        }
    }

    /// The parent of any Person but the root. One whose stated parent is missing extends the root.
    pub fn parent(&self, id: &PersonId) -> Option<&PersonId> {
        let stated = self.persons.get(id).and_then(|person| person.parent.as_ref());
        let known = stated.filter(|parent| self.persons.contains_key(*parent));
        (!id.is_root()).then(|| known.unwrap_or(PersonId::root_ref()))
    }

    /// A Person and its ancestors, ending with the root even where parents form a circle.
    pub fn line(&self, id: &PersonId) -> Vec<&PersonId> {
        let first = self.persons.get_key_value(id).map(|(id, _)| id);
        let ancestors = || std::iter::successors(first, |id| self.parent(id));
        // A line that reaches the root has met nobody twice, and most are short.
        let line: Vec<_> = ancestors().take(SHORT_LINE).collect();
        if line.last().is_some_and(|last| last.is_root()) {
            return line;
        }
        let mut line = IndexSet::new();
        let _ = ancestors().all(|id| line.insert(id));
        line.insert(PersonId::root_ref());
        line.into_iter().collect()
    }

    /// A Person's look, with inheritance applied.
    pub fn look(&self, id: &PersonId) -> Look {
        let looks = self.line(id).into_iter().filter_map(|id| self.persons.get(id));
        looks.fold(Look::default(), |look, ancestor| look.over(ancestor.look))
    }

    /// A Person's own entry for an Other.
    pub fn entry(&self, person: &PersonId, other: &PersonId) -> Option<&Relationship> {
        self.persons.get(person)?.relationships.get(other)
    }
}

/// Whom `target` is treated like along `line`, if anyone but their real parent.
pub(super) fn like_along<'a>(
    line: &[Ancestor<'a>],
    target: &PersonId,
) -> Option<Inherited<'a, &'a PersonId>> {
    let mut entries = entries_for(line, target).filter(|_| !target.is_root());
    entries.find_map(|source| source.give(source.entry.like.as_ref()))
}

/// The entries along `line` for one target, down to the first with `reset`.
fn entries_for<'a>(line: &[Ancestor<'a>], target: &PersonId) -> impl Iterator<Item = Source<'a>> {
    let sources = line.iter().filter_map(move |&(person, entries)| {
        let (other, entry) = entries.get_key_value(target)?;
        Some(Source { person, other, entry })
    });
    let mut hidden = false;
    sources.take_while(move |source| !std::mem::replace(&mut hidden, source.entry.reset))
}

impl<'a> View<'a> {
    /// On the map, even where a damaged file says otherwise.
    pub fn position(&self) -> Point {
        let value = |axis| self.on(axis).map_or(0.0, |set| set.value);
        Point::new(value(Axis::Affinity), value(Axis::Dominance)).clamped()
    }

    pub fn on(&self, axis: Axis) -> Option<Inherited<'a, f64>> {
        match axis {
            Axis::Affinity => self.affinity,
            Axis::Dominance => self.dominance,
        }
    }

    pub fn weight(&self) -> f64 {
        self.weight.map_or(1.0, |set| set.value)
    }

    /// The goal, which has no areas if it is unset or cleared.
    pub fn goal(&self) -> &'a Goal {
        static NONE: Goal = Goal { areas: Vec::new() };
        self.goal.map_or(&NONE, |set| set.value)
    }

    /// Those that may take the place of the goal, in the order in which they are tried.
    pub fn strategies(&self) -> &'a [Strategy] {
        self.strategies.map_or(&[], |set| set.value)
    }

    /// Every tactic in force, in order of its action's id.
    pub fn tactics(&self) -> impl Iterator<Item = (&'a ActionId, Inherited<'a, &'a Tactic>)> {
        self.entries.iter().filter_map(|(&action, set)| {
            Some((action, Inherited { value: set.value.tactic()?, source: set.source }))
        })
    }

    pub fn tactic(&self, action: &ActionId) -> Option<&'a Tactic> {
        self.entries.get(action)?.value.tactic()
    }

    fn fill_from(&mut self, source: Source<'a>) {
        let entry = source.entry;
        self.affinity = self.affinity.or(source.give(entry.affinity));
        self.dominance = self.dominance.or(source.give(entry.dominance));
        self.weight = self.weight.or(source.give(entry.weight));
        self.goal = self.goal.or(source.give(entry.goal.as_ref()));
        self.strategies = self.strategies.or(source.give(entry.strategies.as_deref()));
        for (action, value) in &entry.tactics {
            self.entries.entry(action).or_insert(Inherited { value, source });
        }
    }
}

impl<'a> Source<'a> {
    /// Whether this is `person`'s own entry for `other`.
    pub fn is(&self, person: &PersonId, other: &PersonId) -> bool {
        self.person == person && self.other == other
    }

    fn give<T>(self, value: Option<T>) -> Option<Inherited<'a, T>> {
        value.map(|value| Inherited { value, source: self })
    }
}
