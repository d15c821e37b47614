//! Totals among cages with no clue.
//!
//! If some houses, less their cages, leave just one such cage, that is its sum, however many cells it has. And two
//! equal cages may stand in for each other: on both sides of a total they cancel, and on one side they share it.
//!
//! ```text
//! | 29 . . . . | A . = B . |      A + B = 45 − 29 = 16, so each totals 8
//! ```

use itertools::Itertools;

use super::Scan;
use super::algebra::{ONE_SIDED, is_small};
use super::innies::{open_cages, open_totals};
use super::total::{Lead, follow_leads, known_digit};
use crate::board::{Board, CellSet, Clue, GroupId, Sign, State, bits};
use crate::cages::{Border, Equation};
use crate::model::Comparison;

/// The most cages with a total that may cross the border of the houses.
pub(super) const MOST_CROSSING: usize = 3;

/// The most `=` signs in one total.
pub(super) const MOST_EQUAL: usize = 4;

pub(super) fn missing_sum(scan: &mut Scan) {
    follow_leads(scan, 1, |board, state| {
        let unclued = unclued(board, state);
        if unclued.is_empty() {
            return Vec::new();
        }
        leads(board, state, |left| !left.is_two_sided() && unclued.contains(&left.cells()))
    })
}

pub(super) fn equal_cages(scan: &mut Scan) {
    follow_leads(scan, 1, |board, state| {
        let (pairs, unclued) = (equal_pairs(board, state), unclued(board, state));
        if pairs.is_empty() {
            return Vec::new();
        }
        let paired = pairs.iter().fold(CellSet::EMPTY, |cells, pair| cells | pair.equation.cells());
        let leads =
            leads(board, state, |left| left.cells().meets(paired) && (left.cells() - paired).len() <= ONE_SIDED);
        board.spend(leads.len() as u64);
        let is_telling =
            |lead: &Lead| is_small(lead.left) || !lead.left.is_two_sided() && unclued.contains(&lead.left.cells());
        leads.into_iter().filter_map(|lead| substituted(lead, &pairs)).filter(is_telling).collect()
    })
}

/// The open cells of each cage that has no clue and no total yet.
fn unclued(board: &Board, state: &State) -> Vec<CellSet> {
    let cages =
        (0..board.cage_count).filter(|&cage| board.groups[cage].clue == Clue::NONE && board.lacks_total(state, cage));
    cages.map(|cage| board.groups[cage].set & state.open).collect()
}

/// What each area leaves, with its crossing cages taken off in every way, where that is `wanted`.
fn leads(board: &Board, state: &State, wanted: impl Fn(Equation) -> bool) -> Vec<Lead> {
    board.spend(board.areas().len() as u64);
    let (cages, totals) = (open_cages(board, state), open_totals(board, state));
    let mut leads = Vec::new();
    for area in board.areas() {
        let whole = (area.cells & state.open, bits(area.houses).map(|at| totals[at]).sum::<i64>());
        let touching = cages.iter().filter(|cage| cage.cells.meets(area.cells));
        let sums = touching.clone().map(|cage| (cage.cells, cage.total));
        let Some(border) = Border::new(whole, sums, MOST_CROSSING) else { continue };
        for left in (0..=border.crossing()).map(|taken| border.left(taken)).filter(|&left| wanted(left)) {
            let taken = touching.clone().filter(|cage| !cage.cells.meets(left.plus));
            let groups = taken.map(|cage| (cage.group as u16, -1)).collect();
            leads.push(Lead { added: area.houses, groups, left, ..Lead::default() });
        }
    }
    leads
}

/// Two cages with no total, which a run of `=` signs joins.
struct EqualPair {
    /// The open cells of the first, less those of the second.
    equation: Equation,
    signs: Vec<Sign>,
}

/// The nearest pairs first.
fn equal_pairs(board: &Board, state: &State) -> Vec<EqualPair> {
    let equal = board.variants.signs.iter().filter(|sign| sign.is == Comparison::Equal);
    let equal = equal.flat_map(|&sign| [sign, sign.reversed()]).filter(|sign| board.lacks_total(state, sign.other));
    let equal = equal.filter(|sign| board.lacks_total(state, sign.cage)).collect_vec();
    let open = |cage: GroupId| board.groups[cage].set & state.open;
    let known =
        |cage: GroupId| (board.groups[cage].set - state.open).iter().map(|cell| known_digit(state, cell)).sum::<i64>();
    let mut pairs = Vec::new();
    for first in equal.iter().map(|sign| sign.cage).sorted().dedup() {
        let (mut paths, mut next) = (vec![(first, Vec::new())], 0);
        while let Some((cage, path)) = paths.get(next).cloned() {
            for &sign in equal.iter().filter(|sign| sign.cage == cage) {
                if paths.iter().all(|(reached, _)| *reached != sign.other) {
                    paths.push((sign.other, [&path[..], &[sign]].concat()));
                }
            }
            next += 1;
        }
        pairs.extend(paths.into_iter().filter(|&(second, _)| second > first).map(|(second, signs)| EqualPair {
            equation: Equation { plus: open(first), minus: open(second), total: known(second) - known(first) },
            signs,
        }));
    }
    pairs.sort_by_key(|pair| pair.signs.len());
    pairs
}

/// The lead with equal cages put for each other wherever that leaves fewer cells, if those then count alike.
fn substituted(mut lead: Lead, pairs: &[EqualPair]) -> Option<Lead> {
    let signed = |it: Equation| it.plus.iter().map(|cell| (cell, 1)).chain(it.minus.iter().map(|cell| (cell, -1)));
    let (mut counted, mut total, mut cells) = ([0i8; CellSet::CAPACITY], lead.left.total, lead.left.cells());
    signed(lead.left).for_each(|(cell, sign)| counted[cell] = sign);
    for (pair, times) in pairs.iter().cartesian_product([1, -1]) {
        let gain =
            |(cell, sign): (usize, i8)| i32::from(counted[cell] != 0) - i32::from(counted[cell] + times * sign != 0);
        if signed(pair.equation).map(gain).sum::<i32>() > 0 && lead.equal.len() + pair.signs.len() <= MOST_EQUAL {
            signed(pair.equation).for_each(|(cell, sign)| counted[cell] += times * sign);
            (total, cells) = (total + i64::from(times) * pair.equation.total, cells | pair.equation.cells());
            lead.equal.extend(pair.signs.iter().map(|&sign| (sign, times)));
        }
    }
    let side = |sign: i8| cells.iter().filter(|&cell| counted[cell].signum() == sign).collect::<CellSet>();
    let (plus, minus) = (side(1), side(-1));
    let share = i64::from((plus | minus).iter().map(|cell| counted[cell].abs()).all_equal_value().ok()?);
    lead.left = Equation { plus, minus, total: total / share };
    (!lead.equal.is_empty() && total % share == 0).then_some(lead)
}
