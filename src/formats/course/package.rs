//! The zip, and what of a model goes into it.

use super::lettering::{Lettering, system_fonts};
use super::{Bundle, pages};
use crate::figure::fingerprint;
use crate::formats::media::Media;
use crate::formats::model_xml;
use crate::locale::{Language, Message, listed, msg};
use crate::mission::Script;
use crate::model::{MissionId, Model};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::sync::Arc;
use zip::write::{SimpleFileOptions, ZipWriter};

macro_rules! player {
    ($($folder:literal / $name:literal),* $(,)?) => {
        &[$(($name, include_bytes!(concat!("../../../web/", $folder, "/", $name)))),*]
    };
}

/// What is in `built` is made by `web/build`.
const PLAYER: &[(&str, &[u8])] = player![
    "built" / "player.bin",
    "built" / "peoplekit.js",
    "built" / "notices.txt",
    "page" / "input.js",
    "page" / "loading.js",
    "page" / "main.js",
    "page" / "mirror.js",
    "page" / "records.js",
    "page" / "style.css",
    "page" / "voice.js",
];

const MOST_LISTED: usize = 5;

/// A mission made ready to publish.
pub struct Course {
    /// Of a model that has only what a trainee's play needs.
    script: Arc<Script>,
    /// Those in which the player's own words are shown, the first for the mission's own language.
    languages: Vec<Arc<Language>>,
    lettering: Lettering,
}

impl Course {
    /// `added` are translations of the app beyond those that are built in.
    pub fn new(model: &Model, id: &MissionId, added: &[Arc<Language>]) -> Result<Self, Message> {
        let script = Script::new(&Arc::new(model.for_mission(id)?), id, None)?;
        let known = [added, Language::built_in()].concat();
        let languages: Vec<_> =
            script.mission.languages().map(|code| Language::nearest(&known, code)).collect();
        let model = model_xml::to_string(script.model());
        let own =
            languages.iter().chain(&Language::built_in()[..1]).flat_map(|it| it.source().chars());
        let lettering = Lettering::of(model.chars().chain(own), system_fonts);
        Ok(Self { script, languages, lettering })
    }

    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    /// Tells of this computer's fonts that it carries a part of.
    pub fn borrowed_fonts(&self) -> Option<Message> {
        let names = &self.lettering.borrowed;
        (!names.is_empty()).then(|| msg!("course-fonts", names = listed(names)))
    }

    /// Tells of the characters for which no font was found.
    pub fn undrawn(&self) -> Option<Message> {
        let all = &self.lettering.lacking;
        let first = all
            .iter()
            .take(MOST_LISTED)
            .map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
        (!all.is_empty())
            .then(|| msg!("course-undrawn", count = all.len(), letters = listed(first)))
    }

    /// Files are named by their content, so that a browser never mixes two editions.
    pub fn package(&self, media: &Media) -> io::Result<Vec<u8>> {
        let (mut files, mut model) = (BTreeMap::new(), Model::clone(self.script.model()));
        for mission in model.missions.values_mut() {
            for sounds in Arc::make_mut(mission).sounds.values_mut() {
                sounds.retain(|_, path| {
                    let Some(bytes) = media.get(path) else { return false };
                    *path = format!("sounds/{:016x}.wav", fingerprint(bytes));
                    files.insert(path.clone(), &bytes[..]);
                    true
                });
            }
        }
        let bundle = self.bundle(&model, media)?;
        let prints: Vec<u8> =
            PLAYER.iter().flat_map(|(_, bytes)| fingerprint(bytes).to_le_bytes()).collect();
        let places = pages::Places {
            player: format!("player-{:016x}", fingerprint(&prints)),
            mission: format!("mission-{:016x}.bin", fingerprint(&bundle)),
            bytes: PLAYER[0].1.len() + bundle.len(),
        };
        files.extend(
            PLAYER.iter().map(|&(name, bytes)| (format!("{}/{name}", places.player), bytes)),
        );
        files.insert(places.mission.clone(), &bundle);
        let index = self.languages[0].speaking(|| pages::index(&self.script.title(), &places));
        files.insert(pages::INDEX.into(), index.as_bytes());
        let manifest = pages::manifest(&self.script, files.keys());
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in
            [("imsmanifest.xml".into(), manifest.as_bytes())].into_iter().chain(files)
        {
            archive.start_file(name, SimpleFileOptions::DEFAULT)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }

    /// Gzipped here, because few learning systems compress what they serve.
    fn bundle(&self, model: &Model, media: &Media) -> io::Result<Vec<u8>> {
        let is_added =
            |it: &&Arc<Language>| Language::built_in().iter().all(|own| !Arc::ptr_eq(own, it));
        let bundle = Bundle {
            model: model_xml::to_string(model),
            mission: self.script.id.to_string(),
            media: media
                .seen_in(model)
                .map(|(name, bytes)| (name.into(), bytes.to_vec()))
                .collect(),
            fonts: self.lettering.fonts.clone(),
            languages: self
                .languages
                .iter()
                .filter(is_added)
                .map(|it| (it.code(), it.source().into()))
                .collect(),
        };
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&postcard::to_allocvec(&bundle).map_err(io::Error::other)?)?;
        packed.finish()
    }
}
