//! What a step concludes.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::combinations::digits_of;
use super::names::{and, or};
use crate::model::{Cell, Digits};
use crate::step::Claim;

impl Scene<'_> {
    /// Ends a sentence with the changes to the grid: ", so r1c1 is 5."
    pub(super) fn so(&self) -> String {
        self.ending(self.grid_changes())
    }

    /// Ends a sentence with the facts stated and the changes to the grid.
    pub(super) fn so_in_full(&self) -> String {
        self.ending(self.all_changes())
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
            format!(" So {}.", self.clauses(clauses))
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

    /// In a walkthrough, a list that is stated stands for the candidates that are in none of its combinations.
    fn all_changes(&self) -> Vec<String> {
        let facts = self.step.facts();
        let is_listed_out = |cell, digit| {
            facts.iter().any(|fact| match &fact.claim {
                Claim::Combos(combos) => fact.cells.contains(&cell) && !digits_of(combos).contains(digit),
                _ => false,
            })
        };
        let changes = self.changes_among(|cell, digit| !(self.is_terse && is_listed_out(cell, digit)));
        facts.iter().map(|fact| self.claim(fact)).chain(changes).collect()
    }

    pub(super) fn grid_changes(&self) -> Vec<String> {
        self.changes_among(|_, _| true)
    }

    pub(super) fn placements(&self) -> Vec<String> {
        self.step.places().map(|(cell, digit)| format!("{cell} = {digit}")).collect()
    }

    /// The digits placed, and the removals that are `wanted`, in the fewest words: cells that lose or keep the same
    /// digits share a clause.
    pub(super) fn changes_among(&self, wanted: impl Fn(Cell, u8) -> bool) -> Vec<String> {
        let each = self.step.removes().flat_map(|(cell, lost)| lost.iter().map(move |digit| (cell, digit)));
        let losses = each.filter(|&(cell, digit)| wanted(cell, digit)).collect_vec();
        let removals = self.alike(&losses).into_iter().map(|(cells, lost)| self.removal(&cells, lost));
        self.placements().into_iter().chain(removals).collect()
    }

    /// "r1c1 cannot be 6, as r9c9 has no 3": the side that is ruled out comes first.
    pub(super) fn cannot_be(&self, losses: &[(Cell, u8)], cause: &str) -> String {
        let clause = |(cells, lost): (Vec<Cell>, Digits)| {
            let (cells, all) = (self.names.cells(&cells), self.names.digits(lost));
            let any = if lost.len() > 3 { self.names.any_value(lost.iter()) } else { or(lost.iter()) };
            say!(self, "{cells} cannot be {any}", "no {all} in {cells}")
        };
        let ruled_out = self.alike(losses).into_iter().map(clause).join(&say!(self, ", and ", ", "));
        say!(self, "{ruled_out}, as {cause}", "{ruled_out} ({cause})")
    }

    /// All the cells together, unless one of them has and is not to lose a digit that another loses.
    fn alike(&self, losses: &[(Cell, u8)]) -> Vec<(Vec<Cell>, Digits)> {
        let mut by_cell: IndexMap<Cell, Digits> = IndexMap::new();
        losses.iter().for_each(|&(cell, digit)| *by_cell.entry(cell).or_default() |= Digits::from_iter([digit]));
        let all: Digits = losses.iter().map(|&(_, digit)| digit).collect();
        let is_one = by_cell.iter().all(|(&cell, &lost)| !(self.position.candidates(cell) - lost).meets(all));
        let mut alike: IndexMap<Digits, Vec<Cell>> = IndexMap::new();
        for (cell, lost) in by_cell.sorted_by(|a, _, b, _| a.cmp(b)) {
            alike.entry(if is_one { all } else { lost }).or_default().push(cell);
        }
        alike.into_iter().map(|(lost, cells)| (cells, lost)).collect()
    }

    fn removal(&self, cells: &[Cell], lost: Digits) -> String {
        let left = |cell| self.position.candidates(cell) - self.step.changes.removes[&cell];
        let kept = cells.iter().fold(Digits::NONE, |all, &cell| all | left(cell));
        let (s, cells) = (if cells.len() == 1 { "s" } else { "" }, self.names.cells(cells));
        let keeps_few = kept.len() < lost.len() && !kept.is_empty();
        if self.names.plain && keeps_few {
            format!("{cells} can only be {}", or(kept.iter()))
        } else if self.names.plain {
            format!("{cells} cannot be {}", or(lost.iter()))
        } else if keeps_few {
            let (digits, set) = (self.names.digits(kept), self.names.set(kept.iter()));
            say!(self, "{cells} keep{s} only {digits}", "{cells} = {set}")
        } else {
            let digits = self.names.digits(lost);
            say!(self, "{cells} lose{s} {digits}", "no {digits} in {cells}")
        }
    }
}
