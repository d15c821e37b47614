//! Solves, explains and grades Killer Sudoku and Calcudoku the way a good human does.
//!
//! From text, in any format that people exchange, to a trace and a grade:
//!
//! ```
//! use cagewise::{Level, Options, Puzzle, explain};
//!
//! let puzzle: Puzzle = "3/ A1 B1 \n 2 C1 \n 5+ A2 A3 \n 3x B2 C2 \n 1- B3 C3".parse()?;
//! let trace = explain(&puzzle, &Options::default());
//! trace.steps().iter().for_each(|step| println!("{}: {}", step.rule(), step.text()));
//! assert_eq!(trace.grade().map(|grade| grade.level()), Some(Level::Beginner));
//! # Ok::<(), cagewise::PuzzleError>(())
//! ```
//!
//! [`solve`] and [`grade()`] do less and are faster, and [`hint()`] and [`why`] start from a player's position.
//! A [`Solver`] lists the open moves and makes the one you pick. [`verify()`] proves a saved trace. A [`Printer`] lays results out as text, and [`render`] draws them.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod api;
mod board;
pub mod book;
mod budget;
mod cages;
mod combos;
mod diagnose;
mod document;
mod explain;
mod formats;
mod generate;
mod grade;
mod hint;
mod model;
mod moves;
#[cfg(test)]
mod naive;
mod options;
#[cfg(feature = "pictures")]
pub mod picture;
mod printable;
mod read;
pub mod render;
mod report;
mod rulebook;
#[cfg(test)]
#[path = "../schemas/generate.rs"]
mod schemas;
mod search;
#[cfg(test)]
mod snapshot;
mod solve;
mod solver;
pub mod step;
mod techniques;
mod text;
mod verify;
mod wording;
mod worked;

#[cfg(feature = "pictures")]
pub use api::call_on_picture;
pub use api::{call, call_until};
pub use budget::Cancel;
pub use combos::{Combos, CombosError, CombosRow};
pub use explain::{explain, grade};
pub use formats::{
    Chunk, Format, Letters, Note, PuzzleBuilder, PuzzleError, ReadOptions, Reader, Reading, WriteError, is_picture,
    to_yaml,
};
pub use generate::{GenerateError, Request, Symmetry, Variant, generate, rules_left_out};
pub use grade::{Bottleneck, Grade, Part, Standing};
pub use hint::{Hint, Mistake, Refusal, hint, why};
pub use model::{
    Cage, Cell, Comparison, Digits, House, Kind, NameError, Op, Progress, Puzzle, Relation, Solution, Verdict,
};
pub use moves::{MoveList, moves};
pub use options::Options;
pub use printable::printable;
pub use report::{Cure, Report, Suspect, verify};
pub use rulebook::{Example, Lesson, Rulebook, RulesError};
pub use solve::solve;
pub use solver::{Deduction, MoveError, Moves, OpenMove, Solver};
pub use step::{Level, Position, Rule, Step};
pub use text::{Printer, Stage};
pub use verify::{BadTrace, Ending, Verified};
pub use wording::{Line, Move, Style};

/// The examples in the manual are tests too.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
