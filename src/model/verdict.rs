//! How many solutions a puzzle has, and what they are.

use serde::{Deserialize, Serialize};

use super::Cell;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Exactly one.
    Unique,
    /// At least two.
    Multiple,
    /// The clues contradict each other.
    None,
    /// The work limit was reached, or the caller cancelled.
    Unknown,
}

/// The word that JSON has for it.
impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// A full grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Solution {
    rows: Vec<Vec<u8>>,
}

impl Solution {
    /// From the digits in reading order.
    pub(crate) fn new(digits: &[u8], size: u8) -> Self {
        Self { rows: digits.chunks(size.into()).map(<[u8]>::to_vec).collect() }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> &[Vec<u8>] {
        &self.rows
    }

    /// The digit in the cell, if the grid has that cell.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.rows.get(usize::from(cell.row() - 1))?.get(usize::from(cell.column() - 1)).copied()
    }
}
