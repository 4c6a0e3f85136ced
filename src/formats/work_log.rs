//! Work as JSON: its events, and how someone's tasks stand.

use super::event_log::joined;
use crate::mind::{Answer, Handling, Labour, Noted, Obstacle, Who};
use crate::world::work::{Names, Outcome, Status};
use crate::world::{Stage, World};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

/// Each of their tasks, with its steps as they see them.
pub fn agendas(world: &World, who: Who) -> Value {
    let stage = world.stage();
    let all = world.agendas(who).into_iter().map(|agenda| {
        let steps = agenda.rows.iter().map(|row| {
            let own = json!({
                "task": id(&stage.work().tasks, row.step), "name": stage.task_name(row.step),
                "depth": row.depth, "status": <&str>::from(row.status),
            });
            joined([own].into_iter().chain(if let Status::Stuck(it) = row.status { Some(obstacle(it, stage)) } else { None }))
        });
        let outcome = agenda.outcome.map(|it| if it == Outcome::Done { "done" } else { "failed" });
        json!({"task": id(&stage.work().tasks, agenda.task), "outcome": outcome, "steps": steps.collect::<Value>()})
    });
    all.collect()
}

/// The name of the event, and its other fields.
pub(super) fn labour(labour: &Labour, stage: &Stage) -> (&'static str, Value) {
    let task = |task| id(&stage.work().tasks, task);
    match *labour {
        Labour::Began { handling: own, ends } => {
            ("work-begin", joined([handling(own, stage), json!({"ends": ends.seconds()})]))
        }
        Labour::Done { handling: own, answer, ref used, ref made } => {
            let list = |all: &[Noted]| all.iter().map(|&it| thing(it, stage)).collect::<Value>();
            let outcome = match (own, answer) {
                (Handling::Process(..), _) => json!({"used": list(used), "made": list(made)}),
                (_, Some(Answer::Given(given))) => json!({"answer": "given", "given": given}),
                (_, Some(answer)) => json!({"answer": <&str>::from(answer)}),
                (_, None) => json!({}),
            };
            ("work", joined([handling(own, stage), outcome]))
        }
        Labour::Failed { handling: own, obstacle: why } => {
            ("work-dropped", joined([handling(own, stage), obstacle(why, stage)]))
        }
        Labour::Stuck { step, obstacle: why } => {
            ("stuck", joined([json!({"step": task(step)}), obstacle(why, stage)]))
        }
        Labour::TaskDone { task: own } => ("task-done", json!({"task": task(own)})),
        Labour::TaskFailed { task: own, step, obstacle: why } => (
            "task-failed",
            joined([json!({"task": task(own), "step": task(step)}), obstacle(why, stage)]),
        ),
    }
}

pub(super) fn change(change: usize, from: Noted, to: Option<usize>, stage: &Stage) -> Value {
    let becomes = to.map(|it| id(&stage.work().items, it));
    joined([
        json!({"change": id(&stage.work().changes, change)}),
        thing(from, stage),
        json!({"becomes": becomes}),
    ])
}

pub(super) fn obstacle(obstacle: Obstacle, stage: &Stage) -> Value {
    json!({"cause": <&str>::from(obstacle), "reason": stage.obstacle(obstacle).plain()})
}

pub(super) fn id<Id: Serialize, T>(all: &IndexMap<Id, T>, index: usize) -> Value {
    json!(all.get_index(index).map(|(id, _)| id))
}

fn handling(handling: Handling<Noted>, stage: &Stage) -> Value {
    let rest = match handling {
        Handling::Take(it) | Handling::Drop(it) | Handling::Look(it) => thing(it, stage),
        Handling::Store(it, outer) => {
            joined([thing(it, stage), json!({"in": thing(outer, stage)})])
        }
        Handling::Give(it, to) => joined([thing(it, stage), json!({"other": stage.id(to)})]),
        Handling::Ask { item, of, offer } => {
            json!({"item": id(&stage.work().items, item), "other": stage.id(of), "offer": offer.map(|it| thing(it, stage))})
        }
        Handling::Process(process, at) => {
            json!({"process": id(&stage.work().processes, process), "at": at.map(|it| thing(it, stage))})
        }
        Handling::Visit(place) => json!({"place": stage.place(place).id}),
        Handling::Retrace(spot) => json!({"spot": [spot.x, spot.y]}),
        Handling::LookAround | Handling::Pause(_) => json!({}),
    };
    joined([json!({"verb": handling.verb()}), rest])
}

fn thing(Noted { thing, item }: Noted, stage: &Stage) -> Value {
    json!({"thing": thing, "item": id(&stage.work().items, item)})
}
