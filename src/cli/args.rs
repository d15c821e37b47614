//! The commands and their flags. The doc comments here are the help and the man page.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

use cagewise::{Format as PuzzleFormat, Kind, Level, Rule};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use super::{combos, convert, explain, generate, grade, hint, manual, print, render, rules, verify};

const EXAMPLES: &str = "\
Examples:
  cagewise explain puzzle.txt            the walkthrough and the grade
  cagewise grade book.jsonl --sort       a whole book, easiest first
  cagewise generate --kind killer --level hard
  cagewise combos 15 3                   the ways to make 15 in three cells

A puzzle can be as simple as one cage a line: \"12 x A1 A2 B1\" or \"15 r1c1 r1c2\".

Exit status:
  0  all is well
  1  a puzzle has no solution or several, --no-guess stalled, or a trace fails
  2  bad input or usage
  3  a work limit was reached";

/// Solves, explains and grades Killer Sudoku and Calcudoku the way a good human does.
#[derive(Parser)]
#[command(name = "cagewise", bin_name = "cagewise", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub destination: Destination,
}

#[derive(Subcommand)]
pub enum Command {
    /// Walk through a puzzle step by step, and grade it
    Explain(explain::Explain),
    /// Give the answer, and say whether it is the only one
    Solve(explain::Solve),
    /// Say how hard a puzzle is and why, or grade a whole book
    Grade(grade::Grade),
    /// Check saved JSON traces, proving each step from what it cites
    Verify(verify::Verify),
    /// Find the mistakes in your position, or else the easiest way to the next digit
    Hint(hint::Hint),
    /// List every move that is open in your position, easiest first
    Moves(hint::Moves),
    /// Give only the steps that settle a cell, or that rule a digit out of it
    Why(hint::Why),
    /// Make new puzzles at a level, or to practise a technique
    Generate(generate::Generate),
    /// Write puzzles in another format
    Convert(convert::Convert),
    /// List the techniques, or teach one
    Rules(rules::Rules),
    /// List the combinations that make a target, or whole tables
    Combos(combos::Combos),
    /// Draw a picture (SVG or PNG), a walkthrough (HTML) or a booklet (PDF)
    Render(render::Render),
    /// Make a book that is ready to print (PDF), from a short YAML file
    Book(print::book::Book),
    /// Print the lesson on a technique (PDF), with exercises and their answers
    Lesson(print::lesson::Lesson),
    /// Serve the page, to enter, solve, play and learn in a browser
    #[cfg(feature = "server")]
    Serve(super::serve::Serve),
    /// Print a completion script for a shell
    Completions(manual::Completions),
    /// Print the man page
    Man(manual::Man),
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Destination {
    /// Write to this file, which is replaced only once the output is complete
    #[arg(short, long, global = true, display_order = 100, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// When to use colour; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(long, alias = "colour", global = true, display_order = 101, value_name = "WHEN", default_value = "auto")]
    pub color: Colour,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Colour {
    Auto,
    Always,
    Never,
}

/// Puzzles to read, and the threads to share them among.
#[derive(Args)]
pub struct Batch {
    /// A file of puzzles, `-` for standard input, or a puzzle pasted as a string
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<OsString>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Threads {
    /// How many threads to use; the output is the same [default: all cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Threads {
    pub fn jobs(&self) -> Option<NonZero<usize>> {
        NonZero::new(self.jobs?.into())
    }
}

#[derive(Args)]
pub struct Reading {
    /// The input's format [default: detected from its content]
    #[arg(long, value_name = "FORMAT", value_parser = puzzle_formats(|_| true), ignore_case = true)]
    #[arg(help_heading = "Input")]
    pub from: Option<PuzzleFormat>,
    /// The kind of puzzle, where the input does not say
    #[arg(long, value_parser = kinds(), ignore_case = true, help_heading = "Input")]
    pub kind: Option<Kind>,
    /// What the letter in a cell such as B3 stands for [default: columns]
    #[arg(long, value_name = "LINES", help_heading = "Input")]
    pub letters: Option<Letters>,
    /// Allow cells in no cage
    #[arg(long, help_heading = "Input")]
    pub partial: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Letters {
    #[value(alias = "column")]
    Columns,
    #[value(alias = "row")]
    Rows,
}

#[derive(Args)]
pub struct Book {
    /// A YAML file, or a folder of them, that changes the ranks, levels or weights of rules
    #[arg(long, value_name = "PATH", help_heading = "Rules")]
    pub rules: Option<PathBuf>,
}

/// Which rules may be used.
#[derive(Args)]
pub struct Ladder {
    /// Use only these rules, such as naked-single,rule-of-45 (`cagewise rules` lists them)
    #[arg(long, value_name = "IDS", value_delimiter = ',', value_parser = rule, help_heading = "Rules")]
    pub only: Option<Vec<Rule>>,
    /// Leave these rules out
    #[arg(long, value_name = "IDS", value_delimiter = ',', value_parser = rule, help_heading = "Rules")]
    pub without: Vec<Rule>,
    /// Use only the rules of this level and below
    #[arg(long, value_name = "LEVEL", value_parser = levels(), ignore_case = true, help_heading = "Rules")]
    pub up_to: Option<Level>,
    #[command(flatten)]
    pub book: Book,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub struct Work {
    /// Give up on a puzzle after this many units of work, with exit status 3
    #[arg(long, value_name = "UNITS")]
    pub max_work: Option<u64>,
}

#[derive(Args)]
pub struct Guessing {
    /// Stop where no rule applies, rather than guess a digit
    #[arg(long, help_heading = "Rules")]
    pub no_guess: bool,
}

#[derive(Args)]
pub struct Wording {
    /// Full sentences, the compact notation of the killer forums, or plain words for children
    #[arg(long, default_value = "sentences")]
    pub style: Style,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Style {
    Sentences,
    Forum,
    Plain,
}

#[derive(Args)]
pub struct Diagnosis {
    /// Look for the clues that would mend a broken puzzle [default: for a single puzzle in text]
    #[arg(long, overrides_with = "no_diagnose")]
    pub diagnose: bool,
    /// Do not look for them
    #[arg(long)]
    pub no_diagnose: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "jsonl")]
    Json,
    Yaml,
    Log,
    Csv,
}

/// The formats that every command has, and these too.
pub fn formats(more: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    let formats = [Format::Text, Format::Markdown, Format::Json, Format::Yaml].iter().chain(more);
    PossibleValuesParser::new(formats.filter_map(Format::to_possible_value))
        .try_map(|name| Format::from_str(&name, true))
}

pub fn puzzle_formats(offered: fn(PuzzleFormat) -> bool) -> impl TypedValueParser<Value = PuzzleFormat> {
    let formats = PuzzleFormat::ALL.iter().filter(|&&format| offered(format));
    PossibleValuesParser::new(formats.map(|format| format.name())).try_map(|name| name.parse::<PuzzleFormat>())
}

pub fn kinds() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(["killer", "calcudoku"])
        .map(|kind| if kind.eq_ignore_ascii_case("killer") { Kind::Killer } else { Kind::Calcudoku })
}

pub fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.id())).try_map(|level| level.parse::<Level>())
}

pub fn rule(id: &str) -> Result<Rule, String> {
    id.trim().parse().map_err(|error| {
        let likeness = |rule: &Rule| strsim::jaro_winkler(&id.to_lowercase(), rule.id());
        let ladder = cagewise::Rulebook::built_in().ladder();
        match ladder.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(near) if likeness(&near) > 0.8 => format!("{error}. Did you mean {near}?"),
            _ => format!("{error}"),
        }
    })
}
