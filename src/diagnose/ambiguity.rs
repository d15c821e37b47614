//! The cells on which a puzzle's solutions disagree, and givens that leave one solution.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Digits, Puzzle};
use crate::search;

/// How many solutions are compared to choose a given. With no more than these, a lone given is found if there is one.
const SAMPLE: usize = 300;

/// The digits that each cell holds in the solutions seen so far.
pub(super) struct Open(Vec<Digits>);

impl Open {
    pub fn among(grids: &[Vec<u8>]) -> Self {
        let mut open = Self(vec![Digits::NONE; grids.first().map_or(0, Vec::len)]);
        open.note(grids);
        open
    }

    fn note(&mut self, grids: &[Vec<u8>]) {
        for grid in grids {
            self.0.iter_mut().zip(grid).for_each(|(seen, &digit)| *seen |= Digits::only(digit));
        }
    }

    pub fn indexes(&self) -> impl Iterator<Item = usize> {
        self.0.iter().positions(|seen| seen.len() > 1)
    }

    /// Looks for a solution that changes each cell on which all so far agree.
    pub fn complete(&mut self, puzzle: &Puzzle, budget: &mut Budget) -> Result<(), OutOfWork> {
        for (index, cell) in puzzle.cells().enumerate() {
            if let Some(digit) = self.0[index].single() {
                self.note(search::solution_without(puzzle, cell, digit, budget)?.as_slice());
            }
        }
        Ok(())
    }
}

/// Givens that leave one solution, none of which can be spared. Each is the rarest digit among the solutions left.
pub(super) fn settle(puzzle: &Puzzle, open: &mut Open, budget: &mut Budget) -> Result<BTreeMap<Cell, u8>, OutOfWork> {
    let (mut settled, mut added) = (puzzle.clone(), Vec::new());
    loop {
        let grids = search::solutions(&settled, SAMPLE, budget)?;
        open.note(&grids);
        let Some((cell, digit)) = rarest(puzzle, &grids) else { break };
        settled.givens.insert(cell, digit);
        added.push((cell, digit));
    }
    let mut needed = BTreeMap::new();
    for (cell, digit) in added {
        settled.givens.remove(&cell);
        if search::solution_without(&settled, cell, digit, budget)?.is_some() {
            settled.givens.insert(cell, digit);
            needed.insert(cell, digit);
        }
    }
    Ok(needed)
}

/// The digit of a cell that the fewest of the grids hold, unless they are all alike.
fn rarest(puzzle: &Puzzle, grids: &[Vec<u8>]) -> Option<(Cell, u8)> {
    let counted = puzzle.cells().enumerate().flat_map(|(index, cell)| {
        let mut counts = [0; 17];
        grids.iter().for_each(|grid| counts[usize::from(grid[index])] += 1);
        (0..).zip(counts).map(move |(digit, count)| (count, cell, digit))
    });
    counted.filter(|(count, ..)| (1..grids.len()).contains(count)).min().map(|(_, cell, digit)| (cell, digit))
}
