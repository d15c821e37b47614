//! A player's bookkeeping: automatic pencil marks, and the combinations that a cage has left.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Answer, Failure};
use crate::combos::Combos;
use crate::model::{Cage, Cell, Digits, Kind, Op, Progress, Puzzle};
use crate::step::Position;

/// A cage with more is of no help as a list, and is not listed.
const MOST_COMBOS: usize = 200;
/// Likewise a Calcudoku's cage of more cells.
const MOST_CELLS: usize = 7;
/// Digits tried in one combination, after which it is taken to fit.
const MOST_TRIES: u32 = 2_000;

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
    let puzzle = position.puzzle();
    let cells = u8::try_from(cage.cells.len()).ok()?;
    if puzzle.kind == Kind::Calcudoku && cage.cells.len() > MOST_CELLS {
        return None;
    }
    let repeats = if puzzle.kind == Kind::Killer { 1 } else { cells };
    let rows =
        Combos::new(puzzle.kind, puzzle.size, cells).op(cage.op).target(cage.target).repeats(repeats).table().ok()?;
    let blank = Puzzle { givens: BTreeMap::new(), progress: Progress::default(), meta: None, ..puzzle.clone() };
    let (at_first, now) = (Slots::new(&Position::start(&blank), cage), Slots::new(position, cage));
    let all = rows.iter().flat_map(|row| row.combos().iter().map(|digits| (row.op(), digits)));
    let possible = all.filter(|(_, digits)| at_first.take(digits)).take(MOST_COMBOS + 1);
    let combos =
        possible.map(|(op, digits)| Combo { op, digits: digits.clone(), fits: now.take(digits) }).collect_vec();
    (combos.len() <= MOST_COMBOS).then_some(combos)
}

/// A cage's cells with their candidates, the most constrained first.
struct Slots(Vec<(Cell, Digits)>);

impl Slots {
    fn new(position: &Position<'_>, cage: &Cage) -> Self {
        let slots = cage.cells.iter().map(|&cell| (cell, position.candidates(cell)));
        Self(slots.sorted_by_key(|(_, candidates)| candidates.len()).collect())
    }

    /// Whether the digits can go into the cells with none twice in a line.
    fn take(&self, digits: &[u8]) -> bool {
        let anywhere = self.0.iter().fold(Digits::NONE, |all, &(_, candidates)| all | candidates);
        digits.iter().all(|&digit| anywhere.contains(digit)) && self.fill(&mut digits.to_vec(), 0, &mut 0)
    }

    /// The first `done` digits are in their cells.
    fn fill(&self, digits: &mut [u8], done: usize, tries: &mut u32) -> bool {
        let Some(&(cell, candidates)) = self.0.get(done) else { return true };
        let in_line = |other: Cell| other.row() == cell.row() || other.column() == cell.column();
        let seen = self.0.iter().zip(&digits[..done]).filter(|(slot, _)| in_line(slot.0)).map(|(_, &digit)| digit);
        let mut untried = candidates - seen.collect();
        (done..digits.len()).any(|next| {
            if !untried.contains(digits[next]) {
                return false;
            }
            untried -= Digits::only(digits[next]);
            *tries += 1;
            digits.swap(done, next);
            let filled = *tries > MOST_TRIES || self.fill(digits, done + 1, tries);
            digits.swap(done, next);
            filled
        })
    }
}
