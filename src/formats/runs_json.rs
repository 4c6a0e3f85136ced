//! Runs and their summaries, as `simulate --json` prints them.

use super::event_log::joined;
use super::{town_log, work_log};
use crate::experiment::{Batch, Chronicle, Contrast, Measure, Outcome, Spread, Sweep};
use crate::mind::Deed;
use crate::world::Stage;
use serde_json::{Value, json};

/// Each run, and the spread of every measure if there are several.
pub fn batch(batch: &Batch) -> Value {
    let runs: Vec<_> = batch.outcomes.iter().map(|one| run(one, &batch.stage)).collect();
    let mut all = json!({"runs": runs});
    if batch.outcomes.len() > 1 {
        all["summary"] = summary(batch);
    }
    all
}

/// The second scene's runs, and how each measure that both have differs from the first's.
pub fn versus([first, second]: [&Batch; 2]) -> Value {
    let differences = Measure::all(&first.stage).into_iter().filter_map(|one| {
        let contrast = Contrast::between(first.spread(&one)?, second.spread(&one)?);
        let mut entry = measure(&one);
        entry["difference"] = contrast.difference.into();
        (entry["interval"], entry["clear"]) =
            (json!(contrast.interval), contrast.is_clear().into());
        Some(entry)
    });
    let mut all = batch(second);
    all["differences"] = differences.collect();
    all
}

/// The summary at each value, and where each measure that tips does so.
pub fn sweep(sweep: &Sweep, stage: &Stage) -> Value {
    let steps =
        sweep.steps.iter().map(|(value, batch)| json!({"value": value, "summary": summary(batch)}));
    let tips = Measure::all(stage).into_iter().filter_map(|one| {
        let (tip, mut entry) = (sweep.tip(&one)?, measure(&one));
        (entry["value"], entry["level"]) = (tip.value.into(), tip.level.into());
        entry["rises"] = tip.rises.into();
        Some(entry)
    });
    json!({"dial": sweep.dial.path(), "steps": steps.collect::<Value>(), "tips": tips.collect::<Value>()})
}

fn run(outcome: &Outcome, stage: &Stage) -> Value {
    let mut run = json!({
        "seed": outcome.seed, "individuals": stage.members().len(), "act_count": outcome.act_count(),
    });
    if let Some(chronicle) = &outcome.town {
        run["town"] = self::chronicle(chronicle, stage);
    }
    if outcome.is_listed() {
        let acts = outcome.deeds.iter().map(|(&Deed { actor, action, target }, count)| {
            let action = stage.culture().action_id(action);
            json!({"actor": stage.id(actor), "action": action, "target": stage.id(target), "count": count})
        });
        let views = outcome.views().map(|(who, other, end)| {
            json!({"who": stage.id(who), "other": stage.id(other), "affinity": end.affinity, "dominance": end.dominance})
        });
        (run["acts"], run["views"]) = (acts.collect(), views.collect());
    }
    let tasks = outcome.tasks.iter().map(|(&(who, task), &(at, failure))| {
        let own = json!({"who": stage.id(who), "task": work_log::id(&stage.work().tasks, task), "done": failure.is_none(), "t": at.seconds()});
        joined([own].into_iter().chain(failure.map(|it| work_log::obstacle(it, stage))))
    });
    if stage.scene().has_work() {
        run["tasks"] = tasks.collect();
    }
    run
}

fn summary(batch: &Batch) -> Value {
    let entries = Measure::all(&batch.stage).into_iter().filter_map(|one| {
        let (Spread { mean, interval, median, usual, extremes }, mut entry) =
            (batch.spread(&one)?, measure(&one));
        (entry["mean"], entry["interval"]) = (mean.into(), json!(interval));
        if !one.is_share() {
            entry["median"] = median.into();
            (entry["usual"], entry["extremes"]) = (json!(usual), json!(extremes));
        }
        Some(entry)
    });
    entries.collect()
}

fn measure(measure: &Measure) -> Value {
    match measure {
        Measure::Leads { judge, who } => json!({"measure": "leads", "judge": judge, "who": who}),
        Measure::Happens(action) => json!({"measure": "happens", "action": action}),
        Measure::Count(action) => json!({"measure": "count", "action": action}),
        Measure::Acts => json!({"measure": "acts"}),
        Measure::HostileActs => json!({"measure": "hostile-acts"}),
        Measure::Departures => json!({"measure": "departures"}),
        Measure::Finishes(task) => json!({"measure": "finishes", "task": task}),
        Measure::Takes(task) => json!({"measure": "takes", "task": task}),
        Measure::Mood(feeling) => json!({"measure": "feeling", "feeling": <&str>::from(feeling)}),
        Measure::View { who, other, axis } => {
            json!({"measure": "view", "who": who, "other": other, "axis": axis})
        }
    }
}

fn chronicle(it: &Chronicle, stage: &Stage) -> Value {
    let rumours = it.rumours.iter().map(|&(about, heard, opinion)| {
        json!({"about": town_log::subject(about, stage), "heard_by": heard, "opinion": opinion})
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
