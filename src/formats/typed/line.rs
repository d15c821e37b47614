//! One line of a cage list, and what it could be.

use itertools::Itertools;

use super::tokens::{CellName, Token, tokens};
use crate::formats::caging::WrittenClue;
use crate::formats::draft::Draft;
use crate::formats::{Letters, text, words};
use crate::model::{Cell, Op};
use crate::printable::quoted;

/// Words that may stand in a cage's line and add nothing.
const FILLERS: [&str; 11] = ["cage", "cell", "cells", "target", "total", "sum", "op", "operation", "in", "at", "and"];

/// The tokens of a line, sorted by what they are.
#[derive(Default)]
pub(in crate::formats) struct Line<'a> {
    /// Without a list's numbering.
    pub(super) text: &'a str,
    pub(super) cells: Vec<(CellName, &'a str)>,
    pub(super) numbers: Vec<(Option<u64>, &'a str)>,
    pub(super) ops: Vec<(Op, &'a str)>,
    pub(super) words: Vec<&'a str>,
    pub(super) starts_with_op: bool,
    starts_with_clue: bool,
    /// A minus stands right before the target, beside another operation.
    is_negative: bool,
    /// Its cells are only numbers in a row, as a spreadsheet saves `6 1,1 1,2`.
    is_all_numbers: bool,
}

impl<'a> Line<'a> {
    pub(in crate::formats) fn new(text: &'a str) -> Self {
        let text = without_label(text);
        let mut tokens = tokens(text);
        tokens.retain(|(_, word)| !FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)));
        let starts_with_op = matches!(tokens[..], [(Token::Op(_), _), ..]);
        let starts_with_clue = matches!(
            tokens[..],
            [(Token::Op(_), _), (Token::Number(_), _), ..] | [(Token::Number(_), _), (Token::Op(_), _), ..]
        );
        let mut line = Self { text, starts_with_op, starts_with_clue, ..Self::default() };
        let is_cell = |index: usize| matches!(tokens.get(index), Some((Token::Cell(_), _)));
        let (mut joining, mut has_minus) = (Vec::new(), false);
        for (index, &(token, written)) in tokens.iter().enumerate() {
            has_minus |= token == Token::Op(Op::Subtract)
                && after(text, written).starts_with(|c: char| c.is_ascii_digit())
                && !is_cell(index + 1);
            match token {
                Token::Op(op) if is_cell(index.wrapping_sub(1)) && is_cell(index + 1) => joining.push((op, written)),
                Token::Cell(name) => line.cells.push((name, written)),
                Token::Number(number) => line.numbers.push((Some(number), written)),
                Token::Unusable => line.numbers.push((None, written)),
                Token::Op(op) => line.ops.push((op, written)),
                Token::Word => line.words.push(written),
            }
        }
        line.drop_spare_signs();
        line.is_negative = has_minus && line.ops.len() + joining.iter().filter(|(op, _)| *op != Op::Equal).count() > 1;
        // The sign between each two cells is one operation.
        joining.retain(|(op, _)| line.ops.iter().all(|(other, _)| other != op));
        line.ops.extend(joining.into_iter().unique_by(|&(op, _)| op));
        line.drop_spare_equals();
        line.pair_up_numbers();
        line.find_no_clue();
        line
    }

    /// A leading `-` or `*` beside an operation is a bullet.
    fn drop_spare_signs(&mut self) {
        self.drop_spare_equals();
        if self.ops.len() > 1 && self.starts_with_op && (self.text.starts_with("- ") || self.text.starts_with("* ")) {
            self.ops.remove(0);
            self.starts_with_op = false;
        }
    }

    /// Beside an operation, `=` only parts the cells from the target.
    fn drop_spare_equals(&mut self) {
        if self.shows_op() {
            self.ops.retain(|&(op, _)| op != Op::Equal);
        } else {
            self.ops.truncate(1);
        }
    }

    /// `?`, `none` or `no clue` in the place of the target.
    fn find_no_clue(&mut self) {
        let says = |words: &[&str]| self.words.iter().map(|word| word.to_ascii_lowercase()).eq(words.iter().copied());
        let written = match self.ops[..] {
            _ if !self.numbers.is_empty() || self.cells.is_empty() => return,
            [(Op::Hidden, written)] if self.words.is_empty() => written,
            [] if says(&["none"]) || says(&["no"]) || says(&["no", "clue"]) => self.words[0],
            _ => return,
        };
        (self.numbers, self.ops, self.words) = (vec![(Some(0), written)], vec![(Op::NoClue, written)], Vec::new());
    }

    pub(super) fn shows_op(&self) -> bool {
        self.ops.iter().any(|&(op, _)| !matches!(op, Op::Equal | Op::NoClue))
    }

    /// What follows its one target.
    pub(super) fn after_target(&self) -> Option<&'a str> {
        self.numbers.iter().exactly_one().ok().map(|(_, written)| after(self.text, written))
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

    pub(super) fn clue(&self, draft: &mut Draft<'_>) -> Option<WrittenClue> {
        let name =
            self.cells.first().map_or("this cage".to_owned(), |(_, cell)| format!("the cage with {}", quoted(cell)));
        let (place, message) = match (&self.words[..], &self.numbers[..], &self.ops[..]) {
            ([word, ..], ..) if words::is_variant_rule(word) || words::refused_rule(word).is_some() => {
                draft.unknown_rule(draft.spot(word), words::refused_rule(word).unwrap_or(&quoted(word)));
                return None;
            }
            ([word, ..], ..) => (*word, format!("{} is not a target, an operation or a cell", quoted(word))),
            (_, [], [_, ..]) => (self.text, format!("{name} has no target")),
            (_, [], []) if draft.is_layout && self.has_cells() => {
                return Some(WrittenClue::none(draft.spot(self.text)));
            }
            (_, [], []) => (self.text, format!("{name} has no target; if it has no clue, write `?` for one")),
            _ if self.cells.is_empty() => {
                (self.text, "this cage has no cells, such as `A1`, `r1c1` or `1,1`".to_owned())
            }
            (_, [(_, one), (_, other), ..], _) => {
                (*other, format!("{name} has two targets, {} and {}", quoted(one), quoted(other)))
            }
            (_, [(None, written)], _) if written.contains('+') => {
                (*written, format!("the target of {name} may have been rounded: save it with all its digits"))
            }
            (_, [(None, written)], _) => (*written, format!("the target of {name} is too large")),
            (_, [(_, written)], _) if self.is_negative => {
                (*written, format!("the target of {name} is negative, which digits from 1 never make"))
            }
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

/// The rest of a text after a slice of it.
fn after<'a>(text: &'a str, slice: &str) -> &'a str {
    &text[slice.as_ptr().addr() - text.as_ptr().addr() + slice.len()..]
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
