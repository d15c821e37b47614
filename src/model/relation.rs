//! The signs of a greater-than puzzle.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cage, Cell, Puzzle};

/// More than the walls between the cells of the largest grid.
pub(crate) const MAX_RELATIONS: usize = 512;

/// How one sum stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Comparison {
    /// Written `<`.
    #[serde(rename = "<")]
    Less,
    /// Written `=`.
    #[serde(rename = "=")]
    Equal,
    /// Written `>`.
    #[serde(rename = ">")]
    Greater,
}

/// Compares the sums of the cages that hold two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Relation {
    pub(crate) left: Cell,
    pub(crate) is: Comparison,
    pub(crate) right: Cell,
}

impl Comparison {
    /// How the first number stands to the second.
    pub(crate) fn of(left: i64, right: i64) -> Self {
        match left.cmp(&right) {
            Ordering::Less => Self::Less,
            Ordering::Equal => Self::Equal,
            Ordering::Greater => Self::Greater,
        }
    }

    /// The same comparison, read from the other side.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::Equal => Self::Equal,
            Self::Greater => Self::Less,
        }
    }
}

impl Relation {
    /// A relation, to be checked when a puzzle is built from it. Any cell of a cage stands for that cage.
    pub fn new(left: Cell, is: Comparison, right: Cell) -> Self {
        Self { left, is, right }
    }

    /// A cell of the first cage.
    pub fn left(&self) -> Cell {
        self.left
    }

    /// How the first cage's sum stands to the second's.
    pub fn comparison(&self) -> Comparison {
        self.is
    }

    /// A cell of the second cage.
    pub fn right(&self) -> Cell {
        self.right
    }
}

impl Puzzle {
    /// The relations between cages, in the order they were written. Steps cite the first as `relation 1`.
    pub fn relations(&self) -> &[Relation] {
        &self.relations
    }

    /// The relation that steps cite by this number, with its two cages.
    pub(crate) fn relation(&self, number: u16) -> Option<(&Cage, Comparison, &Cage)> {
        let relation = self.relations.get(usize::from(number).checked_sub(1)?)?;
        Some((self.cage_at(relation.left)?, relation.is, self.cage_at(relation.right)?))
    }

    /// The cells of both its cages.
    pub(crate) fn relation_cells(&self, number: u16) -> impl Iterator<Item = Cell> {
        self.relation(number).into_iter().flat_map(|(left, _, right)| left.cells.iter().chain(&right.cells)).copied()
    }

    /// Each relation, as the indexes of its cages with the comparison between them.
    pub(crate) fn compared(&self) -> impl Iterator<Item = (usize, Comparison, usize)> {
        let index = |cell: Cell| self.cages.iter().position(|cage| cage.cells.contains(&cell));
        self.relations.iter().filter_map(move |it| Some((index(it.left)?, it.is, index(it.right)?)))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// As in `r1c1 > r1c3`.
impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.left, self.is, self.right)
    }
}
