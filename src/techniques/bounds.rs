//! Groups with too many combinations to list: sums by their least and most, products by their factors.
//!
//! ```text
//! 12 in four cells of a row: the other three total at least 1 + 2 + 3 = 6, so no cell is above 6
//! ```

use smallvec::SmallVec;

use super::{Argument, Citing, Found, Reads};
use crate::board::{Board, CellId, CellSet, Effect, GroupId, State};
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
    let known = (group.set - open).iter().map(CellSet::only);
    let bounds = |parts: &mut dyn Iterator<Item = CellSet>| {
        let parts = parts.filter(|part| !part.is_empty()).chain(known.clone()).collect();
        Found::of(Bounds { group: id, total, parts }, board, state)
    };
    if group.distinct {
        return bounds(&mut [open].into_iter());
    }
    board.divisions().find_map(|houses| bounds(&mut houses.iter().map(|&house| house & open)))
}

struct Bounds {
    group: GroupId,
    total: i64,
    /// The cells of each part all see each other.
    parts: SmallVec<[CellSet; 5]>,
}

/// The least and the most that cells which all differ can total.
pub(super) fn range(state: &State, cells: CellSet) -> (i64, i64) {
    let (mut lowest, mut highest, mut union, mut count) = (0, 0, Digits::NONE, 0);
    for digits in cells.iter().map(|cell| state.digits(cell)) {
        lowest += i64::from(digits.lowest().unwrap_or(0));
        highest += i64::from(digits.highest().unwrap_or(0));
        union |= digits;
        count += 1;
    }
    if count < 2 || union.len() < count {
        return (lowest, highest);
    }
    let smallest: i64 = union.iter().take(count).map(i64::from).sum();
    let largest: i64 = union.iter().skip(union.len() - count).map(i64::from).sum();
    (lowest.max(smallest), highest.min(largest))
}

impl Bounds {
    /// For each cell, the least and the most that the others can total.
    fn limits(&self, state: &State) -> impl Iterator<Item = (CellId, i64, i64)> {
        let ranges: SmallVec<[(i64, i64); 8]> = self.parts.iter().map(|&part| range(state, part)).collect();
        let (least, most) = ranges.iter().fold((0, 0), |(least, most), range| (least + range.0, most + range.1));
        self.parts.iter().zip(ranges).flat_map(move |(&part, own)| {
            part.iter().map(move |cell| {
                let others = range(state, part - CellSet::only(cell));
                (cell, least - own.0 + others.0, most - own.1 + others.1)
            })
        })
    }
}

impl Argument for Bounds {
    fn conclude(&self, _: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        for (cell, least, most) in self.limits(state) {
            let within = |&digit: &u8| (least..=most).contains(&(self.total - i64::from(digit)));
            let left: Digits = state.digits(cell).iter().filter(within).collect();
            effect.contradiction |= left.is_empty();
            effect.keep(state, cell, left);
        }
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
