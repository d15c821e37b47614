//! The puzzles that the arguments name: files, standard input, or pasted text.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use cagewise::{Chunk, Format, Puzzle, PuzzleError, ReadOptions, Reader, Reading, printable};
use itertools::Itertools;
use serde_json::{Value, json};

use super::args::{Batch, Threads};
use super::batch;
use super::console::Console;
use super::outcome::{self, Failure, Outcome, Status};
use super::picture::{self, Origin, Pictured};
use super::show::Show;

/// One puzzle's text, or why an input could not be read.
pub struct Item<'a> {
    source: &'a str,
    chunk: io::Result<Chunk>,
    /// If it was read from a picture.
    origin: Option<Origin>,
}

type Items<'a> = Box<dyn Iterator<Item = Item<'a>> + Send + 'a>;

/// Why an item is no puzzle.
pub enum Unreadable {
    Input(String),
    Puzzle(PuzzleError),
}

impl Item<'_> {
    /// The file and the line at which the puzzle starts.
    pub fn place(&self) -> String {
        match (&self.origin, &self.chunk) {
            (Some(origin), _) => origin.place.clone(),
            (None, Ok(chunk)) => format!("{}:{}", self.source, chunk.line()),
            (None, Err(_)) => self.source.to_owned(),
        }
    }

    /// How the puzzle was read, for standard error.
    pub fn notes(&self, reading: &Reading) -> String {
        match &self.origin {
            // The JSON's lines would mean nothing to someone who gave a picture.
            Some(Origin { place, doubts }) => {
                let notes =
                    reading.notes().iter().map(|note| outcome::note(format_args!("{place}: {}", note.message())));
                notes.chain([doubts.clone()]).collect()
            }
            None => reading.notes().iter().map(|note| note.render(true) + "\n").join(""),
        }
    }

    pub fn read(&self) -> Result<Reading, Unreadable> {
        self.chunk()?.parse().map_err(Unreadable::Puzzle)
    }

    pub fn text(&self) -> Result<Cow<'_, str>, Unreadable> {
        self.chunk()?.text().map_err(Unreadable::Puzzle)
    }

    fn chunk(&self) -> Result<&Chunk, Unreadable> {
        self.chunk.as_ref().map_err(|error| Unreadable::Input(cannot_read(self.source, error)))
    }

    /// What `work` makes of the puzzle, with the notes on how it was read; or the error in its place.
    pub fn outcome(&self, show: &Show, work: impl FnOnce(&Puzzle) -> Outcome) -> Outcome {
        match self.read() {
            Ok(reading) => work(reading.puzzle()).after(&self.notes(&reading)),
            Err(unreadable) => unreadable.outcome(show),
        }
    }
}

pub fn cannot_read(source: &str, error: &io::Error) -> String {
    format!("cannot read {source}: {error}")
}

impl Unreadable {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Input(_) => None,
            Self::Puzzle(error) => error.id(),
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::Input(message) => message.clone(),
            Self::Puzzle(error) => error.to_string(),
        }
    }

    /// For standard error.
    pub fn notes(&self) -> String {
        match self {
            Self::Input(message) => outcome::error(message),
            Self::Puzzle(error) => error.render(true) + "\n",
        }
    }

    /// What stands in the puzzle's place in JSON.
    pub fn object(&self) -> Value {
        let mut object = error_object(self.id(), &self.message());
        if let Self::Puzzle(error) = self {
            let faults = error.faults().iter().map(|fault| json!({"line": fault.line(), "message": fault.message()}));
            object["error"]["faults"] = faults.collect();
        }
        object
    }

    pub fn outcome(&self, show: &Show) -> Outcome {
        let mut object = self.object();
        let Self::Puzzle(error) = self else { return show.data(Status::BadInput, &object).after(&self.notes()) };
        let mut notes = String::new();
        if let Some(options) = &show.diagnosis {
            let suspects = error.suspects(options);
            notes.extend(suspects.iter().map(|suspect| outcome::note(suspect.text())));
            object["suspects"] = json!(suspects);
        }
        Outcome { unreadable: Some(error.clone().into()), ..show.data(Status::BadInput, &object).after(&notes) }
    }
}

pub fn error_object(id: Option<&str>, message: &str) -> Value {
    json!({"id": id, "version": 1, "error": {"message": message}})
}

/// An argument that names some input.
pub struct Source {
    pub name: String,
    argument: OsString,
    pasted: bool,
}

impl Source {
    /// With no argument, a pipe on standard input is read.
    pub fn all(arguments: &[OsString]) -> Result<Vec<Self>, Failure> {
        match arguments {
            [] if io::stdin().is_terminal() => Err(Failure::usage("name a file, or `-` to type on standard input")),
            [] => Ok(vec![Self::new("-".as_ref())]),
            _ => Ok(arguments.iter().map(|argument| Self::new(argument)).collect()),
        }
    }

    pub fn new(argument: &OsStr) -> Self {
        Self::unless(argument, is_puzzle)
    }

