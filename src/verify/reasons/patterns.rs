//! Singles, subsets, fish and wings: arguments that count a digit's places.

use itertools::Itertools;

use crate::model::{Cell, Digits, House};
use crate::step::Premise;
use crate::verify::conclusion::Lemma;
use crate::verify::constraint::Constraint;
use crate::verify::scope::{Scope, union};
use crate::verify::{Checked, require};

pub(super) fn naked_single(scope: &Scope, cell: Cell) -> Checked<Lemma> {
    require!(scope.marks()[cell].len() <= 1, "{cell} still has the candidates {}", scope.marks()[cell]);
    Ok(vec![Constraint::naming(&[cell])])
}

pub(super) fn hidden_single(scope: &Scope, house: House, digit: u8) -> Checked<Lemma> {
    let places = scope.places(scope.house(house)?, digit)?;
    require!(places.len() <= 1, "{digit} still has {} places in {house}", places.len());
    Ok(vec![Constraint::holding(&places, [digit], 1)])
}

pub(super) fn naked_subset(scope: &Scope, within: &[Premise], cells: &[Cell], digits: Digits) -> Checked<Lemma> {
    scope.check_all_differ(cells)?;
    for &premise in within {
        let around = &scope.cited(premise)?.cells;
        require!(cells.iter().all(|cell| around.contains(cell)), "its cells do not all lie in {premise}");
    }
    let held = union(scope.marks(), cells);
    require!(held.is_subset(digits), "its cells may hold {held}, not only {digits}");
    require!(digits.len() <= cells.len(), "it has more digits than cells");
    if held.len() < cells.len() {
        return Ok(vec![Constraint::impossible()]);
    }
    Ok(digits.iter().map(|digit| Constraint::holding(cells, [digit], 1)).collect())
}

pub(super) fn hidden_subset(scope: &Scope, house: House, cells: &[Cell], digits: Digits) -> Checked<Lemma> {
    let around = scope.house(house)?;
    require!(cells.len() <= digits.len(), "it has more cells than digits");
    require!(
        cells.iter().all_unique() && cells.iter().all(|cell| around.contains(cell)),
        "its cells are not {house}'s"
    );
    for digit in digits.iter() {
        let places = scope.places(around, digit)?;
        require!(places.iter().all(|place| cells.contains(place)), "{digit} has another place in {house}");
    }
    Ok(vec![Constraint::holding(cells, digits.iter(), digits.len())])
}

/// The bases hold the digit once each. Unless a fin takes it, those are all that the covers can hold.
pub(super) fn fish(scope: &Scope, digit: u8, bases: &[House], covers: &[House], fins: &[Cell]) -> Checked<Lemma> {
    require!(bases.len() == covers.len(), "it has {} bases and {} covers", bases.len(), covers.len());
    require!(bases.iter().all_unique() && fins.iter().all_unique(), "it counts a base or a fin twice");
    let places_in = |houses: &[House]| -> Checked<Vec<Cell>> {
        houses.iter().map(|&house| scope.places(scope.house(house)?, digit)).flatten_ok().collect()
    };
    let (body, covered) = (places_in(bases)?, places_in(covers)?);
    require!(body.iter().all_unique(), "its bases share a place for {digit}");
    require!(fins.iter().all(|fin| body.contains(fin)), "a fin is no place for {digit} in its bases");
    if let Some(stray) = body.iter().find(|cell| !covered.contains(cell) && !fins.contains(cell)) {
        return Err(format!("{stray} may hold {digit}, and is in no cover"));
    }
    let loses = |&cell: &Cell| !body.contains(&cell) && fins.iter().all(|&fin| scope.differ(cell, fin));
    Ok(vec![Constraint::holding(&covered.into_iter().filter(loses).collect_vec(), [digit], 0)])
}

pub(super) fn wing(scope: &Scope, pivot: Cell, pincers: &[Cell], digit: u8) -> Checked<Lemma> {
    let cells = [&[pivot], pincers].concat();
    let without = Constraint::holding(&cells, [digit], 0);
    require!(!scope.can_hold(&[&without], scope.marks())?, "its pivot and pincers can all do without {digit}");
    Ok(vec![without.denied()])
}
