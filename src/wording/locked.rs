//! Digits that are confined to a few cells: by a cage, by a house, or as a subset.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::combinations::{digits_of, only_lists};
use super::group::Group;
use super::names::{and, count, or};
use super::silence::is_silent;
use super::titles::subset;
use crate::model::{Cell, Digits, House};
use crate::step::{Combo, Premise, Reason, Step};

/// So many combinations are written out to show what they all hold, and twice as many if no line has listed them.
pub(super) const ALWAYS_RECALLED: usize = 3;

/// A digit's places in a group are named while they are no more than this.
const MOST_PLACES: usize = 3;

/// Why other cells lose a digit that a group must hold.
#[derive(PartialEq, Eq, Hash)]
enum Lock {
    /// It lies in these houses, and goes from all the rest of them.
    Houses(Vec<House>),
    /// They see the whole group.
    Whole,
    /// They see these places of it.
    Places(Vec<Cell>),
}

impl Scene<'_> {
    pub(super) fn locked(&self, group: &Group<'_>, combos: &[Combo], digits: Digits) -> String {
        let lost = self.step.removes().fold(Digits::NONE, |all, (_, lost)| all | lost);
        let used = lost | self.step.places().map(|(_, digit)| digit).collect();
        let digits = if used.is_empty() { digits } else { digits & used };
        let (mut text, named) = self.must_hold(group, combos, digits);
        let places = |digit| self.places(digit, group.cells.iter().copied());
        let adds = text.is_empty() && self.before.is_some_and(|before| !only_lists(before));
        let stop = say!(self, ". ", "; ");
        if self.step.contradiction {
            let alone = digits.iter().filter(|&digit| places(digit).len() < 2);
            let clause = |digit| match places(digit)[..] {
                [cell] => say!(self, "only {cell} can take its {digit}", "{digit} only in {cell}"),
                _ => say!(self, "it has no place for {digit}", "no place for {digit}"),
            };
            return [text].into_iter().chain(alone.map(clause)).join(&stop) + &self.so();
        }
        for (cell, digit) in self.step.places() {
            text += &say!(
                self,
                ". Only {cell} can take its {digit}, so {cell} = {digit}",
                "; {cell} = {digit} (only place)"
            );
        }
        let open = group.cells.iter().copied().filter(|&cell| self.position.digit(cell).is_none()).collect_vec();
        for (at, (lock, own)) in self.locks(&open, lost).into_iter().enumerate() {
            let (all, losers) = (self.names.digits(own), self.losers(own));
            let (who, see) = (self.names.cells(&losers), if losers.len() == 1 { "s" } else { "" });
            text += &match lock {
                Lock::Houses(houses) if houses.iter().all(|&house| open.iter().all(|&it| self.lies_in(it, house))) => {
                    let is_next = at == 0 && !adds && self.step.places().next().is_none();
                    let rest = self.rest_loses(&houses, own, named.filter(|_| is_next));
                    if is_next {
                        say!(self, ", so {rest}", " → {rest}")
                    } else {
                        let is_inside = |cell| houses.iter().any(|&house| self.lies_in(cell, house));
                        let is_same =
                            at == 0 && self.before.is_some_and(|it| it.removes().all(|(cell, _)| is_inside(cell)));
                        let lead = if is_same { "Also" } else { "Outside the cage" };
                        say!(self, ". {lead}, {rest}", ", {rest}")
                    }
                }
                Lock::Houses(houses) => {
                    let places =
                        open.iter().copied().filter(|&it| self.position.candidates(it).meets(own)).collect_vec();
                    let (rest, houses) = (self.rest_loses(&houses, own, Some(own)), self.names.houses(&houses));
                    let places = if places.len() > MOST_PLACES { houses.clone() } else { self.names.any_cell(&places) };
                    say!(
                        self,
                        ". Its {all} must be in {places}, so {rest}",
                        "; {all} only in {houses}, locked for {houses}"
                    )
                }
                Lock::Whole => {
                    say!(
                        self,
                        ". {who} see{see} all its open cells, so lose{see} {all}",
                        "; no {all} in {who} (common peers)"
                    )
                }
                Lock::Places(places) => {
                    let places = self.names.any_cell(&places);
                    say!(
                        self,
                        ". Its {all} must be in {places}. {who} see{see} each of those, so lose{see} {all}",
                        "; {all} only in {places} → no {all} in {who}"
                    )
                }
            };
        }
        text + &self.ending(Vec::new())
    }

    /// That the group holds the digits, and the digits which those words end by naming.
    fn must_hold(&self, group: &Group<'_>, combos: &[Combo], digits: Digits) -> (String, Option<Digits>) {
        let live = self.live(group, combos);
        let (name, all, aside) = (&group.name, self.names.digits(digits), &live.aside);
        let (listed, one) = (self.combos(&live.combos), (live.combos.len() == 1).then(|| digits_of(&live.combos)));
        let most = if group.listed.is_some() { ALWAYS_RECALLED } else { 2 * ALWAYS_RECALLED };
        let text = match self.before {
            Some(Step { reason: Reason::Locked { .. }, .. }) if one.is_some() => return (String::new(), None),
            Some(before) if only_lists(before) && one.is_some() => {
                // Known digits may have been taken out of the list.
                return (String::new(), one.filter(|_| group.cells.iter().all(|&cell| self.known(cell).is_none())));
            }
            Some(before @ Step { reason: Reason::Needed { digit, .. }, .. })
                if only_lists(before) && digits.single() == Some(*digit) =>
            {
                String::new()
            }
            Some(before) if only_lists(before) => say!(self, ", always with {all}", ", must have {all}"),
            Some(_) => say!(self, " The cage always has {all}", "; must have {all}"),
            None if one.is_some() => return (say!(self, "{name} is {listed}{aside}", "{name} = {listed}{aside}"), one),
            None if live.combos.len() > most => {
                say!(self, "every combination of {name} has {all}", "{name} must have {all}")
            }
            None => {
                say!(self, "{name} is {listed}{aside}, always with {all}", "{name} = {listed}{aside}, must have {all}")
            }
        };
        (text, Some(digits))
    }

    /// Digits that go for the same reason are given together.
    fn locks(&self, open: &[Cell], lost: Digits) -> IndexMap<Lock, Digits> {
        let places = |digits: Digits| {
            open.iter().copied().filter(|&cell| self.position.candidates(cell).meets(digits)).collect_vec()
        };
        let together = self.cleared(&places(lost), lost);
        let mut locks: IndexMap<Lock, Digits> = IndexMap::new();
        for digit in lost.iter().map(Digits::only) {
            let sees_all = |&loser: &Cell| open.iter().all(|cell| self.names.puzzle.peers(loser).contains(cell));
            let lock = match together.clone().or_else(|| self.cleared(&places(digit), digit)) {
                Some(houses) => Lock::Houses(houses),
                None if places(digit).len() > 2 && self.losers(digit).iter().all(sees_all) => Lock::Whole,
                None => Lock::Places(places(digit)),
            };
            *locks.entry(lock).or_default() |= digit;
        }
        locks
    }

    fn losers(&self, digits: Digits) -> Vec<Cell> {
        self.step.removes().filter(|(_, lost)| lost.meets(digits)).map(|(cell, _)| cell).collect()
    }

    /// Houses that hold the cells `inside`, if the step takes the digits from just the rest of those.
    pub(super) fn cleared(&self, inside: &[Cell], digits: Digits) -> Option<Vec<House>> {
        let losers = self.losers(digits);
        let holds = |house: House, cells: &[Cell]| cells.iter().all(|&cell| self.lies_in(cell, house));
        let shared = self.names.puzzle.houses_of(*inside.first()?).filter(|&house| holds(house, inside)).collect_vec();
        let houses = match shared.iter().copied().find(|&house| holds(house, &losers)) {
            Some(house) => vec![house],
            None => shared.into_iter().filter(|&house| losers.iter().any(|&cell| self.lies_in(cell, house))).collect(),
        };
        let removed = |cell| self.step.changes.removes.get(&cell).copied().unwrap_or_default();
        let keeps =
            |&cell: &Cell| !inside.contains(&cell) && (self.position.candidates(cell) - removed(cell)).meets(digits);
        let is_cleared = !houses.iter().flat_map(|&house| self.names.puzzle.cells_of(house)).any(|cell| keeps(&cell));
        let is_all = losers.iter().all(|&cell| houses.iter().any(|&house| self.lies_in(cell, house)));
        (is_cleared && is_all && !losers.is_empty()).then_some(houses)
    }

    /// "the rest of row 3 loses 7", or "loses both" if they are the digits just `named`.
    fn rest_loses(&self, houses: &[House], digits: Digits, named: Option<Digits>) -> String {
        let (houses, all) = (self.names.houses(houses), self.names.digits(digits));
        let them = match digits.len() {
            2 if named == Some(digits) => "both".to_owned(),
            many @ 3.. if named == Some(digits) => format!("all {}", count(many)),
            _ => all.clone(),
        };
        say!(self, "the rest of {houses} loses {them}", "{all} locked for {houses}")
    }

    pub(super) fn needed(&self, house: House, digit: u8, group: &Group<'_>, left: &[Combo]) -> String {
        // The silent steps just before gave the other digits that the house needs from the group.
        let is_joined = |step: &&Step| self.is_terse && is_silent(step) && matches!(step.reason, Reason::Needed { .. });
        let (mut digits, mut first) = (Digits::only(digit), group.premise);
        for step in self.earlier.iter().rev().take_while(is_joined) {
            if let Reason::Needed { digit, group, .. } = step.reason {
                (digits, first) = (digits | Digits::only(digit), Some(group));
            }
        }
        let name = first.map_or_else(String::new, |first| self.group(first).name);
        let (house, all, live) = (self.names.house(house), self.names.digits(digits), self.live(group, left));
        let only = say!(self, "{house}'s {all} must be in {name}", "{all} in {house} only in {name}");
        if left.is_empty() {
            return only + &say!(self, ", but none of its combinations has {all}", ", which has none") + &self.so();
        }
        let (listed, aside) = (self.combos(&live.combos), &live.aside);
        let leaving = if self.is_unsaid(first) { "which by the candidates leaves" } else { "leaving" };
        only + &say!(self, ", {leaving} {listed}{aside}", " = {listed}{aside}")
            + &self.so_by_list(group.cells, &live.combos, ": ")
    }

    pub(super) fn naked_subset(&self, within: &[Premise], cells: &[Cell], digits: Digits) -> String {
        let (listed, all, set) = (self.names.cells(cells), self.names.digits(digits), self.names.set(digits.iter()));
        let kind = subset(cells.len());
        let opening = say!(self, "{listed} have only {all} between them", "naked {kind} {set} in {listed}");
        let lost = self.step.removes().fold(Digits::NONE, |all, (_, lost)| all | lost);
        if let Some(houses) = self.cleared(cells, digits | lost) {
            return opening + &self.ending(vec![self.rest_loses(&houses, digits, Some(digits))]);
        }
        let within = and(within.iter().map(|&premise| self.group(premise).name));
        say!(self, "in {within}, {opening}", "{opening}, locked for {within}") + &self.so()
    }

    pub(super) fn hidden_subset(&self, house: House, cells: &[Cell], digits: Digits) -> String {
        let (house, listed) = (self.names.house(house), self.names.cells(cells));
        let (all, set, kind) = (self.names.digits(digits), self.names.set(digits.iter()), subset(digits.len()));
        let placeless = cells.iter().copied().filter(|&it| !self.position.candidates(it).meets(digits)).collect_vec();
        if !placeless.is_empty() && !self.names.forum && !self.step.contradiction {
            let (any, placeless) = (or(digits.iter()), self.names.cells(&placeless));
            return format!(
                "outside {listed}, {house} has no place for {any}, so each of those cells must hold one. That leaves nothing for {placeless}."
            );
        }
        let opening = say!(self, "{house}'s {all} fit only in {listed}", "hidden {kind} {set} in {house} at {listed}");
        if self.is_terse && !self.step.contradiction {
            return opening + &say!(self, ", so those cells keep nothing else.", "");
        }
        opening + &self.so()
    }
}
