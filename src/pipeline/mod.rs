//! Picks the lowest-ranked technique that makes progress, applies it, logs it, and starts again.
//!
//! Causes are recorded first, trimmed next, and named last: a grade never builds a step, let alone a sentence.

mod export;
mod history;
mod ladder;
mod prune;
mod replay;
#[cfg(test)]
mod tests;
mod trim;
mod what_if;

#[cfg(test)]
pub(crate) use what_if::{LONG as LONG_WHAT_IF, SHORT as SHORT_WHAT_IF};

use std::rc::Rc;

use itertools::Itertools;
use ladder::Ladder;
pub(crate) use trim::Goal;
use what_if::{WhatIf, WhatIfs};

use crate::board::{Board, Effect, GroupId, State};
use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Digits, Puzzle, Solution};
use crate::options::Options;
use crate::step::{Level, Rule, Step};
use crate::techniques::{Argument, Found, Guess, Size};

/// One deduction in the log.
#[derive(Clone)]
struct Entry {
    rule: Rule,
    argument: Rc<dyn Argument>,
    /// The argument again, if it is a what-if.
    what_if: Option<Rc<WhatIf>>,
    effect: Effect,
    /// Groups whose list it shortens, but does not state as a fact, since no later step reads it.
    unread: Vec<GroupId>,
}

impl Entry {
    fn new(rule: Rule, Found { argument, effect }: Found) -> Self {
        Self { rule, argument, what_if: None, effect, unread: Vec::new() }
    }
}

/// Why a run stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It got as far as it was asked to.
    Reached,
    /// No rule applies, and there is no guessing.
    Stalled,
    Contradiction,
}

/// How far a run goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Solved,
    NextDigit,
    Placed(Cell),
    RuledOut(Cell, u8),
}

/// What a run is asked to do.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub puzzle: &'a Puzzle,
    /// Whether to start from the player's position.
    pub with_progress: bool,
    /// The solution, if there is exactly one and it may be guessed from.
    pub guess_from: Option<&'a Solution>,
    pub until: Until,
    /// Whether the puzzle is known to have no solution or several.
    pub is_broken: bool,
}

impl<'a> Task<'a> {
    /// The whole puzzle from its clues, by logic alone.
    pub fn whole(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, with_progress: false, guess_from: None, until: Until::Solved, is_broken: false }
    }
}

/// What one step of a walkthrough asks of a solver.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub rule: Rule,
    pub size: Size,
    /// The cells not yet placed before the step.
    pub open_cells: u32,
    pub places: bool,
}

/// The log of one run.
pub(crate) struct Run {
    board: Board,
    ladder: Vec<Rule>,
    start: State,
    end: State,
    log: Vec<Entry>,
    pub ending: Ending,
}

impl Run {
    /// Applies the rules, trying them in this order.
    pub fn new(task: Task, rules: &[Rule], budget: &mut Budget) -> Result<Self, OutOfWork> {
        let mut board = Board::new(task.puzzle);
        let start = board.start(task.puzzle, task.with_progress);
        let mut ladder = Ladder::new(rules, start.clone(), true);
        ladder.mark_everything(&board);
        let mut what_ifs = WhatIfs::new(rules, &task);
        let mut log: Vec<Entry> = Vec::with_capacity(4 * board.names.len());
        let ending = loop {
            if is_reached(task.until, &board, &start, &ladder.state) {
                // Filling the grid may have broken a clue that no rule has looked at since.
                let clash = if task.until == Until::Solved { ladder.next(&mut board, None, budget)? } else { None };
                let Some(clash) = clash.filter(|entry| entry.effect.contradiction) else { break Ending::Reached };
                log.push(clash);
                break Ending::Contradiction;
            }
            let next = ladder.next(&mut board, Some(&mut what_ifs), budget)?;
            let Some(entry) = next.or_else(|| guess(&board, &ladder.state, task.guess_from?)) else {
                break Ending::Stalled;
            };
            if entry.rule == Rule::Guess {
                what_ifs.note_guess();
            }
            ladder.apply(&board, &entry.effect);
            let is_clash = entry.effect.contradiction;
            log.push(entry);
            if is_clash {
                break Ending::Contradiction;
            }
        };
        Ok(Self { board, ladder: rules.to_vec(), start, end: ladder.state, log, ending })
    }

