//! Random models in which much happens, so that two runtimes have every chance to differ.

use crate::generate::{self, ACTIONS, PERSONS};
use peoplekit::model::*;
use proptest::collection::{btree_map, vec};
use proptest::prelude::Strategy as _;
use proptest::sample::select;
use std::sync::Arc;
use strum::VariantArray;

pub const SCENE: &str = "one";

/// Each has one scene, of four to seven.
pub fn models(count: usize) -> impl Iterator<Item = Model> {
    let cast = vec(select(&PERSONS[..]), 4..8);
    let manner = (generate::goal(), vec(generate::tactic(), ACTIONS.len()), generate::strategies());
    let settings = btree_map(select(Setting::VARIANTS), 0.0..1.0_f64, 0..8);
    let model = (generate::model(), cast, manner, settings).prop_map(
        |(mut model, cast, (goal, tactics, strategies), settings)| {
            let usual = Arc::make_mut(&mut model.persons[0])
                .relationships
                .entry(PERSONS[0].into())
                .or_default();
            usual.tactics = ACTIONS.map(ActionId::from).into_iter().zip(tactics).collect();
            (usual.goal, usual.strategies) = (Some(goal), Some(strategies));
            model.settings.stated = settings
                .into_iter()
                .map(|(setting, share)| (setting, soon(setting, share)))
                .collect();
            let individual = |(index, person): (usize, &str)| {
                Individual::new(format!("\"{index}\" é").as_str().into(), person.into())
            };
            let individuals = cast.into_iter().enumerate().map(individual).collect();
            model.scenes =
                [(SCENE.into(), Arc::new(Scene { individuals, ..Scene::default() }))].into();
            conditions(&mut model)
                .flat_map(|condition| &mut condition.clauses)
                .for_each(within_reach);
            model
        },
    );
    generate::some(model, count)
}

pub fn conditions(model: &mut Model) -> impl Iterator<Item = &mut Condition> {
    let entries = model
        .persons
        .values_mut()
        .flat_map(|person| Arc::make_mut(person).relationships.values_mut());
    let own = entries.flat_map(|entry| {
        let tactics = entry.tactics.values_mut().filter_map(|tactic| match tactic {
            TacticEntry::Set(tactic) => Some(&mut tactic.when),
            TacticEntry::Removed => None,
        });
        tactics.chain(entry.strategies.iter_mut().flatten().map(|strategy| &mut strategy.when))
    });
    own.chain(model.actions.values_mut().map(|action| &mut action.when))
}

/// Times are kept short enough to tell within a minute.
fn soon(setting: Setting, share: f64) -> f64 {
    let (low, high) = setting.range().into_inner();
    let high = if <&str>::from(setting).ends_with("seconds") { high.min(low + 8.0) } else { high };
    let value = low + (high - low) * share;
    if setting.is_whole() { value.round() } else { value }
}

/// Brings a clause's number down to where a small scene's facts cross it.
fn within_reach(clause: &mut Clause) {
    let most = match clause.fact {
        Fact::Company(Company::Present, _) => 3.0,
        Fact::Since(..) | Fact::Time => 40.0,
        Fact::Distance => 8.0,
        _ => return,
    };
    clause.value *= most / clause.fact.range().end();
}
