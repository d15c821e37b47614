//! Where the houses and cages lie.

use std::ops::Range;

use wide::{CmpEq, i8x16};

use crate::model::{Cell, CellSet, House, MAX_HOUSES, Puzzle};

/// A cell's number. Rows are 16 apart at every size, so that any byte indexes a grid without a check.
pub(super) type Spot = u8;

pub(super) const SPOTS: usize = 256;

pub(super) fn spot(cell: Cell) -> Spot {
    (cell.row() - 1) * 16 + (cell.column() - 1)
}

pub(super) fn area(spots: &[Spot]) -> CellSet {
    spots.iter().map(|&spot| usize::from(spot)).collect()
}

pub(super) struct Geometry {
    pub size: usize,
    /// Every digit, with bit 0 for the digit 1.
    pub digits: u16,
    /// How many houses there are. The rows come first, then the columns, then any boxes, then any others.
    pub houses: usize,
    pub boxes: Range<usize>,
    pub house_total: i64,
    /// A house of a smaller grid is filled up with the last spot, which that grid lacks.
    members: [[Spot; 16]; MAX_HOUSES],
    houses_of: [u64; SPOTS],
    /// The number of each cell's cage, from 1. Zero where there is none to forbid a repeat.
    cage_of: [u8; SPOTS],
}

impl Geometry {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = usize::from(puzzle.size);
        let (digits, boxes) = (((1u32 << size) - 1) as u16, 2 * size..2 * size);
        let (members, houses_of, cage_of) = ([[Spot::MAX; 16]; MAX_HOUSES], [0; SPOTS], [0; SPOTS]);
        let mut geometry =
            Self { size, digits, houses: 0, boxes, house_total: puzzle.house_total(), members, houses_of, cage_of };
        for (number, house) in puzzle.houses().enumerate() {
            geometry.houses += 1;
            geometry.boxes.end += usize::from(matches!(house, House::Box(_)));
            for (member, cell) in geometry.members[number].iter_mut().zip(puzzle.cells_of(house)) {
                *member = spot(cell);
                geometry.houses_of[usize::from(*member)] |= 1 << number;
            }
        }
        if puzzle.cage_digits_differ() {
            for (number, cage) in (1..=u8::MAX).zip(puzzle.cages.iter().filter(|cage| cage.cells.len() > 1)) {
                cage.cells.iter().for_each(|&cell| geometry.cage_of[usize::from(spot(cell))] = number);
            }
        }
        geometry
    }

    /// Every cell, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.size).flat_map(|row| self.house(row).iter().copied())
    }

    #[inline]
    pub fn house(&self, house: usize) -> &[Spot] {
        &self.members[house][..self.size]
    }

    #[inline]
    pub fn member(&self, house: usize, place: usize) -> Spot {
        self.members[house][place % 16]
    }

    /// The places in the house of those of these cells that are in it, as bits.
    pub fn places(&self, house: usize, spots: &[Spot]) -> u16 {
        let members = i8x16::new(self.members[house].map(|spot| spot as i8));
        let among = |found: i8x16, &spot: &Spot| found | members.cmp_eq(i8x16::splat(spot as i8));
        spots.iter().fold(i8x16::splat(0), among).move_mask() as u16
    }

    pub fn house_area(&self, house: usize) -> CellSet {
        area(self.house(house))
    }

    #[inline]
    fn houses_of(&self, spot: Spot) -> u64 {
        self.houses_of[usize::from(spot)]
    }

    #[inline]
    pub fn holds(&self, house: usize, spot: Spot) -> bool {
        self.houses_of(spot) >> house & 1 == 1
    }

    /// The houses that hold two or more of these cells.
    pub fn shared_houses(&self, spots: &[Spot]) -> u64 {
        let add = |(once, twice), houses: u64| (once | houses, twice | once & houses);
        spots.iter().map(|&spot| self.houses_of(spot)).fold((0, 0), add).1
    }

    /// Whether two cells must hold different digits.
    #[inline]
    pub fn differ(&self, a: Spot, b: Spot) -> bool {
        let cage = self.cage_of[usize::from(a)];
        (self.houses_of(a) & self.houses_of(b) != 0) | ((cage != 0) & (cage == self.cage_of[usize::from(b)]))
    }

    pub fn all_differ(&self, spots: &[Spot]) -> bool {
        spots.iter().enumerate().all(|(at, &a)| spots[..at].iter().all(|&b| self.differ(a, b)))
    }
}
