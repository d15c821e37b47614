//! The changes to one clue that would give a puzzle exactly one solution.
//!
//! Each clue in turn is left out. If the rest has no solution, that cage is not the only fault. If it has few, they
//! show every clue that the cage could carry; if many, every clue within reach is tried.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::{imbalance, is_long};
use crate::budget::{Budget, OutOfWork};
use crate::cages::{Combo, Listing, within_reach};
use crate::model::{Cage, Op, Puzzle};
use crate::report::Suspect;
use crate::search;
use crate::wording::Names;
use crate::wording::Style;

/// How many solutions are listed for a puzzle with one cage left out.
const FEW: usize = 200;

/// The suspects among all the cages, or in `only` one, likeliest first; and whether the budget let all be tried.
pub(super) fn find(puzzle: &Puzzle, only: Option<usize>, budget: &mut Budget) -> (Vec<Suspect>, bool) {
    let excess = imbalance::excess(puzzle);
    let mut waiting = only.map_or(0..puzzle.cages.len(), |index| index..index + 1).collect_vec();
    waiting.retain(|&index| puzzle.cages[index].has_clue());
    let mut mends = Vec::new();
    // Each cage first gets an equal part, so that a hard one does not starve the others.
    for parts in [waiting.len() as u64, 1] {
        let part = budget.left() / parts.max(1);
        waiting.retain(|&index| budget.lend(part, |budget| mend(puzzle, index, excess, &mut mends, budget)).is_err());
    }
    let written = |cage: &Cage| puzzle.cage_at(cage.head()).map(|old| unlikeliness(old, cage));
    mends.sort_by_key(|cage| (written(cage), cage.head(), cage.target, cage.op));
    (mends.iter().dedup().map(|cage| suspect(puzzle, cage)).collect(), waiting.is_empty())
}

/// Adds to `mends` each clue with which this cage leaves one solution.
fn mend(
    puzzle: &Puzzle,
    index: usize,
    excess: Option<i64>,
    mends: &mut Vec<Cage>,
    budget: &mut Budget,
) -> Result<(), OutOfWork> {
    let old = &puzzle.cages[index];
    let targets = match excess {
        Some(excess) => old.target.checked_add_signed(-excess).into_iter().collect(),
        None => targets(puzzle, index, budget)?,
    };
    if targets.is_empty() && excess.is_none() {
        return Ok(());
    }
    let ops: &[Op] = match (puzzle.has_only_sums(), old.cells.len(), old.op) {
        (true, ..) | (_, 1, _) | (_, 2, Op::Hidden) => &[],
        _ => &[Op::Add, Op::Subtract, Op::Multiply, Op::Divide],
    };
    let new_targets = targets.into_iter().map(|target| Cage { target, ..old.clone() });
    let changes = ops.iter().map(|&op| Cage { op, ..old.clone() }).chain(new_targets);
    let mut changed = puzzle.clone();
    for cage in changes.filter(|cage| cage != old && within_reach(puzzle, cage)) {
        changed.cages[index] = cage;
        if search::solutions(&changed, 2, budget)?.len() == 1 {
            mends.push(changed.cages[index].clone());
        }
    }
    Ok(())
}

/// Every target with which the cage's operation might fit the other clues. Only if they have no solution is it empty.
fn targets(puzzle: &Puzzle, index: usize, budget: &mut Budget) -> Result<Vec<u64>, OutOfWork> {
    let mut rest = puzzle.clone();
    let cage = &puzzle.cages[index];
    rest.cages[index] = Cage::without_clue(cage.cells.iter().copied());
    let grids = search::solutions(&rest, FEW, budget)?;
    let held = |grid: &Vec<u8>| cage.cells.iter().map(|cell| grid[cell.index(puzzle.size)]).collect_vec();
    let made = |digits: Vec<u8>| cage.ops().iter().flat_map(move |&op| op.results(&digits));
    let mut targets = grids.iter().map(held).flat_map(made).collect_vec();
    targets.extend(grids.first().map(|_| cage.target));
    if grids.len() == FEW {
        let repeats = if puzzle.cage_digits_differ() { 1 } else { puzzle.size.min(Combo::MOST_REPEATS) };
        let most = vec![repeats; puzzle.size.into()];
        let listing = Listing::any(cage.cells.len(), &most).max_tries(budget.left().try_into().unwrap_or(u32::MAX));
        let note = |_, combo: Combo| {
            targets.extend(made(combo.iter().collect()));
            budget.spend(cage.cells.len() as u64).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        };
        listing.each(note).continue_value().ok_or(OutOfWork)?;
    }
    targets.sort_unstable_by_key(|&target| (target.abs_diff(cage.target), target));
    targets.dedup();
    Ok(targets)
}

/// Orders changes by how easy the slip is to make: a long − or ÷ first, then by the keystrokes that were wrong.
fn unlikeliness(old: &Cage, new: &Cage) -> (bool, bool, usize, u64) {
    let keystrokes = strsim::osa_distance(&old.target.to_string(), &new.target.to_string());
    let gap = old.target.abs_diff(new.target);
    (!is_long(old), is_long(new), if gap <= 2 { 1 } else { keystrokes }, gap)
}

fn suspect(puzzle: &Puzzle, cage: &Cage) -> Suspect {
    let names = Names::new(puzzle, Style::Sentences);
    let clue = if puzzle.has_only_sums() { cage.target.to_string() } else { names.clue(cage) };
    let text = format!("{} would work as {clue}", names.cage(cage.head()));
    Suspect { cage: cage.head(), target: cage.target, op: cage.op, text }
}
