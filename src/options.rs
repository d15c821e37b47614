//! What a caller may choose about solving and explaining.

use std::sync::Arc;

use crate::budget::{Budget, Cancel};
use crate::model::{Cell, Puzzle};
use crate::rulebook::Rulebook;
use crate::step::{Level, Rule};
use crate::wording::{Book, Style};

/// Choices for one puzzle or many. The default uses every rule, trims the log, and guesses only when it must.
#[derive(Clone, Debug)]
pub struct Options {
    rulebook: Option<Arc<Rulebook>>,
    only: Option<Vec<Rule>>,
    without: Vec<Rule>,
    up_to: Option<Level>,
    max_work: u64,
    cancel: Option<Cancel>,
    pub(crate) guess: bool,
    pub(crate) full: bool,
    pub(crate) style: Style,
    pub(crate) diagnose: bool,
    pub(crate) ignore_marks: bool,
    pub(crate) count: Option<u32>,
    pub(crate) possible: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rulebook: None,
            only: None,
            without: Vec::new(),
            up_to: None,
            max_work: 600_000_000,
            cancel: None,
            guess: true,
            full: false,
            style: Style::default(),
            diagnose: false,
            ignore_marks: false,
            count: None,
            possible: false,
        }
    }
}

impl Options {
    /// Ranks, levels and weights other than the built-in ones.
    #[must_use]
    pub fn rulebook(self, rulebook: Rulebook) -> Self {
        Self { rulebook: Some(Arc::new(rulebook)), ..self }
    }

    /// Uses only these rules.
    #[must_use]
    pub fn only(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        Self { only: Some(rules.into_iter().collect()), ..self }
    }

    /// Leaves these rules out, as well as any that were left out before.
    #[must_use]
    pub fn without(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.without.extend(rules);
        self
    }

    /// Uses only the rules of this level and below.
    #[must_use]
    pub fn up_to(self, level: Level) -> Self {
        Self { up_to: Some(level), ..self }
    }

    /// Whether the search supplies a digit when no rule applies, or the walkthrough stops there.
    #[must_use]
    pub fn guess(self, guess: bool) -> Self {
        Self { guess, ..self }
    }

    /// Whether to keep every deduction, or only those that the solution rests on.
    #[must_use]
    pub fn full(self, full: bool) -> Self {
        Self { full, ..self }
    }

    /// How steps are worded.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Whether to look for the clues that would mend a broken puzzle.
    #[must_use]
    pub fn diagnose(self, diagnose: bool) -> Self {
        Self { diagnose, ..self }
    }

    /// Has [`solve`](crate::solve) count the solutions, up to this many. It holds them all in memory.
    #[must_use]
    pub fn count(self, most: u32) -> Self {
        Self { count: Some(most), ..self }
    }

    /// Whether [`solve`](crate::solve) finds each cell's digits over all the solutions.
    #[must_use]
    pub fn possible(self, possible: bool) -> Self {
        Self { possible, ..self }
    }

    /// Whether hints disregard the player's pencil marks.
    #[must_use]
    pub fn ignore_marks(self, ignore_marks: bool) -> Self {
        Self { ignore_marks, ..self }
    }

    /// The units of work that one puzzle may take before its verdict is `unknown`.
    #[must_use]
    pub fn max_work(self, max_work: u64) -> Self {
        Self { max_work, ..self }
    }

    /// A handle with which another thread can stop the work.
    #[must_use]
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    pub(crate) fn budget(&self) -> Budget {
        Budget::new(self.max_work, self.cancel.clone())
    }

    /// The puzzle without the marks that say nothing: empty ones, those under a digit, and all if they are ignored.
    pub(crate) fn tidied(&self, puzzle: &Puzzle) -> Puzzle {
        let mut tidy = puzzle.clone();
        let is_filled = |cell: &Cell| puzzle.givens.contains_key(cell) || puzzle.progress.digits.contains_key(cell);
        tidy.progress.marks.retain(|cell, marks| !(self.ignore_marks || marks.is_empty() || is_filled(cell)));
        tidy
    }

    pub(crate) fn book(&self) -> &Rulebook {
        self.rulebook.as_deref().unwrap_or_else(|| Rulebook::built_in())
    }

    /// The techniques that may be used, in rank order. A guess is not one.
    pub(crate) fn techniques(&self) -> Vec<Rule> {
        let book = self.book();
        let mut rules = book.ladder();
        rules.retain(|&rule| {
            rule != Rule::Guess
                && self.only.as_ref().is_none_or(|only| only.contains(&rule))
                && !self.without.contains(&rule)
                && self.up_to.is_none_or(|level| book.level(rule) <= level)
        });
        rules
    }
}

impl Book for Rulebook {
    fn name(&self, rule: Rule) -> &str {
        self.name(rule)
    }

    fn hardness(&self, rule: Rule) -> (Level, u32) {
        (self.level(rule), self.weight(rule))
    }
}
