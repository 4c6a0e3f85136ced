//! Where work touches someone else.

use super::Work;
use crate::locale::Message;
use crate::model::scenery::kinds;
use crate::model::{Action, ActionId, Change, Edit, Model, PersonId, Sensed, Tactic, TacticEntry};
use crate::space::Shift;
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

kinds! {
    /// `Take` is of what its owner would not have given. `Help` and `Spoil` bring someone's task on, or set it back.
    #[derive(PartialOrd, Ord)]
    Dealing "dealing" { Take, Give, Ask, Refuse, Help, Spoil }
}

impl Dealing {
    /// A model-written gesture, sense and response.
    fn usual(self) -> (Option<&'static str>, Sensed, Shift) {
        match self {
            Self::Take => (None, Sensed::Seen, Shift::new(-0.25, 0.1)),
            Self::Give => (Some("offer"), Sensed::Seen, Shift::new(0.12, 0.0)),
            Self::Ask => (Some("talk"), Sensed::Both, Shift::new(0.0, -0.03)),
            Self::Refuse => (Some("shake-head"), Sensed::Both, Shift::new(-0.15, 0.08)),
            Self::Help => (None, Sensed::Both, Shift::new(0.15, 0.0)),
            Self::Spoil => (None, Sensed::Seen, Shift::new(-0.4, 0.1)),
        }
    }
}

impl Model {
    /// Gives each dealing that has no action a new one, to which anyone responds as most people would.
    pub fn usual_dealings(&self) -> Edit {
        let (mut edits, mut work, anyone) = (Vec::new(), Work::default(), PersonId::root());
        for &dealing in Dealing::VARIANTS.iter().filter(|it| !self.work.dealings.contains_key(it)) {
            let (id, (gesture, sensed, response)): (ActionId, _) =
                (self.unused_action_id(dealing.into()), dealing.usual());
            let (name, gesture) = (Some(dealing.description().plain()), gesture.map(String::from));
            let tactic = TacticEntry::Set(Tactic { performs: false, ..Tactic::new(response) });
            edits.push(Edit::PutAction(
                id.clone(),
                Action { name, gesture, sensed, ..Action::default() },
            ));
            edits.push(Edit::relationship(
                &anyone,
                &anyone,
                Change::Tactic(id.clone(), Some(tactic)),
            ));
            work.dealings.insert(dealing, id);
        }
        edits.push(Edit::AddWork(Arc::new(work)));
        Edit::Several(edits)
    }
}
