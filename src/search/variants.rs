//! Cages with no clue, and the relations between cages.

use super::constraint::Constraint;
use super::engine::Engine;
use super::geometry::spot;
use super::grid::{Clash, Outcome};
use super::handler::Origin;
use crate::cages::Order;
use crate::model::{Cage, CellSet, Comparison, Puzzle};

/// A cage of different digits is kept as a list of its sets if it has no more than any cage of a 9×9 has.
const MOST_SETS: usize = 126;

pub(super) fn set_up(puzzle: &Puzzle, engine: &mut Engine) -> Outcome {
    if puzzle.relations.is_empty() && puzzle.cages.iter().all(Cage::has_clue) {
        return Ok(());
    }
    let (order, digits) = (Order::new(puzzle), engine.grid.geometry.digits);
    let ranges = order.ranges(|_| true).ok_or(Clash)?;
    let area = |cage: usize| puzzle.cages[cage].cells.iter().map(|&cell| usize::from(spot(cell))).collect();
    for (index, cage) in puzzle.cages.iter().enumerate().filter(|(_, cage)| !cage.has_clue()) {
        let sums = Constraint::of_sums(area(index), CellSet::EMPTY, ranges[index].0..=ranges[index].1, digits);
        let sets =
            (1..=cage.cells.len()).fold(1, |sets, at| sets * (usize::from(puzzle.size) + 1).saturating_sub(at) / at);
        if puzzle.cage_digits_differ() && sets > MOST_SETS {
            engine.add(Constraint::of_cage(cage, digits), Origin::Clue)?;
        } else if puzzle.cage_digits_differ() {
            engine.add(sums, Origin::Clue)?;
        }
    }
    for &(left, is, right) in &order.relations {
        let (least, most) = (ranges[left].0 - ranges[right].1, ranges[left].1 - ranges[right].0);
        let gaps = (least..=most).filter(|&gap| Comparison::of(gap, 0) == is);
        engine.add(Constraint::of_sums(area(left), area(right), gaps, digits), Origin::Clue)?;
    }
    Ok(())
}
