//! One cage a line: its target, operation and cells, in any order.

use itertools::Itertools;

use super::tokens::{CellName, Token, tokens};
use super::{Frame, Header, write_clue, write_frame};
use crate::formats::caging::WrittenClue;
use crate::formats::draft::{Draft, Spot};
use crate::formats::{Letters, ReadOptions, text, words};
use crate::model::{Cell, Op, Puzzle};
use crate::printable::quoted;

/// Words that may stand in a cage's line and add nothing.
const FILLERS: [&str; 11] = ["cage", "cell", "cells", "target", "total", "sum", "op", "operation", "in", "at", "and"];

/// The tokens of a line, sorted by what they are.
#[derive(Default)]
pub(in crate::formats) struct Line<'a> {
    text: &'a str,
    cells: Vec<(CellName, &'a str)>,
    numbers: Vec<(Option<u64>, &'a str)>,
    ops: Vec<(Op, &'a str)>,
    words: Vec<&'a str>,
    starts_with_op: bool,
    starts_with_clue: bool,
    /// Its cells are only numbers in a row, as a spreadsheet saves `6 1,1 1,2`.
    is_all_numbers: bool,
}

impl<'a> Line<'a> {
    pub(in crate::formats) fn new(text: &'a str) -> Self {
        let mut tokens = tokens(without_label(text));
        tokens.retain(|(_, word)| !FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)));
        let starts_with_op = matches!(tokens[..], [(Token::Op(_), _), ..]);
        let starts_with_clue = matches!(
            tokens[..],
            [(Token::Op(_), _), (Token::Number(_), _), ..] | [(Token::Number(_), _), (Token::Op(_), _), ..]
        );
        let mut line = Self { text, starts_with_op, starts_with_clue, ..Self::default() };
        for (token, written) in tokens {
            match token {
                Token::Cell(name) => line.cells.push((name, written)),
                Token::Number(number) => line.numbers.push((Some(number), written)),
                Token::TooLarge => line.numbers.push((None, written)),
                Token::Op(op) => line.ops.push((op, written)),
                Token::Word => line.words.push(written),
            }
        }
        line.drop_spare_signs();
        line.pair_up_numbers();
        line
    }

    /// Beside an operation, `=` only parts the cells from the target, and a leading `-` or `*` is a bullet.
    fn drop_spare_signs(&mut self) {
        if self.ops.iter().any(|&(op, _)| op != Op::Equal) {
            self.ops.retain(|&(op, _)| op != Op::Equal);
        }
        if self.ops.len() > 1 && self.starts_with_op && (self.text.starts_with("- ") || self.text.starts_with("* ")) {
            self.ops.remove(0);
            self.starts_with_op = false;
        }
        self.ops.dedup_by_key(|&mut (op, _)| op);
    }

    fn pair_up_numbers(&mut self) {
        let in_pairs = self.numbers.len() % 2 == 1 && self.numbers.len() > 1 && self.text.contains([',', ';', '\t']);
        if in_pairs && self.cells.is_empty() && self.words.is_empty() && !self.is_date() {
            self.is_all_numbers = true;
            let pairs = self.numbers.drain(1..).map(|(number, written)| (number.unwrap_or(u64::MAX), written)).tuples();
            self.cells =
                pairs.map(|((row, written), (column, _))| (CellName::Numbered(row, column), written)).collect();
        }
    }

    pub(in crate::formats) fn is_date(&self) -> bool {
        let has_year = self.numbers.iter().any(|(number, _)| number.is_some_and(|year| (1900..2200).contains(&year)));
        let is_numeric = self.numbers.len() >= 3 && self.text.matches(['-', '/', '.']).count() >= 2;
        self.cells.is_empty() && (is_numeric || (has_year && self.ops.is_empty()))
    }

    /// Whether it is a well-formed cage, and could be nothing else.
    pub(in crate::formats) fn is_surely_cage(&self) -> bool {
        !self.cells.is_empty() && self.numbers.len() == 1 && self.words.is_empty() && !self.is_all_numbers
    }

    pub(in crate::formats) fn has_cells(&self) -> bool {
        !self.cells.is_empty()
    }

    /// Whether it is a title or a remark, and not even a broken cage.
    pub(in crate::formats) fn is_prose(&self) -> bool {
        let is_label = self.cells.is_empty() && self.numbers.is_empty();
        is_label || self.is_date() || (self.words.len() > self.cells.len() && !self.starts_with_clue)
    }

    pub(in crate::formats) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().filter_map(|(name, _)| name.cell(Letters::Columns))
    }

    fn clue(&self, draft: &mut Draft<'_>) -> Option<WrittenClue> {
        let name =
            self.cells.first().map_or("this cage".to_owned(), |(_, cell)| format!("the cage with {}", quoted(cell)));
        let (place, message) = match (&self.words[..], &self.numbers[..], &self.ops[..]) {
            ([word, ..], ..) if words::is_variant_rule(word) => {
                draft.unknown_rule(draft.spot(word), &quoted(word));
                return None;
            }
            ([word, ..], ..) => (*word, format!("{} is not a target, an operation or a cell", quoted(word))),
            (_, [], _) => (self.text, format!("{name} has no target")),
            _ if self.cells.is_empty() => {
                (self.text, "this cage has no cells, such as `A1`, `r1c1` or `1,1`".to_owned())
            }
            (_, [(_, one), (_, other), ..], _) => {
                (*other, format!("{name} has two targets, {} and {}", quoted(one), quoted(other)))
            }
            (_, [(None, written)], _) => (*written, format!("the target of {name} is too large")),
            (.., [(_, one), (_, other), ..]) => (*other, format!("{name} has two operations, `{one}` and `{other}`")),
            (_, [(Some(target), written)], ops) => {
                return Some(WrittenClue {
                    target: *target,
                    op: ops.first().map(|&(op, _)| op),
                    spot: draft.spot(written),
                });
            }
        };
        draft.fault_at(place, message);
        None
    }
}

