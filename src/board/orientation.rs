//! The canonical orientation of a puzzle.
//!
//! The pipeline numbers cells, houses and cages by this orientation alone, so ties fall the same way, and the grade is
//! the same, however the grid was turned or flipped and in whatever order its cages were written.

use super::CellId;
use crate::model::{Cell, Op, Puzzle};

/// One of the eight symmetries of a square.
#[derive(Clone, Copy)]
pub(super) struct Turn(u8);

impl Turn {
    /// Of the turns that keep the boxes' shape, the one under which the puzzle's description sorts first.
    pub fn canonical(puzzle: &Puzzle) -> Self {
        let may_transpose = puzzle.box_shape().is_none_or(|(height, width)| height == width);
        let turns = (0..if may_transpose { 8 } else { 4 }).map(Self);
        turns.min_by_key(|turn| turn.describe(puzzle)).unwrap_or(Self(0))
    }

    pub fn apply(self, cell: Cell, size: u8) -> CellId {
        let flip = |line: u8, flipped: bool| usize::from(if flipped { size - line } else { line - 1 });
        let (row, column) = (flip(cell.row(), self.0 & 1 != 0), flip(cell.column(), self.0 & 2 != 0));
        let (row, column) = if self.0 & 4 == 0 { (row, column) } else { (column, row) };
        row * usize::from(size) + column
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
