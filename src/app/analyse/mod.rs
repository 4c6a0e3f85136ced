//! The Analyse workspace: whether each group is one people or several, and why.

mod banner;
mod dendrogram;
mod differences;
mod figures;
mod informants;
mod kept;
mod list;
mod spread;

use super::Desk;
use super::chart::Zoom;
use super::desk::Request;
use super::import::Import;
use super::memo::Memo;
use super::shell::Command;
use crate::analysis::{Analysis, Choices, Finding, HandSet, Lineage, Update, Wording};
use crate::app::form;
use crate::formats::report::{Format, Privacy};
use crate::formats::samples::{self, Sample};
use crate::formats::table::Mapping;
use crate::locale::{Message, msg, tr};
use crate::model::Model;
use crate::progress::Progress;
use crate::study::Answers;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, layout, segments};
use dendrogram::Dendrogram;
use egui::Ui;
use std::path::PathBuf;
use std::sync::Arc;

/// Answers, and what was made of them.
#[derive(Clone)]
pub struct Findings {
    pub answers: Arc<Answers>,
    pub analysis: Arc<Analysis>,
    /// The tables that they came from.
    pub files: Vec<PathBuf>,
}

/// What the workspace asks of the shell.
pub enum Errand {
    TrySample(Sample),
    Import(Box<Import>),
    LoadMapping,
    SaveMapping(Mapping),
    /// Judges the group on show again and then, if asked, writes it into the model.
    Revise {
        choices: Choices,
        writes: bool,
    },
    /// Writes the group on show into the model, and shows any new types in the preview.
    Write,
    /// Takes the second name to mean the first.
    Respell([String; 2]),
    Report(Format, Privacy),
}

#[derive(Default)]
pub struct Analyse {
    findings: Option<Findings>,
    /// The finding on show.
    group: usize,
    view: View,
    /// Rises whenever the findings change.
    revision: u64,
    standing: Memo<(u64, usize, String), Standing>,
    /// How many of the pairs of names that look alike have been passed over.
    passed_over: usize,
    report: Option<list::Report>,
    review: Option<kept::Review>,
}

/// How the findings stand to the model.
struct Standing {
    lineages: Vec<Lineage>,
    /// Whether writing them would change it.
    is_news: bool,
    /// Of the group on show.
    kept: Vec<crate::analysis::Kept>,
}

/// Where the user is in one group's answers.
#[derive(Default)]
struct View {
    question: Option<usize>,
    tab: Tab,
    dendrogram: Option<Dendrogram>,
    /// The respondents who are marked out everywhere, in order.
    picked: Vec<usize>,
    /// Those who were picked when the list of informants was last shown.
    listed: Vec<usize>,
    zoom: Zoom,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Differences,
    Informants,
    Figures,
}

impl Findings {
    /// What the researcher chose for `earlier` holds for the same informants here.
    pub fn of(
        answers: Answers,
        model: &Model,
        earlier: Option<&Analysis>,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let sharpening = earlier.and_then(|it| it.findings.first()).map(|it| it.choices.sharpening);
        let choices = Choices { sharpening: sharpening.unwrap_or_default(), ..Choices::default() };
        let mut analysis = Analysis::of(&answers, model, &choices, progress)?;
        analysis.overrule(|person, name| earlier?.ruling(person, name), progress)?;
        Ok(Self { answers: Arc::new(answers), analysis: Arc::new(analysis), files: Vec::new() })
    }

    /// A group with types that the model lacks waits for the user's word, unless it is `chosen`.
    pub fn update(&self, model: &Model, chosen: Option<usize>) -> Update {
        let chosen =
            chosen.and_then(|index| self.analysis.findings.get(index)).map(|it| &it.group.person);
        let is_wanted = |finding: &Finding, lineage: &Lineage| {
            !lineage.has_news() || chosen == Some(&finding.group.person)
        };
        self.analysis.update_for(model, HandSet::Keep, is_wanted)
    }
}

impl Analyse {
    /// It opens at the first group that is divided.
    pub fn present(&mut self, mut findings: Findings) {
        if let Some(earlier) = &self.findings {
            let open = earlier.analysis.lookalikes.get(self.passed_over..).unwrap_or_default();
            Arc::make_mut(&mut findings.analysis).keep_lookalikes(open);
        }
        let group =
            findings.analysis.findings.iter().position(|it| it.types.len() > 1).unwrap_or(0);
        *self = Self { findings: Some(findings), group, ..Self::default() };
    }