/// The line without a list's numbering: `3.`, `3)` or `Cage 3:`.
fn without_label(line: &str) -> &str {
    let named = line.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("cage"));
    let (number, rest) = text::split_digits(named.map_or(line, |(_, rest)| rest.trim_start()));
    let rest =
        rest.strip_prefix(". ").or_else(|| rest.strip_prefix(") ")).or_else(|| named.and(rest.strip_prefix(':')));
    let has_target = |rest: &&str| tokens(rest).iter().any(|(token, _)| matches!(token, Token::Number(_)));
    rest.filter(|_| !number.is_empty()).filter(has_target).unwrap_or(line)
}

/// The lines, with one that holds several cages between semicolons taken as several.
pub(in crate::formats) fn statements(text: &str) -> impl Iterator<Item = &str> {
    text::lines(text).flat_map(|line| {
        let parts = line.split(';').map(str::trim).filter(|part| !part.is_empty()).collect_vec();
        let several = parts.len() > 1 && parts.iter().filter(|part| Line::new(part).is_surely_cage()).count() > 1;
        if several { parts } else { vec![line] }
    })
}

pub(in crate::formats) fn read<'a>(text: &'a str, options: &ReadOptions, draft: &mut Draft<'_>) {
    let mut frame = Frame::default();
    let mut lines: Vec<Line<'a>> = Vec::new();
    for statement in statements(text) {
        // Among the cages, a lone number is a cage that has lost its cells.
        let is_stray = !lines.is_empty() && statement.parse::<u64>().is_ok();
        if is_stray || !frame.take(statement, draft) {
            let line = Line::new(statement);
            match line.is_prose() && (lines.is_empty() || !line.has_cells()) {
                true => draft.take_prose(statement, lines.is_empty()),
                false => lines.push(line),
            }
        }
    }
    let neknek_size = neknek_size(text, &lines).filter(|_| frame.size.is_none());
    let letters = options.letters.unwrap_or(if neknek_size.is_some() { Letters::Rows } else { Letters::Columns });
    if letters == Letters::Rows && options.letters.is_none() {
        let message =
            "read in NekNek's form, where a cell's letter is its row; `--letters columns` reads it the other way";
        draft.note(Spot::Nowhere, message);
    }
    let cages = lines.iter().filter_map(|line| read_cage(line, letters, draft)).collect_vec();
    draft.lost_cells |= cages.len() < lines.len();
    let givens = frame.givens(letters, draft);
    if lines.is_empty() && givens.is_empty() && !(draft.puzzle.partial && frame.size.is_some()) {
        return draft.fault(Spot::Nowhere, "found no cages, such as `12 x A1 A2 B1`");
    }
    let cells = lines.iter().flat_map(Line::cells).chain(givens.iter().map(|given| given.0));
    let partial = draft.puzzle.partial || options.partial;
    let size = frame.size.map(|(size, _)| size).or(neknek_size).unwrap_or_else(|| size_from(cells, partial));
    if size == 0 && draft.has_faults() {
        return;
    }
    frame.set_grid(size, lines.iter().map(|line| line.ops.first().map(|&(op, _)| op)), options, draft);
    for (clue, cells) in cages {
        draft.add_cage(clue.target, draft.op_of(clue.op, cells.len()), clue.spot, cells);
    }
    givens.into_iter().for_each(|(cell, digit, spot)| draft.add_given(cell, digit, spot));
}

