//! Statements about a few cells, and the verifier's own arithmetic.

use std::ops::{Index, IndexMut};

use itertools::Itertools;
use smallvec::SmallVec;

use crate::model::{Cage, Cell, Comparison, Digits, MAX_SIZE, Op};
use crate::step::reason::Measure;
use crate::step::{Claim, Fact};

pub(super) const PRIMES: [u8; 6] = [2, 3, 5, 7, 11, 13];
/// No sum in a trace is larger, so that none of the arithmetic here overflows.
pub(super) const LARGEST_SUM: i64 = 1 << 20;
pub(super) const SLOTS: usize = MAX_SIZE as usize * MAX_SIZE as usize;

/// The candidates of every cell that can be named. A cell off the grid is free, so naming one proves nothing.
#[derive(Clone)]
pub(super) struct Marks(pub [Digits; SLOTS]);

impl Index<Cell> for Marks {
    type Output = Digits;

    fn index(&self, cell: Cell) -> &Digits {
        &self.0[cell.index(MAX_SIZE)]
    }
}

impl IndexMut<Cell> for Marks {
    fn index_mut(&mut self, cell: Cell) -> &mut Digits {
        &mut self.0[cell.index(MAX_SIZE)]
    }
}

/// A premise, a conclusion, or something that a reason has shown on the way from one to the other.
#[derive(Clone, Debug)]
pub(super) struct Constraint {
    pub cells: Vec<Cell>,
    pub law: Law,
}

/// How often each digit occurs.
type Counts = [u16; MAX_SIZE as usize];

#[derive(Clone, Debug)]
pub(super) enum Law {
    /// The cells' measures, each times its weight, add up to one of the totals.
    Total {
        measure: Measure,
        weights: Vec<i64>,
        totals: Vec<i64>,
    },
    OneOf(Vec<Counts>),
    /// The largest digit less the others.
    Difference(u64),
    /// The largest digit over the others.
    Quotient(u64),
    /// One of two digits modulo the other.
    Remainder(u64),
    /// The digits in some order, as a tower of powers.
    Tower(u64),
    /// The bitwise or of the digits.
    Bits(u64),
    All(Vec<Law>),
    Any(Vec<Law>),
    Not(Box<Law>),
}

impl Constraint {
    pub fn of_cage(cage: &Cage) -> Self {
        let (target, weights) = (cage.target, vec![1; cage.cells.len()]);
        let totals = vec![target.min(LARGEST_SUM.unsigned_abs()).cast_signed()];
        let sum = Law::Total { measure: Measure::Sum, weights: weights.clone(), totals };
        let product = Law::ratio(&weights, target, 1);
        let law = match (cage.op, cage.cells.len()) {
            (Op::NoClue, _) => Law::All(Vec::new()),
            (_, 1) | (Op::Add | Op::Equal, _) => sum,
            (Op::Multiply, _) => product,
            (Op::Subtract, _) => Law::Difference(target),
            (Op::Divide, _) => Law::Quotient(target),
            (Op::Modulo, _) => Law::Remainder(target),
            (Op::Power, _) => Law::Tower(target),
            (Op::BitOr, _) => Law::Bits(target),
            (Op::Hidden, 2) => Law::Any(vec![sum, product, Law::Difference(target), Law::Quotient(target)]),
            (Op::Hidden, _) => Law::Any(vec![sum, product]),
        };
        Self { cells: cage.cells.clone(), law }
    }

    pub fn of_relation(left: &Cage, is: Comparison, right: &Cage) -> Self {
        let most = |cage: &Cage| cage.cells.len() as i64 * i64::from(MAX_SIZE);
        let totals = (-most(right)..=most(left)).filter(|&gap| Comparison::of(gap, 0) == is).collect();
        let weights = [vec![1; left.cells.len()], vec![-1; right.cells.len()]].concat();
        Self {
            cells: [&left.cells[..], &right.cells].concat(),
            law: Law::Total { measure: Measure::Sum, weights, totals },
        }
    }

    pub fn of_fact(fact: &Fact) -> Self {
        let weights = [vec![1; fact.cells.len()], vec![-1; fact.against.len()]].concat();
        let law = match &fact.claim {
            Claim::Sum(sum) => Law::Total { measure: Measure::Sum, weights, totals: vec![*sum] },
            Claim::Sums(sums) => Law::Total { measure: Measure::Sum, weights, totals: sums.clone() },
            Claim::Product([top, bottom]) => Law::ratio(&weights, *top, *bottom),
            Claim::Combos(combos) => return Self::one_of(&fact.cells, combos),
        };
        Self { cells: [&fact.cells[..], &fact.against].concat(), law }
    }

