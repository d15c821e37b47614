//! The log as data: rules, premises, reasons, conclusions and facts.
//!
//! ```
//! use cagewise::step::{Premise, Reason};
//!
//! let puzzle = "3/ A1 B1 \n 2 C1 \n 5+ A2 A3 \n 3x B2 C2 \n 1- B3 C3".parse()?;
//! let trace = cagewise::explain(&puzzle, &Default::default());
//! let first = &trace.steps()[0];
//! assert!(matches!(first.reason(), Reason::LastCell { .. }));
//! assert!(matches!(first.uses(), [Premise::Cage(_)]));
//! # Ok::<(), cagewise::PuzzleError>(())
//! ```

pub mod evidence;
mod fact;
mod position;
pub mod reason;
mod rule;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use fact::{Claim, Combo, Fact, FactId, Premise};
pub use position::Position;
pub use reason::Reason;
pub use rule::{Level, Rule};

use crate::model::{Cell, Digits};

/// What a step concludes, or what a what-if or a case assumes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Changes {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) places: BTreeMap<Cell, u8>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) removes: BTreeMap<Cell, Digits>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) facts: Vec<Fact>,
}

impl Changes {
    /// The digits placed, in reading order.
    pub fn places(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.places.iter().map(|(&cell, &digit)| (cell, digit))
    }

    /// The candidates removed, in reading order.
    pub fn removes(&self) -> impl Iterator<Item = (Cell, Digits)> {
        self.removes.iter().map(|(&cell, &digits)| (cell, digits))
    }

    /// The facts stated.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }
}

/// One option of a step that argues by cases, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Case {
    /// The line that opens the case.
    #[serde(default)]
    pub(crate) text: String,
    pub(crate) assume: Changes,
    /// They end in a contradiction, or with all that the step concludes. There are none if the assumption is enough.
    #[serde(default)]
    pub(crate) steps: Vec<Step>,
}

impl Case {
    /// The line that opens the case.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the case assumes.
    pub fn assumption(&self) -> &Changes {
        &self.assume
    }

    /// The steps from the assumption to a contradiction, or to all that the outer step concludes.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// A small proof: its conclusions follow from the candidates left and from what it uses, and from nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Step {
    pub(crate) rule: Rule,
    /// The numbered line of the walkthrough that the step is folded into, from 1; 0 inside a what-if.
    #[serde(rename = "move", default, skip_serializing_if = "is_zero")]
    pub(crate) move_number: u32,
    /// The line of its move, or of its what-if, that the step is printed in, from 1: 2 in move 7 is cited as 7b.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) line: u32,
    /// Marks the hardest step of a walkthrough. Like the move and the text, it is set when the steps are worded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) key: bool,
    /// The name of the technique, on the step that gives its move a title.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
    #[serde(default)]
    pub(crate) text: String,
    /// The step's words in its line of the walkthrough, where they lean on its neighbours, if they are not its text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) brief: Option<String>,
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
    /// Options of which one must be true, each followed to the step's conclusions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cases: Vec<Case>,
    #[serde(flatten)]
    pub(crate) changes: Changes,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) contradiction: bool,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Step {
    /// A step that is not yet worded.
    pub(crate) fn new(rule: Rule, reason: Reason, uses: Vec<Premise>, changes: Changes) -> Self {
        let (move_number, line, key, title, text, brief, after, assume, steps, cases, contradiction) =
            Default::default();
        Self {
            rule,
            move_number,
            line,
            key,
            title,
            text,
            brief,
            uses,
            after,
            reason,
            assume,
            steps,
            cases,
            changes,
            contradiction,
        }
    }

    /// The technique.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The argument in words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The argument as data.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The houses, cages and earlier facts that the step rests on, besides the candidates.
    pub fn uses(&self) -> &[Premise] {
        &self.uses
    }

    /// The earlier steps of the same list, from 1, that removed candidates which this one needs gone.
    pub fn after(&self) -> &[u32] {
        &self.after
    }

    /// Whether this is the hardest step of its walkthrough.
    pub fn is_key(&self) -> bool {
        self.key
    }

    /// The numbered line of the walkthrough that the step is folded into; 0 inside a what-if.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The digits placed, in reading order.
    pub fn places(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.changes.places()
    }

    /// The candidates removed, in reading order.
    pub fn removes(&self) -> impl Iterator<Item = (Cell, Digits)> {
        self.changes.removes()
    }

    /// The facts stated, for later steps to cite.
    pub fn facts(&self) -> &[Fact] {
        self.changes.facts()
    }

    /// Whether the step shows that the position has no solution.
    pub fn is_contradiction(&self) -> bool {
        self.contradiction
    }

    /// What a what-if assumes.
    pub fn assumption(&self) -> Option<&Changes> {
        self.assume.as_ref()
    }

    /// The cases, if the step argues by them.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The steps inside a what-if, or inside all the cases.
    pub(crate) fn all_inner_steps(&self) -> impl Iterator<Item = &Step> + Clone {
        self.steps.iter().chain(self.cases.iter().flat_map(|case| &case.steps))
    }

    /// The steps inside a what-if.
    pub fn inner_steps(&self) -> &[Step] {
        &self.steps
    }
}
