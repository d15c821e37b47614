//! What a step is called: the puzzlers' name for its pattern where they have one, and else the name of its rule.

use itertools::Itertools;

use super::Book;
use crate::model::{Cell, Puzzle};
use crate::step::evidence::Finding;
use crate::step::reason::{Measure, Share};
use crate::step::{Premise, Reason, Rule, Step};

pub(crate) fn title(puzzle: &Puzzle, step: &Step, book: &dyn Book) -> String {
    pattern(puzzle, step).unwrap_or_else(|| rule_name(puzzle, step.rule, book))
}

/// A house totals 45 only in a 9×9.
pub(crate) fn rule_name(puzzle: &Puzzle, rule: Rule, book: &dyn Book) -> String {
    if rule == Rule::RuleOf45 { format!("Rule of {}", puzzle.house_total()) } else { book.name(rule).to_owned() }
}

fn pattern(puzzle: &Puzzle, step: &Step) -> Option<String> {
    Some(match (&step.reason, step.rule) {
        (Reason::Own { name, .. }, _) => name.clone(),
        (
            Reason::Total { .. },
            Rule::SingleInnieOutie | Rule::InniesOuties | Rule::InniesOutiesLarge | Rule::InnieOutieDifference,
        ) => leftovers(puzzle, step)?.to_owned(),
        (Reason::Squeeze { terms, .. }, _) => {
            let mut signs = terms.iter().filter(|term| matches!(term.of, Premise::House(_))).map(|term| term.times > 0);
            (!signs.all_equal()).then_some("Set equivalence")?.to_owned()
        }
        (Reason::NakedSubset { digits, .. }, _) => format!("Naked {}", subset(digits.len())),
        (Reason::HiddenSubset { digits, .. }, _) => format!("Hidden {}", subset(digits.len())),
        (Reason::SharedTotal { measure: Measure::Count(digits), shares, .. }, Rule::KillerSubset) => {
            let killer = if shares.iter().any(is_capped) { "Killer" } else { "Hidden killer" };
            format!("{killer} {}", subset(digits.len()))
        }
        (Reason::SharedTotal { houses, measure: Measure::Count(digits), shares, .. }, Rule::DigitCounting) => {
            // As many cages as lines must each hold the digit, which leaves none for any other cell.
            let holders = shares.iter().filter(|share| !share.values.contains(&0)).collect_vec();
            let is_fish = digits.len() == 1
                && holders.len() == houses.len()
                && holders.iter().all(|share| share.cells.len() > 1)
                && shares.iter().any(is_capped);
            let fish = ["X-wing", "swordfish", "jellyfish"].get(houses.len().checked_sub(2)?).filter(|_| is_fish)?;
            format!("Grouped {fish}")
        }
        (Reason::Difference { evidence, .. }, _) if evidence.iter().any(|it| matches!(it, Finding::Unequal { .. })) => {
            "Innie-outie unequal".to_owned()
        }
        _ => return None,
    })
}

/// Whether the share loses its highest count.
fn is_capped(share: &Share) -> bool {
    share.keeps.as_ref().is_some_and(|keeps| keeps.iter().max() < share.values.iter().max())
}

/// What a total of houses leaves, if that is all inside them or all outside.
fn leftovers(puzzle: &Puzzle, step: &Step) -> Option<&'static str> {
    let cells = match step.facts() {
        [fact] if fact.against.is_empty() => fact.cells.clone(),
        [] => step.places().map(|(cell, _)| cell).collect(),
        _ => return None,
    };
    let is_inside = |&cell: &Cell| puzzle.houses_of(cell).any(|house| step.uses.contains(&Premise::House(house)));
    Some(match (cells.iter().map(is_inside).all_equal_value().ok()?, cells.len()) {
        (true, 1) => "Innie",
        (true, _) => "Innies",
        (false, 1) => "Outie",
        (false, _) => "Outies",
    })
}

pub(super) fn subset(size: usize) -> &'static str {
    match size {
        2 => "pair",
        3 => "triple",
        4 => "quad",
        _ => "subset",
    }
}
