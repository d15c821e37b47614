//! Finds a short reason why some digits do not fit some cells.

use itertools::Itertools;

use super::Scene;
use super::names::{and, or};
use super::seating::Case;
use crate::model::{Cell, Digits};
use crate::step::Combo;

/// A cell and the digits that it may take.
pub(super) type Slot = (Cell, Digits);

/// Trying every order of more digits than this could take too long.
pub(super) const MOST_ARRANGED: usize = 7;

/// The most digits or cells that are counted against each other.
const MOST_COUNTED: usize = 5;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Misfit {
    /// No cell can take any of these digits.
    Nowhere(Digits),
    /// The cell can take none of the digits.
    Barren(Slot),
    /// The places for a repeated digit see each other, or are too few.
    Repeat(u8, usize),
    /// These digits have too few cells between them.
    Crowded(Digits, Vec<Cell>),
    /// These cells have too few of the digits between them.
    Starved(Vec<Cell>, Digits),
    /// One of these must hold, and the other digits misfit in each.
    Seated(Vec<Case>),
    /// None of the above, as in a trace that belongs to another puzzle.
    Unexplained,
}

/// Combinations that do not fit, by cause.
pub(super) type Causes = Vec<(Misfit, Vec<Combo>)>;

/// Files the combination under its cause, or under one that can be widened to cover it.
pub(super) fn file(causes: &mut Causes, cause: Misfit, combo: Combo) {
    for (filed, combos) in causes.iter_mut() {
        match (&mut *filed, &cause) {
            (Misfit::Nowhere(all), Misfit::Nowhere(digits)) if all.meets(*digits) => {}
            (Misfit::Nowhere(all), Misfit::Nowhere(digits)) => *all |= digits.iter().take(1).collect(),
            (Misfit::Crowded(all, cells), Misfit::Crowded(digits, same)) if cells == same => *all |= *digits,
            (filed, cause) if filed == cause => {}
            _ => continue,
        }
        return combos.push(combo);
    }
    let place = if matches!(cause, Misfit::Nowhere(_)) { 0 } else { causes.len() };
    causes.insert(place, (cause, vec![combo]));
}

