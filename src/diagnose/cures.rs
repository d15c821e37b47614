//! Changes to the cages that leave one of several solutions: an open cell moves to the cage beside it.

use itertools::Itertools;

use crate::budget::{Budget, OutOfWork};
use crate::model::{Cage, Cell, Op, Puzzle, pieces};
use crate::report::Cure;
use crate::search;
use crate::wording::{Names, Style, and};

/// A setter needs a choice, not every one.
const MOST: usize = 3;

/// Adds the cures under which `grid` is the only solution.
pub(super) fn find(
    puzzle: &Puzzle,
    grid: &[u8],
    open: &[Cell],
    cures: &mut Vec<Cure>,
    budget: &mut Budget,
) -> Result<(), OutOfWork> {
    // A relation is about the sums of the cages as they are.
    let is_free = |cage: &&Cage| cage.has_clue() && puzzle.relations().is_empty();
    for (&cell, to) in open.iter().cartesian_product(puzzle.cages.iter().filter(is_free)) {
        let Some(from) = puzzle.cage_at(cell).filter(|from| is_free(from) && *from != to) else { continue };
        let left = from.cells.iter().copied().filter(|&other| other != cell).collect_vec();
        let joined = to.cells.iter().copied().chain([cell]).collect_vec();
        let changed = [(to, joined), (from, left)].into_iter().filter(|(_, cells)| !cells.is_empty());
        let Some(cages) = changed.map(|(old, cells)| reshaped(puzzle, grid, old, cells)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let mut cured = puzzle.clone();
        cured.cages.retain(|cage| cage != from && cage != to);
        cured.cages.extend(cages.iter().cloned());
        if search::solutions(&cured, 2, budget)?.len() == 1 {
            let (old, new) = (Names::new(puzzle, Style::Sentences), Names::new(&cured, Style::Sentences));
            let made = and(cages.iter().map(|cage| new.cage(cage.head())));
            cures.push(Cure { text: format!("move {cell} into {}, which makes {made}", old.cage(to.head())), cages });
        }
        if cures.len() == MOST {
            break;
        }
    }
    Ok(())
}

/// A cage of these cells that the grid satisfies, with the old one's operation if that suits them.
fn reshaped(puzzle: &Puzzle, grid: &[u8], old: &Cage, cells: Vec<Cell>) -> Option<Cage> {
    let digits = cells.iter().map(|cell| grid[cell.index(puzzle.size)]).collect_vec();
    if pieces(&cells).len() > 1 || puzzle.cage_digits_differ() && !digits.iter().all_unique() {
        return None;
    }
    let op = if old.op == Op::Multiply && cells.len() > 1 { Op::Multiply } else { Op::Add };
    Some(Cage::new(op.result(&digits)?, if old.op == Op::Hidden { Op::Hidden } else { op }, cells))
}
