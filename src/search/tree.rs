//! Depth-first search that branches where clashes have been.

use super::engine::Engine;
use super::grid::is_single;
use super::layout::{SPOTS, Spot};
use crate::budget::{Budget, OutOfWork};

pub(super) struct Tree {
    /// How often each cell has been part of a clash.
    weights: [f32; SPOTS],
    bump: f32,
    pub found: Vec<Vec<u8>>,
    limit: usize,
    pub nodes: u64,
}

impl Tree {
    pub fn new(limit: usize) -> Self {
        Self { weights: [1.0; SPOTS], bump: 1.0, found: Vec::new(), limit, nodes: 0 }
    }

    /// Whether the search came to its end within this many clashes. If not, the engine is back at the top.
    pub fn explore(&mut self, engine: &mut Engine, mut clashes: u64, budget: &mut Budget) -> Result<bool, OutOfWork> {
        let mut path: Vec<(Spot, u16)> = Vec::new();
        let mut outcome = engine.propagate();
        loop {
            self.nodes += 1;
            budget.spend(std::mem::take(&mut engine.work) + 4)?;
            if outcome.is_err() {
                self.blame(engine, path.last().map(|x| x.0));
                clashes = clashes.saturating_sub(1);
            } else if let Some((spot, digits)) = self.choose(engine) {
                if clashes == 0 && self.found.is_empty() {
                    path.iter().for_each(|_| engine.undo());
                    return Ok(false);
                }
                engine.save();
                path.push((spot, digits));
                outcome = engine.grid.keep(spot, digits).and_then(|()| engine.propagate());
                continue;
            } else {
                self.found.push(engine.digits());
                if self.found.len() >= self.limit {
                    return Ok(true);
                }
            }
            let Some((spot, digits)) = path.pop() else { return Ok(true) };
            engine.undo();
            outcome = engine.grid.keep(spot, !digits).and_then(|()| engine.propagate());
        }
    }

    fn blame(&mut self, engine: &Engine, last: Option<Spot>) {
        let culprits = engine.culprits();
        let share = self.bump * 10 as f32 / 10.0 / culprits.len() as f32;
        culprits.iter().for_each(|&spot| self.weights[usize::from(spot)] += share);
        if let Some(last) = last {
            self.weights[usize::from(last)] += self.bump * 10 as f32 / 10.0;
        }
        self.bump *= 1.0 + 10 as f32 / 10000.0;
        if self.bump > 1e20 {
            self.weights.iter_mut().for_each(|weight| *weight = *weight * 1e-20 + 1e-10);
            self.bump *= 1e-20;
        }
    }

    fn choose(&self, engine: &Engine) -> Option<(Spot, u16)> {
        let (mut best, mut best_score) = (None, 0.0);
        engine.grid.layout.spots().for_each(|spot| {
            let digits = engine.grid.get(spot);
            let score =
                if is_single(digits) { 0.0 } else { self.weights[usize::from(spot)] / digits.count_ones() as f32 };
            if score > best_score {
                (best, best_score) = (Some(spot), score);
            }
        });
        let spot = best?;
        let digits = engine.grid.get(spot);
        let mut rest = digits;
        for _ in 0..1 {
            rest &= rest - 1;
        }
        Some((spot, digits & !rest))
    }
}
