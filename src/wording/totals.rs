//! Totals found by adding and subtracting houses, cages and earlier totals.

use itertools::Itertools;

use super::Scene;
use super::names::{and, signed};
use crate::model::{Cell, House};
use crate::step::reason::{Known, Term};
use crate::step::{Claim, Premise};

/// A clause that gives a number, and how many times that number counts.
pub(super) struct Amount {
    pub clause: String,
    pub value: i64,
    pub times: i64,
}

impl Scene<'_> {
    pub(super) fn total(&self, terms: &[Term], known: &[Known]) -> String {
        let (found, (cells, against)) = (self.totalled(terms, known), self.remainder(terms, known));
        match self.step.places().next() {
            _ if cells.is_empty() && against.is_empty() => found + &self.so(),
            _ if self.step.contradiction => {
                found + &say!(self, ", which the candidates cannot make", ", out of reach") + &self.so()
            }
            Some(_) if cells.len() != 1 || !against.is_empty() => found + &self.so(),
            _ => found + &say!(self, ".", ""),
        }
    }

    /// The terms, and what they leave for the cells that do not cancel, with no full stop.
    pub(super) fn totalled(&self, terms: &[Term], known: &[Known]) -> String {
        let houses =
            terms.iter().filter_map(|term| if let Premise::House(house) = term.of { Some(house) } else { None });
        let houses = houses.collect_vec();
        let is_one_area = terms.iter().filter(|it| matches!(it.of, Premise::House(_))).map(|it| it.times).all_equal();
        // Where houses are set against each other, "its cages" would not say whose.
        let area = if is_one_area { &houses[..] } else { &[] };
        let mut amounts = Vec::new();
        for times in terms.iter().map(|term| term.times).sorted().dedup() {
            amounts.extend(self.amounts(&terms.iter().filter(|term| term.times == times).collect_vec(), area));
        }
        // The houses come first, so that "its cages" has something to refer to.
        amounts.sort_by_key(|(is_house, amount)| (!is_house, amount.times < 0));
        let mut amounts = amounts.into_iter().map(|(_, amount)| amount).collect_vec();
        for times in known.iter().map(|known| known.times).sorted().dedup() {
            amounts.push(self.known_amount(
                &known.iter().filter(|known| known.times == times).collect_vec(),
                times,
                area,
                terms,
            ));
        }
        let (sum, result) = (arithmetic(&amounts), self.remainder(terms, known));
        let (first, rest) = amounts.split_at(usize::from(!houses.is_empty()).min(amounts.len()));
        let sentences = [first, rest].map(|amounts| {
            let mut clauses = amounts.iter().map(|amount| &amount.clause);
            match clauses.next_back() {
                Some(last) if amounts.len() > 1 && !self.names.forum => format!("{}, and {last}", clauses.join(", ")),
                last => clauses.chain(last).join(", "),
            }
        });
        let clauses = sentences.iter().filter(|it| !it.is_empty()).join(if self.names.forum { ", " } else { ". " });
        let (clauses, role) =
            if is_one_area { (clauses, self.role(&houses, &result)) } else { (self.sides(&amounts), String::new()) };
        if result.0.is_empty() && result.1.is_empty() {
            return say!(self, "{clauses}. No cell is left over, yet {sum}", "{clauses}: nothing left, yet {sum}");
        }
        let amounts_to = self.amounts_to(&result.0, &result.1);
        say!(self, "{clauses}, so {role}{amounts_to} {sum}", "{clauses} → {role}{amounts_to} {sum}")
    }

    /// What is added and what is taken away, where some houses are set against others.
    fn sides(&self, amounts: &[Amount]) -> String {
        let side = |is_added: bool| {
            let clause = |Amount { clause, times, .. }: &Amount| match times.unsigned_abs() {
                1 => clause.clone(),
                2 => format!("{clause} (counted twice)"),
                times => format!("{clause} (counted {times} times)"),
            };
            amounts.iter().filter(|amount| (amount.times > 0) == is_added).map(clause).join(&say!(self, "; ", ", "))
        };
        let (added, taken) = (side(true), side(false));
        say!(
            self,
            "on one side, {added}. On the other, {taken}. Cells that are counted on both sides cancel, copy for copy",
            "{added}; against {taken}"
        )
    }

    /// The terms that count equally often: the houses as one amount, the sum cages as one, and each other alone.
    fn amounts(&self, terms: &[&Term], all_houses: &[House]) -> Vec<(bool, Amount)> {
        let (mut houses, mut cages, mut amounts) = (Vec::new(), Vec::new(), Vec::new());
        let times = terms.first().map_or(0, |term| term.times);
        for &term in terms {
            match term.of {
                Premise::House(house) => houses.push(house),
                Premise::Cage(head) if self.group(term.of).sum.is_some() => cages.push((head, term.total)),
                _ => amounts.push((false, Amount { clause: self.other_term(term), value: term.total, times })),
            }
        }
        if !cages.is_empty() {
            cages.sort_unstable();
            let value = cages.iter().fold(0i64, |sum, &(_, total)| sum.saturating_add(total));
            amounts.insert(0, (false, Amount { clause: self.cages_term(&cages, value, all_houses), value, times }));
        }
        if !houses.is_empty() {
            let value = self.names.puzzle.house_total() * houses.len() as i64;
            amounts.push((true, Amount { clause: self.houses_total(&houses), value, times }));
        }
        amounts
    }

    /// "rows 1 and 2 total 2 × 45 = 90".
    pub(super) fn houses_total(&self, houses: &[House]) -> String {
        let (named, each, count) = (self.names.houses(houses), self.names.puzzle.house_total(), houses.len());
        let all = each * count as i64;
        let cells = houses.iter().flat_map(|&house| self.names.puzzle.cells_of(house));
        let shared = cells.sorted().dedup_with_count().filter(|&(times, _)| times > 1).into_group_map();
        let twice = and(shared.into_iter().sorted().map(|(times, cells)| match (self.names.cells(&cells), times) {
            (cells, 2) => format!("{cells} twice"),
            (cells, _) => format!("{cells} {} times", super::names::count(times)),
        }));
        match count {
            1 => say!(self, "{named} totals {each}", "{named} = {each}"),
            _ if twice.is_empty() => say!(self, "{named} total {count} × {each} = {all}", "{named} = {all}"),
            _ => say!(self, "{named} total {count} × {each} = {all}, counting {twice}", "{named} = {all} ({twice})"),
        }
    }

    fn cages_term(&self, cages: &[(Cell, i64)], value: i64, houses: &[House]) -> String {
        if let [(head, _)] = cages {
            let name = self.names.cage(*head);
            let is_given = self.names.puzzle.cage_at(*head).is_some_and(|cage| cage.cells.len() == 1);
            return if is_given {
                say!(self, "{head} is {value}", "{name}")
            } else {
                say!(self, "{name} makes {value}", "{name}")
            };
        }
        let sum = cages.iter().map(|(_, total)| total).join(if self.names.forum { "+" } else { " + " });
        let inside = |cell: &Cell| houses.iter().any(|&house| self.lies_in(*cell, house));
        let are_just = |fits: &dyn Fn(&[Cell]) -> bool| {
            let fitting = self.names.puzzle.cages.iter().filter(|cage| fits(&cage.cells)).map(|cage| cage.head());
            fitting.sorted().eq(cages.iter().map(|&(head, _)| head))
        };
        let (its, it) = if houses.len() == 1 { ("its", "it") } else { ("their", "them") };
        let which = if are_just(&|cells| cells.iter().all(inside)) {
            say!(self, "{its} whole cages", "whole cages")
        } else if are_just(&|cells| cells.iter().any(inside)) {
            let mut area = houses.iter().flat_map(|&house| self.names.puzzle.cells_of(house));
            if area.all(|cell| self.names.puzzle.cage_at(cell).is_some()) {
                say!(self, "the cages that cover {it}", "covering cages")
            } else {
                say!(self, "the cages that reach into {it}", "cages in reach")
            }
        } else if let Some(named) = self.beside_whole_cages(cages, &inside) {
            say!(self, "{its} whole cages and {named}", "whole cages and {named}")
        } else {
            let heads = cages.iter().map(|&(head, _)| head).collect_vec();
            let (listed, packed) = (and(&heads), heads.iter().join(","));
            say!(self, "the cages at {listed}", "cages at {packed}")
        };
        say!(self, "{which} make {sum} = {value}", "{which} {sum} = {value}")
    }

    /// The one or two cages that stick out, if the others are just the many whole cages.
    fn beside_whole_cages(&self, cages: &[(Cell, i64)], inside: &dyn Fn(&Cell) -> bool) -> Option<String> {
        let whole = self.names.puzzle.cages.iter().filter(|cage| cage.cells.iter().all(inside));
        let whole = whole.map(|cage| cage.head()).collect_vec();
        let others = cages.iter().map(|&(head, _)| head).filter(|head| !whole.contains(head)).collect_vec();
        (whole.len() + others.len() == cages.len() && others.len() <= 2 && whole.len() > 3 * others.len())
            .then(|| and(others.into_iter().map(|head| self.names.cage(head))))
    }

    fn other_term(&self, term: &Term) -> String {
        if let Some(fact) = self.fact(term.of).filter(|fact| !matches!(fact.claim, Claim::Combos(_))) {
            return self.claim(fact) + &self.cite(term.of);
        }
        let (group, total) = (self.group(term.of), signed(term.total));
        match (&group.bare, self.few_combos(&group)) {
            (name, Some(combos)) if group.sum.is_none() => {
                say!(self, "{name} ({combos}) makes {total}", "{name} = {combos} = {total}")
            }
            (name, _) => say!(self, "{name} makes {total}", "{name} = {total}"),
        }
    }

    fn known_amount(&self, known: &[&Known], times: i64, houses: &[House], terms: &[Term]) -> Amount {
        let value = known.iter().map(|known| i64::from(known.digit)).sum();
        let cells = known.iter().map(|known| known.cell).collect_vec();
        let (listed, sum) = (and(&cells), known.iter().map(|known| known.digit).join(" + "));
        let packed = self.names.cells(&cells);
        let area = houses.iter().flat_map(|&house| self.names.puzzle.cells_of(house));
        let (counted, loose): (Vec<Cell>, Vec<Cell>) = area
            .filter(|&cell| self.position.digit(cell).is_some())
            .partition(|cell| terms.iter().any(|term| self.group(term.of).cells.contains(cell)));
        let other = if counted.is_empty() { "" } else { "other " };
        let clause = match known {
            [_] => say!(self, "{listed} is {value}", "{listed} = {value}"),
            [_, _, _, ..] if loose.iter().sorted().eq(cells.iter().sorted()) => {
                say!(self, "the {other}placed digits make {sum} = {value}", "{other}placed digits = {value}")
            }
            _ => say!(self, "{listed} hold {sum} = {value}", "{packed} = {value}"),
        };
        let s = if known.len() == 1 { "" } else { "s" };
        let sticks_out =
            !houses.is_empty() && cells.iter().all(|&cell| houses.iter().all(|&house| !self.lies_in(cell, house)));
        let clause = if sticks_out { say!(self, "the outie{s} {clause}", "outie{s} {clause}") } else { clause };
        Amount { clause, value, times: times.saturating_neg() }
    }

    /// The cells that the terms leave on each side.
    fn remainder(&self, terms: &[Term], known: &[Known]) -> (Vec<Cell>, Vec<Cell>) {
        if let Some(fact) = self.step.changes.facts.first() {
            return (fact.cells.clone(), fact.against.clone());
        }
        let mut counted = std::collections::BTreeMap::<Cell, i64>::new();
        let mut count = |cell, times: i64| *counted.entry(cell).or_default() += times.clamp(-9, 9);
        for &Term { of, times, .. } in terms {
            match of {
                Premise::House(house) => self.names.puzzle.cells_of(house).for_each(|cell| count(cell, times)),
                _ => self.group(of).cells.iter().for_each(|&cell| count(cell, times)),
            }
            self.fact(of).iter().flat_map(|fact| &fact.against).for_each(|&cell| count(cell, times.saturating_neg()));
        }
        known.iter().for_each(|known| count(known.cell, known.times.saturating_neg()));
        let side = |sign: i64| {
            let copies = |(&cell, &times): (&Cell, &i64)| std::iter::repeat_n(cell, (times * sign).max(0) as usize);
            counted.iter().flat_map(copies).collect_vec()
        };
        (side(1), side(-1))
    }

    /// "the innies ", "the outie " or nothing.
    fn role(&self, houses: &[House], (cells, against): &(Vec<Cell>, Vec<Cell>)) -> String {
        let inside = |cell: &Cell| houses.iter().any(|&house| self.lies_in(*cell, house));
        let s = if cells.len() == 1 { "" } else { "s" };
        if houses.is_empty() || !cells.iter().all_unique() {
            String::new()
        } else if !against.is_empty() {
            match (cells.iter().map(inside).all_equal_value(), against.iter().map(inside).all_equal_value()) {
                (Ok(true), Ok(false)) => say!(self, "", "innies − outies: "),
                (Ok(false), Ok(true)) => say!(self, "", "outies − innies: "),
                _ => String::new(),
            }
        } else if cells.iter().all(inside) {
            say!(self, "", "innie{s} ")
        } else if !cells.iter().any(inside) {
            say!(self, "the outie{s} ", "outie{s} ")
        } else {
            String::new()
        }
    }
}

/// "90 − 38 − 3 = 49", with what is added first.
pub(super) fn arithmetic(amounts: &[Amount]) -> String {
    let mut text = String::new();
    let mut result = 0i64;
    for &Amount { value, times, .. } in amounts.iter().sorted_by_key(|amount| amount.times < 0) {
        result = result.saturating_add(value.saturating_mul(times));
        text += match (text.is_empty(), times < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if times.unsigned_abs() != 1 {
            text += &format!("{} × ", times.unsigned_abs());
        }
        text += &if value < 0 { format!("({})", signed(value)) } else { value.to_string() };
    }
    if amounts.len() == 1 { signed(result) } else { format!("{text} = {}", signed(result)) }
}
