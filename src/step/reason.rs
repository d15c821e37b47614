//! Typed reasons: one variant for each shape of argument, with every number that its sentence shows.
//!
//! A *group* is a cage or a hidden cage (a `sum` fact). A step cites a group by its latest list of combinations
//! (a `combos` fact, whose `of` names the group) or, while none has been struck, by the cage or `sum` fact itself.
//! A cell with one candidate counts as known, placed or not.
//! Any reason may end in a contradiction, when it leaves a group or a cell with nothing.

use serde::{Deserialize, Serialize};

use super::{Combo, Premise};
use crate::model::{Cell, Digits, House};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Reason {
    /// The cell has one candidate; or none, which is a contradiction.
    NakedSingle { cell: Cell },
    /// The digit has one place in the house; or none, which is a contradiction.
    HiddenSingle { house: House, digit: u8 },
    /// Every other cell of the cage or `sum` fact is known, and arithmetic leaves one digit for this one, or none.
    LastCell { group: Premise, cell: Cell },
    /// Of the group's `combos`, only those in `left` fit the candidates, and its cells keep only the digits that
    /// those need. `combos` is empty when there were too many to list. With `placed`, the digits were also matched
    /// to cells: a candidate goes when no whole arrangement of any combination uses it.
    Combinations { group: Premise, combos: Vec<Combo>, left: Vec<Combo>, placed: bool },
    /// A sum too large to list. `parts` divides its cells into sets that all see each other. A digit goes when
    /// the other cells cannot make up the rest: the cells of a part total at least the larger of their smallest
    /// candidates' sum and the sum of the smallest different digits among them, and likewise at most.
    Bounds { group: Premise, parts: Vec<Vec<Cell>>, limits: Vec<Limit> },
    /// A product too large to list. The known cells leave `rest` for the others, which keep only its divisors.
    Factors { group: Premise, rest: u64 },
    /// Every combination of the group holds each of `digits`. So a cell that sees all the places of one of them in
    /// the group loses it, or the only such place takes it.
    Locked { group: Premise, combos: Vec<Combo>, digits: Digits },
    /// The house's only places for the digit lie in the group, so combinations without it are struck.
    Needed { house: House, digit: u8, group: Premise, combos: Vec<Combo>, left: Vec<Combo> },
    /// These cells of one house or killer cage have only as many digits between them, which its other cells lose.
    /// They may share several houses.
    NakedSubset { within: Vec<Premise>, cells: Vec<Cell>, digits: Digits },
    /// These digits have only as many places in the house, which lose their other digits.
    HiddenSubset { house: House, cells: Vec<Cell>, digits: Digits },
    /// The digit's places in `bases` all lie in as many `covers`, `fins` aside. So it leaves the other cells of the
    /// covers that see every fin. With one base this is pointing.
    Fish { digit: u8, bases: Vec<House>, covers: Vec<House>, fins: Vec<Cell> },
    /// Whatever the pivot holds, it or one of the two pincers is the digit.
    Wing { pivot: Cell, pincers: Vec<Cell>, digit: u8 },
    /// Adding up `terms` and taking off the `known` cells leaves a `sum` fact, one placed cell, or a contradiction.
    Total { terms: Vec<Term>, known: Vec<Known> },
    /// A `sum` fact with two sides. Its `cells` can total one of `sums` and its `against` one of `against_sums`.
    /// A candidate goes when no filling in which cells that see each other differ gives the difference.
    Difference { fact: Premise, sums: Vec<i64>, against_sums: Vec<i64> },
    /// The houses, which do not cross, hold `total` of the measure. `shares` divides all their cells, and each keeps
    /// only the values with which the others can complete the total.
    Tally { houses: Vec<House>, measure: Measure, total: i64, shares: Vec<Share> },
    /// An option of `target` goes when it shares a digit with every option of one blocker in the same house.
    Blocker { house: House, target: Part, blockers: Vec<Part> },
    /// Each case gives every part one of its options, with no digit twice, and all of `needed`: digits that the rest
    /// of the house cannot hold. An option in no case goes, and a digit in every case leaves the rest of the house.
    Combined { house: House, parts: Vec<Part>, needed: Digits, cases: Vec<Vec<Digits>> },
    /// `fillings` lists every way to fill `cells`, all the cells of two groups, in that order. A candidate or
    /// combination in none goes.
    Joint { groups: Vec<Premise>, cells: Vec<Cell>, fillings: Vec<Vec<u8>> },
    /// From `start`, each link follows from the one before alone, and the last denies `start`.
    Chain { start: Statement, links: Vec<Link> },
    /// The step's assumption leads, by its inner steps, to a contradiction.
    WhatIf,
    /// The search supplied the digit. This proves nothing.
    Guess,
}

/// The least and most that a group's other cells can total, beside this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limit {
    pub cell: Cell,
    pub least: i64,
    pub most: i64,
}

/// A house, cage or fact with a known total, counted `times` times. A cage that is not a sum, or a `combos` fact,
/// has a total when all its combinations have the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Term {
    pub of: Premise,
    pub times: i64,
    pub total: i64,
}

/// A known cell that the terms count `times` times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Known {
    pub cell: Cell,
    pub digit: u8,
    pub times: i64,
}

/// What a tally adds up, digit by digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Measure {
    Sum,
    /// The sum modulo 2: every value, and the total, is 0 or 1.
    Parity,
    /// How often this prime divides the product.
    Prime(u8),
    /// How many of the cells hold one of these digits.
    Count(Digits),
}

/// The cells of one group that lie in a tally's houses, or one cell alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Share {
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
pub(crate) struct Part {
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
pub(crate) enum Statement {
    Digit { cell: Cell, digit: u8, holds: bool },
    Combo { group: Premise, combo: Combo, holds: bool },
}

/// One inference of a chain. `via` is empty when the cell's own candidates suffice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub via: Vec<Premise>,
    pub then: Statement,
}
