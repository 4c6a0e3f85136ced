//! Missions as web courses.

mod bookmarks;
mod browser;
mod package;
mod tracking;

use crate::support::Folder;
use zip::ZipArchive;

/// Publishes `m.xml` as `m.zip`, and unzips that into `site`.
fn published(folder: Folder, mission: &str) -> Folder {
    folder.run(&format!("publish m.xml --mission {mission} --out m.zip")).success();
    let package = std::fs::File::open(folder.path("m.zip")).unwrap();
    ZipArchive::new(package).unwrap().extract(folder.path("site")).unwrap();
    folder
}
