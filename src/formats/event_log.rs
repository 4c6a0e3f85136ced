//! Events as JSON, one to a line.

use super::{town_log, work_log};
use crate::mind::{Cause, Choice, Deed, Event, Happening, Hindrance, Who};
use crate::model::meaning;
use crate::space::Point;
use crate::world::Stage;
use serde_json::{Value, json};

/// An event of a run on this stage, with its reason.
pub fn entry(event: &Event, stage: &Stage) -> Value {
    let named = |name: &str| json!({"t": event.at.seconds(), "event": name});
    match &event.what {
        Happening::Chose { actor, decision } => {
            let others: Vec<_> =
                decision.passed_over.iter().map(|one| option(*actor, one, stage)).collect();
            joined([
                named("choice"),
                json!({"actor": stage.id(*actor)}),
                option(*actor, &decision.choice, stage),
                json!({"options": decision.options, "passed_over": others}),
            ])
        }
        Happening::Began { deed: begun, ends, .. } => {
            joined([named("begin"), deed(*begun, stage), json!({"ends": ends.seconds()})])
        }
        Happening::Act { deed: done, decision } => {
            joined([named("act"), deed(*done, stage), json!({"gain": decision.choice.gain})])
        }
        Happening::Dropped { deed: undone, reason } => {
            let reason = match *reason {
                Hindrance::Interrupted(by) => {
                    json!({"cause": "interrupted", "by": deed(by, stage)})
                }
                Hindrance::OutOfReach => json!({"cause": "out-of-reach"}),
                Hindrance::Overruled => json!({"cause": "overruled"}),
            };
            joined([named("dropped"), deed(*undone, stage), reason])
        }
        &Happening::Left { who, other } => joined([
            named("leave"),
            json!({"who": stage.id(who), "other": stage.id(other), "cause": "fear"}),
        ]),
        &Happening::Knocked { who, door } => joined([named("knock"), at_door(who, door, stage)]),
        &Happening::Opened { who, door } => joined([named("open"), at_door(who, door, stage)]),
        &Happening::Arrived { who, place } => joined([
            named("arrive"),
            json!({"who": stage.id(who), "place": stage.scene().places[place].id}),
        ]),
        Happening::Worked { who, labour } => {
            let (name, rest) = work_log::labour(labour, stage);
            joined([named(name), json!({"who": stage.id(*who)}), rest])
        }
        &Happening::Civic(civic) => {
            let (name, rest) = town_log::civic(civic, stage);
            joined([named(name), rest])
        }
        Happening::Expressed { who, account, ends } => joined([
            named("express"),
            json!({"who": stage.id(*who), "ends": ends.seconds(), "act": account}),
        ]),
        &Happening::Finished { who, outcome } => {
            joined([named("finish"), json!({"who": stage.id(who), "outcome": outcome})])
        }
        &Happening::Postured { who, grievance } => {
            joined([named("stance"), json!({"who": stage.id(who), "grievance": grievance})])
        }
        &Happening::Changed { change, from, to } => {
            joined([named("change"), work_log::change(change, from, to, stage)])
        }
        &Happening::Moved { who, other, from, to, cause: why } => joined([
            named("view"),
            json!({"who": stage.id(who), "other": stage.id(other), "from": pair(from), "to": pair(to)}),
            cause(why, stage),
        ]),
        &Happening::Felt { who, feeling, other, from, to, cause: why } => joined([
            named("feeling"),
            json!({"who": stage.id(who), "feeling": <&str>::from(feeling)}),
            json!({"other": other.map(|other| stage.id(other)), "from": from, "to": to}),
            cause(why, stage),
        ]),
    }
}

fn at_door(who: Who, door: usize, stage: &Stage) -> Value {
    json!({"who": stage.id(who), "door": door + 1})
}

/// An option of `actor`'s, with the figures that its gain comes from.
pub fn option(actor: Who, choice: &Choice, stage: &Stage) -> Value {
    let action_id = |action| stage.culture().action_id(action);
    let mut option = json!({
        "action": action_id(choice.action),
        "target": stage.id(choice.target),
        "gain": choice.gain,
        "position": pair(choice.position),
        "expected": pair(choice.expected),
        "tension_before": choice.tension_before,
        "tension_after": choice.tension_after,
    });
    if let Some((index, strategy)) = stage.strategy(actor, choice) {
        option["strategy"] = meaning::strategy_name(strategy, index).plain().into();
    }
    for (key, action) in [("reply", choice.reply), ("next", choice.next)] {
        if let Some(action) = action {
            option[key] = action_id(action).as_str().into();
        }
    }
    option
}

fn deed(Deed { actor, action, target }: Deed, stage: &Stage) -> Value {
    let action = stage.culture().action_id(action);
    json!({"actor": stage.id(actor), "action": action, "target": stage.id(target)})
}

fn cause(cause: Cause, stage: &Stage) -> Value {
    let action_id = |action| stage.culture().action_id(action);
    match cause {
        Cause::Expected { action } => json!({"cause": "expected", "action": action_id(action)}),
        Cause::Response { action, strength } => {
            json!({"cause": "response", "action": action_id(action), "strength": strength})
        }
        Cause::Witnessed { action, target, strength } => json!({
            "cause": "witnessed", "action": action_id(action),
            "done_to": stage.id(target), "strength": strength,
        }),
        Cause::Compared { action, actor } => {
            json!({"cause": "compared", "action": action_id(action), "done_by": stage.id(actor)})
        }
        Cause::Scripted => json!({"cause": "scripted"}),
        Cause::Hearsay { from } => json!({"cause": "hearsay", "told_by": stage.id(from)}),
        Cause::Faded => json!({"cause": "faded"}),
        Cause::Forgotten => json!({"cause": "forgotten"}),
    }
}

fn pair(point: Point) -> [f64; 2] {
    [point.affinity, point.dominance]
}

pub(super) fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields =
        objects.into_iter().flat_map(|mut object| object.as_object_mut().map(std::mem::take));
    Value::Object(fields.flatten().collect())
}
