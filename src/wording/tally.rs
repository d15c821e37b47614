//! Houses whose sum, parity, prime factors or digits are shared out among their cages.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::names::{and, count, or};
use crate::model::{Digits, House};
use crate::step::reason::{Measure, Share};

impl Scene<'_> {
    pub(super) fn tally(&self, houses: &[House], measure: Measure, total: i64, shares: &[Share]) -> String {
        let stop = if self.names.forum { "; " } else { ". " };
        let mut sentences = vec![self.to_share(houses, measure, total)];
        match measure {
            Measure::Sum => sentences.extend(self.sums(total, shares)),
            Measure::Parity => sentences.extend(self.parities(shares)),
            Measure::Prime(_) | Measure::Count(_) => sentences.extend(self.counts(total, shares)),
        }
        sentences.join(stop) + &say!(self, ".", "") + &self.therefore_in_full()
    }

    fn to_share(&self, houses: &[House], measure: Measure, total: i64) -> String {
        let (named, s) = (self.names.houses(houses), if houses.len() == 1 { "s" } else { "" });
        match measure {
            Measure::Sum => self.houses_total(houses),
            Measure::Parity => {
                let (sum, parity) = (self.houses_total(houses), parity(total));
                say!(self, "{sum}, which is {parity}", "{sum}, {parity}")
            }
            Measure::Prime(prime) => {
                let factors = self.factors_of(prime);
                say!(
                    self,
                    "count the factors of {prime} ({factors}): {named} hold{s} {total}",
                    "factors of {prime} in {named} = {total}"
                )
            }
            Measure::Count(digits) => {
                let (set, all) = (self.names.set(digits.iter()), and(digits.iter().map(|digit| format!("{digit}s"))));
                say!(self, "count the {all}: {named} hold{s} {total}", "count of {set} in {named} = {total}")
            }
        }
    }

    /// "one in 3 and 6; two in 9".
    fn factors_of(&self, prime: u8) -> String {
        let mut by_power: IndexMap<usize, Digits> = IndexMap::new();
        for digit in 1..=self.names.puzzle.size {
            let power =
                (1..=4).take_while(|&power| u64::from(digit).is_multiple_of(u64::from(prime).pow(power))).count();
            *by_power.entry(power).or_default() |= Digits::only(digit);
        }
        by_power.shift_remove(&0);
        by_power.iter().map(|(&power, digits)| format!("{} in {}", count(power), and(digits.iter()))).join("; ")
    }

    fn sums(&self, total: i64, shares: &[Share]) -> Vec<String> {
        let (plain, others): (Vec<_>, Vec<_>) = shares.iter().partition(|share| self.plain_sum(share).is_some());
        let mut sentences = Vec::from_iter(self.plain_total(&plain).map(|(clause, _)| clause));
        let gives = |share: &&Share| {
            let (name, values) = (self.share_name(share, true), self.names.any_value(share.values.iter().copied()));
            say!(self, "{name} makes {values}", "{name} = {values}")
        };
        sentences.push(self.clauses(others.iter().map(gives).collect()));
        sentences.extend(self.completions(total, shares));
        sentences
    }

    /// The sum that anyone can read off the grid: that of a whole sum cage, or of known digits.
    fn plain_sum(&self, share: &Share) -> Option<i64> {
        let group = share.group.map(|premise| self.group(premise));
        let whole = group.filter(|group| group.cells.len() == share.cells.len() && group.cage.is_some());
        let known = || share.cells.iter().map(|&cell| self.known(cell).map(i64::from)).sum();
        whole.and_then(|group| group.sum).or_else(known).filter(|_| share.keeps.is_none())
    }

    fn plain_total(&self, plain: &[&Share]) -> Option<(String, i64)> {
        let (known, cages): (Vec<&Share>, Vec<&Share>) = plain.iter().partition(|share| share.group.is_none());
        let what = match (cages.is_empty(), known.is_empty()) {
            (true, true) => return None,
            (true, false) => "known digits",
            (false, true) => "whole sum cages",
            (false, false) => "whole sum cages and known digits",
        };
        let sums = cages.iter().chain(&known).filter_map(|share| self.plain_sum(share)).collect_vec();
        let total = sums.iter().fold(0i64, |total, &sum| total.saturating_add(sum));
        let sum = if sums.len() == 1 { total.to_string() } else { format!("{} = {total}", sums.iter().join(" + ")) };
        Some((say!(self, "the {what} there make {sum}", "{what} {sum}"), total))
    }

    fn parities(&self, shares: &[Share]) -> Vec<String> {
        let (plain, others): (Vec<_>, Vec<_>) = shares.iter().partition(|share| self.plain_sum(share).is_some());
        let plain = self.plain_total(&plain).map(|(clause, total)| format!("{clause}, {}", parity(total)));
        let mut sentences = Vec::from_iter(plain);
        for value in [1, 0] {
            let alike = others.iter().filter(|share| share.values == [value]).map(|share| self.share_name(share, true));
            let (alike, parity) = (alike.collect_vec(), parity(value));
            let (s, listed, packed) = (if alike.len() == 1 { "s" } else { " each" }, and(&alike), alike.join(", "));
            if !alike.is_empty() {
                sentences.push(
                    say!(self, "{listed} make{s} an {parity} sum", "{parity}: {packed}")
                        .replace("make each", "each make"),
                );
            }
        }
        for share in others {
            if let Some(&[value]) = share.keeps.as_deref() {
                let (name, parity) = (self.share_name(share, false), parity(value));
                sentences.push(say!(self, "that leaves an {parity} sum for {name}", "so {name} is {parity}"));
            }
        }
        sentences
    }

    /// Most counts are settled by their least or their most alone, and then nothing else need be said.
    fn counts(&self, total: i64, shares: &[Share]) -> Vec<String> {
        let least = |share: &Share| share.values.iter().copied().min().unwrap_or(0);
        let most = |share: &Share| share.values.iter().copied().max().unwrap_or(0);
        let sum = |bound: &dyn Fn(&Share) -> i64| shares.iter().map(bound).fold(0i64, i64::saturating_add);
        let (all_least, all_most) = (sum(&least), sum(&most));
        let bounded = |bound: &dyn Fn(&Share) -> i64, words: &str, sign: &str| {
            self.supplies(shares.iter().filter(|share| bound(share) > 0), |share| match share.values.len() {
                1 => bound(share).to_string(),
                _ => say!(self, "{words} ", "{sign}") + &bound(share).to_string(),
            })
        };
        if all_least >= total {
            let rest = if all_least > total { "too many" } else { "and leaves no more for any cell" };
            vec![bounded(&least, "at least", "≥"), say!(self, "that makes {all_least}, {rest}", "{all_least} used")]
        } else if all_most <= total {
            let rest = if all_most < total { "too few" } else { "so each must supply its most" };
            let end =
                say!(self, "nothing else can supply any, and that makes only {all_most}, {rest}", "at most {all_most}");
            vec![bounded(&most, "at most", "≤"), end]
        } else {
            let some = shares.iter().filter(|share| most(share) > 0);
            let supplied = self.supplies(some, |share| self.names.any_value(share.values.iter().copied()));
            [supplied].into_iter().chain(self.completions(total, shares)).collect()
        }
    }

    /// What each share supplies. Cells alone that supply the same are named together.
    fn supplies<'s>(&self, shares: impl Iterator<Item = &'s Share>, amount: impl Fn(&Share) -> String) -> String {
        let mut alike: IndexMap<(String, Option<usize>), Vec<String>> = IndexMap::new();
        for (place, share) in shares.enumerate() {
            alike.entry((amount(share), share.group.map(|_| place))).or_default().push(self.share_name(share, true));
        }
        let clause = |((amount, _), names): (&(String, _), &Vec<String>)| {
            let (listed, packed) = (and(names), names.join(","));
            match names.len() {
                1 => say!(self, "{listed} supplies {amount}", "{packed}: {amount}"),
                _ => say!(self, "{listed} each supply {amount}", "{packed}: {amount} each"),
            }
        };
        if alike.is_empty() {
            "nothing supplies any".to_owned()
        } else {
            self.clauses(alike.iter().map(clause).collect())
        }
    }

    /// For each share that is narrowed, what the others can make and what that leaves it.
    fn completions(&self, total: i64, shares: &[Share]) -> Vec<String> {
        let narrowed =
            shares.iter().enumerate().filter_map(|(place, share)| Some((place, share, share.keeps.as_ref()?)));
        let mut sentences = narrowed
            .map(|(place, share, keeps)| {
                let others = shares.iter().enumerate().filter(|&(other, _)| other != place).map(|(_, share)| share);
                let (others, name) = (self.reach(&totals(others), total, share), self.share_name(share, false));
                let keeps =
                    if keeps.is_empty() { "nothing".to_owned() } else { self.names.any_value(keeps.iter().copied()) };
                say!(
                    self,
                    "all but {name} make {others}, which leaves it {keeps}",
                    "rest = {others}, so {name} = {keeps}"
                )
            })
            .collect_vec();
        if sentences.is_empty() {
            sentences.push(say!(self, "no choice of those makes {total}", "{total} is out of reach"));
        }
        sentences
    }

    /// The others' totals, or only their bounds where those alone rule out what the share loses.
    fn reach(&self, others: &BTreeSet<i64>, total: i64, share: &Share) -> String {
        let (least, most) = (others.first().copied().unwrap_or(0), others.last().copied().unwrap_or(0));
        let lost = share.values.iter().filter(|value| share.keeps.as_ref().is_some_and(|keeps| !keeps.contains(value)));
        let wanted = lost.map(|&value| total.saturating_sub(value)).collect_vec();
        if others.len() <= 4 {
            self.names.any_value(others.iter().copied())
        } else if wanted.iter().all(|&wanted| wanted < least) {
            say!(self, "at least {least}", "≥{least}")
        } else if wanted.iter().all(|&wanted| wanted > most) {
            say!(self, "at most {most}", "≤{most}")
        } else {
            let gaps = wanted.into_iter().filter(|wanted| (least..=most).contains(wanted)).sorted().collect_vec();
            let but = if gaps.is_empty() { String::new() } else { format!(" but never {}", or(gaps)) };
            say!(self, "{least} to {most}{but}", "{least}..{most}{but}")
        }
    }

    /// With the combinations or candidates that its values come from, if `in_full`.
    fn share_name(&self, share: &Share, in_full: bool) -> String {
        let group = share.group.map(|premise| self.group(premise));
        let name = self.part_name(group.as_ref(), &share.cells);
        match group.filter(|_| in_full).and_then(|group| self.few_combos(&group)) {
            Some(combos) if name.ends_with(')') => say!(self, "{name}, being {combos},", "{name} {combos}"),
            Some(combos) => say!(self, "{name} ({combos})", "{name} {combos}"),
            None => name,
        }
    }
}

/// Every total that the shares can make together.
fn totals<'s>(shares: impl Iterator<Item = &'s Share>) -> BTreeSet<i64> {
    shares.fold(BTreeSet::from([0]), |totals, share| {
        totals.iter().cartesian_product(&share.values).map(|(total, &value)| total.saturating_add(value)).collect()
    })
}

fn parity(number: i64) -> &'static str {
    if number % 2 == 0 { "even" } else { "odd" }
}
