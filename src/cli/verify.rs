//! `cagewise verify`.

use std::ffi::OsString;

use cagewise::{BadTrace, Options, ReadOptions, Verified, printable};
use clap::{Args, ValueHint};
use serde::Serialize;

use super::args::{Format, Threads};
use super::console::Console;
use super::input::{Item, Puzzles, Source, Unreadable};
use super::outcome::{Failure, Outcome, Status};
use super::show::Show;

#[derive(Args)]
pub struct Verify {
    /// A file of what `explain`, `hint` or `why` printed with --format json, or `-` for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<OsString>,
    /// Text and JSON are one line a trace
    #[arg(short, long, default_value = "text", value_parser = super::args::formats(&[]))]
    format: Format,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Checked<'a, T> {
    version: u32,
    verified: bool,
    #[serde(flatten)]
    details: &'a T,
}

impl Verify {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let sources = Source::all(&self.files)?;
        let show = Show::new(self.format, console, &Options::default());
        let traces = Puzzles::new(&sources, ReadOptions::default(), &self.threads, console);
        traces.each("", |item| check(item, &show).unwrap_or_else(|unreadable| unreadable.outcome(&show)))
    }
}

fn check(item: &Item<'_>, show: &Show) -> Result<Outcome, Unreadable> {
    let result = cagewise::verify(&item.text()?);
    let name = result.as_ref().map_or_else(BadTrace::id, Verified::id).map_or_else(|| item.place(), String::from);
    let line = |said: String| match show.format {
        Format::Markdown => format!("- {}\n", super::grade_table::markdown(&format!("{name}: {said}"))),
        _ => format!("{}: {said}\n", printable(&name)),
    };
    Ok(match &result {
        Ok(details) => {
            show.either(Status::Fine, &Checked { version: details.version(), verified: true, details }, |_| {
                line(format!("{details}"))
            })
        }
        Err(bad) if bad.is_unreadable() => return Err(Unreadable::Input(format!("{}: {bad}", item.place()))),
        Err(details) => {
            let checked = Checked { version: 1, verified: false, details };
            show.either(Status::Unsolved, &checked, |_| line(format!("{details}")))
        }
    })
}
