//! The naked subsets of one house, of any size, without trying each set of cells.
//!
//! Give each cell a digit of its own. From a cell, go to the cells that were given its other candidates, and so on.
//! If every candidate met on the way was given to some cell, the cells reached are a subset.

use crate::model::{Digits, MAX_SIZE};

/// For each digit, the position of the cell that was given it.
type Owners = [Option<u8>; MAX_SIZE as usize + 1];

/// For each cell, the digits that a subset of the others takes from it.
pub(super) fn taken(cells: &[Digits]) -> [Digits; MAX_SIZE as usize] {
    let (mut taken, mut owners) = ([Digits::NONE; MAX_SIZE as usize], Owners::default());
    if !(0..cells.len()).all(|at| give(cells, at, &mut owners, &mut Digits::default())) {
        return taken;
    }
    let owned: Digits = (1..=MAX_SIZE).filter(|&digit| owners[usize::from(digit)].is_some()).collect();
    let owner = |digit: u8| usize::from(owners[usize::from(digit)].unwrap_or_default());
    for &start in cells {
        let (mut reached, mut followed) = (start, Digits::NONE);
        while let Some(digit) = (reached - followed).lowest().filter(|_| reached.is_subset(owned) && reached != owned) {
            (reached, followed) = (reached | cells[owner(digit)], followed | Digits::only(digit));
        }
        if reached.is_subset(owned) {
            (owned - reached).iter().for_each(|digit| taken[owner(digit)] |= reached);
        }
    }
    taken
}

/// Gives this cell a digit, moving others to another of theirs if need be.
fn give(cells: &[Digits], at: usize, owners: &mut Owners, tried: &mut Digits) -> bool {
    let is_free = |&digit: &u8| owners[usize::from(digit)].is_none();
    let digit = cells[at].iter().find(is_free).or_else(|| {
        let untried = cells[at] - *tried;
        *tried |= untried;
        untried.iter().find(|&digit| owners[usize::from(digit)].is_some_and(|it| give(cells, it.into(), owners, tried)))
    });
    digit.inspect(|&digit| owners[usize::from(digit)] = Some(at as u8)).is_some()
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_digit_is_taken_just_if_no_filling_uses_it(marks in proptest::collection::vec(1..64u16, 2..=5)) {
        use itertools::Itertools;
        let cells = marks.into_iter().map(Digits::from_bits).collect_vec();
        let fillings = cells.iter().map(|cell| cell.iter()).multi_cartesian_product();
        let fillings = fillings.filter(|digits| digits.iter().all_unique()).collect_vec();
        for (at, &cell) in cells.iter().enumerate().filter(|_| !fillings.is_empty()) {
            assert_eq!(cell - taken(&cells)[at], fillings.iter().map(|digits| digits[at]).collect());
        }
    }
}
