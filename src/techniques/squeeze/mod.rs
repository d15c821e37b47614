//! A total of houses and cages that the cells left over can only just make.
//!
//! ```text
//! rows 3, 5 and 7 + box 5 − columns 3, 4, 6 and 7, less their cages, leave   a + b + c + d − e = −1
//! a and b see each other, as do c and d, and e is at most 7:                 3 + 3 − 7 = −1, with nothing to spare
//! ```

mod tightest;

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Argument, Citing, Found, Reads, Scan, Size};
use crate::board::{Board, CellSet, Effect, GroupId, HouseId, State, bits};
use crate::model::Digits;
use crate::step::reason::{Known, Part, Term};
use crate::step::{Premise, Reason};

pub(super) const LARGEST_GRID: usize = 9;
/// The most houses and cages in the total, and the most open cells that it may leave.
pub(super) const MOST_HOUSES: usize = 12;
pub(super) const MOST_CAGES: usize = 14;
pub(super) const MOST_LEFT: usize = 16;
/// The most cells that are bounded together.
pub(super) const LARGEST_PART: usize = 3;
const MOST_TIMES: i64 = 2;

pub(super) fn find(scan: &mut Scan) {
    let (board, state) = (scan.board, scan.state);
    if std::mem::take(&mut scan.pending.houses) == 0 || !scan.may_create {
        return;
    }
    let cages = (0..board.cage_count).filter_map(|cage| Some((cage, board.groups[cage].clue.sum()?))).collect_vec();
    let houses = board.houses.iter().map(|&cells| (cells, board.house_total()));
    let sums = houses.chain(cages.iter().map(|&(cage, sum)| (board.groups[cage].set, sum))).collect_vec();
    let (totals, identities) = (tightest::totals(board, state, &sums), identities(board, &sums));
    let squeezes = totals.into_iter().unique().filter_map(|times| {
        let weights = weights(board, &sums, &times);
        (state.open.iter().filter(|&cell| weights[cell] != 0).count() <= MOST_LEFT).then_some(())?;
        Squeeze::new(board, state, &cages, &fewest_terms(times, &identities), &weights)
    });
    let finds = squeezes.filter_map(|squeeze| Some((squeeze.length(), Found::of(squeeze, board, state)?)));
    let gain = |found: &Found| found.effect.removals().map(|(_, digits)| digits.len()).sum::<usize>();
    let finds = finds.sorted_by_key(|(length, found)| (Reverse(100 * gain(found) / length), *length));
    if scan.offer(finds.map(|(_, found)| found)) {
        scan.pending.houses = board.all_houses();
    }
}

/// How often a total counts each cell.
fn weights(board: &Board, sums: &[(CellSet, i64)], times: &[i64]) -> Vec<i64> {
    let mut weights = vec![0; board.names.len()];
    for ((cells, _), times) in sums.iter().zip(times) {
        cells.iter().for_each(|cell| weights[cell] += times);
    }
    weights
}

/// Totals that come to nothing, such as three rows less their three boxes.
fn identities(board: &Board, sums: &[(CellSet, i64)]) -> Vec<Vec<i64>> {
    let [rows, columns] = board.lines();
    let inside = |cells: CellSet, among: std::ops::Range<usize>| among.filter(move |&it| sums[it].0.is_subset(cells));
    let mut pairs = Vec::new();
    for (lines, region) in [&rows, &columns].into_iter().cartesian_product(board.boxes()) {
        let band = bits(board.houses_touching(board.houses[region])).filter(|line| lines.contains(line)).collect_vec();
        let cells = band.iter().fold(CellSet::EMPTY, |cells, &line| cells | board.houses[line]);
        pairs.push((band, inside(cells, board.boxes()).collect_vec()));
    }
    pairs.extend(pairs.is_empty().then(|| (rows.clone().collect(), columns.collect())));
    pairs.push((rows.collect(), (board.houses.len()..sums.len()).collect()));
    let difference = |(plus, minus): (Vec<usize>, Vec<usize>)| {
        (0..sums.len()).map(|it| i64::from(plus.contains(&it)) - i64::from(minus.contains(&it))).collect_vec()
    };
    let is_nothing = |times: &Vec<i64>| weights(board, sums, times).iter().all(|&weight| weight == 0);
    pairs.into_iter().unique().map(difference).filter(is_nothing).collect()
}

/// The same total in as few houses and cages as adding and subtracting the identities can make it.
fn fewest_terms(times: Vec<i64>, identities: &[Vec<i64>]) -> Vec<i64> {
    let length = |times: &Vec<i64>| times.iter().map(|times| times.abs()).sum::<i64>();
    let mut forms = vec![times.clone()];
    for identity in identities {
        let shifted = |(form, by): (&Vec<i64>, i64)| form.iter().zip(identity).map(|(a, b)| a + by * b).collect();
        forms = forms.iter().cartesian_product([0, 1, -1]).map(shifted).collect();
    }
    match forms.into_iter().min_by_key(length) {
        Some(shorter) if length(&shorter) < length(&times) => fewest_terms(shorter, identities),
        _ => times,
    }
}

/// The least that cells which all differ can total, or the most if `times` is negative.
fn limit(state: &State, cells: CellSet, times: i64) -> i64 {
    let end = |digits: Digits| if times < 0 { digits.highest() } else { digits.lowest() }.map_or(0, i64::from);
    let (own, all) = (cells.iter().map(|cell| end(state.digits(cell))).sum::<i64>(), state.digits_in(cells));
    let skipped = if times < 0 { all.len().saturating_sub(cells.len()) } else { 0 };
    let different = all.iter().skip(skipped).take(cells.len()).map(i64::from).sum();
    if times < 0 { own.min(different) } else { own.max(different) }
}

