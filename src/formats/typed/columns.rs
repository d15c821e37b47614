//! A spreadsheet's heading row, and the columns under it that are no part of a cage.

use std::borrow::Cow;

use itertools::Itertools;

use crate::formats::draft::Draft;
use crate::formats::text;
use crate::printable::quoted;

const TARGETS: [&str; 6] = ["target", "sum", "total", "value", "result", "clue"];
const OPERATIONS: [&str; 4] = ["op", "operation", "operator", "sign"];
const CELLS: [&str; 5] = ["cell", "cells", "row", "col", "column"];
const REMARKS: [&str; 7] = ["remark", "remarks", "note", "notes", "comment", "comments", "description"];
/// Beside columns of targets and cells, these only name the cage.
const LABELS: [&str; 5] = ["cage", "id", "no", "name", "label"];
/// A heading is looked for this far down.
const TITLE_LINES: usize = 20;

/// Whether a heading is one of these. That of a cell may have a number.
fn is_one_of(heading: &str, names: &[&str]) -> bool {
    let heading = heading.trim_matches([' ', '"', '.', ':']);
    let stem = heading.trim_end_matches(|sign: char| sign.is_ascii_digit() || " _".contains(sign));
    names.iter().any(|name| name.eq_ignore_ascii_case(if names == CELLS { stem } else { heading }))
}

fn delimiter(line: &str) -> Option<char> {
    ['\t', ';', ',', '|'].into_iter().find(|&sign| line.contains(sign))
}

/// The columns of a heading row, each with whether it is skipped.
fn headings(line: &str) -> Option<Vec<(&str, bool)>> {
    let headings = line.split(delimiter(line)?).collect_vec();
    let count = |names: &[&str]| headings.iter().filter(|heading| is_one_of(heading, names)).count();
    let known: usize = [&TARGETS[..], &OPERATIONS, &CELLS, &REMARKS, &LABELS].into_iter().map(count).sum();
    let has_digit = |heading: &&str| heading.contains(|sign: char| sign.is_ascii_digit());
    let is_data = |heading: &&str| has_digit(heading) && !is_one_of(heading, &CELLS);
    let has_labels = count(&TARGETS) > 0 && count(&CELLS) > 0;
    let is_skipped = |heading: &str| is_one_of(heading, &REMARKS) || (has_labels && is_one_of(heading, &LABELS));
    let is_heading = known >= 2 && count(&TARGETS) > 0 && !headings.iter().any(is_data);
    is_heading.then(|| headings.iter().map(|&heading| (heading, is_skipped(heading))).collect())
}

/// Takes the line if it is a heading row.
pub(super) fn take_heading(line: &str, draft: &mut Draft<'_>) -> bool {
    let Some(columns) = headings(line) else {
        // With spaces alone: `Sum Cell 1 Cell 2`.
        let mut words = text::fields(line).filter(|word| word.parse::<u8>().is_err());
        let starts_well = text::fields(line).nth(1).is_some_and(|word| word.parse::<u8>().is_err());
        return starts_well
            && words.next().is_some_and(|word| is_one_of(word, &TARGETS))
            && words.all(|word| is_one_of(word, &CELLS) || is_one_of(word, &OPERATIONS));
    };
    for (heading, _) in columns.into_iter().filter(|&(_, is_skipped)| is_skipped) {
        draft.note(draft.spot(heading), format!("the column {} is skipped", quoted(heading.trim_matches([' ', '"']))));
    }
    true
}

/// The text with blanks in the skipped columns. A last column runs to the end of its line.
pub(in crate::formats) fn without_remarks(text: Cow<'_, str>) -> Cow<'_, str> {
    let lines = text.split_inclusive('\n').take(TITLE_LINES).filter(|_| !text.starts_with('{'));
    let found = lines
        .filter(|line| !text::content(line).is_empty())
        .find_map(|line| Some((line, headings(line.trim_end_matches('\n'))?)));
    let Some((line, columns)) = found.filter(|(_, columns)| columns.iter().any(|&(_, is_skipped)| is_skipped)) else {
        return text;
    };
    let (above, below) = text.split_at(line.as_ptr().addr() - text.as_ptr().addr() + line.len());
    let (mut column, mut in_quotes, mut is_first) = (0, false, true);
    let delimiter = delimiter(line);
    let blanked = below.chars().map(|sign| {
        // A quote inside a field that does not start with one is only a character.
        in_quotes ^= sign == '"' && (in_quotes || is_first);
        let is_end = !in_quotes && (sign == '\n' || Some(sign) == delimiter);
        is_first = is_end || (is_first && sign == ' ') || (sign == '"' && !in_quotes);
        if is_end {
            column = if sign == '\n' { 0 } else { (column + 1).min(columns.len() - 1) };
        }
        if columns[column].1 && !is_end && sign != '\n' { ' ' } else { sign }
    });
    above.chars().chain(blanked).collect::<String>().into()
}
