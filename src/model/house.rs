use std::fmt;
use std::str::FromStr;

use super::{MAX_SIZE, NameError, serde_as_text};

/// A set of cells that holds every digit once. Houses count from 1; boxes in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// Written `row 3`.
    Row(u8),
    /// Written `column 5`.
    Column(u8),
    /// Written `box 7`. Only killers have boxes.
    Box(u8),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {number}"),
            Self::Column(number) => write!(f, "column {number}"),
            Self::Box(number) => write!(f, "box {number}"),
        }
    }
}

impl FromStr for House {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let parse = || {
            let (shape, number) = text.split_once(' ')?;
            let number = number.parse().ok().filter(|number| (1..=MAX_SIZE).contains(number))?;
            match shape {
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