struct Squeeze {
    /// Each with how often it counts.
    houses: Vec<(HouseId, i64)>,
    cages: Vec<(GroupId, i64)>,
    /// The cells that do not cancel, in sets whose digits differ.
    parts: Vec<(CellSet, i64)>,
    total: i64,
}

impl Squeeze {
    /// `times` has the houses and then the `cages`. `None` if a person could not be asked to follow it.
    fn new(board: &Board, state: &State, cages: &[(GroupId, i64)], times: &[i64], weights: &[i64]) -> Option<Self> {
        let (of_houses, of_cages) = times.split_at(board.houses.len());
        let total = board.house_total() * of_houses.iter().sum::<i64>()
            + cages.iter().zip(of_cages).map(|((_, sum), times)| sum * times).sum::<i64>();
        let houses = of_houses.iter().copied().enumerate().filter(|&(_, times)| times != 0).collect_vec();
        let cages = cages.iter().zip(of_cages).filter(|&(_, &times)| times != 0);
        let cages = cages.map(|(&(cage, _), &times)| (cage, times)).collect_vec();
        let is_short = (1..=MOST_HOUSES).contains(&houses.len()) && cages.len() <= MOST_CAGES;
        (is_short && times.iter().all(|times| times.abs() <= MOST_TIMES)).then_some(())?;
        let left = board.cells.iter().filter(|&cell| weights[cell] != 0);
        let mut parts = left.map(|cell| (CellSet::only(cell), weights[cell])).collect_vec();
        while let Some((kept, joined)) = best_to_join(board, state, &parts) {
            let (cells, _) = parts.remove(joined);
            parts[kept].0 |= cells;
        }
        Some(Self { houses, cages, parts, total })
    }

    fn length(&self) -> usize {
        self.houses.len() + self.cages.len() + self.parts.len()
    }

    /// By how much the total is above the least that the parts can make.
    fn spare(&self, state: &State) -> i64 {
        self.total - self.parts.iter().map(|&(cells, times)| times * limit(state, cells, times)).sum::<i64>()
    }
}

/// The two parts whose limit gains most from their digits having to differ.
fn best_to_join(board: &Board, state: &State, parts: &[(CellSet, i64)]) -> Option<(usize, usize)> {
    let gain = |(first, second): (usize, usize)| {
        let ((a, times), (b, same)) = (parts[first], parts[second]);
        let may_join = times == same && (a | b).len() <= LARGEST_PART && b.is_subset(board.seeing_all(a));
        let gain = || times * (limit(state, a | b, times) - limit(state, a, times) - limit(state, b, times));
        may_join.then(gain).filter(|&gain| gain > 0).map(|gain| (Reverse(gain), first, second))
    };
    (0..parts.len()).tuple_combinations().filter_map(gain).min().map(|(_, first, second)| (first, second))
}

impl Argument for Squeeze {
    fn conclude(&self, _: &Board, state: &State) -> Effect {
        let (spare, mut effect) = (self.spare(state), Effect::default());
        if spare < 0 {
            return Effect::contradiction();
        }
        for (cell, cells, times) in
            self.parts.iter().flat_map(|&(cells, times)| cells.iter().map(move |it| (it, cells, times)))
        {
            let beside = limit(state, cells - CellSet::only(cell), times) - limit(state, cells, times);
            let costly = state.digits(cell).iter().filter(|&digit| times * (i64::from(digit) + beside) > spare);
            effect.remove(state, cell, costly.collect());
        }
        effect
    }

    fn reads(&self, _: &Board) -> Reads {
        let cells = self.parts.iter().fold(CellSet::EMPTY, |all, &(cells, _)| all | cells);
        Reads { clues: self.cages.iter().map(|&(cage, _)| cage).collect(), ..Reads::cells(cells) }
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        let (board, state, mut terms) = (citing.board, citing.state, Vec::new());
        for &(house, times) in self.houses.iter().sorted_by_key(|&&(house, _)| board.house_names[house]) {
            terms.push(Term { of: Premise::House(citing.house(house)), times, total: board.house_total() });
        }
        for &(cage, times) in self.cages.iter().sorted_by_cached_key(|&&(cage, _)| citing.cells(board.groups[cage].set))
        {
            terms.push(Term { of: citing.clue(cage), times, total: board.groups[cage].clue.sum().unwrap_or(0) });
        }
        let (mut known, mut parts) = (Vec::new(), Vec::new());
        for &(cells, times) in
            self.parts.iter().sorted_by_cached_key(|&&(cells, times)| (times < 0, citing.cells(cells)))
        {
            if let Some((cell, digit)) = cells.single().and_then(|cell| Some((cell, state.digits(cell).single()?))) {
                known.push(Known { cell: citing.cell(cell), digit, times });
            } else {
                citing.sights(cells.iter().collect_vec().into_iter().tuple_combinations());
                parts.push(Part { cells: citing.cells(cells), times, limit: limit(state, cells, times) });
            }
        }
        Reason::Squeeze { terms, known, parts }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.parts.len() as u32, houses: self.houses.len() as u32, terms: self.cages.len() as u32 }
    }
}
