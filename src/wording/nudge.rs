//! The first two stages of a hint, which name no digit: where to look, and with which technique.

use itertools::Itertools;

use super::fold::{is_clean_up, is_opening};
use super::names::{Names, and};
use super::{Book, title};
use crate::model::{Cell, House, Puzzle};
use crate::step::reason::{Split, Statement};
use crate::step::{Fact, Position, Premise, Reason, Step};

/// The most cages that a hint names as worth pencilling in.
const MOST_NAMED: usize = 3;

/// The place of the step that a hint points at: the first argument, or else the first step that is more than what a
/// cage gives alone, or else the digit.
pub(crate) fn first_real_step(steps: &[Step]) -> Option<usize> {
    let first = |is_real: fn(&Step) -> bool| steps.iter().position(is_real);
    first(|step| !is_clean_up(step)).or_else(|| first(|step| !is_opening(step))).or(steps.len().checked_sub(1))
}

/// " First pencil in the 4(2) at r7c3.", for the steps before the one pointed at.
pub(crate) fn pencil_first(names: Names<'_>, steps: &[Step]) -> String {
    let used = steps.iter().flat_map(Step::uses);
    let heads = used.filter_map(|used| if let Premise::Cage(head) = used { Some(*head) } else { None });
    match heads.unique().collect_vec() {
        heads if heads.is_empty() => String::new(),
        heads if heads.len() > MOST_NAMED => format!(" First pencil in the cages at {}.", and(heads.iter().sorted())),
        heads => format!(" First pencil in {}.", and(heads.into_iter().map(|head| names.cage(head)))),
    }
}

/// "Naked single. One digit is left for a cell."
pub(crate) fn which_technique(puzzle: &Puzzle, step: &Step, book: &dyn Book, summary: &str) -> String {
    format!("{}. {summary}", title(puzzle, step, book))
}

/// "Look at row 3.", and the cells that it names. `position` is the one before the step.
pub(crate) fn where_to_look(names: Names<'_>, position: &Position<'_>, step: &Step) -> (String, Vec<Cell>) {
    let puzzle = position.puzzle();
    let of_houses =
        |houses: &[House]| (names.houses(houses), houses.iter().flat_map(|&it| puzzle.cells_of(it)).collect());
    let houses = step.uses.iter().filter_map(|used| if let Premise::House(house) = used { Some(*house) } else { None });
    let houses = houses.collect_vec();
    let (place, cells) = match &step.reason {
        Reason::NakedSingle { cell } | Reason::Wing { pivot: cell, .. } => of_houses(&[House::Row(cell.row())]),
        Reason::Chain { start: Statement::Digit { cell, .. }, .. } | Reason::Cases { split: Split::Cell { cell } } => {
            (cell.to_string(), vec![*cell])
        }
        Reason::Chain { start: Statement::Combo { group: premise, .. }, .. }
        | Reason::LastCell { group: premise, .. }
        | Reason::Locked { group: premise, .. } => group(position, names, *premise),
        Reason::Fish { bases, .. } | Reason::Leftovers { lines: bases, .. } => of_houses(bases),
        Reason::CrossOver { house, .. } => of_houses(&[*house]),
        Reason::WhatIf | Reason::Guess | Reason::Own { .. } => {
            let changes = step.assume.as_ref().unwrap_or(&step.changes);
            let stated = changes.facts.iter().flat_map(|fact| &fact.cells);
            let cells = changes.places.keys().chain(changes.removes.keys()).chain(stated).copied().collect_vec();
            (and(&cells), cells)
        }
        _ if houses.is_empty() => {
            let groups = step.uses.iter().map(|&premise| group(position, names, premise)).unique().collect_vec();
            (and(groups.iter().map(|(name, _)| name)), groups.into_iter().flat_map(|(_, cells)| cells).collect())
        }
        _ => of_houses(&houses),
    };
    (format!("Look at {place}."), cells)
}

fn group(position: &Position<'_>, names: Names<'_>, premise: Premise) -> (String, Vec<Cell>) {
    let puzzle = position.puzzle();
    match premise {
        Premise::House(house) => (names.house(house), puzzle.cells_of(house).collect()),
        Premise::Relation(number) => (names.relation(number), puzzle.relation_cells(number).collect()),
        Premise::Cage(head) => {
            (names.cage(head), puzzle.cage_at(head).map(|cage| cage.cells.clone()).unwrap_or_default())
        }
        Premise::Fact(id) => match position.fact(id) {
            Some(Fact { of: Some(cage @ Premise::Cage(_)), .. }) => group(position, names, *cage),
            Some(Fact { cells, against, .. }) => {
                let less: String = against.iter().map(|cell| format!("−{cell}")).collect();
                (format!("the total of {}{less}", names.together(cells)), [&cells[..], against].concat())
            }
            None => ("the total found before".to_owned(), Vec::new()),
        },
    }
}
