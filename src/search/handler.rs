//! A handler keeps one constraint, by the method that suits its cells.

use super::bounds::{self, Bounds};
use super::constraint::Constraint;
use super::geometry::Geometry;
use super::grid::{Clash, Grid, count, is_single};
use super::lanes::{LANES, Lanes};
use super::sets::{self, Sets};
use super::table::Table;
use super::trial::Trial;

/// A derived sum with more sets of digits than this says too little to be worth trying them all.
const MOST_DERIVED_SETS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The puzzle states it, so it must be judged exactly once its cells are placed.
    Clue,
    /// It follows from the others, and only speeds the search.
    Derived,
}

enum Method {
    Sets(Sets),
    /// Bounds, made when first needed, until there are few enough fillings for a table.
    Fillings(Option<Box<Bounds>>),
    Trial(Trial),
}

pub(super) struct Handler {
    pub constraint: Constraint,
    origin: Origin,
    method: Method,
}

/// What a handler knows about the present position.
#[derive(Clone, Copy, Default)]
pub(super) struct Memo {
    /// For each house that the handler overlaps, the digits already struck from the rest of it.
    struck: Lanes,
    table: Table,
    /// The digits that cells which all differ are known to hold.
    pub required: u16,
}

impl Handler {
    #[inline]
    pub fn new(constraint: Constraint, origin: Origin, geometry: &Geometry) -> Result<Self, Clash> {
        let mut method = Method::Fillings(None);
        if let Some(trial) = constraint.trial {
            method = Method::Trial(trial);
        } else if constraint.added == constraint.spots.len() && geometry.all_differ(&constraint.spots) {
            let sets = sets::list(&constraint);
            if origin == Origin::Clue || sets.len() <= MOST_DERIVED_SETS {
                method = Method::Sets(Sets::new(&sets, &constraint.spots, geometry)?);
            }
        }
        Ok(Self { constraint, origin, method })
    }

    /// Whether the puzzle states this, and its cells all differ.
    pub fn is_clue_of_sets(&self) -> bool {
        self.origin == Origin::Clue && matches!(self.method, Method::Sets(_))
    }

    /// Narrows the handler's cells. Says whether it may rest until something else changes them: a clue's bounds may
    /// not, since they have yet to judge the digits that they placed.
    #[inline(always)]
    pub fn apply(
        &mut self,
        memo: &mut Memo,
        fillings: &mut Vec<Lanes>,
        grid: &mut Grid,
        work: &mut u64,
    ) -> Result<bool, Clash> {
        let constraint = &mut self.constraint;
        let bounds = match &mut self.method {
            Method::Sets(sets) => {
                *work += 1 + (sets.batches() * constraint.spots.len()) as u64 / 4;
                return sets.filter(&constraint.spots, &mut memo.required, &mut memo.struck, grid).map(|()| true);
            }
            Method::Fillings(bounds) => bounds,
            Method::Trial(trial) => return trial.filter(&constraint.spots, grid, work).map(|()| false),
        };
        if memo.table.live == 0 {
            if self.origin == Origin::Derived && bounds::is_slack(constraint, grid) {
                *work += 1;
                return Ok(true);
            }
            if !few_fillings(constraint, self.origin, grid) {
                *work += 1 + (constraint.spots.len() * constraint.ways.len()) as u64 / 2;
                let bounds = bounds.get_or_insert_with(|| Box::new(Bounds::new(constraint, &grid.geometry)));
                return bounds.filter(constraint, grid).map(|()| self.origin == Origin::Derived);
            }
            memo.table = Table::new(constraint, grid, fillings, work);
        }
        *work += 1 + u64::from(memo.table.live) / 16;
        memo.table.filter(fillings, &mut memo.struck, grid).map(|()| true)
    }
}

/// Whether the open cells fit in a table, and listing them takes few tries. The last cell's digit takes none.
fn few_fillings(constraint: &Constraint, origin: Origin, grid: &Grid) -> bool {
    let few = if origin == Origin::Derived { 100 } else { 1500 };
    let allowed = constraint.ways.iter().fold(0, |any, way| any | way.allowed);
    let (mut open, mut tries, mut last) = (0, 1u32, 1);
    for digits in constraint.spots.iter().map(|&spot| grid.get(spot)).filter(|&digits| !is_single(digits)) {
        (open, tries, last) = (open + 1, tries * last, count(digits & allowed).into());
        if tries > few {
            return false;
        }
    }
    (1..=LANES).contains(&open)
}
