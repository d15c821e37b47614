//! Cases: a cell, a digit's place in a house or a group has two or three options, and each leads to the same removal.
//!
//! One of the options is true, so what follows from all of them is true.
//!
//! ```text
//! r1c1 is 1 or 2.   If 1, then r1c4 is 3.   If 2, then r4c1 is 3.   Either way r4c4 is not 3.
//! ```

use std::rc::Rc;

use super::assumption::Split;
use super::branch::{Branch, Target};
use super::trial::Trial;
use super::{LONG, SHORT};
use crate::board::{Board, CellId, Effect, State};
use crate::model::Digits;

pub(in crate::solver) struct Cases {
    pub(super) split: Split,
    pub(super) branches: Vec<Branch>,
    target: Rc<Target>,
}

impl Cases {
    /// From a trial of each option: the removal that they all make soonest, with whatever else the same steps remove.
    pub(super) fn find(split: Split, trials: &[&Trial], board: &Board, state: &State) -> Option<Self> {
        let shared = lost_in_all(state, trials.iter().map(|trial| trial.end()));
        board.spend(10);
        if shared.is_empty() {
            return None;
        }
        let times: Vec<_> = trials.iter().map(|trial| trial.removal_times(state)).collect();
        let lateness = |&(cell, digit): &(CellId, u8)| -> usize {
            times.iter().map(|times| usize::from(times[cell][usize::from(digit - 1)])).sum()
        };
        let candidates = shared.removals().flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit)));
        let (cell, digit) = candidates.min_by_key(lateness)?;
        let mut first = Effect::default();
        first.remove(state, cell, Digits::only(digit));
        let target = Rc::new(Target(first));
        let case = |trial: &&Trial| {
            let branch = Branch::following(trial.assumption, trial.log(), board, state, Some(&target))?;
            let branch = branch.may_pare_to(SHORT).then(|| branch.pared(board, state, Some(&target)))?;
            (branch.steps.len() <= SHORT).then_some(branch)
        };
        let branches: Vec<Branch> = trials.iter().map(case).collect::<Option<_>>()?;
        let ends: Vec<State> = branches.iter().filter_map(|branch| branch.end(board, state)).collect();
        let is_short = branches.iter().map(|branch| branch.steps.len()).sum::<usize>() <= LONG;
        let target = Rc::new(Target(lost_in_all(state, ends.iter())));
        (is_short && !target.0.is_empty()).then_some(Self { split, branches, target })
    }

    /// The branch of each option that the position has; `None` if one has no branch.
    fn open_branches(&self, board: &Board, state: &State) -> Option<Vec<&Branch>> {
        let branch_of = |option| self.branches.iter().find(|branch| branch.assumption == option);
        self.split.options(board, state).into_iter().map(branch_of).collect()
    }

    pub(super) fn conclude(&self, board: &Board, state: &State) -> Effect {
        let mut effect = Effect::default();
        let Some(branches) = self.open_branches(board, state).filter(|open| !open.is_empty()) else { return effect };
        let ends: Vec<State> = branches.iter().filter_map(|branch| branch.end(board, state)).collect();
        for (cell, digits) in self.target.0.removals() {
            effect.remove(state, cell, ends.iter().fold(digits, |lost, end| lost - end.digits(cell)));
        }
        effect
    }

    /// `None` if it concludes nothing in this position.
    pub(super) fn replayed(&self, board: &Board, state: &State) -> Option<Self> {
        let target = Rc::new(Target(Some(self.conclude(board, state)).filter(|effect| !effect.is_empty())?));
        let open = self.open_branches(board, state)?.into_iter();
        let branches = open.map(|branch| branch.replayed(board, state, Some(&target))).collect::<Option<_>>()?;
        Some(Self { split: self.split, branches, target })
    }
}

/// The candidates of this position that none of the others has. With no others, there are none.
fn lost_in_all<'a>(state: &State, ends: impl Iterator<Item = &'a State> + Clone) -> Effect {
    let mut lost = Effect::default();
    for cell in state.open.iter() {
        let kept = ends.clone().map(|end| end.digits(cell)).reduce(|kept, digits| kept | digits);
        lost.keep(state, cell, kept.unwrap_or(state.digits(cell)));
    }
    lost
}
