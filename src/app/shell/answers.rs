//! The work on answers that needs a file dialog, or takes too long for a frame.

use super::App;
use super::chooser::Wanted;
use super::prompt::Prompt;
use super::session::{Session, Workspace};
use crate::analysis::{Analysis, Choices, Update};
use crate::app::analyse::{Errand, Findings};
use crate::app::import::Import;
use crate::formats::report::{self, Format, Privacy};
use crate::formats::table::{self, Mapping, Table};
use crate::formats::{FileError, file, samples};
use crate::locale::{Message, msg};
use crate::model::{Edit, Model, id_from_name};
use crate::progress::Progress;
use crate::study::Answers;
use std::path::{Path, PathBuf};
use std::sync::Arc;

impl App {
    pub(super) fn run_analysis_errand(&mut self, errand: Errand) {
        match errand {
            Errand::TrySample(sample) => {
                self.open_tables(move || {
                    Ok(vec![Table::new(Path::new(sample.file_name), sample.text.into())?])
                });
            }
            Errand::Import(import) => self.import(*import),
            Errand::LoadMapping => self.load_mapping(),
            Errand::SaveMapping(mapping) => {
                self.choose_named_output(
                    msg!("mapping-save"),
                    format!("mapping.{}", Mapping::EXTENSION),
                    Mapping::EXTENSION,
                    |app, path| {
                        app.write_out(path, move |path| mapping.save(path));
                    },
                );
            }
            Errand::Revise { choices, writes } => self.revise(choices, writes),
            Errand::Write => self.write_finding(),
            Errand::Respell(names) => self.respell(names),
            Errand::Report(format, privacy) => self.report(format, privacy),
        }
    }

    pub(super) fn choose_answers(&mut self) {
        self.choose(
            Wanted::to_read(msg!("choose-answers"), &table::EXTENSIONS),
            Self::open_answers,
        );
    }

    pub(super) fn open_answers(&mut self, path: PathBuf) {
        self.open_tables(move || Table::sheets(&path));
    }

