//! A clue that may have been mistyped.

use serde::{Deserialize, Serialize};

use crate::model::{Cell, Op};
use crate::step::Premise;

/// A change to one clue's target or operation that leaves the puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Suspect {
    #[serde(with = "cage_name")]
    #[cfg_attr(test, schemars(with = "Premise"))]
    pub(crate) cage: Cell,
    pub(crate) target: u64,
    pub(crate) op: Op,
    #[serde(default)]
    pub(crate) text: String,
}

impl Suspect {
    /// The first cell of the cage, in reading order.
    pub fn cage(&self) -> Cell {
        self.cage
    }

    /// The target that would work.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// The operation that would work.
    pub fn op(&self) -> Op {
        self.op
    }

    /// The change in words: "the 17(3) at r4c5 would work as 15".
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A cage is written as a step cites it.
mod cage_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Cell, Premise};

    pub fn serialize<S: Serializer>(head: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        Premise::Cage(*head).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        match Premise::deserialize(deserializer)? {
            Premise::Cage(head) => Ok(head),
            _ => Err(D::Error::custom("expected a cage such as `cage r4c5`")),
        }
    }
}
