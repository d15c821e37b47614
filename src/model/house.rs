//! The sets of cells that hold every digit once.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Cell, Kind, MAX_SIZE, NameError, Puzzle, serde_as_text};

/// The most houses in a puzzle, so that one word has a bit for each.
pub(crate) const MAX_HOUSES: usize = 64;

/// A set of cells that holds every digit once. Houses count from 1; boxes in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// Written `row 3`.
    Row(u8),
    /// Written `column 5`.
    Column(u8),
    /// Written `box 7`: a box of a killer, or a region of a jigsaw.
    Box(u8),
    /// Written `diagonal 1`, which runs from r1c1, or `diagonal 2`.
    Diagonal(u8),
    /// Written `house 1`: one of the further houses that the puzzle lists.
    Extra(u8),
}

/// A puzzle's houses beside its rows and columns. The cells of each are in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Houses {
    /// Whether both long diagonals are houses.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub diagonals: bool,
    /// The boxes, if they are not those of the puzzle's kind. An empty list means that there are none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<Vec<Cell>>>,
    /// Further sets of cells that hold every digit once.
    #[serde(default, rename = "houses", skip_serializing_if = "Vec::is_empty")]
    pub extra: Vec<Vec<Cell>>,
}

impl Puzzle {
    /// The rows, then the columns, then any boxes, diagonals and further houses.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        let Houses { diagonals, regions, extra } = &self.houses;
        let boxes = regions.as_ref().map_or(self.box_shape().map_or(0, |_| self.size), |regions| regions.len() as u8);
        let lines = (1..=self.size).map(House::Row).chain((1..=self.size).map(House::Column));
        let diagonals = (1..=2 * u8::from(*diagonals)).map(House::Diagonal);
        lines.chain((1..=boxes).map(House::Box)).chain(diagonals).chain((1..=extra.len() as u8).map(House::Extra))
    }

    /// The house's cells in reading order; none if the puzzle has no such house.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        let within = |number: u8| (1..=size).contains(&number);
        let block = |rows: Range<u8>, columns: Range<u8>| {
            let mut cells = SmallVec::new();
            for row in rows {
                columns.clone().filter_map(|column| Cell::new(row, column)).for_each(|cell| cells.push(cell));
            }
            cells
        };
        let diagonal =
            |column: fn(u8, u8) -> u8| (1..=size).filter_map(|row| Cell::new(row, column(row, size))).collect();
        let listed = |lists: &[Vec<Cell>], number: u8| {
            lists.get(usize::from(number).wrapping_sub(1)).into_iter().flatten().copied().collect()
        };
        let cells: SmallVec<[Cell; 16]> = match house {
            House::Row(row) if within(row) => block(row..row + 1, 1..size + 1),
            House::Column(column) if within(column) => block(1..size + 1, column..column + 1),
            House::Box(number) => match self.box_shape() {
                Some((height, width)) if within(number) => {
                    let (top, left) = ((number - 1) / height * height + 1, (number - 1) % height * width + 1);
                    block(top..top + height, left..left + width)
                }
                _ => listed(self.houses.regions.as_deref().unwrap_or_default(), number),
            },
            House::Diagonal(1) if self.houses.diagonals => diagonal(|row, _| row),
            House::Diagonal(2) if self.houses.diagonals => diagonal(|row, size| size + 1 - row),
            House::Extra(number) => listed(&self.houses.extra, number),
            _ => SmallVec::new(),
        };
        cells.into_iter()
    }

    /// The houses that hold the cell, in the order of [`Self::houses`].
    pub(crate) fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone + use<> {
        let (row, column) = (cell.row(), cell.column());
        let mut houses: SmallVec<[House; 8]> = SmallVec::from_slice(&[House::Row(row), House::Column(column)]);
        houses.extend(self.box_at(cell));
        houses.extend((self.houses.diagonals && row == column).then_some(House::Diagonal(1)));
        houses.extend((self.houses.diagonals && row + column == self.size + 1).then_some(House::Diagonal(2)));
        houses.extend(holding(&self.houses.extra, cell).map(House::Extra));
        houses.into_iter()
    }

    /// The box or region that holds the cell.
    pub(crate) fn box_at(&self, cell: Cell) -> Option<House> {
        let number = match self.box_shape() {
            Some((height, width)) => (cell.row() - 1) / height * height + (cell.column() - 1) / width + 1,
            None => holding(self.houses.regions.as_ref()?, cell).next()?,
        };
        Some(House::Box(number))
    }

    /// The height and width of the usual boxes, if the puzzle has those: as square as the size allows, and wider than
    /// high.
    pub(crate) fn box_shape(&self) -> Option<(u8, u8)> {
        if self.kind != Kind::Killer || self.houses.regions.is_some() {
            return None;
        }
        let height = (1..=self.size.isqrt()).rfind(|height| self.size.is_multiple_of(*height))?;
        Some((height, self.size / height))
    }

    /// What the digits of one house add up to.
    pub(crate) fn house_total(&self) -> i64 {
        (1..=i64::from(self.size)).sum()
    }
}

/// The numbers, from 1, of the lists that hold the cell.
fn holding(lists: &[Vec<Cell>], cell: Cell) -> impl Iterator<Item = u8> {
    (1..=u8::MAX).zip(lists).filter(move |(_, cells)| cells.contains(&cell)).map(|(number, _)| number)
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {number}"),
            Self::Column(number) => write!(f, "column {number}"),
            Self::Box(number) => write!(f, "box {number}"),
            Self::Diagonal(number) => write!(f, "diagonal {number}"),
            Self::Extra(number) => write!(f, "house {number}"),
        }
    }
}

impl FromStr for House {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let parse = || {
            let (shape, number) = text.split_once(' ')?;
            let number = number.parse().ok().filter(|number| (1..=MAX_HOUSES as u8).contains(number))?;
            match shape {
                "house" => Some(Self::Extra(number)),
                _ if number > MAX_SIZE => None,
                "diagonal" if number <= 2 => Some(Self::Diagonal(number)),
                "row" => Some(Self::Row(number)),
                "column" => Some(Self::Column(number)),
                "box" => Some(Self::Box(number)),
                _ => None,
            }
        };
        parse().ok_or_else(|| NameError::new(text, "a house such as `row 3`, `column 5` or `box 7`"))
    }
}

serde_as_text!(House);
