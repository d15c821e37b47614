//! Cells with too many fillings to list: the least and the most that they can make.

use smallvec::SmallVec;

use super::goal::{Clue, Goal, Total};
use super::grid::{Grid, Outcome, between, highest, is_single, lowest};
use super::layout::{Layout, bits};

/// A clue's cells in runs, each of which differ from one another and have the same sign.
pub(super) struct Bounds {
    /// Where each run ends.
    ends: SmallVec<[u16; 8]>,
}

/// The extremes of one run.
#[derive(Clone, Copy, Default)]
struct Extremes {
    /// The smallest different digits that the run can hold, and the largest.
    low: u16,
    high: u16,
    /// How much more the first add up to than each cell's own smallest digit does, and how much less the second.
    low_gain: i64,
    high_gain: i64,
}

impl Bounds {
    /// Puts the clue's cells in runs, longest first.
    pub fn new(clue: &mut Clue, layout: &Layout) -> Self {
        let (mut ends, mut start) = (SmallVec::new(), 0);
        while start < clue.spots.len() {
            let side = if start < clue.added { clue.added } else { clue.spots.len() };
            let rest = &mut clue.spots[start..side];
            let grow = |seed: usize| {
                let mut run = SmallVec::<[u8; 16]>::new();
                for &spot in rest[seed..].iter().chain(&rest[..seed]) {
                    if run.iter().all(|&other| layout.differ(spot, other)) {
                        run.push(spot);
                    }
                }
                run
            };
            let run = (0..rest.len().min(16)).map(grow).max_by_key(SmallVec::len).unwrap_or_default();
            rest.sort_by_key(|spot| !run.contains(spot));
            start += run.len();
            ends.push(start as u16);
        }
        Self { ends }
    }

    /// Keeps the digits that are within reach of some goal. When every cell is placed, this is exact.
    pub fn filter(&self, clue: &Clue, grid: &mut Grid) -> Outcome {
        let mut kept = SmallVec::<[u16; 32]>::from_elem(0, clue.spots.len());
        for goal in &clue.goals {
            let usable = |&spot| grid.get(spot) & goal.allowed;
            let digits: SmallVec<[u16; 32]> = clue.spots.iter().map(usable).collect();
            if digits.contains(&0) || goal.needed & !digits.iter().fold(0, |any, digits| any | digits) != 0 {
                continue;
            }
            match goal.total {
                Total::Sum(sum) => self.within_sum(sum, clue.added, &digits, &mut kept),
                Total::Product(_) => within_product(goal, &digits, &mut kept),
            };
        }
        clue.spots.iter().zip(kept).try_for_each(|(&spot, digits)| grid.keep(spot, digits))
    }

    fn runs(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.ends.iter().scan(0, |start, &end| Some(std::mem::replace(start, end.into())..end.into()))
    }

    fn within_sum(&self, sum: i64, added: usize, digits: &[u16], kept: &mut [u16]) -> Option<()> {
        let (mut least, mut most) = (0, 0);
        let mut extremes = SmallVec::<[Extremes; 8]>::new();
        for run in self.runs() {
            let (mut found, mut low_sum, mut high_sum) = (Extremes::default(), 0, 0);
            let any = digits[run.clone()].iter().fold(0, |any, digits| any | digits);
            for &digits in &digits[run.clone()] {
                let (low, high) = (lowest(digits), highest(digits));
                let (above, below) = (any & !found.low & between(low, 16), any & !found.high & between(1, high));
                if above == 0 || below == 0 {
                    return None;
                }
                let (above, below) = (lowest(above), highest(below));
                (found.low, found.high) = (found.low | 1 << (above - 1), found.high | 1 << (below - 1));
                (found.low_gain, found.high_gain) = (found.low_gain + above - low, found.high_gain + high - below);
                (low_sum, high_sum) = (low_sum + above, high_sum + below);
            }
            let (low, high) = if run.start < added { (low_sum, high_sum) } else { (-high_sum, -low_sum) };
            (least, most) = (least + low, most + high);
            extremes.push(found);
        }
        (least..=most).contains(&sum).then_some(())?;
        for (run, found) in self.runs().zip(extremes) {
            let (up, down) = if run.start < added { (sum - least, most - sum) } else { (most - sum, sum - least) };
            let reach = between(lowest(found.high) - down, highest(found.low) + up);
            for (kept, &digits) in kept[run.clone()].iter_mut().zip(&digits[run]) {
                let own = between(highest(digits) - down - found.high_gain, lowest(digits) + up + found.low_gain);
                *kept |= digits & reach & own;
            }
        }
        Some(())
    }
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
fn within_product(goal: &Goal, digits: &[u16], kept: &mut [u16]) -> Option<()> {
    let placed = digits.iter().filter(|&&digits| is_single(digits));
    let Total::Product(product) =
        placed.into_iter().try_fold(goal.total, |total, &digit| total.after(lowest(digit)))?
    else {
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
