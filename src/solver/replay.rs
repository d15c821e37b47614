//! Plays the steps that were kept from the start, so that each says just what it concludes in the shorter log.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::{Entry, Goal};
use crate::board::{Board, CellSet, Effect, GroupId, GroupSet, State};
use crate::step::Rule;
use crate::techniques::{Found, Reads, is_single, last_digit, strip_cells};

/// Each entry's effect is the least that it must conclude. `None` if one falls short.
pub(super) fn replay(board: &Board, start: &State, kept: Vec<Entry>, goal: Goal) -> Option<Vec<Entry>> {
    match goal {
        Goal::Everything => Some(kept),
        Goal::Digits => play(board, start, kept.clone(), true).or_else(|| play(board, start, kept, false)),
        _ => play(board, start, kept, false),
    }
}

/// A total is held back until a step needs it, where a reader sees what it is for; if none does, it goes. For a reader of
/// the whole solution, so is every step that places nothing.
fn play(board: &Board, start: &State, kept: Vec<Entry>, is_for_reader: bool) -> Option<Vec<Entry>> {
    // A first list is right only for the candidates that it was made from, so it cannot wait.
    let waits =
        |it: &Effect| stated_total(board, it).is_some() || is_for_reader && it.place.is_none() && it.creates.is_none();
    let single = kept.iter().find(|entry| is_for_reader && entry.rule == Rule::NakedSingle).cloned();
    let (waiting, prompt): (Vec<_>, Vec<_>) = kept.into_iter().enumerate().partition(|(_, entry)| waits(&entry.effect));
    let mut player = Player {
        board,
        state: start.clone(),
        log: Vec::with_capacity(waiting.len() + prompt.len()),
        waiting,
        being_totalled: CellSet::EMPTY,
        is_for_reader,
        single,
    };
    for (time, entry) in prompt {
        player.play(time, entry)?;
    }
    Some(without_unused_facts(player.log))
}

/// The cells of the hidden cage that the effect states.
pub(super) fn stated_total(board: &Board, effect: &Effect) -> Option<CellSet> {
    effect.creates.map(|group| &board.groups[group]).filter(|group| group.lists.is_none()).map(|group| group.set)
}

struct Player<'a> {
    board: &'a Board,
    state: State,
    /// The steps that are held back, in order, each with its place among those that were kept.
    waiting: Vec<(usize, Entry)>,
    log: Vec<(Entry, Reads)>,
    /// The cells of the totals that are about to be stated, which may not be filled first.
    being_totalled: CellSet,
    is_for_reader: bool,
    /// Any naked single, if that rule is in use.
    single: Option<Entry>,
}

