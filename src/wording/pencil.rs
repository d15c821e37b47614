//! The marks of a reader who pencils in every list that a line writes out.

use crate::model::{Cell, Digits};
use crate::step::evidence::Finding;
use crate::step::reason::Segment;
use crate::step::{Claim, Combo, Position, Premise, Reason, Step};

/// Applies the step, and also keeps the cells of each group that it lists to the digits of its live combinations.
pub(crate) fn pencil_in(position: &mut Position<'_>, step: &Step) {
    let of_part = |part: &Segment| (part.cells.clone(), part.keeps.as_ref().unwrap_or(&part.options).clone());
    let mut lists: Vec<(Vec<Cell>, Vec<Digits>)> = match &step.reason {
        Reason::Locked { group, combos: list, .. }
        | Reason::Combinations { group, left: list, .. }
        | Reason::Needed { group, left: list, .. } => {
            vec![(cells(position, *group), as_sets(list))]
        }
        Reason::Blocker { target, blockers, .. } => blockers.iter().chain([target]).map(of_part).collect(),
        Reason::Combined { parts, .. } => parts.iter().map(of_part).collect(),
        _ => Vec::new(),
    };
    lists.extend(step.facts().iter().filter_map(|fact| match &fact.claim {
        Claim::Combos(list) => Some((fact.cells.clone(), as_sets(list))),
        _ => None,
    }));
    lists.extend(step.reason.evidence().iter().filter_map(|finding| match finding {
        Finding::Ways { blocks, ways, .. } if blocks.len() == 1 => Some((blocks.concat(), as_sets(ways))),
        _ => None,
    }));
    let live = |(cells, list): (Vec<Cell>, Vec<Digits>)| {
        let offered = cells.iter().fold(Digits::NONE, |all, &cell| all | position.candidates(cell));
        (cells, list.into_iter().filter(|it| it.is_subset(offered)).fold(Digits::NONE, |all, it| all | it))
    };
    let lists: Vec<_> = lists.into_iter().map(live).filter(|(_, digits)| !digits.is_empty()).collect();
    position.apply(step);
    for (cells, digits) in lists {
        cells.into_iter().for_each(|cell| position.keep(cell, digits));
    }
}

fn as_sets(list: &[Combo]) -> Vec<Digits> {
    list.iter().map(|combo| combo.iter().copied().collect()).collect()
}

fn cells(position: &Position<'_>, group: Premise) -> Vec<Cell> {
    let cells = match group {
        Premise::Cage(head) => position.puzzle().cage_at(head).map(|cage| &cage.cells),
        Premise::Fact(id) => position.fact(id).map(|fact| &fact.cells),
        _ => None,
    };
    cells.cloned().unwrap_or_default()
}
