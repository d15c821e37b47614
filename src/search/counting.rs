//! Arguments over the whole grid that branching would take exponential time to find. Each counts the cells that hold
//! one of some digits: every house has one for each digit, and a clue often bounds its own count, or fixes its parity.

use itertools::Itertools;

use super::bounds::{POWERS, factors};
use super::constraint::{Constraint, Total};
use super::geometry::{Spot, area};
use super::grid::{Clash, Grid, Outcome, between, count};
use super::sets;
use crate::model::{CellSet, Puzzle};

const ODD_DIGITS: u16 = 0x5555;

/// A cage, with the sets of digits that it can still hold if its cells all differ.
struct CountedCage {
    constraint: Constraint,
    sets: Option<Vec<u16>>,
}

pub(super) fn check(puzzle: &Puzzle, grid: &mut Grid) -> Outcome {
    let (digits, size) = (grid.geometry.digits, grid.geometry.size as i64);
    let cages = puzzle.cages.iter().map(|cage| Constraint::of_cage(cage, digits)).filter(|cage| cage.trial.is_none());
    let cages = cages.map(|cage| CountedCage::new(cage, grid)).collect_vec();
    let caged = cages.iter().fold(CellSet::EMPTY, |caged, cage| caged | area(&cage.constraint.spots));
    let loose = grid.geometry.spots().filter(|&spot| !caged.contains(spot.into())).collect_vec();
    for counted in (1..=size).flat_map(|digit| [between(digit, digit), between(1, digit)]) {
        let ranges = cages.iter().map(|cage| cage.range(counted, grid));
        let (least, most) = ranges.fold(range(&loose, counted, grid), |all, one| (all.0 + one.0, all.1 + one.1));
        if !(least..=most).contains(&(grid.geometry.size * usize::from(count(counted)))) {
            return Err(Clash);
        }
    }
    parity(&cages, None, grid)?;
    (0..POWERS.len()).try_for_each(|prime| parity(&cages, Some(prime), grid))
}

/// How few and how many of the cells can hold a counted digit, going by their candidates.
fn range(spots: &[Spot], counted: u16, grid: &Grid) -> (usize, usize) {
    let cells = || spots.iter().map(|&spot| grid.get(spot));
    (cells().filter(|digits| digits & !counted == 0).count(), cells().filter(|digits| digits & counted != 0).count())
}

impl CountedCage {
    fn new(constraint: Constraint, grid: &Grid) -> Self {
        let fits = |set: &u16| constraint.spots.iter().all(|&spot| grid.get(spot) & set != 0);
        let sets = grid
            .geometry
            .all_differ(&constraint.spots)
            .then(|| sets::list(&constraint).into_iter().filter(fits).collect());
        Self { constraint, sets }
    }

    fn counts(&self, counted: u16) -> impl Iterator<Item = usize> {
        self.sets.iter().flatten().map(move |set| count(set & counted).into())
    }

    fn range(&self, counted: u16, grid: &Grid) -> (usize, usize) {
        self.counts(counted).minmax().into_option().unwrap_or_else(|| range(&self.constraint.spots, counted, grid))
    }

    /// Whether the cage holds an odd number of counted digits, if that is settled.
    fn is_odd(&self, counted: u16, prime: Option<usize>) -> Option<bool> {
        if self.sets.is_some() {
            return self.counts(counted).map(|count| count % 2 == 1).all_equal_value().ok();
        }
        let is_odd = |total: Total| match (total, prime) {
            (Total::Sum(sum), None) => Some(sum % 2 != 0),
            (Total::Product(product), Some(prime)) => Some(factors(product).0[prime] % 2 == 1),
            (Total::Sum(_), Some(_)) | (Total::Product(_), None) => None,
        };
        self.constraint.ways.iter().map(|way| is_odd(way.total)).all_equal_value().ok()?
    }
}

/// Gaussian elimination modulo 2 on whether each digit is odd or, given a prime, holds it an odd number of times.
fn parity(cages: &[CountedCage], prime: Option<usize>, grid: &mut Grid) -> Outcome {
    let geometry = &grid.geometry;
    let counted = prime.map_or(ODD_DIGITS, |prime| POWERS[prime][1] | POWERS[prime][3]) & geometry.digits;
    let houses = (0..geometry.houses).map(|house| (geometry.house_area(house), count(counted) % 2 == 1));
    let cages = cages.iter().filter_map(|cage| Some((area(&cage.constraint.spots), cage.is_odd(counted, prime)?)));
    let cells = geometry.spots().filter_map(|spot| {
        let (least, most) = range(&[spot], counted, grid);
        (least == most).then(|| (area(&[spot]), least == 1))
    });
    let mut rows = cells.chain(cages).chain(houses).collect_vec();
    for at in 0..rows.len() {
        let (cells, odd) = rows[at];
        let Some(pivot) = cells.first() else {
            if odd {
                return Err(Clash);
            }
            continue;
        };
        rows.iter_mut().filter(|row| row.0.contains(pivot)).for_each(|row| *row = (row.0 ^ cells, row.1 ^ odd));
        rows[at] = (cells, odd);
    }
    let mut settled = rows.into_iter().filter_map(|(cells, odd)| Some((cells.single()? as Spot, odd)));
    settled.try_for_each(|(spot, odd)| grid.keep(spot, if odd { counted } else { !counted }))
}
