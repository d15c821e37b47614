use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Constraint, Engine, Origin, Patience, Tree, random_solution, set_up, solutions, spot, strengthen};
use crate::budget::{Budget, Cancel, OutOfWork};
use crate::model::{Cage, Cell, Kind, MAX_HOUSES, Op, Puzzle};
use crate::naive::{self, Recipe, Sample};

fn found(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    solutions(puzzle, limit, &mut Budget::new(20_000_000, None)).expect("the puzzle is settled within the budget")
}

fn assert_sound(puzzle: &Puzzle, grids: &[Vec<u8>], seed: u64) {
    assert!(grids.iter().all_unique() && grids.iter().all(|grid| naive::is_solution(puzzle, grid)), "seed {seed}");
}

/// The search agrees with the naive solver on the sample, and on it with one target off.
fn assert_agrees(sample: Sample, seed: u64) {
    for puzzle in [sample.puzzle.clone(), sample.spoiled(seed)] {
        let grids = found(&puzzle, 300);
        assert_sound(&puzzle, &grids, seed);
        assert_eq!(grids.len(), naive::solutions(&puzzle, 300).len(), "seed {seed}");
    }
}

#[test]
fn it_finds_what_the_naive_solver_finds() {
    (0..400).for_each(|seed| assert_agrees(Sample::any(seed, 2..=6), seed));
}

#[test]
fn it_does_so_with_every_variant_and_their_mixtures() {
    (0..400).for_each(|seed| assert_agrees(Recipe::variant(seed, 2..=6).cut(seed), seed));
}

#[test]
fn every_one_of_the_most_houses_is_kept() {
    for seed in 0..6 {
        let recipe = Recipe { extra_houses: MAX_HOUSES - 10, uncaged: 0.9, ..Recipe::plain(Kind::Calcudoku, 5) };
        let mut sample = recipe.cut(seed);
        assert_agrees(sample.clone(), seed);
        // With the other houses all alike, the last is not implied by them.
        let (first, between) = sample.puzzle.houses.extra[..MAX_HOUSES - 11].split_first_mut().unwrap();
        between.fill(first.clone());
        assert_agrees(sample, seed);
    }
}

#[test]
fn clues_that_must_share_a_slot_are_all_kept() {
    for seed in 0..20 {
        let puzzle = Recipe { givens: 0.0, ..Recipe::any(seed, 4..=5) }.cut(seed).puzzle;
        let (mut engine, mut tree) = (Engine::new(&puzzle), Tree::new(usize::MAX, None));
        // Each cage comes so often in a row that the later ones start past the last slot.
        for cage in puzzle.cages.iter().flat_map(|cage| [cage; 64]) {
            engine.add(Constraint::of_cage(cage, engine.grid.geometry.digits), Origin::Clue).unwrap();
        }
        let mut patience = Patience::SECOND;
        while !tree.explore(&mut engine, patience, &mut Budget::new(u64::MAX, None)).unwrap() {
            patience = patience.longer();
        }
        assert!(tree.found.iter().sorted().eq(found(&puzzle, usize::MAX).iter().sorted()), "seed {seed}");
    }
}

#[test]
fn any_solution_may_be_picked_at_random() {
    let mut puzzle = Puzzle::assemble(Kind::Killer, 4, Vec::new());
    puzzle.houses.diagonals = true;
    let (mut random, mut budget) = (ChaCha8Rng::seed_from_u64(0), Budget::new(u64::MAX, None));
    let picked = (0..600).map(|_| random_solution(&puzzle, &mut random, &mut budget).unwrap().unwrap());
    assert!(picked.sorted().dedup().eq(naive::solutions(&puzzle, usize::MAX).into_iter().sorted()));
}

