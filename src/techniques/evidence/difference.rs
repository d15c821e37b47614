//! What stands beside each candidate that a difference rules out.

use itertools::Itertools;

use super::Witness;
use crate::board::{CellId, CellSet};
use crate::step::Premise;
use crate::step::evidence::Finding;
use crate::techniques::difference::sums;

/// The most ways to fill the other cells that are gone through for a pair that is equal in all of them.
const MOST_WAYS: usize = 256;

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
            let ways = rest.iter().map(|other| state.digits(other).len()).fold(1, usize::saturating_mul);
            for digit in lost.iter().filter(|_| ways <= MOST_WAYS) {
                let each = group
                    .cells
                    .iter()
                    .map(|&it| if it == cell { vec![digit] } else { state.digits(it).iter().collect() });
                let makes = |way: &Vec<u8>| {
                    group.cells.iter().zip(way).map(|(&it, &digit)| sign(it) * i64::from(digit)).sum::<i64>() == gap
                };
                let ways = each.multi_cartesian_product().filter(makes).collect_vec();
                let is_always_equal = |&((a, one), (b, two)): &((usize, CellId), (usize, CellId))| {
                    sign(one) != sign(two) && board.peers[one].contains(two) && ways.iter().all(|way| way[a] == way[b])
                };
                let pair = group.cells.iter().copied().enumerate().tuple_combinations().find(is_always_equal);
                if let Some(((_, one), (_, two))) = pair.filter(|_| !ways.is_empty()) {
                    let mut pair = [one, two].map(|cell| board.names[cell]);
                    pair.sort_unstable();
                    found.push(Finding::Unequal { cell: board.names[cell], digit, pair });
                }
            }
        }
        Some(found)
    }
}
