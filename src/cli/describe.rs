//! The command line's description of itself, for a shell or for `man`.

use super::{Arguments, Failure, Output};
use crate::formats::file;
use crate::locale::tr;
use clap::CommandFactory;
use clap_mangen::Man;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Completions {
    #[arg(help = tr!("help-shell"))]
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub(super) struct Manual {
    #[arg(value_name = "DIR", help = tr!("help-manual-folder"))]
    folder: PathBuf,
}

impl Completions {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "peoplekit", &mut script);
        let script = String::from_utf8_lossy(&script);
        Ok(if output.wants_json { output.json(&script) } else { output.line(script.trim_end()) }?)
    }
}

impl Manual {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let mut whole = Arguments::command().disable_help_subcommand(true);
        whole.build();
        file::make_folder(&self.folder)?;
        for page in whole.get_subcommands().chain([&whole]).cloned().map(Man::new) {
            file::replace(&self.folder.join(page.get_filename()), |out| page.render(out))?;
        }
        Ok(output.wrote(&self.folder)?)
    }
}
