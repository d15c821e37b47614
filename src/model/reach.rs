//! Whether any digits make a cage's target, looking at that cage alone.

use super::{Cage, Cell, Kind, MAX_SIZE, Op};

/// The digits tried for one cage. A cage too large to settle in these counts as within reach, and is left to the
/// solver.
const MAX_TRIES: u32 = 4000;

/// False only if no digits make the target. The cage's cells must be distinct and on the grid.
pub(crate) fn within_reach(cage: &Cage, kind: Kind, size: u8) -> bool {
    cage.ops().iter().any(|&op| {
        let possible = match op {
            Op::Add => {
                let (least, most) = sum_bounds(cage, kind, size);
                let within = (least..=most).contains(&cage.target);
                // Different digits make every sum between their bounds.
                if all_differ(cage, kind) {
                    return within;
                }
                within
            }
            Op::Multiply => cage.target >= least_product(cage) && is_smooth(cage.target, size),
            Op::Divide => cage.target > 0 && least_product(cage).saturating_mul(cage.target) <= u64::from(size).pow(2),
            _ => sum_bounds(cage, kind, size).0.saturating_add(cage.target) <= 2 * u64::from(size),
        };
        possible && Filling::new(cage, op, size).completes(&cage.cells, Tally::EMPTY)
    })
}

/// Bounds on the sum of the cage's digits.
pub(crate) fn sum_bounds(cage: &Cage, kind: Kind, size: u8) -> (u64, u64) {
    let least_of = |count: u64| count * (count + 1) / 2;
    let least_by = |line_of: fn(Cell) -> u8| {
        let mut counts = [0; MAX_SIZE as usize + 1];
        cage.cells.iter().for_each(|&cell| counts[usize::from(line_of(cell))] += 1);
        counts.into_iter().map(least_of).sum::<u64>()
    };
    let count = cage.cells.len() as u64;
    let least = if kind == Kind::Killer { least_of(count) } else { least_by(Cell::row).max(least_by(Cell::column)) };
    (least, (count * (u64::from(size) + 1)).saturating_sub(least))
}

/// A bound from below: the cells in each row hold at least 1, 2, 3 and so on.
fn least_product(cage: &Cage) -> u64 {
    let rows = cage.cells.chunk_by(|one, other| one.row() == other.row());
    rows.flat_map(|row| 1..=row.len() as u64).fold(1, u64::saturating_mul)
}

fn all_differ(cage: &Cage, kind: Kind) -> bool {
    let in_line = |line_of: fn(Cell) -> u8| cage.cells.iter().all(|&cell| line_of(cell) == line_of(cage.head()));
    kind == Kind::Killer || in_line(Cell::row) || in_line(Cell::column)
}

/// Whether the number has no prime factor above the largest digit.
fn is_smooth(mut number: u64, size: u8) -> bool {
    for prime in [2, 3, 5, 7, 11, 13] {
        while prime <= u64::from(size) && number > 0 && number.is_multiple_of(prime) {
            number /= prime;
        }
    }
    number == 1
}

/// The digits placed so far.
#[derive(Clone, Copy)]
struct Tally {
    sum: u64,
    product: u64,
    largest: u64,
}

impl Tally {
    const EMPTY: Self = Self { sum: 0, product: 1, largest: 0 };

    fn with(self, digit: u64) -> Self {
        Self { sum: self.sum + digit, product: self.product.saturating_mul(digit), largest: self.largest.max(digit) }
    }
}

/// A search for one filling of a Calcudoku cage.
struct Filling {
    op: Op,
    target: u64,
    size: u64,
    in_row: [u32; MAX_SIZE as usize + 1],
    in_column: [u32; MAX_SIZE as usize + 1],
    tries: u32,
}

impl Filling {
    fn new(cage: &Cage, op: Op, size: u8) -> Self {
        let (in_row, in_column) = Default::default();
        Self { op, target: cage.target, size: size.into(), in_row, in_column, tries: 0 }
    }

    fn completes(&mut self, cells: &[Cell], tally: Tally) -> bool {
        let Some((cell, rest)) = cells.split_first() else { return self.is_met(tally) };
        let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
        (1..=self.size).rev().any(|digit| {
            self.tries += 1;
            let (bit, tally) = (1 << digit, tally.with(digit));
            if self.tries > MAX_TRIES {
                return true;
            }
            if (self.in_row[row] | self.in_column[column]) & bit != 0 || !self.may_meet(tally, rest.len() as u32) {
                return false;
            }
            self.in_row[row] ^= bit;
            self.in_column[column] ^= bit;
            let found = self.completes(rest, tally);
            self.in_row[row] ^= bit;
            self.in_column[column] ^= bit;
            found
        })
    }

    fn may_meet(&self, Tally { sum, product, .. }: Tally, cells_left: u32) -> bool {
        let left = u64::from(cells_left);
        match self.op {
            Op::Multiply => {
                product.saturating_mul(self.size.saturating_pow(cells_left)) >= self.target
                    && self.target.is_multiple_of(product)
            }
            Op::Subtract => sum + left + self.target <= 2 * self.size,
            Op::Divide => product * self.target <= self.size * self.size,
            _ => (sum + left..=sum + left * self.size).contains(&self.target),
        }
    }

    fn is_met(&self, Tally { sum, product, largest }: Tally) -> bool {
        match self.op {
            Op::Multiply => product == self.target,
            Op::Subtract => sum + self.target == 2 * largest,
            Op::Divide => product * self.target == largest * largest,
            _ => sum == self.target,
        }
    }
}
