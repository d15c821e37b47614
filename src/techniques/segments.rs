//! The part of a group that lies in some houses, and the digits that it can hold there.

use smallvec::SmallVec;

use super::{Citing, Reads};
use crate::board::{Board, CellId, CellSet, Combo, Effect, GroupId, HouseId, State};
use crate::model::Digits;
use crate::step::reason;

/// The most options that a part of one house may have, for a reader to go through them.
pub(super) const MAX_OPTIONS: usize = 12;
/// A cell with more candidates seldom constrains its neighbours.
pub(super) const MAX_CELL_OPTIONS: usize = 3;

pub(super) type Options = SmallVec<[Digits; MAX_OPTIONS]>;

/// Some cells of a listed group, or one cell alone.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub group: Option<GroupId>,
    pub cells: CellSet,
}

impl Segment {
    pub fn cell(cell: CellId) -> Self {
        Self { group: None, cells: CellSet::only(cell) }
    }

    pub fn of(board: &Board, group: GroupId, area: CellSet) -> Self {
        Self { group: Some(group), cells: board.groups[group].set & area }
    }

    /// Shows `see` each collection of digits that the cells can hold; `None` if there are too many arrangements.
    #[inline]
    pub fn each_option(&self, board: &Board, state: &State, mut see: impl FnMut(Combo)) -> Option<()> {
        match self.group {
            None => state.digits_in(self.cells).iter().for_each(|digit| see(Combo::default().with(digit))),
            Some(group) if board.groups[group].set == self.cells => state.combos(board, group).for_each(see),
            Some(group) => board.part_options(state, group, self.cells)?.iter().copied().for_each(see),
        }
        Some(())
    }

    /// The options of a part of one house, if they are few.
    pub fn options(&self, board: &Board, state: &State) -> Option<Options> {
        let (mut options, mut count) = ([Digits::NONE; MAX_OPTIONS], 0);
        self.each_option(board, state, |option| {
            options[count.min(MAX_OPTIONS - 1)] = option.digits;
            count += 1;
        })?;
        (count <= MAX_OPTIONS).then(|| Options::from_buf_and_len(options, count))
    }

    /// Adds to the effect what follows from the cells holding only the options that are `allowed`.
    pub fn restrict(&self, board: &Board, state: &State, effect: &mut Effect, allowed: impl Fn(Combo) -> bool) {
        let Some(id) = self.group else {
            let left = state.digits_in(self.cells).iter().filter(|&digit| allowed(Combo::default().with(digit)));
            let left: Digits = left.collect();
            effect.contradiction |= left.is_empty();
            return self.cells.iter().for_each(|cell| effect.keep(state, cell, left));
        };
        let group = &board.groups[id];
        if group.set == self.cells {
            let left = group.among(state.live(id)).filter(|&(_, combo)| allowed(combo));
            return effect.keep_combos(state, id, left.map(|(index, _)| 1 << index).sum());
        }
        let Some(fillings) = board.fillings(state, id) else { return };
        let (positions, mut left, mut used) = (board.positions(id, self.cells), 0, [Digits::NONE; 16]);
        for filling in fillings.iter().filter(|filling| allowed(filling.part(positions))) {
            left |= 1 << filling.combo;
            (0..group.cells.len()).for_each(|at| used[at] |= Digits::only(filling.digits[at]));
        }
        effect.keep_combos(state, id, left);
        group.cells.iter().zip(used).for_each(|(&cell, digits)| effect.keep(state, cell, digits));
    }

    pub fn read_into(&self, board: &Board, reads: Reads) -> Reads {
        match self.group {
            Some(group) => reads.with_group(board, group),
            None => Reads { cells: reads.cells | self.cells, ..reads },
        }
    }

    pub fn describe(&self, citing: &mut Citing, allowed: impl Fn(Digits) -> bool) -> reason::Segment {
        let mut options = self.options(citing.board, citing.state).unwrap_or_default().into_vec();
        options.sort_by(|a, b| a.iter().cmp(b.iter()));
        let keeps: Vec<Digits> = options.iter().copied().filter(|&option| allowed(option)).collect();
        reason::Segment {
            group: self.group.map(|group| citing.group(group)),
            cells: citing.cells(self.cells),
            keeps: (keeps.len() < options.len()).then_some(keeps),
            options,
        }
    }
}

/// The parts of groups in the house that have two or more open cells and few options, the fewest first.
pub(super) fn groups_in(board: &Board, state: &State, house: HouseId) -> Vec<(Segment, Options)> {
    let mut parts = Vec::with_capacity(12);
    for (group, _) in board.groups_in(state, house).filter(|&(group, _)| board.groups[group].is_listed()) {
        let part = Segment::of(board, group, board.houses[house]);
        if (part.cells & state.open).has_several()
            && let Some(options) = part.options(board, state)
        {
            parts.push((part, options));
        }
    }
    parts.sort_by_key(|(_, options)| options.len());
    parts
}

/// Those parts, and then the cells with few candidates.
pub(super) fn groups_and_cells_in(board: &Board, state: &State, house: HouseId) -> Vec<(Segment, Options)> {
    let mut parts = groups_in(board, state, house);
    let cells = (board.houses[house] & state.open).iter().filter(|&cell| state.digits(cell).len() <= MAX_CELL_OPTIONS);
    parts.extend(cells.map(|cell| (Segment::cell(cell), state.digits(cell).iter().map(Digits::only).collect())));
    parts
}

/// The list with each member left out in turn.
pub(super) fn each_without<T: Clone>(list: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..list.len()).rev().map(|at| [&list[..at], &list[at + 1..]].concat())
}
