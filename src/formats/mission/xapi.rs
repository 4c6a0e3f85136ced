//! A play as xAPI 1.0.3 statements, for a learning record store.

use crate::formats::{FileError, file};
use crate::mission::{News, Play, Status};
use crate::model::mission::TextKey;
use jiff::{SignedDuration, Timestamp};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use std::path::Path;

const ADL: &str = "http://adlnet.gov/expapi";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// From its start to its result. Ids are left to the store.
pub fn statements(play: &Play, learner: &str, started: Timestamp) -> Vec<Value> {
    let (script, summary) = (play.script(), play.summary());
    let learner = Some(learner.trim()).filter(|name| !name.is_empty()).unwrap_or("anonymous");
    let actor = json!({"objectType": "Agent", "name": learner, "account": {"homePage": "https://peoplekit.invalid", "name": learner}});
    let iri = |parts: &[&str]| {
        parts.iter().fold("urn:peoplekit".to_owned(), |all, part| {
            format!("{all}:{}", utf8_percent_encode(part, ESCAPED))
        })
    };
    let activity = |parts: &[&str], kind: &str, name: String| {
        let definition =
            json!({"name": {&script.language: name}, "type": format!("{ADL}/activities/{kind}")});
        json!({"objectType": "Activity", "id": iri(&[&["mission", script.id.as_str()], parts].concat()), "definition": definition})
    };
    let whole = activity(&[], "simulation", script.title());
    let statement = |seconds: f64, verb: &str, object: Value, result: Option<Value>| {
        let at = started.checked_add(SignedDuration::from_secs_f64(seconds)).unwrap_or(started);
        let mut context = json!({"platform": "People Kit", "language": script.language, "extensions": {iri(&["seed"]): play.seed().to_string()}});
        if object != whole {
            context["contextActivities"] = json!({"parent": [whole]});
        }
        let verb = json!({"id": format!("{ADL}/verbs/{verb}"), "display": {"en": verb}});
        let mut statement = json!({"actor": actor, "verb": verb, "object": object, "context": context, "timestamp": format!("{at:.3}")});
        result.into_iter().for_each(|result| statement["result"] = result);
        statement
    };
    let mut all = vec![statement(0.0, "attempted", whole.clone(), None)];
    for entry in play.journal() {
        let (verb, object, result) = match &entry.news {
            News::Said { speaker, line, .. } if *speaker == script.player => {
                let topic = &script.mission.lines[line].topic;
                let said = script.tell(&entry.news).map(|(_, words)| words);
                (
                    "responded",
                    activity(
                        &["topic", topic.as_str()],
                        "interaction",
                        script.words(&TextKey::topic(topic)),
                    ),
                    json!({"response": said}),
                )
            }
            News::Judged { custom, is_kept, .. } => (
                "interacted",
                activity(
                    &["rule", custom.as_str()],
                    "interaction",
                    script.words(&TextKey::custom(custom)),
                ),
                json!({"success": is_kept}),
            ),
            &News::Guessed { who, guess, truth } => {
                let object = activity(
                    &["mood", script.stage.id(who).as_str()],
                    "question",
                    script.name(who),
                );
                (
                    "answered",
                    object,
                    json!({"response": <&str>::from(guess), "success": guess == truth}),
                )
            }
            News::Objective(id, status @ (Status::Done | Status::Failed)) => {
                let object = activity(
                    &["objective", id.as_str()],
                    "objective",
                    script.words(&TextKey::objective(id)),
                );
                (
                    if *status == Status::Done { "completed" } else { "failed" },
                    object,
                    json!({"success": *status == Status::Done}),
                )
            }
            News::Ended { .. } => {
                let score = json!({"scaled": f64::from(summary.score) / 100.0, "raw": summary.score, "min": 0, "max": 100});
                let result = json!({"score": score, "success": summary.passed, "completion": true, "duration": format!("PT{}S", entry.at.seconds())});
                (if summary.passed { "passed" } else { "failed" }, whole.clone(), result)
            }
            _ => continue,
        };
        all.push(statement(entry.at.seconds(), verb, object, Some(result)));
    }
    all
}

/// As one JSON list, which a store takes in one request.
pub fn write_statements(
    play: &Play,
    learner: &str,
    started: Timestamp,
    path: &Path,
) -> Result<(), FileError> {
    file::replace(path, |out| out.write_all(&json(play, learner, started)?))
}

pub(super) fn json(play: &Play, learner: &str, started: Timestamp) -> std::io::Result<Vec<u8>> {
    Ok(serde_json::to_vec_pretty(&statements(play, learner, started))?)
}
