//! The arguments of the variants: the cross-over, the law of leftovers, and relations.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::totals::find_other_value;
use super::{show_cells, show_digits};
use crate::model::{Cell, Comparison, Digits, House};
use crate::step::reason::{CageSums, Compared, Limit, Measure};
use crate::step::{Combo, Premise};
use crate::verify::conclusion::Lemma;
use crate::verify::constraint::{Constraint, LARGEST_SUM, Law, measure_of, same_cells};
use crate::verify::scope::Scope;
use crate::verify::{Checked, require};

pub(super) fn cross_over(scope: &Scope, house: House, digit: u8, cells: &[Cell]) -> Checked<Lemma> {
    let places = scope.places(scope.house(house)?, digit)?;
    require!(same_cells(&places, cells), "the places of {digit} in {house} are {}", show_cells(&places));
    Ok(vec![Constraint::holding(&places, [digit], 1)])
}

pub(super) fn leftovers(scope: &Scope, sides: [(&[House], &[Cell]); 2], digits: Digits) -> Checked<Vec<Lemma>> {
    let cells_of = |houses: &[House]| -> Checked<Vec<Cell>> {
        let cells: Vec<Cell> =
            houses.iter().map(|&house| scope.house(house)).flatten_ok().map_ok(|&cell| cell).try_collect()?;
        require!(cells.iter().all_unique(), "the houses of one side cross");
        Ok(cells)
    };
    let [(lines, inside), (regions, outside)] = sides;
    let (of_lines, of_regions) = (cells_of(lines)?, cells_of(regions)?);
    for (own, other, stated) in [(&of_lines, &of_regions, inside), (&of_regions, &of_lines, outside)] {
        let left = own.iter().copied().filter(|cell| !other.contains(cell)).collect_vec();
        require!(same_cells(&left, stated), "the cells left over on one side are {}", show_cells(&left));
    }
    digits.iter().try_for_each(|digit| scope.grid.check_digit(digit))?;
    let count = |digit: u8| {
        let weights = [vec![1; inside.len()], vec![-1; outside.len()]].concat();
        let (measure, totals) = (Measure::Count(Digits::only(digit)), vec![lines.len() as i64 - regions.len() as i64]);
        vec![Constraint { cells: [inside, outside].concat(), law: Law::Total { measure, weights, totals } }]
    };
    Ok(digits.iter().map(count).collect())
}

/// What a relation's reason says of the cage at its end.
pub(super) struct Ending<'a> {
    pub struck: &'a [Combo],
    pub left: &'a [Combo],
    pub limits: &'a [Limit],
}

pub(super) fn relation(scope: &Scope, cages: &[CageSums], links: &[Compared], ending: &Ending) -> Checked<Vec<Lemma>> {
    let mut sums = BTreeMap::new();
    for own in cages {
        let constraints = constraints(scope, own)?;
        check_sums(scope, &constraints, &constraints[0].cells, &own.sums)?;
        sums.insert(own.cage, &own.sums);
    }
    for Compared { relation, cage, keeps } in links {
        scope.cited(Premise::Relation(*relation))?;
        let (other, is) = match scope.grid.puzzle.relation(*relation) {
            Some((left, is, right)) if left.head() == *cage => (right.head(), is),
            Some((left, is, right)) if right.head() == *cage => (left.head(), is.reversed()),
            _ => return Err(format!("relation {relation} is not about cage {cage}")),
        };
        let (own, others) =
            sums.get(cage).zip(sums.get(&other)).ok_or("it compares a cage whose sums it does not give")?;
        scope.spend(own.len().saturating_mul(others.len()))?;
        let fitting = own.iter().filter(|&&sum| others.iter().any(|&other| Comparison::of(sum, other) == is));
        require!(fitting.eq(keeps), "it misstates the sums that relation {relation} leaves to cage {cage}");
        if keeps.is_empty() {
            return Ok(vec![vec![Constraint::impossible()]]);
        }
        sums.insert(*cage, keeps);
    }
    let end = links.last().ok_or("it follows no relation")?;
    let own = cages.iter().find(|own| own.cage == end.cage).ok_or("it does not give the sums of its last cage")?;
    conclude(scope, constraints(scope, own)?, &end.keeps, ending)
}

/// The cage, and then whatever else is cited for its sums.
fn constraints(scope: &Scope, own: &CageSums) -> Checked<Lemma> {
    let mut constraints = scope.group(Premise::Cage(own.cage))?;
    constraints.extend(own.by.map(|by| scope.cited(by).cloned()).transpose()?);
    Ok(constraints)
}

/// Checks that the cells can total nothing else.
fn check_sums(scope: &Scope, constraints: &[Constraint], cells: &[Cell], sums: &[i64]) -> Checked {
    require!(sums.iter().all(|sum| (-LARGEST_SUM..LARGEST_SUM).contains(sum)), "its sums are far too large");
    scope.spend(cells.len() * 16 + sums.len())?;
    let extreme = |end: fn(Digits) -> Option<u8>| {
        measure_of(Measure::Sum, cells.iter().filter_map(|&cell| end(scope.marks()[cell])))
    };
    let listed: BTreeSet<i64> = sums.iter().copied().collect();
    if (extreme(Digits::lowest)..=extreme(Digits::highest)).all(|sum| listed.contains(&sum)) {
        return Ok(());
    }
    match find_other_value(scope, constraints, cells, Measure::Sum, sums)? {
        Some(sum) => Err(format!("it leaves out that {} can total {sum}", show_cells(cells))),
        None => Ok(()),
    }
}

fn conclude(scope: &Scope, mut lemma: Lemma, keeps: &[i64], ending: &Ending) -> Checked<Vec<Lemma>> {
    let (cells, mut lemmas) = (lemma[0].cells.clone(), Vec::new());
    for &Limit { cell, least, most } in ending.limits {
        require!(cells.contains(&cell), "{cell} is not in its last cage");
        require!(0 <= least && most < LARGEST_SUM, "its limits are far too large");
        let others = cells.iter().copied().filter(|&other| other != cell).collect_vec();
        check_sums(scope, &lemma, &others, &(least..=most).collect_vec())?;
        let fits = |&digit: &u8| keeps.iter().any(|sum| (least..=most).contains(&(sum - i64::from(digit))));
        lemmas.push(vec![Constraint::holding(&[cell], scope.marks()[cell].iter().filter(fits), 1)]);
    }
    scope.spend((ending.struck.len() + ending.left.len()).saturating_mul(keeps.len()))?;
    let is_kept = |combo: &Combo| keeps.contains(&measure_of(Measure::Sum, combo.iter().copied()));
    let is_amiss = |combo: &&Combo, kept: bool| combo.len() != cells.len() || is_kept(combo) != kept;
    if let Some(combo) =
        ending.struck.iter().find(|it| is_amiss(it, false)).or(ending.left.iter().find(|it| is_amiss(it, true)))
    {
        return Err(format!("it is wrong about the sum of {}", show_digits(combo)));
    }
    lemma.push(Constraint::totalling(&cells, Measure::Sum, keeps));
    if !ending.left.is_empty() {
        let listed: BTreeSet<&[u8]> = ending.left.iter().map(Vec::as_slice).collect();
        if let Some(combo) = scope.find_unlisted(&lemma, scope.marks(), &cells, &|combo| listed.contains(combo))? {
            return Err(format!("it leaves out {}", show_digits(&combo)));
        }
        lemma.push(Constraint::one_of(&cells, ending.left));
    }
    lemmas.push(lemma);
    Ok(lemmas)
}
