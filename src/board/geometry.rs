//! Houses and peers, which never change.

use std::ops::Range;

use super::orientation::Turn;
use super::variants::Variants;
use super::{CellId, CellSet, Clue, HouseId, bits};
use crate::model::{Cell, House, Puzzle};

pub(crate) struct Geometry {
    pub size: u8,
    turn: Turn,
    /// Each cell as the user knows it.
    pub names: Vec<Cell>,
    pub house_names: Vec<House>,
    pub cells: CellSet,
    pub houses: Vec<CellSet>,
    /// The same cells, one house after another.
    house_cells: Vec<u8>,
    /// For each cell, a bit for each of its houses.
    pub houses_at: Vec<u64>,
    /// For each cell, the cells that may not hold the same digit.
    pub peers: Vec<CellSet>,
    box_count: usize,
    /// Whether the cells of a cage all differ.
    pub cages_differ: bool,
    pub variants: Variants,
}

impl Geometry {
    /// The geometry, and the cages in canonical order: the smallest first, as a solver looks at them.
    pub(super) fn new(puzzle: &Puzzle) -> (Self, Vec<(CellSet, Clue)>) {
        let (size, turn) = (puzzle.size, Turn::canonical(puzzle));
        let mut names: Vec<Cell> = puzzle.cells().collect();
        for cell in puzzle.cells() {
            names[turn.apply(cell, size)] = cell;
        }
        let (house_names, houses): (Vec<House>, Vec<CellSet>) = turn.houses(puzzle).into_iter().unzip();

        let mut cages: Vec<(CellSet, Clue)> =
            (puzzle.cages.iter()).map(|cage| (turn.cells(cage.cells.iter().copied(), size), Clue::of(cage))).collect();
        cages.sort_by_cached_key(|(cells, _)| (cells.len(), cells.first()));

        let cages_differ = puzzle.cage_digits_differ();
        let mut peers = vec![CellSet::EMPTY; names.len()];
        for &unit in houses.iter().chain(cages.iter().filter(|_| cages_differ).map(|(cells, _)| cells)) {
            unit.iter().for_each(|cell| peers[cell] |= unit - CellSet::only(cell));
        }
        let mut houses_at = vec![0; names.len()];
        for (house, cells) in houses.iter().enumerate() {
            cells.iter().for_each(|cell| houses_at[cell] |= 1 << house);
        }
        let box_count = house_names.iter().filter(|house| matches!(house, House::Box(_))).count();
        let cage_id = |index: usize| {
            let head = turn.apply(puzzle.cages[index].head(), size);
            cages.iter().position(|(cells, _)| cells.contains(head)).unwrap_or_default()
        };
        let geometry = Self {
            variants: Variants::new(puzzle, &houses, box_count, cage_id),
            size,
            turn,
            cells: (0..names.len()).collect(),
            names,
            box_count,
            house_names,
            house_cells: houses.iter().flat_map(CellSet::iter).map(|cell| cell as u8).collect(),
            houses,
            houses_at,
            peers,
            cages_differ,
        };
        (geometry, cages)
    }

    pub fn id_of(&self, cell: Cell) -> CellId {
        self.turn.apply(cell, self.size)
    }

    #[inline]
    pub fn house_cells(&self, house: HouseId) -> &[u8] {
        let size = usize::from(self.size);
        &self.house_cells[house * size..][..size]
    }

    /// What the digits of one house add up to.
    pub fn house_total(&self) -> i64 {
        i64::from(self.size) * (i64::from(self.size) + 1) / 2
    }

    /// The rows, and the columns.
    pub fn lines(&self) -> [Range<HouseId>; 2] {
        let size = usize::from(self.size);
        [0..size, size..2 * size]
    }

    pub fn boxes(&self) -> Range<HouseId> {
        let first = 2 * usize::from(self.size);
        first..first + self.box_count
    }

    /// A bit for each house of the division that has this house; none if it is no row, column or box.
    #[inline]
    pub fn division_of(&self, house: HouseId) -> u64 {
        let [rows, columns] = self.lines();
        let division = [rows, columns, self.boxes()].into_iter().find(|houses| houses.contains(&house));
        division.map_or(0, |houses| (1 << houses.end) - (1 << houses.start))
    }

    /// A bit for every house.
    pub fn all_houses(&self) -> u64 {
        u64::MAX >> (64 - self.houses.len())
    }

    /// A bit for each house that holds all these cells.
    #[inline]
    pub fn houses_holding(&self, cells: CellSet) -> u64 {
        cells.iter().fold(self.all_houses(), |houses, cell| houses & self.houses_at[cell])
    }

    /// A bit for each house that holds any of these cells.
    #[inline]
    pub fn houses_touching(&self, cells: CellSet) -> u64 {
        cells.iter().fold(0, |houses, cell| houses | self.houses_at[cell])
    }

    #[inline]
    pub fn cells_of(&self, houses: u64) -> CellSet {
        bits(houses).fold(CellSet::EMPTY, |cells, house| cells | self.houses[house])
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells, |seeing, cell| seeing & self.peers[cell])
    }

    /// A bound on how often one digit can occur among these cells: once in each row, column or box that they touch.
    pub fn most_repeats(&self, cells: CellSet) -> u8 {
        let (touched, size) = (self.houses_touching(cells), usize::from(self.size));
        let of_shape = |shape: usize| (touched >> (shape * size) & ((1 << size) - 1)).count_ones() as u8;
        let by_lines = of_shape(0).min(of_shape(1));
        if self.box_count == 0 { by_lines } else { by_lines.min(of_shape(2)) }
    }
}
