//! All use of the YAML library, so that it can be replaced in one place.

use std::marker::PhantomData;

use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::Value;

use super::{TEXT_BYTES, too_long};
use crate::printable::printable;

/// The brackets that may be open at once.
const BRACKETS: usize = 2000;
/// Those brackets times the length of the text, since the library looks at each of them for every token.
const BRACKET_BYTES: usize = 100 << 20;
/// The digits in a row, where there may be aliases. The library reads a number again for each use, and never says how
/// long it was.
const DIGITS: usize = 1000;

/// Text that is not the YAML that was expected. The message gives the line and column.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct YamlError {
    pub message: String,
    pub offset: Option<usize>,
}

/// The library quotes text by the rules of YAML 1.2 and cannot be told otherwise, but PyYAML and others read 1.1. So
/// what only they would mistake is given a control character, which forces quotes and is then taken out.
pub(crate) fn write(value: &Value) -> Result<String, impl std::error::Error + use<>> {
    let json = value.to_string();
    let tag = (0..).map(|number| format!("quote{number};")).find(|tag| !json.contains(tag)).unwrap_or_default();
    let written = serde_yaml::to_string(&marked(value, &format!("\u{1}{tag}")));
    written.map(|text| text.replace(&format!("\\x01{tag}"), ""))
}

fn marked(value: &Value, mark: &str) -> Value {
    let text = |text: &str| format!("{}{text}", if is_other_type_in_1_1(text) { mark } else { "" });
    match value {
        Value::String(plain) => text(plain).into(),
        Value::Array(items) => items.iter().map(|item| marked(item, mark)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, field)| (text(key), marked(field, mark))).collect(),
        other => other.clone(),
    }
}

/// Whether the library would leave bare what YAML 1.1 may take for a truth value, a number, a date or a sign of its own.
fn is_other_type_in_1_1(text: &str) -> bool {
    let is_word = ["y", "n", "yes", "no", "on", "off", "=", "<<"].iter().any(|word| word.eq_ignore_ascii_case(text));
    let is_numeric = text.starts_with(|first: char| first.is_ascii_digit() || "+-.".contains(first))
        && text.contains(|sign: char| sign.is_ascii_digit() || sign == '_')
        && text.chars().all(|sign| sign.is_ascii_hexdigit() || "+-.:_ xtTZ".contains(sign));
    (is_word || is_numeric) && serde_yaml::to_string(text).is_ok_and(|written| !written.starts_with(['\'', '"']))
}

/// Reads a file that ships with the crate. A user's goes through [`whole_tree`], which bounds what aliases expand to.
pub(crate) fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, YamlError> {
    read(text, PhantomData)
}

pub(crate) fn whole_tree(text: &str) -> Result<Value, YamlError> {
    super::tree::whole_tree(parser(text)?).map_err(YamlError::from)
}

/// A document that holds a puzzle, without the steps of a trace.
pub(crate) fn tree(text: &str) -> Result<Value, YamlError> {
    super::tree(parser(text)?).map_err(YamlError::from)
}

pub(super) fn read<'a, S: DeserializeSeed<'a>>(text: &'a str, seed: S) -> Result<S::Value, YamlError> {
    Ok(seed.deserialize(parser(text)?)?)
}

impl From<serde_yaml::Error> for YamlError {
    fn from(error: serde_yaml::Error) -> Self {
        Self { message: printable(&error.to_string()).into(), offset: error.location().map(|place| place.index()) }
    }
}

fn parser(text: &str) -> Result<serde_yaml::Deserializer<'_>, YamlError> {
    let mut digit_runs = text.split(|character: char| !character.is_ascii_digit());
    let brackets = BRACKETS.min(BRACKET_BYTES / text.len().max(1));
    let message = if text.len() > TEXT_BYTES {
        too_long("the text", TEXT_BYTES)
    } else if most_open_brackets(text) > brackets {
        format!("more YAML brackets hold quotes or are open than the limit of {brackets} for a text of this length")
    } else if text.contains('&') && text.contains('*') && digit_runs.any(|run| run.len() > DIGITS) {
        format!("a number is longer than the limit of {DIGITS} digits")
    } else {
        return Ok(serde_yaml::Deserializer::from_str(text));
    };
    Err(YamlError { message, offset: None })
}

/// The library parses a whole document before its own limit on depth applies, in time quadratic in the depth of
/// brackets. This bound holds wherever strings, comments and tags begin and end: a bracket counts as closed only if
/// nothing that could start one lies between.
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
