//! All use of the YAML library, so that it can be replaced in one place.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::Value;

use super::draft::{Draft, Spot};
use super::format::WriteError;
use super::locate::{Syntax, token_at};
use super::tree::{Spent, Tree};
use super::{ReadOptions, limits, object};
use crate::printable;

/// Text that is not the YAML that was expected. The message gives the line and column.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct YamlError {
    message: String,
    pub(super) offset: Option<usize>,
}

/// A puzzle, a report or anything else that serializes, as a YAML document with the same fields as its JSON.
pub fn to_yaml(value: &impl Serialize) -> Result<String, WriteError> {
    // By way of JSON, so that enums are written as objects and not as tags.
    let value = serde_json::to_value(value).map_err(|error| WriteError::new(error.to_string()))?;
    serde_yaml::to_string(&value).map_err(|error| WriteError::new(error.to_string()))
}

/// Reads one YAML document, within the limits on size, nesting and aliases.
pub(crate) fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, YamlError> {
    if text.contains('*') && text.contains('&') {
        // Bounds what aliases expand to.
        tree(text)?;
    }
    with_seed(text, PhantomData)
}

pub(super) fn tree(text: &str) -> Result<Value, YamlError> {
    with_seed(text, Tree::new(&Spent::default()))
}

pub(crate) fn with_seed<'a, S: DeserializeSeed<'a>>(text: &'a str, seed: S) -> Result<S::Value, YamlError> {
    check_limits(text)?;
    seed.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
        let offset = error.location().map(|location| location.index());
        let advice = if has_bare_sign(text, offset) { "; in YAML, put `*`, `-` and `?` in quotes" } else { "" };
        YamlError { message: printable(&format!("{error}{advice}")).into(), offset }
    })
}

/// Whether the line of an error has an operation that YAML takes for its own syntax.
fn has_bare_sign(text: &str, offset: Option<usize>) -> bool {
    let Some((before, after)) = offset.and_then(|offset| text.split_at_checked(offset)) else { return false };
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = &text[start..before.len() + after.find('\n').unwrap_or(after.len())];
    line.split("op:").skip(1).any(|value| value.trim_start().starts_with(['*', '-', '?']))
}

/// The parser takes quadratic time on deep brackets, and loads a whole document before any limit of ours can apply.
fn check_limits(text: &str) -> Result<(), YamlError> {
    let refuse = |message, offset| Err(YamlError { message, offset });
    if text.len() > limits::TEXT_BYTES {
        return refuse(limits::too_long(limits::TEXT_BYTES), None);
    }
    if most_open_brackets(text) > limits::BRACKETS {
        return refuse(
            format!("more YAML brackets hold quotes or are open than the limit of {}", limits::BRACKETS),
            None,
        );
    }
    let (mut depth, mut aliases, mut last, mut closer) = (0usize, 0, b'\n', None);
    let bytes = text.as_bytes();
    for (offset, &byte) in bytes.iter().enumerate() {
        let (starts_value, previous) = (b"\n[{,:-".contains(&last), bytes[offset.saturating_sub(1)]);
        match (closer, byte) {
            (Some(end), _) if (byte == end && previous != b'\\') || byte == b'\n' => closer = None,
            (Some(_), _) | (None, b' ' | b'\t') => continue,
            (None, b'"' | b'\'') if starts_value => closer = Some(byte),
            (None, b'#') if offset == 0 || previous.is_ascii_whitespace() => closer = Some(b'\n'),
            (None, b'*') if starts_value && bytes.get(offset + 1).is_some_and(u8::is_ascii_alphanumeric) => {
                aliases += 1
            }
            (None, b'[' | b'{') => depth += 1,
            (None, b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        last = byte;
        if depth > limits::DEPTH {
            return refuse(limits::too_deep(), Some(offset));
        }
        if aliases > limits::ALIASES {
            return refuse(format!("there are more YAML aliases than the limit of {}", limits::ALIASES), Some(offset));
        }
    }
    Ok(())
}

/// A bound on the depth that holds wherever strings, comments and tags begin and end: a bracket counts as closed only
/// if nothing that could start one lies between.
fn most_open_brackets(text: &str) -> usize {
    let (mut open, mut plainly_open, mut most) = (0, 0, 0);
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => (open, plainly_open) = (open + 1, plainly_open + 1),
            b']' | b'}' if plainly_open > 0 => (open, plainly_open) = (open - 1, plainly_open - 1),
            b'"' | b'\'' | b'#' | b'!' => plainly_open = 0,
            _ => {}
        }
        most = most.max(open);
    }
    most
}

/// The text with a title or a code fence blanked out, and spaces for the tabs that indent it.
pub(super) fn mended(text: &str) -> String {
    let title_lines = text.lines().position(|line| line.contains([':', '{']) || line.trim() == "-").unwrap_or(0);
    let mend = |(index, line): (usize, &str)| {
        let rest = if index < title_lines || line.starts_with("```") { "" } else { line };
        let body = rest.trim_start_matches([' ', '\t']);
        format!("{}{body}\n", rest[..rest.len() - body.len()].replace('\t', "    "))
    };
    text.lines().enumerate().map(mend).collect()
}

pub(super) fn read(text: &str, options: &ReadOptions, draft: &mut Draft<'_>) {
    draft.syntax = Syntax::Yaml;
    match tree(text) {
        Ok(value) => object::read(&value, options, draft),
        Err(YamlError { message, offset }) => {
            // The library counts lines from the start of this document, not of the file.
            let (cause, rest) = message.split_once(" at line ").unwrap_or((&message, ""));
            let advice = rest.find("; in YAML").map_or("", |start| &rest[start..]);
            let spot = offset.map_or(Spot::Nowhere, |offset| Spot::Bytes(token_at(text, offset)));
            draft.fault(spot, format!("cannot read the YAML: {cause}{advice}"));
        }
    }
}
