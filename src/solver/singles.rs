//! Which single a person writes in next: one that is plain to see and near the last, or that has waited long.

use super::{Entry, Solver};
use crate::board::CellId;
use crate::budget::{Budget, OutOfWork};
use crate::step::Rule;
use crate::techniques::{Wanted, is_single};

/// What it costs the eye to move within a cage, within two houses, within one, and further.
const DISTANCES: [usize; 4] = [0, 1, 2, 4];
/// A hidden single takes a look along a whole house.
const HIDDEN: usize = 3;
/// A single draws the eye more for each digit that it has waited, up to this many.
const PATIENCE: usize = 8;

/// For each cell that is a single, how many digits had been placed when it became one.
#[derive(Default)]
pub(super) struct Waiting(Vec<Option<usize>>);

impl Solver {
    /// The single to write in next.
    pub(super) fn next_single(
        &mut self,
        waiting: &mut Waiting,
        budget: &mut Budget,
    ) -> Result<Option<Entry>, OutOfWork> {
        let (mut best, now, last) = (None::<(usize, Entry)>, self.state.placed.len(), self.last_digit());
        waiting.0.resize(self.board.names.len(), None);
        for rung in 0..self.ladder.rules().take_while(|&rule| is_single(rule)).count() {
            for entry in self.ask(rung, Wanted::All, budget)? {
                let Some((cell, _)) = entry.effect.place else { return Ok(Some(entry)) };
                let waited = (now - *waiting.0[cell].get_or_insert(now)).min(PATIENCE);
                let look = if entry.rule == Rule::HiddenSingle { HIDDEN } else { 0 };
                let cost = PATIENCE - waited + look + self.distance(last, cell);
                if best.as_ref().is_none_or(|best| cost < best.0) && !self.runs_ahead(&entry) {
                    best = Some((cost, entry));
                }
            }
        }
        Ok(best.map(|(_, entry)| entry))
    }

    /// Whether it completes a cage by counting on a digit that is known, but has yet to be written in.
    pub(super) fn runs_ahead(&self, entry: &Entry) -> bool {
        entry.rule == Rule::LastCell
            && (entry.argument.reads(&self.board).cells - self.state.placed).len() > 1
            && self.ladder.rules().any(|rule| rule == Rule::NakedSingle)
    }

    pub(super) fn last_digit(&self) -> Option<CellId> {
        self.log.iter().rev().find_map(|entry| Some(entry.effect.place?.0))
    }

    pub(super) fn distance(&self, last: Option<CellId>, cell: CellId) -> usize {
        let Some(last) = last else { return 0 };
        if self.board.cage_at(cell).is_some_and(|cage| self.board.groups[cage].set.contains(last)) {
            return DISTANCES[0];
        }
        DISTANCES[3 - (self.board.houses_at[cell] & self.board.houses_at[last]).count_ones().min(2) as usize]
    }
}
