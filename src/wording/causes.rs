//! Why combinations fall and candidates go, from the cases that a step rules out.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Scene;
use super::group::Group;
use super::names::{added, and, count, or, signed};
use crate::model::{Cell, Digits};
use crate::step::Combo;
use crate::step::evidence::{Case, Cause, Finding, Supposition};

/// Struck combinations with one cause are listed while there are no more than this, and else described.
const MOST_LISTED: usize = 3;

/// A group without its known cells.
pub(super) struct Open<'a> {
    pub known: Vec<u8>,
    pub cells: &'a [Cell],
    pub combos: &'a [Combo],
    pub cases: &'a [Case],
}

/// The combinations that the cases suppose, by cause. A cause is widened where it can then cover several.
pub(super) fn by_cause<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<(Cause, Vec<Combo>)> {
    let mut filed: Vec<(Cause, Vec<Combo>)> = Vec::new();
    for Case { supposed, cause } in cases {
        let Supposition::Combo { combo } = supposed else { continue };
        let covering = filed.iter_mut().find_map(|(filed, combos)| match (filed, cause) {
            (Cause::Crowded { digits: all, cells }, Cause::Crowded { digits, cells: same }) if cells == same => {
                // One digit with no place is cause enough.
                *all |= digits
                    .iter()
                    .take(if cells.is_empty() { (!all.meets(*digits)).into() } else { usize::MAX })
                    .collect();
                Some(combos)
            }
            (filed, cause) => (filed == cause).then_some(combos),
        });
        match (covering, cause) {
            (Some(combos), _) => combos.push(combo.clone()),
            (None, Cause::Crowded { cells, .. }) if cells.is_empty() => {
                filed.insert(0, (cause.clone(), vec![combo.clone()]))
            }
            (None, _) => filed.push((cause.clone(), vec![combo.clone()])),
        }
    }
    filed
}

/// The cell and the candidate that a case rules out.
pub(super) fn candidate(case: &Case) -> Option<(Cell, u8)> {
    let Supposition::Digit { digit, cells } = &case.supposed else { return None };
    Some((*cells.first()?, *digit))
}

impl<'a> Scene<'a> {
    /// What the step rules out of the group.
    pub(super) fn open(&self, of: &Group<'_>) -> Option<Open<'a>> {
        self.step.reason.evidence().iter().find_map(|finding| match finding {
            Finding::RuledOut { group, open, combos, cases, .. } if Some(*group) == of.premise => {
                let known = of.cells.iter().filter(|cell| !open.contains(cell)).filter_map(|&cell| self.known(cell));
                Some(Open { known: known.collect(), cells: open, combos, cases })
            }
            _ => None,
        })
    }

    /// The candidates that the open cells lose, and why, if they do. Cells with the same story share a sentence.
    pub(super) fn lost_candidates(&self, group: &Group<'_>, open: &Open<'_>) -> Option<String> {
        let sum = group.sum.unwrap_or(0).saturating_sub(open.known.iter().copied().map(i64::from).sum());
        let mut alike: IndexMap<String, Vec<(Cell, u8)>> = IndexMap::new();
        let mut split: IndexMap<Cell, (Vec<u8>, Vec<&Case>)> = IndexMap::new();
        for (case, (cell, digit)) in open.cases.iter().filter_map(|case| Some((case, candidate(case)?))) {
            if case.cause == (Cause::Split { cases: Vec::new() }) {
                let cause = say!(self, "no combination has that digit", "in no combination");
                alike.entry(cause).or_default().push((cell, digit));
            } else if let Cause::Split { cases } = &case.cause {
                let (digits, rests) = split.entry(cell).or_default();
                digits.push(digit);
                rests.extend(cases);
            } else if let Some(cause) = self.in_every_combo(&case.cause, sum) {
                alike.entry(cause).or_default().push((cell, digit));
            }
        }
        for (cell, (digits, rests)) in split {
            let cause = if let &[one, two] = open.cells {
                let partners = rests.iter().filter_map(|case| match &case.supposed {
                    Supposition::Combo { combo } => combo.first().copied(),
                    Supposition::Digit { .. } => None,
                });
                let (partners, other) = (partners.unique().collect_vec(), if cell == one { two } else { one });
                let (any, all) = (or(&partners), partners.iter().join(","));
                if partners.iter().any(|&partner| self.position.candidates(other).contains(partner)) {
                    say!(self, "{other} could not then be {any}", "then no {all} in {other}")
                } else {
                    say!(self, "{other} has no {any}", "no {all} in {other}")
                }
            } else {
                let repeats = |case: &&Case| matches!(&case.cause, Cause::Crowded { digits: lacked, .. } if digits.iter().any(|&it| lacked.contains(it)));
                let then = if rests.iter().any(repeats) { ", since a digit cannot see its twin" } else { "" };
                let needs = self.struck(rests, "other ", &say!(self, ", or ", " or "));
                say!(self, "the rest would be {needs}{then}", "needs {needs}")
            };
            alike.entry(cause).or_default().extend(digits.into_iter().map(|digit| (cell, digit)));
        }
        let sentences = alike.iter().map(|(cause, losses)| self.cannot_be(losses, cause));
        Some(sentences.collect_vec().join(&say!(self, ". ", "; "))).filter(|text| !text.is_empty())
    }

    /// A bound or a count that takes candidates whatever the combination.
    fn in_every_combo(&self, cause: &Cause, sum: i64) -> Option<String> {
        let some = |cells: &[Cell], digits: Digits| {
            let (size, number, all, set) =
                (cells.len(), count(cells.len()), and(digits.iter()), self.names.set(digits.iter()));
            let some = match (digits.len(), size) {
                (1, 1) => all,
                (1, _) => format!("{number} {all}s"),
                _ => say!(self, "{number} of {all}", "{size} of {set}"),
            };
            (self.names.cells(cells), some)
        };
        let bound = |others: &[u8], end: &str| {
            let (each, sum) = (added(others.iter().copied().map(i64::from)), signed(sum));
            say!(self, "the other cells make at {end} {each} of the {sum}", "others at {end} {each}")
        };
        Some(match cause {
            Cause::TooHigh { others } => bound(others, "least"),
            Cause::TooLow { others } => bound(others, "most"),
            Cause::Starved { cells, digits } => {
                let (s, (cells, some)) = (if cells.len() == 1 { "s" } else { "" }, some(cells, *digits));
                say!(
                    self,
                    "{cells} take{s} {some}, and no combination has another of those",
                    "{cells} take{s} {some}, no more"
                )
            }
            Cause::Crowded { cells, digits } => {
                let (cells, some) = some(cells, *digits);
                say!(self, "each combination has {some}, which only {cells} can take", "{some} only in {cells}")
            }
            Cause::NoRoom { .. } | Cause::Needs { .. } | Cause::Deprives { .. } | Cause::Split { .. } => return None,
        })
    }

    /// The combinations that the cases suppose, with their causes. `other` is "other " when a cell is set aside.
    pub(super) fn struck<'c>(&self, cases: impl IntoIterator<Item = &'c Case>, other: &str, joint: &str) -> String {
        let clause = |(cause, combos): (Cause, Vec<Combo>)| match &cause {
            Cause::Crowded { digits, cells } if cells.is_empty() && combos.len() > MOST_LISTED => {
                let any = self.names.any_value(digits.iter());
                say!(self, "a combination with {any} (which no {other}cell can take)", "{any} (in no {other}cell)")
            }
            Cause::Starved { cells, digits } if cells.len() == 1 && combos.len() > MOST_LISTED => {
                let (cell, own, set) = (cells[0], or(digits.iter()), self.names.set(digits.iter()));
                say!(self, "a combination without {own} (the candidates of {cell})", "none of {cell} = {set}")
            }
            _ => format!(
                "{} ({})",
                self.combos(&combos.into_iter().sorted().dedup().collect_vec()),
                self.because(&cause, other)
            ),
        };
        by_cause(cases).into_iter().map(clause).join(joint)
    }

