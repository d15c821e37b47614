//! The validated puzzle, and the cells, digits and houses that it is made of.

mod bitset;
mod cage;
mod cell;
mod check;
mod digits;
mod house;
mod object;
mod op;
mod pieces;
mod puzzle;
mod relation;
mod variant;
mod verdict;

pub(crate) use bitset::{BitSet, CellSet, bits};
pub use cage::Cage;
pub use cell::Cell;
pub(crate) use check::{Flaw, Item};
pub use digits::Digits;
pub use house::House;
pub(crate) use house::{Houses, MAX_HOUSES};
pub use op::Op;
pub(crate) use pieces::pieces;
pub use puzzle::{Kind, Progress, Puzzle};
pub(crate) use relation::MAX_RELATIONS;
pub use relation::{Comparison, Relation};
pub(crate) use variant::Feature;
pub use verdict::{Solution, Verdict};

/// The version of the JSON format of results, traces and rule files.
pub(crate) const FORMAT_VERSION: u32 = 1;
/// The version of a variant puzzle and of its results, and the latest that is read.
pub(crate) const VARIANT_VERSION: u32 = 2;

/// The largest grid. Sixteen digits fill the bits of [`Digits`].
pub(crate) const MAX_SIZE: u8 = 16;

/// Gives a type with `Display` and `FromStr` the same text as its serialized form.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::model::Named(std::marker::PhantomData))
            }
        }
    };
}
pub(crate) use serde_as_text;

/// Gives a type the schema of the one that it is written as.
#[cfg(test)]
macro_rules! schema_as {
    ($type:ty, $written:ty) => {
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                <$written>::schema_name()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$written>::json_schema(generator)
            }
        }
    };
}
#[cfg(test)]
use schema_as;

/// Deserializes a name without allocating.
pub(crate) struct Named<T>(pub(crate) std::marker::PhantomData<T>);

impl<T: std::str::FromStr<Err: std::fmt::Display>> serde::de::Visitor<'_> for Named<T> {
    type Value = T;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Text that does not name a cell, house, rule or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct NameError {
    text: String,
    expected: &'static str,
}

impl NameError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.chars().take(60).collect(), expected }
    }
}
