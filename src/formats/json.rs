//! JSON. The plainest puzzle object is derived straight into the model. Any other is read as a tree, which forgives
//! more spellings and finds every fault and its place, but makes `solve` on a batch two to four times as slow.

use serde::Deserialize;
use serde::de::{self, Deserializer};
use serde_json::Value;

use super::draft::{Draft, Source, Spot};
use super::{ReadOptions, WriteError, object};
use crate::document::{self, VALUES, inner_value, offset_of, token_at};
use crate::model::{Cage, Cell, Kind, Op, Puzzle};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainPuzzle {
    id: Option<String>,
    kind: Kind,
    size: u8,
    cages: Vec<PlainCage>,
    #[serde(default)]
    partial: bool,
    #[serde(default, deserialize_with = "inner_value")]
    meta: Option<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainCage {
    target: u64,
    op: Option<Op>,
    cells: Vec<Cell>,
}

/// The puzzle, if the text is one in the plainest spelling with nothing to remark on.
pub(super) fn read_plain(text: &str) -> Option<Puzzle> {
    if text.len() > VALUES {
        return None;
    }
    let PlainPuzzle { id, kind, size, cages, partial, meta } = serde_json::from_str(text).ok()?;
    let cages = cages.into_iter().map(|PlainCage { target, op, cells }| {
        let op = op.or((kind == Kind::Killer).then_some(Op::Add))?;
        let needs_note = matches!(op, Op::Subtract | Op::Divide) && cells.len() > 2 || op == Op::NoClue;
        (!needs_note).then(|| Cage::new(target, op, cells))
    });
    let puzzle = Puzzle::assemble(kind, size, cages.collect::<Option<_>>()?);
    let puzzle = Puzzle { id, partial, meta, ..puzzle };
    crate::cages::flaws(&puzzle).is_empty().then_some(puzzle)
}

pub(super) fn tree(text: &str) -> serde_json::Result<Value> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let value = document::tree(&mut parser)?;
    parser.end().map(|()| value)
}

pub(super) fn read(text: &str, options: &ReadOptions, draft: &mut Draft<'_>) {
    match tree(text) {
        Ok(value) => object::read(&value, options, draft),
        Err(error) => {
            let offset = offset_of(text, error.line(), error.column().saturating_sub(1));
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let cause = if error.is_eof() { "it is cut short" } else { cause };
            draft.fault(Spot::Bytes(token_at(text, offset)), format!("cannot read the JSON: {cause}"));
        }
    }
}

/// One line, with the control characters that JSON allows escaped too.
pub(super) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    let line = serde_json::to_string(puzzle).map_err(|error| WriteError::new(error.to_string()))?;
    let mut safe = String::with_capacity(line.len() + 1);
    for character in line.chars() {
        match character.is_control() {
            true => safe += &format!("\\u{:04x}", u32::from(character)),
            false => safe.push(character),
        }
    }
    Ok(safe + "\n")
}

/// Checks the puzzle as reading it from a file does, and drops the notes.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = document::tree(deserializer)?;
        let mut draft = Draft::new(Source::default());
        object::read(&value, &ReadOptions::default(), &mut draft);
        draft.finish().map(|(puzzle, _)| puzzle).map_err(de::Error::custom)
    }
}
