//! All use of the YAML library, so that it can be replaced in one place.

use std::marker::PhantomData;

use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::Value;

use super::{TEXT_BYTES, too_long};
use crate::printable::printable;

/// The brackets that may be open at once.
const BRACKETS: usize = 2000;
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

pub(crate) fn write(value: &Value) -> Result<String, impl std::error::Error + use<>> {
    serde_yaml::to_string(value)
}

/// Reads a file that ships with the crate. A user's goes through [`tree`], which bounds what aliases expand to.
pub(crate) fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, YamlError> {
    read(text, PhantomData)
}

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
    let message = if text.len() > TEXT_BYTES {
        too_long("the text", TEXT_BYTES)
    } else if most_open_brackets(text) > BRACKETS {
        format!("more YAML brackets hold quotes or are open than the limit of {BRACKETS}")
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
