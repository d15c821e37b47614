//! Placing one digit: the last candidate of a cell, the last place in a house, the last cell of a cage.
//!
//! Each is sound because the cell, the house or the cage must be completed and there is one way left. With no way
//! left, each is a contradiction.

use smallvec::SmallVec;

use super::{Argument, Citing, Found, Need, Reads, Scan};
use crate::board::{Board, CellId, CellSet, Clue, Effect, GroupId, GroupSet, HouseId, State};
use crate::model::Digits;
use crate::step::{Reason, Rule};

/// Whether the rule is one of the three that [`place_singles`] applies.
pub(crate) fn is_single(rule: Rule) -> bool {
    matches!(rule, Rule::NakedSingle | Rule::HiddenSingle | Rule::LastCell)
}

pub(super) fn naked(scan: &mut Scan) {
    let (board, state) = (scan.board, scan.state);
    let empty = board.cells - state.holding_any(board.all_digits());
    let cells = empty.iter().chain((board.cells - state.open - state.placed - empty).iter());
    scan.offer(cells.filter_map(|cell| Found::of(NakedSingle { cell }, board, state)));
}

/// The naked single in this cell, if it has one.
pub(crate) fn last_digit(board: &Board, state: &State, cell: CellId) -> Option<Found> {
    Found::of(NakedSingle { cell }, board, state)
}

pub(super) fn hidden(scan: &mut Scan) {
    scan.each_house(|board, state, house| {
        rare_digits(board, state, house).filter_map(move |digit| {
            let cell = (board.houses[house] & state.places(digit)).first();
            Found::of(HiddenSingle { house, digit, cell }, board, state)
        })
    });
}

/// The digits that the house still needs and has no place for, and then those with a single place.
#[inline]
fn rare_digits(board: &Board, state: &State, house: HouseId) -> impl Iterator<Item = u8> + use<> {
    let wanted = board.all_digits() - state.placed_in(house);
    let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
    for digits in board.house_cells(house).iter().map(|&cell| state.digits(cell.into())) {
        twice |= digits & once;
        once |= digits;
    }
    (wanted - once).iter().chain(((wanted & once) - twice).iter())
}

/// Places singles of all three kinds until none is left, and logs nothing. Only `changed` cells can have made one.
pub(crate) fn place_singles(board: &Board, state: &mut State, mut changed: CellSet) {
    let (mut houses, mut groups) = (0u64, GroupSet::EMPTY);
    loop {
        let mut single = (board.cells - state.open - state.placed)
            .first()
            .and_then(|cell| Some((cell, state.digits(cell).lowest()?)));
        if single.is_none() {
            for cell in std::mem::take(&mut changed).iter() {
                houses |= board.houses_at[cell];
                groups |= board.groups_at[cell];
            }
            groups &= state.active;
        }
        while single.is_none()
            && let Some(group) = groups.first()
        {
            groups.remove(group);
            let last = (board.groups[group].set & state.open).single().map(|cell| LastCell { group, cell });
            single = last.and_then(|last| last.conclude(board, state).place);
        }
        while single.is_none() && houses != 0 {
            let house = houses.trailing_zeros() as usize;
            let place = |digit| Some(((board.houses[house] & state.places(digit)).first()?, digit));
            single = rare_digits(board, state, house).next().and_then(place);
            houses &= if single.is_some() { u64::MAX } else { houses - 1 };
        }
        let Some((cell, digit)) = single else { return };
        state.place(board, cell, digit, &mut |cell, _| changed.insert(cell));
    }
}

pub(super) fn last_cell(scan: &mut Scan) {
    scan.each_group(|board, state, group| {
        let cells = board.groups[group].set;
        let open = cells & state.open;
        if board.groups[group].clue == Clue::NONE {
            return None;
        }
        let cell = if open.is_empty() { (cells - state.placed).first().or(cells.first()) } else { open.single() }?;
        Found::of(LastCell { group: board.root(group), cell }, board, state)
    })
}

struct NakedSingle {
    cell: CellId,
}

impl Argument for NakedSingle {
    fn conclude(&self, _: &Board, state: &State) -> Effect {
        only_digit(state, self.cell, state.digits(self.cell))
    }

    fn reads(&self, _: &Board) -> Reads {
        Reads::cells(CellSet::only(self.cell)).needing(Need::All)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        Reason::NakedSingle { cell: citing.cell(self.cell) }
    }
}

struct HiddenSingle {
    house: HouseId,
    digit: u8,
    /// The one place; none in a contradiction.
    cell: Option<CellId>,
}

impl HiddenSingle {
    fn other_cells(&self, board: &Board) -> CellSet {
        board.houses[self.house] - self.cell.into_iter().collect()
    }
}

impl Argument for HiddenSingle {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        if self.other_cells(board).meets(state.places(self.digit)) {
            return Effect::default();
        }
        self.cell.map_or_else(Effect::contradiction, |cell| Effect::placing(state, cell, self.digit))
    }

    fn reads(&self, board: &Board) -> Reads {
        // Its own cell too, which makes a contradiction of it by losing the digit.
        Reads::digit(board.houses[self.house], self.digit).needing(Need::All)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        Reason::HiddenSingle { house: citing.house(self.house), digit: self.digit }
    }
}

struct LastCell {
    group: GroupId,
    cell: CellId,
}

impl Argument for LastCell {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let group = &board.groups[self.group];
        let known = |&cell: &CellId| if cell == self.cell { Some(0) } else { state.digits(cell).single() };
        let Some(mut digits) = group.cells.iter().map(known).collect::<Option<SmallVec<[u8; 16]>>>() else {
            return Effect::default();
        };
        let at = digits.iter().position(|&digit| digit == 0).unwrap_or(0);
        let completes = |&digit: &u8| {
            digits[at] = digit;
            group.accepts(&digits)
        };
        only_digit(state, self.cell, state.digits(self.cell).iter().filter(completes).collect())
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads { clues: [self.group].into_iter().collect(), ..Reads::cells(board.groups[self.group].set) }
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        Reason::LastCell { group: citing.clue(self.group), cell: citing.cell(self.cell) }
    }
}

fn only_digit(state: &State, cell: CellId, digits: Digits) -> Effect {
    match digits.single() {
        Some(digit) => Effect::placing(state, cell, digit),
        None => Effect { contradiction: digits.is_empty(), ..Effect::default() },
    }
}

/// A digit taken from the solution. It is no technique, and proves nothing.
pub(crate) struct Guess {
    pub cell: CellId,
    pub digit: u8,
}

impl Argument for Guess {
    fn conclude(&self, _: &Board, state: &State) -> Effect {
        Effect::placing(state, self.cell, self.digit)
    }

    fn reads(&self, _: &Board) -> Reads {
        Reads::default()
    }

    fn describe(&self, _: &mut Citing, _: &Effect) -> Reason {
        Reason::Guess
    }
}
