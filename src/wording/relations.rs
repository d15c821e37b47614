//! What the relations between cages leave of their sums.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Scene;
use super::names::and;
use crate::model::{Cell, Comparison, Op};
use crate::step::reason::{CageSums, Compared, Limit};
use crate::step::{Claim, Combo};

/// Combinations are written out while they have no more digits than this between them.
const FEW_DIGITS: usize = 30;

impl Scene<'_> {
    /// One sentence for each link, up to the first that leaves no sum.
    pub(super) fn relation(&self, cages: &[CageSums], links: &[Compared]) -> String {
        let mut sums: BTreeMap<Cell, (&[i64], String)> =
            cages.iter().map(|own| (own.cage, (&own.sums[..], self.grounds(own)))).collect();
        let mut sentences = Vec::new();
        for link in links.iter().take_while_inclusive(|link| !link.keeps.is_empty()) {
            let (other, is) = match self.names.puzzle.relation(link.relation) {
                Some((left, is, right)) if left.head() == link.cage => (right.head(), is),
                Some((left, is, _)) => (left.head(), is.reversed()),
                None => continue,
            };
            let Some((own, others)) = sums.get(&link.cage).zip(sums.get(&other)) else { continue };
            sentences
                .push(self.compared(link.cage, is, other, others) + &self.own_sums(is, own, others.0, &link.keeps));
            sums.insert(link.cage, (&link.keeps, String::new()));
        }
        sentences.join(if self.names.forum { "; " } else { ". " })
    }

    /// " by its candidates", or " (move 7)": where a cage's own sums come from.
    fn grounds(&self, own: &CageSums) -> String {
        let is_filled = || {
            self.names
                .puzzle
                .cage_at(own.cage)
                .is_some_and(|cage| cage.cells.iter().all(|&cell| self.position.candidates(cell).len() == 1))
        };
        match own.by {
            Some(by) => self.cite(by),
            None if is_filled() || self.names.forum => String::new(),
            None => " by its candidates".to_owned(),
        }
    }

    /// "the cage at r1c1 is less than the 9(2) at r1c3, so it totals at most 8".
    fn compared(&self, cage: Cell, is: Comparison, other: Cell, (sums, grounds): &(&[i64], String)) -> String {
        let shows_sum = self.names.puzzle.cage_at(other).is_some_and(|cage| cage.ops() == [Op::Add]);
        let (cage, other, theirs) = (self.names.cage(cage), self.names.cage(other), self.extent(is, sums));
        let which = if shows_sum {
            String::new()
        } else {
            say!(self, ", which totals {theirs}{grounds}", " ({theirs}){grounds}")
        };
        let (verb, due) = match is {
            Comparison::Less => ("is less than", sums.last().map(|most| self.at_most(most.saturating_sub(1)))),
            Comparison::Equal => {
                ("equals", Some(if sums.len() == 1 { theirs.clone() } else { say!(self, "one of those", "the same") }))
            }
            Comparison::Greater => {
                ("is greater than", sums.first().map(|least| self.at_least(least.saturating_add(1))))
            }
        };
        let due = due.unwrap_or_else(|| "nothing".to_owned());
        say!(self, "{cage} {verb} {other}{which}, so it must total {due}", "{cage} {is} {other}{which} → {due}")
    }

    /// What the cage's own sums add to that, if anything.
    fn own_sums(&self, is: Comparison, (own, grounds): &(&[i64], String), others: &[i64], keeps: &[i64]) -> String {
        if keeps.is_empty() {
            let own = self.extent(is.reversed(), own);
            return say!(self, ". But it totals {own}{grounds}", ", but it is {own}{grounds}");
        }
        let states_sum = self.step.changes.facts.iter().any(|fact| matches!(fact.claim, Claim::Sum(_)));
        let is_tighter = match is {
            Comparison::Less => keeps.last().map(|most| most.saturating_add(1)) != others.last().copied(),
            Comparison::Equal => keeps != others,
            Comparison::Greater => keeps.first().map(|least| least.saturating_sub(1)) != others.first().copied(),
        };
        let kept = self.extent(is, keeps);
        match is_tighter || states_sum && keeps.len() == 1 && is != Comparison::Equal {
            true => say!(self, ". Of its own sums{grounds}, that leaves {kept}", ", so {kept}{grounds}"),
            false => String::new(),
        }
    }

    /// The end of the sums that matters to a cage which stands so to them.
    fn extent(&self, is: Comparison, sums: &[i64]) -> String {
        match (is, sums) {
            (_, []) => "nothing".to_owned(),
            (Comparison::Less, &[_, .., most]) => self.at_most(most),
            (Comparison::Greater, &[least, _, ..]) => self.at_least(least),
            _ => self.names.any_value(sums.iter().copied()),
        }
    }

    fn at_most(&self, most: i64) -> String {
        say!(self, "at most {most}", "max {most}")
    }

    fn at_least(&self, least: i64) -> String {
        say!(self, "at least {least}", "min {least}")
    }

    /// What follows for the cage at the end of the links.
    pub(super) fn relation_ending(
        &self,
        links: &[Compared],
        [struck, left]: [&[Combo]; 2],
        limits: &[Limit],
    ) -> String {
        let keeps = links.last().map_or(&[][..], |link| &link.keeps);
        let is_few = |combos: &[Combo]| (1..=FEW_DIGITS).contains(&combos.iter().map(Vec::len).sum());
        let finding =
            if is_few(struck) && (struck.len() < left.len() || !is_few(left)) && self.step.removes().next().is_none() {
                let struck = self.combos(struck);
                say!(self, ". It cannot be {struck}", ", not {struck}")
            } else if left.first().is_some_and(|combo| combo.len() == 1) && self.step.removes().next().is_some() {
                return say!(self, ".", "") + &self.sequel(self.grid_changes());
            } else if is_few(left) {
                let left = self.combos(left);
                say!(self, ". So it is {left}", " = {left}")
            } else if !left.is_empty() {
                let count = left.len();
                say!(self, ". That leaves it {count} combinations", ", {count} combinations")
            } else if !limits.is_empty() {
                let alike = limits
                    .iter()
                    .map(|limit| (self.beside_cell(limit, keeps), limit.cell))
                    .sorted_by_key(|it| it.0.clone());
                let alike = alike.chunk_by(|(others, _)| others.clone());
                let clauses = alike.into_iter().map(|(others, cells)| {
                    let cells = self.names.any_cell(&cells.map(|(_, cell)| cell).collect_vec());
                    say!(self, "without {cells} it totals {others}", "beside {cells} {others}")
                });
                let clauses = and(clauses.collect_vec());
                say!(self, ". By its candidates, {clauses}", "; {clauses}")
            } else if self.step.contradiction && !keeps.is_empty() {
                say!(self, ". No combination of its candidates makes that", ", out of reach")
            } else {
                String::new()
            };
        if is_few(left) && !self.names.forum && self.step.removes().next().is_some() {
            return format!("{finding}, and {}.", self.clauses(self.grid_changes()));
        }
        finding + &self.so()
    }

    /// What the cage's other cells total, as far as that rules out the digits which this one loses.
    fn beside_cell(&self, &Limit { cell, least, most }: &Limit, keeps: &[i64]) -> String {
        let lost =
            || self.step.removes().filter(|&(loser, _)| loser == cell).flat_map(|(_, lost)| lost.iter()).map(i64::from);
        if least < most && lost().all(|digit| keeps.iter().all(|&sum| digit + least > sum)) {
            self.at_least(least)
        } else if least < most && lost().all(|digit| keeps.iter().all(|&sum| digit + most < sum)) {
            self.at_most(most)
        } else {
            self.names.any_value(least..=most)
        }
    }
}
