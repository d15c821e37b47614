//! What-ifs: assume one thing, follow the direct rules, and reach a clash.
//!
//! Every candidate and every combination of a small list is tried. Each trial that ends in a clash is trimmed like
//! any log and then pared, and the shortest is shown. One that is still too long to read is not used: that would be
//! search.

use std::rc::Rc;

use super::ladder::Ladder;
use super::{Entries, Entry, Goal, Solver, trim::trim};
use crate::board::{Board, CellId, CellSet, Effect, GroupId, State, bits};
use crate::budget::{Budget, OutOfWork};
use crate::model::Digits;
use crate::step::{Reason, Rule};
use crate::techniques::{Argument, Citing, Found, Reads, Size, Wanted};

/// The most inner steps, once trimmed, of a what-if and of a long one.
pub(crate) const SHORT: usize = 12;
pub(crate) const LONG: usize = 30;
/// A trial is dropped after this many times as many steps, as it would not trim down far enough.
const PATIENCE: usize = 5;
/// Only groups with this few combinations have each assumed in turn.
const MAX_ASSUMED_COMBOS: u32 = 6;
/// The units of work that all the trials of one run may take. After that the run guesses, or stalls.
const ALLOWANCE: u64 = 80_000_000;
/// The same for a grid above 9×9, where a round costs far more, and for the rest of a run that has guessed anyway.
const SMALL_ALLOWANCE: u64 = 10_000_000;
/// The same for a puzzle with no solution or several, which has no end to reach.
const BROKEN_ALLOWANCE: u64 = 2_000_000;

/// The rules that a what-if may follow, and those that a long one may follow too.
const PLAIN: &[Rule] = &[
    Rule::NakedSingle,
    Rule::HiddenSingle,
    Rule::LastCell,
    Rule::ForcedCombination,
    Rule::CageCombinations,
    Rule::CageLine,
    Rule::CombinationElimination,
    Rule::CageHiddenSingle,
    Rule::Pointing,
    Rule::NakedSubset,
    Rule::HiddenSubset,
    Rule::CagePlacement,
    Rule::CommonPeers,
    Rule::InnieOutieDifference,
];
const DEEP: &[Rule] =
    &[Rule::CagePointing, Rule::XWing, Rule::Blocker, Rule::Parity, Rule::RegionSums, Rule::LineProduct];

#[derive(Clone, Copy)]
pub(super) enum Assumption {
    Digit(CellId, u8),
    /// The group takes the combination with this index.
    Combo(GroupId, usize),
}

impl Assumption {
    fn all(board: &Board, state: &State) -> Vec<Self> {
        let mut cells: Vec<CellId> = state.open.iter().collect();
        cells.sort_by_key(|&cell| state.digits(cell).len());
        let digits =
            cells.into_iter().flat_map(|cell| state.digits(cell).iter().map(move |digit| Self::Digit(cell, digit)));
        let is_small = |&group: &GroupId| {
            (2..=MAX_ASSUMED_COMBOS).contains(&state.live(group).count_ones())
                && (board.groups[group].set & state.open).len() > 1
        };
        let groups = state.active.iter().filter(is_small);
        digits
            .chain(groups.flat_map(|group| bits(state.live(group)).map(move |index| Self::Combo(group, index))))
            .collect()
    }

    pub fn effect(self, state: &State) -> Effect {
        let mut effect = Effect::default();
        match self {
            Self::Digit(cell, digit) => effect.place = Some((cell, digit)),
            Self::Combo(group, index) => effect.keep_combos(state, group, 1 << index),
        }
        effect
    }

    /// What follows if it is false: nothing, once that is known.
    fn denial(self, state: &State) -> Effect {
        let mut effect = Effect::default();
        match self {
            Self::Digit(cell, digit) => effect.remove(state, cell, Digits::only(digit)),
            Self::Combo(group, index) => effect.keep_combos(state, group, !(1 << index)),
        }
        effect.settled()
    }

    /// Whether it is still one choice among several.
    fn is_open(self, state: &State) -> bool {
        match self {
            Self::Digit(cell, digit) => state.open.contains(cell) && state.digits(cell).contains(digit),
            Self::Combo(group, index) => state.live(group).count_ones() > 1 && state.live(group) >> index & 1 == 1,
        }
    }

    fn holds_in(self, state: &State) -> bool {
        match self {
            Self::Digit(cell, digit) => state.digits(cell) == Digits::only(digit),
            Self::Combo(group, index) => state.live(group) == 1 << index,
        }
    }

