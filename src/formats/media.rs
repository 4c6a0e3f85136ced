//! The files that lie beside a model file: photographs, recordings, and backdrops with their own pictures and data.

use super::{FileError, artwork, file};
use crate::diorama::Artworks;
use crate::figure::fingerprint;
use crate::locale::msg;
use crate::model::{Backdrop, Model, check_contained, check_media_path};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// More than this is not read into memory, however many files a model names.
const MOST_BYTES: usize = file::MAX_BYTES;
/// Nor are more triangles than this, in all its backdrops.
const MOST_TRIANGLES: usize = 6_000_000;
/// A backdrop is given only files of these sorts, so that a stranger's cannot carry off any other.
const COMPANIONS: [&str; 4] = ["bin", "jpeg", "jpg", "png"];

type Files = BTreeMap<String, Arc<[u8]>>;

/// Files by their path from the model's folder. They are held in memory, so that they follow a model
/// that is saved elsewhere, or that has not been saved at all.
#[derive(Clone, Debug, Default)]
pub struct Media {
    files: Files,
    /// The other files of each backdrop.
    companions: BTreeMap<String, Vec<String>>,
    pub artworks: Artworks,
}

impl Media {
    /// The files that a model names, and why any could not be read.
    pub fn beside(model_file: &Path, model: &Model) -> (Self, Vec<FileError>) {
        let mut media = Self::default();
        let photo = |name: &str| {
            check_media_path(name).map_err(|message| FileError::new(model_file, message))?;
            media.take_in(&contained(model_file, name)?, name).map(drop)
        };
        let mut failures: Vec<_> = photos(model).map(photo).filter_map(Result::err).collect();
        for name in sounds(model) {
            failures.extend(
                contained(model_file, name).and_then(|path| media.take_in(&path, name)).err(),
            );
        }
        for name in backdrops(model) {
            failures.extend(
                contained(model_file, name)
                    .and_then(|path| media.take_in_backdrop(&path, name))
                    .err(),
            );
        }
        (media, failures)
    }

    /// A backdrop from anywhere, and its name, in a folder that is called after its content.
    pub fn of_backdrop(path: &Path) -> Result<(Self, String), FileError> {
        let plain = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
        let stem: String =
            path.file_stem().unwrap_or_default().to_string_lossy().chars().map(plain).collect();
        let own = format!("{stem}.{}", path.extension().unwrap_or_default().display());
        let mut found = Self::default();
        found.take_in_backdrop(path, &own)?;
        let prints: Vec<_> =
            found.files.values().flat_map(|bytes| fingerprint(bytes).to_le_bytes()).collect();
        let moved = |name: &String| format!("backdrops/{:016x}/{name}", fingerprint(&prints));
        let media = Self {
            files: found.files.iter().map(|(name, bytes)| (moved(name), bytes.clone())).collect(),
            companions: [(moved(&own), found.companions.values().flatten().map(moved).collect())]
                .into(),
            artworks: Arc::new(
                found.artworks.iter().map(|(name, it)| (moved(name), it.clone())).collect(),
            ),
        };
        Ok((media, moved(&own)))
    }

    /// Writes those that the model names and the folder lacks. No file is ever replaced.
    pub fn write_beside(&self, model_file: &Path, model: &Model) -> Result<(), FileError> {
        let heard = sounds(model).filter_map(|name| Some((name, self.get(name)?)));
        for (name, bytes) in self.seen_in(model).chain(heard) {
            let path = contained(model_file, name)?;
            if !path.exists() {
                path.parent().map_or(Ok(()), file::make_folder)?;
                file::replace(&path, |out| out.write_all(bytes))?;
            }
        }
        Ok(())
    }

