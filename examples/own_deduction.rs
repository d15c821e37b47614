//! Adds a rule that cagewise does not know: cells a knight's move apart hold different digits.
//!
//! `cargo run --example own_deduction`

use std::error::Error;

use cagewise::{Cell, Deduction, Options, Puzzle, Solver};

/// It has several solutions as a plain Latin square, and one under the knight's rule.
const PUZZLE: &str = r#"{"kind": "calcudoku", "size": 4, "partial": true, "cages": [],
    "givens": {"r1c1": 1, "r1c2": 2, "r1c3": 3, "r2c1": 4, "r2c2": 1}}"#;

fn main() -> Result<(), Box<dyn Error>> {
    let report = solve_with_knights(&PUZZLE.parse()?)?.report();
    report.steps().iter().for_each(|step| println!("{:<16} {}", step.rule(), step.text()));
    println!("verify took {} steps on trust.", report.verify()?.unchecked());
    Ok(())
}

fn solve_with_knights(puzzle: &Puzzle) -> Result<Solver, Box<dyn Error>> {
    let mut solver = Solver::new(puzzle, &Options::default());
    loop {
        if let Some(deduction) = knights_move(&solver) {
            solver.apply_own(&deduction)?;
        } else if let Some(easiest) = solver.moves().next() {
            solver.apply(&easiest)?;
        } else {
            return Ok(solver);
        }
    }
}

/// A placed digit that a cell a knight's move away still has.
fn knights_move(solver: &Solver) -> Option<Deduction> {
    let is_leap = |a: Cell, b: Cell| a.row().abs_diff(b.row()) * a.column().abs_diff(b.column()) == 2;
    solver.puzzle().cells().find_map(|from| {
        let digit = solver.digit(from)?;
        let to = solver.puzzle().cells().find(|&to| is_leap(from, to) && solver.candidates(to).contains(digit))?;
        let text = format!("{to} is a knight's move from the {digit} at {from}, so it cannot be {digit}.");
        Some(Deduction::new("Knight's move", text).removing(to, [digit]))
    })
}

#[test]
fn the_knights_rule_finishes_the_grid_and_is_reported_as_unchecked() {
    let solver = solve_with_knights(&PUZZLE.parse().unwrap()).unwrap();
    assert!(solver.is_solved(), "{solver:?}");
    assert!(solver.report().verify().unwrap().unchecked() > 0);
}
