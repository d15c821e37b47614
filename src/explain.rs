//! The walkthrough and the grade.

use crate::budget::{Budget, OutOfWork};
use crate::grade::Grade;
use crate::model::{Puzzle, Verdict};
use crate::options::Options;
use crate::report::Report;
use crate::solve::{out_of_work, solve_within};
use crate::solver::{Ending, Goal, Policy, Solver, Until};
use crate::step::Step;
use crate::wording;

const STALLED: &str = "The rules allowed do not finish this puzzle, and guessing is off.";

/// Solves the puzzle step by step from the player's position, and grades it.
///
/// With no solution or several, the steps stop where logic does.
pub fn explain(puzzle: &Puzzle, options: &Options) -> Report {
    let puzzle = options.tidied(puzzle);
    let report = explain_within(&puzzle, options, &mut options.budget());
    let report = report.unwrap_or_else(|OutOfWork| Report { steps: Some(Vec::new()), ..out_of_work(&puzzle) });
    Report { puzzle: Some(puzzle), ..report }
}

/// Grades the puzzle, without wording any step. The player's progress plays no part.
pub fn grade(puzzle: &Puzzle, options: &Options) -> Report {
    let mut budget = options.budget();
    let mut report = solve_within(puzzle, options, &mut budget);
    if report.verdict == Verdict::Unique && assess(puzzle, options, &mut report, false, &mut budget).is_err() {
        return out_of_work(puzzle);
    }
    Report { solutions: None, ..report }
}

impl Solver {
    /// The moves made so far as a trace, which can be printed, saved and verified. It has the puzzle's verdict, and no
    /// grade.
    pub fn report(&self) -> Report {
        let report = solve_within(self.puzzle(), self.options(), &mut self.options().budget());
        let stalled = report.verdict == Verdict::Unique && !self.is_solved();
        Report { puzzle: Some(self.puzzle().clone()), steps: Some(self.steps()), stalled, ..report }
    }
}

fn explain_within(puzzle: &Puzzle, options: &Options, budget: &mut Budget) -> Result<Report, OutOfWork> {
    let mut report = solve_within(puzzle, options, budget);
    let from_clues = match report.verdict {
        Verdict::Unknown => return Err(OutOfWork),
        Verdict::Unique => assess(puzzle, options, &mut report, puzzle.progress.is_empty(), budget)?,
        Verdict::Multiple | Verdict::None => None,
    };
    let mut steps = match from_clues {
        Some(steps) => steps,
        None => from_position(puzzle, options, &mut report, budget)?,
    };
    wording::narrate(puzzle, &mut steps, options.style, options.book());
    report.steps = Some(steps);
    crate::diagnose::name_cages(puzzle, &mut report);
    Ok(report)
}

/// Grades a puzzle with one solution from its clues, and gives the steps too if they are wanted.
fn assess(
    puzzle: &Puzzle,
    options: &Options,
    report: &mut Report,
    with_steps: bool,
    budget: &mut Budget,
) -> Result<Option<Vec<Step>>, OutOfWork> {
    let mut solver = Solver::from_givens(puzzle, options);
    let (ending, level) =
        solver.climb(Policy::Person, Until::Solved, report.solutions().first().filter(|_| options.guess), budget)?;
    let walkthrough = solver.walkthrough(solver.goal(Until::Solved, ending));
    if ending == Ending::Reached {
        report.grade = Some(Grade::new(puzzle, level, &walkthrough, options));
    } else {
        (report.stalled, report.message) = (true, Some(STALLED.into()));
    }
    let walkthrough = if with_steps && options.full { solver.walkthrough(Goal::Everything) } else { walkthrough };
    let mut steps = with_steps.then(|| walkthrough.steps());
    // Among equally hard steps, the key move is the grade's bottleneck.
    let bottleneck = report.grade().and_then(Grade::bottleneck).filter(|_| !options.full);
    if let Some(step) = bottleneck.and_then(|bottleneck| steps.as_mut()?.get_mut(bottleneck.step() - 1)) {
        step.key = true;
    }
    Ok(steps)
}

/// The steps from the player's position, or for a puzzle that has no grade.
fn from_position(
    puzzle: &Puzzle,
    options: &Options,
    report: &mut Report,
    budget: &mut Budget,
) -> Result<Vec<Step>, OutOfWork> {
    let solution = report.solutions().first().filter(|_| report.verdict == Verdict::Unique);
    if let Some(message) = solution.and_then(|solution| crate::hint::complaint(puzzle, solution)) {
        (report.stalled, report.message) = (true, Some(message));
        return Ok(Vec::new());
    }
    let solver = Solver::new(puzzle, options);
    let (mut solver, policy) =
        if solution.is_some() { (solver, Policy::Person) } else { (solver.for_broken_puzzle(), Policy::Easiest) };
    let (ending, _) = solver.climb(policy, Until::Solved, solution.filter(|_| options.guess), budget)?;
    if report.verdict == Verdict::Unique {
        report.stalled = ending != Ending::Reached;
        report.message = report.stalled.then(|| STALLED.into());
    }
    Ok(solver.walkthrough(if options.full { Goal::Everything } else { solver.goal(Until::Solved, ending) }).steps())
}
