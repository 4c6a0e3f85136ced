//! Random calls such as a game makes, and what the Rust runtime answers. `tests/tools/drive.lua` and
//! `Drive.cs` make the same calls. Each is a line, with tabs between its words.

use super::lively::SCENE;
use super::society;
use crate::generate;
use peoplekit::model::{Feeling, Model};
use peoplekit::runtime::{Bodies, Error, IntentKind, Role, Sense, Simulation, Society};
use proptest::prelude::any;
use serde_json::{Value, json};
use strum::VariantArray;

/// So many calls on the first scene of a model. Some of them are mistakes.
pub fn calls(model: &Model, count: usize, seed: usize) -> String {
    let mut dice = generate::some(any::<u16>(), usize::MAX).skip(seed * 7).map(usize::from);
    let mut roll = |sides: usize| dice.next().unwrap() % sides;
    let mut ids: Vec<_> =
        model.scenes[0].individuals.iter().map(|one| one.id.to_string()).collect();
    let mut lines = Vec::new();
    for turn in 0..count {
        let [who, other] = [0; 2].map(|_| ids[roll(ids.len())].clone());
        let action = model.actions.get_index(roll(model.actions.len())).unwrap().0;
        lines.push(match roll(100) {
            0 if ids.len() < 10 => {
                ids.push(format!("newcomer {turn}"));
                format!(
                    "add\tnewcomer {turn}\t{}",
                    model.persons.get_index(roll(model.persons.len())).unwrap().0
                )
            }
            1 => format!("add\t{who}\tdefault"),
            2 => format!("perform\t{who}\tfly\t{other}"),
            3..5 => "reload".into(),
            5..9 => format!(
                "role\t{who}\t{}",
                ["mind", "mind", "mind", "mind", "player", "absent"][roll(6)]
            ),
            9..12 => format!("perform\t{who}\t{action}\t{other}"),
            12..16 => format!("report\t{who}\t{action}\t{other}"),
            16..24 => format!("ask\t{who}\t{other}"),
            24..60 => ids.iter().fold(format!("sense\t{who}"), |line, id| {
                let metres = (roll(100) as f64 / 30.0).powi(2);
                format!(
                    "{line}\t{id}\t{metres}\t{}",
                    ["both", "both", "both", "sees", "hears", "neither"][roll(6)]
                )
            }),
            _ => format!("advance\t{}", roll(1000) as f64 / 997.0),
        });
    }
    lines.join("\n")
}

/// An answer for each call.
pub fn answers(model: &Model, calls: &str) -> Vec<Value> {
    let society = society(model);
    let mut run = Simulation::new(&society, Some(SCENE), 7, Bodies::Engine).unwrap();
    let answer = |line: &str| {
        let words: Vec<_> = line.split('\t').collect();
        answer(&society, &mut run, &words).unwrap_or(json!("refused"))
    };
    calls.lines().map(answer).collect()
}

fn answer(society: &Society, run: &mut Simulation, words: &[&str]) -> Result<Value, Error> {
    match *words {
        ["add", id, person] => drop(run.add(id, person)?),
        ["role", id, role] => {
            let role = [("mind", Role::Mind), ("player", Role::Player)]
                .into_iter()
                .find(|it| it.0 == role);
            run.set_role(run.find(id)?, role.map_or(Role::Absent, |it| it.1))?;
        }
        ["perform", actor, action, target] => {
            run.perform(run.find(actor)?, action, run.find(target)?)?
        }
        ["report", actor, action, target] => {
            run.report(run.find(actor)?, action, run.find(target)?)?
        }
        ["sense", id, ref others @ ..] => {
            let sense = |&[id, metres, how]: &[&str; 3]| Sense {
                other: run.find(id).unwrap(),
                metres: metres.parse().unwrap(),
                sees: matches!(how, "both" | "sees"),
                hears: matches!(how, "both" | "hears"),
            };
            let others: Vec<_> = others.as_chunks().0.iter().map(sense).collect();
            run.sense(run.find(id)?, &others)?;
        }
        ["reload"] => *run = Simulation::restore(society, &run.save())?,
        ["advance", seconds] => {
            run.advance(seconds.parse().unwrap())?;
            return Ok(run
                .events()
                .map(|event| event.to_json().parse::<Value>().unwrap())
                .collect());
        }
        ["ask", id, other] => return state(run, id, other),
        _ => panic!("{words:?}"),
    }
    Ok(json!("done"))
}

fn state(run: &Simulation, id: &str, other: &str) -> Result<Value, Error> {
    let (who, other, id) = (run.find(id)?, run.find(other)?, |who| run.individual(who).unwrap().id);
    let (intent, view, own) = (run.intent(who)?, run.view(who, other)?, run.individual(who)?);
    let feelings =
        Feeling::VARIANTS.iter().map(|&feeling| run.feeling(who, feeling, other).unwrap());
    let options =
        run.options(who)?.into_iter().map(|one| json!([one.action, id(one.target), one.gain]));
    Ok(json!({
        "time": run.time(),
        "person": own.person,
        "prefab": own.prefab,
        "role": format!("{:?}", own.role).to_lowercase(),
        "kind": format!("{:?}", intent.kind).to_lowercase(),
        "other": intent.other.map(id),
        "action": intent.action,
        "clip": intent.clip,
        "metres": (intent.kind != IntentKind::Idle).then_some(intent.metres),
        "ends": intent.action.map(|_| intent.ends),
        "view": [view.affinity, view.dominance],
        "feelings": feelings.collect::<Value>(),
        "options": options.collect::<Value>(),
    }))
}

/// Holds what another runtime printed, a line for each call, to the last bit of every number.
#[track_caller]
pub fn assert_same(calls: &str, wanted: &[Value], printed: &str, who: &str) {
    assert_eq!(printed.lines().count(), wanted.len(), "{who}");
    for (index, (line, wanted)) in printed.lines().zip(wanted).enumerate() {
        let (mut found, mut wanted) = (plain(&line.parse().unwrap()), plain(wanted));
        if let (Some(one), Some(other)) = (found.as_array(), wanted.as_array())
            && let Some((one, other)) = one.iter().zip(other).find(|(one, other)| one != other)
        {
            (found, wanted) = (one.clone(), other.clone());
        }
        assert!(
            found == wanted,
            "{who}, call {index}: {:?}\n{found}\n{wanted}",
            calls.lines().nth(index)
        );
    }
}

/// With every number a float and no nulls, and without what Lua does not say.
fn plain(value: &Value) -> Value {
    match value {
        Value::Number(number) => json!(number.as_f64()),
        Value::Array(all) => all.iter().map(plain).collect(),
        Value::Object(all) => {
            let is_said = |(key, value): &(&String, &Value)| {
                !value.is_null() && !["passed_over", "strategy"].contains(&key.as_str())
            };
            all.iter().filter(is_said).map(|(key, value)| (key, plain(value))).collect()
        }
        _ => value.clone(),
    }
}