#[test]
fn huge_cages_of_every_operation_keep_exactly_the_right_grids() {
    let squares = naive::solutions(&Puzzle::assemble(Kind::Calcudoku, 4, Vec::new()), usize::MAX);
    for seed in 0..200 {
        let sample = Recipe { kind: Kind::Calcudoku, largest_cage: 16, ..Recipe::any(seed, 4..=4) }.cut(seed);
        for puzzle in [sample.puzzle.clone(), sample.spoiled(seed)] {
            let fits = |grid: &&Vec<u8>| {
                let digit = |cell: &Cell| grid[cell.index(4)];
                puzzle.cages.iter().all(|cage| cage.accepts(&cage.cells.iter().map(digit).collect_vec()))
                    && puzzle.givens.iter().all(|(cell, &given)| digit(cell) == given)
            };
            let expected = squares.iter().filter(fits).sorted();
            assert!(found(&puzzle, usize::MAX).iter().sorted().eq(expected), "seed {seed}");
        }
    }
}

#[test]
fn larger_puzzles_keep_the_grid_that_they_were_cut_from() {
    for (seed, recipe) in (0..40).cartesian_product([Recipe::any, Recipe::variant]) {
        let Sample { mut puzzle, grid } = recipe(seed, 7..=9).cut(seed);
        // A list that was cut short proves nothing, so digits are given until it is whole.
        loop {
            let grids = found(&puzzle, 20);
            assert_sound(&puzzle, &grids, seed);
            if grids.len() < 20 {
                assert!(grids.contains(&grid), "seed {seed}");
                break;
            }
            let open = (0..grid.len()).find(|&index| grids[0][index] != grids[1][index]).unwrap();
            puzzle.givens.insert(Cell::from_index(open, puzzle.size), grid[open]);
        }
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
fn parity_and_counting_refute_what_branching_could_not() {
    let cell = |row, column| Cell::new(row, column).unwrap();
    // Each domino joins two rows, so that no small block of houses shows the fault.
    let dominoes = (1..=12).cartesian_product(1..=6).map(|(row, at)| [cell(row, at), cell(row % 12 + 1, at + 6)]);
    let odd_but_one = dominoes.enumerate().map(|(at, cells)| Cage::new(1 + u64::from(at == 40), Op::Subtract, cells));
    let threes = (1..=13).map(|at| {
        Cage::new(8, Op::Add, (0..3).map(|step| cell((at + step * 4) % 12 + 1, (at * 5 + step + at / 13 * 6) % 12 + 1)))
    });
    for (kind, cages) in [(Kind::Calcudoku, odd_but_one.collect_vec()), (Kind::Killer, threes.collect())] {
        assert!(cages.iter().flat_map(Cage::cells).all_unique());
        assert_eq!(solutions(&Puzzle::assemble(kind, 12, cages), 2, &mut Budget::new(200_000, None)), Ok(Vec::new()));
    }
}

#[test]
fn the_costlier_reasoning_loses_no_solution() {
    for (seed, recipe) in (0..200).cartesian_product([Recipe::any, Recipe::variant]) {
        let recipe = Recipe { largest_cage: 2 + seed as usize % 6, ..recipe(seed, 4..=9) };
        let Sample { puzzle, grid } = recipe.cut(seed);
        let mut engine = Engine::new(&puzzle);
        set_up(&puzzle, None, &mut engine).and_then(|()| strengthen(&puzzle, &mut engine)).unwrap();
        for (cell, digit) in puzzle.cells().zip(&grid).sorted_by_key(|(cell, _)| cell.index(puzzle.size) * 37 % 101) {
            let placed = engine.propagate().and_then(|()| engine.grid.keep(spot(cell), 1 << (digit - 1)));
            assert!(placed.is_ok(), "seed {seed}");
        }
        assert!(engine.propagate().is_ok(), "seed {seed}");
    }
}

#[test]
fn the_work_ends_at_the_limit_or_when_cancelled() {
    let (puzzle, cancel) = (Recipe::plain(Kind::Killer, 9).cut(1).puzzle, Cancel::new());
    assert_eq!(solutions(&puzzle, 2, &mut Budget::new(20, None)), Err(OutOfWork));
    cancel.cancel();
    assert_eq!(solutions(&puzzle, 2, &mut Budget::new(u64::MAX, Some(cancel))), Err(OutOfWork));
}
