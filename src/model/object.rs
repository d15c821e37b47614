//! A puzzle as it is written in JSON and YAML.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Cage, Cell, FORMAT_VERSION, Houses, Kind, Progress, Puzzle, Relation};

/// A well-formed puzzle. It may still have no solution, or several.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Puzzle"))]
struct PuzzleObject<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    /// 2 if the puzzle is a variant. It may be left out on input.
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    kind: Kind,
    size: u8,
    #[serde(flatten)]
    houses: &'a Houses,
    cages: &'a [Cage],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    relations: &'a [Relation],
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    givens: &'a BTreeMap<Cell, u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    meta: Option<&'a Value>,
    #[serde(skip_serializing_if = "Progress::is_empty")]
    progress: &'a Progress,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { id, kind, size, houses, cages, relations, givens, partial, meta, progress } = self;
        let (id, meta, kind, size, partial) = (id.as_deref(), meta.as_ref(), *kind, *size, *partial);
        let version = Some(self.version()).filter(|&version| version != FORMAT_VERSION);
        PuzzleObject { id, version, kind, size, houses, cages, relations, givens, partial, meta, progress }
            .serialize(serializer)
    }
}

#[cfg(test)]
super::schema_as!(Puzzle, PuzzleObject<'static>);
