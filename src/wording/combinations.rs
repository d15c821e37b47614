//! A group's list of combinations, and why those that go are struck.
//!
//! Known digits are taken out first, as a person would: with a 9 in it, a 20(4) is read as an 11(3).

use itertools::Itertools;

use super::Scene;
use super::causes::{MOST_LISTED, Open, by_cause};
use super::group::Group;
use super::names::{and, or};
use super::singles::rest;
use crate::model::Op;
use crate::step::Combo;
use crate::step::evidence::Cause;

impl Scene<'_> {
    pub(super) fn combinations(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> String {
        let open = self.open(group).unwrap_or(Open { known: Vec::new(), cells: group.cells, combos: left, cases: &[] });
        let listing = if self.names.forum {
            self.listing_in_brief(group, &open)
        } else {
            self.listing(group, &open, combos.is_empty())
        };
        let listing = listing + &self.operation(group, combos, left);
        let listed = self.arrangements(group, false).map(|(cells, orders)| {
            let orders = self.names.orders(orders);
            say!(self, "the candidates let {cells} be only {orders}", "{cells} = {orders}")
        });
        match self.lost_candidates(group, &open).into_iter().chain(listed).min_by_key(String::len) {
            Some(placement) => self.opening(&listing) + &say!(self, " {placement}", "; {placement}") + &self.so(),
            // To a forum, one combination says what its cells keep.
            None if self.names.forum && left.len() == 1 && !self.step.contradiction => self.opening(&listing),
            None if left.is_empty() => listing + &self.so(),
            None => self.opening(&listing) + &self.therefore(),
        }
    }

    /// `is_first` says that the group had too many combinations to list until now.
    fn listing(&self, group: &Group<'_>, open: &Open<'_>, is_first: bool) -> String {
        let (name, left, struck) = (&group.name, self.combos(open.combos), self.struck(open.cases, "", ", nor "));
        let (held, cells) = (and(&open.known), self.names.cells(open.cells));
        let subject = match rest(group, &open.known) {
            _ if open.known.is_empty() => name.clone(),
            Some(rest) if struck.is_empty() && !left.is_empty() && !is_first => {
                return format!("{name} has {held}, so it needs {rest} from {cells}: {left}");
            }
            Some(rest) => format!("{name} has {held}, so it needs {rest} from {cells}. That"),
            None => format!("{name} has {held}, so {cells}"),
        };
        match (struck.is_empty(), open.combos.len()) {
            (true, 0) => format!("{subject} cannot be filled from the candidates"),
            _ if is_first => format!("{subject} must be one of the combinations that fit the candidates: {left}"),
            (true, 1) => format!("{subject} can only be {left}"),
            (true, _) => format!("{subject} must be {left}"),
            (false, 0) => format!("{subject} cannot be {struck}. That leaves nothing"),
            (false, _) => format!("{subject} cannot be {struck}. That leaves {left}"),
        }
    }

    fn listing_in_brief(&self, group: &Group<'_>, open: &Open<'_>) -> String {
        let (name, cells) = (&group.name, self.names.cells(open.cells));
        let subject = match rest(group, &open.known) {
            _ if open.known.is_empty() => name.clone(),
            Some(rest) => format!("{name}: {cells} = {rest}"),
            None => format!("{name} with {}: {cells}", open.known.iter().join(",")),
        };
        let cause = |(cause, combos): (Cause, Vec<Combo>)| match &cause {
            Cause::Crowded { cells, .. } if cells.is_empty() => self.because(&cause, ""),
            Cause::Starved { cells, .. } if cells.len() == 1 && combos.len() > MOST_LISTED => self.because(&cause, ""),
            _ => format!("not {}: {}", self.combos(&combos), self.because(&cause, "")),
        };
        let causes = by_cause(open.cases).into_iter().map(cause).join("; ");
        let left = if open.combos.is_empty() { "nothing".to_owned() } else { self.combos(open.combos) };
        if causes.is_empty() { format!("{subject} = {left}") } else { format!("{subject} = {left} ({causes})") }
    }

    /// ", and the cage is not a product", when a hidden operation loses its last combination.
    fn operation(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> String {
        let Some(cage) = group.cage.filter(|cage| cage.ops().len() > 1 && !left.is_empty()) else {
            return String::new();
        };
        let makes = |op: &Op, combos: &[Combo]| combos.iter().any(|combo| op.makes(cage.target, combo));
        let dropped = or(cage.ops().iter().filter(|op| makes(op, combos) && !makes(op, left)).map(|op| match op {
            Op::Subtract => "a difference",
            Op::Multiply => "a product",
            Op::Divide => "a quotient",
            Op::Modulo => "a remainder",
            Op::Power => "a power",
            Op::BitOr => "a bitwise or",
            Op::Add | Op::Equal | Op::Hidden | Op::NoClue => "a sum",
        }));
        if dropped.is_empty() { dropped } else { say!(self, ", and the cage is not {dropped}", ", not {dropped}") }
    }
}
