//! The first two stages of a hint, which name no digit: where to look, and with which technique.

use itertools::Itertools;

use super::names::{Names, and};
use super::{Book, Style};
use crate::model::{House, Puzzle};
use crate::step::reason::Statement;
use crate::step::{Position, Premise, Reason, Rule, Step};

/// The rule's name in this puzzle: a house totals 45 only in a 9×9.
pub(super) fn title(puzzle: &Puzzle, step: &Step, book: &dyn Book) -> String {
    match &step.reason {
        Reason::Own { name, .. } => name.clone(),
        _ if step.rule == Rule::RuleOf45 => format!("Rule of {}", puzzle.house_total()),
        _ => book.name(step.rule).to_owned(),
    }
}

/// "Naked single. One digit is left for a cell."
pub(crate) fn which_technique(puzzle: &Puzzle, step: &Step, book: &dyn Book, summary: &str) -> String {
    format!("{}. {summary}", title(puzzle, step, book))
}

/// "Look at row 3." `position` is the one before the step.
pub(crate) fn where_to_look(position: &Position<'_>, step: &Step) -> String {
    let names = Names::new(position.puzzle(), Style::Sentences);
    let group = |premise| group_name(position, names, premise);
    let houses = step.uses.iter().filter_map(|used| if let Premise::House(house) = used { Some(*house) } else { None });
    let houses = houses.collect_vec();
    let place = match &step.reason {
        Reason::NakedSingle { cell } | Reason::Wing { pivot: cell, .. } => names.house(House::Row(cell.row())),
        Reason::Chain { start: Statement::Digit { cell, .. }, .. } => cell.to_string(),
        Reason::Chain { start: Statement::Combo { group: premise, .. }, .. }
        | Reason::LastCell { group: premise, .. }
        | Reason::Locked { group: premise, .. } => group(*premise),
        Reason::Fish { bases, .. } => names.houses(bases),
        Reason::WhatIf | Reason::Guess | Reason::Own { .. } => {
            let changes = step.assume.as_ref().unwrap_or(&step.changes);
            let stated = changes.facts.iter().flat_map(|fact| &fact.cells);
            and(changes.places.keys().chain(changes.removes.keys()).chain(stated))
        }
        _ if houses.is_empty() => and(step.uses.iter().map(|&premise| group(premise)).unique()),
        _ => names.houses(&houses),
    };
    format!("Look at {place}.")
}

fn group_name(position: &Position<'_>, names: Names<'_>, premise: Premise) -> String {
    match premise {
        Premise::House(house) => names.house(house),
        Premise::Relation(number) => names.relation(number),
        Premise::Cage(head) => names.cage(head),
        Premise::Fact(id) => match position.fact(id) {
            Some(fact) => match fact.of {
                Some(Premise::Cage(head)) => names.cage(head),
                _ => and(fact.cells.iter().chain(&fact.against).unique()),
            },
            None => "the total found before".to_owned(),
        },
    }
}
