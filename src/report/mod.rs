//! What solving, grading and explaining give back.

mod claims;
mod cure;
mod labels;
mod saved;
mod suspect;

use std::collections::BTreeMap;

pub use cure::Cure;
pub use saved::verify;
use serde::{Deserialize, Serialize};
pub use suspect::Suspect;

use crate::grade::Grade;
use crate::model::{Cell, Digits, Puzzle, Solution, Verdict};
use crate::rulebook::Rulebook;
use crate::step::Step;
use crate::wording::{self, Move};

/// The result for one puzzle. [`solve`](crate::solve) fills in the solutions, [`grade`](crate::grade()) the grade,
/// and [`explain`](crate::explain) both, with the puzzle and the steps: a trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Report {
    pub(crate) id: Option<String>,
    pub(crate) version: u32,
    pub(crate) verdict: Verdict,
    /// Why there is no solution or no verdict, or why the steps stop short.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) message: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) solutions: Option<Vec<Solution>>,
    /// How many solutions there are, up to the number asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) count: Option<u32>,
    /// The count reached the number asked for, so there may be more.
    #[serde(skip)]
    pub(crate) count_is_cut: bool,
    /// Each cell's digits over all the solutions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) possible: Option<BTreeMap<Cell, Digits>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) suspects: Option<Vec<Suspect>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) clashing_cages: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) open_cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) settling_givens: Option<BTreeMap<Cell, u8>>,
    /// Changes to the cages, each of which leaves one of several solutions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cures: Vec<Cure>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) grade: Option<Grade>,
    /// The puzzle has one solution, but the rules allowed do not reach it and guessing is off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) stalled: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) puzzle: Option<Puzzle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) steps: Option<Vec<Step>>,
}

impl Report {
    pub(crate) fn new(puzzle: &Puzzle, verdict: Verdict) -> Self {
        Self {
            id: puzzle.id.clone(),
            version: puzzle.version(),
            verdict,
            message: None,
            solutions: None,
            count: None,
            count_is_cut: false,
            possible: None,
            suspects: None,
            clashing_cages: Vec::new(),
            open_cells: Vec::new(),
            settling_givens: None,
            cures: Vec::new(),
            grade: None,
            stalled: false,
            puzzle: None,
            steps: None,
        }
    }

    /// How many solutions the puzzle has.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why there is no solution or no verdict, or why the steps stop short.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }

    /// One solution if it is unique, and two different ones if there are several.
    pub fn solutions(&self) -> &[Solution] {
        self.solutions.as_deref().unwrap_or_default()
    }

    /// With [`Options::diagnose`](crate::Options::diagnose), each change to one clue that would give a puzzle with no
    /// solution exactly one, likeliest first.
    pub fn suspects(&self) -> &[Suspect] {
        self.suspects.as_deref().unwrap_or_default()
    }

    /// The first cell of each cage that the steps cite, if they end in a contradiction.
    pub fn clashing_cages(&self) -> &[Cell] {
        &self.clashing_cages
    }

    /// The cells in which the two solutions differ; with [`Options::diagnose`](crate::Options::diagnose), all those in
    /// which any two do.
    pub fn open_cells(&self) -> &[Cell] {
        &self.open_cells
    }

    /// With [`Options::diagnose`](crate::Options::diagnose), givens that together leave one of several solutions.
    pub fn settling_givens(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.settling_givens.iter().flatten().map(|(&cell, &digit)| (cell, digit))
    }

    /// With [`Options::diagnose`](crate::Options::diagnose), changes to the cages, each of which leaves one of several
    /// solutions.
    pub fn cures(&self) -> &[Cure] {
        &self.cures
    }

    /// With [`Options::count`](crate::Options::count), the number of solutions, up to the number asked for.
    pub fn count(&self) -> Option<u32> {
        self.count
    }

    /// With [`Options::possible`](crate::Options::possible), the digits that the cell holds in any solution.
    pub fn possible(&self, cell: Cell) -> Option<Digits> {
        self.possible.as_ref()?.get(&cell).copied()
    }

    /// The grade of a puzzle with one solution.
    pub fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }

    /// Whether the rules allowed stopped short of the one solution, with guessing off.
    pub fn stalled(&self) -> bool {
        self.stalled
    }

    /// The puzzle that the steps solve.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// The walkthrough.
    pub fn steps(&self) -> &[Step] {
        self.steps.as_deref().unwrap_or_default()
    }

    /// The walkthrough as it is read: the steps, folded into numbered moves.
    pub fn moves(&self) -> Vec<Move> {
        self.puzzle
            .as_ref()
            .map(|puzzle| wording::moves(puzzle, self.steps(), Rulebook::built_in()))
            .unwrap_or_default()
    }
}
