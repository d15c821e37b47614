//! A round of trials: every candidate and every listed combination is assumed in turn.
//!
//! A trial may follow the direct rules of any level below that of the rule which asks. The levels are let in one by one,
//! so a hard inner step comes only when no trial gets anywhere without one.

use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use super::assumption::{Outcomes, Split};
use super::trial::{Trial, narrow};
use super::{Assumption, Cases, LONG, SHORT, WhatIf, is_what_if};
use crate::board::{Board, State};
use crate::budget::{Budget, OutOfWork};
use crate::solver::Solver;
use crate::step::{Level, Rule};
use crate::techniques::Wanted;

/// How many trials go on as each further level is let in: those that have removed the most. Harder rules cost many
/// times as much, and seldom help where the easy ones got nowhere.
const BREADTH: [usize; 4] = [usize::MAX, 200, 80, 40];
/// With those rules a round ends once it has so many finds, or so many trials after its first.
const ENOUGH_FINDS: usize = 3;
const ENOUGH_TRIALS: usize = 30;

/// A chain is a supposition itself, and an overlap cites so much that it is as hard to follow as one.
fn is_direct(rule: Rule) -> bool {
    !is_what_if(rule) && !matches!(rule, Rule::Chain | Rule::Overlap)
}

/// A trial of each assumption that has been made, all of them told of one position.
#[derive(Clone)]
pub(super) struct Trials {
    board: Rc<Board>,
    state: State,
    /// The rules that they may follow, by level.
    rules: Rc<[Rule]>,
    all: BTreeMap<Assumption, Box<Trial>>,
}

impl Trials {
    /// Keeps the earlier trials if their position led to this one.
    pub fn for_position(earlier: Option<Rc<Self>>, solver: &Solver) -> Self {
        let (board, state, book) = (solver.board.clone(), solver.state.clone(), solver.options().book());
        let direct = solver.ladder.rules().filter(|&rule| is_direct(rule));
        let rules: Rc<[Rule]> = direct.sorted_by_key(|&rule| book.level(rule)).collect();
        let knows_less = |one: &State, other: &State| {
            narrow(&board, &mut one.clone(), other, |state, news| state.apply(&board, news, &mut |_, _| ()))
        };
        let led_here = |it: &Rc<Self>| it.rules == rules && board.extends(&it.board) && !knows_less(&state, &it.state);
        let mut all = BTreeMap::new();
        if let Some(earlier) = earlier.filter(led_here).map(Rc::unwrap_or_clone) {
            all = earlier.all;
            if knows_less(&earlier.state, &state) || !Rc::ptr_eq(&board, &earlier.board) {
                let open = Assumption::all(&board, &state).into_iter().sorted().collect_vec();
                all.retain(|assumption, _| open.binary_search(assumption).is_ok());
                all.values_mut().for_each(|trial| trial.catch_up(solver, &rules));
            }
        }
        Self { board, state, rules, all }
    }
}

/// One rule's look at the trials.
pub(super) struct Round<'a> {
    pub trials: &'a mut Trials,
    pub solver: &'a Solver,
    pub rule: Rule,
    pub wanted: Wanted,
    pub budget: &'a mut Budget,
    /// What the budget has left once the allowance is spent.
    pub floor: u64,
}

impl Round<'_> {
    pub fn search(mut self) -> Result<Vec<WhatIf>, OutOfWork> {
        let book = self.solver.options().book();
        let own = book.level(self.rule);
        let may_follow = |rule: Rule| book.level(rule) < own.max(Level::Easy);
        let depth = |&top: &Level| self.trials.rules.partition_point(|&it| book.level(it) <= top && may_follow(it));
        let mut depths = Level::ALL[1..].iter().map(depth).filter(|&depth| depth > 0).dedup().collect_vec();
        // Once a harder rule has been needed, its easy steps are as welcome as this rule's hard ones, and far cheaper.
        if self.solver.rules_used().any(|used| book.level(used) > own) {
            depths.truncate(1);
        }
        for (stage, depth) in depths.into_iter().enumerate() {
            let mut found = if self.rule == Rule::Cases { self.cases(depth)? } else { self.refutations(stage, depth)? };
            if found.is_empty() && self.rule == Rule::LongWhatIf {
                self.retry(depth)?;
                found = self.refutations(stage, depth)?;
            }
            // Another rule may have taken a trial further than this one may.
            found.retain(|found| found.steps().all(|step| may_follow(step.rule)));
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    fn longest(&self) -> usize {
        if self.rule == Rule::LongWhatIf { LONG } else { SHORT }
    }

    /// The assumption's trial, followed with so many rules; `None` once the allowance is spent.
    fn followed(&mut self, assumption: Assumption, depth: usize) -> Result<Option<&mut Trial>, OutOfWork> {
        self.budget.spend(self.solver.board.take_work())?;
        if self.budget.left() <= self.floor {
            return Ok(None);
        }
        let longest = self.longest();
        let Trials { rules, all, .. } = &mut *self.trials;
        let trial = all.entry(assumption).or_insert_with(|| Box::new(Trial::new(assumption, self.solver, rules)));
        trial.follow(self.solver, (rules, depth), longest, self.budget)?;
        Ok(Some(trial))
    }

    fn refutations(&mut self, stage: usize, depth: usize) -> Result<Vec<WhatIf>, OutOfWork> {
        let (board, state, longest) = (&*self.solver.board, &self.solver.state, self.longest());
        let (mut untried, mut found, mut since_first) = (Assumption::all(board, state), Vec::new(), 0);
        if stage > 0 {
            untried
                .sort_by_cached_key(|it| self.trials.all.get(it).map_or(usize::MAX, |trial| trial.candidates_left()));
            untried.truncate(BREADTH[stage.min(BREADTH.len() - 1)]);
        }
        // Whatever came true on the way to a stall leads no further.
        let mut fruitless = Outcomes::new(board);
        let mut untried = untried.into_iter();
        let may_stop = stage > 0 && self.wanted == Wanted::Simplest;
        while !(may_stop && (found.len() == ENOUGH_FINDS || since_first == ENOUGH_TRIALS))
            && let Some(assumption) = untried.find(|&it| !fruitless.contains(it))
            && let Some(trial) = self.followed(assumption, depth)?
        {
            since_first += usize::from(!found.is_empty());
            if let Some(branch) = trial.refutation(board, state, longest) {
                found.push(WhatIf::Refutation(branch.clone()));
            } else if trial.has_stalled(depth) {
                fruitless.add(state, trial.end());
            }
        }
        Ok(found)
    }

    /// One hard step often does the work of several easy ones.
    fn retry(&mut self, depth: usize) -> Result<(), OutOfWork> {
        let hardest_first = self.trials.rules[..depth].iter().rev().copied().collect();
        for trial in self.trials.all.values_mut() {
            if self.budget.left() > self.floor {
                trial.retry(self.solver, &hardest_first, LONG, self.budget)?;
            }
        }
        Ok(())
    }

    fn cases(&mut self, depth: usize) -> Result<Vec<WhatIf>, OutOfWork> {
        let (board, state, mut found) = (&*self.solver.board, &self.solver.state, Vec::new());
        for split in Split::all(board, state) {
            let options = split.options(board, state);
            for &option in &options {
                if self.followed(option, depth)?.is_none() {
                    return Ok(found);
                }
            }
            let trials = options.iter().map(|option| &*self.trials.all[option]).collect_vec();
            found.extend(Cases::find(split, &trials, board, state).map(WhatIf::Cases));
        }
        Ok(found)
    }
}
