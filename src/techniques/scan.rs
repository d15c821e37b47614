//! What a finder is handed: the position, what has changed since it last looked, and a place to put its finds.

use smallvec::SmallVec;

use super::Found;
use super::total::Lead;
use crate::board::{Board, CellSet, GroupId, GroupSet, HouseId, State, bits};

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

pub(crate) type Finds = SmallVec<[Found; 8]>;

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
        let (before, mut finds) = (self.found.len(), finds.into_iter());
        while !self.is_done()
            && let Some(found) = finds.next()
        {
            self.found.push(found);
        }
        self.found.len() > before
    }

    /// Like `each_group`, with a second look at each group that is taken only if its find is wanted.
    #[inline]
    pub(super) fn each_group_twice(
        &mut self,
        first: impl Fn(&'a Board, &'a State, GroupId) -> Option<Found>,
        second: impl Fn(&'a Board, &'a State, GroupId) -> Option<Found>,
    ) {
        self.visit_groups(|scan, group| {
            let any = scan.take(first(scan.board, scan.state, group));
            any | (!scan.is_done() && scan.take(second(scan.board, scan.state, group)))
        })
    }

    /// Like `each_group`, for a look that has one find at most. This spares copying a find that is not there.
    #[inline]
    pub(super) fn each_group_once(&mut self, look: impl Fn(&'a Board, &'a State, GroupId) -> Option<Found>) {
        self.visit_groups(|scan, group| scan.take(look(scan.board, scan.state, group)))
    }

    /// Looks at the changed groups: cages from the smallest, then hidden cages from the oldest.
    #[inline]
    pub(super) fn each_group<I: IntoIterator<Item = Found>>(
        &mut self,
        mut look: impl FnMut(&'a Board, &'a State, GroupId) -> I,
    ) {
        self.visit_groups(|scan, group| scan.offer(look(scan.board, scan.state, group)))
    }

    #[inline]
    pub(super) fn take(&mut self, found: Option<Found>) -> bool {
        found.map(|found| self.found.push(found)).is_some()
    }

    /// A group stays pending if `visit` finds something in it.
    #[inline]
    pub(super) fn visit_groups(&mut self, mut visit: impl FnMut(&mut Self, GroupId) -> bool) {
        self.pending.groups &= self.state.active;
        if self.pending.groups.is_empty() {
            return;
        }
        for group in self.pending.groups.iter() {
            if self.is_done() {
                return;
            }
            self.board.spend(1);
            if !visit(self, group) {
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
        self.visit_houses(|scan, house| scan.offer(look(scan.board, scan.state, house)))
    }

    /// A house stays pending if `visit` finds something in it.
    #[inline]
    pub(super) fn visit_houses(&mut self, mut visit: impl FnMut(&mut Self, HouseId) -> bool) {
        for house in bits(self.pending.houses) {
            if self.is_done() {
                return;
            }
            self.board.spend(1);
            if !visit(self, house) {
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
            look(self.board, self.state, house).into_iter().take(most).for_each(|found| finds.push(found));
            if finds.len() == before {
                self.pending.houses &= !(1 << house);
            }
        }
        finds.sort_by_key(|&(cost, _)| cost);
        self.offer(finds.into_iter().map(|(_, found)| found));
    }

    /// Marks the houses that a changed group reaches into as changed too, for rules that look across their borders.
    pub(super) fn spread_to_houses(&mut self) {
        let changed = std::mem::take(&mut self.pending.groups) & self.state.active;
        let cells = changed.iter().fold(CellSet::EMPTY, |cells, group| cells | self.board.groups[group].set);
        self.pending.houses |= self.board.houses_touching(cells & self.state.open);
    }
}
