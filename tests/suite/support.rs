use peoplekit::formats::model_xml;
use peoplekit::model::Model;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const EXAMPLE: &str = include_str!("../fixtures/interface-example.xml");
pub const CAMP: &str = include_str!("../../sample-models/refugee-camp.xml");

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The sample of 24 groups.
pub fn border_town() -> &'static str {
    include_str!("../../sample-models/border-town.xml")
}

pub fn parse(xml: &str) -> Model {
    model_xml::from_str(xml).unwrap().model
}

/// A model file with this inside its root, starting on line 2.
pub fn wrapped(inside: &str) -> String {
    format!("<peoplekit version=\"1\">\n{inside}\n</peoplekit>")
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-9, "{found} is not {wanted}");
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2026);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// A folder in which to run the program.
pub struct Folder(tempfile::TempDir);

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|one| one.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs the program with no display. Arguments are split at spaces.
    pub fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_peoplekit"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        self.outcome(command.args(arguments.split_whitespace()))
    }

    pub fn outcome(&self, command: &mut Command) -> Outcome {
        let output = command.current_dir(self.0.path()).output();
        let output = output
            .unwrap_or_else(|error| panic!("{command:?}: {error}; tests/run installs the tools"));
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json")).success()).unwrap()
    }

    /// Runs a script of `tests/tools` with the Python that `tests/run` sets up.
    pub fn python(&self, script: &str, arguments: &[&str]) -> Outcome {
        let mut command = Command::new(root().join("target/test-tools/bin/python"));
        self.outcome(command.arg(root().join("tests/tools").join(script)).args(arguments))
    }

    pub fn node(&self, script: &str, arguments: &[&str]) -> Outcome {
        let mut command = Command::new("node");
        command.env("NODE_PATH", root().join("target/test-tools/node_modules"));
        self.outcome(command.arg(root().join("tests/tools").join(script)).args(arguments))
    }
}

impl Outcome {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn fails_with(&self, code: i32, words: &[&str]) {
        assert_eq!(self.code, code, "{}", self.stderr);
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in: {}", self.stderr);
        }
    }
}

/// The samples without their scenes of thousands, which the town's benchmark runs.
pub fn small_samples() -> impl Iterator<Item = Model> {
    peoplekit::formats::samples::MODELS.into_iter().map(|sample| {
        let mut model = sample.model().unwrap();
        model.scenes.retain(|_, scene| scene.population() <= 1000);
        model
    })
}
