//! The text of one puzzle, and reading it.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

use super::coded::{CODES, kenken, tatham};
use super::detect::detect;
use super::draft::{Draft, Source, Spot};
use super::error::{Note, PuzzleError};
use super::typed::{cage_list, columns, drawing, letter_map};
use super::{Format, json, text, words, yaml};
use crate::document;
use crate::model::{Kind, Puzzle, Verdict};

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
    pub(super) layout: bool,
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

    /// Whether the text is a setter's layout, in which a typed cage with no target is one with no clue, and no fault.
    #[must_use]
    pub fn layout(self, layout: bool) -> Self {
        Self { layout, ..self }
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
    /// The lines above a file's first JSON.
    pub(super) above: Option<Box<Chunk>>,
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

    /// The text, for what is not a puzzle: a trace, say. It fails if the input was empty or over a limit.
    pub fn text(&self) -> Result<Cow<'_, str>, PuzzleError> {
        let text = text::decode(&self.bytes);
        match &self.fault {
            Some(fault) => Err(self.refusal(&text::tidy(&text), fault)),
            None => Ok(text),
        }
    }

    /// Reads and checks the puzzle. `judge` is asked only if its kind had to be guessed.
    pub(crate) fn read(&self, judge: fn(&Puzzle) -> Verdict) -> Result<Reading, PuzzleError> {
        let text = text::decode(&self.bytes);
        if self.fault.is_none()
            && self.above.is_none()
            && !self.options.partial
            && self.options.format.is_none_or(|format| format == Format::Json)
            && let Some(puzzle) =
                json::read_plain(&text).filter(|puzzle| self.options.kind.is_none_or(|kind| kind == puzzle.kind))
        {
            return Ok(Reading { puzzle, format: Format::Json, notes: Vec::new() });
        }
        let tidied = columns::without_remarks(text::tidy(&text));
        let format = self.options.format.map_or_else(|| detect(&tidied), Ok);
        let format = self.fault.as_deref().map_or(format, Err).map_err(|fault| self.refusal(&tidied, fault))?;
        let (chosen, syntax) = choose_text(&text, &tidied, format);
        let above = match &self.above {
            Some(above) => above.passed_over(&text::tidy(&text::decode(&above.bytes))),
            None if format == Format::Yaml && chosen != text => self.passed_over(yaml::above(&tidied)),
            None => Vec::new(),
        };
        let text = &*chosen;
        let mut draft = self.draft(text, syntax, &self.options);
        if draft.kind_is_guessed {
            self.suggest_other_kind(text, syntax, judge, &mut draft);
        } else if self.options.kind.is_some_and(|kind| kind != draft.puzzle.kind) && !draft.has_faults() {
            let kind = words::kind_name(draft.puzzle.kind);
            draft.warn(Spot::Nowhere, format!("`--kind` is ignored, because the puzzle gives its own: {kind}"));
        }
        draft.finish().map(|(puzzle, notes)| Reading { puzzle, format, notes: [above, notes].concat() })
    }

    /// A note for each line at the start of this chunk that stands above a puzzle object. It may be meant as a rule.
    fn passed_over(&self, lines: &str) -> Vec<Note> {
        let mut draft = self.blank_draft(lines);
        for line in text::lines(lines) {
            draft.note(draft.spot(line), "this line is above the puzzle object, and is ignored");
        }
        draft.into_error(false).notes
    }

    /// The error for a chunk that follows what should have been the only one.
    pub(crate) fn one_too_many(&self) -> PuzzleError {
        let mut draft = Draft::new(Source::default());
        draft.fault(Spot::Nowhere, format!("expected one puzzle, but another starts on line {}", self.line));
        draft.into_error(false)
    }

    fn blank_draft<'a>(&'a self, text: &'a str) -> Draft<'a> {
        let mut draft = Draft::new(Source { text, first_line: self.line, file: self.file.as_ref() });
        draft.is_layout = self.options.layout;
        draft
    }

    fn refusal(&self, text: &str, fault: &str) -> PuzzleError {
        let mut draft = self.blank_draft(text);
        draft.fault(text::lines(text).next().map_or(Spot::Nowhere, |line| draft.spot(line)), fault);
        draft.into_error(false)
    }

    fn draft<'a>(&'a self, text: &'a str, format: Format, options: &ReadOptions) -> Draft<'a> {
        let mut draft = self.blank_draft(text);
        match format {
            Format::Json | Format::Gauguin => json::read(text, options, &mut draft),
            Format::Yaml => yaml::read(text, options, &mut draft),
            Format::CageList => cage_list::read(text, options, &mut draft),
            Format::LetterMap => letter_map::read(text, options, &mut draft),
            Format::Drawing => drawing::read(text, options, &mut draft),
            Format::KenkenBlocks => draft.lost_cells |= kenken::read(text, &mut draft).is_none(),
            Format::TathamSave => draft.lost_cells |= tatham::save::read(text, &mut draft).is_none(),
            _ => CODES.iter().filter(|code| code.format == format).for_each(|code| code.read(text, &mut draft)),
        }
        draft.puzzle.partial |= options.partial;
        draft
    }

    /// Warns if the puzzle fails as the kind that was guessed, and does better as the other.
    fn suggest_other_kind(&self, text: &str, format: Format, judge: fn(&Puzzle) -> Verdict, draft: &mut Draft<'_>) {
        let other = if draft.puzzle.kind == Kind::Killer { Kind::Calcudoku } else { Kind::Killer };
        let Ok((as_other, _)) = self.draft(text, format, &self.options.clone().kind(other)).finish() else { return };
        let is_well_formed = !draft.has_faults() && crate::cages::flaws(&draft.puzzle).is_empty();
        let gain = match is_well_formed.then(|| judge(&draft.puzzle)) {
            Some(Verdict::Unique | Verdict::Unknown) => return,
            ours => match (ours, judge(&as_other)) {
                (_, Verdict::Unique) => "it has exactly one solution",
                (None, Verdict::Multiple | Verdict::Unknown) => "its cages are well-formed",
                _ => return,
            },
        };
        let (ours, other) = (words::kind_name(draft.puzzle.kind), words::kind_name(other));
        draft.warn(Spot::Nowhere, format!("this fails as a {ours}, but with `--kind {other}` {gain}"));
    }
}

/// The text to parse, and as what. JSON and YAML are tidied only if they must be, which would alter their strings;
/// and what is nearly JSON, with a comment, a spare comma or bare keys, is often YAML.
fn choose_text<'a>(text: &'a str, tidied: &'a str, format: Format) -> (Cow<'a, str>, Format) {
    let may_be_wrapped = matches!(
        format,
        Format::DailyKiller | Format::KenkenBlocks | Format::FPuzzles | Format::SudokuPad | Format::Gauguin
    );
    let is_sound = |tree: Value| tree["kind"].is_string() && tree["cages"].is_array();
    match format {
        Format::Yaml if document::yaml::tree(text).is_ok_and(is_sound) => (text.into(), format),
        Format::Yaml => (yaml::mended(tidied, yaml::above(tidied).lines().count()).into(), format),
        _ if format != Format::Json && !(may_be_wrapped && text.starts_with('{')) => (tidied.into(), format),
        _ if json::tree(text).is_ok() => (text.into(), Format::Json),
        _ if json::tree(tidied).is_ok() => (tidied.into(), Format::Json),
        _ if text.starts_with('{') && document::yaml::tree(tidied).is_ok() => (tidied.into(), Format::Yaml),
        _ => (text.into(), Format::Json),
    }
}
