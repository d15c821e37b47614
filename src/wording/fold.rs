//! Folds steps into numbered moves, and marks the key move.
//!
//! A move is one argument with the clean-ups and singles that follow from it. A new argument gets a new number, and
//! so does a clean-up that owes nothing to the move before it.

use crate::rulebook::Rulebook;
use crate::step::{Level, Premise, Reason, Rule, Step};

/// Whether the step only writes in a digit that is plain to see.
pub(super) fn is_single(step: &Step) -> bool {
    matches!(step.reason, Reason::NakedSingle { .. } | Reason::HiddenSingle { .. } | Reason::LastCell { .. })
        && !step.contradiction
}

/// Sets every step's move number, and marks the key step.
pub(super) fn number(_puzzle: &crate::model::Puzzle, steps: &mut [Step], book: &Rulebook) {
    let (mut number, mut start) = (0, 0);
    for index in 0..steps.len() {
        if index == 0 || !continues(&steps[start..index], &steps[index]) {
            (number, start) = (number + 1, index);
        }
        steps[index].move_number = number;
    }
    let key = steps.iter_mut().max_by_key(|step| hardness(step.rule, book));
    if let Some(step) = key.filter(|step| number > 1 && book.level(step.rule) > Level::Beginner) {
        step.key = true;
    }
}

pub(super) fn hardness(rule: Rule, book: &Rulebook) -> (Level, u32) {
    (book.level(rule), book.weight(rule))
}

fn continues(current: &[Step], step: &Step) -> bool {
    let mut stated = current.iter().flat_map(|earlier| &earlier.changes.facts);
    is_single(step) || stated.any(|fact| step.uses.contains(&Premise::Fact(fact.id)))
}
