//! What-ifs and cases: assume something, and follow the direct rules.
//!
//! A what-if reaches a clash, so its assumption is false. Cases try each of two or three options and reach the same
//! conclusion every time. Both are read off one set of trials, trimmed like any log, and the shortest is shown. One
//! that is still too long to read is not used: that would be search.

mod assumption;
mod branch;
mod cases;
mod round;
mod schedule;
#[cfg(test)]
mod tests;
mod trial;

use std::rc::Rc;

use assumption::Assumption;
#[cfg(test)]
pub(crate) use assumption::MAX_CASES;
pub(super) use branch::Branch;
use cases::Cases;
pub(super) use schedule::WhatIfs;

use super::Entry;
use crate::board::{Board, Effect, State};
use crate::step::{Reason, Rule};
use crate::techniques::{Argument, Citing, Reads, Size};

/// The most inner steps, once trimmed, of a what-if or of one case.
pub(crate) const SHORT: usize = 12;
/// The same for a long what-if, and for all the cases of a step together.
pub(crate) const LONG: usize = 30;

pub(super) fn is_what_if(rule: Rule) -> bool {
    matches!(rule, Rule::WhatIf | Rule::Cases | Rule::LongWhatIf)
}

/// An argument with inner steps.
pub(super) enum WhatIf {
    Refutation(Branch),
    Cases(Cases),
}

impl WhatIf {
    pub fn branches(&self) -> &[Branch] {
        match self {
            Self::Refutation(branch) => std::slice::from_ref(branch),
            Self::Cases(cases) => &cases.branches,
        }
    }

    fn steps(&self) -> impl Iterator<Item = &Entry> {
        self.branches().iter().flat_map(|branch| &branch.steps)
    }

    /// The same argument as it runs in another position, trimmed again.
    pub fn shortened(&self, entry: Entry, board: &Board, state: &State) -> Option<Entry> {
        let what_if = Rc::new(self.replayed(board, state)?);
        Some(Entry { argument: what_if.clone(), what_if: Some(what_if), ..entry })
    }

    /// `None` if it concludes nothing in this position.
    fn replayed(&self, board: &Board, state: &State) -> Option<Self> {
        match self {
            Self::Refutation(branch) if branch.assumption.denial(state).is_empty() => None,
            Self::Refutation(branch) => branch.replayed(board, state, None).map(Self::Refutation),
            Self::Cases(cases) => cases.replayed(board, state).map(Self::Cases),
        }
    }
}

impl Argument for WhatIf {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        match self {
            Self::Refutation(branch) => Some(branch.assumption.denial(state))
                .filter(|denial| !denial.is_empty() && branch.end(board, state).is_none())
                .unwrap_or_default(),
            Self::Cases(cases) => cases.conclude(board, state),
        }
    }

    fn reads(&self, board: &Board) -> Reads {
        let mut reads = Reads::cells(match self {
            Self::Refutation(_) => Default::default(),
            Self::Cases(cases) => cases.split.cells(board),
        });
        reads.lists.extend(self.branches().iter().filter_map(|branch| branch.assumption.group()));
        for inner in self.steps().map(|entry| entry.argument.reads(board)) {
            reads.cells |= inner.cells;
            reads.lists.extend(inner.lists);
            reads.clues.extend(inner.clues);
        }
        reads.lists.sort_unstable();
        reads.lists.dedup();
        reads
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        match self {
            Self::Refutation(branch) => {
                if let Assumption::Combo(group, _) = branch.assumption {
                    citing.group(group);
                }
                Reason::WhatIf
            }
            Self::Cases(cases) => Reason::Cases { split: cases.split.describe(citing) },
        }
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.steps().count() as u32, houses: 0, terms: 0 }
    }
}
