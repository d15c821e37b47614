//! Puzzles that need a rule which is seldom the one thing missing, because an easier rule usually does its work.
//!
//! Each try counts fewer rules as easier. Once one gives a puzzle, every rule that does not get past its stall is
//! counted again, so the rules that stay left out are those that would do instead, or spoil the pattern.

use itertools::Itertools;

use super::Request;
use super::aim::Aim;
use super::steer::Made;
use crate::budget::{Budget, OutOfWork};
use crate::model::Puzzle;
use crate::options::Options;
use crate::step::{Level, Rule};

/// For each try, the level up to which rules count as easier, and its work. The last try that is made has no such limit.
const TRIES: [(Level, u64); 4] =
    [(Level::Extreme, 12_000_000), (Level::Medium, 2_000_000), (Level::Easy, 3_000_000), (Level::Beginner, 3_000_000)];
pub(crate) const MOST_TRIES: u64 = TRIES.len() as u64;

/// The rules for each try, and the most work for it. A request that names its level has no rule left out.
pub(super) fn tries(request: &Request, options: &Options) -> Vec<(Options, u64)> {
    let Some(rule) = request.needs.filter(|_| request.level.is_none()) else {
        return vec![(options.clone(), u64::MAX)];
    };
    let book = options.book();
    let with = |&(level, work): &(Level, u64)| {
        let rules = options.techniques().into_iter().filter(|&other| other == rule || book.level(other) <= level);
        (options.clone().only(rules), work.min(request.work_a_try))
    };
    let tries = TRIES.iter().filter(|(level, _)| *level == Level::Extreme || *level < book.level(rule)).map(with);
    let mut tries = tries.dedup_by(|(one, _), (other, _)| one.techniques() == other.techniques()).collect_vec();
    if tries.iter().any(|(options, _)| !is_redundant(rule, request, options)) {
        tries.retain(|(options, _)| !is_redundant(rule, request, options));
    }
    tries.last_mut().into_iter().for_each(|(_, work)| *work = u64::MAX);
    tries
}

/// Up to 6×6, two to four open cells are left beside a hidden subset, and they are a naked one.
pub(super) fn is_redundant(rule: Rule, request: &Request, options: &Options) -> bool {
    let (book, naked) = (options.book(), Rule::NakedSubset);
    rule == Rule::HiddenSubset
        && request.size <= 6
        && options.techniques().contains(&naked)
        && book.rank(naked) < book.rank(rule)
}

/// The aim with as many of the options' rules as leave the puzzle stalled, and the easier ones that it still leaves out.
pub(super) fn widened(
    aim: Aim,
    made: &Made,
    request: &Request,
    options: &Options,
    budget: &mut Budget,
) -> Result<(Aim, Vec<Rule>), OutOfWork> {
    let Some(rule) = request.needs else { return Ok((aim, Vec::new())) };
    let easier = super::aim::easier(rule, options);
    let missing = easier.into_iter().filter(|other| !aim.stalling.contains(other)).collect_vec();
    if missing.is_empty() {
        return Ok((aim, missing));
    }
    let finishers = aim.finishers(&made.puzzle, &missing, budget)?;
    let mut met_without = |rules: &[Rule]| match Aim::new(request, &options.clone().without(rules.iter().copied())) {
        Ok(wider) => {
            let is_met = wider.is_met(&made.puzzle, budget)? && wider.stalls_a_person(&made.puzzle, budget)?;
            Ok(is_met.then_some(wider))
        }
        Err(_) => Ok(None),
    };
    if let Some(wider) = met_without(&finishers)? {
        return Ok((wider, finishers));
    }
    // Some rule takes the pattern away without finishing the puzzle, so each is tried from the start.
    let (mut aim, mut left_out) = (aim, missing.clone());
    for rule in missing.into_iter().filter(|rule| !finishers.contains(rule)) {
        let fewer = left_out.iter().copied().filter(|&other| other != rule).collect_vec();
        if let Some(wider) = met_without(&fewer)? {
            (aim, left_out) = (wider, fewer);
        }
    }
    Ok((aim, left_out))
}

/// The easier rules that [`generate`](super::generate) left out so that this puzzle [needs](Request::needs) its rule.
/// Each would do instead, or take its pattern away. They are kept as `left_out` in its `meta`.
pub fn rules_left_out(puzzle: &Puzzle) -> Vec<Rule> {
    let listed = puzzle.meta.as_ref().and_then(|meta| serde_json::from_value(meta["left_out"].clone()).ok());
    listed.unwrap_or_default()
}

/// The rules that lead from the stall to this one's step: it, and those that come before it and were not left out.
pub(crate) fn rules_meant(puzzle: &Puzzle, rule: Rule, options: &Options) -> Vec<Rule> {
    let book = options.book();
    let mut rules = options.clone().without(rules_left_out(puzzle)).techniques();
    rules.retain(|&other| other != rule && book.rank(other) < book.rank(rule) && book.level(other) <= book.level(rule));
    rules.push(rule);
    rules
}
