//! What a step concludes.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::names::and;
use crate::model::{Cell, Digits};

impl Scene<'_> {
    /// Ends a sentence with the changes to the grid: ", so r1c1 is 5."
    pub(super) fn so(&self) -> String {
        self.ending(self.grid_changes())
    }

    /// Ends a sentence with the facts stated and the changes to the grid.
    pub(super) fn so_in_full(&self) -> String {
        self.ending(self.all_changes())
    }

    /// Follows a full sentence with one for the changes to the grid: " So r1c1 is 5."
    pub(super) fn therefore(&self) -> String {
        self.sequel(self.grid_changes())
    }

    /// Follows a full sentence with one for the facts stated and the changes to the grid.
    pub(super) fn therefore_in_full(&self) -> String {
        self.sequel(self.all_changes())
    }

    pub(super) fn ending(&self, clauses: Vec<String>) -> String {
        let clauses = self.clauses(clauses);
        if self.step.contradiction {
            say!(self, ": a contradiction.", " → contradiction")
        } else if clauses.is_empty() {
            say!(self, ".", "")
        } else {
            say!(self, ", so {clauses}.", " → {clauses}")
        }
    }

    /// Follows a full sentence with one of these clauses: " So 7 leaves the rest of row 3."
    pub(super) fn sequel(&self, clauses: Vec<String>) -> String {
        if self.names.forum {
            self.ending(clauses)
        } else if self.step.contradiction {
            " That is a contradiction.".to_owned()
        } else if clauses.is_empty() {
            String::new()
        } else {
            let has_concluded = self.before.is_some_and(|it| it.places().count() + it.removes().count() > 0);
            format!(" {} {}.", if has_concluded { "Also," } else { "So" }, self.clauses(clauses))
        }
    }

    /// Clauses that have lists of their own are kept apart by semicolons.
    pub(super) fn clauses(&self, clauses: Vec<String>) -> String {
        if self.names.forum {
            clauses.join(", ")
        } else if clauses.iter().any(|clause| clause.contains(" and ") || clause.contains(" or ")) {
            clauses.join("; ")
        } else {
            and(clauses)
        }
    }

    fn all_changes(&self) -> Vec<String> {
        self.step.changes.facts.iter().map(|fact| self.claim(fact)).chain(self.grid_changes()).collect()
    }

    pub(super) fn grid_changes(&self) -> Vec<String> {
        let placed = self.step.places().map(|(cell, digit)| say!(self, "{cell} is {digit}", "{cell} = {digit}"));
        placed.chain(self.removals()).collect()
    }

    /// The removals in the fewest words: cells that lose or keep the same digits share a clause.
    fn removals(&self) -> Vec<String> {
        let removes = self.step.removes().collect_vec();
        if removes.is_empty() {
            return Vec::new();
        }
        let mut alike: IndexMap<Digits, Vec<(Cell, Digits)>> = IndexMap::new();
        for &(cell, lost) in &removes {
            alike.entry(lost).or_default().push((cell, lost));
        }
        match self.removal(&removes) {
            Some(clause) => vec![clause],
            None => alike.values().filter_map(|removes| self.removal(removes)).collect(),
        }
    }

    /// One clause for all these cells, unless one of them keeps a digit that another loses.
    fn removal(&self, removes: &[(Cell, Digits)]) -> Option<String> {
        let lost = removes.iter().fold(Digits::NONE, |all, &(_, lost)| all | lost);
        let kept =
            removes.iter().fold(Digits::NONE, |all, &(cell, lost)| all | (self.position.candidates(cell) - lost));
        if kept.meets(lost) {
            return None;
        }
        let cells = self.names.cells(&removes.iter().map(|&(cell, _)| cell).collect_vec());
        let s = if removes.len() == 1 { "s" } else { "" };
        Some(if kept.len() < lost.len() && !kept.is_empty() {
            let (digits, set) = (self.names.digits(kept), self.names.set(kept.iter()));
            say!(self, "{cells} keep{s} only {digits}", "{cells} = {set}")
        } else {
            let digits = self.names.digits(lost);
            say!(self, "{cells} lose{s} {digits}", "no {digits} in {cells}")
        })
    }
}
