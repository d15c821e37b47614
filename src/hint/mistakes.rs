//! What is wrong with a player's position.

use itertools::Itertools;
use serde::Serialize;

use super::{Refusal, only_solution, why};
use crate::model::{Cell, Puzzle, Solution};
use crate::options::Options;
use crate::report::Report;

/// A wrong digit, or pencil marks that lack the right one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Mistake {
    cell: Cell,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
}

impl Mistake {
    /// Where it is.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What is wrong, without giving the right digit away.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The wrong digit; none if the mistake is in the marks.
    pub fn digit(&self) -> Option<u8> {
        self.digit
    }

    /// The steps that rule the wrong digit out, or that settle the cell whose marks are wrong. They start from the
    /// player's position with every mistake taken back.
    ///
    /// # Errors
    /// As for [`why`].
    pub fn why(&self, puzzle: &Puzzle, options: &Options) -> Result<Report, Refusal> {
        let mut mended = options.tidied(puzzle);
        for mistake in find(&mended, &only_solution(&mended, options, &mut options.budget())?) {
            mended.progress.digits.remove(&mistake.cell);
            mended.progress.marks.remove(&mistake.cell);
        }
        why(&mended, self.cell, self.digit, options)
    }
}

pub(super) fn find(puzzle: &Puzzle, solution: &Solution) -> Vec<Mistake> {
    let in_cell = |cell: Cell| {
        let right = solution.digit(cell)?;
        if let Some(&digit) = puzzle.progress.digits.get(&cell) {
            let cause = || clash(puzzle, cell, digit).map(|clash| format!(": {clash}")).unwrap_or_default();
            return (digit != right).then(|| Mistake {
                cell,
                text: format!("{cell} is not {digit}{}.", cause()),
                digit: Some(digit),
            });
        }
        let marks = puzzle.progress.marks.get(&cell).filter(|marks| !marks.contains(right))?;
        Some(Mistake { cell, text: format!("The marks {marks} in {cell} have lost the right digit."), digit: None })
    };
    puzzle.cells().filter_map(in_cell).collect()
}

/// Why steps cannot start from this position, if it has mistakes.
pub(crate) fn complaint(puzzle: &Puzzle, solution: &Solution) -> Option<String> {
    let mistakes = find(puzzle, solution);
    let texts = mistakes.iter().map(Mistake::text).join(" ");
    (!mistakes.is_empty()).then(|| format!("No steps can start from this position. {texts}"))
}

/// The same digit in sight of the cell, in words.
pub(super) fn clash(puzzle: &Puzzle, cell: Cell, digit: u8) -> Option<String> {
    let holds = |peer: &Cell| puzzle.givens.get(peer).or(puzzle.progress.digits.get(peer)) == Some(&digit);
    let peer = puzzle.peers(cell).find(holds)?;
    let house = puzzle.houses_of(cell).find(|&house| puzzle.houses_of(peer).contains(&house));
    let unit = house.map_or_else(|| "its cage".into(), |house| house.to_string());
    Some(format!("{unit} has {digit} at {peer}"))
}
