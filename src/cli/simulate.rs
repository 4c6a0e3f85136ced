use super::{Failure, Output, load, seconds, spare_input};
use crate::formats::{FileError, event_log, file};
use crate::locale::{msg, signed, tr};
use crate::mind::{ActionIndex, Event, Happening, Tick, Who};
use crate::model::PersonId;
use crate::space::Point;
use crate::world::{Senses, Stage, World};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

/// Acts and views are listed for scenes of up to this many.
const MOST_LISTED: usize = 50;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("stage").required(true))]
pub(super) struct Simulate {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, group = "stage", help = tr!("help-scene"))]
    scene: Option<String>,
    #[arg(long, group = "stage", value_name = "PERSON,...", value_delimiter = ',', help = tr!("help-cast"))]
    cast: Vec<String>,
    #[arg(long, default_value_t = 1, help = tr!("help-seed"))]
    seed: u64,
    #[arg(long, default_value = "60", value_parser = seconds, help = tr!("help-seconds"))]
    seconds: Tick,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000), help = tr!("help-runs"))]
    runs: u64,
    #[arg(long, help = tr!("help-still"))]
    still: bool,
    #[arg(long, value_name = "FILE", help = tr!("help-log"))]
    log: Option<PathBuf>,
}

/// What one run came to.
struct Run {
    seed: u64,
    act_count: u64,
    acts: BTreeMap<(Who, ActionIndex, Who), u64>,
    /// Who sees whom where, at the start and at the end.
    views: Vec<(Who, Who, [Point; 2])>,
}

impl Simulate {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let model = load(&self.model)?;
        let cast: Vec<PersonId> = self.cast.iter().map(|id| id.trim().into()).collect();
        let stage = match &self.scene {
            Some(scene) => Stage::of_scene(model, &scene.as_str().into()),
            None => Stage::of_cast(model, &cast),
        };
        let stage = Arc::new(stage.map_err(|message| FileError::new(&self.model, message))?);
        let seeds: Vec<u64> = (0..self.runs).map(|run| self.seed.wrapping_add(run)).collect();

        let mut runs = Vec::new();
        match &self.log {
            None => {
                runs.par_extend(seeds.par_iter().map(|&seed| self.run_once(&stage, seed, |_| ())))
            }
            Some(path) => {
                spare_input(path, &self.model)?;
                file::replace(path, |log| {
                    let logged = seeds.iter().map(|&seed| self.run_logged(&stage, seed, log));
                    runs = logged.collect::<io::Result<_>>()?;
                    Ok(())
                })?;
            }
        }
        if output.wants_json {
            output.json(
                &json!({"runs": runs.iter().map(|run| run.as_json(&stage)).collect::<Vec<_>>()}),
            )?;
        } else {
            runs.iter().try_for_each(|run| run.print(&stage, output))?;
        }
        Ok(())
    }

    fn run_logged(&self, stage: &Arc<Stage>, seed: u64, log: &mut dyn Write) -> io::Result<Run> {
        let mut written = Ok(());
        let run = self.run_once(stage, seed, |event| {
            let mut entry = event_log::entry(event, stage);
            if self.runs > 1 {
                entry["seed"] = seed.into();
            }
            if written.is_ok() {
                written = writeln!(log, "{entry}");
            }
        });
        written.map(|()| run)
    }

    fn run_once(&self, stage: &Arc<Stage>, seed: u64, mut observe: impl FnMut(&Event)) -> Run {
        let senses = if self.still { Senses::Still } else { Senses::Bodily };
        let mut world = World::new(stage.clone(), seed, senses);
        let listed: Vec<Who> = stage.everyone().filter(|_| is_listed(stage)).collect();
        let pairs = listed.iter().flat_map(|&who| listed.iter().map(move |&other| (who, other)));
        let views = pairs.filter(|(who, other)| who != other);
        let views =
            views.map(|(who, other)| (who, other, [world.position(who, other); 2])).collect();
        let mut run = Run { seed, act_count: 0, acts: BTreeMap::new(), views };
        world.run_until(self.seconds, |event| {
            if let Happening::Act { actor, choice, .. } = &event.what {
                run.act_count += 1;
                if is_listed(stage) {
                    *run.acts.entry((*actor, choice.action, choice.target)).or_default() += 1;
                }
            }
            observe(&event);
        });
        for (who, other, [_, end]) in &mut run.views {
            *end = world.position(*who, *other);
        }
        run
    }
}

fn is_listed(stage: &Stage) -> bool {
    stage.members().len() <= MOST_LISTED
}

impl Run {
    fn as_json(&self, stage: &Stage) -> Value {
        let mut run = json!({"seed": self.seed, "individuals": stage.members().len(), "act_count": self.act_count});
        if is_listed(stage) {
            let acts = self.acts.iter().map(|(&(actor, action, target), count)| {
                let action = stage.culture().action_id(action);
                json!({"actor": stage.id(actor), "action": action, "target": stage.id(target), "count": count})
            });
            let views = self.views.iter().map(|&(who, other, [_, end])| {
                json!({"who": stage.id(who), "other": stage.id(other), "affinity": end.affinity, "dominance": end.dominance})
            });
            (run["acts"], run["views"]) = (acts.collect(), views.collect());
        }
        run
    }

    fn print(&self, stage: &Stage, output: &mut Output) -> io::Result<()> {
        let (seed, individuals) = (self.seed.to_string(), stage.members().len());
        output.line(msg!(
            "simulate-run",
            seed = seed,
            individuals = individuals,
            acts = self.act_count as f64
        ))?;
        for (&(actor, action, target), count) in &self.acts {
            let action = stage.culture().action_id(action);
            output.line(format!(
                "{count:>6} × {} → {}: {action}",
                stage.id(actor),
                stage.id(target)
            ))?;
        }
        for &(who, other, ends) in &self.views {
            let [start, end] =
                ends.map(|at| format!("{}, {}", signed(at.affinity), signed(at.dominance)));
            let view = msg!(
                "simulate-view",
                who = stage.id(who),
                other = stage.id(other),
                start = start,
                end = end
            );
            output.line(format!("  {view}"))?;
        }
        Ok(())
    }
}
