//! Making move after move, until a goal is reached.

use std::cmp::Reverse;

use super::singles::Waiting;
use super::{Entry, Solver};
use crate::budget::{Budget, OutOfWork};
use crate::model::{Cell, Solution};
use crate::step::{Level, Rule};
use crate::techniques::{Found, Guess};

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

/// How a run chooses among the open moves. With the same rules one can, rarely, get further than the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    /// The first, which is the quickest way to learn how far the rules go.
    Easiest,
    /// Those that a person would make, on the way to the next digit.
    Person,
}

impl Solver {
    /// Makes moves until it gets there. When no rule applies, it takes a digit from the solution, if it is
    /// given one.
    pub(crate) fn run(
        &mut self,
        policy: Policy,
        until: Until,
        guess_from: Option<&Solution>,
        budget: &mut Budget,
    ) -> Result<Ending, OutOfWork> {
        let mut waiting = Waiting::default();
        while !self.has_reached(until) {
            let has_moved = match policy {
                Policy::Easiest => self.easiest(budget)?.map(|entry| self.commit(entry)).is_some(),
                Policy::Person => self.next_digit(&mut waiting, budget)?,
            };
            if !has_moved {
                let Some(guess) = guess_from.and_then(|solution| self.guess(solution)) else {
                    return Ok(Ending::Stalled);
                };
                self.commit(guess);
            }
            if self.is_contradicted() {
                return Ok(Ending::Contradiction);
            }
        }
        // Filling the grid may have broken a clue that no rule has looked at since.
        let last = if until == Until::Solved { self.easiest(budget)? } else { None };
        let Some(clash) = last.filter(|entry| entry.effect.contradiction) else { return Ok(Ending::Reached) };
        self.commit(clash);
        Ok(Ending::Contradiction)
    }

    /// Runs with the rules of the lowest level that gets there, in rank order, and gives that level.
    pub(crate) fn climb(
        &mut self,
        policy: Policy,
        until: Until,
        guess_from: Option<&Solution>,
        budget: &mut Budget,
    ) -> Result<(Ending, Level), OutOfWork> {
        let setting = self.setting.clone();
        let level_of = |rule: Rule| setting.options.book().level(rule);
        let highest = |solver: &Self| solver.rules_used().map(level_of).max().unwrap_or(Level::Beginner);
        let mut rules: Vec<Rule> = self.ladder.rules().collect();
        if rules.is_sorted_by_key(|&rule| level_of(rule)) {
            return Ok((self.run(policy, until, guess_from, budget)?, highest(self)));
        }
        // In this order a rule is used only when all the levels below it have stalled.
        let mut by_level = rules.clone();
        by_level.sort_by_key(|&rule| level_of(rule));
        let mut climber = self.clone().using(&by_level);
        let (ending, level) = (climber.run(policy, until, guess_from, budget)?, highest(&climber));
        rules.retain(|&rule| ending == Ending::Stalled || level_of(rule) <= level);
        let mut ranked = self.clone().using(&rules);
        let is_as_good = ranked.run(policy, until, guess_from, budget)? == ending && highest(&ranked) <= level;
        *self = if is_as_good { ranked } else { climber };
        Ok((ending, level))
    }

    fn has_reached(&self, until: Until) -> bool {
        let (board, placed) = (&self.board, self.state.placed);
        match until {
            Until::Solved => placed == board.cells,
            Until::NextDigit => placed != self.start.placed || placed == board.cells,
            Until::Placed(cell) => placed.contains(board.id_of(cell)),
            Until::RuledOut(cell, digit) => !self.candidates(cell).contains(digit),
        }
    }

    /// The true digit of a cell with the fewest candidates; of those, the one in most cages and hidden cages.
    fn guess(&mut self, solution: &Solution) -> Option<Entry> {
        self.what_ifs.iter_mut().for_each(|what_ifs| what_ifs.note_guess());
        let (board, state) = (&self.board, &self.state);
        let promise = |&cell: &usize| (state.digits(cell).len(), Reverse(board.groups_at[cell].len()));
        let cell = (board.cells - state.placed).iter().min_by_key(promise)?;
        let found = Found::of(Guess { cell, digit: solution.digit(board.names[cell])? }, board, state)?;
        Some(Entry::new(Rule::Guess, self.options().book(), found))
    }
}
