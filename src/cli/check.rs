use super::{Failure, Output};
use crate::formats::{self, FileError, Loaded, Located};
use crate::locale::{msg, tr};
use crate::model::Severity;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Check {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
}

impl Check {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let problems = formats::load(&self.model).map_or_else(
            |error| {
                error
                    .faults
                    .into_iter()
                    .map(|fault| Located { severity: Severity::Error, fault })
                    .collect()
            },
            Loaded::checked,
        );
        let (errors, warnings): (Vec<_>, Vec<_>) =
            problems.iter().partition(|problem| problem.severity == Severity::Error);
        if output.wants_json {
            output.json_list(problems.iter().map(|Located { severity, fault }| {
                json!({
                    "severity": severity, "file": self.model.to_string_lossy(), "line": fault.line,
                    "code": fault.message.key(), "message": fault.message.to_string(),
                })
            }))?;
        } else {
            for warning in &warnings {
                output.line(msg!("warning", text = warning.fault.in_file(&self.model)))?;
            }
            output.line(msg!("check-summary", errors = errors.len(), warnings = warnings.len()))?;
        }
        let faults: Vec<_> = errors.into_iter().map(|error| error.fault.clone()).collect();
        if faults.is_empty() { Ok(()) } else { Err(FileError::several(&self.model, faults).into()) }
    }
}
