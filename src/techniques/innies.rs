//! The rule of 45, and innies and outies.
//!
//! Some houses have a known total. Take off the cages that lie wholly inside, and the cells left inside (the innies)
//! make up the rest. Or take the cages that cover the houses, and the cells that stick out (the outies) make the
//! excess. Treating some cages one way and some the other leaves cells on both sides, with a known difference.
//!
//! ```text
//! | 12 . | 15 . . | 11 . | a b      a + b = 45 − (12 + 15 + 11) = 7
//! ```

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::total::{Equation, Lead, best_lead, known_digit};
use super::{Found, Scan};
use crate::board::{Board, CellSet, GroupId, Region, State, bits};

/// The most open cells that each rule may leave.
pub(super) const ONE_HOUSE: usize = 2;
pub(super) const SMALL: usize = 3;
pub(super) const LARGE: usize = 5;
pub(super) const DIFFERENCE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sides {
    Inside,
    Either,
    Both,
}

pub(super) fn one_house(scan: &mut Scan) -> Option<Found> {
    best_lead(scan, 1, |scan| {
        let houses = scan.board.houses.iter().enumerate();
        let regions = houses.map(|(house, &cells)| Region { houses: 1 << house, count: 1, cells });
        scan.work += scan.board.houses.len() as u64;
        leads(scan.board, scan.state, regions, Sides::Inside, 0..=ONE_HOUSE)
    })
}

pub(super) fn small(scan: &mut Scan) -> Option<Found> {
    in_regions(scan, Sides::Either, 0..=SMALL)
}

pub(super) fn large(scan: &mut Scan) -> Option<Found> {
    in_regions(scan, Sides::Either, SMALL + 1..=LARGE)
}

pub(super) fn differences(scan: &mut Scan) -> Option<Found> {
    in_regions(scan, Sides::Both, 2..=DIFFERENCE)
}

fn in_regions(scan: &mut Scan, sides: Sides, cells: RangeInclusive<usize>) -> Option<Found> {
    best_lead(scan, 1, |scan| {
        scan.work += scan.board.regions().len() as u64;
        leads(scan.board, scan.state, scan.board.regions().iter().copied(), sides, cells)
    })
}

/// A cage with open cells and a known total.
pub(super) struct OpenCage {
    pub group: GroupId,
    pub cells: CellSet,
    pub total: i64,
    /// A bit for each house that its open cells touch.
    houses: u64,
}

pub(super) fn open_cages(board: &Board, state: &State) -> Vec<OpenCage> {
    let open = (0..board.cage_count).filter(|&cage| board.groups[cage].set.meets(state.open));
    let with_total = |cage| {
        let group = board.current(state, cage);
        let Equation { plus: cells, total, .. } = Equation::of(board, state, group)?;
        Some(OpenCage { group, cells, total, houses: board.houses_touching(cells) })
    };
    open.filter_map(with_total).collect()
}

/// For each house, what its open cells total.
pub(super) fn open_totals(board: &Board, state: &State) -> Vec<i64> {
    let known = |cells: CellSet| (cells - state.open).iter().map(|cell| known_digit(state, cell)).sum::<i64>();
    board.houses.iter().map(|&cells| board.house_total() - known(cells)).collect()
}

fn leads(
    board: &Board,
    state: &State,
    regions: impl Iterator<Item = Region>,
    sides: Sides,
    wanted: RangeInclusive<usize>,
) -> Vec<Lead> {
    let (cages, totals) = (open_cages(board, state), open_totals(board, state));
    let mut leads = Vec::new();
    'regions: for region in regions {
        let (mut innies, mut total) =
            (region.cells & state.open, bits(region.houses).map(|at| totals[at]).sum::<i64>());
        let mut crossing: SmallVec<[&OpenCage; LARGE]> = SmallVec::new();
        let touching = cages.iter().filter(|cage| cage.houses & region.houses != 0);
        for cage in touching.clone() {
            if cage.cells.is_subset(region.cells) {
                innies -= cage.cells;
                total -= cage.total;
            } else if crossing.len() == *wanted.end() {
                continue 'regions;
            } else {
                crossing.push(cage);
            }
        }
        // A bit for each crossing cage that is taken off whole, so that its outies count in place of its innies.
        let all_outside = (1u32 << crossing.len()) - 1;
        let is_wanted =
            |&outside: &u32| sides == Sides::Both || outside == 0 || sides == Sides::Either && outside == all_outside;
        for outside in (0..=all_outside).filter(is_wanted) {
            let mut left = Equation { plus: innies, minus: CellSet::EMPTY, total };
            for cage in bits(outside).map(|at| crossing[at]) {
                left.plus -= cage.cells;
                left.minus |= cage.cells - region.cells;
                left.total -= cage.total;
            }
            // With no cage taken off, the total says only what the houses do.
            let is_bare = left.plus == region.cells & state.open;
            if is_bare || left.is_two_sided() != (sides == Sides::Both) || !wanted.contains(&left.cells().len()) {
                continue;
            }
            if left.is_new(board, state) {
                let taken = touching.clone().filter(|cage| !cage.cells.meets(left.plus));
                let groups = taken.map(|cage| (cage.group as u16, -1)).collect();
                leads.push(Lead { added: region.houses, subtracted: 0, groups, left });
            }
        }
    }
    leads
}
