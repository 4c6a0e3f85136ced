use super::answers::Sources;
use super::{Failure, Output, load, output, spare_input, write_model};
use crate::analysis::{Analysis, Choices, HandSet, Linkage, Sharpening, Wording};
use crate::formats::report::{self, Format, Privacy};
use crate::formats::{Export, ExportFormat, analysis_json};
use crate::locale::{Message, msg, tr};
use crate::model::Model;
use crate::progress::Progress;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use strum::VariantArray;

#[derive(clap::Args)]
pub(super) struct Aggregate {
    #[command(flatten)]
    sources: Sources,
    #[arg(long, help = tr!("help-aggregate-model"))]
    model: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!("help-aggregate-out"))]
    out: Option<PathBuf>,
    #[arg(long, help = tr!("help-overwrite"))]
    overwrite: bool,
    #[arg(long, value_name = "WHEN", default_value = "auto", value_parser = ["auto", "never"], help = tr!("help-split"))]
    split: String,
    #[arg(long, value_name = "HOW", help = tr!("help-sharpen"))]
    sharpen: Option<Sharpening>,
    #[arg(long, default_value = "ward", value_parser = linkages(), help = tr!("help-linkage"))]
    linkage: Linkage,
    #[arg(long, value_name = "INFORMANT", help = tr!("help-exclude"))]
    exclude: Vec<String>,
    #[arg(long, value_name = "INFORMANT", help = tr!("help-include"))]
    include: Vec<String>,
    #[arg(long = "report", value_name = "FILE", help = tr!("help-report"))]
    reports: Vec<PathBuf>,
    #[arg(long, requires = "reports", help = tr!("help-names"))]
    names: bool,
}

impl Aggregate {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let model = self.model.as_deref().map_or_else(|| Ok(Arc::new(Model::starter())), load)?;
        self.spare_inputs()?;
        let (answers, cast) = self.sources.read()?;
        let (known, model) = (model.persons.len(), model.edited(model.taking_in(&cast))?);
        let choices = Choices {
            linkage: self.linkage,
            sharpening: self.sharpen.unwrap_or_default(),
            ..Choices::default()
        };
        let mut analysis = Analysis::of(&answers, &model, &choices, &Progress::default())?;
        self.overrule(&mut analysis)?;
        let lineages = analysis.lineages(&model);
        let groups: Vec<_> = analysis.wordings(&model, &lineages).collect();
        warn(&analysis, &groups);
        if let Some(out) = &self.out {
            self.write(&analysis, (&model, known), out)?;
        }
        for path in &self.reports {
            report::write(
                &analysis,
                &model,
                if self.names { Privacy::Named } else { Privacy::Anonymous },
                path,
            )?;
            output::tell(msg!("exported", file = path.display().to_string()));
        }
        match output.wants_json {
            true => output.json(&analysis_json::document(&groups))?,
            false => groups.iter().try_for_each(|group| describe(group, output))?,
        }
        Ok(())
    }

    fn overrule(&self, analysis: &mut Analysis) -> Result<(), Message> {
        let everyone = || analysis.findings.iter().flat_map(|finding| &finding.group.respondents);
        if let Some(name) = self
            .exclude
            .iter()
            .chain(&self.include)
            .find(|name| everyone().all(|one| one.name != **name))
        {
            return Err(msg!("unknown-informant", name = name));
        }
        let is_in = |list: &[String], name: &str| list.iter().any(|one| one == name);
        let counts = |_: &_, name: &str| {
            is_in(&self.exclude, name)
                .then_some(false)
                .or(is_in(&self.include, name).then_some(true))
        };
        analysis.overrule(counts, &Progress::default())
    }

    /// Nothing is written if any result would be refused, or would take the place of an input.
    fn spare_inputs(&self) -> Result<(), Failure> {
        let mut inputs = self.sources.files();
        // An export may hold an artist's work, which writing it again would lose.
        let is_export =
            |path: &&PathBuf| ExportFormat::of(path).is_some_and(|it| it != ExportFormat::Model);
        inputs.extend(self.model.as_ref().filter(is_export).cloned());
        for path in &self.reports {
            for file in Format::of(path)?.files(path) {
                inputs.iter().chain(&self.model).try_for_each(|input| spare_input(&file, input))?;
            }
        }
        Ok(self
            .out
            .iter()
            .try_for_each(|out| inputs.iter().try_for_each(|input| spare_input(out, input)))?)
    }

    /// `known` is how many Persons there were before any were added.
    fn write(
        &self,
        analysis: &Analysis,
        (model, known): (&Model, usize),
        out: &Path,
    ) -> Result<(), Failure> {
        let mut analysis = analysis.clone();
        for finding in
            analysis.findings.iter_mut().filter(|it| self.split == "never" && it.types.len() > 1)
        {
            *finding = finding.revised(
                Choices { cut: Some(1), ..finding.choices.clone() },
                &Progress::default(),
            )?;
        }
        // Starter values were set by nobody's hand.
        let keep = self.model.is_some() && !self.overwrite;
        let update = analysis.update(model, if keep { HandSet::Keep } else { HandSet::Overwrite });
        let export = Export::to(ExportFormat::of(out).unwrap_or_default());
        write_model(&model.edited(update.edit)?.into(), self.model.as_deref(), &export, out)?;
        let (file, persons) =
            (out.display().to_string(), model.persons.len() - known + update.new_persons);
        output::tell(msg!(
            "aggregate-wrote",
            file = file,
            values = update.values,
            persons = persons
        ));
        if !update.kept.is_empty() {
            output::tell(msg!("aggregate-kept", count = update.kept.len()));
        }
        update.lapsed.iter().for_each(|name| output::tell(msg!("type-lapsed", name = name)));
        Ok(())
    }
}

fn linkages() -> impl TypedValueParser<Value = Linkage> {
    PossibleValuesParser::new(Linkage::VARIANTS.iter().map(<&str>::from))
        .try_map(|name| name.parse::<Linkage>())
}

fn warn(analysis: &Analysis, groups: &[Wording<'_>]) {
    let alike =
        analysis.lookalikes.iter().map(|[one, other]| msg!("lookalike", one = one, other = other));
    let about = |group: &Wording<'_>| {
        let own = group
            .warnings()
            .map(|warning| msg!("part-choice", part = group.name(0), choice = warning));
        own.collect::<Vec<_>>()
    };
    alike
        .chain(groups.iter().flat_map(about))
        .for_each(|text| output::tell(msg!("warning", text = text)));
}

fn describe(group: &Wording<'_>, output: &mut Output) -> std::io::Result<()> {
    let finding = group.finding;
    output.line(msg!("aggregate-group", headline = group.headline(), counts = group.counts()))?;
    let types =
        finding.types.iter().enumerate().filter(|_| finding.types.len() > 1).map(|(index, own)| {
            let stability =
                group.stability(index).map(|words| words.to_string()).unwrap_or_default();
            msg!(
                "aggregate-type",
                id = &group.lineage.heirs[index].id,
                name = group.name(index),
                informants = own.members.len(),
                stability = stability
            )
        });
    let aside = finding.aside.keys().map(|&who| {
        msg!(
            "part-choice",
            part = &finding.group.respondents[who].name,
            choice = group.standing(who)
        )
    });
    let said = group.explanation().into_iter().chain(group.confidence()).chain(types).chain(aside);
    said.into_iter().try_for_each(|line| output.line(format_args!("  {line}")))
}
