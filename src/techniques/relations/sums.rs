//! What a cage in a relation can total.

use itertools::{Itertools, iproduct};

use crate::board::{Board, CellId, CellSet, Combo, GroupId, State};
use crate::step::reason::CageSums;
use crate::techniques::bounds::range;
use crate::techniques::{Citing, Reads};

/// Sums in rising order.
pub(super) type Sums = Vec<i64>;

/// A cage, and where to look for its sums.
#[derive(Clone, Copy)]
pub(super) struct Compared {
    pub cage: GroupId,
    /// Its clue or its list, or a hidden cage that differs from it by known cells. Without one, its candidates.
    pub by: Option<GroupId>,
    /// Its open cells, if they all differ.
    block: CellSet,
    has_total: bool,
}

impl Compared {
    pub fn new(board: &Board, state: &State, cage: GroupId) -> Self {
        let (id, open) = (board.summed(state, cage), board.groups[cage].set & state.open);
        let group = &board.groups[id];
        let by = match group.clue.sum() {
            Some(_) => Some(board.root(id)),
            None => (group.is_listed() && !open.is_empty()).then_some(id),
        };
        Self {
            cage,
            by,
            has_total: group.clue.sum().is_some(),
            block: if board.groups[cage].distinct { open } else { CellSet::EMPTY },
        }
    }

    pub fn is_by_list(self) -> bool {
        self.by.is_some() && !self.has_total
    }

    /// The least and the most that the candidates can total, perhaps with one cell left out.
    pub fn bounds(self, board: &Board, state: &State, without: Option<CellId>) -> (i64, i64) {
        let cells = board.groups[self.cage].set - without.map_or(CellSet::EMPTY, CellSet::only);
        let parts = (cells - self.block).iter().map(CellSet::only).chain([cells & self.block]);
        parts.map(|part| range(state, part)).fold((0, 0), |all, part| (all.0 + part.0, all.1 + part.1))
    }

    pub fn sums(self, board: &Board, state: &State) -> Sums {
        let Some(by) = self.by else {
            let (least, most) = self.bounds(board, state, None);
            return (least..=most).collect();
        };
        let (own, group) = (board.groups[self.cage].set, &board.groups[by]);
        let sums = match group.clue.sum() {
            Some(total) => vec![total],
            None => state.combos(board, by).map(Combo::sum).sorted_unstable().dedup().collect(),
        };
        (own ^ group.set).iter().fold(sums, |sums, cell| {
            let sign = if own.contains(cell) { 1 } else { -1 };
            let each = iproduct!(sums, state.digits(cell).iter()).map(|(sum, digit)| sum + sign * i64::from(digit));
            each.sorted_unstable().dedup().collect()
        })
    }

    pub fn read_into(self, board: &Board, reads: &mut Reads) {
        let Some(by) = self.by else { return reads.cells |= board.groups[self.cage].set };
        reads.cells |= board.groups[self.cage].set ^ board.groups[by].set;
        if self.has_total { reads.clues.push(by) } else { reads.lists.push(by) }
    }

    pub fn describe(self, citing: &mut Citing) -> CageSums {
        let board = citing.board;
        citing.clue(self.cage);
        let by = self.by.map(|by| if self.has_total { citing.clue(by) } else { citing.group(by) });
        CageSums { cage: citing.cells(board.groups[self.cage].set)[0], by, sums: self.sums(board, citing.state) }
    }
}
