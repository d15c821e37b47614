//! Putting a combination's digits into a group's cells.

use std::ops::ControlFlow;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Board, CellSet, Combo, GroupId, State};
use crate::model::Digits;

/// A group with more arrangements than this is not looked into across a house's border.
const MAX_FILLINGS: usize = 600;
/// Matching digits to more open cells than this is search, not a look at a cage.
pub(crate) const MAX_OPEN: usize = 7;

/// One arrangement: a digit for each of the group's cells, in order.
#[derive(Clone, Copy)]
pub(crate) struct Filling {
    pub digits: [u8; 16],
    /// The index of its combination.
    pub combo: u8,
}

impl Filling {
    /// The digits in the cells whose positions in the group are these bits.
    pub fn part(&self, positions: u16) -> Combo {
        super::bits(positions).fold(Combo::default(), |part, at| part.with(self.digits[at]))
    }
}

/// Finds the arrangements of a listed group in which cells that see each other differ.
pub(crate) struct Arranger {
    /// Positions in the group, those with the fewest candidates first.
    order: SmallVec<[u8; 16]>,
    candidates: [Digits; 16],
    /// For each position, those before it in `order` that it sees.
    sees: [u16; 16],
}

impl Arranger {
    /// `None` if the group has too many open cells.
    pub fn new(board: &Board, state: &State, group: GroupId) -> Option<Self> {
        let group = &board.groups[group];
        if (group.set & state.open).len() > MAX_OPEN {
            return None;
        }
        let mut candidates = [Digits::NONE; 16];
        for (at, &cell) in group.cells.iter().enumerate() {
            candidates[at] = state.digits(cell);
        }
        let mut order: SmallVec<[u8; 16]> = (0..group.cells.len() as u8).collect();
        order.sort_by_key(|&at| candidates[usize::from(at)].len());
        let mut sees = [0; 16];
        for (rank, &at) in order.iter().enumerate() {
            let peers = &board.peers[group.cells[usize::from(at)]];
            let seen = order[..rank].iter().filter(|&&other| peers.contains(group.cells[usize::from(other)]));
            sees[usize::from(at)] = seen.map(|&other| 1 << other).sum();
        }
        Some(Self { order, candidates, sees })
    }

    /// Adds to `used` each cell's digits in the combination's arrangements, and says whether there are any.
    pub fn mark_used(&mut self, combo: Combo, used: &mut [Digits; 16]) -> bool {
        if !self.mark_one(combo, used) {
            return false;
        }
        for at in 0..self.order.len() {
            let candidates = self.candidates[at];
            for digit in (candidates & combo.digits).iter() {
                if !used[at].contains(digit) {
                    self.candidates[at] = Digits::only(digit);
                    self.mark_one(combo, used);
                }
            }
            self.candidates[at] = candidates;
        }
        true
    }

    fn mark_one(&self, combo: Combo, used: &mut [Digits; 16]) -> bool {
        let mut mark = |digits: &[u8; 16]| {
            (0..self.order.len()).for_each(|at| used[at] |= Digits::only(digits[at]));
            ControlFlow::Break(())
        };
        self.visit(0, combo, &mut [0; 16], &mut mark).is_break()
    }

    fn visit(
        &self,
        depth: usize,
        rest: Combo,
        digits: &mut [u8; 16],
        found: &mut impl FnMut(&[u8; 16]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(at) = self.order.get(depth).map(|&at| usize::from(at)) else { return found(digits) };
        let seen = super::bits(self.sees[at]).fold(Digits::NONE, |seen, other| seen | Digits::only(digits[other]));
        for digit in ((self.candidates[at] & rest.digits) - seen).iter() {
            digits[at] = digit;
            self.visit(depth + 1, rest.without(digit), digits, found)?;
        }
        ControlFlow::Continue(())
    }
}

/// A group's arrangements, kept until its candidates or combinations change.
#[derive(Default)]
pub(super) struct Memo {
    live: u32,
    candidates: SmallVec<[Digits; 8]>,
    fillings: Option<Rc<[Filling]>>,
    parts: Vec<(u16, Rc<[Combo]>)>,
}

impl Board {
    /// Every arrangement of a listed group, unless there are too many.
    pub fn fillings(&self, state: &State, group: GroupId) -> Option<Rc<[Filling]>> {
        self.with_memo(state, group, |memo| memo.fillings.clone())
    }

    /// The collections of digits that the group's arrangements put into these cells.
    pub fn part_options(&self, state: &State, group: GroupId, cells: CellSet) -> Option<Rc<[Combo]>> {
        let positions = self.positions(group, cells);
        self.with_memo(state, group, |memo| {
            if let Some((_, options)) = memo.parts.iter().find(|(known, _)| *known == positions) {
                return Some(options.clone());
            }
            let mut options: SmallVec<[Combo; 32]> = SmallVec::new();
            for part in memo.fillings.as_ref()?.iter().map(|filling| filling.part(positions)) {
                if let Err(at) = options.binary_search(&part) {
                    options.insert(at, part);
                }
            }
            let options: Rc<[Combo]> = options.as_slice().into();
            memo.parts.push((positions, options.clone()));
            Some(options)
        })
    }

    /// A bit for each of the listed group's cells that is one of these.
    pub fn positions(&self, group: GroupId, cells: CellSet) -> u16 {
        let all = self.groups[group].cells.iter().enumerate();
        all.filter(|&(_, &cell)| cells.contains(cell)).map(|(at, _)| 1 << at).sum()
    }

    fn with_memo<T>(&self, state: &State, group: GroupId, read: impl FnOnce(&mut Memo) -> T) -> T {
        let mut memos = self.fillings.borrow_mut();
        if memos.len() <= group {
            memos.resize_with(self.groups.len(), Memo::default);
        }
        let (memo, live) = (&mut memos[group], state.live(group));
        let candidates = self.groups[group].cells.iter().map(|&cell| state.digits(cell));
        if memo.live != live || !memo.candidates.iter().copied().eq(candidates.clone()) {
            let fillings = self.list_fillings(state, group);
            *memo = Memo { live, candidates: candidates.collect(), fillings, parts: Vec::new() };
        }
        read(memo)
    }

    fn list_fillings(&self, state: &State, group: GroupId) -> Option<Rc<[Filling]>> {
        let arranger = Arranger::new(self, state, group)?;
        let mut fillings = Vec::new();
        let flow = self.groups[group].among(state.live(group)).try_for_each(|(index, combo)| {
            arranger.visit(0, combo, &mut [0; 16], &mut |&digits| {
                fillings.push(Filling { digits, combo: index as u8 });
                if fillings.len() > MAX_FILLINGS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        self.work.update(|work| work + fillings.len() as u64);
        flow.is_continue().then(|| fillings.into())
    }
}
