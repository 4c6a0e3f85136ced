use super::{Failure, Output, load, seconds};
use crate::formats::{FileError, event_log};
use crate::locale::{msg, tr};
use crate::mind::Tick;
use crate::model::meaning;
use crate::world::{Senses, Stage, World};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub(super) struct Why {
    #[arg(help = tr!("help-model"))]
    model: PathBuf,
    #[arg(long, help = tr!("help-scene"))]
    scene: String,
    #[arg(long, value_name = "ID", help = tr!("help-who"))]
    who: String,
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = seconds, help = tr!("help-at"))]
    at: Tick,
    #[arg(long, default_value_t = 1, help = tr!("help-seed"))]
    seed: u64,
    #[arg(long, help = tr!("help-still"))]
    still: bool,
}

impl Why {
    pub fn run(self, output: &mut Output) -> Result<(), Failure> {
        let in_model = |message| FileError::new(&self.model, message);
        let stage =
            Stage::of_scene(load(&self.model)?, &self.scene.as_str().into()).map_err(in_model)?;
        let unknown = || in_model(msg!("unknown-individual", id = &self.who, scene = &self.scene));
        let (who, stage) = (stage.find(&self.who).ok_or_else(unknown)?, Arc::new(stage));
        let senses = if self.still { Senses::Still } else { Senses::Bodily };
        let mut world = World::new(stage, self.seed, senses);
        let stage = world.stage().clone();
        world.run_until(self.at, drop);

        let options = world.options(who);
        if output.wants_json {
            return Ok(output
                .json_list(options.iter().map(|option| event_log::option(who, option, &stage)))?);
        }
        if options.is_empty() {
            output.line(msg!("why-nothing", who = &self.who))?;
        }
        for option in options {
            output.line(msg!(
                "why-option",
                action = stage.culture().action_id(option.action),
                target = stage.id(option.target),
                gain = format!("{:.3}", option.gain),
                before = format!("{:.3}", option.tension_before),
                after = format!("{:.3}", option.tension_after),
            ))?;
            if let Some((index, strategy)) = stage.strategy(who, &option) {
                let name = meaning::strategy_name(strategy, index);
                output.line(format!("       {}", msg!("why-strategy", strategy = name)))?;
            }
            let plan = [(msg!("why-reply"), option.reply), (msg!("why-next"), option.next)];
            for (words, action) in plan {
                if let Some(action) = action.map(|action| stage.culture().action_id(action)) {
                    output.line(format!("       {}", words.with("action", action)))?;
                }
            }
        }
        Ok(())
    }
}
