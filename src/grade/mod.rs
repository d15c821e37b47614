//! The level and the score.

mod fixed;
mod measures;
mod scale;
#[cfg(test)]
mod tests;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use self::fixed::ONE;
use self::measures::{Amount, Evidence, MEASURES, price};
use self::scale::Scale;
use crate::model::Puzzle;
use crate::options::Options;
use crate::rulebook::Rulebook;
use crate::solver::{Effort, Walkthrough};
use crate::step::{Level, Rule};

/// The part of the score that the level gives, and its points for each level above the first.
const LEVEL: &str = "level";
pub(crate) const LEVEL_POINTS: u64 = 100;

/// The version of the scale by which this release grades the kind.
pub(crate) fn scale_version(kind: crate::model::Kind) -> u32 {
    Scale::of(kind).version
}

/// How hard a puzzle is: what one must know, and how much work it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Grade {
    level: Level,
    score: f64,
    hardest: Rule,
    rules: IndexMap<Rule, u32>,
    guesses: u32,
    scale: u32,
    custom_rules: bool,
    bottleneck: Option<Bottleneck>,
    parts: Vec<Part>,
    standing: Option<Standing>,
}

impl Grade {
    /// The grade of a puzzle with this walkthrough from its clues.
    pub(crate) fn new(puzzle: &Puzzle, level: Level, walkthrough: &Walkthrough, options: &Options) -> Self {
        let (book, scale) = (options.book(), Scale::of(puzzle.kind));
        let efforts = &walkthrough.efforts();
        let steps_of = |rule: Rule| efforts.iter().filter(|effort| effort.rule == rule).count() as u32;
        let counted = book.ladder().into_iter().map(|rule| (rule, steps_of(rule)));
        let bottleneck = Bottleneck::among(efforts, book);
        let amounts =
            MEASURES.map(|it| (it.take)(&Evidence { size: puzzle.size, efforts, hunts: walkthrough.hunts, book }));
        let weighted = |at: usize| amounts[at].0 * scale.weight(MEASURES[at].id) / 1000;
        // However much work there is, it stays under one level's points.
        let whole = (0..MEASURES.len()).map(weighted).sum::<u64>() + LEVEL_POINTS * ONE;
        let mut hundredths = 0;
        let mut part = |id: &str, (amount, steps): &Amount, points: u64| {
            hundredths += points;
            let (measure, steps) = (*amount as f64 / ONE as f64, steps.iter().map(|at| at + 1).collect());
            Part { id: id.into(), measure, points: points as f64 / 100.0, steps }
        };
        let hardest = bottleneck.iter().map(|it| it.step - 1).collect();
        let mut parts = vec![part(LEVEL, &(level as u64 * ONE, hardest), level as u64 * LEVEL_POINTS * 100)];
        for (at, measure) in MEASURES.iter().enumerate() {
            parts.push(part(measure.id, &amounts[at], weighted(at) * LEVEL_POINTS * 100 / whole));
        }
        Self {
            level,
            score: hundredths as f64 / 100.0,
            hardest: bottleneck.map_or(Rule::NakedSingle, |step| step.rule),
            rules: counted.filter(|&(_, steps)| steps > 0).collect(),
            guesses: steps_of(Rule::Guess),
            scale: scale.version,
            custom_rules: !book.is_built_in() || options.techniques().len() + 1 < Rule::ALL.len(),
            bottleneck,
            parts,
            standing: scale.standing(puzzle.size, hundredths),
        }
    }

    /// The lowest level whose rules finish the puzzle.
    pub fn level(&self) -> Level {
        self.level
    }

    /// How hard the puzzle is: 100 for each level above the first, and up to 100 more for the work within the level.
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

    /// The version of the scale. Compare levels and scores only within one version.
    pub fn scale_version(&self) -> u32 {
        self.scale
    }

    /// Whether rules were left out, or had other ranks, levels or weights than the scale was fitted with.
    pub fn has_custom_rules(&self) -> bool {
        self.custom_rules
    }

    /// The hardest step, unless the givens fill the grid.
    pub fn bottleneck(&self) -> Option<&Bottleneck> {
        self.bottleneck.as_ref()
    }

    /// What the score is the sum of.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Where the score stands among published puzzles of this kind and size; `None` if it is not calibrated for them.
    pub fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()
    }
}

/// The costliest use of the hardest rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Bottleneck {
    step: usize,
    rule: Rule,
    open_cells: u32,
}

impl Bottleneck {
    fn among(efforts: &[Effort], book: &Rulebook) -> Option<Self> {
        let hardness = |effort: &Effort| (book.level(effort.rule), book.weight(effort.rule), price(effort, book));
        let (at, effort) = efforts.iter().enumerate().rev().max_by_key(|(_, effort)| hardness(effort))?;
        Some(Self { step: at + 1, rule: effort.rule, open_cells: effort.open_cells })
    }

    /// Its place, from 1, among the steps of the trimmed walkthrough from the clues.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Its technique.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// How many cells were still to be placed.
    pub fn open_cells(&self) -> u32 {
        self.open_cells
    }
}

/// One term of the score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Part {
    id: String,
    measure: f64,
    points: f64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<usize>,
}

impl Part {
    /// Its name, such as `work`. Another version of the scale may have other parts.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What it measures, in a few words; empty for a part that this release does not know.
    pub fn meaning(&self) -> &'static str {
        let other = if self.id == LEVEL { "the level" } else { "" };
        MEASURES.iter().find(|measure| measure.id == self.id).map_or(other, |measure| measure.meaning)
    }

    /// How much of that the puzzle has.
    pub fn measure(&self) -> f64 {
        self.measure
    }

    /// What it adds to the score.
    pub fn points(&self) -> f64 {
        self.points
    }

    /// The steps that it owes most to: their places, from 1, in the trimmed walkthrough from the clues.
    pub fn steps(&self) -> &[usize] {
        &self.steps
    }
}

/// A score's place among the labelled, published puzzles of one kind and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Standing {
    percentile: u8,
    puzzles: u32,
}

impl Standing {
    /// The percentage of them that score lower, rounded down and at most 99.
    pub fn percentile(&self) -> u8 {
        self.percentile
    }

    /// How many there are.
    pub fn puzzles(&self) -> u32 {
        self.puzzles
    }
}
