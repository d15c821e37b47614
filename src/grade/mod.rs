//! The level and the score.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::model::Puzzle;
use crate::options::Options;
use crate::pipeline::Effort;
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
    /// The grade of a puzzle whose walkthrough takes these steps.
    pub(crate) fn new(_puzzle: &Puzzle, level: Level, efforts: &[Effort], options: &Options) -> Self {
        let book = options.book();
        let steps_of = |rule: Rule| efforts.iter().filter(|effort| effort.rule == rule).count() as u32;
        let counted = book.ladder().into_iter().map(|rule| (rule, steps_of(rule)));
        let rules: IndexMap<Rule, u32> = counted.filter(|&(_, steps)| steps > 0).collect();
        let hardest = rules.keys().copied().max_by_key(|&rule| (book.level(rule), book.weight(rule)));
        let work: u64 = efforts.iter().map(|effort| u64::from(book.weight(effort.rule))).sum();
        let hardest = hardest.unwrap_or(Rule::NakedSingle);
        Self { level, score: work as f64, hardest, rules, guesses: steps_of(Rule::Guess) }
    }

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
