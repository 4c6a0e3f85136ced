//! Runs, told for people.

use crate::cli::Output;
use crate::experiment::{Batch, Contrast, Measure, Outcome, Spread, Sweep, Trial};
use crate::locale::{clock, msg, signed};
use crate::mind::Deed;
use crate::world::work::Names;
use crate::world::{Stage, World};
use std::io;
use std::sync::Arc;

pub fn one_run(
    stage: &Arc<Stage>,
    run: &Outcome,
    trial: Trial,
    output: &mut Output,
) -> io::Result<()> {
    let (seed, individuals) = (run.seed.to_string(), stage.members().len());
    let acts = run.act_count() as f64;
    output.line(msg!("simulate-run", seed = seed, individuals = individuals, acts = acts))?;
    for (&Deed { actor, action, target }, count) in &run.deeds {
        let action = stage.culture().action_id(action);
        output.line(format!(
            "{count:>6} × {} → {}: {action}",
            stage.id(actor),
            stage.id(target)
        ))?;
    }
    for (&(who, task), &(at, failure)) in &run.tasks {
        let (who, task, time) = (stage.id(who), stage.task_name(task), clock(at.seconds()));
        output.line(match failure {
            None => msg!("simulate-task-done", who = who, task = task, time = time),
            Some(it) => msg!(
                "simulate-task-failed",
                who = who,
                task = task,
                time = time,
                reason = stage.obstacle(it)
            ),
        })?;
    }
    if let Some(town) = &run.town {
        let [threat, abroad] = [town.threat, town.abroad()].map(|share| (share * 100.0).round());
        output.line(msg!(
            "simulate-town",
            time = crate::locale::time_of_day(town.hour),
            threat = threat,
            abroad = abroad,
            councils = town.councils
        ))?;
        if town.days > 0 {
            output.line(msg!("simulate-days", full = town.full_days, days = town.days))?;
        }
        let stage = stage.peopled(run.seed);
        for &(about, heard, opinion) in &town.rumours {
            output.line(msg!(
                "simulate-rumour",
                subject = stage.subject_name(about),
                heard = heard,
                opinion = signed(opinion)
            ))?;
        }
    }
    if !run.is_listed() {
        return Ok(());
    }
    let outset = World::new(stage.clone(), run.seed, trial.senses);
    for (who, other, end) in run.views() {
        let [start, end] = [outset.position(who, other), end]
            .map(|at| format!("{}, {}", signed(at.affinity), signed(at.dominance)));
        let (who, other) = (stage.id(who), stage.id(other));
        let view = msg!("simulate-view", who = who, other = other, start = start, end = end);
        output.line(format!("  {view}"))?;
    }
    Ok(())
}

pub fn heading(trial: Trial, output: &mut Output) -> io::Result<()> {
    let [first, last] = [0, trial.runs - 1].map(|run| trial.seed(run).to_string());
    let seconds = trial.length.seconds();
    output.line(msg!(
        "simulate-runs",
        runs = trial.runs,
        seconds = seconds,
        first = first,
        last = last
    ))
}

pub fn spreads(batch: &Batch, output: &mut Output) -> io::Result<()> {
    output.line(msg!("simulate-spread-key"))?;
    for measure in Measure::all(&batch.stage) {
        let Some(spread) = batch.spread(&measure).filter(|&it| !is_nothing(it)) else { continue };
        let [low, high] = spread.usual.map(|end| measure.amount(end));
        let usual = if measure.is_share() { String::new() } else { format!("({low} … {high})") };
        let (mean, what) = (measure.amount(spread.mean), measure.description(&batch.stage));
        output.line(format!("{mean:>8} {usual:<18} {what}"))?;
    }
    Ok(())
}

pub fn comparison([first, second]: [&Batch; 2], output: &mut Output) -> io::Result<()> {
    output.line(msg!("simulate-versus-key"))?;
    for measure in Measure::all(&first.stage) {
        let Some((one, other)) = first.spread(&measure).zip(second.spread(&measure)) else {
            continue;
        };
        if !is_nothing(one) || !is_nothing(other) {
            let mark = if Contrast::between(one, other).is_clear() { '*' } else { ' ' };
            let [one, other] = [one, other].map(|spread| measure.amount(spread.mean));
            output.line(format!(
                "{one:>8} {other:>8} {mark} {}",
                measure.description(&first.stage)
            ))?;
        }
    }
    Ok(())
}

pub fn tips(sweep: &Sweep, stage: &Stage, output: &mut Output) -> io::Result<()> {
    let tipping = Measure::all(stage).into_iter().filter_map(|one| Some((sweep.tip(&one)?, one)));
    let tipping: Vec<_> = tipping.collect();
    let dial = sweep.dial.description(stage.culture().model());
    if tipping.is_empty() {
        return output.line(msg!("simulate-no-tips", dial = dial));
    }
    let row =
        |cells: Vec<String>| cells.iter().map(|cell| format!("{cell:>7} ")).collect::<String>();
    let values = sweep.steps.iter().map(|(value, _)| format!("{value:.2}"));
    output.line(format!("{} {dial}", row(values.collect())))?;
    for (tip, measure) in tipping {
        let means =
            sweep.curve(&measure).into_iter().map(|(_, spread)| measure.amount(spread.mean));
        let (what, value) = (measure.description(stage), format!("{:.2}", tip.value));
        output.line(format!(
            "{} {}",
            row(means.collect()),
            msg!("simulate-tip", measure = what, value = value)
        ))?;
    }
    Ok(())
}

fn is_nothing(spread: Spread) -> bool {
    spread.extremes == [0.0; 2]
}
