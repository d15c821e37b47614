//! The candidates and combinations left, and the changes that a step makes to them.

use smallvec::SmallVec;

use super::{Board, CellId, CellSet, Combo, GroupId, GroupSet, HouseId, MAX_LISTED, bits};
use crate::model::{Digits, MAX_HOUSES};

/// What an argument concludes in some position. It names only what that position still has.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Effect {
    pub place: Option<(CellId, u8)>,
    pub removes: SmallVec<[(u8, Digits); 12]>,
    /// For each group, a bit for each combination struck.
    pub strikes: SmallVec<[(GroupId, u32); 1]>,
    /// A hidden cage, or a big cage's list, that is now known.
    pub creates: Option<GroupId>,
    pub contradiction: bool,
}

/// A derived clone would copy the lists item by item.
impl Clone for Effect {
    #[inline]
    fn clone(&self) -> Self {
        Self { removes: SmallVec::from_slice(&self.removes), strikes: SmallVec::from_slice(&self.strikes), ..*self }
    }
}

impl Effect {
    pub fn contradiction() -> Self {
        Self { contradiction: true, ..Self::default() }
    }

    /// Places the digit, which is a contradiction if the cell has lost it.
    pub fn placing(state: &State, cell: CellId, digit: u8) -> Self {
        if !state.digits(cell).contains(digit) {
            return Self::contradiction();
        }
        Self { place: (!state.placed.contains(cell)).then_some((cell, digit)), ..Self::default() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.place.is_none()
            && self.removes.is_empty()
            && self.strikes.is_empty()
            && self.creates.is_none()
            && !self.contradiction
    }

    #[inline]
    pub fn remove(&mut self, state: &State, cell: CellId, digits: Digits) {
        let digits = digits & state.digits(cell);
        if digits.is_empty() {
            return;
        }
        match self.removes.iter_mut().find(|(known, _)| usize::from(*known) == cell) {
            Some((_, removed)) => *removed |= digits,
            None => self.removes.push((cell as u8, digits)),
        }
    }

    pub fn remove_from_all(&mut self, state: &State, cells: CellSet, digits: Digits) {
        (cells & state.holding_any(digits)).iter().for_each(|cell| self.remove(state, cell, digits));
    }

    /// Removes every digit but these.
    #[inline]
    pub fn keep(&mut self, state: &State, cell: CellId, digits: Digits) {
        self.remove(state, cell, state.digits(cell) - digits);
    }

    /// Strikes every combination but these.
    pub fn keep_combos(&mut self, state: &State, group: GroupId, left: u32) {
        let struck = state.live(group) & !left;
        self.contradiction |= struck == state.live(group);
        if struck != 0 {
            self.strikes.push((group, struck));
        }
    }

    /// A contradiction stands alone.
    #[inline]
    pub fn settled(mut self) -> Self {
        if self.contradiction {
            self = Self::contradiction();
        }
        self
    }

    pub fn removals(&self) -> impl Iterator<Item = (CellId, Digits)> {
        self.removes.iter().map(|&(cell, digits)| (cell.into(), digits))
    }

    pub fn removed_from(&self, cell: CellId) -> Digits {
        self.removals().find(|&(known, _)| known == cell).map_or(Digits::NONE, |(_, digits)| digits)
    }

    pub fn struck_from(&self, group: GroupId) -> u32 {
        self.strikes.iter().find(|&&(known, _)| known == group).map_or(0, |&(_, struck)| struck)
    }

    /// Whether this concludes all that the goal does.
    pub fn covers(&self, goal: &Self) -> bool {
        self.contradiction == goal.contradiction
            && (goal.place.is_none() || goal.place == self.place)
            && (goal.creates.is_none() || goal.creates == self.creates)
            && goal.removals().all(|(cell, digits)| digits.is_subset(self.removed_from(cell)))
            && goal.strikes.iter().all(|&(group, struck)| struck & !self.struck_from(group) == 0)
    }
}

#[derive(Clone)]
pub(crate) struct State {
    candidates: [Digits; CellSet::CAPACITY],
    /// For each digit, the cells that may hold it.
    places: [CellSet; 16],
    /// The cells with two or more candidates. The others are known, placed or not.
    pub open: CellSet,
    /// The cells with no candidate.
    pub emptied: CellSet,
    pub placed: CellSet,
    /// For each house, the digits placed in it.
    placed_in: [Digits; MAX_HOUSES],
    lists: Vec<List>,
    /// The groups that are known, but for those whose list has taken their place.
    pub active: GroupSet,
    /// The cages, and the groups that a step has stated.
    pub known: GroupSet,
}

/// A bit for each of a group's combinations, and for each that has been struck.
#[derive(Clone, Copy, Default)]
struct List {
    all: u32,
    struck: u32,
}

const _: () = assert!(MAX_LISTED < u32::BITS as usize);

impl State {
    pub(super) fn new(board: &Board) -> Self {
        let cages = &board.groups[..board.cage_count];
        Self {
            candidates: [board.all_digits(); CellSet::CAPACITY],
            places: std::array::from_fn(|index| if index < board.size.into() { board.cells } else { CellSet::EMPTY }),
            open: board.cells,
            emptied: CellSet::EMPTY,
            placed: CellSet::EMPTY,
            placed_in: [Digits::NONE; MAX_HOUSES],
            lists: cages.iter().map(|cage| List { all: cage.every_combo(), struck: 0 }).collect(),
            active: (0..cages.len()).collect(),
            known: (0..cages.len()).collect(),
        }
    }

