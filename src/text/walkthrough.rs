//! The numbered moves.

use itertools::Itertools;

use super::grid::Grid;
use super::page::{self, Page};
use crate::model::Puzzle;
use crate::step::{Position, Step};
use crate::wording::{self, Move};

/// A solve with this many steps that place no digit is long.
const LONG: usize = 36;
/// A long solve shows its candidates after this many such steps, or before its key move after half as many.
const STRETCH: usize = 24;

/// The grid that a few steps start from, with a star in each cell that they change.
pub(super) fn position(page: &mut Page, steps: &[Step], grid: Grid<'_>) {
    let places = steps.iter().flat_map(Step::places).map(|(cell, _)| cell);
    let changed = places.chain(steps.iter().flat_map(Step::removes).map(|(cell, _)| cell)).collect_vec();
    page.grid(&grid.star(changed.iter().copied()));
    if !changed.is_empty() {
        page.lead("*", page::ALERT, "marks the cells that change.");
    }
}

pub(super) fn write(page: &mut Page, puzzle: &Puzzle, steps: &[Step]) {
    let moves = wording::moves(puzzle, steps, crate::rulebook::Rulebook::built_in());
    let (mut position, turning_points) = (Position::start(puzzle), turning_points(&moves, steps));
    for turn in &moves {
        if turning_points.contains(&turn.number()) {
            page.lead(&format!("The grid before move {}.", turn.number()), page::STRONG, "");
            page.grid(&Grid::pencilled(&position));
        }
        steps[turn.steps()].iter().for_each(|step| wording::pencil_in(&mut position, step));
        let (mark, style) = if turn.is_key() { (" (★ key move)", page::KEY) } else { ("", page::STRONG) };
        // A move of one argument runs on from its title, and a longer one is a list.
        let (run_in, listed) = match turn.lines() {
            [first, rest @ ..] if first.label().is_empty() => (first.text(), rest),
            lines => ("", lines),
        };
        page.numbered(turn.number(), &format!("{}{mark}.", turn.title()), style, run_in);
        for line in listed {
            if line.is_inner() { page.under(1, line.text()) } else { page.lettered(line.label(), line.text()) }
        }
    }
}

/// The moves of a long solve before which a reader is shown the candidates, to catch up.
fn turning_points(moves: &[Move], steps: &[Step]) -> Vec<u32> {
    let pencilled = |steps: &[Step]| steps.iter().filter(|step| step.places().next().is_none()).count();
    let (mut points, mut since, mut left) = (Vec::new(), 0, pencilled(steps));
    if left < LONG {
        return points;
    }
    for turn in moves {
        if since >= STRETCH && left >= STRETCH / 2 || turn.is_key() && since >= STRETCH / 2 {
            points.push(turn.number());
            since = 0;
        }
        let own = pencilled(&steps[turn.steps()]);
        (since, left) = (since + own, left - own);
    }
    points
}
