use super::{Failure, Output, load, seconds};
use crate::diorama::{Angle, Director, Overlays};
use crate::formats::{FileError, file};
use crate::locale::{Message, msg, tr};
use crate::mind::{Tick, Who};
use crate::world::Stage;
use std::path::PathBuf;

const LONGEST_SIDE: u32 = 4096;
/// In seconds.
const LONGEST_CLIP: f64 = 300.0;

#[derive(clap::Args)]
pub(super) struct Render {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, help = tr!("help-scene"))]
    scene: String,
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = seconds, help = tr!("help-at"))]
    at: Tick,
    #[arg(long, value_name = "FILE", help = tr!("help-render-out"))]
    out: PathBuf,
    #[arg(long, default_value_t = 1, help = tr!("help-seed"))]
    seed: u64,
    #[arg(long, default_value = "10", value_parser = clip, help = tr!("help-render-seconds"))]
    seconds: Tick,
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = size, help = tr!("help-render-size"))]
    size: Option<[u32; 2]>,
    #[arg(long, value_name = "ID", help = tr!("help-render-follow"))]
    follow: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with = "follow", help = tr!("help-render-eyes"))]
    eyes: Option<String>,
    #[arg(long, value_delimiter = ',', help = tr!("help-render-show"))]
    show: Vec<Overlay>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Overlay {
    Acts,
    Sight,
    Hearing,
    Liking,
}

impl Render {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let in_model = |message| FileError::new(&self.model, message);
        let stage =
            Stage::of_scene(load(&self.model)?, &self.scene.as_str().into()).map_err(in_model)?;
        let find = |id: &String| {
            stage
                .find(id)
                .ok_or_else(|| in_model(msg!("unknown-individual", id = id, scene = &self.scene)))
        };
        let followed = self.follow.as_ref().map(find).transpose()?;
        let angle = self
            .eyes
            .as_ref()
            .map(find)
            .transpose()?
            .map(Angle::Eyes)
            .or(followed.map(Angle::Follow));
        let mut director = Director::default();
        director.cut_to(angle.unwrap_or_default());
        if !["png", "gif"].iter().any(|extension| file::has_extension(&self.out, extension)) {
            return Err(FileError::new(&self.out, msg!("render-format")).into());
        }
        super::spare_input(&self.out, &self.model)?;
        let [labels, sight, hearing, liking] =
            [Overlay::Acts, Overlay::Sight, Overlay::Hearing, Overlay::Liking]
                .map(|one| self.show.contains(&one));
        self.shoot(
            stage,
            director,
            Overlays { labels, sight, hearing, liking, tint: None },
            followed,
        )?;
        Ok(output.wrote(&self.out)?)
    }

    #[cfg(feature = "app")]
    fn shoot(
        &self,
        stage: Stage,
        director: Director,
        overlays: Overlays,
        selected: Option<Who>,
    ) -> Result<(), Failure> {
        let lasting = file::has_extension(&self.out, "gif").then(|| self.seconds.seconds());
        let pixels = self.size.unwrap_or(if lasting.is_some() { [640, 360] } else { [1280, 720] });
        let (media, missing) =
            crate::formats::media::Media::beside(&self.model, stage.culture().model());
        super::output::warn(&missing);
        let (artworks, stage, seed, at) =
            (media.artworks, stage.into(), self.seed, self.at.seconds());
        let take = crate::app::Take {
            stage,
            artworks,
            seed,
            at,
            lasting,
            director,
            overlays,
            selected,
            pixels,
        };
        Ok(take.save(&self.out, &Default::default())?)
    }

    #[cfg(not(feature = "app"))]
    fn shoot(&self, _: Stage, _: Director, _: Overlays, _: Option<Who>) -> Result<(), Failure> {
        Err(msg!("render-not-built").into())
    }
}

fn clip(text: &str) -> Result<Tick, Message> {
    Some(seconds(text)?)
        .filter(|length| length.seconds() <= LONGEST_CLIP)
        .ok_or_else(|| msg!("usage-clip", limit = LONGEST_CLIP))
}

fn size(text: &str) -> Result<[u32; 2], Message> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (16..=LONGEST_SIDE).contains(side));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| msg!("usage-size", limit = LONGEST_SIDE))
}
