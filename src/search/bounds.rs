//! Cells with too many fillings to list: the least and the most that they can make.

use smallvec::SmallVec;

use super::constraint::{Constraint, Total, Way};
use super::geometry::Geometry;
use super::grid::{Grid, Outcome, between, highest, is_single, lowest};
use crate::model::bits;

/// A clue's cells in runs, each of which differ from one another and have the same sign.
pub(super) struct Bounds {
    runs: Vec<Run>,
    /// Room to work in: each cell's digits under one way, and those that any way keeps.
    digits: Vec<u16>,
    kept: Vec<u16>,
}

#[derive(Default)]
struct Run {
    cells: std::ops::Range<usize>,
    added: bool,
    /// The smallest different digits that the run can hold, and the largest.
    low: u16,
    high: u16,
    /// How much more the first add up to than each cell's own smallest digit does, and how much less the second.
    low_gain: i64,
    high_gain: i64,
}

impl Bounds {
    /// Puts the clue's cells in runs, longest first.
    pub fn new(constraint: &mut Constraint, geometry: &Geometry) -> Self {
        let (mut runs, mut start) = (Vec::new(), 0);
        while start < constraint.spots.len() {
            let side = if start < constraint.added { constraint.added } else { constraint.spots.len() };
            let rest = &mut constraint.spots[start..side];
            let grow = |seed: usize| {
                let mut run = SmallVec::<[u8; 16]>::new();
                for &spot in rest[seed..].iter().chain(&rest[..seed]) {
                    if run.iter().all(|&other| geometry.differ(spot, other)) {
                        run.push(spot);
                    }
                }
                run
            };
            let run = (0..rest.len().min(16)).map(grow).max_by_key(SmallVec::len).unwrap_or_default();
            rest.sort_by_key(|spot| !run.contains(spot));
            runs.push(Run { cells: start..start + run.len(), added: start < constraint.added, ..Run::default() });
            start += run.len();
        }
        Self { runs, digits: vec![0; start], kept: vec![0; start] }
    }

    /// Keeps the digits that are within reach of some way. When every cell is placed, this is exact.
    #[inline(never)]
    pub fn filter(&mut self, constraint: &Constraint, grid: &mut Grid) -> Outcome {
        self.kept.fill(0);
        for way in &constraint.ways {
            let (mut any, mut empty) = (0, false);
            for (digits, &spot) in self.digits.iter_mut().zip(&constraint.spots) {
                *digits = grid.get(spot) & way.allowed;
                (any, empty) = (any | *digits, empty | (*digits == 0));
            }
            match way.total {
                _ if empty || way.needed & !any != 0 => None,
                Total::Sum(sum) => self.within_sum(sum),
                Total::Product(_) => within_product(way, &self.digits, &mut self.kept),
            };
        }
        constraint.spots.iter().zip(&self.kept).try_for_each(|(&spot, &digits)| grid.keep(spot, digits))
    }

    fn within_sum(&mut self, sum: i64) -> Option<()> {
        let (mut least, mut most) = (0, 0);
        for run in &mut self.runs {
            let (low, high) = run.measure(&self.digits[run.cells.clone()])?;
            (least, most) = if run.added { (least + low, most + high) } else { (least - high, most - low) };
        }
        (least..=most).contains(&sum).then_some(())?;
        for run in &self.runs {
            let (up, down) = if run.added { (sum - least, most - sum) } else { (most - sum, sum - least) };
            let reach = between(lowest(run.high) - down, highest(run.low) + up);
            let (up, down) = ((up + run.low_gain).min(15), (down + run.high_gain).min(15));
            for (kept, &digits) in self.kept[run.cells.clone()].iter_mut().zip(&self.digits[run.cells.clone()]) {
                let (low, high) = (u32::from(digits & digits.wrapping_neg()), 1u32 << digits.ilog2());
                *kept |= digits & reach & (((low << (up + 1)) - 1) & !(high >> down).saturating_sub(1)) as u16;
            }
        }
        Some(())
    }
}

