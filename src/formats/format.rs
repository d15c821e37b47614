//! The list of formats, and writing.

use std::fmt;
use std::str::FromStr;

use super::yaml::to_yaml;
use crate::model::{NameError, Puzzle};

/// A way of writing a puzzle down. Its name, as in `cage-list`, is what `Display` gives and `FromStr` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The puzzle object, or one a line.
    Json,
    /// The puzzle object in YAML.
    Yaml,
}

impl Format {
    /// Every format. All can be read.
    pub const ALL: &'static [Self] = &[Self::Json, Self::Yaml];

    /// The format's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Yaml => "yaml",
        }
    }

    /// Whether [`Puzzle::write`] writes this format.
    pub fn is_writable(self) -> bool {
        true
    }

    /// What goes between two written puzzles, so that they can be read back from one file.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Yaml => "---\n",
            _ => "",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        let found = Self::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| NameError::new(name, "a format such as `json` or `cage-list`"))
    }
}

/// Why something cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    message: String,
}

impl WriteError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }
}

impl Puzzle {
    /// The puzzle as text that ends in a newline, or why the format cannot hold it.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Json => {
                serde_json::to_string(self).map(|line| line + "\n").map_err(|error| WriteError::new(error.to_string()))
            }
            Format::Yaml => to_yaml(self),
        }
    }
}
