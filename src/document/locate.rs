//! Finds where a value stands in JSON or YAML. The parsers give places only to errors, so the text is parsed again
//! with a visitor that fails on reaching the value.

use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::tree::Key;
use super::{TEXT_BYTES, yaml};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Json,
    Yaml,
}

#[derive(Clone, Debug)]
enum Turn {
    Item(usize),
    Field(String),
    /// The key itself, rather than its value.
    Key(String),
}

/// The way from the top of a document to one value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Path(Vec<Turn>);

impl Path {
    pub(crate) fn item(&self, index: usize) -> Self {
        self.then(Turn::Item(index))
    }

    pub(crate) fn field(&self, key: &str) -> Self {
        self.then(Turn::Field(key.to_owned()))
    }

    pub(crate) fn key(&self, key: &str) -> Self {
        self.then(Turn::Key(key.to_owned()))
    }

    fn then(&self, turn: Turn) -> Self {
        Self(self.0.iter().cloned().chain([turn]).collect())
    }

    /// The bytes of the value, or just its opening bracket.
    pub(crate) fn find(&self, text: &str, syntax: Syntax) -> Option<Range<usize>> {
        // Each search parses the text again, which is too slow for a long trace.
        if text.is_empty() || text.len() > TEXT_BYTES / 8 {
            return None;
        }
        let seek = Seek { turns: &self.0, syntax };
        let start = match syntax {
            Syntax::Yaml => yaml::read(text, seek).err()?.offset?,
            Syntax::Json => {
                let error = seek.deserialize(&mut serde_json::Deserializer::from_str(text)).err()?;
                let offset = offset_of(text, error.line(), error.column());
                match self.0.last() {
                    Some(Turn::Key(key)) => text.get(..offset)?.rfind(&format!("\"{key}\""))?,
                    _ => offset,
                }
            }
        };
        Some(token_at(text, start))
    }
}

/// The offset of a place given by its line, from 1, and the bytes before it in that line.
pub(crate) fn offset_of(text: &str, line: usize, column: usize) -> usize {
    text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum::<usize>() + column
}

/// The quoted string, bare word or single sign that starts here.
pub(crate) fn token_at(text: &str, start: usize) -> Range<usize> {
    let start = (0..=start.min(text.len())).rfind(|&start| text.is_char_boundary(start)).unwrap_or(0);
    let rest = &text[start..];
    let length = match rest.chars().next() {
        Some(quote @ ('"' | '\'')) => rest[1..].find(quote).map_or(1, |end| end + 2),
        Some(first) if first.is_alphanumeric() || first == '-' => {
            rest.find([',', ':', ']', '}', ' ', '\n']).unwrap_or(rest.len())
        }
        first => first.map_or(0, char::len_utf8),
    };
    start..start + length
}

#[derive(Clone, Copy)]
struct Seek<'a> {
    turns: &'a [Turn],
    syntax: Syntax,
}

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        // A JSON error is placed where the parser stands; a YAML error at the start of the value being visited.
        if self.turns.is_empty() && self.syntax == Syntax::Json {
            return Err(de::Error::custom("found"));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let [Turn::Item(index), turns @ ..] = self.turns {
            for _ in 0..*index {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(Seek { turns, ..self })?;
        }
        Err(de::Error::custom("found"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        if let [turn @ (Turn::Field(name) | Turn::Key(name)), turns @ ..] = self.turns {
            let is_sought = |key: &str| match turn {
                Turn::Key(_) if key == name => Err("found".into()),
                _ => Ok(key == name),
            };
            while let Some(found) = entries.next_key_seed(Key(is_sought))? {
                if found {
                    entries.next_value_seed(Seek { turns, ..self })?;
                } else {
                    entries.next_value::<IgnoredAny>()?;
                }
            }
        }
        Err(de::Error::custom("found"))
    }
}
