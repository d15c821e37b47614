//! What is wrong with a puzzle that has no solution, or several, and what would mend it.

mod ambiguity;
mod clash;
mod cures;
mod imbalance;
mod relations;
mod suspects;

pub(crate) use clash::name_cages;
use itertools::Itertools;

use crate::budget::Budget;
use crate::cages::within_reach;
use crate::model::{Cage, Cell, Op, Progress, Puzzle};
use crate::options::Options;
use crate::report::{Report, Suspect};
use crate::wording::{Names, Style, and};

/// A diagnosis is a courtesy, so it may take only one part in this many of the work limit.
const SHARE: u64 = 32;

pub(crate) const CUT_SHORT: &str = "The diagnosis was cut short; --max-work gives it longer.";

/// Adds the cause to the report of a puzzle with no solution and, on request, the suspects.
pub(crate) fn no_solution(puzzle: &Puzzle, options: &Options, budget: &mut Budget, report: &mut Report) {
    let names = Names::new(puzzle, Style::Sentences);
    let mut sentences = vec![plain_cause(puzzle).unwrap_or_else(|| "The clues contradict each other.".into())];
    let long = puzzle.cages.iter().filter(|cage| is_long(cage)).map(|cage| names.cage(cage.head())).collect_vec();
    if !long.is_empty() {
        sentences.push(format!("Check {}: few puzzles put − or ÷ on more than two cells.", and(long)));
    }
    if options.diagnose {
        let (suspects, whole) = budget.lend(budget.left() / SHARE, |budget| suspects::find(puzzle, None, budget));
        if !whole {
            sentences.push(CUT_SHORT.into());
        } else if suspects.is_empty() {
            sentences.push("No change to a single clue leaves exactly one solution.".into());
        }
        report.suspects = Some(suspects);
    }
    report.message = Some(sentences.join(" "));
}

/// The cause, if it can be seen in the clues without solving.
fn plain_cause(puzzle: &Puzzle) -> Option<String> {
    relations::describe(puzzle).or_else(|| imbalance::describe(puzzle))
}

/// Adds a short chain of steps to the clash, where no total or relation gives the cause.
pub(crate) fn add_chain(puzzle: &Puzzle, options: &Options, budget: &mut Budget, report: &mut Report) {
    if plain_cause(puzzle).is_none() {
        let clues = Puzzle { progress: Progress::default(), ..puzzle.clone() };
        report.steps = budget.lend(budget.left() / SHARE, |budget| clash::short_chain(&clues, options, budget));
        report.puzzle = report.steps.is_some().then_some(clues);
        name_cages(puzzle, report);
    }
}

/// Adds the open cells to the report of a puzzle with several solutions and, on request, givens that settle them.
pub(crate) fn several(puzzle: &Puzzle, grids: &[Vec<u8>], options: &Options, budget: &mut Budget, report: &mut Report) {
    let mut open = ambiguity::Open::among(grids);
    if options.diagnose {
        let whole = budget.lend(budget.left() / SHARE, |budget| {
            let settled = budget.lend(budget.left() / 2, |budget| ambiguity::settle(puzzle, &mut open, budget));
            let whole = open.complete(puzzle, budget).is_ok() && settled.is_ok();
            report.settling_givens = settled.ok();
            whole
        });
        report.message = (!whole).then(|| CUT_SHORT.into());
    }
    report.open_cells = open.indexes().map(|index| Cell::from_index(index, puzzle.size)).collect();
    if options.diagnose {
        let Report { open_cells, cures, .. } = report;
        // Those found before the work ran out are cures all the same.
        let _ = budget.lend(budget.left() / SHARE, |budget| cures::find(puzzle, &grids[0], open_cells, cures, budget));
    }
}

/// A difference or a quotient of more than two cells, which is more often a slip than meant.
fn is_long(cage: &Cage) -> bool {
    matches!(cage.op, Op::Subtract | Op::Divide) && cage.cells.len() > 2
}

/// The suspects of a puzzle that was refused for its targets alone. There are some only if one target is out of reach.
pub(crate) fn out_of_reach(puzzle: &Puzzle, options: &Options) -> Vec<Suspect> {
    let Ok(culprit) = puzzle.cages.iter().positions(|cage| !within_reach(puzzle, cage)).exactly_one() else {
        return Vec::new();
    };
    let budget = &mut options.budget();
    budget.lend(budget.left() / SHARE, |budget| suspects::find(puzzle, Some(culprit), budget)).0
}
