//! The moves that are open in a position, and making one of them.

use std::rc::Rc;

use super::{Entries, Entry, Solver, export, what_if};
use crate::budget::Budget;
use crate::model::{Cell, Digits};
use crate::step::{Position, Rule, Step};
use crate::techniques::Wanted;
use crate::wording;

/// A deduction that can be made in some position.
#[derive(Clone)]
pub struct OpenMove {
    found_in: Rc<Solver>,
    entry: Entry,
}

/// The open moves of a position, easiest first. A rule is asked only when the moves of those before it have been read.
pub struct Moves {
    position: Rc<Solver>,
    /// A copy that does the looking, and remembers what it has looked at.
    seeker: Solver,
    rung: usize,
    ready: <Entries as IntoIterator>::IntoIter,
    has_found_any: bool,
    budget: Budget,
    is_cut_short: bool,
}

/// Why a solver did not take a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The move was found by another solver, or by a clone that has since gone another way.
    #[error("the move was not found in this position, or in one that led to it")]
    Foreign,
    /// All that it concludes is known already, or the position is already shown to have no solution.
    #[error("the move concludes nothing new in this position")]
    NothingNew,
    /// A deduction of the program's own names a cell that the grid does not have.
    #[error("{0} is outside the grid")]
    OutsideGrid(Cell),
    /// A deduction of the program's own places a digit that is not a candidate, or that it also removes.
    #[error("{0} cannot hold {1}")]
    NotACandidate(Cell, u8),
}

impl Solver {
    /// Every move that is open, in the order of the rules' ranks, and the simplest of each rule first. Of a rule's
    /// arguments with one conclusion, only the simplest comes. What-ifs come only if no other move has.
    pub fn moves(&self) -> Moves {
        Moves {
            position: Rc::new(self.clone()),
            seeker: self.clone(),
            rung: if self.is_contradicted() { self.ladder.len() } else { 0 },
            ready: Entries::new().into_iter(),
            has_found_any: false,
            budget: self.options().budget(),
            is_cut_short: false,
        }
    }

    /// Makes the move, and logs it. One that was found earlier concludes whatever its argument gives now.
    ///
    /// # Errors
    /// If the move was not found on the way to this position, or has nothing left to conclude.
    pub fn apply(&mut self, found: &OpenMove) -> Result<(), MoveError> {
        let (OpenMove { found_in, entry }, Self { board, state, .. }) = (found, &*self);
        let has_only_narrowed = found_in.state.known.is_subset(state.known)
            && board.cells.iter().all(|cell| state.digits(cell).is_subset(found_in.state.digits(cell)));
        if !board.extends(&found_in.board) || !has_only_narrowed {
            return Err(MoveError::Foreign);
        }
        let entry = self.refreshed(entry.clone()).filter(|_| !self.is_contradicted());
        self.commit(entry.ok_or(MoveError::NothingNew)?);
        Ok(())
    }
}

impl Moves {
    /// Whether the work limit was reached, or the work was cancelled, before every rule had been asked.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }
}

impl Iterator for Moves {
    type Item = OpenMove;

    fn next(&mut self) -> Option<OpenMove> {
        while self.ready.len() == 0 && self.rung < self.seeker.ladder.len() && !self.is_cut_short {
            let Ok((rung, entries)) = self.seeker.find(self.rung, Wanted::All, &mut self.budget) else {
                self.is_cut_short = true;
                break;
            };
            if !std::mem::replace(&mut self.has_found_any, true) {
                self.seeker.what_ifs.iter_mut().for_each(what_if::WhatIfs::forgo);
            }
            (self.rung, self.ready) = (rung, without_repeats(entries).into_iter());
        }
        self.ready.next().map(|entry| OpenMove { found_in: self.position.clone(), entry })
    }
}

/// The first of the moves with each conclusion.
fn without_repeats(entries: Entries) -> Entries {
    let mut kept = Entries::new();
    for entry in entries {
        let repeats = |other: &Entry| {
            other.effect.covers(&entry.effect)
                && entry.effect.covers(&other.effect)
                && other.argument.states() == entry.argument.states()
        };
        if !kept.iter().any(repeats) {
            kept.push(entry);
        }
    }
    kept
}

impl OpenMove {
    /// The technique.
    pub fn rule(&self) -> Rule {
        self.entry.rule
    }

    /// The digit that it places.
    pub fn places(&self) -> Option<(Cell, u8)> {
        self.entry.effect.place.map(|(cell, digit)| (self.found_in.board.names[cell], digit))
    }

    /// The candidates that it removes, apart from those that a placed digit takes with it.
    pub fn removes(&self) -> impl Iterator<Item = (Cell, Digits)> {
        self.entry.effect.removals().map(|(cell, digits)| (self.found_in.board.names[cell], digits))
    }

    /// Whether it shows that the position has no solution.
    pub fn is_contradiction(&self) -> bool {
        self.entry.effect.contradiction
    }

    /// The move as the next step of the log in which it was found: what it uses, its typed reason, its conclusions and
    /// its words. This costs about as much as [`Solver::steps`].
    pub fn step(&self) -> Step {
        let mut after = Solver::clone(&self.found_in);
        after.commit(self.entry.clone());
        let mut steps = export::steps(&after.board, &after.start, &after.log);
        let (mut step, mut position) = (steps.remove(steps.len() - 1), Position::start(after.puzzle()));
        steps.iter().for_each(|earlier| position.apply(earlier));
        wording::word_alone(&position, &mut step, after.options().style);
        step
    }
}

impl std::fmt::Debug for OpenMove {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.step().fmt(f)
    }
}
