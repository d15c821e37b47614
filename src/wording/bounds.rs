//! What stands in for a long list of combinations: the bounds of a sum, and the factors of a product.

use itertools::Itertools;

use super::Scene;
use super::group::Group;
use super::names::and;
use super::singles::rest;
use crate::model::Digits;

impl Scene<'_> {
    pub(super) fn bounds(&self, group: &Group<'_>) -> String {
        let (name, sum) = (&group.name, group.sum.unwrap_or(0));
        match self.open(group).and_then(|open| self.lost_candidates(group, &open)) {
            Some(clauses) if self.step.contradiction => {
                say!(self, "in {name}, {clauses}. No candidate is left", "{name}: {clauses}") + &self.so()
            }
            Some(clauses) => say!(self, "in {name}, {clauses}.", "{name}: {clauses}"),
            None => say!(self, "the candidates of {name} cannot total {sum}", "{name} is out of reach") + &self.so(),
        }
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
