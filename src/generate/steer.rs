//! Changes a draft, one spot at a time, until it is just as hard as was asked.
//!
//! A draft that stalls is eased where it stalls. One that falls to the easier rules is hardened anywhere, keeping the
//! changes that make more work.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Random;
use super::aim::{Aim, Reading};
use super::draft::Draft;
use super::look::{Lean, Look};
use crate::budget::{Budget, OutOfWork};
use crate::model::Puzzle;
use crate::step::Level;

/// The search gives up after this many changes, or once it has done this much work.
const MOST_CHANGES: usize = 20_000;
const MOST_WORK: u64 = 500_000_000;
/// What a fresh draft counts for, in changes.
const FRESH_DRAFT: usize = 50;
/// How many changes are spent on hardening one grid.
const CHANGES_PER_GRID: usize = 1000;
/// How many changes in a row may fail to help a fresh draft, and one that already needs a key rule.
const PATIENCE: usize = 100;
const KEY_PATIENCE: usize = 12;
/// How many may fail before a digit is given, where one may be.
const BEFORE_GIVEN: usize = 8;
/// How many false candidates a change must remove to be worth one more cage.
const CAGE_COST: usize = 4;
/// How many of the changes that harden lean to larger cages.
const HARDER_PERCENT: usize = 50;
/// A change may lose a little of the effort, so that hardening does not stick on a small peak.
const KEPT_PERCENT: u64 = 97;

pub(super) struct Made {
    pub puzzle: Puzzle,
    pub level: Level,
}

struct Trial<'a> {
    draft: Draft<'a>,
    reading: Reading,
}

impl Trial<'_> {
    fn is_finished(&self) -> bool {
        self.reading.left == 0
    }

    /// How far the draft is from finished. Cages count too, or easing would chop the grid into pairs.
    fn distance(&self) -> usize {
        self.reading.left + CAGE_COST * self.draft.cage_count()
    }
}

pub(super) struct Steering<'a> {
    aim: &'a Aim,
    look: &'a Look,
    random: Random,
    budget: &'a mut Budget,
    changes: usize,
    /// What is left of the budget when it is time to give up.
    floor: u64,
}

impl<'a> Steering<'a> {
    pub fn new(aim: &'a Aim, look: &'a Look, random: Random, budget: &'a mut Budget) -> Self {
        Self { aim, look, random, changes: 0, floor: budget.left().saturating_sub(MOST_WORK), budget }
    }

    pub fn run(mut self) -> Result<Option<Made>, OutOfWork> {
        while self.may_go_on() {
            self.changes += FRESH_DRAFT;
            self.budget.spend(self.look.cells() as u64)?;
            let Some(draft) = Draft::new(self.look, &mut self.random) else { continue };
            let trial = self.read(draft)?;
            let Some(finished) = self.ease(trial, false, PATIENCE)? else { continue };
            let Some(found) = self.harden(finished)? else { continue };
            let puzzle = found.draft.puzzle();
            if let Some(level) = self.aim.confirm(&puzzle, self.budget)? {
                return Ok(Some(Made { puzzle, level }));
            }
        }
        Ok(None)
    }

    /// Changes the draft where it stalls until the rules finish it, or `patience` changes in a row bring it no nearer.
    fn ease(&mut self, mut best: Trial<'a>, keep_key: bool, patience: usize) -> Result<Option<Trial<'a>>, OutOfWork> {
        let mut idle = 0;
        while let Some(&cell) = best.reading.open.choose(&mut self.random) {
            if idle >= patience || !self.may_go_on() {
                return Ok(None);
            }
            idle += 1;
            if idle > BEFORE_GIVEN
                && let Some(draft) = best.draft.with_given(cell)
            {
                let next = self.read(draft)?;
                if next.reading.needs_key || !keep_key {
                    (best, idle) = (next, 0);
                }
            } else if let Some(next) = self.change(&best, cell, Lean::Easier)?
                && (next.reading.needs_key || !keep_key)
                && (next.is_finished() || next.distance() <= best.distance())
            {
                idle = if next.distance() < best.distance() { 0 } else { idle };
                best = next;
            }
        }
        Ok(Some(best))
    }

    /// Changes a draft that the rules finish until they need a key rule to do so.
    fn harden(&mut self, mut best: Trial<'a>) -> Result<Option<Trial<'a>>, OutOfWork> {
        let last = self.changes + CHANGES_PER_GRID;
        while !best.reading.needs_key {
            if self.changes >= last || !self.may_go_on() {
                return Ok(None);
            }
            let cell = self.random.random_range(0..self.look.cells());
            let lean = if self.random.random_range(0..100) < HARDER_PERCENT { Lean::Harder } else { Lean::Easier };
            let Some(next) = self.change(&best, cell, lean)? else { continue };
            if next.reading.needs_key {
                best = self.ease(next, true, KEY_PATIENCE)?.unwrap_or(best);
            } else if next.is_finished() && next.reading.effort * 100 >= best.reading.effort * KEPT_PERCENT {
                best = next;
            }
        }
        Ok(Some(best))
    }

    fn change(&mut self, from: &Trial<'a>, cell: usize, lean: Lean) -> Result<Option<Trial<'a>>, OutOfWork> {
        self.changes += 1;
        from.draft.changed(cell, lean, &mut self.random).map(|draft| self.read(draft)).transpose()
    }

    fn read(&mut self, draft: Draft<'a>) -> Result<Trial<'a>, OutOfWork> {
        Ok(Trial { reading: self.aim.read(&draft.puzzle(), self.budget)?, draft })
    }

    fn may_go_on(&self) -> bool {
        self.changes < MOST_CHANGES && self.budget.left() >= self.floor
    }
}