    /// Why one combination does not fit, as a clause.
    pub(super) fn because(&self, cause: &Cause, other: &str) -> String {
        match cause {
            Cause::Crowded { digits, cells } => {
                let (any, all, named) = (or(digits.iter()), self.names.digits(*digits), self.names.cells(cells));
                match cells[..] {
                    [] => say!(self, "no {other}cell can take {any}", "no {all}"),
                    _ => say!(self, "only {named} can take {any}", "{all} only in {named}"),
                }
            }
            Cause::Starved { cells, digits } => {
                let (named, any, all) =
                    (self.names.cells(cells), self.names.any_value(digits.iter()), and(digits.iter()));
                match cells[..] {
                    _ if digits.is_empty() => say!(self, "{named} would have no digit", "{named} empty"),
                    [_] => say!(self, "{named} must be {any}", "{named} = {any}"),
                    _ => say!(self, "{named} would have only {all} between them", "only {all} for {named}"),
                }
            }
            Cause::NoRoom { digit, times } => {
                let times = count(*times);
                let there = if other.is_empty() { "there is" } else { "the other cells have" };
                say!(self, "{there} no room for {times} {digit}s", "no room for {times} {digit}s")
            }
            Cause::TooHigh { .. } => "too high".to_owned(),
            Cause::TooLow { .. } => "too low".to_owned(),
            Cause::Needs { cells, combos } => {
                format!("would need {} in {}", self.combos(combos), self.names.together(cells))
            }
            Cause::Deprives { cells } => format!("would leave none for {}", self.names.together(cells)),
            Cause::Split { cases } => self.seated(cases),
        }
    }

    /// "the 6s would be in r1c1+r2c2, and then no other cell can take 2". Cases that end alike share a clause.
    fn seated(&self, cases: &[Case]) -> String {
        let mut alike: IndexMap<(String, String), Vec<String>> = IndexMap::new();
        for Case { supposed, cause } in cases {
            if let Supposition::Digit { digit, cells } = supposed {
                let copies = format!("{digit}{}", if cells.len() == 1 { "" } else { "s" });
                alike.entry((copies, self.because(cause, "other "))).or_default().push(self.names.together(cells));
            }
        }
        let either = if alike.len() > 1 { "either " } else { "" };
        let clause = |((copies, ending), seats): ((String, String), Vec<String>)| {
            let seats = or(seats);
            say!(self, "the {copies} would be in {seats}, and then {ending}", "{copies} in {seats}, then {ending}")
        };
        format!("{either}{}", alike.into_iter().map(clause).join("; or "))
    }
}
