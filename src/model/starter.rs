use super::{Model, Person, PersonId, Relationship, StockAction};
use crate::space::{Goal, Span};
use std::sync::Arc;

/// Between them these pull in every direction, so that most goals can be worked toward.
const STARTER_ACTIONS: [&str; 6] =
    ["greet", "offer-help", "thank", "give-an-order", "turn-away", "threaten"];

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
        for stock in STARTER_ACTIONS.into_iter().filter_map(|id| StockAction::find(&id.into())) {
            anyone.tactics.insert(stock.id.clone(), stock.tactic());
            model.actions.insert(stock.id.clone(), stock.action.clone());
        }
        let root =
            Person { relationships: [(PersonId::root(), anyone)].into(), ..Person::default() };
        model.persons.insert(PersonId::root(), Arc::new(root));
        model
    }
}
