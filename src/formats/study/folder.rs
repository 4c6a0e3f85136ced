//! A study that is open: its design, its interviews, and their sounds and pictures.

use super::design::Revision;
use super::holdings::{Held, Holdings};
use super::journal::Journal;
use super::lock::{Key, Keyring, Passphrase};
use super::source::{Source, folder_of, holds_study_files, refuse_link};
use super::{names, new_token};
use crate::formats::media::Media;
use crate::formats::speech::Speech;
use crate::formats::{FileError, file, model_xml};
use crate::locale::msg;
use crate::model::{Model, PersonId};
use crate::study::{Amendment, Consent, Cue, Details, Entry, Interview, Opening, Study, Token};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Every change is on the disk when the function that makes it returns.
#[derive(Clone)]
pub struct Folder {
    pub(super) path: PathBuf,
    pub(super) keyring: Keyring,
    pub(super) design: Journal<Revision>,
    pub(super) study: Study,
    pub(super) interviews: BTreeMap<Token, Held>,
    /// What could not be read when it was opened.
    pub damage: Vec<FileError>,
}

impl Folder {
    /// Makes a study of the Persons of `model`. With a passphrase, all of it is encrypted.
    pub fn create(
        path: &Path,
        name: String,
        (model, media): (&Model, &Media),
        passphrase: Option<&Passphrase>,
    ) -> Result<Self, FileError> {
        let mut keyring = Keyring::new(passphrase);
        let key = keyring.new_key(path)?;
        let mut folder = Self::empty(path, new_token(path)?, keyring, key)?;
        folder
            .revise(Study::starter(name, model).into_iter().map(Revision::Amendment).collect())?;
        folder.recast(model, media)?;
        Ok(folder)
    }

