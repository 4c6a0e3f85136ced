//! Town life as JSON: its events, and what a run of it came to.

use super::work_log::id;
use crate::experiment::Chronicle;
use crate::mind::{Civic, Subject};
use crate::world::Stage;
use serde_json::{Value, json};

/// The name of the event, and its other fields.
pub(super) fn civic(civic: Civic, stage: &Stage) -> (&'static str, Value) {
    let (town, factions) = (&stage.culture().model().town, &stage.scene().factions);
    let both = |parties: [usize; 2]| parties.map(|it| id(factions, it));
    match civic {
        Civic::Rose { who, errands } => ("rise", json!({"who": stage.id(who), "errands": errands})),
        Civic::Slept { who, is_home, errands, done } => (
            "sleep",
            json!({"who": stage.id(who), "at_home": is_home, "errands": errands, "done": done}),
        ),
        Civic::Errand { who, errand, state } => (
            "errand",
            json!({"who": stage.id(who), "task": town.errands[errand].task, "state": <&str>::from(state)}),
        ),
        Civic::Heard { who, teller, rumour, about, force } => (
            "rumour",
            json!({
                "who": stage.id(who), "told_by": teller.map(|it| stage.id(it)),
                "rumour": rumour, "about": subject(about, stage), "force": force,
            }),
        ),
        Civic::Venue { venue, is_open } => {
            ("venue", json!({"venue": id(&town.venues, venue), "open": is_open}))
        }
        Civic::Threat { level } => ("threat", json!({"level": level})),
        Civic::Summoned { arbiter, parties, place } => (
            "council",
            json!({"arbiter": stage.id(arbiter), "parties": both(parties), "place": stage.place(place).id}),
        ),
        Civic::Argued { who, influence, offer, demand } => (
            "speech",
            json!({"who": stage.id(who), "influence": influence, "offer": offer, "demand": demand}),
        ),
        Civic::Settled { parties, amount } => {
            ("settlement", json!({"parties": both(parties), "amount": amount}))
        }
        Civic::Adjourned { parties } => ("adjournment", json!({"parties": both(parties)})),
    }
}

pub(super) fn chronicle(it: &Chronicle, stage: &Stage) -> Value {
    let rumours = it.rumours.iter().map(|&(about, heard, opinion)| {
        json!({"about": subject(about, stage), "heard_by": heard, "opinion": opinion})
    });
    let resources = stage
        .scene()
        .factions
        .keys()
        .zip(&it.resources)
        .map(|(id, own)| (id.to_string(), json!(own)));
    json!({
        "hour": it.hour, "threat": it.threat, "abroad": it.abroad(), "days": it.days, "full_days": it.full_days,
        "councils": it.councils, "resources": Value::Object(resources.collect()), "rumours": rumours.collect::<Value>(),
    })
}

/// As a model file spells it.
fn subject(subject: Subject, stage: &Stage) -> Option<String> {
    Some(match subject {
        Subject::Individual(who) => format!("individual:{}", stage.id(who)),
        Subject::Faction(index) => {
            format!("faction:{}", stage.scene().factions.get_index(index)?.0)
        }
        Subject::Idea(index) => {
            format!("idea:{}", stage.culture().model().town.ideas.get_index(index)?.0)
        }
    })
}
