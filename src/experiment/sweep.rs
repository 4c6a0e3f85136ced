use super::{Batch, Contrast, Dial, Measure, Spread, Trial};
use crate::locale::Message;
use crate::progress::Progress;
use crate::world::Stage;
use std::sync::Arc;

/// The same seeds, run at each of several values of one dial.
pub struct Sweep {
    pub dial: Dial,
    /// From the lowest value up.
    pub steps: Vec<(f64, Batch)>,
}

/// Where an outcome turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tip {
    /// Of the dial, by a straight line between the steps on either side.
    pub value: f64,
    /// What the mean passes there: a half for a share, and else the middle of its whole swing.
    pub level: f64,
    pub rises: bool,
}

impl Sweep {
    /// At most this many values, evenly spaced from one end to the other.
    pub fn values(dial: &Dial, [one, other]: [f64; 2], count: usize) -> Vec<f64> {
        let (low, stride) = (one.min(other), (other - one).abs() / (count.max(2) - 1) as f64);
        let precision = if dial.is_whole() { 1.0 } else { 1e9 };
        let value = |step| ((low + stride * step as f64) * precision).round() / precision + 0.0;
        let mut values: Vec<f64> = (0..count).map(value).collect();
        values.dedup();
        values
    }

    /// It refuses, before any run, a value that the model could not hold.
    pub fn run(
        stage: &Stage,
        dial: Dial,
        values: &[f64],
        trial: Trial,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let model = stage.culture().model();
        let turned = values.iter().map(|&value| model.edited(dial.turning(model, value)));
        let models: Vec<_> = turned.collect::<Result<_, _>>()?;
        let step = |(&value, model)| {
            let stage = Stage::new(Arc::new(model), stage.scene().clone())?;
            Ok((value, trial.run(Arc::new(stage), progress)?))
        };
        Ok(Self {
            dial,
            steps: values.iter().zip(models).map(step).collect::<Result<_, Message>>()?,
        })
    }

    pub fn curve(&self, measure: &Measure) -> Vec<(f64, Spread)> {
        let point = |(value, batch): &(f64, Batch)| Some((*value, batch.spread(measure)?));
        self.steps.iter().filter_map(point).collect()
    }

    /// The steepest crossing of its level, if the measure swings by more than chance.
    pub fn tip(&self, measure: &Measure) -> Option<Tip> {
        let curve = self.curve(measure);
        let spreads = || curve.iter().map(|&(_, spread)| spread);
        let by_mean = |one: &Spread, other: &Spread| one.mean.total_cmp(&other.mean);
        let (least, most) = (spreads().min_by(by_mean)?, spreads().max_by(by_mean)?);
        let level = if measure.is_share() { 0.5 } else { (least.mean + most.mean) / 2.0 };
        // The two are the extremes of many, so each must clear the level by itself.
        let swings = least.interval[1] < level && level < most.interval[0];
        if !swings || !Contrast::between(least, most).is_clear() {
            return None;
        }
        let crossings = curve.array_windows().filter_map(|&[(from, before), (to, after)]| {
            let rise = after.mean - before.mean;
            let value = from + (to - from) * (level - before.mean) / rise;
            ((before.mean < level) != (after.mean < level))
                .then_some((rise.abs(), Tip { value, level, rises: rise > 0.0 }))
        });
        crossings.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, tip)| tip)
    }
}
