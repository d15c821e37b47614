//! The canonical orientation of a puzzle.
//!
//! The solver numbers cells, houses and cages by this orientation alone, so ties fall the same way, and the grade is
//! the same, however the grid was turned or flipped and in whatever order its cages were written.

use std::collections::BTreeSet;

use super::{CellId, CellSet};
use crate::model::{Cell, Comparison, House, Op, Puzzle};

/// One of the eight symmetries of a square.
#[derive(Clone, Copy)]
pub(super) struct Turn(u8);

impl Turn {
    /// The turn under which the puzzle's description sorts first.
    pub fn canonical(puzzle: &Puzzle) -> Self {
        let beyond_lines = || puzzle.houses().skip(2 * usize::from(puzzle.size));
        let houses: Vec<(House, Vec<Cell>)> = beyond_lines().map(|it| (it, puzzle.cells_of(it).collect())).collect();
        let describe = |turn: &Self| {
            let turned = houses.iter().map(|(house, cells)| (*house, turn.cells(cells.iter().copied(), puzzle.size)));
            let mut houses: Vec<_> = turned.map(|house| order(&house)).collect();
            houses.sort_unstable();
            (houses, turn.describe(puzzle), turn.relations(puzzle))
        };
        (0..8).map(Self).min_by_key(describe).unwrap_or(Self(0))
    }

    /// The turned grid's rows, columns, boxes and other houses, each with the name that the user knows.
    pub fn houses(self, puzzle: &Puzzle) -> Vec<(House, CellSet)> {
        let turned = puzzle.houses().map(|house| (house, self.cells(puzzle.cells_of(house), puzzle.size)));
        let mut houses: Vec<(House, CellSet)> = turned.collect();
        let (lines, others) = houses.split_at_mut(2 * usize::from(puzzle.size));
        let is_transposed = self.0 & 4 != 0;
        lines.sort_by_key(|(house, cells)| (matches!(house, House::Row(_)) == is_transposed, cells.first()));
        others.sort_by_key(order);
        houses
    }

    pub fn cells(self, cells: impl Iterator<Item = Cell>, size: u8) -> CellSet {
        cells.map(|cell| self.apply(cell, size)).collect()
    }

    pub fn apply(self, cell: Cell, size: u8) -> CellId {
        let flip = |line: u8, flipped: bool| usize::from(if flipped { size - line } else { line - 1 });
        let (row, column) = (flip(cell.row(), self.0 & 1 != 0), flip(cell.column(), self.0 & 2 != 0));
        let (row, column) = if self.0 & 4 == 0 { (row, column) } else { (column, row) };
        row * usize::from(size) + column
    }

    /// Each relation between the turned cages' first cells, read from the earlier.
    fn relations(self, puzzle: &Puzzle) -> BTreeSet<(Option<CellId>, Comparison, Option<CellId>)> {
        let head = |cage: usize| self.cells(puzzle.cages[cage].cells.iter().copied(), puzzle.size).first();
        let turned = puzzle.compared().map(|(left, is, right)| (head(left), is, head(right)));
        turned.map(|(left, is, right)| (left, is, right).min((right, is.reversed(), left))).collect()
    }

    /// For each cell of the turned grid: its cage's target, operations and first cell, and its given.
    fn describe(self, puzzle: &Puzzle) -> Vec<(u64, &'static [Op], CellId, u8)> {
        let mut cells = vec![(0, [].as_slice(), 0, 0); usize::from(puzzle.size).pow(2)];
        for cage in &puzzle.cages {
            let turned = cage.cells.iter().map(|&cell| self.apply(cell, puzzle.size));
            let head = turned.clone().min().unwrap_or(0);
            turned.for_each(|cell| cells[cell] = (cage.target, cage.ops(), head, 0));
        }
        for (&cell, &digit) in &puzzle.givens {
            cells[self.apply(cell, puzzle.size)].3 = digit;
        }
        cells
    }
}

/// Boxes go before the other houses, and then each by its first cell.
fn order(&(house, cells): &(House, CellSet)) -> (bool, Option<CellId>, CellSet) {
    (!matches!(house, House::Box(_)), cells.first(), cells)
}
