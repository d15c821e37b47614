use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cage, Cell, Digits, Houses, Relation};

/// Which rules a puzzle follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns, boxes, and sum cages with no repeated digit.
    Killer,
    /// Rows, columns, and cages of any operation, whose digits may repeat.
    Calcudoku,
}

/// A player's position: the digits entered, and the pencil marks of the cells that have any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Progress {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) digits: BTreeMap<Cell, u8>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) marks: BTreeMap<Cell, Digits>,
}

impl Progress {
    /// Whether the player has entered nothing.
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty() && self.marks.is_empty()
    }
}

/// A well-formed puzzle. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) id: Option<String>,
    pub(crate) kind: Kind,
    pub(crate) size: u8,
    pub(crate) houses: Houses,
    pub(crate) cages: Vec<Cage>,
    pub(crate) relations: Vec<Relation>,
    pub(crate) givens: BTreeMap<Cell, u8>,
    pub(crate) partial: bool,
    pub(crate) meta: Option<serde_json::Value>,
    pub(crate) progress: Progress,
}

impl Puzzle {
    /// A puzzle from cages that the caller knows to be well-formed.
    pub(crate) fn assemble(kind: Kind, size: u8, cages: Vec<Cage>) -> Self {
        let (houses, relations, givens, progress) = Default::default();
        Self { id: None, kind, size, houses, cages, relations, givens, partial: false, meta: None, progress }
    }

    /// The name that the puzzle's file gave it.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The `title` in the puzzle's `meta`.
    pub fn title(&self) -> Option<&str> {
        self.meta.as_ref()?.get("title")?.as_str()
    }

    /// Killer or Calcudoku.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The cages, in the order they were written.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The digits that are printed in the grid, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.givens.iter().map(|(&cell, &digit)| (cell, digit))
    }

    /// The player's position.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..usize::from(size).pow(2)).map(move |index| Cell::from_index(index, size))
    }

    /// Whether no cage repeats a digit, even in cells that share no house.
    pub(crate) fn cage_digits_differ(&self) -> bool {
        self.kind == Kind::Killer
    }

    /// Whether every cage is a sum, and shows no sign.
    pub(crate) fn has_only_sums(&self) -> bool {
        self.kind == Kind::Killer
    }

    /// The cage that holds the cell.
    pub fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        self.cages.iter().find(|cage| cage.cells.contains(&cell))
    }

    /// The cells that may not hold the same digit as this one. Some come twice.
    pub(crate) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let cage = self.cage_at(cell).filter(|_| self.cage_digits_differ());
        let in_houses = self.houses_of(cell).flat_map(|house| self.cells_of(house));
        in_houses.chain(cage.into_iter().flat_map(|cage| cage.cells.iter().copied())).filter(move |&peer| peer != cell)
    }
}
