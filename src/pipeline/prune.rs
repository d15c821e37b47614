//! Drops steps that the solution rests on only because of the order in which things were found.
//!
//! The pipeline places a digit as soon as it can, by whatever led there. Often the same digit would have fallen
//! anyway a little later. So each step is left out in turn, the last first: if the other steps and the singles still
//! fill the grid, it stays out.

use smallvec::SmallVec;

use super::Entry;
use super::ladder::Ladder;
use super::replay::still_to_do;
use crate::board::{Board, GroupId, State};
use crate::budget::Budget;
use crate::step::Rule;

const SINGLES: [Rule; 3] = [Rule::NakedSingle, Rule::HiddenSingle, Rule::LastCell];

/// A step that is not a single, with the least that it must conclude.
struct Move {
    entry: Entry,
    /// The groups that must be known before it.
    groups: SmallVec<[GroupId; 4]>,
}

/// A log that fills the grid with fewer of the `kept` steps, if there is one.
pub(super) fn prune(board: &mut Board, start: &State, kept: &[Entry], rules: &[Rule]) -> Option<Vec<Entry>> {
    let singles: Vec<Rule> = rules.iter().copied().filter(|rule| SINGLES.contains(rule)).collect();
    let as_move = |entry: &Entry| {
        let reads = entry.argument.reads(board);
        let groups = reads.lists.into_iter().chain(reads.clues).filter(|&group| group >= board.cage_count).collect();
        Move { entry: entry.clone(), groups }
    };
    let moves: Vec<Move> = kept.iter().filter(|entry| !SINGLES.contains(&entry.rule)).map(as_move).collect();

    let mut player = Player::new(&singles, start.clone());
    player.ladder.mark_everything(board);
    player.run_singles(board);
    let mut before = Vec::with_capacity(moves.len());
    for one in &moves {
        before.push(player.ladder.state.clone());
        player.play(board, one);
    }
    let mut later: Vec<&Move> = Vec::with_capacity(moves.len());
    for (one, state) in moves.iter().zip(before).rev() {
        // A fact that nothing is left to use goes by itself.
        if one.entry.effect.creates.is_some() || !Player::new(&singles, state).finishes(board, &later) {
            later.insert(0, one);
        }
    }
    if later.len() == moves.len() {
        return None;
    }
    let mut player = Player { log: Some(Vec::new()), ..Player::new(&singles, start.clone()) };
    player.ladder.mark_everything(board);
    player.run_singles(board);
    player.finishes(board, &later).then_some(player.log)?
}

struct Player {
    ladder: Ladder,
    log: Option<Vec<Entry>>,
}

impl Player {
    fn new(singles: &[Rule], state: State) -> Self {
        Self { ladder: Ladder::new(singles, state, false), log: None }
    }

    /// Plays each move once, when it first can, and says whether the grid is then full.
    fn finishes(&mut self, board: &mut Board, moves: &[&Move]) -> bool {
        let mut waiting = moves.to_vec();
        loop {
            let count = waiting.len();
            waiting.retain(|one| self.ladder.state.placed == board.cells || !self.play(board, one));
            if self.ladder.state.placed == board.cells || waiting.len() == count {
                return self.ladder.state.placed == board.cells;
            }
        }
    }

    /// Whether the move has been played, or has nothing left to do.
    fn play(&mut self, board: &mut Board, Move { entry, groups }: &Move) -> bool {
        let state = &self.ladder.state;
        if !groups.iter().all(|&group| state.has_known(group)) {
            return false;
        }
        let goal = still_to_do(&entry.effect, state);
        if goal.is_empty() {
            return true;
        }
        let effect = entry.argument.conclude(board, state);
        if !effect.covers(&goal) {
            return false;
        }
        self.ladder.apply(board, &effect);
        let may_give_singles = effect.place.is_some() || effect.creates.is_some() || !effect.removes.is_empty();
        self.log.iter_mut().for_each(|log| log.push(Entry { effect: effect.clone(), ..entry.clone() }));
        if may_give_singles {
            self.run_singles(board);
        }
        true
    }

    fn run_singles(&mut self, board: &mut Board) {
        // There are no more singles than cells, so they need no budget.
        let mut budget = Budget::new(u64::MAX, None);
        while let Ok(Some(entry)) = self.ladder.next(board, None, &mut budget)
            && !entry.effect.contradiction
        {
            self.ladder.apply(board, &entry.effect);
            if let Some(log) = &mut self.log {
                log.push(entry);
            }
        }
    }
}
