//! `cagewise book`.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use cagewise::book::{self, BookError, Entry, Section};
use cagewise::render::Design;
use cagewise::{Options, Puzzle, ReadOptions};
use clap::{Args, ValueHint};
use itertools::Itertools;

use super::Look;
use crate::cli::args::{Threads, Work};
use crate::cli::console::Console;
use crate::cli::input::{self, Item, Puzzles, Source};
use crate::cli::options::small_file;
use crate::cli::outcome::{self, Failure, Outcome, Status};

#[derive(Args)]
#[command(after_help = EXAMPLE)]
pub struct Book {
    /// A YAML file that says what the book holds, or `-` for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    look: Look,
}

const EXAMPLE: &str = "\
A book's file:
  title: Sixty Killers
  paper: 6x9
  seed: 1
  sections:
    - {title: Warm-up, level: easy, count: 20}
    - {title: Guests, files: [guests.jsonl]}
    - {lesson: rule-of-45, count: 4}";

/// The puzzles of one file's section.
const MOST_READ: usize = 10_000;

impl Book {
    pub fn run(&self, console: &Console, output: Option<&Path>) -> Result<(), Failure> {
        super::check_destination(console, output)?;
        let bytes = if self.is_piped() { small_file(io::stdin()) } else { File::open(&self.file).and_then(small_file) };
        let bytes = bytes.map_err(|error| Failure::usage(input::cannot_read(&self.name(), &error)))?;
        let mut book = book::Book::read(&bytes).map_err(|error| Failure::usage(self.placed(&error)))?;
        let (design, options) = (self.design(&book)?, self.work.options());
        // Files are quick to check, and dealing is slow.
        let mut is_whole = true;
        for section in book.sections_mut() {
            is_whole &= self.read(section, &options, console)?;
        }
        if !is_whole {
            return Ok(());
        }
        for section in book.sections_mut() {
            if let Err(error) = super::deal(section, &options, &self.threads, console) {
                return Ok(console.emit("", Outcome::error(super::status(&error), self.placed(&error)))?);
            }
        }
        let puzzles = book.sections_mut().iter().flat_map(Section::entries).map(Entry::puzzle).collect_vec();
        let left_out = |(number, puzzle)| crate::cli::generate::left_out(&format!("puzzle {number}"), puzzle);
        console.tell((1..).zip(puzzles.iter().copied()).map(left_out).join(""))?;
        console.tell(repeats(&puzzles) + &super::unprintable(&design, puzzles.iter().filter_map(|it| it.title())))?;
        Ok(console.emit("", Outcome::new(Status::Fine, book.to_pdf(&design)))?)
    }

    fn is_piped(&self) -> bool {
        self.file == Path::new("-")
    }

    fn name(&self) -> String {
        if self.is_piped() { "stdin".into() } else { self.file.display().to_string() }
    }

    fn placed(&self, error: &BookError) -> String {
        let line = error.line().map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", self.name(), error.message())
    }

    /// A path in the book's file starts from that file's folder.
    fn beside(&self, path: &str) -> PathBuf {
        self.file.with_file_name("").join(path)
    }

    fn design(&self, book: &book::Book) -> Result<Design, Failure> {
        let design = self.look.apply(book.design().clone())?;
        let design = book.fonts().iter().try_fold(design, |design, named| {
            Ok(design.font(super::font(&self.beside(named.path())).map_err(|why| named.fault(why))?))
        });
        let checked = design.and_then(|design| book.check_words(&design).map(|()| design));
        checked.map_err(|error| Failure::usage(self.placed(&error)))
    }

    /// Fills a section from its files, and says whether every puzzle in them is fit to print.
    fn read(&self, section: &mut Section, options: &Options, console: &Console) -> Result<bool, Failure> {
        let mut is_whole = true;
        for named in section.files().to_vec() {
            let path = self.beside(named.path());
            File::open(&path).map_err(|why| Failure::usage(self.placed(&named.fault(why))))?;
            let (sources, mut entries, mut faults) = ([Source::unless(path.as_os_str(), |_| false)], Vec::new(), 0);
            let puzzles = Puzzles::new(&sources, ReadOptions::default(), &self.threads, console);
            let read = puzzles.map(
                |item| entry(item, section, options),
                |(entry, outcome)| {
                    faults += usize::from(entry.is_none());
                    entries.extend(entry);
                    if entries.len() > MOST_READ {
                        Err(io::ErrorKind::Interrupted.into())
                    } else {
                        console.emit("", outcome)
                    }
                },
            );
            let fault = match (entries.len(), faults) {
                (0, 0) => Some("it holds no puzzle".into()),
                (count, _) if count > MOST_READ => Some(format!("it holds more than the limit of {MOST_READ} puzzles")),
                _ => read.map(|()| (faults > 0).then(|| format!("{faults} of its puzzles cannot be printed")))?,
            };
            if let Some(why) = fault {
                // A puzzle's own fault has set the status.
                let status = if faults > 0 { Status::Unsolved } else { Status::BadInput };
                console.emit("", Outcome::error(status, self.placed(&named.fault(why))))?;
                is_whole = false;
            }
            entries.into_iter().for_each(|entry| section.add(entry));
        }
        Ok(is_whole)
    }
}

fn entry(item: &Item<'_>, section: &Section, options: &Options) -> (Option<Entry>, Outcome) {
    let reading = match item.read() {
        Ok(reading) => reading,
        Err(unreadable) => return (None, Outcome::new(Status::BadInput, "").after(&unreadable.notes())),
    };
    let notes = item.notes(&reading);
    match section.entry(reading.into_puzzle(), options) {
        Ok(entry) => (Some(entry), Outcome::default().after(&notes)),
        Err(error) => {
            let status = if error.is_out_of_work() { Status::OutOfWork } else { Status::Unsolved };
            (None, Outcome::error(status, format_args!("{}: {error}", item.place())).after(&notes))
        }
    }
}

/// A note, if any puzzle is in the book twice.
fn repeats(puzzles: &[&Puzzle]) -> String {
    let mut firsts = HashMap::new();
    let mut repeats = (1usize..).zip(puzzles).filter_map(|(number, puzzle)| {
        let cages = puzzle.cages().iter().sorted_by_key(|cage| cage.cells()).collect_vec();
        let first = *firsts.entry((cages, puzzle.givens().collect_vec(), puzzle.relations())).or_insert(number);
        (first != number).then(|| format!("puzzle {number} repeats puzzle {first}"))
    });
    match (repeats.next(), repeats.count()) {
        (None, _) => String::new(),
        (Some(repeat), 0) => outcome::note(repeat),
        (Some(repeat), more) => outcome::note(format_args!("{repeat}, and {more} more repeat others")),
    }
}
