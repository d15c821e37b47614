//! `cagewise generate`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::ops::RangeInclusive;

use cagewise::{Format as PuzzleFormat, GenerateError, Kind, Level, Op, Puzzle, ReadOptions, Request, Rule};
use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::args::{Format, Ladder, Threads, formats, kinds, levels, puzzle_formats, rule};
use super::console::Console;
use super::convert::written;
use super::input::{Source, Unreadable, error_object};
use super::outcome::{self, Failure, Outcome, Status};
use super::show::Show;
use super::{batch, combos};

#[derive(Args)]
pub struct Generate {
    /// The kind of puzzle
    #[arg(short, long, default_value = "killer", value_parser = kinds(), ignore_case = true)]
    kind: Kind,
    /// The number of rows [default: 9 for a killer, 6 for a Calcudoku]
    #[arg(short, long, value_name = "N")]
    size: Option<u8>,
    /// Make a variant [default: a plain puzzle]
    #[arg(long, ignore_case = true)]
    variant: Option<Variant>,
    /// The level that each puzzle grades to [default: any up to medium]
    #[arg(short, long, value_parser = levels(), ignore_case = true)]
    level: Option<Level>,
    /// The range of scores, such as 240-260; each level has a hundred
    #[arg(long, value_name = "LEAST-MOST", value_parser = scores)]
    score: Option<RangeInclusive<u32>>,
    /// Keep this puzzle's cages, houses, givens and targets, and choose the missing clues
    #[arg(long, value_name = "FILE", conflicts_with_all = ["kind", "size", "variant"])]
    layout: Option<OsString>,
    /// How many puzzles to make
    #[arg(short, long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles [default: a random one, shown in each puzzle's id]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to show the puzzles [default: text on a terminal, and otherwise a cage list that other commands read]
    #[arg(short, long, value_parser = formats(&[]))]
    format: Option<Format>,
    /// Write the puzzles in one of the formats of `convert`
    #[arg(short, long, value_name = "FORMAT", conflicts_with = "format")]
    #[arg(value_parser = puzzle_formats(PuzzleFormat::is_writable), ignore_case = true)]
    to: Option<PuzzleFormat>,
    #[command(flatten)]
    threads: Threads,
    /// Make puzzles on which the easier rules stall, and which this rule then finishes; without --level, some easier
    /// ones may be left out
    #[arg(long, value_name = "RULE", value_parser = rule, help_heading = "Practice")]
    needs: Option<Rule>,
    /// With --needs, fill in the digits and pencil marks up to the moment when the rule applies
    #[arg(long, requires = "needs", help_heading = "Practice")]
    start_at_rule: bool,
    #[command(flatten)]
    cages: Cages,
    #[command(flatten)]
    ladder: Ladder,
}

#[derive(Args)]
pub struct Cages {
    /// The operations that a Calcudoku may use, such as +- or +x [default: +-x/]
    #[arg(long, visible_alias = "ops", value_name = "SIGNS", value_parser = signs, allow_hyphen_values = true)]
    #[arg(help_heading = "Cages")]
    operations: Option<Signs>,
    /// Show a Calcudoku's targets without their operations
    #[arg(long, help_heading = "Cages")]
    hidden_operations: bool,
    /// The most cells in a cage [default: 4 to 7, by level]
    #[arg(long, value_name = "CELLS", help_heading = "Cages")]
    largest_cage: Option<u8>,
    /// The greatest target of a cage
    #[arg(long, value_name = "N", help_heading = "Cages")]
    largest_target: Option<u64>,
    /// How the layout of the cages repeats
    #[arg(long, default_value = "none", ignore_case = true, help_heading = "Cages")]
    symmetry: Symmetry,
    /// Give exactly this many digits [default: none, except where a beginner needs them]
    #[arg(long, value_name = "N", help_heading = "Cages")]
    givens: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Symmetry {
    None,
    #[value(alias = "rotational")]
    HalfTurn,
    QuarterTurn,
    Mirror,
    Diagonal,
}

#[derive(Clone, Copy, ValueEnum)]
enum Variant {
    /// Both long diagonals hold every digit once
    #[value(alias = "diagonals", alias = "x")]
    Diagonal,
    /// The boxes have odd shapes
    Jigsaw,
    /// Some cages have no clue, and signs compare their sums
    GreaterThan,
}

#[derive(Clone)]
struct Signs(Vec<Op>);

fn signs(text: &str) -> Result<Signs, String> {
    let op = |sign: char| {
        let op = combos::op(&sign.to_string())
            .ok()
            .filter(|op| matches!(op, Op::Add | Op::Subtract | Op::Multiply | Op::Divide));
        op.ok_or_else(|| format!("{sign:?} is not one of the signs +, -, x and /"))
    };
    text.chars().filter(|sign| !matches!(sign, ',' | ' ')).map(op).collect::<Result<_, _>>().map(Signs)
}

fn scores(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (least, most) = text.split_once("..").or_else(|| text.split_once(['-', '–'])).unwrap_or_default();
    let range = least.trim().parse().ok().zip(most.trim().parse().ok()).map(|(least, most)| least..=most);
    range.ok_or_else(|| "expected two whole numbers, such as 240-260".into())
}

/// The one puzzle in the file.
fn layout(file: &OsString, console: &Console) -> Result<Puzzle, Failure> {
    let source = Source::new(file);
    let [item] = &source.items(ReadOptions::default().layout(true), console).take(2).collect_vec()[..] else {
        return Err(Failure::usage(format_args!("{} must hold exactly one layout", source.name)));
    };
    let reading = item.read().or_else(|unreadable| match unreadable {
        Unreadable::Input(message) => Err(Failure::usage(message)),
        Unreadable::Puzzle(_) => {
            console.tell(unreadable.notes())?;
            Err(Failure::usage(format_args!("{} cannot be read as a layout", source.name)))
        }
    })?;
    console.tell(item.notes(&reading))?;
    Ok(reading.into_puzzle())
}

impl Generate {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let (request, options) = (self.request(console)?, self.ladder.options()?);
        let show = Show::new(self.format.unwrap_or(Format::Text), console, &options);
        // A cage list has no place for a player's position.
        let readable = if self.start_at_rule { PuzzleFormat::Yaml } else { PuzzleFormat::CageList };
        let to = self.to.or((self.format.is_none() && !console.is_terminal()).then_some(readable));
        let work = |index: u64| match cagewise::generate(&request, index, &options) {
            Ok(puzzle) => Ok(shown(&puzzle, to, &show).after(&left_out(puzzle.id().unwrap_or_default(), &puzzle))),
            Err(error) => Err(failed(&error, &show)),
        };
        let (mut done, mut is_hopeless) = (0, false);
        let take = |outcome: Result<Outcome, Outcome>| {
            // If the first puzzle cannot be made, the others would only repeat its message.
            let stop = done == 0 && outcome.is_err();
            console.emit(to.map_or(show.separator(), PuzzleFormat::separator), outcome.unwrap_or_else(|it| it))?;
            (done, is_hopeless) = (done + 1, stop);
            console.progress(done, Some((done, self.count)));
            if stop { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
        };
        let jobs = self.threads.jobs();
        let result = console.with_progress(self.count, || batch::in_order(jobs, 0..self.count, work, take));
        Ok(if is_hopeless { Ok(()) } else { result }?)
    }

