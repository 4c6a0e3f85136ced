use super::inheritance::like_along;
use super::{Model, PersonId};
use std::collections::{HashMap, HashSet};

impl Model {
    /// Every Person once, each followed by its descendants, with its depth below the root.
    /// Those whose parents form a circle come last.
    pub fn family(&self) -> Vec<(PersonId, usize)> {
        self.descent(|id| self.parent(id))
    }

    /// As [`Self::family`], but in one Person's eyes: each is below whom they are treated like.
    pub fn private_family(&self, viewer: &PersonId) -> Vec<(PersonId, usize)> {
        self.descent(|id| self.treated_like(viewer, id))
    }

    /// Whom `viewer` treats `other` like: the real parent, unless they have said otherwise.
    pub fn treated_like(&self, viewer: &PersonId, other: &PersonId) -> Option<&PersonId> {
        let like = like_along(&self.opinionated_line(viewer), other);
        like.map(|like| like.value).or_else(|| self.parent(other))
    }

    /// A Person and all who inherit from them.
    pub fn descendants(&self, id: &PersonId) -> Vec<PersonId> {
        let mut rest = self.family().into_iter().skip_while(|(one, _)| one != id);
        let Some((first, depth)) = rest.next() else { return Vec::new() };
        [first]
            .into_iter()
            .chain(rest.take_while(|(_, below)| *below > depth).map(|(one, _)| one))
            .collect()
    }

    fn descent<'a>(
        &'a self,
        parent: impl Fn(&PersonId) -> Option<&'a PersonId>,
    ) -> Vec<(PersonId, usize)> {
        let mut children: HashMap<&PersonId, Vec<&PersonId>> = HashMap::new();
        for (id, parent) in self.persons.keys().filter_map(|id| Some((id, parent(id)?))) {
            children.entry(parent).or_default().push(id);
        }
        let mut waiting: Vec<_> = self.persons.keys().rev().map(|id| (id, 1)).collect();
        waiting.push((PersonId::root_ref(), 0));
        let (mut family, mut met) = (Vec::new(), HashSet::new());
        while let Some((id, depth)) = waiting.pop() {
            if met.insert(id) {
                family.push((id.clone(), depth));
                waiting.extend(
                    children.get(id).into_iter().flatten().rev().map(|&child| (child, depth + 1)),
                );
            }
        }
        family
    }
}
