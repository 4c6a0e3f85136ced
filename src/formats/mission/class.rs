//! The progress of each learner, and of a class, from a folder of attempts.

use super::{Attempt, require_extension, write_page};
use crate::formats::html::{cells, table, text};
use crate::formats::spreadsheet::{self, Cell, Sheet};
use crate::formats::xml::Element;
use crate::formats::{FileError, file};
use crate::locale::{Message, listed, msg};
use crate::mission::{Summary, Tally};
use crate::model::{CustomId, MissionId};
use indexmap::{IndexMap, IndexSet};
use std::path::Path;

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The earliest first. One that is there twice counts once.
    pub attempts: Vec<Attempt>,
    /// The files that could not be read. The rest go through.
    pub damage: Vec<FileError>,
}

/// One learner's finished attempts at one mission, the earliest first. There is at least one.
pub struct Learner<'a> {
    pub name: &'a str,
    pub results: Vec<&'a Summary>,
}

impl Class {
    pub fn read(folder: &Path) -> Result<Self, FileError> {
        if !folder.is_dir() {
            return Err(FileError::new(folder, msg!("not-a-folder")));
        }
        let mut class = Self::default();
        for path in
            file::files_in(folder).into_iter().filter(|path| file::has_extension(path, "json"))
        {
            match Attempt::open(&path) {
                Ok(attempt) => class.attempts.push(attempt),
                Err(error) => class.damage.push(error),
            }
        }
        // Of two copies, the one that got further is kept.
        class.attempts.sort_by_cached_key(|it| {
            (it.started, it.learner.clone(), it.result.is_none(), std::cmp::Reverse(it.moves.len()))
        });
        class.attempts.dedup_by(|one, other| {
            (one.started, &one.learner, &one.mission)
                == (other.started, &other.learner, &other.mission)
        });
        Ok(class)
    }

    /// Those that have been finished, each with its title.
    pub fn missions(&self) -> IndexMap<&MissionId, &str> {
        self.finished().map(|(attempt, _)| (&attempt.mission, attempt.title.as_str())).collect()
    }

    /// In order of name. Names that differ only in case are one learner's.
    pub fn learners(&self, mission: &MissionId) -> Vec<Learner<'_>> {
        let mut all = std::collections::BTreeMap::new();
        for (attempt, result) in self.finished().filter(|(it, _)| it.mission == *mission) {
            let new = || Learner { name: &attempt.learner, results: Vec::new() };
            all.entry(attempt.learner.to_lowercase()).or_insert_with(new).results.push(result);
        }
        all.into_values().collect()
    }

    /// For each custom, how many learners kept it and how many broke it in their latest attempt. The
    /// most often broken is first.
    pub fn stumbles(&self, mission: &MissionId) -> Vec<Tally> {
        let mut all = IndexMap::<&CustomId, Tally>::new();
        for own in self
            .learners(mission)
            .iter()
            .filter_map(|it| it.results.last().copied())
            .flat_map(|it| &it.rules)
        {
            let tally =
                all.entry(&own.id).or_insert_with(|| Tally { kept: 0, broken: 0, ..own.clone() });
            tally.kept += u32::from(own.kept > 0 && own.broken == 0);
            tally.broken += u32::from(own.broken > 0);
        }
        all.sort_by_cached_key(|_, tally| std::cmp::Reverse(tally.broken));
        all.into_values().collect()
    }

    pub fn headline(&self, mission: &MissionId) -> Message {
        let learners = self.learners(mission);
        msg!(
            "class-headline",
            passed = learners.iter().filter(|it| it.has_passed()).count(),
            learners = learners.len()
        )
    }

    /// As a page, or as a table with a row for each attempt.
    pub fn write(&self, path: &Path) -> Result<(), FileError> {
        require_extension(path, &["html", "csv", "xlsx"])?;
        if !file::has_extension(path, "html") {
            return spreadsheet::write(&[self.sheet()], path);
        }
        let title = msg!("page-results").plain();
        let sections = self.missions().into_iter().flat_map(|(id, name)| {
            let learners = self.learners(id).into_iter().map(|it| {
                cells([it.shown_name(), it.progress().to_string(), it.verdict().to_string()])
            });
            let rules = self
                .stumbles(id)
                .into_iter()
                .map(|it| cells([it.name, it.kept.to_string(), it.broken.to_string()]));
            [
                text("h2", name),
                text("p", self.headline(id)),
                table([msg!("learner"), msg!("class-scores"), msg!("report-verdict")], learners),
                text("h3", msg!("class-rules")),
                table([msg!("rule"), msg!("rule-kept"), msg!("rule-broken")], rules),
            ]
        });
        write_page(path, &title, Element::new("body").child(text("h1", &title)).children(sections))
    }

    fn finished(&self) -> impl Iterator<Item = (&Attempt, &Summary)> {
        self.attempts.iter().filter_map(|attempt| Some((attempt, attempt.result.as_ref()?)))
    }

    fn sheet(&self) -> Sheet {
        let rules: IndexSet<_> =
            self.finished().flat_map(|(_, result)| &result.rules).map(|it| &it.id).collect();
        let header =
            "mission learner started seed won passed score seconds objectives rules opinion moods"
                .split(' ')
                .map(String::from);
        let header =
            header.chain(rules.iter().map(|id| format!("broken:{id}"))).map(Cell::Text).collect();
        let rows = self.finished().map(|(attempt, it)| {
            let texts = [
                attempt.mission.to_string(),
                attempt.learner.clone(),
                attempt.started.to_string(),
                attempt.seed.to_string(),
            ];
            let numbers = [it.won.into(), it.passed.into(), it.score.into(), it.seconds].map(Some);
            let parts = [it.parts.objectives, it.parts.customs, it.parts.opinion, it.parts.moods];
            let broken = rules.iter().map(|&id| {
                it.rules.iter().find(|own| own.id == *id).map(|own| f64::from(own.broken))
            });
            texts
                .into_iter()
                .map(Cell::Text)
                .chain(numbers.into_iter().chain(parts).chain(broken).map(Cell::from))
                .collect()
        });
        Sheet { name: "attempts", rows: [header].into_iter().chain(rows).collect() }
    }
}

impl Learner<'_> {
    pub fn shown_name(&self) -> String {
        if self.name.is_empty() { msg!("learner-unnamed").plain() } else { self.name.into() }
    }

    pub fn has_passed(&self) -> bool {
        self.results.iter().any(|result| result.passed)
    }

    /// Each score in turn.
    pub fn progress(&self) -> Message {
        listed(self.results.iter().map(|result| result.score))
    }

    pub fn verdict(&self) -> Message {
        if self.has_passed() { msg!("review-passed") } else { msg!("class-not-yet") }
    }
}
