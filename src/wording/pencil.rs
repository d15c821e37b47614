//! The marks of a reader who pencils in every list that a line writes out.

use crate::model::{Cell, Digits};
use crate::step::reason::Segment;
use crate::step::{Position, Premise, Reason, Step};

use super::combinations::digits_of;

/// Applies the step, and also keeps the cells of each group that it lists to the digits listed.
pub(crate) fn pencil_in(position: &mut Position<'_>, step: &Step) {
    let of_part = |part: &Segment| (part.cells.clone(), part.options.iter().fold(Digits::NONE, |all, &it| all | it));
    let lists: Vec<(Vec<Cell>, Digits)> = match &step.reason {
        Reason::Locked { group, combos, .. } => vec![(cells(position, *group), digits_of(combos))],
        Reason::Blocker { target, blockers, .. } => blockers.iter().chain([target]).map(of_part).collect(),
        Reason::Combined { parts, .. } => parts.iter().map(of_part).collect(),
        _ => Vec::new(),
    };
    position.apply(step);
    for (cells, digits) in lists {
        cells.into_iter().for_each(|cell| position.keep(cell, digits));
    }
}

fn cells(position: &Position<'_>, group: Premise) -> Vec<Cell> {
    let cells = match group {
        Premise::Cage(head) => position.puzzle().cage_at(head).map(|cage| &cage.cells),
        Premise::Fact(id) => position.fact(id).map(|fact| &fact.cells),
        _ => None,
    };
    cells.cloned().unwrap_or_default()
}
