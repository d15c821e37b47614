//! Arguments that add things up. Their reasons are certificates: no size of step needs a search.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{constraints_of, show_cells};
use crate::model::{Cell, House};
use crate::step::Premise;
use crate::step::reason::{Known, Limit, Measure, Part, Share, Term};
use crate::verify::conclusion::Lemma;
use crate::verify::constraint::{Constraint, LARGEST_SUM, Law, PRIMES, measure_of, reduce, same_cells};
use crate::verify::scope::{Scope, union};
use crate::verify::{Checked, require};

const MOST_TIMES: i64 = 1000;

pub(super) fn total(scope: &Scope, terms: &[Term], known: &[Known]) -> Checked<Lemma> {
    let (weights, rest) = remainder(scope, terms, known)?;
    let (cells, weights) = weights.into_iter().unzip();
    Ok(vec![Constraint { cells, law: Law::Total { measure: Measure::Sum, weights, totals: vec![rest] } }])
}

pub(super) fn squeeze(scope: &Scope, terms: &[Term], known: &[Known], parts: &[Part]) -> Checked<Vec<Lemma>> {
    let (weights, mut spare) = remainder(scope, terms, known)?;
    let counted = parts.iter().flat_map(|part| part.cells.iter().map(|&cell| (cell, part.times)));
    let is_divided = parts.iter().all(|part| !part.cells.is_empty()) && counted.sorted().eq(weights);
    require!(is_divided, "its parts are not the cells that its terms leave");
    let mut ranges = Vec::new();
    for &Part { ref cells, times, limit } in parts {
        scope.check_all_differ(cells)?;
        let Some((low, high)) = extremes(scope, std::slice::from_ref(cells), None) else {
            return Ok(vec![vec![Constraint::impossible()]]);
        };
        let holds = (0..LARGEST_SUM).contains(&limit) && if times > 0 { limit <= low } else { high <= limit };
        require!(holds, "{} can total from {low} to {high}, which is past {limit}", show_cells(cells));
        spare = spare.saturating_sub(times.saturating_mul(limit));
        ranges.push(low..=high);
    }
    let narrowed = |(part, range): (&Part, std::ops::RangeInclusive<i64>)| {
        let sums = range.filter(|sum| part.times.saturating_mul(sum - part.limit) <= spare).collect_vec();
        vec![Constraint::totalling(&part.cells, Measure::Sum, &sums)]
    };
    Ok(if spare < 0 { vec![vec![Constraint::impossible()]] } else { parts.iter().zip(ranges).map(narrowed).collect() })
}

/// How often the terms count each cell that neither cancels nor is known, and what those cells then total.
fn remainder(scope: &Scope, terms: &[Term], known: &[Known]) -> Checked<(BTreeMap<Cell, i64>, i64)> {
    let (mut weights, mut rest) = (BTreeMap::<Cell, i64>::new(), 0);
    for term in terms {
        let is_modest =
            (-MOST_TIMES..=MOST_TIMES).contains(&term.times) && (-LARGEST_SUM..LARGEST_SUM).contains(&term.total);
        require!(is_modest, "the numbers for {} are far too large", term.of);
        for (cell, weight) in check_term(scope, term)? {
            *weights.entry(cell).or_default() += term.times * weight;
        }
        rest += term.times * term.total;
    }
    for &Known { cell, digit, times } in known {
        require!(scope.marks()[cell].single() == Some(digit), "{cell} is not known to be {digit}");
        let weight = weights.remove(&cell).unwrap_or(0);
        require!(weight == times, "its terms count {cell} {weight} times, not {times}");
        rest -= weight * i64::from(digit);
    }
    weights.retain(|_, weight| *weight != 0);
    Ok((weights, rest))
}

