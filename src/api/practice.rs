//! Positions in which to practise one technique, and the hint that goes with them.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, Failure, deal};
use crate::generate::{Request, practice};
use crate::hint::{Hint, why};
use crate::model::{Kind, Puzzle};
use crate::options::Options;
use crate::solver::{Policy, Solver, Until};
use crate::step::{Changes, Level, Rule, Step};

/// A position does not hold totals or struck combinations, so now and then its first change rests on another rule.
/// Then another puzzle is made, up to this many.
const MOST_PUZZLES: u64 = 8;

#[derive(Deserialize)]
pub(super) struct Exercise {
    kind: Kind,
    rule: Rule,
    seed: u64,
}

impl Exercise {
    pub fn deal(self, options: &Options) -> Answer {
        let Self { kind, rule, seed } = self;
        // Up to 6×6, a naked subset does all that a hidden one does.
        let is_small = match kind {
            Kind::Killer => options.book().level(rule) == Level::Beginner && rule != Rule::RuleOf45,
            Kind::Calcudoku => rule != Rule::HiddenSubset,
        };
        for index in 0..MOST_PUZZLES {
            let request = Request::new(kind, if is_small { 6 } else { 9 }).seed(seed);
            let mut puzzle = deal::needing(request, rule, index, options)?;
            let meant = practice::rules_meant(&puzzle, rule, options);
            let Some(hint) = hint(&puzzle, rule, &options.clone().only(meant.clone())) else { continue };
            let (goal, left_out) = (goal(&puzzle, rule, &hint, options), practice::rules_left_out(&puzzle));
            puzzle.id = None;
            puzzle.meta =
                Some(json!({"needs": rule, "left_out": left_out, "practice_rules": meant, "practice_goal": goal}));
            return Ok(json!({"puzzle": puzzle}));
        }
        Err(Failure::new("no position for this technique turned up: try again"))
    }
}

/// The digits and strikes, any one of which shows that the player has used the technique.
fn goal(puzzle: &Puzzle, rule: Rule, hint: &Hint, options: &Options) -> Changes {
    let mut goal = Changes { places: hint.steps().iter().flat_map(Step::places).collect(), ..Changes::default() };
    let mut removes: Vec<_> = hint.steps().iter().flat_map(Step::removes).collect();
    for open in Solver::new(puzzle, &options.clone().only([rule])).moves() {
        goal.places.extend(open.places());
        removes.extend(open.removes());
    }
    removes.into_iter().for_each(|(cell, digits)| *goal.removes.entry(cell).or_default() |= digits);
    goal
}

/// The steps to the first change that the rules allowed make in the grid, if it rests on this rule.
pub(super) fn hint(puzzle: &Puzzle, rule: Rule, options: &Options) -> Option<Hint> {
    let mut solver = Solver::new(puzzle, options);
    solver.run(Policy::Easiest, Until::NextDigit, None, &mut options.budget()).ok()?;
    solver.rules_used().find(|&used| used == rule)?;
    let (cell, digit) = solver.steps().iter().find_map(|step| {
        let placed = step.places().next().map(|(cell, _)| (cell, None));
        placed.or_else(|| step.removes().next().map(|(cell, digits)| (cell, digits.iter().next())))
    })?;
    let report = why(puzzle, cell, digit, &options.clone().guess(false)).ok()?;
    let key = report.steps().iter().rposition(|step| step.rule == rule)?;
    Some(Hint::about(report, key, options))
}
