//! SudokuWiki's link: after `bd=`, a colour for each cell, a comma, and two digits of total for each cell.

use super::{Code, Joined, find_ignoring_case, stop};
use crate::formats::Format;
use crate::formats::caging::{WrittenClue, areas, borders};
use crate::formats::draft::Draft;
use crate::formats::text::split_digits;
use crate::model::{Cell, Kind};

pub(super) const CODE: Code = Code { format: Format::SudokuwikiUrl, start, signs: ",", read };

const SIZE: u8 = 9;
const CELLS: usize = 81;

fn start(line: &str) -> Option<usize> {
    let in_link = find_ignoring_case(line, "?bd=").or_else(|| find_ignoring_case(line, "&bd=")).map(|start| start + 4);
    let (colours, rest) = split_digits(line);
    in_link
        .or((colours.len() == CELLS && rest.len() > 2 && rest.starts_with(',') && !rest.ends_with(",,")).then_some(0))
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let (colours, rest) = split_digits(&joined.text);
    let (totals, rest) = split_digits(rest.strip_prefix(',').unwrap_or(rest));
    if colours.len() != CELLS || totals.len() != 2 * CELLS || !rest.is_empty() {
        let found = format!("found {} digits and then {}", colours.len(), totals.len());
        let message = format!("expected {CELLS} colours, a comma and {} digits of totals; {found}", 2 * CELLS);
        return stop(draft, joined.spot(rest), message);
    }
    draft.set_grid(Kind::Killer, SIZE.into(), joined.spot(colours))?;
    let total = |cell: Cell| &totals[2 * cell.index(SIZE)..][..2];
    let clue = |cell| {
        Some((cell, WrittenClue { target: total(cell).parse().ok()?, op: None, spot: joined.spot(total(cell)) }))
    };
    let clues = draft.puzzle.cells().filter(|&cell| total(cell) != "00").filter_map(clue).collect();
    let open = borders(SIZE).filter(|&(one, other)| colours.as_bytes()[one] == colours.as_bytes()[other]);
    draft.add_areas(&areas(SIZE, open), &clues, |cell| joined.spot(total(cell)));
    Some(())
}
