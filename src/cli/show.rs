//! Results in the format that was asked for.

use cagewise::{Options, Printer, Puzzle, Report};
use serde::Serialize;

use super::args::Format;
use super::console::Console;
use super::outcome::{Outcome, Status};

pub struct Show {
    pub format: Format,
    pub printer: Printer,
}

impl Show {
    pub fn new(format: Format, console: &Console, options: &Options) -> Self {
        let printer = match format {
            Format::Markdown => Printer::markdown(),
            _ if console.colour() => Printer::colour(),
            _ => Printer::plain(),
        };
        Self { format, printer: printer.options(options) }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.format, Format::Text | Format::Markdown)
    }

    pub fn is_data(&self) -> bool {
        matches!(self.format, Format::Json | Format::Yaml)
    }

    /// What stands between two results.
    pub fn separator(&self) -> &'static str {
        if self.is_prose() || self.format == Format::Log { "\n" } else { "" }
    }

    /// The value as JSON or YAML if one of those was asked for, and otherwise the text.
    pub fn either(&self, status: Status, value: &impl Serialize, text: impl FnOnce(&Printer) -> String) -> Outcome {
        let bytes = match self.format {
            Format::Json => json(value),
            Format::Yaml => cagewise::to_yaml(value).map(|yaml| format!("---\n{yaml}").into()).map_err(Into::into),
            _ => Ok(text(&self.printer).into_bytes()),
        };
        bytes.map_or_else(|error| Outcome::error(Status::BadInput, error), |bytes| Outcome::new(status, bytes))
    }

    pub fn report(&self, puzzle: &Puzzle, report: &Report) -> Outcome {
        self.either(Status::of(report), report, |printer| match self.format {
            Format::Log => report.log(),
            _ => printer.report(puzzle, report),
        })
    }
}

fn json(value: &impl Serialize) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut line = Vec::with_capacity(512);
    serde_json::to_writer(&mut line, value)?;
    line.push(b'\n');
    Ok(line)
}
