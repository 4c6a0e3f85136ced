//! Events as JSON, one to a line.

use crate::mind::{Cause, Choice, Event, Happening};
use crate::space::Point;
use crate::world::Stage;
use serde_json::{Value, json};

/// An event of a run on this stage, with its reason.
pub fn entry(event: &Event, stage: &Stage) -> Value {
    let (t, action_id) = (event.at.seconds(), |action| stage.culture().action_id(action));
    match &event.what {
        Happening::Act { actor, choice, passed_over } => {
            let start = json!({"t": t, "event": "act", "actor": stage.id(*actor)});
            let others: Vec<_> = passed_over.iter().map(|one| option(one, stage)).collect();
            joined([start, option(choice, stage), json!({"passed_over": others})])
        }
        Happening::Moved { who, other, from, to, cause } => {
            let cause = match *cause {
                Cause::Expected { action } => {
                    json!({"cause": "expected", "action": action_id(action)})
                }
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
                Cause::Faded => json!({"cause": "faded"}),
            };
            let movement = json!({
                "t": t, "event": "view", "who": stage.id(*who), "other": stage.id(*other),
                "from": pair(*from), "to": pair(*to),
            });
            joined([movement, cause])
        }
    }
}

/// An option, with the figures that its gain comes from.
pub fn option(choice: &Choice, stage: &Stage) -> Value {
    json!({
        "action": stage.culture().action_id(choice.action),
        "target": stage.id(choice.target),
        "gain": choice.gain,
        "position": pair(choice.position),
        "expected": pair(choice.expected),
        "tension_before": choice.tension_before,
        "tension_after": choice.tension_after,
    })
}

fn pair(point: Point) -> [f64; 2] {
    [point.affinity, point.dominance]
}

fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields =
        objects.into_iter().flat_map(|mut object| object.as_object_mut().map(std::mem::take));
    Value::Object(fields.flatten().collect())
}
