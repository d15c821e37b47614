//! Whether a step's conclusions follow from what its reason has shown.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::constraint::{Constraint, Law};
use super::scope::Scope;
use super::{Checked, require};
use crate::model::Cell;
use crate::step::reason::Measure;
use crate::step::{Claim, Fact, Step};

/// Constraints that hold together, over few enough cells to enumerate. Each conclusion must follow from one lemma.
pub(super) type Lemma = Vec<Constraint>;

pub(super) fn check(scope: &Scope, step: &Step, lemmas: &[Lemma]) -> Checked {
    let changes = &step.changes;
    for (&cell, &digit) in &changes.places {
        require!(rules_out(scope, lemmas, cell, digit, false)?, "it does not follow that {cell} is {digit}");
    }
    for (&cell, digits) in &changes.removes {
        for digit in digits.iter() {
            require!(rules_out(scope, lemmas, cell, digit, true)?, "it does not follow that {cell} is not {digit}");
        }
    }
    for fact in &changes.facts {
        require!(any(lemmas, |lemma| proves(scope, lemma, fact))?, "its fact {} does not follow", fact.id);
    }
    let is_absurd = |lemma: &Lemma| Ok(!scope.can_hold(&lemma.iter().collect_vec(), scope.marks())?);
    require!(!step.contradiction || any(lemmas, is_absurd)?, "no contradiction follows");
    Ok(())
}

fn any(lemmas: &[Lemma], test: impl Fn(&Lemma) -> Checked<bool>) -> Checked<bool> {
    lemmas.iter().map(test).find(|outcome| !matches!(outcome, Ok(false))).unwrap_or(Ok(false))
}

fn rules_out(scope: &Scope, lemmas: &[Lemma], cell: Cell, digit: u8, holds: bool) -> Checked<bool> {
    let mut marks = scope.marks().clone();
    scope.suppose(&mut marks, cell, digit, holds);
    let bears = |other: Cell| other == cell || marks[other] != scope.marks()[other];
    any(lemmas, |lemma| Ok(touches(scope, lemma, bears)? && !scope.can_hold(&lemma.iter().collect_vec(), &marks)?))
}

/// Whether the lemma has a cell that passes the test. One about no cells is a plain truth or a contradiction.
fn touches(scope: &Scope, lemma: &Lemma, test: impl Fn(Cell) -> bool) -> Checked<bool> {
    scope.spend(lemma.iter().map(Constraint::cost).sum())?;
    Ok(lemma.iter().any(|constraint| constraint.cells.is_empty() || constraint.cells.iter().copied().any(&test)))
}

fn proves(scope: &Scope, lemma: &Lemma, fact: &Fact) -> Checked<bool> {
    let claim = Constraint::of_fact(fact);
    scope.spend(claim.cost())?;
    if !touches(scope, lemma, |cell| claim.cells.contains(&cell))? {
        return Ok(false);
    }
    if let Claim::Combos(combos) = &fact.claim {
        let listed: BTreeSet<Vec<u8>> = combos.iter().map(|combo| combo.iter().copied().sorted().collect()).collect();
        return Ok(scope.find_unlisted(lemma, scope.marks(), &fact.cells, &|combo| listed.contains(combo))?.is_none());
    }
    if lemma.iter().any(|constraint| restates(constraint, &claim).is_some()) {
        return Ok(true);
    }
    Ok(!scope.can_hold(&lemma.iter().chain([&claim.denied()]).collect_vec(), scope.marks())?)
}

/// Succeeds if the claim is the known sum, multiplied or divided through.
fn restates(known: &Constraint, claim: &Constraint) -> Option<()> {
    let ((weights, totals), (claimed_weights, claimed_totals)) = (as_sum(known)?, as_sum(claim)?);
    let (scale, claimed_scale) = (*weights.values().next()?, *claimed_weights.values().next()?);
    let scaled = weights.iter().map(|(cell, weight)| (cell, weight * claimed_scale));
    let same = scaled.eq(claimed_weights.iter().map(|(cell, weight)| (cell, weight * scale)));
    let allowed: BTreeSet<i128> = claimed_totals.iter().map(|&total| i128::from(total) * scale).collect();
    (same && totals.iter().all(|&total| allowed.contains(&(i128::from(total) * claimed_scale)))).then_some(())
}

/// Each cell's weight, which is never 0, and the totals.
fn as_sum(constraint: &Constraint) -> Option<(BTreeMap<Cell, i128>, &[i64])> {
    let Law::Total { measure: Measure::Sum, weights, totals } = &constraint.law else { return None };
    let mut merged = BTreeMap::new();
    for (&cell, &weight) in constraint.cells.iter().zip(weights) {
        *merged.entry(cell).or_default() += i128::from(weight);
    }
    merged.retain(|_, weight| *weight != 0);
    Some((merged, totals))
}