    #[inline]
    pub fn digits(&self, cell: CellId) -> Digits {
        self.candidates[cell % CellSet::CAPACITY]
    }

    /// The digits that any of these cells may hold.
    #[inline]
    pub fn digits_in(&self, cells: CellSet) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, cell| digits | self.digits(cell))
    }

    /// The cells that may hold the digit.
    #[inline]
    pub fn places(&self, digit: u8) -> CellSet {
        self.places[usize::from(digit - 1) % 16]
    }

    #[inline]
    pub fn placed_in(&self, house: HouseId) -> Digits {
        self.placed_in[house]
    }

    pub fn holding_any(&self, digits: Digits) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// A bit for each combination that the group has left.
    #[inline]
    pub fn live(&self, group: GroupId) -> u32 {
        self.lists[group].all & !self.lists[group].struck
    }

    pub fn struck(&self, group: GroupId) -> u32 {
        self.lists[group].struck
    }

    pub fn set_struck(&mut self, group: GroupId, struck: u32) {
        self.lists[group].struck = struck;
    }

    /// Whether the group has two or more combinations left.
    #[inline]
    pub fn has_choice(&self, group: GroupId) -> bool {
        self.live(group) & self.live(group).wrapping_sub(1) != 0
    }

    /// Whether the group has just one combination left.
    #[inline]
    pub fn is_forced(&self, group: GroupId) -> bool {
        self.live(group) != 0 && !self.has_choice(group)
    }

    /// The combinations that the group has left.
    #[inline]
    pub fn combos<'b>(&self, board: &'b Board, group: GroupId) -> impl Iterator<Item = Combo> + Clone + use<'b> {
        board.groups[group].among(self.live(group)).map(|(_, combo)| combo)
    }

    /// The digits that every combination left to the group holds.
    pub fn certain_digits(&self, board: &Board, group: GroupId) -> Digits {
        self.combos(board, group).map(|combo| combo.digits).reduce(|all, digits| all & digits).unwrap_or_default()
    }

    /// What the group adds up to: its clue, or the sum that all its combinations share.
    pub fn total(&self, board: &Board, group: GroupId) -> Option<i64> {
        board.groups[group].clue.sum().or_else(|| {
            let mut sums = self.combos(board, group).map(Combo::sum);
            sums.next().filter(|&first| sums.all(|sum| sum == first))
        })
    }

    #[inline]
    pub fn set(&mut self, cell: CellId, digits: Digits) {
        let before = std::mem::replace(&mut self.candidates[cell], digits);
        (before - digits).iter().for_each(|digit| self.places[usize::from(digit - 1)].remove(cell));
        (digits - before).iter().for_each(|digit| self.places[usize::from(digit - 1)].insert(cell));
        if digits.is_empty() || digits.single().is_some() {
            self.open.remove(cell)
        } else {
            self.open.insert(cell)
        }
        if digits.is_empty() { self.emptied.insert(cell) } else { self.emptied.remove(cell) }
    }

    /// Makes the changes, and reports each candidate that goes.
    pub fn apply(&mut self, board: &Board, effect: &Effect, gone: &mut impl FnMut(CellId, Digits)) {
        for (cell, digits) in effect.removals() {
            self.take(cell, digits, gone);
        }
        if let Some((cell, digit)) = effect.place {
            self.place(board, cell, digit, gone);
        }
        if let Some(id) = effect.creates {
            let group = &board.groups[id];
            if self.lists.len() <= id {
                self.lists.resize(board.groups.len(), List::default());
            }
            self.lists[id].all = group.every_combo();
            self.active.remove(board.root(id));
            self.active.insert(id);
            self.known.insert(id);
        }
        for &(group, struck) in &effect.strikes {
            self.lists[group].struck |= struck;
        }
    }

    pub fn place(&mut self, board: &Board, cell: CellId, digit: u8, gone: &mut impl FnMut(CellId, Digits)) {
        self.placed.insert(cell);
        bits(board.houses_at[cell]).for_each(|house| self.placed_in[house] |= Digits::only(digit));
        self.take(cell, self.digits(cell) - Digits::only(digit), gone);
        let peers = board.peers[cell] & self.places(digit);
        self.places[usize::from(digit - 1) % 16] -= peers;
        for peer in peers.iter() {
            self.take_candidates(peer, Digits::only(digit));
            gone(peer, Digits::only(digit));
        }
    }

    #[inline]
    fn take(&mut self, cell: CellId, digits: Digits, gone: &mut impl FnMut(CellId, Digits)) {
        if digits.is_empty() {
            return;
        }
        let cell = cell % CellSet::CAPACITY;
        bits(digits.bits()).for_each(|bit| self.places[bit % 16].remove(cell));
        self.take_candidates(cell, digits);
        gone(cell, digits);
    }

    /// Leaves `places` to the caller.
    #[inline]
    fn take_candidates(&mut self, cell: CellId, digits: Digits) {
        let cell = cell % CellSet::CAPACITY;
        self.candidates[cell] -= digits;
        let left = self.candidates[cell].bits();
        self.open.remove_if(cell, left & left.wrapping_sub(1) == 0);
        if left == 0 {
            self.emptied.insert(cell);
        }
    }
}
