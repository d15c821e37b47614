//! Changes a draft, one spot at a time, until it is just as hard as was asked.
//!
//! A draft that stalls is eased where it stalls. One that falls to the easier rules is hardened anywhere, keeping the
//! changes that make more work.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::aim::{Aim, Assessment};
use super::draft::Draft;
use super::look::{Lean, Look};
use super::{Random, variant};
use crate::budget::{Budget, OutOfWork};
use crate::model::Puzzle;
use crate::search;
use crate::step::Level;

/// The search gives up after this many changes or this much work. Small grids get fewer changes, as they have fewer
/// puzzles to find. Grids larger than 9×9 get more work, and so do chains and what-ifs.
const MOST_CHANGES: usize = 20_000;
const MOST_WORK: u64 = 40_000_000;
/// One grid may take this fraction of either, before a fresh one is tried.
const GRIDS: u64 = 12;
/// What a fresh grid counts for, in changes.
const FRESH_GRID: usize = 50;
/// How many changes in a row may fail to help a fresh draft; one that needs the very rule asked for, which is a rare
/// find; and one that needs some rule of the level.
const PATIENCE: usize = 100;
const RULE_PATIENCE: usize = 30;
const LEVEL_PATIENCE: usize = 5;
/// How many may fail before a digit is given, where one may be.
const BEFORE_GIVEN: usize = 8;
/// How many false candidates a change must remove to be worth one more cage.
const CAGE_COST: usize = 4;
/// Hardening draws this many changes, and tries the one whose clues give least away.
const BEST_OF: usize = 2;
/// A change may lose a little of the effort, so that hardening does not stick on a small peak.
const KEPT_PERCENT: u64 = 95;
/// The work spent on looking for a second solution.
const SHORT_SEARCH: u64 = 100_000;

pub(super) struct Made {
    pub puzzle: Puzzle,
    pub level: Level,
}

struct Attempt<'a> {
    draft: Draft<'a>,
    assessment: Assessment,
}

impl Attempt<'_> {
    fn is_finished(&self) -> bool {
        self.assessment.left == 0
    }

    /// How far the draft is from finished. Cages count too, or easing would chop the grid into pairs.
    fn distance(&self) -> usize {
        self.assessment.left + CAGE_COST * self.draft.cage_count()
    }
}

/// Makes a puzzle from the first grid that can be steered to the aim. The grids take the looks in turn. `work`
/// may end the search sooner than usual.
pub(super) fn steer(
    aim: &Aim,
    looks: &[Look],
    work: u64,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Made>, OutOfWork> {
    let cells = looks.first().map_or(0, Look::cells);
    let mut changes = MOST_CHANGES.min(20 * cells * cells);
    let scale = (cells as u64).div_ceil(81).pow(2);
    let most_work = MOST_WORK * scale * if aim.is_slow() { 5 } else { 1 };
    let work = work.saturating_mul(scale * if aim.is_slow() { 2 } else { 1 }).min(most_work);
    let (per_grid, floor) = (MOST_CHANGES / GRIDS as usize, budget.left().saturating_sub(work));
    for look in looks.iter().cycle() {
        if changes == 0 || budget.left() < floor {
            break;
        }
        let allowed = per_grid.min(changes.div_ceil(4));
        let floor = floor.max(budget.left().saturating_sub(most_work / GRIDS));
        let mut steering = Steering { aim, look, random, budget, changes_left: allowed, floor };
        if let Some(made) = steering.run()? {
            return Ok(Some(made));
        }
        changes = changes.saturating_sub(FRESH_GRID + allowed - steering.changes_left);
    }
    Ok(None)
}

/// The work on one grid.
struct Steering<'a> {
    aim: &'a Aim,
    look: &'a Look,
    random: &'a mut Random,
    budget: &'a mut Budget,
    changes_left: usize,
    /// What is left of the budget when it is time to give up.
    floor: u64,
}

