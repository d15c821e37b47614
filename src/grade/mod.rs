//! The level and the score.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::step::{Level, Rule};

/// How hard a puzzle is: what one must know, and how much work it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub(crate) level: Level,
    pub(crate) score: f64,
    pub(crate) hardest: Rule,
    pub(crate) rules: IndexMap<Rule, u32>,
    pub(crate) guesses: u32,
}

impl Grade {
    /// The lowest level whose rules finish the puzzle.
    pub fn level(&self) -> Level {
        self.level
    }

    /// How much work the puzzle is; higher is harder.
    pub fn score(&self) -> f64 {
        self.score
    }

    /// The hardest rule needed: by level, then by weight.
    pub fn hardest(&self) -> Rule {
        self.hardest
    }

    /// The rules that the solution rests on, in rank order, with the number of steps of each.
    pub fn rules(&self) -> impl Iterator<Item = (Rule, u32)> {
        self.rules.iter().map(|(&rule, &steps)| (rule, steps))
    }

    /// How many digits the search had to supply.
    pub fn guesses(&self) -> u32 {
        self.guesses
    }
}
