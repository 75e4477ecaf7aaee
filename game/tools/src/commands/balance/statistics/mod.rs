//! Confidence intervals and paired tests for means over runs.
//!
//! Runs on one seed share their map, their cards and the bot's plan, so they are not independent.
//! The seed is therefore the unit throughout: observations are clustered by it, and two sets of data
//! are paired by it.

mod permutation;

pub(crate) use permutation::{LEVEL, PValue, least_p, paired_tests};

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};

/// The quantile of the normal distribution for a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// Observations, added up for each seed.
#[derive(Clone, Default)]
pub(crate) struct Observations {
    by_seed: Vec<Cluster>,
}

#[derive(Clone, Copy, Default)]
struct Cluster {
    sum: f64,
    count: f64,
}

/// A mean, with its 95% confidence interval unless there is too little to tell.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Estimate {
    pub(super) value: f64,
    pub(super) low: Option<f64>,
    pub(super) high: Option<f64>,
    /// The number of runs that it is from.
    pub(super) runs: usize,
}

impl Estimate {
    pub(super) fn bounds(self) -> Option<(f64, f64)> {
        self.low.zip(self.high)
    }

    pub(super) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self {
            value: change(self.value),
            low: self.low.map(&change),
            high: self.high.map(&change),
            ..self
        }
    }

    fn around(value: f64, margin: Option<f64>, runs: usize) -> Self {
        Self { value, low: margin.map(|it| value - it), high: margin.map(|it| value + it), runs }
    }
}

/// Collects pairs of a seed's index and a value.
impl FromIterator<(usize, f64)> for Observations {
    fn from_iter<I: IntoIterator<Item = (usize, f64)>>(values: I) -> Self {
        let mut by_seed = Vec::<Cluster>::new();
        for (seed, value) in values {
            by_seed.resize(by_seed.len().max(seed + 1), Cluster::default());
            by_seed[seed].sum += value;
            by_seed[seed].count += 1.0;
        }
        Self { by_seed }
    }
}

impl Observations {
    /// The mean, with Student's interval on a cluster-robust standard error.
    pub(super) fn mean(&self) -> Option<Estimate> {
        let variance = self.influences(self.by_seed.len()).map(|it| it * it).sum();
        Some(Estimate::around(
            self.value()?,
            margin(variance, self.seeds()),
            self.total().count as usize,
        ))
    }

    /// The mean of values that are 0 or 1, with Wilson's interval on the effective sample size of
    /// Korn and Graubard. That lies between the number of seeds and the number of runs.
    pub(super) fn proportion(&self) -> Option<Estimate> {
        let Estimate { value, high, runs, .. } = self.mean()?;
        let spread = value * (1.0 - value);
        let effective = high.map_or(0.0, |high| spread * (Z / (high - value)).powi(2));
        let size = effective.clamp(self.seeds() as f64, runs as f64);
        let middle = (value * size + Z * Z / 2.0) / (size + Z * Z);
        let half = Z * (spread * size + Z * Z / 4.0).sqrt() / (size + Z * Z);
        let (low, high) = ((middle - half).clamp(0.0, value), (middle + half).clamp(value, 1.0));
        Some(Estimate { value, low: Some(low), high: Some(high), runs })
    }

    /// How much higher the `second` mean is, with Student's interval for pairs.
    pub(super) fn difference(&self, second: &Self) -> Option<Estimate> {
        let seeds = self.by_seed.len().max(second.by_seed.len());
        let pairs = self.influences(seeds).zip(second.influences(seeds));
        let variance = pairs.map(|(first, second)| (second - first).powi(2)).sum();
        let margin = margin(variance, self.seeds().min(second.seeds()));
        let runs = (self.total().count + second.total().count) as usize;
        Some(Estimate::around(second.value()? - self.value()?, margin, runs))
    }

    fn at(&self, seed: usize) -> Cluster {
        self.by_seed.get(seed).copied().unwrap_or_default()
    }

    fn total(&self) -> Cluster {
        let (sum, count) =
            self.by_seed.iter().fold((0.0, 0.0), |all, it| (all.0 + it.sum, all.1 + it.count));
        Cluster { sum, count }
    }

