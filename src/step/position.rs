//! The grid as it stands between two steps.

use std::collections::BTreeMap;

use super::{Changes, Fact, FactId, Step};
use crate::model::{Cell, Digits, Puzzle};

/// The digits, candidates and facts at one moment of a walkthrough. It trusts the steps; `verify` does not.
#[derive(Clone, Debug)]
pub struct Position<'p> {
    puzzle: &'p Puzzle,
    candidates: Vec<Digits>,
    digits: Vec<Option<u8>>,
    facts: BTreeMap<FactId, Fact>,
}

impl<'p> Position<'p> {
    /// The position before the first step: every digit everywhere, then the givens and the player's progress.
    pub fn start(puzzle: &'p Puzzle) -> Self {
        let cells = usize::from(puzzle.size).pow(2);
        let (candidates, digits) = (vec![Digits::all(puzzle.size); cells], vec![None; cells]);
        let mut position = Self { puzzle, candidates, digits, facts: BTreeMap::new() };
        for (&cell, &digit) in puzzle.givens.iter().chain(&puzzle.progress.digits) {
            position.place(cell, digit);
        }
        for (&cell, &marks) in &puzzle.progress.marks {
            position.keep(cell, marks);
        }
        position
    }

    /// Moves on by one step.
    pub fn apply(&mut self, step: &Step) {
        self.change(&step.changes);
    }

    /// The digits that the cell may still hold.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.index(cell).map_or(Digits::NONE, |index| self.candidates[index])
    }

    /// The digit placed in the cell.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.digits[self.index(cell)?]
    }

    pub(crate) fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    /// A fact that an earlier step stated.
    pub fn fact(&self, id: FactId) -> Option<&Fact> {
        self.facts.get(&id)
    }

    pub(crate) fn change(&mut self, changes: &Changes) {
        for (&cell, &digits) in &changes.removes {
            self.keep(cell, Digits::all(self.puzzle.size) - digits);
        }
        for (&cell, &digit) in &changes.places {
            self.place(cell, digit);
        }
        self.facts.extend(changes.facts.iter().map(|fact| (fact.id, fact.clone())));
    }

    fn place(&mut self, cell: Cell, digit: u8) {
        let Some(index) = self.index(cell) else { return };
        let placed = Digits::from_iter([digit]);
        self.digits[index] = Some(digit);
        self.candidates[index] &= placed;
        for peer in self.puzzle.peers(cell) {
            self.candidates[peer.index(self.puzzle.size)] -= placed;
        }
    }

    pub(crate) fn keep(&mut self, cell: Cell, digits: Digits) {
        if let Some(index) = self.index(cell) {
            self.candidates[index] &= digits;
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let size = self.puzzle.size;
        (cell.row() <= size && cell.column() <= size).then(|| cell.index(size))
    }
}
