//! The totals that bound one cell most tightly.
//!
//! Houses can be added and subtracted in far too many ways to try. But if cells may hold any real number between their
//! lowest and highest candidates, the least that one can be is a linear program, and the multipliers of its optimum say
//! which houses and cages to add. This is the dual simplex method. It only proposes: a total is then worked out in whole
//! numbers, so rounding can cost a find but never make a wrong one.

use itertools::Itertools;

use super::{LARGEST_PART, limit};
use crate::board::{Board, CellId, CellSet, State};

const ROUNDING: f64 = 1e-7;
/// Every other cell has a cost of about this much, since ties would stall the method.
const NUDGE: f64 = 1e-5;
const MOST_PIVOTS: usize = 600;

/// For each cell that the sums keep from its lowest or highest candidate, how often each sum counts in the proof.
pub(super) fn totals(board: &Board, state: &State, sums: &[(CellSet, i64)]) -> Vec<Vec<i64>> {
    let (bounds, mut unreached, mut totals) = (Bounds::new(board, state, sums), [state.open; 2], Vec::new());
    for (side, sign) in [(0, 1), (1, -1)] {
        while let Some(target) = unreached[side].first() {
            // The other cells lean to the ends that they have not reached yet, which saves most of the programs.
            let leaning = |cell| {
                if unreached[0].contains(cell) || !unreached[1].contains(cell) && cell % 2 == 0 { 1 } else { -1 }
            };
            let end = |cell| bounds.end(cell, if cell == target { sign } else { leaning(cell) });
            let mut vertex = Vertex::corner(target, &(0..board.names.len()).map(end).collect_vec());
            if vertex.settle(&bounds).is_none() {
                return totals;
            }
            for (cells, sign) in unreached.iter_mut().zip([1, -1]) {
                let is_short = |&cell: &CellId| bounds.end(cell, sign).excess(&vertex.values) > ROUNDING;
                *cells = cells.iter().filter(is_short).collect();
            }
            if unreached[side].contains(target) {
                unreached[side].remove(target);
                totals.extend(vertex.multipliers(target, sign, sums.len()));
            }
        }
    }
    totals
}

/// `sign` times the sum of the cells is at least `least`, or exactly that if it is one of the sums.
#[derive(Clone)]
struct Bound {
    cells: Vec<CellId>,
    sign: f64,
    least: f64,
    sum: Option<usize>,
}

impl Bound {
    fn of(state: &State, cells: &[CellId], sign: i64) -> Self {
        let least = sign * limit(state, cells.iter().copied().collect(), sign);
        Self { cells: cells.to_vec(), sign: sign as f64, least: least as f64, sum: None }
    }

    fn excess(&self, values: &[f64]) -> f64 {
        let mut sum = 0.0;
        for &cell in &self.cells {
            sum += values[cell];
        }
        self.sign * sum - self.least
    }
}

struct Bounds<'a> {
    board: &'a Board,
    state: &'a State,
    /// Each sum, and each cell's lowest and highest candidate, as two bounds.
    sums: Vec<Bound>,
    ends: Vec<Bound>,
    /// The open cells of each house or cage whose digits differ.
    differing: Vec<Vec<CellId>>,
}

impl<'a> Bounds<'a> {
    fn new(board: &'a Board, state: &'a State, sums: &[(CellSet, i64)]) -> Self {
        let differing = sums.iter().take(if board.cages_differ { sums.len() } else { board.houses.len() });
        let both = |(at, &(cells, total)): (usize, &(CellSet, i64))| {
            [1.0, -1.0].map(|sign| Bound {
                cells: cells.iter().collect(),
                sign,
                least: sign * total as f64,
                sum: Some(at),
            })
        };
        Self {
            board,
            state,
            sums: sums.iter().enumerate().flat_map(both).collect(),
            ends: board.cells.iter().flat_map(|cell| [1, -1].map(|sign| Bound::of(state, &[cell], sign))).collect(),
            differing: differing.map(|&(cells, _)| (cells & state.open).iter().collect()).collect(),
        }
    }

    fn end(&self, cell: CellId, sign: i64) -> &Bound {
        &self.ends[2 * cell + usize::from(sign < 0)]
    }

