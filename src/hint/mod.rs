//! Help from the player's own position: mistakes, the way to the next digit, and why a digit is out.

mod mistakes;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use mistakes::Mistake;
pub(crate) use mistakes::complaint;

use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Puzzle, Solution, Verdict};
use crate::options::Options;
use crate::report::Report;
use crate::solve::solve_within;
use crate::solver::{Ending, Goal, Policy, Solver, Until};
use crate::step::{Position, Rule, Step};
use crate::wording::{self, Names, Style};

/// Why no hint, or no answer to a question, can be given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    verdict: Option<Verdict>,
    message: String,
}

impl Refusal {
    /// The puzzle's verdict. It is `Unique` when the player's position has a mistake, and absent when the question
    /// names a cell or digit that the grid does not have.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}

impl From<OutOfWork> for Refusal {
    fn from(_: OutOfWork) -> Self {
        let message = "The work limit was reached, or the work was cancelled. --max-work raises the limit.";
        Self { verdict: Some(Verdict::Unknown), message: message.into() }
    }
}

/// The mistakes in a player's position or, if there are none, the easiest way to the next digit in three stages.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hint {
    #[serde(flatten)]
    report: Report,
    mistakes: Vec<Mistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<String>,
    /// The index of the step that the first two stages are about, and the cells that the first names.
    #[serde(skip)]
    pointer: Option<(usize, Vec<Cell>)>,
}

impl Hint {
    /// A hint whose first two stages point at one of the report's steps.
    pub(crate) fn about(report: Report, key: usize, options: &Options) -> Self {
        let (Some(puzzle), Some(step)) = (report.puzzle(), report.steps().get(key)) else {
            return Self::bare(report, Vec::new());
        };
        let (book, mut position) = (options.book(), Position::start(puzzle));
        report.steps()[..key].iter().for_each(|step| position.apply(step));
        // The forums have no notation for a nudge.
        let names = Names::new(puzzle, if options.style == Style::Plain { Style::Plain } else { Style::Sentences });
        let (place, cells) = wording::where_to_look(names, &position, step);
        let place = names.spelt(place + &wording::pencil_first(names, &report.steps()[..key]));
        let technique = Some(wording::which_technique(puzzle, step, book, book.lesson(step.rule).summary()));
        Self { report, mistakes: Vec::new(), place: Some(place), technique, pointer: Some((key, cells)) }
    }

    fn bare(report: Report, mistakes: Vec<Mistake>) -> Self {
        Self { report, mistakes, place: None, technique: None, pointer: None }
    }

    pub(crate) fn pointer(&self) -> Option<&(usize, Vec<Cell>)> {
        self.pointer.as_ref()
    }

    /// Wrong digits, and marks that have lost the right digit. While there are any, there are no steps.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The first stage: where to look.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// The second stage: which technique.
    pub fn technique(&self) -> Option<&str> {
        self.technique.as_deref()
    }

    /// The third stage: only the steps that the next digit needs. The last places it.
    pub fn steps(&self) -> &[Step] {
        self.report.steps()
    }

    /// The steps as a trace, with the position that they start from, and a message if there are none.
    pub fn report(&self) -> &Report {
        &self.report
    }
}

/// Checks the player's position, and finds the easiest way from it to one more digit.
///
/// # Errors
/// If the puzzle has no solution or several, or the work limit is reached.
pub fn hint(puzzle: &Puzzle, options: &Options) -> Result<Hint, Refusal> {
    let (puzzle, mut budget) = (options.tidied(puzzle), options.budget());
    let solution = only_solution(&puzzle, options, &mut budget)?;
    let mistakes = mistakes::find(&puzzle, &solution);
    let report = if !mistakes.is_empty() {
        trace(&puzzle, Vec::new(), None)
    } else if puzzle.cells().all(|cell| puzzle.givens.contains_key(&cell) || puzzle.progress.digits.contains_key(&cell))
    {
        trace(&puzzle, Vec::new(), Some("The grid is full, and every digit is right.".into()))
    } else {
        steps_until(&puzzle, &solution, Until::NextDigit, options, &mut budget)?
    };
    Ok(match wording::first_real_step(report.steps()) {
        Some(key) => Hint::about(report, key, options),
        None => Hint::bare(report, mistakes),
    })
}

