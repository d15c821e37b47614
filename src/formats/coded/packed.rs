//! JSON under lz-string, as f-puzzles and SudokuPad have it. SudokuPad shortens the JSON first.

use serde_json::{Number, Value};

use super::lz::{Unpacked, unpack};
use super::{Joined, stop};
use crate::formats::draft::Draft;
use crate::formats::{json, limits};
use crate::printable::quoted;

/// How the packing of `{` starts.
pub(super) const START: &str = "N4";

#[rustfmt::skip]
const SHORT_KEYS: [(&str, &str); 18] = [
    ("ce", "cells"), ("ca", "cages"), ("re", "regions"), ("v", "value"), ("l", "lines"), ("wp", "wayPoints"),
    ("a", "arrows"), ("o", "overlays"), ("u", "underlays"), ("ct", "center"), ("w", "width"), ("h", "height"),
    ("r", "rounded"), ("c", "color"), ("c2", "backgroundColor"), ("cs", "cellSize"), ("th", "thickness"), ("te", "text"),
];

/// The object in a link of this site.
pub(super) fn object(joined: &Joined, site: &str, draft: &mut Draft<'_>) -> Option<Value> {
    let attempt = |packed: &str| match unpack(packed) {
        Unpacked::Text(text, length) => match json::tree(&lengthened(&text)) {
            Ok(value) => Ok((value, packed[length..].trim_start_matches(['A', '=']).to_owned())),
            Err(error) => Err((joined.spot(packed), format!("the {site} link does not unpack to a puzzle: {error}"))),
        },
        Unpacked::TooLong => {
            Err((joined.spot(packed), format!("once unpacked, {}", limits::too_long(limits::TEXT_BYTES))))
        }
        Unpacked::Damaged => Err((joined.end(), format!("the {site} link is cut short or damaged"))),
    };
    // A space is a lost `+`, or else a place where the link was wrapped.
    let with_pluses = joined.with_pluses.as_deref().and_then(|packed| attempt(packed).ok());
    let (value, rest) = match with_pluses.map_or_else(|| attempt(&joined.text), Ok) {
        Ok(found) => found,
        Err((spot, message)) => return stop(draft, spot, message),
    };
    if !rest.is_empty() {
        draft.note(joined.end(), format!("{} follows the end of the link, and is ignored", quoted(&rest)));
    }
    Some(value)
}

/// Shortened JSON in full. Plain JSON stays as it is, and what is neither stays wrong.
fn lengthened(short: &str) -> String {
    let (mut json, mut open, mut rest) = (String::new(), Vec::new(), short.trim_start());
    while let Some(sign) = rest.chars().next() {
        let mut length = 1;
        match sign {
            '{' | '[' | '}' | ']' | ',' | ':' => {
                let is_empty_place =
                    (json.ends_with(',') && ",]".contains(sign)) || (json.ends_with('[') && sign == ',');
                if is_empty_place && open.last() == Some(&'[') {
                    json += "{}";
                }
                json.push(sign);
                match sign {
                    '{' | '[' => open.push(sign),
                    '}' | ']' => drop(open.pop()),
                    _ => {}
                }
            }
            '"' | '\'' => length = push_string(rest, sign, &mut json),
            _ => {
                length = rest.find(['{', '[', '}', ']', ',', ':']).unwrap_or(rest.len());
                let is_key = open.last() == Some(&'{') && !json.ends_with(':');
                json += &bare(rest[..length].trim_end(), is_key).to_string();
            }
        }
        rest = rest[length..].trim_start();
    }
    json
}

/// Copies the string that the text starts with, in double quotes, and gives its length.
fn push_string(text: &str, quote: char, json: &mut String) -> usize {
    json.push('"');
    let mut signs = text.char_indices().skip(1);
    while let Some((offset, sign)) = signs.next() {
        match sign {
            _ if sign == quote => {
                json.push('"');
                return offset + 1;
            }
            '\\' => match signs.next() {
                Some((_, '\'')) => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped.map(|(_, sign)| sign))),
            },
            '"' => *json += "\\\"",
            _ => json.push(sign),
        }
    }
    text.len()
}

/// A word with no quotes. One that is nothing else is a colour.
fn bare(word: &str, is_key: bool) -> Value {
    match word {
        _ if is_key => SHORT_KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long).into(),
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" => Value::Null,
        _ => word.parse::<Number>().map_or_else(|_| word.into(), Value::Number),
    }
}
