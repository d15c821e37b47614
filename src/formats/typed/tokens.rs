//! The cells, numbers and signs in a typed line.

use crate::formats::draft::Draft;
use crate::formats::text::{failed_formula, split_digits, split_run};
use crate::formats::{Letters, words};
use crate::model::{Cell, MAX_SIZE, Op};
use crate::printable::quoted;

/// A cell as it was written, which may be on no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellName {
    /// `r1c2` or `1,2`: the row, then the column.
    Numbered(u64, u64),
    /// `B1`: the letter's place in the alphabet, then the number.
    Lettered(u64, u64),
}

impl CellName {
    pub(super) fn cell(self, letters: Letters) -> Option<Cell> {
        let (row, column) = match (self, letters) {
            (Self::Numbered(row, column), _) | (Self::Lettered(row, column), Letters::Rows) => (row, column),
            (Self::Lettered(column, row), Letters::Columns) => (row, column),
        };
        Cell::new(row.try_into().ok()?, column.try_into().ok()?)
    }

    pub(super) fn resolve(self, written: &str, letters: Letters, draft: &mut Draft<'_>) -> Option<Cell> {
        let cell = self.cell(letters);
        if cell.is_none() {
            let why = format!("rows and columns count from 1, up to {MAX_SIZE} at most");
            draft.lost_cells = true;
            draft.fault_at(written, format!("{} is outside the grid: {why}", quoted(written)));
        }
        cell
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Cell(CellName),
    Number(u64),
    /// A number that is too large, or that has lost digits to an exponent.
    Unusable,
    Op(Op),
    /// Anything else.
    Word,
}

/// Each token with its text. Spaces and punctuation only set them apart.
pub(super) fn tokens(line: &str) -> Vec<(Token, &str)> {
    let mut found = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (token, after) = if let Some(after) = rest.strip_prefix("->").or_else(|| rest.strip_prefix("=>")) {
            (None, after)
        } else if first == '&' && matches!(found.last(), Some((Token::Cell(_), _))) {
            (None, &rest[1..])
        } else if first.is_whitespace() || ",;:|\"'`()[]{}.•→".contains(first) {
            (None, &rest[first.len_utf8()..])
        } else if let Some(error) = failed_formula(rest) {
            (Some(Token::Word), &rest[error.len()..])
        } else if let Some((token, after)) = with_exponent(rest) {
            (Some(token), after)
        } else if first.is_ascii_digit() {
            let (token, after) = number_or_pair(&line[..line.len() - rest.len()], rest);
            (Some(token), after)
        } else if let Some(cells) = run_of_cells(rest) {
            rest = &rest[cells.iter().map(|(_, written)| written.len()).sum()..];
            found.extend(cells);
            continue;
        } else {
            let (token, after) = sign_or_word(first, rest);
            (Some(token), after)
        };
        found.extend(token.map(|token| (token, &rest[..rest.len() - after.len()])));
        rest = after;
    }
    found
}

fn sign_or_word(first: char, text: &str) -> (Token, &str) {
    let after_first = &text[first.len_utf8()..];
    let starts_word = after_first.starts_with(char::is_alphabetic) && first.is_alphabetic();
    match words::op(first) {
        Some(Op::Multiply) if text.starts_with("**") => (Token::Op(Op::Power), &text[2..]),
        Some(op) if !starts_word || run_of_cells(after_first).is_some() => (Token::Op(op), after_first),
        _ if !first.is_alphanumeric() => (Token::Word, after_first),
        _ => {
            let (word, after) = split_run(text, char::is_alphanumeric);
            (words::op_named(word).map_or(Token::Word, Token::Op), after)
        }
    }
}

/// The cell that a word names, if it names just one.
pub(super) fn cell_name(word: &str) -> Option<CellName> {
    match tokens(word)[..] {
        [(Token::Cell(name), _)] => Some(name),
        _ => None,
    }
}

/// The cells of a word that holds nothing else: `A1`, `r1c1`, `A1A2`.
fn run_of_cells(text: &str) -> Option<Vec<(Token, &str)>> {
    let number = |digits: &str| (!digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX));
    let (mut rest, mut cells) = (text, Vec::new());
    while rest.starts_with(char::is_alphanumeric) {
        let letter = rest.bytes().next()?.to_ascii_lowercase();
        if !letter.is_ascii_lowercase() || letter == b'x' {
            return None;
        }
        let (first, after) = split_digits(&rest[1..]);
        let (name, after) = match after.strip_prefix(['c', 'C']).filter(|_| letter == b'r').map(split_digits) {
            Some((second, after)) => (CellName::Numbered(number(first)?, number(second)?), after),
            None => (CellName::Lettered(u64::from(letter - b'a') + 1, number(first)?), after),
        };
        cells.push((Token::Cell(name), &rest[..rest.len() - after.len()]));
        rest = after;
    }
    (!cells.is_empty()).then_some(cells)
}

/// A spreadsheet's `1.512E+03`. It rounds such numbers, so one counts only if it shows every digit.
fn with_exponent(text: &str) -> Option<(Token, &str)> {
    let (whole, rest) = split_digits(text);
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let (exponent, rest) = split_digits(rest.strip_prefix(['E', 'e'])?.strip_prefix('+')?);
    let exponent = exponent.parse().ok().filter(|_| whole.len() == 1)?;
    let exact = fraction.split_at_checked(exponent).filter(|(_, zeros)| zeros.bytes().all(|digit| digit == b'0'));
    let number = exact.and_then(|(digits, _)| format!("{whole}{digits}").parse().ok());
    Some((number.map_or(Token::Unusable, Token::Number), rest))
}

/// `12`, `12.0`, `1,176`, the cell `1,2`, or the word `9x9`.
fn number_or_pair<'a>(before: &str, text: &'a str) -> (Token, &'a str) {
    let next_group = |text: &'a str| text.strip_prefix(',').map(split_digits).filter(|(digits, _)| !digits.is_empty());
    let (first, mut rest) = split_digits(text);
    if let Some((second, after)) = rest.strip_prefix(['x', 'X', '×']).map(split_digits)
        && second == first
        && next_group(after).is_none()
    {
        return (Token::Word, after);
    }
    let in_chain = before.strip_suffix(',').is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()));
    let spaced = rest.strip_prefix(", ").filter(|_| before.ends_with(['(', '['])).map(split_digits);
    if let Some((second, after)) = spaced.or_else(|| next_group(rest))
        && let (Ok(row), Ok(column)) = (first.parse(), second.parse())
        && first.len().max(second.len()) <= 2
        && !in_chain
        && next_group(after).is_none()
    {
        return (Token::Cell(CellName::Numbered(row, column)), after);
    }
    let mut digits = first.to_owned();
    while let Some((group, after)) = next_group(rest).filter(|(group, _)| group.len() == 3 && !in_chain) {
        digits += group;
        rest = after;
    }
    if let Some((zeros, after)) = rest.strip_prefix('.').map(split_digits)
        && zeros.bytes().all(|digit| digit == b'0')
    {
        rest = after;
    }
    (digits.parse().map_or(Token::Unusable, Token::Number), rest)
}
