//! A digit that a group must hold, or that a house must put into a group.
//!
//! If every combination holds a digit, one of its places in the group takes it, so a cell that sees them all cannot.
//! If a house has no place for a digit outside a group, the group's combination holds it. That does not bar the
//! digit from the group's cells in other houses, where it may repeat.
//!
//! ```text
//! [ 8(3): {1,2,5} or {1,3,4} ]  x  x  x      the x's in its row lose 1
//! ```

use super::scan::and_then;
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
    scan.each_group(|board, state, group| {
        let rest = move || algebra::rest_of_cage(board, state, group, can_create);
        and_then(find(board, state, group, Reach::Houses), rest)
    });
    scan.each_house(needed);
}

pub(super) fn hidden_single(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let place = move |digit: u8| (board.groups[group].set & state.places(digit)).single();
        let digits = state.certain_digits(board, group).iter();
        digits.filter(move |&digit| place(digit).is_some_and(|cell| !state.placed.contains(cell))).filter_map(
            move |digit| Found::of(Locked { group, digits: Digits::only(digit), reach: Reach::Single }, board, state),
        )
    })
}

pub(super) fn common_peers(scan: &mut Scan) {
    scan.each_group(|board, state, group| find(board, state, group, Reach::Peers))
}

fn find(board: &Board, state: &State, group: GroupId, reach: Reach) -> Option<Found> {
    let cells = board.groups[group].set;
    let is_single = |digit: u8| (cells & state.places(digit)).single().is_some();
    let has_losers = |&digit: &u8| !is_single(digit) && !losers(board, state, cells, digit, reach).is_empty();
    let digits: Digits = state.certain_digits(board, group).iter().filter(has_losers).collect();
    if digits.is_empty() { None } else { Found::of(Locked { group, digits, reach }, board, state) }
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

fn needed<'a>(board: &'a Board, state: &'a State, house: HouseId) -> impl Iterator<Item = Found> + 'a {
    let cells = board.houses[house];
    let unplaced = board.all_digits() - state.digits_in(cells - state.open);
    let has_choice = move |&group: &GroupId| {
        state.live(group).count_ones() > 1 && (board.groups[group].set & cells).meets(state.open)
    };
    (board.groups_in[house] & state.active).iter().filter(has_choice).flat_map(move |group| {
        let confined = unplaced - state.digits_in((cells & state.open) - board.groups[group].set);
        let digits = if confined.is_empty() { confined } else { confined - state.certain_digits(board, group) };
        digits.iter().filter_map(move |digit| Found::of(Needed { house, digit, group }, board, state))
    })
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
