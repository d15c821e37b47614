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
        let (name, listed, all) = (&group.name, self.combos(combos), self.names.digits(digits));
        let mut text = self.opening(&match combos.len() {
            ..=MOST_RECALLED => say!(self, "{name} is {listed}", "{name} = {listed}"),
            number => say!(self, "{name} has {number} combinations", "{name}, {number} combinations"),
        });
        if combos.len() != 1 {
            text += &say!(self, " It always holds {all}", "; must have {all}");
        }
        let open = group.cells.iter().filter(|&&cell| self.position.digit(cell).is_none()).count();
        let places = by_places.keys().flatten().copied().sorted().dedup().collect_vec();
        let is_anywhere = by_places.keys().all(|places| places.len() >= open.max(2));
        if is_anywhere && combos.len() == 1 {
            let (place, changes) = self.confinement(&places, digits);
            return match place {
                Some(place) => text + &say!(self, " {place}", "; {place}") + &self.ending(changes),
                None => text + &self.sequel(changes),
            };
        }
        let confined = |(places, own): (&Vec<Cell>, &Digits)| {
            let cells = if own.len() == places.len() { self.names.cells(places) } else { self.names.any_cell(places) };
            let own = self.names.digits(*own);
            match places.len() {
                0 => say!(self, "it has no place for {own}", "no place for {own}"),
                1 => say!(self, "only {cells} can take {own}", "{own} only in {cells}"),
                _ => say!(self, "its {own} must be in {cells}", "{own} only in {cells}"),
            }
        };
        if !is_anywhere {
            let joint = if combos.len() == 1 { say!(self, " ", "; ") } else { say!(self, ", and ", ", ") };
            text = text + &joint + &self.clauses(by_places.iter().map(confined).collect());
        }
        text + &self.so_locked(&places, digits)
    }

    fn so_locked(&self, inside: &[Cell], digits: Digits) -> String {
        let (place, changes) = self.confinement(inside, digits);
        place.map(|place| say!(self, ". {place}", ", {place}")).unwrap_or_default() + &self.ending(changes)
    }

    /// Where the cells `inside` lie, and what follows. When the step clears whole houses, "7 and 9 leave the rest of
    /// row 3" says both.
    fn confinement(&self, inside: &[Cell], digits: Digits) -> (Option<String>, Vec<String>) {
        let removes = &self.step.changes.removes;
        let (Some(&first), false) = (inside.first(), removes.is_empty()) else { return (None, self.grid_changes()) };
        let holds_inside = |house: &House| inside.iter().all(|&cell| self.lies_in(cell, *house));
        let shared = self.names.puzzle.houses_of(first).filter(holds_inside).collect_vec();
        let holds_all = |house: &House| removes.keys().all(|&cell| self.lies_in(cell, *house));
        let houses = match shared.iter().copied().find(holds_all) {
            Some(house) => vec![house],
            None => shared.into_iter().filter(|&house| removes.keys().any(|&cell| self.lies_in(cell, house))).collect(),
        };
        if !removes.keys().all(|&cell| houses.iter().any(|&house| self.lies_in(cell, house))) {
            let what = digits.single().map_or_else(|| "one of those digits".to_owned(), |digit| format!("its {digit}"));
            let sight = say!(self, "a cell that sees every place for {what} cannot repeat it", "common peers");
            return (Some(sight), self.grid_changes());
        }
        let lost = removes.values().fold(Digits::NONE, |all, &lost| all | lost) & digits;
        let rest = houses.iter().flat_map(|&house| self.names.puzzle.cells_of(house));
        let left = |cell| self.position.candidates(cell) - removes.get(&cell).copied().unwrap_or_default();
        let (named, all) = (self.names.houses(&houses), self.names.digits(lost));
        if rest.filter(|cell| !inside.contains(cell)).any(|cell| left(cell).meets(lost)) {
            return (Some(say!(self, "those cells lie in {named}", "in {named}")), self.grid_changes());
        }
        let s = if lost.len() == 1 { "s" } else { "" };
        (None, vec![say!(self, "{all} leave{s} the rest of {named}", "{all} locked for {named}")])
    }

    pub(super) fn needed(&self, house: House, digit: u8, group: &Group<'_>, left: &[Combo]) -> String {
        let places = self.names.any_cell(&self.places(digit, self.names.puzzle.cells_of(house)));
        let (house, name) = (self.names.house(house), &group.name);
        let left = if left.is_empty() { "nothing".to_owned() } else { self.combos(left) };
        say!(
            self,
            "the {digit} of {house} is in {places}, so {name} must hold it. That leaves {left}.",
            "{digit} in {house} only in {places} → {name} = {left}"
        ) + &self.therefore()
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
