//! Arguments about how groups share out the digits of one house.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{constraints_of, show_cells, show_digits};
use crate::model::{Digits, House};
use crate::step::reason::Segment;
use crate::verify::conclusion::Lemma;
use crate::verify::constraint::Constraint;
use crate::verify::scope::{Scope, union};
use crate::verify::{Checked, require};

pub(super) fn blocker(scope: &Scope, house: House, target: &Segment, blockers: &[Segment]) -> Checked<Lemma> {
    check_part(scope, house, target)?;
    for blocker in blockers {
        check_part(scope, house, blocker)?;
        scope.spend(blocker.options.len().saturating_mul(target.options.len()))?;
        require!(!blocker.cells.iter().any(|cell| target.cells.contains(cell)), "a blocker overlaps its target");
    }
    let is_blocked = |option: Digits| blockers.iter().any(|by| by.options.iter().all(|other| other.meets(option)));
    narrow(scope, target, target.options.iter().copied().filter(|&option| !is_blocked(option)).collect())
}

pub(super) fn combined(
    scope: &Scope,
    house: House,
    parts: &[Segment],
    needed: Digits,
    cases: &[Vec<Digits>],
) -> Checked<Vec<Lemma>> {
    parts.iter().try_for_each(|part| check_part(scope, house, part))?;
    let cells = parts.iter().flat_map(|part| &part.cells).copied().collect_vec();
    require!(cells.iter().all_unique(), "its parts overlap");
    let rest = scope.house(house)?.iter().copied().filter(|cell| !cells.contains(cell)).collect_vec();
    let confined = Digits::all(scope.grid.puzzle.size) - union(scope.marks(), &rest);
    require!(needed.is_subset(confined), "{} need not lie in its parts of {house}", needed - confined);

    let found = list_cases(scope, parts, needed)?;
    if let Some(case) = found.symmetric_difference(&cases.iter().cloned().collect()).next() {
        let fault = if found.contains(case) { "it leaves out the case" } else { "it lists the impossible case" };
        return Err(format!("{fault} {}", case.iter().take(20).format(" ")));
    }
    if found.is_empty() {
        return Ok(vec![vec![Constraint::impossible()]]);
    }
    let always = found.iter().fold(union(scope.marks(), &cells), |always, case| always & taken(case));
    let locked = always.iter().map(|digit| Ok(vec![Constraint::holding(&cells, [digit], 1)]));
    let kept =
        parts.iter().enumerate().map(|(at, part)| narrow(scope, part, found.iter().map(|case| case[at]).collect()));
    locked.chain(kept).collect()
}

fn list_cases(scope: &Scope, parts: &[Segment], needed: Digits) -> Checked<BTreeSet<Vec<Digits>>> {
    let mut cases = vec![Vec::new()];
    for part in parts {
        scope.spend(cases.len().saturating_mul(part.options.len() * 20))?;
        let pairs = cases.iter().cartesian_product(&part.options).filter(|(case, option)| !taken(case).meets(**option));
        cases = pairs.map(|(case, &option)| [&case[..], &[option]].concat()).collect();
    }
    Ok(cases.into_iter().filter(|case| needed.is_subset(taken(case))).collect())
}

fn taken(case: &[Digits]) -> Digits {
    case.iter().fold(Digits::NONE, |taken, &option| taken | option)
}

/// Checks that the part lies in the house, where its digits differ, and that its options leave none out.
fn check_part(scope: &Scope, house: House, Segment { group, cells, options, .. }: &Segment) -> Checked {
    let around = scope.house(house)?;
    let lies_within = !cells.is_empty() && cells.iter().all_unique() && cells.iter().all(|cell| around.contains(cell));
    require!(lies_within, "{} are not cells of {house}", show_cells(cells));
    require!(options.iter().all(|option| option.len() == cells.len()), "an option has the wrong number of digits");
    let listed: BTreeSet<&Digits> = options.iter().collect();
    let is_listed = |combo: &[u8]| listed.contains(&combo.iter().copied().collect::<Digits>());
    match scope.find_unlisted(&constraints_of(scope, *group)?, scope.marks(), cells, &is_listed)? {
        Some(combo) => Err(format!("it leaves out that {} can hold {}", show_cells(cells), show_digits(&combo))),
        None => Ok(()),
    }
}

/// Checks that the part keeps all the options that `survive`, and says that it holds one of those it keeps.
fn narrow(scope: &Scope, part: &Segment, survive: BTreeSet<Digits>) -> Checked<Lemma> {
    let keeps: BTreeSet<Digits> = part.keeps.as_ref().unwrap_or(&part.options).iter().copied().collect();
    require!(keeps.is_subset(&part.options.iter().copied().collect()), "it keeps an option that it did not list");
    if let Some(option) = survive.difference(&keeps).next() {
        return Err(format!("nothing keeps {} from holding {option}", show_cells(&part.cells)));
    }
    let mut lemma = constraints_of(scope, part.group)?;
    lemma.push(Constraint::one_of(&part.cells, keeps.iter().map(|option| option.iter().collect_vec())));
    Ok(lemma)
}
