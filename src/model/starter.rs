use super::{Action, Model, Person, PersonId, Relationship, Sensed, Tactic, TacticEntry};
use crate::locale::{Message, msg, tr};
use crate::space::{Goal, Shift, Span};
use std::sync::Arc;

impl Model {
    /// A new model: everyone mildly wants to be on good and equal terms with everyone, and has a
    /// few ways to try. All of it is written into the root Person, where users can change it.
    pub fn starter() -> Self {
        let mut model = Self::default();
        let mut anyone = Relationship {
            affinity: Some(0.0),
            dominance: Some(0.0),
            goal: Some(Goal::within(Span::between(0.5, 1.0), Span::between(-0.4, 0.1))),
            ..Relationship::default()
        };
        for (id, name, gesture, sensed, response) in starter_tactics() {
            let action =
                Action { name: Some(name.to_string()), sensed, gesture: Some(gesture.into()) };
            model.actions.insert(id.into(), action);
            anyone.tactics.insert(id.into(), TacticEntry::Set(Tactic { response, performs: true }));
        }
        let root = Person {
            name: Some(tr!("anyone")),
            relationships: [(PersonId::root(), anyone)].into(),
            ..Person::default()
        };
        model.persons.insert(PersonId::root(), Arc::new(root));
        model
    }
}

/// Between them these pull in every direction, so that most goals can be worked toward.
fn starter_tactics() -> [(&'static str, Message, &'static str, Sensed, Shift); 6] {
    use Sensed::{Both, Seen};
    [
        ("greet", msg!("action-greet"), "wave", Both, Shift::new(0.12, 0.0)),
        ("offer-help", msg!("action-offer-help"), "offer", Both, Shift::new(0.11, 0.07)),
        ("thank", msg!("action-thank"), "hand-on-heart", Both, Shift::new(0.11, -0.07)),
        ("give-an-order", msg!("action-give-an-order"), "point", Both, Shift::new(-0.05, 0.15)),
        ("turn-away", msg!("action-turn-away"), "turn-away", Seen, Shift::new(-0.12, 0.0)),
        ("threaten", msg!("action-threaten"), "shake-fist", Both, Shift::new(-0.3, 0.25)),
    ]
}
