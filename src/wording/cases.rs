//! Cases: the choice that they start from, what each supposes, and what they all come to.

use itertools::Itertools;

use super::names::count;
use super::{Scene, with_capitals};
use crate::step::reason::Split;
use crate::step::{Case, Claim};

impl Scene<'_> {
    pub(super) fn cases(&self, split: &Split) -> String {
        let assumed = || self.step.cases.iter().map(|case| &case.assume);
        let choice = match *split {
            Split::Cell { cell } => {
                let digits = self.position.candidates(cell);
                let (any, set) = (self.names.any_value(digits.iter()), self.names.set(digits.iter()));
                say!(self, "{cell} is {any}", "{cell} = {set}")
            }
            Split::Places { house, digit } => {
                let cells = assumed().flat_map(|assumed| assumed.places.keys().copied()).collect_vec();
                let (house, cells) = (self.names.house(house), self.names.any_cell(&cells));
                say!(self, "the {digit} of {house} is in {cells}", "{digit} in {house} only in {cells}")
            }
            Split::Combinations { group } => {
                let claims = assumed().flat_map(|assumed| &assumed.facts).map(|fact| &fact.claim);
                let combos = claims.filter_map(|claim| if let Claim::Combos(it) = claim { Some(it) } else { None });
                let combos = self.combos(&combos.flatten().cloned().collect_vec());
                let name = self.group(group).name;
                say!(self, "{name} is {combos}", "{name} = {combos}")
            }
        };
        let each = match self.step.cases.len() {
            1 => "as shown below".to_owned(),
            2 => "in both cases below".to_owned(),
            more => format!("in all {} cases below", count(more)),
        };
        let result = self.clauses(self.grid_changes());
        say!(self, "{choice}. {each}, {result}.", "{choice}; {each} → {result}")
    }

    /// The line that opens a case, which is numbered from 1.
    pub(super) fn case_heading(&self, number: usize, case: &Case) -> String {
        let supposed = self.supposed(&case.assume);
        with_capitals(self.names.spelt(match case.steps.last() {
            None => say!(self, "case {number}: {supposed}, which is enough.", "case {number}: {supposed}, at once"),
            Some(last) if last.contradiction => {
                say!(self, "case {number}: suppose {supposed}, which fails.", "case {number}: {supposed} fails")
            }
            Some(_) => say!(self, "case {number}: suppose {supposed}.", "case {number}: {supposed}"),
        }))
    }
}
