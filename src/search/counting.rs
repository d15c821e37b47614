//! Arguments over the whole grid that branching would take exponential time to find. Each counts the cells that hold
//! one of some digits: every house has one for each digit, and a clue often bounds its own count, or fixes its parity.

use itertools::Itertools;

use super::bounds::{POWERS, factors};
use super::goal::{Clue, Total};
use super::grid::{Clash, Grid, Outcome, between, count};
use super::layout::{Area, Spot};
use super::sets;
use crate::model::Puzzle;

const ODD_DIGITS: u16 = 0x5555;

/// A cage, with the sets of digits that it can still hold if its cells all differ.
struct Part {
    clue: Clue,
    sets: Option<Vec<u16>>,
}

pub(super) fn check(puzzle: &Puzzle, grid: &mut Grid) -> Outcome {
    let (digits, size) = (grid.layout.digits, grid.layout.size as i64);
    let parts = puzzle.cages.iter().map(|cage| Part::new(Clue::of_cage(cage, digits), grid)).collect_vec();
    let caged: Area = parts.iter().flat_map(|part| part.clue.spots.iter().copied()).collect();
    let loose = grid.layout.spots().filter(|&spot| !caged.contains(spot)).collect_vec();
    for counted in (1..=size).flat_map(|digit| [between(digit, digit), between(1, digit)]) {
        let ranges = parts.iter().map(|part| part.range(counted, grid));
        let (least, most) = ranges.fold(range(&loose, counted, grid), |all, one| (all.0 + one.0, all.1 + one.1));
        if !(least..=most).contains(&(grid.layout.size * usize::from(count(counted)))) {
            return Err(Clash);
        }
    }
    parity(&parts, None, grid)?;
    (0..POWERS.len()).try_for_each(|prime| parity(&parts, Some(prime), grid))
}

/// How few and how many of the cells can hold a counted digit, going by their candidates.
fn range(spots: &[Spot], counted: u16, grid: &Grid) -> (usize, usize) {
    let cells = || spots.iter().map(|&spot| grid.get(spot));
    (cells().filter(|digits| digits & !counted == 0).count(), cells().filter(|digits| digits & counted != 0).count())
}

impl Part {
    fn new(clue: Clue, grid: &Grid) -> Self {
        let fits = |set: &u16| clue.spots.iter().all(|&spot| grid.get(spot) & set != 0);
        let sets = grid.layout.all_differ(&clue.spots).then(|| sets::list(&clue).into_iter().filter(fits).collect());
        Self { clue, sets }
    }

    fn counts(&self, counted: u16) -> impl Iterator<Item = usize> {
        self.sets.iter().flatten().map(move |set| count(set & counted).into())
    }

    fn range(&self, counted: u16, grid: &Grid) -> (usize, usize) {
        self.counts(counted).minmax().into_option().unwrap_or_else(|| range(&self.clue.spots, counted, grid))
    }

    /// Whether the cage holds an odd number of counted digits, if that is settled.
    fn is_odd(&self, counted: u16, prime: Option<usize>) -> Option<bool> {
        if self.sets.is_some() {
            return self.counts(counted).map(|count| count % 2 == 1).all_equal_value().ok();
        }
        let is_odd = |total: Total| match (total, prime) {
            (Total::Sum(sum), None) => Some(sum % 2 != 0),
            (Total::Product(product), Some(prime)) => Some(factors(product).0[prime] % 2 == 1),
            _ => None,
        };
        self.clue.goals.iter().map(|goal| is_odd(goal.total)).all_equal_value().ok()?
    }
}

/// Gaussian elimination modulo 2 on whether each digit is odd or, given a prime, holds it an odd number of times.
fn parity(parts: &[Part], prime: Option<usize>, grid: &mut Grid) -> Outcome {
    let layout = &grid.layout;
    let counted = prime.map_or(ODD_DIGITS, |prime| POWERS[prime][1] | POWERS[prime][3]) & layout.digits;
    let area = |spots: &[Spot]| spots.iter().copied().collect::<Area>();
    let houses = (0..layout.houses).map(|house| (layout.house_area(house), count(counted) % 2 == 1));
    let cages = parts.iter().filter_map(|part| Some((area(&part.clue.spots), part.is_odd(counted, prime)?)));
    let cells = layout.spots().filter_map(|spot| {
        let (least, most) = range(&[spot], counted, grid);
        (least == most).then(|| (area(&[spot]), least == 1))
    });
    let mut rows = cells.chain(cages).chain(houses).collect_vec();
    for at in 0..rows.len() {
        let (cells, odd) = rows[at];
        let Some(pivot) = cells.iter().next() else {
            if odd {
                return Err(Clash);
            }
            continue;
        };
        rows.iter_mut().filter(|row| row.0.contains(pivot)).for_each(|row| *row = (row.0 ^ cells, row.1 ^ odd));
        rows[at] = (cells, odd);
    }
    let mut settled = rows.into_iter().filter_map(|(cells, odd)| Some((cells.iter().exactly_one().ok()?, odd)));
    settled.try_for_each(|(spot, odd)| grid.keep(spot, if odd { counted } else { !counted }))
}
