//! Which step removed each candidate and combination, and which of those absences an argument relies on.

use std::ops::Range;

use smallvec::SmallVec;

use super::Entry;
use crate::board::{Board, CellId, CellSet, Effect, GroupId, MAX_LISTED, State, bits};
use crate::model::Digits;
use crate::techniques::{Argument, Need, Reads};

/// A step's index in the log.
pub(super) type Time = u16;
const NEVER: Time = Time::MAX;

/// Candidates or combinations that one step took from one cell or group.
#[derive(Clone, Copy)]
pub(super) struct Absence {
    pub of: Missing,
    pub cause: Time,
}

#[derive(Clone, Copy)]
pub(super) enum Missing {
    Digits(CellId, Digits),
    Combos(GroupId, u32),
}

pub(super) type Absences = SmallVec<[Absence; 24]>;

/// A log, to be walked backwards.
pub(super) struct History<'a> {
    pub board: &'a Board,
    start: &'a State,
    pub log: &'a [Entry],
    /// The position before the step last undone.
    pub state: State,
    trail: Vec<(CellId, Digits)>,
    spans: Vec<Range<usize>>,
    removed_at: Vec<[Time; 16]>,
    placed_at: Vec<Time>,
    struck_at: Vec<[Time; MAX_LISTED]>,
    created_at: Vec<Time>,
}

impl<'a> History<'a> {
    pub fn new(board: &'a Board, start: &'a State, log: &'a [Entry]) -> Self {
        let (cells, groups) = (board.names.len(), board.groups.len());
        let mut history = Self {
            board,
            start,
            log,
            state: start.clone(),
            trail: Vec::with_capacity(4 * log.len()),
            spans: Vec::with_capacity(log.len()),
            removed_at: vec![[NEVER; 16]; cells],
            placed_at: vec![NEVER; cells],
            struck_at: vec![[NEVER; MAX_LISTED]; groups],
            created_at: vec![NEVER; groups],
        };
        for (time, Entry { effect, .. }) in (0..).zip(log) {
            let from = history.trail.len();
            history.state.apply(board, effect, &mut |cell, digits| {
                history.trail.push((cell, digits));
                bits(digits.bits()).for_each(|bit| history.removed_at[cell][bit] = time);
            });
            history.spans.push(from..history.trail.len());
            effect.place.iter().for_each(|&(cell, _)| history.placed_at[cell] = time);
            effect.creates.iter().for_each(|&group| history.created_at[group] = time);
            for &(group, struck) in &effect.strikes {
                bits(struck).for_each(|index| history.struck_at[group][index] = time);
            }
        }
        history
    }

    /// Goes back to the position before this step, which must be the last one not undone.
    pub fn undo(&mut self, time: usize) {
        for &(cell, digits) in &self.trail[self.spans[time].clone()] {
            self.state.set(cell, self.state.digits(cell) | digits);
        }
        let effect = &self.log[time].effect;
        effect.place.iter().for_each(|&(cell, _)| self.state.placed.remove(cell));
        for &(group, struck) in &effect.strikes {
            self.state.set_struck(group, self.state.struck(group) & !struck);
        }
    }

    /// The step that took the digit from the cell, if one has.
    pub fn removed_at(&self, cell: CellId, digit: u8) -> Option<Time> {
        Some(self.removed_at[cell][usize::from(digit - 1)]).filter(|&time| time != NEVER)
    }

    /// The step that made the group, unless it was there from the start.
    pub fn created_at(&self, group: GroupId) -> Option<Time> {
        Some(self.created_at[group]).filter(|&time| time != NEVER)
    }

    /// What the log has taken so far from the things read, but for what the digits `shown` account for.
    pub fn absences(&self, reads: &Reads, shown: CellSet) -> Absences {
        let mut absences = Absences::new();
        self.each_absence(reads, shown, |absence| absences.push(absence));
        absences
    }

    #[inline]
    pub fn each_absence(&self, reads: &Reads, shown: CellSet, mut see: impl FnMut(Absence)) {
        let (state, shown) = (&self.state, shown & self.state.placed);
        for &group in &reads.lists {
            by_cause(state.struck(group), &self.struck_at[group], |mask, cause| {
                if cause != NEVER {
                    see(Absence { of: Missing::Combos(group, mask), cause });
                }
            });
        }
        for cell in reads.cells.iter() {
            // A placed cell can still lose its digit, in a clash.
            let is_filled = state.placed.contains(cell) && !state.digits(cell).is_empty();
            if is_filled && shown.contains(cell) {
                continue;
            }
            let mut gone = (self.start.digits(cell) - state.digits(cell)) & reads.digits;
            if !gone.is_empty() {
                gone -= state.digits_in(self.board.peers[cell] & shown);
            }
            let mut see =
                |mask: u32, cause| see(Absence { of: Missing::Digits(cell, Digits::from_bits(mask as u16)), cause });
            // A digit that was placed among several candidates accounts for them all.
            let (placed_at, removed_at) = (self.placed_at[cell], &self.removed_at[cell]);
            if !gone.is_empty() && is_filled && placed_at != NEVER && removed_at.contains(&placed_at) {
                see(gone.bits().into(), placed_at);
            } else {
                by_cause(gone.bits().into(), removed_at, see);
            }
        }
    }

    /// Puts the candidates or combinations back, or takes them away again.
    pub fn set_present(&mut self, absences: &[Absence], present: bool) {
        for absence in absences {
            match (absence.of, present) {
                (Missing::Digits(cell, digits), true) => self.state.set(cell, self.state.digits(cell) | digits),
                (Missing::Digits(cell, digits), false) => self.state.set(cell, self.state.digits(cell) - digits),
                (Missing::Combos(group, mask), true) => self.state.set_struck(group, self.state.struck(group) & !mask),
                (Missing::Combos(group, mask), false) => self.state.set_struck(group, self.state.struck(group) | mask),
            }
        }
    }

    pub fn holds(&self, argument: &dyn Argument, goal: &Effect) -> bool {
        argument.conclude(self.board, &self.state).covers(goal)
    }

    /// Those of the absences without which the argument falls short of the goal. The earlier are given up first.
    pub fn essential(&mut self, argument: &dyn Argument, need: Need, goal: &Effect, absences: Absences) -> Absences {
        if need == Need::All {
            return absences;
        }
        let mut essential = Absences::new();
        self.give_back(argument, goal, &absences, &mut essential);
        self.set_present(&absences, false);
        essential
    }

    /// Tries them all at once, then by halves.
    fn give_back(&mut self, argument: &dyn Argument, goal: &Effect, absences: &[Absence], essential: &mut Absences) {
        if absences.is_empty() {
            return;
        }
        self.set_present(absences, true);
        if self.holds(argument, goal) {
            return;
        }
        self.set_present(absences, false);
        match absences.len() {
            1 => essential.push(absences[0]),
            count => {
                let chunks = absences.chunks(if count <= 4 { 1 } else { count.div_ceil(3) });
                chunks.for_each(|chunk| self.give_back(argument, goal, chunk, essential));
            }
        }
    }
}

/// Shows `see` the bits of the mask, joined where they have the same cause.
#[inline]
fn by_cause<const N: usize>(mut mask: u32, causes: &[Time; N], mut see: impl FnMut(u32, Time)) {
    while let Some(&cause) = causes.get(mask.trailing_zeros() as usize) {
        let same = bits(mask).fold(0, |same, bit| same | u32::from(causes[bit] == cause) << bit);
        see(same, cause);
        mask &= !same;
    }
}
