//! The formats that people type, and the lines that they share: a header, givens, houses, relations, a title.

pub(super) mod cage_list;
pub(super) mod columns;
pub(super) mod drawing;
mod frame;
mod header;
mod house_lines;
pub(super) mod letter_map;
mod line;
mod map_clues;
pub(super) mod numbered;
mod relations;
mod signs;
mod tokens;

use frame::Frame;
pub(super) use header::Header;
use itertools::Itertools;
pub(super) use line::Line;

use super::{text, words};
use crate::model::{Cage, Kind, Op, Puzzle};
use crate::printable::printable;

/// What each line says, but for a map of regions.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let map = house_lines::map(text);
    text::lines(text).filter(move |line| !map.iter().any(|row| std::ptr::eq(*row, *line)))
}

fn lists_givens(line: &str) -> bool {
    let (word, _) = text::split_run(line, char::is_alphabetic);
    word.eq_ignore_ascii_case("given") || word.eq_ignore_ascii_case("givens")
}

/// Whether the line names cells and is no cage: it has givens, a house or relations.
pub(super) fn is_frame_statement(line: &str) -> bool {
    lists_givens(line) || house_lines::split(line).is_some() || cell_relations(line).is_some()
}

fn cell_relations(line: &str) -> Option<Vec<relations::Written<'_>>> {
    relations::parse(line, |name| tokens::cell_name(name).is_some())
}

/// The title as a comment, the header, the givens and the extra houses.
fn write_frame(puzzle: &Puzzle) -> String {
    let title = puzzle.title().map_or(String::new(), |title| format!("# {}\n", printable(title)));
    let flags = [
        (puzzle.has_diagonals(), " diagonals"),
        (puzzle.regions().is_some_and(<[_]>::is_empty), " no-boxes"),
        (puzzle.partial, " partial"),
    ];
    let flags = flags.iter().filter(|(holds, _)| *holds).map(|(_, word)| word).join("");
    let givens = puzzle.givens.iter().map(|(cell, digit)| format!("given {cell}={digit}\n")).join("");
    let houses = house_lines::write("house", puzzle.extra_houses());
    format!("{title}{} {}{flags}\n{givens}{houses}", words::kind_name(puzzle.kind), puzzle.size)
}

fn write_regions(puzzle: &Puzzle) -> String {
    house_lines::write("region", puzzle.regions().unwrap_or_default())
}

/// The target, and the sign if the kind needs one.
fn write_clue(cage: &Cage, kind: Kind) -> String {
    let sign = match cage.op {
        Op::NoClue => return "?".to_owned(),
        _ if kind == Kind::Killer => "",
        Op::Equal => "",
        Op::Subtract => "-",
        Op::Multiply => "x",
        Op::Divide => "/",
        Op::Add | Op::Hidden | Op::Modulo | Op::Power | Op::BitOr => cage.op.sign(),
    };
    format!("{}{sign}", cage.target)
}