    /// With the index of the finding on show.
    pub fn findings(&self) -> Option<(&Findings, usize)> {
        Some((self.findings.as_ref()?, self.group))
    }

    pub fn change(&mut self, change: impl FnOnce(&mut [Finding])) {
        if let Some(findings) = &mut self.findings {
            change(&mut Arc::make_mut(&mut findings.analysis).findings);
        }
        (self.revision, self.view.dendrogram) = (self.revision + 1, None);
        self.view.listed.clear();
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) {
        layout::list_panel(ui, |ui| self.list(ui, desk));
        let Some(findings) =
            self.findings.clone().filter(|it| self.group < it.analysis.findings.len())
        else {
            return layout::centre(ui, |ui| invitation(ui, desk));
        };
        // Suggested names are in the language on screen.
        let key = (self.revision, self.group, tr!("language-name"));
        let standing = self
            .standing
            .get(&desk.model, key, || Standing::of(&findings, &desk.model, self.group));
        let Some(group) =
            findings.analysis.wordings(&desk.model, &standing.lineages).nth(self.group)
        else {
            return;
        };
        layout::centre(ui, |ui| {
            self.lookalike(ui, desk, &findings.analysis);
            self.banner(ui, desk, &group, &standing);
            self.view.show(ui, desk, &group);
        });
        self.report.take_if(|report| !report.show(ui, desk));
        self.review.take_if(|review| !review.show(ui, desk));
    }
}

impl Standing {
    fn of(findings: &Findings, model: &Model, group: usize) -> Self {
        let (lineages, mut update) =
            (findings.analysis.lineages(model), findings.update(model, Some(group)));
        update.kept.retain(|kept| lineages[group].heirs.iter().any(|heir| heir.id == kept.person));
        Self {
            lineages,
            is_news: !model.edited(update.edit).is_ok_and(|after| after == *model),
            kept: update.kept,
        }
    }
}

impl View {
    fn show(&mut self, ui: &mut Ui, desk: &Desk, group: &Wording<'_>) {
        self.question = self.question.or_else(|| group.finding.telling_question());
        let [start, end] =
            layout::split(ui.available_rect_before_wrap(), ui.available_width() * 0.53, 3.0 * GAP);
        layout::within(ui, start, |ui| {
            if let Some(tree) = &group.finding.tree {
                let dendrogram =
                    self.dendrogram.get_or_insert_with(|| Dendrogram::new(group.finding, tree));
                dendrogram.show(ui, desk, (group, tree), &mut self.picked);
            }
            let first = if group.finding.types.len() > 1 {
                msg!("analyse-differ")
            } else {
                msg!("analyse-spread")
            };
            let tabs = [
                (Tab::Differences, first),
                (Tab::Informants, msg!("report-informants")),
                (Tab::Figures, msg!("analyse-figures")),
            ];
            segments(ui, &mut self.tab, tabs);
            ui.push_id((&group.finding.group.person, self.tab as u8), |ui| match self.tab {
                Tab::Differences => self.differences(ui, group),
                Tab::Informants => self.informants(ui, desk, group),
                Tab::Figures => figures::show(ui, group),
            });
        });
        layout::within(ui, end, |ui| self.spread(ui, group));
    }

    /// Picking the same again lets go of them.
    fn pick(picked: &mut Vec<usize>, ui: &Ui, mut these: Vec<usize>) {
        these.sort_unstable();
        *picked = if *picked == these { Vec::new() } else { these };
        ui.ctx().request_repaint();
    }
}

fn ask(desk: &Desk, errand: Errand) {
    desk.ask(Request::Analyse(errand));
}

/// Asks for the group on show to be judged again.
fn revise(desk: &Desk, finding: &Finding, change: impl FnOnce(&mut Choices)) {
    let mut choices = finding.choices.clone();
    change(&mut choices);
    ask(desk, Errand::Revise { choices, writes: false });
}

fn invitation(ui: &mut Ui, desk: &Desk) {
    form::invitation(ui, [msg!("analyse-empty-title"), msg!("analyse-empty-body")], |ui| {
        if Button::primary(tr!("analyse-choose")).pressed(ui) {
            desk.command(Command::ImportAnswers);
        }
        if let Some(answers) = samples::answers_for(&desk.model)
            && Button::plain(tr!("analyse-try-sample")).pressed(ui)
        {
            ask(desk, Errand::TrySample(answers));
        }
    });
}
