//! Groups with too many combinations to list: sums by their least and most, products by their factors.
//!
//! ```text
//! 12 in four cells of a row: the other three total at least 1 + 2 + 3 = 6, so no cell is above 6
//! ```

use smallvec::SmallVec;

use super::{Argument, Citing, Found, Reads};
use crate::board::{Board, CellId, CellSet, Effect, GroupId, State, bits};
use crate::model::Digits;
use crate::step::Reason;
use crate::step::reason::Limit;

pub(super) fn find(board: &Board, state: &State, id: GroupId) -> Option<Found> {
    let group = &board.groups[id];
    let open = group.set & state.open;
    if group.is_two_sided() || open.is_empty() {
        return None;
    }
    if group.clue.product().is_some() {
        return Found::of(Factors { group: id }, board, state);
    }
    let total = group.clue.sum()?;
    let bounds = |houses: u64| {
        let mut bounds = Bounds { group: id, total, parts: SmallVec::new() };
        if group.distinct {
            bounds.parts.push(open);
        }
        bits(houses).for_each(|house| bounds.parts.push(board.houses[house] & open));
        (group.set - open).iter().for_each(|cell| bounds.parts.push(CellSet::only(cell)));
        Found::of(bounds, board, state)
    };
    if group.distinct {
        return bounds(0);
    }
    let touched = board.houses_touching(open);
    (0..board.boxes().end).step_by(board.size.into()).find_map(|first| bounds(touched & board.division_of(first)))
}

struct Bounds {
    group: GroupId,
    total: i64,
    /// The cells of each part all see each other.
    parts: SmallVec<[CellSet; 8]>,
}

/// The least and the most that cells which all differ can total.
pub(super) fn range(state: &State, cells: CellSet) -> (i64, i64) {
    Part::of(state, cells).range()
}

/// What the bounds need to know of some cells that all differ.
#[derive(Clone, Copy, Default)]
struct Part {
    count: u8,
    /// The sums of each cell's own smallest digit, and of its largest.
    lowest: i64,
    highest: i64,
    /// The digits that one cell or more has, and two or more.
    once: Digits,
    twice: Digits,
}

impl Part {
    #[inline]
    fn of(state: &State, cells: CellSet) -> Self {
        cells.iter().map(|cell| state.digits(cell)).fold(Self::default(), |part, digits| Self {
            count: part.count + 1,
            lowest: part.lowest + i64::from(digits.lowest().unwrap_or(0)),
            highest: part.highest + i64::from(digits.highest().unwrap_or(0)),
            once: part.once | digits,
            twice: part.twice | part.once & digits,
        })
    }

    /// The range of all the cells but one, which has these digits.
    #[inline]
    fn range_without(self, digits: Digits) -> (i64, i64) {
        let lowest = self.lowest - i64::from(digits.lowest().unwrap_or(0));
        let highest = self.highest - i64::from(digits.highest().unwrap_or(0));
        Self { count: self.count - 1, lowest, highest, once: self.once - (digits - self.twice), ..self }.range()
    }

    #[inline]
    fn range(self) -> (i64, i64) {
        let (mut rising, mut falling, mut smallest, mut largest) = (self.once, self.once, 0, 0);
        for _ in 0..self.count {
            let Some((low, high)) = rising.lowest().zip(falling.highest()) else { return (self.lowest, self.highest) };
            (rising, falling) = (rising - Digits::only(low), falling - Digits::only(high));
            (smallest, largest) = (smallest + i64::from(low), largest + i64::from(high));
        }
        (self.lowest.max(smallest), self.highest.min(largest))
    }
}

impl Bounds {
    /// Shows `see` each cell, with the least and the most that the others can total.
    #[inline]
    fn each_limit(&self, state: &State, mut see: impl FnMut(CellId, i64, i64)) {
        let (mut parts, mut least, mut most) = (SmallVec::<[(Part, (i64, i64)); 8]>::new(), 0, 0);
        for part in self.parts.iter().map(|&cells| Part::of(state, cells)) {
            let range = part.range();
            (least, most) = (least + range.0, most + range.1);
            parts.push((part, range));
        }
        for (cells, &(part, own)) in self.parts.iter().zip(&parts) {
            for cell in cells.iter() {
                let others = part.range_without(state.digits(cell));
                see(cell, least - own.0 + others.0, most - own.1 + others.1);
            }
        }
    }

    fn limits(&self, state: &State) -> impl Iterator<Item = (CellId, i64, i64)> {
        let mut limits = Vec::new();
        self.each_limit(state, |cell, least, most| limits.push((cell, least, most)));
        limits.into_iter()
    }
}

impl Argument for Bounds {
    fn conclude(&self, _: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        self.each_limit(state, |cell, least, most| {
            let left = state.digits(cell) & Digits::between(self.total - most, self.total - least);
            effect.contradiction |= left.is_empty();
            effect.keep(state, cell, left);
        });
        effect.settled()
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::cells(CellSet::EMPTY).with_group(board, self.group)
    }

    fn describe(&self, citing: &mut Citing, effect: &Effect) -> Reason {
        let state = citing.state;
        let is_emptied = |&(cell, least, most): &(CellId, i64, i64)| {
            state.digits(cell).iter().all(|digit| !(least..=most).contains(&(self.total - i64::from(digit))))
        };
        let shown: Vec<_> = if effect.contradiction {
            self.limits(state).find(is_emptied).into_iter().collect()
        } else {
            self.limits(state).filter(|&(cell, ..)| !effect.removed_from(cell).is_empty()).collect()
        };
        let mut limits: Vec<Limit> =
            shown.into_iter().map(|(cell, least, most)| Limit { cell: citing.cell(cell), least, most }).collect();
        limits.sort_by_key(|limit| limit.cell);
        let mut parts: Vec<_> = self.parts.iter().map(|&part| citing.cells(part)).collect();
        parts.sort();
        Reason::Bounds { group: citing.clue(self.group), parts, limits, evidence: Vec::new() }
    }
}

struct Factors {
    group: GroupId,
}

impl Factors {
    /// What the open cells must multiply to; `None` if the known digits do not divide the target.
    fn rest(&self, board: &Board, state: &State) -> Option<u64> {
        let group = &board.groups[self.group];
        let mut known = group.cells.iter().filter_map(|&cell| state.digits(cell).single()).map(u64::from);
        known.try_fold(group.clue.product()?, |rest, digit| rest.is_multiple_of(digit).then(|| rest / digit))
    }
}

impl Argument for Factors {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let Some(rest) = self.rest(board, state) else { return Effect::contradiction() };
        let divisors: Digits = (1..=board.size).filter(|&digit| rest.is_multiple_of(digit.into())).collect();
        let mut effect = Effect::default();
        (board.groups[self.group].set & state.open).iter().for_each(|cell| effect.keep(state, cell, divisors));
        effect
    }

    fn reads(&self, board: &Board) -> Reads {
        Reads::cells(CellSet::EMPTY).with_group(board, self.group)
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        Reason::Factors { group: citing.clue(self.group), rest: self.rest(citing.board, citing.state).unwrap_or(0) }
    }
}