    fn request(&self, console: &Console) -> Result<Request, Failure> {
        let size = self.size.unwrap_or(if self.kind == Kind::Killer { 9 } else { 6 });
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let request = match &self.layout {
            Some(file) => Request::for_layout(&layout(file, console)?),
            None => Request::new(self.kind, size),
        };
        let request =
            self.score.iter().cloned().fold(request, Request::scores).seed(seed).start_at_rule(self.start_at_rule);
        let variant = self.variant.map(|variant| match variant {
            Variant::Diagonal => cagewise::Variant::Diagonal,
            Variant::Jigsaw => cagewise::Variant::Jigsaw,
            Variant::GreaterThan => cagewise::Variant::GreaterThan,
        });
        let request = variant.into_iter().fold(request, Request::variant);
        let request = self.level.into_iter().fold(request, Request::level);
        Ok(self.cages.apply(self.needs.into_iter().fold(request, Request::needs)))
    }
}

impl Cages {
    pub fn apply(&self, request: Request) -> Request {
        let request = self.operations.iter().map(|signs| signs.0.clone()).fold(request, Request::operations);
        let request = self.largest_cage.into_iter().fold(request, Request::largest_cage);
        let request = self.largest_target.into_iter().fold(request, Request::largest_target);
        let request = self.givens.into_iter().fold(request, Request::givens);
        request.hidden_operations(self.hidden_operations).symmetry(match self.symmetry {
            Symmetry::None => cagewise::Symmetry::None,
            Symmetry::HalfTurn => cagewise::Symmetry::HalfTurn,
            Symmetry::QuarterTurn => cagewise::Symmetry::QuarterTurn,
            Symmetry::Mirror => cagewise::Symmetry::Mirror,
            Symmetry::Diagonal => cagewise::Symmetry::Diagonal,
        })
    }
}

fn shown(puzzle: &Puzzle, to: Option<PuzzleFormat>, show: &Show) -> Outcome {
    match to {
        Some(format) => written(puzzle, format, puzzle.id().unwrap_or_default()),
        None => show.either(Status::Fine, puzzle, |printer| printer.puzzle(puzzle)),
    }
}

/// A note on the easier rules that were left out so that the puzzle needs its rule.
pub fn left_out(name: &str, puzzle: &Puzzle) -> String {
    let ids = cagewise::rules_left_out(puzzle).into_iter().map(Rule::id).join(",");
    let said = format!("{name} needs its rule only once easier ones are left out: `--without {ids}`");
    if ids.is_empty() { String::new() } else { outcome::note(said) }
}

fn failed(error: &GenerateError, show: &Show) -> Outcome {
    let status = if *error == GenerateError::OutOfWork { Status::OutOfWork } else { Status::BadInput };
    show.data(status, &error_object(None, &error.to_string())).after(&outcome::error(error))
}
