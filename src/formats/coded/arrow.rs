//! One character a cell: a cage's total in base 46, or an arrow to another cell of the cage.

use super::{Code, Joined, stop};
use crate::formats::Format;
use crate::formats::caging::{WrittenClue, groups};
use crate::formats::draft::Draft;
use crate::model::{Cell, Kind};

pub(super) const CODE: Code = Code { format: Format::ArrowString, start, signs: ARROWS, read };

const SIZE: u8 = 9;
const CELLS: usize = 81;
const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
const ARROWS: &str = "<>^v`',.";
/// The rows down and columns right that each arrow points.
const MOVES: [(i8, i8); 8] = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

fn start(line: &str) -> Option<usize> {
    let line = line.trim_end_matches(',');
    let start = line.rfind([' ', ']']).map_or(0, |end| end + 1);
    (line.len() - start == CELLS && is_piece(&line[start..])).then_some(start)
}

/// Whether a line looks like all or some of such a string.
pub(in crate::formats) fn is_piece(line: &str) -> bool {
    line.matches(['<', '^', '`']).count() * 8 >= line.len().max(9)
        && line.chars().all(|sign| sign == ' ' || TOTALS.contains(sign) || ARROWS.contains(sign))
}

fn read(joined: &Joined, draft: &mut Draft<'_>) -> Option<()> {
    let text = &joined.text;
    if text.len() != CELLS {
        return stop(draft, joined.end(), format!("expected {CELLS} characters, one a cell, but found {}", text.len()));
    }
    draft.set_grid(Kind::Killer, SIZE.into(), joined.spot(text))?;
    let sign = |cell: Cell| &text[cell.index(SIZE)..][..1];
    let heads: Vec<Option<Cell>> = draft.puzzle.cells().map(|cell| head(cell, sign)).collect();
    for (head, cells) in groups(SIZE, heads) {
        let spot = joined.spot(sign(head.unwrap_or(cells[0])));
        match head.and_then(|head| TOTALS.find(sign(head))) {
            Some(0) if cells.len() == 1 => {}
            Some(total @ 1..) => draft.add_clued(WrittenClue { target: total as u64, op: None, spot }, &cells),
            _ => draft.fault(spot, format!("the arrows from {} lead to no cage's total", cells[0])),
        }
    }
    draft.allow_uncaged();
    Some(())
}

/// Where the arrows from a cell end, unless they leave the grid or go round in a circle.
fn head<'a>(mut cell: Cell, sign: impl Fn(Cell) -> &'a str) -> Option<Cell> {
    for _ in 0..CELLS {
        let Some(arrow) = ARROWS.find(sign(cell)) else { return Some(cell) };
        let (down, right) = MOVES[arrow];
        cell = Cell::new(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?)?;
        if cell.row().max(cell.column()) > SIZE {
            break;
        }
    }
    None
}
