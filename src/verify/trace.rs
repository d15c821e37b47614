//! A trace as the verifier sees it, and its claims against where its steps end.

use serde::Deserialize;

use super::grid::Grid;
use super::{Checked, Ending, require};
use crate::model::{Puzzle, Solution, Verdict};
use crate::step::Step;

pub(crate) struct Trace<'a> {
    pub puzzle: &'a Puzzle,
    pub steps: &'a [Step],
    /// Why the step after these cannot be read. One of them may be the first bad step.
    pub malformed: Option<&'a str>,
    pub claims: &'a Claims,
}

/// What a result says besides its steps. A hint says none of it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Claims {
    pub verdict: Option<Verdict>,
    pub solutions: Vec<Solution>,
    pub stalled: bool,
    pub grade: Option<Guesses>,
}

#[derive(Deserialize)]
pub(crate) struct Guesses {
    pub guesses: u32,
}

impl Claims {
    pub(super) fn check(&self, grid: &Grid, ending: Ending, guesses: usize) -> Checked {
        let size = usize::from(grid.puzzle.size);
        for solution in &self.solutions {
            let is_square = solution.rows().len() == size && solution.rows().iter().all(|row| row.len() == size);
            require!(
                is_square && grid.is_solved_by(|cell| solution.digit(cell)),
                "a solution that it gives breaks the rules"
            );
        }
        let is_bare = grid.puzzle.progress.is_empty();
        match (self.verdict, &self.solutions[..]) {
            (Some(Verdict::Multiple), [first, second]) if first != second => {}
            (Some(Verdict::Multiple), _) => return Err("the verdict `multiple` needs two different solutions".into()),
            (Some(Verdict::None), solutions) => {
                require!(
                    solutions.is_empty() && ending != Ending::Solved,
                    "it solves a puzzle that it says has no solution"
                );
            }
            (Some(Verdict::Unique), [solution]) if is_bare || ending != Ending::Contradiction => {
                let agrees = grid.placed.iter().all(|(&cell, &digit)| solution.digit(cell) == Some(digit));
                require!(agrees && (self.stalled || ending == Ending::Solved), "its steps do not end in its solution");
            }
            (Some(Verdict::Unique), [_, _, ..]) => return Err("the verdict `unique` allows one solution".into()),
            (Some(Verdict::Unique), _) => {
                require!(
                    !is_bare || ending != Ending::Contradiction,
                    "its steps refute a puzzle that it says has a solution"
                );
            }
            _ => {}
        }
        if let Some(Guesses { guesses: claimed }) = self.grade.as_ref().filter(|_| is_bare && ending == Ending::Solved)
        {
            require!(*claimed as usize == guesses, "its grade counts {claimed} guesses, and its steps make {guesses}");
        }
        Ok(())
    }
}
