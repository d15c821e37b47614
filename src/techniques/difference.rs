//! The innie-outie difference: the cells of one side total those of the other and a constant.
//!
//! A candidate goes when no digits for the few other cells give that difference. With a difference of zero between
//! two cells, they are equal.
//!
//! ```text
//! a = b + c + 4, and b + c is at least 3      so a is 7, 8 or 9, and b and c are at most 4
//! ```

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use itertools::Itertools;

use super::{Argument, Citing, Found, Need, Reads, Scan, Size, innies};
use crate::board::{Board, CellSet, Effect, GroupId, State};
use crate::cages::SignedSum;
use crate::model::Digits;
use crate::step::Reason;

pub(super) fn find(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        if !board.groups[group].is_two_sided() || !board.groups[group].set.meets(state.open) {
            return None;
        }
        board.spend(4);
        Found::of(Difference { group }, board, state)
    });
    if scan.may_create {
        innies::differences(scan);
    }
}

struct Difference {
    group: GroupId,
}

/// What these cells can total.
pub(super) fn sums(board: &Board, state: &State, cells: CellSet) -> Vec<i64> {
    let mut sums = BTreeSet::new();
    let _ = board.filler(state, &cells.iter().collect_vec()).each(SignedSum { against: 0, total: None }, |digits| {
        sums.insert(digits.iter().copied().map(i64::from).sum());
        ControlFlow::Continue(())
    });
    sums.into_iter().collect()
}

impl Argument for Difference {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let group = &board.groups[self.group];
        let sum = SignedSum { against: board.positions(self.group, group.against), total: group.clue.sum() };
        let mut used = [Digits::NONE; 16];
        if !board.filler(state, &group.cells).mark_used(sum, &mut used) {
            return Effect::contradiction();
        }
        let mut effect = Effect::default();
        group.cells.iter().zip(used).for_each(|(&cell, digits)| effect.keep(state, cell, digits));
        effect
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::cells(CellSet::EMPTY).with_group(board, self.group).needing(Need::Overlapping)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let (board, state) = (citing.board, citing.state);
        let group = &board.groups[self.group];
        let sums = |cells: CellSet| sums(board, state, cells);
        let (sums, against_sums) = (sums(group.set - group.against), sums(group.against));
        Reason::Difference { fact: citing.clue(self.group), sums, against_sums, evidence: Vec::new() }
    }

    fn size(&self, board: &Board, state: &State) -> Size {
        let cells = &board.groups[self.group].cells;
        let cases = cells.iter().map(|&cell| state.digits(cell).len() as u32).max().unwrap_or(0);
        Size { cases, houses: 0, terms: cells.len() as u32 }
    }
}
