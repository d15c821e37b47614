//! The solver's choice among readings, with made-up sights in place of the networks. `tests/pictures.rs` reads pictures.

use itertools::Itertools;

use super::clues::{self, Spellings};
use super::convention::Seen;
use super::digits::Figure;
use super::sheet::Border;
use super::{choice, doubts};
use crate::model::{Cell, Kind, Op, Puzzle};

const KILLER: &str = include_str!("../../puzzles/killer.txt");
const CALCUDOKU: &str = include_str!("../../puzzles/calcudoku.txt");

fn spelled(texts: &[(&str, f32)]) -> Spellings {
    Spellings::of(texts.iter().map(|&(text, probability)| (text.to_owned(), probability)))
}

/// The puzzle, and what faultless networks would say of it.
fn plainly_seen(text: &str) -> (Puzzle, Seen) {
    let puzzle: Puzzle = text.parse().unwrap();
    let touch = |(a, b): &(Cell, Cell)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let border =
        |(a, b)| Border { cells: [a, b], wall: if puzzle.cage_at(a) == puzzle.cage_at(b) { -9.0 } else { 9.0 } };
    let clue = |cell| match puzzle.cage_at(cell).filter(|cage| cage.head() == cell) {
        Some(cage) if puzzle.kind == Kind::Killer || cage.op == Op::Equal => cage.target.to_string(),
        Some(cage) => format!("{}{}", cage.target, serde_json::json!(cage.op).as_str().unwrap()),
        None => String::new(),
    };
    let seen = Seen {
        size: puzzle.size,
        borders: puzzle.cells().tuple_combinations().filter(touch).map(border).collect(),
        has_boxes: puzzle.kind == Kind::Killer,
        spellings: puzzle.cells().map(|cell| spelled(&[(&clue(cell), 1.0)])).collect(),
        clues_below: false,
        figures: Vec::new(),
    };
    (puzzle, seen)
}

/// Checks that the cages are the puzzle's, and gives the reading with its doubts.
fn read_as(puzzle: &Puzzle, seen: &Seen) -> (Puzzle, Vec<String>) {
    let (best, rivals) = choice::choose(seen).unwrap();
    let cages = |puzzle: &Puzzle| puzzle.cages.iter().sorted_by_key(|cage| cage.head()).cloned().collect_vec();
    assert_eq!((best.puzzle().kind, cages(&best.puzzle())), (puzzle.kind, cages(puzzle)));
    (best.puzzle(), doubts::of(&best, &rivals).iter().map(|doubt| format!("{}: {}", doubt.cell, doubt.text)).collect())
}

#[test]
fn a_plain_sight_leaves_no_doubt() {
    for text in [KILLER, CALCUDOKU] {
        let (puzzle, seen) = plainly_seen(text);
        assert_eq!(read_as(&puzzle, &seen).1, [""; 0]);
    }
}

#[test]
fn the_second_reading_of_a_clue_is_taken_if_the_first_fails_and_that_is_said() {
    let (puzzle, mut seen) = plainly_seen(KILLER);
    let right = puzzle.cage_at(Cell::from_index(0, 9)).unwrap().target;
    seen.spellings[0] = spelled(&[(&(right + 1).to_string(), 0.95), (&right.to_string(), 0.05)]);
    let doubt = format!("r1c1: The clue looks like {}, but was taken as {right} to make the puzzle work.", right + 1);
    assert_eq!(read_as(&puzzle, &seen).1, [doubt]);
}

#[test]
fn a_blotted_clue_is_worked_out_and_that_is_said() {
    let (puzzle, mut seen) = plainly_seen(KILLER);
    seen.spellings[0] = spelled(&[("", 1.0)]);
    let (_, doubts) = read_as(&puzzle, &seen);
    assert!(matches!(&doubts[..], [doubt] if doubt.starts_with("r1c1: The clue could not be read")), "{doubts:?}");
}

#[test]
fn any_one_wrong_wall_is_mended_and_that_is_said() {
    let (puzzle, seen) = plainly_seen(CALCUDOKU);
    for index in 0..seen.borders.len() {
        let mut seen = seen.clone();
        seen.borders[index].wall *= -0.3;
        let [one, other] = seen.borders[index].cells;
        let (_, doubts) = read_as(&puzzle, &seen);
        assert!(matches!(&doubts[..], [doubt] if doubt.contains(&format!("between {one} and {other}"))), "{doubts:?}");
    }
}

#[test]
fn a_misprint_that_is_plain_to_see_is_kept_and_the_puzzle_is_doubted() {
    let (mut puzzle, mut seen) = plainly_seen(KILLER);
    let cage = puzzle.cages.iter_mut().find(|cage| cage.head().index(9) == 0).unwrap();
    cage.target += 1;
    seen.spellings[0] = spelled(&[(&cage.target.to_string(), 1.0)]);
    let (_, doubts) = read_as(&puzzle, &seen);
    assert!(matches!(&doubts[..], [doubt] if doubt.contains("has no solution")), "{doubts:?}");
}

#[test]
fn printed_digits_are_givens_and_entries_are_progress_even_if_wrong() {
    let (puzzle, mut seen) = plainly_seen(KILLER);
    let cells = [0, 1].map(|index| Cell::from_index(index, 9));
    let digit = crate::solve(&puzzle, &Default::default()).solutions()[0].digit(cells[0]).unwrap();
    let figure = |cell, looks_entered| Figure { cell, readings: vec![(Some(digit), 0.0)], looks_entered };
    seen.figures = vec![figure(cells[0], false), figure(cells[1], true)];
    let (read, doubts) = read_as(&puzzle, &seen);
    assert_eq!((read.givens, read.progress.digits), ([(cells[0], digit)].into(), [(cells[1], digit)].into()));
    assert_eq!(doubts, [""; 0]);
}

#[test]
fn a_held_character_counts_once_and_a_gap_parts_two() {
    let step = |class: usize| std::array::from_fn(|other| if other == class { 0.0 } else { -30.0 });
    assert_eq!(clues::texts(&[2, 2, 0, 2, 11, 11, 0].map(step)), [("11+".to_owned(), 1.0)]);
}

#[test]
fn a_sign_may_stand_on_either_side_and_nowhere_else() {
    let spellings = spelled(&[("12*", 0.3), ("*12", 0.3), ("1*2", 0.2), ("012", 0.1), ("+12+", 0.1)]);
    assert_eq!(spellings.clues.iter().map(|(clue, _)| clue.to_string()).collect_vec(), ["12×"]);
    assert!((spellings.clues[0].1 + 0.6f32.ln()).abs() < 1e-6);
}
