//! The steps for which a walkthrough says nothing, because a line near them says it all.

use super::combinations::only_lists;
use super::fold::is_opening;
use super::locked::ALWAYS_RECALLED;
use crate::step::{Changes, Premise, Reason, Step};

/// Gives those steps an empty brief, and the others none. Each is then folded into the line that follows it.
pub(super) fn mark(steps: &mut [Step], is_plain: bool) {
    for at in 0..steps.len() {
        let (earlier, step, later) = (&steps[..at], &steps[at], &steps[at + 1..]);
        let is_joined = !is_plain && later.first().is_some_and(|next| needs_more(step, next));
        let is_spare = !step.key && (is_echo(earlier, step) || is_draft(step, later) || is_joined);
        steps[at].brief = is_spare.then(String::new);
    }
}

/// The same for a first inner step that only pencils in the combination that is supposed.
pub(super) fn mark_supposition(steps: &mut [Step], assumed: &Changes) {
    if let ([first, _, ..], [fact]) = (steps, &assumed.facts[..])
        && matches!(first.reason, Reason::Combinations { group, .. } if group == Premise::Fact(fact.id))
        && only_lists(first)
        && first.places().next().is_none()
    {
        first.brief = Some(String::new());
    }
}

pub(super) fn is_silent(step: &Step) -> bool {
    step.brief.as_deref() == Some("")
}

/// The first step of a line that says something.
pub(super) fn lead(line: &[Step]) -> &Step {
    line.iter().find(|step| !is_silent(step)).unwrap_or(&line[0])
}

/// Whether the step is a cage's first list, which the walkthrough leaves to the step that cuts it down.
pub(super) fn is_unsaid_list(step: &Step) -> bool {
    is_silent(step) && matches!(&step.reason, Reason::Combinations { combos, .. } if combos.is_empty())
}

/// Whether `next` goes on to another digit that the same house needs from the same group.
pub(super) fn needs_more(step: &Step, next: &Step) -> bool {
    let (Reason::Needed { house, .. }, Reason::Needed { house: same, group, .. }, [fact]) =
        (&step.reason, &next.reason, step.facts())
    else {
        return false;
    };
    house == same && *group == Premise::Fact(fact.id) && only_lists(step) && !next.contradiction
}

/// Whether the step only pencils in a short list that an earlier step has written out, to lock a digit or as its conclusion. A reader has
/// done that already.
fn is_echo(earlier: &[Step], step: &Step) -> bool {
    let Reason::Combinations { group, combos, left, evidence, .. } = &step.reason else { return false };
    let wrote_it = |step: &Step| matches!(&step.reason, Reason::Locked { group: same, combos: list, .. } if (same, list) == (group, left));
    let concluded_it = |step: &Step| {
        matches!(step.reason, Reason::Chain { .. } | Reason::Combined { .. } | Reason::SharedTotal { .. })
            && step.facts().iter().any(|fact| *group == Premise::Fact(fact.id))
    };
    let is_bare = combos == left && evidence.is_empty() && step.facts().is_empty();
    is_bare
        && left.len() <= ALWAYS_RECALLED
        && (is_opening(step) && earlier.iter().any(wrote_it)
            || step.places().next().is_none() && earlier.last().is_some_and(concluded_it))
}

/// Whether the step is a first list that rules nothing out, and whose readers all write out a shorter one.
fn is_draft(step: &Step, later: &[Step]) -> bool {
    let (Reason::Combinations { combos, .. }, [fact]) = (&step.reason, step.facts()) else { return false };
    let relists = |step: &Step| matches!(step.reason, Reason::Combinations { .. } | Reason::Needed { .. });
    let mut readers = later.iter().filter(|step| reads(step, Premise::Fact(fact.id))).peekable();
    combos.is_empty() && step.removes().next().is_none() && readers.peek().is_some() && readers.all(relists)
}

/// Whether the step, or one inside it, cites the premise.
pub(super) fn reads(step: &Step, premise: Premise) -> bool {
    let mut inner = step.steps.iter().chain(step.cases.iter().flat_map(|case| &case.steps));
    step.uses.contains(&premise) || inner.any(|step| reads(step, premise))
}
