//! Positions in which to practise one technique, and the hint that goes with them.
//!
//! Such a position is one in which some easier rules have stalled and the technique goes on. The more of the easier
//! rules have stalled the better, but for a rare technique that takes longer to find than a player will wait.

use serde::Deserialize;
use serde_json::json;

use super::{Answer, Failure};
use crate::generate::{GenerateError, Request, generate};
use crate::hint::{Hint, why};
use crate::model::{Kind, Progress, Puzzle};
use crate::options::Options;
use crate::solver::{Policy, Solver, Until};
use crate::step::{Changes, Level, Rule, Step};

/// The work for one puzzle, or for one run of the rules.
const WORK: u64 = 2_000_000;
/// How many ordinary puzzles are searched, when none that needs the technique turns up.
const MOST_PUZZLES: u64 = 240;
/// After this many, a small grid gives way to a 9×9.
const SMALL_PUZZLES: u64 = 24;
/// In turn: the level of an ordinary puzzle, and that of the rules which must have stalled in it.
const TIERS: [(Level, Level); 3] =
    [(Level::Hard, Level::Medium), (Level::Medium, Level::Easy), (Level::Medium, Level::Beginner)];

#[derive(Deserialize)]
pub(super) struct Exercise {
    kind: Kind,
    rule: Rule,
    seed: u64,
}

impl Exercise {
    pub fn deal(self, options: &Options) -> Answer {
        let Self { kind, rule, seed } = self;
        let options = options.clone().max_work(WORK.min(options.budget().left()));
        // Up to 6×6, a naked subset does all that a hidden one does.
        let is_small = match kind {
            Kind::Killer => options.book().level(rule) == Level::Beginner && rule != Rule::RuleOf45,
            Kind::Calcudoku => rule != Rule::HiddenSubset,
        };
        let request = |index| Request::new(kind, if is_small && index < SMALL_PUZZLES { 6 } else { 9 }).seed(seed);
        let needing = match generate(&request(0).needs(rule), 0, &options) {
            Err(error @ GenerateError::BadRequest(_)) => return Err(Failure::new(error)),
            made => made.ok().map(|puzzle| (puzzle, Level::Extreme)),
        };
        let ordinary = (0..MOST_PUZZLES).zip(TIERS.into_iter().cycle()).filter_map(|(index, (level, stalled))| {
            let request = request(index).level(level).hidden_operations(rule == Rule::HiddenOperation);
            Some((generate(&request, index, &options).ok()?, stalled))
        });
        let found =
            needing.into_iter().chain(ordinary).find_map(|(puzzle, up_to)| search(puzzle, rule, up_to, &options));
        let puzzle = found.ok_or_else(|| Failure::new("no position for this technique turned up: try again"))?;
        Ok(json!({"puzzle": puzzle}))
    }
}

/// The first position of the puzzle in which the easier rules up to a level stall and this one goes on. Where it does
/// not, one true digit is filled in.
fn search(mut puzzle: Puzzle, rule: Rule, up_to: Level, options: &Options) -> Option<Puzzle> {
    let book = options.book();
    let mut easier = options.clone().up_to(up_to.min(book.level(rule))).techniques();
    // The lesson's example names the rules that set this one up.
    easier.extend(book.lesson(rule).examples().iter().flat_map(|example| &example.rules));
    easier.retain(|&other| book.rank(other) < book.rank(rule));
    let stalling = options.clone().only(easier.clone());
    let allowed = options.clone().only(easier.into_iter().chain([rule]));
    let solution = crate::solve(&puzzle, options).solutions().first()?.clone();
    loop {
        let mut solver = Solver::new(&puzzle, &stalling);
        solver.run(Policy::Easiest, Until::Solved, None, &mut options.budget()).ok()?;
        puzzle.progress = progress(&solver);
        let (&cell, _) = puzzle.progress.marks.iter().min_by_key(|(_, marks)| marks.len())?;
        if let Some(hint) = hint(&puzzle, rule, &allowed) {
            let goal = goal(&puzzle, rule, &hint, options);
            puzzle.id = None;
            puzzle.meta = Some(json!({"needs": rule, "practice_rules": allowed.techniques(), "practice_goal": goal}));
            return Some(puzzle);
        }
        puzzle.progress.digits.insert(cell, solution.digit(cell)?);
    }
}

fn progress(solver: &Solver) -> Progress {
    let (puzzle, mut progress) = (solver.puzzle(), Progress::default());
    for cell in puzzle.cells().filter(|cell| !puzzle.givens.contains_key(cell)) {
        match solver.digit(cell) {
            Some(digit) => progress.digits.extend([(cell, digit)]),
            None => progress.marks.extend([(cell, solver.candidates(cell))]),
        }
    }
    progress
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
