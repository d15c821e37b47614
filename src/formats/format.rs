//! The list of formats, and writing.

use std::fmt;
use std::str::FromStr;

use super::coded::{f_puzzles, ps, sudokupad, tatham};
use super::json;
use super::typed::{cage_list, drawing, letter_map};
use super::yaml::to_yaml;
use crate::model::{NameError, Puzzle};

type Writer = fn(&Puzzle) -> Result<String, WriteError>;

/// A way of writing a puzzle down. Its name, as in `cage-list`, is what `Display` gives and `FromStr` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The puzzle object, or one a line.
    Json,
    /// The puzzle object in YAML.
    Yaml,
    /// One cage a line, as in `12 x A1 A2 B1`.
    CageList,
    /// Rows that name each cell's cage, and a clue for each name.
    LetterMap,
    /// A grid drawn with `+`, `-` and `|`.
    Drawing,
    /// The killer forums' string, which starts `3x3::k:`.
    PsString,
    /// A link to SudokuWiki's killer solver.
    SudokuwikiUrl,
    /// A long link to f-puzzles or SudokuPad.
    FPuzzles,
    /// A board of dailykillersudoku.com.
    DailyKiller,
    /// 81 characters: totals, and arrows that point to them.
    ArrowString,
    /// The Interactive Sudoku Solver's string.
    IssString,
    /// The blocks of kenkenpuzzle.com and The New York Times.
    KenkenBlocks,
    /// A game ID of Simon Tatham's Keen.
    KeenId,
    /// A game ID of Simon Tatham's Solo.
    SoloId,
    /// A long link to SudokuPad in its own form, `scl` or `ctc`.
    SudokuPad,
    /// SumoCue's string, which starts `SumoCueV1`.
    Sumocue,
    /// A saved game of Gauguin.
    Gauguin,
    /// A saved game of Simon Tatham's Keen or Solo.
    TathamSave,
    /// A link that cagewise's own page made.
    PageLink,
}

impl Format {
    /// Every format. All can be read.
    pub const ALL: &'static [Self] = &[
        Self::Json,
        Self::Yaml,
        Self::CageList,
        Self::LetterMap,
        Self::Drawing,
        Self::PsString,
        Self::SudokuwikiUrl,
        Self::FPuzzles,
        Self::DailyKiller,
        Self::ArrowString,
        Self::IssString,
        Self::KenkenBlocks,
        Self::KeenId,
        Self::SoloId,
        Self::SudokuPad,
        Self::Sumocue,
        Self::Gauguin,
        Self::TathamSave,
        Self::PageLink,
    ];

    /// The format's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Yaml => "yaml",
            Self::CageList => "cage-list",
            Self::LetterMap => "letter-map",
            Self::Drawing => "drawing",
            Self::PsString => "ps-string",
            Self::SudokuwikiUrl => "sudokuwiki-url",
            Self::FPuzzles => "f-puzzles",
            Self::DailyKiller => "daily-killer",
            Self::ArrowString => "arrow-string",
            Self::IssString => "iss-string",
            Self::KenkenBlocks => "kenken-blocks",
            Self::KeenId => "keen-id",
            Self::SoloId => "solo-id",
            Self::SudokuPad => "sudokupad",
            Self::Sumocue => "sumocue",
            Self::Gauguin => "gauguin",
            Self::TathamSave => "tatham-save",
            Self::PageLink => "page-link",
        }
    }

    /// Whether [`Puzzle::write`] writes this format.
    pub fn is_writable(self) -> bool {
        self.writer().is_some()
    }

    fn writer(self) -> Option<Writer> {
        Some(match self {
            Self::Json => json::write,
            Self::Yaml => to_yaml,
            Self::CageList => |puzzle| Ok(cage_list::write(puzzle)),
            Self::LetterMap => |puzzle| Ok(letter_map::write(puzzle)),
            Self::Drawing => drawing::write,
            Self::PsString => ps::write,
            Self::FPuzzles => f_puzzles::write,
            Self::KeenId => tatham::write_keen,
            Self::SoloId => tatham::write_solo,
            Self::SudokuPad => sudokupad::write,
            _ => return None,
        })
    }

    /// What goes between two written puzzles, so that they can be read back from one file.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Yaml => "---\n",
            Self::CageList | Self::LetterMap | Self::Drawing => "\n",
            _ => "",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| NameError::new(name, "a format such as `json` or `cage-list`"))
    }
}

/// Why something cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    message: String,
}

impl WriteError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }
}

impl Puzzle {
    /// The puzzle as text that ends in a newline, or why the format cannot hold it.
    ///
    /// Only JSON and YAML keep the `id`, all of `meta`, and a player's `progress`.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        let writer = format.writer().ok_or_else(|| WriteError::new(format!("{format} can be read but not written")))?;
        writer(self).map_err(|why| WriteError::new(format!("{format} cannot hold this puzzle: {why}")))
    }
}
