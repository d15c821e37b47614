//! The numbered moves.

use itertools::Itertools;

use super::grid::Grid;
use super::page::{self, Page};
use crate::model::Puzzle;
use crate::step::Step;
use crate::wording::{self, Line};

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
    for turn in wording::moves(puzzle, steps, crate::rulebook::Rulebook::built_in()) {
        let (mark, style) = if turn.is_key() { (" (★ key move)", page::KEY) } else { ("", page::STRONG) };
        // A move of one argument runs on from its title, and a longer one is a list.
        let (run_in, listed) = match turn.lines() {
            [first, rest @ ..] if rest.iter().all(Line::is_inner) => (first.text(), rest),
            lines => ("", lines),
        };
        page.numbered(turn.number(), &format!("{}{mark}.", turn.title()), style, run_in);
        listed.iter().for_each(|line| page.under(line.is_inner().into(), line.text()));
    }
}