    /// Analyses answers and shows them. `first` is made in the model before anything else, and
    /// `failed` is told if they cannot be read or analysed.
    pub(super) fn analyse<Error: Send + 'static>(
        &mut self,
        (first, files): (Edit, Vec<PathBuf>),
        read: impl FnOnce() -> Result<Answers, Error> + Send + 'static,
        blame: impl Fn(Message) -> Error + Send + 'static,
        failed: impl FnOnce(&mut Self, Error) + Send + 'static,
    ) {
        let Some(model) = self.session.as_ref().map(|session| session.document.model().clone())
        else {
            return;
        };
        let earlier = self.findings().map(|(findings, _)| findings.analysis.clone());
        let work = move |progress: &Progress| {
            let (answers, model) = (read()?, model.edited(first.clone()).map_err(&blame)?);
            let findings =
                Findings::of(answers, &model, earlier.as_deref(), progress).map_err(&blame)?;
            let update = findings.update(&model, None);
            Ok((
                Findings { files, ..findings },
                Update { edit: Edit::Several(vec![first, update.edit]), ..update },
            ))
        };
        self.start_reading(msg!("job-comparing"), work, |app, outcome| {
            match (outcome, &mut app.session) {
                (Ok((findings, update)), Some(session)) => {
                    (session.import, session.workspace) = (None, Workspace::Analyse);
                    session.analyse.present(findings);
                    app.take_update(update);
                }
                (Err(error), _) => failed(app, error),
                (_, None) => {}
            }
        });
    }

    pub(super) fn cannot_analyse(&mut self, reason: Message) {
        self.prompt = Some(Prompt::notice(msg!("edit-refused"), reason));
    }

    /// The analysis on show.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.findings().map(|(findings, _)| &*findings.analysis)
    }

    fn findings(&self) -> Option<(&Findings, usize)> {
        self.session.as_ref()?.analyse.findings()
    }

    fn open_tables(
        &mut self,
        open: impl FnOnce() -> Result<Vec<Table>, FileError> + Send + 'static,
    ) {
        self.start_opening(
            || open().map(Import::new),
            |app, mut import| {
                // A file that is read again has probably grown, and takes the place of what it held.
                // Made-up answers must not slip in among real ones.
                let is_stale = |known: &PathBuf| {
                    known == import.path()
                        || samples::ANSWERS
                            .iter()
                            .any(|sample| known == Path::new(sample.file_name))
                };
                import.adds =
                    app.findings().map(|(findings, _)| !findings.files.iter().any(is_stale));
                let session = app.session.get_or_insert_with(|| Session::new(Model::starter()));
                (session.workspace, session.import) = (Workspace::Analyse, Some(import));
            },
        );
    }

    /// The dialog stays open until this succeeds, so that a wrong choice can be mended.
    fn import(&mut self, import: Import) {
        let earlier =
            self.findings().map(|(findings, _)| findings).filter(|_| import.adds == Some(true));
        let (answers, files) =
            earlier.map(|it| (it.answers.clone(), it.files.clone())).unwrap_or_default();
        let path = import.path().to_owned();
        let read = move || {
            let mut answers = Arc::unwrap_or_clone(answers);
            import.read_into(&mut answers).map(|()| answers)
        };
        let start = (Edit::Several(Vec::new()), [files, vec![path.clone()]].concat());
        self.analyse(
            start,
            read,
            move |message| FileError::new(&path, message),
            |app, error| {
                if let Some(Session { import: Some(import), .. }) = &mut app.session {
                    import.fail(error);
                }
            },
        );
    }

    fn load_mapping(&mut self) {
        self.choose(Wanted::to_read(msg!("mapping-load"), &[Mapping::EXTENSION]), |app, path| {
            app.start_opening(
                move || Mapping::load(&path),
                |app, mapping| {
                    if let Some(Session { import: Some(import), .. }) = &mut app.session {
                        import.adopt(mapping);
                    }
                },
            );
        });
    }

    /// The Person that the wrong spelling made goes too, unless someone has built on it.
    fn respell(&mut self, [right, wrong]: [String; 2]) {
        let (Some((findings, _)), Some(model)) = (self.findings(), self.model()) else { return };
        let stray = id_from_name(&wrong).as_str().into();
        let removal = model.is_only_reported(&stray).then_some(Edit::RemovePerson(stray));
        let (answers, start) = (
            findings.answers.clone(),
            (Edit::Several(removal.into_iter().collect()), findings.files.clone()),
        );
        let read = move || {
            let mut answers = Arc::unwrap_or_clone(answers);
            answers.respell(&wrong, &right);
            Ok(answers)
        };
        self.analyse(start, read, |message| message, Self::cannot_analyse);
    }

    fn revise(&mut self, choices: Choices, writes: bool) {
        let Some((analysis, group)) =
            self.findings().map(|(it, group)| (it.analysis.clone(), group))
        else {
            return;
        };
        let work = move |progress: &Progress| analysis.findings[group].revised(choices, progress);
        self.start_reading(msg!("job-comparing"), work, move |app, outcome| {
            match (outcome, &mut app.session) {
                (Ok(finding), Some(session)) => {
                    session.analyse.change(|all| all[group] = finding);
                    writes.then(|| app.write_finding());
                }
                (Err(reason), _) => app.cannot_analyse(reason),
                (_, None) => {}
            }
        });
    }

    /// New types are shown at once in the preview, with those whom they differ about.
    fn write_finding(&mut self) {
        let (Some((findings, group)), Some(model)) = (self.findings(), self.model()) else {
            return;
        };
        let (finding, lineage) = (
            &findings.analysis.findings[group],
            findings.analysis.lineages(model).swap_remove(group),
        );
        let others = finding.types.iter().filter_map(|one| one.differences.first());
        let others =
            others.map(|difference| finding.group.questions[difference.question].other.clone());
        let cast: indexmap::IndexSet<_> =
            lineage.heirs.iter().map(|heir| heir.id.clone()).chain(others).collect();
        self.take_update(findings.update(model, Some(group)));
        if let Some(session) =
            self.session.as_mut().filter(|_| lineage.has_news() && self.prompt.is_none())
        {
            session.preview.try_out(cast.into_iter().collect());
            session.workspace = Workspace::Preview;
        }
    }

    fn take_update(&mut self, update: Update) {
        self.after_edit(|session| session.document.apply(update.edit));
        if self.prompt.is_some() {
            return;
        }
        self.news = Some(match update.lapsed.first() {
            Some(name) => msg!("type-lapsed", name = name),
            None => msg!(
                "imported",
                values = update.values,
                persons = update.new_persons,
                kept = update.kept.len()
            ),
        });
    }

    fn report(&mut self, format: Format, privacy: Privacy) {
        self.choose_named_output(
            msg!("report-dialog"),
            format!("report.{}", format.extension()),
            format.extension(),
            move |app, path| {
                let (Some((findings, _)), Some(session)) = (app.findings(), &app.session) else {
                    return;
                };
                let (findings, model) = (findings.clone(), session.document.model().clone());
                app.write_out(path, move |path| {
                    let is_input = |own: &PathBuf| {
                        findings.files.iter().any(|input| file::is_same(own, input))
                    };
                    match format.files(path).into_iter().find(is_input) {
                        Some(own) => Err(FileError::new(&own, msg!("output-is-input"))),
                        None => report::write(&findings.analysis, &model, privacy, path),
                    }
                });
            },
        );
    }
}
