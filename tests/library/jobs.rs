//! Each job, from a puzzle that a program read or built.

use cagewise::render::{self, Picture};
use cagewise::*;

use crate::{SMALL, only, sample};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn small() -> Puzzle {
    SMALL.parse().unwrap()
}

fn rows(solution: &Solution) -> serde_json::Value {
    serde_json::json!(solution)
}

#[test]
fn a_built_puzzle_is_the_one_that_is_read() {
    let cage = |target, op, cells: &str| Cage::new(target, op, cells.split(' ').map(cell));
    let builder = Puzzle::builder(Kind::Calcudoku, 3).cage(cage(3, Op::Divide, "r1c1 r1c2"));
    assert!(builder.clone().build().is_err(), "cells are left in no cage");
    let builder = builder.cage(cage(2, Op::Equal, "r1c3")).cage(cage(5, Op::Add, "r2c1 r3c1"));
    let builder = builder.cage(cage(3, Op::Multiply, "r2c2 r2c3")).cage(cage(1, Op::Subtract, "r3c2 r3c3"));
    assert_eq!(builder.build().unwrap(), small());
}

#[test]
fn solve_gives_each_verdict() {
    let solved = |text: &str, options: Options| solve(&text.parse().unwrap(), &options);
    let unique = solved(SMALL, Options::default());
    assert_eq!(unique.verdict(), Verdict::Unique);
    assert_eq!(rows(&unique.solutions()[0]), serde_json::json!([[1, 3, 2], [2, 1, 3], [3, 2, 1]]));
    let several = solved("6+ A1 B1 C1\n6+ A2 B2 C2\n6+ A3 B3 C3", Options::default());
    assert_eq!(several.verdict(), Verdict::Multiple);
    assert_ne!(several.solutions()[0], several.solutions()[1]);
    let none = solved(&SMALL.replace("5+", "4+"), Options::default().diagnose(true));
    assert_eq!((none.verdict(), none.solutions().len()), (Verdict::None, 0));
    assert!(none.suspects().iter().any(|suspect| suspect.target() == 5));
    assert_eq!(solve(&sample("killer"), &Options::default().max_work(1)).verdict(), Verdict::Unknown);
}

#[test]
fn a_cancelled_job_has_no_verdict() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(explain(&sample("killer-tough"), &Options::default().cancel(cancel)).verdict(), Verdict::Unknown);
}

#[test]
fn replayed_steps_never_lose_the_solution_and_end_in_it() {
    for puzzle in ["killer-small", "calcudoku", "calcudoku-hidden"].map(sample) {
        let trace = explain(&puzzle, &Options::default());
        let (solution, mut position) = (rows(&trace.solutions()[0]), Position::start(&puzzle));
        let digit = |cell: Cell| solution[cell.row() as usize - 1][cell.column() as usize - 1].as_u64().unwrap() as u8;
        for step in trace.steps() {
            position.apply(step);
            assert!(puzzle.cells().all(|cell| position.candidates(cell).contains(digit(cell))), "{}", step.text());
        }
        assert!(puzzle.cells().all(|cell| position.digit(cell) == Some(digit(cell))));
        assert_eq!(verify(&serde_json::to_string(&trace).unwrap()), trace.verify());
        assert_eq!(grade(&puzzle, &Options::default()).grade().map(Grade::score), trace.grade().map(Grade::score));
    }
}

#[test]
fn threads_that_share_a_puzzle_get_the_same_walkthrough() {
    let (puzzle, options) = (sample("calcudoku"), Options::default());
    let text = || explain(&puzzle, &options).to_string();
    std::thread::scope(|scope| {
        let other = scope.spawn(text);
        assert_eq!(text(), other.join().unwrap());
    });
}

#[test]
fn the_rulebook_in_use_gives_the_level() {
    let level = |options: Options| grade(&small(), &options).grade().unwrap().level();
    let harder = "version: 1\nrules:\n  - {id: cage-combinations, level: hard}\n";
    let rules = only(&["naked-single", "hidden-single", "last-cell", "cage-combinations"]);
    assert_eq!(level(rules.clone()), Level::Beginner);
    assert_eq!(level(rules.rulebook(Rulebook::built_in().with_overrides(harder).unwrap())), Level::Hard);
}

#[test]
fn a_player_gets_mistakes_or_else_the_next_digit() {
    let played = |digit| small().with_progress(Progress::default().with_digit(cell("r1c1"), digit)).unwrap();
    let wrong = hint(&played(3), &Options::default()).unwrap();
    assert_eq!(wrong.mistakes().iter().map(Mistake::cell).collect::<Vec<_>>(), [cell("r1c1")]);
    let right = hint(&played(1), &Options::default()).unwrap();
    right.report().verify().unwrap();
    assert!(right.mistakes().is_empty());
    assert_eq!(right.report().steps().iter().flat_map(Step::places).count(), 1);
    let settled = why(&small(), cell("r3c3"), None, &Options::default()).unwrap();
    assert_eq!(settled.steps().last().unwrap().places().last(), Some((cell("r3c3"), 1)));
}

#[test]
fn a_generated_puzzle_has_its_level_and_can_be_written_and_drawn() {
    let request = Request::new(Kind::Calcudoku, 4).level(Level::Beginner).seed(7);
    let puzzle = generate(&request, 0, &Options::default()).unwrap();
    assert_eq!(generate(&request, 0, &Options::default()).as_ref(), Ok(&puzzle));
    assert_eq!(grade(&puzzle, &Options::default()).grade().map(Grade::level), Some(Level::Beginner));
    assert_eq!(puzzle.write(Format::Json).unwrap().parse::<Puzzle>().unwrap(), puzzle);
    let picture = render::svg(&Picture::puzzle(&puzzle));
    assert!(puzzle.cages().iter().all(|cage| picture.contains(&format!(">{}", cage.target()))));
}

#[test]
fn bad_text_is_an_error_that_names_its_line() {
    let error = SMALL.replace("A3", "A2").parse::<Puzzle>().unwrap_err();
    assert!(error.faults().iter().any(|fault| fault.line() == Some(3)), "{error}");
}