/// Checks the term's total, and gives the weight of each of its cells.
fn check_term(scope: &Scope, &Term { of, total, .. }: &Term) -> Checked<Vec<(Cell, i64)>> {
    let Constraint { cells, law } = scope.cited(of)?;
    let mut weights = vec![1; cells.len()];
    let is_right = match (of, law) {
        (Premise::House(_), _) => total == measure_of(Measure::Sum, 1..=scope.grid.puzzle.size),
        (_, Law::Total { measure: Measure::Sum, weights: own, totals }) if totals.len() == 1 => {
            weights.clone_from(own);
            totals[0] == total
        }
        _ => find_other_value(scope, &scope.group(of)?, cells, Measure::Sum, &[total])?.is_none(),
    };
    require!(is_right, "{of} is not known to total {total}");
    Ok(cells.iter().copied().zip(weights).collect())
}

/// A value of the measure that the constraints let these cells have, though it is not among `values`.
pub(super) fn find_other_value(
    scope: &Scope,
    constraints: &[Constraint],
    cells: &[Cell],
    measure: Measure,
    values: &[i64],
) -> Checked<Option<i64>> {
    let values: BTreeSet<i64> = values.iter().copied().collect();
    let mut stated = constraints
        .iter()
        .filter(|constraint| constraint.is_about(cells))
        .filter_map(|constraint| constraint.law.totals(measure));
    if stated.any(|totals| totals.iter().all(|total| values.contains(total))) {
        return Ok(None);
    }
    let value = |combo: &[u8]| measure_of(measure, combo.iter().copied());
    let other = scope.find_unlisted(constraints, scope.marks(), cells, &|combo| values.contains(&value(combo)))?;
    Ok(other.map(|combo| value(&combo)))
}

pub(super) fn tally(
    scope: &Scope,
    houses: &[House],
    measure: Measure,
    total: i64,
    shares: &[Share],
) -> Checked<Vec<Lemma>> {
    require!(!matches!(measure, Measure::Prime(number) if !PRIMES.contains(&number)), "it counts no prime up to 13");
    let region: Vec<Cell> =
        houses.iter().map(|&house| scope.house(house)).flatten_ok().map_ok(|&cell| cell).try_collect()?;
    require!(region.iter().all_unique(), "its houses cross");
    let held = measure_of(measure, houses.iter().flat_map(|_| 1..=scope.grid.puzzle.size));
    require!(total == held, "its houses total {held}, not {total}");
    let shared = shares.iter().flat_map(|share| &share.cells).copied().collect_vec();
    require!(same_cells(&shared, &region), "its shares do not divide the cells of its houses");
    let mut lemmas = Vec::new();
    for Share { group, cells, values, .. } in shares {
        require!(
            !cells.is_empty() && values.iter().all(|value| (0..LARGEST_SUM).contains(value)),
            "a share is malformed"
        );
        lemmas.push(constraints_of(scope, *group)?);
        if let Some(value) = find_other_value(scope, &lemmas[lemmas.len() - 1], cells, measure, values)? {
            return Err(format!("it leaves out that {} can make {value}", show_cells(cells)));
        }
    }
    if !reach(scope, measure, shares.iter())?.contains(&total) {
        return Ok(vec![vec![Constraint::impossible()]]);
    }
    let mut narrowed = Vec::new();
    for (at, (share, mut lemma)) in shares.iter().zip(lemmas).enumerate() {
        let Some(keeps) = &share.keeps else { continue };
        let others = reach(scope, measure, shares[..at].iter().chain(&shares[at + 1..]))?;
        scope.spend(share.values.len().saturating_mul(keeps.len()))?;
        require!(keeps.iter().all(|value| share.values.contains(value)), "it keeps a value that it did not list");
        let completes = |value: &&i64| !keeps.contains(value) && others.contains(&reduce(measure, total - *value));
        if let Some(value) = share.values.iter().find(completes) {
            return Err(format!("the other cells can complete the total if {} make {value}", show_cells(&share.cells)));
        }
        lemma.push(Constraint::totalling(&share.cells, measure, keeps));
        narrowed.push(lemma);
    }
    Ok(narrowed)
}

