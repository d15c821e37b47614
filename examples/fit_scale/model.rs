//! Fits one set of weights to several sets of puzzles, each labelled on a scale of its own.

use itertools::Itertools;

const FOLDS: usize = 10;
/// Pulls the weights of measures that say the same thing towards each other.
const RIDGE: f64 = 0.02;
/// The score of the median labelled puzzle of a kind.
const MEDIAN_SCORE: f64 = 100.0;

#[derive(Clone)]
pub struct Sample {
    pub size: u8,
    pub measures: Vec<f64>,
    pub label: f64,
}

impl Sample {
    pub fn score(&self, weights: &[f64]) -> f64 {
        dot(&self.measures, weights)
    }
}

/// What the fit needs of one set: how its measures vary together, and with the ranks of its labels.
struct Moments {
    covariance: Vec<Vec<f64>>,
    with_label: Vec<f64>,
}

impl Moments {
    fn of(set: &[Sample]) -> Self {
        let column = |at: usize| centred(&set.iter().map(|sample| sample.measures[at]).collect_vec());
        let columns = (0..set[0].measures.len()).map(column).collect_vec();
        let labels = centred(&ranks(&set.iter().map(|sample| sample.label).collect_vec()));
        let (count, spread) = (set.len() as f64, (dot(&labels, &labels) / set.len() as f64).sqrt().max(f64::EPSILON));
        Self {
            covariance: columns.iter().map(|a| columns.iter().map(|b| dot(a, b) / count).collect()).collect(),
            with_label: columns.iter().map(|column| dot(column, &labels) / count / spread).collect(),
        }
    }

    /// How the weight at `at` enters the variance of the score, the ridge included.
    fn pull(&self, at: usize, weights: &[f64]) -> f64 {
        dot(&self.covariance[at], weights) + RIDGE * self.covariance[at][at] * weights[at]
    }

    /// The slope of the best line from score to label.
    fn slope(&self, weights: &[f64]) -> f64 {
        let variance: f64 = (0..weights.len()).map(|at| weights[at] * self.pull(at, weights)).sum();
        (dot(&self.with_label, weights) / variance.max(f64::MIN_POSITIVE)).max(0.0)
    }
}

/// Least squares with no negative weight, by coordinate descent. Every set counts the same and has its own slope and
/// offset, so only the order of its labels matters. The weights are rounded to thousandths, as the scale holds them.
pub fn fit(sets: &[Vec<Sample>]) -> Vec<f64> {
    let moments = sets.iter().map(|set| Moments::of(set)).collect_vec();
    let mut weights = vec![0.0; moments[0].with_label.len()];
    let mut slopes = vec![1.0; sets.len()];
    for _ in 0..1000 {
        for at in 0..weights.len() {
            let each = || moments.iter().zip(&slopes);
            let gain: f64 =
                each().map(|(set, slope)| slope * (set.with_label[at] - slope * set.pull(at, &weights))).sum();
            let curve: f64 = each().map(|(set, slope)| slope * slope * set.covariance[at][at] * (1.0 + RIDGE)).sum();
            weights[at] = if curve > 1e-12 { (weights[at] + gain / curve).max(0.0) } else { 0.0 };
        }
        slopes = moments.iter().map(|set| set.slope(&weights)).collect();
    }
    let median = quantiles(sets.iter().flatten().map(|sample| sample.score(&weights)), 2)[1].max(f64::EPSILON);
    weights.iter().map(|weight| (weight * MEDIAN_SCORE / median * 1000.0).round() / 1000.0).collect()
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
        let measures = |at: u32| [7, 11, 13].map(|period| f64::from(at % period)).to_vec();
        (0..1001).map(|at| Sample { size: 9, measures: measures(at), label: label(&measures(at)) }).collect()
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
