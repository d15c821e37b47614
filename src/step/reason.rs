//! Typed reasons: one variant for each shape of argument, with every number that its sentence shows.
//!
//! A *group* is a cage or a hidden cage (a `sum` fact). A step cites a group by its latest list of combinations
//! (a `combos` fact, whose `of` names the group) or, while none has been struck, by the cage or `sum` fact itself.
//! A cell with one candidate counts as known, placed or not.
//! A reason's `evidence` holds whatever else its sentence says.
//! Any reason may end in a contradiction, when it leaves a group or a cell with nothing.

#![expect(missing_docs, reason = "the text of each variant and struct names its fields")]

use serde::{Deserialize, Serialize};

use super::evidence::Finding;
use super::{Combo, Premise};
use crate::model::{Cell, Digits, House};

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The cell has one candidate; or none, which is a contradiction.
    #[non_exhaustive]
    NakedSingle { cell: Cell },
    /// The digit has one place in the house; or none, which is a contradiction.
    #[non_exhaustive]
    HiddenSingle { house: House, digit: u8 },
    /// Every other cell of the cage or `sum` fact is known, and arithmetic leaves one digit for this one, or none.
    #[non_exhaustive]
    LastCell { group: Premise, cell: Cell },
    /// Of the group's `combos`, only those in `left` fit the candidates, and its cells keep only the digits that
    /// those need. `combos` is empty when there were too many to list. With `placed`, the digits were also matched
    /// to cells: a candidate goes when no whole arrangement of any combination uses it.
    #[non_exhaustive]
    Combinations {
        group: Premise,
        combos: Vec<Combo>,
        left: Vec<Combo>,
        placed: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// A sum too large to list. `parts` divides its cells into sets that all see each other. A digit goes when
    /// the other cells cannot make up the rest: the cells of a part total at least the larger of their smallest
    /// candidates' sum and the sum of the smallest different digits among them, and likewise at most.
    #[non_exhaustive]
    Bounds {
        group: Premise,
        parts: Vec<Vec<Cell>>,
        limits: Vec<Limit>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// A product too large to list. The known cells leave `rest` for the others, which keep only its divisors.
    #[non_exhaustive]
    Factors { group: Premise, rest: u64 },
    /// Every combination of the group holds each of `digits`. So a cell that sees all the places of one of them in
    /// the group loses it, or the only such place takes it.
    #[non_exhaustive]
    Locked { group: Premise, combos: Vec<Combo>, digits: Digits },
    /// The house's only places for the digit lie in the group, so combinations without it are struck.
    #[non_exhaustive]
    Needed { house: House, digit: u8, group: Premise, combos: Vec<Combo>, left: Vec<Combo> },
    /// These cells of one house or killer cage have only as many digits between them, which its other cells lose.
    /// They may share several houses.
    #[non_exhaustive]
    NakedSubset { within: Vec<Premise>, cells: Vec<Cell>, digits: Digits },
    /// These digits have only as many places in the house, which lose their other digits.
    #[non_exhaustive]
    HiddenSubset { house: House, cells: Vec<Cell>, digits: Digits },
    /// The digit's places in `bases` all lie in as many `covers`, `fins` aside. So it leaves the other cells of the
    /// covers that see every fin. With one base this is pointing.
    #[non_exhaustive]
    Fish { digit: u8, bases: Vec<House>, covers: Vec<House>, fins: Vec<Cell> },
    /// Whatever the pivot holds, it or one of the two pincers is the digit.
    #[non_exhaustive]
    Wing { pivot: Cell, pincers: Vec<Cell>, digit: u8 },
    /// Adding up `terms` and taking off the `known` cells leaves a `sum` fact, one placed cell, or a contradiction.
    #[non_exhaustive]
    Total {
        terms: Vec<Term>,
        known: Vec<Known>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// Adding up `terms` and taking off the `known` cells leaves a total for the `parts`. With every part at its limit
    /// there is little of it to spare, and a candidate goes if it would take its part further from the limit than that.
    #[non_exhaustive]
    Squeeze { terms: Vec<Term>, known: Vec<Known>, parts: Vec<Part> },
    /// A `sum` fact with two sides. Its `cells` can total one of `sums` and its `against` one of `against_sums`.
    /// A candidate goes when no filling in which cells that see each other differ gives the difference.
    #[non_exhaustive]
    Difference {
        fact: Premise,
        sums: Vec<i64>,
        against_sums: Vec<i64>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// The houses, which do not cross, hold `total` of the measure. `shares` divides all their cells, and each keeps
    /// only the values with which the others can complete the total.
    #[serde(rename = "tally")]
    #[non_exhaustive]
    SharedTotal {
        houses: Vec<House>,
        measure: Measure,
        total: i64,
        shares: Vec<Share>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// An option of `target` goes when it shares a digit with every option of one blocker in the same house.
    #[non_exhaustive]
    Blocker {
        house: House,
        target: Segment,
        blockers: Vec<Segment>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// Each case gives every part one of its options, with no digit twice, and all of `needed`: digits that the rest
    /// of the house cannot hold. An option in no case goes, and a digit in every case leaves the rest of the house.
    #[non_exhaustive]
    Combined {
        house: House,
        parts: Vec<Segment>,
        needed: Digits,
        cases: Vec<Vec<Digits>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// `fillings` lists every way to fill `cells`, all the cells of two groups, in that order. A candidate or
    /// combination in none goes.
    #[non_exhaustive]
    Joint {
        groups: Vec<Premise>,
        cells: Vec<Cell>,
        fillings: Vec<Vec<u8>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        evidence: Vec<Finding>,
    },
    /// The digit's places in the house are `cells`, so a cell that sees them all loses it.
    #[non_exhaustive]
    CrossOver { house: House, digit: u8, cells: Vec<Cell> },
    /// `inside` are the cells of the lines alone, and `outside` those of the regions alone. Each of `digits` is as
    /// often inside as outside, or once more if there is one line more than there are regions.
    #[non_exhaustive]
    Leftovers { lines: Vec<House>, regions: Vec<House>, inside: Vec<Cell>, outside: Vec<Cell>, digits: Digits },
    /// Each of `cages` starts with its own sums, and `links` narrow them in turn. The cage of the last link then
    /// loses the combinations `struck` and keeps those `left`; or, if it has too many, a digit goes when the other
    /// cells, within `limits`, cannot bring it to a sum that it keeps.
    #[non_exhaustive]
    Relation {
        cages: Vec<CageSums>,
        links: Vec<Compared>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        struck: Vec<Combo>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        left: Vec<Combo>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        limits: Vec<Limit>,
    },
    /// From `start`, each link follows from the one before alone, and the last denies `start`.
    #[non_exhaustive]
    Chain { start: Statement, links: Vec<Link> },
    /// The step's assumption leads, by its inner steps, to a contradiction.
    WhatIf,
    /// The step's cases are the options of `split`, and each ends in a contradiction or with the step's conclusions.
    #[non_exhaustive]
    Cases { split: Split },
    /// The search supplied the digit. This proves nothing.
    Guess,
    /// A program's own deduction, with its `name` for it and its `text`. Nothing here has checked it.
    #[non_exhaustive]
    Own { name: String, text: String },
}

macro_rules! evidence_of {
    ($reason:expr) => {
        match $reason {
            Reason::Combinations { evidence, .. }
            | Reason::Bounds { evidence, .. }
            | Reason::Total { evidence, .. }
            | Reason::Difference { evidence, .. }
            | Reason::SharedTotal { evidence, .. }
            | Reason::Blocker { evidence, .. }
            | Reason::Combined { evidence, .. }
            | Reason::Joint { evidence, .. } => Some(evidence),
            _ => None,
        }
    };
}

impl Reason {
    /// What the step found on the way to its conclusions, such as why each combination fell.
    pub fn evidence(&self) -> &[Finding] {
        evidence_of!(self).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn evidence_mut(&mut self) -> Option<&mut Vec<Finding>> {
        evidence_of!(self)
    }
}

/// The least and most that a group's other cells can total, beside this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limit {
    pub cell: Cell,
    pub least: i64,
    pub most: i64,
}

/// What a cage, named by its first cell, can total: by the cage or fact `by`, or else by its candidates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CageSums {
    pub cage: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Premise>,
    pub sums: Vec<i64>,
}

/// One of the two cages of a relation `keeps` the sums that go with some sum of the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Compared {
    pub relation: u16,
    pub cage: Cell,
    pub keeps: Vec<i64>,
}

/// A house, cage or fact with a known total, counted `times` times. A cage that is not a sum, or a `combos` fact,
/// has a total when all its combinations have the same. A relation of equal cages is its left cage less its right: 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Term {
    pub of: Premise,
    pub times: i64,
    pub total: i64,
}

/// A known cell that the terms count `times` times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Known {
    pub cell: Cell,
    pub digit: u8,
    pub times: i64,
}

/// Cells that all see each other, which a total counts `times` times. `limit` is the least that they can make, or the most
/// if `times` is negative.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    pub cells: Vec<Cell>,
    pub times: i64,
    pub limit: i64,
}

/// What a shared total adds up, digit by digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Measure {
    Sum,
    /// The sum modulo 2: every value, and the total, is 0 or 1.
    Parity,
    /// How often this prime divides the product.
    Prime(u8),
    /// How many of the cells hold one of these digits.
    Count(Digits),
}

