//! Cases: that they leave no possibility out, and that each reaches the step's conclusion.

use itertools::Itertools;

use super::constraint::same_cells;
use super::grid::Grid;
use super::scope::Scope;
use super::{Checked, require};
use crate::model::Cell;
use crate::step::reason::Split;
use crate::step::{Case, Changes, Claim, Step};

/// Checks that one of the cases' assumptions must be true.
pub(super) fn check_cover(scope: &Scope, split: &Split, cases: &[Case]) -> Checked {
    let check_tried = |cell: Cell, digit: u8| {
        let option = Changes { places: [(cell, digit)].into(), ..Changes::default() };
        require!(cases.iter().any(|case| case.assume == option), "it leaves out the case that {cell} is {digit}");
        Ok(())
    };
    match *split {
        Split::Cell { cell } => {
            scope.grid.check_cell(cell)?;
            scope.marks()[cell].iter().try_for_each(|digit| check_tried(cell, digit))
        }
        Split::Places { house, digit } => {
            scope.places(scope.house(house)?, digit)?.into_iter().try_for_each(|cell| check_tried(cell, digit))
        }
        Split::Combinations { group } => {
            let constraints = scope.group(group)?;
            let cells = &constraints[0].cells;
            let tried = cases.iter().flat_map(|case| assumed_combos(&case.assume, cells));
            let tried = tried.map(|combo| combo.iter().copied().sorted().collect_vec()).collect_vec();
            let is_tried = |combo: &[u8]| tried.iter().any(|tried| tried == combo);
            match scope.find_unlisted(&constraints, scope.marks(), cells, &is_tried)? {
                Some(combo) => Err(format!("it leaves out the case that {group} is {{{}}}", combo.iter().format(","))),
                None => Ok(()),
            }
        }
    }
}

/// The combinations of which these cells are assumed to hold one, if nothing else is assumed.
fn assumed_combos<'a>(assumed: &'a Changes, cells: &[Cell]) -> &'a [Vec<u8>] {
    let is_alone = assumed.places.is_empty() && assumed.removes.is_empty();
    match &assumed.facts[..] {
        [fact] if is_alone && same_cells(&fact.cells, cells) => match &fact.claim {
            Claim::Combos(combos) => combos,
            _ => &[],
        },
        _ => &[],
    }
}

/// Checks that the case, whose steps led to this grid, ends in a contradiction or with all that the step concludes.
pub(super) fn check_end(grid: &Grid, case: &Case, step: &Step) -> Checked {
    if case.steps.iter().any(|inner| inner.contradiction) {
        return Ok(());
    }
    for (cell, digit) in step.places() {
        require!(grid.marks[cell].iter().all(|left| left == digit), "it does not show that {cell} is {digit}");
    }
    for (cell, digits) in step.removes() {
        require!(!grid.marks[cell].meets(digits), "it leaves {} in {cell}", grid.marks[cell] & digits);
    }
    Ok(())
}
