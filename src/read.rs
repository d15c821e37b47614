//! Where reading a puzzle needs the solver, which `formats` does not see.

use std::str::FromStr;

use crate::diagnose;
use crate::formats::{Chunk, PuzzleError, ReadOptions, Reader, Reading};
use crate::model::Puzzle;
use crate::options::Options;
use crate::report::Suspect;
use crate::solve::solve;

/// The work allowed for finding out whether a guessed kind is the wrong one.
const TRIAL_WORK: u64 = 2_000_000;

impl Chunk {
    /// Reads and checks the puzzle.
    pub fn parse(&self) -> Result<Reading, PuzzleError> {
        self.read(|puzzle| solve(puzzle, &Options::default().max_work(TRIAL_WORK)).verdict())
    }
}

impl PuzzleError {
    /// Each change to a clue that would leave exactly one solution, likeliest first. There are some only if all that
    /// is wrong is one target that no digits reach.
    pub fn suspects(&self, options: &Options) -> Vec<Suspect> {
        self.out_of_reach().map_or_else(Vec::new, |puzzle| diagnose::out_of_reach(puzzle, options))
    }
}

impl Reading {
    /// Reads text that holds exactly one puzzle.
    pub fn from_text(text: &str, options: ReadOptions) -> Result<Self, PuzzleError> {
        let mut chunks = Reader::new(text.as_bytes(), options).map_while(Result::ok);
        let first = chunks.next().expect("a reader gives a chunk even for empty input").parse()?;
        let Some(second) = chunks.next() else { return Ok(first) };
        second.parse()?;
        Err(second.one_too_many())
    }
}

/// Reads one puzzle in any format, and drops the notes. A [`Reader`] gives the notes, and reads many.
impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Reading::from_text(text, ReadOptions::default()).map(Reading::into_puzzle)
    }
}
