use serde::{Deserialize, Serialize};

use super::{Cell, Op};

/// Cells whose digits make a target.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "CageObject", into = "CageObject")]
pub struct Cage {
    /// 0 in a cage with no clue.
    pub(crate) target: u64,
    pub(crate) op: Op,
    /// In reading order, and never empty in a [`Puzzle`](super::Puzzle).
    pub(crate) cells: Vec<Cell>,
}

impl Cage {
    /// A cage, to be checked when a puzzle is built from it.
    pub fn new(target: u64, op: Op, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        Self { target: if op == Op::NoClue { 0 } else { target }, op, cells }
    }

    /// A cage that shows nothing. In a killer its digits still differ, and a relation may compare its sum.
    pub fn without_clue(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(0, Op::NoClue, cells)
    }

    /// Whether the cage has a target.
    pub fn has_clue(&self) -> bool {
        self.op != Op::NoClue
    }

    /// The number in the cage's corner, or 0 if it [has no clue](Self::has_clue).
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
            (Op::NoClue, _) => &[Op::NoClue],
            (_, 1) | (Op::Add | Op::Equal, _) => &[Op::Add],
            (Op::Subtract, _) => &[Op::Subtract],
            (Op::Multiply, _) => &[Op::Multiply],
            (Op::Divide, _) => &[Op::Divide],
            (Op::Modulo, _) => &[Op::Modulo],
            (Op::Power, _) => &[Op::Power],
            (Op::BitOr, _) => &[Op::BitOr],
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

/// Cells whose digits make a target. A cage with no `target` has no clue.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Cage"))]
pub(super) struct CageObject {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    op: Option<Op>,
    cells: Vec<Cell>,
}

impl From<Cage> for CageObject {
    fn from(cage: Cage) -> Self {
        let (target, op) = cage.has_clue().then_some((cage.target, cage.op)).unzip();
        Self { target, op, cells: cage.cells }
    }
}

impl From<CageObject> for Cage {
    fn from(CageObject { target, op, cells }: CageObject) -> Self {
        let (target, op) = target.map_or((0, Op::NoClue), |target| (target, op.unwrap_or_default()));
        Self { target, op, cells }
    }
}

#[cfg(test)]
super::schema_as!(Cage, CageObject);
