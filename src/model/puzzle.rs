use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cage, Cell, Digits, House};

/// Which rules a puzzle follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    pub(crate) kind: Kind,
    pub(crate) size: u8,
    pub(crate) cages: Vec<Cage>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) givens: BTreeMap<Cell, u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) partial: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) meta: Option<serde_json::Value>,
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    pub(crate) progress: Progress,
}

impl Puzzle {
    /// A puzzle from cages that the caller knows to be well-formed.
    pub(crate) fn assemble(kind: Kind, size: u8, cages: Vec<Cage>) -> Self {
        let (givens, progress) = Default::default();
        Self { id: None, kind, size, cages, givens, partial: false, meta: None, progress }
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

    /// The player's position.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..usize::from(size).pow(2)).map(move |index| Cell::from_index(index, size))
    }

    /// The height and width of a box: as square as the size allows, and wider than high.
    pub(crate) fn box_shape(&self) -> Option<(u8, u8)> {
        let height = (1..=self.size.isqrt()).rfind(|height| self.size.is_multiple_of(*height))?;
        (self.kind == Kind::Killer).then_some((height, self.size / height))
    }

    /// The rows, then the columns, then any boxes.
    pub(crate) fn houses(&self) -> impl Iterator<Item = House> + use<> {
        let boxes = if self.kind == Kind::Killer { self.size } else { 0 };
        (1..=self.size).map(House::Row).chain((1..=self.size).map(House::Column)).chain((1..=boxes).map(House::Box))
    }

    /// The cell's row, column and any box.
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + use<> {
        let in_box = self
            .box_shape()
            .map(|(height, width)| House::Box((cell.row() - 1) / height * height + (cell.column() - 1) / width + 1));
        [House::Row(cell.row()), House::Column(cell.column())].into_iter().chain(in_box)
    }

    /// The house's cells in reading order; none if the puzzle has no such house.
    pub(crate) fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        let within = |number: u8| (1..=size).contains(&number);
        let (top, left, height, width) = match (house, self.box_shape()) {
            (House::Row(row), _) if within(row) => (row, 1, 1, size),
            (House::Column(column), _) if within(column) => (1, column, size, 1),
            (House::Box(number), Some((height, width))) if within(number) => {
                ((number - 1) / height * height + 1, (number - 1) % height * width + 1, height, width)
            }
            _ => (1, 1, 0, 0),
        };
        (top..top + height).flat_map(move |row| (left..left + width).filter_map(move |column| Cell::new(row, column)))
    }

    /// The cage that holds the cell.
    pub(crate) fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        self.cages.iter().find(|cage| cage.cells.contains(&cell))
    }

    /// The cells that may not hold the same digit as this one. Some come twice.
    pub(crate) fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let cage = self.cage_at(cell).filter(|_| self.kind == Kind::Killer);
        let in_houses = self.houses_of(cell).flat_map(|house| self.cells_of(house));
        in_houses.chain(cage.into_iter().flat_map(|cage| cage.cells.iter().copied())).filter(move |&peer| peer != cell)
    }
}
