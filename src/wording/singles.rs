//! Steps that place one digit at a glance.

use std::mem::discriminant;

use itertools::Itertools;

use super::Scene;
use super::fold::is_single;
use super::group::Group;
use super::names::{and, signed};
use super::silence::is_silent;
use crate::model::{Cell, House, Op};
use crate::step::{Claim, Fact, Premise, Reason, Step};

impl<'a> Scene<'a> {
    /// A single in a few words, as one of a run. A walkthrough says "last candidate" and "only place" once, and
    /// "completes" twice.
    pub(super) fn single(&self) -> String {
        let placed = self.placements().join(", ");
        let is_like = |other: &Step| discriminant(&other.reason) == discriminant(&self.step.reason);
        let completes = |it: &&Step| it.brief.as_deref().is_some_and(|words| words.contains("(completes the "));
        let remark = match self.step.reason {
            Reason::NakedSingle { .. } if self.step.move_number > 0 && !self.earlier.iter().any(is_like) => {
                "its last candidate".to_owned()
            }
            Reason::LastCell { cell, .. } if self.known(cell).is_some() => return placed,
            Reason::HiddenSingle { house, .. } if self.earlier.iter().any(is_like) => house.to_string(),
            Reason::HiddenSingle { house, .. } => format!("only place in {house}"),
            Reason::LastCell { group, .. } => match (self.group(group).cage, self.fact(group)) {
                (Some(cage), _) if cage.cells.len() == 1 => "given".to_owned(),
                (Some(cage), _) if !self.names.plain && self.earlier.iter().filter(completes).nth(1).is_some() => {
                    format!("the {}", self.names.clue(cage))
                }
                (Some(cage), _) => format!("completes the {}", self.names.clue(cage)),
                (_, Some(Fact { cells, against, claim: Claim::Sum(sum), .. })) => {
                    let against = against.iter().map(|cell| format!("−{cell}")).join("");
                    format!("as {}{against} = {}", self.names.together(cells), signed(*sum))
                }
                _ => "completes a hidden cage".to_owned(),
            },
            _ => return placed,
        };
        format!("{placed} ({remark})")
    }

    /// "r1c3 = 2. ", for the digits that the step counts on in its groups, though no step has written them in.
    /// `said` are the cells that have been introduced so.
    pub(super) fn unwritten_digits(&self, said: &mut Vec<Cell>) -> String {
        if !self.is_terse || is_silent(self.step) || !self.step.steps.is_empty() || !self.step.cases.is_empty() {
            return String::new();
        }
        let groups = self.step.uses.iter().filter(|used| !matches!(used, Premise::House(_)));
        let is_own =
            |cell: Cell| self.step.changes.places.contains_key(&cell) || self.step.changes.removes.contains_key(&cell);
        let cells = groups.flat_map(|&group| self.group(group).cells).copied().unique();
        let cells = cells.filter(|&cell| self.position.digit(cell).is_none() && !is_own(cell) && !said.contains(&cell));
        let known = cells.filter_map(|cell| Some((cell, self.known(cell)?))).collect_vec();
        let is_counted_on = match self.step.reason {
            Reason::LastCell { cell, .. } => known.iter().all(|&(other, _)| other != cell),
            Reason::Combinations { .. } | Reason::Factors { .. } => true,
            _ => false,
        };
        if known.is_empty() || !is_counted_on || self.before.is_some() && (self.names.forum || !is_single(self.step)) {
            return String::new();
        }
        said.extend(known.iter().map(|&(cell, _)| cell));
        let digits = known.iter().map(|(cell, digit)| format!("{cell} = {digit}")).join(", ");
        if self.before.is_some() {
            return format!(", {digits}");
        }
        let joint = if is_single(self.step) { ", " } else { ". " };
        digits + &say!(self, "{joint}", "; ")
    }

    pub(super) fn naked_single(&self, cell: Cell) -> String {
        match self.step.places().next() {
            Some((_, digit)) => say!(self, "{digit} is the only digit left for {cell}.", "{cell} = {digit}"),
            None => say!(self, "no digit is left for {cell}", "nothing left for {cell}") + &self.so(),
        }
    }

    pub(super) fn hidden_single(&self, house: House, digit: u8) -> String {
        let house = self.names.house(house);
        match self.step.places().next() {
            Some((cell, _)) => {
                say!(self, "the only place for {digit} in {house} is {cell}.", "{cell} = {digit} (hidden in {house})")
            }
            None => say!(self, "{house} has no place left for {digit}", "no {digit} in {house}") + &self.so(),
        }
    }

