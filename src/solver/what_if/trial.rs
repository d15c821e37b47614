//! One assumption, followed on a solver of its own.
//!
//! What follows from an assumption still follows once the position has narrowed. So a trial is kept: it is told what
//! has changed, and goes on from where it stalled.

use std::rc::Rc;

use super::{Assumption, Branch, SHORT};
use crate::board::{Board, Effect, State, bits};
use crate::budget::{Budget, OutOfWork};
use crate::solver::ladder::Ladder;
use crate::solver::{Entry, Solver};
use crate::step::Rule;

/// A trial is left after this many times as many steps as may be shown, as it would not trim down far enough.
const PATIENCE: usize = 5;
/// A proof that is up to this many times too long is worth looking for again.
const RETRIED: usize = 3;

#[derive(Clone)]
pub(super) struct Trial {
    pub assumption: Assumption,
    solver: Solver,
    /// How many of the first rules have nothing left to find.
    exhausted: usize,
    /// Whether its log began in an earlier position.
    is_resumed: bool,
    proof: Option<Proof>,
}

/// The shortest way to a clash that has been found.
#[derive(Clone)]
struct Proof {
    branch: Branch,
    /// Whether it was trimmed in the present position, and whether pared too.
    is_current: bool,
    is_pared: bool,
}

impl Trial {
    pub fn new(assumption: Assumption, outer: &Solver, rules: &Rc<[Rule]>) -> Self {
        let (mut assumed, mut ladder) = (outer.state.clone(), Ladder::exhausted(rules.clone()));
        ladder.apply(&outer.board, &mut assumed, &assumption.effect(&outer.state));
        Self { assumption, solver: outer.branch(assumed, ladder), exhausted: 0, is_resumed: false, proof: None }
    }

    pub fn end(&self) -> &State {
        &self.solver.state
    }

    pub fn log(&self) -> &[Entry] {
        &self.solver.log
    }

    pub fn candidates_left(&self) -> usize {
        self.solver.board.cells.iter().map(|cell| self.end().digits(cell).len()).sum()
    }

    /// Whether these first rules lead it no further, and to no clash.
    pub fn has_stalled(&self, depth: usize) -> bool {
        self.exhausted >= depth && !self.solver.is_contradicted()
    }

    /// Takes in what the outer solver has learnt. One that clashed or ran long starts again: there may be a shorter way.
    pub fn catch_up(&mut self, outer: &Solver, rules: &Rc<[Rule]>) {
        self.proof.iter_mut().for_each(|proof| (proof.is_current, proof.is_pared) = (false, false));
        if self.solver.is_contradicted() || self.exhausted == 0 && self.log().len() >= PATIENCE * SHORT {
            return self.restart(outer, rules);
        }
        let Solver { board, state, ladder, .. } = &mut self.solver;
        (*board, self.is_resumed) = (outer.board.clone(), true);
        board.spend(10);
        if narrow(board, state, &outer.state, |state, news| ladder.apply(board, state, news)) {
            self.exhausted = 0;
        }
    }

    fn restart(&mut self, outer: &Solver, rules: &Rc<[Rule]>) {
        *self = Self { proof: self.proof.take(), ..Self::new(self.assumption, outer, rules) };
    }

    /// Follows the first `depth` rules for as long as a proof of at most `longest` steps might come of it.
    pub fn follow(
        &mut self,
        outer: &Solver,
        (rules, depth): (&Rc<[Rule]>, usize),
        longest: usize,
        budget: &mut Budget,
    ) -> Result<(), OutOfWork> {
        while self.exhausted < depth && !self.solver.is_contradicted() && self.log().len() < PATIENCE * longest {
            // A cell with no digit is the plainest clash, in whatever order the rules come.
            let is_emptied = !self.end().emptied.is_empty();
            let at_once = is_emptied.then(|| rules.iter().position(|&rule| rule == Rule::NakedSingle)).flatten();
            if !self.solver.make_direct_move(at_once.unwrap_or(self.exhausted), budget)? {
                self.exhausted += 1;
                continue;
            }
            self.exhausted = 0;
            if self.solver.is_contradicted() {
                self.note_clash(outer);
            }
            // An old log holds much that the outer solver has since learnt, and wanders.
            if self.is_resumed && (self.solver.is_contradicted() || self.log().len() == PATIENCE * longest) {
                self.restart(outer, rules);
            }
        }
        Ok(())
    }

