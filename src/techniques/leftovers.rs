//! The law of leftovers.
//!
//! Some lines hold each digit as often as the same number of regions do. Take away the cells that they share, and the
//! cells left over on each side hold the same digits. With one line more, and nothing sticking out, the cells left
//! over hold every digit once: the hidden houses of a windoku.
//!
//! ```text
//! A A A a      row 1 and region A share three cells
//! b . . .      b is A's fourth, so a and b are the same digit
//! ```

use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Board, CellSet, Effect, Leftover, State};
use crate::model::Digits;
use crate::step::Reason;

pub(super) fn find(scan: &mut Scan) {
    let (board, state, changed) = (scan.board, scan.state, scan.pending.houses);
    let due = board.variants.leftovers.iter().filter(|it| (it.lines | it.regions) & changed != 0);
    let sides = due.flat_map(|&leftover| [true, false].map(|is_inside| Side { leftover, is_inside }));
    if !scan.offer(sides.flat_map(|side| side.finds(board, state))) && !scan.is_done() {
        scan.pending.houses = 0;
    }
}

/// The cells left over on one side, as against those on the other.
#[derive(Clone, Copy)]
struct Side {
    leftover: Leftover,
    is_inside: bool,
}

impl Side {
    fn own(self) -> CellSet {
        if self.is_inside { self.leftover.inside } else { self.leftover.outside }
    }

    fn other(self) -> CellSet {
        if self.is_inside { self.leftover.outside } else { self.leftover.inside }
    }

    /// How often the other side must hold the digit, to match the cells of this one that are known to.
    fn due(self, state: &State, digit: u8) -> i64 {
        let surplus = i64::from(self.leftover.lines.count_ones() - self.leftover.regions.count_ones());
        ((self.own() - state.open) & state.places(digit)).len() as i64 - if self.is_inside { surplus } else { -surplus }
    }

    fn finds<'a>(self, board: &'a Board, state: &'a State) -> impl Iterator<Item = Found> + 'a {
        board.spend(2);
        let found = move |digits, holders| Found::of(Leftovers { side: self, digits, holders }, board, state);
        let is_matched = move |&digit: &u8| self.due(state, digit) >= (self.other() & state.places(digit)).len() as i64;
        let full: Digits = board.all_digits().iter().filter(is_matched).collect();
        // The digits that neither side holds go in one step.
        let absent = full - state.digits_in(self.other()) - state.digits_in(self.own() - state.open);
        let barred = [absent].into_iter().chain((full - absent).iter().map(Digits::only));
        let needed = board.all_digits().iter().filter_map(move |digit| {
            let holders = self.other() & state.open & state.places(digit);
            (!holders.is_empty()).then(|| found(Digits::only(digit), Some(holders)))?
        });
        barred.filter_map(move |digits| found(digits, None)).chain(needed)
    }
}

struct Leftovers {
    side: Side,
    digits: Digits,
    /// Cells of the other side, one of which must hold the digit. Without them, the digits leave this side.
    holders: Option<CellSet>,
}

impl Argument for Leftovers {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let (side, mut effect) = (self.side, Effect::default());
        for digit in self.digits.iter() {
            let (due, places) = (side.due(state, digit), side.other() & state.places(digit));
            match self.holders {
                _ if due > places.len() as i64 => return Effect::contradiction(),
                None if due == places.len() as i64 => {
                    effect.remove_from_all(state, side.own() & state.open, Digits::only(digit));
                }
                Some(holders) if due > (places - holders).len() as i64 => match holders.single() {
                    Some(cell) => return Effect::placing(state, cell, digit),
                    None => effect.remove_from_all(state, board.seeing_all(places & holders), Digits::only(digit)),
                },
                _ => {}
            }
        }
        effect
    }

    fn reads(&self, _: &Board) -> Reads {
        Reads::cells(self.side.own() | self.side.other())
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let (Leftover { lines, regions, inside, outside }, state) = (self.side.leftover, citing.state);
        let (lines, regions) = (citing.houses(lines), citing.houses(regions));
        let holders = self.holders.unwrap_or_default() & state.holding_any(self.digits);
        citing.sights(effect.removals().flat_map(|(loser, _)| holders.iter().map(move |holder| (loser, holder))));
        let lost = effect.removals().fold(Digits::NONE, |all, (_, digits)| all | digits);
        let is_short =
            |&digit: &u8| self.side.due(state, digit) > (self.side.other() & state.places(digit)).len() as i64;
        let digits = match self.digits.iter().find(is_short) {
            Some(digit) => Digits::only(digit),
            None if lost.is_empty() => self.digits,
            None => lost,
        };
        Reason::Leftovers { lines, regions, inside: citing.cells(inside), outside: citing.cells(outside), digits }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        let Leftover { lines, regions, inside, .. } = self.side.leftover;
        Size { cases: 1, houses: (lines | regions).count_ones(), terms: inside.len() as u32 }
    }
}
