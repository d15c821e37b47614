//! `cagewise grade`: one puzzle's grade and why, or a book's as a table.

use std::cmp::Ordering;

use cagewise::{Grade as PuzzleGrade, Level, Options};
use clap::{Args, ValueEnum};

use super::args::{Batch, Diagnosis, Format, Guessing, Ladder, formats};
use super::console::Console;
use super::grade_table::{Entry, Histogram};
use super::input::{Item, Puzzles, Source};
use super::outcome::{Failure, Outcome, Status};
use super::show::Show;

#[derive(Args)]
pub struct Grade {
    /// Text and Markdown give the reasons for one puzzle, and a table for several
    #[arg(short, long, default_value = "text", value_parser = formats(&[Format::Csv]))]
    format: Format,
    /// Easiest first: by level and then score, or by score alone (--sort=score)
    #[arg(long, value_name = "KEY", num_args = 0..=1, require_equals = true, default_missing_value = "level")]
    sort: Option<Sort>,
    /// With --sort, hardest first
    #[arg(long, requires = "sort")]
    reverse: bool,
    /// Give the reasons for every puzzle, rather than a table
    #[arg(long)]
    why: bool,
    #[command(flatten)]
    diagnosis: Diagnosis,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    ladder: Ladder,
    #[command(flatten)]
    guessing: Guessing,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Sort {
    Level,
    Score,
}

type Key = Option<(Level, f64)>;

impl Grade {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let options = self.ladder.options()?.guess(!self.guessing.no_guess);
        let sources = Source::all(&self.batch.files)?;
        let mut puzzles = Puzzles::of(&self.batch, &sources, console);
        let show = Show::new(self.format, console, &options);
        let single = show.is_prose() && puzzles.is_single();
        let table = self.format == Format::Csv || show.is_prose() && !self.why && !single;
        let diagnose = self.diagnosis.wanted(single) && !table;
        let (show, options) = (show.diagnose(diagnose, &options), options.diagnose(diagnose));
        let separator = if table { "" } else { show.separator() };
        if table {
            console.write(Entry::head(self.format))?;
        }
        let (mut histogram, mut held) = (Histogram::default(), Vec::new());
        let work = |item: &Item<'_>| graded(item, &options, &show, table);
        puzzles.map(work, |(entry, outcome)| {
            histogram.add(&entry);
            if self.sort.is_none() {
                return console.emit(separator, outcome);
            }
            held.push((entry.grade().map(|grade: &PuzzleGrade| (grade.level(), grade.score())), outcome));
            Ok(())
        })?;
        held.sort_by(|a, b| self.compare(a.0, b.0));
        held.into_iter().try_for_each(|(_, outcome)| console.emit(separator, outcome))?;
        match self.format {
            _ if histogram.puzzles() < 2 => {}
            Format::Text => console.write(format!("\n{histogram}"))?,
            Format::Markdown => {
                console.write(format!("\n````text\n{}````\n", histogram.to_string().replace('`', "'")))?
            }
            _ => console.tell(histogram.to_string())?,
        }
        Ok(())
    }

    /// Puzzles with no grade come last either way.
    fn compare(&self, a: Key, b: Key) -> Ordering {
        let (Some(a), Some(b)) = (a, b) else { return a.is_none().cmp(&b.is_none()) };
        let levels = if self.sort == Some(Sort::Level) { a.0.cmp(&b.0) } else { Ordering::Equal };
        let order = levels.then(a.1.total_cmp(&b.1));
        if self.reverse { order.reverse() } else { order }
    }
}

fn graded(item: &Item<'_>, options: &Options, show: &Show, table: bool) -> (Entry, Outcome) {
    match item.read() {
        Ok(reading) => {
            let report = cagewise::grade(reading.puzzle(), options);
            let (status, whole) = (Status::of(&report), (!table).then(|| show.report(reading.puzzle(), &report)));
            let entry = Entry::new(item.place(), reading.puzzle(), report);
            let outcome = whole.unwrap_or_else(|| Outcome::new(status, entry.row(show.format)));
            (entry, outcome.after(&item.notes(&reading)))
        }
        Err(unreadable) => {
            let entry = Entry::unreadable(item.place(), &unreadable);
            let row = || Outcome::new(Status::BadInput, entry.row(show.format)).after(&unreadable.notes());
            let outcome = if table { row() } else { unreadable.outcome(show) };
            (entry, outcome)
        }
    }
}
