//! Drops steps that the solution rests on only because of the order in which things were found.
//!
//! A run places a digit as soon as it can, by whatever led there. Often the same digit would have fallen
//! anyway a little later. So each real move is left out in turn, the last first: if the other steps and the singles
//! still fill the grid, it stays out.

use std::rc::Rc;

use smallvec::SmallVec;

use super::ladder::Ladder;
use super::replay::{stated_total, still_to_do};
use super::{Ending, Entry, Policy, Solver, Until};
use crate::board::{Board, CellSet, Effect, GroupId, State};
use crate::budget::Budget;
use crate::step::Rule;
use crate::techniques::{is_single, place_singles};

/// These go when the moves that need them do, which is much quicker than trying each.
const CLEAN_UPS: [Rule; 4] =
    [Rule::ForcedCombination, Rule::CageCombinations, Rule::HiddenOperation, Rule::CombinationElimination];

/// A step that is not a single. Its effect is the least that it must conclude.
struct Move<'a> {
    entry: &'a Entry,
    /// The hidden cages and lists that must be known before it.
    groups: SmallVec<[GroupId; 2]>,
    /// Whether a digit was placed just before it.
    follows_a_digit: bool,
}

impl<'a> Move<'a> {
    fn new(board: &Board, entry: &'a Entry, follows_a_digit: bool) -> Self {
        let reads = entry.argument.reads(board);
        let groups = reads.lists.into_iter().chain(reads.clues).filter(|&group| group >= board.cage_count).collect();
        Self { entry, groups, follows_a_digit }
    }

    /// A fact goes by itself once nothing is left to use it.
    fn is_worth_trying(entry: &Entry) -> bool {
        entry.effect.creates.is_none() && !is_single(entry.rule) && !CLEAN_UPS.contains(&entry.rule)
    }

    /// What it concludes here: nothing if its work is done, and `None` if it cannot be made yet.
    fn effect(&self, board: &Board, state: &State) -> Option<Effect> {
        if !self.groups.iter().all(|&group| state.known.contains(group)) {
            return None;
        }
        let goal = still_to_do(&self.entry.effect, state);
        if goal.is_empty() {
            return Some(goal);
        }
        Some(self.entry.argument.conclude(board, state)).filter(|effect| effect.covers(&goal))
    }

    fn play(&self, board: &Board, state: &mut State) -> bool {
        let Some(effect) = self.effect(board, state) else { return false };
        let mut changed = effect.creates.map_or(CellSet::EMPTY, |group| board.groups[group].set);
        state.apply(board, &effect, &mut |cell, _| changed.insert(cell));
        if !changed.is_empty() {
            place_singles(board, state, changed);
        }
        true
    }
}

/// A log that fills the grid with fewer of the `kept` steps, if there is one.
pub(super) fn prune(solver: &Solver, kept: &[Entry]) -> Option<Vec<Entry>> {
    // The singles are made as soon as they can be, which is right only if the rulebook tries them first.
    let singles: Vec<Rule> = solver.ladder.rules().take_while(|&rule| is_single(rule)).collect();
    let (board, start) = (&solver.board, &solver.start);
    if singles.len() < 3 || !kept.iter().any(Move::is_worth_trying) {
        return None;
    }
    let follows_a_digit = |at: usize| at == 0 || kept[at - 1].effect.place.is_some();
    let real = kept.iter().enumerate().filter(|(_, entry)| !is_single(entry.rule));
    let moves: Vec<Move> = real.map(|(at, entry)| Move::new(board, entry, follows_a_digit(at))).collect();
    let fewer = fewest(board, start, &moves);
    if fewer.len() == moves.len() {
        None
    } else {
        logged(solver.branch(State::clone(start), Ladder::fresh(&singles, board, start)), &fewer)
    }
}

fn fewest<'m>(board: &Board, start: &State, moves: &'m [Move<'m>]) -> Vec<&'m Move<'m>> {
    let mut state = start.clone();
    place_singles(board, &mut state, board.cells);
    let mut before = Vec::with_capacity(moves.len());
    for one in moves {
        before.push(Move::is_worth_trying(one.entry).then(|| Box::new(state.clone())));
        one.play(board, &mut state);
    }
    let mut later: Vec<&Move> = Vec::with_capacity(moves.len());
    for (one, state) in moves.iter().zip(before).rev() {
        let is_spare = state.is_some_and(|mut state| {
            play_all(&later, |next| next.play(board, &mut state));
            state.placed == board.cells
        });
        if !is_spare {
            later.insert(0, one);
        }
    }
    later
}

/// Plays each move once, when it first can be.
fn play_all(moves: &[&Move], mut play: impl FnMut(&Move) -> bool) {
    let mut waiting = moves.to_vec();
    loop {
        let count = waiting.len();
        waiting.retain(|one| !play(one));
        if waiting.len() == count {
            return;
        }
    }
}

/// The moves with the singles between them, if they fill the grid, and no total comes after a digit of its own.
fn logged(mut singles: Solver, moves: &[&Move]) -> Option<Vec<Entry>> {
    // There are no more singles than cells, so they need no budget.
    let follow =
        |singles: &mut Solver| singles.run(Policy::Person, Until::Solved, None, &mut Budget::new(u64::MAX, None));
    let mut is_stale = false;
    play_all(moves, |one| {
        // The moves that led to one digit stay together.
        let mut effect = if one.follows_a_digit { None } else { one.effect(&singles.board, &singles.state) };
        if effect.is_none() && follow(&mut singles) == Ok(Ending::Stalled) {
            effect = one.effect(&singles.board, &singles.state);
        }
        let Some(effect) = effect else { return false };
        if !effect.is_empty() {
            is_stale |= stated_total(&singles.board, &effect).is_some_and(|cells| cells.meets(singles.state.placed));
            singles.commit(Entry { effect, ..one.entry.clone() });
        }
        true
    });
    (follow(&mut singles) == Ok(Ending::Reached) && !is_stale).then(|| Rc::unwrap_or_clone(singles.log))
}
