use itertools::Itertools;

use super::*;
use crate::model::{Cage, Cell, Kind};
use crate::naive::{Recipe, Sample};

fn graded(puzzle: &Puzzle, options: &Options) -> Grade {
    crate::grade(puzzle, options).grade().unwrap().clone()
}

fn samples() -> impl Iterator<Item = Puzzle> {
    (0..16).map(|seed| Sample::any(seed, 4..=6).unique().puzzle)
}

/// The puzzle under one of the eight symmetries of the square, with its cages in another order.
fn turned(puzzle: &Puzzle, turn: u8) -> Puzzle {
    let flip = |bit: u8, line: u8| if turn & bit == 0 { line } else { puzzle.size + 1 - line };
    let moved = |cell: &Cell| {
        let (row, column) = (flip(1, cell.row()), flip(2, cell.column()));
        if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }.unwrap()
    };
    let mut turned = puzzle.clone();
    turned.cages =
        puzzle.cages.iter().rev().map(|cage| Cage::new(cage.target, cage.op, cage.cells.iter().map(moved))).collect();
    turned.cages.rotate_left(usize::from(turn) % puzzle.cages.len());
    turned.givens = puzzle.givens.iter().map(|(cell, &digit)| (moved(cell), digit)).collect();
    turned
}

#[test]
fn a_grade_is_the_same_however_the_puzzle_is_turned() {
    for puzzle in samples() {
        let grade = graded(&puzzle, &Options::default());
        let turns = if puzzle.box_shape().is_some_and(|(height, width)| height != width) { 4 } else { 8 };
        for turn in 0..turns {
            assert_eq!(graded(&turned(&puzzle, turn), &Options::default()), grade, "turn {turn} of {puzzle:?}");
        }
    }
}

#[test]
fn the_parts_add_up_and_the_bottleneck_is_a_step_of_the_walkthrough() {
    for puzzle in samples() {
        let report = crate::explain(&puzzle, &Options::default());
        let grade = report.grade().unwrap();
        assert!((grade.parts().iter().map(Part::points).sum::<f64>() - grade.score()).abs() < 1e-9);
        assert_eq!(report.steps()[grade.bottleneck().unwrap().step() - 1].rule(), grade.hardest());
        assert_eq!(grade, &serde_json::from_value(serde_json::to_value(grade).unwrap()).unwrap());
    }
}

#[test]
fn a_heavier_rule_raises_the_score_and_the_grade_says_so() {
    for kind in [Kind::Killer, Kind::Calcudoku] {
        let puzzle = Recipe::plain(kind, 6).cut(1).unique().puzzle;
        let plain = graded(&puzzle, &Options::default());
        let weight = Rulebook::built_in().weight(plain.hardest()) + 10;
        let file = format!("version: 1\nid: {}\nweight: {weight}\n", plain.hardest());
        let heavier =
            graded(&puzzle, &Options::default().rulebook(Rulebook::built_in().clone().with_overrides(&file).unwrap()));
        assert!(heavier.score() > plain.score());
        assert!(heavier.has_custom_rules() && !plain.has_custom_rules());
        assert!(graded(&puzzle, &Options::default().up_to(Level::Beginner)).has_custom_rules());
    }
}

#[test]
fn a_higher_level_has_the_higher_score_and_each_part_points_at_steps() {
    let mut levels = Vec::new();
    for puzzle in samples() {
        let report = crate::explain(&puzzle, &Options::default());
        let grade = report.grade().unwrap();
        assert_eq!((grade.score() / 100.0) as usize, grade.level() as usize);
        for part in grade.parts().iter().filter(|part| part.points() > 0.0) {
            let is_step = |step: &usize| (1..=report.steps().len()).contains(step);
            assert!(!part.steps().is_empty() && part.steps().iter().all(is_step), "{part:?}");
        }
        levels.push(grade.level());
    }
    assert!(!levels.iter().all_equal());
}

#[test]
fn only_sizes_with_labelled_puzzles_are_calibrated() {
    let calibrated = |kind| (1..=16).filter(|&size| Scale::of(kind).standing(size, 10_000).is_some()).collect_vec();
    assert_eq!((calibrated(Kind::Killer), calibrated(Kind::Calcudoku)), (vec![6, 9], vec![6, 7, 8, 9]));
    assert_eq!([Kind::Killer, Kind::Calcudoku].map(scale_version), [3, 3]);
}
