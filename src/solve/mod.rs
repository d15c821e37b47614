//! The answer, and whether it is the only one.

mod census;
#[cfg(test)]
mod tests;

use crate::budget::Budget;
use crate::model::{Puzzle, Solution, Verdict};
use crate::options::Options;
use crate::report::Report;
use crate::{diagnose, search};

/// Solves the puzzle and looks for a second solution.
///
/// With [`Options::diagnose`], a puzzle with no solution also gets suspects and, where no total is off and logic soon
/// reaches a contradiction, the steps to it.
pub fn solve(puzzle: &Puzzle, options: &Options) -> Report {
    let budget = &mut options.budget();
    let mut report = solve_within(puzzle, options, budget);
    if options.diagnose && report.verdict == Verdict::None {
        diagnose::add_chain(puzzle, options, budget, &mut report);
    }
    if report.verdict != Verdict::Unknown && census::add(puzzle, options, budget, &mut report).is_err() {
        return out_of_work(puzzle);
    }
    report
}

pub(crate) fn solve_within(puzzle: &Puzzle, options: &Options, budget: &mut Budget) -> Report {
    let Ok(grids) = search::solutions(puzzle, 2, budget) else { return out_of_work(puzzle) };
    let verdict = match grids.len() {
        0 => Verdict::None,
        1 => Verdict::Unique,
        _ => Verdict::Multiple,
    };
    let solutions = grids.iter().map(|grid| Solution::new(grid, puzzle.size)).collect();
    let mut report = Report { solutions: Some(solutions), ..Report::new(puzzle, verdict) };
    match verdict {
        Verdict::None => diagnose::no_solution(puzzle, options, budget, &mut report),
        Verdict::Multiple => diagnose::several(puzzle, &grids, options, budget, &mut report),
        _ => {}
    }
    report
}

pub(crate) fn out_of_work(puzzle: &Puzzle) -> Report {
    let message = "The work limit was reached, or the work was cancelled. --max-work raises the limit.";
    Report { message: Some(message.into()), ..Report::new(puzzle, Verdict::Unknown) }
}
