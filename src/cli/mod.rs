//! The command line, with a file for each command. It holds no rule of its own.

mod aggregate;
mod answers;
mod check;
mod describe;
mod export;
mod interview;
mod open;
mod output;
mod passphrase;
mod play;
mod publish;
mod render;
mod results;
mod script;
mod serve;
mod show;
mod simulate;
mod why;

use crate::formats::media::Media;
use crate::formats::{self, FileError};
use crate::locale::{Message, msg, tr};
use crate::mind::Tick;
use crate::model::{Model, SAFE_INFORMANTS};
use clap::{Parser, Subcommand};
use output::Output;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

/// The longest that a run may be, in seconds: about four months.
const LONGEST_RUN: f64 = 1e7;

#[derive(Parser)]
#[command(name = "peoplekit", version, about = tr!("help-about"))]
struct Arguments {
    #[arg(help = tr!("help-open"))]
    model: Option<PathBuf>,
    #[arg(long, global = true, help = tr!("help-json"))]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("help-check"))]
    Check(check::Check),
    #[command(about = tr!("help-show"))]
    Show(show::Show),
    #[command(about = tr!("help-aggregate"))]
    Aggregate(Box<aggregate::Aggregate>),
    #[command(about = tr!("help-interview"))]
    Interview(interview::Interview),
    #[command(about = tr!("help-simulate"))]
    Simulate(simulate::Simulate),
    #[command(about = tr!("help-why"))]
    Why(why::Why),
    #[command(about = tr!("help-render"))]
    Render(render::Render),
    #[command(about = tr!("help-export"))]
    Export(export::Export),
    #[command(about = tr!("help-play"))]
    Play(play::Play),
    #[command(about = tr!("help-publish"))]
    Publish(publish::Publish),
    #[command(about = tr!("help-serve"))]
    Serve(serve::Serve),
    #[command(about = tr!("help-script"))]
    Script(script::Script),
    #[command(about = tr!("help-results"))]
    Results(results::Results),
    #[command(about = tr!("help-completions"))]
    Completions(describe::Completions),
    #[command(about = tr!("help-manual"))]
    Manual(describe::Manual),
}

/// Why a command did not do its job.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Said(#[from] Message),
    #[error("{}", tr!("cannot-print", cause = .0.to_string()))]
    Printing(#[from] io::Error),
}

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = Output::new(arguments.json);
    let outcome = match (arguments.command, arguments.model) {
        (None, model) => open::run(model),
        (Some(_), Some(stray)) => {
            output::usage_error(msg!("usage-stray", text = stray.display().to_string()))
        }
        (Some(Command::Check(command)), None) => command.run(&mut output),
        (Some(Command::Show(command)), None) => command.run(&mut output),
        (Some(Command::Aggregate(command)), None) => command.run(&mut output),
        (Some(Command::Interview(command)), None) => command.run(),
        (Some(Command::Simulate(command)), None) => command.run(&mut output),
        (Some(Command::Why(command)), None) => command.run(&mut output),
        (Some(Command::Render(command)), None) => command.run(&mut output),
        (Some(Command::Export(command)), None) => command.run(&mut output),
        (Some(Command::Play(command)), None) => command.run(&mut output),
        (Some(Command::Publish(command)), None) => command.run(&mut output),
        (Some(Command::Serve(command)), None) => command.run(&mut output),
        (Some(Command::Completions(command)), None) => command.run(&mut output),
        (Some(Command::Manual(command)), None) => command.run(&mut output),
        (Some(Command::Script(command)), None) => command.run(&mut output),
        (Some(Command::Results(command)), None) => command.run(&mut output),
    };
    let flushed = output.finish().map_err(Failure::from);
    match outcome.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Printing(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            output::tell(failure);
            ExitCode::FAILURE
        }
    }
}

/// Reads a model that has no errors, and tells of its warnings.
fn load(path: &Path) -> Result<Arc<Model>, FileError> {
    let loaded = formats::load(path)?.sound(path)?;
    for warning in loaded.problems {
        output::tell(msg!("warning", text = warning.fault.in_file(path)));
    }
    Ok(Arc::new(loaded.model))
}

/// Writes a model with its media, and points out what in it could give an informant away.
fn write_model(
    model: &Arc<Model>,
    source: Option<&Path>,
    export: &formats::Export,
    out: &Path,
) -> Result<(), FileError> {
    let source = source.filter(|_| {
        export.format.carries_model() || export.format == formats::ExportFormat::Course
    });
    let (media, missing) = source.map(|source| Media::beside(source, model)).unwrap_or_default();
    export.write(model, &media, out)?;
    output::warn(&missing);
    if let count @ 1.. = model.revealing().count() {
        let warning = msg!("export-revealing", count = count, least = SAFE_INFORMANTS);
        output::tell(msg!("warning", text = format!("{warning} {}", model.revealing_views())));
    }
    Ok(())
}

/// Refuses to write a result over a file that it was made from.
fn spare_input(out: &Path, input: &Path) -> Result<(), FileError> {
    match formats::file::is_same(out, input) {
        true => Err(FileError::new(out, msg!("output-is-input"))),
        false => Ok(()),
    }
}

/// Reads a number of seconds.
fn seconds(text: &str) -> Result<Tick, Message> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LONGEST_RUN).contains(seconds));
    seconds.map(Tick::from_seconds).ok_or_else(|| msg!("usage-seconds", limit = LONGEST_RUN))
}