/// Every total that the shares can make together.
pub(super) fn reach<'s>(
    scope: &Scope,
    measure: Measure,
    mut shares: impl Iterator<Item = &'s Share>,
) -> Checked<BTreeSet<i64>> {
    shares.try_fold(BTreeSet::from([0]), |totals, share| {
        scope.spend(totals.len().saturating_mul(share.values.len()))?;
        Ok(totals
            .iter()
            .cartesian_product(&share.values)
            .map(|(total, value)| reduce(measure, total + value))
            .collect())
    })
}

pub(super) fn bounds(scope: &Scope, group: Premise, parts: &[Vec<Cell>], limits: &[Limit]) -> Checked<Lemma> {
    let constraint = scope.cited(group)?;
    let Some(&[total]) = constraint.law.totals(Measure::Sum).as_deref() else {
        return Err(format!("{group} is not a plain sum"));
    };
    require!(same_cells(&parts.concat(), &constraint.cells), "its parts do not divide the cells of {group}");
    parts.iter().try_for_each(|part| scope.check_all_differ(part))?;
    let mut lemma = Vec::new();
    for &Limit { cell, least, most } in limits {
        require!(
            constraint.cells.iter().filter(|&&other| other == cell).count() == 1,
            "{group} does not count {cell} once"
        );
        scope.spend(constraint.cost() + parts.len())?;
        let Some((low, high)) = extremes(scope, parts, Some(cell)) else { return Ok(vec![Constraint::impossible()]) };
        require!(
            least <= low && high <= most,
            "the cells beside {cell} total from {low} to {high}, not {least} to {most}"
        );
        let fits = |&digit: &u8| (least..=most).contains(&(total - i64::from(digit)));
        lemma.push(Constraint::holding(&[cell], scope.marks()[cell].iter().filter(fits), 1));
    }
    let is_within_reach = extremes(scope, parts, None).is_some_and(|(low, high)| (low..=high).contains(&total));
    Ok(if is_within_reach { lemma } else { vec![Constraint::impossible()] })
}

/// The least and most that the parts can total without one cell; none if a part has too few digits to be filled.
pub(super) fn extremes(scope: &Scope, parts: &[Vec<Cell>], without: Option<Cell>) -> Option<(i64, i64)> {
    let marks = scope.marks();
    parts.iter().try_fold((0, 0), |(least, most), part| {
        let cells = part.iter().copied().filter(|&cell| Some(cell) != without).collect_vec();
        let digits = union(marks, &cells).iter().map(i64::from).collect_vec();
        let spare = digits.len().checked_sub(cells.len())?;
        let lowest: i64 = cells.iter().map(|&cell| marks[cell].lowest().map(i64::from)).sum::<Option<_>>()?;
        let highest: i64 = cells.iter().map(|&cell| marks[cell].highest().map(i64::from)).sum::<Option<_>>()?;
        Some((least + lowest.max(digits[..cells.len()].iter().sum()), most + highest.min(digits[spare..].iter().sum())))
    })
}

pub(super) fn difference(scope: &Scope, fact: Premise, sums: &[i64], against_sums: &[i64]) -> Checked<Lemma> {
    let constraints = scope.group(fact)?;
    let Constraint { cells, law: Law::Total { measure: Measure::Sum, weights, .. } } = &constraints[0] else {
        return Err(format!("{fact} is not a sum"));
    };
    for (sign, sums) in [(1, sums), (-1, against_sums)] {
        let side =
            cells.iter().zip(weights).filter(|&(_, &weight)| weight == sign).map(|(&cell, _)| cell).collect_vec();
        if let Some(sum) = find_other_value(scope, &constraints, &side, Measure::Sum, sums)? {
            return Err(format!("it leaves out that {} can total {sum}", show_cells(&side)));
        }
    }
    Ok(constraints)
}