impl Run {
    /// The least and the most that the run adds up to, if its cells can differ.
    #[inline]
    fn measure(&mut self, cells: &[u16]) -> Option<(i64, i64)> {
        let any = cells.iter().fold(0, |any, digits| any | digits);
        let (mut low, mut high, mut least, mut most, mut own_least, mut own_most) = (0, 0, 0, 0, 0, 0);
        for &digits in cells {
            let above = any & !low & (digits | digits.wrapping_neg());
            let below = any & !high & u16::MAX >> digits.leading_zeros();
            if above == 0 || below == 0 {
                return None;
            }
            (low, high) = (low | above & above.wrapping_neg(), high | 1 << below.ilog2());
            (least, most) = (least + lowest(above), most + highest(below));
            (own_least, own_most) = (own_least + lowest(digits), own_most + highest(digits));
        }
        (self.low, self.high, self.low_gain, self.high_gain) = (low, high, least - own_least, own_most - most);
        Some((least, most))
    }
}

/// Whether a sum has so much room both ways that a closer look would seldom remove a digit.
#[inline]
pub(super) fn is_slack(constraint: &Constraint, grid: &Grid) -> bool {
    let [Way { total: Total::Sum(sum), .. }] = constraint.ways[..] else { return false };
    let add = |(least, most, widest): (i64, i64, i64), &spot| {
        // No cell is empty; the extra bits let the compiler know.
        let (low, high) = (lowest(grid.get(spot) | 0x8000), highest(grid.get(spot) | 1));
        (least + low, most + high, widest.max(high - low))
    };
    let (added, taken) = constraint.spots.split_at(constraint.added);
    let (least, most, widest) = added.iter().fold((0, 0, 0), add);
    let (least_taken, most_taken, widest) = taken.iter().fold((0, 0, widest), add);
    (sum - least + most_taken).min(most - least_taken - sum) > widest
}

/// The power of each prime up to 13 in a number, and what is left of it.
pub(super) fn factors(mut number: u64) -> ([i64; 6], u64) {
    let powers = [2, 3, 5, 7, 11, 13].map(|prime| {
        let mut power = 0;
        while number != 0 && number.is_multiple_of(prime) {
            (number, power) = (number / prime, power + 1);
        }
        power
    });
    (powers, number)
}

/// Bounds the product as a whole, and the power of each prime in it.
fn within_product(way: &Way, digits: &[u16], kept: &mut [u16]) -> Option<()> {
    let mut placed = digits.iter().filter(|&&digits| is_single(digits));
    let Total::Product(product) = placed.try_fold(way.total, |total, &digit| total.after(lowest(digit)))? else {
        return None;
    };
    let open = || digits.iter().copied().filter(|&digits| !is_single(digits));
    let extreme = |pick: fn(u16) -> i64| open().fold(1u128, |all, digits| all.saturating_mul(pick(digits) as u128));
    let (least, most, (powers, rest)) = (extreme(lowest), extreme(highest), factors(product));
    if rest != 1 || !(least..=most).contains(&product.into()) {
        return None;
    }
    let mut left: SmallVec<[u16; 32]> = digits.into();
    for (power, levels) in powers.into_iter().zip(POWERS) {
        let range = |digits: u16| {
            let present = (0..5).fold(0, |set, power| set | u16::from(digits & levels[power] != 0) << power);
            (lowest(present), highest(present))
        };
        let spare = |(up, down), (low, high)| (up - (low - 1), down + (high - 1));
        let (up, down) = open().map(range).fold((power, -power), spare);
        if up < 0 || down < 0 {
            return None;
        }
        for (left, &digits) in left.iter_mut().zip(digits).filter(|&(_, &digits)| !is_single(digits)) {
            let (low, high) = range(digits);
            *left &= bits(between(high - down, low + up) & 31).fold(0, |set, power| set | levels[power]);
        }
    }
    for ((kept, left), &digits) in kept.iter_mut().zip(left).zip(digits) {
        let floor = if is_single(digits) { 1 } else { (u128::from(product) * highest(digits) as u128).div_ceil(most) };
        *kept |= left & between(floor.min(17) as i64, 16);
    }
    Some(())
}

/// For each prime up to 13, the digits that hold it 0 to 4 times.
pub(super) const POWERS: [[u16; 5]; 6] = {
    let (mut table, mut at) = ([[0; 5]; 6], 0);
    while at < 6 * 16 {
        let (prime, mut digit, mut power) = ([2, 3, 5, 7, 11, 13][at / 16], at % 16 + 1, 0);
        while digit % prime == 0 {
            (digit, power) = (digit / prime, power + 1);
        }
        table[at / 16][power] |= 1 << (at % 16);
        at += 1;
    }
    table
};
