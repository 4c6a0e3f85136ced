use crate::model::id_from_name;
use crate::study::{Answers, Name};
use std::borrow::{Borrow, Cow};
use std::collections::{BTreeMap, HashMap};

/// Finds the Person or action that a name in the answers stands for.
///
/// A name is first taken as an id, then as a name in any case and spacing. If it is neither, it
/// stands for a new one.
pub(super) struct Naming<'a, Id> {
    answers: &'a Answers,
    by_id: HashMap<&'a str, &'a Id>,
    by_name: HashMap<String, &'a Id>,
    found: HashMap<Name, Id>,
}

impl<'a, Id> Naming<'a, Id>
where
    Id: Borrow<str> + Clone + Ord + for<'text> From<&'text str>,
{
    pub fn new(answers: &'a Answers, known: impl Iterator<Item = (&'a Id, Cow<'a, str>)>) -> Self {
        let (mut by_id, mut by_name) = (HashMap::new(), HashMap::new());
        for (id, name) in known {
            by_id.insert(id.borrow(), id);
            by_name.entry(id_from_name(&name)).or_insert(id);
        }
        Self { answers, by_id, by_name, found: HashMap::new() }
    }

    pub fn id(&mut self, name: Name) -> Id {
        let find = || {
            let spelling = self.answers.spelling(name);
            let made = id_from_name(spelling);
            let known = (self.by_id.get(spelling))
                .or_else(|| self.by_name.get(&made))
                .or_else(|| self.by_id.get(made.as_str()));
            known.map_or_else(|| Id::from(&made), |&id| id.clone())
        };
        self.found.entry(name).or_insert_with(find).clone()
    }

    /// Each id that was asked for, with its spelling unless that is just the id.
    pub fn into_names(self) -> BTreeMap<Id, Option<String>> {
        let mut spellings: Vec<_> =
            self.found.into_iter().map(|(name, id)| (id, self.answers.spelling(name))).collect();
        spellings.sort();
        spellings.dedup_by(|later, first| later.0 == first.0);
        let named = |(id, spelling): (Id, &str)| {
            let name = (spelling != id.borrow()).then(|| spelling.to_owned());
            (id, name)
        };
        spellings.into_iter().map(named).collect()
    }
}