impl Player<'_> {
    fn play(&mut self, time: usize, entry: Entry) -> Option<()> {
        let outside = self.being_totalled;
        self.being_totalled |= stated_total(self.board, &entry.effect).unwrap_or_default();
        self.prepare_and_play(time, entry)?;
        self.being_totalled = outside;
        Some(())
    }

    fn prepare_and_play(&mut self, time: usize, mut entry: Entry) -> Option<()> {
        let (board, mut reads) = (self.board, entry.argument.reads(self.board));
        if still_to_do(&entry.effect, &self.state).is_empty() {
            return Some(());
        }
        let is_read = |group| reads.lists.contains(&group) || reads.clues.contains(&group);
        let is_fact = |other: &Effect| other.creates.is_some_and(is_read);
        // The steps that it rests on come before the totals that it reads, so that each total stands next to its use.
        let mut informed = Cow::Borrowed(&self.state);
        for (_, fact) in self.waiting.iter().filter(|(_, other)| is_fact(&other.effect)) {
            informed.to_mut().apply(board, &fact.effect, &mut |_, _| ());
        }
        let (mut effect, before) = (self.outcome(&entry, &informed), self.log.len());
        if effect.is_none()
            && let Some(plain) = self.as_naked_single(&entry)
        {
            return self.prepare_and_play(time, plain);
        }
        if effect.is_none() {
            let helpers = self.helpers(time, &entry, &reads, &informed);
            self.call(time, |other, _| helpers.contains(&other))?;
        }
        self.call(time, |_, other| is_fact(other))?;
        if self.log.len() > before {
            effect = self.outcome(&entry, &self.state);
        }
        if effect.is_none() {
            self.call(time, |_, other| stated_total(board, other).is_none())?;
            effect = self.outcome(&entry, &self.state);
        }
        if self.is_for_reader && effect.is_some() && self.write_in_what_it_shows(time, &entry, &reads)? {
            effect = self.outcome(&entry, &self.state);
        }
        // A placed digit is a number, so a total that counts its cell must come first.
        if let Some((cell, _)) = entry.effect.place {
            let before = self.log.len();
            self.call(time, |_, other| stated_total(board, other).is_some_and(|cells| cells.contains(cell)))?;
            if self.log.len() > before {
                effect = self.outcome(&entry, &self.state);
            }
        }
        entry.effect = effect?;
        if entry.effect.is_empty() {
            return Some(());
        }
        if let Some(what_if) = entry.what_if.clone() {
            entry = what_if.shortened(entry, board, &self.state)?;
            reads = entry.argument.reads(board);
        }
        self.state.apply(board, &entry.effect, &mut |_, _| ());
        // An argument carries the totals that it adds, so it would conclude the same before they are stated.
        let is_stated = reads.lists.iter().chain(&reads.clues).all(|&group| self.state.known.contains(group));
        #[cfg(test)]
        assert!(is_stated, "a step was moved ahead of a fact that it rests on");
        is_stated.then_some(())?;
        let subject = reads.lists.first().copied().filter(|_| reads.lists.len() == 1 && entry.effect.place.is_none());
        let is_bare_list = entry.rule == Rule::CageCombinations;
        self.log.push((entry, reads));
        subject.filter(|_| self.is_for_reader).map_or(Some(()), |group| self.go_on_with(time, group, is_bare_list))
    }

    /// The same digit as its cell's last candidate, which spares the steps that its own single waits for.
    fn as_naked_single(&self, entry: &Entry) -> Option<Entry> {
        let (cell, _) = entry.effect.place.filter(|_| is_single(entry.rule))?;
        let Found { argument, effect } = last_digit(self.board, &self.state, cell)?;
        Some(Entry { argument, effect, ..self.single.clone()? }).filter(|it| it.effect.place == entry.effect.place)
    }

    /// While the reader has a group's list in mind, the digits that it will be needed to lock are locked. A list that
    /// only the clue has limited is printed without its dead combinations, so the step that strikes them comes now too.
    fn go_on_with(&mut self, time: usize, group: GroupId, is_bare_list: bool) -> Option<()> {
        let (board, cells) = (self.board, self.board.groups[group].set);
        let is_lock = |entry: &Entry| {
            matches!(entry.rule, Rule::ForcedCombination | Rule::CageLine)
                && entry.effect.strikes.is_empty()
                && entry.effect.removals().all(|(cell, _)| !cells.contains(cell))
        };
        let is_open = |(_, entry): &(usize, Entry)| {
            (is_lock(entry) || is_bare_list && entry.rule == Rule::CombinationElimination)
                && entry.effect.creates.is_none()
                && entry.argument.reads(board).lists[..] == [group]
                && self.outcome(entry, &self.state).is_some()
        };
        let Some(at) = self.waiting.iter().position(is_open) else { return Some(()) };
        let (_, next) = self.waiting.remove(at);
        self.play(time, next)
    }

    /// A reader who is told a cage's one combination strips its cells, and one who is asked to count on a digit wants
    /// it written in. So those steps are made first, needed or not. Says whether there were any.
    fn write_in_what_it_shows(&mut self, time: usize, entry: &Entry, reads: &Reads) -> Option<bool> {
        let (board, before) = (self.board, self.log.len());
        if let (Rule::ForcedCombination, &[group], true) = (entry.rule, &reads.lists[..], !reads.cells.is_empty())
            && let Some(Found { argument, effect }) = strip_cells(board, &self.state, group)
        {
            self.play(time, Entry { argument, effect, ..entry.clone() })?;
        }
        let counted = if is_single(entry.rule) || entry.what_if.is_some() { CellSet::EMPTY } else { reads.cells };
        let known = counted - self.state.open - self.state.placed - self.being_totalled;
        let later = self.waiting.iter().filter(|(other, _)| *other > time && !known.is_empty());
        let still_unknown =
            later.filter_map(|(_, it)| stated_total(board, &it.effect)).fold(CellSet::EMPTY, |a, b| a | b);
        for cell in (known - still_unknown).iter().filter(|&cell| entry.effect.place.is_none_or(|it| it.0 != cell)) {
            if let Some((single, Found { argument, effect })) =
                self.single.clone().zip(last_digit(board, &self.state, cell))
            {
                self.play(time, Entry { argument, effect, ..single })?;
            }
        }
        Some(self.log.len() > before)
    }

    /// What the step concludes in this position, if that is all that it must.
    fn outcome(&self, entry: &Entry, state: &State) -> Option<Effect> {
        Some(entry.argument.conclude(self.board, state))
            .filter(|effect| effect.covers(&still_to_do(&entry.effect, state)))
    }

    /// Plays the steps that wait from before this time, and are wanted.
    fn call(&mut self, time: usize, is_wanted: impl Fn(usize, &Effect) -> bool) -> Option<()> {
        while let Some(at) =
            self.waiting.iter().position(|(other, entry)| *other < time && is_wanted(*other, &entry.effect))
        {
            let (other, entry) = self.waiting.remove(at);
            self.play(other, entry)?;
        }
        Some(())
    }

    /// The waiting steps that this one cannot do without.
    fn helpers(&self, time: usize, entry: &Entry, reads: &Reads, state: &State) -> SmallVec<[usize; 8]> {
        let relevant = |(other, waiting): &(usize, Entry)| {
            let mut effect = Effect { removes: waiting.effect.removes.clone(), ..Effect::default() };
            effect
                .removes
                .retain(|&mut (cell, digits)| reads.cells.contains(cell.into()) && digits.meets(reads.digits));
            effect
                .strikes
                .extend(waiting.effect.strikes.iter().copied().filter(|(group, _)| reads.lists.contains(group)));
            Some((*other, still_to_do(&effect, state))).filter(|(_, effect)| !effect.is_empty())
        };
        let mut helpers: Vec<(usize, Effect)> =
            self.waiting.iter().filter(|(other, _)| *other < time).filter_map(relevant).collect();
        for at in (0..helpers.len()).rev() {
            if helpers.len() == 1 {
                break;
            }
            let (left_out, mut state) = (helpers.remove(at), state.clone());
            helpers.iter().for_each(|(_, effect)| state.apply(self.board, effect, &mut |_, _| ()));
            if self.outcome(entry, &state).is_none() {
                helpers.insert(at, left_out);
            }
        }
        helpers.into_iter().map(|(other, _)| other).collect()
    }
}

/// The goal, less what earlier steps have done by concluding more than was needed of them.
pub(super) fn still_to_do(goal: &Effect, state: &State) -> Effect {
    let mut left = goal.clone();
    left.removes.iter_mut().for_each(|(cell, digits)| *digits &= state.digits(usize::from(*cell)));
    left.strikes.iter_mut().for_each(|(group, struck)| {
        *struck &= if state.known.contains(*group) { state.live(*group) } else { u32::MAX }
    });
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
