//! Faults and notes, and how they are shown in their source lines.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use itertools::Itertools;

use crate::model::Puzzle;
use crate::printable::printable;

/// The characters of a long line that are shown before a fault, and of the fault and what follows it.
const CONTEXT: usize = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Severity {
    Error,
    Warning,
    Note,
}

/// The part of a source line that a note is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    line: usize,
    column: usize,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    /// The line of `source` in which the span starts, cut short around it. The source starts on `first_line`.
    pub(super) fn new(source: &str, first_line: usize, span: &Range<usize>) -> Option<Self> {
        let (before, after) = source.split_at_checked(span.start.min(source.trim_end().len()))?;
        let line = first_line + before.bytes().filter(|&byte| byte == b'\n').count();
        let (before, after) = (before.rsplit('\n').next()?, after.split('\n').next()?);
        let (marked, after) = after.split_at_checked(span.len()).unwrap_or((after, ""));
        let column = before.chars().count() + 1;
        let cut = |text: &str| match text.char_indices().nth(CONTEXT) {
            Some((end, _)) => format!("{}…", printable(&text[..end])),
            None => printable(text).into_owned(),
        };
        let before = match before.char_indices().nth_back(CONTEXT).filter(|_| column > 2 * CONTEXT) {
            Some((start, _)) => format!("…{}", printable(&before[start..])),
            None => printable(before).into_owned(),
        };
        let marked = cut(marked);
        let range = before.len()..before.len() + marked.len();
        Some(Self { line, column, text: before + &marked + &cut(after), marked: range })
    }
}

/// A remark about the input: a fault, a warning, or how something was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(super) severity: Severity,
    pub(super) message: String,
    pub(super) file: Option<Arc<str>>,
    pub(super) excerpt: Option<Excerpt>,
}

impl Note {
    /// What is said, without its place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line of the input that it is about, from 1.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// Whether it points to a likely mistake that did not stop the reading.
    pub fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    /// The remark over its source line, for a terminal, with no final newline.
    pub fn render(&self, color: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let group = match (&self.excerpt, self.file.as_deref()) {
            (Some(excerpt), file) => {
                let snippet = Snippet::source(&excerpt.text).line_start(excerpt.line).path(file);
                let snippet = snippet.annotation(AnnotationKind::Primary.span(excerpt.marked.clone()));
                level.primary_title(&self.message).element(snippet)
            }
            (None, Some(file)) => Group::with_title(level.primary_title(format!("{file}: {}", self.message))),
            (None, None) => Group::with_title(level.primary_title(&self.message)),
        };
        let renderer = if color { Renderer::styled() } else { Renderer::plain() };
        let shown = renderer.term_width(8 * CONTEXT).render(&[group]);
        let Some(Excerpt { line, column, text, marked }) = &self.excerpt else { return shown };
        // The renderer counts columns in the line as it was cut.
        let column_shown = text[..marked.start].chars().count() + 1;
        shown.replacen(&format!(":{line}:{column_shown}\n"), &format!(":{line}:{column}\n"), 1)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// Why text or parts do not make a well-formed puzzle. It holds every fault that was found.
///
/// `Display` gives them as one plain line; [`render`](Self::render) shows each in its source line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", faults.iter().format("; "))]
pub struct PuzzleError {
    pub(super) faults: Vec<Note>,
    pub(super) notes: Vec<Note>,
    pub(super) id: Option<String>,
    pub(super) out_of_reach: Option<Box<Puzzle>>,
}

impl PuzzleError {
    /// The faults, in the order of their lines.
    pub fn faults(&self) -> &[Note] {
        &self.faults
    }

    /// Warnings, and notes on how the input was read, which may explain the faults.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The id of the puzzle, if the input got as far as giving one.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The faults and then the notes, each over its source line, for a terminal, with no final newline.
    pub fn render(&self, color: bool) -> String {
        self.faults.iter().chain(&self.notes).map(|note| note.render(color)).join("\n")
    }

    /// The faults on one line that names the file, for a terminal.
    pub fn brief(&self) -> String {
        match self.faults.first().and_then(|fault| fault.file.as_deref()) {
            Some(file) => format!("error: {file}: {self}"),
            None => format!("error: {self}"),
        }
    }

    /// The puzzle, if all that is wrong with it is targets that no digits reach.
    pub(crate) fn out_of_reach(&self) -> Option<&Puzzle> {
        self.out_of_reach.as_deref()
    }
}