    pub fn assumed(self, board: &Board, state: &State) -> State {
        let mut assumed = state.clone();
        assumed.apply(board, &self.effect(state), &mut |_, _| ());
        assumed
    }
}

pub(super) fn is_what_if(rule: Rule) -> bool {
    matches!(rule, Rule::WhatIf | Rule::LongWhatIf)
}

/// What the last round of trials for one length of what-if found.
#[derive(Clone, Default)]
struct Round {
    /// The assumptions that it refuted, the shortest last.
    refuted: Vec<Assumption>,
    /// How many cells were open then, and whether it found nothing.
    open_then: usize,
    was_barren: bool,
}

/// How a trial ended.
enum Trial {
    Refuted(WhatIf),
    /// The rules ran out in this position.
    Stalled(Box<State>),
    Dropped,
}

#[derive(Clone)]
pub(super) struct WhatIfs {
    /// Of the short what-ifs, and of the long.
    rounds: [Round; 2],
    allowance: u64,
}

impl WhatIfs {
    pub fn new(size: u8) -> Self {
        Self { rounds: Default::default(), allowance: if size <= 9 { ALLOWANCE } else { SMALL_ALLOWANCE } }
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
        is_long: bool,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Vec<WhatIf>, OutOfWork> {
        let ([short, long], open) = (&mut self.rounds, solver.state.open.len());
        let long_ones_wait = long.open_then == open && !long.refuted.is_empty();
        let round = if is_long { long } else { short };
        // Trying everything is costly, so the finds of one round serve until a cell is settled.
        if round.open_then != open || wanted == Wanted::All {
            round.refuted.clear();
        } else if round.was_barren && long_ones_wait {
            return Ok(Vec::new());
        }
        let is_inner = |rule: &Rule| PLAIN.contains(rule) || is_long && DEEP.contains(rule);
        let inner = Ladder::exhausted(solver.ladder.rules().filter(is_inner));
        let mut trial = |assumption: Assumption| {
            if self.allowance == 0 || !assumption.is_open(&solver.state) {
                return Ok(Trial::Dropped);
            }
            let before = budget.left();
            let trial = solver.trial(assumption, inner.clone(), if is_long { LONG } else { SHORT }, budget)?;
            self.allowance = self.allowance.saturating_sub(before - budget.left());
            Ok(trial)
        };
        while let Some(assumption) = round.refuted.pop() {
            if let Trial::Refuted(what_if) = trial(assumption)? {
                return Ok(vec![what_if]);
            }
        }
        let (mut untried, mut found) = (Assumption::all(&solver.board, &solver.state), Vec::new());
        untried.reverse();
        while let Some(assumption) = untried.pop() {
            match trial(assumption)? {
                Trial::Refuted(what_if) => found.push(what_if),
                // Whatever came true on the way there leads no further.
                Trial::Stalled(end) => untried.retain(|other| !other.holds_in(&end)),
                Trial::Dropped => {}
            }
        }
        found.sort_by_key(|what_if| what_if.steps.len());
        let refuted = found.iter().skip(1).rev().map(|what_if| what_if.assumption).collect();
        *round = Round { refuted, open_then: open, was_barren: found.is_empty() };
        found.truncate(if wanted == Wanted::All { usize::MAX } else { 1 });
        Ok(found)
    }
}

impl Solver {
    /// Allows what-ifs little work, since the puzzle has no solution or several.
    pub(crate) fn for_broken_puzzle(mut self) -> Self {
        self.what_ifs.iter_mut().for_each(|what_ifs| what_ifs.allowance = BROKEN_ALLOWANCE);
        self
    }

