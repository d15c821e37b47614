//! From flags to the library's options.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use cagewise::{Options, ReadOptions, Rulebook};
use itertools::Itertools;

use super::args::{Book, Diagnosis, Ladder, Letters, Reading, Style, Wording, Work};
use super::outcome::Failure;

/// The most that is read of a file of rules or of a player's digits.
const SMALL_FILE_BYTES: u64 = 1 << 20;

impl Reading {
    pub fn options(&self) -> ReadOptions {
        let letters = self.letters.map(|letters| match letters {
            Letters::Columns => cagewise::Letters::Columns,
            Letters::Rows => cagewise::Letters::Rows,
        });
        let options = self.from.into_iter().fold(ReadOptions::default(), ReadOptions::format);
        let options = self.kind.into_iter().fold(options, ReadOptions::kind);
        letters.into_iter().fold(options, ReadOptions::letters).partial(self.partial)
    }
}

impl Book {
    pub fn read(&self) -> Result<Rulebook, Failure> {
        let mut book = Rulebook::built_in().clone();
        let Some(path) = &self.rules else { return Ok(book) };
        let at = |path: &Path, why: String| Failure::usage(format_args!("--rules {}: {why}", path.display()));
        for file in rule_files(path).map_err(|error| at(path, error.to_string()))? {
            let bytes = File::open(&file).and_then(small_file).map_err(|error| at(&file, error.to_string()))?;
            book =
                book.with_overrides(&String::from_utf8_lossy(&bytes)).map_err(|error| at(&file, error.to_string()))?;
        }
        Ok(book)
    }
}

fn rule_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files: Vec<PathBuf> = fs::read_dir(path)?.map_ok(|entry| entry.path()).try_collect()?;
    files.retain(|file| file.extension().is_some_and(|suffix| suffix == "yaml" || suffix == "yml"));
    files.sort();
    if files.is_empty() { Err(io::Error::other("the folder has no .yaml file")) } else { Ok(files) }
}

pub fn small_file(input: impl Read) -> io::Result<Vec<u8>> {
    let (mut input, mut bytes) = (input.take(SMALL_FILE_BYTES), Vec::new());
    input.read_to_end(&mut bytes)?;
    if input.limit() == 0 { Err(io::Error::other("it is 1 MiB or longer")) } else { Ok(bytes) }
}

impl Work {
    pub fn options(&self) -> Options {
        self.max_work.into_iter().fold(Options::default(), Options::max_work)
    }
}

impl Ladder {
    pub fn options(&self) -> Result<Options, Failure> {
        let mut options = self.only.clone().into_iter().fold(self.work.options(), Options::only);
        if self.book.rules.is_some() {
            options = options.rulebook(self.book.read()?);
        }
        Ok(self.up_to.into_iter().fold(options, Options::up_to).without(self.without.iter().copied()))
    }
}

impl Wording {
    pub fn apply(&self, options: Options) -> Options {
        options.style(self.style())
    }

    pub fn style(&self) -> cagewise::Style {
        match self.style {
            Style::Sentences => cagewise::Style::Sentences,
            Style::Forum => cagewise::Style::Forum,
            Style::Plain => cagewise::Style::Plain,
        }
    }
}

impl Diagnosis {
    pub fn wanted(&self, by_default: bool) -> bool {
        self.diagnose || by_default && !self.no_diagnose
    }
}