    /// `path` is the folder, or the study's own file in it. What is damaged is left out and listed.
    pub fn open(path: &Path, passphrase: Option<&Passphrase>) -> Result<Self, FileError> {
        let (path, mut keyring) = (folder_of(path), Keyring::new(passphrase));
        let entries = std::fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.path());
        entries
            .filter(|it| names::is_journal(it) || names::is_media(it))
            .try_for_each(|it| refuse_link(&it))?;
        let mut holdings = Holdings::default();
        holdings.read(&Source::Folder(path.to_owned()), &mut keyring);
        let Holdings { lock, studies, interviews, mut damage } = holdings;
        let key = lock.map(|lock| keyring.key(&lock)).transpose();
        let key = key.map_err(|message| FileError::new(path, message))?;
        if studies.is_empty() && interviews.is_empty() {
            // With nothing readable, there is no telling whether it was protected.
            return Err(damage.pop().unwrap_or_else(|| FileError::new(path, msg!("not-a-study"))));
        }
        let design = match studies.into_iter().next() {
            Some(design) => design,
            None => {
                // An unreadable file is left as it is, and the study goes on in another.
                let id = new_token(path)?;
                let own = Some(path.join(names::study())).filter(|own| !own.exists());
                let own =
                    own.unwrap_or_else(|| path.join(format!("{id}.{}", names::STUDY_EXTENSION)));
                Journal::new(own, id, key)
            }
        };
        if passphrase.is_some() && design.key.is_none() {
            return Err(FileError::new(path, msg!("study-not-protected")));
        }
        let study = design.study();
        let mut folder = Self { path: path.to_owned(), keyring, design, study, interviews, damage };
        if let Err(error) = folder.sweep() {
            folder.damage.push(error);
        }
        Ok(folder)
    }

    /// One with no file yet, in a folder that holds no other.
    pub(super) fn empty(
        path: &Path,
        id: Token,
        keyring: Keyring,
        key: Option<Key>,
    ) -> Result<Self, FileError> {
        if holds_study_files(path) {
            return Err(FileError::new(path, msg!("study-exists")));
        }
        file::make_folder(path)?;
        let design = Journal::new(path.join(names::study()), id, key);
        let (study, interviews, damage) = Default::default();
        Ok(Self { path: path.to_owned(), keyring, design, study, interviews, damage })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The study's own file, by which it can be opened again.
    pub fn file(&self) -> &Path {
        &self.design.path
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn is_protected(&self) -> bool {
        self.design.key.is_some()
    }

    /// Those of informants who have not withdrawn.
    pub fn interviews(&self) -> impl Iterator<Item = &Interview> {
        self.interviews.values().map(|held| &held.interview).filter(|one| !one.is_withdrawn)
    }

    pub fn interview(&self, id: Token) -> Option<&Interview> {
        self.interviews.get(&id).map(|held| &held.interview).filter(|one| !one.is_withdrawn)
    }

    /// A sound that it leaves unused is deleted.
    pub fn amend(&mut self, amendment: Amendment) -> Result<(), FileError> {
        let before: Vec<_> = self.study.media().collect();
        self.revise(vec![Revision::Amendment(amendment)])?;
        let mut unused =
            before.into_iter().filter(|&old| self.study.media().all(|kept| kept != old));
        unused.try_for_each(|old| file::remove(&self.path.join(names::media(None, old))))
    }

    /// Keeps what is said for a cue, in place of what was.
    pub fn set_voice(
        &mut self,
        language: String,
        cue: Cue,
        speech: &Speech,
    ) -> Result<(), FileError> {
        let sound = Some(self.store(None, &speech.to_wav())?);
        self.amend(Amendment::Voice { language, cue, sound })
    }

    /// Takes the Persons, actions and photographs of a model into the cast.
    pub fn recast(&mut self, model: &Model, media: &Media) -> Result<(), FileError> {
        let (cast, mut revisions) = (model.cast(&self.study.cast), Vec::new());
        let is_shown =
            |name: &str| cast.persons.values().any(|one| one.photo.as_deref() == Some(name));
        for (name, bytes) in media.iter() {
            if is_shown(name) && !self.study.photos.contains_key(name) {
                let photo = Amendment::Photo(name.into(), self.store(None, bytes)?);
                revisions.push(Revision::Amendment(photo));
            }
        }
        if cast != *self.study.cast {
            revisions.push(Revision::Cast(model_xml::to_string(&cast)));
        }
        if revisions.is_empty() { Ok(()) } else { self.revise(revisions) }
    }

    /// Those of the cast's photographs that can be read.
    pub fn photos(&self) -> Media {
        let read = |(name, &id): (&String, _)| Some((name.clone(), self.fetch(None, id).ok()?));
        self.study.photos.iter().filter_map(read).collect()
    }

    /// Nothing of an informant is stored before this, which takes her consent.
    pub fn begin(
        &mut self,
        id: Token,
        opening: Opening,
        details: Details,
        consent: Consent,
    ) -> Result<(), FileError> {
        let mut journal = self.new_journal(id);
        journal.append([
            Entry::Consent(consent),
            Entry::Opening(opening),
            Entry::Details(details),
        ])?;
        self.interviews.insert(id, Held::new(journal));
        Ok(())
    }

    /// Makes an interview fit to go on with, by planning it anew if damage has taken its plan.
    pub fn resume(&mut self, id: Token) -> Result<(), FileError> {
        let Some(interview) = self.interview(id).filter(|one| one.opening.is_none()) else {
            return Ok(());
        };
        let unknown =
            || FileError::new(&self.path.join(names::interview(id)), msg!("journal-unreadable"));
        let opening =
            self.opening(id, interview.pseudonym(), interview.person().ok_or_else(unknown)?);
        self.record(id, Entry::Opening(opening))
    }

    pub fn record(&mut self, id: Token, entry: Entry) -> Result<(), FileError> {
        let gone =
            FileError::new(&self.path.join(names::interview(id)), msg!("interview-withdrawn"));
        let Some(held) = self.interviews.get_mut(&id) else { return Err(gone) };
        if held.journal.refresh()? {
            held.recount();
        }
        if held.interview.is_withdrawn {
            return Err(gone);
        }
        if self.design.key.is_some() && held.journal.key.is_none() {
            return Err(FileError::new(&held.journal.path, msg!("interview-not-protected")));
        }
        held.journal.append([entry.clone()])?;
        let erases = matches!(entry, Entry::Consent(_) | Entry::Withdrawn);
        held.interview.enter(entry);
        if erases { self.sweep() } else { Ok(()) }
    }

    /// Deletes everything of an informant's. What stays is a file that says only that its id is
    /// withdrawn, and which does the same to every copy that it is merged with.
    pub fn withdraw(&mut self, id: Token) -> Result<(), FileError> {
        let mut held =
            self.interviews.remove(&id).unwrap_or_else(|| Held::new(self.new_journal(id)));
        let replaced = held.journal.replace_with(Entry::Withdrawn);
        held.recount();
        self.interviews.insert(id, held);
        replaced.and_then(|()| self.sweep())
    }

    /// Keeps a sound or a picture, for an interview or else for the study itself.
    pub fn store(&self, interview: Option<Token>, bytes: &[u8]) -> Result<Token, FileError> {
        let id = new_token(&self.path)?;
        self.store_as(interview, id, bytes).map(|()| id)
    }

    pub fn fetch(&self, interview: Option<Token>, id: Token) -> Result<Vec<u8>, FileError> {
        fetch(&Source::Folder(self.path.clone()), (interview, id), self.key_of(interview))
    }

    pub(super) fn store_as(
        &self,
        interview: Option<Token>,
        id: Token,
        bytes: &[u8],
    ) -> Result<(), FileError> {
        let name = names::media(interview, id);
        let path = self.path.join(&name);
        match self.key_of(interview) {
            Some(key) => file::create(&path, &key.seal(bytes, name.as_bytes(), &path)?),
            None if self.is_protected() => {
                Err(FileError::new(&path, msg!("interview-not-protected")))
            }
            None => file::create(&path, bytes),
        }
    }

    pub(super) fn new_journal(&self, id: Token) -> Journal<Entry> {
        Journal::new(self.path.join(names::interview(id)), id, self.design.key.clone())
    }

    /// Deletes what may not be kept. It is done on every opening too, in case it was cut short, or
    /// someone has copied old files back.
    pub(super) fn sweep(&mut self) -> Result<(), FileError> {
        for held in self.interviews.values_mut().filter(|held| held.interview.is_withdrawn) {
            if held.journal.entries().count() > 1 || !held.copies.is_empty() {
                held.journal.replace_with(Entry::Withdrawn)?;
            }
            held.copies.drain(..).try_for_each(|copy| file::remove(&copy))?;
        }
        for path in file::files_in(&self.path) {
            let Some(held) = names::owner(&path).and_then(|owner| self.interviews.get(&owner))
            else {
                continue;
            };
            let is_erased = |&sound| path.ends_with(names::media(Some(held.interview.id), sound));
            let is_hers =
                names::is_media(&path) || names::is_journal(&path) && path != held.journal.path;
            if held.interview.is_withdrawn && is_hers || held.interview.erased.iter().any(is_erased)
            {
                file::remove(&path)?;
            }
        }
        Ok(())
    }

    fn key_of(&self, interview: Option<Token>) -> Option<&Key> {
        let held = interview.and_then(|id| self.interviews.get(&id));
        held.map_or(&self.design.key, |held| &held.journal.key).as_ref()
    }

    /// Plans an interview that begins today, by what the others have answered so far.
    pub fn opening(&self, id: Token, pseudonym: String, person: &PersonId) -> Opening {
        let plan = self.study.plan(person, &crate::analysis::needs(self.interviews(), person), id);
        Opening {
            pseudonym,
            person: person.clone(),
            date: jiff::ZonedDateTime::now().date().to_string(),
            plan,
        }
    }

    fn revise(&mut self, revisions: Vec<Revision>) -> Result<(), FileError> {
        if self.design.refresh()? {
            self.study = self.design.study();
        }
        self.design.append(revisions.clone())?;
        revisions.iter().for_each(|revision| revision.make_in(&mut self.study));
        Ok(())
    }
}

pub(super) fn fetch(
    source: &Source,
    (interview, id): (Option<Token>, Token),
    key: Option<&Key>,
) -> Result<Vec<u8>, FileError> {
    let name = names::media(interview, id);
    let bytes = source.read(&name)?;
    let Some(key) = key else { return Ok(bytes) };
    key.open(&bytes, name.as_bytes())
        .ok_or_else(|| FileError::new(&source.path_of(&name), msg!("media-damaged")))
}
