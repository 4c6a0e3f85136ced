use super::{Failure, Output, load, output, spare_input};
use crate::analysis::{Analysis, Comparison, Group, HandSet, Progress};
use crate::formats::table::{Column, Columns, Table};
use crate::formats::{self, ExportFormat, FileError};
use crate::locale::{Message, msg, tr};
use crate::model::Model;
use crate::study::{Answers, FULL_RESPONSE, Measure, Scale};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use strum::VariantArray;

#[derive(clap::Args)]
pub(super) struct Aggregate {
    #[arg(required = true, help = tr!("help-answers"))]
    answers: Vec<PathBuf>,
    #[arg(long, help = tr!("help-aggregate-model"))]
    model: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!("help-aggregate-out"))]
    out: Option<PathBuf>,
    #[arg(long, value_name = "LOW:HIGH", allow_hyphen_values = true, help = tr!("help-scale"))]
    scale: Option<Scale>,
    #[arg(long = "column", value_name = "NAME=HEADER", value_parser = column, help = tr!("help-column"))]
    columns: Vec<(Column, String)>,
    #[arg(long, help = tr!("help-overwrite"))]
    overwrite: bool,
    #[arg(long = "split", value_name = "WHEN", value_parser = ["auto", "never"], help = tr!("help-split"))]
    _split: Option<String>,
}

impl Aggregate {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let model = self.model.as_deref().map_or_else(|| Ok(Arc::new(Model::starter())), load)?;
        let mut answers = Answers::default();
        for path in self.tables()? {
            self.out.iter().try_for_each(|out| spare_input(out, &path))?;
            let table = Table::open(&path)?;
            let columns = Columns::find(&table, &self.columns)?;
            table.read_into(&mut answers, &columns, self.scale.unwrap_or_default())?;
        }
        let analysis = Analysis::of(&answers, &model, &Progress::default())?;
        if let Some(out) = &self.out {
            self.write(&analysis, &model, out)?;
        }
        if output.wants_json {
            output.json(
                &json!({"persons": analysis.groups.iter().map(as_json).collect::<Vec<_>>()}),
            )?;
        } else {
            analysis.groups.iter().try_for_each(|group| output.line(summary(group)))?;
        }
        Ok(())
    }

    /// The files named, with each folder standing for the tables in it.
    fn tables(&self) -> Result<Vec<PathBuf>, FileError> {
        let found = self.answers.iter().map(|path| formats::table::tables_at(path));
        Ok(found.collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn write(&self, analysis: &Analysis, model: &Model, out: &Path) -> Result<(), Failure> {
        // Starter values were set by nobody's hand.
        let keep = self.model.is_some() && !self.overwrite;
        let update = analysis.update(model, if keep { HandSet::Keep } else { HandSet::Overwrite });
        let model = model.edited(update.edit)?;
        if let Some(source) = &self.model {
            formats::media::Media::beside(source, &model).0.write_beside(out, &model)?;
        }
        match ExportFormat::of(out) {
            Some(_) => formats::export(&model, None, out)?,
            None => formats::save(&model, out)?,
        }
        let file = out.display().to_string();
        output::tell(msg!(
            "aggregate-wrote",
            file = file,
            values = update.values,
            persons = update.new_persons
        ));
        if update.kept > 0 {
            output::tell(msg!("aggregate-kept", count = update.kept));
        }
        Ok(())
    }
}

fn column(text: &str) -> Result<(Column, String), Message> {
    let pair =
        text.split_once('=').and_then(|(name, header)| Some((Column::named(name)?, header.into())));
    let names: Vec<_> = Column::VARIANTS.iter().map(|column| column.name()).collect();
    pair.ok_or_else(|| msg!("usage-column", names = names.join(", ")))
}

fn summary(group: &Group) -> Message {
    msg!(
        "aggregate-group",
        person = &group.person,
        informants = group.respondents.len(),
        questions = group.questions.len(),
        outcome = group.comparison.explanation(),
    )
}

fn as_json(group: &Group) -> Value {
    let (mut relationships, mut goals, mut responses) = (Vec::new(), Vec::new(), Vec::new());
    for (question, mean) in group.questions.iter().zip(&group.means) {
        let entry = |factor: f64| {
            let [affinity, dominance] = mean.rating.axes().map(|value| Some(value? * factor));
            json!({"other": question.other, "n": mean.informants, "affinity": affinity, "dominance": dominance})
        };
        match &question.measure {
            Measure::Position => relationships.push(entry(1.0)),
            Measure::Goal => goals.push(entry(1.0)),
            Measure::Response(action) => {
                let mut response = entry(FULL_RESPONSE);
                response["action"] = json!(action);
                responses.push(response);
            }
        }
    }
    let members: Vec<_> = group.respondents.iter().map(|one| &one.name).collect();
    let mut report = json!({
        "person": group.person,
        "informants": members.len(),
        "verdict": matches!(group.comparison, Comparison::TooFew(_)).then_some("too-few"),
        "set_aside": [],
        "types": [{"id": group.person, "members": members}],
        "relationships": relationships,
        "goals": goals,
        "responses": responses,
    });
    if let Comparison::Tree(tree) = &group.comparison {
        let rows =
            tree.merges.iter().map(|one| json!([one.nodes[0], one.nodes[1], one.height, one.size]));
        report["tree"] = rows.collect();
        report["leaves"] = tree.leaves.iter().map(|&leaf| members[leaf].as_str()).collect();
    }
    report
}
