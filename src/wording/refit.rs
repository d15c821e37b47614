//! What follows for a whole group once a step has narrowed a part of it.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::combinations::Open;
use super::group::Group;
use super::misfit::Slot;
use super::names::or;
use crate::model::{Cell, Digits};
use crate::step::{Claim, Combo};

/// The most arrangements of a group that are looked through.
const MOST_SIFTED: usize = 50_000;

/// One arrangement: a digit for each of a group's cells.
type Order = Vec<u8>;

/// What a step strikes from a group.
struct Losses {
    digits: Vec<Slot>,
    combos: Vec<Combo>,
}

/// The digits in some of a group's cells, in the cells' order.
fn held(group: &Group<'_>, order: &[u8], cells: &[Cell]) -> Vec<u8> {
    group.cells.iter().zip(order).filter(|(cell, _)| cells.contains(cell)).map(|(_, &digit)| digit).collect()
}

fn sorted(mut digits: Vec<u8>) -> Combo {
    digits.sort_unstable();
    digits
}

fn is_of(order: &Order, combo: &Combo) -> bool {
    order.iter().sorted().eq(combo)
}

impl Scene<'_> {
    /// Once only some digits are `allowed` in a part of the group, a further sentence on what the whole group can be.
    pub(super) fn refit(&self, group: &Group<'_>, part: &[Cell], allowed: impl Fn(&[u8]) -> bool) -> String {
        let changes = &self.step.changes;
        let is_narrowed = group.cells.iter().any(|cell| changes.removes.contains_key(cell))
            || changes.facts.iter().any(|fact| fact.cells == group.cells);
        if part.len() == group.cells.len() || !is_narrowed {
            return String::new();
        }
        let is_kept = |order: &Order| allowed(&held(group, order, part));
        if let Some((cells, orders)) = self.listed_arrangements(group, is_kept) {
            return say!(self, " Then {cells} can only be {orders}.", " → {cells} = {orders}");
        }
        if self.names.forum {
            return String::new();
        }
        let shortest = self.all_arrangements(group).and_then(|all| {
            let (kept, out): (Vec<_>, Vec<_>) = all.into_iter().partition(is_kept);
            let losses = self.losses(group, &kept);
            let ways = [
                self.by_only_copies(group, part, &kept, &losses),
                self.by_losses(group, part, &out, &losses),
                self.by_shares(group, part, &kept),
            ];
            ways.into_iter().flatten().min_by_key(String::len)
        });
        let name = &group.bare;
        shortest.unwrap_or_else(|| format!(" The other arrangements of {name} are out."))
    }

    fn all_arrangements(&self, group: &Group<'_>) -> Option<Vec<Order>> {
        let (slots, combos) = (self.slots(group.cells), self.every_combo(group)?);
        let all = combos.iter().flat_map(|combo| self.arrangements(combo, &slots, MOST_SIFTED));
        Some(all.take(MOST_SIFTED).collect_vec()).filter(|all| all.len() < MOST_SIFTED)
    }

    /// Each way that is left to share the digits between the part and the rest: "{1,6} + 9 or {2,6} + 8".
    fn by_shares(&self, group: &Group<'_>, part: &[Cell], kept: &[Order]) -> Option<String> {
        let rest = group.cells.iter().copied().filter(|cell| !part.contains(cell)).collect_vec();
        let sides = [part, &rest];
        let shares = kept.iter().map(|order| sides.map(|side| sorted(held(group, order, side))));
        let shares = shares.sorted().dedup().collect_vec();
        shares.first()?;
        let written = |share: &[Combo; 2]| share.iter().map(|side| self.combos(std::slice::from_ref(side))).join(" + ");
        let [part, rest] = sides.map(|side| self.names.together(side));
        let mut text = format!(" Then {part} and {rest} can only be {}.", or(shares.iter().map(written)));
        for (at, side) in sides.into_iter().enumerate() {
            let left = shares.iter().map(|share| share[at].clone()).sorted().dedup().collect();
            let open = Open { slots: self.slots(side), left, ..Open::default() };
            let unseated = open.slots.iter().filter_map(|&(cell, _)| self.unseated(&open, cell)).collect_vec();
            if !unseated.is_empty() {
                text += &match side.len() {
                    2 => format!(" And {}.", self.no_partners(&open, &unseated)),
                    _ => format!(" In {}, {}.", self.names.together(side), self.by_cases(&open, &unseated)),
                };
            }
        }
        Some(text)
    }

    /// The digits that a cell loses although its side may hold them, since the side's other cells would misfit.
    fn unseated(&self, open: &Open, cell: Cell) -> Option<Slot> {
        let used: Digits = open.left.iter().flatten().copied().collect();
        let fits = |digit: u8| {
            let seated = |&(other, own): &Slot| (other, if other == cell { Digits::only(digit) } else { own });
            let slots = open.slots.iter().map(seated).collect_vec();
            open.left.iter().any(|combo| !self.arrangements(combo, &slots, 1).is_empty())
        };
        let lost: Digits = (*self.step.changes.removes.get(&cell)? & used).iter().filter(|&it| !fits(it)).collect();
        (!lost.is_empty()).then_some((cell, lost))
    }

    /// The part has the group's only copy of the digits that the rest loses.
    fn by_only_copies(&self, group: &Group<'_>, part: &[Cell], kept: &[Order], losses: &Losses) -> Option<String> {
        let lost = losses.digits.iter().fold(Digits::NONE, |all, &(_, lost)| all | lost);
        let is_only_in_part = |order: &Order, digit: u8| {
            let places = group.cells.iter().zip(order).filter(|&(_, &own)| own == digit);
            places.exactly_one().is_ok_and(|(cell, _)| part.contains(cell))
        };
        let is_enough = losses.combos.is_empty()
            && losses.digits.iter().all(|(cell, _)| !part.contains(cell))
            && lost.iter().all(|digit| kept.iter().all(|order| is_only_in_part(order, digit)));
        let (name, digits, part) = (&group.bare, self.names.digits(lost), self.names.together(part));
        let more = if lost.len() == 1 { "another" } else { "more of them" };
        (is_enough && !kept.is_empty()).then(|| format!(" With {digits} in {part}, {name} has no room for {more}."))
    }

    /// What each loss would put in the part; `None` if one of them has no arrangement anyway.
    fn by_losses(&self, group: &Group<'_>, part: &[Cell], out: &[Order], losses: &Losses) -> Option<String> {
        let mut alike: IndexMap<Vec<Combo>, Vec<String>> = IndexMap::new();
        let mut file = |loss: String, each: Vec<Vec<&Order>>| {
            let needed = each.iter().flatten().map(|order| sorted(held(group, order, part))).sorted().dedup();
            alike.entry(needed.collect()).or_default().push(loss);
            each.iter().all(|orders| !orders.is_empty()).then_some(())
        };
        for lost in losses.digits.iter().map(|&(_, lost)| lost).unique() {
            let cells = losses.digits.iter().filter(|slot| slot.1 == lost).map(|&(cell, _)| cell).collect_vec();
            let each = lost
                .iter()
                .cartesian_product(cells.clone())
                .map(|(digit, cell)| out.iter().filter(|order| held(group, order, &[cell]) == [digit]).collect());
            file(format!("{} in {}", self.names.any_value(lost.iter()), or(cells)), each.collect())?;
        }
        if !losses.combos.is_empty() {
            let each = losses.combos.iter().map(|combo| out.iter().filter(|order| is_of(order, combo)).collect());
            file(self.combos(&losses.combos), each.collect())?;
        }
        let (name, part) = (&group.bare, self.names.together(part));
        let clause = |(needed, losses): (&Vec<Combo>, &Vec<String>)| {
            let pause = if losses.len() > 1 { "," } else { "" };
            format!("{}{pause} would need {} in {part}", losses.join(", or "), self.combos(needed))
        };
        let clauses = alike.iter().map(clause).join("; ");
        Some(match alike.len() {
            0 => clauses,
            1 => format!(" In {name}, {clauses}, which is ruled out."),
            _ => format!(" In {name}, {clauses}. All of those are ruled out."),
        })
    }

    /// What some kept arrangement has is left out, since it is lost to another part of the step's argument.
    fn losses(&self, group: &Group<'_>, kept: &[Order]) -> Losses {
        let lost = |(at, cell): (usize, &Cell)| {
            let lost = *self.step.changes.removes.get(cell)? - kept.iter().map(|order| order[at]).collect();
            (!lost.is_empty()).then_some((*cell, lost))
        };
        let mut combos = self.struck_combos(group);
        combos.retain(|combo| !kept.iter().any(|order| is_of(order, combo)));
        Losses { digits: group.cells.iter().enumerate().filter_map(lost).collect(), combos }
    }

    /// The combinations that the step's new list for the group no longer has.
    fn struck_combos(&self, group: &Group<'_>) -> Vec<Combo> {
        let mut lists = self.step.changes.facts.iter().filter(|fact| fact.cells == group.cells);
        let left = lists.find_map(|fact| if let Claim::Combos(left) = &fact.claim { Some(left) } else { None });
        let Some((left, before)) = left.zip(self.every_combo(group)) else { return Vec::new() };
        before.into_iter().filter(|combo| !left.contains(combo)).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::snapshot::{pin, proved_moves};
    use crate::{Options, Rule, explain};

    #[test]
    fn a_narrowed_part_is_traced_to_what_its_cage_loses() {
        let cage = |target, cells: &str| format!("{{target: {target}, op: '+', cells: [{cells}]}}");
        let not_1 = |column| format!("r1c{column}: [2, 3, 4, 5, 6, 7, 8, 9]");
        let ones_in_the_cage = [1, 4, 5, 6, 7, 8, 9].map(not_1).join(", ");
        let beside_a_pair = [cage(5, "r1c1, r1c2"), cage(12, "r2c2, r2c3, r2c4")].join(", ");
        let positions = [
            ("blocker", Rule::Blocker, beside_a_pair, "r2c2: [1, 2, 5], r2c3: [3, 4, 6, 7]"),
            ("only-copy", Rule::CagePointing, cage(10, "r1c2, r1c3, r2c3, r2c4"), &ones_in_the_cage),
            ("pointing", Rule::CagePointing, cage(12, "r1c2, r1c3, r2c3"), &ones_in_the_cage),
        ];
        for (name, rule, cages, marks) in positions {
            let text =
                format!("kind: killer\nsize: 9\npartial: true\ncages: [{cages}]\nprogress: {{marks: {{{marks}}}}}");
            let options = Options::default().only([Rule::CageCombinations, rule]).guess(false).full(true);
            let report = explain(&text.parse().unwrap(), &options);
            assert!(report.steps().iter().any(|step| step.rule() == rule), "{name}");
            pin("refit", name, &proved_moves(&report));
        }
    }
}
