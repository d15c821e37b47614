//! The changes to one clue that would give a puzzle exactly one solution.
//!
//! Each cage in turn is left out. If the rest has no solution, that cage is not the only fault. If it has few, they
//! show every clue that the cage could carry; if many, every clue within reach is tried.

use itertools::Itertools;

use super::{imbalance, is_long};
use crate::budget::{Budget, OutOfWork};
use crate::cages::within_reach;
use crate::model::{Cage, Kind, Op, Puzzle};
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
    excess: Option<i128>,
    mends: &mut Vec<Cage>,
    budget: &mut Budget,
) -> Result<(), OutOfWork> {
    let old = &puzzle.cages[index];
    let targets = match excess {
        Some(excess) => u64::try_from(i128::from(old.target) - excess).into_iter().collect(),
        None => targets(puzzle, index, budget)?,
    };
    if targets.is_empty() && excess.is_none() {
        return Ok(());
    }
    let ops: &[Op] = match (puzzle.kind, old.cells.len(), old.op) {
        (Kind::Killer, ..) | (_, 1, _) => &[],
        (_, 2, Op::Hidden) => &[],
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
    let cage = rest.cages.remove(index);
    let grids = search::solutions(&rest, FEW, budget)?;
    let held = |grid: &Vec<u8>| cage.cells.iter().map(|cell| grid[cell.index(puzzle.size)]).collect_vec();
    let made = |digits: Vec<u8>| cage.ops().iter().filter_map(move |&op| result(op, &digits));
    let mut targets = grids.iter().map(held).flat_map(made).collect_vec();
    targets.extend(grids.first().map(|_| cage.target));
    if grids.len() == FEW {
        for digits in (1..=puzzle.size).combinations_with_replacement(cage.cells.len()) {
            budget.spend(digits.len() as u64)?;
            targets.extend(made(digits));
        }
    }
    targets.sort_unstable_by_key(|&target| (target.abs_diff(cage.target), target));
    targets.dedup();
    Ok(targets)
}

/// What the operation makes of the digits, if that is a whole number that fits a target.
fn result(op: Op, digits: &[u8]) -> Option<u64> {
    let numbers = || digits.iter().map(|&digit| u64::from(digit));
    let (largest, product) = (numbers().max()?, numbers().try_fold(1, u64::checked_mul));
    let target = match op {
        Op::Multiply => product?,
        Op::Divide => largest * largest / product?,
        Op::Subtract => (2 * largest).checked_sub(numbers().sum())?,
        _ => numbers().sum(),
    };
    op.makes(target, digits).then_some(target)
}

/// Orders changes by how easy the slip is to make: a long − or ÷ first, then by the keystrokes that were wrong.
fn unlikeliness(old: &Cage, new: &Cage) -> (bool, bool, usize, u64) {
    let keystrokes = strsim::osa_distance(&old.target.to_string(), &new.target.to_string());
    let gap = old.target.abs_diff(new.target);
    (!is_long(old), is_long(new), if gap <= 2 { 1 } else { keystrokes }, gap)
}

fn suspect(puzzle: &Puzzle, cage: &Cage) -> Suspect {
    let names = Names::new(puzzle, Style::Sentences);
    let clue = if puzzle.kind == Kind::Killer { cage.target.to_string() } else { names.clue(cage) };
    let text = format!("{} would work as {clue}", names.cage(cage.head()));
    Suspect { cage: cage.head(), target: cage.target, op: cage.op, text }
}
