//! What the relations say of the cages' sums, before any digit is known.

use super::reach::sum_bounds;
use crate::model::{Cage, Comparison, Op, Puzzle};

/// The least and the most that a cage totals.
pub(crate) type SumRange = (i64, i64);

/// A puzzle's relations, over the sums that each cage could have alone.
pub(crate) struct Order {
    pub alone: Vec<SumRange>,
    /// Each relation, as the indexes of its cages.
    pub relations: Vec<(usize, Comparison, usize)>,
}

impl Order {
    pub fn new(puzzle: &Puzzle) -> Self {
        let alone = |cage: &Cage| {
            let (least, most) = sum_bounds(puzzle, cage);
            let (least, most) =
                if cage.ops() == [Op::Add] { (least.max(cage.target), most.min(cage.target)) } else { (least, most) };
            (i64::try_from(least).unwrap_or(i64::MAX - 1), most as i64)
        };
        Self { alone: puzzle.cages.iter().map(alone).collect(), relations: puzzle.compared().collect() }
    }

    /// Each cage's sums, once the relations that are `kept` have been followed along every chain. `None` if they
    /// contradict each other.
    pub fn ranges(&self, kept: impl Fn(usize) -> bool) -> Option<Vec<SumRange>> {
        let mut ranges = self.alone.clone();
        // No chain is longer than the cages are many, so a bound that moves after that is going round a circle.
        for _ in 0..=ranges.len() {
            let mut moved = false;
            for (_, &(left, is, right)) in self.relations.iter().enumerate().filter(|&(index, _)| kept(index)) {
                let gap = i64::from(is != Comparison::Equal);
                let below = (is != Comparison::Greater).then_some((left, right));
                for (low, high) in below.into_iter().chain((is != Comparison::Less).then_some((right, left))) {
                    let (least, most) =
                        (ranges[high].0.max(ranges[low].0 + gap), ranges[low].1.min(ranges[high].1 - gap));
                    moved |= (least, most) != (ranges[high].0, ranges[low].1);
                    (ranges[high].0, ranges[low].1) = (least, most);
                    if least > ranges[high].1 || most < ranges[low].0 {
                        return None;
                    }
                }
            }
            if !moved {
                return Some(ranges);
            }
        }
        None
    }
}