    /// The cells hold one of these collections.
    pub fn one_of(cells: &[Cell], combos: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        Self {
            cells: cells.to_vec(),
            law: Law::OneOf(combos.into_iter().map(|combo| counts(combo.as_ref())).collect()),
        }
    }

    /// The cells' measures add up to one of these totals.
    pub fn totalling(cells: &[Cell], measure: Measure, totals: &[i64]) -> Self {
        Self {
            cells: cells.to_vec(),
            law: Law::Total { measure, weights: vec![1; cells.len()], totals: totals.to_vec() },
        }
    }

    /// Exactly `count` of the cells hold one of these digits.
    pub fn holding(cells: &[Cell], digits: impl IntoIterator<Item = u8>, count: usize) -> Self {
        Self::totalling(cells, Measure::Count(digits.into_iter().collect()), &[count as i64])
    }

    /// Says nothing, but brings the cells into an enumeration.
    pub fn naming(cells: &[Cell]) -> Self {
        Self { cells: cells.to_vec(), law: Law::All(Vec::new()) }
    }

    pub fn impossible() -> Self {
        Self { cells: Vec::new(), law: Law::Any(Vec::new()) }
    }

    pub fn denied(self) -> Self {
        Self { law: Law::Not(Box::new(self.law)), ..self }
    }

    /// False only if no choice of candidates satisfies the constraint, and exact once each cell has one.
    pub fn may_hold(&self, marks: &Marks) -> bool {
        self.law.may_hold(&self.cells.iter().map(|&cell| marks[cell]).collect::<SmallVec<[Digits; 16]>>())
    }

    /// Whether the constraint is about just these cells, and does not care which digit is in which.
    pub fn is_about(&self, cells: &[Cell]) -> bool {
        self.law.is_symmetric() && same_cells(&self.cells, cells)
    }

    /// The work of one look at the constraint.
    pub fn cost(&self) -> usize {
        self.law.cost(self.cells.len())
    }
}

impl Law {
    /// A product is checked prime by prime, since a few rows multiply past any integer type.
    fn ratio(weights: &[i64], top: u64, bottom: u64) -> Self {
        let is_smooth = |n: u64| PRIMES.iter().map(|&p| u64::from(p).pow(exponent(n, p))).product::<u64>() == n;
        let of_prime = |prime: u8| Self::Total {
            measure: Measure::Prime(prime),
            weights: weights.to_vec(),
            totals: vec![i64::from(exponent(top, prime)) - i64::from(exponent(bottom, prime))],
        };
        if is_smooth(top) && is_smooth(bottom) { Self::All(PRIMES.map(of_prime).into()) } else { Self::Any(Vec::new()) }
    }

    /// Whether these digits, one for each cell, satisfy the law.
    pub fn holds(&self, digits: &[u8]) -> bool {
        self.may_hold(&digits.iter().map(|&digit| Digits::from_iter([digit])).collect_vec())
    }

    pub fn may_hold(&self, cells: &[Digits]) -> bool {
        let is_settled = || cells.iter().all(|digits| digits.len() == 1);
        let lowest = || cells.iter().map(|digits| u64::from(digits.lowest().unwrap_or(0)));
        let largest = || cells.iter().filter_map(|digits| digits.highest()).max().map_or(0, u64::from);
        let reaches = |least: u64, goal: u64| least == goal || (least < goal && !is_settled());
        match self {
            _ if cells.iter().any(|digits| digits.is_empty()) => false,
            Self::Total { measure: Measure::Parity, .. } if !is_settled() => true,
            Self::Total { measure, weights, totals } => {
                let (least, most) = span(*measure, weights, cells);
                totals.iter().any(|total| (reduce(*measure, least)..=reduce(*measure, most)).contains(total))
            }
            Self::OneOf(combos) => {
                let known = counts(&cells.iter().filter_map(|digits| digits.single()).collect::<SmallVec<[u8; 16]>>());
                let room = counts(&cells.iter().flat_map(|digits| digits.iter()).collect::<SmallVec<[u8; 96]>>());
                combos.iter().any(|combo| (0..combo.len()).all(|at| (known[at]..=room[at]).contains(&combo[at])))
            }
            Self::Difference(target) => reaches(lowest().fold(*target, u64::saturating_add), 2 * largest()),
            Self::Quotient(target) => reaches(lowest().fold(*target, u64::saturating_mul), largest().pow(2)),
            Self::Remainder(_) | Self::Tower(_) if !is_settled() => true,
            Self::Remainder(target) => lowest().permutations(2).any(|pair| pair[0] % pair[1] == *target),
            Self::Tower(target) => is_tower(*target, &lowest().collect_vec()),
            Self::Bits(target) => {
                let fitting = |digits: &Digits| {
                    digits.iter().map(u64::from).filter(|digit| digit & !target == 0).reduce(|a, b| a | b)
                };
                cells.iter().try_fold(0, |any, digits| Some(any | fitting(digits)?)) == Some(*target)
            }
            Self::All(laws) => laws.iter().all(|law| law.may_hold(cells)),
            Self::Any(laws) => laws.iter().any(|law| law.may_hold(cells)),
            Self::Not(law) => !is_settled() || !law.may_hold(cells),
        }
    }

