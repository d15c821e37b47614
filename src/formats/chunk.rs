//! The text of one puzzle, and reading it.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

use super::draft::{Draft, Source, Spot};
use super::error::{Note, PuzzleError};
use super::{Format, Reader, json, yaml};
use crate::model::{Kind, Puzzle};

/// What the letter in a cell such as `B3` stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Letters {
    /// The column, as in a spreadsheet.
    Columns,
    /// The row.
    Rows,
}

/// Settles what the input leaves open. By default all of it is worked out from the content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) kind: Option<Kind>,
    pub(super) letters: Option<Letters>,
    pub(super) partial: bool,
}

impl ReadOptions {
    /// Reads this format, in place of detecting one.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// The kind of a puzzle that does not state its own.
    #[must_use]
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// What the letters in a cage list's cells stand for.
    #[must_use]
    pub fn letters(self, letters: Letters) -> Self {
        Self { letters: Some(letters), ..self }
    }

    /// Whether to allow cells in no cage, even where the puzzle does not say `partial`.
    #[must_use]
    pub fn partial(self, partial: bool) -> Self {
        Self { partial, ..self }
    }
}

/// A puzzle that was read, with what there is to say about how.
#[derive(Clone, Debug)]
pub struct Reading {
    puzzle: Puzzle,
    format: Format,
    notes: Vec<Note>,
}

impl Reading {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, without the notes.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The format that it was in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Warnings, and notes on which reading was taken.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// The unparsed text of one puzzle, which can be sent to another thread.
#[derive(Clone, Debug)]
pub struct Chunk {
    /// Its line ends are `\n`.
    pub(super) bytes: Vec<u8>,
    pub(super) line: usize,
    pub(super) file: Option<Arc<str>>,
    pub(super) options: ReadOptions,
    /// A fault that the reader found, in place of a puzzle.
    pub(super) fault: Option<String>,
}

impl Chunk {
    /// The line of the input on which it starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The bytes that it holds, by which a batch can bound its memory.
    pub fn byte_len(&self) -> usize {
        self.bytes.len()
    }

    /// Reads and checks the puzzle.
    pub fn parse(&self) -> Result<Reading, PuzzleError> {
        let text = decode(&self.bytes);
        let mut draft = Draft::new(Source { text: &text, first_line: self.line, file: self.file.as_ref() });
        if let Some(fault) = &self.fault {
            draft.fault(if text.is_empty() { Spot::Nowhere } else { Spot::Bytes(0..1) }, fault);
            return Err(draft.into_error(false));
        }
        let format = self.options.format.unwrap_or(if text.starts_with('{') { Format::Json } else { Format::Yaml });
        match format {
            Format::Json => match json::read_plain(&text) {
                Some(puzzle) => return Ok(Reading { puzzle, format, notes: Vec::new() }),
                None => json::read(&text, &self.options, &mut draft),
            },
            Format::Yaml => yaml::read(&text, &self.options, &mut draft),
        }
        draft.puzzle.partial |= self.options.partial;
        draft.finish().map(|(puzzle, notes)| Reading { puzzle, format, notes })
    }
}

/// Text that is not UTF-8 is taken to be Windows' superset of Latin-1.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// Decodes a whole file, which may have a byte order mark and any line ends.
pub(super) fn decode_whole(bytes: &[u8]) -> String {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    marked.unwrap_or_else(|| decode(bytes)).replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads one puzzle in any format, and drops the notes. A [`Reader`] gives the notes, and reads many.
impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Reading::from_text(text, ReadOptions::default()).map(Reading::into_puzzle)
    }
}

impl Reading {
    /// Reads text that holds exactly one puzzle.
    pub fn from_text(text: &str, options: ReadOptions) -> Result<Self, PuzzleError> {
        let mut chunks = Reader::new(text.as_bytes(), options).map_while(Result::ok);
        let first = chunks.next().expect("a reader gives a chunk even for empty input").parse()?;
        let Some(second) = chunks.next() else { return Ok(first) };
        second.parse()?;
        let mut draft = Draft::new(Source::default());
        draft.fault(Spot::Nowhere, format!("expected one puzzle, but another starts on line {}", second.line));
        Err(draft.into_error(false))
    }
}