/// Only the steps, from the player's position, that rule the digit out of the cell; or, with no digit or the true
/// one, those that settle the cell. The report's message is the answer.
///
/// # Errors
/// If the puzzle has no solution or several, the position has a mistake, the grid has no such cell or digit, or the
/// work limit is reached.
pub fn why(puzzle: &Puzzle, cell: Cell, digit: Option<u8>, options: &Options) -> Result<Report, Refusal> {
    let size = puzzle.size;
    let bad_question = |message: String| Err(Refusal { verdict: None, message });
    if cell.row() > size || cell.column() > size {
        return bad_question(format!("A {size}×{size} grid has no cell {cell}."));
    }
    if let Some(digit) = digit.filter(|digit| !(1..=size).contains(digit)) {
        return bad_question(format!("A {size}×{size} grid has the digits 1 to {size}, and no {digit}."));
    }
    let (puzzle, mut budget) = (options.tidied(puzzle), options.budget());
    let solution = only_solution(&puzzle, options, &mut budget)?;
    if let Some(message) = complaint(&puzzle, &solution) {
        return Err(Refusal { verdict: Some(Verdict::Unique), message });
    }
    let wrong = digit.filter(|&digit| solution.digit(cell) != Some(digit));
    if let Some(message) = plain_answer(&puzzle, cell, wrong) {
        return Ok(trace(&puzzle, Vec::new(), Some(message)));
    }
    let until = wrong.map_or(Until::Placed(cell), |digit| Until::RuledOut(cell, digit));
    let mut report = steps_until(&puzzle, &solution, until, options, &mut budget)?;
    if !report.stalled {
        report.message = answer(&puzzle, report.steps(), cell, digit);
    }
    Ok(report)
}

/// What the steps come to, for the cell and any digit that were asked about.
fn answer(puzzle: &Puzzle, steps: &[Step], cell: Cell, asked: Option<u8>) -> Option<String> {
    let mut position = Position::start(puzzle);
    steps.iter().for_each(|step| position.apply(step));
    let answer = match (position.digit(cell), asked) {
        (Some(digit), None) => format!("So {cell} is {digit}."),
        (Some(digit), Some(asked)) if digit == asked => format!("So {cell} is {digit}: it cannot be ruled out."),
        (Some(digit), Some(asked)) => format!("So {cell} cannot be {asked}: it is {digit}."),
        (None, asked) => {
            let asked = asked?;
            match puzzle.peers(cell).find(|&peer| position.digit(peer) == Some(asked)) {
                Some(peer) => format!("So {cell} cannot be {asked}: it sees the {asked} in {peer}."),
                None => format!("So {cell} cannot be {asked}."),
            }
        }
    };
    let has_guessed = steps.iter().any(|step| step.rule() == Rule::Guess);
    Some(if has_guessed { answer + " That is true, but the steps do not prove it, as they guess." } else { answer })
}

/// The answer where the grid already shows it.
fn plain_answer(puzzle: &Puzzle, cell: Cell, wrong: Option<u8>) -> Option<String> {
    let position = Position::start(puzzle);
    if let Some(digit) = position.digit(cell) {
        let how = if puzzle.givens.contains_key(&cell) { "is given as" } else { "already holds" };
        return Some(format!("{cell} {how} {digit}."));
    }
    let digit = wrong.filter(|&digit| !position.candidates(cell).contains(digit))?;
    Some(match mistakes::clash(puzzle, cell, digit) {
        Some(clash) => format!("{cell} cannot be {digit}: {clash}."),
        None => format!("The pencil marks of {cell} already leave out {digit}. --ignore-marks shows why they may."),
    })
}

fn only_solution(puzzle: &Puzzle, options: &Options, budget: &mut Budget) -> Result<Solution, Refusal> {
    let report = solve_within(puzzle, &options.clone().diagnose(false), budget);
    let problem = match report.verdict {
        Verdict::Unique => return report.solutions().first().cloned().ok_or(OutOfWork.into()),
        Verdict::Unknown => return Err(OutOfWork.into()),
        Verdict::Multiple => "This puzzle has more than one solution, so logic cannot settle every cell.",
        Verdict::None => "This puzzle has no solution, so no digit is right.",
    };
    let message = [problem].into_iter().chain(report.message()).collect::<Vec<_>>().join(" ");
    Err(Refusal { verdict: Some(report.verdict), message })
}

fn steps_until(
    puzzle: &Puzzle,
    solution: &Solution,
    until: Until,
    options: &Options,
    budget: &mut Budget,
) -> Result<Report, OutOfWork> {
    let mut solver = Solver::new(puzzle, options);
    // A person looks for any digit, and a question is about one cell.
    let policy = if until == Until::NextDigit { Policy::Person } else { Policy::Easiest };
    let (ending, _) = solver.climb(policy, until, options.guess.then_some(solution), budget)?;
    if ending != Ending::Reached {
        let message = "The rules allowed do not get that far from this position, and guessing is off.";
        return Ok(Report { stalled: true, ..trace(puzzle, Vec::new(), Some(message.into())) });
    }
    let mut steps =
        solver.walkthrough(if options.full { Goal::Everything } else { solver.goal(until, ending) }).steps();
    wording::narrate(puzzle, &mut steps, options.style, options.book());
    Ok(trace(puzzle, steps, None))
}

fn trace(puzzle: &Puzzle, steps: Vec<Step>, message: Option<String>) -> Report {
    Report { puzzle: Some(puzzle.clone()), steps: Some(steps), message, ..Report::new(puzzle, Verdict::Unique) }
}
