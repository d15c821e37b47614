//! Fish, wings, chains, what-ifs and guesses.

use itertools::Itertools;

use super::Scene;
use super::names::{and, count, or};
use crate::model::{Cell, Digits, House};
use crate::step::Premise;
use crate::step::reason::{Link, Statement};

impl Scene<'_> {
    pub(super) fn fish(&self, digit: u8, bases: &[House], covers: &[House], fins: &[Cell]) -> String {
        let places = |&house: &House| self.names.any_cell(&self.places(digit, self.names.puzzle.cells_of(house)));
        let (based, covered, size) = (self.names.houses(bases), self.names.houses(covers), count(bases.len()));
        let (each, fin) = (bases.iter().map(places).join("; "), self.names.any_cell(fins));
        let argument = match bases {
            [_] if fins.is_empty() => say!(
                self,
                "the {digit} of {based} is in {each}, which makes it the {digit} of {covered} too",
                "{digit} in {based} only in {each}, locked for {covered}"
            ),
            _ if fins.is_empty() => say!(
                self,
                "the {size} {digit}s of {based} all lie in {covered} ({each}), which have room for no more",
                "{digit} in {based} only in {covered}"
            ),
            _ => say!(
                self,
                "the {digit}s of {based} ({each}) either take those of {covered}, or one is in the fin, {fin}. \
                 A cell of {covered} that sees all of the fin cannot be {digit} either way",
                "{digit} in {based} only in {covered}, or the fin {fin}"
            ),
        };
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
            "{pivot} is {any}. {cases}. Either way {holders} is {digit}, and a cell that sees them all is not",
            "pivot {pivot} = {set}; {cases}: {digit} in {holders}"
        ) + &self.so()
    }

    pub(super) fn chain(&self, start: &Statement, links: &[Link]) -> String {
        let mut before = start;
        let links = links.iter().map(|link| {
            let why = self.link_reason(std::mem::replace(&mut before, &link.then), link);
            self.statement(&link.then) + &why
        });
        let links = links.collect_vec().join(if self.names.forum { " → " } else { ", so " });
        let start = self.statement(start);
        say!(self, "suppose {start}. Then {links}. The supposition defeats itself", "{start} → {links}: impossible")
            + &self.so_in_full()
    }

    fn statement(&self, statement: &Statement) -> String {
        let (subject, value, holds) = match statement {
            Statement::Digit { cell, digit, holds } => (cell.to_string(), digit.to_string(), holds),
            Statement::Combo { group, combo, holds } => {
                (self.group(*group).name, self.names.set(combo.iter().copied()), holds)
            }
        };
        if *holds {
            say!(self, "{subject} is {value}", "{subject} = {value}")
        } else {
            say!(self, "{subject} is not {value}", "{subject} ≠ {value}")
        }
    }

    fn link_reason(&self, before: &Statement, link: &Link) -> String {
        let named = |statement: &Statement, premise: &Premise| matches!(statement, Statement::Combo { group, .. } if group == premise);
        let via = link.via.iter().filter(|premise| !named(before, premise) && !named(&link.then, premise));
        let via = and(via.map(|&premise| self.group(premise).name));
        let denied = matches!(before, Statement::Digit { holds: false, .. } | Statement::Combo { holds: false, .. });
        let in_house = matches!(link.via[..], [Premise::House(_)]);
        match link.then {
            Statement::Digit { holds: true, .. } if link.via.is_empty() => say!(self, " (its other candidate)", ""),
            Statement::Digit { holds: true, digit, .. } if denied && in_house => {
                say!(self, " (the other place for {digit} in {via})", " ({via})")
            }
            Statement::Combo { holds: true, .. } if via.is_empty() => say!(self, " (the only combination left)", ""),
            _ if via.is_empty() => String::new(),
            _ => format!(" ({via})"),
        }
    }

    pub(super) fn what_if(&self) -> String {
        let mut supposed = Vec::new();
        for assumed in self.step.assume.iter() {
            supposed
                .extend(assumed.places.iter().map(|(cell, digit)| say!(self, "{cell} is {digit}", "{cell} = {digit}")));
            supposed.extend(assumed.removes.iter().map(|(cell, digits)| {
                let digits = self.names.any_value(digits.iter());
                say!(self, "{cell} is not {digits}", "{cell} ≠ {digits}")
            }));
            supposed.extend(assumed.facts.iter().map(|fact| self.claim(fact)));
        }
        let (supposed, length) = (and(supposed), count(self.step.steps.len()));
        let s = if self.step.steps.len() == 1 { "" } else { "s" };
        say!(
            self,
            "suppose {supposed}. That leads to a contradiction in the {length} step{s} below",
            "{supposed} fails as below"
        ) + &self.so_in_full()
    }

    pub(super) fn guess(&self) -> String {
        let guessed = and(self.step.places().map(|(cell, digit)| format!("{cell} = {digit}")));
        say!(
            self,
            "no technique in use applies, so the search supplies {guessed}. This is a guess, not a proof.",
            "{guessed} (guess, from the search)"
        )
    }
}
