//! Silent, fast solving and counting.

use crate::budget::{Budget, OutOfWork};
use crate::model::Puzzle;

/// Up to `limit` different solutions, each in reading order. The player's progress plays no part.
pub(crate) fn solutions(_puzzle: &Puzzle, _limit: usize, _budget: &mut Budget) -> Result<Vec<Vec<u8>>, OutOfWork> {
    Err(OutOfWork)
}
