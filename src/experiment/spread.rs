use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::{Data, OrderStatistics, Statistics};

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// How a measure varies over runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub mean: f64,
    /// The 95% interval of the mean: Wilson's for a share, and else Student's. One run gives none,
    /// and its ends are then infinite.
    pub interval: [f64; 2],
    pub median: f64,
    /// The 5th and the 95th percentile, between which nine runs in ten lie.
    pub usual: [f64; 2],
    pub extremes: [f64; 2],
}

/// How much higher a measure's mean is in a second set of runs than in a first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contrast {
    pub difference: f64,
    /// Its 95% interval, from those of the two means by Newcombe's method.
    pub interval: [f64; 2],
}

impl Spread {
    pub(super) fn of(values: Vec<f64>, is_share: bool) -> Option<Self> {
        let (count, mean) = (values.len() as f64, values.iter().sum::<f64>());
        let mean = Some(mean / count).filter(|mean| mean.is_finite())?;
        let interval = if is_share {
            let (pull, centre) = (1.0 + Z * Z / count, mean + Z * Z / (2.0 * count));
            let margin = Z * (mean * (1.0 - mean) / count + Z * Z / (4.0 * count * count)).sqrt();
            [centre - margin, centre + margin].map(|end| (end / pull).clamp(0.0, 1.0))
        } else {
            let margin = StudentsT::new(0.0, 1.0, count - 1.0).map_or(f64::INFINITY, |student| {
                student.inverse_cdf(0.975) * (&values).std_dev() / count.sqrt()
            });
            [mean - margin, mean + margin]
        };
        let mut data = Data::new(values);
        let [least, low, median, high, most] =
            [0.0, 0.05, 0.5, 0.95, 1.0].map(|at| data.quantile(at));
        Some(Self { mean, interval, median, usual: [low, high], extremes: [least, most] })
    }
}

impl Contrast {
    pub fn between(first: Spread, second: Spread) -> Self {
        let margins = |spread: Spread| spread.interval.map(|end| end - spread.mean);
        let ([first_low, first_high], [second_low, second_high]) =
            (margins(first), margins(second));
        let difference = second.mean - first.mean;
        let low = difference - libm::hypot(second_low, first_high);
        Self { difference, interval: [low, difference + libm::hypot(second_high, first_low)] }
    }

    /// Whether it is more than chance would make of two sets of runs of one scene.
    pub fn is_clear(self) -> bool {
        self.interval[0] > 1e-9 || self.interval[1] < -1e-9
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(hits: usize, runs: usize) -> Spread {
        Spread::of((0..runs).map(|run| f64::from(run < hits)).collect(), true).unwrap()
    }

    #[track_caller]
    fn check(found: [f64; 2], expected: [f64; 2]) {
        assert!((0..2).all(|end| (found[end] - expected[end]).abs() < 1e-4), "{found:?}");
    }

    // The figures are from Newcombe's two papers in Statistics in Medicine 17, 1998.
    #[test]
    fn shares_and_their_differences_have_the_published_intervals() {
        check(share(81, 263).interval, [0.2553, 0.3662]);
        check(share(0, 20).interval, [0.0, 0.1611]);
        check(Contrast::between(share(48, 80), share(56, 70)).interval, [0.0524, 0.3339]);
    }

    #[test]
    fn a_mean_has_students_interval_and_one_run_shows_no_difference() {
        let spread = Spread::of(vec![5.0, 1.0, 3.0, 2.0, 4.0], false).unwrap();
        check(spread.interval, [1.0368, 4.9632]);
        assert_eq!((spread.median, spread.extremes), (3.0, [1.0, 5.0]));
        let once = |value| Spread::of(vec![value], false).unwrap();
        assert!(!Contrast::between(once(1.0), once(90.0)).is_clear());
        assert_eq!(Spread::of(Vec::new(), false), None);
    }
}
