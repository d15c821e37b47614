//! `cagewise combos`.

use cagewise::{CombosRow, Kind, Op, Options};
use clap::Args;
use itertools::Itertools;

use super::args::{Format, formats, kinds};
use super::console::Console;
use super::outcome::{Failure, Outcome, Status};
use super::show::Show;

#[derive(Args)]
#[command(after_help = "\
Examples:
  cagewise combos 15 3                 15 in three cells of a killer
  cagewise combos 10 2 --without 6     the same beside a 6
  cagewise combos 60x 3 --size 6       a product in a 6×6 Calcudoku
  cagewise combos --cells 2            the whole table for two cells")]
pub struct Combos {
    /// The target, with its operation if it is not a sum: 15, 60x, 3-, 2/ or 12? [default: every target]
    #[arg(value_parser = clue, conflicts_with = "target", allow_negative_numbers = true)]
    clue: Option<(u64, Option<Op>)>,
    /// The number of cells [default: every number in a killer, 2 to 4 in a Calcudoku]
    #[arg(value_name = "CELLS", conflicts_with = "cells")]
    count: Option<u8>,
    /// The target, as a flag
    #[arg(short, long, value_parser = clue, value_name = "CLUE")]
    target: Option<(u64, Option<Op>)>,
    /// The number of cells, as a flag
    #[arg(short, long)]
    cells: Option<u8>,
    /// The operation: +, -, x, /, or ? for a hidden one [default: +]
    #[arg(long, value_parser = op, allow_hyphen_values = true)]
    op: Option<Op>,
    /// The grid's size, and so its largest digit
    #[arg(short, long, default_value_t = 9)]
    size: u8,
    /// In a Calcudoku's cage a digit may repeat [default: killer for a sum]
    #[arg(long, value_parser = kinds(), ignore_case = true)]
    kind: Option<Kind>,
    /// How often one digit may occur: 1 in a straight cage, 2 in an L [default: as often as any shape allows]
    #[arg(long, value_name = "N")]
    repeats: Option<u8>,
    /// Digits that the cage must hold, such as 19 or 1,9
    #[arg(long, alias = "include", value_name = "DIGITS", value_delimiter = ',')]
    with: Vec<u32>,
    /// Digits that it cannot hold
    #[arg(long, alias = "exclude", value_name = "DIGITS", value_delimiter = ',')]
    without: Vec<u32>,
    /// In JSON, one object for each target
    #[arg(short, long, default_value = "text", value_parser = formats(&[]))]
    format: Format,
}

impl Combos {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let rows = self.rows()?;
        let show = Show::new(self.format, console, &Options::default());
        if show.is_prose() {
            return Ok(console.emit("", Outcome::new(Status::Fine, show.printer.combos(&rows)))?);
        }
        Ok(rows.iter().try_for_each(|row| console.emit("", show.data(Status::Fine, row)))?)
    }

    /// Digits may be run together where each is one character.
    fn digits(&self, numbers: &[u32]) -> Vec<u8> {
        if self.size <= 9 {
            return numbers.iter().join("").bytes().map(|digit| digit - b'0').collect();
        }
        numbers.iter().map(|&number| number.try_into().unwrap_or(u8::MAX)).collect()
    }

    fn rows(&self) -> Result<Vec<CombosRow>, Failure> {
        let (target, written) = self.clue.or(self.target).unzip();
        let op = match (written.flatten(), self.op) {
            (Some(written), Some(op)) if written != op => return Err(Failure::usage("--op contradicts the target")),
            (written, op) => written.or(op).unwrap_or(Op::Add),
        };
        let kind = self.kind.unwrap_or(if op == Op::Add { Kind::Killer } else { Kind::Calcudoku });
        let counts = match (self.count.or(self.cells), op) {
            (Some(cells), _) => cells..=cells,
            (None, Op::Subtract | Op::Divide | Op::Modulo) => 2..=2,
            (None, _) if kind == Kind::Killer => 2..=self.size.max(2),
            (None, _) => 2..=4,
        };
        let mut rows = Vec::new();
        for cells in counts {
            let question = cagewise::Combos::new(kind, self.size, cells).op(op);
            let question = target.into_iter().fold(question, cagewise::Combos::target);
            let question = self.repeats.into_iter().fold(question, cagewise::Combos::repeats);
            let question = question.with(self.digits(&self.with)).without(self.digits(&self.without));
            rows.extend(question.table().map_err(Failure::usage)?);
        }
        Ok(rows)
    }
}

pub fn op(text: &str) -> Result<Op, String> {
    match text.trim().to_lowercase().as_str() {
        "+" | "add" | "sum" => Ok(Op::Add),
        "-" | "−" | "–" | "sub" | "subtract" => Ok(Op::Subtract),
        "*" | "x" | "×" | "mul" | "multiply" => Ok(Op::Multiply),
        "/" | "÷" | "div" | "divide" => Ok(Op::Divide),
        "mod" | "%" => Ok(Op::Modulo),
        "^" | "power" => Ok(Op::Power),
        "|" | "or" => Ok(Op::BitOr),
        "?" | "hidden" => Ok(Op::Hidden),
        _ => Err("an operation is one of + - x / ?".into()),
    }
}

fn clue(text: &str) -> Result<(u64, Option<Op>), String> {
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    let target = number.parse().map_err(|_| "a target is a number, with or without an operation: 15, 60x or 3-")?;
    let sign = text.replacen(number, "", 1);
    Ok((target, if sign.is_empty() { None } else { Some(op(&sign)?) }))
}
