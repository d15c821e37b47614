//! Which cell of a group can take which digit.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::combinations::{Open, without};
use super::group::Group;
use super::misfit::{Causes, Slot, file};
use super::names::or;
use crate::model::{Cell, Digits};

/// The most arrangements that are listed when nothing shorter can be said.
const SEVERAL: usize = 8;

/// The most arrangements of one combination that are looked through for those.
const MOST_SIFTED: usize = 120;

impl Scene<'_> {
    /// Why candidates go although some combination has them.
    pub(super) fn placement(&self, group: &Group<'_>, open: &Open) -> Option<String> {
        let used: Digits = open.left.iter().flatten().copied().collect();
        let lost = |&(cell, _): &Slot| Some((cell, *self.step.changes.removes.get(&cell)? & used));
        let lost = open.slots.iter().filter_map(lost).filter(|(_, digits)| !digits.is_empty()).collect_vec();
        if lost.is_empty() {
            return None;
        }
        if open.slots.len() == 2 {
            return Some(self.no_partners(open, &lost));
        }
        let orders = open.left.iter().flat_map(|combo| self.arrangements(combo, &open.slots, SEVERAL + 1));
        let orders = orders.take(SEVERAL + 1).sorted().collect_vec();
        let listed = (1..=SEVERAL).contains(&orders.len()).then(|| {
            let (cells, orders) = (self.names.in_order(&open.cells()), self.names.orders(&orders));
            say!(self, "the candidates let {cells} be only {orders}", "{cells} = {orders}")
        });
        let argue =
            |lost: &[Slot]| self.too_high_or_low(group, open, lost).unwrap_or_else(|| self.by_cases(open, lost));
        let mut rest = lost.clone();
        let mut counted = self.quotas(open, &mut rest);
        counted.extend((!rest.is_empty()).then(|| argue(&rest)));
        [argue(&lost), counted.join("; ")].into_iter().chain(listed).min_by_key(String::len)
    }

    /// What each lost digit would leave for the other cells. Cells with the same story share it.
    pub(super) fn by_cases(&self, open: &Open, lost: &[Slot]) -> String {
        let mut alike: IndexMap<(Digits, String), Vec<Cell>> = IndexMap::new();
        lost.iter().for_each(|&slot| alike.entry((slot.1, self.needs(open, slot))).or_default().push(slot.0));
        let case = |((digits, needs), cells): (&(Digits, String), &Vec<Cell>)| {
            let (digits, cells) = (self.names.any_value(digits.iter()), self.names.any_cell(cells));
            say!(self, "with {digits} in {cells}, the rest would be {needs}", "{digits} in {cells} needs {needs}")
        };
        alike.iter().map(case).join("; ")
    }

    fn too_high_or_low(&self, group: &Group<'_>, open: &Open, lost: &[Slot]) -> Option<String> {
        let sum = group.sum?.saturating_sub(open.known.iter().map(|&(_, digit)| i64::from(digit)).sum());
        let mut parts: Vec<Vec<Cell>> = Vec::new();
        for cell in open.cells() {
            match parts.iter_mut().find(|part| part.iter().all(|&other| self.sees(cell, other))) {
                Some(part) => part.push(cell),
                None => parts.push(vec![cell]),
            }
        }
        self.out_of_bounds(sum, &parts, lost)
    }

    /// The reason where just two cells are open.
    pub(super) fn no_partners(&self, open: &Open, lost: &[Slot]) -> String {
        self.clauses(lost.iter().map(|&slot| self.no_partner(open, slot)).collect())
    }

    fn no_partner(&self, open: &Open, (cell, digits): Slot) -> String {
        let other = open.slots[usize::from(open.slots[0].0 == cell)].0;
        let partners =
            digits.iter().flat_map(|digit| open.left.iter().filter_map(move |combo| without(combo, [digit])));
        let partners = partners.flatten().unique().collect_vec();
        let (any, all, digits) = (or(&partners), partners.iter().sorted().join(","), or(digits.iter()));
        say!(self, "{other} has no {any} to go with {digits} in {cell}", "no {all} in {other}")
    }

    fn needs(&self, open: &Open, (cell, digits): Slot) -> String {
        let mut causes = Causes::new();
        for (digit, combo) in digits.iter().cartesian_product(&open.left) {
            let Some(rest) = without(combo, [digit]) else { continue };
            let barred =
                |other| [digit].into_iter().filter(|_| rest.contains(&digit) && self.sees(cell, other)).collect();
            let others =
                open.slots.iter().filter(|slot| slot.0 != cell).map(|&(other, own)| (other, own - barred(other)));
            let cause = self.misfit(&rest, &others.collect_vec());
            file(&mut causes, cause, rest);
        }
        causes.iter().map(|(cause, rests)| self.struck(cause, rests, "other ")).join(if self.names.forum {
            " or "
        } else {
            ", or "
        })
    }

    /// The group's cells and their arrangements that are `wanted`, in words, unless there are too many.
    pub(super) fn listed_arrangements(
        &self,
        group: &Group<'_>,
        wanted: impl Fn(&Vec<u8>) -> bool,
    ) -> Option<(String, String)> {
        let orders = self.few_arrangements(group, SEVERAL, wanted)?;
        Some((self.names.in_order(group.cells), self.names.orders(&orders)))
    }

    /// The arrangements that are `wanted`, if there are some and at most this many.
    pub(super) fn few_arrangements(
        &self,
        group: &Group<'_>,
        most: usize,
        wanted: impl Fn(&Vec<u8>) -> bool,
    ) -> Option<Vec<Vec<u8>>> {
        let slots = self.slots(group.cells);
        let mut orders = Vec::new();
        for combo in self.every_combo(group)? {
            let all = self.arrangements(&combo, &slots, MOST_SIFTED + 1);
            let is_cut_short = all.len() > MOST_SIFTED;
            orders.extend(all.into_iter().filter(&wanted));
            if is_cut_short || orders.len() > most {
                return None;
            }
        }
        orders.sort();
        (!orders.is_empty()).then_some(orders)
    }
}
