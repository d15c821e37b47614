//! Results in the format that was asked for.

use cagewise::{Options, Printer, Puzzle, Report};
use serde::Serialize;

use super::args::Format;
use super::console::Console;
use super::outcome::{Outcome, Status};

pub struct Show {
    pub format: Format,
    pub printer: Printer,
    /// The options with which to look for suspects, if that is wanted.
    pub diagnosis: Option<Options>,
}

impl Show {
    pub fn new(format: Format, console: &Console, options: &Options) -> Self {
        let printer = match format {
            Format::Markdown => Printer::markdown(),
            _ if console.colour() => Printer::colour(),
            _ => Printer::plain(),
        };
        Self { format, printer: printer.options(options), diagnosis: None }
    }

    /// Looks for suspects among the puzzles that cannot be read, too.
    pub fn diagnose(self, wanted: bool, options: &Options) -> Self {
        Self { diagnosis: wanted.then(|| options.clone()), ..self }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.format, Format::Text | Format::Markdown)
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

    /// The value as JSON or YAML, and in any other format nothing.
    pub fn data(&self, status: Status, value: &impl Serialize) -> Outcome {
        self.either(status, value, |_| String::new())
    }

    pub fn report(&self, puzzle: &Puzzle, report: &Report) -> Outcome {
        self.either(Status::of(report), report, |printer| match self.format {
            Format::Log => report.log(),
            _ => printer.report(puzzle, report),
        })
    }
}

fn json(value: &impl Serialize) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    Ok(escape_controls(serde_json::to_string(value)? + "\n").into())
}

/// JSON lets a string hold some characters that steer a terminal. Escaped, they mean the same and do nothing.
pub fn escape_controls(json: String) -> String {
    let steers = |c: char| matches!(c, '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let leads = [[0x7f].as_slice(), &[0xc2], &[0xe2, 0x80], &[0xe2, 0x81]];
    if leads.iter().all(|lead| memchr::memmem::find(json.as_bytes(), lead).is_none()) {
        return json;
    }
    json.chars().map(|c| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}
