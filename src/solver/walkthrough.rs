//! A solver's log, cut down to what a reader needs.

use itertools::Itertools;

use super::{Ending, Entry, Goal, Hunt, Solver, Until, export, prune, trim};
use crate::board::{Board, CellId, State};
use crate::step::{Rule, Step};
use crate::techniques::Size;

/// What one step of a walkthrough asks of a solver.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub rule: Rule,
    pub size: Size,
    /// The cells not yet placed before the step.
    pub open_cells: u32,
    pub places: Option<CellId>,
}

impl Solver {
    /// What a walkthrough should show of a run that was to get so far, and ended so.
    pub(crate) fn goal(&self, until: Until, ending: Ending) -> Goal {
        match (ending, until) {
            (Ending::Stalled, _) => Goal::Position,
            (Ending::Reached, Until::Solved) => Goal::Digits,
            (Ending::Reached, Until::RuledOut(cell, digit)) => Goal::Removal(self.board.id_of(cell), digit),
            _ => Goal::LastStep,
        }
    }

    /// The moves that the goal rests on.
    pub(crate) fn walkthrough(&self, goal: Goal) -> Walkthrough<'_> {
        // A guess stays just where logic stalled.
        let may_prune = goal == Goal::Digits && !self.rules_used().contains(&Rule::Guess);
        let mut kept = trim::needed_steps(&self.board, &self.start, &self.log, goal);
        if may_prune && let Some(pruned) = prune::prune(self, &kept) {
            kept = trim::needed_steps(&self.board, &self.start, &pruned, goal);
        }
        let log = trim::replayed(&self.board, &self.start, kept, goal, &self.log);
        Walkthrough { board: &self.board, start: &self.start, hunts: &self.hunts, log }
    }
}

/// A log that has been trimmed.
pub(crate) struct Walkthrough<'r> {
    pub board: &'r Board,
    start: &'r State,
    pub hunts: &'r [Hunt],
    log: Vec<Entry>,
}

impl Walkthrough<'_> {
    pub fn efforts(&self) -> Vec<Effort> {
        let (board, mut state) = (self.board, self.start.clone());
        let mut open_cells = (board.cells - state.placed).len();
        let effort = |entry: &Entry| {
            let effort = Effort {
                rule: entry.rule,
                size: entry.argument.size(board, &state),
                open_cells: open_cells as u32,
                places: entry.effect.place.map(|(cell, _)| cell),
            };
            state.apply(board, &entry.effect, &mut |_, _| ());
            open_cells -= usize::from(effort.places.is_some());
            effort
        };
        self.log.iter().map(effort).collect()
    }

    /// The steps as data, not yet worded.
    pub fn steps(&self) -> Vec<Step> {
        export::steps(self.board, self.start, &self.log)
    }
}