impl Measure {
    /// What these digits contribute.
    pub(crate) fn of(self, digits: impl IntoIterator<Item = u8>) -> i64 {
        let each = digits.into_iter().map(|digit| match self {
            Self::Sum | Self::Parity => digit.into(),
            Self::Prime(prime) => {
                (1..=4).filter(|&power| u64::from(digit).is_multiple_of(u64::from(prime).pow(power))).count() as i64
            }
            Self::Count(counted) => counted.contains(digit).into(),
        });
        if self == Self::Parity { each.sum::<i64>() % 2 } else { each.sum() }
    }
}

/// The cells of one group that lie in the houses of a shared total, or one cell alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Share {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Premise>,
    pub cells: Vec<Cell>,
    /// What the cells can contribute: by the group's clue or combinations if it lies wholly inside, and else by
    /// its whole arrangements.
    pub values: Vec<i64>,
    /// The values that are left, where some go.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keeps: Option<Vec<i64>>,
}

/// The cells of one group that lie in a house, or one cell alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Segment {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<Premise>,
    pub cells: Vec<Cell>,
    /// The sets of digits that the cells can hold, found as for [`Share::values`].
    pub options: Vec<Digits>,
    /// The options that are left, where some go.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keeps: Option<Vec<Digits>>,
}

/// "This cell is (not) this digit", or "this group takes (does not take) this combination".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Statement {
    #[non_exhaustive]
    Digit { cell: Cell, digit: u8, holds: bool },
    #[non_exhaustive]
    Combo { group: Premise, combo: Combo, holds: bool },
}

/// What a step's cases divide: the candidates of a cell, the places of a digit in a house, or the combinations of a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Split {
    #[non_exhaustive]
    Cell { cell: Cell },
    #[non_exhaustive]
    Places { house: House, digit: u8 },
    #[non_exhaustive]
    Combinations { group: Premise },
}

/// One inference of a chain. `via` is empty when the cell's own candidates suffice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    pub via: Vec<Premise>,
    pub then: Statement,
}
