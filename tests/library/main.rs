//! The library, used as a program that depends on the crate uses it.

mod jobs;
#[path = "../released/mod.rs"]
mod released;
mod released_api;
mod solver;
mod stored;
mod walkthroughs;

use cagewise::{Options, Puzzle, Rule};

/// Its solution is 132 / 213 / 321.
const SMALL: &str = "3/ A1 B1\n2 C1\n5+ A2 A3\n3x B2 C2\n1- B3 C3";

fn sample(name: &str) -> Puzzle {
    std::fs::read_to_string(format!("puzzles/{name}.txt")).unwrap().parse().unwrap()
}

fn only(ids: &[&str]) -> Options {
    Options::default().only(ids.iter().map(|id| id.parse::<Rule>().unwrap()))
}
