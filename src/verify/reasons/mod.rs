//! Checks every number that a reason states, and gives back what the reason shows.
//!
//! A total must be exact, a bound must hold, and a list must leave out nothing that is possible.

mod chain;
mod evidence;
mod groups;
mod patterns;
mod sharing;
mod totals;
mod variants;

use itertools::Itertools;

use super::Checked;
use super::conclusion::Lemma;
use super::scope::Scope;
use crate::model::Cell;
use crate::step::{Premise, Reason};

pub(super) fn check(scope: &Scope, reason: &Reason) -> Checked<Vec<Lemma>> {
    let lemmas = lemmas(scope, reason)?;
    evidence::check(scope, reason, &lemmas)?;
    Ok(lemmas)
}

fn lemmas(scope: &Scope, reason: &Reason) -> Checked<Vec<Lemma>> {
    let lemma = match reason {
        Reason::NakedSingle { cell } => patterns::naked_single(scope, *cell),
        Reason::HiddenSingle { house, digit } => patterns::hidden_single(scope, *house, *digit),
        Reason::NakedSubset { within, cells, digits } => patterns::naked_subset(scope, within, cells, *digits),
        Reason::HiddenSubset { house, cells, digits } => patterns::hidden_subset(scope, *house, cells, *digits),
        Reason::Fish { digit, bases, covers, fins } => patterns::fish(scope, *digit, bases, covers, fins),
        Reason::Wing { pivot, pincers, digit } => patterns::wing(scope, *pivot, pincers, *digit),
        Reason::LastCell { group, cell } => groups::last_cell(scope, *group, *cell),
        Reason::Combinations { group, combos, left, .. } => groups::combinations(scope, *group, combos, left),
        Reason::Factors { group, rest } => groups::factors(scope, *group, *rest),
        Reason::Locked { group, combos, digits } => groups::locked(scope, *group, combos, *digits),
        Reason::Needed { house, digit, group, combos, left } => {
            groups::needed(scope, *house, *digit, *group, combos, left)
        }
        Reason::Joint { groups, cells, fillings, .. } => groups::joint(scope, groups, cells, fillings),
        Reason::Bounds { group, parts, limits, .. } => totals::bounds(scope, *group, parts, limits),
        Reason::Total { terms, known, .. } => totals::total(scope, terms, known),
        Reason::Squeeze { terms, known, parts } => return totals::squeeze(scope, terms, known, parts),
        Reason::Difference { fact, sums, against_sums, .. } => totals::difference(scope, *fact, sums, against_sums),
        Reason::SharedTotal { houses, measure, total, shares, .. } => {
            return totals::tally(scope, houses, *measure, *total, shares);
        }
        Reason::Blocker { house, target, blockers, .. } => sharing::blocker(scope, *house, target, blockers),
        Reason::Combined { house, parts, needed, cases, .. } => {
            return sharing::combined(scope, *house, parts, *needed, cases);
        }
        Reason::CrossOver { house, digit, cells } => variants::cross_over(scope, *house, *digit, cells),
        Reason::Leftovers { lines, regions, inside, outside, digits } => {
            return variants::leftovers(scope, [(lines, inside), (regions, outside)], *digits);
        }
        Reason::Relation { cages, links, struck, left, limits } => {
            return variants::relation(scope, cages, links, &variants::Ending { struck, left, limits });
        }
        Reason::Chain { start, links } => chain::check(scope, start, links),
        Reason::WhatIf | Reason::Cases { .. } | Reason::Guess | Reason::Own { .. } => return Ok(Vec::new()),
    };
    Ok(vec![lemma?])
}

/// What is cited about a group; nothing, for cells that stand alone.
fn constraints_of(scope: &Scope, group: Option<Premise>) -> Checked<Lemma> {
    group.map_or(Ok(Vec::new()), |group| scope.group(group))
}

fn show_cells(cells: &[Cell]) -> String {
    cells.iter().take(20).join(" ")
}

fn show_digits(digits: &[u8]) -> String {
    format!("{{{}}}", digits.iter().take(20).format(","))
}
