//! `cagewise explain` and `cagewise solve`.

use cagewise::{Options, Puzzle, Report};
use clap::Args;

use super::args::{Batch, Diagnosis, Format, Guessing, Ladder, Wording, Work, formats};
use super::console::Console;
use super::input::{Puzzles, Source};
use super::outcome::Failure;
use super::position::{Position, Typed};
use super::show::Show;

#[derive(Args)]
pub struct Explain {
    /// JSON is one trace a line; the log is one line a step, with no sentences
    #[arg(short, long, default_value = "text", value_parser = formats(&[Format::Log]))]
    format: Format,
    /// Keep every deduction, not only those that the solution rests on
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    position: Position,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    diagnosis: Diagnosis,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    ladder: Ladder,
    #[command(flatten)]
    guessing: Guessing,
}

impl Explain {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let options = self.wording.apply(self.ladder.options()?).full(self.full).guess(!self.guessing.no_guess);
        let (options, typed) = (self.position.apply(options), self.position.read(&self.batch.files, console)?);
        reports(&self.batch, &typed, self.format, &self.diagnosis, options, cagewise::explain, console)
    }
}

#[derive(Args)]
pub struct Solve {
    /// JSON is one object a line; the log has just the verdict and the digits
    #[arg(short, long, default_value = "text", value_parser = formats(&[Format::Log]))]
    format: Format,
    /// Count the solutions, up to this many (at most a million)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// Show each cell's digits over all the solutions
    #[arg(long)]
    possible: bool,
    #[command(flatten)]
    diagnosis: Diagnosis,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    work: Work,
}

impl Solve {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let options = self.count.into_iter().fold(self.work.options().possible(self.possible), Options::count);
        reports(&self.batch, &Typed::default(), self.format, &self.diagnosis, options, cagewise::solve, console)
    }
}

fn reports(
    batch: &Batch,
    typed: &Typed,
    format: Format,
    diagnosis: &Diagnosis,
    options: Options,
    report: fn(&Puzzle, &Options) -> Report,
    console: &Console,
) -> Result<(), Failure> {
    let sources = Source::all(&batch.files)?;
    let mut puzzles = Puzzles::of(batch, &sources, console);
    let show = Show::new(format, console, &options);
    let diagnose = diagnosis.wanted(show.is_prose() && puzzles.is_single());
    let (show, options) = (show.diagnose(diagnose, &options), options.diagnose(diagnose));
    let answer = |puzzle: &Puzzle| show.report(puzzle, &report(puzzle, &options));
    puzzles.each(show.separator(), |item| item.outcome(&show, |puzzle| typed.answer(puzzle, &show, answer)))
}
