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

use smallvec::SmallVec;

use super::{Argument, Citing, Found, Need, Reads, Scan, Size, innies};
use crate::board::{Board, CellId, CellSet, Effect, Group, GroupId, State};
use crate::model::Digits;
use crate::step::Reason;

pub(super) fn find(scan: &mut Scan) -> Option<Found> {
    let narrowed = scan.first_group(|Scan { board, state, work, .. }, group| {
        if !board.groups[group].is_two_sided() || !board.groups[group].set.meets(state.open) {
            return None;
        }
        *work += 4;
        Found::of(Difference { group }, board, state)
    });
    narrowed.or_else(|| scan.may_create.then(|| innies::differences(scan))?)
}

struct Difference {
    group: GroupId,
}

/// Fills a few cells so that those which see each other differ.
struct Filler {
    cells: SmallVec<[CellId; 4]>,
    candidates: SmallVec<[Digits; 4]>,
    signs: SmallVec<[i64; 4]>,
    /// For each cell, a bit for each earlier one that it sees.
    sees: SmallVec<[u8; 4]>,
}

impl Filler {
    fn new(board: &Board, state: &State, group: &Group, cells: CellSet) -> Self {
        let mut cells: SmallVec<[CellId; 4]> = cells.iter().collect();
        cells.sort_by_key(|&cell| state.digits(cell).len());
        let sees = |at: usize| {
            (0..at).filter(|&other| board.peers[cells[at]].contains(cells[other])).map(|other| 1 << other).sum()
        };
        Self {
            candidates: cells.iter().map(|&cell| state.digits(cell)).collect(),
            signs: cells.iter().map(|&cell| group.sign(cell)).collect(),
            sees: (0..cells.len()).map(sees).collect(),
            cells,
        }
    }

    /// Reports each filling with its signed sum; only those that make `wanted`, if that is given.
    fn fill(
        &self,
        (at, sum): (usize, i64),
        wanted: Option<i64>,
        digits: &mut [u8; 8],
        found: &mut impl FnMut(&[u8], i64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if at == self.cells.len() {
            return found(&digits[..at], sum);
        }
        let mut options = self.candidates[at] - crate::board::bits(self.sees[at]).map(|other| digits[other]).collect();
        if let Some(wanted) = wanted.filter(|_| at + 1 == self.cells.len()) {
            options &= u8::try_from((wanted - sum) * self.signs[at]).into_iter().collect();
        }
        options.iter().try_for_each(|digit| {
            digits[at] = digit;
            self.fill((at + 1, sum + self.signs[at] * i64::from(digit)), wanted, digits, found)
        })
    }

    fn sums(&self) -> Vec<i64> {
        let mut sums = BTreeSet::new();
        let _ = self.fill((0, 0), None, &mut [0; 8], &mut |_, sum| {
            sums.insert(sum.abs());
            ControlFlow::Continue(())
        });
        sums.into_iter().collect()
    }
}

impl Argument for Difference {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let group = &board.groups[self.group];
        let mut filler = Filler::new(board, state, group, group.set);
        let mut used = [Digits::NONE; 8];
        for at in 0..filler.cells.len() {
            let candidates = filler.candidates[at];
            for digit in candidates.iter() {
                if used[at].contains(digit) {
                    continue;
                }
                filler.candidates[at] = Digits::only(digit);
                let _ = filler.fill((0, 0), group.clue.sum(), &mut [0; 8], &mut |digits, _| {
                    used.iter_mut().zip(digits).for_each(|(used, &digit)| *used |= Digits::only(digit));
                    ControlFlow::Break(())
                });
            }
            filler.candidates[at] = used[at];
        }
        let mut effect = Effect { contradiction: used[0].is_empty(), ..Effect::default() };
        filler.cells.iter().zip(used).for_each(|(&cell, digits)| effect.keep(state, cell, digits));
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::cells(CellSet::EMPTY).with_group(board, self.group).needing(Need::Overlapping)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let (board, state) = (citing.board, citing.state);
        let group = &board.groups[self.group];
        let sums = |cells: CellSet| Filler::new(board, state, group, cells).sums();
        let (sums, against_sums) = (sums(group.set - group.against), sums(group.against));
        Reason::Difference { fact: citing.clue(self.group), sums, against_sums }
    }

    fn size(&self, board: &Board, state: &State) -> Size {
        let cells = &board.groups[self.group].cells;
        let cases = cells.iter().map(|&cell| state.digits(cell).len() as u32).max().unwrap_or(0);
        Size { cases, houses: 0, terms: cells.len() as u32 }
    }
}
