//! The cross-over.
//!
//! A house holds each digit in one of its places, so a cell that sees them all cannot. In a plain grid that cell shares
//! one house with them all, which is pointing. With diagonals or odd regions it may see each in another way.
//!
//! ```text
//! 5 . . x      the only 5s of the diagonal
//! . . . .
//! . . . .
//! x . . 5      so the x's lose 5
//! ```

use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Board, CellSet, Effect, HouseId, State};
use crate::model::Digits;
use crate::step::Reason;

pub(super) fn find(scan: &mut Scan) {
    scan.each_house(|board, state, house| {
        state.digits_in(board.houses[house] & state.open).iter().filter_map(move |digit| {
            let places = board.houses[house] & state.places(digit);
            let losers = board.seeing_all(places) & state.places(digit);
            let is_pointing = || losers.is_subset(board.cells_of(board.houses_holding(places)));
            (!losers.is_empty() && !is_pointing()).then(|| Found::of(CrossOver { house, digit }, board, state))?
        })
    })
}

struct CrossOver {
    house: HouseId,
    digit: u8,
}

impl CrossOver {
    fn places(&self, board: &Board, state: &State) -> CellSet {
        board.houses[self.house] & state.places(self.digit)
    }
}

impl Argument for CrossOver {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let (places, mut effect) = (self.places(board, state), Effect::default());
        if !places.is_empty() {
            effect.remove_from_all(state, board.seeing_all(places), Digits::only(self.digit));
        }
        effect
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::digit(board.houses[self.house], self.digit)
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let (house, places) = (citing.house(self.house), self.places(citing.board, citing.state));
        citing.sights(effect.removals().flat_map(|(loser, _)| places.iter().map(move |place| (loser, place))));
        Reason::CrossOver { house, digit: self.digit, cells: citing.cells(places) }
    }

    fn size(&self, board: &Board, state: &State) -> Size {
        Size { cases: self.places(board, state).len() as u32, houses: 1, terms: 0 }
    }
}
