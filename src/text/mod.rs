//! Puzzles and results as text: for a terminal, as Markdown, or as a compact log.

mod combos;
pub(crate) mod grade;
mod grid;
mod hint;
mod key;
mod lesson;
mod log;
mod page;
mod report;
#[cfg(test)]
mod tests;
pub(crate) mod variant;
mod walkthrough;

use std::fmt;

use grid::Grid;
pub(crate) use grid::clue;
pub use hint::Stage;
pub(crate) use page::unbroken_sums;
use page::{Markup, Page};
pub(crate) use variant::extra_rules;

use crate::combos::CombosRow;
use crate::hint::Hint;
use crate::model::{Kind, Puzzle, Verdict};
use crate::moves::MoveList;
use crate::options::Options;
use crate::report::Report;
use crate::step::{Position, Rule};

/// Lays out puzzles and results for people to read. Lines wrap at 80 columns whatever the terminal, so the same
/// input always gives the same bytes.
#[derive(Clone, Debug, Default)]
pub struct Printer {
    markup: Markup,
    options: Options,
}

impl Printer {
    /// Plain text, with grids in box-drawing characters.
    pub fn plain() -> Self {
        Self::default()
    }

    /// The same with ANSI colours.
    pub fn colour() -> Self {
        Self { markup: Markup::Colour, ..Self::default() }
    }

    /// Markdown, with grids in code blocks.
    pub fn markdown() -> Self {
        Self { markup: Markup::Markdown, ..Self::default() }
    }

    /// The options that the results were made with, for their rulebook and style.
    #[must_use]
    pub fn options(self, options: &Options) -> Self {
        Self { options: options.clone(), ..self }
    }

    /// The grid with its cages, givens and any progress.
    pub fn puzzle(&self, puzzle: &Puzzle) -> String {
        self.page(|page| {
            page.title(&title(puzzle));
            page.grid(&Grid::new(puzzle));
        })
    }

    /// The grid with the digits placed so far, and the candidates of the other cells.
    pub fn position(&self, position: &Position<'_>) -> String {
        self.page(|page| page.grid(&Grid::pencilled(position)))
    }

    /// All that the report holds about this puzzle: walkthrough, verdict, solutions, diagnosis and grade.
    pub fn report(&self, puzzle: &Puzzle, report: &Report) -> String {
        self.page(|page| report::write(page, puzzle, report, &self.options))
    }

    /// The player's grid with its mistakes, or else the hint as far as this stage.
    pub fn hint(&self, hint: &Hint, stage: Stage) -> String {
        self.page(|page| hint::write(page, hint, stage, &self.options))
    }

    /// The position, and each move that is open in it.
    pub fn moves(&self, list: &MoveList) -> String {
        self.page(|page| hint::moves(page, list, &self.options))
    }

    /// Every rule in the order they are tried, with its level and weight.
    pub fn ladder(&self) -> String {
        self.page(|page| lesson::ladder(page, self.options.book()))
    }

    /// The lesson on one rule, with its examples on drawn grids.
    pub fn lesson(&self, rule: Rule) -> String {
        self.page(|page| lesson::write(page, rule, self.options.book()))
    }

    /// Tables of combinations, one for each number of cells.
    pub fn combos(&self, rows: &[CombosRow]) -> String {
        self.page(|page| combos::write(page, rows))
    }

    fn page(&self, write: impl FnOnce(&mut Page)) -> String {
        let mut page = Page::new(self.markup);
        write(&mut page);
        page.finish()
    }
}

/// The report as plain text. Only a trace holds its puzzle, so for the other reports [`Printer::report`] shows more.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let printer = Printer::plain();
        f.write_str(&match &self.puzzle {
            Some(puzzle) => printer.report(puzzle, self),
            None => printer.page(|page| report::write_without_puzzle(page, self, &printer.options)),
        })
    }
}

/// Such as `9×9 Killer Sudoku`.
pub(crate) fn description(puzzle: &Puzzle) -> String {
    format!("{0}×{0} {1}", puzzle.size, kind_name(puzzle.kind))
}

pub(crate) fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Killer => "Killer Sudoku",
        Kind::Calcudoku => "Calcudoku",
    }
}

pub(crate) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "Exactly one solution",
        Verdict::Multiple => "More than one solution",
        Verdict::None => "No solution",
        Verdict::Unknown => "No verdict",
    }
}

/// The puzzle's title, or else its id.
pub(crate) fn name(puzzle: &Puzzle) -> Option<&str> {
    puzzle.title().or(puzzle.id())
}

fn title(puzzle: &Puzzle) -> String {
    name(puzzle).map_or_else(|| description(puzzle), |name| format!("{name} ({})", description(puzzle)))
}

/// Such as `1 step` or `3 steps`.
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
