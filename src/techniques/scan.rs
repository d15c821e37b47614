//! What a finder is handed: the position, and what has changed since it last looked.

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

pub(crate) struct Scan<'a> {
    pub board: &'a mut Board,
    pub state: &'a State,
    pub pending: &'a mut Pending,
    /// Inside a what-if no new hidden cage or list is made.
    pub may_create: bool,
    /// Units of work done.
    pub work: u64,
}

impl Scan<'_> {
    pub(super) fn can_create(&self) -> bool {
        self.may_create && self.board.has_room()
    }

    /// The first find among the changed groups: cages from the smallest, then hidden cages from the oldest.
    #[inline]
    pub(super) fn first_group(&mut self, mut look: impl FnMut(&mut Self, GroupId) -> Option<Found>) -> Option<Found> {
        self.pending.groups &= self.state.active;
        for group in self.pending.groups.iter() {
            self.work += 1;
            if let Some(found) = look(self, group) {
                return Some(found);
            }
            self.pending.groups.remove(group);
        }
        None
    }

    /// The first find among the changed houses.
    #[inline]
    pub(super) fn first_house(&mut self, mut look: impl FnMut(&mut Self, HouseId) -> Option<Found>) -> Option<Found> {
        for house in bits(self.pending.houses) {
            self.work += 1;
            if let Some(found) = look(self, house) {
                return Some(found);
            }
            self.pending.houses &= !(1 << house);
        }
        None
    }

    /// The find of least cost among the changed houses.
    pub(super) fn best_house<T>(
        &mut self,
        mut look: impl FnMut(&mut Self, HouseId) -> Option<(usize, T)>,
    ) -> Option<T> {
        let mut best: Option<(usize, T)> = None;
        for house in bits(self.pending.houses) {
            self.work += 4;
            match look(self, house) {
                None => self.pending.houses &= !(1 << house),
                Some(found) if best.as_ref().is_none_or(|best| found.0 < best.0) => best = Some(found),
                Some(_) => {}
            }
        }
        best.map(|(_, found)| found)
    }

    /// Marks the houses that a changed group reaches into as changed too, for rules that look across their borders.
    pub(super) fn spread_to_houses(&mut self) {
        for group in (std::mem::take(&mut self.pending.groups) & self.state.active).iter() {
            self.pending.houses |= self.board.houses_touching(self.board.groups[group].set & self.state.open);
        }
    }
}