fn read_cage(line: &Line<'_>, letters: Letters, draft: &mut Draft<'_>) -> Option<(WrittenClue, Vec<(Cell, Spot)>)> {
    let clue = line.clue(draft)?;
    let cells =
        line.cells.iter().map(|&(name, written)| Some((name.resolve(written, letters, draft)?, draft.spot(written))));
    Some((clue, cells.collect_vec().into_iter().collect::<Option<_>>()?))
}

/// The size in the `# 9` above a list with operations first and lettered cells.
fn neknek_size(text: &str, cages: &[Line<'_>]) -> Option<u64> {
    let is_lettered = |line: &Line<'_>| matches!(line.cells[..], [(CellName::Lettered(..), _), ..]);
    cages.first().filter(|line| line.starts_with_op && is_lettered(line))?;
    let extent = size_from(cages.iter().flat_map(Line::cells), true);
    let above = text.lines().map(text::unwrapped).filter(|line| !line.is_empty());
    above.take_while(|line| !Line::new(text::content(line)).is_surely_cage()).enumerate().find_map(|(index, line)| {
        let size = Header::parse(line.strip_prefix('#')?).filter(|header| header.kind.is_none())?.size?;
        // A comment that happens to be a number is not a size.
        let fits = size == extent || (index == 0 && size.abs_diff(extent) == 1);
        (fits && !line.contains(char::is_alphabetic)).then_some(size)
    })
}

/// The size that the cells span. A stray cell or two beyond a grid that is otherwise full is taken for a slip.
fn size_from(cells: impl Iterator<Item = Cell>, partial: bool) -> u64 {
    let reaches = cells.unique().map(|cell| u64::from(cell.row().max(cell.column()))).collect_vec();
    let extent = reaches.iter().copied().max().unwrap_or(0);
    let filled = (reaches.len() as u64 + 2).isqrt();
    let strays = reaches.iter().filter(|&&reach| reach > filled).count();
    if !partial && filled >= 3 && strays <= 2 { filled.min(extent) } else { extent }
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> String {
    let cages = puzzle
        .cages
        .iter()
        .map(|cage| format!("{} {}\n", write_clue(cage, puzzle.kind), cage.cells.iter().format(" ")));
    write_frame(puzzle) + &cages.collect::<String>()
}