    /// Finds the lowest level whose rules get there, and gives the run that uses only those, in rank order.
    pub fn at_lowest_level(task: Task, options: &Options, budget: &mut Budget) -> Result<(Self, Level), OutOfWork> {
        let (book, by_rank) = (options.book(), options.techniques());
        let mut by_level = by_rank.clone();
        by_level.sort_by_key(|&rule| book.level(rule));
        // In this order a rule is used only when all the levels below it have stalled.
        let climb = Self::new(task, &by_level, budget)?;
        let level = climb.rules().map(|rule| book.level(rule)).max().unwrap_or(Level::Beginner);
        let known = |rules: &[Rule]| -> Vec<Rule> {
            let stalled = climb.ending == Ending::Stalled;
            rules.iter().copied().filter(|&rule| stalled || book.level(rule) <= level).collect()
        };
        if known(&by_rank) == known(&by_level) {
            return Ok((climb, level));
        }
        let ranked = Self::new(task, &known(&by_rank), budget)?;
        let is_as_good = ranked.ending == climb.ending && ranked.rules().all(|rule| book.level(rule) <= level);
        Ok((if is_as_good { ranked } else { climb }, level))
    }

    /// The rule of each step.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.log.iter().map(|entry| entry.rule)
    }

    /// The candidates that the run left to a cell.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.end.digits(self.board.id_of(cell))
    }

    /// The steps that the goal rests on.
    pub fn walkthrough(&mut self, goal: Goal) -> Walkthrough<'_> {
        // A guess stays just where logic stalled.
        let may_prune = goal == Goal::Digits && !self.rules().contains(&Rule::Guess);
        let mut kept = trim::needed_steps(&self.board, &self.start, &self.log, goal);
        if may_prune && let Some(pruned) = prune::prune(&mut self.board, &self.start, &kept, &self.ladder) {
            kept = trim::needed_steps(&self.board, &self.start, &pruned, goal);
        }
        Walkthrough { log: trim::replayed(&self.board, &self.start, kept, goal, &self.log), run: self }
    }

    /// What a walkthrough of this run should show.
    pub fn goal(&self, until: Until) -> Goal {
        match (self.ending, until) {
            (Ending::Stalled, _) => Goal::Position,
            (Ending::Reached, Until::Solved) => Goal::Digits,
            (Ending::Reached, Until::RuledOut(cell, digit)) => Goal::Removal(self.board.id_of(cell), digit),
            _ => Goal::LastStep,
        }
    }
}

fn is_reached(until: Until, board: &Board, start: &State, state: &State) -> bool {
    match until {
        Until::Solved => state.placed == board.cells,
        Until::NextDigit => state.placed != start.placed || state.placed == board.cells,
        Until::Placed(cell) => state.placed.contains(board.id_of(cell)),
        Until::RuledOut(cell, digit) => !state.digits(board.id_of(cell)).contains(digit),
    }
}

/// The true digit of a cell with the fewest candidates; of those, the one in most cages and hidden cages.
fn guess(board: &Board, state: &State, solution: &Solution) -> Option<Entry> {
    let promise = |&cell: &usize| (state.digits(cell).len(), std::cmp::Reverse(board.groups_at[cell].len()));
    let cell = (board.cells - state.placed).iter().min_by_key(promise)?;
    let found = Found::of(Guess { cell, digit: solution.digit(board.names[cell])? }, board, state)?;
    Some(Entry::new(Rule::Guess, found))
}

/// A log that has been trimmed.
pub(crate) struct Walkthrough<'r> {
    run: &'r Run,
    log: Vec<Entry>,
}

impl Walkthrough<'_> {
    pub fn board(&self) -> &Board {
        &self.run.board
    }

    pub fn efforts(&self) -> Vec<Effort> {
        let (board, mut state) = (&self.run.board, self.run.start.clone());
        let mut open_cells = (board.cells - state.placed).len();
        let effort = |entry: &Entry| {
            let effort = Effort {
                rule: entry.rule,
                size: entry.argument.size(board, &state),
                open_cells: open_cells as u32,
                places: entry.effect.place.is_some(),
            };
            state.apply(board, &entry.effect, &mut |_, _| ());
            open_cells -= usize::from(effort.places);
            effort
        };
        self.log.iter().map(effort).collect()
    }

    /// The steps as data, not yet worded.
    pub fn steps(&self) -> Vec<Step> {
        export::steps(&self.run.board, &self.run.start, &self.log)
    }
}
