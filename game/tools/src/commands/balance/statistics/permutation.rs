//! Paired permutation tests, adjusted for their number by Westfall and Young's step-down method.
//!
//! If two sets of data play alike, it is chance which of a seed's two results came from which. So
//! the results of random seeds are swapped, for all measures at once, and a difference is beyond
//! chance if swapping seldom gives any measure one as large. That needs no normal distribution, and
//! measures that move together don't count as many.

use super::Observations;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The accepted chance that even one measure is called different where none is.
pub(crate) const LEVEL: f64 = 0.05;
/// With no more seeds than this every way of swapping is tried, and otherwise as many at random.
const EXACT_SEEDS: usize = 13;
/// Sums that differ by less are equal but for rounding.
const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PValue {
    /// The two-sided p-value of this test, as if it were the only one.
    pub(crate) alone: f64,
    pub(crate) adjusted: f64,
}

/// The lowest p-value that so many seeds can give.
pub(crate) fn least_p(seeds: usize) -> f64 {
    2.0 / f64::from(1_u32 << seeds.clamp(1, EXACT_SEEDS + 1))
}

/// Tests for each pair whether its two means differ.
pub(crate) fn paired_tests(pairs: &[[&Observations; 2]]) -> Vec<PValue> {
    let seeds = pairs.iter().flatten().map(|it| it.by_seed.len()).max().unwrap_or(0);
    let mut tests: Vec<_> = (pairs.iter().enumerate())
        .filter_map(|(index, pair)| Some(Test::new(index, differences(pair, seeds)?)))
        .collect();
    tests.sort_by(|a, b| a.observed.total_cmp(&b.observed));

    let (mut rng, rounds) = (ChaCha8Rng::seed_from_u64(0), 1_u32 << seeds.min(EXACT_SEEDS));
    for round in 0..rounds {
        // The first round swaps nothing, so that no p-value is 0.
        let is_swapped = |seed: usize| match seeds {
            ..=EXACT_SEEDS => (round >> seed) & 1 == 1,
            _ => round > 0 && rng.random(),
        };
        let signs =
            Vec::from_iter((0..seeds).map(is_swapped).map(|it| if it { -1.0 } else { 1.0 }));
        let mut largest = 0.0_f64;
        for test in &mut tests {
            let sum: f64 = test.differences.iter().zip(&signs).map(|(it, sign)| it * sign).sum();
            largest = largest.max(sum.abs());
            test.matched += u32::from(sum.abs() + TOLERANCE >= test.observed);
            test.matched_by_any += u32::from(largest + TOLERANCE >= test.observed);
        }
    }

    let (mut values, mut adjusted) =
        (vec![PValue { alone: 1.0, adjusted: 1.0 }; pairs.len()], 0.0_f64);
    for test in tests.iter().rev() {
        // A weaker difference never gets a lower p-value than a stronger one.
        adjusted = adjusted.max(f64::from(test.matched_by_any) / f64::from(rounds));
        values[test.index] =
            PValue { alone: f64::from(test.matched) / f64::from(rounds), adjusted };
    }
    values
}

struct Test {
    index: usize,
    differences: Vec<f64>,
    observed: f64,
    /// The rounds in which swapping gave this test a sum as large.
    matched: u32,
    /// The rounds in which it gave one to this test or to any weaker.
    matched_by_any: u32,
}

impl Test {
    fn new(index: usize, differences: Vec<f64>) -> Self {
        let observed = differences.iter().sum::<f64>().abs();
        Self { index, differences, observed, matched: 0, matched_by_any: 0 }
    }
}

/// Returns what each seed adds to the difference of the means, or `None` if none adds anything. They
/// are measured from the pooled mean, so that a swap only changes a sign, and scaled to a length of
/// 1, so that tests can be compared.
fn differences([first, second]: &[&Observations; 2], seeds: usize) -> Option<Vec<f64>> {
    let [a, b] = [first.total(), second.total()];
    let pooled = (a.sum + b.sum) / (a.count + b.count);
    let difference =
        |seed| second.at(seed).excess_over(pooled) - first.at(seed).excess_over(pooled);
    let length = (0..seeds).map(|it| difference(it).powi(2)).sum::<f64>().sqrt();
    (length > TOLERANCE).then(|| (0..seeds).map(|it| difference(it) / length).collect())
}

#[cfg(test)]
mod tests {
    use super::{
        super::tests::{one_a_seed, successes},
        *,
    };

    fn test(pairs: &[[Observations; 2]]) -> Vec<PValue> {
        paired_tests(&Vec::from_iter(pairs.iter().map(|it| it.each_ref())))
    }

    #[test]
    fn on_wins_it_is_mcnemars_exact_test() {
        // Seven seeds go from a loss to a win, and one the other way.
        let second = one_a_seed([0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]);
        assert_eq!(test(&[[successes(2, 10), second]])[0].alone, 2.0 * 9.0 / 256.0);
        assert_eq!(test(&[[successes(0, 5), successes(5, 5)]])[0].alone, least_p(5));
        let sampled = test(&[[successes(10, 40), successes(14, 40)]])[0].alone;
        assert!((sampled - 2.0 / 16.0).abs() < 0.01, "{sampled}");
    }

    #[test]
    fn copies_of_a_measure_and_measures_that_did_not_change_cost_nothing() {
        let mut pairs = vec![[successes(1, 8), successes(8, 8)]; 50];
        pairs.push([successes(3, 8), successes(3, 8)]);
        let values = test(&pairs);
        assert_eq!(values[0], PValue { alone: 2.0 / 128.0, adjusted: 2.0 / 128.0 });
        assert_eq!(values[50], PValue { alone: 1.0, adjusted: 1.0 });
    }

    #[test]
    fn a_small_shift_is_found_under_large_differences_between_seeds_and_noise_is_not() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        let (mut found, mut false_alarms, mut false_alarms_alone) = (0, 0, 0);
        for _ in 0..100 {
            let levels = [(); 8].map(|()| rng.random_range(0.0..1000.0));
            let mut play = |shift| one_a_seed(levels.map(|it| it + shift + rng.random::<f64>()));
            let pairs = Vec::from_iter(
                (0..15).map(|nth| [play(0.0), play(if nth == 0 { 5.0 } else { 0.0 })]),
            );
            let values = test(&pairs);
            found += u32::from(values[0].adjusted <= LEVEL);
            false_alarms += u32::from(values[1..].iter().any(|it| it.adjusted <= LEVEL));
            false_alarms_alone += u32::from(values[1..].iter().any(|it| it.alone <= LEVEL));
        }
        assert!(found >= 95 && false_alarms <= 10, "{found} found, {false_alarms} false alarms");
        assert!(false_alarms_alone >= 35, "{false_alarms_alone}");
    }
}
