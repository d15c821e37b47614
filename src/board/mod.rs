//! What the techniques read: the grid's geometry, its groups, and the candidates and combinations left.

mod areas;
mod arrange;
mod geometry;
mod group;
mod memo;
mod orientation;
mod state;
mod variants;

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

pub(crate) use areas::Area;
pub(crate) use arrange::{Arrangement, MAX_OPEN};
pub(crate) use geometry::Geometry;
pub(crate) use group::Group;
use smallvec::SmallVec;
pub(crate) use state::{Effect, State};
pub(crate) use variants::{Leftover, Sign};
#[cfg(test)]
pub(crate) use variants::{MOST_LEFT, MOST_LINES};

pub(crate) use crate::cages::{Clue, Combo, MAX_LISTED};
use crate::model::{BitSet, Digits, Puzzle};
pub(crate) use crate::model::{CellSet, bits};

pub(crate) type GroupSet = BitSet<12>;
/// A cell's index in reading order, once the puzzle is turned to its canonical orientation.
pub(crate) type CellId = usize;
/// Rows, then columns, then boxes, then the other houses, in the canonical orientation.
pub(crate) type HouseId = usize;
/// The cages come first, then the hidden cages in the order they were found.
pub(crate) type GroupId = usize;

/// The geometry, with every group that is known so far.
#[derive(Clone)]
pub(crate) struct Board {
    geometry: Rc<Geometry>,
    pub groups: Vec<Group>,
    pub cage_count: usize,
    /// The places in `groups` that are in use.
    present: GroupSet,
    /// For each cell, the groups that hold it.
    pub groups_at: Vec<GroupSet>,
    /// For each house, the groups with two or more cells in it, in order, each with a bit for its places in the house.
    groups_in: Vec<SmallVec<[(u16, u16); 14]>>,
    areas: Rc<OnceCell<Vec<Area>>>,
    memos: Rc<RefCell<memo::Memos>>,
    /// For each group, the number by which the memos know it, since its id may be used again.
    serials: Vec<u32>,
    /// Units of work that have not been charged yet.
    work: std::cell::Cell<u64>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (geometry, cages) = Geometry::new(puzzle);
        let mut board = Self {
            groups: Vec::with_capacity(3 * cages.len()),
            cage_count: cages.len(),
            present: GroupSet::EMPTY,
            groups_at: vec![GroupSet::EMPTY; geometry.names.len()],
            groups_in: vec![SmallVec::new(); geometry.houses.len()],
            areas: Rc::default(),
            memos: Rc::default(),
            serials: Vec::new(),
            work: std::cell::Cell::new(0),
            geometry: Rc::new(geometry),
        };
        for (cells, clue) in cages {
            board.add(Group::new(&board.geometry, cells, CellSet::EMPTY, clue));
        }
        board
    }

    /// Whether another group can be added.
    pub fn has_room(&self) -> bool {
        self.groups.len() < GroupSet::CAPACITY || self.present.len() < GroupSet::CAPACITY
    }

    pub fn present(&self) -> GroupSet {
        self.present
    }

    /// Frees the places of groups that no position and no argument names any more.
    pub fn forget(&mut self, groups: GroupSet) {
        self.present -= groups;
        for id in groups.iter() {
            let group = &self.groups[id];
            group.cells.iter().for_each(|&cell| self.groups_at[cell].remove(id));
            bits(group.shared_houses).for_each(|house| self.groups_in[house].retain(|it| usize::from(it.0) != id));
            // In tests the place is taken at once, so that an argument which still names it is caught.
            if cfg!(test) {
                self.groups[id] = self.groups[0].clone();
            }
        }
    }

    /// The active groups with two or more cells in the house, each with a bit for its places in the house.
    #[inline]
    pub fn groups_in(&self, state: &State, house: HouseId) -> impl Iterator<Item = (GroupId, u16)> {
        let all = self.groups_in[house].iter().map(|&(group, places)| (group.into(), places));
        all.filter(|&(group, _)| state.active.contains(group))
    }

    pub fn cage_at(&self, cell: CellId) -> Option<GroupId> {
        self.groups_at[cell].first().filter(|&group| group < self.cage_count)
    }

    /// The id that the group has, or will have if it is the next to be added.
    pub fn id_for(&self, group: &Group) -> GroupId {
        let mut neighbours = self.groups_at[group.cells[0]].iter();
        neighbours
            .find(|&id| self.groups[id].set == group.set && self.groups[id] == *group)
            .unwrap_or_else(|| self.present.first_absent())
    }

    /// Whether this is the other board, perhaps with more groups.
    pub fn extends(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.geometry, &other.geometry) && self.groups.starts_with(&other.groups)
    }

    #[inline]
    pub fn spend(&self, units: u64) {
        self.work.update(|work| work + units);
    }

    /// The work done since this was last asked.
    pub fn take_work(&self) -> u64 {
        self.work.take()
    }

    pub fn add(&mut self, group: Group) -> GroupId {
        let id = self.present.first_absent();
        self.present.insert(id);
        for cell in group.set.iter() {
            self.groups_at[cell].insert(id);
        }
        for house in bits(group.shared_houses) {
            let cells = self.house_cells(house).iter().rev();
            let places = cells.fold(0, |places, &cell| places << 1 | u16::from(group.set.contains(cell.into())));
            let at = self.groups_in[house].partition_point(|&(other, _)| usize::from(other) < id);
            self.groups_in[house].insert(at, (id as u16, places));
        }
        self.serials.resize(self.serials.len().max(id + 1), 0);
        self.serials[id] = self.memos.borrow_mut().next_serial();
        match self.groups.get_mut(id) {
            Some(forgotten) => *forgotten = group,
            None => self.groups.push(group),
        }
        id
    }

    /// The cage or the total that a group stands for: itself, unless it lists the combinations of another.
    pub fn root(&self, group: GroupId) -> GroupId {
        self.groups[group].lists.unwrap_or(group)
    }

    /// The cage, or the list of its combinations that has taken its place.
    #[inline]
    pub fn current(&self, state: &State, cage: GroupId) -> GroupId {
        if state.active.contains(cage) {
            return cage;
        }
        let others = self.groups_at[self.groups[cage].cells[0]] & state.active;
        others.iter().find(|&group| self.groups[group].lists == Some(cage)).unwrap_or(cage)
    }

    /// The sets of houses that totals and tallies look at, smallest first.
    pub fn areas(&self) -> &[Area] {
        self.areas.get_or_init(|| areas::all(&self.geometry))
    }

    /// The position before the first step: the givens, and the player's progress.
    pub fn start(&self, puzzle: &Puzzle) -> State {
        let mut state = State::new(self);
        for (&cell, &digit) in puzzle.givens.iter().chain(&puzzle.progress.digits) {
            state.place(self, self.id_of(cell), digit, &mut |_, _| ());
        }
        for (&cell, &marks) in &puzzle.progress.marks {
            let cell = self.id_of(cell);
            state.set(cell, state.digits(cell) & marks);
        }
        state
    }

    /// Every digit of the grid.
    pub fn all_digits(&self) -> Digits {
        Digits::all(self.size)
    }
}

impl Deref for Board {
    type Target = Geometry;

    fn deref(&self) -> &Geometry {
        &self.geometry
    }
}
