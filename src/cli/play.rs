use super::{Failure, Output, load, open, output, spare_input};
use crate::formats::FileError;
use crate::formats::mission::{Attempt, result_json, write_review, write_statements};
use crate::locale::{clock, msg, tr};
use crate::mission::{Replay, Review, Script};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Play {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, help = tr!("help-mission"))]
    mission: String,
    #[arg(long, help = tr!("help-walkthrough"))]
    walkthrough: Option<String>,
    #[arg(long, help = tr!("help-play-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "CODE", help = tr!("help-language"))]
    language: Option<String>,
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true, help = tr!("help-learner"))]
    learner: String,
    #[arg(long, value_name = "FILE", help = tr!("help-xapi"))]
    xapi: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = tr!("help-play-results"))]
    results: Option<PathBuf>,
    #[arg(long, requires = "walkthrough", help = tr!("help-review"))]
    review: bool,
    #[arg(long, value_name = "FILE", requires = "walkthrough", help = tr!("help-play-report"))]
    report: Vec<PathBuf>,
}

impl Play {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let in_model = |message| FileError::new(&self.model, message);
        let script = Script::new(
            &load(&self.model)?,
            &self.mission.as_str().into(),
            self.language.as_deref(),
        )
        .map_err(in_model)?;
        self.xapi.iter().chain(&self.report).try_for_each(|out| spare_input(out, &self.model))?;
        let Some(name) = &self.walkthrough else {
            let Self { model, seed, language, learner, xapi, results, .. } = self;
            return open::lesson(
                model,
                open::Lesson { mission: script.id.clone(), seed, language, learner, xapi, results },
            );
        };
        let walkthrough = script
            .mission
            .walkthroughs
            .get(name.as_str())
            .ok_or_else(|| in_model(msg!("unknown-walkthrough", id = name)))?;
        let Replay { play, strayed, .. } =
            Replay::of(script.clone(), walkthrough, self.seed.unwrap_or(walkthrough.seed));
        if let Some(place) = strayed.first() {
            output::tell(msg!(
                "warning",
                text = msg!("walkthrough-strays", name = name, number = place + 1)
            ));
        }
        let (now, summary) = (jiff::Timestamp::now(), play.summary());
        let review = (self.review || !self.report.is_empty()).then(|| Review::of(&play));
        self.xapi.iter().try_for_each(|path| write_statements(&play, &self.learner, now, path))?;
        self.results.iter().try_for_each(|folder| {
            Attempt::of(&play, &self.learner, now).save_in(folder).map(drop)
        })?;
        review.iter().try_for_each(|review| {
            self.report.iter().try_for_each(|path| write_review(review, &self.learner, path))
        })?;

        let turns = review.iter().flat_map(|review| {
            review.turning_points.iter().map(move |&index| (review, &review.choices[index]))
        });
        if output.wants_json {
            return Ok(output.json(&result_json(&play, review.as_ref()))?);
        }
        for entry in play.journal() {
            if let Some((who, words)) = script.tell(&entry.news) {
                let speaker = who.map(|who| script.name(who) + ": ").unwrap_or_default();
                output.line(format!("{:>5}  {speaker}{words}", clock(entry.at.seconds())))?;
            }
        }
        output.line(format!("\n{}. {}", summary.verdict(), summary.marks()))?;
        summary.crowd().into_iter().try_for_each(|it| output.line(it))?;
        for (review, it) in turns {
            output.line(format!(
                "\n{:>5}  {}\n       {}\n       {}",
                clock(it.at.seconds()),
                it.chosen,
                review.comparison(it),
                it.reason
            ))?;
        }
        Ok(())
    }
}
