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
use crate::model::MAX_HOUSES;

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
    let cells = useful(scan, 0..=ONE_HOUSE);
    follow_leads(scan, 1, |board, state| {
        let houses = board.houses.iter().enumerate();
        let areas = houses.map(|(house, &cells)| Area { houses: 1 << house, count: 1, cells });
        board.spend(board.houses.len() as u64);
        let mut leads = leads(board, state, areas, Sides::Either, cells);
        leads.retain(|lead| !lead.left.minus.has_several());
        leads
    })
}

/// Where no hidden cage may be stated, a total of several cells is of no use.
fn useful(scan: &Scan, cells: RangeInclusive<usize>) -> RangeInclusive<usize> {
    if scan.may_create { cells } else { *cells.start()..=1 }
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
    let cells = useful(scan, cells);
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
    let mut cages = Vec::with_capacity(board.cage_count);
    cages.extend(open.filter_map(with_total));
    cages
}

/// For each house, what its open cells total.
pub(super) fn open_totals(board: &Board, state: &State) -> Vec<i64> {
    let mut totals = vec![board.house_total(); board.houses.len()];
    for cell in (board.cells - state.open).iter() {
        bits(board.houses_at[cell]).for_each(|house| totals[house] -= known_digit(state, cell));
    }
    totals
}

fn leads(
    board: &Board,
    state: &State,
    areas: impl Iterator<Item = Area>,
    sides: Sides,
    wanted: RangeInclusive<usize>,
) -> Vec<Lead> {
    let mut leads = Vec::new();
    if wanted.is_empty() {
        return leads;
    }
    let (cages, totals) = (open_cages(board, state), open_totals(board, state));
    // Cages are numbered as cells are, since they are never more.
    let mut cages_in = [CellSet::EMPTY; MAX_HOUSES];
    for (at, cage) in cages.iter().enumerate() {
        bits(cage.houses).for_each(|house| cages_in[house].insert(at));
    }
    let cages_in = |houses: u64| bits(houses).fold(CellSet::EMPTY, |cages, house| cages | cages_in[house]);
    for area in areas {
        let (touching, division) = (cages_in(area.houses), board.division_of(area.houses.trailing_zeros() as usize));
        // Each cage that crosses the border leaves a cell or more.
        if touching.is_empty() || (touching & cages_in(division & !area.houses)).len() > *wanted.end() {
            continue;
        }
        let whole = (area.cells & state.open, bits(area.houses).map(|at| totals[at]).sum::<i64>());
        let touching = touching.iter().map(|at| &cages[at]);
        let sums = touching.clone().map(|cage| (cage.cells, cage.total));
        let Some(border) = Border::new(whole, sums, *wanted.end()) else { continue };
        let step = if sides == Sides::Both { 1 } else { border.crossing().max(1) as usize };
        for left in (0..border.crossing() + 1).step_by(step).map(|taken| border.left(taken)) {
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
