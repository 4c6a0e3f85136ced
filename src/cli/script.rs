use super::{Failure, Output, load, spare_input};
use crate::formats::mission::{translations, write_script};
use crate::formats::{FileError, file};
use crate::locale::tr;
use crate::mission;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Script {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, help = tr!("help-mission"))]
    mission: String,
    #[arg(long, value_name = "FILE", help = tr!("help-script-out"))]
    out: PathBuf,
    #[arg(long, value_name = "CODE", help = tr!("help-language"))]
    language: Option<String>,
}

impl Script {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let (model, in_model) =
            (load(&self.model)?, |message| FileError::new(&self.model, message));
        let id = self.mission.as_str().into();
        spare_input(&self.out, &self.model)?;
        if file::has_extension(&self.out, "html") {
            write_script(
                &*mission::Script::new(&model, &id, self.language.as_deref()).map_err(in_model)?,
                &self.out,
            )?;
        } else {
            self.language.as_deref().map_or(Ok(()), crate::model::mission::check_language)?;
            translations::write(
                &model,
                model.require_mission(&id).map_err(in_model)?,
                self.language.as_slice(),
                &self.out,
            )?;
        }
        Ok(output.wrote(&self.out)?)
    }
}
