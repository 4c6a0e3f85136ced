use super::{Failure, Output, load, output};
use crate::diorama::maquette::Subject;
use crate::formats::{self, ExportFormat, FileError};
use crate::locale::{msg, tr};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Export {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, value_name = "FILE", help = tr!("help-export-out"))]
    out: PathBuf,
    #[arg(long, help = tr!("help-export-scene"))]
    scene: Option<String>,
    #[arg(long, conflicts_with_all = ["scene", "into"], help = tr!("help-export-person"))]
    person: Option<String>,
    #[arg(long, value_name = "FILE", help = tr!("help-export-into"))]
    into: Option<PathBuf>,
    #[arg(long, help = tr!("help-export-runtime"))]
    runtime: bool,
}

impl Export {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let (model, format) = (load(&self.model)?, ExportFormat::required(&self.out)?);
        let needs = [
            ("--into", self.into.is_some() && !format.is_3d(), ".dae, .glb"),
            ("--person", self.person.is_some() && !format.is_3d(), ".dae, .glb"),
            ("--runtime", self.runtime && format != ExportFormat::Lua, ".lua"),
        ];
        if let Some((option, _, known)) = needs.into_iter().find(|&(_, is_amiss, _)| is_amiss) {
            output::usage_error(msg!("usage-export-option", option = option, known = known));
        }
        let subject = match (self.scene.as_deref(), self.person.as_deref()) {
            (Some(scene), _) => Subject::Scene(scene.into()),
            (_, Some(person)) => Subject::Person(person.into()),
            _ => Subject::Usual,
        };
        subject.scene(&model).map_err(|message| FileError::new(&self.model, message))?;
        super::spare_input(&self.out, &self.model)?;
        let export = formats::Export {
            format,
            subject,
            into: self.into,
            with_runtime: self.runtime,
            ..Default::default()
        };
        super::write_model(&model, Some(&self.model), &export, &self.out)?;
        Ok(output.wrote(&self.out)?)
    }
}
