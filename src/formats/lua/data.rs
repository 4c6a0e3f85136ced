//! What the Lua runtime is given. Relationships are as the model states them, since resolving every
//! pair would take the square of the room. All else is resolved, and within its range.

use crate::figure::{Appearance, Mime};
use crate::locale::Message;
use crate::model::{
    Action, ActionId, Barrier, Condition, Ground, Model, PersonId, Relationship, Scene, SceneId,
    Setting, Strategy, Tactic, Trait,
};
use crate::space::{Area, Goal};
use crate::world::Stage;
use serde_json::{Value, json};
use std::sync::Arc;
use strum::VariantArray;

/// Of the data. The runtime refuses any other.
const VERSION: u32 = 1;
/// Crowds stand where they do in a run with this seed, the default one.
const SEED: u64 = 1;

pub(super) fn model(model: &Arc<Model>) -> Result<Value, Message> {
    let setting = |&setting: &Setting| {
        let value = model.settings.get(setting);
        (key(setting.into()), if setting.is_switch() { json!(value > 0.0) } else { json!(value) })
    };
    let scenes = model.scenes.keys().map(|id| Ok((id.as_str(), scene(model, id)?)));
    Ok(json!({
        "version": VERSION,
        "name": model.name,
        "settings": Setting::VARIANTS.iter().map(setting).collect::<Value>(),
        "actions": model.actions.iter().map(|(id, one)| action(model, id, one)).collect::<Value>(),
        "persons": model.persons.keys().map(|id| (id.as_str(), person(model, id))).collect::<Value>(),
        "scenes": scenes.collect::<Result<Value, Message>>()?,
    }))
}

fn key(name: &str) -> String {
    name.replace('-', "_")
}

fn action(model: &Model, id: &ActionId, action: &Action) -> Value {
    json!({
        "id": id,
        "name": model.action_name(id),
        "clip": model.clip(id),
        "gesture": Mime::of(action, model.usual_response(id)).gesture.name,
        "seconds": action.duration(),
        "sensed": <&str>::from(action.sensed),
        "range": <&str>::from(action.range),
        "when": condition(&action.when),
    })
}

fn person(model: &Model, id: &PersonId) -> Value {
    let looks = Appearance::of(model, id);
    let colours = [
        ("skin", looks.skin),
        ("hair", looks.hair),
        ("headwear", looks.headwear),
        ("clothes", looks.clothes),
    ];
    let entries = model.persons[id].relationships.iter();
    json!({
        "name": model.person_name(id),
        "parent": model.parent(id),
        "prefab": model.prefab(id).map(|(_, prefab)| prefab),
        "colours": colours.into_iter().map(|(part, colour)| (part, colour.to_string())).collect::<Value>(),
        "temperament": Trait::all().map(|it| (key(it.name()), model.temperament(id, it))).collect::<Value>(),
        "relationships": entries.map(|(other, entry)| (other.as_str(), relationship(entry))).collect::<Value>(),
    })
}

fn relationship(entry: &Relationship) -> Value {
    let tactics = entry
        .tactics
        .iter()
        .map(|(id, it)| (id.as_str(), it.tactic().map_or(json!(false), tactic)));
    json!({
        "like": entry.like,
        "reset": entry.reset.then_some(true),
        "affinity": entry.affinity,
        "dominance": entry.dominance,
        "weight": entry.weight,
        "goal": entry.goal.as_ref().map(goal),
        "strategies": entry.strategies.as_ref().map(|all| all.iter().map(strategy).collect::<Value>()),
        "tactics": (!entry.tactics.is_empty()).then(|| tactics.collect::<Value>()),
    })
}

fn goal(goal: &Goal) -> Value {
    let area = |area: &Area| match area {
        Area::Box { affinity, dominance } => {
            json!({"affinity": [affinity.low, affinity.high], "dominance": [dominance.low, dominance.high]})
        }
        Area::Polygon(corners) => {
            json!({"points": corners.iter().map(|it| json!([it.affinity, it.dominance])).collect::<Value>()})
        }
    };
    goal.areas.iter().map(area).collect()
}

fn strategy(strategy: &Strategy) -> Value {
    let without = strategy.without.iter().map(|id| (id.as_str(), true));
    json!({
        "name": strategy.name,
        "when": condition(&strategy.when),
        "goal": goal(&strategy.goal),
        "weight": strategy.weight,
        "without": (!strategy.without.is_empty()).then(|| without.collect::<Value>()),
    })
}

fn tactic(tactic: &Tactic) -> Value {
    json!({
        "affinity": tactic.response.affinity,
        "dominance": tactic.response.dominance,
        "performs": (!tactic.performs).then_some(false),
        "when": condition(&tactic.when),
        "scale": tactic.scale.map(|scale| json!({"by": scale.by.name(), "factors": scale.factors})),
        "chain": (!tactic.then.is_empty()).then_some(&tactic.then),
    })
}

/// There is none for a condition that always holds.
fn condition(condition: &Condition) -> Option<Value> {
    let clauses = condition.clauses.iter().map(|clause| {
        let (fact, bound) = (&clause.fact, key(clause.bound.into()));
        json!({"fact": fact.name(), "person": fact.person(), "action": fact.action(), bound: clause.value})
    });
    (!condition.is_empty()).then(
        || json!({"any": condition.any.then_some(true), "clauses": clauses.collect::<Value>()}),
    )
}

fn scene(model: &Arc<Model>, id: &SceneId) -> Result<Value, Message> {
    let stage = Stage::of_scene(model.clone(), id)?;
    let individuals = stage.everyone().zip(stage.bodies(SEED)).map(|(who, body)| {
        stance(
            json!({"id": stage.id(who), "person": stage.person(who)}),
            body.at,
            body.facing.to_degrees(),
        )
    });
    let walls = stage
        .walls()
        .iter()
        .map(|wall| wall.ends.iter().flat_map(|end| [end.x, end.y]).map(tidy).collect::<Value>());
    Ok(json!({
        "name": model.scene_name(id),
        "terrain": <&str>::from(stage.scene().terrain),
        "individuals": individuals.collect::<Value>(),
        "walls": walls.collect::<Value>(),
        "things": things(stage.scene()),
    }))
}

fn things(scene: &Scene) -> Value {
    let thing = |kind: &str, at, facing, [width, depth]: [f64; 2]| {
        stance(json!({"kind": kind, "width": width, "depth": depth}), at, facing)
    };
    let obstacles = scene.barriers.iter().filter_map(|barrier| match *barrier {
        Barrier::Obstacle { at, radius } => Some(thing("obstacle", at, 0.0, [2.0 * radius; 2])),
        Barrier::Wall(_) => None,
    });
    let places = scene.places.iter().map(|place| {
        let mut value = thing("place", place.at, 0.0, [2.0 * place.radius; 2]);
        value["id"] = place.id.as_str().into();
        value
    });
    (scene.buildings.iter().map(|one| thing(one.kind.into(), one.at, one.facing, one.size)))
        .chain(
            scene
                .props
                .iter()
                .map(|one| thing(one.kind.into(), one.at, one.facing, one.kind.size())),
        )
        .chain(obstacles)
        .chain(places)
        .collect()
}

fn stance(mut value: Value, at: Ground, facing: f64) -> Value {
    for (key, number) in [("x", at.x), ("y", at.y), ("facing", facing)] {
        value[key] = tidy(number).into();
    }
    value
}

/// Minds never read these, so three places will do.
fn tidy(value: f64) -> f64 {
    (value * 1e3).round() / 1e3 + 0.0
}
