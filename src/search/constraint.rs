//! Every clue as a constraint: cells, and a choice of plain sums and products for them to make.

use smallvec::SmallVec;

use super::geometry::{Spot, spot};
use super::grid::{Grid, between, highest, is_single, lowest};
use super::trial::Trial;
use crate::model::{Cage, CellSet, Op};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Total {
    Sum(i64),
    Product(u64),
}

/// One way to meet a constraint. A difference `t` whose largest digit is `d` is the sum `2d - t`, and a quotient is
/// the product `d² / t`, so no operation needs a handler of its own and a hidden one is never branched on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub total: Total,
    /// The digits that may be used.
    pub allowed: u16,
    /// The digit that must be used, as a set; empty if any will do.
    pub needed: u16,
}

/// Cells that meet one of the ways.
#[derive(Clone, Debug)]
pub(super) struct Constraint {
    pub spots: SmallVec<[Spot; 16]>,
    /// How many of the cells are added. The rest are taken away, as when two sums are compared.
    pub added: usize,
    pub ways: SmallVec<[Way; 2]>,
    /// Stands in for the ways, where a clue has none.
    pub trial: Option<Trial>,
}

/// More than any grid adds up to, and small enough to do arithmetic on.
pub(super) const HUGE_SUM: u64 = 1 << 20;

impl Way {
    pub fn sum(sum: i64, digits: u16) -> Self {
        Self { total: Total::Sum(sum), allowed: digits, needed: 0 }
    }

    pub fn product(product: u64, digits: u16) -> Self {
        let divisors = (0..16).fold(0, |set, bit| set | u16::from(product.is_multiple_of(bit + 1)) << bit);
        let allowed = if product == 0 { 0 } else { divisors & digits };
        Self { total: Total::Product(product), allowed, needed: 0 }
    }

    /// What the constraint's open cells must still make, unless the placed digits already rule this way out.
    pub fn after_placed(mut self, constraint: &Constraint, grid: &Grid) -> Option<Self> {
        for (at, digits) in constraint.spots.iter().map(|&spot| grid.get(spot)).enumerate() {
            if is_single(digits) {
                let digit = (digits & self.allowed != 0).then(|| lowest(digits))?;
                self.total = self.total.after(if at < constraint.added { digit } else { -digit })?;
                self.needed &= !digits;
            }
        }
        Some(self)
    }

    fn with_largest(self, digit: i64) -> Self {
        Self { allowed: self.allowed & between(1, digit), needed: 1 << (digit - 1), ..self }
    }
}

impl Constraint {
    /// The sum of `added`, less the sum of `taken`, is one of these.
    pub fn of_sums(added: CellSet, taken: CellSet, sums: impl IntoIterator<Item = i64>, digits: u16) -> Self {
        let spots = added.iter().chain(taken.iter()).map(|spot| spot as Spot).collect();
        let ways = sums.into_iter().map(|sum| Way::sum(sum, digits)).collect();
        Self { spots, added: added.len(), ways, trial: None }
    }

    pub fn of_cage(cage: &Cage, digits: u16) -> Self {
        let target = cage.target.min(HUGE_SUM) as i64;
        let (mut ways, mut trial) = (SmallVec::new(), None);
        for &op in cage.ops() {
            let largest = target.max(1)..=highest(digits);
            match op {
                Op::Multiply => ways.push(Way::product(cage.target, digits)),
                Op::Subtract => ways.extend(largest.map(|top| Way::sum(2 * top - target, digits).with_largest(top))),
                Op::Divide => {
                    let multiples = largest.filter(|top| target != 0 && top % target == 0);
                    ways.extend(
                        multiples.map(|top| Way::product((top * top / target) as u64, digits).with_largest(top)),
                    );
                }
                Op::Add | Op::Equal => ways.push(Way::sum(target, digits)),
                Op::Modulo | Op::Power | Op::BitOr | Op::NoClue => trial = Some(Trial { op, target: cage.target }),
                Op::Hidden => unreachable!("a cage lists the operations that it may hide"),
            }
        }
        Self { spots: cage.cells.iter().map(|&cell| spot(cell)).collect(), added: cage.cells.len(), ways, trial }
    }
}

impl Total {
    /// What is left once a cell holds the digit. A cell that is taken away comes with a negative digit.
    #[inline]
    pub fn after(self, digit: i64) -> Option<Self> {
        match self {
            Self::Sum(sum) => Some(Self::Sum(sum - digit)),
            Self::Product(product) => {
                product.is_multiple_of(digit as u64).then(|| Self::Product(product / digit as u64))
            }
        }
    }

    /// The number that the last cell must hold.
    #[inline]
    pub fn last(self) -> i64 {
        match self {
            Self::Sum(sum) => sum,
            Self::Product(product) => product.min(HUGE_SUM) as i64,
        }
    }
}
