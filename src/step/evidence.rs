//! What a sentence shows on the way from a reason to its conclusions, in one vocabulary for every rule.
//!
//! It is recorded when a kept step is exported, checked by `verify`, and printed as it stands. A trace that was saved
//! without it is proved from its reasons alone.

#![expect(missing_docs, reason = "the text of each variant and struct names its fields")]

use serde::{Deserialize, Serialize};

use super::{Combo, Premise};
use crate::model::{Cell, Digits};

/// One thing that a step found out about a group, or about the cells beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Finding {
    /// The `ways` in which `group` can fill these `blocks` of its cells. Each lists the digits block by block, and
    /// those of one block in rising order: so one block gives combinations, and single cells give arrangements.
    /// If `narrowed`, they are those that the step's argument leaves.
    #[non_exhaustive]
    Ways { group: Premise, blocks: Vec<Vec<Cell>>, ways: Vec<Vec<u8>>, narrowed: bool },
    /// Each of the `cases` is impossible for the `open` cells of `group`, whose other cells are known. The open
    /// cells hold one of `combos`, which is empty if they are not listed. For a bound, `parts` divides them into sets
    /// whose digits differ.
    #[non_exhaustive]
    RuledOut {
        group: Premise,
        open: Vec<Cell>,
        combos: Vec<Combo>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        parts: Vec<Vec<Cell>>,
        cases: Vec<Case>,
    },
    /// Beside the share with these `cells`, the other shares of a total can make only these `totals`. In a
    /// difference, the others are the rest of one cell's side.
    #[non_exhaustive]
    Others { cells: Vec<Cell>, totals: Vec<i64> },
    /// With the `digit` in the `cell`, a difference would make a `pair` of cells equal, though they see each other.
    #[non_exhaustive]
    Unequal { cell: Cell, digit: u8, pair: [Cell; 2] },
}

/// Something `supposed` of the open cells, and the `cause` for which it fails.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    #[serde(flatten)]
    pub supposed: Supposition,
    pub cause: Cause,
}

/// What a case supposes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Supposition {
    /// Each of these `cells` holds the `digit`. They are then no longer open, and the combinations are without it.
    #[non_exhaustive]
    Digit { digit: u8, cells: Vec<Cell> },
    /// The open cells hold this `combo`.
    #[non_exhaustive]
    Combo { combo: Combo },
}

/// Why the open cells can hold none of the combinations that a supposition leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// Only these `cells`, perhaps none, can take these `digits`, and every combination has too many of them.
    #[non_exhaustive]
    Crowded { digits: Digits, cells: Vec<Cell> },
    /// These `cells` can take only these `digits` of the combinations, and each has too few of them.
    #[non_exhaustive]
    Starved { cells: Vec<Cell>, digits: Digits },
    /// The `digit` comes so many `times`, and has no such number of places that do not see each other.
    #[non_exhaustive]
    NoRoom { digit: u8, times: usize },
    /// The digit is too high for the sum, even with `others` in the other open cells, which is the least they can make.
    #[non_exhaustive]
    TooHigh { others: Vec<u8> },
    /// The digit is too low for the sum, even with `others` in the other open cells, which is the most they can make.
    #[non_exhaustive]
    TooLow { others: Vec<u8> },
    /// These `cells` would hold one of these `combos`, which the step's argument rules out.
    #[non_exhaustive]
    Needs { cells: Vec<Cell>, combos: Vec<Combo> },
    /// The digit would be missing from these `cells`, and the step's argument puts it there.
    #[non_exhaustive]
    Deprives { cells: Vec<Cell> },
    /// One of these `cases` would hold: they take each combination in turn, or each way to seat one digit.
    #[non_exhaustive]
    Split { cases: Vec<Case> },
}