    /// The what-ifs of this length, the shortest first.
    pub(super) fn what_ifs_of(
        &mut self,
        rule: Rule,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Entries, OutOfWork> {
        budget.spend(self.board.take_work())?;
        let Some(mut what_ifs) = self.what_ifs.take() else { return Ok(Entries::new()) };
        let found = what_ifs.find(self, rule == Rule::LongWhatIf, wanted, budget);
        self.what_ifs = Some(what_ifs);
        let entry = |what_if: WhatIf| {
            let (effect, what_if) = (what_if.assumption.denial(&self.state), Rc::new(what_if));
            let entry = Entry::new(rule, self.options().book(), Found { argument: what_if.clone(), effect });
            Entry { what_if: Some(what_if), ..entry }
        };
        Ok(found?.into_iter().map(entry).collect())
    }

    /// Follows the assumption on a solver of its own.
    fn trial(
        &self,
        assumption: Assumption,
        mut ladder: Ladder,
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Trial, OutOfWork> {
        let (board, state, mut assumed) = (&self.board, &self.state, self.state.clone());
        ladder.apply(board, &mut assumed, &assumption.effect(state));
        let mut trial = self.branch(assumed, ladder);
        while !trial.is_contradicted() {
            if trial.log.len() == PATIENCE * longest {
                return Ok(Trial::Dropped);
            }
            let Some(entry) = trial.easiest(budget)? else { return Ok(Trial::Stalled(Box::new(trial.state))) };
            trial.commit(entry);
        }
        budget.spend(20 * trial.log.len() as u64)?;
        let mut what_if = WhatIf { assumption, steps: trim(board, &trial.start, &trial.log, Goal::LastStep) };
        // Paring is costly, and seldom takes off as much as a third.
        if 2 * what_if.steps.len() <= 3 * longest {
            budget.spend(5 * what_if.steps.len().pow(2) as u64)?;
            what_if = what_if.pared(board, state);
        }
        Ok(if what_if.steps.len() <= longest { Trial::Refuted(what_if) } else { Trial::Dropped })
    }
}

pub(super) struct WhatIf {
    pub assumption: Assumption,
    pub steps: Vec<Entry>,
}

impl WhatIf {
    /// Plays the inner steps in this position, shows `see` those that conclude something, and says if they clash.
    fn play(&self, board: &Board, state: &State, mut see: impl FnMut(&Entry, Effect)) -> bool {
        let mut state = self.assumption.assumed(board, state);
        self.steps.iter().any(|entry| {
            let effect = entry.argument.conclude(board, &state);
            let is_clash = effect.contradiction;
            state.apply(board, &effect, &mut |_, _| ());
            if !effect.is_empty() {
                see(entry, effect);
            }
            is_clash
        })
    }

    /// Trimming keeps a step whose conclusion is used, even if later steps would have reached it too. So each is left
    /// out in turn, the last first, and stays out if the others still clash.
    fn pared(mut self, board: &Board, state: &State) -> Self {
        for at in (0..self.steps.len()).rev() {
            if at < self.steps.len() {
                let left_out = self.steps.remove(at);
                match self.replayed(board, state) {
                    Some(shorter) => self = shorter,
                    None => self.steps.insert(at, left_out),
                }
            }
        }
        self
    }

    /// The same what-if as it runs in another position, trimmed again.
    pub fn shortened(&self, entry: Entry, board: &Board, state: &State) -> Option<Entry> {
        let what_if = Rc::new(self.replayed(board, state)?);
        Some(Entry { argument: what_if.clone(), what_if: Some(what_if), ..entry })
    }

    /// `None` if the steps do not clash in this position.
    fn replayed(&self, board: &Board, state: &State) -> Option<Self> {
        let mut log = Vec::new();
        self.play(board, state, |entry, effect| log.push(Entry { effect, ..entry.clone() })).then_some(())?;
        let steps = trim(board, &self.assumption.assumed(board, state), &log, Goal::LastStep);
        Some(Self { assumption: self.assumption, steps })
    }
}

impl Argument for WhatIf {
    fn conclude(&self, board: &Board, state: &State) -> Effect {
        let denial = self.assumption.denial(state);
        if !denial.is_empty() && self.play(board, state, |_, _| ()) { denial } else { Effect::default() }
    }

    fn reads(&self, board: &Board) -> Reads {
        let mut reads = Reads::cells(CellSet::EMPTY);
        if let Assumption::Combo(group, _) = self.assumption {
            reads.lists.push(group);
        }
        for inner in self.steps.iter().map(|entry| entry.argument.reads(board)) {
            reads.cells |= inner.cells;
            reads.lists.extend(inner.lists);
            reads.clues.extend(inner.clues);
        }
        reads.lists.sort_unstable();
        reads.lists.dedup();
        reads
    }

    fn describe(&self, citing: &mut Citing, _: &Effect) -> Reason {
        if let Assumption::Combo(group, _) = self.assumption {
            citing.group(group);
        }
        Reason::WhatIf
    }

    fn size(&self, _: &Board, _: &State) -> Size {
        Size { cases: self.steps.len() as u32, houses: 0, terms: 0 }
    }
}
