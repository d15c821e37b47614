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

/// A single that is open, before any argument is made of it.
#[derive(Clone, Copy)]
pub(crate) struct Single {
    /// The cell that it fills; none if it is a contradiction.
    pub cell: Option<CellId>,
    why: Why,
}

#[derive(Clone, Copy)]
enum Why {
    Naked(NakedSingle),
    Hidden(HiddenSingle),
    Last(LastCell),
}

impl Single {
    pub fn found(self, board: &Board, state: &State) -> Option<Found> {
        match self.why {
            Why::Naked(single) => Found::of(single, board, state),
            Why::Hidden(single) => Found::of(single, board, state),
            Why::Last(single) => Found::of(single, board, state),
        }
    }

    /// The cells of the cage or total that it completes.
    pub fn completes(self, board: &Board) -> CellSet {
        if let Why::Last(last) = self.why { board.groups[last.group].set } else { CellSet::EMPTY }
    }
}

/// Offers the singles of one of the three rules.
pub(super) fn find(rule: Rule, scan: &mut Scan) {
    each_single(rule, scan, |scan, single| {
        scan.take(single.found(scan.board, scan.state));
    })
}

/// Shows `see` the singles of one of the three rules, until the scan is done.
#[inline]
pub(crate) fn each_single(rule: Rule, scan: &mut Scan, mut see: impl FnMut(&mut Scan, Single)) {
    let (board, state) = (scan.board, scan.state);
    let mut show = |scan: &mut Scan, cell: Option<CellId>, why: Why| {
        if !scan.is_done() {
            see(scan, Single { cell, why });
        }
    };
    match rule {
        Rule::NakedSingle => {
            for cell in state.emptied.iter() {
                show(scan, None, Why::Naked(NakedSingle { cell }));
            }
            for cell in (board.cells - state.open - state.placed - state.emptied).iter() {
                show(scan, Some(cell), Why::Naked(NakedSingle { cell }));
            }
        }
        Rule::HiddenSingle => scan.visit_houses(|scan, house| {
            rare_digits(board, state, house).fold(false, |_, digit| {
                let cell = (board.houses[house] & state.places(digit)).first();
                show(scan, cell, Why::Hidden(HiddenSingle { house, digit, cell }));
                true
            })
        }),
        _ => scan.visit_groups(|scan, group| {
            last_cell(board, state, group).map(|(cell, last)| show(scan, cell, Why::Last(last))).is_some()
        }),
    }
}

/// The naked single in this cell, if it has one.
pub(crate) fn last_digit(board: &Board, state: &State, cell: CellId) -> Option<Found> {
    Found::of(NakedSingle { cell }, board, state)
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
pub(crate) fn place_singles(board: &Board, state: &mut State, changed: CellSet) {
    place_some_singles(board, state, changed, usize::MAX)
}

/// The same, but no more than `most` of them.
pub(crate) fn place_some_singles(board: &Board, state: &mut State, mut changed: CellSet, most: usize) {
    let (mut houses, mut groups) = (0u64, GroupSet::EMPTY);
    for _ in 0..most {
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
            single = last.and_then(|last| Some((last.cell, last.digits(board, state)?.single()?)));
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

/// The argument that completes the group, with the cell that it fills unless it is a contradiction.
#[inline]
fn last_cell(board: &Board, state: &State, group: GroupId) -> Option<(Option<CellId>, LastCell)> {
    let cells = board.groups[group].set;
    if (cells & state.open).has_several() || board.groups[group].clue == Clue::NONE {
        return None;
    }
    let cell = (cells & state.open).first().or_else(|| (cells - state.placed).first()).or_else(|| cells.first())?;
    let last = LastCell { group: board.root(group), cell };
    match last.digits(board, state)? {
        Digits::NONE => Some((None, last)),
        digits => (digits.single().is_some() && !state.placed.contains(cell)).then_some((Some(cell), last)),
    }
}

#[derive(Clone, Copy)]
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

#[derive(Clone, Copy)]
struct HiddenSingle {
    house: HouseId,
    digit: u8,
    /// The one place; none in a contradiction.
    cell: Option<CellId>,
}

impl HiddenSingle {
    fn other_cells(&self, board: &Board) -> CellSet {
        board.houses[self.house] - self.cell.map_or(CellSet::EMPTY, CellSet::only)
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

#[derive(Clone, Copy)]
struct LastCell {
    group: GroupId,
    cell: CellId,
}

impl LastCell {
    /// The cell's candidates that complete the group, if all its other cells are known.
    fn digits(&self, board: &Board, state: &State) -> Option<Digits> {
        let group = &board.groups[self.group];
        let known = |cell: CellId| if cell == self.cell { Some(0) } else { state.digits(cell).single() };
        if let Some(total) = group.clue.sum() {
            let less = |rest: i64, &cell: &CellId| Some(rest - group.sign(cell) * i64::from(known(cell)?));
            let digit = group.sign(self.cell) * group.cells.iter().try_fold(total, less)?;
            return Some(state.digits(self.cell) & Digits::between(digit, digit));
        }
        let mut digits = SmallVec::<[u8; 16]>::new();
        for &cell in &group.cells {
            digits.push(known(cell)?);
        }
        let at = digits.iter().position(|&digit| digit == 0).unwrap_or(0);
        let completes = |&digit: &u8| {
            digits[at] = digit;
            group.accepts(&digits)
        };
        Some(state.digits(self.cell).iter().filter(completes).collect())
    }
}

impl Argument for LastCell {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        self.digits(board, state).map(|digits| only_digit(state, self.cell, digits)).unwrap_or_default()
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
