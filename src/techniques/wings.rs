//! The XY-wing and the XYZ-wing.
//!
//! The pivot is x or y (or z), and sees one pincer that is x or z and one that is y or z. Whatever the pivot holds,
//! one of the three is z, so a cell that sees all their zs loses z.
//!
//! ```text
//! {x,y} . . {x,z}
//! {y,z} . .   *      the * loses z
//! ```

use itertools::Itertools;

use super::{Argument, Citing, Found, Need, Reads, Scan, Size};
use crate::board::{Board, CellId, CellSet, Effect, State};
use crate::model::Digits;
use crate::step::Reason;

pub(super) fn find(scan: &mut Scan, pivot_digits: usize) {
    let (board, state) = (scan.board, scan.state);
    scan.board.spend(20);
    let with = |count: usize| state.open.iter().filter(move |&cell| state.digits(cell).len() == count);
    let pairs: CellSet = with(2).collect();
    scan.offer(with(pivot_digits).flat_map(|pivot| {
        (pairs & board.peers[pivot]).iter().tuple_combinations().filter_map(move |(a, b)| {
            let (first, second) = (state.digits(a), state.digits(b));
            let digit = (first & second).single()?;
            let expected = if pivot_digits == 3 { first | second } else { (first | second) - Digits::only(digit) };
            let cells = [(pivot, expected), (a, first), (b, second)];
            (state.digits(pivot) == expected).then(|| Found::of(Wing { cells, digit }, board, state))?
        })
    }));
}

struct Wing {
    /// The pivot and the pincers, each with the digits that it may hold.
    cells: [(CellId, Digits); 3],
    digit: u8,
}

impl Wing {
    fn holders(&self) -> CellSet {
        self.cells.iter().filter(|(_, digits)| digits.contains(self.digit)).map(|&(cell, _)| cell).collect()
    }
}

impl Argument for Wing {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        if self.cells.iter().all(|&(cell, digits)| state.digits(cell).is_subset(digits)) {
            effect.remove_from_all(state, board.seeing_all(self.holders()), Digits::only(self.digit));
        }
        effect
    }

    fn reads(&self, _: &Board) -> Reads {
        Reads::cells(self.cells.iter().map(|&(cell, _)| cell).collect()).needing(Need::All)
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let [(pivot, _), (a, _), (b, _)] = self.cells;
        let seen = effect.removals().flat_map(|(loser, _)| self.holders().iter().map(move |holder| (loser, holder)));
        citing.sights([(pivot, a), (pivot, b)].into_iter().chain(seen));
        Reason::Wing {
            pivot: citing.cell(pivot),
            pincers: citing.cells([a, b].into_iter().collect()),
            digit: self.digit,
        }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.cells[0].1.len() as u32, houses: 2, terms: 0 }
    }
}
