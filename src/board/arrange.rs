//! Putting a combination's digits into a group's cells.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Board, CellId, CellSet, Combo, GroupId, State};
use crate::cages::{Filler, Filling};
use crate::model::Digits;

/// A group with more arrangements than this is not looked into across a house's border.
const MAX_FILLINGS: usize = 600;
/// Matching digits to more open cells than this is search, not a look at a cage.
pub(crate) const MAX_OPEN: usize = 7;

/// The trials of what-ifs go back and forth between many positions, in most of which a group is the same.
const MOST_MEMOS: usize = 24;

/// One arrangement: a digit for each of the group's cells, in order.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement {
    pub digits: Filling,
    /// The index of its combination.
    pub combo: u8,
}

impl Arrangement {
    /// The digits in the cells whose positions in the group are these bits.
    pub fn part(&self, positions: u16) -> Combo {
        super::bits(positions).fold(Combo::default(), |part, at| part.with(self.digits[at]))
    }
}

/// A group's arrangements in the positions that were looked at last, the latest first.
pub(super) type Memos = Vec<Rc<Memo>>;

/// A group's arrangements while it has these candidates and combinations.
pub(super) struct Memo {
    live: u32,
    candidates: SmallVec<[Digits; 8]>,
    fillings: Option<Rc<[Arrangement]>>,
    parts: RefCell<Vec<(u16, Rc<[Combo]>)>>,
}

impl Board {
    /// What fills these cells, at most 16, so that those which see each other differ.
    pub fn filler(&self, state: &State, cells: &[CellId]) -> Filler {
        Filler::new(cells, |cell| state.digits(cell), |a, b| self.peers[a].contains(b))
    }

    /// What fills a listed group, unless it has too many open cells.
    pub fn group_filler(&self, state: &State, group: GroupId) -> Option<Filler> {
        let group = &self.groups[group];
        ((group.set & state.open).len() <= MAX_OPEN).then(|| self.filler(state, &group.cells))
    }

    /// Every arrangement of a listed group, unless there are too many.
    pub fn fillings(&self, state: &State, group: GroupId) -> Option<Rc<[Arrangement]>> {
        self.with_memo(state, group, |memo| memo.fillings.clone())
    }

    /// The collections of digits that the group's arrangements put into these cells.
    pub fn part_options(&self, state: &State, group: GroupId, cells: CellSet) -> Option<Rc<[Combo]>> {
        let positions = self.positions(group, cells);
        self.with_memo(state, group, |memo| {
            if let Some((_, options)) = memo.parts.borrow().iter().find(|(known, _)| *known == positions) {
                return Some(options.clone());
            }
            let mut options: SmallVec<[Combo; 32]> = SmallVec::new();
            for part in memo.fillings.as_ref()?.iter().map(|filling| filling.part(positions)) {
                if let Err(at) = options.binary_search(&part) {
                    options.insert(at, part);
                }
            }
            let options: Rc<[Combo]> = options.as_slice().into();
            memo.parts.borrow_mut().push((positions, options.clone()));
            Some(options)
        })
    }

    /// A bit for each of the listed group's cells that is one of these.
    pub fn positions(&self, group: GroupId, cells: CellSet) -> u16 {
        let all = self.groups[group].cells.iter().enumerate();
        all.filter(|&(_, &cell)| cells.contains(cell)).map(|(at, _)| 1 << at).sum()
    }

    fn with_memo<T>(&self, state: &State, group: GroupId, read: impl FnOnce(&Memo) -> T) -> T {
        let mut memos = self.fillings.borrow_mut();
        if memos.len() <= group {
            memos.resize_with(self.groups.len(), Memos::new);
        }
        let (memos, live) = (&mut memos[group], state.live(group));
        let candidates: SmallVec<[Digits; 8]> =
            self.groups[group].cells.iter().map(|&cell| state.digits(cell)).collect();
        if let Some(at) = memos.iter().position(|memo| memo.live == live && memo.candidates == candidates) {
            memos[..=at].rotate_right(1);
        } else {
            let fillings = self.list_fillings(state, group);
            memos.truncate(MOST_MEMOS - 1);
            memos.insert(0, Rc::new(Memo { live, candidates, fillings, parts: RefCell::default() }));
        }
        read(&memos[0])
    }

    fn list_fillings(&self, state: &State, group: GroupId) -> Option<Rc<[Arrangement]>> {
        let filler = self.group_filler(state, group)?;
        let mut fillings = Vec::new();
        let flow = self.groups[group].among(state.live(group)).try_for_each(|(index, combo)| {
            filler.each(combo, |&digits| {
                fillings.push(Arrangement { digits, combo: index as u8 });
                if fillings.len() > MAX_FILLINGS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        self.spend(fillings.len() as u64);
        flow.is_continue().then(|| fillings.into())
    }
}
