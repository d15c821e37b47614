//! What a caller asks of the generator.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Variant;
use crate::model::{Kind, Op, Puzzle};
use crate::step::{Level, Rule};

/// How the layout of the cages repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// It need not repeat.
    #[default]
    None,
    /// It is the same upside down.
    HalfTurn,
    /// It is the same from all four sides.
    QuarterTurn,
    /// The left half mirrors the right.
    Mirror,
    /// It is mirrored in the diagonal that starts at the top left.
    Diagonal,
}

impl Symmetry {
    /// Where the cell with this index goes. Repeated, it visits every image of the cell.
    pub(super) fn image(self, cell: usize, size: usize) -> usize {
        let (row, column, last) = (cell / size, cell % size, size - 1);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::HalfTurn => (last - row, last - column),
            Self::QuarterTurn => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
        };
        row * size + column
    }
}

/// A description of the puzzles wanted. [`generate`](super::generate) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub(super) kind: Kind,
    pub(super) size: u8,
    pub(super) variant: Option<Variant>,
    pub(super) level: Option<Level>,
    pub(super) seed: u64,
    pub(super) operations: Option<Vec<Op>>,
    pub(super) hidden_operations: bool,
    pub(super) largest_cage: Option<u8>,
    pub(super) symmetry: Symmetry,
    pub(super) givens: Option<u16>,
    pub(super) needs: Option<Rule>,
    pub(super) start_at_rule: bool,
    pub(super) largest_target: Option<u64>,
    pub(super) scores: Option<RangeInclusive<u32>>,
    pub(super) layout: Option<Puzzle>,
    /// The most work before another try leaves more rules out.
    pub(super) work_a_try: u64,
}

impl Request {
    /// Puzzles of this kind and size, from the seed 0.
    pub fn new(kind: Kind, size: u8) -> Self {
        Self {
            kind,
            size,
            variant: None,
            level: None,
            seed: 0,
            operations: None,
            hidden_operations: false,
            largest_cage: None,
            symmetry: Symmetry::None,
            givens: None,
            needs: None,
            start_at_rule: false,
            largest_target: None,
            scores: None,
            layout: None,
            work_a_try: u64::MAX,
        }
    }

    /// Puzzles that keep the layout's kind, size, cages, houses, givens and targets, with a clue chosen for each cage
    /// that has none. Without a level they are of any level.
    pub fn for_layout(layout: &Puzzle) -> Self {
        Self { layout: Some(layout.clone()), ..Self::new(layout.kind, layout.size) }
    }

    /// The least and the greatest [score](crate::Grade::score) that the puzzles may have.
    #[must_use]
    pub fn scores(self, scores: RangeInclusive<u32>) -> Self {
        Self { scores: Some(scores), ..self }
    }

    /// The greatest target that a cage may have.
    #[must_use]
    pub fn largest_target(self, target: u64) -> Self {
        Self { largest_target: Some(target), ..self }
    }

    /// The level that the puzzles grade to. Without it they are of any level up to medium or, if the options limit
    /// the rules, of any level that those rules finish.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Puzzles of a variant. Without it they are plain, unless the rule that they [need](Self::needs) is a variant's.
    #[must_use]
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant: Some(variant), ..self }
    }

    /// Which series of puzzles to draw from.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The operations that a Calcudoku may use, rather than all four.
    #[must_use]
    pub fn operations(self, operations: impl IntoIterator<Item = Op>) -> Self {
        Self { operations: Some(operations.into_iter().collect()), ..self }
    }

    /// Whether a Calcudoku shows its targets without their operations.
    #[must_use]
    pub fn hidden_operations(self, hidden_operations: bool) -> Self {
        Self { hidden_operations, ..self }
    }

    /// The most cells that a cage may have. The default suits the kind, size and level.
    #[must_use]
    pub fn largest_cage(self, cells: u8) -> Self {
        Self { largest_cage: Some(cells), ..self }
    }

    /// How the layout of the cages repeats.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Exactly how many digits are given. By default a beginner's puzzle has those that it needs, and others none.
    #[must_use]
    pub fn givens(self, count: u16) -> Self {
        Self { givens: Some(count), ..self }
    }

    /// Puzzles on which the easier rules stall, and which they finish with this one. They have the rule's level,
    /// unless some of the easier rules are left out: by the options, or because no puzzle turned up soon with them.
    /// [`rules_left_out`](crate::rules_left_out) gives the latter. With a [`level`](Self::level), there are none.
    #[must_use]
    pub fn needs(self, rule: Rule) -> Self {
        Self { needs: Some(rule), ..self }
    }

    /// Whether the puzzle's progress holds the digits and pencil marks of the moment when the rule that it
    /// [`needs`](Self::needs) first applies.
    #[must_use]
    pub fn start_at_rule(self, start_at_rule: bool) -> Self {
        Self { start_at_rule, ..self }
    }

    /// For a player who is waiting: easier rules are left out after this much work.
    pub(crate) fn hurried(self, work_a_try: u64) -> Self {
        Self { work_a_try, ..self }
    }
}
