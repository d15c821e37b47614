//! Turns a log into steps: the user's names for cells and houses, numbered facts, and what each step cites.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Entry;
use super::history::{History, Missing};
use super::what_if::{Branch, WhatIf};
use crate::board::{Board, Effect, GroupId, State};
use crate::step::{Case, Changes, Claim, Fact, FactId, Step};
use crate::techniques::{Citing, FactNames, Witness};

pub(super) fn steps(board: &Board, start: &State, log: &[Entry]) -> Vec<Step> {
    Exporter { board, names: FactNames::new(board), facts: 0 }.steps(start, log)
}

struct Exporter<'a> {
    board: &'a Board,
    names: FactNames,
    facts: u32,
}

impl Exporter<'_> {
    fn steps(&mut self, start: &State, log: &[Entry]) -> Vec<Step> {
        let mut state = start.clone();
        let sources = sources(self.board, start, log);
        let step = |(entry, after): (&Entry, Vec<u32>)| {
            let step = self.step(&state, entry, after);
            state.apply(self.board, &entry.effect, &mut |_, _| ());
            step
        };
        log.iter().zip(sources).map(step).collect()
    }

    fn step(&mut self, state: &State, entry: &Entry, after: Vec<u32>) -> Step {
        let mut citing = Citing::new(self.board, state, &self.names);
        let mut reason = entry.argument.describe(&mut citing, &entry.effect);
        let uses = citing.into_uses();
        Witness { board: self.board, state, names: &self.names, effect: &entry.effect, unread: &entry.unread }
            .record(&mut reason);
        let (mut assume, mut steps, mut cases) = (None, Vec::new(), Vec::new());
        match entry.what_if.as_deref() {
            Some(WhatIf::Refutation(branch)) => {
                let case = self.case(state, branch);
                (assume, steps) = (Some(case.assume), case.steps);
            }
            Some(split @ WhatIf::Cases(_)) => {
                let in_order = split.branches().iter().sorted_by_key(|branch| branch.assumption.cell(self.board));
                cases = in_order.map(|branch| self.case(state, branch)).collect();
            }
            None => {}
        }
        let (rule, contradiction) = (entry.rule, entry.effect.contradiction);
        let changes = self.changes(state, &entry.effect, &entry.unread);
        Step { after, assume, steps, cases, contradiction, ..Step::new(rule, reason, uses, changes) }
    }

    /// The facts that it states are not cited outside it.
    fn case(&mut self, state: &State, Branch { assumption, steps }: &Branch) -> Case {
        let outside = self.names.clone();
        let assume = self.changes(state, &assumption.effect(state), &[]);
        let steps = self.steps(&assumption.assumed(self.board, state), steps);
        self.names = outside;
        Case { text: String::new(), assume, steps }
    }

    fn changes(&mut self, state: &State, effect: &Effect, unread: &[GroupId]) -> Changes {
        let names = &self.board.names;
        let mut changes = Changes {
            places: effect.place.iter().map(|&(cell, digit)| (names[cell], digit)).collect(),
            removes: effect.removals().map(|(cell, digits)| (names[cell], digits)).collect(),
            facts: Vec::new(),
        };
        if let Some(id) = effect.creates {
            let group = &self.board.groups[id];
            let fact = match group.clue.sum().filter(|_| group.lists.is_none()) {
                Some(total) => self.fact(state, id, Claim::Sum(total)),
                None => self.list(state, id, group.every_combo()),
            };
            changes.facts.push(fact);
        }
        for &(group, struck) in effect.strikes.iter().filter(|(group, _)| !unread.contains(group)) {
            changes.facts.push(self.list(state, group, state.live(group) & !struck));
        }
        changes
    }

    fn list(&mut self, state: &State, group: GroupId, live: u32) -> Fact {
        let combos = Citing::new(self.board, state, &self.names).combos(group, live);
        self.fact(state, group, Claim::Combos(combos))
    }

    fn fact(&mut self, state: &State, id: GroupId, claim: Claim) -> Fact {
        self.facts += 1;
        let (group, citing) = (&self.board.groups[id], Citing::new(self.board, state, &self.names));
        let (cells, against) = (citing.cells(group.set - group.against), citing.cells(group.against));
        let of = matches!(claim, Claim::Combos(_)).then(|| self.names.clue(self.board, id));
        let latest = if of.is_some() { &mut self.names.lists } else { &mut self.names.totals };
        latest[id] = Some(FactId(self.facts));
        Fact { id: FactId(self.facts), cells, against, claim, of }
    }
}

/// For each step, the earlier ones, from 1, whose removals it needs. Placed digits speak for themselves.
fn sources(board: &Board, start: &State, log: &[Entry]) -> Vec<Vec<u32>> {
    let mut history = History::new(board, start, log);
    let mut sources = vec![Vec::new(); log.len()];
    for (time, entry) in log.iter().enumerate().rev() {
        history.undo(time);
        let reads = entry.argument.reads(board);
        let mut absences = history.absences(&reads, board.cells);
        absences.retain(|absence| matches!(absence.of, Missing::Digits(..)));
        absences.sort_by_key(|absence| Reverse(absence.cause));
        let essential = history.essential(&*entry.argument, reads.need, &entry.effect, absences);
        sources[time] = essential.iter().map(|absence| u32::from(absence.cause) + 1).sorted().dedup().collect();
    }
    sources
}
