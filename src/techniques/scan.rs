//! What a finder is handed: the position, what has changed since it last looked, and a place to put its finds.

use smallvec::SmallVec;

use super::Found;
use super::total::Lead;
use crate::board::{Board, GroupId, GroupSet, HouseId, State, bits};

/// What one rule has yet to look at. Looking again at cages and houses that have not changed is the usual waste.
#[derive(Clone, Default)]
pub(crate) struct Pending {
    pub groups: GroupSet,
    /// A bit for each house.
    pub houses: u64,
    /// Totals found and not yet logged, best last, and a mark of the position in which they were found.
    pub(super) leads: Vec<Lead>,
    pub(super) leads_mark: Option<(usize, usize)>,
}

pub(crate) type Finds = SmallVec<[Found; 1]>;

/// How many of a rule's moves are asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Simplest,
    All,
}

/// A finder offers its finds as lazy iterators, the simplest first, and the scan takes as many as are wanted.
pub(crate) struct Scan<'a> {
    pub board: &'a Board,
    pub state: &'a State,
    pub pending: &'a mut Pending,
    /// Inside a what-if no new hidden cage or list is made.
    pub may_create: bool,
    pub wanted: Wanted,
    pub found: &'a mut Finds,
}

impl<'a> Scan<'a> {
    pub(super) fn can_create(&self) -> bool {
        self.may_create && self.board.has_room()
    }

    #[inline]
    pub(super) fn is_done(&self) -> bool {
        self.wanted == Wanted::Simplest && !self.found.is_empty()
    }

    /// Takes what is wanted of the finds, and says whether it took any.
    #[inline]
    pub(super) fn offer(&mut self, finds: impl IntoIterator<Item = Found>) -> bool {
        let before = self.found.len();
        match self.wanted {
            Wanted::Simplest if before > 0 => {}
            Wanted::Simplest => self.found.extend(finds.into_iter().find(|_| true)),
            Wanted::All => self.found.extend(finds),
        }
        self.found.len() > before
    }

    /// Looks at the changed groups: cages from the smallest, then hidden cages from the oldest.
    #[inline]
    pub(super) fn each_group<I: IntoIterator<Item = Found>>(
        &mut self,
        mut look: impl FnMut(&'a Board, &'a State, GroupId) -> I,
    ) {
        self.pending.groups &= self.state.active;
        for group in self.pending.groups.iter() {
            if self.is_done() {
                return;
            }
            self.board.spend(1);
            if !self.offer(look(self.board, self.state, group)) {
                self.pending.groups.remove(group);
            }
        }
    }

    /// Looks at the changed houses.
    #[inline]
    pub(super) fn each_house<I: IntoIterator<Item = Found>>(
        &mut self,
        mut look: impl FnMut(&'a Board, &'a State, HouseId) -> I,
    ) {
        for house in bits(self.pending.houses) {
            if self.is_done() {
                return;
            }
            self.board.spend(1);
            if !self.offer(look(self.board, self.state, house)) {
                self.pending.houses &= !(1 << house);
            }
        }
    }

    /// Looks at all the changed houses, and offers their finds in order of cost.
    pub(super) fn each_house_by_cost<I: IntoIterator<Item = (usize, Found)>>(
        &mut self,
        mut look: impl FnMut(&'a Board, &'a State, HouseId) -> I,
    ) {
        let (mut finds, most) = (Vec::new(), if self.wanted == Wanted::All { usize::MAX } else { 1 });
        for house in bits(self.pending.houses) {
            self.board.spend(4);
            let before = finds.len();
            finds.extend(look(self.board, self.state, house).into_iter().take(most));
            if finds.len() == before {
                self.pending.houses &= !(1 << house);
            }
        }
        finds.sort_by_key(|&(cost, _)| cost);
        self.offer(finds.into_iter().map(|(_, found)| found));
    }

    /// Marks the houses that a changed group reaches into as changed too, for rules that look across their borders.
    pub(super) fn spread_to_houses(&mut self) {
        for group in (std::mem::take(&mut self.pending.groups) & self.state.active).iter() {
            self.pending.houses |= self.board.houses_touching(self.board.groups[group].set & self.state.open);
        }
    }
}

/// The finds, and then one more that is looked for only if it is wanted.
pub(super) fn and_then(
    first: impl IntoIterator<Item = Found>,
    then: impl FnOnce() -> Option<Found>,
) -> impl Iterator<Item = Found> {
    first.into_iter().chain(std::iter::once_with(then).flatten())
}