    fn value(&self) -> Option<f64> {
        let Cluster { sum, count } = self.total();
        (count > 0.0).then(|| sum / count)
    }

    fn seeds(&self) -> usize {
        self.by_seed.iter().filter(|it| it.count > 0.0).count()
    }

    /// How far each of so many seeds pulls the mean.
    fn influences(&self, seeds: usize) -> impl Iterator<Item = f64> {
        let (mean, count) = (self.value().unwrap_or(0.0), self.total().count.max(1.0));
        (0..seeds).map(move |seed| self.at(seed).excess_over(mean) / count)
    }
}

impl Cluster {
    fn excess_over(self, mean: f64) -> f64 {
        self.sum - mean * self.count
    }
}

/// Half the width of a 95% interval. Seeds that all agree say nothing about how far others might
/// stray, so they give none.
fn margin(variance: f64, seeds: usize) -> Option<f64> {
    /// Anything less is left over from rounding.
    const LEAST_VARIANCE: f64 = 1e-20;
    let seeds = seeds as f64;
    let student =
        StudentsT::new(0.0, 1.0, seeds - 1.0).ok().filter(|_| variance > LEAST_VARIANCE)?;
    Some(student.inverse_cdf(0.975) * (variance * seeds / (seeds - 1.0)).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    pub(super) fn one_a_seed(values: impl IntoIterator<Item = f64>) -> Observations {
        values.into_iter().enumerate().collect()
    }

    pub(super) fn successes(count: usize, of: usize) -> Observations {
        one_a_seed((0..of).map(|nth| f64::from(nth < count)))
    }

    #[track_caller]
    fn assert_bounds(estimate: Option<Estimate>, expected: (f64, f64)) {
        let (low, high) = estimate.unwrap().bounds().unwrap();
        assert!(
            (low - expected.0).abs() < 1e-4 && (high - expected.1).abs() < 1e-4,
            "{low} to {high}"
        );
    }

    #[test]
    fn with_one_run_a_seed_the_intervals_are_wilsons_and_students() {
        assert_bounds(successes(17, 20).proportion(), (0.6396, 0.9476));
        assert_bounds(successes(0, 10).proportion(), (0.0, 0.2775));
        assert_bounds(successes(1, 1).proportion(), (0.2065, 1.0));
        let first = one_a_seed([1.0, 2.0, 3.0, 4.0, 5.0]);
        assert_bounds(first.mean(), (1.0368, 4.9632));
        // Pairing takes away the spread that the two have in common.
        assert_bounds(first.difference(&one_a_seed([2.1, 2.9, 4.0, 5.1, 5.9])), (0.8758, 1.1242));
    }

    #[test]
    fn too_little_gives_no_figure_or_no_interval() {
        assert!(one_a_seed([]).proportion().is_none());
        assert!(one_a_seed([]).difference(&one_a_seed([1.0])).is_none());
        assert!(one_a_seed([3.0]).mean().unwrap().bounds().is_none());
        assert!(one_a_seed([0.1; 3]).mean().unwrap().bounds().is_none());
    }

    #[test]
    fn copies_of_a_seeds_run_narrow_no_interval() {
        let copies: Observations = (0..120).map(|nth| (nth / 6, f64::from(nth / 6 < 17))).collect();
        assert_bounds(copies.proportion(), (0.6396, 0.9476));
    }

    #[test]
    fn an_interval_holds_the_true_share_nineteen_times_in_twenty_when_seeds_differ() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let covered = (0..500).filter(|_| {
            let chances = Vec::from_iter((0..20).map(|_| rng.random::<f64>().powi(2)));
            let runs = (0..120).map(|nth| (nth / 6, f64::from(rng.random_bool(chances[nth / 6]))));
            let (low, high) =
                runs.collect::<Observations>().proportion().unwrap().bounds().unwrap();
            (low..=high).contains(&(1.0 / 3.0))
        });
        let covered = covered.count();
        assert!((465..=490).contains(&covered), "{covered} of 500");
    }
}
