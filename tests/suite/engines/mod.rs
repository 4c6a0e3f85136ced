//! The runtimes, as games call them.

mod guide;
mod lively;
mod love;
mod lua;
mod native;
mod runtime;
mod script;

use crate::exports::bytes;
use crate::support::{Folder, root};
use peoplekit::formats::ExportFormat;
use peoplekit::model::Model;
use peoplekit::runtime::Society;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

const LUAS: [&str; 3] = ["lua5.1", "lua5.4", "luajit"];

/// The folder that holds the C library, which is built when it is first asked for.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--example", "peoplekit"]);
    let output = cargo.current_dir(root()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    PathBuf::from(env!("CARGO_BIN_EXE_peoplekit")).with_file_name("examples")
});

pub fn society(model: &Model) -> Society {
    Society::from_bytes(&bytes(model, ExportFormat::Model)).unwrap()
}

/// A folder with the model as `m.xml` and as `m.lua`.
fn exported(model: &Model) -> Folder {
    Folder::new()
        .with("m.xml", bytes(model, ExportFormat::Model))
        .with("m.lua", bytes(model, ExportFormat::Lua))
}

/// The `act` lines of what `simulate` logs, given these options.
fn logged_acts(folder: &Folder, options: &str) -> String {
    folder.run(&format!("simulate m.xml {options} --log log")).success();
    folder
        .read("log")
        .split_inclusive('\n')
        .filter(|line| line.contains(r#""event":"act""#))
        .collect()
}
