use super::{Failure, Output, output};
use crate::formats::mission::Class;
use crate::locale::{msg, tr};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Results {
    #[arg(value_name = "DIR", help = tr!("help-results-folder"))]
    folder: PathBuf,
    #[arg(long, value_name = "FILE", help = tr!("help-results-report"))]
    report: Vec<PathBuf>,
}

impl Results {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let class = Class::read(&self.folder)?;
        output::warn(&class.damage);
        self.report.iter().try_for_each(|path| class.write(path))?;
        if output.wants_json {
            let learners = class
                .missions()
                .into_keys()
                .flat_map(|id| class.learners(id).into_iter().map(move |it| (id, it)));
            let learners = learners.map(|(id, it)| json!({"mission": id, "learner": it.name, "passed": it.has_passed(), "attempts": it.results}));
            return Ok(output.json_list(learners)?);
        }
        if class.missions().is_empty() {
            output.line(msg!("class-empty"))?;
        }
        for (id, title) in class.missions() {
            output.line(format!("{title}: {}", class.headline(id)))?;
            for learner in class.learners(id) {
                output.line(format!(
                    "  {}: {} ({})",
                    learner.shown_name(),
                    learner.progress(),
                    learner.verdict()
                ))?;
            }
        }
        Ok(())
    }
}
