//! A clue, and the choice of how to filter it.

use super::bounds::{self, Bounds};
use super::goal::Clue;
use super::grid::{Clash, Grid, count, is_single};
use super::lanes::{LANES, Lanes};
use super::layout::Layout;
use super::sets::{self, Sets};
use super::table::Table;

/// A derived sum with more sets of digits than this says too little to be worth trying them all.
const MOST_DERIVED_SETS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Cage,
    Derived,
}

enum Method {
    Sets(Sets),
    /// Bounds, made when first needed, until there are few enough fillings for a table.
    Fillings(Option<Box<Bounds>>),
}

pub(super) struct Rule {
    pub clue: Clue,
    origin: Origin,
    method: Method,
}

/// What a rule knows about the present position.
#[derive(Clone, Copy, Default)]
pub(super) struct Memo {
    /// For each house that the rule overlaps, the digits already struck from the rest of it.
    struck: Lanes,
    table: Table,
    /// The digits that cells which all differ are known to hold.
    pub required: u16,
}

impl Rule {
    #[inline]
    pub fn new(clue: Clue, origin: Origin, layout: &Layout) -> Result<Self, Clash> {
        let mut method = Method::Fillings(None);
        if clue.added == clue.spots.len() && layout.all_differ(&clue.spots) {
            let sets = sets::list(&clue);
            if origin == Origin::Cage || sets.len() <= MOST_DERIVED_SETS {
                method = Method::Sets(Sets::new(&sets, &clue.spots, layout)?);
            }
        }
        Ok(Self { clue, origin, method })
    }

    /// Whether this is a cage whose cells all differ.
    pub fn is_plain_cage(&self) -> bool {
        self.origin == Origin::Cage && matches!(self.method, Method::Sets(_))
    }

    /// Narrows the rule's cells. Says whether it may rest until something else changes them: a cage's bounds may not,
    /// since they have yet to judge the digits that they placed.
    #[inline]
    pub fn apply(
        &mut self,
        memo: &mut Memo,
        fillings: &mut Vec<Lanes>,
        grid: &mut Grid,
        work: &mut u64,
    ) -> Result<bool, Clash> {
        let clue = &mut self.clue;
        let bounds = match &mut self.method {
            Method::Sets(sets) => {
                *work += 1 + (sets.batches() * clue.spots.len()) as u64 / 4;
                return sets.filter(&clue.spots, &mut memo.required, &mut memo.struck, grid).map(|()| true);
            }
            Method::Fillings(bounds) => bounds,
        };
        if memo.table.live == 0 {
            if self.origin == Origin::Derived && bounds::is_slack(clue, grid) {
                *work += 1;
                return Ok(true);
            }
            if !few_fillings(clue, self.origin, grid) {
                *work += 1 + (clue.spots.len() * clue.goals.len()) as u64 / 2;
                let bounds = bounds.get_or_insert_with(|| Box::new(Bounds::new(clue, &grid.layout)));
                return bounds.filter(clue, grid).map(|()| self.origin == Origin::Derived);
            }
            memo.table = Table::new(clue, grid, fillings, work);
        }
        *work += 1 + u64::from(memo.table.live) / 16;
        memo.table.filter(fillings, &mut memo.struck, grid).map(|()| true)
    }
}

/// Whether the open cells fit in a table, and listing them takes few tries. The last cell's digit takes none.
fn few_fillings(clue: &Clue, origin: Origin, grid: &Grid) -> bool {
    let few = if origin == Origin::Cage { 1500 } else { 100 };
    let allowed = clue.goals.iter().fold(0, |any, goal| any | goal.allowed);
    let (mut open, mut tries, mut last) = (0, 1u32, 1);
    for digits in clue.spots.iter().map(|&spot| grid.get(spot)).filter(|&digits| !is_single(digits)) {
        (open, tries, last) = (open + 1, tries * last, count(digits & allowed).into());
        if tries > few {
            return false;
        }
    }
    (1..=LANES).contains(&open)
}
