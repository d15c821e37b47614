//! `cagewise hint`, `cagewise moves` and `cagewise why`.

use std::ffi::OsString;

use cagewise::{Cell, Hint as Advice, Options, Puzzle, Refusal, Stage, Verdict};
use clap::{Args, ValueEnum, ValueHint};
use serde_json::json;

use super::args::{Format, Guessing, Ladder, Reading, Threads, Wording, formats};
use super::console::Console;
use super::input::{self, Item, Puzzles, Source};
use super::outcome::{self, Failure, Outcome, Status};
use super::position::Position;
use super::show::Show;

#[derive(Args)]
pub struct Hint {
    /// How much the text gives away: 1 where to look, 2 which technique, 3 the whole argument. JSON holds all three
    #[arg(short, long, default_value = "where")]
    stage: Reveal,
    /// Show the steps that prove each mistake wrong, as the last stage does
    #[arg(long)]
    why: bool,
    #[command(flatten)]
    player: Player,
}

#[derive(Clone, Copy, ValueEnum)]
enum Reveal {
    #[value(alias = "1")]
    Where,
    #[value(alias = "2")]
    Technique,
    #[value(alias = "3")]
    All,
}

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("JSON is one object, whose steps each stand alone")))]
pub struct Moves {
    #[command(flatten)]
    player: Player,
}

#[derive(Args)]
pub struct Why {
    #[command(flatten)]
    player: Player,
    /// The cell, such as r4c5
    cell: Cell,
    /// The digit to rule out [default: settle the cell]
    digit: Option<u8>,
}

/// A puzzle and a position in it.
#[derive(Args)]
struct Player {
    /// A puzzle's file, `-` for standard input, or a puzzle pasted as a string; it may hold `progress`
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    file: OsString,
    #[command(flatten)]
    position: Position,
    /// JSON is a trace that `verify` can check
    #[arg(short, long, default_value = "text", value_parser = formats(&[Format::Log]))]
    format: Format,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    ladder: Ladder,
    #[command(flatten)]
    guessing: Guessing,
}

impl Hint {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        self.player.ask(console, |puzzle, options, show| {
            let advice = cagewise::hint(puzzle, options)?;
            if self.why && matches!(show.format, Format::Json | Format::Yaml) {
                return with_proofs(&advice, puzzle, options, show);
            }
            let (stage, more) = match self.stage {
                Reveal::Where if advice.mistakes().is_empty() => (Stage::Place, "--stage 2 names the technique"),
                Reveal::Technique if advice.mistakes().is_empty() => (Stage::Technique, "--stage 3 gives the steps"),
                Reveal::Where | Reveal::Technique if !self.why => (Stage::Place, "--why shows the reasons"),
                _ => (Stage::Argument, ""),
            };
            let mut answer = show.either(Status::of(advice.report()), &advice, |printer| match show.format {
                Format::Log => advice.log(),
                _ => printer.hint(&advice, stage),
            });
            if show.is_prose() && !more.is_empty() && (advice.place().is_some() || !advice.mistakes().is_empty()) {
                answer.bytes.extend(format!("\n({more}.)\n").bytes());
            }
            Ok(answer)
        })
    }
}

/// The hint as data, with a trace under each mistake.
fn with_proofs(advice: &Advice, puzzle: &Puzzle, options: &Options, show: &Show) -> Result<Outcome, Refusal> {
    let mut object = json!(advice);
    for (index, mistake) in advice.mistakes().iter().enumerate() {
        object["mistakes"][index]["why"] = json!(mistake.why(puzzle, options)?);
    }
    Ok(show.data(Status::of(advice.report()), &object))
}

impl Moves {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        self.player.ask(console, |puzzle, options, show| {
            let list = cagewise::moves(puzzle, options);
            let status = if list.is_cut_short() { Status::OutOfWork } else { Status::Fine };
            Ok(show.either(status, &list, |printer| match show.format {
                Format::Log => list.log(),
                _ => printer.moves(&list),
            }))
        })
    }
}

impl Why {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        self.player.ask(console, |puzzle, options, show| {
            Ok(show.report(puzzle, &cagewise::why(puzzle, self.cell, self.digit, options)?))
        })
    }
}

impl Player {
    fn ask(
        &self,
        console: &Console,
        answer: impl Fn(&Puzzle, &Options, &Show) -> Result<Outcome, Refusal> + Sync,
    ) -> Result<(), Failure> {
        let options = self.wording.apply(self.ladder.options()?);
        let options = self.position.apply(options).guess(!self.guessing.no_guess);
        let show = Show::new(self.format, console, &options);
        let typed = self.position.read(std::slice::from_ref(&self.file), console)?;
        let answer =
            |puzzle: &Puzzle| answer(puzzle, &options, &show).unwrap_or_else(|why| refused(puzzle, &why, &show));
        let in_position = |puzzle: &Puzzle| typed.answer(puzzle, &show, answer);
        let sources = [Source::new(&self.file)];
        let puzzles = Puzzles::new(&sources, self.reading.options(), &self.threads, console);
        puzzles.each(show.separator(), |item: &Item<'_>| item.outcome(&show, in_position))
    }
}

fn refused(puzzle: &Puzzle, refusal: &Refusal, show: &Show) -> Outcome {
    let status = match refusal.verdict() {
        None => Status::BadInput,
        Some(Verdict::Unknown) => Status::OutOfWork,
        Some(_) => Status::Unsolved,
    };
    let mut object = input::error_object(puzzle.id(), &refusal.to_string());
    if let Some(verdict) = refusal.verdict() {
        object["verdict"] = json!(verdict);
    }
    show.data(status, &object).after(&outcome::error(refusal))
}
