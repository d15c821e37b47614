use std::fmt;
use std::str::FromStr;

use super::{MAX_SIZE, NameError, serde_as_text};

/// A cell, written `r4c7`. Rows and columns count from 1, and cells sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in that row and column, if a grid of the largest size has one.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        ((1..=MAX_SIZE).contains(&row) && (1..=MAX_SIZE).contains(&column)).then_some(Self { row, column })
    }

    /// The row, from 1 at the top.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, from 1 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// The cell's position in reading order, from 0.
    pub(crate) fn index(self, size: u8) -> usize {
        usize::from(self.row - 1) * usize::from(size) + usize::from(self.column - 1)
    }

    pub(crate) fn from_index(index: usize, size: u8) -> Self {
        let size = usize::from(size);
        Self { row: (index / size) as u8 + 1, column: (index % size) as u8 + 1 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let parse = || {
            if let &[b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] = text.as_bytes() {
                return Self::new(row - b'0', column - b'0');
            }
            let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Self::new(row.parse().ok()?, column.parse().ok()?)
        };
        parse().ok_or_else(|| NameError::new(text, "a cell such as r4c7"))
    }
}

serde_as_text!(Cell);
