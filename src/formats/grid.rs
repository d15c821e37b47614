//! A player's grid of digits, as they would type it.

use itertools::Itertools;

use super::draft::{Draft, Source, Spot};
use super::error::PuzzleError;
use super::limits;
use super::text::decode_whole;
use crate::model::{Progress, Puzzle};
use crate::printable::quoted;

const EMPTY: [&str; 9] = ["", ".", "0", "_", "-", "?", "*", "x", "·"];

impl Puzzle {
    /// The same puzzle with the digits of a typed grid as its progress.
    ///
    /// The grid is rows of digits with `.`, `0` or `_` for an empty cell, on one line or many. Spaces, commas and
    /// rules between boxes are optional. Digits above 9 are numbers set apart, or the letters `A` to `G`.
    pub fn with_grid(self, grid: impl AsRef<[u8]>) -> Result<Self, PuzzleError> {
        let text = decode_whole(grid.as_ref());
        let mut draft = Draft::new(Source { text: &text, first_line: 1, file: None });
        let mut progress = Progress::default();
        for (cell, entry) in self.cells().zip(entries(&text, self.size.into(), &mut draft)) {
            let letter = || u8::from_str_radix(entry, 17).ok().filter(|_| entry.len() == 1);
            match entry.parse().ok().or_else(letter).filter(|digit| (1..=self.size).contains(digit)) {
                Some(digit) if self.givens.get(&cell) == Some(&digit) => {}
                Some(digit) => progress = progress.with_digit(cell, digit),
                None if EMPTY.contains(&entry) => {}
                None => {
                    let size = self.size;
                    draft
                        .fault_at(entry, format!("{} at {cell} is not a digit from 1 to {size} or `.`", quoted(entry)));
                }
            }
        }
        if draft.has_faults() { Err(draft.into_error(false)) } else { self.with_progress(progress) }
    }
}

/// What is written for each cell, or nothing if the count is off.
fn entries<'a>(text: &'a str, size: usize, draft: &mut Draft<'_>) -> Vec<&'a str> {
    if text.len() > limits::TEXT_BYTES {
        draft.fault(Spot::Nowhere, limits::too_long(limits::TEXT_BYTES));
        return Vec::new();
    }
    let lines = text.split(['\n', '/']).filter_map(|line| line.split('#').next());
    let rows = lines.filter(|line| !is_rule(line, size)).map(|line| (line, row(line, size))).collect_vec();
    let count: usize = rows.iter().map(|(_, row)| row.len()).sum();
    let uneven = rows.iter().filter(|(_, row)| rows.len() == size && row.len() != size).collect_vec();
    for (line, row) in &uneven {
        draft.fault_at(line, format!("this row has {} cells, not {size}", row.len()));
    }
    if uneven.is_empty() && count != size * size {
        let message = format!("the grid has {count} cells, not {}; write `.` for an empty one", size * size);
        draft.fault(Spot::Nowhere, message);
    }
    if draft.has_faults() { Vec::new() } else { rows.into_iter().flat_map(|(_, row)| row).collect() }
}

/// Whether the line is blank, or only parts boxes. Exactly a row of dashes is a row of empty cells.
fn is_rule(line: &str, size: usize) -> bool {
    let is_drawn = |c: char| " -+=|".contains(c) || ('─'..='╿').contains(&c);
    let empty_row = !line.contains('+') && line.matches('-').count() == size;
    let blank = line.trim().is_empty() && line.matches('\t').count() + 1 != size;
    blank || (line.chars().all(is_drawn) && !empty_row)
}

fn row(line: &str, size: usize) -> Vec<&str> {
    let fields = line.split([',', ';', '\t']).map(str::trim).collect_vec();
    if fields.len() >= size && fields[size..].iter().all(|field| field.is_empty()) {
        return fields[..size].to_vec();
    }
    let parts = |c: char| c.is_whitespace() || ",;|│┃║[]".contains(c);
    let words = line.split(parts).filter(|word| !word.is_empty()).collect_vec();
    if size > 9 && [size, size * size].contains(&words.len()) && words.iter().all(|word| word.len() <= 2) {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}
