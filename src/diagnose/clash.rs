//! The steps from the clues to a contradiction, and the cages that they rest on.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::model::{Cell, Puzzle};
use crate::options::Options;
use crate::report::Report;
use crate::solver::{Ending, Goal, Policy, Solver, Until};
use crate::step::{Premise, Step};
use crate::wording::Style;
use crate::wording::{self, Names, and};

/// A longer chain helps less than the suspects do. `explain` shows it all the same.
const MOST_STEPS: usize = 40;
/// More cages than this are not named in the message.
const MOST_NAMED: usize = 8;

/// The worded steps to a contradiction, if logic reaches one in few.
pub(super) fn short_chain(puzzle: &Puzzle, options: &Options, budget: &mut Budget) -> Option<Vec<Step>> {
    let mut solver = Solver::from_givens(puzzle, options).for_broken_puzzle();
    let (ending, _) = solver.climb(Policy::Easiest, Until::Solved, None, budget).ok()?;
    let steps = (ending == Ending::Contradiction).then(|| solver.walkthrough(Goal::LastStep).steps());
    let mut steps = steps
        .filter(|steps| steps.iter().map(|step| 1 + step.all_inner_steps().count()).sum::<usize>() <= MOST_STEPS)?;
    wording::narrate(puzzle, &mut steps, options.style, options.book());
    Some(steps)
}

/// Records the cages that the report's steps cite, if they end in a contradiction.
pub(crate) fn name_cages(puzzle: &Puzzle, report: &mut Report) {
    if !report.steps().last().is_some_and(Step::is_contradiction) {
        return;
    }
    let steps = report.steps().iter().flat_map(|step| step.all_inner_steps().chain([step]));
    let heads = |premise: &Premise| match *premise {
        Premise::Cage(head) => vec![head],
        Premise::Relation(number) => {
            puzzle.relation(number).map_or_else(Vec::new, |(left, _, right)| vec![left.head(), right.head()])
        }
        Premise::House(_) | Premise::Fact(_) => Vec::new(),
    };
    let heads: BTreeSet<Cell> = steps.flat_map(|step| &step.uses).flat_map(heads).collect();
    if let Some(message) = report.message.as_mut().filter(|_| (1..=MOST_NAMED).contains(&heads.len())) {
        let names = Names::new(puzzle, Style::Sentences);
        *message += &format!(" The steps to the clash use {}.", and(heads.iter().map(|&head| names.cage(head))));
    }
    report.clashing_cages = heads.into_iter().collect();
}
