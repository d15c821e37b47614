//! What stands beside each candidate that a difference rules out.

use itertools::Itertools;

use super::Witness;
use crate::board::{CellId, CellSet};
use crate::step::Premise;
use crate::step::evidence::Finding;
use crate::techniques::difference::sums;

impl Witness<'_> {
    pub(super) fn difference(&self, fact: Premise) -> Option<Vec<Finding>> {
        let (board, state) = (self.board, self.state);
        let group = &board.groups[self.id(fact)?];
        let (gap, sign) = (group.clue.sum()?, |cell: CellId| if group.against.contains(cell) { -1 } else { 1 });
        let mut found = Vec::new();
        for (cell, lost) in self.effect.removals().sorted_by_key(|&(cell, _)| board.names[cell]) {
            let rest = group.set - CellSet::only(cell);
            let beside: CellSet = rest.iter().filter(|&other| sign(other) == sign(cell)).collect();
            if !beside.is_empty() {
                found.push(Finding::Others { cells: vec![board.names[cell]], totals: sums(board, state, beside) });
            }
            let known = |other: CellId| Some(sign(other) * i64::from(state.digits(other).single()?));
            let Some((one, two)) = rest.iter().filter(|&other| known(other).is_none()).collect_tuple() else {
                continue;
            };
            let balance = (gap - rest.iter().filter_map(known).sum::<i64>()) * sign(cell);
            let digit = lost.iter().find(|&digit| i64::from(digit) == balance);
            if let Some(digit) = digit.filter(|_| sign(one) != sign(two) && board.peers[one].contains(two)) {
                let mut pair = [one, two].map(|cell| board.names[cell]);
                pair.sort_unstable();
                found.push(Finding::Unequal { cell: board.names[cell], digit, pair });
            }
        }
        Some(found)
    }
}
