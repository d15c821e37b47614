//! When a round of trials is made, what becomes of its finds, and how much work all the rounds may take.

use std::rc::Rc;

use itertools::Itertools;

use super::WhatIf;
use super::round::{Round, Trials};
use crate::budget::{Budget, OutOfWork};
use crate::solver::{Entries, Entry, Solver};
use crate::step::Rule;
use crate::techniques::{Argument, Found, Wanted};

/// The units of work that all the trials of one run may take. After that the run guesses, or stalls.
const ALLOWANCE: u64 = 80_000_000;
/// The same for a grid above 9×9, where a round costs far more, and for the rest of a run that has guessed anyway.
const SMALL_ALLOWANCE: u64 = 10_000_000;
/// The same for a puzzle with no solution or several, which has no end to reach.
const BROKEN_ALLOWANCE: u64 = 2_000_000;

#[derive(Clone)]
pub(in crate::solver) struct WhatIfs {
    trials: Option<Rc<Trials>>,
    /// What each rule found in the last round and has not yet shown, the shortest last.
    waiting: Vec<(Rule, Vec<Rc<WhatIf>>)>,
    /// How many cells were open then.
    open_then: usize,
    allowance: u64,
}

impl WhatIfs {
    pub fn new(size: u8) -> Self {
        let allowance = if size <= 9 { ALLOWANCE } else { SMALL_ALLOWANCE };
        Self { trials: None, waiting: Vec::new(), open_then: 0, allowance }
    }

    pub fn note_guess(&mut self) {
        self.allowance = self.allowance.min(SMALL_ALLOWANCE);
    }

    /// Makes no more trials.
    pub fn forgo(&mut self) {
        self.allowance = 0;
    }

    fn find(
        &mut self,
        solver: &Solver,
        rule: Rule,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Vec<Rc<WhatIf>>, OutOfWork> {
        let (board, state) = (&*solver.board, &solver.state);
        if self.allowance == 0 {
            return Ok(Vec::new());
        }
        // Trying everything is costly, so the finds of one round serve until a cell is settled.
        if std::mem::replace(&mut self.open_then, state.open.len()) != state.open.len() || wanted == Wanted::All {
            self.waiting.clear();
        }
        if let Some(at) = self.waiting.iter().position(|&(asked, _)| asked == rule) {
            if let Some(found) =
                std::iter::from_fn(|| self.waiting[at].1.pop()).find_map(|it| it.replayed(board, state))
            {
                return Ok(vec![Rc::new(found)]);
            }
            let mut later = self.waiting[at + 1..].iter().flat_map(|(_, finds)| finds);
            if later.any(|find| !find.conclude(board, state).is_empty()) {
                return Ok(Vec::new());
            }
            self.waiting.truncate(at);
        }
        let mut trials = Trials::for_position(self.trials.take(), solver);
        let (before, floor) = (budget.left(), budget.left().saturating_sub(self.allowance));
        let found = Round { trials: &mut trials, solver, rule, wanted, budget, floor }.search();
        self.allowance = self.allowance.saturating_sub(before - budget.left());
        let mut found = found?.into_iter().sorted_by_key(|it| it.steps().count()).map(Rc::new).collect_vec();
        self.trials = Some(Rc::new(trials));
        let spare = found.drain(found.len().min(if wanted == Wanted::All { usize::MAX } else { 1 })..);
        self.waiting.push((rule, spare.rev().collect()));
        Ok(found)
    }
}

impl Solver {
    /// Allows what-ifs little work, since the puzzle has no solution or several.
    pub(crate) fn for_broken_puzzle(mut self) -> Self {
        self.what_ifs.iter_mut().for_each(|what_ifs| what_ifs.allowance = BROKEN_ALLOWANCE);
        self
    }

    /// The what-ifs or cases of this rule, the shortest first.
    pub(in crate::solver) fn what_ifs_of(
        &mut self,
        rule: Rule,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Entries, OutOfWork> {
        budget.spend(self.board.take_work())?;
        let Some(mut what_ifs) = self.what_ifs.take() else { return Ok(Entries::new()) };
        let found = what_ifs.find(self, rule, wanted, budget);
        self.what_ifs = Some(what_ifs);
        let entry = |what_if: Rc<WhatIf>| {
            let effect = Some(what_if.conclude(&self.board, &self.state)).filter(|effect| !effect.is_empty())?;
            let entry = Entry::new(rule, self.options().book(), Found { argument: what_if.clone(), effect });
            Some(Entry { what_if: Some(what_if), ..entry })
        };
        Ok(found?.into_iter().filter_map(entry).collect())
    }
}
