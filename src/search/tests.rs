use itertools::Itertools;

use super::solutions;
use crate::budget::{Budget, OutOfWork};
use crate::model::{Cage, Kind, Op, Puzzle};
use crate::naive::{self, Recipe, Sample};
use crate::{Cancel, Options, Verdict};

fn found(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    solutions(puzzle, limit, &mut Budget::new(20_000_000, None)).expect("the puzzle is settled within the budget")
}

fn assert_sound(puzzle: &Puzzle, grids: &[Vec<u8>], seed: u64) {
    assert!(grids.iter().all_unique() && grids.iter().all(|grid| naive::is_solution(puzzle, grid)), "seed {seed}");
}

#[test]
fn it_finds_what_the_naive_solver_finds() {
    for seed in 0..400 {
        let sample = Sample::any(seed, 2..=6);
        for puzzle in [sample.puzzle.clone(), sample.spoiled(seed)] {
            let grids = found(&puzzle, 300);
            assert_sound(&puzzle, &grids, seed);
            assert_eq!(grids.len(), naive::solutions(&puzzle, 300).len(), "seed {seed}");
        }
    }
}

#[test]
fn huge_cages_of_every_operation_keep_exactly_the_right_grids() {
    let squares = naive::solutions(&Puzzle::assemble(Kind::Calcudoku, 4, Vec::new()), usize::MAX);
    for seed in 0..200 {
        let sample = Recipe { kind: Kind::Calcudoku, largest_cage: 16, ..Recipe::any(seed, 4..=4) }.cut(seed);
        for puzzle in [sample.puzzle.clone(), sample.spoiled(seed)] {
            let expected = squares.iter().filter(|grid| naive::is_solution(&puzzle, grid)).sorted();
            assert!(found(&puzzle, usize::MAX).iter().sorted().eq(expected), "seed {seed}");
        }
    }
}

#[test]
fn larger_puzzles_keep_the_grid_that_they_were_cut_from() {
    for seed in 0..60 {
        let Sample { puzzle, grid } = Sample::any(seed, 7..=10);
        let grids = found(&puzzle, 20);
        assert_sound(&puzzle, &grids, seed);
        assert!(grids.len() == 20 || grids.contains(&grid), "seed {seed}");
    }
}

#[test]
fn grids_of_every_size_are_filled_under_one_cage_or_none() {
    for size in 1..=16u8 {
        let mut puzzle = Puzzle::assemble(Kind::Calcudoku, size, Vec::new());
        let total = (1..=u64::from(size)).sum::<u64>() * u64::from(size);
        let whole = |target| vec![Cage::new(target, Op::Add, puzzle.cells())];
        for (cages, count) in [(Vec::new(), size.min(2)), (whole(total), size.min(2)), (whole(total + 1), 0)] {
            puzzle.cages = cages;
            let grids = found(&puzzle, 2);
            assert_sound(&puzzle, &grids, size.into());
            assert_eq!(grids.len(), usize::from(count), "size {size}");
        }
    }
}

#[test]
fn the_work_ends_at_the_limit_or_when_cancelled() {
    let (puzzle, cancel) = (Recipe::plain(Kind::Killer, 9).cut(1).puzzle, Cancel::new());
    assert_eq!(solutions(&puzzle, 2, &mut Budget::new(20, None)), Err(OutOfWork));
    cancel.cancel();
    assert_eq!(crate::solve(&puzzle, &Options::default().cancel(cancel)).verdict(), Verdict::Unknown);
}
