//! The formats that people type, and the lines that they share: a header, givens, a title.

pub(super) mod cage_list;
pub(super) mod drawing;
mod header;
pub(super) mod letter_map;
mod tokens;

use itertools::Itertools;

use super::draft::{Draft, Spot};
use super::{Letters, ReadOptions, text, words};
use crate::model::{Cage, Cell, Kind, Op, Puzzle};
use crate::printable::{printable, quoted};
pub(super) use header::Header;
use tokens::{Token, tokens};

/// What the lines around the cages say.
#[derive(Default)]
struct Frame<'a> {
    kind: Option<Kind>,
    size: Option<(u64, &'a str)>,
    given_lines: Vec<&'a str>,
}

impl<'a> Frame<'a> {
    /// Takes the line if it is a header or lists givens.
    fn take(&mut self, line: &'a str, draft: &mut Draft<'_>) -> bool {
        if lists_givens(line) {
            self.given_lines.push(line);
            return true;
        }
        let Some(header) = Header::parse(line) else { return false };
        if let Some(rule) = header.unknown_rule {
            draft.unknown_rule(draft.spot(rule), &quoted(rule));
        }
        let sizes_differ = header.size.zip(self.size).is_some_and(|(ours, (earlier, _))| ours != earlier);
        if sizes_differ || header.kind.zip(self.kind).is_some_and(|(ours, earlier)| ours != earlier) {
            draft.fault_at(line, "this header disagrees with an earlier one; if either is a title, start it with `#`");
        }
        self.kind = self.kind.or(header.kind);
        self.size = self.size.or(header.size.map(|size| (size, line)));
        draft.puzzle.partial |= header.partial;
        true
    }

    /// Settles the kind, going by the operations shown if nothing else says, and gives the size if that kind has it.
    fn set_grid(
        &self,
        size: u64,
        mut ops: impl Iterator<Item = Option<Op>>,
        options: &ReadOptions,
        draft: &mut Draft<'_>,
    ) -> Option<u8> {
        let kind = self.kind.or(options.kind).unwrap_or_else(|| {
            let (kind, reading) = match ops.any(|op| op.is_some_and(|op| op != Op::Equal)) {
                true => (Kind::Calcudoku, "read as a Calcudoku, because its cages show operations"),
                false => (Kind::Killer, "read as a killer, because its cages show no operations"),
            };
            draft.kind_is_guessed = true;
            draft.note(Spot::Nowhere, reading);
            kind
        });
        let spot = self.size.map_or(Spot::Nowhere, |(_, line)| draft.spot(line));
        if let Some((stated, _)) = self.size.filter(|&(stated, _)| stated != size) {
            draft.fault(spot, format!("the header gives size {stated}, but the grid is {size}×{size}"));
            return None;
        }
        draft.set_grid(kind, size, spot)
    }

    fn givens(&self, letters: Letters, draft: &mut Draft<'_>) -> Vec<(Cell, u64, Spot)> {
        let mut givens = Vec::new();
        for line in &self.given_lines {
            let parts = tokens(line).into_iter().skip(1).filter(|(token, _)| *token != Token::Op(Op::Equal));
            for pair in parts.collect_vec().chunks(2) {
                match *pair {
                    [(Token::Cell(name), written), (Token::Number(digit), _)]
                    | [(Token::Number(digit), _), (Token::Cell(name), written)] => {
                        givens.extend(
                            name.resolve(written, letters, draft).map(|cell| (cell, digit, draft.spot(written))),
                        );
                    }
                    _ => {
                        draft.lost_cells = true;
                        draft.fault_at(pair[0].1, "expected a cell and its digit, as in `given r5c5=3`");
                        break;
                    }
                }
            }
        }
        givens
    }

    fn add_givens(&self, options: &ReadOptions, draft: &mut Draft<'_>) {
        for (cell, digit, spot) in self.givens(options.letters.unwrap_or(Letters::Columns), draft) {
            draft.add_given(cell, digit, spot);
        }
    }
}

pub(super) fn lists_givens(line: &str) -> bool {
    let (word, _) = text::split_run(line, char::is_alphabetic);
    word.eq_ignore_ascii_case("given") || word.eq_ignore_ascii_case("givens")
}

/// The title as a comment, the header and the givens.
fn write_frame(puzzle: &Puzzle) -> String {
    let title = puzzle.title().map_or(String::new(), |title| format!("# {}\n", printable(title)));
    let partial = if puzzle.partial { " partial" } else { "" };
    let givens = puzzle.givens.iter().map(|(cell, digit)| format!("given {cell}={digit}\n")).join("");
    format!("{title}{} {}{partial}\n{givens}", words::kind_name(puzzle.kind), puzzle.size)
}

/// The target, and the sign if the kind needs one.
fn write_clue(cage: &Cage, kind: Kind) -> String {
    let sign = match cage.op {
        _ if kind == Kind::Killer => "",
        Op::Equal => "",
        Op::Add => "+",
        Op::Subtract => "-",
        Op::Multiply => "x",
        Op::Divide => "/",
        Op::Hidden | Op::Modulo | Op::Power | Op::BitOr | Op::NoClue => cage.op.sign(),
    };
    format!("{}{sign}", cage.target)
}
