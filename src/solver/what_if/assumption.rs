//! What may be assumed, and the sets of assumptions of which one must be true.

use itertools::{Itertools, chain, iproduct};
use smallvec::SmallVec;

use crate::board::{Board, CellId, CellSet, Effect, GroupId, HouseId, State, bits};
use crate::model::{Cell, Digits};
use crate::step::reason;
use crate::techniques::Citing;

/// The most cases of one step.
pub(crate) const MAX_CASES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::solver) enum Assumption {
    Digit(CellId, u8),
    /// The group takes the combination with this index.
    Combo(GroupId, usize),
}

/// The groups that have a choice of listed combinations.
fn undecided_groups(board: &Board, state: &State) -> impl Iterator<Item = GroupId> {
    state.active.iter().filter(|&group| state.has_choice(group) && (board.groups[group].set & state.open).has_several())
}

impl Assumption {
    /// The digits of the cells with the fewest first, and then the combinations.
    pub(super) fn all(board: &Board, state: &State) -> Vec<Self> {
        let cells = state.open.iter().sorted_by_key(|&cell| state.digits(cell).len()).map(Split::Cell);
        let splits = cells.chain(undecided_groups(board, state).map(Split::Combos));
        splits.flat_map(|split| split.options(board, state)).collect()
    }

    pub fn effect(self, state: &State) -> Effect {
        let mut effect = Effect::default();
        match self {
            Self::Digit(cell, digit) => effect.place = Some((cell, digit)),
            Self::Combo(group, index) => effect.keep_combos(state, group, 1 << index),
        }
        effect
    }

    /// What follows if it is false: nothing, once that is known.
    pub(super) fn denial(self, state: &State) -> Effect {
        let mut effect = Effect::default();
        match self {
            Self::Digit(cell, digit) => effect.remove(state, cell, Digits::only(digit)),
            Self::Combo(group, index) => effect.keep_combos(state, group, !(1 << index)),
        }
        effect.settled()
    }

    /// Its cell, by the user's name.
    pub fn cell(self, board: &Board) -> Option<Cell> {
        if let Self::Digit(cell, _) = self { Some(board.names[cell]) } else { None }
    }

    pub(super) fn group(self) -> Option<GroupId> {
        if let Self::Combo(group, _) = self { Some(group) } else { None }
    }

    pub fn assumed(self, board: &Board, state: &State) -> State {
        let mut assumed = state.clone();
        assumed.apply(board, &self.effect(state), &mut |_, _| ());
        assumed
    }
}

/// The assumptions that have come true in some positions.
pub(super) struct Outcomes {
    digits: Vec<Digits>,
    combos: Vec<u32>,
}

impl Outcomes {
    pub fn new(board: &Board) -> Self {
        Self { digits: vec![Digits::NONE; board.names.len()], combos: vec![0; board.groups.len()] }
    }

    /// Adds those that came true on the way from one position to another.
    pub fn add(&mut self, from: &State, to: &State) {
        (from.open - to.open).iter().for_each(|cell| self.digits[cell] |= to.digits(cell));
        for group in from.active.iter() {
            self.combos[group] |= if to.has_choice(group) { 0 } else { to.live(group) };
        }
    }

    pub fn contains(&self, assumption: Assumption) -> bool {
        match assumption {
            Assumption::Digit(cell, digit) => self.digits[cell].contains(digit),
            Assumption::Combo(group, index) => self.combos[group] >> index & 1 == 1,
        }
    }
}

/// Something that must go one of a few ways.
#[derive(Clone, Copy)]
pub(super) enum Split {
    Cell(CellId),
    Places(HouseId, u8),
    Combos(GroupId),
}

impl Split {
    /// Those with few enough options to argue by cases.
    pub fn all(board: &Board, state: &State) -> Vec<Self> {
        let places = iproduct!(0..board.houses.len(), 1..=board.size)
            .filter(|&(house, digit)| (board.houses[house] & state.places(digit)).is_subset(state.open))
            .map(|(house, digit)| Self::Places(house, digit));
        chain!(state.open.iter().map(Self::Cell), undecided_groups(board, state).map(Self::Combos), places)
            .filter(|split| (2..=MAX_CASES).contains(&split.options(board, state).len()))
            .unique_by(|split| split.options(board, state))
            .collect()
    }

    pub fn options(self, board: &Board, state: &State) -> SmallVec<[Assumption; MAX_CASES]> {
        match self {
            Self::Cell(cell) => state.digits(cell).iter().map(|digit| Assumption::Digit(cell, digit)).collect(),
            Self::Places(house, digit) => {
                (board.houses[house] & state.places(digit)).iter().map(|cell| Assumption::Digit(cell, digit)).collect()
            }
            Self::Combos(group) => bits(state.live(group)).map(|index| Assumption::Combo(group, index)).collect(),
        }
    }

    /// The cells whose candidates decide its options.
    pub fn cells(self, board: &Board) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::only(cell),
            Self::Places(house, _) => board.houses[house],
            Self::Combos(_) => CellSet::EMPTY,
        }
    }

    pub fn describe(self, citing: &mut Citing) -> reason::Split {
        match self {
            Self::Cell(cell) => reason::Split::Cell { cell: citing.cell(cell) },
            Self::Places(house, digit) => reason::Split::Places { house: citing.house(house), digit },
            Self::Combos(group) => reason::Split::Combinations { group: citing.group(group) },
        }
    }
}
