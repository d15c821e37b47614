//! The log as data: rules, premises, reasons, conclusions and facts.

mod fact;
mod position;
pub(crate) mod reason;
mod rule;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use fact::{Claim, Combo, Fact, FactId, Premise};
pub use position::Position;
pub(crate) use reason::Reason;
pub use rule::{Level, Rule};

use crate::model::{Cell, Digits};

/// What a step concludes, or what a what-if assumes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Changes {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub places: BTreeMap<Cell, u8>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub removes: BTreeMap<Cell, Digits>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<Fact>,
}

/// A small proof: its conclusions follow from the candidates left and from what it uses, and from nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub(crate) rule: Rule,
    /// The numbered line of the walkthrough that the step is folded into, from 1; 0 inside a what-if.
    #[serde(rename = "move", default, skip_serializing_if = "is_zero")]
    pub(crate) move_number: u32,
    /// Marks the hardest step of a walkthrough. Like the move and the text, it is set when the steps are worded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) key: bool,
    #[serde(default)]
    pub(crate) text: String,
    #[serde(default)]
    pub(crate) uses: Vec<Premise>,
    /// Earlier steps of the same list, from 1, that removed candidates which this one needs gone.
    /// What a placed digit removes is plain on the grid, and is not listed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) after: Vec<u32>,
    pub(crate) reason: Reason,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) assume: Option<Changes>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) steps: Vec<Step>,
    #[serde(flatten)]
    pub(crate) changes: Changes,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) contradiction: bool,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Step {
    /// The technique.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The argument in words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The numbered line of the walkthrough that the step is folded into; 0 inside a what-if.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The digits placed, in reading order.
    pub fn places(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.changes.places.iter().map(|(&cell, &digit)| (cell, digit))
    }

    /// The candidates removed, in reading order.
    pub fn removes(&self) -> impl Iterator<Item = (Cell, Digits)> {
        self.changes.removes.iter().map(|(&cell, &digits)| (cell, digits))
    }

    /// Whether the step shows that the position has no solution.
    pub fn is_contradiction(&self) -> bool {
        self.contradiction
    }

    /// The steps inside a what-if.
    pub fn inner_steps(&self) -> &[Step] {
        &self.steps
    }
}