    /// The photographs and backdrops that a model names, with the backdrops' own files.
    pub fn seen_in<'a>(
        &'a self,
        model: &'a Model,
    ) -> impl Iterator<Item = (&'a str, &'a Arc<[u8]>)> {
        let companions = backdrops(model).filter_map(|name| self.companions.get(name)).flatten();
        let names = photos(model).chain(backdrops(model)).chain(companions.map(String::as_str));
        names.filter_map(|name| Some((name, self.get(name)?)))
    }

    /// Reads the backdrops that a model names from the files that are already held.
    #[must_use]
    pub fn with_artworks(self, model: &Model) -> Self {
        let read = |name: &str| {
            let mut companion =
                |named: &str| endings(name, named).find_map(|(_, whole)| self.get(&whole).cloned());
            Some((name.to_owned(), Arc::new(artwork::read(self.get(name)?, &mut companion).ok()?)))
        };
        Self { artworks: Arc::new(backdrops(model).filter_map(read).collect()), ..self }
    }

    /// Takes in a JPEG under a name made from its content, and returns that name.
    pub fn add(&mut self, jpeg: Vec<u8>) -> String {
        let name = format!("photos/{:016x}.jpg", fingerprint(&jpeg));
        self.files.insert(name.clone(), jpeg.into());
        name
    }

    /// As [`Self::add`], for a WAV file.
    pub fn add_sound(&mut self, wav: Vec<u8>) -> String {
        let name = format!("sounds/{:016x}.wav", fingerprint(&wav));
        self.files.insert(name.clone(), wav.into());
        name
    }

    pub fn get(&self, name: &str) -> Option<&Arc<[u8]>> {
        self.files.get(name)
    }

    /// Takes in those of another model, except where the name is taken.
    pub fn adopt(&mut self, mut other: Self) {
        other.files.append(&mut self.files);
        other.companions.append(&mut self.companions);
        Arc::make_mut(&mut other.artworks).append(Arc::make_mut(&mut self.artworks));
        *self = other;
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes))
    }

    fn take_in(&mut self, path: &Path, name: &str) -> Result<Arc<[u8]>, FileError> {
        if let Some(known) = self.files.get(name) {
            return Ok(known.clone());
        }
        // A pipe in a stranger's folder would be waited on for ever.
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return Err(FileError::new(path, msg!("cannot-read", cause = msg!("io-not-found"))));
        }
        let held: usize = self.files.values().map(|bytes| bytes.len()).sum();
        if path
            .metadata()
            .is_ok_and(|about| about.len().saturating_add(held as u64) > MOST_BYTES as u64)
        {
            return Err(FileError::new(path, msg!("media-too-large", limit = file::MAX_MEGABYTES)));
        }
        let bytes: Arc<[u8]> = file::read(path)?.into();
        self.files.insert(name.into(), bytes.clone());
        Ok(bytes)
    }

    fn take_in_backdrop(&mut self, path: &Path, name: &str) -> Result<(), FileError> {
        let (bytes, mut companions) = (self.take_in(path, name)?, Vec::new());
        if self.artworks.values().map(|one| one.triangles()).sum::<usize>() > MOST_TRIANGLES {
            return Err(FileError::new(path, msg!("artwork-too-large", limit = MOST_TRIANGLES)));
        }
        let mut companion = |named: &str| {
            endings(name, named).find_map(|(ending, name)| {
                let found = contained(path, &ending).ok()?;
                COMPANIONS.iter().find(|sort| file::has_extension(&found, sort))?;
                self.take_in(&found, &name).ok().inspect(|_| companions.push(name))
            })
        };
        let artwork = artwork::read(&bytes, &mut companion);
        self.companions.insert(name.into(), companions);
        let artwork = artwork.map_err(|fault| FileError::new(path, fault))?;
        Arc::make_mut(&mut self.artworks).insert(name.into(), Arc::new(artwork));
        Ok(())
    }
}

impl FromIterator<(String, Vec<u8>)> for Media {
    fn from_iter<Pictures: IntoIterator<Item = (String, Vec<u8>)>>(pictures: Pictures) -> Self {
        let files = pictures.into_iter().map(|(name, bytes)| (name, bytes.into())).collect();
        Self { files, ..Self::default() }
    }
}

/// Exporters write paths that were right on the artist's computer, so shorter and shorter endings of one
/// are tried, in the backdrop's own folder alone. Each comes with its path from the model's folder.
fn endings(backdrop: &str, named: &str) -> impl Iterator<Item = (String, String)> {
    let folder = &backdrop[..backdrop.rfind('/').map_or(0, |slash| slash + 1)];
    let shorter = |it: &String| it.split_once('/').map(|(_, rest)| rest.to_owned());
    let all = std::iter::successors(Some(named.replace('\\', "/")), shorter);
    all.take(32).map(move |ending| (ending.clone(), format!("{folder}{ending}")))
}

fn photos(model: &Model) -> impl Iterator<Item = &str> {
    BTreeSet::from_iter(model.persons.values().filter_map(|person| person.photo.as_deref()))
        .into_iter()
}

fn sounds(model: &Model) -> impl Iterator<Item = &str> {
    let all = model
        .missions
        .values()
        .flat_map(|mission| mission.sounds.values())
        .flat_map(|all| all.values())
        .chain(model.town.sounds.values());
    BTreeSet::from_iter(all.map(String::as_str).filter(|name| name.ends_with(".wav"))).into_iter()
}

fn backdrops(model: &Model) -> impl Iterator<Item = &str> {
    let all = model.scenes.values().filter_map(|scene| scene.backdrop.as_ref());
    let sound = all.filter(|it| {
        Backdrop::EXTENSIONS.iter().any(|sort| file::has_extension(it.file.as_ref(), sort))
    });
    BTreeSet::from_iter(sound.map(|it| it.file.as_str())).into_iter()
}

/// The path of a file beside another, unless its name or a link on the way leads out of that folder.
fn contained(neighbour: &Path, name: &str) -> Result<PathBuf, FileError> {
    check_contained(name).map_err(|message| FileError::new(neighbour, message))?;
    let path = neighbour.with_file_name(name);
    match path.ancestors().take(name.split('/').count()).any(Path::is_symlink) {
        true => Err(FileError::new(neighbour, msg!("path-leads-out", path = name))),
        false => Ok(path),
    }
}
