//! The `draw` request.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use super::{Answer, Failure};
use crate::model::{Cage, Cell, Houses, Kind, MAX_HOUSES, MAX_RELATIONS, Progress, Puzzle, Relation};
use crate::render::{Look, Picture, svg};
use crate::step::{Changes, Position, Step};

#[derive(Deserialize)]
pub(super) struct Drawing {
    puzzle: Sketch,
    /// The steps already taken.
    before: Option<Vec<Changes>>,
    /// The same within a what-if or a case: its assumption, and the steps that have followed.
    #[serde(default)]
    supposed: Vec<Changes>,
    step: Option<Step>,
    look: Option<Look>,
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
    #[serde(flatten)]
    houses: Houses,
    cages: Vec<Cage>,
    #[serde(default)]
    relations: Vec<Relation>,
    #[serde(default)]
    givens: BTreeMap<Cell, u8>,
    #[serde(default)]
    progress: Progress,
    meta: Option<serde_json::Value>,
}

impl Sketch {
    fn into_puzzle(self) -> Result<Puzzle, Failure> {
        let Self { kind, size, houses, cages, relations, givens, progress, meta } = self;
        let cages = cages.into_iter().map(|cage| Cage::new(cage.target, cage.op, cage.cells)).collect();
        let mut puzzle = Puzzle { houses, relations, givens, progress, meta, ..Puzzle::assemble(kind, size, cages) };
        puzzle.houses.regions.iter_mut().flatten().chain(&mut puzzle.houses.extra).for_each(|cells| cells.sort());
        undrawable(&puzzle).map_or(Ok(puzzle), |fault| Err(Failure::new(fault)))
    }
}

fn undrawable(puzzle: &Puzzle) -> Option<String> {
    let Puzzle { size, houses, cages, relations, givens, progress, .. } = puzzle;
    let caged = || cages.iter().flat_map(|cage| &cage.cells);
    let listed = || houses.regions.iter().flatten().chain(&houses.extra);
    let digits = || givens.iter().chain(&progress.digits);
    let compared = relations.iter().flat_map(|relation| [&relation.left, &relation.right]);
    let written = digits().map(|(cell, _)| cell).chain(progress.marks.keys());
    let mut cells = caged().chain(listed().flatten()).chain(compared).chain(written);
    let marks = progress.marks.values().flat_map(|marks| marks.iter());
    if let Some(fault) = puzzle.size_flaw((*size).into()) {
        Some(fault)
    } else if let Some(cell) = cells.find(|cell| cell.row().max(cell.column()) > *size) {
        Some(format!("{cell} is outside a {size}×{size} grid"))
    } else if let Some(digit) = digits().map(|(_, &digit)| digit).chain(marks).find(|it| !(1..=*size).contains(it)) {
        Some(format!("{digit} is not a digit of a {size}×{size} grid"))
    } else if let Some(cell) = caged().duplicates().next() {
        Some(format!("{cell} is caged twice"))
    } else if cages.iter().any(|cage| cage.cells.is_empty()) {
        Some("a cage has no cells".into())
    } else if listed().any(|cells| cells.is_empty() || !cells.iter().all_unique()) {
        Some("a region or a house has no cells, or has one twice".into())
    } else if listed().count() > MAX_HOUSES || relations.len() > MAX_RELATIONS {
        Some(format!("a puzzle has at most {MAX_HOUSES} houses and {MAX_RELATIONS} relations"))
    } else {
        None
    }
}

impl Drawing {
    pub fn draw(self) -> Answer {
        let puzzle = self.puzzle.into_puzzle()?;
        let mut position = Position::start(&puzzle);
        self.before.iter().flatten().chain(&self.supposed).for_each(|changes| position.change(changes));
        let picture = match (&self.step, self.look, &self.before) {
            (Some(step), ..) => Picture::step(&position, step),
            (None, Some(look), Some(_)) => Picture::near_miss(&position, look),
            (None, Some(look), None) => Picture::puzzle(&puzzle).look(&position, look),
            (None, None, Some(_)) => Picture::position(&position),
            (None, None, None) => Picture::puzzle(&puzzle),
        };
        let picture = picture.supposing(&position, &self.supposed).coordinates(true).faults(self.faults);
        let picture = if self.hatch { picture.hatch_uncaged() } else { picture };
        let ((start, side), (digits, marks)) = (picture.grid_share(), picture.written());
        Ok(json!({
            "svg": svg(&picture), "grid": {"start": start, "side": side}, "digits": digits, "marks": marks,
            "flagged": picture.flagged(), "rules": crate::text::extra_rules(&puzzle),
        }))
    }
}
