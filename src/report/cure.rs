//! A change to the cages that leaves a puzzle with one solution.

use serde::{Deserialize, Serialize};

use crate::model::Cage;

/// New cages, which take the place of those that hold their cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Cure {
    pub(crate) cages: Vec<Cage>,
    pub(crate) text: String,
}

impl Cure {
    /// The new cages. They cover the same cells as those that they replace.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The change in words.
    pub fn text(&self) -> &str {
        &self.text
    }
}
