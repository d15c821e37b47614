//! A book or a lesson, ready to print. `docs/printing.md` describes the file that says what a book holds.
//!
//! The library opens no file and starts no thread, so the caller fills each section:
//!
//! ```
//! use cagewise::Options;
//! use cagewise::book::Book;
//!
//! let mut book = Book::read(b"title: Small Sums\nsections:\n  - {kind: calcudoku, size: 4, count: 2}")?;
//! for section in book.sections_mut() {
//!     for index in 0..section.count() {
//!         section.add(section.deal(index, &Options::default())?);
//!     }
//! }
//! assert!(book.to_pdf(book.design()).starts_with(b"%PDF"));
//! # Ok::<(), cagewise::book::BookError>(())
//! ```

mod file;
mod lesson;
mod pages;
mod section;
#[cfg(test)]
mod tests;
mod values;

pub use section::{Entry, Section};

use crate::generate::Request;
use crate::render::Design;
use crate::step::{Level, Rule};
use crate::wording::Style;

/// Why a book cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct BookError {
    line: Option<usize>,
    message: String,
    out_of_work: bool,
}

impl BookError {
    fn new(line: Option<usize>, message: impl ToString) -> Self {
        Self { line, message: message.to_string(), out_of_work: false }
    }

    /// The line of the book's file that is at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether the cause is the work limit.
    pub fn is_out_of_work(&self) -> bool {
        self.out_of_work
    }
}

/// A file that a book's file names, for the caller to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    path: String,
    line: Option<usize>,
}

impl Named {
    /// The path as it was written.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The fault of a book that cannot use this file.
    pub fn fault(&self, why: impl std::fmt::Display) -> BookError {
        BookError::new(self.line, format_args!("{}: {why}", self.path))
    }
}

/// Sections of puzzles, with all that goes before and after them.
#[derive(Clone, Debug)]
pub struct Book {
    /// A lesson has none.
    front: Option<Front>,
    design: Design,
    fonts: Vec<Named>,
    sections: Vec<Section>,
    hints: bool,
    answers: bool,
    /// The words of the book's file that are printed, each with its line.
    words: Vec<(String, Option<usize>)>,
}

/// The title page and its back.
#[derive(Clone, Debug)]
struct Front {
    title: String,
    subtitle: Option<String>,
    author: Option<String>,
    notice: Option<String>,
}

impl Book {
    /// A handout on one rule, with this many exercises from the request, and their answers. An exercise needs the rule
    /// once the easier ones stall; with `up_to`, only those of that level and below count as easier.
    pub fn lesson(rule: Rule, request: Request, exercises: u16, up_to: Option<Level>) -> Self {
        let (design, fonts, words) = Default::default();
        let sections = vec![Section::dealt(request, exercises).teaching(rule, up_to)];
        Self { front: None, design, fonts, sections, hints: false, answers: true, words }
    }

    /// The words in which a lesson's steps are told. Set it before the sections are filled.
    #[must_use]
    pub fn style(mut self, style: Style) -> Self {
        self.sections.iter_mut().for_each(|section| section.style = style);
        self
    }

    /// The look that the file asks for, but for its [fonts](Self::fonts).
    pub fn design(&self) -> &Design {
        &self.design
    }

    /// The fonts that the file names, to be added to the design.
    pub fn fonts(&self) -> &[Named] {
        &self.fonts
    }

    /// The sections, to be filled.
    pub fn sections_mut(&mut self) -> &mut [Section] {
        &mut self.sections
    }

    /// Checks that the design's fonts can print the words of the book's file.
    ///
    /// # Errors
    /// At the first that would have a `?` in place of a character.
    pub fn check_words(&self, design: &Design) -> Result<(), BookError> {
        let typeface = design.typeface();
        self.words.iter().try_for_each(|(text, line)| {
            let lacking: String = typeface.lacks(text).into_iter().take(10).collect();
            let why = format!("cannot print {lacking}: name a `font` that has it, for a script set from left to right");
            if lacking.is_empty() { Ok(()) } else { Err(BookError::new(*line, why)) }
        })
    }

    /// The PDF file. The same book always gives the same bytes.
    pub fn to_pdf(&self, design: &Design) -> Vec<u8> {
        let title = self.front.as_ref().map_or_else(|| self.sections[0].title(), |front| front.title.clone());
        self.press(design).to_pdf(&title, self.front.as_ref().and_then(|front| front.author.as_deref()))
    }
}