    /// The totals of the measure over the cells, if the law states them outright.
    pub fn totals(&self, wanted: Measure) -> Option<Vec<i64>> {
        match self {
            Self::Total { measure, totals, .. } if self.is_symmetric() => {
                let follows = *measure == wanted || (*measure, wanted) == (Measure::Sum, Measure::Parity);
                follows.then(|| totals.iter().map(|&total| reduce(wanted, total)).collect())
            }
            Self::All(laws) => laws.iter().find_map(|law| law.totals(wanted)),
            _ => None,
        }
    }

    fn is_symmetric(&self) -> bool {
        match self {
            Self::Total { weights, .. } => weights.iter().all(|&weight| weight == 1),
            Self::OneOf(_) | Self::Difference(_) | Self::Quotient(_) => true,
            Self::Remainder(_) | Self::Tower(_) | Self::Bits(_) => true,
            Self::All(laws) | Self::Any(laws) => laws.iter().all(Self::is_symmetric),
            Self::Not(law) => law.is_symmetric(),
        }
    }

    fn cost(&self, cells: usize) -> usize {
        1 + match self {
            Self::Total { totals, .. } => cells + totals.len(),
            Self::OneOf(combos) => cells + combos.len(),
            Self::Difference(_) | Self::Quotient(_) | Self::Remainder(_) | Self::Bits(_) => cells,
            Self::Tower(_) => cells * cells,
            Self::All(laws) | Self::Any(laws) => cells + laws.iter().map(|law| law.cost(cells)).sum::<usize>(),
            Self::Not(law) => law.cost(cells),
        }
    }
}

/// Whether some digit, raised to a tower of the others, makes the target.
fn is_tower(target: u64, digits: &[u64]) -> bool {
    if target <= 1 {
        return target == 1 && (digits.is_empty() || digits.contains(&1));
    }
    let mut bases = digits.iter().enumerate().filter(|&(_, &base)| base > 1).unique_by(|&(_, base)| base);
    bases.any(|(at, &base)| {
        let power = target.ilog(base);
        base.pow(power) == target && is_tower(power.into(), &[&digits[..at], &digits[at + 1..]].concat())
    })
}

/// The least and most that the weighted measures can add up to, each cell taken alone.
fn span(measure: Measure, weights: &[i64], cells: &[Digits]) -> (i64, i64) {
    weights.iter().zip(cells).fold((0, 0), |(least, most), (weight, digits)| {
        let values = digits.iter().map(|digit| weight * worth(measure, digit));
        let (low, high) = values.minmax().into_option().unwrap_or_default();
        (least + low, most + high)
    })
}

fn worth(measure: Measure, digit: u8) -> i64 {
    match measure {
        Measure::Sum | Measure::Parity => digit.into(),
        Measure::Prime(prime) => exponent(digit.into(), prime).into(),
        Measure::Count(digits) => digits.contains(digit).into(),
    }
}

/// A total as the measure counts it: modulo 2 for parity.
pub(super) fn reduce(measure: Measure, total: i64) -> i64 {
    if measure == Measure::Parity { total.rem_euclid(2) } else { total }
}

pub(super) fn measure_of(measure: Measure, digits: impl IntoIterator<Item = u8>) -> i64 {
    reduce(measure, digits.into_iter().map(|digit| worth(measure, digit)).sum())
}

fn exponent(number: u64, prime: u8) -> u32 {
    let divides = number > 0 && prime > 1 && number.is_multiple_of(prime.into());
    if divides { 1 + exponent(number / u64::from(prime), prime) } else { 0 }
}

fn counts(digits: &[u8]) -> Counts {
    let mut counts = Counts::default();
    for digit in digits {
        if let Some(count) = counts.get_mut(usize::from(digit.wrapping_sub(1))) {
            *count = count.saturating_add(1);
        }
    }
    counts
}

/// Whether the lists hold the same cells, as many times each.
pub(super) fn same_cells(these: &[Cell], those: &[Cell]) -> bool {
    these.len() == those.len() && (these == those || these.iter().sorted().eq(those.iter().sorted()))
}
