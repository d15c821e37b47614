//! The walkthrough and the grade.

use crate::model::Puzzle;
use crate::options::Options;
use crate::report::Report;

/// Solves the puzzle step by step, and grades it.
pub fn explain(puzzle: &Puzzle, options: &Options) -> Report {
    let mut steps = Vec::new();
    crate::wording::narrate(puzzle, &mut steps, options);
    Report { puzzle: Some(puzzle.clone()), steps: Some(steps), ..crate::solve(puzzle, options) }
}

/// Grades the puzzle, without wording any step. The player's progress plays no part.
pub fn grade(puzzle: &Puzzle, options: &Options) -> Report {
    Report { solutions: None, ..crate::solve(puzzle, options) }
}
