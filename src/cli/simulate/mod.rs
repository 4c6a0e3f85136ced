mod report;

use super::{Failure, Output, load, seconds, spare_input};
use crate::experiment::{Batch, Dial, Sweep, Trial};
use crate::formats::{FileError, event_log, file, runs_json};
use crate::locale::{Message, msg, tr};
use crate::mind::Tick;
use crate::model::PersonId;
use crate::progress::Progress;
use crate::world::{Senses, Stage};
use rayon::prelude::*;
use serde_json::json;
use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;
use std::sync::Arc;
use tempfile::SpooledTempFile;

/// The most values in a sweep.
const MOST_STEPS: usize = 101;
/// A run's log waits for its turn in memory up to this size, and in a file beyond it.
const LOG_IN_MEMORY: usize = 16 << 20;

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
    #[arg(long, value_name = "SCENE", conflicts_with = "log", help = tr!("help-versus"))]
    versus: Option<String>,
    #[arg(long, value_name = "VALUE=LOW:HIGH[:STEPS]", value_parser = stretch, conflicts_with_all = ["log", "versus"], help = tr!("help-sweep"))]
    sweep: Option<Stretch>,
}

/// What `--sweep` asks for.
#[derive(Clone)]
struct Stretch {
    path: String,
    ends: [f64; 2],
    steps: usize,
}

impl Simulate {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let (model, in_model) =
            (load(&self.model)?, |message| FileError::new(&self.model, message));
        let cast: Vec<PersonId> = self.cast.iter().map(|id| id.trim().into()).collect();
        let scene = |id: &String| Stage::of_scene(model.clone(), &id.as_str().into());
        let stage = self.scene.as_ref().map_or_else(|| Stage::of_cast(model.clone(), &cast), scene);
        let stage = Arc::new(stage.map_err(in_model)?);
        let rival = self.versus.as_ref().map(scene).transpose().map_err(in_model)?;
        let (trial, progress) = (self.trial(), Progress::default());

        if let Some(Stretch { path, ends, steps }) = &self.sweep {
            let dial = Dial::find(&model, path).map_err(in_model)?;
            let values = Sweep::values(&dial, *ends, *steps);
            let sweep = Sweep::run(&stage, dial, &values, trial, &progress).map_err(in_model)?;
            if output.wants_json {
                return Ok(output.json(&json!({"sweep": runs_json::sweep(&sweep, &stage)}))?);
            }
            report::heading(trial, output)?;
            return Ok(report::tips(&sweep, &stage, output)?);
        }
        let mut batch = Batch { stage, outcomes: Vec::new() };
        match &self.log {
            None => batch = trial.run(batch.stage, &progress)?,
            Some(path) => {
                spare_input(path, &self.model)?;
                file::replace(path, |log| run_logged(trial, &mut batch, log))?;
            }
        }
        let rival = rival.map(|stage| trial.run(Arc::new(stage), &progress)).transpose()?;
        Ok(print(trial, &batch, rival.as_ref(), output)?)
    }

    fn trial(&self) -> Trial {
        let senses = if self.still { Senses::Still } else { Senses::Bodily };
        Trial { first_seed: self.seed, runs: self.runs as usize, length: self.seconds, senses }
    }
}

fn print(
    trial: Trial,
    batch: &Batch,
    rival: Option<&Batch>,
    output: &mut Output,
) -> io::Result<()> {
    if output.wants_json {
        let mut all = runs_json::batch(batch);
        if let Some(rival) = rival {
            all["versus"] = runs_json::versus([batch, rival]);
        }
        return output.json(&all);
    }
    if let (None, [only]) = (rival, &batch.outcomes[..]) {
        return report::one_run(&batch.stage, only, trial, output);
    }
    report::heading(trial, output)?;
    match rival {
        Some(rival) => report::comparison([batch, rival], output),
        None => report::spreads(batch, output),
    }
}

/// Makes a few runs at a time in parallel, and writes their events in the order of their seeds.
fn run_logged(trial: Trial, batch: &mut Batch, log: &mut dyn Write) -> io::Result<()> {
    let (stage, progress) = (batch.stage.clone(), Progress::default());
    let one = |run| {
        let (seed, mut written) = (trial.seed(run), Ok(()));
        let stage =
            if trial.senses == Senses::Bodily { stage.peopled(seed) } else { stage.clone() };
        let mut lines = BufWriter::new(SpooledTempFile::new(LOG_IN_MEMORY));
        let outcome = trial.run_once(&stage, seed, &progress, |event| {
            let mut entry = event_log::entry(event, &stage);
            if trial.runs > 1 {
                entry["seed"] = seed.into();
            }
            if written.is_ok() {
                written = writeln!(lines, "{entry}");
            }
        });
        written?;
        Ok((outcome.map_err(io::Error::other)?, lines.into_inner()?))
    };
    let stride = 4 * rayon::current_num_threads();
    for first in (0..trial.runs).step_by(stride) {
        let runs = (first..trial.runs.min(first + stride)).into_par_iter();
        for (outcome, mut lines) in runs.map(one).collect::<io::Result<Vec<_>>>()? {
            lines.rewind()?;
            io::copy(&mut lines, log)?;
            batch.outcomes.push(outcome);
        }
    }
    Ok(())
}

fn stretch(text: &str) -> Result<Stretch, Message> {
    let read = || {
        let (path, numbers) = text.rsplit_once('=')?;
        let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.is_finite());
        let (low, high, steps) = match numbers.split(':').collect::<Vec<_>>()[..] {
            [low, high] => (low, high, 11),
            [low, high, steps] => (low, high, steps.trim().parse().ok()?),
            _ => return None,
        };
        let stretch = Stretch { path: path.into(), ends: [number(low)?, number(high)?], steps };
        (2..=MOST_STEPS).contains(&steps).then_some(stretch)
    };
    read().ok_or_else(|| msg!("usage-sweep", limit = MOST_STEPS))
}
