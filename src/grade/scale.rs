//! The fitted weights, and the scores of the puzzles that they were fitted to.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Standing;
use crate::document::from_yaml;
use crate::model::Kind;

/// A file of `rules/scale/`.
#[derive(Deserialize)]
pub(super) struct Scale {
    #[serde(rename = "scale")]
    pub version: u32,
    weights: BTreeMap<String, f64>,
    published: BTreeMap<u8, Published>,
}

#[derive(Deserialize)]
struct Published {
    puzzles: u32,
    /// At evenly spaced percentiles, from the least to the greatest.
    scores: Vec<f64>,
}

static KILLER: LazyLock<Scale> = LazyLock::new(|| read(include_str!("../../rules/scale/killer.yaml")));
static CALCUDOKU: LazyLock<Scale> = LazyLock::new(|| read(include_str!("../../rules/scale/calcudoku.yaml")));

fn read(file: &str) -> Scale {
    from_yaml(file).expect("the tests read both scales")
}

impl Scale {
    pub fn of(kind: Kind) -> &'static Self {
        match kind {
            Kind::Killer => &KILLER,
            Kind::Calcudoku => &CALCUDOKU,
        }
    }

    /// In thousandths. A measure that the file lacks counts for nothing until the scale is fitted again.
    pub fn weight(&self, measure: &str) -> u64 {
        self.weights.get(measure).map_or(0, |weight| (weight * 1000.0).round() as u64)
    }

    /// Where a score, in hundredths, stands among the labelled puzzles of this size, if there were any.
    pub fn standing(&self, size: u8, score: u64) -> Option<Standing> {
        let Published { puzzles, scores } = self.published.get(&size)?;
        let mark = |at: usize| (scores[at] * 100.0).round() as u64;
        let percentile = match (0..scores.len()).find(|&at| score <= mark(at)) {
            Some(0) => 0,
            Some(at) => {
                let within = 100 * (score - mark(at - 1)) / (mark(at) - mark(at - 1));
                (100 * (at as u64 - 1) + within) / (scores.len() as u64 - 1)
            }
            None => 100,
        };
        Some(Standing { percentile: percentile.min(99) as u8, puzzles: *puzzles })
    }
}

#[test]
fn a_standing_lies_between_the_stored_percentiles() {
    let scale = read("scale: 1\nweights: {}\npublished: {9: {puzzles: 40, scores: [10, 20, 20, 60, 100]}}");
    let percentiles =
        [500, 1000, 1500, 2000, 4000, 10_000, 10_001].map(|score| scale.standing(9, score).unwrap().percentile);
    assert_eq!(percentiles, [0, 0, 12, 25, 62, 99, 99]);
    assert_eq!(scale.standing(6, 2000), None);
}
