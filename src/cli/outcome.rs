//! What a command has to say about one puzzle, and how the run ends.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use cagewise::{Report, Verdict, printable};
use itertools::Itertools;

/// A batch ends with the greatest of its puzzles' statuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    /// No solution or several, a stall, or a trace that fails.
    Unsolved,
    OutOfWork,
    BadInput,
}

impl Status {
    pub fn of(report: &Report) -> Self {
        match report.verdict() {
            Verdict::Unique if !report.stalled() => Self::Fine,
            Verdict::Unknown => Self::OutOfWork,
            _ => Self::Unsolved,
        }
    }
}

/// In a few words, why the report's status is not fine.
pub fn trouble(report: &Report) -> Option<&'static str> {
    match report.verdict() {
        Verdict::Unique => report.stalled().then_some("Stalled"),
        Verdict::Multiple => Some("Several solutions"),
        Verdict::None => Some("No solution"),
        _ => Some("Work limit reached"),
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Fine => 0,
            Status::Unsolved => 1,
            Status::BadInput => 2,
            Status::OutOfWork => 3,
        })
    }
}

/// One puzzle's share of the output.
#[derive(Debug, Default)]
pub struct Outcome {
    pub status: Status,
    /// For standard output, or `--output`.
    pub bytes: Vec<u8>,
    /// For standard error.
    pub notes: String,
    /// Shown before the notes, in full or in brief as the console sees fit.
    pub unreadable: Option<Box<cagewise::PuzzleError>>,
}

impl Outcome {
    pub fn new(status: Status, bytes: impl Into<Vec<u8>>) -> Self {
        Self { status, bytes: bytes.into(), ..Self::default() }
    }

    pub fn error(status: Status, message: impl Display) -> Self {
        Self { status, notes: error(message), ..Self::default() }
    }

    /// The same, with earlier notes.
    pub fn after(mut self, notes: &str) -> Self {
        self.notes.insert_str(0, notes);
        self
    }
}

/// What ends a command early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }
}

pub fn error(message: impl Display) -> String {
    labelled("error", AnsiColor::Red.on_default().bold(), message)
}

pub fn note(message: impl Display) -> String {
    labelled("note", AnsiColor::Cyan.on_default().bold(), message)
}

fn labelled(label: &str, style: Style, message: impl Display) -> String {
    format!("{style}{label}{style:#}: {}\n", message.to_string().lines().map(printable).format("\n"))
}
