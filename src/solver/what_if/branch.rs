//! An assumption and the steps that follow from it, cut down to those that its end needs.

use std::rc::Rc;

use super::Assumption;
use crate::board::{Board, Effect, State};
use crate::rulebook::Rulebook;
use crate::solver::trim::trim;
use crate::solver::{Entry, Goal};
use crate::step::{Reason, Rule};
use crate::techniques::{Argument, Citing, Reads, last_digit};

#[derive(Clone)]
pub(in crate::solver) struct Branch {
    pub assumption: Assumption,
    pub steps: Vec<Entry>,
}

/// Candidates that a case is to remove.
pub(super) struct Target(pub Effect);

impl Target {
    fn is_met(&self, state: &State) -> bool {
        self.0.removals().all(|(cell, digits)| !state.digits(cell).meets(digits))
    }
}

/// As a last step it clashes with the target's being met, so that a case is trimmed just as a what-if is.
impl Argument for Target {
    fn conclude(&self, _: &Board, state: &State) -> Effect {
        Effect { contradiction: self.is_met(state), ..Effect::default() }
    }

    fn reads(&self, _: &Board) -> Reads {
        Reads::cells(self.0.removals().map(|(cell, _)| cell).collect())
    }

    fn describe(&self, _: &mut Citing, _: &Effect) -> Reason {
        unreachable!("a target is taken off the log as soon as that is trimmed")
    }
}

impl Branch {
    /// The position that the steps lead to from this one; `None` if they clash.
    pub(super) fn end(&self, board: &Board, state: &State) -> Option<State> {
        let mut state = self.assumption.assumed(board, state);
        for entry in &self.steps {
            let effect = Some(entry.argument.conclude(board, &state)).filter(|effect| !effect.contradiction)?;
            state.apply(board, &effect, &mut |_, _| ());
        }
        Some(state)
    }

    /// The steps as they run in this position, trimmed; `None` if they neither clash nor meet the target.
    pub(super) fn replayed(&self, board: &Board, state: &State, target: Option<&Rc<Target>>) -> Option<Self> {
        Self::following(self.assumption, &self.steps, board, state, target)
    }

    /// The same for the steps of any log.
    pub(super) fn following(
        assumption: Assumption,
        steps: &[Entry],
        board: &Board,
        state: &State,
        target: Option<&Rc<Target>>,
    ) -> Option<Self> {
        let start = assumption.assumed(board, state);
        let (mut state, mut steps, mut log) = (start.clone(), steps.iter(), Vec::<Entry>::with_capacity(32));
        loop {
            if let Some(target) = target.filter(|target| target.is_met(&state)) {
                let Some(last) = log.last().cloned() else { return Some(Self { assumption, steps: log }) };
                log.push(Entry { argument: target.clone(), effect: Effect::contradiction(), ..last });
                let mut branch = Self::trimmed(assumption, board, &start, &log);
                branch.steps.pop();
                return Some(branch);
            }
            let entry = steps.next()?;
            let effect = entry.argument.conclude(board, &state);
            board.spend(3);
            if !effect.is_empty() {
                state.apply(board, &effect, &mut |_, _| ());
                let clash = state
                    .emptied
                    .first()
                    .filter(|_| !effect.contradiction)
                    .and_then(|it| last_digit(board, &state, it));
                log.push(entry.with_effect(effect));
                // A reader stops at a cell with no candidate, whatever clash the trial went on to.
                log.extend(clash.map(|found| Entry::new(Rule::NakedSingle, Rulebook::built_in(), found)));
            }
            if log.last().is_some_and(|last| last.effect.contradiction) {
                return Some(Self::trimmed(assumption, board, &start, &log));
            }
        }
    }

    /// From a log that starts with the assumption made, and ends in a clash.
    pub(super) fn trimmed(assumption: Assumption, board: &Board, start: &State, log: &[Entry]) -> Self {
        board.spend(20 * log.len() as u64);
        Self { assumption, steps: trim(board, start, log, Goal::LastStep) }
    }

    /// Trimming keeps a step whose conclusion is used, even if later steps would have reached it too. So each is left
    /// out in turn, the last first, and stays out if the others still get there.
    pub(super) fn pared(mut self, board: &Board, state: &State, target: Option<&Rc<Target>>) -> Self {
        let mut before = self.positions(board, state, target);
        for at in (0..self.steps.len()).rev() {
            let Some(later) = self.steps.get(at + 1..) else { continue };
            if before.get(at).is_some_and(|position| !gets_there(board, position.clone(), later, target, |_| ())) {
                board.spend(3 * (self.steps.len() as u64 - 1));
                continue;
            }
            let left_out = self.steps.remove(at);
            match self.replayed(board, state, target) {
                Some(shorter) => (before, self) = (shorter.positions(board, state, target), shorter),
                None => self.steps.insert(at, left_out),
            }
        }
        self
    }

    /// The position before each step, until they clash or meet the target.
    fn positions(&self, board: &Board, state: &State, target: Option<&Rc<Target>>) -> Vec<State> {
        let mut positions = Vec::with_capacity(self.steps.len());
        let start = self.assumption.assumed(board, state);
        gets_there(board, start, &self.steps, target, |position| positions.push(position.clone()));
        positions
    }

    /// Paring is costly, and seldom takes off as much as half.
    pub(super) fn may_pare_to(&self, longest: usize) -> bool {
        self.steps.len() <= 2 * longest
    }
}

/// Whether the steps clash or meet the target. `see` is shown the position before each.
fn gets_there(
    board: &Board,
    mut state: State,
    steps: &[Entry],
    target: Option<&Rc<Target>>,
    mut see: impl FnMut(&State),
) -> bool {
    let is_met = |state: &State| target.is_some_and(|target| target.is_met(state));
    for entry in steps {
        if is_met(&state) {
            return true;
        }
        see(&state);
        let effect = entry.argument.conclude(board, &state);
        if effect.contradiction {
            return true;
        }
        state.apply(board, &effect, &mut |_, _| ());
    }
    is_met(&state)
}
