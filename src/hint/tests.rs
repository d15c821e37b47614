use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::model::{Digits, Kind};
use crate::naive::{Recipe, Sample};
use crate::step::Level;

fn sample(seed: u64) -> Sample {
    Recipe::plain(if seed.is_multiple_of(2) { Kind::Killer } else { Kind::Calcudoku }, 6).cut(seed).unique()
}

/// The puzzle with some true digits, and some marks that hold the true digit.
fn midway(seed: u64) -> Sample {
    let (mut sample, mut random) = (sample(seed), ChaCha8Rng::seed_from_u64(seed));
    for (cell, &digit) in sample.puzzle.cells().zip(&sample.grid) {
        if sample.puzzle.givens.contains_key(&cell) {
            continue;
        }
        if random.random_bool(0.2) {
            sample.puzzle.progress.digits.insert(cell, digit);
        } else if random.random_bool(0.4) {
            let marks = (1..=6).filter(|&other| other == digit || random.random_bool(0.6)).collect();
            sample.puzzle.progress.marks.insert(cell, marks);
        }
    }
    sample
}

fn empty_cells(puzzle: &Puzzle) -> Vec<Cell> {
    let position = Position::start(puzzle);
    puzzle.cells().filter(|&cell| position.digit(cell).is_none()).collect()
}

#[test]
fn each_hint_proves_one_digit_and_hints_alone_finish_the_puzzle() {
    for seed in 0..6 {
        let Sample { mut puzzle, grid } = midway(seed);
        for _ in empty_cells(&puzzle) {
            let hint = hint(&puzzle, &Options::default()).unwrap();
            assert_eq!(hint.report().verify().unwrap().guesses(), 0);
            assert!(hint.mistakes().is_empty() && hint.place().is_some() && hint.technique().is_some());
            let places: Vec<(Cell, u8)> = hint.steps().iter().flat_map(Step::places).collect();
            let (cell, digit) = hint.steps().last().unwrap().places().next().unwrap();
            assert_eq!(places, [(cell, grid[cell.index(6)])], "seed {seed}");
            puzzle.progress.digits.insert(cell, digit);
        }
        let done = hint(&puzzle, &Options::default()).unwrap();
        assert!(done.steps().is_empty() && done.report().message().unwrap().contains("full"));
    }
}

#[test]
fn a_hint_is_never_harder_than_it_must_be() {
    let level = |hint: &Hint| hint.steps().iter().map(|step| Options::default().book().level(step.rule())).max();
    for seed in 0..12 {
        let puzzle = sample(seed).puzzle;
        let needed = level(&hint(&puzzle, &Options::default()).unwrap()).unwrap();
        for &up_to in Level::ALL.iter().filter(|&&up_to| up_to < needed) {
            assert!(hint(&puzzle, &Options::default().up_to(up_to).guess(false)).unwrap().report().stalled());
        }
    }
}

#[test]
fn planted_mistakes_are_named_and_nothing_else_is() {
    for seed in 0..8 {
        let Sample { mut puzzle, grid } = midway(seed);
        let empty = empty_cells(&puzzle);
        let (wrong, unmarked) = (empty[0], empty[empty.len() - 1]);
        let wrong_digit = grid[wrong.index(6)] % 6 + 1;
        puzzle.progress.digits.insert(wrong, wrong_digit);
        puzzle.progress.marks.insert(unmarked, Digits::all(6) - Digits::only(grid[unmarked.index(6)]));

        let found = hint(&puzzle, &Options::default()).unwrap();
        let named: Vec<_> = found.mistakes().iter().map(|mistake| (mistake.cell(), mistake.digit())).collect();
        assert_eq!(named, [(wrong, Some(wrong_digit)), (unmarked, None)], "seed {seed}");
        assert!(found.steps().is_empty());
        for mistake in found.mistakes() {
            let proof = mistake.why(&puzzle, &Options::default()).unwrap();
            assert!(proof.verify().is_ok() && (proof.message().is_some() || !proof.steps().is_empty()));
        }
        assert_eq!(hint(&puzzle, &Options::default().ignore_marks(true)).unwrap().mistakes().len(), 1);
        assert_eq!(why(&puzzle, wrong, None, &Options::default()).unwrap_err().verdict(), Some(Verdict::Unique));
    }
}

#[test]
fn why_ends_where_the_digit_goes_or_the_cell_is_settled() {
    for seed in 0..12 {
        let Sample { puzzle, grid } = sample(seed);
        let cell = empty_cells(&puzzle)[seed as usize];
        let right = grid[cell.index(6)];
        let settled = why(&puzzle, cell, None, &Options::default()).unwrap();
        settled.verify().unwrap();
        assert_eq!(settled.steps().last().unwrap().places().next(), Some((cell, right)));

        let mut position = Position::start(&puzzle);
        let Some(wrong) = position.candidates(cell).iter().find(|&digit| digit != right) else { continue };
        let ruled_out = why(&puzzle, cell, Some(wrong), &Options::default()).unwrap();
        ruled_out.verify().unwrap();
        for step in ruled_out.steps() {
            assert!(position.candidates(cell).contains(wrong), "seed {seed}: a step too many");
            position.apply(step);
        }
        assert!(!position.candidates(cell).contains(wrong), "seed {seed}");
    }
}

#[test]
fn a_puzzle_without_one_solution_and_a_cell_off_the_grid_are_refused() {
    let open = Puzzle { partial: true, ..Puzzle::assemble(Kind::Calcudoku, 4, Vec::new()) };
    assert_eq!(hint(&open, &Options::default()).unwrap_err().verdict(), Some(Verdict::Multiple));
    let refusal = why(&sample(0).puzzle, Cell::new(7, 1).unwrap(), None, &Options::default()).unwrap_err();
    assert_eq!((refusal.verdict(), refusal.to_string().as_str()), (None, "A 6×6 grid has no cell r7c1."));
}
