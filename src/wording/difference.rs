//! Two sides that differ by a known amount, and why each candidate that goes cannot make it.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::names::signed;
use crate::model::{Cell, Digits};
use crate::step::evidence::Finding;
use crate::step::{Claim, Premise};

/// Some cells, and what their candidates let them total.
#[derive(Clone, Copy)]
struct Side<'a> {
    cells: &'a [Cell],
    sums: &'a [i64],
}

impl Scene<'_> {
    pub(super) fn difference(&self, premise: Premise, sums: &[i64], against_sums: &[i64]) -> String {
        let Some((fact, &Claim::Sum(gap))) = self.fact(premise).map(|fact| (fact, &fact.claim)) else {
            return self.group(premise).name + &self.so_in_full();
        };
        let (near, far) = (Side { cells: &fact.cells, sums }, Side { cells: &fact.against, sums: against_sums });
        let stated = (!self.is_fresh(fact)).then(|| self.claim(fact) + &self.cite(premise));
        let argument = if self.step.contradiction {
            vec![self.no_difference(near, far, gap)]
        } else {
            [self.narrowed(near, far, gap), self.narrowed(far, near, gap.saturating_neg())].concat()
        };
        stated.into_iter().chain(argument).join(&say!(self, ". ", "; ")) + &self.ending(self.placements())
    }

    fn side(&self, cells: &[Cell], sums: impl IntoIterator<Item = i64>) -> String {
        format!("{} {}", self.amounts_to(cells, &[]), self.names.any_value(sums))
    }

    fn no_difference(&self, near: Side<'_>, far: Side<'_>, gap: i64) -> String {
        let [left, right] = [near, far].map(|side| self.side(side.cells, side.sums.iter().copied()));
        let (is_reached, gap) = (near.sums.iter().any(|sum| far.sums.contains(&sum.saturating_sub(gap))), signed(gap));
        if near.sums.is_empty() || far.sums.is_empty() || is_reached {
            say!(self, "every way to make that repeats a digit in cells that see each other", "only with a repeat")
        } else {
            say!(self, "{left}, and {right}. No two of those differ by {gap}", "{left}, {right}: never {gap} apart")
        }
    }

    /// Why the cells of a side that totals `gap` more than the other lose what they do.
    fn narrowed(&self, own: Side<'_>, other: Side<'_>, gap: i64) -> Vec<String> {
        let wanted = other.sums.iter().map(|sum| sum.saturating_add(gap)).collect_vec();
        let (mut by_sums, mut by_sight) = (Vec::new(), IndexMap::<String, Vec<(Cell, u8)>>::new());
        for (cell, lost) in self.step.removes().filter(|(cell, _)| own.cells.contains(cell)) {
            let rest = if own.cells.len() == 1 { &[0] } else { self.others(&[cell]) };
            let misses = |&digit: &u8| rest.iter().all(|rest| !wanted.contains(&rest.saturating_add(digit.into())));
            let missed: Digits = lost.iter().filter(misses).collect();
            by_sums.extend((!missed.is_empty()).then_some((cell, missed, rest)));
            for digit in (lost - missed).iter() {
                by_sight.entry(self.clash(cell, digit)).or_default().push((cell, digit));
            }
        }
        let theirs = self.side(other.cells, other.sums.iter().copied());
        let (by, way) = (gap.unsigned_abs(), if gap < 0 { "less" } else { "more" });
        let apart = if gap == 0 {
            say!(self, " and it must be the same", "")
        } else {
            say!(self, " and it must be {by} {way}", "")
        };
        let mut sentences = Vec::new();
        if own.cells.len() > 1 && !by_sums.is_empty() {
            let ours = self.side(own.cells, wanted.iter().copied().filter(|&sum| sum > 0));
            sentences.push(say!(self, "{theirs}, so {ours}", "{theirs} → {ours}"));
        }
        for (cell, missed, rest) in by_sums {
            let beside = own.cells.iter().copied().filter(|&other| other != cell).collect_vec();
            let cause =
                if beside.is_empty() { theirs.clone() + &apart } else { self.side(&beside, rest.iter().copied()) };
            sentences.push(self.cannot_be(&missed.iter().map(|digit| (cell, digit)).collect_vec(), &cause));
        }
        sentences.extend(by_sight.iter().map(|(cause, losses)| self.cannot_be(losses, cause)));
        sentences
    }

    /// Why a candidate goes that the two sides' totals would allow.
    fn clash(&self, cell: Cell, digit: u8) -> String {
        let pair = self.step.reason.evidence().iter().find_map(|finding| match finding {
            Finding::Unequal { cell: own, digit: lost, pair } if (*own, *lost) == (cell, digit) => Some(pair),
            _ => None,
        });
        match pair {
            Some([one, two]) => say!(self, "{one} would equal {two}, which it sees", "{one} ≠ {two}"),
            None => say!(
                self,
                "every way to make the difference then repeats a digit in cells that see each other",
                "needs a repeat"
            ),
        }
    }
}
