//! The public API of release 0.1.0, as a program that uses all of it. It is never run: that it compiles is the test.
//!
//! A line here changes only with a new major version.

#![allow(dead_code, clippy::type_complexity)]

use std::borrow::Cow;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::hash::Hash;
use std::io::{self, Read};
use std::ops::*;
use std::str::FromStr;

use cagewise::render::*;
use cagewise::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! implements {
    ($type:ty: $($traits:tt)*) => {{
        fn check<T: Send + Sync + $($traits)*>() {}
        check::<$type>();
    }};
}

fn signatures<'p>(_: &'p ()) {
    let _: fn(&[Report], &Options) -> String = html;
    let _: fn() -> Booklet = Booklet::new;
    let _: fn(Booklet, Paper) -> Booklet = Booklet::paper;
    let _: fn(Booklet, u8) -> Booklet = Booklet::per_page;
    let _: fn(&mut Booklet, &Puzzle, Option<&Grade>, Option<&Solution>) = Booklet::add;
    let _: fn(&Booklet) -> Vec<u8> = Booklet::to_pdf;
    let _: fn(&[Picture<'_>]) -> String = svg_sheet;
    let _: fn(&'p Puzzle) -> Picture<'p> = Picture::puzzle;
    let _: fn(&'p Puzzle, &Solution) -> Picture<'p> = Picture::solution;
    let _: fn(&Position<'p>) -> Picture<'p> = Picture::position;
    let _: fn(&Position<'p>, &Step) -> Picture<'p> = Picture::step;
    let _: fn(Picture<'p>, bool) -> Picture<'p> = Picture::coordinates;
    let _: fn(&Picture<'_>) -> String = svg;
    let _: fn(&str) -> String = call;
    let _: fn(&str, Cancel) -> String = call_until;
    let _: fn() -> Cancel = Cancel::new;
    let _: fn(&Cancel) = Cancel::cancel;
    let _: fn(Kind, u8, u8) -> Combos = Combos::new;
    let _: fn(Combos, Op) -> Combos = Combos::op;
    let _: fn(Combos, u64) -> Combos = Combos::target;
    let _: fn(Combos, u8) -> Combos = Combos::repeats;
    let _: fn(&Combos) -> Result<Vec<CombosRow>, CombosError> = Combos::table;
    let _: fn(&CombosRow) -> u8 = CombosRow::cells;
    let _: fn(&CombosRow) -> u64 = CombosRow::target;
    let _: fn(&CombosRow) -> Op = CombosRow::op;
    let _: fn(&CombosRow) -> &[Vec<u8>] = CombosRow::combos;
    let _: fn(&CombosRow) -> Digits = CombosRow::always;
    let _: fn(&CombosRow) -> Digits = CombosRow::never;
    let _: fn(&Suspect) -> Cell = Suspect::cage;
    let _: fn(&Suspect) -> u64 = Suspect::target;
    let _: fn(&Suspect) -> Op = Suspect::op;
    let _: fn(&Suspect) -> &str = Suspect::text;
    let _: fn(&Puzzle, &Options) -> Report = explain;
    let _: fn(&Puzzle, &Options) -> Report = grade;
    let _: fn(&Chunk) -> usize = Chunk::line;
    let _: fn(&Chunk) -> usize = Chunk::byte_len;
    let _: fn(&Chunk) -> Result<Cow<'_, str>, PuzzleError> = Chunk::text;
    let _: fn(&Chunk) -> Result<Reading, PuzzleError> = Chunk::parse;
    let _: &'static [Format] = Format::ALL;
    let _: fn(Format) -> &'static str = Format::name;
    let _: fn(Format) -> bool = Format::is_writable;
    let _: fn(Format) -> &'static str = Format::separator;
    let _: fn(&Note) -> &str = Note::message;
    let _: fn(&Note) -> Option<usize> = Note::line;
    let _: fn(&Note) -> bool = Note::is_warning;
    let _: fn(&Note, bool) -> String = Note::render;
    let _: fn(PuzzleBuilder, Cage) -> PuzzleBuilder = PuzzleBuilder::cage;
    let _: fn(PuzzleBuilder, Cell, u8) -> PuzzleBuilder = PuzzleBuilder::given;
    let _: fn(PuzzleBuilder, bool) -> PuzzleBuilder = PuzzleBuilder::partial;
    let _: fn(PuzzleBuilder) -> Result<Puzzle, PuzzleError> = PuzzleBuilder::build;
    let _: fn(&PuzzleError, &Options) -> Vec<Suspect> = PuzzleError::suspects;
    let _: fn(&PuzzleError) -> &[Note] = PuzzleError::faults;
    let _: fn(&PuzzleError) -> &[Note] = PuzzleError::notes;
    let _: fn(&PuzzleError) -> Option<&str> = PuzzleError::id;
    let _: fn(&PuzzleError, bool) -> String = PuzzleError::render;
    let _: fn(ReadOptions, Format) -> ReadOptions = ReadOptions::format;
    let _: fn(ReadOptions, Kind) -> ReadOptions = ReadOptions::kind;
    let _: fn(ReadOptions, Letters) -> ReadOptions = ReadOptions::letters;
    let _: fn(ReadOptions, bool) -> ReadOptions = ReadOptions::partial;
    let _: fn(&Reading) -> &Puzzle = Reading::puzzle;
    let _: fn(Reading) -> Puzzle = Reading::into_puzzle;
    let _: fn(&Reading) -> Format = Reading::format;
    let _: fn(&Reading) -> &[Note] = Reading::notes;
    let _: fn(&str, ReadOptions) -> Result<Reading, PuzzleError> = Reading::from_text;
    let _: fn(Kind, u8) -> Request = Request::new;
    let _: fn(Request, Level) -> Request = Request::level;
    let _: fn(Request, u64) -> Request = Request::seed;
    let _: fn(Request, bool) -> Request = Request::hidden_operations;
    let _: fn(Request, u8) -> Request = Request::largest_cage;
    let _: fn(Request, Symmetry) -> Request = Request::symmetry;
    let _: fn(Request, u16) -> Request = Request::givens;
    let _: fn(Request, Rule) -> Request = Request::needs;
    let _: fn(Request, bool) -> Request = Request::start_at_rule;
    let _: fn(&Request, u64, &Options) -> Result<Puzzle, GenerateError> = generate;
    let _: fn(&Bottleneck) -> usize = Bottleneck::step;
    let _: fn(&Bottleneck) -> Rule = Bottleneck::rule;
    let _: fn(&Bottleneck) -> u32 = Bottleneck::open_cells;
    let _: fn(&Grade) -> Level = Grade::level;
    let _: fn(&Grade) -> f64 = Grade::score;
    let _: fn(&Grade) -> Rule = Grade::hardest;
    let _: fn(&Grade) -> u32 = Grade::guesses;
    let _: fn(&Grade) -> u32 = Grade::scale_version;
    let _: fn(&Grade) -> bool = Grade::has_custom_rules;
    let _: fn(&Grade) -> Option<&Bottleneck> = Grade::bottleneck;
    let _: fn(&Grade) -> &[Part] = Grade::parts;
    let _: fn(&Grade) -> Option<&Standing> = Grade::standing;
    let _: fn(&Part) -> &str = Part::id;
    let _: fn(&Part) -> &'static str = Part::meaning;
    let _: fn(&Part) -> f64 = Part::measure;
    let _: fn(&Part) -> f64 = Part::points;
    let _: fn(&Standing) -> u8 = Standing::percentile;
    let _: fn(&Standing) -> u32 = Standing::puzzles;
    let _: fn(&Hint) -> &[Mistake] = Hint::mistakes;
    let _: fn(&Hint) -> Option<&str> = Hint::place;
    let _: fn(&Hint) -> Option<&str> = Hint::technique;
    let _: fn(&Hint) -> &[Step] = Hint::steps;
    let _: fn(&Hint) -> &Report = Hint::report;
    let _: fn(&Hint) -> String = Hint::log;
    let _: fn(&Mistake) -> Cell = Mistake::cell;
    let _: fn(&Mistake) -> &str = Mistake::text;
    let _: fn(&Mistake) -> Option<u8> = Mistake::digit;
    let _: fn(&Mistake, &Puzzle, &Options) -> Result<Report, Refusal> = Mistake::why;
    let _: fn(&Refusal) -> Option<Verdict> = Refusal::verdict;
    let _: fn(&Puzzle, &Options) -> Result<Hint, Refusal> = hint;
    let _: fn(&Puzzle, Cell, Option<u8>, &Options) -> Result<Report, Refusal> = why;
    let _: fn(&Cage) -> u64 = Cage::target;
    let _: fn(&Cage) -> Op = Cage::op;
    let _: fn(&Cage) -> &[Cell] = Cage::cells;
    let _: fn(u8, u8) -> Option<Cell> = Cell::new;
    let _: fn(Cell) -> u8 = Cell::row;
    let _: fn(Cell) -> u8 = Cell::column;
    let _: fn(Digits, u8) -> bool = Digits::contains;
    let _: fn(Digits) -> usize = Digits::len;
    let _: fn(Digits) -> bool = Digits::is_empty;
    let _: fn(Progress, Cell, u8) -> Progress = Progress::with_digit;
    let _: fn(Progress, Cell, Digits) -> Progress = Progress::with_marks;
    let _: fn(&Progress) -> bool = Progress::is_empty;
    let _: fn(Kind, u8) -> PuzzleBuilder = Puzzle::builder;
    let _: fn(Puzzle, Progress) -> Result<Puzzle, PuzzleError> = Puzzle::with_progress;
    let _: fn(&Puzzle, Format) -> Result<String, WriteError> = Puzzle::write;
    let _: fn(&Puzzle) -> Option<&str> = Puzzle::id;
    let _: fn(&Puzzle) -> Option<&str> = Puzzle::title;
    let _: fn(&Puzzle) -> Kind = Puzzle::kind;
    let _: fn(&Puzzle) -> u8 = Puzzle::size;
    let _: fn(&Puzzle) -> &[Cage] = Puzzle::cages;
    let _: fn(&Puzzle) -> &Progress = Puzzle::progress;
    let _: fn(Options, Rulebook) -> Options = Options::rulebook;
    let _: fn(Options, Level) -> Options = Options::up_to;
    let _: fn(Options, bool) -> Options = Options::guess;
    let _: fn(Options, bool) -> Options = Options::full;
    let _: fn(Options, Style) -> Options = Options::style;
    let _: fn(Options, bool) -> Options = Options::diagnose;
    let _: fn(Options, bool) -> Options = Options::ignore_marks;
    let _: fn(Options, u64) -> Options = Options::max_work;
    let _: fn(Options, Cancel) -> Options = Options::cancel;
    let _: fn(&Report) -> Verdict = Report::verdict;
    let _: fn(&Report) -> Option<&str> = Report::message;
    let _: fn(&Report) -> &[Solution] = Report::solutions;
    let _: fn(&Report) -> &[Suspect] = Report::suspects;
    let _: fn(&Report) -> &[Cell] = Report::clashing_cages;
    let _: fn(&Report) -> &[Cell] = Report::open_cells;
    let _: fn(&Report) -> Option<&Grade> = Report::grade;
    let _: fn(&Report) -> bool = Report::stalled;
    let _: fn(&Report) -> Option<&Puzzle> = Report::puzzle;
    let _: fn(&Report) -> &[Step] = Report::steps;
    let _: fn(&Report) -> Vec<Move> = Report::moves;
    let _: fn(&Report) -> String = Report::log;
    let _: fn(&Report) -> Result<Verified, BadTrace> = Report::verify;
    let _: fn(&Solution) -> &[Vec<u8>] = Solution::rows;
    let _: fn(&Solution, Cell) -> Option<u8> = Solution::digit;
    let _: fn(&Example) -> &str = Example::note;
    let _: fn(&Example) -> &Puzzle = Example::puzzle;
    let _: fn(&Example) -> Report = Example::report;
    let _: fn(&Lesson) -> Rule = Lesson::rule;
    let _: fn(&Lesson) -> &str = Lesson::name;
    let _: fn(&Lesson) -> &str = Lesson::summary;
    let _: fn(&Lesson) -> &[Kind] = Lesson::kinds;
    let _: fn(&Lesson) -> &str = Lesson::idea;
    let _: fn(&Lesson) -> &str = Lesson::spot;
    let _: fn(&Lesson) -> &str = Lesson::bound;
    let _: fn(&Lesson) -> &str = Lesson::mistake;
    let _: fn(&Lesson) -> &[Example] = Lesson::examples;
    let _: fn(&Lesson) -> &[Example] = Lesson::near_misses;
    let _: fn(&Rulebook, &str) -> Result<Rulebook, RulesError> = Rulebook::with_overrides;
    let _: fn() -> &'static Rulebook = Rulebook::built_in;
    let _: fn(&Rulebook) -> bool = Rulebook::is_built_in;
    let _: fn(&Rulebook) -> Vec<Rule> = Rulebook::changed_rules;
    let _: fn(&Rulebook, Rule) -> Lesson = Rulebook::lesson;
    let _: fn(&Rulebook) -> Vec<Rule> = Rulebook::ladder;
    let _: fn(&Rulebook, Rule) -> &str = Rulebook::name;
    let _: fn(&Rulebook, Rule) -> u32 = Rulebook::rank;
    let _: fn(&Rulebook, Rule) -> Level = Rulebook::level;
    let _: fn(&Rulebook, Rule) -> u32 = Rulebook::weight;
    let _: fn(&Puzzle, &Options) -> Report = solve;
    let _: &[Level] = Level::ALL;
    let _: fn(Level) -> &'static str = Level::id;
    let _: fn(&'p Puzzle) -> Position<'p> = Position::start;
    let _: fn(&mut Position<'p>, &Step) = Position::apply;
    let _: fn(&Position<'p>, Cell) -> Digits = Position::candidates;
    let _: fn(&Position<'p>, Cell) -> Option<u8> = Position::digit;
    let _: fn(Rule) -> &'static str = Rule::id;
    let _: fn(&Step) -> Rule = Step::rule;
    let _: fn(&Step) -> &str = Step::text;
    let _: fn(&Step) -> u32 = Step::move_number;
    let _: fn(&Step) -> bool = Step::is_contradiction;
    let _: fn(&Step) -> &[Step] = Step::inner_steps;
    let _: fn() -> Printer = Printer::plain;
    let _: fn() -> Printer = Printer::colour;
    let _: fn() -> Printer = Printer::markdown;
    let _: fn(Printer, &Options) -> Printer = Printer::options;
    let _: fn(&Printer, &Puzzle) -> String = Printer::puzzle;
    let _: fn(&Printer, &Position<'_>) -> String = Printer::position;
    let _: fn(&Printer, &Puzzle, &Report) -> String = Printer::report;
    let _: fn(&Printer, &Hint, Stage) -> String = Printer::hint;
    let _: fn(&Printer) -> String = Printer::ladder;
    let _: fn(&Printer, Rule) -> String = Printer::lesson;
    let _: fn(&Printer, &[CombosRow]) -> String = Printer::combos;
    let _: fn(&str) -> Cow<'_, str> = printable;
    let _: fn(&BadTrace) -> Option<&str> = BadTrace::id;
    let _: fn(&BadTrace) -> Option<usize> = BadTrace::step;
    let _: fn(&BadTrace) -> Option<usize> = BadTrace::inner_step;
    let _: fn(&BadTrace) -> &str = BadTrace::why;
    let _: fn(&BadTrace) -> bool = BadTrace::is_unreadable;
    let _: fn(&Verified) -> Option<&str> = Verified::id;
    let _: fn(&Verified) -> usize = Verified::proved;
    let _: fn(&Verified) -> usize = Verified::guesses;
    let _: fn(&Verified) -> Ending = Verified::ending;
    let _: fn(&Verified) -> bool = Verified::proves_verdict;
    let _: fn(&str) -> Result<Verified, BadTrace> = verify;
    let _: fn(&Line) -> &str = Line::text;
    let _: fn(&Line) -> bool = Line::is_inner;
    let _: fn(&Line) -> Range<usize> = Line::steps;
    let _: fn(&Move) -> u32 = Move::number;
    let _: fn(&Move) -> Rule = Move::rule;
    let _: fn(&Move) -> &str = Move::title;
    let _: fn(&Move) -> bool = Move::is_key;
    let _: fn(&Move) -> Range<usize> = Move::steps;
    let _: fn(&Move) -> &[Line] = Move::lines;
}

fn traits() {
    implements!(Booklet: Clone + Debug + Default);
    implements!(Paper: Copy + Debug + Default + Eq);
    implements!(Picture<'static>: Clone + Debug);
    implements!(Cancel: Clone + Debug + Default);
    implements!(Combos: Clone + Debug);
    implements!(CombosError: Clone + Eq + Error);
    implements!(CombosRow: Clone + Debug + Eq + Serialize);
    implements!(Suspect: Clone + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Chunk: Clone + Debug);
    implements!(Format: Copy + Debug + Eq + Hash + Display + FromStr<Err = NameError>);
    implements!(Letters: Copy + Debug + Eq);
    implements!(Note: Clone + Debug + Eq + Display);
    implements!(PuzzleBuilder: Clone + Debug);
    implements!(PuzzleError: Clone + Eq + Error);
    implements!(ReadOptions: Clone + Debug + Default);
    implements!(Reader<File>: Iterator<Item = Result<Chunk, io::Error>>);
    implements!(Reading: Clone + Debug);
    implements!(WriteError: Clone + Eq + Error);
    implements!(GenerateError: Clone + Eq + Error);
    implements!(Request: Clone + Debug + Eq);
    implements!(Symmetry: Copy + Debug + Default + Eq + Hash + Serialize + DeserializeOwned);
    implements!(Bottleneck: Copy + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Grade: Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    implements!(Part: Clone + Debug + PartialEq + Serialize + DeserializeOwned);
    implements!(Standing: Copy + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Hint: Clone + Debug + PartialEq + Serialize);
    implements!(Mistake: Clone + Debug + Eq + Serialize);
    implements!(Refusal: Clone + Eq + Error);
    implements!(Cage: Clone + Debug + Eq + Hash + Serialize + DeserializeOwned);
    implements!(Cell: Copy + Ord + Hash + Display + Debug + FromStr<Err = NameError> + Serialize + DeserializeOwned);
    implements!(Digits: Copy + Default + Ord + Hash + BitAnd<Output = Digits> + BitAndAssign + BitOr<Output = Digits> + BitOrAssign + Sub<Output = Digits> + SubAssign + FromIterator<u8> + Display + Debug + Serialize + DeserializeOwned);
    implements!(House: Copy + Debug + Ord + Hash + Display + FromStr<Err = NameError> + Serialize + DeserializeOwned);
    implements!(Kind: Copy + Debug + Ord + Hash + Serialize + DeserializeOwned);
    implements!(NameError: Clone + Eq + Error);
    implements!(Op: Copy + Debug + Default + Ord + Hash + Serialize + DeserializeOwned);
    implements!(Progress: Clone + Debug + Default + Eq + Serialize + DeserializeOwned);
    implements!(Puzzle: FromStr<Err = PuzzleError> + DeserializeOwned + Clone + Debug + Eq + Serialize);
    implements!(Options: Clone + Debug + Default);
    implements!(Style: Copy + Debug + Default + Eq);
    implements!(Report: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Display);
    implements!(Solution: Clone + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Verdict: Copy + Debug + Eq + Hash + Serialize + DeserializeOwned + Display);
    implements!(Example: Clone + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Lesson: Clone + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Rulebook: Clone + Debug + Eq);
    implements!(RulesError: Clone + Eq + Error);
    implements!(Level: Copy + Debug + Ord + Hash + Display + FromStr<Err = NameError> + Serialize + DeserializeOwned);
    implements!(Position<'static>: Clone + Debug);
    implements!(Rule: Copy + Debug + Ord + Hash + Display + FromStr<Err = NameError> + Serialize + DeserializeOwned);
    implements!(Step: Clone + Debug + Eq + Serialize + DeserializeOwned);
    implements!(Printer: Clone + Debug + Default);
    implements!(Stage: Copy + Debug + Ord);
    implements!(BadTrace: Clone + Eq + Serialize + Error);
    implements!(Ending: Copy + Debug + Eq + Serialize);
    implements!(Verified: Clone + Debug + Eq + Serialize + Display);
    implements!(Line: Clone + Debug + Eq + Serialize);
    implements!(Move: Clone + Debug + Eq + Serialize);
}

#[rustfmt::skip]
fn variants() {
    let _ = |it: Paper| matches!(it, Paper::A4 | Paper::A5 | Paper::Letter);
    let _ = |it: Format| matches!(it, Format::Json | Format::Yaml | Format::CageList | Format::LetterMap |
        Format::Drawing | Format::PsString | Format::SudokuwikiUrl | Format::FPuzzles | Format::DailyKiller |
        Format::ArrowString | Format::IssString | Format::KenkenBlocks | Format::KeenId | Format::SoloId);
    let _ = |it: Letters| matches!(it, Letters::Columns | Letters::Rows);
    let _ = |it: GenerateError| matches!(it, GenerateError::BadRequest(..) | GenerateError::NotFound(..) |
        GenerateError::OutOfWork);
    let _ = |it: Symmetry| matches!(it, Symmetry::None | Symmetry::HalfTurn | Symmetry::QuarterTurn | Symmetry::Mirror
        | Symmetry::Diagonal);
    let _ = |it: House| matches!(it, House::Row(..) | House::Column(..) | House::Box(..));
    let _ = |it: Kind| matches!(it, Kind::Killer | Kind::Calcudoku);
    let _ = |it: Op| matches!(it, Op::Add | Op::Subtract | Op::Multiply | Op::Divide | Op::Equal | Op::Hidden);
    let _ = |it: Style| matches!(it, Style::Sentences | Style::Forum);
    let _ = |it: Verdict| matches!(it, Verdict::Unique | Verdict::Multiple | Verdict::None | Verdict::Unknown);
    let _ = |it: Level| matches!(it, Level::Beginner | Level::Easy | Level::Medium | Level::Hard | Level::Expert |
        Level::Extreme);
    let _ = |it: Rule| matches!(it, Rule::NakedSingle | Rule::HiddenSingle | Rule::LastCell | Rule::ForcedCombination
        | Rule::CageCombinations | Rule::RuleOf45 | Rule::CageLine | Rule::HiddenOperation |
        Rule::CombinationElimination | Rule::CageHiddenSingle | Rule::Pointing | Rule::NakedSubset |
        Rule::HiddenSubset | Rule::InniesOuties | Rule::CagePlacement | Rule::CommonPeers | Rule::CagePointing |
        Rule::XWing | Rule::Blocker | Rule::InniesOutiesLarge | Rule::InnieOutieDifference | Rule::KillerSubset |
        Rule::Parity | Rule::RegionSums | Rule::LineProduct | Rule::DigitCounting | Rule::CombinedCages |
        Rule::Overlap | Rule::SumAlgebra | Rule::JointFillings | Rule::Skyscraper | Rule::XyWing | Rule::XyzWing |
        Rule::FinnedXWing | Rule::Swordfish | Rule::Jellyfish | Rule::Chain | Rule::WhatIf | Rule::LongWhatIf |
        Rule::Guess);
    let _ = |it: Stage| matches!(it, Stage::Place | Stage::Technique | Stage::Argument);
    let _ = |it: Ending| matches!(it, Ending::Solved | Ending::Contradiction | Ending::Open);
}

fn booklet_title(this: Booklet, title: impl Into<String>) -> Booklet {
    Booklet::title(this, title)
}

fn combos_with(this: Combos, digits: impl IntoIterator<Item = u8>) -> Combos {
    Combos::with(this, digits)
}

fn combos_without(this: Combos, digits: impl IntoIterator<Item = u8>) -> Combos {
    Combos::without(this, digits)
}

fn puzzlebuilder_id(this: PuzzleBuilder, id: impl Into<String>) -> PuzzleBuilder {
    PuzzleBuilder::id(this, id)
}

fn reader_new<R: Read>(input: R, options: ReadOptions) -> Reader<R> {
    Reader::new(input, options)
}

fn reader_named<R: Read>(this: Reader<R>, file: &str) -> Reader<R> {
    Reader::named(this, file)
}

fn free_to_yaml(value: &impl Serialize) -> Result<String, WriteError> {
    to_yaml(value)
}

fn request_operations(this: Request, operations: impl IntoIterator<Item = Op>) -> Request {
    Request::operations(this, operations)
}

fn grade_rules(this: &Grade) -> impl Iterator<Item = (Rule, u32)> {
    Grade::rules(this)
}

fn cage_new(target: u64, op: Op, cells: impl IntoIterator<Item = Cell>) -> Cage {
    Cage::new(target, op, cells)
}

fn digits_iter(this: Digits) -> impl Iterator<Item = u8> + Clone {
    Digits::iter(this)
}

fn puzzle_with_grid(this: Puzzle, grid: impl AsRef<[u8]>) -> Result<Puzzle, PuzzleError> {
    Puzzle::with_grid(this, grid)
}

fn options_only(this: Options, rules: impl IntoIterator<Item = Rule>) -> Options {
    Options::only(this, rules)
}

fn report_settling_givens(this: &Report) -> impl Iterator<Item = (Cell, u8)> {
    Report::settling_givens(this)
}

fn step_places(this: &Step) -> impl Iterator<Item = (Cell, u8)> {
    Step::places(this)
}

fn step_removes(this: &Step) -> impl Iterator<Item = (Cell, Digits)> {
    Step::removes(this)
}
