//! `cagewise rules`.

use cagewise::{Options, Rule};
use clap::Args;

use super::args::{Book, Format, formats, rule};
use super::console::Console;
use super::outcome::{Failure, Status};
use super::show::Show;

#[derive(Args)]
pub struct Rules {
    /// The rule to learn, such as rule-of-45 [default: list them all]
    #[arg(value_parser = rule)]
    id: Option<Rule>,
    /// In JSON and YAML, one object for each rule, with its lesson
    #[arg(short, long, default_value = "text", value_parser = formats(&[]))]
    format: Format,
    #[command(flatten)]
    book: Book,
}

impl Rules {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let book = self.book.read()?;
        let show = Show::new(self.format, console, &Options::default().rulebook(book.clone()));
        if self.id.is_none() && show.is_prose() {
            return Ok(console.write(show.printer.ladder())?);
        }
        for rule in self.id.map_or_else(|| book.ladder(), |rule| vec![rule]) {
            console.emit("", show.either(Status::Fine, &book.lesson(rule), |printer| printer.lesson(rule)))?;
        }
        Ok(())
    }
}
