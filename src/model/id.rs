use crate::locale::Argument;
use std::borrow::Borrow;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Arc, LazyLock};

macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(id: &str) -> Self {
                Self(id.into())
            }
        }

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(&self.0)
            }
        }

        impl From<&$name> for Argument {
            fn from(id: &$name) -> Self {
                id.as_str().into()
            }
        }
    };
}

id_type!(
    /// Names a Person for good: it is fixed at creation and survives renaming.
    PersonId
);
id_type!(
    /// Names an action for good.
    ActionId
);
id_type!(
    /// Names a place within one scene.
    PlaceId
);
id_type!(
    /// Names a scene for good.
    SceneId
);
id_type!(
    /// Names an individual within one scene.
    IndividualId
);

id_type!(
    /// Names a faction within one scene.
    FactionId
);
id_type!(
    /// Names a mission for good. The ids below are within one mission.
    MissionId
);
id_type!(FactId);
id_type!(ObjectiveId);
id_type!(CustomId);
id_type!(IncidentId);
id_type!(TopicId);
id_type!(LineId);
id_type!(WalkthroughId);

id_type!(
    /// Names a kind of item for good, as the next three do a process, a change and a task.
    ItemId
);
id_type!(ProcessId);
id_type!(ChangeId);
id_type!(TaskId);

id_type!(
    /// Names a class of townsfolk for good, as the next two do a job and an idea.
    ClassId
);
id_type!(JobId);
id_type!(IdeaId);

static ROOT: LazyLock<PersonId> = LazyLock::new(|| "default".into());

impl PersonId {
    /// The Person from whom all others inherit.
    pub fn root() -> Self {
        ROOT.clone()
    }

    pub fn is_root(&self) -> bool {
        *self == *ROOT
    }

    pub(super) fn root_ref() -> &'static Self {
        &ROOT
    }
}

/// A name in lower case, in its own script, with each run of spaces a hyphen.
pub fn id_from_name(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase()
}

/// Hands out ids that do not clash, by adding `-2`, `-3` and so on.
#[derive(Default)]
pub struct IdMaker {
    taken: HashSet<String>,
    /// The last number tried for each stem, so that naming a crowd takes linear time.
    tried: HashMap<String, usize>,
}

impl IdMaker {
    pub fn avoiding<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        Self { taken: taken.into_iter().map(str::to_owned).collect(), tried: HashMap::new() }
    }

    pub fn make<Id: for<'a> From<&'a str>>(&mut self, stem: &str) -> Id {
        let number = self.tried.entry(stem.to_owned()).or_default();
        loop {
            *number += 1;
            let id = if *number == 1 { stem.to_owned() } else { format!("{stem}-{number}") };
            if !self.taken.contains(&id) {
                let made = Id::from(&id);
                self.taken.insert(id);
                return made;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_keeps_the_script_of_its_name() {
        assert_eq!(id_from_name("  Herder   Woman "), "herder-woman");
        assert_eq!(id_from_name("Élève\tКУПЕЦ"), "élève-купец");
        assert_eq!(id_from_name("راعي غنم"), "راعي-غنم");
        assert_eq!(id_from_name("police_officer"), "police_officer");
    }

    #[test]
    fn a_clash_takes_the_next_free_number() {
        let mut maker = IdMaker::avoiding(["herder-2"]);
        let made: Vec<String> = (0..3).map(|_| maker.make("herder")).collect();
        assert_eq!(made, ["herder", "herder-3", "herder-4"]);
        assert_eq!(maker.make::<String>("herder-3"), "herder-3-2");
    }
}
