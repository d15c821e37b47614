//! Arguments about the combinations of one or two cages or hidden cages.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{show_cells, show_digits};
use crate::model::{Cell, Digits, House};
use crate::step::reason::Measure;
use crate::step::{Combo, Premise};
use crate::verify::conclusion::Lemma;
use crate::verify::constraint::{Constraint, Marks, PRIMES, SLOTS, measure_of, same_cells};
use crate::verify::scope::Scope;
use crate::verify::{Checked, require};

pub(super) fn last_cell(scope: &Scope, group: Premise, cell: Cell) -> Checked<Lemma> {
    let constraints = scope.group(group)?;
    let cells = &constraints[0].cells;
    require!(cells.contains(&cell), "{cell} is not in {group}");
    require!(
        cells.iter().all(|&other| other == cell || scope.marks()[other].len() <= 1),
        "{group} has other open cells"
    );
    Ok(constraints)
}

pub(super) fn combinations(scope: &Scope, group: Premise, combos: &[Combo], left: &[Combo]) -> Checked<Lemma> {
    narrow(scope, group, scope.group(group)?, combos, left)
}

pub(super) fn needed(
    scope: &Scope,
    house: House,
    digit: u8,
    group: Premise,
    combos: &[Combo],
    left: &[Combo],
) -> Checked<Lemma> {
    let mut constraints = scope.group(group)?;
    let places = scope.places(scope.house(house)?, digit)?;
    require!(
        places.iter().all(|cell| constraints[0].cells.contains(cell)),
        "{digit} has a place in {house} outside {group}"
    );
    constraints.push(Constraint::holding(&places, [digit], 1));
    narrow(scope, group, constraints, combos, left)
}

pub(super) fn locked(scope: &Scope, group: Premise, combos: &[Combo], digits: Digits) -> Checked<Lemma> {
    let constraints = scope.group(group)?;
    check_list(scope, group, &constraints, scope.marks(), combos)?;
    if let Some(combo) = combos.iter().find(|combo| !digits.is_subset(combo.iter().copied().collect())) {
        return Err(format!("{} does not hold all of {digits}", show_digits(combo)));
    }
    Ok(vec![Constraint::one_of(&constraints[0].cells, combos)])
}

/// Checks that `combos` are all that the group has, whatever the candidates, and `left` all that the constraints now allow.
fn narrow(scope: &Scope, group: Premise, mut constraints: Lemma, combos: &[Combo], left: &[Combo]) -> Checked<Lemma> {
    if !combos.is_empty() {
        check_list(scope, group, &scope.group(group)?, &Marks([Digits::all(scope.grid.puzzle.size); SLOTS]), combos)?;
        let listed: BTreeSet<&Combo> = combos.iter().collect();
        require!(left.iter().all(|combo| listed.contains(combo)), "it keeps a combination that it did not list");
    }
    if !(combos.is_empty() && left.is_empty()) {
        check_list(scope, group, &constraints, scope.marks(), left)?;
        constraints.push(Constraint::one_of(&constraints[0].cells, left));
    }
    Ok(constraints)
}

/// Checks that each combination satisfies the group, which is the first constraint, and that no other fits.
fn check_list(scope: &Scope, group: Premise, constraints: &[Constraint], marks: &Marks, combos: &[Combo]) -> Checked {
    let Constraint { cells, law } = &constraints[0];
    for combo in combos {
        scope.spend(constraints[0].cost())?;
        combo.iter().try_for_each(|&digit| scope.grid.check_digit(digit))?;
        let suits = combo.len() == cells.len() && combo.is_sorted() && law.holds(combo);
        require!(suits, "{} is not a combination of {group}", show_digits(combo));
    }
    let listed: BTreeSet<&[u8]> = combos.iter().map(Vec::as_slice).collect();
    match scope.find_unlisted(constraints, marks, cells, &|combo| listed.contains(combo))? {
        Some(combo) => Err(format!("it leaves out {}, which {group} can hold", show_digits(&combo))),
        None => Ok(()),
    }
}

pub(super) fn factors(scope: &Scope, group: Premise, rest: u64) -> Checked<Lemma> {
    let constraints = scope.group(group)?;
    let known = constraints[0].cells.iter().filter_map(|&cell| scope.marks()[cell].single()).collect_vec();
    let mut product = Some(1u64);
    for prime in PRIMES {
        let totals = constraints[0].law.totals(Measure::Prime(prime)).unwrap_or_default();
        let total = totals.first().ok_or_else(|| format!("{group} is not a product"))?;
        let Ok(power) = u32::try_from(total - measure_of(Measure::Prime(prime), known.iter().copied())) else {
            return Ok(vec![Constraint::impossible()]);
        };
        product = product.and_then(|product| product.checked_mul(u64::from(prime).checked_pow(power)?));
    }
    require!(product == Some(rest), "the known cells of {group} do not leave {rest}");
    Ok(constraints)
}

pub(super) fn joint(scope: &Scope, groups: &[Premise], cells: &[Cell], fillings: &[Vec<u8>]) -> Checked<Lemma> {
    let lemma: Lemma = groups.iter().map(|&group| scope.group(group)).flatten_ok().try_collect()?;
    let all = lemma.iter().flat_map(|constraint| &constraint.cells).copied().unique().collect_vec();
    require!(same_cells(&all, cells), "its groups' cells are {}", show_cells(&all));
    let constraints = lemma.iter().collect_vec();
    for filling in fillings {
        let mut marks = scope.marks().clone();
        cells.iter().zip(filling).for_each(|(&cell, &digit)| marks[cell] &= Digits::from_iter([digit]));
        let fits = filling.len() == cells.len() && scope.can_hold(&constraints, &marks)?;
        require!(fits, "[{}] is not a filling of its groups", filling.iter().take(20).format(","));
    }
    let listed: BTreeSet<&Vec<u8>> = fillings.iter().collect();
    let read = |marks: &Marks| cells.iter().filter_map(|&cell| marks[cell].single()).collect_vec();
    match scope.find_filling(&constraints, scope.marks(), &|marks| !listed.contains(&read(marks)))? {
        Some(marks) => Err(format!("it leaves out the filling [{}]", read(&marks).iter().format(","))),
        None => Ok(lemma),
    }
}
