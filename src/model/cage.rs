use serde::{Deserialize, Serialize};

use super::Cell;

/// How a cage's digits make its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Op {
    /// The digits add up to the target.
    #[default]
    #[serde(rename = "+")]
    Add,
    /// The largest digit less all the others.
    #[serde(rename = "-")]
    Subtract,
    /// The digits multiply to the target.
    #[serde(rename = "*")]
    Multiply,
    /// The largest digit divided by all the others.
    #[serde(rename = "/")]
    Divide,
    /// One cell, which holds the target.
    #[serde(rename = "=")]
    Equal,
    /// Not shown: a sum or a product or, on two cells, a difference or a quotient.
    #[serde(rename = "?")]
    Hidden,
}

/// Cells whose digits make a target.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Cage {
    pub(crate) target: u64,
    #[serde(default)]
    pub(crate) op: Op,
    /// In reading order, and never empty in a [`Puzzle`](super::Puzzle).
    pub(crate) cells: Vec<Cell>,
}

impl Cage {
    /// A cage, to be checked when a puzzle is built from it.
    pub fn new(target: u64, op: Op, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        Self { target, op, cells }
    }

    /// The number in the cage's corner.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// The operation as it was written.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The first cell in reading order, which names the cage.
    pub(crate) fn head(&self) -> Cell {
        self.cells[0]
    }

    /// The operations that may reach the target. One cell holds its target whatever is written.
    pub(crate) fn ops(&self) -> &'static [Op] {
        Self::ops_of(self.op, self.cells.len())
    }

    pub(crate) fn ops_of(written: Op, cells: usize) -> &'static [Op] {
        match (written, cells) {
            (_, 1) | (Op::Add | Op::Equal, _) => &[Op::Add],
            (Op::Subtract, _) => &[Op::Subtract],
            (Op::Multiply, _) => &[Op::Multiply],
            (Op::Divide, _) => &[Op::Divide],
            (Op::Hidden, 2) => &[Op::Add, Op::Subtract, Op::Multiply, Op::Divide],
            (Op::Hidden, _) => &[Op::Add, Op::Multiply],
        }
    }

    /// Whether these digits, in any order, make the target.
    #[cfg(test)]
    pub(crate) fn accepts(&self, digits: &[u8]) -> bool {
        self.ops().iter().any(|op| op.makes(self.target, digits))
    }
}

impl Op {
    /// What this operation makes of the digits, if it makes a whole number. A hidden one never does: ask
    /// [`Cage::ops`].
    pub(crate) fn result(self, digits: &[u8]) -> Option<u64> {
        let numbers = || digits.iter().map(|&digit| u64::from(digit));
        let product = || numbers().try_fold(1u64, u64::checked_mul);
        let largest = numbers().max().unwrap_or(0);
        match self {
            Self::Add | Self::Equal => Some(numbers().sum()),
            Self::Subtract => (2 * largest).checked_sub(numbers().sum()),
            Self::Multiply => product(),
            Self::Divide => product()
                .filter(|&all| largest.pow(2).is_multiple_of(all))
                .and_then(|all| largest.pow(2).checked_div(all)),
            Self::Hidden => None,
        }
    }

    /// Whether this operation turns the digits into the target.
    pub(crate) fn makes(self, target: u64, digits: &[u8]) -> bool {
        self.result(digits) == Some(target)
    }
}
