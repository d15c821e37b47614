//! What stands in for a long list of combinations: the bounds of a sum, and the factors of a product.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::group::Group;
use super::names::{added, and, signed};
use super::singles::rest;
use crate::model::{Cell, Digits};
use crate::step::reason::Limit;

impl Scene<'_> {
    pub(super) fn bounds(&self, group: &Group<'_>, parts: &[Vec<Cell>], limits: &[Limit]) -> String {
        let (name, sum) = (&group.name, group.sum.unwrap_or(0));
        let lost = |cell| self.step.changes.removes.get(&cell).copied().unwrap_or(self.position.candidates(cell));
        let losses = limits.iter().map(|limit| (limit.cell, lost(limit.cell))).collect_vec();
        match self.out_of_bounds(sum, parts, &losses) {
            Some(clauses) if self.step.contradiction => {
                say!(self, "in {name}, {clauses}. It has no such candidate", "{name}: {clauses}") + &self.so()
            }
            Some(clauses) => say!(self, "in {name}, {clauses}.", "{name}: {clauses}") + &self.therefore(),
            None => say!(self, "the candidates of {name} cannot total {sum}", "{name} is out of reach") + &self.so(),
        }
    }

    /// Why the cells lose these digits, if each is too high or too low for the sum. The cells of a part all differ.
    pub(super) fn out_of_bounds(&self, sum: i64, parts: &[Vec<Cell>], losses: &[(Cell, Digits)]) -> Option<String> {
        let mut alike: IndexMap<(bool, Vec<i64>), Vec<Cell>> = IndexMap::new();
        for &(cell, lost) in losses {
            let mut unexplained = lost;
            for highest in [false, true] {
                let others = parts.iter().flat_map(|part| self.extreme(part, cell, highest)).sorted().collect_vec();
                let limit = sum.saturating_sub(others.iter().sum());
                let beyond: Digits = lost
                    .iter()
                    .filter(|&digit| if highest { limit > digit.into() } else { limit < digit.into() })
                    .collect();
                unexplained -= beyond;
                if !beyond.is_empty() {
                    alike.entry((highest, others)).or_default().push(cell);
                }
            }
            if !unexplained.is_empty() {
                return None;
            }
        }
        let clause = |((highest, others), cells): (&(bool, Vec<i64>), &Vec<Cell>)| {
            let (bound, cells, each) =
                (others.iter().sum::<i64>(), self.names.any_cell(cells), added(others.iter().copied()));
            let (theirs, own, sign) = if *highest { ("most", "least", '≥') } else { ("least", "most", '≤') };
            let limit = signed(sum.saturating_sub(bound));
            say!(
                self,
                "beside {cells} the other cells make at {theirs} {each}, which leaves it at {own} {sum} − {bound} = {limit}",
                "others at {theirs} {each}, so {cells} {sign} {limit}"
            )
        };
        (!alike.is_empty()).then(|| alike.iter().map(clause).join("; "))
    }

    /// The highest or lowest digits for a part's cells, one aside: each cell's own, or different ones if that is tighter.
    fn extreme(&self, part: &[Cell], aside: Cell, highest: bool) -> Vec<i64> {
        let each = part.iter().filter(|&&cell| cell != aside).map(|&cell| self.position.candidates(cell)).collect_vec();
        let own = each.iter().filter_map(|digits| if highest { digits.highest() } else { digits.lowest() });
        let own = own.map(i64::from).collect_vec();
        let union = each.iter().fold(Digits::NONE, |union, &digits| union | digits);
        let skipped = if highest { union.len().saturating_sub(each.len()) } else { 0 };
        let different = union.iter().skip(skipped).take(each.len()).map(i64::from).collect_vec();
        let gain = own.iter().sum::<i64>() - different.iter().sum::<i64>();
        if different.len() == each.len() && (gain > 0) == highest { different } else { own }
    }

    pub(super) fn factors(&self, group: &Group<'_>, left: u64) -> String {
        let (name, known) = (&group.name, group.cells.iter().filter_map(|&cell| self.known(cell)).collect_vec());
        let lost = self.step.removes().fold(Digits::NONE, |all, (_, digits)| all | digits);
        let (any, held) = (self.names.any_value(lost.iter()), and(&known));
        let argument = match rest(group, &known) {
            None => say!(self, "{name} has {held}, and its clue is no multiple of that", "{name} cannot have {held}"),
            Some(rest) if !known.is_empty() => say!(
                self,
                "{name} has {held}, so its other cells multiply to {rest}. That is not a multiple of {any}",
                "{name}: {rest}, not a multiple of {any}"
            ),
            Some(_) => say!(
                self,
                "every digit of {name} divides {left}, which is not a multiple of {any}",
                "{name}: not a multiple of {any}"
            ),
        };
        argument + &self.so()
    }
}
