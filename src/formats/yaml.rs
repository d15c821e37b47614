//! The puzzle object in YAML.

use serde::Serialize;

use super::draft::{Draft, Spot};
use super::format::WriteError;
use super::{ReadOptions, object};
use crate::document::yaml::{self, YamlError};
use crate::document::{Syntax, token_at};

/// A puzzle, a report or anything else that serializes, as a YAML document with the same fields as its JSON.
pub fn to_yaml(value: &impl Serialize) -> Result<String, WriteError> {
    // By way of JSON, so that enums are written as objects and not as tags.
    let value = serde_json::to_value(value).map_err(|error| WriteError::new(error.to_string()))?;
    yaml::write(&value).map_err(|error| WriteError::new(error.to_string()))
}

/// Whether the line of an error has an operation that YAML takes for its own syntax.
fn has_bare_sign(text: &str, offset: Option<usize>) -> bool {
    let Some((before, after)) = offset.and_then(|offset| text.split_at_checked(offset)) else { return false };
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = &text[start..before.len() + after.find('\n').unwrap_or(after.len())];
    line.split("is:").skip(1).any(|value| value.trim_start().starts_with('>'))
        || line.split("op:").skip(1).any(|value| value.trim_start().starts_with(['*', '-', '?', '|']))
}

/// The lines above the document, such as a title.
pub(super) fn above(text: &str) -> &str {
    let lines = || text.split_inclusive('\n');
    let count = lines().position(|line| line.contains([':', '{']) || line.trim() == "-").unwrap_or(0);
    &text[..lines().take(count).map(str::len).sum()]
}

/// The text with its first lines and any code fence blanked out, and spaces for the tabs that indent it.
pub(super) fn mended(text: &str, title_lines: usize) -> String {
    let mend = |(index, line): (usize, &str)| {
        let rest = if index < title_lines || line.starts_with("```") { "" } else { line };
        let body = rest.trim_start_matches([' ', '\t']);
        format!("{}{body}\n", rest[..rest.len() - body.len()].replace('\t', "    "))
    };
    text.lines().enumerate().map(mend).collect()
}

/// YAML as it was before a web page or a word processor changed it. Its lines keep their numbers.
pub(crate) fn plain_yaml(text: &str) -> String {
    mended(&super::text::tidy(text), 0)
}

pub(super) fn read(text: &str, options: &ReadOptions, draft: &mut Draft<'_>) {
    draft.syntax = Syntax::Yaml;
    match yaml::tree(text) {
        Ok(value) => object::read(&value, options, draft),
        Err(YamlError { message, offset }) => {
            // The library counts lines from the start of this document, not of the file.
            let cause = message.split(" at line ").next().unwrap_or_default();
            let advice =
                if has_bare_sign(text, offset) { "; in YAML, put `*`, `-`, `?`, `|` and `>` in quotes" } else { "" };
            let spot = offset.map_or(Spot::Nowhere, |offset| Spot::Bytes(token_at(text, offset)));
            draft.fault(spot, format!("cannot read the YAML: {cause}{advice}"));
        }
    }
}
