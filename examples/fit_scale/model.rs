//! Fits one set of weights to several sets of puzzles, each labelled on a scale of its own.

use itertools::{Itertools, izip};

const FOLDS: usize = 10;
/// Keeps the weights finite, and spreads them over measures that say the same thing.
const RIDGE: f64 = 1e-4;
/// Each puzzle is compared with at most this many others, so that a large file takes linear time.
const PARTNERS: usize = 250;
/// A set with fewer puzzles than this counts for less in proportion, since its labels say less.
const FULL_SET: usize = 150;
const DESCENT_STEPS: usize = 300;
const STEP_LENGTH: f64 = 40.0;
const MOMENTUM: f64 = 0.9;
/// The points for each level. The median labelled puzzle of a kind gets half as many more for its work.
const LEVEL_POINTS: f64 = 100.0;

#[derive(Clone)]
pub struct Sample {
    pub size: u8,
    /// From 0.
    pub level: f64,
    pub measures: Vec<f64>,
    pub label: f64,
}

impl Sample {
    pub fn score(&self, weights: &[f64]) -> f64 {
        let work = dot(&self.measures, weights);
        LEVEL_POINTS * (self.level + work / (work + LEVEL_POINTS))
    }
}

/// One set, as the fit sees it.
struct Comparisons {
    /// Each puzzle's measures, in standard deviations.
    measures: Vec<Vec<f64>>,
    /// A harder puzzle, an easier one of the same level, and how far apart their labels rank. The distances add up to
    /// what the set counts for.
    pairs: Vec<(usize, usize, f64)>,
}

impl Comparisons {
    fn of(set: &[Sample], spreads: &[f64]) -> Self {
        let scaled = |sample: &Sample| sample.measures.iter().zip(spreads).map(|(it, spread)| it / spread).collect();
        let labels = ranks(&set.iter().map(|sample| sample.label).collect_vec());
        let offsets = (1..set.len()).step_by(set.len().div_ceil(2 * PARTNERS));
        let pairs = (0..set.len()).cartesian_product(offsets).map(|(at, offset)| (at, (at + offset) % set.len()));
        let pairs = pairs.filter(|&(a, b)| set[a].level == set[b].level);
        let mut pairs = pairs.map(|(a, b)| (a, b, labels[a] - labels[b])).filter(|pair| pair.2 > 0.0).collect_vec();
        let whole: f64 = pairs.iter().map(|pair| pair.2).sum();
        pairs.iter_mut().for_each(|pair| pair.2 *= set.len().min(FULL_SET) as f64 / FULL_SET as f64 / whole);
        Self { measures: set.iter().map(scaled).collect(), pairs }
    }

    /// Adds to `slopes` how each weight changes the share of pairs in the wrong order, smoothed by a logistic curve.
    fn add_slopes(&self, weights: &[f64], slopes: &mut [f64]) {
        let scores = self.measures.iter().map(|measures| dot(measures, weights)).collect_vec();
        let mut pulls = vec![0.0; scores.len()];
        for &(harder, easier, distance) in &self.pairs {
            let wrong = 1.0 / (1.0 + (scores[harder] - scores[easier]).exp());
            pulls[harder] -= distance * wrong * (1.0 - wrong);
            pulls[easier] += distance * wrong * (1.0 - wrong);
        }
        for (measures, pull) in self.measures.iter().zip(pulls) {
            slopes.iter_mut().zip(measures).for_each(|(slope, measure)| *slope += pull * measure);
        }
    }
}

