//! Houses whose sum or parity is shared out among their cages. `counting` has digits and prime factors.

use itertools::Itertools;

use super::Scene;
use super::group::Group;
use super::names::{added, and, signed};
use crate::model::{House, Op};
use crate::step::reason::{Measure, Share};

impl<'a> Scene<'a> {
    pub(super) fn tally(&self, houses: &[House], measure: Measure, total: i64, shares: &[Share]) -> String {
        let sentences = match measure {
            Measure::Sum => self.sums(houses, total, shares),
            Measure::Parity => self.parities(houses, total, shares),
            Measure::Prime(_) | Measure::Count(_) => self.counts(houses, measure, total, shares),
        };
        sentences.iter().filter(|sentence| !sentence.is_empty()).join(if self.names.forum { "; " } else { ". " })
            + &say!(self, ".", "")
            + &shares.iter().map(|share| self.refit(share.group)).join("")
            + &self.therefore_in_full()
    }

    fn sums(&self, houses: &[House], total: i64, shares: &[Share]) -> Vec<String> {
        let (plain, others): (Vec<_>, Vec<_>) = shares.iter().partition(|share| self.plain_sum(share).is_some());
        let (mut sentences, mut rest) = (vec![self.houses_total(houses)], total);
        if let Some((clause, sum)) = self.plain_total(&plain) {
            rest = total.saturating_sub(sum);
            let left = signed(rest);
            sentences.push(say!(self, "{clause}, which leaves {total} − {sum} = {left}", "{clause}, leaving {left}"));
        }
        let gives = |share: &&Share| {
            let (name, values) = (self.share_name(share, true), self.names.any_value(share.values.iter().copied()));
            let verb = if share.cells.len() == 1 { "is" } else { "totals" };
            say!(self, "{name} {verb} {values}", "{name} = {values}")
        };
        sentences.push(self.clauses(others.iter().map(gives).collect()));
        sentences.extend(self.completions(rest, total.saturating_sub(rest), &others));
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
        if let ([cage], []) = (&cages[..], &known[..]) {
            let name = self.share_name(cage, false);
            return Some((say!(self, "{name} makes {total}", "{name}"), total));
        }
        let sum = added(sums);
        Some((say!(self, "the {what} there make {sum}", "{what} {sum}"), total))
    }

    fn parities(&self, houses: &[House], total: i64, shares: &[Share]) -> Vec<String> {
        let (plain, others): (Vec<_>, Vec<_>) = shares.iter().partition(|share| self.plain_sum(share).is_some());
        let plain = self.plain_total(&plain).map(|(clause, total)| format!("{clause}, {}", parity(total)));
        let mut sentences =
            vec![format!("{}, {}", self.houses_total(houses), parity(total)), plain.unwrap_or_default()];
        for value in [1, 0] {
            let alike = others.iter().filter(|share| share.values == [value]).map(|share| self.parity_name(share));
            let (alike, parity) = (alike.collect_vec(), parity(value));
            let (listed, packed) = (and(&alike), alike.join(", "));
            match alike.len() {
                0 => {}
                1 => sentences.push(say!(self, "{listed} adds an {parity} number", "{parity}: {packed}")),
                _ => sentences.push(say!(self, "{listed} each add an {parity} number", "{parity}: {packed}")),
            }
        }
        for share in others {
            if let Some(&[value]) = share.keeps.as_deref() {
                let (name, parity) = (self.share_name(share, true), parity(value));
                sentences.push(say!(self, "that leaves an {parity} number for {name}", "so {name} is {parity}"));
            }
        }
        sentences
    }

    /// A difference has the parity of its clue. Anything else shows its combinations or candidates.
    fn parity_name(&self, share: &Share) -> String {
        let cage = share.group.and_then(|group| self.group(group).cage).filter(|cage| cage.cells == share.cells);
        match share.cells[..] {
            [cell] => format!("{cell} {}", self.names.set(self.position.candidates(cell).iter())),
            _ => self.share_name(share, cage.is_none_or(|cage| cage.op != Op::Subtract)),
        }
    }

    /// For each share that is narrowed, what the others can make and what that leaves it. The shares that are not
    /// among these make `aside`, which `total` leaves out.
    fn completions(&self, total: i64, aside: i64, shares: &[&Share]) -> Vec<String> {
        let completion = |(place, share): (usize, &&Share)| {
            let (keeps, name) = (share.keeps.as_ref()?, self.share_name(share, false));
            let others = [&shares[..place], &shares[place + 1..]].concat();
            let left = self.names.any_value(keeps.iter().copied());
            let reach = self.reach(&others, total, aside, share);
            match keeps.len() {
                0 => None,
                _ if others.is_empty() => Some(say!(self, "only {left} will do", "must be {left}")),
                _ => Some(say!(
                    self,
                    "the others make {reach}, so to reach {total}, {name} must make {left}",
                    "others = {reach}, so {name} = {left}"
                )),
            }
        };
        let mut sentences = shares.iter().enumerate().filter_map(completion).collect_vec();
        if sentences.is_empty() {
            sentences.push(say!(self, "no choice among those makes {total}", "{total} is out of reach"));
        }
        sentences
    }

    /// The others' totals, or just as much about them as rules out what the share loses.
    fn reach(&self, others: &[&Share], total: i64, aside: i64, share: &Share) -> String {
        let totals = self.others(&share.cells).iter().map(|total| total.saturating_sub(aside)).collect_vec();
        let (low, high) = (totals.first().copied().unwrap_or(0), totals.last().copied().unwrap_or(0));
        let wanted = lost(share).map(|value| total.saturating_sub(value)).collect_vec();
        if totals.len() <= 3 || wanted.iter().any(|wanted| (low..=high).contains(wanted)) {
            return self.names.any_value(totals);
        }
        let added =
            |bound: fn(&Share) -> i64| added(others.iter().map(|share| bound(share)).filter(|&value| value != 0));
        let (lowest, highest) = (added(least), added(most));
        let low = wanted.iter().any(|&wanted| wanted < low).then(|| say!(self, "at least {lowest}", "{low} or more"));
        let high =
            wanted.iter().any(|&wanted| wanted > high).then(|| say!(self, "at most {highest}", "{high} or less"));
        and(low.into_iter().chain(high))
    }

    /// With the combinations that its values come from if `in_full`, and else without the move that listed them.
    pub(super) fn share_name(&self, share: &Share, in_full: bool) -> String {
        let group = share.group.map(|premise| self.group(premise));
        let named = |group: Group<'a>| {
            if in_full { self.spelt_out(group) } else { group.uncited() }
        };
        self.part_name(group.map(named).as_ref(), &share.cells)
    }
}

pub(super) fn least(share: &Share) -> i64 {
    share.values.iter().copied().min().unwrap_or(0)
}

pub(super) fn most(share: &Share) -> i64 {
    share.values.iter().copied().max().unwrap_or(0)
}

pub(super) fn lost(share: &Share) -> impl Iterator<Item = i64> {
    share.values.iter().copied().filter(|value| share.keeps.as_ref().is_some_and(|keeps| !keeps.contains(value)))
}

fn parity(number: i64) -> &'static str {
    if number % 2 == 0 { "even" } else { "odd" }
}
