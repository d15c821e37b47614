//! Which single a person writes in next: one that is plain to see and near the last, or that has waited long.

use super::{Entry, Solver};
use crate::board::{Board, CellId, CellSet, State};
use crate::budget::{Budget, OutOfWork};
use crate::step::Rule;
use crate::techniques::{Finds, Scan, Single, Wanted, each_single, is_single};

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
        let (now, last, mut best) = (self.state.placed.len(), self.last_digit(), None::<(usize, Rule, Single)>);
        let (board, state, has_naked) = (&*self.board, &self.state, self.has_naked_singles());
        waiting.0.resize(board.names.len(), None);
        for rung in 0..self.ladder.rules().take_while(|&rule| is_single(rule)).count() {
            let ((rule, pending), found, mut any) = (self.ladder.brief(rung), &mut Finds::new(), false);
            let scan = &mut Scan { board, state, pending, may_create: false, wanted: Wanted::All, found };
            each_single(rule, scan, |_, single| {
                any = true;
                // A contradiction comes before any digit.
                let cost = single.cell.map_or(0, |cell| {
                    let waited = (now - *waiting.0[cell].get_or_insert(now)).min(PATIENCE);
                    let look = if rule == Rule::HiddenSingle { HIDDEN } else { 0 };
                    1 + PATIENCE - waited + look + distance(board, last, cell)
                });
                let runs_ahead = || cost > 0 && has_naked && counts_on_unwritten(single.completes(board), state);
                if best.is_none_or(|best| cost < best.0) && !runs_ahead() {
                    best = Some((cost, rule, single));
                }
            });
            budget.spend(board.take_work() + u64::from(any))?;
        }
        Ok(best
            .and_then(|(_, rule, single)| Some(Entry::new(rule, self.options().book(), single.found(board, state)?))))
    }

    /// Whether it completes a cage by counting on a digit that is known, but has yet to be written in.
    pub(super) fn runs_ahead(&self, entry: &Entry) -> bool {
        entry.rule == Rule::LastCell
            && counts_on_unwritten(entry.argument.reads(&self.board).cells, &self.state)
            && self.has_naked_singles()
    }

    fn has_naked_singles(&self) -> bool {
        self.ladder.rules().any(|rule| rule == Rule::NakedSingle)
    }

    pub(super) fn last_digit(&self) -> Option<CellId> {
        self.log.iter().rev().find_map(|entry| Some(entry.effect.place?.0))
    }
}

fn counts_on_unwritten(cage: CellSet, state: &State) -> bool {
    (cage - state.placed).has_several()
}

#[inline]
pub(super) fn distance(board: &Board, last: Option<CellId>, cell: CellId) -> usize {
    let Some(last) = last else { return 0 };
    if board.cage_at(last).is_some_and(|cage| board.groups[cage].set.contains(cell)) {
        return DISTANCES[0];
    }
    let shared = board.houses_at[cell] & board.houses_at[last];
    DISTANCES[3 - usize::from(shared != 0) - usize::from(shared & shared.wrapping_sub(1) != 0)]
}
