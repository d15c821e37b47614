//! `cagewise lesson`.

use std::path::Path;

use cagewise::book::Book;
use cagewise::render::Design;
use cagewise::{Kind, Level, Request, Rule, Rulebook};
use clap::Args;

use super::Look;
use crate::cli::args::{Threads, Wording, Work, kinds, levels, rule};
use crate::cli::console::Console;
use crate::cli::generate::Cages;
use crate::cli::outcome::{Failure, Outcome, Status};

#[derive(Args)]
pub struct Lesson {
    /// The rule to teach, such as rule-of-45 (`cagewise rules` lists them)
    #[arg(value_parser = rule)]
    id: Rule,
    /// How many exercises to make
    #[arg(short, long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(..=100))]
    count: u16,
    /// The kind of the exercises [default: the first in which the rule is of use]
    #[arg(short, long, value_parser = kinds(), ignore_case = true)]
    kind: Option<Kind>,
    /// Their number of rows [default: 9 for a killer, 6 for a Calcudoku]
    #[arg(short, long, value_name = "N")]
    size: Option<u8>,
    /// Another seed gives other exercises
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Beside this rule, the exercises use only those of this level and below
    #[arg(long, value_name = "LEVEL", value_parser = levels(), ignore_case = true)]
    up_to: Option<Level>,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    cages: Cages,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    look: Look,
}

impl Lesson {
    pub fn run(&self, console: &Console, output: Option<&Path>) -> Result<(), Failure> {
        super::check_destination(console, output)?;
        let design = self.look.apply(Design::default())?;
        let taught = || Rulebook::built_in().lesson(self.id).kinds().first().copied();
        let kind = self.kind.or_else(taught).unwrap_or(Kind::Killer);
        let request = Request::new(kind, self.size.unwrap_or(if kind == Kind::Killer { 9 } else { 6 }));
        let request = self.cages.apply(request.seed(self.seed));
        let mut book = Book::lesson(self.id, request, self.count, self.up_to).style(self.wording.style());
        let outcome = match super::deal(&mut book.sections_mut()[0], &self.work.options(), &self.threads, console) {
            Ok(()) => Outcome::new(Status::Fine, book.to_pdf(&design)),
            Err(error) => Outcome::error(super::status(&error), error),
        };
        Ok(console.emit("", outcome)?)
    }
}
