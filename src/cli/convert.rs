//! `cagewise convert`.

use cagewise::{Format as PuzzleFormat, Options, Puzzle};
use clap::Args;

use super::args::{Batch, Format, puzzle_formats};
use super::console::Console;
use super::input::{Puzzles, Source};
use super::outcome::{Failure, Outcome, Status, note};
use super::show::{Show, escape_controls};

#[derive(Args)]
pub struct Convert {
    /// The format to write; JSON is one puzzle a line
    #[arg(short, long, alias = "format", value_name = "FORMAT", default_value = "json")]
    #[arg(value_parser = puzzle_formats(PuzzleFormat::is_writable), ignore_case = true)]
    to: PuzzleFormat,
    #[command(flatten)]
    batch: Batch,
}

impl Convert {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let sources = Source::all(&self.batch.files)?;
        let errors = if self.to == PuzzleFormat::Json { Format::Json } else { Format::Text };
        let show = Show::new(errors, console, &Options::default());
        Puzzles::of(&self.batch, &sources, console)
            .each(self.to.separator(), |item| item.outcome(&show, |puzzle| written(puzzle, self.to, &item.place())))
    }
}

pub fn written(puzzle: &Puzzle, format: PuzzleFormat, place: &str) -> Outcome {
    let keeps_progress = matches!(format, PuzzleFormat::Json | PuzzleFormat::Yaml);
    match puzzle.write(format) {
        Ok(text) if !keeps_progress && !puzzle.progress().is_empty() => Outcome::new(Status::Fine, text)
            .after(&note(format_args!("{place}: {format} holds the puzzle, but not the player's progress"))),
        Ok(json) if format == PuzzleFormat::Json => Outcome::new(Status::Fine, escape_controls(json)),
        Ok(text) => Outcome::new(Status::Fine, text),
        Err(error) => Outcome::error(Status::BadInput, format_args!("{place}: {error}")),
    }
}
