//! The verifier's own record of the digits, candidates and facts.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::constraint::{Constraint, Marks, SLOTS};
use super::{Checked, require};
use crate::model::{Cell, Digits, MAX_SIZE, Puzzle};
use crate::step::{Changes, FactId, Premise};

/// A symmetric relation between different cells.
#[derive(Clone)]
pub(super) struct Pairs([[u16; MAX_SIZE as usize]; SLOTS]);

impl Pairs {
    pub const NONE: Self = Self([[0; MAX_SIZE as usize]; SLOTS]);

    /// Relates those of the cells that pass the test.
    pub fn join(&mut self, cells: &[Cell], test: impl Fn(Cell, Cell) -> bool) {
        for (&a, &b) in cells.iter().cartesian_product(cells).filter(|&(&a, &b)| a != b && test(a, b)) {
            self.0[a.index(MAX_SIZE)][usize::from(b.row() - 1)] |= 1 << (b.column() - 1);
        }
    }

    pub fn has(&self, a: Cell, b: Cell) -> bool {
        self.0[a.index(MAX_SIZE)][usize::from(b.row() - 1)] >> (b.column() - 1) & 1 == 1
    }
}

pub(super) struct Grid<'p> {
    pub puzzle: &'p Puzzle,
    /// The cells that share a house or a killer cage.
    pub sees: Pairs,
    pub marks: Marks,
    pub placed: BTreeMap<Cell, u8>,
    /// The houses, the cages, the relations, and the facts stated so far.
    constraints: BTreeMap<Premise, Constraint>,
}

impl<'p> Grid<'p> {
    /// Every digit everywhere, then the givens and the player's progress.
    pub fn start(puzzle: &'p Puzzle) -> Checked<Self> {
        require!((1..=MAX_SIZE).contains(&puzzle.size), "its size is not from 1 to {MAX_SIZE}");
        let marks = Marks([Digits::all(puzzle.size); SLOTS]);
        let mut grid = Self { puzzle, sees: Pairs::NONE, marks, placed: BTreeMap::new(), constraints: BTreeMap::new() };
        let caged = || puzzle.cages.iter().flat_map(|cage| &cage.cells);
        require!(caged().all_unique(), "its cages overlap");
        caged().try_for_each(|&cell| grid.check_cell(cell))?;
        for house in puzzle.houses() {
            let cells = puzzle.cells_of(house).collect_vec();
            grid.sees.join(&cells, |_, _| true);
            grid.constraints.insert(Premise::House(house), Constraint::naming(&cells));
        }
        for cage in &puzzle.cages {
            let head = cage.cells.iter().min().ok_or("one of its cages has no cells")?;
            grid.sees.join(&cage.cells, |_, _| puzzle.cage_digits_differ());
            grid.constraints.insert(Premise::Cage(*head), Constraint::of_cage(cage));
        }
        for (number, (left, is, right)) in (1..).zip(puzzle.compared()) {
            let relation = Constraint::of_relation(&puzzle.cages[left], is, &puzzle.cages[right]);
            grid.constraints.insert(Premise::Relation(number), relation);
        }
        for (&cell, &digit) in puzzle.givens.iter().chain(&puzzle.progress.digits) {
            grid.check_cell(cell)?;
            grid.check_digit(digit)?;
            grid.place(cell, digit);
        }
        for (&cell, &marks) in &puzzle.progress.marks {
            grid.check_cell(cell)?;
            grid.marks[cell] &= marks;
        }
        Ok(grid)
    }

    pub fn check_cell(&self, cell: Cell) -> Checked {
        require!(cell.row().max(cell.column()) <= self.puzzle.size, "{cell} is off the grid");
        Ok(())
    }

    pub fn check_digit(&self, digit: u8) -> Checked {
        require!((1..=self.puzzle.size).contains(&digit), "{digit} is not a digit of this grid");
        Ok(())
    }

    /// What a cage or fact says. Of a house it gives only the cells: the reasons do the counting.
    pub fn constraint(&self, premise: Premise) -> Checked<&Constraint> {
        self.constraints.get(&premise).ok_or_else(|| format!("{premise} is no house, cage or earlier fact"))
    }

    pub fn apply(&mut self, changes: &Changes) {
        for (&cell, &digits) in &changes.removes {
            self.marks[cell] -= digits;
        }
        for (&cell, &digit) in &changes.places {
            self.place(cell, digit);
        }
        self.constraints.extend(changes.facts.iter().map(|fact| (Premise::Fact(fact.id), Constraint::of_fact(fact))));
    }

    pub fn forget(&mut self, fact: FactId) {
        self.constraints.remove(&Premise::Fact(fact));
    }

    fn place(&mut self, cell: Cell, digit: u8) {
        self.placed.insert(cell, digit);
        self.marks[cell] &= Digits::only(digit);
        for peer in self.puzzle.cells().filter(|&peer| self.sees.has(cell, peer)) {
            self.marks[peer] -= Digits::only(digit);
        }
    }

    /// Whether these digits fill the grid and keep every rule of the puzzle.
    pub fn is_solved_by(&self, digit: impl Fn(Cell) -> Option<u8>) -> bool {
        let (puzzle, digits) = (self.puzzle, 1..=self.puzzle.size);
        let digits_of = |cells: &[Cell]| cells.iter().filter_map(|&cell| digit(cell)).collect_vec();
        puzzle.cells().all(|cell| digit(cell).is_some_and(|digit| digits.contains(&digit)))
            && puzzle.cells().tuple_combinations().all(|(a, b)| !self.sees.has(a, b) || digit(a) != digit(b))
            && puzzle.givens.iter().all(|(&cell, &given)| digit(cell) == Some(given))
            && self
                .constraints
                .iter()
                .all(|(premise, it)| matches!(premise, Premise::Fact(_)) || it.law.holds(&digits_of(&it.cells)))
    }
}
