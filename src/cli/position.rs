//! A player's position, typed on the command line or kept in files.

use std::ffi::OsString;

use cagewise::{Options, Puzzle};
use clap::Args;

use super::console::Console;
use super::input::{self, Source, Unreadable};
use super::options::small_file;
use super::outcome::{Failure, Outcome};
use super::show::Show;

#[derive(Args)]
pub struct Position {
    /// Your digits, typed row by row with . for an empty cell: a file, `-`, or the digits themselves
    #[arg(short, long, alias = "grid", value_name = "GRID", allow_hyphen_values = true)]
    digits: Option<OsString>,
    /// Your pencil marks, as a list such as "r1c1=123 r4c5=27" or as a whole grid: a file, `-`, or the marks themselves
    #[arg(short, long, value_name = "MARKS", allow_hyphen_values = true)]
    marks: Option<OsString>,
    /// Disregard the pencil marks, if they list only some of the candidates
    #[arg(long)]
    ignore_marks: bool,
}

/// What the flags hold, read once for all the puzzles.
#[derive(Default)]
pub struct Typed {
    digits: Option<Vec<u8>>,
    marks: Option<Vec<u8>>,
}

impl Position {
    pub fn apply(&self, options: Options) -> Options {
        options.ignore_marks(self.ignore_marks)
    }

    /// `files` are those of the puzzles, which are on standard input if there are none.
    pub fn read(&self, files: &[OsString], console: &Console) -> Result<Typed, Failure> {
        let piped = [
            ("the puzzle", files.is_empty() || files.iter().any(|file| file == "-")),
            ("--digits", self.digits.as_ref().is_some_and(|it| it == "-")),
            ("--marks", self.marks.as_ref().is_some_and(|it| it == "-")),
        ];
        if let [(one, _), (two, _), ..] = piped.into_iter().filter(|&(_, is_piped)| is_piped).collect::<Vec<_>>()[..] {
            return Err(Failure::usage(format_args!("{one} and {two} cannot both be on standard input")));
        }
        let read = |argument: &OsString| {
            // What is typed has no letters but those for digits above 9, for empty cells and in cells' names.
            let is_typed =
                |text: &str| !text.contains(|c: char| c.is_alphabetic() && !c.is_digit(17) && !"xrR".contains(c));
            let source = Source::unless(argument, is_typed);
            let bytes = source.open(console).and_then(small_file);
            bytes.map_err(|error| Failure::usage(input::cannot_read(&source.name, &error)))
        };
        Ok(Typed {
            digits: self.digits.as_ref().map(read).transpose()?,
            marks: self.marks.as_ref().map(read).transpose()?,
        })
    }
}

impl Typed {
    /// The answer for the puzzle in this position, or what is wrong with what was typed.
    pub fn answer(&self, puzzle: &Puzzle, show: &Show, answer: impl FnOnce(&Puzzle) -> Outcome) -> Outcome {
        if self.digits.is_none() && self.marks.is_none() {
            return answer(puzzle);
        }
        let puzzle = self.digits.iter().try_fold(puzzle.clone(), Puzzle::with_grid);
        match puzzle.and_then(|puzzle| self.marks.iter().try_fold(puzzle, Puzzle::with_marks)) {
            Ok(puzzle) => answer(&puzzle),
            Err(error) => Unreadable::Puzzle(error).outcome(show),
        }
    }
}
