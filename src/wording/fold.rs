//! Folds steps into numbered moves and their lines, and marks the key move.
//!
//! A move is the few steps that lead to a digit, and the singles that follow. Where the way to a digit is long, each
//! argument is a move of its own, with the lists that prepare it and the clean-ups that follow from it.

use itertools::Itertools;

use super::Book;
use super::silence::is_silent;
use crate::step::{Level, Premise, Reason, Rule, Step};

/// The most steps in a move, singles aside. A line is never split, nor a total parted from its first use.
const LONGEST: usize = 8;

/// This many singles at the end of a walkthrough are a move of their own.
const FINISH: usize = 6;

/// Whether the step only writes in a digit that is plain to see.
pub(super) fn is_single(step: &Step) -> bool {
    matches!(step.reason, Reason::NakedSingle { .. } | Reason::HiddenSingle { .. } | Reason::LastCell { .. })
        && !step.contradiction
}

/// Whether the step is what a cage gives alone, or a single.
pub(super) fn is_opening(step: &Step) -> bool {
    let alone = || !step.uses.iter().any(|used| matches!(used, Premise::Fact(_)));
    let locks = step.rule == Rule::CageLine && matches!(step.reason, Reason::Locked { .. });
    is_single(step)
        || (locks || matches!(step.rule, Rule::ForcedCombination | Rule::CageCombinations | Rule::RepeatedDigit))
            && alone()
}

/// Whether the step is routine: it looks at one cage, or at one digit or subset in plain sight.
pub(super) fn is_clean_up(step: &Step) -> bool {
    match step.reason {
        Reason::Combinations { .. }
        | Reason::Bounds { .. }
        | Reason::Factors { .. }
        | Reason::Locked { .. }
        | Reason::Needed { .. }
        | Reason::NakedSubset { .. }
        | Reason::Difference { .. }
        | Reason::NakedSingle { .. }
        | Reason::HiddenSingle { .. }
        | Reason::LastCell { .. } => true,
        _ => matches!(step.rule, Rule::Pointing | Rule::CageLine),
    }
}

/// Sets every step's move number, and marks the key step: the hardest, or the one already marked among equals.
pub(super) fn number(steps: &mut [Step], book: &dyn Book) {
    let starts = among_shown(steps, starts);
    let mut number = 0;
    for (step, starts) in steps.iter_mut().zip(starts) {
        number += u32::from(starts);
        step.move_number = number;
    }
    let proposed = steps.iter_mut().map(|step| (std::mem::take(&mut step.key), step));
    let argued = proposed.filter(|(_, step)| step.rule != Rule::Guess && !is_silent(step));
    let key = argued.max_by_key(|(is_proposed, step)| (book.hardness(step.rule), *is_proposed)).map(|(_, step)| step);
    if let Some(step) = key.filter(|step| number > 1 && book.hardness(step.rule).0 > Level::Beginner) {
        step.key = true;
    }
}

/// For each step, whether it starts something new. Silent steps go with the next that is shown.
fn among_shown(steps: &[Step], starts: fn(&[&Step]) -> Vec<bool>) -> Vec<bool> {
    let mut starts = starts(&steps.iter().filter(|step| !is_silent(step)).collect_vec()).into_iter();
    let follows_a_shown_step = |at: usize| at == 0 || !is_silent(&steps[at - 1]);
    (0..steps.len()).map(|at| follows_a_shown_step(at) && starts.next() == Some(true)).collect()
}

/// Sets every step's line within its move.
pub(super) fn number_lines(steps: &mut [Step]) {
    let starts = among_shown(steps, |steps| {
        let is_new = |pair: &[&Step]| pair[0].move_number != pair[1].move_number || !share_a_line(pair[0], pair[1]);
        [true].into_iter().chain(steps.windows(2).map(is_new)).collect()
    });
    let (mut line, mut number) = (0, 0);
    for (step, starts) in steps.iter_mut().zip(starts) {
        line = if step.move_number == number { line + u32::from(starts) } else { 1 };
        (step.line, number) = (line, step.move_number);
    }
}

/// Singles run together, and so does a step that goes on from the list that the step before wrote out.
fn share_a_line(before: &Step, step: &Step) -> bool {
    let list = match &step.reason {
        _ if before.places().next().is_some() || step.contradiction => return is_single(before) && is_single(step),
        Reason::Combinations { group, .. } | Reason::Locked { group, .. } => group,
        _ => return false,
    };
    let stated = matches!(before.facts(), [fact] if Premise::Fact(fact.id) == *list);
    match &before.reason {
        Reason::Combinations { group, .. } | Reason::Locked { group, .. } => stated || group == list,
        Reason::Needed { .. } | Reason::Blocker { .. } => stated,
        Reason::SharedTotal { .. } | Reason::Combined { .. } => stated && before.changes.removes.is_empty(),
        _ => false,
    }
}

/// For each step, whether it starts a move.
fn starts(steps: &[&Step]) -> Vec<bool> {
    let goes_on = |a: &&Step, b: &&Step| is_single(b) || a.places().next().is_none();
    let mut starts: Vec<bool> = steps.chunk_by(goes_on).flat_map(starts_within).collect();
    let finish = steps.iter().rev().take_while(|step| is_single(step)).count();
    // The first of those singles is the digit that the last move was for.
    let own = usize::from(steps.iter().rev().nth(finish).is_some_and(|step| step.places().next().is_none()));
    if finish >= FINISH + own {
        starts[steps.len() - finish + own] = true;
    }
    starts
}

/// The same for the steps that lead to one digit, and the singles after it.
fn starts_within(steps: &[&Step]) -> Vec<bool> {
    let work = steps.iter().take_while(|step| !is_single(step)).count();
    let is_apart = |step: &&Step| !step.steps.is_empty() || !step.cases.is_empty() || step.rule == Rule::Guess;
    let mut starts = vec![false; steps.len()];
    starts[0] = true;
    if work <= LONGEST && !steps.iter().any(is_apart) {
        return starts;
    }
    let mut start = 0;
    for at in 1..work {
        let (last, step) = (steps[at - 1], steps[at]);
        let is_for_it = last.removes().next().is_none()
            && last.facts().iter().any(|fact| step.uses.contains(&Premise::Fact(fact.id)));
        let has_argued = steps[start..at].iter().any(|step| !is_clean_up(step));
        if is_for_it || share_a_line(last, step) {
            continue;
        } else if step.rule == Rule::Guess || at - start >= LONGEST {
            start = at;
        } else if has_argued && !is_clean_up(step) {
            // What cages give alone prepares the argument after it.
            let lists = steps[start..at].iter().rev().take_while(|step| is_opening(step)).count();
            start = at - lists;
        }
        starts[start] = true;
    }
    starts
}
