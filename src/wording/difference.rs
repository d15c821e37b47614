//! Two sides that differ by a known amount, and why each candidate that goes cannot make it.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::names::signed;
use crate::model::{Cell, Digits};
use crate::step::evidence::Finding;
use crate::step::{Claim, Fact, Premise};

/// The most ways to make a difference that are written out, and the most fillings that are looked through for them.
const MOST_WAYS: usize = 8;
const MOST_TRIED: usize = 2000;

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
            let mut by_sight = Vec::new();
            let sides = [(near, far, gap), (far, near, gap.saturating_neg())];
            let mut sentences = sides.map(|(own, other, gap)| self.narrowed(own, other, gap, &mut by_sight)).concat();
            sentences.extend(self.clashes(fact, gap, &by_sight));
            sentences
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

    /// Why the cells of a side that totals `gap` more than the other lose what they do. What the totals allow is left
    /// in `by_sight`.
    fn narrowed(&self, own: Side<'_>, other: Side<'_>, gap: i64, by_sight: &mut Vec<(Cell, u8)>) -> Vec<String> {
        let wanted = other.sums.iter().map(|sum| sum.saturating_add(gap)).collect_vec();
        let mut by_sums = Vec::new();
        for (cell, lost) in self.step.removes().filter(|(cell, _)| own.cells.contains(cell)) {
            let rest = if own.cells.len() == 1 { &[0] } else { self.others(&[cell]) };
            let misses = |&digit: &u8| rest.iter().all(|rest| !wanted.contains(&rest.saturating_add(digit.into())));
            let missed: Digits = lost.iter().filter(misses).collect();
            by_sums.extend((!missed.is_empty()).then_some((cell, missed, rest)));
            by_sight.extend((lost - missed).iter().map(|digit| (cell, digit)));
        }
        let theirs = self.side(other.cells, other.sums.iter().copied());
        let (by, way) = (gap.unsigned_abs(), if gap < 0 { "less" } else { "more" });
        let apart = if gap == 0 { "the same".to_owned() } else { format!("{by} {way}") };
        let mut sentences = Vec::new();
        if own.cells.len() > 1 && !by_sums.is_empty() {
            let ours = self.side(own.cells, wanted.iter().copied().filter(|&sum| sum > 0));
            sentences.push(say!(self, "{theirs}, so {ours}", "{theirs} → {ours}"));
        }
        for (cell, missed, rest) in by_sums {
            let beside = own.cells.iter().copied().filter(|&other| other != cell).collect_vec();
            let cause = if beside.is_empty() {
                say!(self, "{theirs}, while {cell} must be {apart}", "{theirs}")
            } else {
                self.side(&beside, rest.iter().copied())
            };
            sentences.push(self.cannot_be(&missed.iter().map(|digit| (cell, digit)).collect_vec(), &cause));
        }
        sentences
    }

    /// Why the candidates go that the two sides' totals would allow.
    fn clashes(&self, fact: &Fact, gap: i64, losses: &[(Cell, u8)]) -> Vec<String> {
        let (mut alike, mut others) = (IndexMap::<String, Vec<(Cell, u8)>>::new(), Vec::new());
        for &loss in losses {
            let pair = self.step.reason.evidence().iter().find_map(|finding| match finding {
                &Finding::Unequal { cell, digit, pair } if (cell, digit) == loss => Some(pair),
                _ => None,
            });
            match pair.map(|[one, two]| say!(self, "{one} would equal {two}, which it sees", "{one} ≠ {two}")) {
                Some(cause) => alike.entry(cause).or_default().push(loss),
                None => others.push(loss),
            }
        }
        let cells = [&fact.cells[..], &fact.against].concat();
        let cause = match self.ways_with(&cells, fact.cells.len(), gap, &others) {
            Some(ways) => {
                let (cells, ways) = (self.names.in_order(&cells), self.names.orders(&ways));
                say!(
                    self,
                    "{cells} would be {ways}, with a repeat in cells that see each other",
                    "{cells} = {ways} repeats"
                )
            }
            None => say!(
                self,
                "every way to make the difference then repeats a digit in cells that see each other",
                "needs a repeat"
            ),
        };
        alike.extend((!others.is_empty()).then_some((cause, others)));
        alike.iter().map(|(cause, losses)| self.cannot_be(losses, cause)).collect()
    }

    /// The ways in which the candidates make the first `added` cells `gap` more than the rest, with one of the
    /// `losses`, if they are few.
    fn ways_with(&self, cells: &[Cell], added: usize, gap: i64, losses: &[(Cell, u8)]) -> Option<Vec<Vec<u8>>> {
        let each = cells.iter().map(|&cell| self.position.candidates(cell).iter().collect_vec()).collect_vec();
        (!losses.is_empty() && each.iter().map(Vec::len).fold(1, usize::saturating_mul) <= MOST_TRIED).then_some(())?;
        let sum = |digits: &[u8]| digits.iter().copied().map(i64::from).sum::<i64>();
        let ways = each.into_iter().multi_cartesian_product().filter(|way| {
            sum(&way[..added]) - sum(&way[added..]) == gap
                && cells.iter().zip(way).any(|(&cell, &digit)| losses.contains(&(cell, digit)))
        });
        Some(ways.collect_vec()).filter(|ways| (1..=MOST_WAYS).contains(&ways.len()))
    }
}
