//! The `draw` request.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use super::{Answer, Failure};
use crate::model::{Cage, Cell, Kind, Progress, Puzzle};
use crate::render::{Picture, svg};
use crate::step::{Changes, Position, Step};

#[derive(Deserialize)]
pub(super) struct Drawing {
    puzzle: Sketch,
    /// The steps already taken.
    before: Option<Vec<Changes>>,
    step: Option<Step>,
    #[serde(default)]
    faults: Vec<Cell>,
    #[serde(default)]
    hatch: bool,
}

/// A puzzle that may be half entered or wrong. It need only lie within its grid.
#[derive(Deserialize)]
struct Sketch {
    kind: Kind,
    size: u8,
    cages: Vec<Cage>,
    #[serde(default)]
    givens: BTreeMap<Cell, u8>,
    #[serde(default)]
    progress: Progress,
    meta: Option<serde_json::Value>,
}

impl Sketch {
    fn into_puzzle(self) -> Result<Puzzle, Failure> {
        let Self { kind, size, cages, givens, progress, meta } = self;
        if let Some(fault) = kind.size_flaw(size.into()) {
            return Err(Failure::new(fault));
        }
        let caged = || cages.iter().flat_map(|cage| &cage.cells);
        let digits = || givens.iter().chain(&progress.digits);
        let mut cells = caged().chain(digits().map(|(cell, _)| cell)).chain(progress.marks.keys());
        let marks = progress.marks.values().flat_map(|marks| marks.iter());
        if let Some(cell) = cells.find(|cell| cell.row().max(cell.column()) > size) {
            Err(Failure::new(format_args!("{cell} is outside a {size}×{size} grid")))
        } else if let Some(digit) =
            digits().map(|(_, &digit)| digit).chain(marks).find(|digit| !(1..=size).contains(digit))
        {
            Err(Failure::new(format_args!("{digit} is not a digit of a {size}×{size} grid")))
        } else if let Some(cell) = caged().duplicates().next() {
            Err(Failure::new(format_args!("{cell} is caged twice")))
        } else if cages.iter().any(|cage| cage.cells.is_empty()) {
            Err(Failure::new("a cage has no cells"))
        } else {
            let cages = cages.into_iter().map(|cage| Cage::new(cage.target, cage.op, cage.cells)).collect();
            Ok(Puzzle { givens, progress, meta, ..Puzzle::assemble(kind, size, cages) })
        }
    }
}

impl Drawing {
    pub fn draw(self) -> Answer {
        let puzzle = self.puzzle.into_puzzle()?;
        let mut position = Position::start(&puzzle);
        self.before.iter().flatten().for_each(|changes| position.change(changes));
        let picture = match (&self.step, &self.before) {
            (Some(step), _) => Picture::step(&position, step),
            (None, Some(_)) => Picture::position(&position),
            (None, None) => Picture::puzzle(&puzzle),
        };
        let picture = picture.coordinates(true).faults(self.faults);
        let picture = if self.hatch { picture.hatch_uncaged() } else { picture };
        let ((start, side), (digits, marks)) = (picture.grid_share(), picture.written());
        Ok(json!({"svg": svg(&picture), "grid": {"start": start, "side": side}, "digits": digits, "marks": marks}))
    }
}
