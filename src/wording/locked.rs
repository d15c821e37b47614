//! Digits that are confined to a few cells: by a cage, by a house, or as a subset.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::group::Group;
use super::names::{and, count};
use crate::model::{Cell, Digits, House};
use crate::step::{Combo, Premise};

/// More combinations than this are counted and not written out again.
const MOST_RECALLED: usize = 6;

impl Scene<'_> {
    pub(super) fn locked(&self, group: &Group<'_>, combos: &[Combo], digits: Digits) -> String {
        let mut by_places: IndexMap<Vec<Cell>, Digits> = IndexMap::new();
        for digit in digits.iter() {
            *by_places.entry(self.places(digit, group.cells.iter().copied())).or_default() |= Digits::only(digit);
        }
        let must_hold = self.must_hold(group, combos, digits);
        if by_places.len() == 1 && by_places.keys().all(|places| places.len() == group.cells.len()) {
            return must_hold + &self.so_locked(group.cells, digits);
        }
        let confined = |(places, own): (&Vec<Cell>, &Digits)| {
            let (own, cells) = (self.names.digits(*own), self.names.any_cell(places));
            match places.len() {
                0 => say!(self, "it has no place for {own}", "no place for {own}"),
                _ => say!(self, "{own} can only be in {cells}", "{own} only in {cells}"),
            }
        };
        let confined = self.clauses(by_places.iter().map(confined).collect());
        let places = by_places.keys().flatten().copied().sorted().dedup().collect_vec();
        say!(self, "{must_hold}. There {confined}", "{must_hold}, {confined}") + &self.so_locked(&places, digits)
    }

    fn must_hold(&self, group: &Group<'_>, combos: &[Combo], digits: Digits) -> String {
        let (name, listed, all) = (&group.name, self.combos(combos), self.names.digits(digits));
        match combos.len() {
            1 => say!(self, "{name} is {listed}", "{name} = {listed}"),
            2..=MOST_RECALLED => {
                say!(self, "{name} is {listed}, and always holds {all}", "{name} = {listed} must have {all}")
            }
            _ => say!(self, "every combination of {name} holds {all}", "{name} must have {all}"),
        }
    }

    /// ", so 7 and 9 leave the rest of row 3", when that is just what the step removes from outside `inside`.
    fn so_locked(&self, inside: &[Cell], digits: Digits) -> String {
        let removes = &self.step.changes.removes;
        let (Some(&first), false) = (inside.first(), removes.is_empty()) else { return self.so() };
        let shared =
            self.names.puzzle.houses_of(first).filter(|&house| inside.iter().all(|&cell| self.lies_in(cell, house)));
        let shared = shared.collect_vec();
        let holds_all = |house: &House| removes.keys().all(|&cell| self.lies_in(cell, *house));
        let houses = match shared.iter().copied().find(holds_all) {
            Some(house) => vec![house],
            None => shared.into_iter().filter(|&house| removes.keys().any(|&cell| self.lies_in(cell, house))).collect(),
        };
        if !removes.keys().all(|&cell| houses.iter().any(|&house| self.lies_in(cell, house))) {
            let cells = self.names.cells(&removes.keys().copied().collect_vec());
            let s = if removes.len() == 1 { "s" } else { "" };
            return say!(self, ". {cells} see{s} every such place", ", seen by {cells}") + &self.so();
        }
        let lost = removes.values().fold(Digits::NONE, |all, &lost| all | lost) & digits;
        let mut rest =
            houses.iter().flat_map(|&house| self.names.puzzle.cells_of(house)).filter(|cell| !inside.contains(cell));
        let cleared =
            |cell| (self.position.candidates(cell) & lost).is_subset(removes.get(&cell).copied().unwrap_or_default());
        let (named, all, s) =
            (self.names.houses(&houses), self.names.digits(lost), if lost.len() == 1 { "s" } else { "" });
        if rest.all(cleared) && self.step.changes.places.is_empty() {
            say!(self, ", so {all} leave{s} the rest of {named}.", ", {all} locked for {named}")
        } else {
            say!(self, ", all in {named}", ", locked for {named}") + &self.so()
        }
    }

    pub(super) fn needed(&self, house: House, digit: u8, group: &Group<'_>, left: &[Combo]) -> String {
        let places = self.names.any_cell(&self.places(digit, self.names.puzzle.cells_of(house)));
        let (house, name) = (self.names.house(house), &group.name);
        let left = if left.is_empty() { "nothing".to_owned() } else { self.combos(left) };
        say!(
            self,
            "the {digit} of {house} is in {places}, so {name} must hold it. That leaves {left}",
            "{digit} in {house} only in {places} → {name} = {left}"
        ) + &self.so()
    }

    pub(super) fn naked_subset(&self, within: &[Premise], cells: &[Cell], digits: Digits) -> String {
        let (listed, all, set) = (self.names.cells(cells), self.names.digits(digits), self.names.set(digits.iter()));
        let kind = subset_name(cells.len());
        let opening = say!(self, "{listed} have only {all} between them", "naked {kind} {set} in {listed}");
        if within.iter().all(|premise| matches!(premise, Premise::House(_))) {
            return opening + &self.so_locked(cells, digits);
        }
        let within = and(within.iter().map(|&premise| self.group(premise).name));
        say!(self, "in {within}, {opening}", "{opening}, locked for {within}") + &self.so()
    }

    pub(super) fn hidden_subset(&self, house: House, cells: &[Cell], digits: Digits) -> String {
        let (house, listed, size) = (self.names.house(house), self.names.cells(cells), count(cells.len()));
        let (all, set, kind) = (self.names.digits(digits), self.names.set(digits.iter()), subset_name(digits.len()));
        say!(
            self,
            "in {house}, {all} fit only in the {size} cells {listed}",
            "hidden {kind} {set} in {house} at {listed}"
        ) + &self.so()
    }
}

fn subset_name(size: usize) -> &'static str {
    match size {
        2 => "pair",
        3 => "triple",
        4 => "quad",
        _ => "subset",
    }
}
