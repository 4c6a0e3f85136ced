use super::{Failure, Output, load, output, spare_input, write_model};
use crate::formats::{Export, ExportFormat, FileError, languages};
use crate::locale::{msg, tr};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Publish {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, help = tr!("help-mission"))]
    mission: String,
    #[arg(long, value_name = "FILE", help = tr!("help-publish-out"))]
    out: PathBuf,
    #[arg(long, value_name = "FOLDER", help = tr!("help-publish-languages"))]
    languages: Option<PathBuf>,
}

impl Publish {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let model = load(&self.model)?;
        if ExportFormat::of(&self.out) != Some(ExportFormat::Course) {
            return Err(
                FileError::new(&self.out, msg!("unknown-export-format", known = ".zip")).into()
            );
        }
        spare_input(&self.out, &self.model)?;
        if let Some(folder) = &self.languages {
            let found = languages::in_folder(folder);
            if found.is_empty() {
                return Err(FileError::new(folder, msg!("publish-no-languages")).into());
            }
            found.into_iter().try_for_each(|read| read.map(drop))?;
        }
        let (mission, languages) = (Some(self.mission.as_str().into()), self.languages);
        let export = Export { mission, languages, ..Export::to(ExportFormat::Course) };
        let course =
            export.course(&model).map_err(|message| FileError::new(&self.model, message))?;
        write_model(&model, Some(&self.model), &export, &self.out)?;
        for warning in course.borrowed_fonts().into_iter().chain(course.undrawn()) {
            output::tell(msg!("warning", text = warning));
        }
        Ok(output.wrote(&self.out)?)
    }
}
