//! A group's list of combinations, and why those that go are struck.
//!
//! Known digits are taken out first, as a person would: with a 9 in it, a 20(4) is read as an 11(3).

use itertools::Itertools;

use super::Scene;
use super::group::Group;
use super::misfit::{Causes, Misfit, Slot, file};
use super::names::{and, or};
use super::singles::rest;
use crate::model::{Cell, Op};
use crate::step::Combo;

/// Struck combinations with one cause are listed while there are no more than this, and else described.
const MOST_LISTED: usize = 3;

/// A group without its known cells.
#[derive(Default)]
pub(super) struct Open {
    pub known: Vec<(Cell, u8)>,
    pub slots: Vec<Slot>,
    pub left: Vec<Combo>,
    pub struck: Vec<Combo>,
    /// Whether the group had too many combinations to list until now.
    pub first_list: bool,
}

impl Open {
    pub fn cells(&self) -> Vec<Cell> {
        self.slots.iter().map(|&(cell, _)| cell).collect()
    }
}

pub(super) fn without(combo: &[u8], digits: impl IntoIterator<Item = u8>) -> Option<Combo> {
    let mut rest = combo.to_vec();
    for digit in digits {
        rest.remove(rest.iter().position(|&own| own == digit)?);
    }
    Some(rest)
}

impl Scene<'_> {
    pub(super) fn combinations(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> String {
        let open = self.open(group, combos, left);
        let listing = if self.names.forum { self.listing_in_brief(group, &open) } else { self.listing(group, &open) };
        let listing = listing + &self.operation(group, combos, left);
        match self.placement(group, &open) {
            Some(placement) => say!(self, "{listing}. {placement}", "{listing}; {placement}") + &self.so(),
            // To a forum, one combination says what its cells keep.
            None if self.names.forum && left.len() == 1 && !self.step.contradiction => listing,
            None if left.is_empty() => listing + &self.so(),
            None => say!(self, "{listing}.", "{listing}") + &self.therefore(),
        }
    }

    fn open(&self, group: &Group<'_>, combos: &[Combo], left: &[Combo]) -> Open {
        let mut known = group.cells.iter().filter_map(|&cell| Some((cell, self.known(cell)?))).collect_vec();
        let reduce = |combo: &Combo, known: &[(Cell, u8)]| without(combo, known.iter().map(|&(_, digit)| digit));
        let spoken_for = |&(cell, _): &(Cell, u8)| self.step.changes.removes.contains_key(&cell);
        if known.len() == group.cells.len()
            || known.iter().any(spoken_for)
            || left.iter().any(|combo| reduce(combo, &known).is_none())
        {
            known.clear();
        }
        // A known digit that is not yet placed has not left its peers' candidates.
        let slot = |&cell: &Cell| {
            let seen = known.iter().filter(|&&(other, _)| self.sees(cell, other)).map(|&(_, digit)| digit);
            (cell, self.position.candidates(cell) - seen.collect())
        };
        Open {
            slots: group.cells.iter().filter(|&cell| known.iter().all(|(other, _)| other != cell)).map(slot).collect(),
            struck: combos.iter().filter(|combo| !left.contains(combo)).filter_map(|c| reduce(c, &known)).collect(),
            left: left.iter().filter_map(|combo| reduce(combo, &known)).collect(),
            first_list: combos.is_empty(),
            known,
        }
    }

    fn listing(&self, group: &Group<'_>, open: &Open) -> String {
        let (name, left) = (&group.name, self.combos(&open.left));
        let known = open.known.iter().map(|&(_, digit)| digit).collect_vec();
        let (held, cells) = (and(&known), self.names.cells(&open.cells()));
        let subject = match rest(group, &known) {
            _ if known.is_empty() => name.clone(),
            Some(rest) if open.struck.is_empty() && !left.is_empty() && !open.first_list => {
                return format!("{name} has {held}, so it needs {rest} from {cells}: {left}");
            }
            Some(rest) => format!("{name} has {held}, so it needs {rest} from {cells}. That"),
            None => format!("{name} has {held}, so {cells}"),
        };
        match (self.causes(open), open.left.len()) {
            (causes, 0) if causes.is_empty() => format!("{subject} cannot be filled from the candidates"),
            _ if open.first_list => {
                format!("{subject} must be one of the combinations that fit the candidates: {left}")
            }
            (causes, 1) if causes.is_empty() => format!("{subject} can only be {left}"),
            (causes, _) if causes.is_empty() => format!("{subject} must be {left}"),
            (causes, _) => {
                let struck = causes.iter().map(|(cause, combos)| self.struck(cause, combos, "")).join(", nor ");
                format!("{subject} cannot be {struck}. That leaves {}", if left.is_empty() { "nothing" } else { &left })
            }
        }
    }

    fn listing_in_brief(&self, group: &Group<'_>, open: &Open) -> String {
        let known = open.known.iter().map(|&(_, digit)| digit).collect_vec();
        let (name, cells) = (&group.name, self.names.cells(&open.cells()));
        let subject = match rest(group, &known) {
            _ if known.is_empty() => name.clone(),
            Some(rest) => format!("{name}: {cells} = {rest}"),
            None => format!("{name} with {}: {cells}", known.iter().join(",")),
        };
        let cause = |(cause, combos): &(Misfit, Vec<Combo>)| match cause {
            Misfit::Nowhere(_) => self.because(cause, ""),
            Misfit::Barren(_) if combos.len() > MOST_LISTED => self.because(cause, ""),
            _ => format!("not {}: {}", self.combos(combos), self.because(cause, "")),
        };
        let causes = self.causes(open).iter().map(cause).join("; ");
        let left = if open.left.is_empty() { "nothing".to_owned() } else { self.combos(&open.left) };
        if causes.is_empty() { format!("{subject} = {left}") } else { format!("{subject} = {left} ({causes})") }
    }

    fn causes(&self, open: &Open) -> Causes {
        let mut causes = Causes::new();
        open.struck.iter().for_each(|combo| file(&mut causes, self.misfit(combo, &open.slots), combo.clone()));
        causes
    }

    /// The combinations and their cause. `other` is "other " when one cell of the group is set aside.
    pub(super) fn struck(&self, cause: &Misfit, combos: &[Combo], other: &str) -> String {
        match cause {
            Misfit::Nowhere(digits) if combos.len() > MOST_LISTED => {
                let any = self.names.any_value(digits.iter());
                say!(self, "a combination with {any} (which no {other}cell can take)", "{any} (in no {other}cell)")
            }
            Misfit::Barren((cell, own)) if combos.len() > MOST_LISTED => {
                let (own, set) = (or(own.iter()), self.names.set(own.iter()));
                say!(self, "a combination without {own} (the candidates of {cell})", "none of {cell} = {set}")
            }
            _ => format!(
                "{} ({})",
                self.combos(&combos.iter().cloned().sorted().dedup().collect_vec()),
                self.because(cause, other)
            ),
        }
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
            _ => "a sum",
        }));
        if dropped.is_empty() { dropped } else { say!(self, ", and the cage is not {dropped}", ", not {dropped}") }
    }
}
