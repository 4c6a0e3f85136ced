use super::{Failure, Output, load};
use crate::formats::FileError;
use crate::locale::{msg, signed, tr};
use crate::model::{Clause, Condition, Model, PersonId, Source, Tactic, View, meaning};
use crate::space::{Area, Goal};
use serde_json::{Value, json};
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Show {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(help = tr!("help-show-person"))]
    person: Option<String>,
    #[arg(help = tr!("help-show-other"))]
    other: Option<String>,
}

impl Show {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let model = load(&self.model)?;
        let (persons, others) =
            (self.chosen(&model, &self.person)?, self.chosen(&model, &self.other)?);
        let mut pairs =
            persons.iter().flat_map(|person| others.iter().map(move |other| (person, other)));
        if output.wants_json {
            output.json_list(
                pairs.map(|(person, other)| as_json(person, other, &model.view(person, other))),
            )?;
        } else {
            pairs.try_for_each(|(person, other)| print(&model, [person, other], output))?;
        }
        Ok(())
    }

    fn chosen(&self, model: &Model, named: &Option<String>) -> Result<Vec<PersonId>, FileError> {
        let Some(id) = named.as_deref().map(PersonId::from) else {
            return Ok(model.persons.keys().cloned().collect());
        };
        model.require_person(&id).map_err(|message| FileError::new(&self.model, message))?;
        Ok(vec![id])
    }
}

fn as_json(person: &PersonId, other: &PersonId, view: &View<'_>) -> Value {
    let tactics = view.tactics().map(|(action, tactic)| {
        let (response, performs) = (tactic.value.response, tactic.value.performs);
        let mut entry = json!({
            "action": action, "affinity": response.affinity, "dominance": response.dominance,
            "performs": performs,
        });
        let Tactic { when, scale, then, .. } = tactic.value;
        let scale = scale.map(|it| json!({"by": it.by.name(), "factors": it.factors}));
        let then = (!then.is_empty()).then(|| json!(then));
        for (key, value) in [("when", condition(when)), ("scale", scale), ("then", then)] {
            value.into_iter().for_each(|value| entry[key] = value);
        }
        entry
    });
    let strategies = view.strategies().iter().map(|one| {
        json!({
            "name": one.name, "when": condition(&one.when), "goal": goal(&one.goal),
            "weight": one.weight, "without": one.without,
        })
    });
    let source = |source: Source<'_>| json!({"person": source.person, "other": source.other});
    json!({
        "person": person,
        "other": other,
        "affinity": view.position().affinity,
        "dominance": view.position().dominance,
        "weight": view.weight(),
        "goal": goal(view.goal()),
        "strategies": strategies.collect::<Vec<_>>(),
        "tactics": tactics.collect::<Vec<_>>(),
        "sources": {
            "affinity": view.affinity.map(|set| source(set.source)),
            "dominance": view.dominance.map(|set| source(set.source)),
            "goal": view.goal.map(|set| source(set.source)),
        },
    })
}

fn goal(goal: &Goal) -> Value {
    let areas = goal.areas.iter().map(|area| match area {
        Area::Box { affinity: x, dominance: y } => {
            json!({"shape": "box", "affinity": [x.low, x.high], "dominance": [y.low, y.high]})
        }
        Area::Polygon(points) => {
            let points: Vec<_> =
                points.iter().map(|point| [point.affinity, point.dominance]).collect();
            json!({"shape": "polygon", "points": points})
        }
    });
    areas.collect()
}

fn condition(condition: &Condition) -> Option<Value> {
    let clauses = condition.clauses.iter().map(|Clause { fact, bound, value }| {
        let bound = <&str>::from(bound);
        json!({"fact": fact.name(), "person": fact.person(), "action": fact.action(), "bound": bound, "value": value})
    });
    (!condition.is_empty())
        .then(|| json!({"any": condition.any, "clauses": clauses.collect::<Value>()}))
}

fn print(model: &Model, [person, other]: [&PersonId; 2], output: &mut Output) -> io::Result<()> {
    let view = model.view(person, other);
    let mut row = |name: String, value: String, source: Option<Source<'_>>| {
        let from = source.filter(|source| !source.is(person, other));
        let from =
            from.map(|source| tr!("show-from", person = source.person, other = source.other));
        output.line(format!("{name:<22} {value:<30} {}", from.unwrap_or_default()).trim_end())
    };
    let position = view.position();
    row(format!("{person} → {other}"), String::new(), None)?;
    row(
        format!("  {}", msg!("affinity")),
        signed(position.affinity),
        view.affinity.map(|set| set.source),
    )?;
    row(
        format!("  {}", msg!("dominance")),
        signed(position.dominance),
        view.dominance.map(|set| set.source),
    )?;
    if let Some(weight) = view.weight {
        row(format!("  {}", msg!("weight")), weight.value.to_string(), Some(weight.source))?;
    }
    for area in &view.goal().areas {
        row(format!("  {}", msg!("goal")), describe(area), view.goal.map(|set| set.source))?;
    }
    for (index, strategy) in view.strategies().iter().enumerate() {
        let when = meaning::only_when(model, &strategy.when).map(|when| when.to_string());
        let (name, source) =
            (meaning::strategy_name(strategy, index), view.strategies.map(|set| set.source));
        row(format!("  {name}"), when.unwrap_or_default(), source)?;
        for area in &strategy.goal.areas {
            row(format!("    {}", msg!("goal")), describe(area), None)?;
        }
    }
    for (action, tactic) in view.tactics() {
        let response = tactic.value.response;
        let only = if tactic.value.performs { String::new() } else { tr!("show-react-only") };
        let value = format!("{}, {} {only}", signed(response.affinity), signed(response.dominance));
        row(format!("    {action}"), value, Some(tactic.source))?;
        for words in meaning::refinements(model, tactic.value) {
            row(String::new(), words.to_string(), None)?;
        }
    }
    output.line("")
}

fn describe(area: &Area) -> String {
    match area {
        Area::Box { affinity: x, dominance: y } => {
            format!("{}…{}, {}…{}", signed(x.low), signed(x.high), signed(y.low), signed(y.high))
        }
        Area::Polygon(points) => tr!("show-polygon", count = points.len()),
    }
}
