//! JSON and YAML documents, whatever they hold: reading them within limits, and finding a value's place.

mod locate;
mod tree;
pub(crate) mod yaml;

pub(crate) use locate::{Path, Syntax, offset_of, token_at};
pub(crate) use tree::{VALUES, inner_value, tree};
pub(crate) use yaml::from_yaml;

/// The bytes of one JSON value, which may be a whole trace.
pub(crate) const JSON_BYTES: usize = 16 << 20;
/// The bytes of a document in any other format, and of what a link unpacks to.
pub(crate) const TEXT_BYTES: usize = 1 << 20;

pub(crate) fn too_long(what: &str, limit: usize) -> String {
    format!("{what} is longer than the limit of {} MiB", limit >> 20)
}