impl<'a> Steering<'a> {
    fn run(&mut self) -> Result<Option<Made>, OutOfWork> {
        let grid = variant::filled(self.look, self.random, self.budget)?;
        let Some(draft) = grid.and_then(|grid| Draft::new(self.look, grid, self.random)) else { return Ok(None) };
        let fresh = self.assess(draft)?;
        let Some(finished) = self.ease(fresh, false)? else { return Ok(None) };
        let Some(Attempt { draft, assessment }) = self.harden(finished)? else { return Ok(None) };
        let puzzle = draft.puzzle();
        Ok(self.aim.confirm(&puzzle, &assessment, self.budget)?.map(|level| Made { puzzle, level }))
    }

    /// Changes the draft where it stalls until the rules finish it, or it comes no nearer.
    fn ease(&mut self, mut best: Attempt<'a>, keep_key: bool) -> Result<Option<Attempt<'a>>, OutOfWork> {
        let patience = match (keep_key, self.aim.has_one_key()) {
            (false, _) => PATIENCE,
            (true, true) => RULE_PATIENCE,
            (true, false) => LEVEL_PATIENCE,
        };
        let mut idle = 0;
        while let Some(&cell) = best.assessment.open.choose(self.random) {
            idle += 1;
            if idle > patience || !self.take_turn() {
                return Ok(None);
            }
            let given = best.draft.with_given(cell).filter(|_| idle > BEFORE_GIVEN);
            let Some(draft) = given.or_else(|| best.draft.changed(cell, Lean::Easier, self.random)) else { continue };
            let next = self.assess(draft)?;
            if (next.assessment.needs_key || !keep_key) && (next.is_finished() || next.distance() <= best.distance()) {
                idle = if next.distance() < best.distance() { 0 } else { idle };
                best = next;
            }
        }
        Ok(Some(best))
    }

    /// Changes a draft that the rules finish until they need a key rule to do so.
    fn harden(&mut self, mut best: Attempt<'a>) -> Result<Option<Attempt<'a>>, OutOfWork> {
        while !best.assessment.needs_key {
            if !self.take_turn() {
                return Ok(None);
            }
            let Some(draft) = self.loosened(&best.draft) else { continue };
            let puzzle = draft.puzzle();
            if self.is_waste_of_expert_rules(&puzzle) {
                continue;
            }
            let next = Attempt { assessment: self.aim.assess(&puzzle, true, self.budget)?, draft };
            if next.assessment.needs_key {
                best = self.ease(next, true)?.unwrap_or(best);
            } else if next.is_finished() && next.assessment.effort * 100 >= best.assessment.effort * KEPT_PERCENT {
                best = next;
            }
        }
        Ok(Some(best))
    }

    fn loosened(&mut self, draft: &Draft<'a>) -> Option<Draft<'a>> {
        let change = |_| {
            let cell = self.random.random_range(0..self.look.cells());
            let lean = if self.random.random() { Lean::Harder } else { Lean::Easier };
            draft.changed(cell, lean, self.random)
        };
        (0..BEST_OF).filter_map(change).min_by_key(Draft::tightness)
    }

    fn assess(&mut self, draft: Draft<'a>) -> Result<Attempt<'a>, OutOfWork> {
        let puzzle = draft.puzzle();
        let as_expert = !self.is_waste_of_expert_rules(&puzzle);
        Ok(Attempt { assessment: self.aim.assess(&puzzle, as_expert, self.budget)?, draft })
    }

    /// The expert's rules are slow to stall, and are sure to if a short search finds two solutions.
    fn is_waste_of_expert_rules(&mut self, puzzle: &Puzzle) -> bool {
        let search = |budget: &mut Budget| search::solutions(puzzle, 2, budget);
        self.aim.ceiling >= Level::Expert && self.budget.lend(SHORT_SEARCH, search).is_ok_and(|found| found.len() > 1)
    }

    /// Counts one more change, unless it is time to give up on this grid.
    fn take_turn(&mut self) -> bool {
        let may = self.changes_left > 0 && self.budget.left() >= self.floor;
        self.changes_left -= usize::from(may);
        may
    }
}
