//! The combinations calculator: which digits can make a target.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;
use serde::Serialize;

use crate::cages::{Clue, Combo, Listing};
use crate::model::{Cage, Digits, FORMAT_VERSION, Kind, MAX_SIZE, Op};

/// More than anyone would read.
const MOST_LISTED: usize = 100_000;
/// Partial combinations tried before a question is called too large: a fraction of a second's work.
const MOST_TRIED: u32 = 20_000_000;

/// A question about a cage of some number of cells.
///
/// ```
/// use cagewise::{Combos, Kind};
///
/// let rows = Combos::new(Kind::Killer, 9, 2).target(10).without([6]).table()?;
/// assert_eq!(rows[0].combos(), [[1, 9], [2, 8], [3, 7]]);
/// # Ok::<(), cagewise::CombosError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Combos {
    kind: Kind,
    size: u8,
    cells: u8,
    op: Op,
    target: Option<u64>,
    repeats: Option<u8>,
    with: Vec<u8>,
    without: Vec<u8>,
}

/// The combinations that make one target with one operation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CombosRow {
    version: u32,
    size: u8,
    cells: u8,
    target: u64,
    op: Op,
    combos: Vec<Vec<u8>>,
}

/// A question that makes no sense, or has too long an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CombosError(String);

impl Combos {
    /// Every sum of this many cells in a grid of this size. A killer's digits all differ; a Calcudoku's repeat as
    /// often as a connected cage allows, which is in every other cell of a staircase.
    pub fn new(kind: Kind, size: u8, cells: u8) -> Self {
        Self { kind, size, cells, op: Op::Add, target: None, repeats: None, with: Vec::new(), without: Vec::new() }
    }

    /// Another operation than the sum. [`Op::Hidden`] gives a row for each that it may be.
    #[must_use]
    pub fn op(self, op: Op) -> Self {
        Self { op, ..self }
    }

    /// Only this target.
    #[must_use]
    pub fn target(self, target: u64) -> Self {
        Self { target: Some(target), ..self }
    }

    /// How often one digit may occur: once in a straight cage, twice in an L.
    #[must_use]
    pub fn repeats(self, most: u8) -> Self {
        Self { repeats: Some(most), ..self }
    }

    /// Only combinations that hold all these digits. One that is listed twice must occur twice.
    #[must_use]
    pub fn with(self, digits: impl IntoIterator<Item = u8>) -> Self {
        Self { with: digits.into_iter().collect(), ..self }
    }

    /// Only combinations that hold none of these digits.
    #[must_use]
    pub fn without(self, digits: impl IntoIterator<Item = u8>) -> Self {
        Self { without: digits.into_iter().collect(), ..self }
    }

    /// A row for each target that can be made, smallest first.
    pub fn table(&self) -> Result<Vec<CombosRow>, CombosError> {
        self.check().map_err(CombosError)?;
        let Self { size, cells, .. } = *self;
        let ops = Cage::ops_of(self.op, cells.into());
        let usual = if self.kind == Kind::Killer { 1 } else { cells.div_ceil(2) };
        let repeats = self.repeats.unwrap_or(usual).min(size).min(cells);
        let most = (1..=size).map(|digit| if self.without.contains(&digit) { 0 } else { repeats }).collect_vec();
        let listing = match self.target {
            _ if self.with.len() > cells.into() => return Ok(Vec::new()),
            Some(target) => Listing::new(Clue::Other { target, ops }, cells.into(), &most),
            None => Listing::any(cells.into(), &most),
        };
        let (mut found, mut listed) = (BTreeMap::<(u64, Op), Vec<Vec<u8>>>::new(), 0);
        let mut complaint = "there are too many combinations to list: give a target, or fewer cells";
        let record = |by: Op, combo: Combo| {
            let digits = combo.iter().collect_vec();
            for &op in ops.iter().filter(|&&op| op == by || self.target.is_none()) {
                let targets = op.results(&digits);
                for &target in targets.iter().filter(|&&target| self.target.is_none_or(|asked| asked == target)) {
                    found.entry((target, op)).or_default().push(digits.clone());
                    listed += 1;
                }
                if targets.is_empty() && op == Op::Multiply {
                    complaint = "these products are too large to list: give a target";
                    return ControlFlow::Break(());
                }
            }
            if listed > MOST_LISTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if listing.holding(&self.with).max_tries(MOST_TRIED).each(record).is_break() {
            return Err(CombosError(complaint.into()));
        }
        let row = |((target, op), mut combos): (_, Vec<_>)| {
            combos.sort_unstable();
            CombosRow { version: FORMAT_VERSION, size, cells, target, op, combos }
        };
        Ok(found.into_iter().map(row).collect())
    }

    fn check(&self) -> Result<(), String> {
        let Self { size, cells, .. } = *self;
        let stray = self.with.iter().chain(&self.without).find(|digit| !(1..=size).contains(digit));
        if !(1..=MAX_SIZE).contains(&size) {
            Err(format!("a grid's size is at most {MAX_SIZE} and at least 1, not {size}"))
        } else if cells == 0 || self.repeats == Some(0) {
            Err("a cage has at least one cell, and a digit may occur at least once".into())
        } else if self.op == Op::Equal && cells > 1 {
            Err(format!("= is for one cell, not {cells}"))
        } else if self.op == Op::Modulo && cells != 2 {
            Err(format!("mod is for two cells, not {cells}"))
        } else if self.kind == Kind::Killer && !matches!(self.op, Op::Add | Op::Equal) {
            Err("a killer's cages are all sums".into())
        } else if let Some(digit) = stray {
            Err(format!("{digit} is not a digit of a {size}×{size} grid"))
        } else {
            Ok(())
        }
    }
}

impl CombosRow {
    /// The number of cells.
    pub fn cells(&self) -> u8 {
        self.cells
    }

