//! A digit that a group must hold, or that a house must put into a group.
//!
//! If every combination holds a digit, one of its places in the group takes it, so a cell that sees them all cannot.
//! If a house has no place for a digit outside a group, the group's combination holds it. That does not bar the
//! digit from the group's cells in other houses, where it may repeat.
//!
//! ```text
//! [ 8(3): {1,2,5} or {1,3,4} ]  x  x  x      the x's in its row lose 1
//! ```

use wide::{CmpEq, i16x16};

use super::{Argument, Citing, Found, Reads, Scan, algebra};
use crate::board::{Board, CellSet, Effect, GroupId, HouseId, State};
use crate::model::Digits;
use crate::step::Reason;

/// Which cells a locked digit affects.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// The houses that hold all its places.
    Houses,
    /// Every cell that sees all its places.
    Peers,
    /// Its one place.
    Single,
}

pub(super) fn forced(board: &Board, state: &State, group: GroupId) -> Option<Found> {
    find(board, state, group, Reach::Peers)
}

pub(super) fn cage_line(scan: &mut Scan) {
    let can_create = scan.can_create();
    scan.each_group_twice(
        |board, state, group| find(board, state, group, Reach::Houses),
        |board, state, group| algebra::rest_of_cage(board, state, group, can_create),
    );
    scan.visit_houses(needed);
}

pub(super) fn hidden_single(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let place = move |digit: u8| (board.groups[group].set & state.places(digit)).single();
        let (once, twice) = spread(board, state, group);
        let digits = (state.certain_digits(board, group) & (once - twice)).iter();
        digits.filter(move |&digit| place(digit).is_some_and(|cell| !state.placed.contains(cell))).filter_map(
            move |digit| Found::of(Locked { group, digits: Digits::only(digit), reach: Reach::Single }, board, state),
        )
    })
}

pub(super) fn common_peers(scan: &mut Scan) {
    scan.each_group_once(|board, state, group| find(board, state, group, Reach::Peers))
}

fn find(board: &Board, state: &State, group: GroupId, reach: Reach) -> Option<Found> {
    let cells = board.groups[group].set;
    let has_losers = |&digit: &u8| !losers(board, state, cells, digit, reach).is_empty();
    let digits = state.certain_digits(board, group);
    let digits = if digits.is_empty() { digits } else { digits & spread(board, state, group).1 };
    let digits: Digits = digits.iter().filter(has_losers).collect();
    if digits.is_empty() { None } else { Found::of(Locked { group, digits, reach }, board, state) }
}

/// The digits that the group has in one cell or more, and in two or more.
#[inline]
fn spread(board: &Board, state: &State, group: GroupId) -> (Digits, Digits) {
    let cells = board.groups[group].cells.iter().map(|&cell| state.digits(cell));
    cells.fold((Digits::NONE, Digits::NONE), |(once, twice), digits| (once | digits, twice | once & digits))
}

/// The cells that lose a digit which one of `cells` must hold.
fn losers(board: &Board, state: &State, cells: CellSet, digit: u8, reach: Reach) -> CellSet {
    let places = cells & state.places(digit);
    if places.is_empty() {
        return CellSet::EMPTY;
    }
    let reached = match reach {
        Reach::Houses => board.cells_of(board.houses_holding(places)) - places,
        Reach::Peers => board.seeing_all(places),
        Reach::Single => CellSet::EMPTY,
    };
    reached & state.places(digit)
}

struct Locked {
    group: GroupId,
    digits: Digits,
    reach: Reach,
}

impl Argument for Locked {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let cells = board.groups[self.group].set;
        let mut effect = Effect::default();
        for digit in (self.digits & state.certain_digits(board, self.group)).iter() {
            match (cells & state.places(digit)).single() {
                Some(cell) if self.reach == Reach::Single => return Effect::placing(state, cell, digit),
                _ => effect.remove_from_all(state, losers(board, state, cells, digit, self.reach), Digits::only(digit)),
            }
        }
        effect
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads { digits: self.digits, ..Reads::default() }.with_group(board, self.group)
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let (state, cells) = (citing.state, citing.board.groups[self.group].set);
        let group = citing.group(self.group);
        let seen =
            |(loser, digits): (usize, Digits)| (cells & state.holding_any(digits)).iter().map(move |at| (loser, at));
        citing.sights(effect.removals().flat_map(seen));
        let removed = effect.removals().fold(Digits::NONE, |all, (_, digits)| all | digits);
        let digits = if removed.is_empty() { self.digits } else { removed };
        Reason::Locked { group, combos: citing.combos(self.group, state.live(self.group)), digits }
    }
}

/// Offers the digits that the house must put into a group, and says whether there are any.
fn needed(scan: &mut Scan, house: HouseId) -> bool {
    let (board, state) = (scan.board, scan.state);
    // A lane for each digit, with its places in the house.
    let (mut places, mut any) = (i16x16::ZERO, false);
    let each_digit = i16x16::new(std::array::from_fn(|bit| 1 << bit));
    let holding = |digits: Digits| (i16x16::splat(digits.bits() as i16) & each_digit).cmp_eq(each_digit);
    let (mut unplaced, mut open) = (board.all_digits(), 0u16);
    for (place, &cell) in board.house_cells(house).iter().enumerate() {
        let (digits, is_open) = (state.digits(cell.into()), state.open.contains(cell.into()));
        places |= holding(digits) & i16x16::splat(1 << place);
        unplaced -= if is_open { Digits::NONE } else { digits };
        open |= u16::from(is_open) << place;
    }
    for (group, inside) in board.groups_in(state, house) {
        let nowhere_else = (places & i16x16::splat(!inside as i16)).cmp_eq(i16x16::ZERO).move_mask() as u16;
        let confined = unplaced & Digits::from_bits(nowhere_else);
        if !confined.is_empty() && inside & open != 0 && state.has_choice(group) {
            let digits = (confined - state.certain_digits(board, group)).iter();
            any |= scan.offer(digits.filter_map(|digit| Found::of(Needed { house, digit, group }, board, state)));
        }
    }
    any
}

struct Needed {
    house: HouseId,
    digit: u8,
    group: GroupId,
}

impl Needed {
    fn outside(&self, board: &Board) -> CellSet {
        board.houses[self.house] - board.groups[self.group].set
    }

    fn left(&self, board: &Board, state: &State) -> u32 {
        let combos = board.groups[self.group].among(state.live(self.group));
        combos.filter(|(_, combo)| combo.digits.contains(self.digit)).map(|(index, _)| 1 << index).sum()
    }
}

impl Argument for Needed {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        if !self.outside(board).meets(state.places(self.digit)) {
            effect.keep_combos(state, self.group, self.left(board, state));
        }
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads { lists: [self.group].into_iter().collect(), ..Reads::digit(self.outside(board), self.digit) }
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        Reason::Needed {
            house: citing.house(self.house),
            digit: self.digit,
            group: citing.group(self.group),
            combos: citing.combos(self.group, citing.state.live(self.group)),
            left: citing.combos(self.group, self.left(citing.board, citing.state)),
        }
    }
}