    /// A file, unless none has this name and the argument looks like the content itself.
    pub fn unless(argument: &OsStr, is_content: impl Fn(&str) -> bool) -> Self {
        let pasted = argument != "-" && !Path::new(argument).exists() && argument.to_str().is_some_and(is_content);
        let name = match argument {
            _ if argument == "-" => "stdin".into(),
            _ if pasted => "argument".into(),
            _ => printable(&argument.to_string_lossy()).into_owned(),
        };
        Self { name, argument: argument.to_owned(), pasted }
    }

    pub fn open<'a>(&'a self, console: &'a Console) -> io::Result<Box<dyn Read + Send + 'a>> {
        Ok(if self.pasted {
            Box::new(self.argument.as_encoded_bytes())
        } else if self.argument == "-" {
            Box::new(Awaited(io::stdin(), console))
        } else if self.length().is_some() {
            Box::new(File::open(&self.argument)?)
        } else {
            Box::new(Awaited(File::open(&self.argument)?, console))
        })
    }

    pub fn items<'a>(&'a self, options: ReadOptions, console: &'a Console) -> Items<'a> {
        let item = |chunk, origin| Item { source: &self.name, chunk, origin };
        let opened = || -> io::Result<Items<'a>> {
            let mut input = BufReader::new(self.open(console)?);
            if !cagewise::is_picture(input.fill_buf()?) {
                // A terminal that has given its end of input must not be asked again.
                let input = if input.buffer().is_empty() { input.take(0) } else { input.take(u64::MAX) };
                return Ok(Box::new(Reader::new(input, options).named(&self.name).map(move |chunk| item(chunk, None))));
            }
            let options = options.format(Format::Json);
            Ok(Box::new(picture::read(&self.name, input)?.into_iter().filter_map(move |Pictured { json, origin }| {
                Some(item(Reader::new(json.as_bytes(), options.clone()).next()?, Some(origin)))
            })))
        };
        opened().unwrap_or_else(|error| Box::new(std::iter::once(item(Err(error), None))))
    }

    fn length(&self) -> Option<u64> {
        let file = fs::metadata(&self.argument).ok().filter(|file| file.is_file() && self.argument != "-");
        file.map(|file| file.len())
    }
}

/// Whether an argument that names no file is a puzzle, perhaps a broken one, rather than a mistyped name.
fn is_puzzle(text: &str) -> bool {
    let path = Path::new(text);
    let is_suffix = |suffix: &OsStr| suffix.len() <= 5 && suffix.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    let like_a_name = path.parent().is_some_and(Path::is_dir)
        || path.extension().is_some_and(is_suffix)
        || text.len() < 60 && !text.contains([':', '~']);
    text.contains(['\n', '{']) || text.contains("://") || !like_a_name || text.parse::<Puzzle>().is_ok()
}

/// Input that may keep us waiting.
struct Awaited<'c, R>(R, &'c Console);

impl<R: Read> Read for Awaited<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.awaiting(|| self.0.read(buffer))
    }
}

/// The stream of puzzles of one run.
pub struct Puzzles<'a> {
    items: Items<'a>,
    threads: &'a Threads,
    console: &'a Console,
    /// In bytes, where every input is a file.
    length: Option<u64>,
}

impl<'a> Puzzles<'a> {
    pub fn of(batch: &'a Batch, sources: &'a [Source], console: &'a Console) -> Self {
        Self::new(sources, batch.reading.options(), &batch.threads, console)
    }

    pub fn new(sources: &'a [Source], options: ReadOptions, threads: &'a Threads, console: &'a Console) -> Self {
        let items = sources.iter().flat_map(move |source| source.items(options.clone(), console));
        Self { items: Box::new(items), threads, console, length: sources.iter().map(Source::length).sum() }
    }

    /// Whether there is just one. This reads ahead, which a program that waits for each answer cannot allow.
    pub fn is_single(&mut self) -> bool {
        let mut rest = std::mem::replace(&mut self.items, Box::new(std::iter::empty()));
        let first = rest.by_ref().take(2).collect_vec();
        let single = first.len() < 2;
        self.items = if single { Box::new(first.into_iter()) } else { Box::new(first.into_iter().chain(rest)) };
        single
    }

    /// Does `work` on every thread, and gives `take` the results in order.
    pub fn map<R: Send>(
        self,
        work: impl Fn(&Item<'a>) -> R + Sync,
        mut take: impl FnMut(R) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let (mut done, mut bytes_done) = (0, 0);
        let work = |item: Item<'a>| (work(&item), item.chunk.map_or(0, |chunk| chunk.byte_len() as u64));
        batch::in_order(self.threads.jobs(), self.items, work, |(result, bytes)| {
            (done, bytes_done) = (done + 1, bytes_done + bytes);
            self.console.progress(done, self.length.map(|length| (bytes_done, length)));
            take(result)
        })?;
        self.console.end_progress();
        Ok(())
    }

    /// Writes the outcome of `work` for each puzzle.
    pub fn each(self, separator: &str, work: impl Fn(&Item<'a>) -> Outcome + Sync) -> Result<(), Failure> {
        let console = self.console;
        self.map(work, |outcome| console.emit(separator, outcome))
    }
}
