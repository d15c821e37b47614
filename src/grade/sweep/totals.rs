//! The innies and outies of neighbouring lines and of clusters of boxes.

use itertools::Itertools;

use crate::board::{Board, CellSet};

/// More cells than this are seldom left with few enough open before the puzzle has fallen.
const MOST_CELLS: usize = 12;

pub(super) struct Total {
    pub cells: CellSet,
    pub sum: i64,
    pub of_one_house: bool,
}

pub(super) fn all(board: &Board) -> Vec<Total> {
    let cages = &board.groups[..board.cage_count];
    let sums = cages.iter().filter_map(|cage| Some((cage.set, cage.clue.sum()?))).collect_vec();
    let mut totals = Vec::new();
    for area in board.areas() {
        let whole = board.house_total() * area.count as i64;
        let (mut innies, mut covered, mut inside, mut touching) = (area.cells, CellSet::EMPTY, 0, 0);
        for &(cells, sum) in sums.iter().filter(|(cells, _)| cells.meets(area.cells)) {
            (covered, touching) = (covered | cells, touching + sum);
            if cells.is_subset(area.cells) {
                (innies, inside) = (innies - cells, inside + sum);
            }
        }
        let outies = area.cells.is_subset(covered).then_some((covered - area.cells, touching - whole));
        for (cells, sum) in [Some((innies, whole - inside)), outies].into_iter().flatten() {
            // A house's own cells say nothing new, and the same cells from a larger area come later.
            let is_new = cells != area.cells && totals.iter().all(|known: &Total| known.cells != cells);
            if (1..=MOST_CELLS).contains(&cells.len()) && sum > 0 && is_new {
                totals.push(Total { cells, sum, of_one_house: area.count == 1 });
            }
        }
    }
    totals
}
