//! The events of town life, as JSON.

use super::work_log::id;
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

/// As a model file spells it.
pub(super) fn subject(subject: Subject, stage: &Stage) -> Option<String> {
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