impl Scene<'_> {
    pub(super) fn misfit(&self, combo: &[u8], slots: &[Slot]) -> Misfit {
        self.plain_misfit(combo, slots).or_else(|| self.misfit_by_seating(combo, slots)).unwrap_or(Misfit::Unexplained)
    }

    /// A reason that can be seen without putting any digit in a cell.
    pub(super) fn plain_misfit(&self, combo: &[u8], slots: &[Slot]) -> Option<Misfit> {
        let digits: Digits = combo.iter().copied().collect();
        let offered = slots.iter().fold(Digits::NONE, |all, &(_, candidates)| all | candidates);
        if !digits.is_subset(offered) {
            return Some(Misfit::Nowhere(digits - offered));
        }
        if let Some(&slot) = slots.iter().filter(|(_, own)| !own.meets(digits)).min_by_key(|(_, own)| own.len()) {
            return Some(Misfit::Barren(slot));
        }
        let mut repeats = combo.iter().dedup_with_count().filter(|&(times, _)| times > 1);
        if slots.len() <= MOST_ARRANGED
            && let Some((times, &digit)) =
                repeats.find(|&(times, &digit)| self.seatings(digit, times, slots).is_empty())
        {
            return Some(Misfit::Repeat(digit, times));
        }
        // If more than half of the digits are crowded, the cells that they cannot reach are starved, and the reverse.
        let sizes = 2..=slots.len().div_ceil(2).clamp(3, MOST_COUNTED);
        sizes.into_iter().find_map(|size| crowded(combo, slots, size).or_else(|| starved(combo, slots, size)))
    }

    /// The ways to put the digit in so many cells that do not see each other.
    pub(super) fn seatings(&self, digit: u8, times: usize, slots: &[Slot]) -> Vec<Vec<Cell>> {
        let places = slots.iter().filter(|(_, own)| own.contains(digit)).map(|&(cell, _)| cell);
        places
            .combinations(times)
            .filter(|cells| cells.iter().tuple_combinations().all(|(&a, &b)| !self.sees(a, b)))
            .collect()
    }

    pub(super) fn slots(&self, cells: &[Cell]) -> Vec<Slot> {
        cells.iter().map(|&cell| (cell, self.position.candidates(cell))).collect()
    }

    /// Up to `limit` ways to put the digits in the cells; none if there are too many cells to try.
    pub(super) fn arrangements(&self, combo: &[u8], slots: &[Slot], limit: usize) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        if slots.len() <= MOST_ARRANGED && slots.len() == combo.len() {
            self.arrange(&mut combo.to_vec(), 0, slots, limit, &mut found);
        }
        found
    }

    fn arrange(&self, order: &mut [u8], done: usize, slots: &[Slot], limit: usize, found: &mut Vec<Vec<u8>>) {
        let Some(&(cell, candidates)) = slots.get(done) else { return found.push(order.to_vec()) };
        for next in done..order.len() {
            let digit = order[next];
            let clashes = || (0..done).any(|before| order[before] == digit && self.sees(slots[before].0, cell));
            if found.len() < limit && candidates.contains(digit) && !order[done..next].contains(&digit) && !clashes() {
                order.swap(done, next);
                self.arrange(order, done + 1, slots, limit, found);
                order.swap(done, next);
            }
        }
    }

    /// The reason as a clause. `other` is "other " when one cell of the group is set aside.
    pub(super) fn because(&self, misfit: &Misfit, other: &str) -> String {
        match misfit {
            Misfit::Nowhere(digits) => {
                let (any, all) = (or(digits.iter()), self.names.digits(*digits));
                say!(self, "no {other}cell can take {any}", "no {all}")
            }
            Misfit::Barren((cell, own)) if own.is_empty() => say!(self, "{cell} would have no digit", "{cell} empty"),
            Misfit::Barren((cell, own)) => {
                let own = self.names.any_value(own.iter());
                say!(self, "{cell} must be {own}", "{cell} = {own}")
            }
            Misfit::Repeat(digit, times) => {
                let times = super::names::count(*times);
                say!(self, "there is no room for {times} {digit}s", "no room for {times} {digit}s")
            }
            Misfit::Crowded(digits, cells) => {
                let (any, all, cells) = (or(digits.iter()), self.names.digits(*digits), self.names.cells(cells));
                say!(self, "only {cells} can take {any}", "{all} only in {cells}")
            }
            Misfit::Starved(cells, digits) => {
                let (cells, digits) = (self.names.cells(cells), and(digits.iter()));
                say!(self, "{cells} would have only {digits} between them", "only {digits} for {cells}")
            }
            Misfit::Seated(cases) => self.cases_in_words(cases),
            Misfit::Unexplained => say!(self, "the candidates allow no order of those digits", "no order fits"),
        }
    }
}

fn crowded(combo: &[u8], slots: &[Slot], size: usize) -> Option<Misfit> {
    combo.iter().copied().dedup().combinations(size).find_map(|some| {
        let some: Digits = some.into_iter().collect();
        let cells = slots.iter().filter(|(_, own)| own.meets(some)).map(|&(cell, _)| cell).collect_vec();
        (cells.len() < combo.iter().filter(|&&digit| some.contains(digit)).count())
            .then_some(Misfit::Crowded(some, cells))
    })
}

fn starved(combo: &[u8], slots: &[Slot], size: usize) -> Option<Misfit> {
    slots.iter().combinations(size).find_map(|some| {
        let usable = combo.iter().copied().filter(|&digit| some.iter().any(|(_, own)| own.contains(digit)));
        (usable.clone().count() < size)
            .then(|| Misfit::Starved(some.iter().map(|slot| slot.0).collect(), usable.collect()))
    })
}
