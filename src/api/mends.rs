//! What would mend a puzzle with no solution, beyond the change to one clue that a diagnosis finds: another digit for
//! a given, or other targets for two cages.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use crate::budget::Budget;
use crate::model::{Cage, Cell, Puzzle};
use crate::options::Options;
use crate::search::solutions;

/// This is a courtesy, so it may take only one part in this many of the work limit.
const SHARE: u64 = 16;
/// One search may take one part in this many of that.
const SEARCHES: u64 = 100;
/// How many solutions are looked at with the doubted clues left out.
const FEW: usize = 12;
const MOST_PAIRS: usize = 5;

/// Changes that together leave exactly one solution.
#[derive(Default, PartialEq, Serialize)]
pub(super) struct Mend {
    cages: Vec<Cage>,
    givens: BTreeMap<Cell, u8>,
}

/// The mends of one given. If there are none, and no one cage is a suspect, the likeliest mends of two cages.
pub(super) fn find(puzzle: &Puzzle, has_suspects: bool, options: &Options) -> Vec<Mend> {
    let work = options.budget().left() / SHARE;
    let mut finder = Finder { puzzle, budget: options.clone().max_work(work).budget(), each: work / SEARCHES };
    let givens = puzzle.givens.keys().flat_map(|&cell| finder.of_given(cell)).collect_vec();
    if has_suspects || !givens.is_empty() {
        return givens;
    }
    let clued = puzzle.cages.iter().positions(Cage::has_clue).collect_vec();
    let pairs = clued.into_iter().tuple_combinations().flat_map(|(one, other)| finder.of_cages([one, other]));
    pairs.sorted_by_cached_key(|mend| unlikeliness(puzzle, mend)).take(MOST_PAIRS).collect()
}

/// The keystrokes that were wrong, and then how far out the targets were.
fn unlikeliness(puzzle: &Puzzle, mend: &Mend) -> (usize, u64) {
    let targets = mend.cages.iter().filter_map(|new| Some((puzzle.cage_at(new.head())?.target, new.target)));
    targets.fold((0, 0), |(keystrokes, gap), (old, new)| {
        (keystrokes + strsim::osa_distance(&old.to_string(), &new.to_string()), gap.saturating_add(old.abs_diff(new)))
    })
}

struct Finder<'p> {
    puzzle: &'p Puzzle,
    budget: Budget,
    each: u64,
}

impl Finder<'_> {
    /// None, if they take too long to find.
    fn solutions(&mut self, puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
        if self.budget.left() == 0 {
            return Vec::new();
        }
        self.budget.lend(self.each, |budget| solutions(puzzle, limit, budget)).unwrap_or_default()
    }

    fn of_given(&mut self, cell: Cell) -> Vec<Mend> {
        let mut changed = self.puzzle.clone();
        changed.givens.remove(&cell);
        let grids = self.solutions(&changed, FEW);
        let digits = grids.iter().map(|grid| grid[cell.index(self.puzzle.size)]).unique().filter(|&digit| {
            changed.givens.insert(cell, digit);
            self.solutions(&changed, 2).len() == 1
        });
        digits.map(|digit| Mend { givens: [(cell, digit)].into(), ..Mend::default() }).collect()
    }

    fn of_cages(&mut self, pair: [usize; 2]) -> Vec<Mend> {
        let Self { puzzle, .. } = *self;
        let mut changed = puzzle.clone();
        for index in pair {
            changed.cages[index] = Cage::without_clue(puzzle.cages[index].cells.iter().copied());
        }
        let retargeted = |grid: &[u8], old: &Cage| {
            let digits = old.cells.iter().map(|cell| grid[cell.index(puzzle.size)]).collect_vec();
            let targets = old.ops().iter().filter_map(|op| op.result(&digits));
            let target = targets.min_by_key(|target| target.abs_diff(old.target))?;
            (target != old.target).then(|| Cage { target, ..old.clone() })
        };
        let grids = self.solutions(&changed, FEW);
        let both = |grid: &Vec<u8>| pair.iter().map(|&index| retargeted(grid, &puzzle.cages[index])).collect();
        let mends = grids.iter().filter_map(both).unique().filter(|cages: &Vec<Cage>| {
            pair.iter().zip(cages).for_each(|(&index, cage)| changed.cages[index] = cage.clone());
            self.solutions(&changed, 2).len() == 1
        });
        mends.map(|cages| Mend { cages, ..Mend::default() }).collect()
    }
}
