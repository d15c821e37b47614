//! Facts that steps state, and the names by which later steps cite them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::{Cell, House, NameError, serde_as_text};

/// Digits in rising order. One may repeat.
pub type Combo = Vec<u8>;

/// Written `F7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FactId(pub(crate) u32);

/// Something that a step cites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Premise {
    /// The house holds every digit once.
    House(House),
    /// The cage whose first cell this is.
    Cage(Cell),
    /// What an earlier step stated.
    Fact(FactId),
    /// One of the puzzle's relations, from 1, with both its cages.
    Relation(u16),
}

/// A statement about some cells, for later steps to cite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Fact {
    /// The name by which it is cited.
    pub id: FactId,
    /// The cells that it is about. One that is listed twice counts twice.
    pub cells: Vec<Cell>,
    /// The cells that are subtracted, or divided by.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub against: Vec<Cell>,
    /// What it says of them.
    #[serde(flatten)]
    pub claim: Claim,
    /// For a list of combinations, the cage or the total that it narrows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<Premise>,
}

/// What a fact says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Claim {
    /// The sum of `cells` less the sum of `against`.
    Sum(i64),
    /// That sum is one of these.
    Sums(Vec<i64>),
    /// The product of `cells` over that of `against`, as a fraction.
    Product([u64; 2]),
    /// The cells hold one of these collections, in any order.
    Combos(Vec<Combo>),
}

impl fmt::Display for FactId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "F{}", self.0)
    }
}

impl FromStr for FactId {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let number = text.strip_prefix('F').and_then(|number| number.parse().ok());
        number.map(Self).ok_or_else(|| NameError::new(text, "a fact's id such as F7"))
    }
}

impl fmt::Display for Premise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => house.fmt(f),
            Self::Cage(head) => write!(f, "cage {head}"),
            Self::Fact(id) => id.fmt(f),
            Self::Relation(number) => write!(f, "relation {number}"),
        }
    }
}

impl FromStr for Premise {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if let Some(number) = text.strip_prefix("relation ").and_then(|number| number.parse().ok()) {
            return Ok(Self::Relation(number));
        }
        let premise = match text.strip_prefix("cage ") {
            Some(head) => head.parse().map(Self::Cage),
            None => text.parse().map(Self::Fact).or_else(|_| text.parse().map(Self::House)),
        };
        premise.map_err(|_| NameError::new(text, "a house, a cage, a relation or a fact"))
    }
}

serde_as_text!(FactId);
serde_as_text!(Premise);
