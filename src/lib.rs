//! Solves, explains and grades Killer Sudoku and Calcudoku the way a good human does.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod api;
mod board;
mod budget;
mod combos;
mod diagnose;
mod explain;
mod formats;
mod grade;
mod hint;
mod model;
#[cfg(test)]
mod naive;
mod options;
mod pipeline;
pub mod render;
mod report;
mod rulebook;
mod search;
#[cfg(test)]
mod snapshot;
mod solve;
mod step;
mod techniques;
mod text;
mod verify;
mod wording;

pub use api::{call, call_until};
pub use budget::Cancel;
pub use combos::{Combos, CombosError, CombosRow};
pub use diagnose::Suspect;
pub use explain::{explain, grade};
pub use formats::{
    Chunk, Format, Letters, Note, PuzzleBuilder, PuzzleError, ReadOptions, Reader, Reading, WriteError, to_yaml,
};
pub use grade::Grade;
pub use hint::{Hint, Mistake, Refusal, hint, why};
pub use model::{Cage, Cell, Digits, House, Kind, NameError, Op, Progress, Puzzle};
pub use options::{Options, Style};
pub use report::{Report, Solution, Verdict};
pub use rulebook::{Example, Lesson, Rulebook, RulesError};
pub use solve::solve;
pub use step::{Level, Position, Rule, Step};
pub use text::{Printer, Stage, printable};
pub use verify::{BadTrace, Ending, Verified, verify};
pub use wording::{Line, Move};
