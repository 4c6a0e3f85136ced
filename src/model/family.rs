use super::{Model, PersonId};
use std::collections::{HashMap, HashSet};

impl Model {
    /// Every Person once, each followed by its descendants, with its depth below the root.
    /// Those whose parents form a circle come last.
    pub fn family(&self) -> Vec<(PersonId, usize)> {
        let mut children: HashMap<&PersonId, Vec<&PersonId>> = HashMap::new();
        for (id, parent) in self.persons.keys().filter_map(|id| Some((id, self.parent(id)?))) {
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
