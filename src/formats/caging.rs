//! Cages for the formats that give each cell a cage, or give the walls between cells.

use std::collections::HashMap;
use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;

use super::draft::{Draft, Spot};
use super::format::WriteError;
use crate::model::{Cage, Cell, Feature, Kind, Op, Puzzle};

/// Two neighbours by index, the second to the right of the first or below it.
pub(super) type Border = (usize, usize);

/// The borders between left and right neighbours row by row, then between upper and lower ones column by column.
pub(super) fn borders(size: u8) -> impl Iterator<Item = Border> + Clone {
    let size = usize::from(size);
    let along = (0..size).cartesian_product(1..size);
    let sideways = along.clone().map(move |(row, column)| (row * size + column - 1, row * size + column));
    sideways.chain(along.map(move |(column, row)| ((row - 1) * size + column, row * size + column)))
}

/// The cells that share a name, in the order of their first cells. Names come in reading order.
pub(super) fn groups<T: Hash + Eq>(size: u8, names: impl IntoIterator<Item = T>) -> IndexMap<T, Vec<Cell>> {
    let mut groups = IndexMap::<T, Vec<Cell>>::new();
    for (index, name) in names.into_iter().enumerate() {
        groups.entry(name).or_default().push(Cell::from_index(index, size));
    }
    groups
}

/// The areas that these open borders join, in the order of their first cells.
pub(super) fn areas(size: u8, open: impl IntoIterator<Item = Border>) -> Vec<Vec<Cell>> {
    let mut labels = (0..usize::from(size).pow(2)).collect_vec();
    for (one, other) in open {
        let (kept, dropped) = (labels[one], labels[other]);
        labels.iter_mut().filter(|label| **label == dropped).for_each(|label| *label = kept);
    }
    groups(size, labels).into_values().collect()
}

/// A target as it stands in one cell of its cage.
#[derive(Clone)]
pub(super) struct WrittenClue {
    pub(super) target: u64,
    pub(super) op: Option<Op>,
    pub(super) spot: Spot,
}

impl WrittenClue {
    pub(super) fn none(spot: Spot) -> Self {
        Self { target: 0, op: Some(Op::NoClue), spot }
    }
}

impl WrittenClue {
    /// The total of a format in which 0 stands for none.
    pub(super) fn total(target: u64, spot: Spot) -> Self {
        Self { target, op: (target == 0).then_some(Op::NoClue), spot }
    }
}

impl Draft<'_> {
    /// The operation of a cage with this sign or none. In a killer, `=` only parts a sum from its cells.
    pub(super) fn op_of(&self, sign: Option<Op>, cell_count: usize) -> Op {
        let sign = sign.filter(|&op| op != Op::Equal || self.puzzle.kind != Kind::Killer);
        sign.unwrap_or(super::words::bare_op(self.puzzle.kind, cell_count))
    }

    pub(super) fn add_clued(&mut self, WrittenClue { target, op, spot }: WrittenClue, cells: &[Cell]) {
        let op = self.op_of(op, cells.len());
        self.add_cage(target, op, spot.clone(), cells.iter().map(|&cell| (cell, spot.clone())));
    }

    /// Makes each area a cage with the one clue that stands in it. A lone cell with none is left uncaged.
    pub(super) fn add_areas(
        &mut self,
        areas: &[Vec<Cell>],
        clues: &HashMap<Cell, WrittenClue>,
        spot: impl Fn(Cell) -> Spot,
    ) {
        for cells in areas {
            let message = match cells.iter().filter_map(|cell| Some((cell, clues.get(cell)?))).collect_vec()[..] {
                [] if self.is_layout && (cells.len() > 1 || !self.puzzle.partial) => {
                    self.add_clued(WrittenClue::none(spot(cells[0])), cells);
                    continue;
                }
                [] if cells.len() == 1 => continue,
                [(_, clue)] => {
                    self.add_clued(clue.clone(), cells);
                    continue;
                }
                [] => format!("cage {} has no target", cells[0]),
                [(one, _), (other, _), ..] => {
                    format!("cage {} has two targets, at {one} and {other}: a wall may be missing", cells[0])
                }
            };
            self.lost_cells = true;
            self.fault(spot(cells[0]), message);
        }
    }

    /// For the formats in which a cell in no cage is deliberate.
    pub(super) fn allow_uncaged(&mut self) {
        let puzzle = &self.puzzle;
        let is_bare = |cell| puzzle.cage_at(cell).is_none() && !puzzle.givens.contains_key(&cell);
        self.puzzle.partial = puzzle.cells().any(is_bare);
    }
}

/// A puzzle as a writer sees it, with the demands that a format may make of it.
pub(super) struct CageMap<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// In the order of their first cells.
    pub(super) cages: Vec<&'a Cage>,
    /// For each cell, its cage's position in `cages`.
    pub(super) owners: Vec<Option<usize>>,
}

impl<'a> CageMap<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let cages = puzzle.cages.iter().sorted_by_key(|cage| cage.head()).collect_vec();
        let owners = puzzle.cells().map(|cell| cages.iter().position(|cage| cage.cells.contains(&cell))).collect();
        Self { puzzle, cages, owners }
    }

    pub(super) fn is_open(&self, (one, other): Border) -> bool {
        self.owners[one].is_some() && self.owners[one] == self.owners[other]
    }

    /// The cage whose first cell this is.
    pub(super) fn headed_by(&self, cell: Cell) -> Option<&'a Cage> {
        self.owners[cell.index(self.puzzle.size)].map(|owner| self.cages[owner]).filter(|cage| cage.head() == cell)
    }

    pub(super) fn need_kind(&self, kind: Kind) -> Result<(), WriteError> {
        let why = if kind == Kind::Killer { "it is for killers only" } else { "it is for Calcudoku only" };
        refuse_if((self.puzzle.kind != kind).then(|| why.to_owned()))
    }

    /// Refuses whatever the puzzle has beyond the plain rules that the format does not hold.
    pub(super) fn need_only(&self, holds: impl Fn(Feature) -> bool) -> Result<(), WriteError> {
        let others = self.puzzle.features().filter(|&feature| !holds(feature)).join(", or ");
        refuse_if((!others.is_empty()).then(|| format!("it has no way to write {others}")))
    }

    pub(super) fn need_no_givens(&self) -> Result<(), WriteError> {
        refuse_if(self.puzzle.givens.keys().next().map(|cell| format!("it has no givens, and {cell} is one")))
    }

    pub(super) fn need_all_caged(&self) -> Result<(), WriteError> {
        let uncaged = self.puzzle.cells().zip(&self.owners).find(|(_, owner)| owner.is_none());
        refuse_if(uncaged.map(|(cell, _)| format!("it has every cell in a cage, and {cell} is in none")))
    }

    pub(super) fn need_connected(&self) -> Result<(), WriteError> {
        let areas = areas(self.puzzle.size, borders(self.puzzle.size).filter(|&border| self.is_open(border)));
        let split = self.cages.iter().find(|cage| !areas.contains(&cage.cells));
        refuse_if(split.map(|cage| format!("it has only walls between cells, and cage {} is in pieces", cage.head())))
    }
}

pub(super) fn refuse_if(why: Option<String>) -> Result<(), WriteError> {
    why.map_or(Ok(()), |why| Err(WriteError::new(why)))
}
