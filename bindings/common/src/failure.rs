//! The library's errors, as the JSON from which each package makes an exception of its own.

use std::fmt::Display;

use cagewise::{GenerateError, MoveError, Note, PuzzleError, Refusal, Verdict};
use serde_json::{Value, json};

/// An object with a `message`, and a `type`: `input`, `puzzle` or `refusal`.
#[derive(Debug)]
pub struct Failure(Value);

impl Failure {
    /// An argument is wrong.
    pub fn input(message: impl Display) -> Self {
        Self(json!({"type": "input", "message": message.to_string()}))
    }

    /// A puzzle that came as an object has no lines to point at.
    pub fn of_object(error: &PuzzleError) -> Self {
        let messages: Vec<_> = error.faults().iter().map(Note::message).collect();
        let faults = messages.iter().map(|message| json!({"message": message, "line": null, "warning": false}));
        let message = messages.join("; ");
        Self::puzzle(error, &message, faults.collect(), &message)
    }

    pub(crate) fn out_of_work(message: impl Display) -> Self {
        Self::refusal(message, Some(Verdict::Unknown))
    }

    fn puzzle(error: &PuzzleError, message: &str, faults: Value, excerpt: &str) -> Self {
        Self(json!({"type": "puzzle", "message": message, "id": error.id(), "faults": faults, "excerpt": excerpt}))
    }

    fn refusal(message: impl Display, verdict: Option<Verdict>) -> Self {
        Self(json!({"type": "refusal", "message": message.to_string(), "verdict": verdict}))
    }
}

impl From<Failure> for Value {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

pub(crate) fn note(note: &Note) -> Value {
    json!({"message": note.message(), "line": note.line(), "warning": note.is_warning()})
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::puzzle(&error, &error.to_string(), error.faults().iter().map(note).collect(), &error.render(false))
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal.verdict() {
            None => Self::input(refusal),
            verdict => Self::refusal(refusal, verdict),
        }
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::BadRequest(_) => Self::input(error),
            GenerateError::OutOfWork => Self::out_of_work(error),
            _ => Self::refusal(error, None),
        }
    }
}

impl From<MoveError> for Failure {
    fn from(error: MoveError) -> Self {
        Self::input(error)
    }
}
