//! A player's bookkeeping: automatic pencil marks, and the combinations that a cage has left.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Answer, Failure};
use crate::cages::{Clue, Filler, Listing};
use crate::model::{Cage, Cell, Digits, Op, Puzzle};
use crate::step::Position;

/// A cage with more is of no help as a list, and is not listed.
const MOST_COMBOS: usize = 200;
/// Likewise a Calcudoku's cage of more cells.
const MOST_CELLS: usize = 7;
/// In more cells than this, a combination is taken to fit if the cells have its digits between them.
const MOST_MATCHED: usize = 9;
const MOST_TRIES: u32 = 200_000;

#[derive(Serialize)]
struct Combo {
    op: Op,
    digits: Vec<u8>,
    /// Whether it can be arranged among the player's digits and marks.
    fits: bool,
}

/// For each open cell, the digits that it does not see and that some combination of its cage still has.
pub(super) fn automatic(puzzle: &Puzzle) -> Value {
    let position = Position::start(puzzle);
    let open = puzzle.cells().filter(|&cell| position.digit(cell).is_none());
    let mut marks: BTreeMap<Cell, Digits> = open.map(|cell| (cell, position.candidates(cell))).collect();
    for cage in &puzzle.cages {
        let Some(combos) = combos(&position, cage) else { continue };
        let left: Digits = combos.into_iter().filter(|combo| combo.fits).flat_map(|combo| combo.digits).collect();
        for &cell in &cage.cells {
            marks.entry(cell).and_modify(|marks| *marks &= left);
        }
    }
    json!({"marks": marks})
}

/// The cells that the cell sees, and its cage's combinations.
pub(super) fn around(puzzle: &Puzzle, cell: Cell) -> Answer {
    if !puzzle.cells().contains(&cell) {
        return Err(Failure::new(format_args!("{cell} is outside the grid")));
    }
    let combos = puzzle.cage_at(cell).and_then(|cage| combos(&Position::start(puzzle), cage));
    Ok(json!({"sees": puzzle.peers(cell).sorted().dedup().collect_vec(), "combos": combos}))
}

/// The combinations that the cage's shape allows, unless there are too many.
fn combos(position: &Position<'_>, cage: &Cage) -> Option<Vec<Combo>> {
    let (puzzle, cells) = (position.puzzle(), &cage.cells);
    if !puzzle.cage_digits_differ() && cells.len() > MOST_CELLS {
        return None;
    }
    let differ = |a: Cell, b: Cell| puzzle.peers(a).contains(&b);
    let at_first = Filler::new(cells, |_| Digits::all(puzzle.size), differ);
    let now = Filler::new(cells, |cell| position.candidates(cell), differ);
    let anywhere = cells.iter().fold(Digits::NONE, |all, &cell| all | position.candidates(cell));
    let most = vec![if puzzle.cage_digits_differ() { 1 } else { cells.len() as u8 }; puzzle.size.into()];
    let mut combos = Vec::new();
    let flow = Listing::new(Clue::of(cage), cells.len(), &most).max_tries(MOST_TRIES).each(|op, combo| {
        if !combo.repeats() || at_first.can_fill(combo) {
            let fits = combo.digits.is_subset(anywhere) && (cells.len() > MOST_MATCHED || now.can_fill(combo));
            combos.push(Combo {
                op: if cage.op == Op::Hidden { op } else { cage.op },
                digits: combo.iter().collect(),
                fits,
            });
        }
        if combos.len() > MOST_COMBOS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    combos.sort_by(|a, b| (a.op, &a.digits).cmp(&(b.op, &b.digits)));
    flow.is_continue().then_some(combos)
}
