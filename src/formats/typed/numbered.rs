//! Cage lists whose cells are numbered in reading order, from 1 or 0: `14+ 2,3,7`.

use itertools::Itertools;

use super::Line;
use super::tokens::CellName;
use crate::formats::draft::{Draft, Spot};
use crate::formats::text::split_digits;

/// The numbers of a line that has nothing else but signs: its target, and then its cells.
fn numbers<'a>(line: &Line<'a>) -> Option<Vec<(u64, &'a str)>> {
    let is_lettered = line.cells.iter().any(|(_, written)| written.starts_with(char::is_alphabetic));
    if is_lettered || !line.words.is_empty() || line.is_date() {
        return None;
    }
    let (mut found, mut rest) = (Vec::new(), line.text);
    while let Some(start) = rest.find(|sign: char| sign.is_ascii_digit()) {
        let (digits, after) = split_digits(&rest[start..]);
        found.push((digits.parse().ok()?, digits));
        // A spreadsheet may write `12.0`.
        rest = after.strip_prefix(".0").map_or(after, |rest| rest.trim_start_matches('0'));
    }
    Some(found).filter(|found| found.len() > 1)
}

/// The size and the number of the first cell, if the lines name about each cell of a grid once. Rows and columns would
/// come again and again.
fn numbering(lines: &[Line<'_>], is_partial: bool) -> Option<(u64, u64)> {
    let cages = lines.iter().filter_map(numbers).collect_vec();
    let cells = cages.iter().flat_map(|numbers| &numbers[1..]).map(|&(number, _)| number).collect_vec();
    let (total, first) = (cells.len() as u64, *cells.iter().min()?);
    let size = (total + total.isqrt()).isqrt();
    let fitting = cells.iter().filter(|&&number| number <= size * size).unique().count() as u64;
    let fits = if is_partial { fitting == total && total == size * size } else { 5 * fitting >= 4 * total };
    (fits && size >= 3 && cages.len() >= 3 && first <= 2).then_some((size, first.min(1)))
}

pub(in crate::formats) fn is_present(lines: &[&str]) -> bool {
    numbering(&lines.iter().map(|line| Line::new(line)).collect_vec(), false).is_some()
}

/// Gives the lines their cells if they are numbered, and then gives the size.
pub(super) fn read(
    lines: &mut [Line<'_>],
    stated: Option<u64>,
    is_partial: bool,
    draft: &mut Draft<'_>,
) -> Option<u64> {
    let (size, first) = numbering(lines, is_partial)?;
    let size = stated.unwrap_or(size).max(1);
    for line in lines {
        let Some(numbers) = numbers(line) else { continue };
        let cell =
            |number: u64| CellName::Numbered(((number - first) / size).saturating_add(1), (number - first) % size + 1);
        line.numbers = vec![(Some(numbers[0].0), numbers[0].1)];
        line.cells = numbers[1..].iter().map(|&(number, written)| (cell(number), written)).collect();
    }
    draft.note(Spot::Nowhere, format!("read with the cells numbered row by row, from {first}"));
    Some(size)
}
