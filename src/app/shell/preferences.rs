use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const KEY: &str = "preferences";
const MOST_RECENT: usize = 5;

/// What is remembered from one launch to the next.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The latest first.
    pub recent: Vec<PathBuf>,
    /// The code of the one that was chosen.
    pub language: Option<String>,
    pub has_seen_guide: bool,
}

impl Preferences {
    pub fn load(storage: Option<&dyn eframe::Storage>) -> Self {
        storage.and_then(|storage| eframe::get_value(storage, KEY)).unwrap_or_default()
    }

    pub fn save(&self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, KEY, self);
    }

    pub fn remember(&mut self, path: &Path) {
        // A path that is not Unicode cannot be stored, and would take the others with it.
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
        else {
            return;
        };
        self.recent.retain(|known| *known != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
    }
}