    /// What the digits make.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// How they make it.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The combinations, each in rising order.
    pub fn combos(&self) -> &[Vec<u8>] {
        &self.combos
    }

    /// The digits that every combination holds.
    pub fn always(&self) -> Digits {
        self.sets().fold(Digits::all(self.size), |common, set| common & set)
    }

    /// The digits that no combination holds.
    pub fn never(&self) -> Digits {
        self.sets().fold(Digits::all(self.size), |unused, set| unused - set)
    }

    fn sets(&self) -> impl Iterator<Item = Digits> {
        self.combos.iter().map(|combo| combo.iter().copied().collect())
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    fn listed(question: Combos) -> Vec<Vec<u8>> {
        question.table().unwrap().into_iter().flat_map(|row| row.combos).collect()
    }

    fn calcudoku(size: u8, target: u64, op: Op, cells: u8) -> Vec<Vec<u8>> {
        listed(Combos::new(Kind::Calcudoku, size, cells).op(op).target(target))
    }

    #[test]
    fn the_killer_tables_for_two_and_three_cells() {
        let counts = |cells| {
            let rows = Combos::new(Kind::Killer, 9, cells).table().unwrap();
            (rows[0].target, rows.iter().map(|row| row.combos.len()).collect_vec())
        };
        assert_eq!(counts(2), (3, vec![1, 1, 2, 2, 3, 3, 4, 4, 4, 3, 3, 2, 2, 1, 1]));
        assert_eq!(counts(3), (6, vec![1, 1, 2, 3, 4, 5, 7, 7, 8, 8, 8, 7, 7, 5, 4, 3, 2, 1, 1]));
        assert_eq!(
            listed(Combos::new(Kind::Killer, 9, 3).target(15)),
            [[1, 5, 9], [1, 6, 8], [2, 4, 9], [2, 5, 8], [2, 6, 7], [3, 4, 8], [3, 5, 7], [4, 5, 6]]
        );
    }

    #[test]
    fn ten_in_two_cells_beside_a_six() {
        assert_eq!(listed(Combos::new(Kind::Killer, 9, 2).target(10).without([6])), [[1, 9], [2, 8], [3, 7]]);
    }

    #[test]
    fn calcudoku_operations() {
        assert_eq!(calcudoku(4, 4, Op::Divide, 2), [[1, 4]]);
        assert_eq!(calcudoku(4, 24, Op::Multiply, 3), [[2, 3, 4]]);
        assert_eq!(calcudoku(6, 60, Op::Multiply, 3), [[2, 5, 6], [3, 4, 5]]);
        assert_eq!(calcudoku(5, 3, Op::Subtract, 2), [[1, 4], [2, 5]]);
    }

    #[test]
    fn the_ends_of_an_l_may_be_equal_but_not_of_a_line() {
        assert_eq!(calcudoku(4, 4, Op::Add, 3), [[1, 1, 2]]);
        assert!(listed(Combos::new(Kind::Calcudoku, 4, 3).target(4).repeats(1)).is_empty());
    }

    #[test]
    fn a_hidden_operation_gives_a_row_for_each() {
        let rows = Combos::new(Kind::Calcudoku, 4, 2).op(Op::Hidden).target(3).table().unwrap();
        let found = rows.iter().map(|row| (row.op, row.combos[0].clone())).collect_vec();
        let expected = [(Op::Add, [1, 2]), (Op::Subtract, [1, 4]), (Op::Multiply, [1, 3]), (Op::Divide, [1, 3])];
        assert_eq!(found, expected.map(|(op, combo)| (op, combo.to_vec())));
    }

    #[test]
    fn required_digits_and_those_in_every_combination() {
        assert_eq!(listed(Combos::new(Kind::Killer, 9, 3).target(15).with([9])), [[1, 5, 9], [2, 4, 9]]);
        assert_eq!(listed(Combos::new(Kind::Calcudoku, 6, 3).target(7).with([2, 2])), [[2, 2, 3]]);
        let row = Combos::new(Kind::Killer, 9, 3).target(8).table().unwrap().remove(0);
        assert_eq!((row.always().to_string(), row.never().to_string()), ("{1}".into(), "{6,7,8,9}".into()));
    }

    #[test]
    fn pruning_loses_nothing() {
        for (op, cells, target) in iproduct!([Op::Add, Op::Subtract, Op::Multiply, Op::Divide], 2..=5u8, 0..=40) {
            let fits = |digits: &Vec<u8>| {
                op.makes(target, digits)
                    && digits.iter().dedup_with_count().all(|(count, _)| count <= cells.div_ceil(2).into())
            };
            let expected = (1..=6).combinations_with_replacement(cells.into()).filter(fits).collect_vec();
            assert_eq!(calcudoku(6, target, op, cells), expected, "{target} {op:?} in {cells}");
        }
    }

    #[test]
    fn a_cage_may_have_more_cells_than_any_house() {
        assert_eq!(calcudoku(9, 33, Op::Add, 20), [[&[1; 9][..], &[2; 9], &[3; 2]].concat()]);
    }

    #[test]
    fn senseless_and_endless_questions_are_refused() {
        let refusal = |question: Combos| question.table().unwrap_err().to_string();
        assert!(refusal(Combos::new(Kind::Killer, 17, 2)).contains("at most 16"));
        assert!(refusal(Combos::new(Kind::Killer, 6, 2).with([7])).contains("7 is not a digit"));
        assert!(refusal(Combos::new(Kind::Calcudoku, 16, 20)).contains("too many"));
    }
}
