//! Every move that is open in a player's position.

use serde::Serialize;

use crate::model::Puzzle;
use crate::options::Options;
use crate::solver::Solver;
use crate::step::Step;

/// The moves that are open in one position.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoveList {
    id: Option<String>,
    version: u32,
    puzzle: Puzzle,
    steps: Vec<Step>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_short: bool,
}

impl MoveList {
    /// The puzzle, with the position as its progress.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The moves, easiest first. Each stands alone: it follows from the position, and not from the steps before it.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the work limit was reached, so that harder moves may be missing.
    pub fn is_cut_short(&self) -> bool {
        self.cut_short
    }
}

/// Lists [`Solver::moves`] for the player's position, in words. The position is taken as it is: [`hint`](crate::hint())
/// finds its mistakes.
pub fn moves(puzzle: &Puzzle, options: &Options) -> MoveList {
    let solver = Solver::new(puzzle, options);
    let mut open = solver.moves();
    let steps = open.by_ref().map(|found| found.step()).collect();
    let (id, puzzle) = (puzzle.id.clone(), solver.puzzle().clone());
    MoveList { id, version: puzzle.version(), puzzle, steps, cut_short: open.is_cut_short() }
}
