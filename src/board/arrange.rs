//! Putting a combination's digits into a group's cells.

use std::ops::ControlFlow;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Board, CellId, CellSet, Combo, GroupId, State};
use crate::cages::{Filler, Filling};

/// A group with more arrangements than this is not looked into across a house's border.
const MAX_FILLINGS: usize = 600;
/// Matching digits to more open cells than this is search, not a look at a cage.
pub(crate) const MAX_OPEN: usize = 7;

/// One arrangement: a digit for each of the group's cells, in order.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement {
    pub digits: Filling,
    /// The index of its combination.
    pub combo: u8,
}

impl Arrangement {
    /// The digits in the cells whose positions in the group are these bits.
    #[inline]
    pub fn part(&self, positions: u16) -> Combo {
        super::bits(positions).fold(Combo::default(), |part, at| part.with(self.digits[at]))
    }
}

impl Board {
    /// What fills these cells, at most 16, so that those which see each other differ.
    pub fn filler(&self, state: &State, cells: &[CellId]) -> Filler {
        Filler::new(cells, |cell| state.digits(cell), |a, b| self.peers[a].contains(b))
    }

    /// What fills a listed group, unless it has too many open cells.
    fn group_filler(&self, state: &State, group: GroupId) -> Option<Filler> {
        let group = &self.groups[group];
        ((group.set & state.open).len() <= MAX_OPEN).then(|| self.filler(state, &group.cells))
    }

    /// Every arrangement of a listed group, unless there are too many.
    pub fn fillings(&self, state: &State, group: GroupId) -> Option<Rc<[Arrangement]>> {
        self.memo(state, group).fillings.get_or_init(|| self.list_fillings(state, group)).clone()
    }

    /// The collections of digits that the group's arrangements put into these cells.
    pub fn part_options(&self, state: &State, group: GroupId, cells: CellSet) -> Option<Rc<[Combo]>> {
        let (memo, positions) = (self.memo(state, group), self.positions(group, cells));
        if let Some((_, options)) = memo.parts.borrow().iter().find(|(known, _)| *known == positions) {
            return Some(options.clone());
        }
        let options = parts(memo.fillings.get_or_init(|| self.list_fillings(state, group)).as_ref()?, positions);
        memo.parts.borrow_mut().push((positions, options.clone()));
        Some(options)
    }

    /// A bit for each of the listed group's cells that is one of these.
    pub fn positions(&self, group: GroupId, cells: CellSet) -> u16 {
        self.groups[group]
            .cells
            .iter()
            .rev()
            .fold(0, |positions, &cell| positions << 1 | u16::from(cells.contains(cell)))
    }

    fn list_fillings(&self, state: &State, group: GroupId) -> Option<Rc<[Arrangement]>> {
        let filler = self.group_filler(state, group)?;
        let mut fillings = SmallVec::<[Arrangement; MAX_FILLINGS + 1]>::new();
        let flow = self.groups[group].among(state.live(group)).try_for_each(|(index, combo)| {
            let note = |&digits: &Filling| {
                fillings.push(Arrangement { digits, combo: index as u8 });
                if fillings.len() > MAX_FILLINGS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            if combo.repeats() { filler.each(combo, note) } else { filler.each(combo.digits, note) }
        });
        self.spend(fillings.len() as u64);
        flow.is_continue().then(|| fillings.as_slice().into())
    }
}

/// What the arrangements put in these positions, in order and with no repeats.
fn parts(fillings: &[Arrangement], positions: u16) -> Rc<[Combo]> {
    let mut parts = SmallVec::<[Combo; 64]>::new();
    // Most parts come many times, and this catches nearly all the repeats.
    let mut recent = [None; 61];
    for part in fillings.iter().map(|filling| filling.part(positions)) {
        if recent[usize::from(part.digits.bits()) % 61].replace(part) != Some(part) {
            parts.push(part);
        }
    }
    parts.sort_unstable();
    parts.dedup();
    parts.as_slice().into()
}