    pub(super) fn last_cell(&self, premise: Premise, cell: Cell) -> String {
        if let Some(fact) = self.fact(premise).filter(|fact| !fact.against.is_empty()) {
            return self.last_of_difference(premise, fact, cell);
        }
        let group = &self.group(premise);
        let others = group.cells.iter().filter(|&&other| other != cell).filter_map(|&other| self.known(other));
        let (others, name) = (others.collect_vec(), &group.name);
        let Some((_, digit)) = self.step.places().next() else {
            return self.no_last_digit(group, cell, &others) + &self.so();
        };
        if group.cells.len() == 1 {
            return say!(self, "{cell} is a cage of one cell, so it is {digit}.", "{cell} = {digit} (clue)");
        }
        let held = and(&others);
        match rest(group, &others) {
            Some(rest) => say!(self, "{name} has {held}, so {cell} is {rest}.", "{cell} = {digit} ({name}: {rest})"),
            None => {
                let check = worked(group, others.iter().copied().chain([digit]).collect());
                say!(
                    self,
                    "{name} has {held}, and of the digits left for {cell} only {digit} completes it: {check}.",
                    "{cell} = {digit} ({name}: {check})"
                )
            }
        }
    }

    fn last_of_difference(&self, premise: Premise, fact: &'a Fact, cell: Cell) -> String {
        let others = |side: &[Cell]| {
            side.iter()
                .filter(|&&other| other != cell)
                .filter_map(|&other| Some((other, self.known(other)?)))
                .collect_vec()
        };
        let total = |side: &[Cell]| others(side).iter().map(|&(_, digit)| i64::from(digit)).sum::<i64>();
        let gap = if let Claim::Sum(gap) = fact.claim { gap } else { 0 };
        let needed = gap.saturating_add(total(&fact.against) - total(&fact.cells));
        let needed = signed(if fact.against.contains(&cell) { needed.saturating_neg() } else { needed });
        let held = others(&[&fact.cells[..], &fact.against].concat());
        let held = and(held.iter().map(|(other, digit)| format!("{other} = {digit}")));
        let (stated, left) =
            (self.claim(fact) + &self.cite(premise), self.names.any_value(self.position.candidates(cell).iter()));
        if self.step.contradiction {
            say!(
                self,
                "{stated}. With {held}, {cell} would be {needed}, but it can only be {left}",
                "{stated}: {cell} = {needed}, but {cell} = {left}"
            ) + &self.so()
        } else {
            say!(self, "{stated}. With {held}, {cell} is {needed}.", "{cell} = {needed} ({stated})")
        }
    }

    fn no_last_digit(&self, group: &Group<'_>, cell: Cell, others: &[u8]) -> String {
        let (name, held) = (&group.name, and(others));
        let left = self.names.any_value(self.position.candidates(cell).iter());
        match rest(group, others) {
            _ if others.is_empty() => say!(self, "{cell} can only be {left}, and not its clue", "{name} ≠ {left}"),
            Some(rest) if self.position.digit(cell).is_some() => say!(
                self,
                "{name} has {held}, so {cell} would be {rest}, but it is already {left}",
                "{name}: {cell} = {rest}, but {cell} = {left}"
            ),
            Some(rest) => say!(
                self,
                "{name} has {held}, so {cell} would be {rest}, but it can only be {left}",
                "{name}: {cell} = {rest}, but {cell} = {left}"
            ),
            None => say!(
                self,
                "{name} has {held}, and no digit left for {cell} ({left}) completes it",
                "{name}: {cell} = {left} does not go with {held}"
            ),
        }
    }
}

/// What the known digits leave of a sum or a product: "17 − 9 − 5 = 3".
pub(super) fn rest(group: &Group<'_>, known: &[u8]) -> Option<String> {
    let each = |sign: &str| known.iter().map(|digit| format!(" {sign} {digit}")).join("");
    if let Some(sum) = group.sum {
        let rest = sum.saturating_sub(known.iter().copied().map(i64::from).sum());
        return Some(format!("{sum}{} = {}", each("−"), signed(rest)));
    }
    let target = group.product()?;
    let divide = |rest: u64, &digit: &u8| rest.checked_div(digit.into()).filter(|_| rest.is_multiple_of(digit.into()));
    Some(format!("{target}{} = {}", each("÷"), known.iter().try_fold(target, divide)?))
}

/// How the digits make the cage's target: "6 ÷ 3 = 2".
fn worked(group: &Group<'_>, mut digits: Vec<u8>) -> String {
    digits.sort_unstable_by(|a, b| b.cmp(a));
    let target = group.cage.map_or(0, |cage| cage.target);
    let op = group.cage.and_then(|cage| cage.ops().iter().find(|op| op.makes(target, &digits)));
    let digits = op.map_or(digits.clone(), |op| op.in_order(target, &digits));
    let sign = super::names::sign(op.copied().unwrap_or(Op::Add));
    format!("{} = {target}", digits.iter().join(&format!(" {sign} ")))
}