/// The weights, none negative, that put the fewest pairs of one set in the wrong order, by gradient descent. Every
/// full set counts the same, and only the order of its labels matters. The weights are rounded as the scale holds them.
pub fn fit(sets: &[Vec<Sample>]) -> Vec<f64> {
    let spread = |at: usize| {
        let column = centred(&sets.iter().flatten().map(|sample| sample.measures[at]).collect_vec());
        (dot(&column, &column) / column.len() as f64).sqrt()
    };
    // A measure that never varies says nothing, and an infinite spread gives it no weight.
    let spreads = (0..sets[0][0].measures.len()).map(spread).map(|it| if it > 1e-9 { it } else { f64::INFINITY });
    let spreads = spreads.collect_vec();
    let comparisons = sets.iter().map(|set| Comparisons::of(set, &spreads)).collect_vec();
    let (mut weights, mut speeds) = (vec![0.3; spreads.len()], vec![0.0; spreads.len()]);
    for _ in 0..DESCENT_STEPS {
        let mut slopes = weights.iter().map(|weight| 2.0 * RIDGE * weight).collect_vec();
        comparisons.iter().for_each(|set| set.add_slopes(&weights, &mut slopes));
        for (weight, speed, slope) in izip!(&mut weights, &mut speeds, slopes) {
            *speed = (MOMENTUM * *speed - STEP_LENGTH * slope / sets.len() as f64).max(-*weight);
            *weight += *speed;
        }
    }
    weights.iter_mut().zip(spreads).for_each(|(weight, spread)| *weight /= spread);
    let median = quantiles(sets.iter().flatten().map(|sample| dot(&sample.measures, &weights)), 2)[1].max(f64::EPSILON);
    weights.iter().map(|weight| (weight * LEVEL_POINTS / median * 1000.0).round() / 1000.0).collect()
}

/// For each set, the Spearman correlation of its labels with scores from fits that never saw the puzzle.
pub fn cross_validate(sets: &[Vec<Sample>]) -> Vec<f64> {
    let without = |fold: usize| {
        let rest =
            |set: &Vec<Sample>| (0..set.len()).filter(|at| at % FOLDS != fold).map(|at| set[at].clone()).collect();
        fit(&sets.iter().map(rest).collect_vec())
    };
    let fits = (0..FOLDS).map(without).collect_vec();
    sets.iter().map(|set| spearman(set, |at| &fits[at % FOLDS])).collect()
}

pub fn spearman<'w>(set: &[Sample], weights_for: impl Fn(usize) -> &'w [f64]) -> f64 {
    let scored = set.iter().enumerate().map(|(at, sample)| (sample.score(weights_for(at)), sample.label));
    let (scores, labels): (Vec<f64>, Vec<f64>) = scored.unzip();
    let (scores, labels) = (centred(&ranks(&scores)), centred(&ranks(&labels)));
    dot(&scores, &labels) / (dot(&scores, &scores) * dot(&labels, &labels)).sqrt().max(f64::EPSILON)
}

/// The least value, the greatest, and those that cut the rest into equal parts.
pub fn quantiles(values: impl Iterator<Item = f64>, parts: usize) -> Vec<f64> {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    (0..=parts).map(|part| sorted[part * (sorted.len() - 1) / parts]).collect()
}

/// Ties share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let rank = |&value: &f64| sorted.partition_point(|&x| x < value) + sorted.partition_point(|&x| x <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn centred(values: &[f64]) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    values.iter().map(|value| value - mean).collect()
}

fn dot(these: &[f64], those: &[f64]) -> f64 {
    these.iter().zip(those).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Three measures that vary apart, labelled by a function of them.
    fn set(label: impl Fn(&[f64]) -> f64) -> Vec<Sample> {
        let measures = |at: u32| [11, 13, 7].map(|period| f64::from(at % period)).to_vec();
        (0..143).map(|at| Sample { size: 9, level: 0.0, measures: measures(at), label: label(&measures(at)) }).collect()
    }

    #[test]
    fn sets_with_scales_of_their_own_give_back_the_weights_behind_them() {
        let sets = [set(|m| 2.0 * m[0] + m[1]), set(|m| (2.0 * m[0] + m[1]).powi(3) - 500.0)];
        let weights = fit(&sets);
        assert!((weights[0] / weights[1] - 2.0).abs() < 0.1 && weights[2] < 0.01, "{weights:?}");
        assert!(cross_validate(&sets).iter().all(|&rho| rho > 0.99));
    }

    #[test]
    fn no_weight_is_negative() {
        assert_eq!(fit(&[set(|m| m[0] - m[1])])[1], 0.0);
    }

    #[test]
    fn tied_labels_share_a_rank() {
        assert_eq!(ranks(&[5.0, 1.0, 5.0, 9.0]), [2.0, 0.5, 2.0, 3.5]);
    }
}
