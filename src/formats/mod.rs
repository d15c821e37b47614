//! Reading and writing puzzles. A [`Reader`] cuts input into one [`Chunk`] a puzzle; the chunk's format fills in a
//! draft, and the draft is checked by the model.

mod builder;
mod caging;
mod chunk;
mod coded;
mod detect;
mod draft;
#[cfg_attr(cagewise_utf8, path = "encoding_utf8.rs")]
mod encoding;
mod error;
mod format;
mod gauguin;
mod grid;
mod houses;
mod json;
mod limits;
mod marks;
mod object;
mod prose;
mod reader;
mod split;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod words;
mod yaml;

pub use builder::PuzzleBuilder;
pub use chunk::{Chunk, Letters, ReadOptions, Reading};
pub use detect::is_picture;
pub(crate) use encoding::decode_file;
pub use error::{Note, PuzzleError};
pub use format::{Format, WriteError};
pub use reader::Reader;
pub(crate) use text::tidy;
pub(crate) use yaml::plain_yaml;
pub use yaml::to_yaml;