    fn note_clash(&mut self, outer: &Solver) {
        let (board, state) = (&outer.board, &outer.state);
        let found = if self.is_resumed {
            Branch::following(self.assumption, self.log(), board, state, None)
        } else {
            Some(Branch::trimmed(self.assumption, board, &self.solver.start, self.log()))
        };
        found.into_iter().for_each(|branch| self.offer(branch));
    }

    fn offer(&mut self, branch: Branch) {
        if self.proof.as_ref().is_none_or(|proof| branch.steps.len() < proof.branch.steps.len()) {
            self.proof = Some(Proof { branch, is_current: true, is_pared: false });
        }
    }

    /// Looks for a shorter way to a clash that is too far off, by trying the rules in another order.
    pub fn retry(
        &mut self,
        outer: &Solver,
        rules: &Rc<[Rule]>,
        longest: usize,
        budget: &mut Budget,
    ) -> Result<(), OutOfWork> {
        if self.proof.as_ref().is_some_and(|proof| proof.branch.steps.len() <= RETRIED * longest) {
            let mut again = Self::new(self.assumption, outer, rules);
            again.follow(outer, (rules, rules.len()), longest, budget)?;
            again.proof.into_iter().for_each(|proof| self.offer(proof.branch));
        }
        Ok(())
    }

    /// The way to a clash, if there is one of at most so many steps.
    pub fn refutation(&mut self, board: &Board, state: &State, longest: usize) -> Option<&Branch> {
        let Proof { mut branch, is_current, mut is_pared } = self.proof.take()?;
        if !is_current {
            branch = branch.replayed(board, state, None)?;
        }
        if !is_pared && branch.may_pare_to(longest) {
            (branch, is_pared) = (branch.pared(board, state, None), true);
        }
        let proof = self.proof.insert(Proof { branch, is_current: true, is_pared });
        Some(&proof.branch).filter(|branch| branch.steps.len() <= longest)
    }

    /// For each cell and digit, how many steps it took to remove that candidate from this outer position.
    pub fn removal_times(&self, state: &State) -> Vec<[u8; 16]> {
        let board = &self.solver.board;
        let (mut state, mut times) = (self.assumption.assumed(board, state), vec![[0; 16]; board.names.len()]);
        board.spend(self.log().len() as u64);
        for (time, entry) in (1..=u8::MAX).zip(self.log()) {
            state.apply(board, &entry.effect, &mut |cell, digits| {
                bits(digits.bits()).for_each(|bit| times[cell][bit] = times[cell][bit].max(time));
            });
        }
        times
    }
}

/// Gives `apply` each change by which the position comes to know all that `other` does, and says if there was any.
pub(super) fn narrow(
    board: &Board,
    state: &mut State,
    other: &State,
    mut apply: impl FnMut(&mut State, &Effect),
) -> bool {
    let mut has_changed = false;
    let mut change = |state: &mut State, news: Effect| {
        if !news.is_empty() {
            apply(state, &news);
            has_changed = true;
        }
    };
    for group in (other.known - state.known).iter() {
        change(state, Effect { creates: Some(group), ..Effect::default() });
    }
    for cell in (other.placed - state.placed).iter() {
        change(state, Effect { place: other.digits(cell).single().map(|digit| (cell, digit)), ..Effect::default() });
    }
    let mut news = Effect::default();
    board.cells.iter().for_each(|cell| news.keep(state, cell, other.digits(cell)));
    other.active.iter().for_each(|group| news.keep_combos(state, group, other.live(group)));
    change(state, Effect { contradiction: false, ..news });
    has_changed
}
