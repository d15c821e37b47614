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

use super::Scan;
use super::total::{Lead, equation_of, follow_leads, is_new, known_digit};
use crate::board::{Area, Board, CellSet, GroupId, State, bits};
use crate::cages::{Border, Equation};

/// The most open cells that each rule may leave.
pub(super) const ONE_HOUSE: usize = 2;
pub(super) const SMALL: usize = 3;
pub(super) const LARGE: usize = 5;
pub(super) const DIFFERENCE: usize = 4;
/// The most houses of which a lone innie or outie is still easy to see.
pub(super) const FEW_HOUSES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sides {
    Either,
    Both,
}

pub(super) fn one_house(scan: &mut Scan) {
    follow_leads(scan, 1, |board, state| {
        let houses = board.houses.iter().enumerate();
        let areas = houses.map(|(house, &cells)| Area { houses: 1 << house, count: 1, cells });
        board.spend(board.houses.len() as u64);
        let mut leads = leads(board, state, areas, Sides::Either, 0..=ONE_HOUSE);
        leads.retain(|lead| lead.left.minus.len() <= 1);
        leads
    })
}

pub(super) fn single(scan: &mut Scan) {
    follow_leads(scan, 1, |board, state| {
        let few = &board.areas()[..board.areas().partition_point(|area| area.count <= FEW_HOUSES)];
        board.spend(few.len() as u64);
        leads(board, state, few.iter().copied().filter(|area| area.count > 1), Sides::Either, 1..=1)
    })
}

pub(super) fn small(scan: &mut Scan) {
    in_areas(scan, Sides::Either, 0..=SMALL)
}

pub(super) fn large(scan: &mut Scan) {
    in_areas(scan, Sides::Either, SMALL + 1..=LARGE)
}

pub(super) fn differences(scan: &mut Scan) {
    in_areas(scan, Sides::Both, 2..=DIFFERENCE)
}

fn in_areas(scan: &mut Scan, sides: Sides, cells: RangeInclusive<usize>) {
    follow_leads(scan, 1, |board, state| {
        board.spend(board.areas().len() as u64);
        leads(board, state, board.areas().iter().copied(), sides, cells)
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
        let group = board.summed(state, cage);
        let Equation { plus: cells, total, .. } = equation_of(board, state, group)?;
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
    areas: impl Iterator<Item = Area>,
    sides: Sides,
    wanted: RangeInclusive<usize>,
) -> Vec<Lead> {
    let (cages, totals) = (open_cages(board, state), open_totals(board, state));
    let mut leads = Vec::new();
    for area in areas {
        let whole = (area.cells & state.open, bits(area.houses).map(|at| totals[at]).sum::<i64>());
        let touching = cages.iter().filter(|cage| cage.houses & area.houses != 0);
        let sums = touching.clone().map(|cage| (cage.cells, cage.total));
        let Some(border) = Border::new(whole, sums, *wanted.end()) else { continue };
        let is_wanted = |&taken: &u32| sides == Sides::Both || taken == 0 || taken == border.crossing();
        for left in (0..=border.crossing()).filter(is_wanted).map(|taken| border.left(taken)) {
            // With no cage taken off, the total says only what the houses do.
            let is_bare = left.plus == area.cells & state.open;
            if is_bare || left.is_two_sided() != (sides == Sides::Both) || !wanted.contains(&left.cells().len()) {
                continue;
            }
            if is_new(board, state, left) {
                let taken = touching.clone().filter(|cage| !cage.cells.meets(left.plus));
                let groups = taken.map(|cage| (cage.group as u16, -1)).collect();
                leads.push(Lead { added: area.houses, groups, left, ..Lead::default() });
            }
        }
    }
    leads
}
