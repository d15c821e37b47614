//! Solves a puzzle with a policy of its own: of the easiest few moves, the one that rules out the most.
//!
//! `cargo run --example pick_moves -- puzzles/killer.txt`

use std::error::Error;

use cagewise::{OpenMove, Options, Puzzle, Solver};

/// Harder moves than these are never looked for, since `moves` is lazy.
const CONSIDERED: usize = 12;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file that holds a puzzle")?;
    let puzzle: Puzzle = std::fs::read_to_string(path)?.parse()?;
    let solver = solve_greedily(&puzzle)?;
    for step in solver.steps() {
        println!("{:<24} {}", step.rule(), step.text());
    }
    println!("{}", if solver.is_solved() { "Solved." } else { "No move is left." });
    Ok(())
}

fn solve_greedily(puzzle: &Puzzle) -> Result<Solver, Box<dyn Error>> {
    let mut solver = Solver::new(puzzle, &Options::default());
    while let Some(best) = solver.moves().take(CONSIDERED).min_by_key(|found| candidates_after(&solver, found)) {
        solver.apply(&best)?;
    }
    Ok(solver)
}

/// Tries the move on a clone.
fn candidates_after(solver: &Solver, found: &OpenMove) -> Option<usize> {
    let mut trial = solver.clone();
    trial.apply(found).ok()?;
    Some(trial.puzzle().cells().map(|cell| trial.candidates(cell).len()).sum())
}

#[test]
fn its_own_order_is_a_proof_too() {
    let solver = solve_greedily(&include_str!("../puzzles/killer-small.txt").parse().unwrap()).unwrap();
    assert!(solver.is_solved() && solver.report().verify().unwrap().proves_verdict());
}
