//! The Interactive Sudoku Solver's string: items that start with `.`, whose arguments start with `~`.

use itertools::Itertools;

use super::{Code, Joined, find_ignoring_case, stop, word_starts};
use crate::formats::Format;
use crate::formats::draft::{Draft, Spot};
use crate::model::{Cell, Kind, Op};
use crate::printable::quoted;

pub(super) const CODE: Code = Code { format: Format::IssString, start, signs: ".~_-", read };

fn start(line: &str) -> Option<usize> {
    find_ignoring_case(line, ".cage~").or_else(|| find_ignoring_case(line, ".~r"))?;
    word_starts(line).find(|&start| line[start..].starts_with('.'))
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let mut size = 9;
    for item in joined.text.split('.').filter(|item| !item.is_empty()) {
        let parts = item.split('~').collect_vec();
        let read = match (parts[0].to_ascii_lowercase().as_str(), &parts[1..]) {
            ("cage", [total, cells @ ..]) => read_cage(total, cells, joined, draft),
            ("" | "given", givens) => givens.iter().try_for_each(|given| read_given(given, joined, draft)),
            ("shape", [shape]) => match shape.split_once(['x', 'X']).filter(|(height, width)| height == width) {
                Some((side, _)) => side.parse().ok().map(|side| size = side),
                None => None,
            }
            .or_else(|| stop(draft, joined.spot(shape), format!("{} is not a square grid", quoted(shape)))),
            ("cage", []) => stop(draft, joined.spot(item), "this cage has no target"),
            _ => {
                draft.unknown_rule(joined.spot(item), &quoted(parts[0]));
                None
            }
        };
        draft.lost_cells |= read.is_none();
    }
    draft.set_grid(Kind::Killer, size, Spot::Nowhere)?;
    draft.allow_uncaged();
    Some(())
}

/// Rows and columns above 9 are letters.
fn read_cell(name: &str, joined: &Joined, draft: &mut Draft<'_>) -> Option<Cell> {
    let number = |digit: u8| char::from(digit).to_digit(17).map(|number| number as u8);
    let cell = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => {
            number(row).zip(number(column)).and_then(|(row, column)| Cell::new(row, column))
        }
        _ => name.parse().ok(),
    };
    cell.or_else(|| stop(draft, joined.spot(name), format!("{} is not a cell such as R4C7", quoted(name))))
}

fn read_cage(total: &str, cells: &[&str], joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let spot = joined.spot(total);
    let target =
        total.parse().ok().or_else(|| stop(draft, spot.clone(), format!("{} is not a target", quoted(total))))?;
    if target == 0 {
        draft.unknown_rule(spot, "a cage with no total");
        return None;
    }
    let cells: Option<Vec<_>> =
        cells.iter().map(|name| Some((read_cell(name, joined, draft)?, joined.spot(name)))).collect();
    draft.add_cage(target, Op::Add, spot, cells?);
    Some(())
}

fn read_given(given: &str, joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let spot = joined.spot(given);
    match given.split_once('_').map(|(name, digits)| (name, digits, digits.parse())) {
        Some((name, _, Ok(digit))) => read_cell(name, joined, draft).map(|cell| draft.add_given(cell, digit, spot)),
        Some((_, digits, _)) if digits.contains('_') => {
            draft.unknown_rule(spot, "a cell limited to certain digits");
            None
        }
        _ => stop(draft, spot, format!("{} is not a given such as R3C2_5", quoted(given))),
    }
}
