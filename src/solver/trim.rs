//! Keeps only the steps that a goal rests on.
//!
//! The log is walked backwards. Each step that something later needs is asked how few of the earlier removals it can
//! do with: they are given back, the costliest first, for as long as it still concludes what is needed of it. What it
//! cannot do without is needed in turn. The steps that are kept are then replayed from the start.

use std::cmp::Reverse;
use std::rc::Rc;

use super::Entry;
use super::history::{Absence, Absences, History, Missing};
use super::replay::replay;
use crate::board::{Board, CellId, CellSet, Effect, GroupId, State};
use crate::model::Digits;
use crate::techniques::{Argument, Need, Reads};

/// What a trimmed log must still show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Every deduction.
    Everything,
    /// Every digit placed and every candidate removed.
    Position,
    /// Every digit placed.
    Digits,
    /// What the last step concludes.
    LastStep,
    /// That this cell loses this digit.
    Removal(CellId, u8),
}

pub(super) fn trim(board: &Board, start: &State, log: &[Entry], goal: Goal) -> Vec<Entry> {
    replayed(board, start, needed_steps(board, start, log, goal), goal, log)
}

/// The steps that the goal rests on, each with only what is needed of it as its effect.
pub(super) fn needed_steps(board: &Board, start: &State, log: &[Entry], goal: Goal) -> Vec<Entry> {
    let whole = (goal == Goal::LastStep).then(|| log.len().wrapping_sub(1));
    Trimmer::new(&mut History::new(board, start, log), goal).run(whole, Vec::new())
}

/// The steps of the history that one more step would rest on, and that step. The history is left as it was.
pub(super) fn way_to(history: &mut History, last: &Entry) -> Vec<Entry> {
    let end = history.state.clone();
    let (mut trimmer, mut kept) = (Trimmer::new(history, Goal::LastStep), Vec::with_capacity(8));
    kept.push(trimmer.keep(last, last.effect.clone()));
    let way = trimmer.run(None, kept);
    history.state = end;
    way
}

/// The steps that were kept as a log of their own. Should they not hold together, the whole log is still a proof.
pub(super) fn replayed(board: &Board, start: &State, kept: Vec<Entry>, goal: Goal, whole: &[Entry]) -> Vec<Entry> {
    let trimmed = replay(board, start, kept, goal);
    #[cfg(test)]
    assert!(trimmed.is_some(), "an argument concluded less from fewer candidates");
    trimmed.unwrap_or_else(|| whole.to_vec())
}

/// What of one step is needed.
#[derive(Clone, Copy, Default)]
struct Demand {
    /// Something is, or was when it was last asked for.
    any: bool,
    creation: bool,
}

struct Trimmer<'h, 'a> {
    history: &'h mut History<'a>,
    log: &'a [Entry],
    goal: Goal,
    demands: Vec<Demand>,
    /// The cells whose placing is kept.
    placings: CellSet,
    needed_digits: Vec<Digits>,
    needed_combos: Vec<u32>,
}

impl<'h, 'a> Trimmer<'h, 'a> {
    fn new(history: &'h mut History<'a>, goal: Goal) -> Self {
        let (board, log) = (history.board, history.log);
        let keeps_digits = matches!(goal, Goal::Everything | Goal::Position | Goal::Digits);
        let mut trimmer = Self {
            history,
            log,
            goal,
            demands: vec![Demand::default(); log.len()],
            placings: if keeps_digits { board.cells } else { CellSet::EMPTY },
            needed_digits: vec![Digits::NONE; board.names.len()],
            needed_combos: vec![0; board.groups.len()],
        };
        match goal {
            Goal::Position => {
                let absences = trimmer.history.absences(&Reads::cells(board.cells), board.cells);
                absences.into_iter().for_each(|absence| trimmer.need(absence));
            }
            Goal::Removal(cell, digit) => {
                let cause = trimmer.history.removed_at(cell, digit);
                let of = Missing::Digits(cell, Digits::only(digit));
                cause.into_iter().for_each(|cause| trimmer.need(Absence { of, cause }));
            }
            Goal::Everything | Goal::Digits | Goal::LastStep => {}
        }
        trimmer
    }

    /// Adds the steps that are kept, each with what is needed of it, to the later ones. Of the step at `whole`, all is.
    fn run(mut self, whole: Option<usize>, mut kept: Vec<Entry>) -> Vec<Entry> {
        for (time, entry) in self.log.iter().enumerate().rev() {
            self.history.undo(time);
            let is_whole = self.goal == Goal::Everything || whole == Some(time);
            if is_whole || self.demands[time].any || entry.effect.place.is_some() {
                let goal = if is_whole { entry.effect.clone() } else { self.needed_of(time) };
                if !goal.is_empty() {
                    kept.push(self.keep(entry, goal));
                }
            }
        }
        kept.reverse();
        kept
    }

    /// The step as it is kept for this goal. What it rests on is needed from now on.
    #[inline]
    fn keep(&mut self, entry: &Entry, mut goal: Effect) -> Entry {
        let argument = self.simplest(entry.argument.clone(), &goal);
        if self.goal != Goal::Everything {
            self.need_premises(&*argument, &mut goal);
        }
        Entry { argument, effect: goal, what_if: entry.what_if.clone(), unread: entry.unread.clone(), ..*entry }
    }

