//! Fish, wings, chains, what-ifs and guesses.

use itertools::Itertools;

use super::Scene;
use super::locked::ALWAYS_RECALLED;
use super::names::{and, count, or};
use crate::model::{Cell, Digits, House};
use crate::step::reason::{Link, Statement};
use crate::step::{Changes, Claim, Fact, Premise, Rule, Step};

/// A fish that clears its lines of more cells than this names the lines and not the cells.
const MOST_NAMED: usize = 4;

impl Scene<'_> {
    pub(super) fn fish(&self, digit: u8, bases: &[House], covers: &[House], fins: &[Cell]) -> String {
        let places = |&house: &House| self.names.any_cell(&self.places(digit, self.names.puzzle.cells_of(house)));
        let (based, covered, size) = (self.names.houses(bases), self.names.houses(covers), count(bases.len()));
        let (each, fin) = (bases.iter().map(places).join("; "), self.names.any_cell(fins));
        let are_lines = covers.iter().all(|house| matches!(house, House::Row(_) | House::Column(_)));
        let lines = match covers {
            [House::Row(_), ..] if are_lines => "rows",
            [House::Column(_), ..] if are_lines => "columns",
            _ => "houses",
        };
        let is_pointing = bases.len() == 1 && fins.is_empty();
        let argument = match bases {
            _ if is_pointing => {
                say!(self, "the {digit} of {based} must be in {covered}", "{digit} in {based} only in {covered}")
            }
            _ if fins.is_empty() => say!(
                self,
                "{based} can put their {size} {digit}s only in {covered} ({each}). Those {lines} can have no other {digit}",
                "{digit} in {based} only in {covered}"
            ),
            _ => say!(
                self,
                "the {digit}s of {based} ({each}) either take those of {covered}, or one is in the fin, {fin}. \
                 A cell of {covered} that sees all of the fin cannot be {digit} either way",
                "{digit} in {based} only in {covered}, or the fin {fin}"
            ),
        };
        let in_covers = covers.iter().flat_map(|&house| self.names.puzzle.cells_of(house));
        let rest = self.places(digit, in_covers.filter(|&cell| bases.iter().all(|&house| !self.lies_in(cell, house))));
        if !rest.is_empty() && rest.iter().all(|cell| self.step.changes.removes.contains_key(cell)) {
            if is_pointing {
                return argument + &say!(self, ", so the rest of {covered} loses {digit}.", ", locked for {covered}");
            } else if rest.len() > MOST_NAMED {
                return argument
                    + &say!(self, ", so the rest of {covered} loses {digit}.", " → no {digit} elsewhere in {covered}");
            }
        }
        argument + &self.so()
    }

    pub(super) fn wing(&self, pivot: Cell, pincers: &[Cell], digit: u8) -> String {
        let own = self.position.candidates(pivot);
        let forces = |&pincer: &Cell| {
            let theirs = self.position.candidates(pincer);
            let (link, set) = (or((theirs - Digits::from_iter([digit])).iter()), self.names.set(theirs.iter()));
            say!(self, "if it is {link}, then {pincer} {set} is {digit}", "{pincer} = {set}")
        };
        let holders = own.contains(digit).then_some(&pivot).into_iter().chain(pincers).collect_vec();
        let (cases, any, set) = (pincers.iter().map(forces).join("; "), or(own.iter()), self.names.set(own.iter()));
        let holders = or(holders);
        say!(
            self,
            "{pivot} is {any}. {cases}. In every case {holders} is {digit}. No cell that sees them all can be",
            "pivot {pivot} = {set}; {cases}: {digit} in {holders}"
        ) + &self.so()
    }

    pub(super) fn chain(&self, start: &Statement, links: &[Link]) -> String {
        let mut before = start;
        let links = links.iter().map(|link| {
            let before = std::mem::replace(&mut before, &link.then);
            self.statement(Some(before), &link.then) + &self.link_reason(before, link)
        });
        let links = links.collect_vec().join(if self.names.forum { " → " } else { "; so " });
        let start = self.statement(None, start);
        say!(self, "suppose {start}. Then {links}. That denies what was supposed", "{start} → {links}: impossible")
            + &self.so_in_full()
    }

    fn statement(&self, before: Option<&Statement>, statement: &Statement) -> String {
        let (subject, value, holds) = match statement {
            Statement::Digit { cell, digit, holds } => (cell.to_string(), digit.to_string(), holds),
            Statement::Combo { group, combo, holds } => {
                let is_again = matches!(before, Some(Statement::Combo { group: same, .. }) if same == group);
                let name = if is_again { "it".to_owned() } else { self.group(*group).name };
                (name, self.names.set(combo.iter().copied()), holds)
            }
        };
        if *holds {
            say!(self, "{subject} is {value}", "{subject} = {value}")
        } else {
            say!(self, "{subject} is not {value}", "{subject} ≠ {value}")
        }
    }

    fn link_reason(&self, before: &Statement, link: &Link) -> String {
        use Statement::{Combo, Digit};
        let own = |statement: &Statement, used: &Premise| matches!(statement, Combo { group, .. } if group == used);
        let via = link.via.iter().filter(|used| !own(before, used) && !own(&link.then, used));
        let via = and(via.map(|&premise| self.group(premise).name));
        let in_house = link.via.iter().all(|used| matches!(used, Premise::House(_)));
        match (before, &link.then) {
            _ if self.names.forum => {
                if via.is_empty() {
                    via
                } else {
                    format!(" ({via})")
                }
            }
            (_, Combo { holds: true, .. }) => " (its other combination)".to_owned(),
            (_, Digit { holds: true, .. }) if via.is_empty() => " (its other candidate)".to_owned(),
            (_, Digit { holds: true, digit, .. }) if in_house => format!(" (the other place for {digit} in {via})"),
            (_, Digit { holds: true, digit, .. }) => format!(" (the other place for the {digit} that {via} must hold)"),
            (Combo { combo, .. }, Digit { digit, .. }) if !combo.contains(digit) => {
                " (not in that combination)".to_owned()
            }
            _ if via.is_empty() => via,
            (Digit { digit: first, .. }, Digit { digit, .. })
                if first != digit || !self.see_each_other(before, &link.then) =>
            {
                format!(" (no combination of {via} has room for both)")
            }
            _ => format!(" (in {via})"),
        }
    }

    fn see_each_other(&self, a: &Statement, b: &Statement) -> bool {
        matches!((a, b), (Statement::Digit { cell: a, .. }, Statement::Digit { cell: b, .. }) if self.names.puzzle.peers(*a).contains(b))
    }

    /// What is assumed, as a clause.
    pub(super) fn supposed(&self, assumed: &Changes) -> String {
        let mut supposed = Vec::new();
        supposed.extend(assumed.places.iter().map(|(cell, digit)| say!(self, "{cell} is {digit}", "{cell} = {digit}")));
        supposed.extend(assumed.removes.iter().map(|(cell, digits)| {
            let digits = self.names.any_value(digits.iter());
            say!(self, "{cell} is not {digits}", "{cell} ≠ {digits}")
        }));
        supposed.extend(assumed.facts.iter().map(|fact| self.claim(fact)));
        and(supposed)
    }

    pub(super) fn what_if(&self) -> String {
        let supposed = and(self.step.assume.iter().map(|assumed| self.supposed(assumed)));
        let fails = say!(self, "suppose {supposed}. That fails as follows", "{supposed} fails as below");
        match self.step.facts() {
            // A long list is not written out again for the loss of one combination.
            [Fact { claim: Claim::Combos(left), .. }] if self.is_terse && left.len() > ALWAYS_RECALLED => {
                let goes = say!(self, "that combination goes", "not that combination");
                fails + &self.ending([vec![goes], self.grid_changes()].concat())
            }
            _ => fails + &self.so_in_full(),
        }
    }

    /// Why the guess was needed, and how far it carries the steps after it.
    pub(super) fn guess(&self) -> String {
        let Some((cell, digit)) = self.step.places().next() else { return "a guess.".to_owned() };
        let open = self.names.puzzle.cells().filter(|&cell| self.position.digit(cell).is_none()).count();
        let choice = self.names.any_value(self.position.candidates(cell).iter());
        let until_next = self.later.iter().take_while(|step| step.rule != Rule::Guess);
        let placed = until_next.clone().flat_map(Step::places).count();
        let outcome = match (placed, until_next.count() < self.later.len()) {
            (0, true) => say!(self, " It gives no further digit.", ": no further digit"),
            (1, true) => say!(self, " It gives one more digit before logic stalls again.", ": 1 more digit"),
            (_, true) => {
                say!(self, " It gives {placed} more digits before logic stalls again.", ": {placed} more digits")
            }
            _ if placed > 0 && placed + 1 == open => say!(self, " From there logic fills the grid.", ": solves it"),
            _ => String::new(),
        };
        say!(
            self,
            "with {open} cells open, no technique in use finds a move. {cell} can be {choice}, and the search shows \
             that only {cell} = {digit} leads to the solution. That is a guess, not a proof.",
            "stalled with {open} cells open; guess {cell} = {digit} (of {choice}, from the search)"
        ) + &outcome
    }
}
