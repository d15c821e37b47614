//! Plays the steps that were kept from the start, so that each says just what it concludes in the shorter log.

use super::{Entry, Goal};
use crate::board::{Board, Effect, GroupId, GroupSet, State};
use crate::techniques::Reads;

/// Each entry's effect is the least that it must conclude. `None` if one falls short.
pub(super) fn replay(board: &Board, start: &State, kept: Vec<Entry>, goal: Goal) -> Option<Vec<Entry>> {
    if goal == Goal::Everything {
        return Some(kept);
    }
    let mut player = Player { board, state: start.clone(), waiting: Vec::new(), log: Vec::with_capacity(kept.len()) };
    for entry in kept {
        match entry.effect.creates {
            Some(group) if board.groups[group].lists.is_none() => player.waiting.push((group, entry)),
            _ => player.play(entry)?,
        }
    }
    Some(without_unused_facts(player.log))
}

struct Player<'a> {
    board: &'a Board,
    state: State,
    /// Totals are held back until the step that first uses them, where a reader sees what they are for.
    waiting: Vec<(GroupId, Entry)>,
    log: Vec<(Entry, Reads)>,
}

impl Player<'_> {
    fn play(&mut self, mut entry: Entry) -> Option<()> {
        let mut reads = entry.argument.reads(self.board);
        for group in reads.lists.iter().chain(&reads.clues) {
            if let Some(at) = self.waiting.iter().position(|(waiting, _)| waiting == group) {
                let (_, total) = self.waiting.swap_remove(at);
                self.play(total)?;
            }
        }
        let effect = entry.argument.conclude(self.board, &self.state);
        if !effect.covers(&still_to_do(&entry.effect, &self.state)) {
            return None;
        }
        if effect.is_empty() {
            return Some(());
        }
        entry.effect = effect;
        if let Some(what_if) = entry.what_if.clone() {
            entry = what_if.shortened(entry, self.board, &self.state)?;
            reads = entry.argument.reads(self.board);
        }
        self.state.apply(self.board, &entry.effect, &mut |_, _| ());
        self.log.push((entry, reads));
        Some(())
    }
}

/// The goal, less what earlier steps have done by concluding more than was needed of them.
pub(super) fn still_to_do(goal: &Effect, state: &State) -> Effect {
    let mut left = goal.clone();
    left.removes.iter_mut().for_each(|(cell, digits)| *digits &= state.digits(usize::from(*cell)));
    left.strikes.iter_mut().for_each(|(group, struck)| *struck &= state.live(*group));
    left.removes.retain(|(_, digits)| !digits.is_empty());
    left.strikes.retain(|(_, struck)| *struck != 0);
    left.place = left.place.filter(|&(cell, _)| !state.placed.contains(cell));
    left
}

/// A list or a total that no later step reads is not stated, and a step with nothing else to say goes.
fn without_unused_facts(log: Vec<(Entry, Reads)>) -> Vec<Entry> {
    let (mut lists, mut groups) = (GroupSet::EMPTY, GroupSet::EMPTY);
    let mut used = Vec::with_capacity(log.len());
    for (mut entry, reads) in log.into_iter().rev() {
        entry.effect.creates = entry.effect.creates.filter(|&group| groups.contains(group));
        entry.unread =
            entry.effect.strikes.iter().map(|&(group, _)| group).filter(|&group| !lists.contains(group)).collect();
        let only_strikes = Effect { strikes: entry.effect.strikes.clone(), ..Effect::default() } == entry.effect;
        if only_strikes && entry.unread.len() == entry.effect.strikes.len() {
            continue;
        }
        reads.lists.iter().for_each(|&group| lists.insert(group));
        reads.lists.iter().chain(&reads.clues).for_each(|&group| groups.insert(group));
        used.push(entry);
    }
    used.reverse();
    used
}