    fn needed_of(&self, time: usize) -> Effect {
        let (effect, demand) = (&self.log[time].effect, self.demands[time]);
        let mut goal =
            Effect { place: effect.place.filter(|&(cell, _)| self.placings.contains(cell)), ..Effect::default() };
        if demand.any {
            goal.creates = effect.creates.filter(|_| demand.creation);
            let removes =
                effect.removes.iter().map(|&(cell, digits)| (cell, digits & self.needed_digits[usize::from(cell)]));
            goal.removes.extend(removes.filter(|(_, digits)| !digits.is_empty()));
            let strikes = effect.strikes.iter().map(|&(group, struck)| (group, struck & self.needed_combos[group]));
            goal.strikes.extend(strikes.filter(|&(_, struck)| struck != 0));
        }
        goal
    }

    /// The argument with no premise that could be dropped.
    fn simplest(&self, mut argument: Rc<dyn Argument>, goal: &Effect) -> Rc<dyn Argument> {
        // A premise that was needed stays needed once others are gone, so each is tried once.
        let mut tried = 0;
        while let Some((at, simpler)) = argument
            .simpler()
            .into_iter()
            .enumerate()
            .skip(tried)
            .find(|(_, simpler)| self.history.holds(&**simpler, goal))
        {
            (tried, argument) = (at, simpler);
        }
        argument
    }

    fn need_premises(&mut self, argument: &dyn Argument, goal: &mut Effect) {
        let reads = argument.reads(self.history.board);
        for &group in reads.lists.iter().chain(&reads.clues) {
            if let Some(time) = self.history.created_at(group) {
                self.demands[usize::from(time)] = Demand { any: true, creation: true };
            }
        }
        let (mut needed, mut optional) = (Absences::new(), Absences::new());
        self.history.each_absence(&reads, self.placings, |absence| {
            self.part_of(absence, true).into_iter().for_each(|part| needed.push(part));
            self.part_of(absence, false).into_iter().for_each(|part| optional.push(part));
        });
        if reads.need == Need::All {
            return optional.iter().for_each(|&absence| self.need(absence));
        }
        let mut taken_over = Absences::new();
        if reads.need == Need::Overlapping {
            let about = subject(&reads);
            needed.retain(|absence| {
                subject(&self.log[usize::from(absence.cause)].argument.reads(self.history.board)) == about
            });
            taken_over.extend(needed.iter().copied().filter(|&absence| self.take_over(argument, goal, absence)));
        }
        optional.sort_by_key(|absence| {
            let cause = usize::from(absence.cause);
            (self.demands[cause].any, Reverse((self.log[cause].rank, cause)))
        });
        for &absence in &self.history.essential(argument, reads.need, goal, optional) {
            self.need(absence);
        }
        self.history.set_present(&taken_over, false);
    }

    /// Lets this step conclude what an earlier step on the same group did, if it can, so that the two become one.
    fn take_over(&mut self, argument: &dyn Argument, goal: &mut Effect, absence: Absence) -> bool {
        self.history.set_present(&[absence], true);
        let mut wider = goal.clone();
        match absence.of {
            _ if goal.contradiction => {}
            Missing::Digits(cell, digits) => wider.remove(&self.history.state, cell, digits),
            Missing::Combos(group, mask) => wider.strikes.push((group, mask)),
        }
        if goal.contradiction || !self.history.holds(argument, &wider) {
            self.history.set_present(&[absence], false);
            return false;
        }
        *goal = wider;
        match absence.of {
            Missing::Digits(cell, digits) => self.needed_digits[cell] -= digits,
            Missing::Combos(group, mask) => self.needed_combos[group] &= !mask,
        }
        true
    }

    /// The part of an absence that is, or is not, needed already.
    fn part_of(&self, absence: Absence, needed: bool) -> Option<Absence> {
        let of = match absence.of {
            Missing::Digits(cell, digits) => {
                let part = if needed { digits & self.needed_digits[cell] } else { digits - self.needed_digits[cell] };
                (!part.is_empty()).then_some(Missing::Digits(cell, part))
            }
            Missing::Combos(group, mask) => {
                let part = mask & if needed { self.needed_combos[group] } else { !self.needed_combos[group] };
                (part != 0).then_some(Missing::Combos(group, part))
            }
        };
        Some(Absence { of: of?, ..absence })
    }

    fn need(&mut self, absence: Absence) {
        let cause = usize::from(absence.cause);
        self.demands[cause].any = true;
        match (self.log[cause].effect.place, absence.of) {
            (Some((cell, _)), _) => self.placings.insert(cell),
            (None, Missing::Digits(cell, digits)) => self.needed_digits[cell] |= digits,
            (None, Missing::Combos(group, mask)) => self.needed_combos[group] |= mask,
        }
    }
}

/// The one group that an argument is about.
fn subject(reads: &Reads) -> Option<GroupId> {
    match (&reads.lists[..], &reads.clues[..]) {
        (&[group], []) | ([], &[group]) => Some(group),
        _ => None,
    }
}
