//! Depth-first search that branches where clashes have been, and starts again if it is getting nowhere.

use rand::RngCore;

use super::engine::Engine;
use super::geometry::{SPOTS, Spot};
use super::grid::{count, is_single};
use crate::budget::{Budget, OutOfWork};
use crate::model::bits;

/// When to give an attempt up. It is reviewed after this many clashes and at each doubling of them, and goes on if it
/// has since covered the part `hope` of the tree that was left. So a long proof is kept, and an unlucky start is not.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    clashes: u64,
    hope: f64,
}

impl Patience {
    pub const FIRST: Self = Self { clashes: 20, hope: 0.3 };
    pub const SECOND: Self = Self { clashes: 130, hope: 0.02 };

    pub fn longer(self) -> Self {
        Self { clashes: self.clashes + self.clashes / 3, ..self }
    }
}

/// How an attempt is getting on. Parts of the tree are reckoned as if a cell's digits all led to as much work.
struct Progress {
    patience: Patience,
    clashes: u64,
    /// The part of the tree that is left, and that was left at the last review.
    left: f64,
    left_before: f64,
}

impl Progress {
    fn is_hopeless(&mut self) -> bool {
        if self.clashes < self.patience.clashes {
            return false;
        }
        self.patience.clashes *= 2;
        self.left > std::mem::replace(&mut self.left_before, self.left) * (1.0 - self.patience.hope)
    }
}

/// What the cells of a clash share, for each unit of weight that goes to the cell tried last.
const CULPRIT_WEIGHT: f32 = 4.0;
/// How much more each clash counts than the one before.
const GROWTH: f32 = 1.001;

/// For each number of candidates, one over the number that must be refuted. A placed cell scores nothing.
const PER_CHOICE: [f32; 17] = {
    let (mut table, mut candidates) = ([0.0; 17], 2);
    while candidates < 17 {
        table[candidates] = 1.0 / (candidates - 1) as f32;
        candidates += 1;
    }
    table
};

/// A digit being tried in a cell.
#[derive(Clone, Copy)]
struct Trial {
    spot: Spot,
    digit: u16,
    /// The part of the whole tree that lies under the cell's other digits.
    rest: f64,
}

pub(super) struct Tree<'r> {
    pub found: Vec<Vec<u8>>,
    pub limit: usize,
    /// How much each cell has had to do with clashes, recent ones most.
    weights: [f32; SPOTS],
    bump: f32,
    /// The digit that each cell held last.
    held: [u16; SPOTS],
    attempts: usize,
    /// Picks the digits, where any solution will do and all should have a chance.
    random: Option<&'r mut dyn RngCore>,
}

impl<'r> Tree<'r> {
    pub fn new(limit: usize, random: Option<&'r mut dyn RngCore>) -> Self {
        Self { found: Vec::new(), limit, weights: [1.0; SPOTS], held: [0; SPOTS], bump: 1.0, attempts: 0, random }
    }

    /// Whether the search came to its end. If not, the engine is back at the top, less the digits refuted there.
    pub fn explore(&mut self, engine: &mut Engine, patience: Patience, budget: &mut Budget) -> Result<bool, OutOfWork> {
        let (mut path, mut earlier) = (Vec::<Trial>::new(), self.found.clone());
        earlier.sort_unstable();
        let (mut share, mut progress) = (1.0, Progress { patience, clashes: 0, left: 1.0, left_before: 1.0 });
        let mut outcome = engine.propagate();
        self.attempts += 1;
        loop {
            budget.spend(std::mem::take(&mut engine.work) + 8)?;
            if outcome.is_err() {
                self.blame(engine, path.last());
                progress.clashes += 1;
            } else if let Some(spot) = self.heaviest(engine) {
                if progress.is_hopeless() {
                    path.iter().for_each(|_| engine.undo());
                    return Ok(false);
                }
                let digits = engine.grid.get(spot);
                let (digit, part) = (self.pick(spot, digits), share / f64::from(count(digits)));
                engine.save();
                path.push(Trial { spot, digit, rest: share - part });
                (share, outcome) = (part, engine.grid.narrow(spot, digit).and_then(|()| engine.propagate()));
                continue;
            } else {
                let grid = engine.digits();
                if earlier.binary_search(&grid).is_err() {
                    self.found.push(grid);
                }
            }
            let Some(Trial { spot, digit, rest }) = path.pop().filter(|_| self.found.len() < self.limit) else {
                return Ok(true);
            };
            engine.undo();
            (progress.left, share) = (progress.left - share, rest);
            outcome = engine.grid.narrow(spot, !digit).and_then(|()| engine.propagate());
        }
    }

    fn blame(&mut self, engine: &Engine, last: Option<&Trial>) {
        let culprits = engine.culprits();
        let share = CULPRIT_WEIGHT * self.bump / culprits.len() as f32;
        culprits.iter().for_each(|&spot| self.weights[usize::from(spot)] += share);
        if let Some(last) = last {
            self.weights[usize::from(last.spot)] += self.bump;
        }
        self.bump *= GROWTH;
        if self.bump > 1e9 {
            self.weights.iter_mut().for_each(|weight| *weight = *weight / self.bump + 1e-9);
            self.bump = 1.0;
        }
    }

    /// The open cell with the most weight for each of its candidates.
    fn heaviest(&mut self, engine: &Engine) -> Option<Spot> {
        let (mut best, mut best_score) = (None, 0.0);
        engine.grid.geometry.spots().for_each(|spot| {
            let digits = engine.grid.get(spot);
            let score = self.weights[usize::from(spot)] * PER_CHOICE[usize::from(count(digits))];
            let held = &mut self.held[usize::from(spot)];
            *held = if is_single(digits) { digits } else { *held };
            if score > best_score {
                (best, best_score) = (Some(spot), score);
            }
        });
        best
    }

    /// The digit that the cell held last, so that what was solved stays solved; or else one that varies by attempt.
    fn pick(&mut self, spot: Spot, digits: u16) -> u16 {
        let by_attempt = (self.attempts - 1) * (usize::from(spot) + 1) % 251;
        let turn =
            self.random.as_mut().map_or(by_attempt, |random| random.next_u32() as usize) % usize::from(count(digits));
        match self.held[usize::from(spot)] & digits {
            0 => bits(digits).nth(turn).map_or(digits, |bit| 1 << bit),
            held => held,
        }
    }
}
