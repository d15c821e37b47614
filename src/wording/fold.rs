//! Folds steps into numbered moves, and marks the key move.
//!
//! A move is one argument with the clean-ups and singles that follow from it. A new argument gets a new number, and
//! so does a clean-up that owes nothing to the move before it, is harder than that move, or would make it too long to
//! take in. Cages that only have their lists brought up to date share a move.

use std::collections::BTreeMap;

use super::Book;
use crate::model::{Cell, Puzzle};
use crate::step::{FactId, Level, Premise, Reason, Rule, Step};

/// The most steps in a move, singles aside. What cages give alone may take more, and a list is never parted from the
/// step that follows straight from it.
const LONGEST: usize = 8;

/// This many singles at the end of a walkthrough are a move of their own.
const FINISH: usize = 6;

/// Whether the step only writes in a digit that is plain to see.
pub(super) fn is_single(step: &Step) -> bool {
    matches!(step.reason, Reason::NakedSingle { .. } | Reason::HiddenSingle { .. } | Reason::LastCell { .. })
        && !step.contradiction
}

/// Whether the step is what a cage gives alone, or a single.
pub(super) fn is_opening(step: &Step) -> bool {
    let alone = || !step.uses.iter().any(|used| matches!(used, Premise::Fact(_)));
    let locks = step.rule == Rule::CageLine && matches!(step.reason, Reason::Locked { .. });
    is_single(step) || (locks || matches!(step.rule, Rule::ForcedCombination | Rule::CageCombinations)) && alone()
}

/// Whether the step is routine: it looks at one cage, or at one digit or subset in plain sight.
pub(super) fn is_clean_up(step: &Step) -> bool {
    match step.reason {
        Reason::Combinations { .. }
        | Reason::Bounds { .. }
        | Reason::Factors { .. }
        | Reason::Locked { .. }
        | Reason::Needed { .. }
        | Reason::NakedSubset { .. }
        | Reason::Difference { .. }
        | Reason::NakedSingle { .. }
        | Reason::HiddenSingle { .. }
        | Reason::LastCell { .. } => true,
        _ => matches!(step.rule, Rule::Pointing | Rule::CageLine),
    }
}

/// Sets every step's move number, and marks the key step: the hardest, or the one already marked among equals.
pub(super) fn number(puzzle: &Puzzle, steps: &mut [Step], book: &dyn Book) {
    let starts = Folder::new(puzzle, book, steps).starts();
    let mut number = 0;
    for (step, starts) in steps.iter_mut().zip(starts) {
        number += u32::from(starts);
        step.move_number = number;
    }
    let proposed = steps.iter_mut().map(|step| (std::mem::take(&mut step.key), step));
    let argued = proposed.filter(|(_, step)| step.rule != Rule::Guess);
    let key = argued.max_by_key(|(is_proposed, step)| (book.hardness(step.rule), *is_proposed)).map(|(_, step)| step);
    if let Some(step) = key.filter(|step| number > 1 && book.hardness(step.rule).0 > Level::Beginner) {
        step.key = true;
    }
}

struct Folder<'a> {
    puzzle: &'a Puzzle,
    book: &'a dyn Book,
    steps: &'a [Step],
    /// The step that states each fact, and the fact's cells.
    facts: BTreeMap<FactId, (usize, [&'a [Cell]; 2])>,
}

impl<'a> Folder<'a> {
    fn new(puzzle: &'a Puzzle, book: &'a dyn Book, steps: &'a [Step]) -> Self {
        let stated = |(index, step): (usize, &'a Step)| {
            step.changes.facts.iter().map(move |fact| (fact.id, (index, [&fact.cells[..], &fact.against[..]])))
        };
        Self { puzzle, book, steps, facts: steps.iter().enumerate().flat_map(stated).collect() }
    }

    /// For each step, whether it starts a move.
    fn starts(&self) -> Vec<bool> {
        let finish = self.steps.len() - self.steps.iter().rev().take_while(|step| is_single(step)).count();
        let finish = Some(finish).filter(|finish| self.steps.len() - finish >= FINISH);
        let mut start = 0;
        let starts = |index: usize| {
            let is_new = index == 0 || Some(index) == finish || !self.continues(start, index);
            start = if is_new { index } else { start };
            is_new
        };
        (0..self.steps.len()).map(starts).collect()
    }

    fn continues(&self, start: usize, index: usize) -> bool {
        let (current, step) = (&self.steps[start..index], &self.steps[index]);
        if is_single(step) {
            return true;
        }
        if current.iter().all(is_opening) {
            // What cages give alone is one move, until it yields a digit that no clue shows.
            let has_yielded = current.iter().any(|step| is_single(step) && !self.is_clue(step));
            if start == 0 || is_opening(step) {
                return is_opening(step) && !has_yielded;
            }
        }
        let cites = self.cites_since(start, step);
        if !is_clean_up(step) {
            // A total that has changed nothing on the grid is the first half of the argument that uses it.
            return cites
                && current.iter().all(|step| step.changes.places.is_empty() && step.changes.removes.is_empty());
        }
        let level = |step: &Step| self.book.hardness(step.rule).0.max(Level::Easy);
        let lists = |step: &Step| is_single(step) || matches!(step.reason, Reason::Combinations { .. });
        let follows =
            || cites || step.after.iter().any(|&earlier| earlier as usize > start) || self.feels_a_digit(current, step);
        (current.iter().filter(|step| !is_single(step)).count() < LONGEST || self.cites_since(index - 1, step))
            && current.iter().any(|earlier| level(earlier) >= level(step))
            && (follows() || lists(step) && current[0].rule == step.rule && current.iter().all(lists))
    }

    /// Whether the step uses a fact that was stated at `start` or later.
    fn cites_since(&self, start: usize, step: &Step) -> bool {
        let is_recent = |id| self.facts.get(id).is_some_and(|fact| fact.0 >= start);
        step.uses.iter().any(|used| matches!(used, Premise::Fact(id) if is_recent(id)))
    }

    fn is_clue(&self, step: &Step) -> bool {
        matches!(step.reason, Reason::LastCell { cell, .. } if self.puzzle.cage_at(cell).is_some_and(|cage| cage.cells.len() == 1))
    }

    /// Whether a digit placed in the current move lies in, or is seen from, the cells that the step looks at.
    fn feels_a_digit(&self, current: &[Step], step: &Step) -> bool {
        let mut looked_at: Vec<Cell> = Vec::new();
        for used in &step.uses {
            match used {
                Premise::House(house) => looked_at.extend(self.puzzle.cells_of(*house)),
                Premise::Cage(head) => {
                    looked_at.extend(self.puzzle.cage_at(*head).into_iter().flat_map(|cage| &cage.cells))
                }
                Premise::Relation(number) => looked_at.extend(self.puzzle.relation_cells(*number)),
                Premise::Fact(id) => looked_at.extend(self.facts.get(id).into_iter().flat_map(|fact| fact.1).flatten()),
            }
        }
        let mut placed = current.iter().flat_map(Step::places);
        placed
            .any(|(cell, _)| looked_at.contains(&cell) || self.puzzle.peers(cell).any(|peer| looked_at.contains(&peer)))
    }
}
