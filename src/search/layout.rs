//! Where the houses and cages lie.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::model::{Cell, Kind, Puzzle};

/// A cell's number. Rows are 16 apart at every size, so that any byte indexes a grid without a check.
pub(super) type Spot = u8;

pub(super) const SPOTS: usize = 256;
pub(super) const HOUSES: usize = 48;

pub(super) fn spot(cell: Cell) -> Spot {
    (cell.row() - 1) * 16 + (cell.column() - 1)
}

/// The positions of the bits that are set, lowest first.
#[inline]
pub(super) fn bits(word: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Area([u64; 4]);

impl Area {
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.0[usize::from(spot / 64)] >> (spot % 64) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Spot> + Clone {
        (0..4).flat_map(move |word| bits(self.0[word]).map(move |bit| (word * 64 + bit) as Spot))
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }
}

impl FromIterator<Spot> for Area {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut words = [0; 4];
        spots.into_iter().for_each(|spot| words[usize::from(spot / 64)] |= 1 << (spot % 64));
        Self(words)
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitXor for Area {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

pub(super) struct Layout {
    pub size: usize,
    /// Every digit, with bit 0 for the digit 1.
    pub digits: u16,
    /// How many houses there are. The rows come first, then the columns, then any boxes.
    pub houses: usize,
    members: [[Spot; 16]; HOUSES],
    houses_of: [u64; SPOTS],
    place_in_box: [u8; SPOTS],
    /// The number of each cell's killer cage, from 1. Zero where there is none to forbid a repeat.
    cage_of: [u8; SPOTS],
}

impl Layout {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = usize::from(puzzle.size);
        let digits = ((1u32 << size) - 1) as u16;
        let (members, houses_of, cage_of) = ([[0; 16]; HOUSES], [0; SPOTS], [0; SPOTS]);
        let mut layout = Self { size, digits, houses: 0, members, houses_of, place_in_box: [0; SPOTS], cage_of };
        for line in 0..size {
            layout.add_house(line, (line, 0), (1, size));
            layout.add_house(size + line, (0, line), (size, 1));
        }
        if let Some((height, width)) = puzzle.box_shape() {
            let (height, width) = (usize::from(height), usize::from(width));
            for number in 0..size {
                layout.add_house(
                    2 * size + number,
                    (number / height * height, number % height * width),
                    (height, width),
                );
            }
        }
        if puzzle.kind == Kind::Killer {
            for (number, cage) in (1..=u8::MAX).zip(puzzle.cages.iter().filter(|cage| cage.cells.len() > 1)) {
                cage.cells.iter().for_each(|&cell| layout.cage_of[usize::from(spot(cell))] = number);
            }
        }
        layout
    }

    fn add_house(&mut self, house: usize, (top, left): (usize, usize), (height, width): (usize, usize)) {
        self.houses += 1;
        for row in 0..height {
            for column in 0..width {
                let spot = (top + row) * 16 + left + column;
                self.members[house][row * width + column] = spot as Spot;
                self.houses_of[spot] |= 1 << house;
                self.place_in_box[spot] = (row * width + column) as u8;
            }
        }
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
        let shape = usize::from(house >= self.size) + usize::from(house >= 2 * self.size);
        let place = |spot: Spot| [spot % 16, spot / 16, self.place_in_box[usize::from(spot)]][shape];
        spots.iter().fold(0, |places, &spot| places | u16::from(self.holds(house, spot)) << place(spot))
    }

    pub fn house_area(&self, house: usize) -> Area {
        self.house(house).iter().copied().collect()
    }

    /// The sum of a house's digits.
    pub fn house_sum(&self) -> i64 {
        (self.size * (self.size + 1) / 2) as i64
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