    /// The bounds of the few cells of each house or cage that have the lowest values, and the highest.
    fn parts(&self, values: &[f64]) -> Vec<Bound> {
        let mut parts = Vec::new();
        for cells in &self.differing {
            let rising = cells.iter().copied().sorted_by(|&a, &b| values[a].total_cmp(&values[b])).collect_vec();
            for size in 2..=LARGEST_PART.min(rising.len()) {
                let ends = [(&rising[..size], 1), (&rising[rising.len() - size..], -1)];
                let is_crowded =
                    |(cells, _): &(&[CellId], i64)| values[cells[size - 1]] - values[cells[0]] < (size - 1) as f64;
                parts.extend(
                    ends.into_iter().filter(is_crowded).map(|(cells, sign)| Bound::of(self.state, cells, sign)),
                );
            }
        }
        parts
    }
}

/// A value for each cell, fixed by as many bounds that hold exactly.
struct Vertex {
    values: Vec<f64>,
    tight: Vec<Tight>,
}

struct Tight {
    /// Which sum it is, if it is one, and its sign.
    sum: Option<(usize, f64)>,
    /// How the values and the cost change as this bound is raised, and the others are kept.
    edge: Vec<f64>,
    price: f64,
}

impl Vertex {
    /// Each cell at one of its ends.
    fn corner(target: CellId, ends: &[&Bound]) -> Self {
        let tight = |(cell, end): (CellId, &&Bound)| {
            let mut edge = vec![0.0; ends.len()];
            edge[cell] = end.sign;
            Tight {
                sum: None,
                edge,
                price: if cell == target { 1.0 } else { NUDGE * (1.0 + (cell * cell % 101) as f64 / 101.0) },
            }
        };
        Self {
            values: ends.iter().map(|end| end.sign * end.least).collect(),
            tight: ends.iter().enumerate().map(tight).collect(),
        }
    }

    /// Moves to the cheapest vertex that breaks no bound, if there is one.
    fn settle(&mut self, bounds: &Bounds<'_>) -> Option<()> {
        let mut parts = Vec::new();
        for _ in 0..MOST_PIVOTS {
            bounds.board.spend(self.values.len() as u64);
            let known = [&bounds.sums, &bounds.ends, &parts].into_iter().find_map(|bounds| self.most_broken(bounds));
            if let Some(broken) = known {
                self.pivot(broken)?;
                continue;
            }
            parts = bounds.parts(&self.values);
            if self.most_broken(&parts).is_none() {
                return Some(());
            }
        }
        None
    }

    fn most_broken<'b>(&self, bounds: &'b [Bound]) -> Option<&'b Bound> {
        let mut worst = (-ROUNDING, None);
        for bound in bounds {
            let excess = bound.excess(&self.values);
            if excess < worst.0 {
                worst = (excess, Some(bound));
            }
        }
        worst.1
    }

    /// Makes the bound hold exactly, in place of the one that is cheapest to let go.
    fn pivot(&mut self, bound: &Bound) -> Option<()> {
        let slopes = self.tight.iter().map(|tight| bound.excess(&tight.edge) + bound.least).collect_vec();
        let loose = (0..slopes.len()).filter(|&at| slopes[at] > ROUNDING && self.tight[at].sum.is_none());
        let cost = |at: usize| self.tight[at].price / slopes[at];
        let out = loose.min_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
        let (price, edge) = (cost(out), self.tight[out].edge.iter().map(|rate| rate / slopes[out]).collect_vec());
        let moving = edge.iter().positions(|rate| rate.abs() > ROUNDING).collect_vec();
        let add = |values: &mut [f64], times: f64| moving.iter().for_each(|&cell| values[cell] += times * edge[cell]);
        let shortfall = -bound.excess(&self.values);
        add(&mut self.values, shortfall);
        for (tight, &slope) in self.tight.iter_mut().zip(&slopes).filter(|(_, slope)| slope.abs() > ROUNDING) {
            add(&mut tight.edge, -slope);
            tight.price -= slope * price;
        }
        self.tight[out] = Tight { sum: bound.sum.map(|sum| (sum, bound.sign)), edge, price };
        Some(())
    }

    /// How often each sum counts in the target's bound, if those are whole numbers.
    fn multipliers(&self, target: CellId, sign: i64, sums: usize) -> Option<Vec<i64>> {
        let mut times = vec![0; sums];
        for Tight { sum, edge, .. } in &self.tight {
            let Some((sum, own)) = *sum else { continue };
            let exact = -(sign as f64) * own * edge[target];
            times[sum] = ((exact - exact.round()).abs() < ROUNDING).then_some(exact.round() as i64)?;
        }
        Some(times)
    }
}
